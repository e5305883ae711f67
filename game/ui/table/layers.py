"""Many marks that stay as they are while the pointer moves and the view pans, kept as one stamp."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import Concatenate, NamedTuple

from game.background import is_late
from game.geometry.plane import Point
from game.ui.kit.layout import Box
from game.ui.kit.stamps import SIGHTINGS, Stamp, Stamps
from game.ui.table.overlay import Overlay, longest_on_screen

_MARGIN = 16


class _Kept(NamedTuple):
    stamp: Stamp
    origin: Point
    """The table's corner was at this pixel. All else is measured from the stamp's own corner."""
    reserved: list[Box]
    texts: list[tuple[str, Box]]


class Layer:
    def __init__(self) -> None:
        self._inputs: object = None
        self._wait = SIGHTINGS
        """It is kept when this has counted down to 0, if it is not too large."""
        self._kept: _Kept | None = None

    def draw[**P](
        self,
        overlay: Overlay,
        extent: Iterable[Point],
        draw: Callable[Concatenate[Overlay, P], object],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Calls `draw`, or shows what it drew before.

        It must depend only on its arguments, the table and the zoom, and must keep within a
        piece's length of the box round some points of the table.
        """
        canvas, camera = overlay.canvas, overlay.camera
        inputs = camera.zoom, canvas.scale, draw, args, kwargs, overlay.table
        if inputs != self._inputs:
            self._inputs, self._wait, self._kept = inputs, SIGHTINGS, None
        if not (kept := self._kept):
            draw(overlay, *args, **kwargs)
            if self._wait > 1 or (overlay.stamps.has_time and not is_late()):
                self._wait -= 1
            if not self._wait:
                self._wait = -1
                self._kept = _recorded(overlay, extent, lambda on: draw(on, *args, **kwargs))
            return
        x, y = canvas.pixel(camera.to_screen((0, 0)))
        across, down = round(x - kept.origin[0]), round(y - kept.origin[1])
        kept.stamp.press(canvas.surface, across, down)
        x, y = across / canvas.scale, down / canvas.scale
        overlay.reserved += [box.moved(x, y) for box in kept.reserved]
        texts = ((text, box.moved(x, y)) for text, box in kept.texts)
        canvas.texts += [each for each in texts if canvas.clip.holds(each[1].centre)]


def _recorded(
    overlay: Overlay, extent: Iterable[Point], draw: Callable[[Overlay], object]
) -> _Kept | None:
    """The sheet is a whole number of pixels from the screen, so the picture is the very same."""
    canvas, camera = overlay.canvas, copy(overlay.camera)
    bounds = Box.holding([*map(camera.to_screen, extent)] or [camera.box.centre])
    rect = canvas.rect(bounds.inset(-longest_on_screen(camera) - _MARGIN))
    if not (sheet := overlay.stamps.sheet(rect.size, canvas.scale)):
        return None
    camera.box = camera.box.moved(-rect.x / canvas.scale, -rect.y / canvas.scale)
    draw(on_sheet := Overlay(sheet, camera, overlay.table, Stamps()))
    origin = sheet.pixel(camera.to_screen((0, 0)))
    return _Kept(Stamp(sheet.surface, (0, 0)), origin, on_sheet.reserved, sheet.texts)
