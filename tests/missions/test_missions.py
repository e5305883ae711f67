import json

import pytest
from click.testing import CliRunner

from game.cli.main import prizecrew
from game.editing.battle_plan import Plan
from game.files.scenarios import first_fault, load_scenario
from game.match.navies import ALIEN_DESIGNS, HUMAN, NACRE, SKARN
from game.missions.catalogue import LEAST_POINTS, MISSIONS, MOST_POINTS, generate, playable
from game.model.scenario import DamageModel

every_mission = pytest.mark.parametrize("mission", MISSIONS.values(), ids=MISSIONS)


def run(*arguments):
    return CliRunner().invoke(prizecrew, ["generate", *map(str, arguments)])


@every_mission
@pytest.mark.parametrize("damage", DamageModel)
def test_any_budget_gives_a_sound_scenario_with_terrain(mission, damage):
    for seed, points in enumerate((LEAST_POINTS, 457, 1000, MOST_POINTS)):
        scenario = playable(mission, points, seed, damage=damage)
        assert first_fault(scenario) is None
        assert len(scenario.terrain) >= 2
        assert 0.75 * points <= Plan.of(scenario).points[0] <= points
        assert set(scenario.aftermath) == {"draw", *(side.id for side in scenario.sides)}


@every_mission
def test_each_seed_gives_another_table(mission):
    assert len({generate(mission, 600, seed).terrain for seed in range(5)}) == 5


def test_the_handicap_runs_evenly_between_calibrated_budgets():
    mission = MISSIONS["raid"]._replace(handicaps=(50, 100, 100, 100, 80))
    assert [mission.allowance(points) for points in (300, 450, 3000)] == [150, 337, 2400]


@every_mission
def test_the_file_loads_as_the_window_would_play_it(mission, tmp_path):
    path = tmp_path / "out.yaml"
    report = json.loads(run(mission.id, "--points", 700, "--seed", 3, "-o", path, "--json").stdout)
    scenario = load_scenario(path)
    assert scenario == playable(mission, 700, 3)
    assert [side["points"] for side in report["sides"]] == Plan.of(scenario).points


def test_a_generated_file_is_replaced_only_until_it_is_edited(tmp_path):
    path = tmp_path / "out.yaml"
    assert run("raid", "-o", path).exit_code == 0
    assert run("convoy", "--damage", "systems", "-o", path).exit_code == 0
    assert load_scenario(path).damage is DamageModel.SYSTEMS
    edited = path.read_bytes().replace(b"turns: 12", b"turns: 13")
    path.write_bytes(edited)
    assert run("raid", "-o", path).exit_code == 2
    assert path.read_bytes() == edited


@pytest.mark.parametrize("arguments", [["siege"], ["raid", "--points", MOST_POINTS + 1]])
def test_bad_input_writes_nothing(arguments, tmp_path):
    assert run(*arguments, "-o", tmp_path / "out.yaml").exit_code == 2
    assert not (tmp_path / "out.yaml").exists()


@every_mission
@pytest.mark.parametrize("navies", [(SKARN, NACRE), (NACRE, NACRE), (HUMAN, SKARN)])
def test_each_side_draws_on_its_own_navy(mission, navies):
    for points in (LEAST_POINTS, MOST_POINTS):
        scenario = playable(mission, points, 1, navies)
        assert first_fault(scenario) is None
        for side, navy in zip(scenario.sides, navies, strict=True):
            own, designs = {*navy.gunships, navy.raider}, {ship.design for ship in side.ships}
            assert designs & own
            assert designs & ALIEN_DESIGNS <= own


def test_the_command_takes_the_navies(tmp_path):
    result = run("battle", "--fleets", "Skarn", "nacre", "-o", tmp_path / "out.yaml", "--json")
    sides = json.loads(result.stdout)["sides"]
    assert [side["name"] for side in sides] == ["Skarn Host", "Nacre Concord"]
