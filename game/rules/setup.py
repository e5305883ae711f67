"""Lays out the table that a scenario describes."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.geometry.plane import Point, clock_reading
from game.model.data import kept_for_last, shared
from game.model.designs import Armed, Designs, FighterKind, LaunchDesign, ShipDesign, title_of
from game.model.names import told_apart
from game.model.scenario import Scenario, ShipSetup, SideSetup
from game.model.table import Side, Table
from game.model.units import Craft, Group, Launch, Ship, Status, Unit
from game.rules.condition import craft_in_condition, in_condition
from game.rules.construction import bay_capacity, price_launch, price_ship
from game.rules.craft.fighter_types import FIGHTER_TYPES, FULL_GROUP
from game.rules.craft.launch_types import launch_endurance
from game.rules.crew import crew_boxes
from game.rules.equipment import BAY, HANGAR, magazines
from game.rules.officers import deal_officers
from game.rules.weapons.armoury import weapon_rule


@kept_for_last
def opening_table(scenario: Scenario) -> Table:
    """The table before the rolls of S10 and S11. Carried craft are listed after their ship."""
    first, second = (
        Side(each.id, each.name, each.objective, each.deploy) for each in told_apart(scenario.sides)
    )
    # Ships are named first, since the craft that they carry are named after them.
    setups = {
        each.id: each for each in told_apart(s for side in scenario.sides for s in side.ships)
    }
    units = told_apart(unit for side in scenario.sides for unit in _units(scenario, side, setups))
    return Table(
        size=scenario.table,
        terrain=scenario.terrain,
        damage=scenario.damage,
        movement=scenario.movement,
        house_rules=scenario.house_rules,
        last_turn=scenario.turns,
        sides=(first, second),
        units={unit.id: unit for unit in units},
    )


def new_ship(setup: ShipSetup, side: str, designs: Designs) -> Ship:
    design = designs[setup.design]
    assert isinstance(design, ShipDesign)
    bays = tuple(replace(bay, capacity=bay_capacity(bay, designs)) for bay in design.bays)
    weapons = tuple(
        replace(weapon, setting=setup.settings.get(key, weapon.setting))
        for key, weapon in design.mounts.items()
    )
    return Ship(
        id=setup.id,
        name=setup.name or title_of(setup.id),
        side=side,
        first_side=side,
        at=setup.at,
        points=price_ship(design, designs).points,
        design=shared(replace(design, bays=bays, weapons=weapons)),
        course=clock_reading(setup.course),
        bow=setup.facing,
        speed=setup.speed,
        hull=design.hull,
        armour=design.armour,
        outer_armour=design.outer_armour,
        crew=crew_boxes(design),
        marines=design.marines,
        shots=full_shots(design),
    )


def new_launch(unit_id: str, name: str, side: str, at: Point, design: LaunchDesign) -> Launch:
    return Launch(
        id=unit_id,
        name=name or title_of(unit_id),
        side=side,
        at=at,
        points=price_launch(design).points,
        design=design,
        marines=design.marines,
        armour=design.armour,
        endurance=launch_endurance(design),
        shots=_shots(design),
    )


def new_group(
    unit_id: str, name: str, side: str, at: Point, kind: FighterKind, fighters: int = FULL_GROUP
) -> Group:
    return Group(
        id=unit_id,
        name=name or title_of(unit_id),
        side=side,
        at=at,
        points=FIGHTER_TYPES[kind].points,
        kind=kind,
        fighters=fighters,
        maximum=fighters,
        endurance=FIGHTER_TYPES[kind].endurance,
    )


def _units(scenario: Scenario, side: SideSetup, setups: dict[str, ShipSetup]) -> Iterator[Unit]:
    designs = scenario.designs_by_id
    enemy = next((other.id for other in scenario.sides if other.id != side.id), side.id)
    ships = [new_ship(setups[setup.id], side.id, designs) for setup in side.ships]
    known = {officer.id: officer for officer in scenario.officers}
    own = [ship for ship in ships if not setups[ship.id].prize]
    serving = deal_officers(own, [known[officer_id] for officer_id in side.officers], side.posts)
    for ship, setup in zip(ships, side.ships, strict=True):
        officers = tuple(serving.get(ship.id, ()))
        hull = ship.hull + sum(officer.extra_hull for officer in officers)  # S15
        ship = in_condition(replace(ship, officers=officers, hull=hull), setup, enemy)
        yield _due(ship, setup.arrives)
        lost: set[str] = set()
        for craft in _carried(ship, designs):
            if craft.carrier == ship.id:
                craft = craft_in_condition(craft, ship, setup)
            elif craft.carrier in lost:
                craft = replace(craft, status=Status.SPENT)
            if craft.status is Status.SPENT:
                lost.add(craft.id)
            yield craft
    for launch in side.launches:
        design = designs[launch.design]
        assert isinstance(design, LaunchDesign)
        yield _due(new_launch(launch.id, launch.name, side.id, launch.at, design), launch.arrives)
    for group in side.fighters:
        placed = new_group(group.id, group.name, side.id, group.at, group.type, group.fighters)
        yield _due(placed, group.arrives)


def _due(unit: Craft, turn: int) -> Craft:
    """A unit that is awaited until this turn, unless it is there from the start (T6)."""
    return replace(unit, status=Status.AWAITED, arrives=turn) if turn else unit


def _carried(ship: Ship, designs: Designs) -> Iterator[Craft]:
    def stowed(craft: Craft, berth: str) -> Craft:
        return replace(craft, status=Status.ABOARD, carrier=ship.id, berth=berth)

    loaded = [(index, bay.carries) for index, bay in enumerate(ship.design.bays, 1) if bay.carries]
    for number, (index, design_id) in enumerate(loaded, 1):
        unit_id, name = f"{ship.id}-launch-{number}", f"{ship.name} launch {number}"
        design = designs[design_id]
        if isinstance(design, LaunchDesign):
            yield stowed(new_launch(unit_id, name, ship.side, ship.at, design), f"{BAY}-{index}")
        else:  # B12
            setup = ShipSetup(id=unit_id, name=name, design=design_id, at=ship.at)
            boat = new_ship(setup, ship.side, designs)
            yield stowed(boat, f"{BAY}-{index}")
            yield from _carried(boat, designs)
    for number, kind in enumerate(ship.design.hangars, 1):
        unit_id, name = f"{ship.id}-fighters-{number}", f"{ship.name} wing {number}"
        yield stowed(new_group(unit_id, name, ship.side, ship.at, kind), f"{HANGAR}-{number}")


def full_shots(design: ShipDesign) -> dict[str, int]:
    """What each of a new ship's weapons and magazines holds, if it can run out."""
    return _shots(design) | magazines(design)


def _shots(design: Armed) -> dict[str, int]:
    stocks = ((key, weapon_rule(weapon).shots(weapon)) for key, weapon in design.mounts.items())
    return {key: stock for key, stock in stocks if stock is not None}
