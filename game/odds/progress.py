"""Long jobs are generators of their result so far, so that a window can run them between frames."""

from collections import deque
from collections.abc import Generator, Iterator


def finished[T](job: Iterator[T]) -> T:
    return deque(job, maxlen=1).pop()


def returned[T](job: Generator[object, None, T]) -> T:
    """The result of a job that yields only its progress."""
    try:
        while True:
            next(job)
    except StopIteration as end:
        result: T = end.value
        return result
