"""What is printed: the briefing, and each unit's readout with blank boxes for what will change."""

import re
from itertools import batched, count
from typing import NamedTuple

from msgspec.structs import replace

from game.files.library import DesignFile
from game.model.designs import title_of
from game.model.orders import COAST
from game.model.scenario import DamageModel, LaunchSetup, Scenario, ShipSetup, SideSetup
from game.model.table import Side, Table
from game.model.units import Group, Launch, Ship
from game.rules.equipment import MAGAZINE, family_of
from game.rules.fact import Fact
from game.rules.orders import drive_of
from game.rules.readout import Condition, Readout, SystemLine, readout
from game.rules.ruleset import ruleset
from game.rules.setup import opening_table

_MOTION = ("Course", "Speed", "Facing")
_KEPT_FACTS = ("Move", "Fire controls", "In command", "Officer")
_TURNS_FOR_A_DESIGN = 12
_MOST_TURNS_ON_A_CARD = 30
_MOST_SHOT_RINGS = 6


class PrintedSystem(NamedTuple):
    line: SystemLine
    boxes: int = 1
    """It has a box for each hit that it can take."""
    crossed: int = 0
    shots: int = 0
    """It has a ring for each shot."""


class Card(NamedTuple):
    readout: Readout
    """Its systems are left out, since paper sets them in its own way."""
    systems: tuple[PrintedSystem, ...] = ()
    turns: tuple[int, ...] = ()
    """Its order grid has a line for each of these."""
    readings: tuple[str, ...] = ()
    """It has a column for each of these, after the order."""
    continues: bool = False
    """Whether it only carries on the order grid of the card before."""


class Pack(NamedTuple):
    """All that is printed for a battle, or for a file of designs."""

    title: str
    table: Table
    briefing: str | None
    """A file of designs has none, and so no first page."""
    cards: dict[Side, list[Card]]


def pack_for(contents: Scenario | DesignFile, systems: bool = False) -> Pack:
    scenario = contents if isinstance(contents, Scenario) else _one_of_each(contents)
    table = opening_table(replace(scenario, damage=DamageModel.SYSTEMS) if systems else scenario)
    placed = isinstance(contents, Scenario)
    cards: dict[Side, list[Card]] = {side: [] for side in table.sides}
    for unit in table.units.values():
        if isinstance(unit, (Ship, Launch, Group)):
            cards[table.side(unit.side)] += _cards(table, unit, placed)
    return Pack(
        contents.name or "Record sheets", table, scenario.briefing if placed else None, cards
    )


def _one_of_each(file: DesignFile) -> Scenario:
    ships = (ShipSetup(id=d.id, name=d.title, design=d.id, at=(0, 0)) for d in file.designs)
    boats = (
        LaunchSetup(id=d.id, name=d.title, design=d.id, at=(0, 0)) for d in file.launch_designs
    )
    sides = SideSetup(id="designs", ships=tuple(ships), launches=tuple(boats)), SideSetup(id="none")
    return Scenario(
        name=file.name,
        turns=_TURNS_FOR_A_DESIGN,
        designs=file.designs,
        launch_designs=file.launch_designs,
        sides=sides,
    )


def _cards(table: Table, unit: Ship | Launch | Group, placed: bool) -> list[Card]:
    """A long battle's order grid runs on over more cards."""
    damage = ruleset(table).damage
    unit = damage.blank(unit) if isinstance(unit, Ship) else unit
    whole = readout(table, unit)
    kept = _KEPT_FACTS + _MOTION * (placed and unit.active)
    sheet = replace(
        whole,
        subtitle=title_of(re.sub(rf"^{re.escape(whole.title)}( ·|,) ", "", whole.subtitle)),
        facts=tuple(fact for fact in whole.facts if fact[0] in kept) + _budgets(table, unit),
        tallies=damage.tallies(unit) if isinstance(unit, Ship) else (("Turns", unit.endurance),),
        systems=(),
    )
    if isinstance(unit, Group):
        return [Card(sheet)]
    systems = tuple(_printed(table, unit, line) for line in whole.systems)
    if isinstance(unit, Launch):
        return [Card(sheet, systems)]
    turns = range(max(unit.arrives, 1), table.last_turn + 1)
    first, *later = list(batched(turns, _MOST_TURNS_ON_A_CARD, strict=False)) or [()]
    more = Readout(title=unit.name, subtitle="Orders, continued")
    card = Card(sheet, systems, first, ruleset(table).movement.readings)
    return [card, *(Card(more, (), each, card.readings, continues=True) for each in later)]


def _budgets(table: Table, unit: Ship | Launch | Group) -> tuple[Fact, ...]:
    """What an order may spend, if that is more than the drive's line already says."""
    if not isinstance(unit, Ship):
        return ()
    budgets = ruleset(table).movement.budgets(drive_of(table, unit), COAST)
    facts = (Fact(f"{title_of(each.name)} points", str(each.available), "") for each in budgets)
    return tuple(facts) if len(budgets) > 1 else ()


def _printed(table: Table, unit: Ship | Launch, line: SystemLine) -> PrintedSystem:
    if line.condition is Condition.INERT:
        return PrintedSystem(replace(line, detail=line.condition), boxes=0)
    shots = unit.shots.get(line.key, 0) if family_of(line.key) != MAGAZINE else 0
    if 0 < shots <= _MOST_SHOT_RINGS:
        line = replace(line, detail="")
    else:
        shots = 0
    if isinstance(unit, Launch):
        return PrintedSystem(line, shots=shots)
    damage = ruleset(table).damage
    if stages := damage.stages(unit, line.key):
        line = replace(line, detail=" › ".join(stages))
    most = damage.most_hits(line.key)
    boxes = next(
        hits
        for hits in count(1)
        if hits >= most or not damage.works(replace(unit, hits={line.key: hits}), line.key)
    )
    return PrintedSystem(line, boxes, unit.hits.get(line.key, 0), shots)
