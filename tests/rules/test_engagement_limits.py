"""The edges of an engagement: who may fire at what, and what is left to do once a unit is gone."""

import pytest

from game.model.answers import Job, Task
from game.model.events import Kind, Step
from game.model.house_rules import HouseRules
from game.model.questions import AskAttempt, AskDefence
from game.rules.engagement.allocation import openings
from game.rules.engagement.jobs import possible_jobs, ship_paths, strafing_dice
from tests.support.lines import board, defend, fly, job, salvo
from tests.support.skirmish import (
    Skirmish,
    abeam,
    ahead,
    astern,
    beam,
    blue,
    group,
    launch,
    red,
    ship,
    weapon,
)

STRIKE = job("wing", "strike", "red")
SUPPRESS = job("wing", "suppress", "red", step=7)
PACK = weapon("submunition")


def wing(fighters=1, **details):
    return group("wing", abeam(2), fighters=fighters, **details)


def offered(game):
    """The openings of the last turn's one engagement, if the defender held its fire."""
    (asked,) = game.asked(AskDefence)
    found = openings(game.table, asked.engagement)
    return [(each.unit, each.target, each.pds, each.beams) for each in found]


def told(game, rule):
    return [event.text for event in game.happened(rule)]


def test_b2_a_launch_flies_from_one_shot_to_the_next_and_a_waiting_one_not_at_all():
    game = Skirmish(launch("boat", astern(10)), launch("idle", abeam(2)), red(pds=1))
    game.turn(fly("boat", astern(2)), defend("red", "boat", 1), dice=[1])
    flights = [event.text for event in game.happened(kind=Kind.FLY)]
    assert flights == ['Boat flies 4.0"', 'Boat flies on 4.0"']


def test_b3_a_ship_under_fire_is_not_moved_again():
    game = Skirmish(blue(astern(10), speed=10, marines=4), red(astern(2), speed=2, pds=1))
    game.turn(board("blue", "red", marines=4), defend("red", "blue", 1), dice=[1, 1])
    assert not game.happened(kind=Kind.FLY)


def test_b3_a_ship_with_nobody_aboard_is_not_asked_to_board():
    game = Skirmish(blue(), ship("blue-2", abeam(20)), red()).set("blue", crew=0, prize=True)
    assert [asked.ship for asked in game.turn().asked(AskAttempt)] == ["red"]


def test_e1_a_dogfight_is_within_the_range_of_a_launchs_pds_and_spends_no_pack():
    def game(inches):
        boat = launch("boat", astern(inches), pds=1, weapons=[PACK])
        return Skirmish(boat, launch("idle", abeam(1)), group("red-wing", abeam(0), fighters=1))

    dogfight = job("boat", "dogfight", "red-wing", step=7)
    assert game(7).refusal(dogfight) == "E1"
    assert game(5).turn(dogfight, dice=[1, 1])["boat"].shots == {"submunition-1": 1}


def test_e1_a_dogfight_needs_only_one_path_of_the_wave_near_it():
    boats = launch("boat", astern(3)), launch("far", astern(30))
    game = Skirmish(*boats, wing(), group("red-wing", abeam(0), fighters=1))
    assert game.turn(job("wing", "dogfight", "red-wing", step=7), dice=[1, 1]).happened("E4")


def test_e1_only_the_jobs_that_the_rules_allow_are_offered():
    game = Skirmish(wing(3, kind="interceptor"), red(pds=1), launch("red-boat", abeam(3)))
    assert possible_jobs(game.table, Step.STRIKE, game["wing"], {}) == [
        Job(Task.SUPPRESS, "red"),
        Job(Task.SHOOT_TO_KILL, "red"),
        Job(Task.STRIKE, "red-boat"),
    ]
    assert strafing_dice(game.table, game["wing"], game["red"], {}) == 3


def test_e1_a_group_keeps_its_range_under_a_house_range_for_pds():
    game = Skirmish(group("wing", abeam(7)), red(pds=1), house_rules=HouseRules(pds_range=9))
    assert not possible_jobs(game.table, Step.STRIKE, game["wing"], {})


def test_e2_an_armed_launch_is_shot_at_on_its_path_and_not_again_for_its_job():
    game = Skirmish(launch("boat", abeam(2), pds=1), red(pds=1))
    game.turn(job("boat", "suppress", "red", step=7), dice=[1])
    assert offered(game) == [("red", "boat", 1, 0)]


def test_e2_a_group_needs_no_count_of_guns_and_one_with_no_endurance_cannot_defend():
    guards = group("red-wing", abeam(3)), group("red-tired", abeam(4))
    game = Skirmish(launch("boat", abeam(2)), *guards).set("red-tired", endurance=0).turn()
    assert offered(game) == [("red-wing", "boat", 0, 0)]


def test_e2_a_launch_in_flight_is_not_shot_at_in_step_8():
    game = Skirmish(launch("boat", abeam(3)), wing(), red(pds=1)).turn(STRIKE, dice=[1])
    assert game.asked(AskDefence)[-1].engagement.paths == {}


def test_e2_an_allocation_of_no_guns_spends_nothing():
    game = Skirmish(wing(), red(pds=1)).turn(STRIKE, defend("red", "wing"), dice=[1])
    assert not game.happened("E2")


def test_e2_fire_at_a_target_that_is_gone_is_not_rolled():
    game = Skirmish(launch("boat", abeam(2), marines=1), red(pds=1), group("red-wing", abeam(3)))
    game.turn(defend("red", "boat", 1), defend("red-wing", "boat"), dice=[4])
    assert game["red-wing"].endurance == 5


def test_e2_beams_do_not_fire_at_a_group_that_the_pds_have_wiped_out():
    game = Skirmish(wing(), red(pds=1, weapons=[beam(1)]))
    game.turn(STRIKE, defend("red", "wing", 1, 1), dice=[6, 1])
    assert told(game, "W8") == ["Red fires 1 PDS at Wing: 1 fighter down"]


def test_w8_a_beam_stands_in_only_in_step_8_and_only_for_a_ship():
    game = Skirmish(launch("boat", astern(20)), wing(), red(pds=1, weapons=[beam(1)]))
    assert offered(game.turn(SUPPRESS, dice=[1])) == [("red", "wing", 1, 0)]
    game = Skirmish(wing(), launch("red-boat", abeam(3), weapons=[beam(1)]))
    game.turn(job("wing", "strike", "red-boat"), dice=[1])
    assert [asked.step for asked in game.asked(AskDefence)] == [Step.APPROACH]


def test_w8_one_beam_cannot_stand_in_twice():
    game = Skirmish(wing(), group("other", abeam(3)), red(weapons=[beam(1)]))
    strikes = STRIKE, job("other", "strike", "red")
    assert game.refusal(*strikes, *(defend("red", x, beams=1) for x in ("wing", "other"))) == "W8"


def test_w8_an_adfc_covers_only_a_friend_and_only_with_a_ready_pds():
    game = Skirmish(wing(), red(pds=1, adfc=1), ship("red-2", ahead(3), adfc=1))
    assert offered(game.turn(STRIKE, dice=[1])) == [("red", "wing", 1, 0)]


def test_w8_a_ship_may_guard_itself_with_a_beam_while_its_pds_covers_a_friend():
    guard = red(pds=1, adfc=1, weapons=[beam(1)])
    game = Skirmish(wing(), group("other", abeam(3), fighters=1), guard, ship("red-2", ahead(3)))
    strikes = STRIKE, job("other", "strike", "red-2")
    game.turn(*strikes, defend("red", "wing", beams=1), defend("red", "other", 1), dice=[1, 4, 1])
    assert told(game, "W8")[0] == "Red fires 1 class-1 beam at Wing: no hits"


def test_s12_a_ship_uses_as_many_pds_as_its_largest_allocation_and_stops_when_all_overheat():
    game = Skirmish(launch("boat", abeam(2)), launch("other", abeam(3)), red(pds=2), systems=True)
    game.turn(defend("red", "boat", 2), defend("red", "other", 1), dice=[1, 1])
    assert told(game, "E2") == ["Red trains 2 PDS on Boat and Other"]
    assert (len(told(game, "W8")), told(game, "S12")) == (1, ["2 of Red's PDS overheat"])


def test_s13_a_fighter_that_rolls_a_1_in_a_dogfight_is_lost():
    game = Skirmish(wing(), group("red-wing", abeam(0), fighters=1), systems=True)
    game.turn(job("wing", "dogfight", "red-wing"), dice=[5, 5, 1, 2])
    assert (game["wing"].active, game["red-wing"].active) == (False, True)


@pytest.mark.parametrize(
    ("face", "words"), [(4, "at Wing, with 1 hit suppressed"), (1, "at Wing:")]
)
def test_e5_the_log_says_what_was_suppressed(face, words):
    game = Skirmish(wing(), red(pds=1))
    game.turn(job("wing", "suppress", "red"), defend("red", "wing", 1), dice=[4, face])
    assert words in told(game, "W8")[0]


def test_e6_a_launch_that_is_lost_does_not_shoot_to_kill():
    game = Skirmish(launch("boat", abeam(2), marines=1, pds=1), red(pds=1))
    game.turn(job("boat", "shoot_to_kill", "red", step=7), defend("red", "boat", 1), dice=[4])
    assert not game.happened("E6")


@pytest.mark.parametrize(("face", "left", "words"), [(6, 0, "1 knocked"), (5, 1, "none knocked")])
def test_e6_a_6_knocks_out_a_pds_that_still_works(face, left, words):
    game = Skirmish(wing(), red(pds=2)).set("red", hits={"pds-1": 1}, wrecked={"pds-1": 1})
    game.turn(job("wing", "shoot_to_kill", "red"), dice=[face])
    assert len(game["red"].hits) == 2 - left
    assert words in told(game, "E6")[0]


def test_f3_nothing_strikes_a_ship_that_is_already_destroyed():
    game = Skirmish(wing(), group("other", abeam(3)), red(hull=1), ship("red-2", ahead(30)))
    assert len(game.turn(STRIKE, job("other", "strike", "red"), dice=[4]).happened("F3")) == 1


def test_f3_a_plain_strike_is_beam_damage_that_armour_and_shields_stop():
    game = Skirmish(wing(), red(armour=2)).turn(STRIKE, dice=[6, 1])
    assert (game["red"].armour, game["red"].hull_lost) == (0, 0)
    assert not game["wing"].torpedoes_spent
    game = Skirmish(wing(), red(screens=1), systems=True).turn(STRIKE, dice=[5, 4])
    assert game["red"].hull_lost == 0


def test_f3_a_strike_at_a_launch_rolls_defence_dice():
    game = Skirmish(wing(kind="interceptor"), launch("red-boat", abeam(3)))
    assert game.turn(job("wing", "strike", "red-boat"), dice=[3])["red-boat"].marines == 3


@pytest.mark.parametrize(("dice", "words"), [([4, 1], "shot down short"), ([1, 1, 2], "1 missile")])
def test_w6_a_salvo_attacks_in_step_8_and_not_with_the_wave(dice, words):
    game = Skirmish(
        blue(astern(10), weapons=[weapon("salvo_rack")]), launch("boat", astern(20)), red(pds=1)
    )
    game.turn(salvo("blue", astern(1)), defend("red", "blue-salvo-1", 1), dice=dice)
    assert [asked.step for asked in game.asked(AskDefence)] == [Step.STRIKE]
    assert words in told(game, "W6")[-1]


def test_e4_a_group_lost_in_a_dogfight_does_not_intercept():
    game = Skirmish(launch("boat", astern(3)), wing(), group("red-wing", abeam(0), fighters=1))
    game.turn(job("wing", "dogfight", "red-wing", step=7), defend("red-wing", "boat"), dice=[4, 1])
    assert not game.happened("F3")


def test_e2_a_group_brings_no_pds_against_another():
    game = Skirmish(wing(), red(), group("red-wing", abeam(3))).turn(STRIKE, dice=[1])
    assert offered(game) == [("red-wing", "wing", 0, 0)]


def test_s12_the_log_tells_of_one_overheat():
    game = Skirmish(launch("boat", abeam(2)), red(pds=1), systems=True)
    assert told(game.turn(defend("red", "boat", 1), dice=[1]), "S12") == [
        "1 of Red's PDS overheats"
    ]


def test_b3_a_ship_that_has_not_moved_is_engaged_where_it_stands():
    still = Skirmish(blue())["blue"]
    assert ship_paths(still) == {"blue": (still.at,)}
