"""House rules are set in the set-up and the lab, by real input."""

import pytest

from game.files.folders import scenarios_folder
from game.files.scenarios import load_scenario
from game.model.house_rules import BY_THE_BOOK, HOUSE_RULES, ArmourDice, HouseRules
from game.resources import SCENARIOS
from tests.support.files import SMALL, saved
from tests.support.lab import LabWindow, chase
from tests.support.yard import YardWindow


@pytest.fixture
def lab(home):
    with LabWindow(chase(speed=6)) as window:
        window.click("House rules")
        yield window


@pytest.fixture
def setup(home):
    with YardWindow() as window:
        window.edit_scenario(SCENARIOS / "lame-duck.yaml")
        window.click("House rules")
        yield window


@pytest.mark.parametrize("screen", ["lab", "setup"])
def test_every_house_rule_is_in_view_at_the_smallest_size(screen, request):
    window = request.getfixturevalue(screen)
    assert {*(each.title for each in HOUSE_RULES.values()), "Reset to the rulebook"} <= {
        *window.labels
    }
    assert not window.clipped


def test_each_kind_of_house_rule_reaches_the_file(setup):
    setup.clicks("Marine strength +", "Aft fire", "Armour dice", "Best")
    setup.fill("Contact range", "1,25")
    setup.fill("Launch move", 99)
    assert {"House rules · 5", "Rulebook: 24", "Rulebook: off"} <= {*setup.texts}
    setup.click("Reset Aft fire")
    setup.save_as("ours")
    assert load_scenario(scenarios_folder() / "ours.yaml").house_rules == HouseRules(
        marine_strength=3, armour_dice=ArmourDice.BEST, contact_range=1.25, launch_move=72
    )


def test_a_house_rule_voids_a_script(setup, tmp_path):
    setup.drop(saved(tmp_path, SMALL))
    setup.clicks("House rules", "Melee hits on +")
    assert setup.shows("makes the script void")


def test_the_odds_and_the_path_follow_at_once_and_undo_brings_them_back(lab):
    before = lab.approach.run
    lab.click("Contact range +")
    assert lab.approach.paths["boat-1"][-1][0] == pytest.approx(34.5, abs=0.05)
    lab.press("ctrl+z")
    assert lab.approach.run == before
    lab.click("Launch move")
    lab.type("5")
    assert lab.study.refusal.rule == "B2"
    lab.type("0")
    lab.press("enter", "ctrl+z")
    assert (lab.study.table.house_rules, lab.approach.run) == (BY_THE_BOOK, before)


def test_the_lab_saves_its_house_rules_and_resets_them(lab):
    before = lab.approach.run.odds.capture
    lab.click("Marine strength +")
    assert lab.approach.run.odds.capture > before
    lab.press("ctrl+s", "enter")
    (path,) = scenarios_folder().glob("*.yaml")
    assert load_scenario(path).house_rules == HouseRules(marine_strength=3)
    lab.click("Reset to the rulebook")
    assert lab.approach.run.odds.capture == before
