"""A turn in words: a few sentences, the orders, and the log."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.export.document.parts import Bullets, Columns, Quiet, Strong, Words
from game.geometry.plane import distance
from game.match.turn_report import Entry, Fate, turn_report
from game.model.answers import Orders
from game.model.events import Event, Kind
from game.model.orders import COAST
from game.model.record import Record
from game.model.table import Table
from game.model.units import Salvo, Ship
from game.rules.movement.rule import reading_text
from game.rules.phrases import counted, listed
from game.rules.ruleset import ruleset
from game.ui.kit.theme import side_colour

_FATES = {
    Fate.CAPTURED: "was captured",
    Fate.DESTROYED: "was destroyed",
    Fate.ABANDONED: "was left with nobody aboard",
    Fate.HELD: "repelled boarders",
    Fate.LEFT: "left the table",
    Fate.NONE: "",
}


def named(table: Table, name: str, side: str) -> Strong:
    return Strong(name, side_colour(table, side))


def log_of(events: Sequence[Event]) -> Bullets:
    told = (event for event in events if event.text and event.kind is not Kind.TURN)
    return Bullets([(event.text, " ", event.roll, " ", Quiet(event.rule)) for event in told])


def manoeuvres(before: Table, after: Table, events: Sequence[Event]) -> str:
    """How the range changed, who came, and what was put on the table."""
    arrivals = [after.units[e.unit].name for e in events if e.kind is Kind.ARRIVE and e.unit]
    sentences = [f"{listed(arrivals)} arrived"] if arrivals else []
    sentences += [*_range(before, after), *_sent_out(after, events)]
    return " ".join(f"{sentence}." for sentence in sentences)


def _range(before: Table, after: Table) -> Iterator[str]:
    was, now = _nearest(before, before), _nearest(before, after)
    if was is None or now is None:
        return
    if was == now:
        yield f'The range held at {now}"'
    else:
        yield f'The range {"closed" if now < was else "opened"} from {was}" to {now}"'


def _nearest(before: Table, table: Table) -> int | None:
    """Between the ships that began the turn as enemies, whatever has become of them."""
    ours, theirs = (
        [table.units[ship.id].at for ship in before.active(Ship, side.id)] for side in table.sides
    )
    return min((round(distance(a, b)) for a in ours for b in theirs), default=None)


def _sent_out(table: Table, events: Sequence[Event]) -> Iterator[str]:
    sent: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for event in events:
        if event.kind in (Kind.RELEASE, Kind.PLACE) and event.unit and event.source:
            unit = table.units[event.unit]
            is_missile = isinstance(unit, Salvo) and unit.single
            noun = "missile" if is_missile else type(unit).__name__.lower()
            sent[event.source, noun if event.kind is Kind.PLACE else ""].append(unit.name)
    for (ship, noun), names in sent.items():
        verb = {"": "released", "mine": "laid"}.get(noun, "fired")
        what = counted(len(names), noun) if noun else listed(names)
        yield f"{table.units[ship].name} {verb} {what}"


def casualties(before: Table, events: Sequence[Event]) -> list[Words]:
    """A sentence for each ship that suffered, the gravest first."""
    return [
        (named(before, entry.name, entry.side), _suffered(entry))
        for entry in turn_report(before, events)
    ]


def _suffered(entry: Entry) -> str:
    harms = [] if entry.losses == "unharmed" else filter(None, entry.losses.split("; "))
    clauses = [harm if harm.startswith("lost ") else f"took {harm}" for harm in harms]
    clauses += filter(None, [_FATES[entry.fate]])
    attacked = f", attacked by {entry.by}," * bool(entry.by)
    return f"{attacked} {', and '.join(clauses) or 'was unharmed'}."


def orders_of(record: Record, turn: int, before: Table, events: Sequence[Event]) -> Columns:
    """Each order, with the course and speed that it gave. One not yet carried out is secret."""
    answers = (each.answer for each in record.decisions if each.turn == turn)
    written = {**each.orders for each in answers if isinstance(each, Orders)}
    moved = (unit for each in events if each.kind is Kind.MOVE for unit in each.units[:1])
    readings = ruleset(before).movement.readings
    rows: list[tuple[Words, ...]] = [
        (
            named(before, ship.name, ship.side),
            written.get(ship.id, COAST).notation,
            *(reading_text(ship, each) for each in readings),
        )
        for ship in moved
        if isinstance(ship, Ship)
    ]
    return Columns(("Ship", "Order", *(f">{each.title()}" for each in readings)), rows)
