import pytest

from game.model.orders import COAST, Order
from game.rules.orders import legal_orders
from game.ui.battle.tools.orders import OrdersTool
from tests.support.battle import BattleWindow, duel, ship
from tests.support.scenery import alike


@pytest.fixture
def window():
    with BattleWindow("ten-ships") as window:
        window.sit_down()
        yield window


def test_one_click_orders_a_ship_and_selects_the_next(window):
    window.click(window.dart("P1+3"))
    assert window.tool.draft().orders["r1"] == Order(-1, 3)
    assert window.shows("choose where Ember will end")


def test_every_legal_order_has_a_dart_that_gives_it():
    with BattleWindow(duel(ship(thrust=4, speed=6), ship(at=(60, 24)))) as window:
        window.sit_down()
        for order in legal_orders(window.match.table, window.tool.ship):
            window.press("z")
            window.click(window.dart(order.notation))
            assert window.tool.order == order


def test_a_ship_at_rest_turns_to_any_course_by_a_click():
    with BattleWindow(duel(ship(speed=0), ship(at=(60, 24)))) as window:
        window.sit_down()
        window.click(window.dart("S5"))
        assert window.tool.order == Order(5, 0)


def test_pointing_at_a_dart_describes_the_order(window):
    window.move(window.dart("S2+1"))
    assert window.shows("S2+1 · course 5, speed 7")


def test_arrow_keys_steer_and_say_why_they_stop(window):
    window.press("left", "left", "up", "left")
    assert window.tool.order == Order(-2, 1)
    assert window.shows("can turn at most 2 points with thrust 4 (M2)")


def test_a_typed_order_is_ended_by_enter_which_gives_no_others(window):
    window.press("tab")
    window.type("p2+4")
    window.press("enter")
    assert window.tool.draft().orders["r2"] == Order(-2, 4)
    assert window.tool.ship.id == "r3"
    assert not window.match.decisions


def test_an_illegal_typed_order_is_refused_with_its_rule(window):
    window.type("+30")
    window.press("enter")
    assert window.shows("+30 takes 30 (M2)")
    assert window.tool.order == COAST
    assert not window.tool.typed
    window.type("+30")
    window.press("escape")
    assert window.scene is window.battle
    assert not window.shows("(M2)")


def test_an_order_that_leaves_the_table_is_warned_of():
    with BattleWindow(duel(ship(at=(62, 24), speed=8), ship(at=(5, 5)))) as window:
        window.sit_down()
        assert not window.shows("will leave the table")
        window.type("+4")
        assert window.shows("Red 1 will leave the table")


def test_releasing_craft_makes_the_ship_coast():
    with BattleWindow("cutting-out") as window:
        window.sit_down()
        window.press("up", "r")
        assert window.tool.order.coasts
        assert len(window.tool.order.release) == 2
        window.press("up")
        assert window.tool.order == Order(0, 1)


def test_overthrust_is_costed_and_mines_are_laid():
    with BattleWindow("nyman-vs-nemesis") as window:
        window.sit_down()
        window.enter()
        hardest = legal_orders(window.match.table, window.tool.ship)[-1]
        window.move(window.dart(hardest.notation))
        assert window.shows("chaff")
        assert window.shows("(S4)")
        window.click("Lay a mine (D)")
        assert window.tool.order.mines == 1


def test_clicking_an_enemy_keeps_its_moves_in_view(window):
    window.move("Rules")
    plain = window.app.ui.surface.copy()
    window.click(window.at("b3"))
    window.move("Rules")
    assert not alike(window.app.ui.surface, plain)
    assert isinstance(window.tool, OrdersTool)


@pytest.mark.parametrize("size", [(1366, 768), (3840, 2160)])
def test_a_ship_in_each_corner_can_be_selected(size):
    corners = [(0.5, 0.5), (71.5, 0.5), (0.5, 47.5), (71.5, 47.5)]
    scenario = duel([ship(at=at, speed=0) for at in corners], ship(at=(36, 24)))
    with BattleWindow(scenario, size=size) as window:
        window.sit_down()
        for at in reversed(corners):
            window.press("home")
            window.click(window.at(at))
            assert window.tool.ship.at == at


@pytest.mark.parametrize(
    ("typed", "notation", "words"),
    [
        ("6P2+2: 8", "P2+2", "Order 6P2+2: 8"),
        ("8P2+2: 10", "coast", "is at speed 6, not 8 (M2)"),
        ("6P2+2: 9", "coast", "make 8, not 9"),
    ],
)
def test_an_order_typed_with_its_old_and_new_speeds_is_checked(window, typed, notation, words):
    window.type(typed)
    assert window.tool.order.notation == notation
    assert window.shows(words)


def test_intercepts_say_so_when_no_order_is_in_reach():
    with BattleWindow(duel(ship(marines=4), ship((60, 24)))) as window:
        window.sit_down()
        window.press("i")
        assert "None in reach" in window.labels
        assert window.shows('No order can end within 1" of Blue 1 this turn, whatever she does')
