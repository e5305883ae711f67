"""Whether each number in a saved battle is one that play could have reached."""

from collections.abc import Iterator
from functools import cache

from msgspec import Struct
from msgspec.structs import astuple

from game.files.errors import quote
from game.files.limits import Span, saved_span_of
from game.model.events import Event, Roll
from game.model.record import Record

_NUMBER, _COLLECTION = (int, float), (tuple, dict)


def number_flaws(record: Record) -> Iterator[str]:
    """Goes by the names of the fields, so that a new field is checked with no edit here."""
    checked: set[int] = set()
    parts = {
        "its scenario": record.scenario,
        "the opening table": record.opening,
        **{f"event {number}": each for number, each in enumerate(record.events, 1)},
        **{f"decision {number}": each for number, each in enumerate(record.decisions, 1)},
    }
    for where, part in parts.items():
        if flaw := _flaw_in_fields(part, checked):
            yield f"{where} {flaw}"
    if flaw := _flaw_in(record.seed, "seed", saved_span_of("Record", "seed"), checked):
        yield f"it {flaw}"


def number_flaw(data: Struct) -> str | None:
    return _flaw_in_fields(data, set())


def _flaw_in_fields(data: Struct, checked: set[int]) -> str | None:
    """Events share most of their units' parts, so `checked` holds the ids of those already seen."""
    if id(data) in checked:
        return None
    checked.add(id(data))
    for (field, span), value in zip(_spans(type(data)), astuple(data), strict=True):
        # Most fields are empty or 0, which is sound unless the least is more.
        if (value or span.least > 0) and (flaw := _flaw_in(value, field, span, checked)):
            return flaw
    return _mismatch(data)


def _flaw_in(value: object, field: str, span: Span, checked: set[int]) -> str | None:
    if isinstance(value, _NUMBER):
        if not span.least <= value <= span.most:
            return f"has {field} {quote(str(value))}, outside {span.least:,} to {span.most:,}"
    elif isinstance(value, Struct):
        return _flaw_in_fields(value, checked)
    elif isinstance(value, _COLLECTION):
        for each in value.values() if isinstance(value, dict) else value:
            if flaw := _flaw_in(each, field, span, checked):
                return flaw
    return None


def _mismatch(data: Struct) -> str | None:
    if isinstance(data, Roll):
        dice = len(data.faces)
        if len(data.scores) != dice or data.extras > dice or max((0, *data.faces)) > data.sides:
            return "has a roll that its dice cannot give"
        if len(data.labels) not in (0, dice):
            return "does not say what each die of a roll is for"
    if isinstance(data, Event) and len(data.strengths) not in (0, 2):
        return "does not give each side's strength"
    return None


@cache
def _spans(kind: type[Struct]) -> list[tuple[str, Span]]:
    return [(field, saved_span_of(kind.__name__, field)) for field in kind.__struct_fields__]
