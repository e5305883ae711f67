"""A window whose frames wait for nothing, so that every result comes in a later one."""

import time
from threading import Event

import pytest

from game.match import session
from game.ui.battle.curtain import Curtain
from game.ui.battle.tools import fire
from game.ui.battle.tools.fire import FireTool
from game.ui.battle.tools.orders import OrdersTool
from tests.support.battle import BattleWindow, duel, ship

GUNS = {"weapons": [{"kind": "beam", "class": 2}]}
DUEL = duel(ship(**GUNS), ship((34, 24), course=9, **GUNS), turns=1)


def until(window, condition):
    while not condition():
        assert window.app.ui.wake_at is not None, "the window has gone to sleep"
        time.sleep(0.002)
        window.wait(0.5)


@pytest.fixture
def held_up(monkeypatch):
    """Makes a module's function wait until the event that is returned is set."""
    go = Event()

    def hold(module, name):
        work = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *args: go.wait() and work(*args))
        return go

    yield hold
    go.set()


@pytest.mark.parametrize("computers", [{}, {"blue": "quick"}])
def test_a_battle_goes_the_same_way_when_every_result_is_late(computers):
    def played(patience):
        with BattleWindow(DUEL, computers=computers) as window:
            window.app.patience = patience
            while not window.over:
                until(window, lambda: window.tool or window.scene is not window.battle)
                window.press(*["enter"] * (not window.over))
            return window.match.events

    assert played(0) == played(None)


def test_the_menu_opens_while_a_suggestion_is_awaited(held_up):
    with BattleWindow(DUEL) as window:
        window.sit_down()
        window.app.patience, go = 0, held_up(session, "standing_answer")
        window.press("enter", "escape")
        assert window.shows("Concede")
        window.press("escape")
        window.wait(1)
        assert window.shows("Working out a suggestion…")
        go.set()
        until(window, lambda: isinstance(window.scene, Curtain))
        window.press("enter")
        until(window, lambda: isinstance(window.tool, OrdersTool))
        assert window.tool.question.side == "blue"


def test_odds_that_are_late_say_so_and_then_appear(held_up):
    with BattleWindow(DUEL, computers={"blue": "quick"}) as window:
        window.enter_until(FireTool)
        window.press("1")
        window.app.patience, go = 0, held_up(fire, "harm_of_shots")
        window.press("1")
        assert window.shows("Working it out…")
        go.set()
        until(window, lambda: not window.shows("Working it out…"))
        assert window.shows("damage · ")
