"""Lazy ways to play. Apart from its one habit, each plan plays as the expert does."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.geometry.arcs import bearing
from game.geometry.plane import advance, distance
from game.model.answers import Answer, Attack, Attempt, Flight, Orders, Repairs
from game.model.events import Step
from game.model.orders import Order
from game.model.questions import AskAttack, AskAttempt, View
from game.model.table import Table
from game.model.units import Launch, Ship
from game.odds.planning.best_path import best_run
from game.players.computer import Player, computer
from game.players.lookahead import fate_of
from game.players.suggest import suggest
from game.players.suggestions.boarding import targets_of
from game.players.suggestions.craft import with_suggested_jobs
from game.rules.crew import company
from game.rules.movement.rule import coasting_to
from game.rules.orders import after_order, extra_points, legal_orders
from game.rules.targeting import ready_guns, shots_at
from game.rules.victory import scores
from game.rules.weapons.armoury import reach

Habit = Callable[[View, Answer], Answer]
"""It is given the expert's answer, and returns its own."""
_Dislike = Callable[[Table, Ship, Ship], tuple[float, ...]]
"""It ranks a ship that has moved, given the nearest enemy. The least is chosen."""


def _steered(dislike: _Dislike, view: View, answer: Answer) -> Answer:
    """Each ship takes the safe order that it dislikes least, unless it coasts to release craft."""
    table = view.table
    enemies = table.active(Ship, table.enemy_of(view.question.side))
    if not (isinstance(answer, Orders) and enemies):
        return answer

    def steered(ship: Ship, experts: Order) -> Order:
        enemy = min(enemies, key=lambda enemy: distance(ship.at, enemy.at))
        enemy = replace(enemy, at=coasting_to(enemy))
        ranked = sorted(
            (order for order in legal_orders(table, ship) if not extra_points(table, ship, order)),
            key=lambda order: dislike(table, after_order(table, ship, order), enemy),
        )
        safe = (order for order in ranked if not fate_of(table, ship, order).loses_ship)
        if experts.release:
            return experts
        return replace(next(safe, experts), mines=experts.mines, shroud=experts.shroud)

    return Orders({key: steered(table.ship(key), order) for key, order in answer.orders.items()})


def _off_the_bow(ship: Ship, enemy: Ship) -> float:
    return abs(bearing(ship.at, ship.facing, enemy.at))


def _sitting(_: Table, ship: Ship, enemy: Ship) -> tuple[float, ...]:
    return ship.speed, _off_the_bow(ship, enemy)


def _kiting(table: Table, ship: Ship, enemy: Ship) -> tuple[float, ...]:
    """It stays just inside the reach of its longest gun, with something bearing if it can."""
    longest = max((reach(ship.design.mounts[key]) for key in ready_guns(table, ship)), default=36)
    off_range = abs(distance(ship.at, enemy.at) - (longest - 2))
    return (off_range + 4 * (not shots_at(table, ship, enemy)),)


def _hugging(table: Table, ship: Ship, enemy: Ship) -> tuple[float, ...]:
    x, y = ship.at
    to_edge = min(x, y, table.size.width - x, table.size.height - y)
    return max(to_edge, 3), _off_the_bow(ship, enemy)


def _running(_: Table, ship: Ship, enemy: Ship) -> tuple[float, ...]:
    return (-distance(advance(ship.at, ship.course, ship.speed / 2), enemy.at),)


def _run_when_ahead(view: View, answer: Answer) -> Answer:
    points, side = scores(view.table), view.question.side
    ahead = points[side] > points[view.table.enemy_of(side)]
    return _steered(_running, view, answer) if ahead else answer


def _never_board(view: View, answer: Answer) -> Answer:
    if isinstance(view.question, AskAttack) and isinstance(answer, Attack):
        flights = {key: flight for key, flight in answer.flights.items() if not flight.board}
        return _flown(view.table, view.question, answer, flights)
    return Attempt() if isinstance(answer, Attempt) else answer


def _all_in(view: View, answer: Answer) -> Answer:
    """Every launch that can make contact tries to at once, and a ship sends everybody."""
    table, question = view.table, view.question
    if isinstance(question, AskAttempt):
        return Attempt(question.targets[0], company(table, table.ship(question.ship)))
    if not (isinstance(question, AskAttack) and isinstance(answer, Attack)):
        return answer
    flights = dict(answer.flights)
    for launch in table.active(Launch, question.side) if question.step is Step.APPROACH else ():
        runs = (best_run(table, launch, target) for target in targets_of(table, launch))
        waits = not (launch.id in flights and flights[launch.id].board)
        if waits and (run := next((run for run in runs if run.odds.contact), None)):
            flights[launch.id] = run.flight
    return _flown(table, question, answer, flights)


def _flown(table: Table, question: AskAttack, answer: Attack, flights: dict[str, Flight]) -> Attack:
    """The expert's attack with these flights, and with jobs to suit if they are not its own."""
    if flights == answer.flights:
        return answer
    return with_suggested_jobs(table, question, Attack(flights))


HABITS: dict[str, Habit] = {
    "sit": partial(_steered, _sitting),
    "enter": lambda view, _: suggest(view),
    "kite": partial(_steered, _kiting),
    "hug-the-edge": partial(_steered, _hugging),
    "run-when-ahead": _run_when_ahead,
    "never-board": _never_board,
    "all-in": _all_in,
    "never-repair": lambda _, answer: Repairs() if isinstance(answer, Repairs) else answer,
}


def lazy_player(plan: str, seed: int) -> Player:
    expert = computer("expert", seed)
    return lambda view: HABITS[plan](view, expert(view))
