"""What each ship did in a battle, read from its events."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.model.designs import title_of
from game.model.events import Cause, Event, Kind
from game.model.table import Table
from game.model.units import Ship, Status
from game.rules.crew import is_manned
from game.rules.phrases import counted, listed

_ATTACKS = (Kind.BEAM, Kind.TORPEDO, Kind.NEEDLE, Kind.DEFENCE, Kind.STRAFE, Kind.BLAST)
_AT_POINT_DEFENCE = (Cause.SUPPRESSION, Cause.SHOOTING_TO_KILL)
"""Their amounts are not damage."""


@dataclass
class ShipStats:
    """A ship's own, with those of its craft, salvos and mines."""

    damage: int = 0
    craft_hits: int = 0
    destroyed: list[str] = field(default_factory=list)
    boarded: list[str] = field(default_factory=list)
    captured: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        failed = [name for name in self.boarded if name not in self.captured]
        named = ("captured", self.captured), ("boarded", failed), ("destroyed", self.destroyed)
        parts = [f"{verb} {listed(dict.fromkeys(names))}" for verb, names in named if names]
        if self.damage:
            parts.append(f"dealt {self.damage} damage")
        if self.craft_hits:
            parts.append(f"scored {counted(self.craft_hits, 'hit')} on craft and missiles")
        return title_of("; ".join(parts) or "scored no hits")


def is_attack(event: Event) -> bool:
    """Whether its amount is damage, or hits on craft, dealt by its source."""
    return event.kind in _ATTACKS and event.cause not in _AT_POINT_DEFENCE


def _is_friendly_fire(table: Table, event: Event) -> bool:
    """A bolt and a scattergun's stray shot can hit their own side, which earns nothing."""
    stray = event.cause is Cause.SCATTERGUN and not event.roll.faces
    burnt = event.cause is Cause.PLASMA
    return stray or (burnt and event.units[0].side == table.units[event.source or ""].side)


def stats_by_ship(table: Table, events: Iterable[Event]) -> dict[str, ShipStats]:
    deeds: dict[str, ShipStats] = defaultdict(ShipStats)
    parents: dict[str, str] = {}
    last_attacker: dict[str, ShipStats] = {}
    boarders: dict[str, list[ShipStats]] = defaultdict(list)
    for event in events:
        unit = table.units.get(event.unit or "")
        if unit is None:
            continue
        source = event.source or ""
        if event.kind in (Kind.RELEASE, Kind.PLACE) and not isinstance(unit, Ship):
            parents[unit.id] = source
        elif _is_friendly_fire(table, event):
            last_attacker.pop(unit.id, None)
        elif is_attack(event):
            attacker = last_attacker[unit.id] = deeds[parents.get(source, source)]
            attacker.damage += event.amount * isinstance(unit, Ship)
            attacker.craft_hits += event.amount * (not isinstance(unit, Ship))
        elif event.amount and (event.kind is Kind.HAZARD or event.cause is Cause.STRAIN):
            last_attacker.pop(unit.id, None)  # If this destroys it, the kill is nobody's.
        elif event.kind is Kind.DESTROYED and isinstance(unit, Ship) and unit.id in last_attacker:
            last_attacker[unit.id].destroyed.append(unit.name)
        elif event.kind is Kind.CONTACT and source:
            boarders[source].append(deeds[parents.get(unit.id, unit.id)])
            boarders[source][-1].boarded.append(table.units[source].name)
        elif event.kind in (Kind.CAPTURE, Kind.REPULSE):
            for boarder in boarders.pop(unit.id, []):
                boarder.captured += [unit.name] * (event.kind is Kind.CAPTURE)
    return {ship.id: deeds[ship.id] for ship in table.every(Ship)}


def fate(table: Table, ship: Ship) -> str:
    if ship.status is Status.DESTROYED:
        return "Destroyed"
    if ship.prize and not is_manned(table, ship):
        return "Derelict"
    if ship.side != ship.first_side:
        return "Taken as a prize"
    if ship.status is Status.LEFT:
        return "Left the table"
    if ship.status is Status.AWAITED:
        return "Did not arrive"
    if ship.hull_lost:
        return f"Hull {ship.hull - ship.hull_lost} of {ship.hull}"
    return "Hull intact"
