import time

import pygame
import pytest

from game.match.match import Match
from game.model.answers import Orders
from game.model.events import Step
from game.model.orders import Order
from game.ui.battle.curtain import Curtain
from game.ui.battle.tools.fire import FireTool
from game.ui.battle.tools.group_move import GroupMoveTool
from game.ui.battle.tools.orders import OrdersTool
from game.ui.kit.stamps import SIGHTINGS
from tests.support.battle import BattleWindow, duel, ship


@pytest.fixture
def warps(monkeypatch):
    """Where the system's pointer has been put. The dummy display has none of its own."""
    places = []
    monkeypatch.setattr(pygame.mouse, "set_pos", lambda *at: places.append(at))
    return places


def seen(window):
    window.wait(2)  # Long enough for a tooltip
    return window.pixels(), window.app.ui.mouse


def what_blue_sees(red_does):
    with BattleWindow("ten-ships") as window:
        window.sit_down()
        red_does(window)
        window.press("ctrl+enter")
        curtain = seen(window)
        window.sit_down()
        return curtain, seen(window)


def test_the_other_sides_screen_and_pointer_do_not_differ_with_the_orders(warps):
    def plot(window):
        window.type("S2")
        window.press("enter", "z", "l")
        window.click(window.at("r3"))
        window.press("t")
        window.drag((300, 300), (500, 400))
        window.press("t", "z")
        window.click(window.dart("P2+2"))

    plotted = what_blue_sees(plot)
    assert plotted == what_blue_sees(lambda window: None)
    assert warps == [plotted[1][1]] * 2


def what_red_sees_before_the_move(blue_order, speed):
    scenario = duel(ship(hangars=["standard"]), ship((50, 24), course=9))
    with BattleWindow(scenario, speed=speed) as window:
        window.sit_down()
        window.press("r")
        window.enter()
        window.enter()
        window.enter_until(OrdersTool)
        window.enter()
        window.wheel(window.dart(blue_order), 2)
        window.click(window.dart(blue_order))
        assert window.tool.order.notation == blue_order
        window.press("enter")
        first_frame = window.pixels()
        window.rest()
        assert isinstance(window.tool, GroupMoveTool)
        assert window.tool.question.step is Step.FIGHTERS
        return first_frame, seen(window)


@pytest.mark.parametrize("speed", [0, 4])
def test_the_second_sides_orders_do_not_show_while_fighters_move(speed):
    port = what_red_sees_before_the_move("P2+1", speed)
    assert port == what_red_sees_before_the_move("S1-2", speed)


def blue_until_the_ships_move(red_order, resumed):
    """Its hinted orders, and then the move of its fighters."""
    window = BattleWindow(duel(ship(), ship((50, 24), course=9, hangars=["standard"])))
    window.sit_down()
    window.type(red_order)
    window.press("enter", "enter")
    if resumed:
        window.close()
        window = BattleWindow()
        window.click("Continue")
    with window:
        window.move((5, 700))
        window.sit_down()
        window.press("h")
        while not window.shows("The expert would do this"):
            time.sleep(0.02)
            window.wait(0.05)
        for _ in range(2 * SIGHTINGS):  # However long that took, all that can be kept now is.
            window.app.step()
        hinted = window.pixels()
        window.press("r")
        if not window.tool.order.release:
            window.press("r")
        window.enter()
        assert isinstance(window.tool, GroupMoveTool)
        return hinted, window.pixels(), window.match.decisions[0].answer


@pytest.mark.parametrize("resumed", [False, True])
def test_nothing_leaks_through_a_hint_a_resume_or_the_steps_before_the_move(resumed):
    *port, first = blue_until_the_ships_move("P2+1", resumed)
    *starboard, second = blue_until_the_ships_move("S1-2", resumed)
    assert first != second
    assert port == starboard


def test_the_hand_over_comes_before_secret_orders_and_only_then():
    with BattleWindow("nyman-vs-nemesis") as window:
        for _ in range(25):
            curtain = isinstance(window.scene, Curtain)
            window.sit_down()
            assert curtain == isinstance(window.tool, OrdersTool)
            window.press("enter")
            window.rest()


def test_one_person_sees_no_hand_over():
    with BattleWindow("ten-ships", computers={"red": "quick"}) as window:
        assert window.scene is window.battle
        assert window.shows("Blue squadron: choose where")


def test_orders_are_undone_only_from_the_hand_over_and_come_back_behind_it():
    with BattleWindow("ten-ships") as window:
        window.sit_down()
        window.press("up", "ctrl+enter", "ctrl+z")
        assert isinstance(window.scene, Curtain)
        assert window.scene.side == "red"
        window.sit_down()
        assert window.tool.order == Order(0, 1)
        window.enter()
        window.press("ctrl+z")
        window.click("Undo")
        assert window.tool.question.side == "blue"
        assert len(window.match.decisions) == 1


def test_ordering_twice_undoing_twice_and_ordering_again_stays_in_step():
    with BattleWindow("ten-ships") as window:
        for _ in range(2):
            window.sit_down()
            window.press("up", "ctrl+enter")
            window.click("Change my orders")
        window.sit_down()
        window.press("left")
        window.enter()
        window.enter()
        replayed = Match(window.match.scenario, window.match.seed)
        replayed.answer(Orders({"r1": Order(-1, 2)}))
        replayed.answer(Orders())
        assert window.battle.animator.table == window.match.table == replayed.table


def test_undo_is_not_offered_once_orders_are_revealed_or_dice_rolled():
    with BattleWindow("ten-ships") as window:
        window.enter_until(FireTool)
        for _ in range(2):
            made = len(window.match.decisions)
            window.press("ctrl+z")
            assert len(window.match.decisions) == made
            window.enter()


def test_a_move_with_no_dice_is_undone_with_its_draft():
    with BattleWindow("carrier-assault") as window:
        window.sit_down()
        window.press("r")
        draft, table = window.enter_until(GroupMoveTool).draft(), window.match.table
        window.press("enter", "ctrl+z")
        played = window.tool.draft()  # Its point was rounded as it was played.
        assert (played.group, played.to) == (draft.group, pytest.approx(draft.to, abs=0.01))
        assert window.battle.animator.table == table


def test_a_side_concedes_from_the_menu():
    with BattleWindow("ten-ships") as window:
        window.press("escape")
        window.click("Concede")
        window.press("enter")
        window.rest()
        assert window.over
        assert window.match.table.outcome.winner == "blue"


def test_with_own_dice_a_concession_is_undone_and_the_next_result_still_shown():
    match = Match(duel(ship(), ship((26, 24))), 1)
    match.use_own_dice(True)
    with BattleWindow(match, computers={"blue": "quick"}) as window:
        for _ in range(2):
            window.press("escape")
            window.click("Concede")
            window.press("enter")
            window.rest()
            assert window.over
            window.press("escape", "ctrl+z")
            window.rest()
            assert isinstance(window.tool, OrdersTool)
            assert not window.match.table.outcome


def test_the_log_does_not_run_ahead_of_the_picture_and_a_key_skips():
    with BattleWindow("ten-ships", speed=1) as window:
        window.sit_down()
        window.enter()
        window.press("ctrl+enter")
        assert not window.shows("Garnet coasts")
        window.press("space")
        assert isinstance(window.scene, Curtain)
        window.sit_down()
        assert window.shows("Sapphire coasts")
