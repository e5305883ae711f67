"""The after-action report, in Markdown."""

import re
from collections.abc import Iterable
from functools import reduce

from game.match.ship_stats import fate, stats_by_ship
from game.model.events import Kind, apply
from game.model.record import Record
from game.model.units import Ship
from game.rules.house_rules import house_rules_note

_NOTABLE = (Kind.CONTACT, Kind.MISS, Kind.CAPTURE, Kind.REPULSE, Kind.DESTROYED, Kind.LEAVE)


def after_action_report(record: Record) -> str:
    table = reduce(apply, record.events, record.opening)
    outcome, deeds = table.outcome, stats_by_ship(table, record.events)
    result = record.events[-1].text if outcome else "The battle is not over"
    lines = [f"# {_text(record.scenario.name)}", "", f"**{_text(result)}.**", ""]
    lines += [f"Turn {table.turn} of {table.last_turn}, seed {record.seed}.", ""]
    if note := house_rules_note(table.house_rules):
        lines += [_text(note), ""]
    for side in table.sides:
        points = f": {outcome.scores[side.id]} points" if outcome else ""
        ships = (ship for ship in table.every(Ship) if ship.first_side == side.id)
        rows = ((ship.name, ship.design.title, fate(ship), deeds[ship.id]) for ship in ships)
        lines += [f"## {_text(side.name)}{points}", ""]
        lines += _table(("Ship", "Design", "Fate", "What it did"), rows)
    if moments := [(e.turn, e.text, e.rule) for e in record.events if e.kind in _NOTABLE]:
        lines += ["## Turning points", "", *_table(("Turn", "What happened", "Rule"), moments)]
    if gaps := [(e.turn, e.text) for e in record.events if e.kind is Kind.SKIPPED]:
        lines += ["## Where the script was not followed", "", *_table(("Turn", "Why"), gaps)]
    return "\n".join(lines)


def _table(headings: tuple[str, ...], rows: Iterable[Iterable[object]]) -> list[str]:
    head, *body = (f"| {' | '.join(map(_text, row))} |" for row in (headings, *rows))
    return [head, "|---" * len(headings) + "|", *body, ""]


def _text(words: object) -> str:
    """Whatever a user typed stays text."""
    printable = "".join(char if char.isprintable() else " " for char in str(words))
    return re.sub(r"[\\`*_\[\]<>|&#~$!]", r"\\\g<0>", printable)
