"""Small smooth images in native pixels, which the canvas draws with."""

from functools import lru_cache

import pygame

from game.ui.kit.theme import Colour

_OVERSAMPLE = 4
_GLOW_STEPS = 48
_LARGE_AREA = 150_000


def clear_surface(size: tuple[int, int], tint: Colour = (0, 0, 0)) -> pygame.Surface:
    """A see-through surface. Smoothed edges blend towards its tint."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill((*tint[:3], 0))
    return surface


def paint_panel(
    surface: pygame.Surface,
    rect: pygame.Rect,
    radius: int,
    fill: Colour | None,
    border: Colour | None,
    line: int,
) -> None:
    """A rounded rectangle, as four smooth corners and the flat parts between them."""
    x, y, w, h = rect
    if fill:
        pygame.draw.rect(surface, fill, rect.inflate(0, -2 * radius))
        for edge_y in (y, y + h - radius):
            pygame.draw.rect(surface, fill, (x + radius, edge_y, w - 2 * radius, radius))
    if border:
        for edge_y in (y, y + h - line):
            pygame.draw.rect(surface, border, (x + radius, edge_y, w - 2 * radius, line))
        for edge_x in (x, x + w - line):
            pygame.draw.rect(surface, border, (edge_x, y + radius, line, h - 2 * radius))
    if radius:
        disc = _disc(radius, fill, border, line)
        for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)):
            corner = x + right * (w - radius), y + low * (h - radius)
            surface.blit(disc, corner, (right * radius, low * radius, radius, radius))


def glass_panel(
    size: tuple[int, int], radius: int, fill: Colour | None, border: Colour | None, line: int
) -> pygame.Surface:
    """A panel as an image: for one that is see-through, or so small that this is quicker."""
    cached = _small_glass if size[0] * size[1] < _LARGE_AREA else _large_glass
    return cached(size, radius, fill, border, line)


def _glass(
    size: tuple[int, int], radius: int, fill: Colour | None, border: Colour | None, line: int
) -> pygame.Surface:
    surface = clear_surface(size)
    paint_panel(surface, surface.get_rect(), radius, fill, border, line)
    return surface


# Apart, or resizing a large window would keep gigabytes of panels.
_small_glass = lru_cache(maxsize=256)(_glass)
_large_glass = lru_cache(maxsize=8)(_glass)


@lru_cache(maxsize=128)
def glow(radius: int, colour: Colour) -> pygame.Surface:
    """A round light that fades to nothing. The colour's alpha is that of its centre."""
    small = clear_surface((2 * _GLOW_STEPS, 2 * _GLOW_STEPS), colour)
    for step in range(_GLOW_STEPS, 0, -1):
        alpha = round(colour[3] * (1 - step / _GLOW_STEPS) ** 2)
        pygame.draw.circle(small, (*colour[:3], alpha), (_GLOW_STEPS, _GLOW_STEPS), step)
    return pygame.transform.smoothscale(small, (2 * radius, 2 * radius))


@lru_cache(maxsize=8)
def tint(radius: int, colour: Colour) -> pygame.Surface:
    """A see-through disc, too faint for its edge to need smoothing."""
    surface = clear_surface((2 * radius, 2 * radius))
    pygame.draw.circle(surface, colour, (radius, radius), radius)
    return surface


@lru_cache(maxsize=512)
def _disc(radius: int, fill: Colour | None, border: Colour | None, line: int) -> pygame.Surface:
    big = radius * _OVERSAMPLE
    surface = clear_surface((2 * big, 2 * big), border or fill or (0, 0, 0))
    if fill:
        pygame.draw.circle(surface, fill, (big, big), big)
    if border:
        pygame.draw.circle(surface, border, (big, big), big, line * _OVERSAMPLE)
    return pygame.transform.smoothscale(surface, (2 * radius, 2 * radius))
