"""The answers that a side's standing orders give: the suggestions, steered by its aims."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.model import questions
from game.model.answers import Answer, Attack, Volley
from game.model.events import Step
from game.model.orders import Order
from game.model.questions import AskAttack, AskAttempt, AskSalvos, AskVolley, Question, View
from game.model.scenario import Goal, Objective
from game.model.standing_orders import MOST_TARGETS, Duty, StandingOrders
from game.model.table import Table
from game.model.units import Launch, Ship
from game.players.suggest import suggest
from game.players.suggestions.as_ordered import as_ordered
from game.players.suggestions.boarding import suggest_attempt, suggested_flights
from game.players.suggestions.craft import with_suggested_jobs
from game.players.suggestions.fire import best_shares, volley_of
from game.players.suggestions.salvos import suggested_salvos
from game.players.suggestions.waiting_launches import waiting_flights

_PRECEDENCE = 1000.0
"""A priority target is worth this many times the next, which outweighs any difference of range."""
_DUTIES: dict[type, Duty] = {
    questions.AskGroupMove: Duty.FIGHTERS,
    questions.AskSalvos: Duty.SALVOS,
    questions.AskAttempt: Duty.BOARDING,
    questions.AskDefence: Duty.DEFENCE,
    questions.AskVolley: Duty.FIRE,
    questions.AskBank: Duty.BANKS,
    questions.AskStations: Duty.STATIONS,
    questions.AskRepairs: Duty.REPAIRS,
    questions.AskJuryRigs: Duty.REPAIRS,
}


def duty_of(question: Question) -> Duty | None:
    """The duty that covers a question. Ships' orders have none."""
    if isinstance(question, AskAttack):
        return Duty.BOARDING if question.step is Step.APPROACH else Duty.FIGHTERS
    return _DUTIES.get(type(question))


def standing_answer(standing: StandingOrders, view: View, written: Mapping[str, Order]) -> Answer:
    """The answer is always legal, and always the same for the same arguments.

    `written` holds the side's own orders that are still to be carried out, if they may be used.
    With no targets, no ship to board and no orders, this is the plain suggestion.
    """
    question, table = view.question, view.table
    enemies = table.active(Ship, table.enemy_of(question.side))
    quarry = next((ship for ship in enemies if ship.id == standing.board), None)
    if quarry:
        table = _out_to_capture(table, question.side, quarry)
        if isinstance(question, AskAttack) and question.step is Step.APPROACH:
            return _wave(table, question, quarry)
        if isinstance(question, AskAttempt):
            others = {ship.id for ship in enemies} - {quarry.id}
            targets = tuple(key for key in question.targets if key not in others)
            return suggest_attempt(table, replace(question, targets=targets))
    if isinstance(question, AskVolley):
        return _volley(table, question, standing.targets)
    if isinstance(question, AskSalvos):
        return suggested_salvos(as_ordered(table, written), table.ship(question.ships[0]))
    if isinstance(question, questions.AskGroupMove):
        table = as_ordered(table, written)
    return suggest(View(table, question))


def _out_to_capture(table: Table, side: str, quarry: Ship) -> Table:
    """Makes taking this ship one more goal, so that she is sought, and spared by the guns."""
    objective = Objective(all=(*table.side(side).goals, Goal(capture=quarry.id)))
    first, second = (replace(s, objective=objective) if s.id == side else s for s in table.sides)
    return replace(table, sides=(first, second))


def _wave(table: Table, question: AskAttack, quarry: Ship) -> Attack:
    """Launches board the quarry or reinforce a prize. The rest close on her, or go home."""
    side = question.side
    boarding = {
        key: flight
        for key, flight in suggested_flights(table, side).items()
        if flight.board and (flight.board == quarry.id or table.units[flight.board].side == side)
    }
    waiting = [launch for launch in table.active(Launch, side) if launch.id not in boarding]
    flights = boarding | waiting_flights(table, waiting, [quarry])
    return with_suggested_jobs(table, question, Attack(flights))


def _volley(table: Table, question: AskVolley, targets: tuple[str, ...]) -> Volley:
    unit = table.gunship(question.units[0])
    last_first = reversed(targets[:MOST_TARGETS])
    weights = {key: _PRECEDENCE**rank for rank, key in enumerate(last_first, 1)}
    return volley_of(table, unit, best_shares(table, unit, weights))
