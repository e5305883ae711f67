import math
from random import Random

import pytest

from game.geometry.detours import way_round
from game.geometry.discs import crosses, first_seen
from game.geometry.paths import Ring, length, split
from game.geometry.plane import distance

ROCK = Ring((0, 0), 2)


def anywhere(_):
    return True


def test_a_line_that_only_grazes_a_disc_misses_it():
    assert not crosses(((-5, 2), (5, 2)), ROCK)
    assert crosses(((-5, 1.99999), (5, 1.99999)), ROCK)
    assert (crosses(((2, 0),), ROCK), crosses(((1, 0),), ROCK)) == (False, True)


def test_the_way_round_is_two_tangents_and_an_arc():
    path = way_round((-4, 0), (4, 0), [ROCK], anywhere, 24)
    assert length(path) == pytest.approx(2 * math.sqrt(12) + 2 * math.pi / 3, abs=0.01)
    assert way_round((-4, 0), (4, 0), [ROCK], anywhere, 9) is None


def test_it_takes_the_side_that_is_allowed():
    path = way_round((-4, 0.5), (4, 0.5), [ROCK], lambda point: point[1] < 1, 24)
    assert min(y for _, y in path) < -1.9


def scattered(seed):
    random = Random(seed).random
    discs = [Ring((20 * random(), 20 * random()), 1 + 2 * random()) for _ in range(8)]
    points = ((20 * random(), 20 * random()) for _ in range(400))
    return discs, [point for point in points if not any(crosses((point,), d) for d in discs)]


@pytest.mark.parametrize("seed", range(15))
def test_no_clear_path_through_a_random_point_is_shorter(seed):
    discs, (start, end, *others) = scattered(seed)
    path = way_round(start, end, discs, anywhere, 100)
    assert not any(crosses(path, disc) for disc in discs)
    rivals = ((start, via, end) for via in others)
    clear = (rival for rival in rivals if not any(crosses(rival, disc) for disc in discs))
    assert all(length(rival) > length(path) - 0.02 for rival in clear)


@pytest.mark.parametrize("seed", range(15))
def test_first_seen_agrees_with_walking_the_path(seed):
    discs, (start, end, eye, *_) = scattered(seed)
    path = way_round(start, end, discs, anywhere, 100)
    walk = (
        (step / 25, split(path, step / 25)[0][-1]) for step in range(int(25 * length(path)) + 2)
    )
    seen = (
        along
        for along, at in walk
        if distance(at, eye) <= 12 and not any(crosses((eye, at), disc) for disc in discs)
    )
    assert first_seen(path, Ring(eye, 12), discs) == pytest.approx(next(seen, None), abs=0.05)
