"""The two sides in a report: as they began, and in the debrief."""

from collections.abc import Iterator, Sequence

from game.export.document.parts import Columns, Part, Prose, Quiet, Section, Strong, Words
from game.export.report.turns import named
from game.match.debrief import Luck, luck_by_side, turning_point
from game.match.ship_stats import fate, stats_by_ship
from game.model.events import Event
from game.model.table import Side, Table
from game.model.units import Group, Launch, Ship, Status, Vessel
from game.rules.objectives import way_to_win
from game.rules.phrases import counted, listed
from game.rules.victory import awards
from game.ui.kit import theme


def fleet_section(table: Table, side: Side) -> Section:
    own = [unit for unit in table.units.values() if isinstance(unit, Vessel)]
    own = [unit for unit in own if unit.side == side.id]
    rows = [
        (Strong(unit.name), (kind_of(unit), Quiet(_particulars(table, unit))), str(unit.points))
        for unit in own
    ]
    parts: list[Part] = [
        Prose(f"Objective: {way_to_win(table, side)}."),
        Columns(("Unit", "Design", ">Points"), rows),
    ]
    points = f"{sum(unit.points for unit in own)} points"
    return Section(side.name, parts, points, theme.side_colour(table, side.id))


def kind_of(unit: Vessel) -> str:
    if isinstance(unit, Group):
        return counted(unit.fighters, f"{unit.kind.replace('_', '-')} fighter")
    assert isinstance(unit, Ship | Launch)
    return unit.design.title


def _particulars(table: Table, unit: Vessel) -> str:
    facts = []
    if isinstance(unit, Ship):
        hull = f"{unit.hull - unit.hull_lost} of {unit.hull}" if unit.hull_lost else unit.hull
        facts += [f"hull {hull}", f"thrust {unit.design.thrust}"]
    if isinstance(unit, Ship | Launch) and unit.marines:
        facts.append(counted(unit.marines, "marine"))
    if isinstance(unit, Ship) and unit.officers:
        facts.append(f"under {listed(each.title for each in unit.officers)}")
    if unit.status is Status.ABOARD and unit.carrier:
        facts.append(f"aboard {table.units[unit.carrier].name}")
    if unit.status is Status.AWAITED:
        facts.append(f"arrives in turn {unit.arrives}")
    return "".join(f" · {fact}" for fact in facts)


def debrief(opening: Table, table: Table, events: Sequence[Event]) -> Iterator[Part]:
    if point := turning_point(opening, events):
        side = table.side(point.side)
        when = f" Turn {point.event.turn}: {point.event.text}. That gave {point.points} points to "
        yield Prose((Strong("The turning point."), when, named(table, side.name, side.id), "."))
    stats, luck = stats_by_ship(table, events), luck_by_side(opening, events)
    for side in table.sides:
        ships = (ship for ship in table.every(Ship) if ship.first_side == side.id)
        rows = [(Strong(ship.name), fate(table, ship), str(stats[ship.id])) for ship in ships]
        parts: list[Part] = [Columns(("Ship", "Fate", "What it did"), rows)]
        if won := awards(table, side.id):
            scored = [((table.units[e.unit].name, Quiet(f" {e.why}")), str(e.points)) for e in won]
            parts.append(Columns(("Scored for", ">Points"), scored))
        headings = "Its dice", ">Scored", ">Average", ">Luck"
        parts.append(Columns(headings, [_luck(*each) for each in luck[side.id].items()]))
        score = f"scored {table.outcome.scores[side.id]} points" if table.outcome else ""
        yield Section(side.name, parts, score, theme.side_colour(table, side.id))


def _luck(activity: str, luck: Luck) -> Sequence[Words]:
    surplus = Strong(f"{luck.surplus:+z.1f}", theme.GOOD if luck.surplus >= 0 else theme.BAD)
    return activity, str(luck.scored), f"{luck.expected:.1f}", surplus
