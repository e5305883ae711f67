"""Puts units right before a turn's orders, to match a real table (T7)."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.geometry.plane import clock_reading
from game.model.corrections import Correction, Corrections
from game.model.events import Kind
from game.model.table import Table
from game.model.units import Craft, Group, Launch, Party, Ship, Status, Unit
from game.rules.condition import complement, manned_by
from game.rules.craft.fighter_types import FULL_GROUP
from game.rules.crew import crew_boxes, stars_standing
from game.rules.damage.armour import armour_lost, with_armour_lost
from game.rules.damage.hull import aboard, destroy_ship, lose_craft
from game.rules.equipment import system_name
from game.rules.phrases import people
from game.rules.play import Play
from game.rules.ruleset import ruleset
from game.rules.setup import full_shots

RULE = "T7"


def correct(play: Play, corrections: Corrections) -> None:
    for unit_id, correction in corrections.items():
        unit = play.table.units.get(unit_id)
        reason = _why_not(unit, correction) if unit else "has not been placed"
        if reason or not unit:
            text = f"Skipped the line for {unit_id} under set: it {reason}"
            play.emit(Kind.SKIPPED, RULE, text)
        elif isinstance(unit, Ship):
            _correct_ship(play, unit, correction)
        elif correction.at and correction.at != unit.at:
            _record(play, correction, unit, replace(unit, at=correction.at))


def as_it_stands(table: Table, unit: Unit) -> Correction:
    """The correction that would change nothing, with every key that the unit has a value for."""
    if not isinstance(unit, Ship):
        return Correction(at=unit.at)
    rule, design = ruleset(table).damage, unit.design
    stocks = rule.most_shots(restocked(unit))
    return Correction(
        at=unit.at,
        course=unit.course,
        facing=None if ruleset(table).movement.faces_its_course else unit.facing,
        speed=unit.speed,
        arrives=unit.arrives,
        hull_lost=unit.hull_lost,
        armour_lost=armour_lost(unit),
        crew_lost=0 if unit.prize else max(0, crew_boxes(design) - unit.crew),
        marines_lost=0 if unit.prize else max(0, design.marines - unit.marines),
        damaged={system: unit.hits.get(system, 0) for system in rule.systems(unit)},
        shots_spent={store: most - unit.shots.get(store, most) for store, most in stocks.items()},
        prize=Party(unit.marines, unit.crew) if unit.prize else None,
    )


def restocked(ship: Ship) -> Ship:
    """The ship with all her shots, from which those spent are counted."""
    return replace(ship, shots=full_shots(ship.design))


def changes(table: Table, before: Unit, after: Unit) -> Iterator[str]:
    """Each thing that a correction changed, and what it was before."""
    if after.status is not before.status:
        yield "back in play"
    if after.side != before.side:
        yield f"held by {table.side(after.side).name}"
    was, now = as_it_stands(table, before), as_it_stands(table, after)
    for key in Correction.__struct_fields__:
        old, new = getattr(was, key), getattr(now, key)
        if isinstance(new, dict) and isinstance(after, Ship):
            what = "hits on" if key == "damaged" else "shots spent from"
            for system in (each for each in new if new[each] != old[each]):
                name = system_name(after.design, system)
                yield f"{what} {name} {new[system]} (was {old[system]})"
        elif new != old:
            label = "prize crew" if key == "prize" else key.replace("_", " ")
            yield f"{label} {_shown(new)} (was {_shown(old)})"


def _shown(value: Any) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_shown, value))}]"
    if isinstance(value, int | float):
        return f"{round(value, 2):g}"
    return people(value or Party())


def _why_not(unit: Unit, correction: Correction) -> str:
    if unit.active or unit.status is Status.AWAITED:
        return ""
    if isinstance(unit, Ship) and unit.status is Status.LEFT:
        return "" if correction.at else "has left the table; give `at` to bring it back"
    if isinstance(unit, Ship) and unit.status is Status.DESTROYED:
        afloat = _given(correction.hull_lost, unit.hull) < unit.hull
        return "" if afloat else f"is destroyed; give `hull_lost` under {unit.hull} to undo that"
    return "is not on the table"


def _given[T](value: T | None, otherwise: T) -> T:
    return otherwise if value is None else value


def _correct_ship(play: Play, before: Ship, correction: Correction) -> None:
    table = play.table
    ship = _with_systems(table, _with_boxes(_placed(before, correction), correction), correction)
    if correction.prize is not None:
        holder = ship.side if ship.prize else table.enemy_of(ship.side)
        ship = replace(manned_by(ship, correction.prize), side=holder, officers=())
    craft = {each.id: each for each in _craft_of(table, before, ship, correction)}
    if ship == before and not (craft or correction.empty):
        return
    _record(play, correction, before, ship, *craft.values())
    if ship.hull_lost == ship.hull:
        destroy_ship(play, ship)
        return
    lost = [
        each
        for each in table.carried_by(ship)
        if ship.side != before.side or each.berth in (*ship.hits, *correction.empty)
    ]
    lose_craft(play, lost, RULE, "by the correction")


def _placed(ship: Ship, correction: Correction) -> Ship:
    awaited = ship.status is Status.AWAITED
    at = _given(correction.at, ship.at)
    return replace(
        ship,
        status=ship.status if awaited else Status.ACTIVE,
        arrives=_given(correction.arrives, ship.arrives) if awaited else ship.arrives,
        at=at,
        track=ship.track if at == ship.at else (),
        course=clock_reading(_given(correction.course, ship.course)),
        bow=correction.facing or ship.bow,
        speed=_given(correction.speed, ship.speed),
    )


def _with_boxes(ship: Ship, correction: Correction) -> Ship:
    """Crew go and come back with the hull boxes that hold their stars (D3)."""
    design, marines, crew = ship.design, ship.marines, ship.crew
    hull_lost = min(ship.hull, _given(correction.hull_lost, ship.hull_lost))
    if not ship.prize:
        stars, had = (stars_standing(design, ship.hull, x) for x in (hull_lost, ship.hull_lost))
        if correction.crew_lost is not None:
            crew = crew_boxes(design) - correction.crew_lost
        elif crew == had:
            crew = stars
        crew = min(crew, stars)
        if correction.marines_lost is not None or ship.hull_lost == ship.hull:
            marines = design.marines - (correction.marines_lost or 0)
    if correction.armour_lost not in (None, design.armour - ship.armour):
        ship = with_armour_lost(ship, correction.armour_lost or 0)
    return replace(ship, hull_lost=hull_lost, crew=crew, marines=marines)


def _with_systems(table: Table, ship: Ship, correction: Correction) -> Ship:
    rule = ruleset(table).damage
    given = {key: hits for key, hits in correction.damaged.items() if key in rule.systems(ship)}
    hits = {key: count for key, count in (ship.hits | given).items() if count}
    wrecked = {key: min(count, hits[key]) for key, count in ship.wrecked.items() if key in hits}
    shots = {
        store: max(0, most - correction.shots_spent[store])
        for store, most in rule.most_shots(restocked(ship)).items()
        if store in correction.shots_spent
    }
    return replace(ship, hits=hits, wrecked=wrecked, shots=ship.shots | shots)


def _craft_of(table: Table, before: Ship, ship: Ship, correction: Correction) -> Iterator[Craft]:
    """Her craft that change: those aboard go where she goes, and any may have had losses."""
    carried = [*aboard(table, before), *table.carried_by(before, Status.LEFT) * (not before.active)]
    for craft in (each for each in table.units.values() if isinstance(each, Ship | Launch | Group)):
        after = craft
        if craft in carried and (ship.at, ship.status) != (before.at, before.status):
            after = replace(after, at=ship.at, status=Status.ABOARD)
        if craft.carrier == ship.id and craft.berth in correction.craft_lost:
            after = _short_of(after, correction.craft_lost[craft.berth])
        if after != craft:
            yield after


def _short_of(craft: Craft, lost: int) -> Craft:
    if not isinstance(craft, Group):
        return replace(craft, marines=max(0, craft.design.marines - lost))
    left = max(0, FULL_GROUP - lost)
    status = craft.status if left else Status.DESTROYED
    return replace(craft, fighters=left, maximum=max(craft.maximum, left), status=status)


def _record(play: Play, correction: Correction, before: Unit, after: Unit, *craft: Craft) -> None:
    told = list(changes(play.table, before, after))
    for each in craft:
        old = play.table.units[each.id]
        if isinstance(old, Ship | Launch | Group) and complement(old) != complement(each):
            told.append(f"{each.name} has {complement(each)} (was {complement(old)})")
    text = f"{after.name} is corrected: {', '.join(told) or 'her craft'}"
    play.emit(Kind.CORRECTION, RULE, text, after, *craft, correction=correction)
