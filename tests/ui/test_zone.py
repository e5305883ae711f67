"""The approach zone on screen, and the capture map's picture."""

import numpy as np
import pytest

from game.match.loading import load_record
from game.model.events import Kind
from game.odds.planning.capture_map import CaptureMap
from game.ui.approach.heat import colour_of, heat_of
from tests.support.replays import ReplayWindow


def test_the_viewer_says_why_a_run_is_from_the_front_while_it_is_flown():
    kinds = [event.kind for event in load_record("lesson-head-on").events]
    with ReplayWindow("lesson-head-on") as window:
        for position, shown in ((kinds.index(Kind.MISS), True), (len(kinds), False)):
            window.scene.playback.seek(position)
            window.step()
            assert bool(window.shows("starts in the zone: front")) == shown


def test_the_picture_has_each_chance_s_colour_in_its_place_and_no_hard_edge():
    chances = np.zeros((40, 40))
    chances[10:20, 10:30] = 0.75
    *_, heat = heat_of(CaptureMap(1, chances))
    assert (heat.low, heat.high) == ((6, 6), (34, 24))
    width, height = heat.picture.size
    assert heat.picture.get_at((width // 2, height // 2))[:3] == pytest.approx(
        colour_of(0.75), abs=2
    )
    opacity = [heat.picture.get_at((x, height // 2)).a for x in range(width // 2)]
    assert (np.diff(opacity) < 20).all()
    assert opacity[0] < 20 < 200 < opacity[-1]


def test_a_map_with_no_chance_has_no_picture():
    assert not list(heat_of(CaptureMap(1, np.zeros((4, 4)))))
