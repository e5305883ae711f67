"""Tells a crash as it should be seen: the ship stops at the rock (N2)."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.model.events import Event, Kind
from game.model.units import Ship


def is_crash(event: Event) -> bool:
    """Whether the event leaves a ship where it met the terrain, short of the end of its move."""
    return event.kind is Kind.HAZARD and any(
        isinstance(unit, Ship) and unit.hull_lost >= unit.hull and (unit.at,) == event.path[:1]
        for unit in event.units[:1]
    )


def stopped_short(events: Iterable[Event]) -> list[Event]:
    """The rules move every ship before they roll for terrain. Here a wreck's move is cut short."""
    shown = list(events)
    for index in [index for index, event in enumerate(shown) if is_crash(event)]:
        wreck = shown[index].units[0]
        assert isinstance(wreck, Ship)
        for earlier in reversed(range(index)):
            event = shown[earlier]
            units = tuple(
                replace(unit, at=wreck.at, track=wreck.track) if unit.id == wreck.id else unit
                for unit in event.units
            )
            moves = event.kind is Kind.MOVE and event.unit == wreck.id
            shown[earlier] = replace(event, units=units, path=wreck.track if moves else event.path)
            if moves:
                break
    return shown
