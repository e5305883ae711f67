"""A drawing with no window, made into a picture's file."""

from collections.abc import Iterator
from functools import partial
from io import BytesIO
from pathlib import Path

import pygame
from PIL import Image

from game.background import meanwhile
from game.export.document.parts import Picture
from game.files.disk import write_atomically
from game.files.stamp import Export, stamped
from game.ui.kit.canvas import Canvas

_QUALITY = 82


def blank_plate(width: int, height: int, scale: float) -> Canvas:
    """The size is in the layout's units, of which each takes `scale` pixels."""
    return Canvas(pygame.Surface((round(width * scale), round(height * scale))), scale)


def image_of(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def export_png(surface: pygame.Surface, path: Path, export: Export) -> Iterator[float]:
    contents = BytesIO()
    yield 0.5
    yield from meanwhile(0.7, partial(image_of(surface).save, contents, "png"))
    write_atomically(path, stamped(contents.getvalue(), export))
    yield 1


def picture_of(surface: pygame.Surface, name: str, caption: str) -> Picture:
    """The colours are not subsampled, or thin coloured lines would blur."""
    contents = BytesIO()
    image_of(surface).save(contents, "jpeg", quality=_QUALITY, subsampling=0)
    return Picture(name, contents.getvalue(), surface.size, caption)
