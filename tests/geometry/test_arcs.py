import math

import pytest

from game.geometry.arcs import ALL_ARCS, arc_of

ORIGIN = (31.7, 12.3)


def arc_at(course, degrees, inches=7.3):
    """Of a point so many degrees to starboard of the bow."""
    angle = math.radians(30 * course + degrees)
    point = ORIGIN[0] + inches * math.sin(angle), ORIGIN[1] + inches * math.cos(angle)
    return arc_of(ORIGIN, course, point)


@pytest.mark.parametrize("course", range(1, 13))
def test_m7_a_point_on_a_line_is_in_the_arc_nearer_the_bow(course):
    assert [arc_at(course, degrees) for degrees in (30, 90, 150)] == ["F", "FS", "AS"]
    assert [arc_at(course, -degrees) for degrees in (30, 90, 150)] == ["F", "FP", "AP"]


@pytest.mark.parametrize("course", range(1, 13))
@pytest.mark.parametrize("inches", [0.01, 1, 900])
def test_m7_each_arc_spans_60_degrees_clockwise_from_the_bow(course, inches):
    for index, arc in enumerate(["F", "FS", "AS", "A", "AP", "FP"]):
        offsets = (-29.99, 0, 29.99)
        assert {arc_at(course, 60 * index + offset, inches) for offset in offsets} == {arc}


def test_m7_up_and_to_the_right_of_course_12_is_to_starboard():
    assert arc_of((0, 0), 12, (5, 5)) == "FS"


def test_m7_a_ship_s_own_centre_is_in_f():
    assert {arc_at(course, 180, inches=1e-7) for course in range(1, 13)} == {"F"}


def test_m7_the_front_arcs():
    assert {arc for arc in ALL_ARCS if arc.is_front} == {"FP", "F", "FS"}
