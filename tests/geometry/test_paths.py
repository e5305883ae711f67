from random import Random

import pytest

from game.geometry.paths import Ring, entering, inside, length, nearest_distance, rings_met, split
from game.geometry.plane import advance, distance

DOG_LEG = ((0, 0), (4, 0), (4, 3))


def test_a_path_s_length_is_that_of_its_legs():
    assert (length(DOG_LEG), length(DOG_LEG[:1])) == (7, 0)


def test_a_split_path_s_halves_share_the_cut():
    assert split(DOG_LEG, 5) == (((0, 0), (4, 0), (4, 1)), ((4, 1), (4, 3)))
    assert split(DOG_LEG, 9) == (DOG_LEG, ((4, 3),))


@pytest.mark.parametrize(("point", "gap"), [((2, -3), 3), ((7, 7), 5), ((4, 1), 0), ((3, 2), 1)])
def test_the_nearest_point_may_be_on_any_leg_or_at_an_end(point, gap):
    assert nearest_distance(DOG_LEG, point) == pytest.approx(gap)


def test_a_path_that_goes_nowhere_is_a_point():
    still = ((1, 1), (1, 1))
    assert nearest_distance(still, (4, 5)) == 5
    assert entering(still, (4, 5), 1) is None
    assert rings_met(still, {"near": Ring((4, 5), 5), "far": Ring((4, 6), 5)}) == {"near": 0}


def test_a_ring_includes_its_edge():
    assert [inside((x, 0), (0, 0), 1) for x in (0, 1, 1.0000001, 1.00001)] == [True] * 3 + [False]


def test_a_path_is_cut_where_it_first_enters_a_ring():
    assert entering((*DOG_LEG, (9, 3), (0, 3)), (4, 3), 1) == ((0, 0), (4, 0), (4, 2))


def test_a_path_that_starts_inside_enters_only_if_it_has_left():
    assert entering(((0, 0), (5, 0)), (0, 0), 1) is None
    assert entering(((0, 0), (5, 0), (0, 0)), (0, 0), 1)[-1] == pytest.approx((1, 0))


@pytest.mark.parametrize("course", range(1, 13))
@pytest.mark.parametrize("radius", [1, 3, 6])
def test_a_tangent_or_an_end_on_the_edge_meets_a_ring_and_a_near_miss_does_not(course, radius):
    centre = (36.1, 20.7)
    for gap, meets in ((radius, True), (radius + 0.00001, False)):
        touch = advance(centre, course, gap)
        tangent = advance(touch, course + 3, 9), advance(touch, course - 3, 9)
        for path in (tangent, (advance(centre, course, 20), touch)):
            assert bool(entering(path, centre, radius)) == meets
            assert bool(rings_met(path, {"ring": Ring(centre, radius)})) == meets


@pytest.mark.parametrize("seed", range(20))
def test_rings_met_agrees_with_walking_the_path(seed):
    random = Random(seed).random
    path = tuple((30 * random(), 30 * random()) for _ in range(4))
    centres = {str(number): (30 * random(), 30 * random()) for number in range(12)}
    corners = [length(path[:count]) for count in (2, 3, 4)]
    steps = sorted(corners + [step / 20 for step in range(int(20 * length(path)))])
    walk = [(along, split(path, along)[0][-1]) for along in steps]
    expected = {}
    for name, centre in centres.items():
        if reached := [along for along, point in walk if distance(point, centre) <= 6]:
            expected[name] = reached[0]
    met = rings_met(path, {name: Ring(centre, 6) for name, centre in centres.items()})
    assert met == pytest.approx(expected, abs=0.05)
    assert list(met) == list(expected)
