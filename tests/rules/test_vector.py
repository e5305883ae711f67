"""M8 to M12: vector movement."""

import random
from itertools import product

import pytest

from game.geometry.plane import distance
from game.model.answers import Position
from game.model.house_rules import HouseRules
from game.model.orders import parse_order
from game.model.scenario import Terrain
from game.model.units import Status
from game.rules.boarding.approach import approach_zone, launch_approach, ship_approach
from game.rules.deployment import placed_at
from game.rules.movement.rule import Drive, Motion
from game.rules.movement.vector import Vector
from game.rules.orders import after_order, extra_points
from game.rules.salvos import salvo_target
from tests.support.lines import fire, order
from tests.support.skirmish import (
    BLUE,
    CENTRE,
    Skirmish,
    abeam,
    ahead,
    astern,
    beam,
    blue,
    red,
    starting,
)

RULE = Vector()


def vector(*entries, **options):
    return Skirmish(*entries, vector=True, **options)


@pytest.mark.parametrize(("course", "facing"), [(3, 3), (1.4, 1), (1.5, 2), (12.4, 12), (12.6, 1)])
def test_m8_the_facing_starts_at_the_nearest_point(course, facing):
    assert vector(blue(course=course, speed=4)).turn()["blue"].facing == facing


def test_m8_a_course_may_be_at_any_angle():
    ship = vector(blue(course=1.5, speed=10)).turn().turn()["blue"]
    assert ship.at == pytest.approx((64.142136, 64.142136))
    assert (ship.course, ship.speed) == (1.5, 10)


def test_m8_arcs_follow_the_facing_and_not_the_course():
    game = vector(blue(speed=2, weapons=[beam(1, "F")]), red((58, 54)))
    assert game.refusal(fire("blue", "red")) in ("W1", "not asked")
    game.turn(order("blue", "TS3"), fire("blue", "red"), dice=[4])
    assert (game["blue"].course, game["blue"].facing, game["red"].hull_lost) == (12, 3, 1)


def test_m8_a_ship_that_is_turned_as_it_deploys_swings_its_course_too():
    ship = vector(starting(blue(course=1.5), facing=6))["blue"]
    placed = placed_at(ship, Position((9, 9), 4))
    assert (placed.at, placed.course, placed.facing) == ((9, 9), 11.5, 4)


@pytest.mark.parametrize("typed", ["TP2, MD6", "tp2md6", " Tp 2 ,md 6", "TP2; MD6", "TP2 PS0 MD6"])
def test_m9_an_order_is_read_in_any_case_and_spacing(typed):
    assert parse_order(typed).notation == "TP2, MD6"


@pytest.mark.parametrize("typed", ["MD", "MD-2", "TP2 S1", "MD1 2", "TP2, XX1", "MD1," * 30])
def test_m9_a_mistyped_order_is_answered_with_the_notation(typed):
    with pytest.raises(ValueError, match="such as TP2, MD6"):
        parse_order(typed)


@pytest.mark.parametrize(
    ("notation", "end"),
    [("PP1", abeam(-1)), ("PR2", astern(2)), ("TS3, PS1", astern(1)), ("PS1, TS3", abeam(1))],
)
def test_m9_a_push_goes_by_the_facing_at_that_moment(notation, end):
    assert vector(blue()).turn(order("blue", notation))["blue"].at == end


def test_m9_an_order_for_the_other_movement_rule_is_refused():
    assert vector(blue()).refusal(order("blue", "P1+2")) == "M9"
    assert Skirmish(blue()).refusal(order("blue", "MD2")) == "M2"


@pytest.mark.parametrize(
    ("thrust", "allowed", "refused"),
    [
        (4, "MD2, TP6, MD2, PS1", "MD2, TP6, MD3"),
        (4, "PS2", "TP1, PS2"),
        (5, "PR2", "PR3"),
        (1, "TS5, MD1", "TS5, PP1"),
        (8, "TP2", "TP1, TP1"),
        (8, "PP2", "PP1, PR1"),
    ],
)
def test_m10_drive_points_and_thruster_points_are_spent_apart(thrust, allowed, refused):
    game = vector(blue(thrust=thrust))
    assert game.refusal(order("blue", refused)) == "M10"
    assert game.turn(order("blue", allowed))["blue"].actions == parse_order(allowed).actions


def test_m10_an_advanced_drive_has_all_of_its_thrust_for_thrusters():
    assert not RULE.why_not(Drive(4, 0, 0, advanced=True), parse_order("TP3, PS3"))
    refusal = RULE.why_not(Drive(4, 0, 0, advanced=True), parse_order("TP3, PS4"))
    assert refusal.reason == "has 4 thruster points, and TP3, PS4 takes 5"


def test_m10_overthrust_adds_to_drive_points_alone():
    game = vector(blue(), systems=True)
    assert extra_points(game.table, game["blue"], parse_order("TP1, MD5, PS1")) == 1
    assert not RULE.why_not(Drive(4, 2, 0), parse_order("MD6"))
    assert RULE.why_not(Drive(4, 2, 0), parse_order("MD7")).rule == "S4"
    assert RULE.why_not(Drive(4, 2, 0), parse_order("PS3")).rule == "M10"


@pytest.mark.parametrize("systems", [False, True])
@pytest.mark.parametrize(
    ("speed", "notation", "end", "facing", "new_speed", "degrees"),
    [
        (10, "TP3, MD6", (-6, 10), 9, 12, 329.04),
        (6, "PS2", (2, 6), 12, 6, 18.43),
        (10, "TP2, MD6", (-5.196, 13), 10, 14, 338.21),
        (10, "MD6, TP2", (0, 16), 10, 16, 0),
    ],
)
def test_m11_the_worked_examples(speed, notation, end, facing, new_speed, degrees, systems):
    ship = vector(blue(speed=speed, thrust=6), systems=systems).turn(order("blue", notation))[
        "blue"
    ]
    assert (ship.at[0] - 50, ship.at[1] - 50) == pytest.approx(end, abs=0.001)
    assert (ship.facing, ship.speed, ship.track) == (facing, new_speed, (CENTRE, ship.at))
    assert ship.course % 12 * 30 == pytest.approx(degrees, abs=0.01)


def test_m11_a_ship_that_ends_where_it_began_keeps_its_course():
    ship = vector(blue(speed=3)).turn(order("blue", "TS6, MD3"))["blue"]
    assert (ship.at, ship.course, ship.speed, ship.facing) == (CENTRE, 12, 0, 6)


def test_m11_terrain_lies_across_the_straight_path_and_not_the_drift():
    def status(planet):
        game = vector(blue(speed=10, thrust=6), terrain=[Terrain("planet", planet, 1)])
        return game.turn(order("blue", "TP3, MD6"))["blue"].status

    assert (status((50, 59)), status((47, 55))) == (Status.ACTIVE, Status.DESTROYED)


def test_m11_the_legs_of_a_move_follow_the_order():
    before = vector(blue(speed=10))["blue"]
    legs = RULE.legs(before, RULE.moved(before, parse_order("MD1, TS3, MD2, PP1")))
    assert [(leg.motion, leg.end, leg.facing) for leg in legs] == [
        (Motion.DRIFT, (50, 60), 12),
        (Motion.BURN, (50, 61), 12),
        (Motion.ROTATE, (50, 61), 3),
        (Motion.BURN, (52, 61), 3),
        (Motion.PUSH, (52, 62), 3),
    ]


def test_m11_the_nearest_order_to_any_legal_end_is_legal_and_ends_there():
    dice, drive = random.Random(1), Drive(6, 0, 7)
    ship = vector(starting(blue(course=2.3, speed=7), facing=8))["blue"]
    assert not any(RULE.why_not(drive, each) for each in RULE.manoeuvres(drive))
    for turn, push in product(range(1, 12), ("PP2", "PS1", "PR2", "PR0")):
        burn = dice.randint(0, 6)
        parts = [f"MD{burn}", f"TS{turn}", f"MD{dice.randint(0, 6 - burn)}"]
        parts.insert(dice.randrange(4), push)
        wanted = RULE.moved(ship, parse_order(" ".join(parts)))
        found = RULE.nearest(ship, drive, wanted.at, wanted.facing)
        assert not RULE.why_not(drive, found)
        assert RULE.moved(ship, found).facing == wanted.facing
        assert distance(RULE.moved(ship, found).at, wanted.at) < 0.15


def test_m12_a_salvo_attacks_within_3_inches():
    table = vector(blue(), red(ahead(10))).table
    assert salvo_target(table, BLUE, ahead(7)).id == "red"
    assert salvo_target(table, BLUE, ahead(6.9)) is None


@pytest.mark.parametrize(("speed", "zone", "front"), [(4, 12, False), (0, 6, True)])
def test_m12_the_approach_zone_lies_about_the_course_or_at_rest_the_facing(speed, zone, front):
    game = vector(starting(red(speed=speed), facing=6))
    assert approach_zone(game.table, game["red"]).course == zone
    assert launch_approach(game.table, (astern(9), astern(1)), game["red"]).front == front


@pytest.mark.parametrize(
    ("course", "speed", "automatic"),
    [(12.5, 8, True), (11.5, 8, True), (12.51, 8, False), (12, 7, False)],
)
def test_m12_contact_is_automatic_at_one_speed_within_15_degrees(course, speed, automatic):
    game = vector(starting(blue(ahead(0.5), course=course, speed=speed), facing=5), red(speed=8))
    assert ship_approach(game.table, game["blue"], game["red"]).automatic == automatic


@pytest.mark.parametrize(("notation", "opens"), [("TP1, PS1", True), ("MD1", False)])
def test_m12_aft_fire_needs_an_order_with_no_burn(notation, opens):
    game = vector(blue(speed=4), house_rules=HouseRules(aft_fire=True))
    assert after_order(game.table, game["blue"], parse_order(notation)).may_fire_aft == opens
