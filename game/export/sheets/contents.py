"""What goes on each printed sheet: a unit's readout, with blank tracks for what will change."""

from typing import NamedTuple

from msgspec.structs import replace

from game.files.library import DesignFile
from game.model.house_rules import BY_THE_BOOK, HouseRules
from game.model.scenario import DamageModel, LaunchSetup, Scenario, ShipSetup, SideSetup
from game.model.table import Side, Table
from game.model.units import Group, Launch, Ship
from game.rules.readout import Readout, readout
from game.rules.ruleset import ruleset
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
    damage = ruleset(table).damage
    unit = damage.blank(unit) if isinstance(unit, Ship) else unit
    sheet = readout(table, unit)
    kept = _KEPT_FACTS if placed and unit.active else _KEPT_FACTS[1:]
    sheet = replace(
        sheet,
        subtitle=sheet.subtitle.removeprefix(f"{sheet.title} · "),
        facts=tuple(fact for fact in sheet.facts if fact[0] in kept),
    )
    if not isinstance(unit, Ship):
        return Card(replace(sheet, tallies=(("Turns", unit.endurance),)))
    systems = tuple(
        replace(line, detail=_THEN.join(damage.stages(unit, line.key)) or line.detail)
        for line in sheet.systems
    )
    return Card(
        replace(sheet, systems=systems, tallies=damage.tallies(unit)), order_rows=table.last_turn
    )


def house_rules_of(contents: Scenario | DesignFile) -> HouseRules:
    return contents.house_rules if isinstance(contents, Scenario) else BY_THE_BOOK
