"""C: construction."""

import pytest

from game.model.designs import Bay
from game.rules.construction import (
    bay_line,
    craft_lines,
    launch_faults,
    price_launch,
    price_ship,
    ship_faults,
    true_cost,
)
from tests.support.skirmish import (
    beam,
    launch_design,
    ship_design,
    weapon,
)

BARE = {"thrust": 0, "fire_controls": 0, "hull": 0}


def cost_of(mass=100, **parts):
    """The mass and points that some parts add to a bare ship."""
    price = price_ship(ship_design(mass=mass, **BARE | parts), {})
    return price.mass, price.points - mass


def broken(**parts):
    return [fault.rule for fault in ship_faults(ship_design(mass=100, **parts), {})]


@pytest.mark.parametrize(("mass", "ftl"), [(25, 3), (4, 1), (24, 2), (45, 5)])
def test_c1_percentages_round_half_up_and_to_at_least_1(mass, ftl):
    assert cost_of(mass, ftl=True)[0] == ftl


def test_c1_each_part_is_rounded_once_and_on_its_own():
    assert cost_of(22, thrust=4, ftl=True)[0] == 4 + 2


def test_c1_the_parts_may_not_weigh_more_than_the_ship():
    assert (broken(cargo=39), broken(cargo=40)) == ([], ["C1"])


def test_c1_hull_boxes_are_at_least_a_tenth():
    assert (broken(hull=10), broken(hull=9)) == ([], ["C1"])


@pytest.mark.parametrize(
    ("parts", "mass", "points"),
    [
        ({"hull": 3}, 3, 6),
        ({"armour": 3}, 3, 6),
        ({"thrust": 3}, 15, 30),
        ({"ftl": True}, 10, 20),
        ({"screens": 1}, 5, 15),
        ({"screens": 2}, 10, 30),
        ({"screens": 1, "mass": 20}, 3, 9),
        ({"screens": 2, "mass": 20}, 6, 18),
        ({"fire_controls": 1}, 1, 4),
        ({"adfc": 1}, 2, 8),
        ({"pds": 1}, 1, 3),
        ({"magazine": 3}, 6, 18),
        ({"hangars": ["torpedo"]}, 9, 27),
        ({"bays": (Bay(capacity=5),)}, 8, 24),
        ({"cargo": 4, "passengers": 3}, 7, 0),
    ],
)
def test_c2_the_table_of_parts(parts, mass, points):
    assert cost_of(**parts) == (mass, points)


@pytest.mark.parametrize(
    ("gun", "mass"),
    [
        (beam(1), 1),
        (beam(2, "FP F FS"), 2),
        (beam(2, "AP FP F FS"), 3),
        (beam(3, "F"), 4),
        (beam(3, "FP F FS"), 6),
        (beam(4, "F"), 8),
        (beam(4, "F FS"), 10),
        (beam(5, "F"), 16),
        (weapon("pulse_torpedo", "F"), 4),
        (weapon("pulse_torpedo", "FP F FS"), 6),
        (weapon("needle"), 2),
        (weapon("submunition", "FP F FS"), 1),
        (weapon("salvo_launcher"), 3),
        (weapon("salvo_rack"), 4),
    ],
)
def test_c2_a_weapon_costs_three_points_a_mass(gun, mass):
    assert cost_of(weapons=[gun]) == (mass, 3 * mass)


def test_c2_a_minelayer():
    assert cost_of(weapons=[weapon("minelayer", mines=3)]) == (5, 12)


@pytest.mark.parametrize(
    "gun",
    [
        beam(2, "FP FS"),
        weapon("needle", "AP FP F FS"),
        weapon("pulse_torpedo", "AP FP F FS"),
        weapon("submunition", "AP FP F FS"),
        weapon("salvo_launcher"),
        weapon("minelayer"),
    ],
)
def test_c2_arcs_are_adjacent_and_few_enough_and_ordnance_needs_its_stock(gun):
    assert broken(weapons=[gun]) == ["C2"]


def test_c2_craft_are_priced_apart():
    kinds = ["standard", "interceptor", "fast", "long_range", "attack", "heavy", "torpedo"]
    lines = craft_lines(ship_design(hangars=kinds), {})
    assert [line.points for line in lines] == [18, 18, 24, 24, 24, 30, 36]


def test_c3_a_marine_box_takes_1_mass_and_costs_1_point():
    assert cost_of(marines=5) == (5, 5)


@pytest.mark.parametrize(
    ("parts", "mass", "points", "bay"),
    [
        ({}, 4, 12, 6),
        ({"armour": 1, "pds": 1, "upgrades": ["heavy", "fast"]}, 6, 43, 9),
        ({"armour": 1, "pds": 1, "upgrades": ["fast", "heavy"]}, 6, 43, 9),
        ({"upgrades": ["fast", "long_range"]}, 4, 15 + 4, 6),
        ({"weapons": [beam(2)]}, 7, 14 + 6 + 4 + 4, 11),
    ],
)
def test_c4_the_price_of_a_launch_with_four_marines(parts, mass, points, bay):
    design = launch_design(**parts)
    price = price_launch(design)
    assert (price.mass, price.points, bay_line(price.mass).mass) == (mass, points, bay)
    assert true_cost(design) == points + 3 * bay


@pytest.mark.parametrize(
    ("parts", "rules"),
    [
        ({"pds": 1}, []),
        ({"weapons": [beam(1)], "fire_controls": 0}, ["C4"]),
        ({"weapons": [weapon("salvo_rack")]}, ["C4"]),
        ({"weapons": [weapon("minelayer", mines=1)]}, ["C4"]),
    ],
)
def test_c4_only_a_pds_needs_no_fire_control_and_there_are_no_missiles_or_mines(parts, rules):
    assert [fault.rule for fault in launch_faults(launch_design(**parts))] == rules
