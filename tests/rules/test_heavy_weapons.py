"""Grasers, long and short torpedoes, broadside beams and the larger needle beams."""

import pytest

from game.odds.fire import expected_damage
from game.rules.construction import ship_faults, weapon_line
from game.rules.targeting import shots_from
from game.rules.weapons.armoury import mounted_arcs
from tests.support.lines import fire
from tests.support.skirmish import (
    Skirmish,
    abeam,
    ahead,
    beam,
    blue,
    launch,
    red,
    ship_design,
    weapon,
)

SIX = "F FS AS A AP FP"


def graser(size, arcs="", kind="graser"):
    return weapon(kind, arcs, beam_class=size)


def heavy(size, arcs=""):
    return graser(size, arcs, "heavy_graser")


def needle(size, arcs=""):
    return weapon("needle", arcs, beam_class=size)


def shot(gun, inches, dice, system=None, **target):
    game = Skirmish(blue(weapons=[gun]), red(ahead(inches), **target))
    return game.turn(fire("blue", "red", f"{gun.kind}-1", system=system), dice=dice)["red"]


def mean(gun, inches, halved=False, **target):
    game = Skirmish(blue(weapons=[gun]), red(ahead(inches), **target), systems=halved)
    key = f"{gun.kind}-1"
    game.set("blue", hits={key: 1} if halved else {})
    return expected_damage(*shots_from(game.table, game["blue"], [key], game["red"], inches))


@pytest.mark.parametrize(
    ("gun", "mass"),
    [
        *[(graser(1), 1), (graser(1, SIX), 2), (graser(2), 4), (graser(2, SIX), 6)],
        *[(graser(3), 8), (graser(3, "F FS"), 10), (graser(4), 16), (graser(4, "FP F FS"), 24)],
        *[(heavy(1), 2), (heavy(1, "FP F FS"), 3), (heavy(1, SIX), 4)],
        *[(heavy(2), 9), (heavy(2, "F FS"), 12), (heavy(3), 24), (heavy(3, "F FS"), 30)],
        *[(weapon("long_torpedo"), 8), (weapon("long_torpedo", "FP F FS"), 12)],
        *[(weapon("short_torpedo"), 2), (weapon("short_torpedo", "FP F FS"), 3)],
        *[(needle(1), 2), (needle(1, "FP F"), 2), (needle(1, "FP F FS"), 3)],
        *[(needle(2), 4), (needle(2, "FP F"), 6), (needle(3), 8), (needle(4, "FP F FS"), 32)],
        *[(weapon("missile"), 2), (weapon("broadside_beam"), 1), (beam(2, "FS AS"), 2)],
    ],
)
def test_c2_each_costs_three_times_its_mass(gun, mass):
    line = weapon_line(gun)
    assert (line.mass, line.points) == (mass, 3 * mass)


def test_w9_each_hit_of_a_graser_does_a_d3_and_a_six_rolls_again():
    assert shot(graser(2), 12, [6, 4, 5, 1, 3, 5, 6]).hull_lost == 1 + 2 + 3 + 3
    assert shot(graser(2), 12.1, [3]).hull_lost == 0


def test_w9_each_hit_is_split_as_a_torpedos_is():
    hit = shot(graser(2), 5, [4, 4, 6, 6], armour=9)
    assert (hit.armour, hit.hull_lost) == (9 - 2 - 2, 1 + 1)
    layered = shot(graser(2), 5, [4, 4, 6, 6], armour=9, outer_armour=(5,))
    assert (layered.layers, layered.hull_lost) == ((4 - 2, 5 - 4), 0)


def test_w9_screens_weaken_a_graser():
    assert shot(graser(2), 5, [4, 5, 6], screens=1).hull_lost == 3


def test_w9_shields_stop_only_the_half_that_would_fall_on_armour():
    game = Skirmish(blue(weapons=[graser(1)]), red(ahead(5), screens=2, mass=20), systems=True)
    hit = game.set("red", chaff=9).turn(fire("blue", "red", "graser-1"), dice=[4, 6])["red"]
    assert (hit.chaff, hit.hull_lost) == (9 - 2, 1)


def test_w9_a_graser_fires_on_a_launch():
    game = Skirmish(blue(weapons=[graser(1)]), launch("red-boat", ahead(5)))
    assert game.turn(fire("blue", "red-boat", "graser-1"), dice=[4, 5])["red-boat"].marines == 1


def test_w10_a_heavy_graser_has_18_inch_bands_d6_hits_and_no_extra_dice():
    assert shot(heavy(2), 18, [6, 1, 4, 5]).hull_lost == 9
    assert shot(heavy(2), 36, [5, 6]).hull_lost == 6
    game = Skirmish(blue(weapons=[heavy(1)]), red(ahead(18.1)))
    assert not game.turn()["red"].hull_lost


@pytest.mark.parametrize(
    ("gun", "damage"),
    [(graser(3), 3 * 0.8 * 2), (heavy(3), 3 * 4 / 6 * 3.5), (needle(3), 1), (heavy(1), 7 / 3)],
)
def test_the_odds_count_each_gun_and_half_of_a_halved_one(gun, damage):
    assert mean(gun, 10) == pytest.approx(damage, abs=1e-4)
    assert mean(gun, 10, halved=True) == pytest.approx(damage / 2, abs=1e-4)


@pytest.mark.parametrize(("kind", "band"), [("long_torpedo", 9), ("short_torpedo", 4)])
def test_w3_long_and_short_torpedoes_have_bands_of_their_own(kind, band):
    assert shot(weapon(kind), band, [2, 4]).hull_lost == 4
    assert shot(weapon(kind), band + 0.1, [2]).hull_lost == 0
    assert shot(weapon(kind), 5 * band, [6, 3]).hull_lost == 3


def test_w2_a_broadside_beam_is_a_class_2_beam_on_one_side():
    gun = weapon("broadside_beam")
    game = Skirmish(blue(weapons=[gun]), red(abeam(12)))
    assert game.turn(fire("blue", "red", "broadside_beam-1"), dice=[4, 5])["red"].hull_lost == 2
    assert mounted_arcs(gun) == ("FS", "AS")
    assert not ship_faults(ship_design(weapons=[weapon("broadside_beam", "AP FP")]), {})
    (fault,) = ship_faults(ship_design(weapons=[weapon("broadside_beam", "F FS")]), {})
    assert fault.text == "a broadside beam has the arcs FS and AS, or AP and FP"


def test_w4_a_needle_rolls_dice_as_a_beam_and_each_six_damages_the_system():
    hit = shot(needle(3), 12, [6, 5, 6], "drive", armour=3)
    assert (hit.armour, hit.hull_lost, hit.wrecked) == (3, 3, {"drive": 2})
    assert shot(needle(3), 36, [5], "drive").hull_lost == 1
