"""An approach drawn on the table: the defences, the target's dial, and the path through them."""

import math
from collections.abc import Collection

from game.geometry.arcs import Arc
from game.geometry.paths import split
from game.geometry.plane import Path, Point, distance
from game.model.units import Ship
from game.rules.boarding.approach import RING
from game.rules.capability import ready_pds
from game.rules.craft.launch_types import launch_move
from game.rules.engagement.allocation import path_defenders
from game.rules.engagement.jobs import RANGE
from game.ui.approach.reading import Reading, guns, inches
from game.ui.kit import figures, theme
from game.ui.kit.canvas import arc_points, polar
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour, faded
from game.ui.table.overlay import Overlay
from game.ui.table.pieces import course_along

_MOST_TINTED = 3
"""Tinting a ring costs a millisecond or so, and more than a few only muddy the table."""
_LEAST_DIAL = 58
_LEAST_TICK_GAP = 9


def threat_colour(is_ship: bool) -> Colour:
    return theme.BAD if is_ship else theme.SPECIAL


def draw_defences(under: Overlay, side: str, met: Collection[str], tint: bool = True) -> None:
    """The reach of each of a side's PDS and groups: bright for those met, faint for the rest."""
    for unit in path_defenders(under.table, side):
        colour = threat_colour(isinstance(unit, Ship))
        if unit.id in met:
            fill = 0.07 if tint and len(met) <= _MOST_TINTED else 0
            under.range_ring(unit.at, RANGE, colour, fill=fill)
        else:
            under.range_ring(unit.at, RANGE, theme.mix(theme.SPACE, colour, 0.55), fill=0)


def name_defences(under: Overlay, side: str, avoid: Path) -> None:
    """Says what each ring is, at a point of it that is in view and clear of everything else."""
    table, camera = under.table, under.camera
    busy = [*on_screen(under, avoid), *(camera.to_screen(u.at) for u in table.active(Ship))]
    for unit in path_defenders(table, side):
        is_ship = isinstance(unit, Ship)
        pds = len(ready_pds(table, unit)) if isinstance(unit, Ship) else 0
        words = f'{guns(table, unit.id, pds)} · {RANGE}"'
        centre, reach = camera.to_screen(unit.at), RANGE * camera.zoom
        spots = [polar(centre, reach, angle) for angle in (20, -20, 160, -160, 60, -60, 120, -120)]
        place_badge(under, spots if reach > 48 else [], words, threat_colour(is_ship), busy)


def place_badge(
    overlay: Overlay, spots: list[Point], words: str, colour: Colour, busy: Collection[Point] = ()
) -> Box | None:
    """At the first of some spots on screen where it hides nothing, if there is one."""
    width = overlay.canvas.measure(words, theme.CAPTION) + 16
    for spot in spots:
        box = Box.around(spot, width, 19)
        in_view = box.kept_in(overlay.camera.box.inset(4)) == box
        if in_view and not hidden_by(box.inset(-3), overlay.reserved, busy):
            overlay.reserved.append(figures.badge(overlay.canvas, spot, words, colour))
            return box
    return None


def hidden_by(box: Box, boxes: Collection[Box], points: Collection[Point]) -> float:
    """How much a box on screen would cover, as an area. A point counts as a small piece."""
    overlaps = (box.overlap(other) for other in boxes)
    return sum(part.w * part.h for part in overlaps) + 400 * sum(map(box.inset(-8).holds, points))


def on_screen(overlay: Overlay, path: Path, gap: float = 18) -> list[Point]:
    """Points along a path, close enough on screen that a label cannot lie between two."""
    points = [overlay.camera.to_screen(point) for point in path]
    found = points[:1]
    for (x0, y0), (x1, y1) in zip(points, points[1:], strict=False):  # noqa: RUF007
        steps = min(math.ceil(distance((x0, y0), (x1, y1)) / gap), 80)
        found += [
            (x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps) for n in range(1, steps + 1)
        ]
    return found


def draw_dial(under: Overlay, target: Ship, lit: Arc | None, avoid: Path = ()) -> None:
    """The ring and its arcs, with what each half does to the boarder's speed (B5)."""
    under.boarding_ring(target.at, target.course, lit, RING)
    centre, busy = under.camera.to_screen(target.at), on_screen(under, avoid)
    outer = under.reserved[-1].w / 2
    for turn, words, colour in (
        (0, f"front: +{target.speed}", theme.WARN),
        (180, f"aft: −{target.speed}", theme.GOOD),
    ):
        if target.speed:
            half = under.canvas.measure(words, theme.CAPTION) / 2 + 12
            angles = [target.course * 30 + turn + swing for swing in (0, 35, -35, 65, -65)]
            spots = [_beside(centre, outer, angle, half) for angle in angles]
            place_badge(under, spots, words, colour, busy)


def _beside(centre: Point, radius: float, angle: float, half_width: float) -> Point:
    """The middle of a badge that stands just outside the square round a circle."""
    x, y = polar((0, 0), 1, angle)
    out = min((radius + half_width) / max(abs(x), 1e-9), (radius + 14) / max(abs(y), 1e-9))
    return polar(centre, out, angle)


def draw_reach(under: Overlay, reading: Reading) -> None:
    """How much further the launch could fly from its last waypoint."""
    launch = reading.launch
    if not (reading.flight.board or reading.flight.land):
        left = launch_move(launch.design) - reading.inches
        if left > 0.1:
            colour = theme.mix(theme.SPACE, theme.side_colour(under.table, launch.side), 0.6)
            under.range_ring(reading.path[-1], left, colour, f"{inches(left)} left", fill=0)


def draw_flight(under: Overlay, reading: Reading, bold: bool) -> None:
    """In its side's colour until it comes under fire, and dashed where it is too long to fly."""
    colour = theme.side_colour(under.table, reading.launch.side)
    flown, beyond = split(reading.path, launch_move(reading.launch.design))
    clear, exposed = split(flown, reading.bites[0].along) if reading.bites else (flown, ())
    for part, ink in ((clear, colour), (exposed, theme.mix(theme.BAD, colour, 0.1))):
        if bold:
            under.path(part, faded(ink, 0.28), 6)
        under.path(part, ink if bold else faded(ink, 0.7), 2.5 if bold else 1.5)
    under.path(beyond, theme.MUTED, 1.5, dash=5)
    if bold and under.camera.zoom >= _LEAST_TICK_GAP:
        for inch in range(1, math.ceil(min(reading.inches, launch_move(reading.launch.design)))):
            under.canvas.disc(under.camera.to_screen(split(flown, inch)[1][0]), 1.6, theme.WHITE)
    if len(reading.path) > 1 and reading.inches and not (reading.target or reading.flight.land):
        under.ghost(reading.launch, reading.path[-1], course_along(*reading.path[-2:]))
    if bold:
        under.reserved += [Box.around(point, 6, 6) for point in on_screen(under, reading.path)]


def draw_bites(under: Overlay, reading: Reading) -> None:
    """Where each defender gets its shot (E3), numbered as in the panel."""
    for number, bite in enumerate(reading.bites, 1):
        unit = under.table.units[bite.unit]
        at = split(reading.path, bite.along)[1][0]
        colour = threat_colour(isinstance(unit, Ship))
        under.path((unit.at, at), faded(colour, 0.4), 1, dash=3)
        centre = under.camera.to_screen(at)
        if not bite.along:  # In range from the start, so beside the launch and not under it
            centre = polar(centre, 26, course_along(at, unit.at) * 30 + 30 + 38 * number)
        bite_marker(under, centre, number, colour)
        under.reserved.append(Box.around(centre, 20, 20))


def bite_marker(overlay: Overlay, centre: Point, number: int, colour: Colour) -> None:
    overlay.canvas.glow(centre, 20, colour, 0.5)
    figures.badge(overlay.canvas, centre, str(number), colour)


def draw_entry(over: Overlay, reading: Reading) -> None:
    if not reading.approach:
        return
    colour = theme.WARN if reading.approach.arc.is_front else theme.GOOD
    centre = over.camera.to_screen(reading.path[-1])
    over.canvas.glow(centre, 22, colour, 0.8)
    over.dot(reading.path[-1], colour, 4.5)


def draw_handles(over: Overlay, reading: Reading, lit: int | None) -> None:
    for index, point in enumerate(reading.flight.via):
        x, y = over.camera.to_screen(point)
        size = 8 if index == lit else 6
        for reach, ink in ((size + 1.5, theme.SPACE), (size, theme.WHITE)):
            over.canvas.polygon([polar((x, y), reach, a) for a in range(0, 360, 90)], ink)
        if index == lit:
            over.canvas.lines(arc_points((x, y), 13, 0, 360), theme.MUTED)
