"""One try at a boarding, played through the rules from step 7 to the prize crew."""

from collections.abc import Callable, Iterator
from random import Random

from msgspec.structs import replace

from game.model.answers import Answer, Attack, Attempt, Defence, Flight
from game.model.events import Event, Step
from game.model.orders import Order
from game.model.questions import AskAttack, AskAttempt, AskDefence, Question
from game.model.table import Table
from game.model.units import Party, Ship
from game.odds.intercept import usual_party
from game.odds.suggested_defence import suggested_defence
from game.odds.wave import WaveOdds, wave_odds
from game.odds.what_if import rehearsal
from game.players.suggestions.craft import with_suggested_jobs
from game.rules.boarding.melee import fight_for_ships
from game.rules.boarding.prizes import man_stations
from game.rules.engagement.jobs import declared
from game.rules.engagement.sequence import make_approaches, make_strikes
from game.rules.movement.step import move_ships
from game.rules.orders import legal_orders
from game.rules.play import Play
lazy from game.players.suggest import suggest
lazy from game.rules import engine

_NOTHING: dict[type, Answer] = {AskAttack: Attack(), AskDefence: Defence(), AskAttempt: Attempt()}


def escorted(table: Table, side: str, flights: dict[str, Flight]) -> Attack:
    """These flights, with the jobs that the window would suggest for their escorts."""
    return with_suggested_jobs(table, AskAttack(side, Step.APPROACH), Attack(flights))


def against_suggested_defence(table: Table, side: str, attack: Attack) -> Iterator[WaveOdds]:
    engagement = declared(table, Step.APPROACH, side, attack)
    yield from wave_odds(table, engagement, suggested_defence(table, engagement))


def try_wave(table: Table, side: str, attack: Attack, defence: Defence, seed: int) -> list[Event]:
    def plan(question: Question, _: Table) -> Answer | None:
        if question.step is not Step.APPROACH:
            return None
        if isinstance(question, AskAttack) and question.side == side:
            return attack
        return defence if isinstance(question, AskDefence) and question.side != side else None

    return _played(_stage(table, side, seed), plan)


def defenders_view(table: Table, side: str, attack: Attack) -> tuple[Table, AskDefence]:
    """Once the wave is declared and its escorts are committed, even if nothing bears on it."""
    engagement = declared(table, Step.APPROACH, side, attack)
    question = AskDefence(table.enemy_of(side), Step.APPROACH, engagement)
    play = _stage(table, side, 0)
    play.then(make_approaches, {})
    state, _ = engine.answer(play.run()[0], attack)
    return state.table if state.question == question else table, question


def try_ship(
    table: Table, ship: Ship, order: Order, target: Ship, seed: int, party: Party | None = None
) -> list[Event]:
    """The target writes any of its legal orders with equal chance, and all that bears fires."""

    def plan(question: Question, now: Table) -> Answer | None:
        if isinstance(question, AskDefence) and question.engagement.party:
            return suggested_defence(now, question.engagement)
        if not (isinstance(question, AskAttempt) and question.ship == ship.id):
            return None
        sent = usual_party(now, now.ship(ship.id)) if party is None else party
        return Attempt(target.id, sent) if sent and target.id in question.targets else None

    reply = Random(seed).choice(legal_orders(table, target))
    play = _stage(table, ship.side, seed)
    play.then_in(Step.STRIKE, make_strikes)  # Any salvos belong to the turn before.
    play.then_in(Step.MOVE, move_ships, {ship.id: order, target.id: reply})
    return _played(play, plan)


def _stage(table: Table, side: str, seed: int) -> Play:
    """The side that lost the initiative flies first (T3), and so meets the table as it is."""
    return rehearsal(replace(table, initiative=table.enemy_of(side)), seed)


def _nothing(question: Question) -> Answer | None:
    """Salvos that are already placed do strike, and meet the suggested defence."""
    salvos = isinstance(question, AskDefence) and question.step is Step.STRIKE
    return None if salvos else _NOTHING.get(type(question))


def _played(play: Play, plan: Callable[[Question, Table], Answer | None]) -> list[Event]:
    """Where the plan is silent, nobody attacks, and the rest takes the suggested answer."""
    play.then_in(Step.APPROACH, make_approaches, {})
    play.then_in(Step.STRIKE, make_strikes)
    play.then_in(Step.MELEE, fight_for_ships)
    play.then_in(Step.STATIONS, man_stations)
    state, first = play.run()
    events = list(first)
    while question := state.question:
        answer = plan(question, state.table) or _nothing(question) or suggest(state.view)
        state, more = engine.answer(state, answer)
        events += more
    return events
