"""House rules as users set them, and as each report tells of them."""

import pytest
from pypdf import PdfReader

from game.files.saves import read_save, write_save
from game.files.scenarios import load_scenario
from game.match.match import Match
from game.model.house_rules import HOUSE_RULES, HouseRules
from game.rules.setup import opening_table
from game.ui.screens.briefing import Briefing
from game.ui.screens.rulebook import passages, search
from tests.support.commands import report, run
from tests.support.window import Window

BATTLE = """
name: Club rules
house_rules: {%s}
sides:
  - {id: red, launches: [{id: boat, design: pinnace, at: [20, 24]}]}
  - {id: blue, ships: [{id: mule, design: freighter, at: [30, 24], course: 3, speed: 4}]}
script: [{turn: 1}]
"""
NOTE = "Marine strength: 3, not 2 (B9)"


@pytest.fixture
def battle(tmp_path):
    def with_rules(rules="Marine Strength: 3"):
        path = tmp_path / "club.yaml"
        path.write_text(BATTLE % rules)
        return path

    return with_rules


def test_a_file_sets_them_and_a_save_keeps_them(battle, tmp_path):
    scenario = load_scenario(battle("armor_dice: Best, aft_fire: yes, contact_range: 1.5"))
    write_save(tmp_path / "game.pcsave", Match(scenario, 1).record())
    record = read_save(tmp_path / "game.pcsave")
    rules = HouseRules(armour_dice="best", aft_fire=True, contact_range=1.5)
    assert record.opening.house_rules == record.scenario.house_rules == rules


@pytest.mark.parametrize(
    ("key", "value", "advice"),
    [
        ("marine_strength", "5", "use 1 to 4"),
        ("melee_hits_on", "1", "use 2 to 6"),
        ("contact_range", "0", "use 0.5 to 6"),
        ("launch_move", "2.5", "whole number"),
        ("armour_dice", "worst", "best"),
        ("aft_fire", "maybe", "true or false"),
        ("pds_rang", "3", "pds_range"),
    ],
)
def test_a_bad_value_is_refused_with_what_would_be_right(battle, key, value, advice):
    in_file = run("check", battle(f"{key}: {value}"))
    by_option = run("simulate", battle(), "--rule", f"{key}={value}")
    for result in (in_file, by_option):
        assert result.exit_code == 2
        assert advice in " ".join(result.stderr.split())


def test_an_empty_value_is_not_taken_for_the_rulebooks(battle):
    assert run("check", battle("marine_strength: ")).exit_code == 2


def test_the_option_changes_the_odds_and_adds_to_the_files_rules(battle):
    def odds(*options):
        study = "approach", battle(), "--boarder", "boat", "--target", "mule", "--direct"
        return report(*study, *options)

    assert odds()["speed"] == 9
    assert odds("--rule", "contact_range=3")["speed"] == 7
    assert odds("--rule", "marine_strength=1")["odds"]["capture"] < odds()["odds"]["capture"]
    games = report("simulate", battle(), "--games", 1, "--jobs", 1, "--rule", "aft-fire=on")
    assert games["house_rules"] == {"marine_strength": 3, "aft_fire": True}


def test_melee_odds_follow_the_face_that_hits():
    usual, harder = (
        report("odds", "melee", 1, 1, *more) for more in ((), ("--rule", "melee_hits_on=6"))
    )
    assert (usual["nobody"], harder["nobody"]) == pytest.approx((1 / 3, 1 / 11))


def test_each_report_says_which_differ(battle, tmp_path):
    path, sheets, markdown = battle(), tmp_path / "sheets.pdf", tmp_path / "report.md"
    run("sheets", path, "-o", sheets)
    scenario = load_scenario(path)
    texts = (
        run("simulate", path, "--games", 1, "--jobs", 1).stdout,
        run("approach", path, "--boarder", "boat", "--target", "mule", "--text").stdout,
        run("replay", path, "--text", "--report", markdown).stdout,
        markdown.read_text(),
        PdfReader(sheets).pages[0].extract_text(),
    )
    assert all(NOTE in text for text in texts)
    with Window(Briefing(scenario, opening_table(scenario))) as window:
        assert window.shows(NOTE)
        window.press("f1")
        window.press("ctrl+f")
        window.type("marine_strength is 3 here")
        assert window.shows("B9")
        assert not window.shows("No rule holds")


def test_the_rulebook_on_screen_amends_the_rule_that_each_changes():
    assert {each.rule for each in HOUSE_RULES.values()} <= {each.number for each in passages()}
    (passage,) = search("pds_range is 9", HouseRules(pds_range=9.0))
    assert passage.number == "W8"
