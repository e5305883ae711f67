"""Under vector movement, the odds go by a target's course, and know every order of a boarder."""

import numpy as np
import pytest

from game.geometry.plane import advance
from game.model.orders import COAST, parse_order
from game.odds.intercept import intercepts
from game.odds.planning.best_path import best_run
from game.odds.planning.capture_map import capture_map, capture_map_over_moves
from game.odds.what_if import with_units
from game.rules.orders import after_order, legal_orders
from tests.support.skirmish import Skirmish, blue, launch, red, starting


def test_an_intercept_is_found_wherever_an_order_could_reach_the_target():
    game = Skirmish(blue((44, 47), thrust=8, marines=4), red(thrust=0), vector=True)
    best = intercepts(game.table, game["blue"], game["red"])[0]
    assert (best.share, best.reached) == (1, (COAST,))
    assert best.track[-1] == pytest.approx((50, 50), abs=0.3)


def test_any_given_order_is_judged():
    game = Skirmish(blue((47, 48), speed=2, marines=4), red(thrust=0), vector=True)
    orders = [parse_order("TS3, MD2, PP1"), parse_order("TS3, MD3")]
    found = intercepts(game.table, game["blue"], game["red"], orders=orders)
    assert [(each.order, each.share) for each in found] == [(orders[1], 1), (orders[0], 0)]


def scene(course, facing):
    """A launch 11" dead ahead of a ship that is making 12."""
    target = starting(red(course=course, speed=12), facing=facing)
    game = Skirmish(launch("boat", advance((50, 50), course, 11), armour=2), target, vector=True)
    return game.table, game["boat"], game["red"]


@pytest.mark.parametrize(("course", "facing"), [(12, 6), (1.37, 9), (7.81, 8)])
def test_the_best_path_goes_round_the_zone_about_any_course(course, facing):
    run = best_run(*scene(course, facing))
    assert (run.approach.front, run.approach.speed, run.approach.difference) == (False, 18, 6)


def test_the_capture_map_follows_the_course_and_not_the_facing():
    maps = [list(capture_map(*scene(*way)))[-1].chances for way in ((1.37, 1), (1.37, 8), (8, 8))]
    assert np.array_equal(maps[0], maps[1])
    assert not np.array_equal(maps[1], maps[2])


def test_the_map_before_orders_weighs_each_of_the_targets_orders_alike():
    game = Skirmish(launch("boat", (40, 40)), red(speed=3, thrust=1), vector=True)
    table, boat, target = game.table, game["boat"], game["red"]
    orders = legal_orders(table, target)
    moved = [after_order(table, target, order) for order in orders]
    maps = {
        at: list(capture_map(with_units(table, ship), boat, ship))[-1].chances
        for at, ship in {ship.at: ship for ship in moved}.items()
    }
    mean = np.mean([maps[ship.at] for ship in moved], axis=0)
    assert np.allclose(list(capture_map_over_moves(table, boat, target))[-1].chances, mean)
