"""Brings a record from an older format of save up to the present one."""

from msgspec.structs import replace

from game.model.events import Cause, Event, Kind
from game.model.record import Record

_CAUSES_IN_FORMAT_1 = {
    (Kind.BEAM, "W2"): Cause.SCREENED_FIRE,
    (Kind.STRAFE, "E5"): Cause.SUPPRESSION,
    (Kind.STRAFE, "E6"): Cause.SHOOTING_TO_KILL,
    (Kind.SYSTEMS, "S4"): Cause.STRAIN,
    (Kind.SYSTEMS, "S7"): Cause.DAMAGE_TABLE,
    (Kind.SYSTEMS, "S8"): Cause.SYSTEM_HIT,
}
"""Format 1 had no causes. These are its rule numbers, whatever the rulebook's now are."""


def migrated(record: Record, saved_format: int) -> Record:
    if saved_format == 1:
        record = replace(record, events=tuple(map(_with_cause, record.events)))
    return record


def _with_cause(event: Event) -> Event:
    cause = _CAUSES_IN_FORMAT_1.get((event.kind, event.rule))
    return replace(event, cause=cause) if cause else event
