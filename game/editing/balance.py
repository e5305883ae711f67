"""Tests a scenario's balance in other processes, so that a window stays live meanwhile."""

import os

from game.match.batch import Batch, Tally, play_game
from game.match.processes import process_pool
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
        self._pool = process_pool(min(spare_cores, games))
        self._games = [self._pool.submit(play_game, self.batch, n) for n in range(games)]

    def poll(self) -> None:
        """Counts the games that have ended, without waiting for any."""
        try:
            # They are counted in order, or else stopping early would favour the short games.
            while self.running and (game := self._games[self.tally.games]).done():
                self.tally.add(game.result())
                if self.tally.games == self.batch.games:
                    self.stop()
        except Exception as error:  # A fault in one game must not cost the unsaved scenario.
            self.failure = f"Game {self.tally.games + 1} could not be played: {error!r}"
            self.stop()

    def stop(self) -> None:
        if self.running:
            self._pool.kill_workers()
        self.running = False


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
