"""The stars and nebula behind everything."""

import random
from functools import cache, lru_cache

import pygame

from game.geometry.plane import Point
from game.ui.kit import sprites, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box

_CLOUD_SIZE = (480, 270)
_CLOUDS = (
    (0.16, 0.22, 0.42, (26, 44, 104)),
    (0.42, 0.42, 0.30, (46, 28, 88)),
    (0.72, 0.70, 0.40, (12, 58, 80)),
    (0.94, 0.14, 0.26, (62, 26, 66)),
    (0.06, 0.96, 0.24, (54, 30, 44)),
)
"""Each cloud has a place and a radius, as shares of the sky, and a colour."""
_STAR_TINTS = ((255, 255, 255), (190, 210, 255), (255, 226, 196))
_AREA_FOR_A_STAR = 1500
_NEAR_STARS = 60
_AREA_FOR_A_NEAR_STAR = 18000


def draw_sky(canvas: Canvas, box: Box, drift: Point | None = None, often: bool = False) -> None:
    """Fills a box with space. The nearest stars slide by a share of the drift, to give depth.

    With no drift they are left out, since behind text they read as punctuation. A box that is
    filled `often` is worth a copy of its own.
    """
    rect = canvas.rect(box)
    if rect.w <= 0 or rect.h <= 0:
        return
    # One sky lies behind the whole window, so a new screen or a new layout paints none.
    sky, shown = _far_sky(canvas.surface.size, canvas.scale), rect.clip(canvas.surface.get_rect())
    if often:
        canvas.surface.blit(_part(sky, *shown), shown)
    else:
        canvas.surface.blit(sky, shown, shown)
    if drift is None:
        return
    count = int(box.w * box.h / _AREA_FOR_A_NEAR_STAR)
    with canvas.clipped(box):
        for x, y, depth, image in _near_stars(canvas.scale)[:count]:
            across = (x * rect.w + drift[0] * depth * canvas.scale) % rect.w
            down = (y * rect.h + drift[1] * depth * canvas.scale) % rect.h
            canvas.surface.blit(image, (rect.x + across, rect.y + down))


@lru_cache(maxsize=2)
def _part(sky: pygame.Surface, *rect: int) -> pygame.Surface:
    """A copy is quicker to blit than part of a wider image."""
    return sky.subsurface(rect).copy()


@lru_cache(maxsize=3)
def _far_sky(size: tuple[int, int], scale: float) -> pygame.Surface:
    sky = pygame.transform.smoothscale(_nebula(), size)
    dice = random.Random(1)
    for _ in range(round(size[0] * size[1] / scale**2 / _AREA_FOR_A_STAR)):
        x, y = int(dice.random() * size[0]), int(dice.random() * size[1])
        light = theme.mix((0, 0, 0), dice.choice(_STAR_TINTS), 0.06 + 0.4 * dice.random() ** 4)
        sky.fill(light, (x, y, max(1, int(scale)), max(1, int(scale))), pygame.BLEND_RGB_ADD)
    return sky


@cache
def _nebula() -> pygame.Surface:
    width, height = _CLOUD_SIZE
    clouds = pygame.Surface(_CLOUD_SIZE)
    for x, y, radius, colour in _CLOUDS:
        light = sprites.glow(round(radius * width * 1.2), theme.faded(colour, 0.85))
        clouds.blit(light, light.get_rect(center=(x * width, y * height)))
    clouds.blit(_wisps(), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    clouds.fill(theme.SPACE, special_flags=pygame.BLEND_RGB_ADD)
    return clouds


def _wisps() -> pygame.Surface:
    """Grey noise: coarse patches, with ever finer and fainter ones over them."""
    dice = random.Random(11)
    noise = pygame.Surface(_CLOUD_SIZE)
    for cells, opacity in ((1, 255), (2, 120), (4, 76), (9, 44), (20, 24)):
        size = 7 * cells, 4 * cells
        greys = bytes(grey for grey in dice.randbytes(size[0] * size[1]) for _ in range(3))
        octave = pygame.transform.smoothscale(
            pygame.image.frombytes(greys, size, "RGB"), noise.size
        )
        octave.set_alpha(opacity)
        noise.blit(octave)
    return noise


@lru_cache(maxsize=4)
def _near_stars(scale: float) -> list[tuple[float, float, float, pygame.Surface]]:
    dice = random.Random(2)
    return [
        (
            dice.random(),
            dice.random(),
            0.04 + 0.16 * nearness,
            sprites.glow(
                max(2, round((2 + 2 * nearness) * scale)),
                theme.faded(dice.choice(_STAR_TINTS), 0.6 + 0.4 * nearness),
            ),
        )
        for nearness in (dice.random() ** 2 for _ in range(_NEAR_STARS))
    ]
