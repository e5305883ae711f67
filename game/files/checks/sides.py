"""Whether the two sides can be put on the table as they are written.

The set-up and the lab show these faults too, so they call sides and units by their names.
"""

import re
from collections.abc import Iterator

from game.files import limits
from game.files.checks.condition import condition_faults
from game.files.checks.designs import craft_aboard
from game.files.checks.ids import repeats, unknown
from game.files.checks.objectives import objective_faults
from game.files.checks.terrain import off_table
from game.files.document import Fault, Place
from game.files.errors import quote
from game.files.library import Library
from game.model.designs import Designs, LaunchDesign, ShipDesign
from game.model.names import told_apart
from game.model.scenario import GroupSetup, LaunchSetup, Scenario, ShipSetup, SideSetup
from game.model.table import Table
from game.model.units import Ship
from game.rules.ruleset import ruleset
from game.rules.setup import new_ship, opening_table

Setup = ShipSetup | LaunchSetup | GroupSetup


def side_faults(scenario: Scenario, library: Library) -> Iterator[Fault]:
    if len(scenario.sides) != 2:
        yield Fault(("sides",), f"a battle has two sides, not {len(scenario.sides)}", in_key=True)
    sides: list[tuple[Place, SideSetup]] = [
        (("sides", index), side) for index, side in enumerate(told_apart(scenario.sides))
    ]
    written = dict(unit for place, side in sides for unit in _units(place, side))
    units = list(zip(written, told_apart(written.values()), strict=True))
    officers: list[tuple[Place, str]] = [
        ((*place, "officers", index), officer_id)
        for place, side in sides
        for index, officer_id in enumerate(side.officers)
    ]
    remedy = "give each its own"
    yield from repeats((((*place, "id"), side.id) for place, side in sides), "the id", remedy)
    yield from repeats((((*place, "id"), unit.id) for place, unit in units), "the id", remedy)
    yield from repeats(officers, "the officer", "an officer serves once, on one side")
    known_officers = [*(officer.id for officer in scenario.officers), *library.officers]
    for place, officer_id in officers:
        yield from unknown(place, officer_id, known_officers, "officer")
    designs = library.designs | scenario.designs_by_id
    for place, unit in units:
        yield from _unit_faults(place, unit, scenario, designs)
    for place, side in sides:
        yield from _size_faults(place, side, scenario)
        for officer_id, ship_id in side.posts.items():
            post = (*place, "posts", officer_id)
            yield from unknown(post, officer_id, side.officers, "officer of this side")
            yield from unknown(post, ship_id, [ship.id for ship in side.ships], "ship of this side")
        yield from objective_faults((*place, "objective"), side, scenario)
    table = opening_table(scenario)
    yield from _table_faults(units, table)
    for place, side in sides:
        for officer_id, ship_id in side.posts.items():
            if officer_id not in (each.id for each in table.ship(ship_id).officers):
                problem = f"{quote(ship_id)} has no berth for {quote(officer_id)} (S14)"
                yield Fault((*place, "posts", officer_id), problem)


def _table_faults(units: list[tuple[Place, Setup]], table: Table) -> Iterator[Fault]:
    """What shows once the craft are in their bays."""
    for place, unit in units:
        carrier = re.fullmatch(r"(.+)-(launch|fighters)-(\d{1,4})", unit.id, re.DOTALL)
        if carrier and isinstance(ship := table.units.get(carrier[1]), Ship):
            berths = ship.design.bays if carrier[2] == "launch" else ship.design.hangars
            if int(carrier[3]) <= len(berths):
                problem = f"the id {quote(unit.id)} is used twice: it is for a craft aboard"
                yield Fault((*place, "id"), f"{problem} {quote(ship.id)}; choose another")


def _units(place: Place, side: SideSetup) -> Iterator[tuple[Place, Setup]]:
    for key in ("ships", "launches", "fighters"):
        for index, unit in enumerate(getattr(side, key)):
            yield (*place, key, index), unit


def _unit_faults(
    place: Place, unit: Setup, scenario: Scenario, designs: Designs
) -> Iterator[Fault]:
    yield from off_table((*place, "at"), unit.name, unit.at, scenario)
    if isinstance(unit, GroupSetup):
        return
    kind, what = (ShipDesign, "ship") if isinstance(unit, ShipSetup) else (LaunchDesign, "launch")
    design = designs.get(unit.design)
    if not isinstance(design, kind):
        known = [key for key, each in designs.items() if isinstance(each, kind)]
        yield from unknown((*place, "design"), unit.design, known, f"{what} design")
    elif isinstance(unit, ShipSetup):
        yield from course_faults(place, unit, scenario)
        built = new_ship(unit, "", designs)
        yield from condition_faults(place, unit, built, ruleset(scenario).damage)


def course_faults(place: Place, ship: ShipSetup, scenario: Scenario) -> Iterator[Fault]:
    if ruleset(scenario).movement.faces_its_course:
        remedy = "or add `movement: vector` to the scenario"
        if ship.course % 1:
            problem = f"{ship.name}'s course should be a whole number (M1); round it, {remedy}"
            yield Fault((*place, "course"), problem)
        if ship.facing is not None:
            problem = f"{ship.name} faces along its course (M1); take out `facing`, {remedy}"
            yield Fault((*place, "facing"), problem, in_key=True)


def _size_faults(place: Place, side: SideSetup, scenario: Scenario) -> Iterator[Fault]:
    ships = len(side.ships)
    damage = ruleset(scenario).damage
    if damage.most_ships and not 1 <= ships <= damage.most_ships:
        limit = f"a limit of 1 to {damage.most_ships} ships a side (S1)"
        problem = f"{damage.title} has {limit}, and {side.name} has {ships}"
        yield Fault((*place, "ships"), problem, in_key=True)
    if ships > limits.SHIPS:
        problem = f"{ships} ships is over the limit of {limits.SHIPS} a side"
        yield Fault((*place, "ships"), problem, in_key=True)
    if not (side.ships or side.launches or side.fighters):
        yield Fault(place, f"{side.name} has nothing on the table; give it ships")
    designs = scenario.designs_by_id
    carriers = (designs[ship.design] for ship in side.ships)
    aboard = sum(craft_aboard(ship, designs) for ship in carriers if isinstance(ship, ShipDesign))
    if (craft := aboard + len(side.launches) + len(side.fighters)) > limits.CRAFT:
        yield Fault(place, f"{craft} craft is over the limit of {limits.CRAFT} a side")
