"""Work that may outlast a frame. It goes to a thread, and its result comes in a later frame.

Only a frame is in a hurry. Anywhere else, as in a command or in such a thread, the same calls
simply wait for their results.
"""

import math
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from contextvars import Context, ContextVar
from dataclasses import dataclass
from functools import partial, wraps
from threading import Thread

POLL_SECONDS = 0.03
"""A frame that went without a result is followed by another after this long."""
_BETWEEN_YIELDS = 0.005
_PAINTING_SECONDS = 0.01


class OutOfTime(Exception):  # noqa: N818
    """The frame has painted all that it has time for. See `rationed`."""


@dataclass
class Hurry:
    """A frame's dealings with its threads."""

    patience: float
    """It will wait for this many more seconds, so that quick results need no second frame."""
    late: bool = False
    """Whether it has gone without a result, so that another frame must follow."""
    painting: float = _PAINTING_SECONDS
    """It has this many more seconds for `rationed` work."""

    def wait_for[T](self, future: Future[T]) -> None:
        start = time.perf_counter()
        wait([future], max(self.patience, 0))
        self.patience -= time.perf_counter() - start


_hurry = ContextVar[Hurry | None]("hurry", default=None)


@contextmanager
def hurried(patience: float | None) -> Iterator[Hurry | None]:
    """Surrounds a frame. With no limit to its patience, it does all its own work."""
    with _hurry.set(None if patience is None else Hurry(patience)):
        yield _hurry.get()


def is_late() -> bool:
    """Whether this frame has gone without something so far, and so is not worth keeping."""
    return bool((hurry := _hurry.get()) and hurry.late)


def rationed[**P, T](paint: Callable[P, T]) -> Callable[P, T]:
    """For short work that a frame may need hundreds of times. Put it under an `lru_cache`.

    Once a frame has had its share it raises `OutOfTime`, and the next frame carries on.
    """

    @wraps(paint)
    def paint_in_time(*args: P.args, **kwargs: P.kwargs) -> T:
        if not (hurry := _hurry.get()):
            return paint(*args, **kwargs)
        if hurry.painting <= 0:
            hurry.late = True
            raise OutOfTime
        start = time.perf_counter()
        result = paint(*args, **kwargs)
        hurry.painting -= time.perf_counter() - start
        return result

    return paint_in_time


def in_a_thread[T](work: Callable[[], T]) -> Future[T]:
    """The work must not draw or write a file, since it may be abandoned at any moment."""
    future = Future[T]()

    def run() -> None:
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)

    # An executor's threads would keep the program from ending.
    Thread(target=run, daemon=True, context=Context()).start()
    return future


def meanwhile[T](share: float, work: Callable[[], T]) -> Generator[float, None, T]:
    """For a job that yields its progress: yields the same share until a thread has done this."""
    future = in_a_thread(work)
    while wait([future], _BETWEEN_YIELDS).not_done:
        yield share
    return future.result()


def sliced(steps: Iterator[object]) -> bool:
    """Takes steps on this thread for as long as the frame can wait. Returns whether they ended."""
    hurry = _hurry.get()
    deadline = time.perf_counter() + (hurry.patience if hurry else math.inf)
    return not any(time.perf_counter() > deadline for _ in steps)


class Soon[**P, T]:
    """A function that remembers its last call, and gives a frame None until the result comes.

    It never gives a result for other arguments. A thread cannot be stopped, so a new call waits
    for its turn behind one that is no longer wanted.
    """

    def __init__(self, function: Callable[P, T]) -> None:
        self._function = function
        self._arguments: object = None
        self._future = Future[T]()

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T | None:
        if not (hurry := _hurry.get()):
            return self.now(*args, **kwargs)
        idle = self._arguments is None or self._future.done()
        if idle and self._arguments != (args, kwargs):
            self._arguments = args, kwargs
            self._future = in_a_thread(partial(self._function, *args, **kwargs))
            hurry.wait_for(self._future)
        if self._future.done() and self._arguments == (args, kwargs):
            return self._future.result()
        hurry.late = True
        return None

    def now(self, *args: P.args, **kwargs: P.kwargs) -> T:
        """The result, however long it takes."""
        if self._arguments != (args, kwargs):
            future = Future[T]()
            future.set_result(self._function(*args, **kwargs))
            self._arguments, self._future = (args, kwargs), future
        return self._future.result()
