import time

import pygame
import pytest
from click.testing import CliRunner

from game.cli.main import prizecrew
from game.files import folders
from game.files.saves import list_saves, read_save, write_save
from game.files.scenarios import load_scenario
from game.match.match import Match
from game.players.computer.levels import Level, derived_seed
from game.players.computer.player import decide
from game.ui import start
from game.ui.app import App
from game.ui.battle.curtain import Curtain
from game.ui.battle.scene import BattleScene
from game.ui.screens.menu import MainMenu
from tests.support.battle import BattleWindow


def test_a_battle_continues_from_the_menu_behind_the_hand_over():
    with BattleWindow("ten-ships") as window:
        window.sit_down()
        window.press("up", "ctrl+enter")
        decisions = window.match.decisions
    with BattleWindow() as window:
        window.click("Continue")
        assert isinstance(window.scene, Curtain)
        assert window.scene.side == "blue"
        assert "Change my orders" not in window.labels
        assert window.match.decisions == decisions


def test_save_as_asks_before_replacing_and_open_finds_it():
    with BattleWindow("ten-ships") as window:
        window.press("escape")
        for _ in range(2):
            window.click("Save as…")
            window.type("../My game")
            window.press("enter")
        assert window.shows("Replace that file?")
        window.click("Replace")
        assert [each.path for each in list_saves()] == [folders.saves_folder() / "my-game.pcsave"]
        window.click("Main menu")
        assert isinstance(window.scene, MainMenu)
        window.press("o", "enter")
        assert window.match.scenario.name == "Ten ships"


def test_a_failed_autosave_is_shown_and_play_goes_on():
    folders.data_folder().write_text("a file where the folder should be")
    with BattleWindow("ten-ships") as window:
        window.sit_down()
        window.enter()
        window.battle.session.autosave.wait()
        window.wait(0.1)
        assert window.shows("This battle is not being saved")
        window.press("escape")
        window.click("Main menu")
        assert window.shows("This battle has not been saved")
        window.app.step([pygame.Event(pygame.QUIT)])
        assert window.shows("Quit without saving?")


def test_a_damaged_save_is_refused_and_the_list_stays_up():
    folders.saves_folder().mkdir(parents=True)
    (folders.saves_folder() / "torn.pcsave").write_text('{"prizecrew_save":1,"summ')
    with BattleWindow() as window:
        window.press("o", "enter")
        assert window.shows("That file cannot be opened")
        window.press("enter")
        assert window.shows("Saved battles")


def test_an_unexpected_fault_says_where_the_save_is(monkeypatch):
    with BattleWindow("ten-ships") as window:
        window.sit_down()
        window.press("ctrl+enter")
    (saved,) = list_saves()
    shown, run = [], App.run
    monkeypatch.setattr(BattleScene, "frame", lambda *_: 1 / 0)
    monkeypatch.setattr(App, "run", lambda app, *new: shown.extend(new) if new else run(app))
    with pytest.raises(ZeroDivisionError) as raised:
        start.play_on(read_save(saved.path), saved.path)
    assert str(saved.path) in shown[0].text
    assert str(saved.path) in raised.value.__notes__[0]
    assert read_save(saved.path).decisions


def test_the_briefing_gives_a_side_to_the_computer():
    with BattleWindow() as window:
        window.press("down", "2")
        window.click("Quick")
        window.press("enter")
        window.rest()
        window.enter()
        assert window.match.computers == {window.match.table.sides[1].id: "quick"}
        assert len({decision.side for decision in window.match.decisions}) == 2


def test_the_expert_plays_and_hints_while_the_window_stays_live():
    def wait_for(words):
        for _ in range(3000):
            if window.shows(words):
                return
            time.sleep(0.02)
            window.wait(0.05)
        raise AssertionError(words)

    with BattleWindow("nyman-vs-nemesis") as window:
        window.sit_down()
        window.press("h")
        wait_for("The expert would do this")
        seed = derived_seed(window.match.seed, "computer")
        assert window.tool.draft() == decide(Level.EXPERT, window.match.view, seed)
        window.match.computers[window.match.table.sides[1].id] = "expert"
        window.press("enter")
        wait_for("initiative")


@pytest.mark.parametrize(
    ("seat", "says"),
    [("green", "there is no side"), ("red=hard", "there is no level")],
)
def test_a_bad_computer_option_is_refused(seat, says):
    result = CliRunner().invoke(prizecrew, ["play", "ten-ships", "--computer", seat])
    assert result.exit_code == 2
    assert says in result.output


def test_play_opens_a_save_and_gives_a_side_to_the_expert(monkeypatch, tmp_path):
    write_save(tmp_path / "game.pcsave", Match(load_scenario("ten-ships"), 1).record())
    opened = []
    monkeypatch.setattr("game.cli.commands.play.play_on", lambda record, _: opened.append(record))
    CliRunner().invoke(prizecrew, ["play", str(tmp_path / "game.pcsave"), "--computer", "blue"])
    assert opened[0].computers == {"blue": "expert"}


def test_a_battle_saved_elsewhere_is_opened_by_browsing(tmp_path):
    write_save(tmp_path / "far.pcsave", Match(load_scenario("ten-ships"), 1).record())
    with BattleWindow() as window:
        window.press("o")
        window.click("Browse…")
        window.click("Folder")
        window.type(str(tmp_path / "far.pcsave"))
        window.press("enter")
        assert window.match.scenario.name == "Ten ships"
