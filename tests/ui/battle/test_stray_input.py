"""No slip of the hand answers a question that the player has not seen."""

from game.ui.battle.curtain import Curtain
from game.ui.battle.tools.fire import FireTool
from game.ui.battle.tools.orders import OrdersTool
from tests.support.battle import BattleWindow, duel, ship

BEAM = {"weapons": [{"kind": "beam", "class": 1}]}


def skirmish():
    reds = [ship((20, y), **BEAM) for y in (20, 24, 28)]
    return duel(reds, ship((28, 24)))


def test_a_bounced_enter_does_not_pass_the_hand_over():
    with BattleWindow(skirmish()) as window:
        window.sit_down()
        window.press("ctrl+enter")
        window.hasty = True
        window.press("enter", "enter")
        assert isinstance(window.scene, Curtain)
        assert "Change my orders" in window.labels


def test_a_bounced_ready_does_not_give_the_orders():
    with BattleWindow(skirmish()) as window:
        window.press("enter")
        window.hasty = True
        window.press("enter")
        window.click("Give all")
        assert isinstance(window.tool, OrdersTool)
        assert not window.match.decisions


def test_a_key_that_comes_just_too_late_to_skip_does_not_fire():
    with BattleWindow(skirmish(), speed=1) as window:
        window.sit_down()
        window.enter()
        window.press("ctrl+enter")
        while not window.tool:
            window.wait(0.05)
        window.hasty, made = True, len(window.match.decisions)
        window.press("enter", "x", "a")
        assert isinstance(window.tool, FireTool)
        assert len(window.match.decisions) == made


def test_a_held_key_holds_the_fire_of_one_ship_but_a_held_arrow_repeats():
    with BattleWindow(skirmish()) as window:
        window.sit_down()
        window.hold("up", repeats=3)
        assert window.tool.order.change == 3
        window.enter_until(FireTool)
        window.hold("x")
        assert len(window.tool.question.units) == 2


def test_a_click_puts_down_a_tape_that_was_taken_up_by_mistake():
    with BattleWindow(skirmish()) as window:
        window.sit_down()
        window.press("t")
        for _ in range(2):
            window.click(window.dart("+2"))
        assert window.tool.draft().orders["red-1"].change == 2


def test_a_tape_is_not_left_for_the_other_player_to_read():
    with BattleWindow(skirmish()) as window:
        window.sit_down()
        window.enter()
        window.press("t")
        window.drag((300, 300), (500, 400))
        assert window.battle.stage.tape
        window.enter()
        assert isinstance(window.tool, FireTool)
        assert not window.battle.stage.tape


def test_the_briefing_can_be_read_again_without_losing_the_draft():
    with BattleWindow(skirmish()) as window:
        window.sit_down()
        window.press("up", "escape")
        window.click("Briefing")
        assert window.shows("BRIEFING")
        window.press("enter", "escape", "escape")
        assert window.tool.order.change == 1
