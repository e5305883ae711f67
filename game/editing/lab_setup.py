"""The lab's set-up: a scenario that is edited in place of a file."""

from typing import Any

from msgspec.structs import replace

from game.editing import edits
from game.files.checks.sides import Setup
from game.files.library import Library
from game.files.resolve import resolve
from game.files.scenarios import first_fault
from game.geometry.plane import Point
from game.model.data import Data
from game.model.designs import FighterKind, LaunchDesign, ShipDesign
from game.model.orders import Order
from game.model.scenario import GroupSetup, LaunchSetup, Scenario, ShipSetup
from game.model.table import Table
from game.model.units import Group, Launch, Salvo, Ship
from game.odds.what_if import rehearsal, with_units
from game.rules.craft.berths import release
from game.rules.lookup import fresh_id
from game.rules.setup import opening_table

UnitDesign = ShipDesign | LaunchDesign | FighterKind
"""What a new unit is made from."""


class LabSetup(Data, frozen=True):
    """Every edit returns a new bench."""

    scenario: Scenario
    released: tuple[str, ...] = ()
    """Craft that are out of their bays, and stand where their carriers do (B2)."""
    salvos: tuple[Salvo, ...] = ()
    """Those that were placed before the ships moved, and have yet to strike (W6)."""

    @classmethod
    def of(cls, scenario: Scenario, table: Table) -> "LabSetup":
        """A scenario with its units where they stand on a table that came from it."""
        bench = cls(replace(scenario, script=(), dice=()), salvos=tuple(table.active(Salvo)))
        listed = {setup.id for setup in edits.all_units(scenario)}
        for unit in table.units.values():
            if unit.id not in listed:
                if unit.active and isinstance(unit, Group):  # It has flown from its carrier.
                    bench = bench.added(unit.side, unit.kind, unit.at, Library({}, {}))
                elif unit.active and isinstance(unit, Launch | Ship):
                    bench = replace(bench, released=(*bench.released, unit.id))
            elif not unit.active:
                bench = bench.without(unit.id)
            elif isinstance(unit, Ship):
                motion = {"course": unit.course, "speed": unit.speed}
                bench = bench.changed(unit.id, at=unit.at, hull_lost=unit.hull_lost, **motion)
            else:
                bench = bench.changed(unit.id, at=unit.at)
        return bench

    def table(self) -> Table:
        table = opening_table(self.scenario)
        play = rehearsal(table)
        orders = {key: Order(release=(key,)) for key in self.released if key in table.units}
        for kind in (Ship, Launch):
            release(play, kind, orders)
        return with_units(play.table, *self.salvos)

    def setup(self, unit_id: str) -> Setup | None:
        """None for a craft that its carrier brings."""
        return edits.find_unit(self.scenario, unit_id)

    def changed(self, unit_id: str, **changes: Any) -> "LabSetup":
        if not (setup := self.setup(unit_id)):
            return self
        return replace(self, scenario=edits.with_unit(self.scenario, replace(setup, **changes)))

    def without(self, unit_id: str) -> "LabSetup":
        """A craft that was released goes back aboard."""
        released = tuple(key for key in self.released if key != unit_id)
        salvos = tuple(salvo for salvo in self.salvos if salvo.id != unit_id)
        return LabSetup(edits.without_unit(self.scenario, unit_id), released, salvos)

    def added(self, side_id: str, pattern: UnitDesign, at: Point, library: Library) -> "LabSetup":
        setup: Setup
        stem = "wing" if isinstance(pattern, FighterKind) else pattern.id
        unit_id = fresh_id(self.table(), stem)
        name = unit_id.replace("-", " ").capitalize()
        if isinstance(pattern, FighterKind):
            setup = GroupSetup(id=unit_id, name=name, type=pattern, at=at)
        elif isinstance(pattern, LaunchDesign):
            setup = LaunchSetup(id=unit_id, name=name, design=pattern.id, at=at)
        else:
            setup = ShipSetup(id=unit_id, name=name, design=pattern.id, at=at, course=3)
        scenario = edits.with_new_unit(self.scenario, side_id, setup)
        return replace(self, scenario=resolve(scenario, library))

    def refitted(self, unit_id: str, pattern: UnitDesign, library: Library) -> "LabSetup":
        """The same unit to another design, and undamaged."""
        if isinstance(pattern, FighterKind):
            return self.changed(unit_id, type=pattern)
        repaired: dict[str, Any] = {"hull_lost": 0, "damaged": {}}
        changes = repaired if isinstance(pattern, ShipDesign) else {}
        bench = self.changed(unit_id, design=pattern.id, **changes)
        return replace(bench, scenario=resolve(bench.scenario, library))

    def fault(self) -> str | None:
        """Why a file of this set-up would not load."""
        fault = first_fault(self.scenario)
        return fault.problem if fault else None
