"""The facts on a unit's record sheet, for the window and for print."""

from enum import StrEnum

from game.geometry.arcs import Arc
from game.model.data import Data
from game.model.designs import title_of
from game.model.table import Table
from game.model.units import Group, Gunship, Launch, Ship, Station
from game.rules import equipment as key
from game.rules.capability import store_of
from game.rules.construction import ship_type
from game.rules.craft.fighter_types import FIGHTER_TYPES, has_torpedoes
from game.rules.craft.launch_types import launch_endurance, launch_move
from game.rules.crew import crew_boxes, crew_stars, mans
from game.rules.damage.hull import hull_rows
from game.rules.damage.ratings import RATED, full_rating, rating
from game.rules.equipment import family_of, numbered, system_name
from game.rules.phrases import counted, listed, people
from game.rules.ruleset import ruleset
from game.rules.weapons.armoury import mounted_arcs


class Condition(StrEnum):
    READY = "ready"
    FIRED = "fired"
    REDUCED = "halved"
    EMPTY = "empty"
    UNMANNED = "unmanned"
    OUT = "knocked out"
    WRECKED = "past repair"


class SystemLine(Data, frozen=True):
    key: str
    name: str
    condition: Condition
    detail: str = ""
    """Its rating, shots or load: "2 / 4", "3 shots"."""
    arcs: tuple[Arc, ...] = ()


class HullBox(Data, frozen=True):
    lost: bool
    stars: int
    """The box holds this many crew stars (D3)."""


class Readout(Data, frozen=True, kw_only=True):
    title: str
    subtitle: str
    armour: tuple[int, int] = (0, 0)
    """Boxes left and in all, as for marines and fighters."""
    marines: tuple[int, int] = (0, 0)
    fighters: tuple[int, int] = (0, 0)
    hull: tuple[tuple[HullBox, ...], ...] = ()
    """The hull boxes are given row by row."""
    systems: tuple[SystemLine, ...] = ()
    tallies: tuple[tuple[str, int], ...] = ()
    """Rows of blank boxes, for what a player crosses off on paper."""
    facts: tuple[tuple[str, str], ...] = ()
    """Labels and values: crew, stations, chaff, officers, endurance."""


def readout(table: Table, unit: Ship | Launch | Group) -> Readout:
    if isinstance(unit, Ship):
        return _ship(table, unit)
    return _launch(table, unit) if isinstance(unit, Launch) else _group(unit)


def system_line(table: Table, ship: Ship, system: str) -> SystemLine:
    weapon = ship.design.mounts.get(system)
    name = system_name(ship.design, system)
    condition, detail = _condition(table, ship, system), _detail(table, ship, system)
    arcs = mounted_arcs(weapon) if weapon else ()
    return SystemLine(system, title_of(name), condition, detail, arcs)


def _ship(table: Table, ship: Ship) -> Readout:
    design = ship.design
    stars = crew_stars(ship.hull, crew_boxes(design))
    boxes = (HullBox(box <= ship.hull_lost, stars.count(box)) for box in range(1, ship.hull + 1))
    systems = ruleset(table).damage.systems(ship)
    berths = (*numbered(key.HANGAR, len(design.hangars)), *numbered(key.BAY, len(design.bays)))
    kind = "merchant" if design.merchant else ship_type(design)
    named = design.title if kind in design.title.lower() else f"{design.title} · {kind}"
    return Readout(
        title=ship.name,
        subtitle=f"{named} · mass {design.mass} · {ship.points} points",
        armour=(ship.armour, design.armour),
        marines=(ship.marines, max(ship.marines, 0 if ship.prize else design.marines)),
        hull=tuple(tuple(next(boxes) for _ in range(row)) for row in hull_rows(ship.hull)),
        systems=tuple(system_line(table, ship, each) for each in dict.fromkeys(systems + berths)),
        facts=tuple(fact for fact in _ship_facts(table, ship) if fact[1]),
    )


def _ship_facts(table: Table, ship: Ship) -> list[tuple[str, str]]:
    """The labels and values on a ship's sheet. One that does not apply has an empty value."""
    design = ship.design
    facts = [
        ("Course", f"{ship.course}, speed {ship.speed}"),
        ("Prize crew", str(ship.crew))
        if ship.prize
        else ("Crew", f"{ship.crew} of {crew_boxes(design)}"),
        ("Stations", (listed(ship.stations) if ship.stations else "none") if ship.prize else ""),
        ("Boarders", people(ship.boarders) if ship.boarders else ""),
    ]
    facts += ruleset(table).damage.facts(table, ship)
    for rank, officer in enumerate(ship.officers):
        facts.append(("Officer" if rank else "In command", officer.name or officer.id))
    return facts


def _condition(table: Table, ship: Ship, system: str) -> Condition:
    if not ruleset(table).damage.works(ship, system):
        mendable = system in ruleset(table).damage.repairable(ship)
        return Condition.OUT if mendable else Condition.WRECKED
    if not mans(ship, _station(ship, system)):
        return Condition.UNMANNED
    if not ship.shots.get(system, 1):
        return Condition.EMPTY
    if system in ship.hits:
        return Condition.REDUCED
    return Condition.FIRED if system in ship.fired else Condition.READY


def _station(ship: Ship, system: str) -> Station:
    """The station that works a system on a prize (B10)."""
    if system in ship.design.mounts or family_of(system) in (key.FIRE_CONTROL, key.MAGAZINE):
        return Station.WEAPONS
    return Station.DRIVES if system in (key.DRIVE, key.THRUST, key.OVERTHRUST) else Station.SUPPORT


def _detail(table: Table, ship: Ship, system: str) -> str:
    if system in RATED:
        return f"{rating(ship, system)} / {full_rating(ship, system)}"
    if system == key.DRIVE:
        return f"thrust {ruleset(table).damage.thrust(ship)}"
    if family_of(system) in (key.HANGAR, key.BAY):
        held = (craft for craft in table.carried_by(ship) if craft.berth == system)
        return next(map(_load, held), "empty")
    return _shots_left(ship, system)


def _shots_left(unit: Gunship, system: str) -> str:
    store = store_of(unit, system) if system in unit.design.mounts else system
    return counted(unit.shots[store], "shot") if store in unit.shots else ""


def _load(craft: Ship | Launch | Group) -> str:
    if isinstance(craft, Group):
        return f"{craft.fighters} {craft.kind.replace('_', ' ')}"
    return craft.design.title


def _launch(table: Table, launch: Launch) -> Readout:
    design = launch.design
    lines = []
    for system in (*design.mounts, *numbered(key.PDS, design.pds)):
        name = system_name(design, system)
        condition = Condition.FIRED if system in launch.fired else Condition.READY
        condition = condition if launch.shots.get(system, 1) else Condition.EMPTY
        detail = _shots_left(launch, system)
        lines.append(SystemLine(system, title_of(name), condition, detail))
    upgrades = (upgrade.replace("_", " ") for upgrade in design.upgrades)
    return Readout(
        title=launch.name,
        subtitle=" · ".join((design.title, *upgrades, f"{launch.points} points")),
        armour=(launch.armour, design.armour),
        marines=(launch.marines, design.marines),
        systems=tuple(lines),
        facts=(
            ("Move", f'{launch_move(table.house_rules, design):g}"'),
            ("Endurance", f"{launch.endurance} of {launch_endurance(design)}"),
        ),
    )


def _group(group: Group) -> Readout:
    fighter = FIGHTER_TYPES[group.kind]
    facts = [
        ("Move", f'{fighter.move}"'),
        ("Endurance", f"{group.endurance} of {fighter.endurance}"),
        ("This turn", "has attacked" if group.attacked else "has not attacked"),
    ]
    if fighter.torpedoes:
        facts.append(("Torpedoes", "armed" if has_torpedoes(group) else "spent"))
    if group.initiative:
        facts.append(("Initiative", str(group.initiative)))
    return Readout(
        title=group.name,
        subtitle=f"{group.kind.replace('_', ' ').capitalize()} fighters · {group.points} points",
        fighters=(group.fighters, group.maximum),
        facts=tuple(facts),
    )
