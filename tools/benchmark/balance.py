"""Whether the bundled scenarios are fair between equal players, and see enough boarding."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from joblib import Parallel, delayed

from game.files.scenarios import list_scenarios, load_scenario
from game.match.batch import played_out
from game.model.answers import Answer, Attack, Attempt
from game.model.events import Kind
from game.model.questions import AskAttempt, View
from game.model.scenario import Scenario
from game.model.units import Launch
from game.players.computer import computer
from game.players.computer.levels import Level
from game.rules.boarding.approach import boarding_path, launch_approach
from game.rules.boarding.contact import in_reach
from tools.benchmark.figures import Figure

_FIRST_SEED = 200_000
"""Lower ones are for tuning."""
_MOST_WINS = 65
_UNDERDOGS = {"nyman-vs-nemesis": ("volunteers", 45, 60)}
"""The side, and the least and most of the games that it should win."""


class _Game(NamedTuple):
    winner: str | None
    captured: bool
    turns: int
    hindered: list[bool]
    """For each approach to an enemy, whether it had to detour or came from the front."""


def battles() -> list[str]:
    """The bundled scenarios that are played, and not scripted."""
    return [each.id for each in list_scenarios() if each.scenario and not each.scenario.script]


def hindered_approaches(view: View, answer: Answer) -> Iterator[bool]:
    """For each try at an enemy in this answer, whether the approach zone was in its way (B5).

    A launch has to detour if the straight run would be from the front. A ship that matches course
    and speed is never hindered, since its contact is automatic (B6).
    """
    table, question = view.table, view.question
    if isinstance(answer, Attack):
        for key, flight in answer.flights.items():
            if flight.board and (target := table.ship(flight.board)).side != question.side:
                start = table.get(Launch, key).at
                paths = (boarding_path(table, (start, *via), target) for via in ((), flight.via))
                yield any(launch_approach(table, path, target).front for path in paths)
    elif isinstance(question, AskAttempt) and isinstance(answer, Attempt) and answer.target:
        approach = in_reach(table, table.ship(question.ship))[answer.target]
        if table.ship(answer.target).side != question.side:
            yield approach.front and not approach.matched


def _play(scenario: Scenario, seed: int, level: Level) -> _Game:
    player, hindered = computer(level, seed), list[bool]()

    def watched(view: View) -> Answer:
        hindered.extend(hindered_approaches(view, answer := player(view)))
        return answer

    match = played_out(scenario, seed, {side.id: watched for side in scenario.sides})
    captured = any(event.kind is Kind.CAPTURE for event in match.record().events)
    outcome = match.table.outcome
    return _Game(outcome.winner if outcome else None, captured, match.table.turn, hindered)


def _figures(name: str, scenario: Scenario, level: Level, games: list[_Game]) -> Iterator[Figure]:
    title, percent = f"`{name}`, {level}", 100 / len(games)
    winners = [game.winner for game in games]
    leader = max((side.id for side in scenario.sides), key=winners.count)
    side, least, most = _UNDERDOGS.get(name, (leader, None, _MOST_WINS))
    wins = percent * winners.count(side)
    yield Figure(f"{title}: {side} wins", wins, f"% of {len(games)}", most, least)
    yield Figure(f"{title}: drawn", percent * winners.count(None), "%", at_most=10)
    if any(side.objective and side.objective.capture for side in scenario.sides):
        captures = percent * sum(game.captured for game in games)
        yield Figure(f"{title}: with a capture", captures, "%", at_least=33.4)
        approaches = [each for game in games for each in game.hindered]
        yield Figure(
            f"{title}: approaches that detour or come from the front",
            100 * sum(approaches) / max(1, len(approaches)),
            f"% of {len(approaches)}",
            at_least=20 if level is Level.EXPERT else None,
        )
    turns = sum(game.turns for game in games) / len(games)
    yield Figure(f"{title}: mean length", turns, "turns", at_least=5 if least else None)


def measure(scenarios: Sequence[str] = (), games: int = 100, jobs: int = -1) -> Iterator[Figure]:
    seeds = range(_FIRST_SEED, _FIRST_SEED + games)
    for name in scenarios or battles():
        scenario = load_scenario(name)
        for level in (Level.QUICK, Level.EXPERT):
            played = Parallel(jobs)(delayed(_play)(scenario, seed, level) for seed in seeds)
            yield from _figures(name, scenario, level, played)
