"""Files as earlier releases stored them, which every later one must open whole."""

import json
from pathlib import Path

from click.testing import CliRunner

from game.cli.main import prizecrew
from game.files.saves import read_save
from game.files.scenarios import load_scenario
from game.match.resume import resume
from game.match.scripted import run_script
from game.model.standing_orders import Duty
from game.players.suggest import suggest

STORED = Path(__file__).parent.parent / "saves"


def test_a_save_of_format_2_opens_whole_and_goes_on():
    record = read_save(STORED / "format-2.pcsave")
    assert (len(record.events), len(record.scenario.terrain)) == (68, 5)
    assert list(record.computers.values()) == ["quick"]
    assert [each.duties for each in record.standing_orders.values()] == [(Duty.FIRE,)]
    match, notice = resume(record)
    assert (match.table.turn, bool(notice)) == (5, False)
    while match.question:
        match.answer(suggest(match.view))
    assert match.table.outcome


def test_a_scenario_of_format_1_opens_and_its_script_is_followed():
    scenario = load_scenario(STORED / "scenario-format-1.yaml")
    assert [line.turn for line in scenario.script][:8] == [1, 2, 3, 4, 5, 6, 7, 8]
    _, events, _ = run_script(scenario, 1)
    assert events[-1].turn >= 8


def test_designs_of_format_1_cost_what_they_did():
    result = CliRunner().invoke(
        prizecrew, ["cost", str(STORED / "designs-format-1.yaml"), "--json"]
    )
    points = {design["id"]: design["points"] for design in json.loads(result.stdout)["designs"]}
    assert points == {"cutter": 21, "marine-frigate": 120, "raider": 173, "troopship": 234}
