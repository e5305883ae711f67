"""M: movement and arcs."""

import pytest

from game.model.units import Status
from game.rules import engine
from game.rules.refusal import Refusal
from tests.support.lines import (
    fire,
    fly,
    move,
    order,
)
from tests.support.skirmish import (
    CENTRE,
    Skirmish,
    abeam,
    ahead,
    beam,
    blue,
    group,
    launch,
    launch_design,
    red,
    ship,
)


def test_m1_course_and_speed_are_kept_from_turn_to_turn():
    game = Skirmish(blue(course=3, speed=2)).turn(order("blue", "+3")).turn()
    assert (game["blue"].at, game["blue"].course, game["blue"].speed) == (abeam(10), 3, 5)


def test_m1_speed_never_falls_below_zero():
    game = Skirmish(blue(speed=2))
    assert game.refusal(order("blue", "-3")) == "M1"
    assert game.turn(order("blue", "-2"))["blue"].at == CENTRE


@pytest.mark.parametrize(
    ("course", "notation", "after"), [(12, "S1", 1), (12, "P2", 10), (1, "P1", 12), (11, "S2", 1)]
)
def test_m2_starboard_is_clockwise(course, notation, after):
    game = Skirmish(blue(course=course, speed=4)).turn(order("blue", notation))
    assert game["blue"].course == after


@pytest.mark.parametrize(
    ("rating", "allowed", "refused"),
    [(6, "P2+4", "P2+5"), (6, "S3-3", "S4"), (5, "P2", "P3"), (3, "S1+2", "S2"), (1, "S1", "S1+1")],
)
def test_m2_thrust_limits_an_order_and_half_of_it_the_turn(rating, allowed, refused):
    game = Skirmish(blue(thrust=rating, speed=6))
    assert game.refusal(order("blue", refused)) == "M2"
    assert allowed in game.turn(order("blue", allowed)).happened("M3")[0].text


def test_m2_a_ship_without_thrust_can_only_coast():
    game = Skirmish(blue(thrust=0, speed=3), ship("other", abeam(9)))
    assert game.refusal(order("blue", "S1")) == game.refusal(order("blue", "+1")) == "M2"
    assert game.turn()["blue"].at == ahead(3)


@pytest.mark.parametrize("target", ["red", "wing", "nobody"])
def test_m2_a_side_orders_only_its_own_ships(target):
    state = Skirmish(blue(), red(), group("wing", CENTRE)).state
    with pytest.raises(Refusal, match="M2"):
        engine.answer(state, order(target, "+1").answer)


@pytest.mark.parametrize(("notation", "x", "course"), [("S3", 5.25, 3), ("P3", -5.25, 9)])
def test_m3_half_the_turn_rounded_down_comes_first(notation, x, course):
    moved = Skirmish(blue(thrust=6, speed=7)).turn(order("blue", notation))["blue"]
    assert moved.at == pytest.approx((50 + x, 53.031), abs=1e-3)
    assert moved.course == course


def test_m3_a_ship_moves_its_new_speed():
    assert Skirmish(blue(speed=3)).turn(order("blue", "+4"))["blue"].at == ahead(7)


def test_m3_a_turn_of_one_point_is_all_made_halfway():
    track = Skirmish(blue(speed=8)).turn(order("blue", "S1"))["blue"].track
    assert track == (CENTRE, ahead(4), pytest.approx((52, 54 + 2 * 3**0.5)))


def test_m4_a_ship_at_rest_turns_to_any_course():
    turned = Skirmish(blue(thrust=1)).turn(order("blue", "S6"))["blue"]
    assert (turned.at, turned.course) == (CENTRE, 6)


@pytest.mark.parametrize(
    ("details", "notation"), [({"thrust": 0}, "S1"), ({}, "S3+1"), ({"speed": 1}, "S3-1")]
)
def test_m4_only_with_thrust_and_only_if_it_stays_at_rest(details, notation):
    game = Skirmish(blue(**details), ship("other", abeam(9)))
    assert game.refusal(order("blue", notation)) == "M2"


@pytest.mark.parametrize(("speed", "status"), [(50, Status.ACTIVE), (51, Status.LEFT)])
def test_m5_a_ship_that_ends_off_the_table_has_left(speed, status):
    assert Skirmish(blue(speed=speed)).turn()["blue"].status is status


def test_m5_only_the_end_of_the_move_counts():
    game = Skirmish(blue((50, 99), course=1, speed=8, thrust=8)).turn(order("blue", "S3"))
    assert game["blue"].track[1][1] > 100
    assert game["blue"].active


def test_m5_ships_neither_collide_nor_block_fire():
    game = Skirmish(
        blue(weapons=[beam(1)]), ship("red-screen", ahead(4)), red(ahead(8)), ship("twin", CENTRE)
    )
    game.turn(fire("blue", "red"), dice=[4])
    assert [game[name].hull_lost for name in ("blue", "twin", "red-screen", "red")] == [0, 0, 0, 1]


def test_m5_craft_may_not_leave_the_table():
    game = Skirmish(group("wing", (50, 98)), launch("boat", (50, 98)))
    assert game.refusal(move("wing", (50, 101))) == "M5"
    assert game.refusal(fly("boat", (50, 101), (55, 98))) == "M5"


def test_m6_a_ship_must_coast_to_release_craft():
    game = Skirmish(blue(speed=4, bays=[launch_design()]))
    assert game.refusal(order("blue", "+1", release=["blue-launch-1"])) == "M6"
    assert game.turn(order("blue", release=["blue-launch-1"]))["blue-launch-1"].active


def test_m6_only_the_craft_that_are_named_go_out():
    game = Skirmish(blue(hangars=["standard"] * 2))
    assert game.refusal(order("blue", release=["blue-fighters-3"])) == "M6"
    assert game.refusal(order("blue", release=["blue-fighters-1"] * 2)) == "M6"
    game.turn(order("blue", release=["blue-fighters-2"]))
    assert (game["blue-fighters-1"].active, game["blue-fighters-2"].active) == (False, True)


def test_m6_a_ship_must_coast_to_take_craft_aboard():
    game = Skirmish(blue(hangars=["standard"], bays=[4]), launch("boat", CENTRE))
    game.turn(order("blue", release=["blue-fighters-1"]))
    for landing in (fly("boat", land="blue"), move("blue-fighters-1", land="blue", step=6)):
        assert game.refusal(order("blue", "S1"), landing) == "M6"


@pytest.mark.parametrize(
    ("at", "arc"),
    [
        ((50, 55), "F"),
        ((55, 55), "FS"),
        ((55, 50), "FS"),
        ((55, 45), "AS"),
        ((45, 45), "AP"),
        ((45, 50), "FP"),
        ((45, 55), "FP"),
        (CENTRE, "F"),
    ],
)
def test_m7_a_target_lies_in_exactly_one_arc(at, arc):
    arcs = ["F", "FS", "AS", "AP", "FP"]
    game = Skirmish(blue(weapons=[beam(1, each) for each in arcs]), red(at))
    for number, each in enumerate(arcs, 1):
        if each != arc:
            assert game.refusal(fire("blue", "red", f"beam-{number}")) == "W1"
    game.turn(fire("blue", "red", f"beam-{arcs.index(arc) + 1}"), dice=[4])
    assert game["red"].hull_lost == 1
