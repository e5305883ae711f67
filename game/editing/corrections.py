"""Corrections to a battle in progress, edited as if its units were being set up (T7)."""

from typing import Any

from msgspec.structs import replace

from game.editing import edits
from game.geometry.plane import nearest_point
from game.model.corrections import Correction, Corrections
from game.model.events import Event, Step
from game.model.scenario import LaunchSetup, PrizeCrew, Scenario, ShipSetup, SideSetup
from game.model.table import Table
from game.model.units import Party, Ship, Status, Unit, Vessel
from game.odds.what_if import rehearsal, with_units
from game.rules.corrections import as_it_stands, correct
from game.rules.terrain.sight import rock_at

_NUMBERS = ("course", "speed", "hull_lost", "armour_lost", "crew_lost", "marines_lost")
_TALLIES = ("damaged", "shots_spent")
_GONE = (Status.DESTROYED, Status.LEFT)


class CorrectedTable:
    """A turn's opening table as some corrections leave it."""

    def __init__(self, scenario: Scenario, opening: Table, corrections: Corrections) -> None:
        play = rehearsal(opening, step=Step.ORDERS)
        correct(play, corrections)
        self.corrections = corrections
        self.events: list[Event] = play.events
        self.units = [unit for unit in play.table.units.values() if _can_be_corrected(unit)]
        # Craft in flight are cut loose, or a drag on one would move its carrier.
        flying = (x for x in self.units if isinstance(x, Vessel) and x.carrier and x.active)
        self.table = with_units(play.table, *(replace(each, carrier=None) for each in flying))
        active = [unit for unit in self.units if unit.active]
        ships = tuple(_as_set_up(self.table, x) for x in active if isinstance(x, Ship))
        others = (x for x in active if not isinstance(x, Ship))
        craft = tuple(LaunchSetup(id=x.id, design="", at=x.at) for x in others)
        self.scenario = replace(scenario, sides=(SideSetup(id="", ships=ships, launches=craft),))
        """This has the units on the table as they now stand, for the set-up's tools to edit."""

    def edited(self, scenario: Scenario) -> Corrections:
        """The corrections, with whatever has been changed in `scenario`. Nothing enters a rock."""
        corrections = dict(self.corrections)
        pairs = zip(edits.all_units(self.scenario), edits.all_units(scenario), strict=True)
        for was, now in (pair for pair in pairs if pair[0] != pair[1]):
            correction = corrections.get(now.id, Correction())
            if now.at != was.at and not rock_at(self.table.terrain, now.at):
                correction = replace(correction, at=now.at)
            if isinstance(was, ShipSetup) and isinstance(now, ShipSetup):
                correction = _with_changes(correction, was, now)
            corrections[now.id] = correction
        return corrections

    def switched(self, ship: Ship) -> Corrections:
        """The corrections, with a ship in play destroyed, or one that has gone brought back."""
        correction = self.corrections.get(ship.id, Correction())
        if ship.status is Status.LEFT:
            edge = self.table.clamp(ship.at)
            is_clear = not rock_at(self.table.terrain, edge)
            correction = replace(correction, at=edge if is_clear else ship.track[0])
        else:
            correction = replace(correction, hull_lost=ship.hull - (not ship.active))
        return self.corrections | {ship.id: correction}


def _can_be_corrected(unit: Unit) -> bool:
    return unit.active or (isinstance(unit, Ship) and unit.status in _GONE)


def _as_set_up(table: Table, ship: Ship) -> ShipSetup:
    now = as_it_stands(table, ship)
    values: dict[str, Any] = {key: getattr(now, key) for key in _NUMBERS}
    for key in _TALLIES:
        values[key] = {system: count for system, count in getattr(now, key).items() if count}
    prize = PrizeCrew(ship.marines, ship.crew) if ship.prize else None
    return ShipSetup(
        id=ship.id, design=ship.design.id, at=ship.at, facing=ship.bow, prize=prize, **values
    )


def _with_changes(correction: Correction, was: ShipSetup, now: ShipSetup) -> Correction:
    changes = {key: getattr(now, key) for key in _NUMBERS if getattr(now, key) != getattr(was, key)}
    for key in _TALLIES:
        old, new = getattr(was, key), getattr(now, key)
        counts = {each: new.get(each, 0) for each in old | new if old.get(each) != new.get(each)}
        changes[key] = getattr(correction, key) | counts
    if now.facing != was.facing:
        changes["facing"] = now.facing or nearest_point(now.course)
    if now.prize != was.prize:
        changes["prize"] = now.prize and Party(now.prize.marines, now.prize.crew)
        changes |= {"crew_lost": None, "marines_lost": None}
    return replace(correction, **changes)
