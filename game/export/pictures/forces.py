"""A plan of forces as a picture to publish."""

from collections.abc import Iterator
from pathlib import Path

from game.export.pictures.plates import blank_plate, export_png
from game.files.stamp import Export
from game.match.force_planning import ForcePlan
from game.ui.approach.force_chart import draw_force_plan
from game.ui.kit import theme


def export_forces(plan: ForcePlan, path: Path) -> Iterator[float]:
    canvas = blank_plate(1280, 720, 1.5)
    canvas.fill(canvas.box, theme.PANEL)
    draw_force_plan(canvas, canvas.box.inset(32, 24), plan)
    yield from export_png(canvas.surface, path, Export.FORCES)
