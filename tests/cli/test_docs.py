"""The examples in the docs do what the docs say."""

import re
import shlex

import pytest

from game.cli.main import COMMANDS
from game.files.scenarios import load_scenario
from game.match.scripted import run_script
from game.model.events import Kind
from game.model.script import ScriptTurn
from tests.support.commands import run
from tests.support.files import DOCS, saved

COMMANDS_PAGE = (DOCS / "commands.md").read_text(encoding="utf-8")
SCENARIOS_PAGE = (DOCS / "scenarios.md").read_text(encoding="utf-8")


def blocks(page, language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL))


PAGES = [DOCS.parent / "README.md", *sorted(DOCS.glob("*.md"))]
CONSOLE = "".join(blocks(page.read_text(encoding="utf-8"), "console") for page in PAGES)


@pytest.mark.parametrize("example", CONSOLE.split("$ prizecrew ")[1:], ids=lambda text: text[:30])
def test_a_command_prints_what_is_shown(example, monkeypatch):
    monkeypatch.chdir(DOCS.parent)
    command, _, shown = example.partition("\n")
    result = run(*shlex.split(command))
    assert result.exit_code == 0
    assert re.fullmatch(".*".join(map(re.escape, shown.split("...\n"))), result.stdout, re.DOTALL)


def test_the_scenario_and_its_script_play_with_no_line_skipped(tmp_path):
    scenario = load_scenario(saved(tmp_path, blocks(SCENARIOS_PAGE, "yaml")))
    kinds = {event.kind for event in run_script(scenario, scenario.seed).events}
    assert Kind.CONTACT in kinds
    assert Kind.SKIPPED not in kinds


def test_every_command_and_script_key_is_documented():
    assert [name for name in COMMANDS if f"`prizecrew {name}" not in COMMANDS_PAGE] == []
    keys = set(ScriptTurn.__struct_fields__) - {"turn"}
    assert [key for key in keys if f"| `{key}` |" not in SCENARIOS_PAGE] == []
