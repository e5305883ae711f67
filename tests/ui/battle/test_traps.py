"""Keys and clicks that could lose a ship, or give an order that the player did not mean."""

import pytest
from msgspec.structs import replace

from game.match.match import Match
from game.model.events import Step
from game.model.orders import COAST, Order
from game.model.questions import AskRepairs
from game.players.suggest import suggest
from game.ui.battle.curtain import Curtain
from game.ui.battle.tools.group_move import GroupMoveTool
from game.ui.battle.tools.repairs import JuryRigTool, PartiesTool
from game.ui.kit import theme
from game.ui.table.view import TableView
from tests.support.battle import BattleWindow, duel, ship
from tests.support.skirmish import beam, blue, red, scenario_of


def squadron(count):
    fleet = [ship(at=(20, 10 + 12 * number)) for number in range(count)]
    window = BattleWindow(duel(fleet, ship(at=(60, 24), course=9)))
    window.sit_down()
    return window


@pytest.mark.parametrize("count", [2, 3])
def test_enter_visits_each_ship_without_an_order_before_it_gives_any(count):
    with squadron(count) as window:
        window.click(window.dart("+2"))
        for number in range(2, count + 1):
            assert window.shows(f"Orders for Red {number}")
            window.press("enter")
            assert not window.match.decisions
        window.click("Give these orders")
        orders = window.match.decisions[0].answer.orders
        assert list(orders.values()) == [Order(0, 2), *[COAST] * (count - 1)]


def test_enter_alone_plays_a_fleet_battle_to_its_result():
    fleets = [ship(), ship(at=(20, 36))], [ship(at=(60, 24), course=9), ship(at=(60, 36), course=9)]
    with BattleWindow(replace(duel(*fleets), turns=2)) as window:
        for _ in range(2 * 2 * 4):  # In each turn and for each side: Ready, two ships and Give
            window.press("enter")
            window.rest()
        assert window.over


def test_enter_goes_back_to_a_ship_that_was_passed_over():
    with squadron(2) as window:
        window.press("tab", "up", "enter")
        assert window.shows("Orders for Red 1")


@pytest.mark.parametrize(("count", "key"), [(1, "enter"), (1, "ctrl+enter"), (3, "ctrl+enter")])
def test_one_key_gives_a_lone_ships_order_and_ctrl_enter_a_fleets(count, key):
    with squadron(count) as window:
        window.press(key)
        assert isinstance(window.scene, Curtain)


def test_ctrl_z_takes_back_one_ships_order_at_a_time():
    with squadron(3) as window:
        window.click(window.dart("+2"))
        window.press("left", "up", "ctrl+z")
        assert list(window.tool.orders.values()) == [Order(0, 2), COAST, COAST]
        assert window.tool.waiting == ["red-2", "red-3"]
        window.press("ctrl+z")
        assert window.tool.waiting == ["red-1", "red-2", "red-3"]
        assert window.tool.order == COAST


def test_a_refused_typed_order_leaves_the_ship_waiting():
    with squadron(2) as window:
        window.type("+30")
        window.press("enter")
        assert window.tool.waiting == ["red-1", "red-2"]


def test_orders_that_are_taken_back_need_not_be_visited_again():
    with squadron(3) as window:
        window.press("up", "ctrl+enter", "ctrl+z")
        window.sit_down()
        assert "Give these orders" in window.labels


def test_ctrl_z_takes_back_a_change_to_a_draft_that_tab_has_kept():
    carrier = ship(at=(10, 24), speed=0, mass=80, hangars=["standard", "standard"])
    with BattleWindow(duel(carrier, ship(at=(50, 24), speed=0))) as window:
        window.sit_down()
        window.press("r")
        window.enter_until(GroupMoveTool)
        made, suggested = len(window.match.decisions), window.tool.draft()
        window.click(window.at((18, 28)))
        window.press("tab", "tab")
        assert window.tool.draft() != suggested
        window.press("ctrl+z")
        assert (len(window.match.decisions), window.tool.draft()) == (made, suggested)


def test_an_order_after_which_every_move_leaves_the_table_is_marked():
    with BattleWindow(duel(ship(at=(54, 24), speed=10), ship(at=(30, 24)))) as window:
        window.sit_down()
        assert not window.shows("(M5)")
        red, green, _, _ = window.app.ui.surface.get_at(window.dart("+3"))
        assert red / green == pytest.approx(theme.BAD[0] / theme.BAD[1], rel=0.1)
        window.move(window.dart("+3"))
        assert window.shows("every course leaves the table")
        window.click(window.dart("+3"))
        assert window.shows("Red 1 will be unable to stop or turn")


def test_the_coast_that_pays_for_a_jury_rig_is_shown_before_it_is_paid():
    wounded = blue((4, 24), weapons=[beam(2)], pds=2, damaged={"beam-1": 2, "point_defence": 2})
    with BattleWindow(scenario_of(wounded, red((30, 24)), systems=True)) as window:
        tool = window.enter_until(JuryRigTool)
        rigged = tool.ships[0]
        assert not window.shows("Must coast")
        window.click("Point Defence")
        assert window.shows("Must coast")
        tool.ships[0] = replace(rigged, at=(1, 24), course=9, speed=6)
        window.step()
        assert window.shows("Must coast off the table")
        assert window.shows(f"{rigged.name} will leave the table")


def test_repair_parties_left_idle_are_warned_of():
    table = Match(duel(ship(), ship(at=(60, 24))), 1).table
    hurt = replace(table.ship("red-1"), hits={"drive": 1})
    table = replace(table, units=table.units | {hurt.id: hurt})
    tool = PartiesTool(table, AskRepairs("red", Step.REPAIR, (hurt.id,)), TableView())
    tool.offer(suggest(tool.view))
    assert not tool.warning()
    tool.plans[hurt.id].clear()
    assert tool.warning() == "Red 1 will leave repair parties idle."
