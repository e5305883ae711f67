import math

import pytest

from game.geometry.plane import advance, round_up, towards, turned, within


def test_within_includes_the_limit_and_a_millionth_more():
    assert [within(length, 12) for length in (12, 12.0000009, 12.000002)] == [True, True, False]


@pytest.mark.parametrize(
    ("length", "unit", "count"),
    [(0, 1, 0), (7.2, 1, 8), (8, 1, 8), (8.0000001, 1, 8), (8.00001, 1, 9), (12.01, 12, 2)],
)
def test_lengths_round_up_to_whole_units(length, unit, count):
    assert round_up(length, unit) == count


def test_courses_wrap_round_the_clock():
    assert [turned(12, 1), turned(1, -1), turned(9, 3), turned(2, -11)] == [1, 12, 12, 3]


@pytest.mark.parametrize("course", range(-2, 15))
def test_a_course_points_as_the_hand_of_a_clock_does(course):
    angle = math.radians(30 * course)
    assert advance((1, 2), course, 3) == pytest.approx(
        (1 + 3 * math.sin(angle), 2 + 3 * math.cos(angle))
    )


def test_towards_stops_at_the_goal_or_the_limit():
    assert towards((0, 0), (6, 8), 5) == (3, 4)
    assert towards((0, 0), (6, 8), 50) == (6, 8)
    assert towards((1, 1), (1, 1), 0) == (1, 1)
