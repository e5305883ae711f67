"""The edges of the boarding rules: each condition on its own, and each limit from both sides."""

import pytest

from game.model.events import Kind
from game.model.house_rules import HouseRules
from game.model.questions import AskStations
from game.model.units import Party, Station, Status
from game.rules.boarding.approach import boarding_path, launch_approach, ship_approach
from game.rules.boarding.contact import in_reach
from game.rules.boarding.prizes import without
from tests.support.lines import board, fly
from tests.support.skirmish import (
    Skirmish,
    abeam,
    ahead,
    astern,
    blue,
    launch,
    launch_design,
    red,
    ship,
)

WIN = [4, 4, 4] + [1] * 8
"""The fight of four marine boxes against three crew."""
POINT_OF_ENTRY = HouseRules(approach_zone=1)


def test_b1_a_ship_is_never_in_reach_of_one_outside_the_ring_or_of_itself():
    game = Skirmish(blue(), red(ahead(1.1))).set("blue", prize=True)
    assert ship_approach(game.table, game["blue"], game["red"]) is None
    assert not in_reach(game.table, game["blue"])


def test_b2_a_launch_cannot_both_board_and_land():
    game = Skirmish(launch("boat", ahead(3)), blue(bays=[4]), red(ahead(5)))
    assert game.refusal(fly("boat", board="red", land="blue")) == "B2"


@pytest.mark.parametrize(("start", "end"), [(5, 1), (1.5, 1), (0.5, 0.5)])
def test_b2_a_launch_that_lands_flies_only_until_it_is_within_an_inch(start, end):
    game = Skirmish(launch("boat", ahead(start)), blue(bays=[4])).turn(fly("boat", land="blue"))
    flown = [event.path[-1] for event in game.happened(kind=Kind.FLY)]
    assert flown == ([pytest.approx(ahead(end))] if start > end else [])
    assert game["boat"].status is Status.ABOARD


def test_m5_no_waypoint_of_a_launch_may_be_off_the_table():
    assert Skirmish(launch("boat", (50, 1))).refusal(fly("boat", (50, -1), (52, 1))) == "M5"


def test_b9_a_launch_with_no_marines_cannot_board():
    game = Skirmish(launch("boat", ahead(3)), red()).set("boat", marines=0)
    assert game.refusal(fly("boat", board="red")) == "B9"


@pytest.mark.parametrize(
    ("house", "start", "via", "front", "how"),
    [
        (HouseRules(), astern(8), (), False, "from aft, in arc A"),
        (HouseRules(), abeam(3), (astern(3),), True, "from the front, through the approach zone"),
        (POINT_OF_ENTRY, ahead(8), (), True, "from the front, in arc F"),
    ],
)
def test_b5_an_approach_says_why_it_is_from_the_front_or_from_aft(house, start, via, front, how):
    game = Skirmish(red(speed=3), house_rules=house)
    path = boarding_path(game.table, (start, *via), game["red"])
    approach = launch_approach(game.table, path, game["red"])
    assert (approach.front, approach.how) == (front, how)
    assert approach.difference == approach.speed + (3 if front else -3)


def test_b5_a_ship_from_astern_that_swings_through_the_zone_is_from_the_front():
    game = Skirmish(blue(), red()).set("blue", track=(astern(4), (53, 51), ahead(0.5)))
    assert ship_approach(game.table, game["blue"], game["red"]).front


def test_b5_a_ship_that_stays_inside_the_ring_is_judged_by_where_it_starts():
    game = Skirmish(blue(ahead(0.5)), red()).set("blue", track=(astern(0.5), ahead(0.5)))
    assert not ship_approach(game.table, game["blue"], game["red"]).front
    game.set("blue", track=())
    assert ship_approach(game.table, game["blue"], game["red"]).front


@pytest.mark.parametrize(
    ("boarder", "target"),
    [
        (blue(ahead(2.5), course=6, speed=2, marines=4), red(astern(2), speed=2)),
        (blue(astern(4), speed=4, marines=4), red(astern(2), speed=2)),
    ],
    ids=["the speed alone", "the course alone"],
)
def test_b6_contact_is_not_automatic_unless_both_speed_and_course_match(boarder, target):
    game = Skirmish(boarder, target).turn(board("blue", "red", marines=4), dice=[1])
    assert game.happened("B6", Kind.MISS)


def test_b6_the_log_says_when_contact_was_by_matching():
    game = Skirmish(blue(marines=4), red()).turn(board("blue", "red", marines=4), dice=WIN)
    assert "course and speed matched" in game.happened("B6")[0].text


def test_b6_all_of_a_launchs_marines_cross():
    game = Skirmish(launch("boat", astern(0.5)), red()).turn(fly("boat", board="red"), dice=WIN)
    assert (game["boat"].marines, game["red"].marines) == (0, 4)


def test_b3_a_party_empties_one_bay_before_the_next():
    game = Skirmish(blue(marines=1, bays=[launch_design(marines=2)] * 3))
    left = without(game.table, game["blue"], Party(marines=4))
    assert [unit.marines for unit in left] == [0, 0, 1]


@pytest.mark.parametrize(("gone", "stations"), [(1, (Station.DRIVES,)), (2, ())])
def test_b10_a_prize_stays_one_and_keeps_its_stations_while_anybody_stays(gone, stations):
    game = Skirmish(blue()).set("blue", prize=True, crew=2, stations=(Station.DRIVES,))
    (left,) = without(game.table, game["blue"], Party(crew=gone))
    assert (left.prize, left.stations) == (True, stations)


@pytest.mark.parametrize(
    ("heads", "asked", "manned"),
    [(1, False, "no station"), (2, True, "weapons"), (4, False, "and")],
)
def test_b10_stations_are_asked_for_only_if_there_is_a_choice(heads, asked, manned):
    game = Skirmish(blue(mass=80), ship("blue-2", abeam(20)))
    game.set("blue", prize=True, crew=heads, stations=(Station.DRIVES,)).turn()
    assert bool(game.asked(AskStations)) == asked
    assert manned in game.happened("B10")[0].text
    assert not game.turn().happened("B10")
