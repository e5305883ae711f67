"""N: terrain."""

import math

import pytest

from game.geometry.paths import length
from game.model.events import Kind
from game.model.scenario import Terrain
from game.model.units import Status
from game.rules.construction import ship_faults
from tests.support.lines import defend, fire, fly, job, move, salvo
from tests.support.skirmish import (
    CENTRE,
    NOT_ASKED,
    Skirmish,
    ahead,
    astern,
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

FIRE = fire("blue", "red")
BOTH_RULES = pytest.mark.parametrize("systems", [False, True])


def piece(kind, at=None, radius=2):
    return [Terrain(kind, at or ahead(5), radius)]


ROCK = piece("asteroid")
ROUND_THE_ROCK = 2 * math.sqrt(21) + 4 * math.asin(0.4)
"""This is the way from the centre to 10" ahead."""


@pytest.mark.parametrize(("aside", "blocked"), [(2, False), (1.999, True)])
def test_n1_a_line_that_only_grazes_a_disc_misses_it(aside, blocked):
    terrain = piece("planet", (50 + aside, 55))
    game = Skirmish(blue(speed=10), terrain=terrain).turn()
    assert (game["blue"].status is Status.DESTROYED) == blocked


@BOTH_RULES
@pytest.mark.parametrize(("face", "lost"), [(4, True), (5, False)])
def test_n2_a_ship_that_crosses_an_asteroid_must_roll_its_speed_less_thrust(systems, face, lost):
    game = Skirmish(blue(speed=9), terrain=ROCK, systems=systems).turn(dice=[face])
    assert (game["blue"].status is Status.DESTROYED) == lost
    assert game["blue"].at == pytest.approx(ahead(3 if lost else 9), abs=1e-4)


@pytest.mark.parametrize(("thrust", "lost"), [(7, False), (1, True)])
def test_n2_one_or_less_needs_no_roll_and_over_six_has_none(thrust, lost):
    game = Skirmish(blue(speed=8, thrust=thrust), terrain=ROCK).turn()
    assert (game["blue"].status is Status.DESTROYED) == lost


def test_n2_a_ship_that_ends_inside_is_destroyed_with_all_aboard():
    game = Skirmish(blue(speed=4, bays=[launch_design()]), terrain=ROCK).turn()
    assert game["blue"].status is game["blue-launch-1"].status is Status.DESTROYED


@pytest.mark.parametrize("kind", ["asteroid", "planet"])
def test_n2_nothing_fires_across_a_rock(kind):
    units = blue(weapons=[beam(2)]), red(ahead(10))
    assert Skirmish(*units, terrain=piece(kind)).refusal(FIRE) == NOT_ASKED
    assert Skirmish(*units, ship("red-2", (58, 60)), terrain=piece(kind)).refusal(FIRE) in (
        "N2",
        "N3",
    )


def test_n2_a_salvo_is_not_placed_across_a_rock_and_does_not_attack_across_one():
    archer = blue(weapons=[weapon("salvo_rack")])
    game = Skirmish(archer, red(ahead(7.5)), terrain=ROCK)
    assert game.refusal(salvo("blue", ahead(8))) == "N2"
    assert game.turn(salvo("blue", ahead(2.5)))["red"].hull_lost == 0


def test_n2_a_group_neither_strikes_nor_is_met_across_a_rock():
    game = Skirmish(group("wing", ahead(2.5)), red(ahead(7.5), pds=1), terrain=ROCK)
    assert game.refusal(job("wing", "strike", "red")) == NOT_ASKED


def test_n2_a_launch_in_a_rocks_shadow_is_safe_from_pds_until_it_comes_out():
    units = red(ahead(7.5), pds=1), launch("boat", astern(5), marines=1)
    shot = defend("red", "boat", pds=1)
    game = Skirmish(*units, terrain=ROCK)
    assert game.refusal(fly("boat", ahead(2.5)), shot) == NOT_ASKED
    game.turn(fly("boat", ahead(2.9), (53, 52.9), (53, 56)), shot, dice=[4])
    assert game["boat"].at == pytest.approx((53, 57.5 - 3 * 1.5 / 2), abs=1e-4)


def test_n2_a_group_goes_round_and_its_move_is_measured_round():
    game = Skirmish(group("wing", CENTRE), terrain=ROCK)
    assert game.refusal(move("wing", ahead(24))) == "F1"
    assert game.refusal(move("wing", ahead(5))) == "N2"
    assert length(game.turn(move("wing", ahead(10)))["wing"].track) == pytest.approx(
        ROUND_THE_ROCK, abs=0.01
    )


def test_n2_a_launch_goes_round_and_its_speed_is_measured_round():
    game = Skirmish(launch("boat", CENTRE), red(ahead(11)), terrain=ROCK)
    game.turn(fly("boat", board="red"), dice=[6])
    assert "difference 11" in game.happened(kind=Kind.MISS)[0].text


def test_n3_a_ship_that_crosses_a_planet_is_destroyed_however_nimble():
    game = Skirmish(blue(speed=8, thrust=8), terrain=piece("planet")).turn()
    assert game["blue"].status is Status.DESTROYED


@pytest.mark.parametrize(("speed", "dice"), [(12, []), (13, [4])])
def test_n4_above_speed_12_dust_does_one_unscreened_beam_die(speed, dice):
    game = Skirmish(blue(speed=speed, screens=2), terrain=piece("dust")).turn(dice=dice)
    assert game["blue"].hull_lost == len(dice)


@BOTH_RULES
@pytest.mark.parametrize("cloud", [CENTRE, ahead(10)])
@pytest.mark.parametrize(("dice", "damage"), [([3], 0), ([4, 4], 0), ([4, 5], 1)])
def test_n4_fire_into_or_out_of_dust_needs_4_and_meets_a_screen(systems, cloud, dice, damage):
    units = blue(weapons=[beam(1)]), red(ahead(10), mass=20)
    game = Skirmish(*units, terrain=piece("dust", cloud), systems=systems)
    assert game.turn(FIRE, dice=dice)["red"].hull_lost == damage


def test_n4_dust_between_two_ships_does_nothing_and_screens_stop_at_2():
    units = blue(weapons=[beam(1)]), red(ahead(10), screens=2)
    assert Skirmish(*units, terrain=piece("dust")).turn(FIRE, dice=[5])["red"].hull_lost == 1
    game = Skirmish(*units, terrain=piece("dust", ahead(10)))
    assert game.turn(FIRE, dice=[6, 6, 1])["red"].hull_lost == 1


def test_n4_a_pack_that_finds_no_target_is_not_spent():
    units = blue(weapons=[weapon("submunition")]), red(ahead(5))
    game = Skirmish(*units, terrain=piece("dust")).turn(
        fire("blue", "red", "submunition-1"), dice=[1]
    )
    assert game["blue"].shots == {"submunition-1": 1}


def test_n4_fighters_face_the_level_with_no_roll_and_point_defence_is_unaffected():
    game = Skirmish(
        group("wing", ahead(1), fighters=3), red(ahead(5), pds=1), terrain=piece("dust")
    )
    game.turn(job("wing", "strike", "red"), defend("red", "wing", pds=1), dice=[4, 4, 5])
    assert (game["wing"].fighters, game["red"].hull_lost) == (2, 1)


@pytest.mark.parametrize(("speed", "dice"), [(5, []), (11, [3]), (12, [3, 4])])
def test_n5_debris_does_d6_for_each_full_6_of_speed_past_armour(speed, dice):
    game = Skirmish(blue(speed=speed, armour=9, screens=2), terrain=piece("debris")).turn(dice=dice)
    assert (game["blue"].hull_lost, game["blue"].armour) == (sum(dice), 9)


def test_n5_damage_from_terrain_brings_a_threshold_check():
    game = Skirmish(blue(speed=12), terrain=piece("debris")).turn(dice=[5, 5, 1, 6])
    assert game["blue"].hits == {"drive": 1}


def test_n5_a_launch_that_flies_through_debris_takes_one_defence_die():
    game = Skirmish(launch("boat", CENTRE), group("wing", CENTRE), terrain=piece("debris"))
    game.turn(move("wing", ahead(10)), fly("boat", ahead(5)), dice=[4])
    assert (game["boat"].marines, game["wing"].fighters) == (3, 6)
    assert game.turn()["boat"].marines == 3


def test_n6_a_station_places_salvos_through_a():
    station = blue(weapons=[weapon("salvo_rack", "AS A AP")], station=True, thrust=0)
    assert Skirmish(station).turn(salvo("blue", astern(5)))["blue-salvo-1"].at == astern(5)


def test_n6_a_station_with_a_speed_drifts():
    assert Skirmish(blue(speed=2, station=True, thrust=0)).turn()["blue"].at == ahead(2)


def test_n6_a_station_has_no_drive_and_may_fire_through_a():
    station = blue(weapons=[beam(1)], station=True, thrust=0)
    assert Skirmish(station, red(astern(5))).turn(FIRE, dice=[4])["red"].hull_lost == 1
    faults = ship_faults(ship_design(station=True, mass=100), {})
    assert [fault.rule for fault in faults] == ["N6"]
