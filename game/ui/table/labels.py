"""Names on the table, placed so that none covers another, a piece or a mark."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame

from game.background import OutOfTime, rationed
from game.geometry.plane import Point, towards
from game.match.fleet_state import prize_state
from game.model.designs import FighterKind
from game.model.table import Table
from game.model.units import Bolt, Group, Launch, Salvo, Ship, Status, Unit, Vessel
from game.rules.phrases import counted
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.table.crowds import footprint
from game.ui.table.overlay import Overlay
from game.ui.table.pieces import Miniature

_WIDEST = 150
_CLEAR_OF_RINGS = 7
_DIRECTIONS = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
_GAPS = (0, 20, 44)
"""How far from its piece a label may stand."""
_DOUBT = 24
"""A label with a second piece within half of this gets a line to its own."""
_LEAST_ZOOM_FOR_SPEEDS = 9
"""On a table that is drawn smaller than this, as a preview is, speeds would crowd out names."""


class _Label(NamedTuple):
    name: str
    colour: Colour
    detail: str = ""
    health: float = 1
    tag: str = ""
    """What an objective asks to be done with the ship."""
    marked: bool = False
    """Whether the ship has an objective's arrowheads, which the label stands clear of."""

    @property
    def brief(self) -> _Label:
        return self._replace(detail="")


class _Choice(NamedTuple):
    spot: pygame.FRect
    in_full: bool
    stands_off: bool


def draw_labels(overlay: Overlay, pieces: Sequence[Miniature], tags: Mapping[str, str]) -> None:
    """Labels the pieces in turn, clear of all marks. A label shrinks, moves off or is left out."""
    canvas, with_speed = overlay.canvas, overlay.camera.zoom >= _LEAST_ZOOM_FOR_SPEEDS
    bounds = pygame.FRect(canvas.clip)
    bodies = [pygame.FRect(footprint(piece)) for piece in pieces]
    taken = list(map(pygame.FRect, overlay.reserved))
    with canvas.pace():
        for piece in pieces:
            if not (label := _label(overlay.table, piece.unit, piece.colour, with_speed)):
                continue
            if piece.unit.id in tags and piece.unit.active:
                label = label._replace(tag=tags[piece.unit.id].upper(), marked=True)
            try:
                if choice := _chosen(piece, label, canvas.scale, bounds, taken):
                    spot, in_full, stands_off = choice
                    taken.append(spot)
                    in_doubt = len(spot.inflate(_DOUBT, _DOUBT).collidelistall(bodies)) > 1
                    label = label if in_full else label.brief
                    _draw(canvas, piece, label, Box(*spot), stands_off or in_doubt)
            except OutOfTime:
                continue


def _chosen(
    piece: Miniature, label: _Label, scale: float, bounds: pygame.FRect, taken: list[pygame.FRect]
) -> _Choice | None:
    """The best place on screen that is free."""
    gaps = _GAPS if isinstance(piece.unit, Ship) else _GAPS[:2]
    reach, choices = _choices(_sizes(label, scale), piece.radius + 8 * label.marked, gaps)
    near = [taken[index] for index in reach.move(piece.centre).collidelistall(taken)]
    for spot, in_full, stands_off in choices:
        spot = spot.move(piece.centre)
        if spot.collidelist(near) < 0 and bounds.contains(spot):
            return _Choice(spot, in_full, stands_off)
    return None


def _draw(canvas: Canvas, piece: Miniature, label: _Label, box: Box, tied: bool) -> None:
    image = _image(label, canvas.scale)
    if tied:
        x, y = piece.centre
        near = min(max(x, box.x), box.right), min(max(y, box.y), box.bottom)
        start = towards(piece.centre, near, piece.radius * 0.7)
        canvas.line(start, near, theme.faded(piece.colour, 0.5))
    canvas.image(image, box.centre)
    canvas.texts += [(text, box) for text in (label.tag, label.name, label.detail) if text]


def _label(table: Table, unit: Unit, colour: Colour, with_speed: bool) -> _Label | None:
    if isinstance(unit, Vessel) and unit.status is Status.AWAITED:
        return _Label(unit.name, colour, f"arrives in turn {unit.arrives}")
    if isinstance(unit, Ship):
        if unit.status is Status.DESTROYED:
            return _Label(unit.name, theme.FAINT, "wreck")
        still = unit.design.station and not unit.speed
        motion = "station" if still else f"speed {unit.speed}" * with_speed
        detail = " · ".join(filter(None, (prize_state(table, unit), motion)))
        return _Label(unit.name, colour, detail, 1 - unit.hull_lost / max(unit.hull, 1))
    if isinstance(unit, Launch):
        marines = counted(unit.marines, "marine")
        return _Label(
            unit.name, colour, "on the hull" if unit.status is Status.ON_HULL else marines
        )
    if isinstance(unit, Group):
        kind = "" if unit.kind is FighterKind.STANDARD else unit.kind.replace("_", "-") + " "
        fighters = counted(unit.fighters, f"{kind}fighter")
        return _Label(unit.name, colour, fighters)
    if isinstance(unit, Bolt):
        return _Label("Plasma bolt", colour, f"strength {unit.strength}")
    return (
        _Label("Missile" if unit.single else "Salvo", colour) if isinstance(unit, Salvo) else None
    )


@lru_cache(maxsize=512)
def _choices(
    sizes: tuple[Point, Point], radius: float, gaps: tuple[int, ...]
) -> tuple[pygame.FRect, list[_Choice]]:
    """Where and how to label a piece that is at the origin, the best first, after their bounds."""
    choices = []
    for gap, (index, (w, h)), (across, down) in product(gaps, enumerate(sizes), _DIRECTIONS):
        out = (max(radius, 13) + _CLEAR_OF_RINGS + gap) * (0.75 if across and down else 1)
        spot = pygame.FRect(across * (out + w / 2) - w / 2, down * (out + h / 2) - h / 2, w, h)
        choices.append(_Choice(spot, not index, bool(gap)))
    return choices[0].spot.unionall([each.spot for each in choices]), choices


@lru_cache(maxsize=4096)
@rationed
def _sizes(label: _Label, scale: float) -> tuple[Point, Point]:
    """Its width and height in full, and without its detail."""
    ruler = Canvas(pygame.Surface((1, 1)), scale)
    words = ruler.measure(label.name, theme.SMALL_BOLD), ruler.measure(label.tag, theme.CAPTION)
    w = min(max(*words, 32), _WIDEST) + 6
    h = 13 * bool(label.tag) + 16 + 5 * (label.health < 1)
    detail = min(ruler.measure(label.detail, theme.TINY), _WIDEST) + 6
    return (max(w, detail), h + 13 * bool(label.detail)), (w, h)


@lru_cache(maxsize=1024)
@rationed
def _image(label: _Label, scale: float) -> pygame.Surface:
    (w, h), top = _sizes(label, scale)[0], 13 * bool(label.tag)
    canvas = Canvas(sprites.clear_surface((round(w * scale), round(h * scale))), scale)
    canvas.panel(canvas.box, theme.faded(theme.SPACE, 0.7), radius=5)
    canvas.text(label.tag, (w / 2, 8), theme.CAPTION, theme.ACCENT, "centre", _WIDEST)
    canvas.text(label.name, (w / 2, top + 8), theme.SMALL_BOLD, label.colour, "centre", _WIDEST)
    canvas.text(label.detail, (w / 2, h - 7), theme.TINY, theme.MUTED, "centre", _WIDEST)
    if label.health < 1:
        bar = Box(w / 2 - 16, top + 17, 32, 3)
        canvas.fill(bar, theme.HOVER)
        canvas.fill(bar._replace(w=bar.w * label.health), theme.chance_colour(label.health * 0.8))
    return canvas.surface
