"""The computer's arrays agree with the rules and the odds, on random poses."""

import random

import numpy as np
import pytest
from msgspec.structs import replace

from game.geometry.plane import advance
from game.model.house_rules import ArmourDice, HouseRules
from game.model.orders import COAST
from game.model.scenario import Terrain
from game.odds.boarding import contact_chance
from game.odds.fire import expected_damage
from game.odds.planning.best_path import best_run
from game.odds.run import launch_run
from game.players.appraisal.move_arrays import poses_of
from game.players.appraisal.squadron import Squadron
from game.players.computer.contact_chances import Chase, run_chance, way_round
from game.players.computer.gunfire_balance import exchange
from game.rules.boarding.approach import contact_dice, ship_approach
from game.rules.orders import after_order
from game.rules.targeting import shots_at
from tests.support.boarding import altered
from tests.support.skirmish import (
    BLUE,
    CENTRE,
    RED,
    Skirmish,
    ahead,
    astern,
    beam,
    blue,
    launch,
    red,
    weapon,
)

HOUSES = [
    HouseRules(),
    HouseRules(approach_zone=1),
    HouseRules(approach_zone=9, contact_range=2, launch_move=30),
    HouseRules(armour_dice=ArmourDice.BEST, launch_move=15),
]


@pytest.mark.parametrize("house", HOUSES)
def test_b5_b6_a_launch_has_the_chance_of_its_best_run(house):
    rolls = random.Random(1)
    start = Skirmish(launch("boat", astern(5), armour=1), red(), house_rules=house).table
    for _ in range(60):
        at = advance((50 + rolls.uniform(-1, 1), 50), rolls.randrange(12), rolls.uniform(3.5, 22))
        table = altered(start, "boat", at=at)
        table = altered(table, "red", course=rolls.randint(1, 12), speed=rolls.randrange(16))
        boat, target = table.units["boat"], table.ship("red")
        dice = contact_dice(table, boat, boat.armour)
        chance = run_chance(table, boat, dice, complex(*at), poses_of([target]))[0]
        assert chance == pytest.approx(best_run(table, boat, target).odds.contact)


@pytest.mark.parametrize("at", [ahead(11), (45, 57), (58, 52)])
def test_b5_the_quick_way_round_the_zone_comes_from_aft(at):
    table = Skirmish(launch("boat", at), red(speed=13)).table
    boat, target = table.units["boat"], table.ship("red")
    run = launch_run(table, boat, target, way_round(table, boat, target))
    assert not run.approach.front
    assert run.distance < best_run(table, boat, target).distance + 1


@pytest.mark.parametrize("house", HOUSES)
def test_b3_every_pair_of_orders_has_the_chance_that_the_rules_give(house):
    boarder = blue((47, 56), course=4, speed=3, thrust=3, armour=1, marines=4)
    table = Skirmish(boarder, red(speed=3, thrust=2), house_rules=house).table
    ours, theirs = Squadron(table, BLUE), Squadron(table, RED)
    chances = Chase(ours, 0, theirs, 0).chances
    assert chances.any()
    for (row, column), chance in np.ndenumerate(chances):
        ship = after_order(table, ours.ships[0], ours.moves[0].orders[row])
        target = after_order(table, theirs.ships[0], theirs.moves[0].orders[column])
        approach = ship_approach(table, ship, target)
        dice = contact_dice(table, ship, ship.armour)
        assert chance == pytest.approx(contact_chance(table, approach, dice) if approach else 0)


@pytest.mark.parametrize("aft_fire", [False, True])
@pytest.mark.parametrize("screens", range(3))
def test_w1_each_order_deals_what_the_guns_would_roll(aft_fire, screens):
    guns = [beam(1), beam(2, "AS A AP"), weapon("pulse_torpedo", "FS AS")]
    gunship, hulk = blue(CENTRE, speed=3, weapons=guns), red((52.3, 43.1), screens=screens)
    table = Skirmish(gunship, hulk, house_rules=replace(HOUSES[0], aft_fire=aft_fire)).table
    ours, theirs = Squadron(table, BLUE), Squadron(table, RED)
    enemies, worths = theirs.now.pick(None), (np.ones(1), np.ones(1))
    friends = ours.firsts[None]
    dealt = exchange(ours, ours.owner, ours.ends, friends, theirs, enemies, worths, ours.shut_aft)
    assert ours.moves[0].orders[0] == COAST
    for order, damage in zip(ours.moves[0].orders, dealt, strict=True):
        shots = shots_at(table, after_order(table, ours.ships[0], order), theirs.ships[0])
        assert damage == pytest.approx(sum(map(expected_damage, shots)))


def test_n4_a_table_of_gunfire_does_not_take_on_the_dust_that_it_was_first_asked_for_in():
    gunship, hulk = blue(CENTRE, weapons=[beam(7, "F")], mass=200, hull=40), red(ahead(10))
    dusty = Skirmish(gunship, hulk, terrain=[Terrain("dust", CENTRE, 2)]).table
    clear = replace(dusty, terrain=())
    shots = shots_at(clear, clear.ship("blue"), clear.ship("red"))
    damage = Squadron(dusty, BLUE).guns_against(0)[0, 0, 9]
    assert damage == pytest.approx(sum(map(expected_damage, shots)))


def test_the_computer_hands_the_rules_plain_levels_of_screens():
    """One of numpy's numbers would get into a cached die, and from there into a save."""
    table = Skirmish(blue(screens=1), red(ahead(10))).table
    assert [type(level) for level in Squadron(table, BLUE).screens] == [int]
