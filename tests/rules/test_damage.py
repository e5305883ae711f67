"""D: damage and repair."""

import pytest

from game.model.units import Status
from game.rules.capability import screens, thrust
from game.rules.crew import crew_boxes, crew_stars
from game.rules.damage.hull import hull_rows
from tests.support.lines import (
    fire,
    fly,
    job,
    order,
    repair,
    salvo,
)
from tests.support.skirmish import (
    CENTRE,
    Skirmish,
    ahead,
    beam,
    blue,
    group,
    launch,
    launch_design,
    red,
    ship,
    ship_design,
    weapon,
)


def hit_for(damage, then=(), **target):
    """One attack that does so much damage, followed by more dice."""
    game = Skirmish(blue(weapons=[beam(damage)]), red(ahead(5), **target))
    return game.turn(fire("blue", "red"), dice=[4] * damage + list(then))


@pytest.mark.parametrize(("damage", "armour", "lost"), [(2, 1, 0), (3, 0, 0), (5, 0, 2)])
def test_d1_armour_takes_damage_before_the_hull(damage, armour, lost):
    target = hit_for(damage, armour=3)["red"]
    assert (target.armour, target.hull_lost) == (armour, lost)


@pytest.mark.parametrize(
    ("armour", "damage", "left", "lost"), [(9, 5, 6, 2), (9, 4, 7, 2), (9, 1, 8, 0), (1, 6, 0, 5)]
)
def test_d1_half_of_a_torpedo_s_damage_rounded_up_goes_on_armour(armour, damage, left, lost):
    game = Skirmish(blue(weapons=[weapon("pulse_torpedo")]), red(ahead(5), armour=armour))
    game.turn(fire("blue", "red", "pulse_torpedo-1"), dice=[2, damage])
    assert (game["red"].armour, game["red"].hull_lost) == (left, lost)


def test_d1_a_salvo_s_damage_is_halved_on_its_total():
    game = Skirmish(blue(weapons=[weapon("salvo_rack")]), red(ahead(9), armour=9))
    game.turn(salvo("blue", ahead(9)), dice=[3, 3, 3, 1])
    assert (game["red"].armour, game["red"].hull_lost) == (5, 3)


def test_d1_a_ship_is_destroyed_with_everything_aboard_it_or_on_its_hull():
    game = Skirmish(
        blue(weapons=[beam(2)]),
        launch("boat", ahead(5)),
        red(ahead(5), hull=2, hangars=["standard"], bays=[launch_design()] * 2),
        ship("red-2", (9, 90)),
    )
    lines = order("red", release=["red-launch-2"]), fly("boat", board="red"), fire("blue", "red")
    game.turn(*lines, dice=[4, 4])
    lost = ("red", "red-fighters-1", "red-launch-1", "boat")
    assert {game[name].status for name in lost} == {Status.DESTROYED}
    assert game["red-launch-2"].active
    assert game.table.turn == 2


@pytest.mark.parametrize(
    ("hull", "rows"), [(26, (7, 7, 6, 6)), (2, (1, 1)), (8, (2, 2, 2, 2)), (5, (2, 1, 1, 1))]
)
def test_d2_hull_boxes_lie_in_four_rows(hull, rows):
    assert hull_rows(hull) == rows


def test_d2_no_system_rolls_until_a_row_is_finished():
    assert hit_for(9)["red"].hits == hit_for(1, hull_lost=10)["red"].hits == {}


@pytest.mark.parametrize(
    ("before", "damage", "needed"),
    [(9, 1, 6), (19, 1, 5), (29, 1, 4), (9, 11, 4), (19, 11, 3), (9, 21, 2)],
)
def test_d2_the_roll_needed_falls_with_each_row_and_each_extra_row(before, damage, needed):
    game = hit_for(damage, then=[needed, needed - 1], hull_lost=before)
    assert game["red"].hits == {"fire_control-1": 1}


def test_d2_every_kind_of_system_rolls_and_a_lost_one_does_not():
    parts = {"pds": 2, "adfc": 1, "screens": 2, "hangars": ["standard"], "bays": [4], "magazine": 1}
    target = red(ahead(5), hull_lost=9, weapons=[beam(1)], damaged={"pds-1": 1}, **parts)
    game = Skirmish(blue(weapons=[beam(1)]), target)
    game.turn(fire("blue", "red"), dice=[5] + [6] * 10)
    systems = "beam-1 pds-2 fire_control-1 adfc-1 screen-1 screen-2 hangar-1 bay-1 magazine drive"
    assert list(game["red"].hits) == ["pds-1", *systems.split()]


def test_d2_one_ship_s_fire_on_one_target_is_one_attack():
    game = Skirmish(
        blue(weapons=[beam(1), weapon("pulse_torpedo")]), red(ahead(5), hull=16, hull_lost=3)
    )
    game.turn(fire("blue", "red", "beam-1", "pulse_torpedo-1"), dice=[4, 2, 4, 4, 3])
    assert game["red"].hits == {"fire_control-1": 1}


def test_d2_a_strike_a_salvo_and_a_mine_are_each_an_attack():
    arms = [weapon("minelayer", mines=1), weapon("salvo_rack")]
    game = Skirmish(blue(weapons=arms), group("wing", CENTRE, fighters=1), red(ahead(2), hull=4))
    game.turn(order("blue", mines=1))
    mine, strike, missile, check = [4, 1, 1, 1], [4], [1, 1], [1, 1]
    lines = salvo("blue", ahead(2)), job("wing", "strike", "red")
    game.turn(*lines, dice=mine + check + strike + check + missile + check)
    assert len(game.happened("D2")) == 3


@pytest.mark.parametrize(("earlier", "left"), [(0, 2), (1, 0)])
def test_d2_the_drive_s_first_failure_halves_thrust_and_its_second_stops_it(earlier, left):
    game = hit_for(1, then=[1, 6], hull_lost=9, thrust=5, damaged={"drive": earlier})
    assert thrust(game.table, game["red"]) == left


def test_d2_screens_fail_a_level_at_a_time():
    game = Skirmish(red(screens=2, damaged={"screen-2": 1}))
    assert screens(game.table, game["red"]) == 1


def test_d2_a_weapon_that_is_knocked_out_cannot_fire():
    game = Skirmish(blue(weapons=[beam(1)] * 2, damaged={"beam-1": 1}), red(ahead(5)))
    assert game.refusal(fire("blue", "red")) == "D2"


def test_d2_craft_are_lost_with_their_hangar_or_bay():
    craft = {"hangars": ["standard"] * 2, "bays": [launch_design()]}
    game = hit_for(1, then=[1, 1, 6, 6, 1], hull_lost=9, **craft)
    statuses = [game[f"red-{name}"].status for name in ("fighters-1", "fighters-2", "launch-1")]
    assert statuses == [Status.ABOARD, Status.DESTROYED, Status.DESTROYED]


@pytest.mark.parametrize(
    ("mass", "merchant", "crew"),
    [(100, False, 5), (100, True, 2), (101, False, 6), (101, True, 3), (4, False, 1)],
)
def test_d3_one_crew_box_for_20_mass_or_50_on_a_merchant(mass, merchant, crew):
    assert crew_boxes(ship_design(mass=mass, merchant=merchant)) == crew


@pytest.mark.parametrize(
    ("hull", "crew", "stars"),
    [(27, 5, (6, 12, 18, 24, 27)), (8, 1, (8,)), (6, 4, (2, 4, 5, 6)), (2, 4, (1, 2, 2, 2))],
)
def test_d3_crew_are_stars_on_the_hull_track(hull, crew, stars):
    assert crew_stars(hull, crew) == stars


@pytest.mark.parametrize(("damage", "crew"), [(5, 5), (6, 4)])
def test_d3_crew_are_lost_with_their_stars_and_marines_are_not(damage, crew):
    target = hit_for(damage, mass=100, hull=27, marines=2)["red"]
    assert (target.crew, target.marines) == (crew, 2)


def test_d3_a_crew_that_is_already_short_loses_no_more_than_it_must():
    game = Skirmish(blue(weapons=[beam(6)]), red(ahead(5), mass=100, hull=27)).set("red", crew=4)
    assert game.turn(fire("blue", "red"), dice=[4] * 6)["red"].crew == 4


def test_d3_hull_damage_does_not_harm_a_prize_crew():
    game = Skirmish(blue(weapons=[beam(6)]), red(ahead(5), mass=100, hull=27))
    game.set("red", prize=True).turn(fire("blue", "red"), dice=[4] * 6)
    assert game["red"].crew == 5


def battered(**details):
    return Skirmish(
        blue(pds=2, damaged={"pds-1": 1, "pds-2": 1, "drive": 2}, **details), ship("b", ahead(9))
    )


@pytest.mark.parametrize(("parties", "needed"), [(1, 6), (2, 5), (3, 4)])
def test_d4_more_parties_need_a_lower_roll(parties, needed):
    game, attempt = battered(), repair("blue", "pds-1", parties)
    assert "pds-1" in game.turn(attempt, dice=[needed - 1])["blue"].hits
    assert "pds-1" not in game.turn(attempt, dice=[needed])["blue"].hits


def test_d4_each_crew_box_is_one_party_and_marines_are_not():
    game = battered(marines=4)
    assert game.refusal(repair("blue", "pds-1", 2), repair("blue", "pds-2", 2)) == "D4"
    game.turn(repair("blue", "pds-1", 2), repair("blue", "pds-2", 1), dice=[5, 6])
    assert game["blue"].hits == {"drive": 2}


def test_d4_up_to_three_parties_roll_once_for_a_damaged_system():
    game = battered(mass=200)
    assert game.refusal(repair("blue", "pds-1", 4)) == "D4"
    assert game.refusal(repair("blue", "pds-1", 0)) == "D4"
    assert game.refusal(repair("blue", "drive"), repair("blue", "drive", 2)) == "D4"
    assert game.refusal(repair("blue", "fire_control-1")) == "D4"


def test_d4_the_drive_comes_back_a_stage_at_a_time():
    game = battered()
    for rating in (2, 4):
        game.turn(repair("blue", "drive"), dice=[6])
        assert thrust(game.table, game["blue"]) == rating
