import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.geometry.arcs import Arc
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.stamps import SIGHTINGS, Stamps
from game.ui.table import symbols
from game.ui.table.pieces import Pose
from game.ui.table.view import TableView
from tests.support.scenery import ship, table_of

MARKS = (
    symbols.RangeRing(70, theme.BAD, 0.07),
    symbols.HatchedZone(70, 30, True),
    symbols.ArcDial(60, 24, 2, Arc.AS),
    symbols.Reticle(20, theme.WHITE),
    symbols.Diamond(8),
    symbols.Polyline(((0, 0), (40.25, -60), (-70, 10)), theme.GOOD, 6.5, 0, True),
)


@pytest.fixture
def stamps():
    return Stamps()


def picture(stamps, mark, scale, clip=None):
    canvas = Canvas(pygame.Surface((200 * scale, 200 * scale)), scale)
    canvas.surface.fill((30, 24, 60))
    with canvas.clipped(clip or canvas.box):
        stamps.new_frame()
        stamps.draw(canvas, mark, (100.3, 99.6))
    return pygame.surfarray.array3d(canvas.surface).astype(int)


@pytest.mark.parametrize("scale", [1, 1.25, 2])
@pytest.mark.parametrize("mark", MARKS, ids=lambda mark: type(mark).__name__)
def test_a_stamp_looks_as_the_mark_does_when_it_is_drawn(stamps, mark, scale):
    drawn = picture(stamps, mark, scale)
    assert not stamps.kept
    *_, stamped = (picture(stamps, mark, scale) for _ in range(SIGHTINGS))
    assert stamps.kept
    gaps = np.abs(drawn - stamped).max(axis=2)
    inked = (drawn != drawn[0, 0]).any(axis=2)
    assert (gaps > 12).sum() < 0.03 * inked.sum()


def test_a_stamp_that_was_made_half_out_of_view_is_whole(stamps):
    mark = MARKS[0]
    drawn = picture(stamps, mark, 1)
    for _ in range(SIGHTINGS):
        picture(stamps, mark, 1, clip=Box(0, 0, 100, 100))
    assert np.abs(drawn - picture(stamps, mark, 1)).max() <= 12


def test_a_mark_far_larger_than_the_screen_is_never_kept(stamps):
    for _ in range(SIGHTINGS):
        picture(stamps, symbols.RangeRing(4000, theme.BAD, 0), 1)
    assert not stamps.kept


def seen(view, table):
    canvas = Canvas(pygame.Surface((640, 400)))
    view.draw(canvas, canvas.box, table)
    return pygame.surfarray.array3d(canvas.surface).astype(int)


@pytest.mark.parametrize("change", ["pan", "zoom", "move", "pose", "hide"])
def test_a_view_that_has_kept_its_layers_shows_what_a_new_one_would(change):
    moving = replace(ship("a", (30, 24)), track=((12, 9), (22, 14), (30, 24)))
    table, views = table_of(moving, ship("b", (68, 45))), (TableView(), TableView())
    for view in views:
        view.camera.place(Box(0, 0, 640, 400), table.size)
        view.camera.pan((150, 0))
    *_, before = (seen(views[0], table) for _ in range(SIGHTINGS))
    if change == "move":
        table = table_of(moving, ship("b", (40, 30)))
    for view in views:
        view.camera.pan((-170, 12) if change == "pan" else (0, 0))
        if change == "zoom":
            view.camera.zoom_at((400, 200), 1.2)
        view.poses = {"a": Pose((20, 20), 2)} if change == "pose" else {}
        view.hidden = {"a"} if change == "hide" else set()
    kept, new = (seen(view, table) for view in views)
    assert np.abs(kept - new).max() <= 12 < np.abs(kept - before).max()
