"""Battles under vector movement in files, saves, scripts and commands."""

import pytest

from game.files.errors import FileError
from game.files.saves import read_save, write_save
from game.files.scenarios import load_scenario
from game.files.writer import to_yaml
from game.match.as_script import as_scenario
from game.match.batch import played_out
from game.match.resume import resume
from game.match.scripted import run_script
from game.model.scenario import DamageModel, MovementModel
from game.players.random_play import RandomPlayer
from tests.support.commands import report, run
from tests.support.files import changed, saved
from tools.fleets import by_vector
from tools.invariants import checked_game
from tools.random_missions import random_mission

DUEL = """\
name: Duel
movement: vector
sides:
  - id: red
    ships: [{id: jackal, design: marine-frigate, at: [20, 10], course: 12, speed: 10}]
  - id: blue
    ships: [{id: mule, design: freighter, at: [23, 20], course: 1.5, facing: 7, speed: 2}]
script:
  - turn: 1
    orders: {jackal: "TS3, MD2", mule: TP1}
"""


def loaded(folder, old="", new=""):
    return load_scenario(saved(folder, changed(old, new, DUEL)))


@pytest.mark.parametrize(
    "orders",
    [
        "{jackal: TS3, MD2, mule: TP1}",
        "{mule: [tp1], jackal: [ts 3, md 2]}",
        "\n      jackal: TS3, MD2\n      mule: TP1",
        "\n      jackal:\n        - TS3\n        - MD2\n      mule: TP1",
    ],
)
def test_an_order_may_be_typed_in_any_of_yamls_ways(tmp_path, orders):
    assert loaded(tmp_path, '{jackal: "TS3, MD2", mule: TP1}', orders) == loaded(tmp_path)


@pytest.mark.parametrize("typed", ["0.5", ".5", "12.5"])
def test_a_course_just_past_twelve_may_be_typed_either_way(tmp_path, typed):
    assert loaded(tmp_path, "1.5", typed).sides[1].ships[0].course == 12.5


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("TS3, MD2", "S1+2", "moves by vector, and S1\\+2 is cinematic"),
        ("TS3, MD2", "TS3, MD20", "drive points, and TS3, MD20 takes 20"),
        ("TS3, MD2", "TS3, TS1", "can rotate only once"),
        ("TS3, MD2", "TS3, MD", "each with its number"),
        ("facing: 7", "facing: 7.5", "facing should be a whole number"),
        ("course: 1.5", "course: 45", "use 1 to 12"),
        ("movement: vector\n", "", "course should be a whole number.*movement: vector"),
    ],
)
def test_a_mistake_is_refused_with_the_reason(tmp_path, old, new, reason):
    with pytest.raises(FileError, match=reason):
        loaded(tmp_path, old, new)


@pytest.mark.parametrize(
    ("motion", "reason"),
    [("facing: 7, ", "take out `facing`"), ("", "cannot use the vector order TS3, MD2")],
)
def test_a_cinematic_battle_refuses_what_belongs_to_vector(tmp_path, motion, reason):
    text = changed("movement: vector\n", "", changed("course: 1.5, facing: 7, ", motion, DUEL))
    with pytest.raises(FileError, match=reason):
        load_scenario(saved(tmp_path, text))


@pytest.mark.parametrize("seed", [0, 1, 3])
def test_a_random_battle_is_sound_and_survives_a_save_and_a_script(tmp_path, seed):
    scenario = by_vector(random_mission(seed, list(DamageModel)[seed % 2]), seed)
    checked_game(scenario, seed)
    match = played_out(scenario, seed, {side.id: RandomPlayer(seed) for side in scenario.sides})
    write_save(tmp_path / "battle.pcsave", match.record())
    assert resume(read_save(tmp_path / "battle.pcsave")).match.table == match.table
    script = load_scenario(saved(tmp_path, to_yaml(as_scenario(match.record()))))
    assert run_script(script, seed=0).table == match.table


def test_replay_gives_each_ships_facing_and_course(tmp_path):
    ships = {ship["id"]: ship for ship in report("replay", saved(tmp_path, DUEL))["ships"]}
    assert (ships["jackal"]["facing"], ships["mule"]["facing"]) == (3, 6)
    assert (ships["jackal"]["course"], ships["mule"]["course"]) == (
        pytest.approx(12.377, 1e-4),
        1.5,
    )


def test_simulate_plays_it(tmp_path):
    assert report("simulate", saved(tmp_path, DUEL), "--games", 1, "--jobs", 1)["games"] == 1


def test_a_mission_is_generated_for_it(tmp_path):
    path = tmp_path / "raid.yaml"
    run("generate", "raid", "--points", 300, "--seed", 1, "--movement", "vector", "-o", path)
    assert load_scenario(path).movement is MovementModel.VECTOR
