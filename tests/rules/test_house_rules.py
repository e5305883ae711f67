"""Each house rule, played with scripted dice."""

import pytest

from game.model.events import Kind
from game.model.house_rules import ArmourDice, HouseRules
from game.model.units import Status
from tests.support.lines import board, defend, fire, fly, job, order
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
    red,
    ship,
)

WIN_AT_ONCE = [4] * 8 + [1] * 3
"""Four marine boxes kill three crew boxes in one round, and lose nobody."""


def test_contact_range_widens_the_ring_for_a_launch():
    rules = HouseRules(contact_range=3)
    game = Skirmish(red(speed=4, at=astern(4)), launch("boat", astern(7)), house_rules=rules)
    game.turn(fly("boat", board="red"), dice=WIN_AT_ONCE)
    assert game.happened(kind=Kind.CONTACT)[0].path[-1] == pytest.approx(astern(3))


@pytest.mark.parametrize(("inches", "asked"), [(2, True), (1.9, False)])
def test_contact_range_sets_the_reach_of_a_ship(inches, asked):
    game = Skirmish(blue(marines=4), red(abeam(2)), house_rules=HouseRules(contact_range=inches))
    if asked:
        assert game.turn(board("blue", "red", marines=4), dice=WIN_AT_ONCE)["red"].prize
    else:
        assert game.refusal(board("blue", "red", marines=4)) == NOT_ASKED


@pytest.mark.parametrize(("upgrades", "move"), [((), 9), (("fast",), 13.5)])
def test_launch_move_is_half_as_much_again_for_a_fast_launch(upgrades, move):
    boat = launch("boat", ahead(0), upgrades=upgrades)
    game = Skirmish(boat, house_rules=HouseRules(launch_move=9))
    assert game.refusal(fly("boat", ahead(move + 0.1))) == "B2"
    assert game.turn(fly("boat", ahead(move)))["boat"].at == ahead(move)


@pytest.mark.parametrize(
    ("way", "faces", "contact"),
    [("added", [3, 3], True), ("best", [4, 4], False), ("best", [1, 5], True)],
)
def test_armour_dice_best_counts_only_the_highest(way, faces, contact):
    rules = HouseRules(armour_dice=ArmourDice(way))
    game = Skirmish(red(), launch("boat", astern(5), armour=1), house_rules=rules)
    game.turn(fly("boat", board="red"), dice=faces + WIN_AT_ONCE * contact)
    assert game["red"].prize == contact


def test_marine_strength_sets_the_dice_and_a_partly_lost_box_recovers():
    rules = HouseRules(marine_strength=4)
    game = Skirmish(red(), launch("boat", astern(0.5), marines=2), house_rules=rules)
    game.turn(fly("boat", board="red"), dice=[4] * 8 + [4] * 3)
    assert game.happened(kind=Kind.MELEE)[-1].strengths == (5, 0)
    assert game["red"].marines == 2


def test_melee_hits_on_sets_the_face_and_a_six_still_rolls_again():
    rules = HouseRules(melee_hits_on=6)
    game = Skirmish(red(mass=20), launch("boat", astern(0.5), marines=1), house_rules=rules)
    game.turn(fly("boat", board="red"), dice=[5, 5, 5, 6, 5, 5, 5])
    assert [event.amount for event in game.happened(kind=Kind.MELEE)] == [0, 0, 0, 1, 0]


def test_pds_range_sets_where_a_ship_engages_a_launch():
    units = red(pds=1), launch("boat", abeam(12), marines=1)
    lines = fly("boat", abeam(8)), defend("red", "boat", pds=1)
    assert Skirmish(*units).refusal(*lines) == NOT_ASKED
    game = Skirmish(*units, house_rules=HouseRules(pds_range=9)).turn(*lines, dice=[4])
    assert game["boat"].status is Status.DESTROYED
    assert game["boat"].at == pytest.approx(abeam(9), abs=1e-5)


def test_pds_range_leaves_a_groups_range_alone():
    units = group("red-wing", ahead(0), fighters=1), launch("boat", abeam(12))
    game = Skirmish(*units, house_rules=HouseRules(pds_range=9))
    assert game.refusal(fly("boat", abeam(8)), defend("red-wing", "boat")) == NOT_ASKED


def test_pds_range_sets_how_far_an_adfc_covers():
    units = red(), ship("red-picket", abeam(8), pds=1, adfc=1), group("wing", ahead(2), fighters=1)
    lines = job("wing", "strike", "red"), defend("red-picket", "wing", pds=1)
    assert Skirmish(*units).refusal(*lines) == NOT_ASKED
    game = Skirmish(*units, house_rules=HouseRules(pds_range=8)).turn(*lines, dice=[4])
    assert game["wing"].status is Status.DESTROYED


def test_aft_fire_opens_arc_a_only_in_a_turn_with_no_change_of_speed():
    units = blue(weapons=[beam(1)], speed=1), red(astern(5))
    assert Skirmish(*units).refusal(fire("blue", "red")) == NOT_ASKED
    game = Skirmish(*units, house_rules=HouseRules(aft_fire=True))
    assert game.refusal(order("blue", "+1"), fire("blue", "red")) == NOT_ASKED
    assert game.turn(fire("blue", "red"), dice=[4])["red"].hull_lost == 1
    assert not game["blue"].may_fire_aft


def test_aft_fire_does_not_give_a_weapon_an_arc_that_it_lacks():
    units = blue(weapons=[beam(2)]), red(astern(5))
    game = Skirmish(*units, house_rules=HouseRules(aft_fire=True))
    assert game.refusal(fire("blue", "red")) == NOT_ASKED
