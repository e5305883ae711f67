import os
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from game.cli.main import COMMANDS, prizecrew
from game.cli.window import window
from game.files import folders
from game.model.orders import parse_order
from game.ui.kit.desktop import NoDisplay
from tests.support.commands import report, run
from tests.support.files import DOCS, EXAMPLES, SMALL, changed, saved

CHASE = EXAMPLES / "stern-chase.yaml"
UNSCRIPTED = SMALL.partition("script:")[0]
MAIN = [sys.executable, str(DOCS.parent / "main.py")]


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_is_listed_and_has_help(name):
    assert f"\n  {name} " in run("--help").stdout
    assert run(name, "--help").exit_code == 0


def test_help_imports_no_heavy_library():
    imports = subprocess.run(
        [sys.executable, "-X", "importtime", *MAIN[1:], "--help"], capture_output=True, text=True
    ).stderr
    assert "click" in imports
    assert not re.search(r"\b(pygame|pymunk|numpy|rich|yaml|msgspec)\b", imports)


def test_checking_a_battle_with_no_script_does_not_load_numpy():
    command = [sys.executable, "-X", "importtime", *MAIN[1:], "check", "ten-ships"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "yaml" in imports
    assert "numpy" not in imports


@pytest.mark.parametrize("command", ["check", "cost", "replay", "play"])
def test_a_bad_file_exits_2_with_its_position(tmp_path, command):
    path = saved(tmp_path, changed("thrust", "thurst"))
    result = run(command, path)
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr == f"{path}:6:5: unknown key 'thurst'; did you mean 'thrust'?\n"


@pytest.mark.parametrize(
    "arguments",
    [["warp"], ["check"], ["replay", CHASE, "--seed", -1], ["replay", CHASE, "--text", "--json"]],
)
def test_bad_arguments_exit_2(arguments):
    assert run(*arguments).exit_code == 2


def test_check_reports_every_file(tmp_path):
    bad = saved(tmp_path, "name: [")
    designs = saved(tmp_path, SMALL.partition("sides:")[0], "designs.yaml")
    assert run("check", designs, CHASE).exit_code == 0
    assert run("check", bad, CHASE).exit_code == 2
    files = report("check", bad, designs, CHASE)["files"]
    assert [entry.get("kind") for entry in files] == [None, "designs", "scenario"]


def test_check_tells_of_lines_that_are_skipped(tmp_path):
    result = run("check", saved(tmp_path, SMALL + "    fire: {jackal: mule}\n"))
    assert result.exit_code == 0
    assert "turn 1: " in result.stdout


@pytest.mark.parametrize("command", ["check", "replay"])
def test_a_face_too_high_is_an_error_at_that_face(tmp_path, command):
    path = saved(tmp_path, SMALL + "    dice: [3, 7, 1]\n")
    result = run(command, path, "--json")
    assert result.exit_code == 2
    assert result.stderr.startswith(f"{path}:25:15: 7 in the dice of turn 1 meets a d6")


def test_cost_gives_the_worked_examples(tmp_path):
    text = """
designs:
  - {id: tender, mass: 25, hull: 3, ftl: true, bays: [{carries: boat}]}
launch_designs:
  - {id: boat, marines: 4, armour: 1, pds: 1, upgrades: [fast, heavy]}
"""
    prices = report("cost", saved(tmp_path, text))
    (ship,), (boat,) = prices["designs"], prices["launch_designs"]
    keys = ("mass", "used_mass", "points", "points_with_craft", "crew")
    assert [ship[key] for key in keys] == [25, 15, 64, 107, 2]
    assert [boat[key] for key in ("mass", "points", "bay_mass")] == [6, 43, 9]
    assert "17 × 5/3 = 29" in run("cost", saved(tmp_path, text)).stdout


def test_cost_prints_an_overweight_design_and_then_fails(tmp_path):
    path = saved(tmp_path, changed("mass: 30", "mass: 20"))
    result = run("cost", path)
    assert "Overweight by 6" in result.stdout
    assert (result.exit_code, result.stderr.startswith(f"{path}:4:11: ")) == (2, True)
    assert report("cost", path)["designs"][0]["used_mass"] == 26


def test_scenarios_lists_the_bundled_and_the_users():
    saved(folders.scenarios_folder(), SMALL, "mine.yaml")
    saved(folders.scenarios_folder(), "name: [", "torn.yaml")
    entries = {entry["id"]: entry for entry in report("scenarios")["scenarios"]}
    assert entries["nyman-vs-nemesis"]["bundled"]
    assert entries["mine"]["name"] == "Small"
    assert "torn.yaml:" in entries["torn"]["error"]
    assert re.search(r"mine +Small +1 v 1 +thresholds +yours", run("scenarios").stdout)


def test_replay_gives_the_battle_as_json():
    battle = report("replay", CHASE, "--seed", 5)
    assert battle == report("replay", CHASE, "--seed", 5)
    assert (battle["seed"], battle["turn"]) == (5, 1)
    assert {"winner", "reason"} <= set(battle["outcome"])
    mule = battle["ships"][1]
    assert [mule[key] for key in ("id", "status", "x", "y")] == ["mule", "active", 36, 24]
    contact = next(event for event in battle["events"] if event["rule"] == "B6")
    assert (contact["phase"], contact["unit"], len(contact["dice"]) > 0) == (
        "movement",
        "alpha",
        True,
    )


def test_replay_prints_the_fresh_seed_that_it_used():
    first = run("replay", CHASE, "--text").stdout
    seed = re.match(r"Stern chase \(seed (\d+)\)", first)[1]
    assert run("replay", CHASE, "--text", "--seed", seed).stdout == first


def test_replay_stops_with_the_script(tmp_path):
    battle = report("replay", saved(tmp_path, SMALL))
    assert (battle["turn"], battle["outcome"]) == (1, None)


def test_replay_gives_each_turns_note(tmp_path):
    path = saved(
        tmp_path, UNSCRIPTED + 'script: [{turn: 1, note: "Tea\\e\\nwas spilt"}, {turn: 2}]\n'
    )
    assert "Turn 1\n  >   Tea\\x1b\n  >   was spilt\n  T3" in run("replay", path, "--text").stdout
    assert report("replay", path)["notes"] == [{"turn": 1, "text": "Tea\x1b\nwas spilt"}]


def test_check_names_its_seed_only_if_a_replay_would_take_another(tmp_path):
    (skipped,) = report("check", saved(tmp_path, UNSCRIPTED + "script: [{turn: 1, dice: [1]}]\n"))[
        "files"
    ]
    assert skipped["skipped"][0].startswith("turn 1: ")


def test_check_gives_the_line_of_each_warning_about_a_script(tmp_path):
    turns = """\
script:
  - turn: 1
    orders: {jackal: P1}
    fire:
      jackal: mule
    dice: 1 2 3 4 5 6 1 2 3
"""
    path = saved(tmp_path, UNSCRIPTED + turns)
    lines = path.read_text().splitlines()
    (entry,) = report("check", path)["files"]
    assert [lines[number - 1].split()[0] for number in entry["skipped_lines"]] == [
        "jackal:",
        "dice:",
    ]
    assert f"{path}:{len(lines) - 1}:7: turn 1: Skipped the line" in run("check", path).stdout


def test_an_order_that_cannot_be_read_says_how_to_coast():
    with pytest.raises(ValueError, match="0, to coast"):
        parse_order("straight")


def test_replay_needs_a_script():
    result = run("replay", "ten-ships", "--text")
    assert (result.exit_code, "has no script" in result.stderr) == (2, True)


@pytest.mark.parametrize("command", [["cost"], ["check"], ["replay", "--text"], ["scenarios"]])
def test_names_stay_text(command):
    name = '"[red]<b>:ship:\\e[2J[/]"'
    text = (
        SMALL.replace("Small", name)
        .replace("Jackal", name)
        .replace("mass:", f"name: {name}\n    mass:")
    )
    saved(folders.scenarios_folder(), text, "odd.yaml")
    result = CliRunner(env={"COLUMNS": "200"}).invoke(
        prizecrew, command if command == ["scenarios"] else [*command, "odd"]
    )
    assert "[red]<b>:ship:\\x1b[2J[/]" in result.stdout
    assert "\x1b" not in result.stdout


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_terminal_that_lacks_a_character(tmp_path, encoding):
    path = saved(tmp_path, SMALL.replace("tender", "Ярость"))
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    result = subprocess.run([*MAIN, "cost", path], capture_output=True, env=environment)
    assert (result.returncode, result.stderr, b"True cost" in result.stdout) == (0, b"", True)


@pytest.mark.parametrize("command", [["scenarios"], ["cost", "convoy", "--json"]])
def test_a_reader_that_stops_reading(command):
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([*MAIN, *command], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert result.stderr == b""


def test_with_no_display_it_names_the_commands_that_need_none(capsys):
    with pytest.raises(click.exceptions.Exit) as caught, window():
        raise NoDisplay
    said = capsys.readouterr().err
    assert (caught.value.exit_code, "no display" in said) == (2, True)
    assert [name for name in COMMANDS if name not in said and name != "play"] == []


def test_a_misspelt_command_gets_its_near_miss():
    assert "did you mean 'check'?" in run("chek").stderr


def test_check_opens_saves(tmp_path):
    save = DOCS.parent / "tests" / "saves" / "format-1.pcsave"
    torn = saved(tmp_path, save.read_bytes()[:-9], "torn.pcsave")
    whole, cut = report("check", save, torn)["files"]
    assert (whole["kind"], "cut short" in cut["error"]) == ("save", True)
    assert "is a saved game" in run("cost", save).stderr


@pytest.mark.parametrize("command", ["play", "replay", "cost"])
@pytest.mark.parametrize("name", ["duel.pcgame", "duel-001.pcletter"])
def test_a_file_of_a_remote_game_is_sent_to_join(tmp_path, command, name):
    assert "`prizecrew join`" in run(command, saved(tmp_path, '{"game": "1"}', name)).stderr


def test_a_ship_file_is_sent_to_import_but_a_scenario_may_be_json(tmp_path):
    ship = saved(tmp_path, '{"mass": 20, "hull": {"points": 4}}', "ship.json")
    assert "`prizecrew import`" in run("cost", ship).stderr
    designs = saved(tmp_path, '{"designs": [{"id": "a", "mass": 20, "hull": 4}]}', "ours.json")
    assert run("check", designs).exit_code == 0


@pytest.mark.parametrize(
    ("text", "words"), [("name: Duel", "needs 'sides'"), ("designs: []\nside: []", "'sides'?")]
)
def test_a_scenario_without_its_sides_is_not_taken_for_a_file_of_designs(tmp_path, text, words):
    assert words in run("check", saved(tmp_path, text)).stderr


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdin")
def test_a_face_too_high_is_named_in_a_script_that_is_piped_in():
    script = SMALL + "    dice: [3, 7]\n"
    result = subprocess.run(
        [*MAIN, "check", "/dev/stdin"], input=script, capture_output=True, text=True
    )
    assert (result.returncode, "meets a d6" in result.stderr) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_printing_to_a_full_disk_is_reported():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([*MAIN, "scenarios"], stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 2
    assert result.stderr == b"standard output: cannot be written: No space left on device\n"


def test_half_a_character_in_an_imported_name_is_refused(tmp_path):
    source = tmp_path / "ship.json"
    source.write_text(r'{"name": "a\ud800", "mass": 10, "hull": {"points": 3}}')
    result = run("import", source, "-o", tmp_path / "out.yaml")
    assert result.exit_code == 2
    assert "half of a character" in result.stderr


def test_check_names_the_library_file_that_its_line_and_column_are_in(tmp_path):
    broken = folders.library_folder() / "mine.yaml"
    broken.parent.mkdir(parents=True)
    broken.write_text("designs: [{id: ox, mass: heavy}]")
    source = tmp_path / "uses.yaml"
    source.write_text("designs: [{id: a, mass: 60, hull: 9, bays: [{carries: ox}]}]")
    (entry,) = report("check", source)["files"]
    assert (entry["file"], entry["error_file"]) == (str(source), str(broken))
