"""The missile (W11), several magazines (W6), hull rows (D2) and dead weight (C5)."""

import pytest

from game.export.report.turns import manoeuvres
from game.model.units import Status
from game.odds.salvos import damage_of
from game.odds.spreads import certain, mean
from game.rules.construction import price_ship, ship_faults
from game.rules.readout import readout
from tests.support.lines import defend, fire, salvo
from tests.support.skirmish import (
    NOT_ASKED,
    Skirmish,
    ahead,
    beam,
    blue,
    group,
    red,
    ship_design,
    weapon,
)

SHOT = salvo("blue", ahead(18), "missile-1")
MISSILE = "blue-missile-1"


def duel(*others, systems=False, **target):
    archer = blue(weapons=[weapon("missile")])
    return Skirmish(archer, red(ahead(20), **target), *others, systems=systems)


def test_w11_a_missile_does_3d6_and_half_falls_on_armour():
    game = duel(armour=9, screens=2).turn(SHOT, dice=[2, 3, 6])
    assert (game["red"].armour, game["red"].hull_lost) == (3, 5)
    assert game.refusal(SHOT) == NOT_ASKED


def test_a_report_does_not_call_a_missile_a_salvo():
    game = duel()
    before = game.table
    game.turn(SHOT, dice=[1, 1, 1])
    assert "Blue fired 1 missile." in manoeuvres(before, game.table, game.events)


def test_w11_a_pds_kills_it_on_a_five():
    assert duel(pds=1).turn(SHOT, defend("red", MISSILE, pds=1), dice=[4, 1, 1, 1])["red"].hull_lost
    game = duel(pds=2).turn(SHOT, defend("red", MISSILE, pds=2), dice=[5, 1])
    assert (game[MISSILE].status, game["red"].hull_lost) == (Status.SPENT, 0)


@pytest.mark.parametrize(("dice", "lost"), [([5, 1, 1, 1], 3), ([6], 0)])
def test_w11_anything_else_needs_a_six(dice, lost):
    game = duel(weapons=[beam(1)]).turn(SHOT, defend("red", MISSILE, beams=1), dice=dice)
    assert game["red"].hull_lost == lost
    game = duel(group("red-wing", ahead(19), fighters=1))
    assert game.turn(SHOT, defend("red-wing", MISSILE), dice=dice)["red"].hull_lost == lost


def test_w11_it_has_one_shot_under_ships_systems_too():
    assert duel(systems=True)["blue"].shots == {"missile-1": 1}


def test_the_odds_of_a_missile_follow_its_rule():
    missile = duel().turn(SHOT, dice=[1, 1, 1])[MISSILE]
    assert mean(damage_of(missile.single, certain(0, 6))) == pytest.approx(10.5)
    assert mean(damage_of(missile.single, (0.25, 0.75))) == pytest.approx(10.5 / 4)


def archer(**state):
    launchers = [weapon("salvo_launcher"), weapon("salvo_launcher", magazine=2)]
    return blue(weapons=launchers, magazines=(1, 3), **state)


def test_w6_each_magazine_feeds_the_launchers_that_name_it():
    game = Skirmish(archer()).turn(salvo("blue", ahead(9), "salvo_launcher-1", "salvo_launcher-2"))
    assert game["blue"].shots == {"magazine-1": 0, "magazine-2": 2}
    assert game.refusal(salvo("blue", ahead(9), "salvo_launcher-1")) == "W6"


def test_w6_each_magazine_is_a_system_of_its_own():
    game = Skirmish(archer(damaged={"magazine-2": 1}))
    assert game.refusal(salvo("blue", ahead(9), "salvo_launcher-2")) == "W6"
    assert game.turn(salvo("blue", ahead(9), "salvo_launcher-1"))["blue"].shots["magazine-1"] == 0


def test_s10_magazines_give_way_to_rolled_shots():
    shots = Skirmish(archer(), systems=True, stocks=[6, 7])["blue"].shots
    assert shots == {"salvo_launcher-1": 6, "salvo_launcher-2": 7}


@pytest.mark.parametrize("stores", [{"magazine": 2}, {"magazines": (2, 0)}])
def test_c2_a_launcher_needs_the_magazine_that_it_names(stores):
    design = ship_design(weapons=[weapon("salvo_launcher", magazine=2)], hull=9, **stores)
    assert [fault.text for fault in ship_faults(design, {})] == [
        "a salvo launcher needs a magazine, and there is no magazine 2"
    ]


@pytest.mark.parametrize(("rows", "points"), [(3, 33), (4, 22), (5, 17), (6, 11)])
def test_c2_fewer_hull_rows_cost_more(rows, points):
    assert price_ship(ship_design(hull=11, hull_rows=rows), {}).lines[1].points == points


@pytest.mark.parametrize(
    ("rows", "lost", "fails_on"), [(3, 9, 6), (3, 19, 5), (5, 17, 4), (5, 23, 4), (6, 24, 4)]
)
def test_d2_thresholds_are_6_then_5_and_4_after_that(rows, lost, fails_on):
    def hits(face):
        target = red(ahead(5), hull=30, hull_rows=rows, hull_lost=lost, thrust=0)
        game = Skirmish(blue(weapons=[beam(1)]), target)
        return game.turn(fire("blue", "red"), dice=[4, face])["red"].hits

    assert (hits(fails_on - 1), hits(fails_on)) == ({}, {"fire_control-1": 1})


def test_c5_dead_weight_takes_mass_costs_nothing_and_is_on_the_sheet():
    parts = {"inert": ("cloak field",), "inert_mass": 6}
    bare, laden = (price_ship(ship_design(**more), {}) for more in ({}, parts))
    assert (laden.mass - bare.mass, laden.points - bare.points) == (6, 0)
    game = Skirmish(blue(**parts))
    line = readout(game.table, game["blue"]).systems[-1]
    assert (line.name, line.condition) == ("Cloak field", "dead weight")
