"""The examples in the docs do what the docs say."""

import re
import shlex

import pytest

from game.cli.main import COMMANDS, prizecrew
from game.files.scenarios import load_scenario
from game.match.scripted import run_script
from game.model.events import Kind
from game.model.scenario import GroupSetup, LaunchSetup, Objective, ShipSetup, SideSetup, Terrain
from game.model.script import ScriptTurn
from game.rules.objectives import describe_objective
from game.rules.setup import opening_table
from tests.support.commands import run
from tests.support.files import DOCS, saved

COMMANDS_PAGE = (DOCS / "commands.md").read_text(encoding="utf-8")
SCENARIOS_PAGE = (DOCS / "scenarios.md").read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


FIRST_SCENARIO, MISSION, SCRIPT = blocks(SCENARIOS_PAGE, "yaml")
PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
CONSOLE = "".join(
    text for page in PAGES for text in blocks(page.read_text(encoding="utf-8"), "console")
)


@pytest.mark.parametrize("example", CONSOLE.split("$ prizecrew ")[1:], ids=lambda text: text[:30])
def test_a_command_prints_what_is_shown(example, monkeypatch):
    monkeypatch.chdir(DOCS.parent)
    command, _, shown = example.partition("\n")
    result = run(*shlex.split(command))
    assert result.exit_code == 0
    assert re.fullmatch(".*".join(map(re.escape, shown.split("...\n"))), result.stdout, re.DOTALL)


def test_the_scenario_and_its_script_play_with_no_line_skipped(tmp_path):
    scenario = load_scenario(saved(tmp_path, FIRST_SCENARIO + SCRIPT))
    kinds = {event.kind for event in run_script(scenario, scenario.seed).events}
    assert Kind.CONTACT in kinds
    assert Kind.SKIPPED not in kinds


def test_the_mission_loads_as_it_is_described(tmp_path):
    table = opening_table(load_scenario(saved(tmp_path, MISSION)))
    assert (
        describe_objective(table, table.side("navy"))
        == "protect Anvil Station to the end of turn 8"
    )
    assert (len(table.terrain), table.ship("resolute").arrives) == (4, 4)
    assert table.ship("anvil").design.station
    assert table.ship("stray").prize


def test_every_key_of_a_mission_is_documented():
    kinds = Terrain, SideSetup, Objective, ShipSetup, LaunchSetup, GroupSetup
    keys = {key for kind in kinds for key in kind.__struct_fields__}
    assert [key for key in keys if not re.search(rf"`{{?{key}[`:]|, {key}:", SCENARIOS_PAGE)] == []


def test_every_command_and_script_key_is_documented():
    assert [name for name in COMMANDS if f"`prizecrew {name}" not in COMMANDS_PAGE] == []
    keys = set(ScriptTurn.__struct_encode_fields__) - {"turn"}
    assert [key for key in keys if f"| `{key}` |" not in SCENARIOS_PAGE] == []


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_documented(name):
    command = prizecrew.get_command(None, name)
    commands = getattr(command, "commands", {name: command}).values()
    options = {param.opts[0] for each in commands for param in each.params}
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    documented = set(re.findall(r"[`\[ ](--?[a-z-]+)", manual))
    assert {option for option in options if option.startswith("-")} <= documented
