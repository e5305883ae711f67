"""A1 to A4: the advanced drive, the K-gun, the MKP pack and the scattergun."""

import pytest

from game.model.scenario import Terrain
from game.model.units import Status
from game.rules.construction import launch_faults, price_ship, ship_faults, weapon_line
from tests.support.lines import board, defend, fire, fly, job, order, salvo, volley
from tests.support.skirmish import (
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
    ship_design,
    weapon,
)

MKP, SCATTERGUN = weapon("mkp"), weapon("scattergun")
STRIKE = job("red-wing", "strike", "blue")


def k_gun(size, arcs=""):
    return weapon("k_gun", arcs, beam_class=size)


@pytest.mark.parametrize(
    ("mount", "mass", "points"),
    [
        (k_gun(1), 2, 8),
        (k_gun(2), 3, 12),
        (k_gun(2, "F FP"), 4, 16),
        *[(k_gun(size), mass, 4 * mass) for size, mass in ((3, 5), (4, 8), (5, 11), (6, 14))],
        (MKP, 1, 4),
        (SCATTERGUN, 1, 5),
    ],
)
def test_c2_kravak_weapons(mount, mass, points):
    line = weapon_line(mount)
    assert (line.mass, line.points) == (mass, points)


@pytest.mark.parametrize("mount", [k_gun(7), k_gun(3, "F FP"), k_gun(2, "FP F FS")])
def test_c2_a_k_guns_class_limits_its_arcs(mount):
    assert [fault.rule for fault in ship_faults(ship_design(hull=9, weapons=[mount]), {})] == ["C2"]


def test_a1_an_advanced_drive_turns_with_all_its_thrust_for_half_as_many_points_again():
    assert Skirmish(blue(speed=6)).refusal(order("blue", "S4")) == "M2"
    game = Skirmish(blue(speed=6, advanced_drive=True))
    assert game.refusal(order("blue", "S4+1")) == "M2"
    assert game.turn(order("blue", "S4"))["blue"].course == 4
    plain, advanced = (price_ship(ship_design(advanced_drive=a), {}) for a in (False, True))
    assert (advanced.mass - plain.mass, advanced.points - plain.points) == (0, 12)


@pytest.mark.parametrize(("face", "status"), [(2, Status.DESTROYED), (3, Status.ACTIVE)])
def test_a1_its_thrust_counts_double_at_an_asteroid(face, status):
    rock = Terrain(kind="asteroid", at=ahead(5), radius=1)
    game = Skirmish(blue(speed=11, advanced_drive=True), terrain=[rock])
    assert game.turn(dice=[face])["blue"].status is status


@pytest.mark.parametrize(
    ("size", "inches", "dice", "damage"),
    [
        (3, 6, [1], 0),
        (3, 6, [2, 4], 3),
        (3, 6, [2, 3], 6),
        (3, 30, [5], 0),
        (3, 30, [6, 6], 3),
        (6, 12, [3, 5], 12),
        (6, 12, [3, 6], 6),
    ],
)
def test_a2_a_hit_does_its_class_through_screens_and_may_double(size, inches, dice, damage):
    game = Skirmish(blue(weapons=[k_gun(size)]), red(ahead(inches), screens=2, hull=60))
    assert game.turn(fire("blue", "red", "k_gun-1"), dice=dice)["red"].hull_lost == damage


def test_a2_each_hit_pierces_armour_and_shields():
    game = Skirmish(blue(weapons=[k_gun(4)] * 2), red(ahead(6), armour=5, screens=1), systems=True)
    game.turn(fire("blue", "red", "k_gun-1", "k_gun-2"), dice=[2, 6, 2, 6, *[9] * 6])
    assert (game["red"].armour, game["red"].hull_lost, game["red"].chaff) == (3, 6, 10)


def test_a2_it_pierces_a_launch():
    game = Skirmish(blue(weapons=[k_gun(3)]), launch("red-boat", ahead(6), armour=3))
    boat = game.turn(fire("blue", "red-boat", "k_gun-1"), dice=[2, 6])["red-boat"]
    assert (boat.armour, boat.marines) == (2, 2)


@pytest.mark.parametrize(("dice", "damage"), [([2, 3], 0), ([2, 4, 6], 1)])
def test_a2_a_halved_gun_needs_a_further_four(dice, damage):
    gunner = blue(weapons=[k_gun(1)], damaged={"k_gun-1": 1})
    game = Skirmish(gunner, red(ahead(6), mass=20), systems=True)
    assert game.turn(fire("blue", "red", "k_gun-1"), dice=dice)["red"].hull_lost == damage


def test_a2_class_1_stands_in_after_the_beams_and_does_not_roll_again():
    game = Skirmish(
        blue(weapons=[k_gun(1), beam(1), k_gun(2)]), group("red-wing", ahead(3), fighters=3)
    )
    assert game.refusal(STRIKE, defend("blue", "red-wing", beams=3)) == "E2"
    game.turn(STRIKE, defend("blue", "red-wing", beams=2), dice=[6, 1, 6, 1])
    assert game["red-wing"].fighters == 1


@pytest.mark.parametrize(("face", "armour", "hull"), [(3, 5, 0), (4, 4, 3), (5, 4, 3), (6, 3, 6)])
def test_a3_a_pack_scores_up_to_two_piercing_hits_once_a_game(face, armour, hull):
    game = Skirmish(blue(weapons=[MKP]), red(ahead(12), armour=5, screens=2))
    game.turn(fire("blue", "red", "mkp-1"), dice=[face])
    assert (game["red"].armour, game["red"].hull_lost) == (armour, hull)
    assert game.happened("A3")[0].text.startswith("Blue fires an MKP pack")
    assert game.refusal(fire("blue", "red", "mkp-1")) == NOT_ASKED


def test_a4_it_fires_astern_with_no_fire_control_and_through_screens():
    game = Skirmish(blue(weapons=[SCATTERGUN] * 2, fire_controls=0), red(astern(6), screens=2))
    game.turn(fire("blue", "red", "scattergun-1", "scattergun-2"), dice=[4, 6])
    assert game["red"].hull_lost == 3
    assert game.refusal(fire("blue", "red", "scattergun-1")) == NOT_ASKED
    assert not launch_faults(launch_design(weapons=[SCATTERGUN], fire_controls=0))


def test_a4_its_target_takes_no_fire_control():
    game = Skirmish(blue(weapons=[beam(1), SCATTERGUN]), red(ahead(6)), ship("red-2", abeam(6)))
    game.turn(volley("blue", ("beam-1", "red"), ("scattergun-1", "red-2")), dice=[4, 4])
    assert game["red"].hull_lost == game["red-2"].hull_lost == 1


@pytest.mark.parametrize(("kind", "left"), [("standard", 1), ("heavy", 3)])
def test_a4_it_kills_as_many_fighters_as_it_rolls_or_half_if_they_are_heavy(kind, left):
    game = Skirmish(blue(weapons=[SCATTERGUN]), group("red-wing", ahead(3), kind))
    game.turn(STRIKE, defend("blue", "red-wing", scatterguns=1), dice=[5, *[1] * left])
    assert (game["red-wing"].fighters, game["blue"].shots) == (left, {"scattergun-1": 0})


def test_a4_it_meets_a_salvo():
    game = Skirmish(blue(weapons=[weapon("salvo_rack")]), red(ahead(20), weapons=[SCATTERGUN]))
    shot = defend("red", "blue-salvo-1", scatterguns=1)
    assert game.turn(salvo("blue", ahead(18)), shot, dice=[4, 5, 3])["red"].hull_lost == 3


def test_a4_it_meets_a_launch_on_the_way_in_and_cannot_be_suppressed():
    defender = blue(weapons=[SCATTERGUN], pds=1)
    game = Skirmish(
        defender, launch("red-boat", astern(8)), group("red-wing", ahead(3), fighters=1)
    )
    lines = fly("red-boat", board="blue"), job("red-wing", "suppress", "blue", 7)
    game.turn(*lines, defend("blue", "red-boat", scatterguns=1), dice=[5, 4])
    assert game["red-boat"].status is Status.DESTROYED


def test_a4_it_scores_on_a_launch_in_step_9_too():
    game = Skirmish(blue(weapons=[SCATTERGUN]), launch("red-boat", ahead(6), upgrades=["heavy"]))
    assert game.turn(fire("blue", "red-boat", "scattergun-1"), dice=[3])["red-boat"].marines == 2


def test_a4_a_boarding_ship_is_still_a_ship():
    game = Skirmish(blue(weapons=[SCATTERGUN]), red(ahead(1), hull=2, marines=1))
    game.turn(board("red", "blue", 1), defend("blue", "red", scatterguns=1), dice=[6])
    assert (game["red"].status, game["blue"].boarders.marines) == (Status.DESTROYED, 0)


def test_a4_it_covers_a_friend_with_no_adfc_and_a_one_hits_the_friend():
    escort = ship("blue-2", abeam(6), weapons=[SCATTERGUN] * 2, pds=1)
    game = Skirmish(blue(), escort, group("red-wing", ahead(3)))
    assert game.refusal(STRIKE, defend("blue-2", "red-wing", pds=1)) == "E2"
    assert game.refusal(STRIKE, defend("blue-2", "red-wing", scatterguns=3)) == "A4"
    game.turn(STRIKE, defend("blue-2", "red-wing", scatterguns=2), dice=[1, 5])
    assert (game["red-wing"].fighters, game["blue"].hull_lost) == (0, 1)
