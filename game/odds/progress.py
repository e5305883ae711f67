"""Long jobs are generators of their result so far, so that a window can run them between frames."""

from collections import deque
from collections.abc import Iterator
from typing import TypeVar

T = TypeVar("T")


def finished(job: Iterator[T]) -> T:
    return deque(job, maxlen=1).pop()
