"""What a beat draws on, and the arithmetic of timing."""

from functools import cached_property

from game.geometry.plane import Point
from game.model.table import Table
from game.ui.kit.canvas import Canvas
from game.ui.table.overlay import Overlay, length_on_screen
from game.ui.table.view import TableView


def ramp(value: float, start: float, end: float) -> float:
    """0 up to the start, rising evenly to 1 at the end."""
    return 1 if value >= end else max((value - start) / (end - start), 0) if end > start else 0


def eased(share: float) -> float:
    """Starts and stops gently."""
    return share * share * (3 - 2 * share)


def slowing(share: float) -> float:
    """Starts fast and stops gently."""
    return 1 - (1 - share) ** 3


class Stage(Overlay):
    def __init__(self, canvas: Canvas, view: TableView, table: Table) -> None:
        super().__init__(canvas, view.camera, table, view.stamps)
        self.view = view
        self.box = view.camera.box

    def centre(self, unit_id: str) -> Point:
        """Finds where on screen a unit is, or last was."""
        return self._centres.get(unit_id) or self.camera.to_screen(self.table.units[unit_id].at)

    def across(self, place: str | float) -> float:
        """How far across the view a cue's place is, from 0 at the left to 1 at the right."""
        if isinstance(place, str):
            return (self.centre(place)[0] - self.box.x) / self.box.w
        return place

    def radius(self, unit_id: str) -> float:
        return max(length_on_screen(self.camera, self.table.units[unit_id]) * 0.55, 9)

    @cached_property
    def _centres(self) -> dict[str, Point]:
        return {piece.unit.id: piece.centre for piece in self.view.pieces(self.table)}
