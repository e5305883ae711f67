"""The facts on a unit's record sheet, for the window and for print."""

from enum import StrEnum
from itertools import islice, zip_longest

from game.geometry.arcs import Arc
from game.model.data import Data
from game.model.designs import title_of
from game.model.table import Table
from game.model.units import Group, Gunship, Launch, Ship, Station, Status
from game.rules import equipment as key
from game.rules.capability import store_of
from game.rules.construction import ship_type
from game.rules.craft.fighter_types import FIGHTER_TYPES, SECOND_MOVE, has_torpedoes
from game.rules.craft.launch_types import launch_endurance, launch_move
from game.rules.crew import crew_boxes, crew_stars, mans
from game.rules.damage.hull import hull_rows
from game.rules.damage.ratings import RATED, full_rating, rating
from game.rules.equipment import family_of, numbered, system_name
from game.rules.explanations import about_armour, about_fighters, about_marines, about_system
from game.rules.fact import Fact
from game.rules.movement.rule import reading_text
from game.rules.officers import about_officer
from game.rules.phrases import counted, listed, people
from game.rules.ruleset import ruleset
from game.rules.weapons.armoury import mounted_arcs


class Condition(StrEnum):
    READY = "ready"
    FIRED = "fired"
    RECHARGING = "recharging"
    RAISED = "raised"
    REDUCED = "halved"
    EMPTY = "empty"
    UNMANNED = "unmanned"
    OUT = "knocked out"
    WRECKED = "past repair"
    INERT = "dead weight"


class SystemLine(Data, frozen=True):
    key: str
    name: str
    condition: Condition
    detail: str = ""
    """Its rating, shots or load: "2 / 4", "3 shots"."""
    arcs: tuple[Arc, ...] = ()
    about: str = ""
    """This tells a player what it does."""


class HullBox(Data, frozen=True):
    lost: bool
    stars: int
    """The box holds this many crew stars (D3)."""


class Readout(Data, frozen=True, kw_only=True):
    title: str
    subtitle: str
    armour: tuple[int, int] = (0, 0)
    """Boxes left and in all, as for marines and fighters."""
    layers: tuple[tuple[int, int], ...] = ()
    """If its armour has several layers, these count each likewise, the outermost first (A8)."""
    marines: tuple[int, int] = (0, 0)
    fighters: tuple[int, int] = (0, 0)
    missing_marines_died: bool = False
    """Whether the marines who are not aboard are known to be dead, and not to have boarded."""
    hull: tuple[tuple[HullBox, ...], ...] = ()
    """The hull boxes are given row by row."""
    systems: tuple[SystemLine, ...] = ()
    tallies: tuple[tuple[str, int], ...] = ()
    """Rows of blank boxes, for what a player crosses off on paper."""
    facts: tuple[Fact, ...] = ()
    """These are the crew, stations, chaff, officers, endurance and the like."""
    legend: tuple[Fact, ...] = ()
    """This explains each track of boxes by its title, and the crew stars as `STARS`."""


STARS = "Crew star"
_ABOUT_DEAD_WEIGHT = "This game has no rules for it, so it takes up mass and does nothing (C5)."
_ABOUT_CREW = "Crew boxes defend the ship against boarders (B9)."
_ABOUT_STARS = "The ship never has more crew boxes than stars still standing (D3)."


def readout(table: Table, unit: Ship | Launch | Group) -> Readout:
    if isinstance(unit, Ship):
        return _ship(table, unit)
    return _launch(table, unit) if isinstance(unit, Launch) else _group(unit)


def system_line(table: Table, ship: Ship, system: str) -> SystemLine:
    weapon = ship.design.mounts.get(system)
    name = system_name(ship.design, system)
    condition, detail = _condition(table, ship, system), _detail(table, ship, system)
    arcs = mounted_arcs(weapon) if weapon else ()
    return SystemLine(
        system, title_of(name), condition, detail, arcs, about_system(table, ship, system)
    )


def _ship(table: Table, ship: Ship) -> Readout:
    design = ship.design
    stars = crew_stars(ship.hull, crew_boxes(design))
    boxes = (HullBox(box <= ship.hull_lost, stars.count(box)) for box in range(1, ship.hull + 1))
    systems = ruleset(table).damage.systems(ship)
    berths = (*numbered(key.HANGAR, len(design.hangars)), *numbered(key.BAY, len(design.bays)))
    kind = "merchant" if design.merchant else ship_type(design)
    kind = "station" if design.station else kind
    typed = design.ship_class or kind in design.title.lower()
    named = design.full_title if typed else f"{design.title} · {kind}"
    lines = [system_line(table, ship, each) for each in dict.fromkeys(systems + berths)]
    lines += (
        SystemLine(f"inert-{number}", title_of(name), Condition.INERT, about=_ABOUT_DEAD_WEIGHT)
        for number, name in enumerate(design.inert, 1)
    )
    layers = zip_longest(ship.layers, design.layers, fillvalue=0) if design.outer_armour else ()
    return Readout(
        title=ship.name,
        subtitle=f"{named} · mass {design.mass} · {ship.points} points",
        armour=(ship.armour, design.armour),
        layers=tuple(layers)[::-1],
        marines=(ship.marines, max(ship.marines, 0 if ship.prize else design.marines)),
        missing_marines_died=_missing_marines_died(ship),
        hull=tuple(tuple(islice(boxes, row)) for row in hull_rows(ship.hull, design.hull_rows)),
        systems=tuple(lines),
        facts=tuple(fact for fact in _ship_facts(table, ship) if fact.value),
        legend=(
            Fact("Armour", f"{ship.armour} of {design.armour}", about_armour(ship)),
            Fact(
                "Hull",
                f"{ship.hull - ship.hull_lost} of {ship.hull}",
                f"It is lost with its last box (D1). {ruleset(table).damage.about_hull(ship)}",
            ),
            Fact(STARS, "", f"{_ABOUT_STARS} {_ABOUT_CREW}"),
            _marines(table, ship),
        ),
    )


def _ship_facts(table: Table, ship: Ship) -> list[Fact]:
    """The facts on a ship's sheet. One that does not apply has an empty value."""
    damage = ruleset(table).damage
    facts = [
        *_motion_facts(table, ship),
        Fact("Prize crew", str(ship.crew + ship.marines), "Its marines and crew man it (B10).")
        if ship.prize
        else Fact(
            "Crew", f"{ship.crew} of {crew_boxes(ship.design)}", f"{_ABOUT_CREW} {_ABOUT_STARS}"
        ),
        Fact(
            "Stations",
            (listed(ship.stations) if ship.stations else "none") if ship.prize else "",
            "Only the manned stations of a prize work. Each of weapons, drives and support takes "
            "a third of its original crew (B10).",
        ),
        Fact(
            "Boarders",
            people(ship.boarders) if ship.boarders else "",
            "These enemies are aboard, and will fight for the ship after the firing (B9).",
        ),
        *damage.facts(table, ship),
    ]
    for rank, officer in enumerate(ship.officers):
        about = about_officer(officer, damage.officer_jury_rig)
        facts.append(Fact("Officer" if rank else "In command", officer.title, about))
    return facts


def _motion_facts(table: Table, ship: Ship) -> list[Fact]:
    """A course with a fraction has a line to itself, so that no line outgrows its place."""
    movement = ruleset(table).movement
    about = movement.about_motion(ship)
    if movement.faces_its_course:
        return [Fact("Course", f"{ship.course}, speed {ship.speed}", about)]
    return [Fact(each.title(), reading_text(ship, each), about) for each in movement.readings]


def _marines(table: Table, unit: Gunship) -> Fact:
    about = about_marines(table.house_rules)
    if unit.marines < unit.design.marines and not _missing_marines_died(unit):
        about += " Those in faint boxes are no longer aboard."
    return Fact("Marines", f"{unit.marines} aboard", about)


def _missing_marines_died(unit: Gunship) -> bool:
    """A launch loses marines to fire until it makes contact. A ship may have sent them across."""
    return unit.status is Status.DESTROYED or (isinstance(unit, Launch) and unit.active)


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
    if system in ship.recharging:
        return Condition.RECHARGING
    if system == key.SHROUD and ship.shrouded:
        return Condition.RAISED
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
    if store is None or store not in unit.shots:
        return ""
    shots = counted(unit.shots[store], "shot")
    shared = store != system and store != key.MAGAZINE
    return f"{shots} in {system_name(unit.design, store)}" if shared else shots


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
        about = about_system(table, launch, system)
        lines.append(SystemLine(system, title_of(name), condition, detail, about=about))
    upgrades = (upgrade.replace("_", " ") for upgrade in design.upgrades)
    return Readout(
        title=launch.name,
        subtitle=" · ".join((design.title, *upgrades, f"{launch.points} points")),
        armour=(launch.armour, design.armour),
        marines=(launch.marines, design.marines),
        missing_marines_died=_missing_marines_died(launch),
        systems=tuple(lines),
        facts=tuple(fact for fact in _launch_facts(table, launch) if fact.value),
        legend=(
            Fact("Armour", f"{launch.armour} of {design.armour}", about_armour(launch)),
            _marines(table, launch),
        ),
    )


def _launch_facts(table: Table, launch: Launch) -> list[Fact]:
    house = table.house_rules
    across = launch.status in (Status.ON_HULL, Status.SPENT) and not launch.marines
    return [
        Fact(
            "Boarded",
            table.units[launch.carrier].name if across and launch.carrier else "",
            "Its marines have crossed to this ship, and the launch has done its work (B11).",
        ),
        Fact(
            "Move",
            f'{launch_move(house, launch.design):g}"',
            "It flies this far once the ships have moved (B2), and may board a ship within "
            f'{house.contact_range:g}" (B1).',
        ),
        Fact(
            "Endurance",
            f"{launch.endurance} of {launch_endurance(launch.design)}",
            "Each turn in flight costs one. At 0 it can neither board nor fire (B2).",
        ),
    ]


def _group(group: Group) -> Readout:
    fighter = FIGHTER_TYPES[group.kind]
    facts = (
        Fact(
            "Move",
            f'{fighter.move}"',
            f'It flies this far before the ships move, and {SECOND_MOVE}" more after them (F1).',
        ),
        Fact(
            "Endurance",
            f"{group.endurance} of {fighter.endurance}",
            "An attack costs one, and so does a second move. Landing restores it (F2, F4).",
        ),
        Fact(
            "This turn",
            "has attacked" if group.attacked else "has not attacked",
            "A group attacks once a turn (T4).",
        ),
        Fact(
            "Torpedoes",
            ("armed" if has_torpedoes(group) else "spent") if fighter.torpedoes else "",
            "Once a sortie, each fighter hits a ship on 4+, for the number rolled (F3).",
        ),
        Fact(
            "Initiative",
            str(group.initiative or ""),
            "This is its best die. The groups with the lowest move first (S13).",
        ),
    )
    strength = f"{group.fighters} of {group.maximum}"
    return Readout(
        title=group.name,
        subtitle=f"{group.kind.replace('_', ' ').capitalize()} fighters · {group.points} points",
        fighters=(group.fighters, group.maximum),
        facts=tuple(fact for fact in facts if fact.value),
        legend=(Fact("Fighters", strength, about_fighters(group.kind)),),
    )
