"""Coming back to the menu: what it offers to continue, and what Enter does."""

from game.campaign.keeping import KeptCruise
from game.campaign.saves import list_cruises
from game.files.saves import list_saves
from game.match.progress import record_finished
from game.ui.remote.hosting import HostBriefing
from tests.support.battle import BattleWindow
from tests.support.cruises import at_sea


def a_cruise():
    kept = KeptCruise.new(at_sea())
    kept.close()
    return kept.path


def test_the_menu_names_the_cruise_under_way_and_enter_continues_it():
    path = a_cruise()
    with BattleWindow() as window:
        assert window.shows("CONTINUE The cruise of Hull 114 Leg 1 of 11 · 1 ship")
        window.press("enter")
        assert window.scene.kept.path == path
        window.press("escape", "u", "enter")
        assert window.scene.kept.path == path
    assert len(list_cruises()) == 1


def test_a_battle_that_was_just_left_is_chosen_and_can_be_deleted():
    with BattleWindow() as window:
        window.click("Lame duck")
        window.press("enter", "enter")
        window.rest()
        window.enter()
        window.press("escape")
        window.click("Main menu")
        assert window.shows("CONTINUE Lame duck Turn 1")
        window.click("Delete")
        window.press("enter")
        assert list_saves()
        window.click("Delete")
        assert not list_saves()
        assert "Begin the tutorial" in window.labels


def test_the_tutorial_says_how_far_it_has_come():
    record_finished("moving")
    with BattleWindow() as window:
        assert window.shows("Tutorial 1 lesson passed")
        assert "Go on learning" in window.labels
        assert not window.shows("30 turns")


def test_hosting_asks_which_battle_if_none_is_chosen():
    with BattleWindow() as window:
        window.press("h", "down", "enter")
        assert isinstance(window.scene, HostBriefing)
        assert window.shows("BRIEFING Nyman against Nemesis")


def test_a_battle_names_the_main_menu_only_if_that_is_where_it_leads():
    with BattleWindow() as window:
        window.press("q", "enter", "enter", "escape")
        assert "Main menu" not in window.labels
        window.click("Leave the battle")
        assert window.shows("Quick battle")
