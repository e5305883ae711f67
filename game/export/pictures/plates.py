"""A drawing with no window, made into a picture's file."""

from io import BytesIO

import pygame
from PIL import Image

from game.export.document.parts import Picture
from game.ui.kit.canvas import Canvas

_QUALITY = 82


def blank_plate(width: int, height: int, scale: float) -> Canvas:
    """The size is in the layout's units, of which each takes `scale` pixels."""
    return Canvas(pygame.Surface((round(width * scale), round(height * scale))), scale)


def image_of(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def png_of(surface: pygame.Surface) -> bytes:
    contents = BytesIO()
    pygame.image.save(surface, contents, "png")
    return contents.getvalue()


def picture_of(surface: pygame.Surface, name: str, caption: str) -> Picture:
    """The colours are not subsampled, or thin coloured lines would blur."""
    contents = BytesIO()
    image_of(surface).save(contents, "jpeg", quality=_QUALITY, subsampling=0)
    return Picture(name, contents.getvalue(), surface.size, caption)
