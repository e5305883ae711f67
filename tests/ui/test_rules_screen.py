import re

from game.resources import RULES_TEXT
from game.ui.screens.rulebook import RULE_NUMBER, passages
from tests.support.scenery import Drawn
from tests.support.window import Window

TEXT = RULES_TEXT.read_text(encoding="utf-8")


def rules_window():
    below = Drawn(lambda ui: None)
    below.keys = [("B", "Find the best path")]
    window = Window(below)
    window.press("f1")
    return window


def test_the_window_has_every_rule_and_every_ruling_of_the_page():
    numbers = [passage.number for passage in passages() if passage.number]
    assert numbers == re.findall(r"^\*\*([A-Z]\d+)\*\*", TEXT, re.MULTILINE)
    sections = {passage.section for passage in passages()}
    shown = "".join([*sections, *(passage.text for passage in passages())])
    assert shown.count("†") == TEXT.count("†")
    assert set(RULE_NUMBER.findall(TEXT)) == set(numbers)


def test_f1_shows_the_keys_of_the_scene_below_and_escape_goes_back():
    with rules_window() as window:
        assert window.shows("Find the best path")
        window.press("f1", "escape")
        assert window.texts == []


def test_the_contents_lead_to_a_section_with_its_table():
    with rules_window() as window:
        window.click("W. Weapons")
        assert window.shows("Target's screens 1-3 4 5 6")


def test_search_leaves_the_rules_that_match_and_a_reference_leads_on():
    with rules_window() as window:
        window.press("ctrl+f")
        window.type("ring APPROACH starts")
        assert window.shows("B5")
        assert not window.shows("Fighters")
        window.click("M7")
        assert window.shows("six arcs of 60°")


def test_a_search_that_finds_nothing_says_so():
    with rules_window() as window:
        window.click("Search (Ctrl+F)")
        window.type("[(*")
        assert window.shows("No rule holds those words.")
