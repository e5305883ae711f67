"""Names on the table, placed so that none covers another, a piece or a mark."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import pygame

from game.geometry.plane import towards
from game.model.designs import FighterKind
from game.model.units import Bolt, Group, Launch, Salvo, Ship, Status, Unit, Vessel
from game.rules.phrases import counted
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.table.crowds import footprint
from game.ui.table.pieces import Miniature

_WIDEST = 150
_CLEAR_OF_RINGS = 7
_DIRECTIONS = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
_GAPS = (0, 20, 44)
"""How far from its piece a label may stand."""
_DOUBT = 24
"""A label with a second piece within half of this gets a line to its own."""


class _Label(NamedTuple):
    name: str
    colour: Colour
    detail: str = ""
    health: float = 1
    tag: str = ""
    """What an objective asks to be done with the ship."""


class _Choice(NamedTuple):
    image: pygame.Surface
    texts: tuple[str, ...]
    stands_off: bool


def draw_labels(
    canvas: Canvas, pieces: Sequence[Miniature], reserved: Sequence[Box], tags: Mapping[str, str]
) -> None:
    """Labels the pieces in turn, clear of `reserved`. A label shrinks, moves off or is left out."""
    bounds = pygame.FRect(canvas.clip)
    bodies = [pygame.FRect(footprint(piece)) for piece in pieces]
    taken = list(map(pygame.FRect, reserved))
    for piece in pieces:
        if not (label := _label(piece.unit, piece.colour)):
            continue
        radius = piece.radius
        if piece.unit.id in tags and piece.unit.active:
            label, radius = label._replace(tag=tags[piece.unit.id].upper()), radius + 8
        gaps = _GAPS if isinstance(piece.unit, Ship) else _GAPS[:2]
        reach, choices = _choices(label, radius, gaps, canvas.scale)
        near = [taken[index] for index in reach.move(piece.centre).collidelistall(taken)]
        for spot, choice in choices:
            spot = spot.move(piece.centre)
            if spot.collidelist(near) < 0 and bounds.contains(spot):
                taken.append(spot)
                in_doubt = len(spot.inflate(_DOUBT, _DOUBT).collidelistall(bodies)) > 1
                _draw(canvas, piece, choice, Box(*spot), choice.stands_off or in_doubt)
                break


def _draw(canvas: Canvas, piece: Miniature, choice: _Choice, box: Box, tied: bool) -> None:
    if tied:
        x, y = piece.centre
        near = min(max(x, box.x), box.right), min(max(y, box.y), box.bottom)
        start = towards(piece.centre, near, piece.radius * 0.7)
        canvas.line(start, near, theme.faded(piece.colour, 0.5))
    canvas.image(choice.image, box.centre)
    for text in choice.texts:
        canvas.texts.append((text, box))


def _label(unit: Unit, colour: Colour) -> _Label | None:
    if isinstance(unit, Vessel) and unit.status is Status.AWAITED:
        return _Label(unit.name, colour, f"arrives in turn {unit.arrives}")
    if isinstance(unit, Ship):
        if unit.status is Status.DESTROYED:
            return _Label(unit.name, theme.FAINT, "wreck")
        still = unit.design.station and not unit.speed
        detail = "prize · " * unit.prize + ("station" if still else f"speed {unit.speed}")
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


@lru_cache(maxsize=1024)
def _choices(
    label: _Label, radius: float, gaps: tuple[int, ...], scale: float
) -> tuple[pygame.FRect, list[tuple[pygame.FRect, _Choice]]]:
    """Where and how to label a piece that is at the origin, the best first, after their bounds."""
    choices = []
    for gap, each in product(gaps, (label, label._replace(detail=""))):
        image = _image(each, scale)
        choice = _Choice(image, tuple(filter(None, (each.tag, each.name, each.detail))), bool(gap))
        size = image.width / scale, image.height / scale
        choices += [(spot, choice) for spot in _spots(radius, size, gap)]
    return choices[0][0].unionall([spot for spot, _ in choices]), choices


@lru_cache(maxsize=1024)
def _spots(radius: float, size: tuple[float, float], gap: float) -> list[pygame.FRect]:
    """Round a piece that is at the origin."""
    (w, h), spots = size, []
    for across, down in _DIRECTIONS:
        reach = (max(radius, 13) + _CLEAR_OF_RINGS + gap) * (0.75 if across and down else 1)
        centre = across * (reach + w / 2), down * (reach + h / 2)
        spots.append(pygame.FRect(Box.around(centre, w, h)))
    return spots


@lru_cache(maxsize=1024)
def _image(label: _Label, scale: float) -> pygame.Surface:
    ruler = Canvas(pygame.Surface((1, 1)), scale)
    words = max(
        ruler.measure(label.name, theme.SMALL_BOLD),
        ruler.measure(label.detail, theme.TINY),
        ruler.measure(label.tag, theme.CAPTION),
    )
    w, top = min(max(words, 32), _WIDEST) + 6, 13 * bool(label.tag)
    h = top + 16 + 13 * bool(label.detail) + 5 * (label.health < 1)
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
