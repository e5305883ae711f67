import math
import random

import pytest
from msgspec.structs import replace

from game.geometry.paths import nearest_distance
from game.geometry.plane import advance
from game.model.house_rules import ArmourDice, HouseRules
from game.model.scenario import TableSize
from game.odds.planning.best_path import best_run
from game.odds.planning.capture_map import capture_map, capture_map_over_moves
from game.odds.progress import finished
from game.odds.run import launch_run
from game.odds.what_if import with_units
from game.rules.orders import after_order, legal_orders
from tests.support.boarding import (
    ASTERN,
    HEAD_ON,
    a_group,
    a_ship,
    all_on,
    altered,
    cast,
    disagreement,
    engaged,
    random_table,
    random_via,
)

PICKETED = with_units(
    altered(altered(HEAD_ON, "alpha", at=(12, 24)), "mule", speed=22),
    a_ship("picket", "blue", (20, 28), pds=3),
)


NO_ZONE = replace(HEAD_ON, house_rules=HouseRules(approach_zone=1))


def house_ruled(seed):
    """A random table, which has random house rules unless the seed is a multiple of three."""
    rng = random.Random(-seed)
    rules = HouseRules(
        approach_zone=rng.choice([0.5, 1, 2, 3.5, 6, 9]),
        contact_range=rng.choice([0.5, 1, 1, 2, 3.5]),
        launch_move=rng.choice([18, 24, 36]),
        armour_dice=rng.choice([*ArmourDice]),
        marine_strength=rng.randint(1, 3),
        melee_hits_on=rng.randint(3, 5),
        pds_range=rng.choice([2, 6, 6, 8]),
    )
    table = random_table(seed)
    return replace(table, house_rules=rules) if seed % 3 else table


def round_the_zone(rng, table):
    """Waypoints that hug the zone's curve, turn its corner and run in just behind the beam."""
    mule, rules, side = table.ship("mule"), table.house_rules, rng.choice([1, -1])
    reach = rules.approach_zone * 1.04 + rng.expovariate(5)
    clock = [mule.course + side * points for points in range(rng.randint(0, 3), 4)]
    points = [advance(mule.at, course, reach) for course in clock]
    points[-1] = advance(points[-1], mule.course + 6, 0.03 + rng.expovariate(5))
    return (*random_via(rng, table)[: rng.randint(0, 1)], *points)


def test_b5_from_dead_ahead_the_best_path_goes_round_the_zone():
    table = altered(altered(HEAD_ON, "mule", speed=12), "alpha", at=(41, 24))
    best, shortest = best_run(*cast(table)), math.sqrt(85) + 6 * math.asin(6 / 11) + 5
    assert shortest < best.distance < shortest + 0.05
    assert (best.approach.front, best.approach.difference) == (False, 6)


def test_b5_a_launch_that_starts_in_the_zone_flies_straight_in():
    best = best_run(*cast(altered(HEAD_ON, "alpha", at=(30.1, 29))))
    assert (best.flight.via, best.approach.front) == ((), True)


def test_b5_with_no_zone_the_best_path_goes_round_to_an_aft_arc():
    direct, best = launch_run(*cast(NO_ZONE)), best_run(*cast(NO_ZONE))
    assert (direct.approach.difference, round(direct.odds.capture, 4)) == (9, 0.0416)
    assert (best.approach.difference, round(best.odds.capture, 4)) == (0, 0.8614)
    assert 4 < best.distance < 4.2


def test_a_straight_run_that_is_best_has_no_waypoints():
    assert best_run(*cast(ASTERN)).flight.via == ()


def test_it_goes_round_another_ships_defences_and_keeps_clear():
    best = best_run(*cast(PICKETED))
    assert [threat.unit for threat in best.threats] == ["mule"]
    assert 6.01 <= nearest_distance(best.path, (20, 28)) < 6.02


def test_it_flies_through_defences_when_going_round_costs_more():
    table = with_units(ASTERN, a_group("wing", "blue", (26.5, 21), fighters=1))
    assert {threat.unit for threat in best_run(*cast(table)).threats} == {"mule", "wing"}


def test_m5_it_goes_the_long_way_round_rather_than_off_the_table():
    table = altered(altered(NO_ZONE, "mule", at=(30, 0.5)), "alpha", at=(34, 0.1))
    best = best_run(*cast(table))
    assert not best.approach.front
    assert best.path[-1][1] > 1


def test_b5_with_no_zone_a_launch_inside_the_ring_leaves_it_to_come_in_aft():
    best = best_run(*cast(altered(NO_ZONE, "alpha", at=(30.5, 24))))
    assert (best.approach.difference, best.approach.speed) == (0, 2)


@pytest.mark.parametrize("seed", range(30))
def test_no_random_path_beats_the_best_and_its_own_can_be_typed_back(seed):
    table, rng = house_ruled(seed), random.Random(seed)
    best = best_run(*cast(table))
    assert launch_run(*cast(table), best.path[1:]).odds == best.odds
    for draw in (random_via, round_the_zone) * 25:
        assert launch_run(*cast(table), draw(rng, table)).odds.rank <= best.odds.rank


@pytest.mark.parametrize("seed", [1, 4, 5, 7])
def test_the_best_paths_odds_are_how_often_the_engine_plays_it_out(seed):
    table = house_ruled(seed)
    best = best_run(*cast(table))
    engagement = engaged(table, {"alpha": best.flight})
    assert disagreement(best.odds, table, engagement, all_on(table, engagement), 120) < 4


@pytest.mark.parametrize("seed", [*range(8), 30, 37])
def test_each_cell_of_the_map_has_the_best_paths_chance(seed):
    table, launch, mule = cast(house_ruled(seed))
    found, rng = finished(capture_map(table, launch, mule)), random.Random(seed)
    assert (found.chances.shape, found.progress) == ((48, 72), 1)
    for reach in (1, 3, *[20] * 12, 40):
        x, y = (part + rng.uniform(-reach, reach) for part in mule.at)
        centre = min(max(x // 1, 0), 71) + 0.5, min(max(y // 1, 0), 47) + 0.5
        best = best_run(table, replace(launch, at=centre), mule)
        assert found.at(centre) == pytest.approx(best.odds.capture, abs=1e-9)


def test_the_map_counts_more_defenders_than_fit_in_a_machine_word():
    wings = [a_group(f"wing-{n}", "blue", (44 + n / 50, 24), fighters=1) for n in range(70)]
    table, launch, mule = cast(with_units(ASTERN, *wings))
    found = finished(capture_map(table, launch, mule))
    assert found.at((21.5, 24.5)) == pytest.approx(0.650570, abs=1e-6)
    assert found.at((44.5, 24.5)) < 1e-6


def test_a_finer_map_has_smaller_cells():
    found = finished(capture_map(*cast(NO_ZONE), fineness=4))
    assert (found.cell, found.chances.shape) == (0.25, (192, 288))
    assert found.at((34, 24)) == pytest.approx(0.8614, abs=5e-5)


def test_the_map_shows_the_zones_shadow():
    found = finished(capture_map(*cast(HEAD_ON)))
    ahead_of_the_beam, behind_it = found.at((30.5, 28.5)), found.at((29.5, 28.5))
    assert ahead_of_the_beam < 0.05 < 0.8 < behind_it


def test_a_huge_table_has_coarser_cells():
    found = finished(capture_map(*cast(replace(HEAD_ON, size=TableSize(1000, 1000)))))
    assert (found.cell, found.chances.shape) == (4, (250, 250))
    assert found.at((26, 24)) > 0.8


def test_the_map_over_moves_is_the_mean_of_each_and_a_target_that_leaves_is_lost():
    table, launch, mule = cast(altered(HEAD_ON, "mule", at=(65.5, 24)))
    ends = [after_order(table, mule, order) for order in legal_orders(table, mule)]
    boat = replace(launch, at=(66.5, 24.5))
    chances = [
        best_run(with_units(table, end), boat, end).odds.capture * table.holds(end.at)
        for end in ends
    ]
    assert 0 in chances
    found = finished(capture_map_over_moves(table, launch, mule))
    assert found.at(boat.at) == pytest.approx(sum(chances) / len(chances))
