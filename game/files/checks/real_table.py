"""What the designs alone prove wrong in a script's corrections, and in the names of its dice."""

import re
from collections.abc import Iterator

from msgspec.structs import asdict, replace

from game.files.checks.condition import condition_faults
from game.files.checks.ids import unknown
from game.files.checks.sides import course_faults
from game.files.checks.terrain import off_table
from game.files.document import Fault, Place
from game.model.corrections import Correction
from game.model.rolls import RollFor, TypedDice
from game.model.scenario import Scenario, ShipSetup
from game.model.table import Table
from game.model.units import Launch, Ship, Unit
from game.rules.corrections import restocked
from game.rules.ruleset import ruleset
from game.rules.terrain.kinds import terrain_name
from game.rules.terrain.sight import rock_at

Faults = Iterator[Fault]

_AT_TARGETS = (RollFor.DEFENCE, RollFor.ATTACK, RollFor.SIGHTING)
_OF_SHIPS = {
    **dict.fromkeys((RollFor.BOARDERS, RollFor.DEFENDERS), "the ship that is boarded"),
    **dict.fromkeys((RollFor.THRESHOLDS, RollFor.SYSTEMS), "the ship that is hit"),
}


def correction_faults(
    place: Place, scenario: Scenario, table: Table, unit_id: str, correction: Correction
) -> Faults:
    if not _is_placed_later(table, unit_id):
        yield from unknown(place, unit_id, table.units, "unit", in_key=True)
    unit = table.units.get(unit_id)
    name = unit.name if unit else unit_id
    if at := correction.at:
        yield from off_table((*place, "at"), name, at, scenario)
        if rock := rock_at(scenario.terrain, at):
            yield Fault((*place, "at"), f"that is inside {terrain_name(rock)}; move {name} out")
    given = {key: value for key, value in asdict(correction).items() if value not in (None, {}, ())}
    if not isinstance(unit, Ship):
        for key in sorted(given.keys() - {"at"}):
            yield Fault((*place, key), f"{name} is not a ship, so give it only `at`", True)
        return
    if (correction.hull_lost or 0) > unit.hull:
        problem = f"{unit.name} has {unit.hull} hull boxes; give {unit.hull} if she is destroyed"
        yield Fault((*place, "hull_lost"), problem)
    blank = ShipSetup(id=unit_id, name=unit.name, design="", at=unit.at)
    setup = replace(replace(blank, **given), hull_lost=0)
    yield from course_faults(place, setup, scenario)
    yield from condition_faults(place, setup, restocked(unit), ruleset(table).damage)


def dice_faults(place: Place, table: Table, dice: TypedDice) -> Faults:
    owners = [*table.units, *(side.id for side in table.sides)]
    for owner, rolls in dice.items() if isinstance(dice, dict) else ():
        if not _is_placed_later(table, owner):
            yield from unknown((*place, owner), owner, owners, "unit or side", in_key=True)
        for roll_for, faces in rolls.items():
            at = (*place, owner, roll_for)
            unit = table.units.get(owner)
            if roll_for in _OF_SHIPS and not isinstance(unit, Ship):
                yield Fault(at, f"{roll_for} goes under {_OF_SHIPS[roll_for]}; move it there", True)
            if not (unit or roll_for is RollFor.INITIATIVE or _is_placed_later(table, owner)):
                yield Fault(at, f"a side rolls only initiative; put {roll_for} under a unit", True)
            for part in faces if isinstance(faces, dict) else ():
                if roll_for in _AT_TARGETS and not _is_placed_later(table, part):
                    yield from unknown((*at, part), part, table.units, "target", in_key=True)
                if (known := _parts(table, unit, roll_for)) is not None:
                    yield from unknown((*at, part), part, known, "system", in_key=True)


def _is_placed_later(table: Table, unit_id: str) -> bool:
    """Whether the id is like a salvo's or a mine's, which is made from its ship's in play."""
    placed = re.fullmatch(r"(.+)-(?!launch|fighters)[a-z]+-\d+", unit_id, re.DOTALL)
    return bool(placed and placed[1] in table.units)


def _parts(table: Table, unit: Unit | None, roll_for: RollFor) -> list[str] | None:
    """The systems by which a roll's dice may be given, if they go by system."""
    if isinstance(unit, Ship | Launch) and roll_for in (RollFor.FIRE, RollFor.SHOTS):
        return list(unit.design.mounts)
    if isinstance(unit, Ship) and roll_for in (RollFor.THRESHOLDS, RollFor.REPAIRS):
        return list(ruleset(table).damage.systems(unit))
    return None
