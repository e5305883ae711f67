"""A film as an animated GIF, written a frame at a time so that memory and the window stay free."""

from collections.abc import Generator, Iterable
from functools import partial

import numpy as np
from numpy.typing import NDArray
from PIL import GifImagePlugin, Image

from game.background import meanwhile
from game.export.pictures.film import SIZE, Film
from game.export.pictures.plates import image_of
from game.ui.kit import theme

Pixels = NDArray[np.uint8]

_FRAME = 0.06
"""Each frame lasts this many seconds. A GIF counts in hundredths."""
_MOST_FRAMES = 1000
"""A longer battle is played faster."""
_HOLD_FIRST, _HOLD_LAST = 0.6, 2.5
_SAMPLES = 16
_UNCHANGED = 255
"""The see-through index, for a pixel that is as it was in the frame before."""
_DARK = 80
_DARK_COLOURS = 110
_INKS = (*theme.SIDES, theme.TEXT, theme.ACCENT, theme.GOOD, theme.BAD, theme.SPECIAL, theme.PANEL)
_REHEARSAL_TICK = 0.5


def gif_of(film: Film) -> Generator[float, None, bytes]:
    """Yields the share that is done, and returns the file's contents."""
    ticks = 0
    for _ in film.moments(_REHEARSAL_TICK):
        ticks += 1
        yield 0
    seconds = ticks * _REHEARSAL_TICK
    samples = []
    for playback in film.moments(seconds / _SAMPLES):
        samples.append(np.asarray(image_of(film.picture(playback)))[::3, ::3].reshape(-1, 3))
        yield 0
    palette = yield from meanwhile(0, partial(_palette, np.concatenate(samples)))
    step = max(_FRAME, seconds / _MOST_FRAMES)
    parts = list(GifImagePlugin.getheader(palette.resize(SIZE), info={"loop": 0})[0])
    shown: Pixels | None = None
    for count, playback in enumerate(film.moments(step)):
        image = image_of(film.picture(playback)).quantize(palette=palette, dither=Image.Dither.NONE)
        pixels = np.asarray(image)
        hold = _HOLD_LAST if count and not playback.moving else _FRAME if count else _HOLD_FIRST
        parts += _frame(pixels, shown, hold)
        shown = pixels
        yield min(count * step / seconds, 0.99)
    return b"".join([*parts, b";"])


def _palette(pixels: Pixels) -> Image.Image:
    """Shared by every frame. Space fills most of each, so bright things are chosen apart."""
    dark = pixels.max(axis=1) < _DARK
    bright = _UNCHANGED - _DARK_COLOURS - len(_INKS)
    colours = [*_INKS, *_typical(pixels[dark], _DARK_COLOURS), *_typical(pixels[~dark], bright)]
    image = Image.new("P", (1, 1))
    # Padded with the first colour, so that no pixel is ever nearest to the see-through index.
    image.putpalette(
        [part for colour in colours + colours[:1] * (256 - len(colours)) for part in colour]
    )
    return image


def _typical(pixels: Pixels, count: int) -> list[theme.Colour]:
    reduced = Image.fromarray(pixels[np.newaxis]).quantize(count)
    parts = (reduced.getpalette() or [])[: 3 * count]
    return [tuple(parts[index : index + 3]) for index in range(0, len(parts), 3)]


def _frame(pixels: Pixels, shown: Pixels | None, seconds: float) -> Iterable[bytes]:
    """Only what has changed is stored."""
    changed = np.full(pixels.shape, True) if shown is None else pixels != shown
    box = Image.fromarray(changed).getbbox() or (0, 0, 1, 1)
    patch = Image.fromarray(np.where(changed, pixels, np.uint8(_UNCHANGED))).crop(box)
    return GifImagePlugin.getdata(
        patch, box[:2], duration=round(seconds * 1000), transparency=_UNCHANGED, disposal=1
    )
