"""Names on the table, placed so that none covers another."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.geometry.plane import towards
from game.model.designs import FighterKind
from game.model.units import Group, Launch, Salvo, Ship, Status, Unit
from game.rules.phrases import counted
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.table.pieces import Piece

_WIDEST = 150
_CLEAR_OF_RINGS = 7
_DIRECTIONS = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
_GAPS = (0, 20, 44)
"""How far from its piece a label may stand."""


class _Label(NamedTuple):
    name: str
    colour: Colour
    detail: str = ""
    health: float = 1


def draw_labels(canvas: Canvas, pieces: Sequence[Piece], reserved: Sequence[Box]) -> None:
    """Labels the pieces in turn. A crowded label shrinks, moves off or is left out."""
    bounds = pygame.FRect(canvas.clip)
    taken = [pygame.FRect(box) for box in reserved]
    taken += [pygame.FRect(Box.around(p.centre, p.length * 0.8, p.length * 0.8)) for p in pieces]
    for piece in pieces:
        for label, gap in _attempts(piece):
            image = _image(label, canvas.scale)
            size = image.width / canvas.scale, image.height / canvas.scale
            spot = _free_spot(piece, _spots(piece.radius, size, gap), taken, bounds)
            if spot:
                taken.append(spot)
                box = Box(*spot)
                if gap:
                    near = Box(*piece.centre, 0, 0).kept_in(box).centre
                    start = towards(piece.centre, near, piece.radius * 0.7)
                    canvas.line(start, near, theme.faded(piece.colour, 0.5))
                canvas.image(image, box.centre)
                canvas.texts += [(text, box) for text in (label.name, label.detail) if text]
                break


def _attempts(piece: Piece) -> Iterator[tuple[_Label, float]]:
    label = _label(piece.unit, piece.colour)
    if label:
        brief = _Label(label.name, label.colour, health=label.health)
        for gap in _GAPS if isinstance(piece.unit, Ship) else _GAPS[:2]:
            yield label, gap
            yield brief, gap


def _label(unit: Unit, colour: Colour) -> _Label | None:
    if isinstance(unit, Ship):
        if unit.status is Status.DESTROYED:
            return _Label(unit.name, theme.FAINT, "wreck")
        detail = f"{'prize · ' if unit.prize else ''}speed {unit.speed}"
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
    return _Label("Salvo", colour) if isinstance(unit, Salvo) else None


def _free_spot(
    piece: Piece, spots: Sequence[pygame.FRect], taken: Sequence[pygame.FRect], bounds: pygame.FRect
) -> pygame.FRect | None:
    for spot in spots:
        placed = spot.move(piece.centre)
        if placed.collidelist(taken) < 0 and bounds.contains(placed):
            return placed
    return None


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
        ruler.measure(label.name, theme.SMALL_BOLD), ruler.measure(label.detail, theme.TINY)
    )
    w = min(max(words, 32), _WIDEST) + 6
    h = 16 + 13 * bool(label.detail) + 5 * (label.health < 1)
    canvas = Canvas(sprites.clear_surface((round(w * scale), round(h * scale))), scale)
    canvas.panel(canvas.box, theme.faded(theme.SPACE, 0.45), radius=5)
    canvas.text(label.name, (w / 2, 8), theme.SMALL_BOLD, label.colour, "centre", _WIDEST)
    canvas.text(label.detail, (w / 2, h - 7), theme.TINY, theme.MUTED, "centre", _WIDEST)
    if label.health < 1:
        bar = Box(w / 2 - 16, 17, 32, 3)
        canvas.fill(bar, theme.HOVER)
        canvas.fill(bar._replace(w=bar.w * label.health), theme.chance_colour(label.health * 0.8))
    return canvas.surface
