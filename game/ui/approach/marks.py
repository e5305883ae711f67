"""An approach drawn on the table: the defences, the target's dial, and the path through them."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise, product

import pygame

from game.geometry.paths import length, split
from game.geometry.plane import Path, Point, advance, distance, round_up
from game.model.units import Ship
from game.odds.run import DebrisMet
from game.odds.wording import guns, inches
from game.rules.boarding.approach import Approach, approach_zone, contact_range
from game.rules.craft.launch_types import launch_move
from game.rules.engagement.allocation import opening_for, path_defenders
from game.rules.engagement.jobs import defence_range
from game.rules.terrain.sight import in_sight
from game.ui.approach.reading import Reading
from game.ui.kit import figures, theme
from game.ui.kit.canvas import polar
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour, faded
from game.ui.table.overlay import Overlay, clearest, covered
from game.ui.table.pieces import course_along
from game.ui.table.symbols import Diamond

DEBRIS_COLOUR: Colour = (255, 160, 92)
_MOST_TINTED = 3
"""Tinting a ring costs a millisecond or so, and more than a few only muddy the table."""
_LEAST_TICK_GAP = 9
_LEAST_NAMED_RING = 48
_PIECE_AREA = 1500
_BADGE_BEARINGS = (20, -20, 160, -160, 60, -60, 120, -120)


def threat_colour(is_ship: bool) -> Colour:
    return theme.BAD if is_ship else theme.SPECIAL


def draw_defences(under: Overlay, side: str, met: Collection[str], over_map: bool) -> None:
    """The reach of each of a side's PDS and groups. Those in range of the path stand out."""
    for unit in path_defenders(under.table, side):
        colour = threat_colour(isinstance(unit, Ship))
        tinted = unit.id in met and len(met) <= _MOST_TINTED and not over_map
        ink = colour if unit.id in met or over_map else theme.mix(theme.SPACE, colour, 0.6)
        under.sight_ring(unit.at, defence_range(under.table, unit), ink, fill=0.07 * tinted)


def name_defences(under: Overlay, side: str, avoid: Sequence[Point]) -> None:
    """Says what each ring is, at a point of it that is in view and clear of everything else."""
    table, camera = under.table, under.camera
    busy = [*avoid, *(camera.to_screen(u.at) for u in table.active(Ship))]
    defenders = path_defenders(table, side)
    for unit in defenders:
        is_ship = isinstance(unit, Ship)
        counts = opening_for(table, unit, "").everything.counts
        inches = defence_range(table, unit)
        words = f'{guns(table, unit.id, *counts)} · {inches:g}"'
        if (reach := inches * camera.zoom) > _LEAST_NAMED_RING:
            others = [camera.to_screen(each.at) for each in defenders if each is not unit]
            spots = _spots_on_ring(under, unit.at, reach, others)
            place_badge(under, spots, words, threat_colour(is_ship), busy)


def _spots_on_ring(under: Overlay, at: Point, reach: float, others: list[Point]) -> Iterator[Point]:
    """Those that its centre can see, and first those well outside the other rings."""
    camera, doubtful = under.camera, []
    centre, near = camera.to_screen(at), reach + 1.5 * camera.zoom
    for spot in (polar(centre, reach, angle) for angle in _BADGE_BEARINGS):
        if in_sight(under.table, at, camera.to_table(spot)):
            if any(distance(spot, other) < near for other in others):
                doubtful.append(spot)
            else:
                yield spot
    yield from doubtful


def place_badge(
    overlay: Overlay,
    spots: Iterable[Point],
    words: str,
    colour: Colour,
    busy: Collection[Point] = (),
) -> Box | None:
    """Picks the first of these spots on screen where a badge hides nothing, if any."""
    width = overlay.canvas.measure(words, theme.CAPTION) + 16
    for spot in spots:
        box = Box.around(spot, width, 19)
        in_view = box.kept_in(overlay.camera.box.inset(4)) == box
        if in_view and not hidden_by(box.inset(-3), overlay.reserved, busy):
            overlay.reserved.append(figures.badge(overlay.canvas, spot, words, colour))
            return box
    return None


def hidden_by(box: Box, boxes: Sequence[Box], points: Collection[Point]) -> float:
    """How much a box on screen would cover, as an area. A point counts as a small piece."""
    within = sum(map(pygame.FRect(box).inflate(16, 16).collidepoint, points))
    return covered(box, boxes) + _PIECE_AREA * within


def on_screen(overlay: Overlay, path: Path, gap: float = 18) -> list[Point]:
    """Points along a path, close enough on screen that a label cannot lie between two."""
    points = [overlay.camera.to_screen(point) for point in path]
    found = points[:1]
    for (x0, y0), (x1, y1) in pairwise(points):
        steps = min(math.ceil(distance((x0, y0), (x1, y1)) / gap), 80)
        found += [
            (x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps) for n in range(1, steps + 1)
        ]
    return found


def draw_zone(under: Overlay, target: Ship, approach: Approach | None = None) -> None:
    """The approach zone of a ship, unless the house rules have none (B5)."""
    if zone := approach_zone(under.table, target):
        under.approach_zone(zone, bool(approach and approach.touched))
        beam = tuple(advance(zone.centre, zone.course + 3, zone.radius * way) for way in (1, -1))
        under.reserved += [Box.around(point, 4, 18) for point in on_screen(under, beam)]


def draw_touch(over: Overlay, approach: Approach | None, named: bool = True) -> None:
    """Marks where a path first touched the approach zone, which is why it is from the front."""
    if not (approach and approach.touched):
        return
    centre = over.camera.to_screen(approach.touched)
    over.canvas.glow(centre, 26, theme.WARN, 0.8)
    over.canvas.ring(centre, 10, theme.WARN, 2)
    if named:
        verb = "starts in" if approach.touched == approach.path[0] else "touches"
        words = f"{verb} the zone: front"
        half = over.canvas.measure(words, theme.CAPTION) / 2 + 8
        angles = (45, 315, 135, 225, 0, 180, 90, 270)
        spots = [_beside(centre, gap, angle, half) for gap in (30, 52) for angle in angles]
        place_badge(over, spots, words, theme.WARN)


def draw_ship_approach(under: Overlay, target: Ship, approach: Approach, colour: Colour) -> None:
    """A ship's way in: the target's zone and dial, the path, and where it enters the ring."""
    draw_zone(under, target, approach)
    _draw_ring(under, target, approach, [approach.path])
    under.path(approach.path, colour)
    under.dot(approach.path[-1], theme.WARN if approach.front else theme.GOOD)
    draw_touch(under, approach)


def _draw_ring(
    under: Overlay, target: Ship, approach: Approach | None, paths: Sequence[Path]
) -> None:
    """The arc of entry is lit, unless the zone has overruled it."""
    lit = approach.arc if approach and approach.arc.is_front == approach.front else None
    under.boarding_ring(target.at, target.heading, lit, contact_range(under.table), paths)


def draw_dial(
    under: Overlay, target: Ship, approach: Approach | None, paths: Sequence[Path]
) -> None:
    """The ring and its arcs, with what each half does to the boarder's speed (B5)."""
    _draw_ring(under, target, approach, paths)
    centre = under.camera.to_screen(target.at)
    busy = [spot for path in paths for spot in on_screen(under, path)]
    dial = under.reserved.pop()  # Its corners are free for these two.
    front = "approach zone" if approach_zone(under.table, target) else "front"
    for turn, words, colour in (
        (0, f"{front}: speeds add", theme.WARN),
        (180, "aft: speeds subtract", theme.GOOD),
    ):
        half = under.canvas.measure(words, theme.CAPTION) / 2 + 8
        angles = (target.heading * 30 + turn + swing for swing in (0, 30, -30, 60, -60, 80, -80))
        spots = (_beside(centre, dial.w / 2 + gap, x, half) for x in angles for gap in (6, 14))
        place_badge(under, spots, words, colour, busy)
    under.reserved.append(dial.inset(dial.w * 0.04))


def _beside(centre: Point, radius: float, angle: float, half_width: float) -> Point:
    """The middle of a badge that touches a circle from outside."""
    (x, y), (across, down) = polar(centre, radius, angle), polar((0, 0), 1, angle)
    return x + half_width * min(max(across * 2, -1), 1), y + 10 * down


def draw_reach(under: Overlay, reading: Reading) -> None:
    """How much further the launch could fly from its last waypoint."""
    launch = reading.launch
    if not (reading.flight.board or reading.flight.land):
        left = launch_move(under.table.house_rules, launch.design) - reading.inches
        if left > 0.1:
            colour = theme.mix(theme.SPACE, theme.side_colour(under.table, launch.side), 0.6)
            under.range_ring(reading.path[-1], left, colour, f"{inches(left)} left", fill=0)


def draw_flight(under: Overlay, reading: Reading, bold: bool) -> None:
    """A flight has its side's colour until fired on, and is dashed where it is too long."""
    colour = theme.side_colour(under.table, reading.launch.side)
    flown, beyond = split(reading.path, launch_move(under.table.house_rules, reading.launch.design))
    clear, exposed = split(flown, reading.perils[0].along) if reading.perils else (flown, ())
    for part, ink in ((clear, colour), (exposed, theme.mix(theme.BAD, colour, 0.1))):
        if bold:
            under.path(part, faded(ink, 0.3), 6.5)
        under.path(part, ink if bold else faded(ink, 0.7), 3 if bold else 1.5)
    under.path(beyond, theme.MUTED, 1.5, dash=5)
    if bold and under.camera.zoom >= _LEAST_TICK_GAP:
        rest = flown
        for _ in range(1, round_up(length(flown))):
            rest = split(rest, 1)[1]
            under.canvas.disc(under.camera.to_screen(rest[0]), 1.6, theme.WHITE)
    if len(reading.path) > 1 and reading.inches and not (reading.target or reading.flight.land):
        under.ghost(reading.launch, reading.path[-1], course_along(*reading.path[-2:]))
    for met in reading.debris:
        under.dot(met.at, DEBRIS_COLOUR, 5, hollow=True)
    if bold:
        under.reserved += [Box.around(point, 6, 6) for point in on_screen(under, reading.path)]


def draw_tethers(under: Overlay, reading: Reading) -> None:
    """Draws a line from each defender to where it gets its shot."""
    for bite in reading.bites:
        unit = under.table.units[bite.unit]
        ends = unit.at, split(reading.path, bite.along)[1][0]
        under.path(ends, faded(threat_colour(isinstance(unit, Ship)), 0.5), 1, dash=3)


def draw_bites(under: Overlay, reading: Reading) -> None:
    """Where each defender gets its shot (E3) and each debris field rolls, numbered in order."""
    for number, bite in enumerate(reading.perils, 1):
        source = bite.piece if isinstance(bite, DebrisMet) else under.table.units[bite.unit]
        at = split(reading.path, bite.along)[1][0]
        colour = threat_colour(isinstance(source, Ship))
        colour = DEBRIS_COLOUR if isinstance(bite, DebrisMet) else colour
        centre, inwards = under.camera.to_screen(at), course_along(at, source.at) * 30
        if bite.along:
            under.canvas.glow(centre, 20, colour, 0.6)
            under.dot(at, colour, 5, hollow=True)
        reach = 22 if bite.along else 32  # Clear of the launch, if it starts in range
        places = product((reach, 2 * reach), (70, -70, 120, -120, 0))
        spots = [polar(centre, far, inwards + turn) for far, turn in places]
        if not place_badge(under, spots, str(number), colour):
            spot = clearest(spots, lambda at: covered(Box.around(at, 28, 21), under.arc_names))
            under.reserved.append(figures.badge(under.canvas, spot, str(number), colour))


def draw_entry(over: Overlay, reading: Reading) -> None:
    if not reading.approach:
        return
    colour = theme.WARN if reading.approach.front else theme.GOOD
    centre = over.camera.to_screen(reading.path[-1])
    over.canvas.glow(centre, 22, colour, 0.8)
    over.dot(reading.path[-1], colour, 4.5)


def draw_handles(over: Overlay, reading: Reading, lit: int | None) -> None:
    for index, point in enumerate(reading.flight.via):
        at = over.camera.to_screen(point)
        over.stamp(Diamond(8 if index == lit else 6), at)
        if index == lit:
            over.canvas.ring(at, 13, theme.MUTED)
