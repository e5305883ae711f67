"""Lets the computer think in another process, so that a window stays live meanwhile."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from game.model.answers import Answer

_Problem = tuple[Callable[..., Answer], tuple[object, ...]]


class Thinker:
    """Its process starts when first needed, and ends on `close` or with the program."""

    def __init__(self) -> None:
        self._worker: tuple[BaseProcess, Connection] | None = None
        self._busy = False
        """Whether the process is starting or thinking. It sends one message when either ends."""
        self._asked: _Problem | None = None
        self._answer: Answer | None = None

    def start(self) -> tuple[BaseProcess, Connection]:
        """Call this early to have the process ready by the first question."""
        if not self._worker:
            # A forked copy of a program with a window open is not safe to run.
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            self._worker, self._busy = (process, ours), True
        return self._worker

    def poll[**P](self, work: Callable[P, Answer], *args: P.args, **_: P.kwargs) -> Answer | None:
        """What a module's function gives, or None meanwhile. Call it again until the answer comes.

        Asking something else abandons the earlier question.
        """
        problem = work, args
        try:
            process, pipe = self.start()
            if self._busy:
                # On Windows the pipe stays open if the process dies before taking its end.
                if not process.is_alive():
                    raise EOFError
                if not pipe.poll():
                    return None
                self._answer, self._busy = pipe.recv(), False
            if problem != self._asked:
                self._asked, self._answer, self._busy = problem, None, True
                pipe.send(problem)
        except EOFError, OSError:
            # The process died or could not start. A pause is better than a battle that hangs.
            self.close()
            return _solve(problem)
        return self._answer

    def close(self) -> None:
        if self._worker:
            process, pipe = self._worker
            process.kill()
            process.join()
            pipe.close()
        self._worker = self._asked = self._answer = None


def _solve(problem: _Problem) -> Answer:
    work, args = problem
    return work(*args)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the program that started it
    with suppress(EOFError, ConnectionError):
        pipe.send(None)  # A question sent before this could fill the pipe, and block its sender.
        while True:
            pipe.send(_solve(pipe.recv()))
