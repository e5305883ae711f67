"""The generator's chance."""

import random
from collections.abc import Sequence


class Lots(random.Random):
    """Python promises the same numbers in every release only of `random`, so these rest on it."""

    def roll(self, least: int, most: int) -> int:
        return least + int(self.random() * (most - least + 1))

    def pick[T](self, options: Sequence[T]) -> T:
        return options[self.roll(0, len(options) - 1)]

    def shuffled[T](self, options: Sequence[T]) -> list[T]:
        return sorted(options, key=lambda _: self.random())
