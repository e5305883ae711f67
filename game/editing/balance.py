"""Tests a scenario's balance in other processes, so that a window stays live meanwhile."""

import multiprocessing
import os
import signal
from functools import partial

from game.match.batch import Batch, Tally, play_game
from game.model.names import told_apart
from game.model.scenario import Scenario
from game.players.computer.levels import Level

GAMES = 200


class BalanceTest:
    """It plays the games that `prizecrew simulate` would, with the same seed."""

    def __init__(self, scenario: Scenario, seed: int, games: int = GAMES) -> None:
        self.batch = Batch(scenario, seed, games, {side.id: Level.QUICK for side in scenario.sides})
        self.tally = Tally()
        self.running = True
        self.failure = ""
        """Why a game could not be played, if one could not."""
        spare_cores = max((os.cpu_count() or 1) - 1, 1)
        # A forked copy of a program with a window open is not safe to run.
        self._pool = multiprocessing.get_context("spawn").Pool(
            min(spare_cores, games), signal.signal, (signal.SIGINT, signal.SIG_IGN)
        )
        # Results come in order, or else stopping early would favour the short games.
        self._results = self._pool.imap(partial(play_game, self.batch), range(games))

    def poll(self) -> None:
        """Counts the games that have ended, without waiting for any."""
        try:
            while self.running:
                self.tally.add(self._results.next(timeout=0))
                if self.tally.games == self.batch.games:
                    self.stop()
        except multiprocessing.TimeoutError:
            pass
        except Exception as error:  # A fault in one game must not cost the unsaved scenario.
            self.failure = f"Game {self.tally.games + 1} could not be played: {error!r}"
            self.stop()

    def stop(self) -> None:
        self.running = False
        self._pool.terminate()


def verdict(scenario: Scenario, tally: Tally) -> tuple[str, bool]:
    """What the games show, and whether it is a lean. Draws count for neither side."""
    decided = Tally()
    decided.games = tally.wins.total()
    if not decided.games:
        return "No game has been won by either side.", False
    leader = max(told_apart(scenario.sides), key=lambda side: tally.wins[side.id])
    rate, low, high = decided.share(tally.wins[leader.id])
    share = f"{rate:.0%} of the games that are not drawn ({low:.0%} to {high:.0%})"
    if low > 0.5:
        return f"It favours {leader.name}, with {share}.", True
    return f"These games show no clear lean: {leader.name} wins {share}.", False
