"""Results that a frame needs: kept while their inputs stand, and worked out in slices if long."""

import time
from collections.abc import Callable, Iterator

from game.background import POLL_SECONDS, Soon
from game.ui.kit.ui import Ui

_FIRST_SLICE, _LONGEST_SLICE = 0.008, 0.25
"""Seconds between a job's results on screen. The first comes soon, and the later ones cost less."""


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
        self._slices = 0
        self._slice = Soon(self._work)
        self._done = False

    @property
    def fresh(self) -> T | None:
        return None if self.stale else self.result

    def advance(self, ui: Ui, *args: P.args, **kwargs: P.kwargs) -> None:
        """Gets on with the job, on another thread, and asks for another frame if there is more.

        A frame that changes the arguments does no work, so a drag never pays for any.
        """
        steps = self._job(*args, **kwargs)
        if steps is not self._steps:
            self._steps, self._slices, self.stale, self._done = steps, 0, True, False
            ui.animate()
        elif self._done:
            return
        elif made := self._slice(steps, self._slices):
            latest, self._done = made
            self._slices += 1
            if latest:
                self.result, self.stale = latest[0], False
            if not self._done:
                ui.animate()
        else:
            ui.wake_in(POLL_SECONDS)

    def _work(self, steps: Iterator[T], slices: int) -> tuple[list[T], bool]:
        """The latest result, if this slice gives any, and whether the job is over."""
        deadline = time.perf_counter() + min(_FIRST_SLICE * (1 + slices) ** 2, _LONGEST_SLICE)
        latest = []
        for result in steps:
            latest = [result]
            if time.perf_counter() > deadline or steps is not self._steps:
                return latest, False
        return latest, True
