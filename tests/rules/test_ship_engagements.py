"""A ship that tries for contact is engaged as a launch is (B3), and suppression's ranges (E1)."""

import pytest

from game.model.events import Kind
from game.model.house_rules import HouseRules
from game.model.questions import AskDefence
from game.model.units import Party, Status
from tests.support.lines import board, defend, fly, job
from tests.support.skirmish import (
    Skirmish,
    abeam,
    ahead,
    astern,
    beam,
    blue,
    group,
    launch,
    launch_design,
    red,
    ship,
    weapon,
)

WIN = [4, 4, 4, 1, 1, 1, 1, 1, 1, 1, 1]
"""The fight of four marine boxes against three crew."""
TRY = board("blue", "red", marines=4)


def chase(*others, pds=2, **parts):
    """Blue comes from dead astern at speed 10, and ends on top of red, which is at speed 8."""
    boarder = blue(astern(10), speed=10, **{"marines": 4} | parts)
    return Skirmish(boarder, red(astern(8), speed=8, pds=pds), *others)


def test_b3_each_hit_is_a_point_of_damage_on_armour_first_and_past_screens():
    game = Skirmish(blue(marines=4, armour=2, screens=2), red(pds=2))
    game.turn(TRY, defend("red", "blue", 2), dice=[4, 6, 5, *WIN])
    assert (game["blue"].armour, game["blue"].hull_lost) == (0, 2)
    assert game["red"].side == game["blue"].side


def test_b3_shields_stop_none_of_it():
    game = Skirmish(blue(marines=4, screens=1, mass=100), red(pds=1), systems=True)
    game.turn(TRY, defend("red", "blue", 1), dice=[4, *WIN])
    assert (game["blue"].hull_lost, game["blue"].distortions) == (1, 0)


def test_b3_nobody_crosses_from_a_ship_that_is_destroyed():
    game = chase(group("red-wing", abeam(2), "interceptor", 1), hull=2)
    game.turn(TRY, defend("red", "blue", 2), defend("red-wing", "blue"), dice=[4, 1, 3])
    assert game["blue"].status is Status.DESTROYED
    assert not game.happened("B6")


def test_b3_all_the_fire_is_one_attack_and_its_threshold_comes_before_contact():
    game = chase(ship("red-2", abeam(3), pds=1), hull=4)
    fire = defend("red", "blue", 1), defend("red-2", "blue", 1)
    game.turn(TRY, *fire, dice=[4, 4, 1, 1, 2])
    (check,) = game.happened("D2")
    assert "4+" in check.text
    assert game.happened("B6")[0].roll.faces == (2,)


def test_b3_armour_that_is_shot_away_rolls_no_contact_die():
    game = chase(armour=2).turn(TRY, defend("red", "blue", 1), dice=[4, 1, 1])
    assert game.happened(kind=Kind.MISS)[0].roll.faces == (1, 1)


def test_b3_the_party_is_cut_to_those_who_are_left():
    game = Skirmish(blue(hull=3, thrust=0, fire_controls=0), red(pds=1))
    game.turn(board("blue", "red", crew=3), defend("red", "blue", 1), dice=[4, 1, 1, 4, 4, 1])
    assert game.happened(kind=Kind.CONTACT)[0].units[-1].boarders == Party(crew=2)


def test_b3_a_party_that_is_lost_with_its_bay_does_not_try():
    game = Skirmish(blue(hull=4, thrust=0, fire_controls=0, bays=[launch_design()]), red(pds=1))
    game.turn(TRY, defend("red", "blue", 1), dice=[4, 6])
    assert "nobody left" in game.happened(kind=Kind.MISS)[0].text


@pytest.mark.parametrize(("aside", "bears"), [(6, True), (6.1, False)])
def test_b3_ranges_are_from_the_whole_of_its_path(aside, bears):
    game = chase(ship("red-2", (50 + aside, 40), pds=1), pds=0).turn(TRY, dice=[1])
    assert bool(game.asked(AskDefence)) == bears


def test_b3_it_is_an_engagement_of_its_own_after_the_launches():
    game = chase(launch("boat", astern(3)))
    lines = fly("boat", astern(2)), TRY, defend("red", "boat", 1)
    assert game.refusal(*lines, defend("red", "blue", 2), dice=[1]) == "E2"
    game.turn(*lines, defend("red", "blue", 1), dice=[1, 4, 1])
    assert [list(each.engagement.paths) for each in game.asked(AskDefence)] == [["boat"], ["blue"]]


def test_b3_an_escort_suppresses_for_it_and_may_be_shot_at():
    game = chase(group("wing", abeam(2), fighters=1))
    covered = board("blue", "red", marines=4, wing=("suppress", "red"))
    game.turn(covered, defend("red", "blue", 1), defend("red", "wing", 1), dice=[4, 4, 4, 1])
    assert (game["blue"].hull_lost, game["wing"].status) == (0, Status.DESTROYED)


def test_b3_an_escort_dogfights_a_group_near_its_path():
    game = chase(group("wing", abeam(8), fighters=1), group("red-wing", abeam(5), fighters=1))
    covered = board("blue", "red", marines=4, wing=("dogfight", "red-wing"))
    game.turn(covered, defend("red-wing", "blue"), dice=[4, 1, 1])
    assert (game["blue"].hull_lost, game["red-wing"].status) == (0, Status.DESTROYED)


def test_b3_only_a_group_in_range_covers_a_ship():
    game = chase(group("wing", abeam(7)), launch("boat", abeam(2), pds=1))
    assert game.refusal(board("blue", "red", marines=4, wing=("suppress", "red"))) == "E1"
    assert game.refusal(board("blue", "red", marines=4, boat=("suppress", "red"))) == "E1"


GUNBOAT = {"pds": 1, "weapons": [beam(2), weapon("submunition")]}
SUPPRESS = job("boat", "suppress", "red", step=7)


@pytest.mark.parametrize(
    ("inches", "dice", "shots"), [(6, 6, 0), (6.1, 4, 0), (18, 2, 0), (18.1, 1, 1), (24, 1, 1)]
)
def test_e1_each_weapon_suppresses_at_its_own_range_and_only_then_is_spent(inches, dice, shots):
    game = Skirmish(launch("boat", ahead(inches), **GUNBOAT), red(pds=1))
    game.turn(SUPPRESS, dice=[1] * dice)
    assert game["boat"].shots["submunition-1"] == shots


def test_e1_a_launch_with_nothing_in_range_cannot_suppress():
    assert Skirmish(launch("boat", ahead(24.1), **GUNBOAT), red(pds=1)).refusal(SUPPRESS) == "E1"
    assert Skirmish(launch("boat", ahead(6.1), pds=1), red(pds=1)).refusal(SUPPRESS) == "E1"


def test_e1_a_launchs_pds_follows_the_house_range():
    boat, house = launch("boat", ahead(9), pds=2), HouseRules(pds_range=9)
    game = Skirmish(boat, red(pds=1), house_rules=house).turn(SUPPRESS, dice=[4, 4])
    assert game.happened("E5")[0].amount == 2


def test_e1_shooting_to_kill_is_still_from_three_inches():
    game = Skirmish(launch("boat", ahead(3.1), **GUNBOAT), red(pds=1))
    assert game.refusal(job("boat", "shoot_to_kill", "red", step=7)) == "E1"
