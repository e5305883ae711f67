"""Whether a saved battle hangs together. No rule is run, so a save outlives a change of rules."""

from collections.abc import Iterable, Iterator
from itertools import chain

from game.files.checks.designs import reference_faults
from game.files.checks.numbers import number_flaw, number_flaws
from game.files.errors import quote
from game.files.library import Library
from game.files.limits import COUNT
from game.model import answers
from game.model.designs import Armed
from game.model.events import Event, Kind
from game.model.record import Record
from game.model.scenario import Scenario
from game.model.table import Side, Table
from game.model.units import Group, Launch, Party, Ship, Unit, Vessel
from game.rules.crew import strength
from game.rules.damage.ratings import HITS_TO_ZERO, RATED
from game.rules.terrain.kinds import TERRAIN
from game.rules.weapons.armoury import ARMOURY

Flaws = Iterator[str]


def first_flaw(record: Record) -> str | None:
    """Each check takes it that those before it found nothing."""
    cast = _Cast(record)
    flaws = chain(
        number_flaws(record),
        _scenario_flaws(record.scenario, record.opening.sides),
        cast.opening_flaws(record),
        cast.event_flaws(record.events),
        _order_flaws(record),
        cast.decision_flaws(record),
    )
    return next(flaws, None)


def answer_flaw(table: Table, answer: answers.Answer) -> str | None:
    """Why a save could not hold an answer that has come from another machine."""
    for key in _units_named(answer):
        if key is not None and key not in table.units:
            return f"it names the unit {quote(key)}, which is not there"
    flaw = number_flaw(answer)
    return flaw and f"it {flaw}"


class _Cast:
    """The sides, and the units that have appeared so far."""

    def __init__(self, record: Record) -> None:
        self.sides = [side.id for side in record.opening.sides]
        self.units = dict(record.opening.units)
        self.deploys = _deploys(record)
        crewed = [unit for unit in self.units.values() if isinstance(unit, Ship | Launch)]
        self.most_people = COUNT + sum(
            unit.design.marines + getattr(unit.design, "mass", 0) for unit in crewed
        )
        """More than the whole battle holds, as no ship has more crew than mass."""
        self.most_strength = strength(Party(self.most_people), record.opening.house_rules)

    def opening_flaws(self, record: Record) -> Flaws:
        where = "the opening table"
        for key, unit in self.units.items():
            if key != unit.id:
                yield f"{where} lists {quote(unit.id)} as {quote(key)}"
        for unit in self.units.values():
            yield from self._unit_flaws(where, unit)
        for goal in (goal for side in record.opening.sides for goal in side.goals):
            yield from self._missing(where, [] if goal.hold else [goal.ship], Ship)
        for piece in (*record.opening.terrain, *record.scenario.terrain):
            if piece.kind not in TERRAIN or not piece.radius:
                yield f"{where} has a {quote(piece.kind)}, which is no terrain of this release"
        if record.opening.turn or record.opening.outcome or record.opening.initiative:
            yield f"{where} is from the middle of a battle"
        yield from self._strangers("the list of computer players", record.computers)
        yield from self._strangers("the list of standing orders", record.standing_orders)

    def event_flaws(self, events: Iterable[Event]) -> Flaws:
        for number, event in enumerate(events, 1):
            where = f"event {number}"
            for unit in event.units:
                self.units[unit.id] = unit
                yield from self._unit_flaws(where, unit)
            if event.kind is Kind.TURN:
                yield from self._empty_groups(where)
            if max((0, *event.strengths)) > self.most_strength:
                yield f"{where} has more people fighting than the battle holds"
            yield from self._missing(where, (event.unit, event.source))
            yield from self._strangers(where, [event.initiative])
            if outcome := event.outcome:
                yield from self._strangers(where, [outcome.winner])
                if set(outcome.scores) != set(self.sides):
                    yield f"{where} does not give each side's points"

    def decision_flaws(self, record: Record) -> Flaws:
        for number, decision in enumerate(record.decisions, 1):
            where, before = f"decision {number}", decision.events_before
            yield from self._strangers(where, [decision.side])
            yield from self._missing(where, _units_named(decision.answer))
            in_a_turn = 0 < before <= len(record.events) and record.events[before - 1].turn
            if not (
                in_a_turn or (self.deploys and not decision.turn and before <= len(record.events))
            ):
                yield f"{where} falls outside the battle's turns"

    def _unit_flaws(self, where: str, unit: Unit) -> Flaws:
        yield from self._strangers(where, (unit.side, getattr(unit, "first_side", None)))
        if isinstance(unit, Ship | Launch):
            yield from _weapon_flaws(where, unit.design)
        if isinstance(unit, Ship):
            yield from self._ship_flaws(where, unit)
        seen = {unit.id}
        while isinstance(unit, Vessel) and unit.carrier is not None:
            yield from self._missing(where, [unit.carrier], Ship)
            if unit.carrier in seen:
                yield f"{where} has {quote(unit.carrier)} aboard itself"
            seen.add(unit.carrier)
            unit = self.units[unit.carrier]

    def _ship_flaws(self, where: str, ship: Ship) -> Flaws:
        if min(ship.hull, ship.design.hull, ship.design.mass) < 1:
            yield f"{where} gives {quote(ship.id)} no hull or no mass"
        people = ship.marines, ship.crew, ship.boarders.marines, ship.boarders.crew
        if max(people) > self.most_people:
            yield f"{where} gives {quote(ship.id)} more people than the battle holds"
        if any(ship.hits.get(system, 0) > HITS_TO_ZERO for system in RATED):
            yield f"{where} gives {quote(ship.id)} more hits than a system can take"

    def _empty_groups(self, where: str) -> Flaws:
        for unit in self.units.values():
            if isinstance(unit, Group) and unit.active and not unit.fighters:
                yield f"{where} begins a turn with no fighters in {quote(unit.id)}"

    def _missing(self, where: str, ids: Iterable[str | None], kind: type = object) -> Flaws:
        for key in ids:
            if key is not None and not (key in self.units and isinstance(self.units[key], kind)):
                what = "ship" if kind is Ship else "unit"
                yield f"{where} names the {what} {quote(key)}, which is not there"

    def _strangers(self, where: str, ids: Iterable[str | None]) -> Flaws:
        for key in ids:
            if key is not None and key not in self.sides:
                yield f"{where} names the side {quote(key)}, which is not there"


def _scenario_flaws(scenario: Scenario, sides: tuple[Side, Side]) -> Flaws:
    """What playing it again from the start would trip over."""
    aims = [(side.id, side.objective) for side in sides]
    if sides[0].id == sides[1].id or aims != [(side.id, side.objective) for side in scenario.sides]:
        yield "its scenario and its table do not have the same two sides"
    if any(min(design.hull, design.mass) < 1 for design in scenario.designs):
        yield "its scenario has a design with no hull or no mass"
    for design in scenario.designs_by_id.values():
        yield from _weapon_flaws("its scenario", design)
    for fault in reference_faults(scenario, Library({}, {})):
        yield f"in its scenario, {fault.problem}"
    for side in scenario.sides:
        uses = (
            ("ship design", [ship.design for ship in side.ships], scenario.designs),
            ("launch design", [boat.design for boat in side.launches], scenario.launch_designs),
            ("officer", side.officers, scenario.officers),
        )
        for what, used, held in uses:
            for key in sorted(set(used) - {each.id for each in held}):
                yield f"its scenario names the {what} {quote(key)}, which is not there"


def _weapon_flaws(where: str, design: Armed) -> Flaws:
    for weapon in design.weapons:
        if weapon.kind not in ARMOURY:
            yield f"{where} has a {quote(weapon.kind)}, which is no weapon of this release"


def _order_flaws(record: Record) -> Flaws:
    turn = 0
    for number, event in enumerate(record.events, 1):
        turn += event.kind is Kind.TURN
        if event.turn != turn or (event.outcome and number < len(record.events)):
            yield f"event {number} is out of order"
    if record.waiting and (record.events[-1].outcome if turn else not _deploys(record)):
        yield "it waits for a decision outside the battle's turns"


def _deploys(record: Record) -> bool:
    """Whether the battle may have decisions before turn 1: deployment (T5), or dice (T7)."""
    rolls = any(isinstance(each.answer, answers.Rolled) for each in record.decisions)
    return record.own_dice or rolls or any(side.deploy for side in record.opening.sides)


def _units_named(answer: answers.Answer) -> list[str | None]:
    match answer:
        case answers.Deployment(positions):
            return list(positions)
        case answers.Orders(orders):
            return [*orders, *(craft for order in orders.values() for craft in order.release)]
        case answers.GroupMove(group, _, land):
            return [group, land]
        case answers.Salvos(ship):
            return [ship]
        case answers.Attack(flights, jobs):
            ends = (end for flight in flights.values() for end in (flight.board, flight.land))
            return [*flights, *ends, *jobs, *(job.target for job in jobs.values())]
        case answers.Defence(allocations):
            return [key for each in allocations for key in (each.unit, each.target)]
        case answers.Attempt(target, _, jobs):
            return [target, *jobs, *(job.target for job in jobs.values())]
        case answers.Volley(unit, aims):
            return [unit, *(aim.target for aim in aims)]
        case answers.Repairs(repairs):
            return [repair.ship for repair in repairs]
    return []
