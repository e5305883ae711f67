"""Plays a random legal game, and asserts at every decision what must always be true."""

from functools import reduce

from game.model.answers import Orders
from game.model.events import Event, Kind, Step, apply
from game.model.questions import AskOrders
from game.model.scenario import Scenario
from game.model.table import Table
from game.model.units import Bolt, Craft, Group, Launch, Salvo, Ship, Status, Unit
from game.players.computer import Player, computer
from game.players.computer.levels import Level
from game.players.random_play import RandomPlayer
from game.players.suggest import suggest
from game.rules import engine
from game.rules.craft.fighter_types import FIGHTER_TYPES, FULL_GROUP
from game.rules.craft.launch_types import launch_endurance
from game.rules.crew import company, stars_standing, stations_manned
from game.rules.legality import check
from game.rules.play import State
from game.rules.readout import readout
from game.rules.setup import opening_table
from game.rules.terrain.sight import rock_at

_DECISIONS_A_TURN = 5_000
_GONE = (Status.DESTROYED, Status.LEFT, Status.SPENT)


def checked_game(
    scenario: Scenario, seed: int, suggesting: bool = True, level: Level | None = None
) -> list[Event]:
    """All its events. `suggesting` checks the suggested answers too, which takes most time.

    With a level, the computer plays one of the sides.
    """
    players: dict[str, Player] = dict.fromkeys((s.id for s in scenario.sides), RandomPlayer(seed))
    if level:
        players[scenario.sides[seed // 8 % 2].id] = computer(level, seed)
    table, record = opening_table(scenario), list[Event]()
    state, events = engine.start(scenario, seed)
    dice = 0
    for _ in range(_DECISIONS_A_TURN * scenario.turns):
        table = reduce(_checked_apply, events, table)
        assert table == state.table, "folding the events gives the table"
        dice += sum(len(event.roll.faces) for event in events)
        assert dice == state.dice.count, "every die is in exactly one event"
        record += events
        if not state.question:
            assert table.outcome, "a battle stops only with an outcome"
            assert table.turn <= scenario.turns
            return record
        if suggesting:
            check(state.view, suggest(state.view))
        answer = players[state.question.side](state.view)
        if isinstance(answer, Orders):
            _check_secrecy(state, answer)
        state, events = engine.answer(state, answer)
    raise AssertionError("the battle does not end")


def _check_secrecy(state: State, orders: Orders) -> None:
    """T2: until craft go out or ships move, nothing shows what was written."""
    (written, events), (blank, others) = (engine.answer(state, each) for each in (orders, Orders()))
    if isinstance(written.question, AskOrders) and written.table.turn == state.table.turn:
        assert not events
        assert written.view == blank.view
    elif not any(order.release or order.shroud for order in orders.orders.values()):
        secret = ([event for event in each if _is_early(event, state)] for each in (events, others))
        assert next(secret) == next(secret)


def _is_early(event: Event, state: State) -> bool:
    return event.turn == state.table.turn and event.step < Step.MOVE


def _checked_apply(table: Table, event: Event) -> Table:
    assert event.text
    assert len(event.roll.faces) == len(event.roll.scores)
    assert all(1 <= face <= event.roll.sides for face in event.roll.faces)
    if event.kind is Kind.TURN:
        _check_between_turns(table)
    after = apply(table, event)
    assert {event.unit, event.source} <= {None, *after.units}
    for unit in event.units:
        before = table.units.get(unit.id)
        if before and before.status in _GONE and not isinstance(before, Group):
            assert unit.status is before.status, f"{unit.id} came back: {event.text}"
        if isinstance(before, Ship) and isinstance(unit, Ship):
            assert before.hull_lost <= unit.hull_lost
            assert before.armour >= unit.armour
            assert before.prize <= unit.prize
        if before and before.status is Status.AWAITED and unit.status is not Status.AWAITED:
            assert event.kind is Kind.ARRIVE, f"T6: {event.text}"
        _check_counts(after, unit)
    return after


def _check_counts(table: Table, unit: Unit) -> None:
    if isinstance(unit, (Ship, Launch)):
        assert 0 <= unit.armour <= unit.design.armour
        assert min(unit.marines, *unit.shots.values(), 0) == 0
        assert len(set(unit.fired)) == len(unit.fired), "T4"
    if isinstance(unit, Ship):
        assert 0 <= unit.hull_lost <= unit.hull
        assert all(0 <= a <= b for a, b in zip(unit.layers, unit.design.layers, strict=True))
        assert 1 <= unit.course < 13
        assert unit.facing in range(1, 13)
        assert min(unit.speed, unit.crew, unit.chaff, unit.overheats, unit.distortions) >= 0
        assert unit.prize or unit.crew <= stars_standing(unit.design, unit.hull, unit.hull_lost)
        assert all(1 <= hits <= 2 for hits in unit.hits.values())
        assert all(count <= unit.hits[system] for system, count in unit.wrecked.items())
    elif isinstance(unit, Launch):
        assert unit.marines <= unit.design.marines
        assert 0 <= unit.endurance <= launch_endurance(unit.design)
    elif isinstance(unit, Group):
        assert 0 <= unit.fighters <= unit.maximum <= FULL_GROUP
        assert 0 <= unit.endurance <= FIGHTER_TYPES[unit.kind].endurance


def _check_between_turns(table: Table) -> None:
    assert not table.active(Salvo)
    assert not table.active(Bolt)
    berths = []
    for unit in table.units.values():
        assert unit.status is not Status.ON_HULL
        assert not unit.active or table.holds(unit.at)
        if unit.active and isinstance(unit, Craft):
            assert not rock_at(table.terrain, unit.at), f"{unit.id} is in a rock"
        if isinstance(unit, Craft) and unit.status not in _GONE:
            readout(table, unit)
            assert not isinstance(unit, Group) or unit.fighters
            if unit.status is Status.ABOARD:
                carrier = table.ship(unit.carrier or "")
                assert carrier.side == unit.side
                assert carrier.status not in _GONE
                assert unit.berth not in carrier.hits
                berths.append((carrier.id, unit.berth))
    assert len(set(berths)) == len(berths), "a berth holds one craft"
    for ship in table.active(Ship):
        assert ship.hull_lost < ship.hull
        assert not ship.boarders
        assert ship.prize or ship.crew
        assert len(ship.stations) <= stations_manned(ship.design, company(table, ship))
        assert ship.side == ship.first_side or (ship.prize and not ship.officers)
