"""B1 to B8: reaching a ship, and making contact."""

import pytest
from msgspec.structs import replace

from game.model.events import Kind
from game.model.house_rules import HouseRules
from game.model.questions import (
    AskAttempt,
)
from game.model.units import Status
from tests.support.lines import (
    board,
    defend,
    fire,
    fly,
    job,
    move,
    order,
)
from tests.support.skirmish import (
    CENTRE,
    NOT_ASKED,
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

BOARD = fly("boat", board="red")
BOAT = "blue-launch-1"
RELEASE = order("blue", release=[BOAT])
EASY_WIN = [4] * 8 + [1] * 3
"""Four marine boxes wipe out three crew in one round."""


def contact(game, *lines, dice=()):
    """What came of the only try for contact."""
    (event,) = game.turn(*lines, dice=dice).happened("B6")
    return event


def moving_target(speed=0, **details):
    """It ends its move at the centre."""
    return red(astern(speed), speed=speed, **details)


def assert_difference(game, lines, difference):
    """With three dice for contact, a total equal to it fails and one more succeeds."""

    def three_dice(total):
        return [(total + index) // 3 for index in range(3)]

    start = game.state
    assert contact(game, *lines, dice=three_dice(difference)).kind is Kind.MISS
    game.state = start
    assert contact(game, *lines, dice=three_dice(difference + 1) + EASY_WIN).kind is Kind.CONTACT


def test_b1_nobody_crosses_open_space():
    game = Skirmish(blue(astern(1.01), marines=4), launch("boat", astern(25.01)), red())
    assert game.refusal(board("blue", "red", marines=4)) == NOT_ASKED
    assert game.refusal(BOARD) == "B2"


def test_b1_a_ship_is_in_reach_within_an_inch_of_where_both_end():
    game = Skirmish(blue(astern(6), speed=5, marines=4), moving_target(5), ship("red-2", astern(3)))
    assert game.refusal(board("blue", "red-2", marines=4)) == "B1"
    assert contact(game, board("blue", "red", marines=4), dice=EASY_WIN).kind is Kind.CONTACT


def test_b1_a_launch_stops_where_its_path_enters_the_ring():
    game = Skirmish(launch("boat", astern(10)), red())
    game.turn(fly("boat", ahead(30), board="red"), dice=[1])
    assert game["boat"].at == pytest.approx(astern(1))


def test_b1_a_friend_that_is_no_prize_cannot_be_boarded():
    assert Skirmish(blue(), launch("boat", astern(3))).refusal(fly("boat", board="blue")) == "B1"


def test_b2_a_released_launch_starts_from_where_its_parent_now_is():
    game = Skirmish(blue(speed=10, bays=[launch_design()])).turn(RELEASE, fly(BOAT, ahead(34)))
    assert game[BOAT].track == (ahead(10), ahead(34))


def test_b2_a_launch_moves_only_in_step_7():
    game = Skirmish(launch("boat", ahead(20)), group("wing", CENTRE), red())
    assert game.refusal(move("boat", ahead(21))) == "T3"
    assert game.refusal(fly("boat", ahead(21), step=8)) == "B2"


@pytest.mark.parametrize(("upgrades", "inches"), [([], 24), (["fast"], 36)])
def test_b2_all_the_legs_of_a_path_count_towards_its_length(upgrades, inches):
    game = Skirmish(launch("boat", CENTRE, upgrades=upgrades))
    assert game.refusal(fly("boat", abeam(5), CENTRE, ahead(inches - 9.99))) == "B2"
    assert game.turn(fly("boat", abeam(5), CENTRE, ahead(inches - 10)))["boat"].at == ahead(
        inches - 10
    )


@pytest.mark.parametrize(("upgrades", "endurance"), [([], 6), (["long_range"], 9)])
def test_b2_each_turn_in_flight_costs_one_endurance(upgrades, endurance):
    game = Skirmish(blue(bays=[launch_design(upgrades=upgrades)]))
    assert game.turn()[BOAT].endurance == endurance
    assert game.turn(RELEASE).turn()[BOAT].endurance == endurance - 2


def test_b2_at_0_it_can_fly_but_neither_board_nor_fire():
    game = Skirmish(launch("boat", astern(3), weapons=[beam(1)]), red(pds=1)).set(
        "boat", endurance=0
    )
    assert game.refusal(BOARD) == game.refusal(job("boat", "suppress", "red", step=7)) == "B2"
    assert game.refusal(fire("boat", "red")) == NOT_ASKED
    assert game.turn(fly("boat", astern(9)))["boat"].endurance == 0


def test_b2_landing_restores_its_endurance():
    game = Skirmish(blue(bays=[4]), launch("boat", astern(25))).set("boat", endurance=0)
    game.turn(fly("boat", land="blue"))
    assert (game["boat"].status, game["boat"].endurance) == (Status.ABOARD, 6)
    assert game.turn(order("blue", release=["boat"]))["boat"].active


@pytest.mark.parametrize("bays", [[3], [launch_design()]])
def test_b2_it_needs_a_free_bay_that_is_large_enough(bays):
    game = Skirmish(blue(bays=bays), launch("boat", astern(5)))
    assert game.refusal(fly("boat", land="blue")) == "B2"


def test_b2_two_launches_cannot_land_in_one_bay():
    boats = launch("small", astern(5), marines=2), launch("boat", astern(5))
    landings = fly("small", land="blue"), fly("boat", land="blue")
    assert Skirmish(blue(bays=[6]), *boats).refusal(*landings) == "B2"
    game = Skirmish(blue(bays=[6, 2]), *boats).turn(*landings)
    assert (game["boat"].berth, game["small"].berth) == ("bay-1", "bay-2")


def test_b3_a_party_is_any_of_the_marines_those_in_bays_too_and_the_crew():
    game = Skirmish(blue(marines=1, bays=[launch_design()]), red())
    for party in ({"marines": 6}, {"crew": 4}, {}, {"marines": 2, "crew": -1}):
        assert game.refusal(board("blue", "red", **party)) == "B3"
    game.turn(board("blue", "red", marines=3, crew=2), dice=EASY_WIN)
    assert (game["blue"].marines, game[BOAT].marines, game["blue"].crew) == (0, 2, 1)


def test_b3_a_ship_tries_once_a_turn():
    game = Skirmish(blue(astern(6), speed=6, marines=4), red(), ship("red-2", CENTRE))
    game.turn(board("blue", "red", marines=1), dice=[6])
    assert [asked.ship for asked in game.asked(AskAttempt)].count("blue") == 1


@pytest.mark.parametrize(("inches", "speed"), [(7.2, 8), (8, 8), (8.0000001, 8), (8.01, 9)])
def test_b4_a_launch_s_speed_is_its_path_rounded_up(inches, speed):
    game = Skirmish(launch("boat", astern(1 + inches), armour=2), red())
    assert_difference(game, [BOARD], speed)


def test_b4_a_ship_s_speed_is_its_speed_this_turn():
    game = Skirmish(blue(astern(8), speed=5, marines=4, armour=2), red())
    assert_difference(game, [order("blue", "+3"), board("blue", "red", marines=4)], 8)


@pytest.mark.parametrize("start", [ahead(9), abeam(9), abeam(-9)])
def test_b5_speeds_add_through_the_front_arcs(start):
    assert_difference(Skirmish(launch("boat", start, armour=2), moving_target(6)), [BOARD], 8 + 6)


@pytest.mark.parametrize(("dice", "kind"), [([2], Kind.MISS), ([3, *EASY_WIN], Kind.CONTACT)])
def test_b5_speeds_subtract_through_the_aft_arcs(dice, kind):
    game = Skirmish(launch("boat", astern(9)), moving_target(6))
    assert contact(game, BOARD, dice=dice).kind is kind


def test_b5_a_difference_below_0_counts_as_0():
    game = Skirmish(launch("boat", astern(5)), moving_target(6))
    assert "difference 0" in contact(game, BOARD, dice=EASY_WIN).text


def test_b5_a_path_through_the_zone_is_from_the_front_wherever_it_enters():
    game = Skirmish(launch("boat", (53, 57), armour=2), moving_target(1))
    assert_difference(game, [fly("boat", (53, 48), (50, 48), board="red")], 9 + 3 + 1 + 1)


@pytest.mark.parametrize(("abeam_by", "difference"), [(6, 8 + 4), (6.01, 8 - 4)])
def test_b5_the_zone_includes_its_edges(abeam_by, difference):
    game = Skirmish(launch("boat", (50 + abeam_by, 52), armour=2), moving_target(4))
    assert_difference(game, [fly("boat", (50 + abeam_by, 49.5), board="red")], difference)


def test_b5_a_launch_that_starts_in_the_zone_cannot_come_from_aft():
    game = Skirmish(launch("boat", ahead(0.5), armour=2), moving_target(6))
    assert_difference(game, [fly("boat", astern(5), board="red")], 10 + 6)


def test_b5_a_ship_s_path_is_judged_alike():
    crossing = blue((55, 52.2), course=8, speed=6, marines=4, armour=2)
    assert_difference(Skirmish(crossing, moving_target(4)), [board("blue", "red", marines=4)], 10)


def without_zone(game, inches=1):
    table = replace(game.state.table, house_rules=HouseRules(approach_zone=inches))
    game.state = replace(game.state, table=table)
    return game


@pytest.mark.parametrize("inches", [0.5, 1])
def test_b5_with_a_zone_no_wider_than_the_ring_only_the_point_of_entry_counts(inches):
    game = without_zone(Skirmish(launch("boat", (53, 54), armour=2), moving_target(6)), inches)
    round_the_stern = fly("boat", (53, 48), (50, 48), ahead(5), board="red")
    assert_difference(game, [round_the_stern], 6 + 3 + 1 - 6)


def test_b5_a_ship_that_overshoots_the_centre_still_came_from_astern():
    game = Skirmish(blue(astern(8.5), speed=9, marines=4, armour=2), moving_target(4))
    assert_difference(game, [board("blue", "red", marines=4)], 9 - 4)


def test_b5_a_launch_that_starts_inside_uses_that_arc_at_speed_0():
    game = Skirmish(launch("boat", ahead(0.5), armour=2), moving_target(6))
    assert_difference(game, [fly("boat", astern(0.5), board="red")], 6)


def test_b5_unless_its_path_leaves_the_ring_and_enters_again():
    game = without_zone(Skirmish(launch("boat", ahead(0.5), armour=2), moving_target(6)))
    assert_difference(game, [fly("boat", astern(5), board="red")], 10 - 6)


def test_b5_a_ship_that_starts_inside_uses_that_arc_at_its_own_speed():
    game = Skirmish(blue(ahead(0.5), course=6, speed=1, marines=4, armour=2), moving_target(6))
    assert_difference(game, [board("blue", "red", marines=4)], 1 + 6)


def test_b6_contact_is_automatic_for_a_ship_with_the_target_s_speed_and_course():
    game = Skirmish(blue((51, 41), speed=9, marines=4), moving_target(9))
    assert not contact(game, board("blue", "red", marines=4), dice=EASY_WIN).roll.faces


def test_b6_contact_is_automatic_at_a_difference_of_0():
    game = Skirmish(blue(ahead(0.5), marines=4), red(course=3))
    assert not contact(game, board("blue", "red", marines=4), dice=EASY_WIN).roll.faces


@pytest.mark.parametrize(("difference", "successes"), [(1, 5), (3, 3), (5, 1), (6, 0)])
def test_b6_one_die_must_beat_the_difference_and_being_heavy_adds_none(difference, successes):
    for face in range(1, 7):
        game = Skirmish(launch("boat", astern(1 + difference), upgrades=["heavy"]), red())
        made = face > 6 - successes
        event = contact(game, BOARD, dice=[face] + EASY_WIN * made)
        assert event.kind is (Kind.CONTACT if made else Kind.MISS)


def test_b6_only_the_armour_that_it_still_has_adds_dice():
    game = Skirmish(launch("boat", astern(8), armour=2), red(pds=1))
    event = contact(game, BOARD, defend("red", "boat", pds=1), dice=[4, 4, 4, *EASY_WIN])
    assert (event.kind, event.roll.faces) == (Kind.CONTACT, (4, 4))


def test_b6_on_a_failure_nobody_crosses_and_nobody_is_hurt():
    game = Skirmish(blue(astern(6), speed=6, marines=2), launch("boat", ahead(7)), red())
    game.turn(BOARD, board("blue", "red", marines=2, crew=1), dice=[6, 6])
    assert (game["boat"].status, game["boat"].marines) == (Status.ACTIVE, 4)
    assert (game["blue"].marines, game["blue"].crew, game["red"].crew) == (2, 3, 3)


def under_pds(dice, **parts):
    game = Skirmish(launch("boat", astern(5), **parts), red(pds=1))
    boat = game.turn(defend("red", "boat", pds=1), dice=dice)["boat"]
    return (boat.armour, boat.marines) if boat.active else None


def under_gun(gun, dice, **parts):
    game = Skirmish(launch("boat", ahead(12), **parts), red(weapons=[gun]))
    boat = game.turn(fire("red", "boat", f"{gun.kind}-1"), dice=dice)["boat"]
    return boat.armour, boat.marines


def test_b7_hits_go_on_armour_first_and_then_on_marines():
    assert under_pds([4], armour=2) == (1, 4)
    assert under_pds([6, 4], armour=3) == (0, 4)
    assert under_pds([6, 6, 1], armour=1) == (0, 1)


def test_b7_a_launch_is_lost_when_a_hit_takes_its_last_marine_or_finds_none():
    assert under_pds([6, 1], marines=2) is None
    assert under_pds([4], marines=0, pds=1) is None
    assert under_pds([4], marines=0, armour=1) == (0, 0)


def test_b7_in_step_9_extra_dice_and_half_a_torpedo_skip_its_armour():
    assert under_gun(beam(1), [6, 4], armour=4) == (2, 3)
    assert under_gun(weapon("pulse_torpedo"), [3, 5], armour=4) == (1, 2)


def test_b7_a_heavy_launch_ignores_a_defence_die_s_4():
    assert [under_pds(dice, upgrades=["heavy"]) for dice in ([4], [5], [6, 4])] == [
        (0, 4),
        (0, 3),
        (0, 2),
    ]


def test_b7_a_heavy_launch_has_screens_1_against_beams():
    assert under_gun(beam(3), [4, 4, 5], upgrades=["heavy"]) == (0, 3)
    assert under_gun(weapon("submunition"), [4, 4], upgrades=["heavy"]) == (0, 2)


def test_b8_nothing_can_fire_at_a_launch_on_the_hull():
    game = Skirmish(
        launch("boat", CENTRE), blue(ahead(5)), red(weapons=[beam(1)]), group("red-wing", CENTRE)
    )
    assert game.refusal(BOARD, fire("red", "boat")) == "B8"
    assert game.refusal(BOARD, job("red-wing", "strike", "boat")) == "B8"


def test_b8_a_pds_that_fired_in_step_7_cannot_fire_in_the_fire_phase():
    game = Skirmish(launch("boat", astern(5)), group("wing", ahead(2), fighters=1), red(pds=3))
    lines = defend("red", "boat", pds=2, step=7), job("wing", "strike", "red")
    assert game.refusal(*lines, defend("red", "wing", pds=2, step=8), dice=[1, 1]) == "E2"
    assert not game.turn(*lines, defend("red", "wing", pds=1, step=8), dice=[1, 1, 4])[
        "wing"
    ].active
