"""Runs a seat on a thread of its own, and keeps it on disk. A subclass carries its entries.

Nothing is sent until it has been saved. So after a kill, a player can only say the same again.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.files import folders
from game.files.disk import exists, file_stem
from game.files.errors import FileError
from game.files.locks import refuse_if_open, try_to_lock
from game.files.saves import SUFFIX, write_save
from game.model.answers import Answer, Concede
from game.model.questions import View
from game.model.record import Record
from game.model.standing_orders import StandingOrders
from game.remote.errors import RemoteError
from game.remote.hashes import digest
from game.remote.moves import Offer, SecretPlan
from game.remote.seat import Seat
from game.remote.stored import StoredGame, unused_path, write_game
from game.rules.play import State

_RETRY_SECONDS = 1


class Sight(NamedTuple):
    """The game as this player may see it. Other threads read only this."""

    record: Record
    state: State
    side: str
    asked: View | None
    plan: SecretPlan | None
    """Our own secret plan for this turn."""
    joined: bool
    """Whether a friend has accepted the game."""
    stopped: str

    @property
    def friend(self) -> str:
        return self.state.table.enemy_of(self.side)

    @property
    def over(self) -> bool:
        return bool(self.state.table.outcome) and not self.stopped


def game_id(offer: Offer) -> str:
    return digest("game", offer.key, 4).hex()


class Courier(ABC):
    def __init__(self, stored: StoredGame, path: Path | None = None) -> None:
        """A new game has no path yet. Raises FileError if the game is open elsewhere."""
        if path:  # Two copies of one seat could each sign a different next entry.
            refuse_if_open(path)
        self.stored, self.path = stored, path
        self.is_new = not path
        self.sight: Sight | None = None
        """None until the log has been read, or the host's offer has come."""
        self.failure: Exception | None = None
        """Why the thread has ended, if it was not asked to."""
        self.unsaved: FileError | None = None
        """Why the last write failed. Until one succeeds, nothing more is sent."""
        self.changed = Event()
        self.on_change: Callable[[], object] = self.changed.set
        """This is called on the courier's thread."""
        self._seat: Seat | None = None
        self._saved: tuple[bytes, ...] = ()
        """The entries that are on disk, and so may be sent."""
        self._lock = try_to_lock(path) if path else None
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._run())
        self._thread = Thread(target=self._work, name="courier", daemon=True)

    def start(self) -> None:
        """It does nothing the second time."""
        if not self._thread.ident:
            self._thread.start()

    def close(self) -> None:
        """Saves and sends what has been decided, then lets go of the network and the file."""
        self._soon(self._task.cancel)
        self._thread.join()

    def decide(self, answer: Answer) -> None:
        """The answer must be a legal one to `sight.asked`, but a player may concede at any time."""
        self._soon(lambda: self._decide(answer))

    def set_standing_orders(self, standing: StandingOrders) -> None:
        self._soon(lambda: self._change(standing=standing))

    @property
    def stopped(self) -> str:
        """Why the game cannot go on, as a sentence."""
        reason = self.sight and self.sight.stopped
        return f"The game is stopped: {reason}." if reason else ""

    @property
    def trouble(self) -> str:
        """What holds the game up for now, as a sentence."""
        if error := self.unsaved:
            return f"Nothing is sent until the game is saved, and its file {error.problem}."
        return ""

    @property
    def private_seed(self) -> int:
        """For the computer's choices, which the friend must not be able to work out."""
        return int.from_bytes(digest("computer", b"", 6, self.stored.papers.secret))

    @property
    def save_path(self) -> Path:
        """Where the battle is kept as an ordinary save, once it is over or has been stopped."""
        assert self.path
        folder = self.path.parent if self._seat and self._seat.stopped else folders.saves_folder()
        return folder / f"{self.path.stem}{SUFFIX}"

    @abstractmethod
    async def _carry(self) -> None:
        """Exchanges entries until it is cancelled."""

    @abstractmethod
    def _dispatch(self) -> None:
        """Called whenever there may be more to send."""

    def _soon(self, work: Callable[[], object]) -> None:
        def guarded() -> None:
            try:
                work()
            except Exception as error:
                self._fail(error)

        with suppress(RuntimeError):  # The thread has ended, and `failure` says why.
            self._loop.call_soon_threadsafe(guarded)

    def _fail(self, error: Exception) -> None:
        self.failure = error
        self._task.cancel()

    def _work(self) -> None:
        self._loop.set_exception_handler(lambda *_: None)  # These are sockets that have failed.
        with asyncio.Runner(loop_factory=lambda: self._loop):  # It tidies up, and closes the loop.
            try:
                self._loop.run_until_complete(self._task)
            except asyncio.CancelledError:
                pass
            except Exception as error:
                self.failure = error
        if self._lock:
            self._lock.release()
        self.on_change()

    async def _run(self) -> None:
        papers = self.stored.papers
        if papers.entries or papers.draft:
            self._sit(self._seat_again(self.path) if self.path else Seat(papers))
        await self._carry()

    def _seat_again(self, path: Path) -> Seat:
        try:
            return Seat(self.stored.papers)
        except RemoteError as error:
            problem = "is damaged, or needs the release of Prize Crew that began it"
            raise FileError(path, f"{problem} ({error})") from error

    def _sit(self, seat: Seat) -> None:
        self._seat, referee = seat, seat.referee
        name, key = referee.scenario.name, game_id(referee.offer)
        role = "host" if self.stored.papers.hosting else "guest"
        self.path = self.path or unused_path(f"{file_stem(name)}-{key}-{role}")
        self._change(id=key, name=name, side=referee.opening.side(seat.side).name)

    def _decide(self, answer: Answer) -> None:
        if self._seat and isinstance(answer, Concede) and not self._seat.stopped:
            self._seat.concede()
            self._change()
        elif self._seat and self._seat.asked:
            self._seat.decide(answer, self.stored.standing)
            self._change()

    def _receive(self, signed: bytes) -> None:
        """Raises Misfit."""
        assert self._seat
        self._seat.receive(signed)
        self._change()

    def _change(self, **changes: Any) -> None:
        """Saves, sends and shows the game as it now stands."""
        self.stored = replace(self.stored, **changes)
        if seat := self._seat:
            sight = sight_of(seat)
            turn, ours = sight.state.table.turn, bool(sight.asked)
            self.stored = replace(self.stored, papers=seat.papers, turn=turn, our_move=ours)
            if self.sight and not (self.stored.folder or sight.over or sight.stopped):
                self._show(sight)  # In live play, the picture need not wait for the disk.
            self._save(sight)
            self._show(sight)

    def _show(self, sight: Sight) -> None:
        self.sight = sight
        self.on_change()

    def _save(self, sight: Sight) -> None:
        assert self.path
        try:
            if (sight.over or sight.stopped) and not exists(self.save_path):
                write_save(self.save_path, sight.record)
            write_game(self.path, self.stored)
        except FileError as error:
            if not self.unsaved:
                self._retry_later()
            self.unsaved = error
        else:
            self.unsaved, self._saved = None, self.stored.papers.entries
            self._lock = self._lock or try_to_lock(self.path)
            self._dispatch()

    def _retry_later(self) -> None:
        def retry() -> None:
            self._change()
            if self.unsaved:
                self._retry_later()

        self._loop.call_later(_RETRY_SECONDS, retry)


def sight_of(seat: Seat) -> Sight:
    referee, position = seat.referee, seat.referee.position
    record = Record(
        scenario=referee.scenario,
        seed=referee.seed,
        opening=referee.opening,
        events=position.events,
        decisions=position.decisions,
        waiting=bool(position.question),
    )
    joined = referee.guest in referee.keys
    return Sight(record, position.state, seat.side, seat.asked, seat.plan, joined, seat.stopped)
