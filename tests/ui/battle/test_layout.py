"""Nothing that a player needs is cut short or out of reach, on the smallest window."""

import pytest

from game.model.units import Ship
from game.players.computer.levels import Level
from game.players.computer.player import decide
from game.ui.battle.tools.fire import FireTool
from tests.support.battle import BattleWindow, duel, ship

BRISTLING = {"mass": 200, "hull": 40, "weapons": [{"kind": "beam", "class": 1}] * 14, "pds": 12}


@pytest.mark.parametrize(
    "name", ["carrier-assault", "convoy", "nyman-vs-nemesis", "moultrie-roads"]
)
def test_no_word_is_cut_short_in_the_first_turns(name):
    with BattleWindow(name, seed=2) as window:
        window.sit_down()
        while not window.over and window.match.table.turn <= 3:
            window.tool.load(decide(Level.QUICK, window.match.view, 1))
            window.step()
            assert not window.clipped
            window.enter()


def test_a_large_fleets_orders_leave_room_for_the_sheet_and_keep_their_places():
    fleet = [ship((10, 6 + 5 * row), hangars=["standard"] * (row % 2)) for row in range(8)]
    with BattleWindow(duel(fleet, ship((60, 24)))) as window:
        window.sit_down()
        rows = [window.find(each.name) for each in window.match.table.active(Ship, "red")]
        window.click("Red 8")
        assert window.shows("Orders for Red 8")
        assert window.shows("SYSTEMS")
        assert [window.find(f"Red {number}") for number in range(1, 9)] == rows
        window.click("Wing 1")
        assert window.tool.order.release


def test_pointing_at_a_ship_gives_its_sheet_the_logs_room():
    with BattleWindow(duel(ship(**BRISTLING), ship((60, 24)))) as window:
        window.sit_down()
        assert window.shows("LOG")
        assert "Drive" not in window.texts
        window.move(window.at("red-1"))
        assert "Drive" in window.texts
        window.press("l")
        assert window.shows("LOG")


def test_a_long_list_of_weapons_is_shown_whole_before_the_sheet():
    with BattleWindow(duel(ship(**BRISTLING), ship((26, 24)))) as window:
        window.enter_until(FireTool)
        assert window.find("14  Class-1 beam").h == window.find("1  Class-1 beam").h


def test_the_result_of_six_ships_a_side_needs_no_scrolling():
    with BattleWindow("moultrie-roads") as window:
        window.press("escape")
        window.click("Concede")
        window.press("enter")
        window.rest()
        assert all(each.name in window.texts for each in window.match.table.every(Ship))


def test_the_edge_to_escape_by_is_named():
    with BattleWindow("cutting-out") as window:
        window.sit_down()
        window.press("home")
        assert (
            window.find(f"→ Way out for {window.match.table.units['margaret'].name}").x
            > window.at("margaret")[0]
        )


def test_only_keys_that_do_something_are_hinted():
    with BattleWindow(
        duel(ship(), ship((60, 24), hangars=["standard"])), size=(1920, 1080)
    ) as window:
        window.sit_down()
        assert not window.shows("next ship")
        assert not window.shows("release all craft")
        window.enter()
        assert window.shows("release all craft")
