"""The odds of a battle if the computer fights it, worked out in another process."""

from typing import NamedTuple

from game.campaign.captain import resolved
from game.campaign.cruise import Cruise
from game.campaign.spoils import Spoils
from game.match.processes import Thinker
from game.match.resume import branch, resume
from game.model.record import Record
from game.players.computer.levels import derived_seed

TRIALS = 20


class TrialBattle(NamedTuple):
    won: bool
    took_a_prize: bool
    lost_a_ship: bool


def trial(cruise: Cruise, begun: Record, number: int) -> TrialBattle:
    """It has dice of its own, and so tells nothing of the real battle's."""
    match, _ = branch(begun, len(begun.events), derived_seed(begun.seed, "trial", number))
    spoils = Spoils(cruise, resolved(match))
    return TrialBattle(spoils.won, bool(spoils.taken), bool(spoils.lost))


def _real_battle(begun: Record) -> Record:
    return resolved(resume(begun).match)


class BattleForecast:
    """The real battle is fought first, unseen, so that it is ready as soon as it is asked for."""

    def __init__(self, worker: Thinker, cruise: Cruise, begun: Record) -> None:
        """`begun` is the battle so far, which may be only its opening."""
        self._begun = begun
        self._real = worker.submit(_real_battle, begun)
        self._trials = [worker.submit(trial, cruise, begun, number) for number in range(TRIALS)]

    @property
    def running(self) -> bool:
        return not self._trials[-1].done()

    @property
    def trials(self) -> list[TrialBattle]:
        """Those that have ended so far."""
        return [each.result() for each in self._trials if each.done() and not each.exception()]

    def battle(self) -> Record | None:
        """None while it is being fought. If the process has died, it is fought here."""
        if not self._real.done():
            return None
        return _real_battle(self._begun) if self._real.exception() else self._real.result()

    def stop(self) -> None:
        for each in self._trials:
            each.cancel()
