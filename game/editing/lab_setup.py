"""The lab's set-up: a scenario that is edited in place of a file."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from msgspec.structs import replace

from game.editing import edits
from game.editing.condition import as_found, as_new
from game.files.checks.sides import Setup
from game.files.library import Library
from game.files.resolve import resolve
from game.files.scenarios import first_fault
from game.geometry.plane import Point, advance, distance
from game.model.data import Data
from game.model.designs import FighterKind, LaunchDesign, ShipDesign
from game.model.house_rules import HouseRules
from game.model.orders import Order
from game.model.scenario import GroupSetup, LaunchSetup, MovementModel, Scenario, ShipSetup
from game.model.table import Table
from game.model.units import Bolt, Group, Launch, Salvo, Ship, Unit
from game.odds.what_if import rehearsal, with_units
from game.rules.construction import launch_faults
from game.rules.craft.berths import release
from game.rules.lookup import fresh_id
from game.rules.setup import opening_table

UnitDesign = ShipDesign | LaunchDesign | FighterKind
"""What a new unit is made from."""
_ROOM = 2.2
"""A new unit keeps this many inches from the others."""


class LabSetup(Data, frozen=True):
    """Every edit returns a new set-up."""

    scenario: Scenario
    released: tuple[str, ...] = ()
    """These craft are out of their bays, and stand where their carriers do (B2)."""
    salvos: tuple[Salvo | Bolt, ...] = ()
    """These were placed before the ships moved, and have yet to strike (W6, A6)."""
    strays: tuple[Launch | Ship, ...] = ()
    """These are in flight from a berth that has since been lost, which a scenario cannot say."""

    @classmethod
    def of(cls, scenario: Scenario, table: Table) -> LabSetup:
        """A scenario with its units where they stand on a table that came from it."""
        deployed = tuple(replace(side, deploy=None) for side in scenario.sides)
        begun = replace(scenario, sides=deployed, script=(), dice=())
        placed: tuple[Salvo | Bolt, ...] = (*table.active(Salvo), *table.active(Bolt))
        lab_setup, opening = cls(begun, salvos=placed), opening_table(scenario)
        listed = {setup.id for setup in edits.all_units(scenario)}
        for unit in table.units.values():
            if unit.id not in listed:
                if unit.active and isinstance(unit, Group):  # It has flown from its carrier.
                    lab_setup = lab_setup.added(unit.side, unit.kind, unit.at, Library({}, {}))
                elif unit.active and isinstance(unit, Launch | Ship):
                    lab_setup = lab_setup._with_craft(table, unit)
            elif not unit.active:
                lab_setup = lab_setup.without(unit.id)
            elif not isinstance(unit, Ship):
                lab_setup = lab_setup.changed(unit.id, at=unit.at, arrives=0)
            elif unit != opening.units[unit.id]:
                lab_setup = lab_setup._with_ship(unit)
        return lab_setup

    def _with_craft(self, table: Table, craft: Launch | Ship) -> LabSetup:
        carrier = table.units.get(craft.carrier or "")
        sound = isinstance(carrier, Ship) and not (carrier.prize or craft.berth in carrier.hits)
        if carrier and carrier.active and sound:
            return replace(self, released=(*self.released, craft.id))
        return replace(self, strays=(*self.strays, replace(craft, carrier=None, berth=None)))

    def _with_ship(self, ship: Ship) -> LabSetup:
        """Sets a ship up as she is now, on the side that holds her."""
        scenario, setup = self.scenario, self.find_unit(ship.id)
        assert isinstance(setup, ShipSetup)
        found = as_found(scenario, setup, ship)
        if any(setup in side.ships for side in scenario.sides if side.id == ship.side):
            return replace(self, scenario=edits.with_unit(scenario, found))
        scenario = edits.with_new_unit(edits.without_unit(scenario, ship.id), ship.side, found)
        return replace(self, scenario=scenario)

    def table(self) -> Table:
        table = opening_table(self.scenario)
        play = rehearsal(table)
        orders = {key: Order(release=(key,)) for key in self.released if key in table.units}
        for kind in (Ship, Launch):
            release(play, kind, orders)
        return with_units(play.table, *self.salvos, *self.strays)

    def find_unit(self, unit_id: str) -> Setup | None:
        """A craft that its carrier brings has none."""
        return edits.find_unit(self.scenario, unit_id)

    def changed(self, unit_id: str, **changes: Any) -> LabSetup:
        if not (setup := self.find_unit(unit_id)):
            return self
        return replace(self, scenario=edits.with_unit(self.scenario, replace(setup, **changes)))

    def under(self, house_rules: HouseRules) -> LabSetup:
        return replace(self, scenario=replace(self.scenario, house_rules=house_rules))

    def moving_by(self, movement: MovementModel) -> LabSetup:
        return replace(self, scenario=edits.under_movement(self.scenario, movement))

    def designs_for(self, kind: type[Unit], library: Library) -> Sequence[UnitDesign]:
        """The scenario's own designs hide the library's of the same id."""
        if kind is Group:
            return list(FighterKind)
        designs = library.designs | self.scenario.designs_by_id
        wanted = ShipDesign if kind is Ship else LaunchDesign
        return [design for design in designs.values() if isinstance(design, wanted)]

    def legal_launches(self, library: Library) -> list[LaunchDesign]:
        known = self.designs_for(Launch, library)
        return [
            each for each in known if isinstance(each, LaunchDesign) and not launch_faults(each)
        ]

    def without(self, unit_id: str) -> LabSetup:
        """A craft that was released goes back aboard."""
        released = tuple(key for key in self.released if key != unit_id)
        salvos = tuple(salvo for salvo in self.salvos if salvo.id != unit_id)
        strays = tuple(craft for craft in self.strays if craft.id != unit_id)
        return LabSetup(edits.without_unit(self.scenario, unit_id), released, salvos, strays)

    def added(self, side_id: str, pattern: UnitDesign, at: Point, library: Library) -> LabSetup:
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

    def refitted(self, unit: Unit, pattern: UnitDesign, library: Library) -> LabSetup:
        """Rebuilds a unit to another design, undamaged.

        A carrier's own craft is part of its design, so that goes back aboard for a new one.
        """
        if not (setup := self.find_unit(unit.id)):
            return self.without(unit.id).added(unit.side, pattern, unit.at, library)
        if isinstance(pattern, FighterKind):
            return self.changed(unit.id, type=pattern)
        setup = as_new(setup) if isinstance(setup, ShipSetup) else setup
        lab_setup = replace(self, scenario=edits.with_unit(self.scenario, setup))
        lab_setup = lab_setup.changed(unit.id, design=pattern.id)
        return replace(lab_setup, scenario=resolve(lab_setup.scenario, library))

    def fault(self) -> str | None:
        """Why a file of this set-up would not load."""
        fault = first_fault(self.scenario)
        return fault.problem if fault else None


def pairing(table: Table, boarder: Unit, target: Unit) -> tuple[Launch | Ship, Ship] | None:
    """The same two if they are still there, and otherwise the most like them."""
    boarders: list[Launch | Ship] = [*table.active(Launch), *table.active(Ship)]
    boarders.sort(key=lambda unit: (unit.id != boarder.id, unit.side != boarder.side))
    for unit in boarders:
        if ships := table.active(Ship, table.enemy_of(unit.side)):
            return unit, max(ships, key=lambda ship: ship.id == target.id)
    return None


def room_near(table: Table, point: Point) -> Point:
    """A clear spot for a new unit, or the point itself if there is none nearby."""
    taken = [unit.at for unit in table.units.values() if unit.active]
    spots = (advance(point, course, gap) for gap, course in product((4, 7, 10), range(0, 12, 2)))
    tidy = [table.clamp((round(x, 1), round(y, 1))) for x, y in spots]
    return next((at for at in tidy if all(distance(at, each) > _ROOM for each in taken)), point)
