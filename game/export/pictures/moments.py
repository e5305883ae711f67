"""One turn, or one boarding, in one picture. Both are drawn from the record's events."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from game.geometry.plane import Path, Point
from game.match.boardings import Boarding
from game.match.ship_stats import is_attack
from game.match.timeline import Timeline
from game.match.turn_report import turn_span
from game.model.events import Event, Kind, Step
from game.model.scenario import Objective
from game.model.table import Table
from game.model.units import Ship, Vessel
from game.odds.wording import the_sum
from game.rules.boarding.approach import zone_radius
from game.rules.phrases import counted
from game.ui.animation.framing import fleets
from game.ui.approach import marks
from game.ui.history.approaches import try_at
from game.ui.history.marks import draw_mark
from game.ui.history.tracks import Tracks
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.layout import Box
from game.ui.table.overlay import Overlay
from game.ui.table.view import TableView

TURN_KEY = "Outlines show where ships began. Arrows are hits, with their damage."
_LEAST_VIEW = 16
"""A turn's picture shows at least so many inches each way."""
_MOST_FIGURES = 10
"""With more arrows than this, only the heaviest have their damage written on them."""


def as_fought(timeline: Timeline, turn: int) -> tuple[Table, Sequence[Event]]:
    """The table as a turn began, once it had been corrected, and the turn's events from then."""
    span = turn_span(timeline.events, turn)
    corrected = (
        n + 1 for n in range(span.start, span.stop) if timeline.events[n].kind is Kind.CORRECTION
    )
    start = max(corrected, default=span.start)
    return timeline.table_at(start), timeline.events[start : span.stop]


def draw_turn(canvas: Canvas, box: Box, timeline: Timeline, turn: int, view: TableView) -> None:
    """The table as the turn left it, with that turn's moves, fire and great moments."""
    span = turn_span(timeline.events, turn)
    (before, events), table = as_fought(timeline, turn), timeline.table_at(span.stop)
    moves = [each for each in events if each.kind in (Kind.MOVE, Kind.FLY) and each.path]
    points = [*fleets(table), *(table.clamp(at) for each in moves for at in each.path)]
    _frame(view, box, table, points, _LEAST_VIEW)
    with view.drawing(canvas, box, _uncluttered(table)) as under:
        for move in moves:
            _draw_move(under, before, move)
        _draw_fire(under, before, events)
        Tracks(timeline, span).draw_marks(under)


def _uncluttered(table: Table) -> Table:
    """Of the objectives' signs only areas stay: the rest would hide the action."""
    first, second = (
        replace(side, objective=Objective(all=areas) if areas else None)
        for side in table.sides
        for areas in [tuple(goal for goal in side.goals if goal.hold)]
    )
    return replace(table, sides=(first, second))


def _frame(view: TableView, box: Box, table: Table, points: Sequence[Point], least: float) -> None:
    view.camera.place(box, table.size)
    view.camera.fit(points, margin=2)
    view.camera.zoom = min(view.camera.zoom, box.h / least)


def _draw_move(under: Overlay, before: Table, move: Event) -> None:
    unit = before.units.get(move.unit or "")
    if not isinstance(unit, Vessel):
        return
    colour = theme.side_colour(before, unit.side)
    if isinstance(unit, Ship):
        under.path(move.path, theme.faded(colour, 0.85), 2)
        if move.path[0] != move.path[-1]:
            under.ghost(unit, move.path[0], unit.facing, size=0.8)
    else:
        under.path(move.path, theme.faded(colour, 0.7), 1.25, dash=4)


def _draw_fire(under: Overlay, before: Table, events: Sequence[Event]) -> None:
    """One arrow stands for all that one unit did to one ship."""
    units, damage = under.table.units, Counter[tuple[str, str]]()
    for event in filter(is_attack, events):
        if event.source and event.unit and isinstance(units[event.unit], Ship):
            damage[event.source, event.unit] += event.amount
    for rank, ((source, target), amount) in enumerate((+damage).most_common()):
        start, end = units[source].at, units[target].at
        colour = theme.side_colour(before, before.units.get(source, units[source]).side)
        colour = theme.mix(colour, theme.WHITE, 0.45)
        # Each keeps to its right, so that fire and its answer are two lines.
        start, end = _aside(start, end, 4 / under.camera.zoom)
        under.arrow(start, end, theme.faded(colour, 0.8), dash=3)
        if rank < _MOST_FIGURES:
            spots = marks.on_screen(under, (start, end), 14)
            near_the_middle = sorted(range(len(spots)), key=lambda n: abs(n - len(spots) * 0.6))
            marks.place_badge(under, [spots[n] for n in near_the_middle], str(amount), colour)


def _aside(start: Point, end: Point, gap: float) -> Path:
    x, y = end[0] - start[0], end[1] - start[1]
    share = gap / ((x * x + y * y) ** 0.5 or 1)
    return tuple((at[0] + y * share, at[1] - x * share) for at in (start, end))


def draw_boarding(
    canvas: Canvas, box: Box, timeline: Timeline, boarding: Boarding, view: TableView
) -> None:
    """The table as the attack was declared, with each way in and the fire that met it."""
    start = boarding.decision.events_before
    table = timeline.table_at(start)
    target, enemy = table.ship(boarding.target), table.enemy_of(boarding.decision.side)
    span = range(start, turn_span(timeline.events, boarding.decision.turn).stop)
    step = {n: timeline.events[n] for n in span if timeline.events[n].step is Step.APPROACH}
    own = {n: event for n, event in step.items() if event.unit in boarding.boarders}
    paths = [_way_in(table, key, list(own.values())) for key in boarding.boarders]
    reach = max(3, zone_radius(table))
    corners = [(target.at[0] + way, target.at[1] + way) for way in (-reach, reach)]
    _frame(view, box, table, [*corners, *(at for path in paths for at in path)], 2 * reach)
    tries = [found for n in own if (found := try_at(timeline, n))]
    colour = theme.side_colour(table, boarding.decision.side)
    with view.drawing(canvas, box, _uncluttered(table)) as under:
        flown = [spot for path in paths for spot in marks.on_screen(under, path)]
        firers = {event.source or "" for event in own.values() if event.kind is Kind.DEFENCE}
        approach = tries[0].approach if tries else None
        marks.draw_defences(under, enemy, firers, over_map=False)
        marks.draw_zone(under, target, approach)
        marks.draw_dial(under, target, approach, paths)
        for path in paths:
            under.path(path, theme.faded(colour, 0.3), 6)
            under.path(path, colour, 2.5)
        under.reserved += [Box.around(spot, 6, 6) for spot in flown]
        marks.draw_touch(under, approach)
        _draw_perils(under, timeline, own)
        if approach:
            words = f"Speeds: {the_sum(approach, target)}"
            marks.place_badge(
                under, _round_about(flown[len(flown) // 3], 2), words, theme.TEXT, flown
            )
        marks.name_defences(under, enemy, flown)


def _way_in(table: Table, boarder_id: str, events: Sequence[Event]) -> Path:
    """A launch's is as far as it got. A ship's is its move."""
    boarder = table.gunship(boarder_id)
    if isinstance(boarder, Ship):
        return boarder.track or (boarder.at,)
    legs = (each.path for each in events if each.kind is Kind.FLY and each.unit == boarder_id)
    return (boarder.at, *(at for leg in legs for at in leg[1:]))


def _draw_perils(under: Overlay, timeline: Timeline, events: dict[int, Event]) -> None:
    """`events` happened to the boarders, and are by their places in the record."""
    for index, event in events.items():
        units = timeline.table_at(index).units
        at = units[event.unit or ""].at
        centre = under.camera.to_screen(at)
        if event.kind is Kind.DEFENCE and event.source:
            colour = marks.threat_colour(isinstance(units[event.source], Ship))
            under.path((units[event.source].at, at), theme.faded(colour, 0.5), 1, dash=3)
            under.dot(at, colour, 5, hollow=True)
            words = counted(event.amount, "hit") if event.amount else "no hits"
            marks.place_badge(under, _round_about(centre, 1), words, colour)
        elif event.kind in (Kind.DESTROYED, Kind.CONTACT, Kind.MISS):
            under.canvas.disc(centre, 9, theme.SPACE)
            draw_mark(under.canvas, centre, event.kind)


def _round_about(centre: Point, stretch: float) -> list[Point]:
    """Places for a badge, the nearest first."""
    angles = (0, 180, 45, 315, 135, 225, 90, 270)
    return [polar(centre, gap * stretch, angle) for gap in (24, 44, 64) for angle in angles]
