"""The generator's chance."""

import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Lots(random.Random):
    """Python promises the same numbers in every release only of `random`, so these rest on it."""

    def roll(self, least: int, most: int) -> int:
        return least + int(self.random() * (most - least + 1))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(0, len(options) - 1)]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self.random())
