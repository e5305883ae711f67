"""A cruise in the window, by real input."""

import time

import pygame
import pytest
from msgspec.structs import replace

from game.campaign.cruise import Waiting
from game.campaign.forecast import BattleForecast, TrialBattle
from game.campaign.keeping import KeptCruise
from game.campaign.saves import list_cruises, read_cruise
from game.campaign.voyage import run_away
from game.model.standing_orders import Duty
from game.ui.campaign.battle_page import CruiseBattle
from game.ui.campaign.refit import Refit
from game.ui.campaign.scene import CruiseScene
from game.ui.history.lane_chart import LaneChart
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.replay.viewer import Viewer
from game.ui.start import main_menu, resume_cruise
from tests.support.cruises import at_sea, facing, in_port, with_prize
from tests.support.window import Window


@pytest.fixture
def window():
    with Window() as window:
        window.show(main_menu(window.app))
        yield window


def go_on(window, cruise):
    resume_cruise(window.app, kept := KeptCruise.new(cruise))
    window.step()
    return kept


def test_a_cruise_is_begun_from_the_menu_and_its_battle_handed_over_and_watched(window):
    window.click("Cruise")
    window.press("enter")
    kept = window.scene.kept
    window.press("2", "enter")
    chosen = kept.cruise.contacts[1]
    window.wait(1)
    assert kept.cruise.contacts == (chosen,)
    window.wait(1)
    assert window.shows("IF THE COMPUTER FIGHTS IT")
    window.press("enter")
    window.settle()
    window.press("g", "enter")
    window.settle()
    window.press("escape")
    window.click("Hand over to the computer")
    window.click("Let the computer finish")
    deadline = time.monotonic() + 200
    while kept.cruise.waiting is Waiting.BATTLE and time.monotonic() < deadline:
        time.sleep(0.05)
        window.wait(0.2)
    saved = read_cruise(kept.path)
    assert (saved.battles[0].title, set(saved.duties)) == (chosen.prospect.name, set(Duty))
    window.wait(1)
    window.press("l")
    window.click("Watch leg 1")
    assert isinstance(window.scene, Viewer)


def test_continue_goes_back_into_a_battle_whose_result_reaches_the_cruise(window):
    go_on(window, facing("A lone trader"))
    assert window.shows("in launches to board her with")
    window.press("enter")
    while not window.scene.match.decisions or not window.scene.tool:
        window.wait(0.5)
        window.press("enter") if not window.scene.match.decisions else window.press("space")
    decisions = list(window.scene.match.decisions)
    window.press("escape")
    window.click("Main menu")
    assert len(window.app.scenes) == 1
    window.click("Continue")
    assert isinstance(window.scene, CruiseBattle)
    assert window.scene.match.decisions[: len(decisions)] == decisions
    window.settle()
    window.press("escape")
    window.click("Hand over to the computer")
    assert not window.shows("in launches to board her with")
    window.click("Back to the battle")
    window.settle()
    window.press("escape")
    window.click("Concede")
    window.click("Concede")
    window.settle()
    window.click("Back to the squadron")
    assert window.shows("DEFEAT AT")
    assert list_cruises()[0].contents.waiting is Waiting.PRIZES


def test_a_prize_is_crewed_by_thirds_and_casting_her_off_is_asked_about(window):
    cruise = with_prize(facing("A lone trader"), "light-cruiser", hands=3)
    entry = replace(cruise.log[0], leg=1, won=True)
    kept = go_on(window, replace(cruise, waiting=Waiting.PRIZES, log=(entry,)))
    window.click("Booty: 1 marine")
    assert (kept.cruise.marines, window.clipped) == (11, [])
    window.click("Booty: Cast her off")
    window.press("enter")
    assert window.shows("Nobody is aboard to steer Booty")


def test_deals_in_port_are_struck_saved_and_undone(window):
    before = with_prize(in_port(money=300), "light-cruiser", hands=3)
    kept = go_on(window, before)
    assert not window.clipped
    window.click("Booty: Commission")
    assert len(read_cruise(kept.path).warships) == 2
    window.press("ctrl+z")
    assert read_cruise(kept.path) == before


def test_the_last_port_names_what_is_undone_and_an_officer_is_promoted_by_key(window):
    cruise = in_port(leg=10, marines=9)
    officers = replace(cruise.officers[0], merit=3), *cruise.officers[1:]
    worn = replace(cruise.ships[0], hull_lost=2)
    kept = go_on(window, replace(cruise, officers=officers).with_ship(worn))
    window.press("enter")
    for words in ("Hull 114 needs repairs", "3 more marines", "Ismo Nyman is due"):
        assert window.shows(words)
    window.press("escape", "m")
    window.click("Ashore: Recruit 3 marines")
    window.click("Promote")
    window.press("1")
    assert kept.cruise.officers[0].officer.extra_hull == 1
    window.press("enter")
    assert kept.cruise.is_finale


def test_the_finales_orders_name_the_flagship_and_its_labels_are_whole(window):
    go_on(window, facing("Nemesis"))
    assert window.shows("14 TURNS")
    assert window.shows("Do not lose Hull 114.")
    assert not window.clipped


def test_the_list_tells_how_a_cruise_ended(window):
    KeptCruise.new(run_away(facing("Nemesis"))).close()
    window.click("Cruise")
    window.press("up")
    assert window.shows("The squadron scattered")


def test_a_ship_is_refitted_in_the_shipyard(window):
    kept = go_on(window, in_port(money=300))
    window.click("Hull 114: Refit")
    assert isinstance(window.scene, Refit)
    window.click("Armour −")
    window.click("Marines +")
    window.click("Refit her")
    assert isinstance(window.scene, CruiseScene)
    assert kept.cruise.design(kept.cruise.ships[0].design).marines == 1
    assert kept.cruise.money < 300


def test_running_from_the_finale_ends_the_cruise_with_a_report(window, tmp_path):
    kept = go_on(window, facing("Nemesis"))
    window.press("r")
    window.click("Run")
    window.wait(1)
    assert window.shows("keep a bar on Ushant")
    window.press("e", "enter")
    (report,) = (kept.path.parents[1] / "exports").iterdir()
    assert report.name == "the-cruise-of-hull-114.html"
    assert "declined the action" in report.read_text("utf-8")


def test_continue_names_a_damaged_cruise_and_leaves_it_alone(window):
    kept = KeptCruise.new(at_sea())
    kept.close()
    kept.path.write_bytes(torn := kept.path.read_bytes()[:-40])
    window.press("f5", "c")
    assert window.shows("is a damaged cruise")
    assert kept.path.read_bytes() == torn


def test_a_cruise_is_deleted_from_the_list_once_that_is_confirmed(window):
    KeptCruise.new(at_sea()).close()
    window.click("Cruise")
    window.click("Delete")
    assert list_cruises()
    window.click("Delete")
    assert not list_cruises()
    assert not window.shows("YOUR CRUISES")


@pytest.mark.parametrize(("won", "word"), [(16, "Fair"), (4, "Very hard")])
def test_the_risk_word_follows_the_trials_and_not_the_points(window, monkeypatch, won, word):
    trials = [TrialBattle(number < won, False, False) for number in range(20)]
    monkeypatch.setattr(BattleForecast, "trials", trials)
    go_on(window, facing("The pay ship", escorts=("heavy-cruiser",) * 2))
    window.wait(1)
    assert window.shows(word)


@pytest.mark.parametrize("size", [(940, 400), (1500, 760)])
def test_the_squadron_waits_clear_of_every_name_on_the_chart(window, size):
    canvas, campaign = Canvas(pygame.Surface(size), 1), at_sea().campaign
    for place in campaign.places:
        chart = LaneChart(at_sea(track=(place.name,)), Box(0, 0, *size))
        names = [chart.plate(canvas, each).inset(-3 * chart.unit) for each in campaign.places]
        for bound_for in ("", *(each.name for each in campaign.neighbours(place.name))):
            assert not any(name.holds(chart.berth(canvas, bound_for)) for name in names)


def test_enter_does_not_leave_port_with_prizes_unsold(window):
    kept = go_on(window, with_prize(in_port(), "light-cruiser", hands=3))
    window.press("enter")
    assert window.shows("not sold, ransomed or commissioned Booty")
    window.press("enter")
    assert kept.cruise.waiting is Waiting.PORT
    window.press("enter")
    window.click("Sail")
    assert kept.cruise.waiting is Waiting.CHART
