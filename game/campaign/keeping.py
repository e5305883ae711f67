"""A cruise as it is played: saved at each decision, with the battle at hand saved beside it."""

from contextlib import suppress
from pathlib import Path

from game.campaign import voyage
from game.campaign.cruise import THEIRS, Cruise, Waiting
from game.campaign.encounters import new_battle
from game.campaign.saves import battle_path, new_path, read_cruise, write_cruise
from game.files.disk import exists
from game.files.errors import FileError
from game.files.locks import Lock, refuse_if_open, try_to_lock
from game.files.saves import read_save, write_save
from game.match.autosave import Autosave
from game.match.processes import Thinker
from game.match.resume import Resumed, resume
from game.model.record import Record


class LegAutosave(Autosave):
    """It keeps to the one file in which its cruise will look for the battle."""

    def __init__(self, path: Path) -> None:
        self._only_path = path
        super().__init__(path.stem)

    def _fresh_path(self) -> Path:
        return self._only_path


class KeptCruise:
    def __init__(self, cruise: Cruise, path: Path) -> None:
        self.cruise = cruise
        self.path = path
        self.error: FileError | None = None
        """Why the latest write failed, if it did. Play goes on, and the next write tries again."""
        self.worker = Thinker()
        self._past: list[Cruise] = []
        self._lock: Lock | None = None

    @classmethod
    def new(cls, cruise: Cruise) -> KeptCruise:
        kept = cls(cruise, new_path(cruise))
        kept.save()
        return kept

    @classmethod
    def open(cls, path: Path) -> KeptCruise:
        """Raises FileError, and then has written nothing."""
        kept = cls(read_cruise(path), path)
        refuse_if_open(path)
        kept._lock = try_to_lock(path)
        return kept

    def close(self) -> None:
        self.worker.close()
        if self._lock:
            self._lock.release()

    def save(self) -> None:
        try:
            write_cruise(self.path, self.cruise)
        except FileError as error:
            self.error = error
        else:
            self.error = None
            self._lock = self._lock or try_to_lock(self.path)

    def advance(self, cruise: Cruise) -> None:
        """Takes a decision. It can be undone until the squadron sails, which is when dice roll."""
        stays = (cruise.leg, cruise.waiting) == (self.cruise.leg, self.cruise.waiting)
        self._past = [*self._past, self.cruise] if stays else []
        self.cruise = cruise
        self.save()

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def undo(self) -> None:
        self.cruise = self._past.pop()
        self.save()

    def replay_of(self, leg: int) -> Path:
        return battle_path(self.path, leg)

    @property
    def battle_file(self) -> Path:
        return self.replay_of(self.cruise.leg)

    @property
    def is_engaged(self) -> bool:
        """Whether the battle at hand has begun, so that it can only be fought out."""
        return self.cruise.waiting is Waiting.BATTLE and exists(self.battle_file)

    def battle_so_far(self) -> Record:
        """Raises FileError if it is damaged."""
        return read_save(self.battle_file) if self.is_engaged else new_battle(self.cruise).record()

    def battle(self) -> Resumed | None:
        """The battle at hand, from where it was left. Raises FileError if that is damaged.

        One that turns out to be over is settled, and then there is none.
        """
        if not (record := self.battle_so_far()).waiting:
            self.settle(record)
            return None
        resumed = resume(record)
        resumed.match.computers = {THEIRS: self.cruise.opponent} if self.cruise.opponent else {}
        return resumed

    def set_battle_aside(self) -> None:
        """Renames a damaged battle, so that it can be fought afresh. Raises FileError."""
        try:
            self.battle_file.replace(self.battle_file.with_suffix(".damaged"))
        except OSError as error:
            raise FileError(self.battle_file, f"cannot be renamed: {error.strerror}") from error

    def settle(self, record: Record) -> None:
        """Takes a battle that is over. The cruise goes on even if its replay is not written."""
        with suppress(FileError):
            write_save(self.battle_file, record)
        self.advance(voyage.after_battle(self.cruise, record))
