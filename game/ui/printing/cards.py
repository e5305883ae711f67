"""What goes on each printed sheet: a unit's readout, with blank tracks for what will change."""

from typing import NamedTuple

from msgspec.structs import replace

from game.files.library import DesignFile
from game.model.scenario import DamageModel, LaunchSetup, Scenario, ShipSetup, SideSetup
from game.model.table import Side, Table
from game.model.units import Group, Launch, Ship
from game.rules.armoury import effect_of
from game.rules.damage.ratings import HITS_TO_ZERO, RATED, full_rating, reduced
from game.rules.damage.ships_systems import MOST_CHAFF, MOST_SHOTS, free_jury_rigs
from game.rules.equipment import MAGAZINE
from game.rules.readout import Readout, SystemLine, readout
from game.rules.setup import opening_table

_THEN = "   ›   "  # With room to strike a stage through.
_KEPT_FACTS = ("Course", "Move", "Fire controls", "In command", "Officer")


class Card(NamedTuple):
    readout: Readout
    order_rows: int = 0
    """How many turns its order pad has."""


def cards_for(contents: Scenario | DesignFile, systems: bool = False) -> dict[Side, list[Card]]:
    scenario = contents if isinstance(contents, Scenario) else _one_of_each(contents)
    table = opening_table(replace(scenario, damage=DamageModel.SYSTEMS) if systems else scenario)
    placed = isinstance(contents, Scenario)
    cards: dict[Side, list[Card]] = {side: [] for side in table.sides}
    for unit in table.units.values():
        if isinstance(unit, (Ship, Launch, Group)):
            cards[table.side(unit.side)].append(_card(table, unit, placed))
    return cards


def _one_of_each(file: DesignFile) -> Scenario:
    ships = (ShipSetup(id=d.id, name=d.title, design=d.id, at=(0, 0)) for d in file.designs)
    boats = (
        LaunchSetup(id=d.id, name=d.title, design=d.id, at=(0, 0)) for d in file.launch_designs
    )
    sides = SideSetup(id="designs", ships=tuple(ships), launches=tuple(boats)), SideSetup(id="none")
    return Scenario(
        name=file.name, designs=file.designs, launch_designs=file.launch_designs, sides=sides
    )


def _card(table: Table, unit: Ship | Launch | Group, placed: bool) -> Card:
    rated = isinstance(unit, Ship) and table.damage is DamageModel.SYSTEMS
    if isinstance(unit, Ship) and rated:
        unit = replace(unit, chaff=MOST_CHAFF, shots={})  # They are rolled at the table.
    sheet = readout(table, unit)
    kept = _KEPT_FACTS if placed and unit.active else _KEPT_FACTS[1:]
    sheet = replace(
        sheet,
        subtitle=sheet.subtitle.removeprefix(f"{sheet.title} · "),
        facts=tuple(fact for fact in sheet.facts if fact[0] in kept),
    )
    if not isinstance(unit, Ship):
        return Card(replace(sheet, tallies=(("Turns", unit.endurance),)))
    if rated:
        systems = tuple(_with_stages(unit, line) for line in sheet.systems)
        sheet = replace(sheet, systems=systems, tallies=_systems_tallies(unit))
    else:
        sheet = replace(sheet, tallies=(("Salvos", unit.shots.get(MAGAZINE, 0)),))
    return Card(sheet, order_rows=table.last_turn)


def _with_stages(ship: Ship, line: SystemLine) -> SystemLine:
    """S8: the rating after each hit, to be struck through."""
    if line.key in RATED:
        stages = (reduced(full_rating(ship, line.key), hits) for hits in range(HITS_TO_ZERO + 1))
        return replace(line, detail=_THEN.join(map(str, stages)))
    if weapon := ship.design.mounts.get(line.key):
        missiles = line.arcs and not effect_of(weapon).is_direct
        words = ("full", "out") if missiles else ("full", "half", "out")
        return replace(line, detail=_THEN.join(words))
    return line


def _systems_tallies(ship: Ship) -> tuple[tuple[str, int], ...]:
    stocked = (key for key, each in ship.design.mounts.items() if not effect_of(each).is_direct)
    return (
        ("Chaff", MOST_CHAFF * bool(ship.design.screens)),
        *((key.partition("-")[0].split("_")[-1].capitalize(), MOST_SHOTS) for key in stocked),
        ("Jury Rigs", free_jury_rigs(ship)),
    )
