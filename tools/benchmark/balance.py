"""Whether the bundled scenarios are fair between equal players, and see enough boarding."""

from collections.abc import Iterator

from game.files.scenarios import list_scenarios
from game.match.batch import Batch, Tally, results
from game.model.scenario import Scenario
from game.players.computer.levels import Level
from tools.benchmark.figures import Figure

_SEED = 200_000
"""Lower ones are for tuning."""
_GAMES = {Level.QUICK: 600, Level.EXPERT: 400}
_MOST_WINS = 65
_UNDERDOGS = {"nyman-vs-nemesis": ("volunteers", 45, 60)}
"""The side, and the least and most of the games that it should win."""


def _figures(name: str, scenario: Scenario, level: Level) -> Iterator[Figure]:
    tally = Tally()
    levels = {side.id: level for side in scenario.sides}
    for result in results(Batch(scenario, _SEED, _GAMES[level], levels)):
        tally.add(result)
    title, percent = f"`{name}`, {level}", 100 / tally.games
    leader = max(levels, key=lambda side: tally.wins[side])
    side, least, most = _UNDERDOGS.get(name, (leader, None, _MOST_WINS))
    wins = percent * tally.wins[side]
    yield Figure(f"{title}: {side} wins", wins, f"% of {tally.games}", most, least)
    yield Figure(f"{title}: drawn", percent * tally.draws, "%", at_most=10)
    if any(side.objective and side.objective.capture for side in scenario.sides):
        yield Figure(f"{title}: with a capture", percent * tally.captures, "%", at_least=33.4)
    yield Figure(f"{title}: mean length", tally.mean_turns, "turns", at_least=5 if least else None)


def measure() -> Iterator[Figure]:
    for level in _GAMES:
        for listing in list_scenarios():
            if listing.scenario and not listing.scenario.script:
                yield from _figures(listing.id, listing.scenario, level)
