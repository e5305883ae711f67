from game.files.scenarios import load_scenario
from game.match.progress import record_finished, record_win
from game.model.events import Cause
from tests.support.battle import BattleWindow
from tests.support.replays import ReplayWindow


def test_the_menu_shows_wins_and_moves_on_from_a_finished_tutorial():
    record_finished("tutorial")
    record_win(load_scenario("cutting-out").name, "expert")
    with BattleWindow() as window:
        assert window.scene.scenarios.chosen.id == "cutting-out"
        assert window.shows("Beaten: Expert ×1")


def test_a_fold_in_the_log_opens_at_a_click():
    with ReplayWindow("nyman-aftermath") as window:
        events = window.playback.timeline.events
        window.playback.seek(next(i for i, e in enumerate(events) if e.cause is Cause.SYSTEM_HIT))
        window.step()
        assert not window.shows("falls on")
        window.click(next(text for text in window.texts if text.endswith("on systems")))
        assert window.shows("falls on")


def test_take_over_can_give_a_side_to_the_computer():
    with ReplayWindow("nyman-aftermath") as window:
        window.press(".", ".", "o")
        window.click("Quick")
        window.press("enter")
        assert list(window.match.computers.values()) == ["quick"]
