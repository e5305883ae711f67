"""Long jobs are generators of their result so far, so that a window can run them between frames."""

from collections import deque
from collections.abc import Iterator


def finished[T](job: Iterator[T]) -> T:
    return deque(job, maxlen=1).pop()
