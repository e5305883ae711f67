"""Planets and dust, painted pixel by pixel for any square of their discs."""

from random import Random
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.kit.theme import Colour
from game.ui.table.art import LIGHT

Field = NDArray[np.floating]
"""One number for each pixel. Shape (rows, columns), or one that broadcasts to it."""

_LATTICE = 64
_OCTAVES = 7
_HALO = 0.06
"""A planet's air glows this many radii beyond its ground."""


class Window(NamedTuple):
    """A square of a picture whose disc has radius 1 about the origin, with y down."""

    left: float
    top: float
    side: float
    pixels: int

    def axes(self) -> tuple[Field, Field]:
        """The x of each column, shape (1, pixels), and the y of each row, shape (pixels, 1)."""
        steps = (np.arange(self.pixels, dtype=np.float32) + 0.5) * (self.side / self.pixels)
        return (self.left + steps)[None, :], (self.top + steps)[:, None]


class _World(NamedTuple):
    tones: tuple[Colour, ...]
    """They run from the lowest ground, or darkest belt, to the highest."""
    air: Colour
    belts: float
    """This is 1 for a gas giant, and 0 for a world with land and weather."""


_WORLDS = (
    _World(((112, 62, 44), (190, 128, 80), (226, 190, 140), (244, 228, 200)), (255, 200, 150), 1),
    _World(((30, 62, 128), (56, 118, 176), (116, 184, 208), (208, 236, 240)), (140, 210, 255), 1),
    _World(
        (
            (10, 34, 84),
            (14, 52, 110),
            (26, 96, 140),
            (70, 116, 72),
            (140, 128, 84),
            (196, 186, 160),
        ),
        (120, 180, 255),
        0,
    ),
    _World(((66, 34, 30), (134, 66, 42), (190, 116, 70), (224, 178, 128)), (255, 170, 130), 0),
)
_DUSTS = (
    ((84, 56, 140), (214, 150, 206)),
    ((44, 84, 130), (140, 206, 206)),
    ((116, 62, 96), (232, 170, 140)),
)


def planet(seed: str, window: Window) -> pygame.Surface:
    dice, (x, y) = Random(seed), window.axes()
    world, tilt = dice.choice(_WORLDS), dice.uniform(-0.4, 0.4)
    out = np.hypot(x, y)
    height = np.sqrt(np.maximum(1 - out * out, 0))
    # Stretching the noise towards the limb makes it seem to lie on a ball.
    across, down = (np.arcsin(np.clip(axis * 0.9, -1, 1)) for axis in (x, y))
    if world.belts:
        swirl = _noise(dice, across * 2, down * 6)
        latitude = y + tilt * x - 0.22 * height + 0.16 * swirl
        level = 0.5 + sum(np.sin(latitude * n + dice.random() * 6) for n in (7, 17, 29, 53)) * 0.13
        colours = _graded(world.tones, level + 0.5 * (swirl - 0.5))
    else:
        colours = _graded(world.tones, 0.45 + 2.3 * (_noise(dice, across * 2, down * 2) - 0.5))
        cloud = np.clip((_noise(dice, across * 2.5, down * 6) - 0.53) * 5, 0, 0.85)
        colours = [each + (240 - each) * cloud for each in colours]
    sun = (x * LIGHT[0] + y * LIGHT[1]) * 0.82 + height * 0.56
    day, haze = 0.09 + 0.8 * np.clip(sun + 0.08, 0, 1), (1 - height) ** 3 * np.clip(sun + 0.5, 0, 1)
    lit = [
        each * day * (1 - haze) + air * haze + night
        for each, air, night in zip(colours, world.air, (2, 4, 12), strict=True)
    ]
    ground = np.clip((1 - out) * window.pixels / window.side + 0.5, 0, 1)
    halo = np.clip(1 - (out - 1) / _HALO, 0, 1) ** 3 * np.clip(sun + 0.3, 0, 1) * 0.6
    return _image(lit, np.maximum(ground, halo))


def dust(seed: str, window: Window) -> pygame.Surface:
    dice, (x, y) = Random(seed), window.axes()
    tones, body = dice.choice(_DUSTS), _noise(dice, x * 2, y * 2)
    wisps = 1 - np.abs(_noise(dice, x * 1.6, y * 1.6) + body - 1) * 4
    thickness = np.clip((body - 0.38) * 1.9 + np.maximum(wisps, 0) ** 3 * 0.2, 0, 1)
    depth = np.maximum(1 - np.hypot(x, y), 0)
    fade = np.clip(depth * (1.7 + 5 * (body - 0.5)), 0, 1)
    alpha = (0.07 * (depth > 0) + (0.1 + thickness) * fade * (2 - fade) * 0.6).astype(np.float32)
    return _image(_graded(tones, thickness * 1.1 + 0.15 * (x * LIGHT[0] + y * LIGHT[1])), alpha)


def _noise(dice: Random, x: Field, y: Field) -> Field:
    """Smooth noise about 0.5, for a row of x and a column of y, with ever finer detail on it."""
    generator = np.random.default_rng(dice.getrandbits(32))
    lattice = generator.random((_LATTICE, _LATTICE), dtype=np.float32) - 0.5
    total = np.full((y.size, x.size), 0.5, np.float32)
    for octave in range(_OCTAVES):
        layer = lattice * (0.5 * 0.56**octave)
        for axis, along in enumerate((y, x)):
            place = along * 2.1**octave + 7.3 * octave
            cell = np.floor(place)
            share, index = place - cell, cell.astype(int).ravel()
            low, high = (layer.take(index + step, axis, mode="wrap") for step in (0, 1))
            layer = low + (high - low) * (share * share * (3 - 2 * share))
        total += layer
    return total


def _graded(tones: tuple[Colour, ...], level: Field) -> list[Field]:
    """The red, green and blue at each level from 0 to 1."""
    index, stops = (np.clip(level, 0, 1) * 255).astype(np.uint8), np.linspace(0, 255, len(tones))
    ramps = (np.interp(range(256), stops, channel) for channel in zip(*tones, strict=True))
    return [ramp.astype(np.float32)[index] for ramp in ramps]


def _image(colours: list[Field], alpha: Field) -> pygame.Surface:
    red, green, blue = colours
    pixels = np.dstack(
        [np.minimum(each, 255).astype(np.uint8) for each in (blue, green, red, alpha * 255)]
    )
    return pygame.image.frombytes(pixels.tobytes(), (alpha.shape[1], alpha.shape[0]), "BGRA")
