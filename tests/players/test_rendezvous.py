"""Matching course with another ship."""

import random

from game.model.scenario import Terrain
from game.players.rendezvous import match_course
from game.rules.boarding.approach import ship_approach
from tests.support.lines import order
from tests.support.skirmish import Skirmish, abeam, ahead, astern, blue, red


def plan_of(game):
    return match_course(game.table, game["blue"], game["red"])


def fly_and_check(game):
    plan = plan_of(game)
    for each in plan:
        game.turn(order("blue", each.notation))
    assert game["blue"].active
    assert game["blue"].speed == game["red"].speed
    assert ship_approach(game.table, game["blue"], game["red"]).automatic
    return plan


def test_the_plan_ends_alongside_with_automatic_contact():
    dice = random.Random(2)
    for _ in range(8):
        at, courses = (dice.uniform(35, 65), 40), (dice.uniform(1, 12), dice.uniform(1, 12))
        ships = blue(at, course=courses[0], speed=6, thrust=6), red(course=courses[1], speed=3)
        assert len(fly_and_check(Skirmish(*ships, vector=True))) <= 6


def test_a_player_who_asks_afresh_each_turn_arrives_no_later():
    ships = blue((30, 40), course=8.2, speed=5), red(course=2.4, speed=3)
    game = Skirmish(*ships, vector=True)
    for _ in plan_of(game):
        game.turn(order("blue", plan_of(game)[0].notation))
    assert ship_approach(game.table, game["blue"], game["red"]).automatic


def test_a_ship_that_is_matched_already_coasts():
    game = Skirmish(blue(abeam(0.5), speed=5), red(speed=5), vector=True)
    assert [each.notation for each in plan_of(game)] == ["coast"]


def test_the_plan_goes_round_a_planet():
    planet = Terrain("planet", (50, 50), 3)
    fly_and_check(Skirmish(blue(astern(14)), red(ahead(14)), vector=True, terrain=[planet]))


def test_there_is_no_plan_for_a_target_that_is_gone_first():
    assert plan_of(Skirmish(blue(thrust=2), red(ahead(30), speed=12), vector=True)) == []
    assert plan_of(Skirmish(blue(thrust=2), red(ahead(30)), vector=True, turns=3)) == []


def test_under_cinematic_movement_a_ship_comes_about_for_a_target_astern():
    for speed in (0, 1):
        fly_and_check(Skirmish(blue(ahead(12), speed=4, thrust=6), red(speed=speed, course=6)))
