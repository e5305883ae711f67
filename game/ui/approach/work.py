"""Results that a frame needs: kept while their inputs stand, and worked out in slices if long."""

import time
from collections.abc import Callable, Iterator

from game.ui.kit.ui import Ui

_SLICE = 0.008
"""Seconds of a frame that a long job may take."""


class Cached[**P, T]:
    """A function that remembers its last call. A table cannot be hashed, so `lru_cache` cannot."""

    def __init__(self, function: Callable[P, T]) -> None:
        self._function = function
        self._last: tuple[object, T] | None = None

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        if self._last is None or self._last[0] != (args, kwargs):
            self._last = (args, kwargs), self._function(*args, **kwargs)
        return self._last[1]


class Work[**P, T]:
    """A job that yields its result so far. It starts again whenever its arguments change."""

    def __init__(self, job: Callable[P, Iterator[T]]) -> None:
        self.result: T | None = None
        self.stale = True
        """Whether the result is for earlier arguments."""
        self._job = Cached(job)
        self._steps: Iterator[T] | None = None
        self._done = False

    @property
    def fresh(self) -> T | None:
        return None if self.stale else self.result

    def advance(self, ui: Ui, *args: P.args, **kwargs: P.kwargs) -> None:
        """Works for a slice of this frame, and asks for another if there is more to do.

        A frame that changes the arguments does no work, so a drag never pays for any.
        """
        steps = self._job(*args, **kwargs)
        if steps is not self._steps:
            self._steps, self.stale, self._done = steps, True, False
        elif not self._done:
            self._done = self._work(steps, time.perf_counter() + _SLICE)
        if not self._done:
            ui.animate()

    def _work(self, steps: Iterator[T], deadline: float) -> bool:
        for result in steps:
            self.result, self.stale = result, False
            if time.perf_counter() > deadline:
                return False
        return True
