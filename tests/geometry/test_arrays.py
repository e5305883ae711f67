"""The array geometry gives the answers that pymunk gives."""

from random import Random

import numpy as np
import pytest

from game.geometry.arrays import nearest_distances, touch_circle, touch_half_disc
from game.geometry.paths import HalfDisc, Ring, first_touch, nearest_distance, rings_met
from game.geometry.plane import advance


def random_legs(seed):
    """Whole inches give tangents, legs along the straight edge, and legs of no length."""
    rng = Random(seed)
    draw = rng.randint if seed % 2 else rng.uniform
    legs = [tuple((draw(-7, 9), draw(-7, 9)) for _ in "ab") for _ in range(250)]
    legs += [(start, start) for start, _ in legs[:30]]
    return legs, *np.array([[complex(*at) for at in leg] for leg in legs]).T


@pytest.mark.parametrize("seed", range(2))
def test_legs_against_a_circle(seed):
    legs, starts, ends = random_legs(seed)
    gaps = [nearest_distance(leg, (1, 2)) for leg in legs]
    assert nearest_distances(starts, ends, 1 + 2j) == pytest.approx(gaps)
    met = [bool(rings_met(leg, {"ring": Ring((1, 2), 5)})) for leg in legs]
    assert touch_circle(starts, ends, 1 + 2j, 5).tolist() == met


@pytest.mark.parametrize("course", range(1, 13))
def test_legs_against_a_half_disc(course):
    legs, starts, ends = random_legs(course // 2)
    met = [first_touch(leg, HalfDisc((1, 2), 5, course)) is not None for leg in legs]
    heading = complex(*advance((0, 0), course, 1))
    assert touch_half_disc(starts, ends, 1 + 2j, heading, 5).tolist() == met


@pytest.mark.parametrize(
    ("path", "touch"),
    [
        (((0, 9), (0, 1)), (0, 6)),
        (((3, -4), (3, 9)), (3, 0)),
        (((1, 1),), (1, 1)),
        (((-9, 6), (9, 6)), (0, 6)),
        (((9, 0), (1, 0)), (6, 0)),
        (((9, 9), (9, -0.01), (0, -0.01)), None),
        (((0, -5), (9, 1)), None),
    ],
)
def test_a_path_first_touches_a_half_disc_on_its_curve_or_its_straight_edge(path, touch):
    assert first_touch(path, HalfDisc((0, 0), 6, 12)) == pytest.approx(touch, abs=0.005)
