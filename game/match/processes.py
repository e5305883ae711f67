"""Other processes, for the computer's long thoughts and for batches of games."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from typing import Any
lazy from concurrent.futures import ProcessPoolExecutor


def process_pool(processes: int) -> ProcessPoolExecutor:
    """Its workers ignore Ctrl-C, and end with this process even if it is killed outright."""
    # A forked copy of a program with a window open is not safe to run.
    spawn = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(processes, spawn, _start_worker, (_lifeline()[0],))


class Thinker:
    """One other process, which starts when first needed and is kept, since it is slow to start."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._asked: tuple[object, Future[Any]] | None = None

    def start(self) -> None:
        """Call this early, to have the process ready by the first question."""
        if not self._pool:
            self.submit(int)

    def submit[**P, T](self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """`work` is a module's function. A process that has died is replaced."""
        if self._pool:
            with suppress(BrokenExecutor):
                return self._pool.submit(work, *args, **kwargs)
        self._pool = process_pool(1)
        return self._pool.submit(work, *args, **kwargs)

    def poll[**P, T](self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T | None:
        """The result, or None meanwhile: ask again. Asking something else abandons it."""
        problem = work, args, kwargs
        # If the process dies or cannot start, a pause is better than a battle that hangs.
        with suppress(BrokenExecutor, OSError):
            if not self._asked or self._asked[0] != problem:
                if self._asked:
                    self._asked[1].cancel()
                self._asked = problem, self.submit(work, *args, **kwargs)
            future: Future[T] = self._asked[1]
            return future.result() if future.done() else None
        return work(*args, **kwargs)

    def close(self) -> None:
        if self._pool:
            self._pool.kill_workers()
        self._pool = self._asked = None


def deafen() -> Any:
    """Ctrl-C reaches every process, but is for the first. Returns the handler that there was."""
    return signal.signal(signal.SIGINT, signal.SIG_IGN)


@cache
def _lifeline() -> tuple[Connection, Connection]:
    """A pipe that is never written to, and so is read only when this process ends."""
    return multiprocessing.Pipe(duplex=False)


def _start_worker(lifeline: Connection) -> None:
    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(1)

    deafen()
    threading.Thread(target=watch, daemon=True).start()
