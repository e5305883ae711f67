"""Frame times in the approach lab at 1920×1080, while something is being dragged."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import count

import pygame

from game.geometry.plane import Point
from game.model.designs import FighterKind
from game.ui.app import App
from game.ui.lab.scene import LabScene
from tools.benchmark.figures import Figure, at_60_hertz, cpu_samples
from tools.benchmark.first_release import beside_it, printed

_FRAMES = 300
_DRAGS = (
    ("a waypoint", None, False, False),
    ("a waypoint, over the capture map", None, True, False),
    ("a waypoint of an escorted wave of three", None, False, True),
    ("the target, with the best path found afresh", "margaret", False, False),
)
_PROGRAM = """
from statistics import median
from tools.benchmark.lab import _dragging, _escort, opening_lab
held, shows_map, escorted = {}
lab = opening_lab()
if escorted:
    _escort(lab)
print(median(_dragging(lab, held, shows_map)))
"""
"""The first release's benchmark has the same functions."""


def measure() -> Iterator[Figure]:
    for what, *drag in _DRAGS:
        timing = partial(printed, program=_PROGRAM.format(drag))
        yield beside_it(f"Dragging {what}, median", "ms", timing, 0.5)


def _escort(lab: LabScene) -> None:
    study = lab.study
    lab_setup, pinnace = study.lab_setup, study.library.designs["pinnace"]
    for at in ((30.0, 22.0), (30.0, 30.0)):
        lab_setup = lab_setup.added("raiders", pinnace, at, study.library)
    for side, at in (("raiders", (35.0, 30.0)), ("convoy", (39.0, 31.0))):
        lab_setup = lab_setup.added(side, FighterKind.STANDARD, at, study.library)
    study.edit(lab_setup)


def _dragging(lab: LabScene, unit_id: str | None, shows_map: bool) -> list[float]:
    """Round a small circle: a unit, or else the middle of the path's first leg."""
    app = App((1920, 1080), clock=at_60_hertz())
    app.push(lab)
    app.step([pygame.Event(pygame.KEYDOWN, key=pygame.K_m, mod=0)] * shows_map)
    while app.ui.wake_at is not None:
        app.step()
    launch = lab.study.boarder.at
    start = lab.study.table.units[unit_id].at if unit_id else (launch[0], launch[1] + 2.5)

    def send(kind: int, at: Point) -> None:
        pixel = app.ui.pixel(lab.stage.camera.to_screen(at))
        app.step([pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT)])

    angles = count(0, 0.07)

    def move() -> None:
        angle = next(angles)
        send(
            pygame.MOUSEMOTION, (start[0] - 2 * math.sin(angle), start[1] + 2 - 2 * math.cos(angle))
        )

    before = lab.study.attack.draft(), lab.study.lab_setup
    send(pygame.MOUSEMOTION, start)
    send(pygame.MOUSEBUTTONDOWN, start)
    samples = cpu_samples(move, _FRAMES)
    assert (lab.study.attack.draft(), lab.study.lab_setup) != before, (
        "the drag took hold of nothing"
    )
    return samples
