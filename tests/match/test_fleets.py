import pytest
from msgspec.structs import replace

from game.files.scenarios import first_fault
from game.match.fleets import empty_battle, fair_fleets, with_fair_fleets
from game.model.scenario import DamageModel, TableSize
from game.rules.construction import points_with_craft


def points(scenario):
    designs = scenario.designs_by_id
    return [
        sum(points_with_craft(designs[ship.design], designs) for ship in side.ships)
        for side in scenario.sides
    ]


@pytest.mark.parametrize("budget", [300, 600, 1000, 2000])
def test_fair_fleets_are_near_the_budget_and_each_other(budget):
    for seed in range(10):
        scenario = with_fair_fleets(empty_battle("Fair"), budget, seed)
        least, most = sorted(points(scenario))
        assert first_fault(scenario) is None
        assert 0.94 * budget <= least <= most <= budget
        assert most - least <= 0.02 * budget


def test_a_seed_always_gives_the_same_fleets():
    assert fair_fleets(1000, 1) == fair_fleets(1000, 1)


def test_even_small_battles_vary():
    assert len({fair_fleets(300, seed) for seed in range(20)}) >= 8


@pytest.mark.parametrize("damage", DamageModel)
@pytest.mark.parametrize("size", [TableSize(1, 1), TableSize(30, 7.5), TableSize(1000, 1000)])
@pytest.mark.parametrize("budget", [50, 20_000])
def test_fair_fleets_suit_any_table_rule_and_budget(budget, size, damage):
    scenario = with_fair_fleets(replace(empty_battle("x"), table=size, damage=damage), budget, 1)
    assert first_fault(scenario) is None
    assert max(points(scenario)) <= budget
