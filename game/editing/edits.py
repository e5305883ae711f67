"""Changes to a scenario. Each leaves alone whatever it is not about."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.editing.goals import goals_of, with_goals
from game.files.checks.sides import Setup
from game.files.disk import unused_id
from game.files.library import Library
from game.files.limits import span_of
from game.files.resolve import resolve
from game.files.shelf import Design
from game.geometry.plane import Point, clock_reading, distance, nearest_point, turned
from game.match.fleets import commissioned, lined_up, stations
from game.model.designs import Designs, FighterKind, LaunchDesign, Officer, ShipDesign
from game.model.scenario import (
    OTHERWISE,
    GroupSetup,
    LaunchSetup,
    MovementModel,
    Scenario,
    ShipSetup,
    SideSetup,
    Terrain,
)
from game.model.table import Table
from game.model.units import Vessel
from game.rules.ruleset import ruleset
from game.rules.terrain.sight import rock_at

_ELBOW_ROOM = 1.5


def units_of(side: SideSetup) -> tuple[Setup, ...]:
    return (*side.ships, *side.launches, *side.fighters)


def all_units(scenario: Scenario) -> Iterator[Setup]:
    return (unit for side in scenario.sides for unit in units_of(side))


def find_unit(scenario: Scenario, unit_id: str | None) -> Setup | None:
    return next((unit for unit in all_units(scenario) if unit.id == unit_id), None)


def with_side(scenario: Scenario, side: SideSetup) -> Scenario:
    """A post lapses when its officer or its ship leaves the side."""
    ships = {ship.id for ship in side.ships}
    posts = {
        key: ship for key, ship in side.posts.items() if key in side.officers and ship in ships
    }
    side = replace(side, posts=posts)
    return replace(scenario, sides=tuple(side if s.id == side.id else s for s in scenario.sides))


def with_unit(scenario: Scenario, unit: Setup) -> Scenario:
    """Puts a unit in place of the one with its id."""
    for side in scenario.sides:
        units = [unit if each.id == unit.id else each for each in units_of(side)]
        scenario = with_side(scenario, _with_units(side, units))
    return scenario


def placed(scenario: Scenario, table: Table, unit_id: str, at: Point) -> Scenario:
    """Moves a unit, no further than the table's edge. A released craft moves its carrier (B2)."""
    unit = table.units[unit_id]
    while isinstance(unit, Vessel) and unit.carrier:
        unit = table.units[unit.carrier]
    setup = find_unit(scenario, unit.id)
    return with_unit(scenario, replace(setup, at=table.clamp(at))) if setup else scenario


def steered(scenario: Scenario, ship_id: str | None, turn: float, change: int = 0) -> Scenario:
    """Turns a ship's course to starboard and changes its speed. Any other unit is left as it is."""
    ship = find_unit(scenario, ship_id)
    if not isinstance(ship, ShipSetup):
        return scenario
    least, most = span_of("speed")
    speed = min(max(ship.speed + change, least), most)
    return with_unit(scenario, replace(ship, course=clock_reading(ship.course + turn), speed=speed))


def faced(scenario: Scenario, ship_id: str | None, facing: int) -> Scenario:
    """Sets a ship's facing, if it has one apart from its course (M8).

    A facing that is the course's own is left out, so that it goes on following the course.
    """
    ship = find_unit(scenario, ship_id)
    if not isinstance(ship, ShipSetup):
        return scenario
    apart = turned(facing, 0) != nearest_point(ship.course)
    ship = replace(ship, facing=turned(facing, 0) if apart else None)
    return with_unit(scenario, ruleset(scenario).movement.nearest_setup(ship))


def under_movement(scenario: Scenario, movement: MovementModel) -> Scenario:
    """Changes the movement rule. Under one with no facing, ships take the nearest course (M1)."""
    scenario = replace(scenario, movement=movement)
    for ship in (ship for side in scenario.sides for ship in side.ships):
        scenario = with_unit(scenario, ruleset(scenario).movement.nearest_setup(ship))
    return scenario


def with_new_unit(scenario: Scenario, side_id: str, unit: Setup) -> Scenario:
    side = next(side for side in scenario.sides if side.id == side_id)
    return with_side(scenario, _with_units(side, [*units_of(side), unit]))


def without_unit(scenario: Scenario, unit_id: str) -> Scenario:
    """A goal that names it goes too."""
    for side in scenario.sides:
        side = with_goals(side, [goal for goal in goals_of(side) if goal.ship != unit_id])
        units = [each for each in units_of(side) if each.id != unit_id]
        scenario = with_side(scenario, _with_units(side, units))
    return scenario


def with_new_ship(scenario: Scenario, index: int, design: Design, craft: Designs) -> Scenario:
    """Adds it at the first free place in the line. `craft` has the designs that its bays name."""
    scenario, design_id = _adopted(scenario, design, craft)
    ship = commissioned(design_id, index, {unit.id for unit in all_units(scenario)})
    moored = isinstance(design, ShipDesign) and design.station
    ship = replace(ship, at=_free_place(scenario, index), speed=0 if moored else ship.speed)
    return with_new_unit(scenario, scenario.sides[index].id, ship)


def with_new_craft(
    scenario: Scenario, index: int, design: LaunchDesign | FighterKind
) -> tuple[Scenario, str]:
    """Adds a launch or a fighter group that starts in flight, and gives its id."""
    stem = "wing" if isinstance(design, FighterKind) else "launch"
    unit_id = unused_id(stem, {unit.id for unit in all_units(scenario)})
    name, at = unit_id.replace("-", " ").capitalize(), _free_place(scenario, index)
    unit: Setup
    if isinstance(design, FighterKind):
        unit = GroupSetup(id=unit_id, name=name, type=design, at=at)
    else:
        scenario, design_id = _adopted(scenario, design, {})
        unit = LaunchSetup(id=unit_id, name=name, design=design_id, at=at)
    return with_new_unit(scenario, scenario.sides[index].id, unit), unit_id


def aftermaths(scenario: Scenario) -> dict[str, str]:
    """The text for each ending that has one."""
    told = scenario.aftermath
    return told if isinstance(told, dict) else {OTHERWISE: told}


def with_aftermath(scenario: Scenario, ending: str, text: str) -> Scenario:
    told = {key: each for key, each in (aftermaths(scenario) | {ending: text}).items() if each}
    return replace(scenario, aftermath=told if set(told) - {OTHERWISE} else told.get(OTHERWISE, ""))


def with_officer_toggled(scenario: Scenario, side: SideSetup, officer: Officer) -> Scenario:
    others = tuple(each for each in side.officers if each != officer.id)
    serving = others if officer.id in side.officers else (*others, officer.id)
    scenario = with_side(scenario, replace(side, officers=serving))
    return resolve(scenario, Library({}, {officer.id: officer}))


def in_line(scenario: Scenario) -> Scenario:
    """Draws up both fleets at their own edges, facing each other."""
    sides = (
        replace(side, ships=lined_up(side.ships, index, scenario.table))
        for index, side in enumerate(scenario.sides)
    )
    return replace(scenario, sides=tuple(sides))


def voids_script(scenario: Scenario, original: Scenario) -> bool:
    """Whether the script was written for a battle that would now go differently."""
    if not scenario.script:
        return False
    return scenario.turns < scenario.script[-1].turn or _play(scenario) != _play(original)


def finished(scenario: Scenario, original: Scenario) -> Scenario:
    """Drops a void script, and designs that were tried and taken out, for play or saving."""
    if voids_script(scenario, original):
        scenario = replace(scenario, script=(), dice=())
    designs, officers = scenario.designs_by_id, {each.id: each for each in scenario.officers}
    kept = replace(
        scenario,
        designs=tuple(each for each in original.designs if designs.get(each.id) == each),
        launch_designs=tuple(
            each for each in original.launch_designs if designs.get(each.id) == each
        ),
        officers=original.officers,
    )
    return resolve(kept, Library(designs, officers))


def _free_place(scenario: Scenario, index: int) -> Point:
    """The first place in a side's line that is clear of units and rocks."""
    units = list(all_units(scenario))
    places = stations(index, scenario.table, len(units) + 1 + 4 * len(scenario.terrain))
    free = (
        at
        for at in places
        if all(distance(at, unit.at) > _ELBOW_ROOM for unit in units)
        and not rock_at(scenario.terrain, at)
    )
    return next(free, places[-1])


def _with_units(side: SideSetup, units: list[Setup]) -> SideSetup:
    return replace(
        side,
        ships=tuple(unit for unit in units if isinstance(unit, ShipSetup)),
        launches=tuple(unit for unit in units if isinstance(unit, LaunchSetup)),
        fighters=tuple(unit for unit in units if isinstance(unit, GroupSetup)),
    )


def _adopted(scenario: Scenario, design: Design, craft: Designs) -> tuple[Scenario, str]:
    """Copies a design in, and gives its id: a new one, if the scenario has another by its own."""
    if isinstance(design, ShipDesign):
        bays = []
        for bay in design.bays:
            if bay.carries:
                scenario, carried = _adopted(scenario, craft[bay.carries], craft)
                bay = replace(bay, carries=carried)
            bays.append(bay)
        design = replace(design, bays=tuple(bays))
    own = scenario.designs_by_id
    if design.id in own:
        design = replace(design, name=design.title) if own[design.id] != design else design
        if same := [key for key, each in own.items() if each == replace(design, id=key)]:
            return scenario, design.id if design.id in same else same[0]
        design = replace(design, id=unused_id(design.id, own))
    if isinstance(design, ShipDesign):
        return replace(scenario, designs=(*scenario.designs, design)), design.id
    return replace(scenario, launch_designs=(*scenario.launch_designs, design)), design.id


def _play(scenario: Scenario) -> object:
    """All that can be edited and bears on play, which names do not."""
    sides = [
        (side.objective, side.deploy, set(side.officers), side.posts, _unnamed(units_of(side)))
        for side in scenario.sides
    ]
    rules = scenario.movement, scenario.damage, scenario.house_rules
    return scenario.table, _unnamed(scenario.terrain), rules, sides


def _unnamed(things: Iterable[Setup | Terrain]) -> list[Setup | Terrain]:
    return [replace(each, name="") for each in things]
