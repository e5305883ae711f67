import pytest

from game.match.match import Match
from game.model.events import Kind
from game.model.units import Ship
from game.ui.battle.tools.fire import FireTool
from game.ui.battle.tools.orders import OrdersTool
from game.ui.screens.menu import MainMenu
from tests.support.battle import BattleWindow
from tools.gestures import Monkey


def test_a_full_turn_of_ten_ships_takes_at_most_40_inputs():
    with BattleWindow("ten-ships") as window:
        while window.match.table.turn < 3:  # Until this turn's moves bring every ship into range
            window.press("enter")
            window.rest()
        start, window.inputs = len(window.match.events), 0
        for _ in range(2):
            window.sit_down()
            for _ in range(5):
                window.click(window.dart("+4"))
            window.press("enter")
            window.rest()
        while window.match.table.turn == 3:
            if isinstance(window.tool, FireTool):
                # The sturdiest, so that nobody is lost before it has fired
                ships = map(window.match.table.ship, window.tool.shots)
                window.click(window.at(max(ships, key=lambda each: each.hull - each.hull_lost).id))
            window.press("enter")
            window.rest()
        events = window.match.events[start:]
        assert all(ship.speed == 10 for ship in window.match.table.every(Ship))
        assert len({event.source for event in events if event.kind is Kind.BEAM}) == 10
        assert window.inputs <= 40


@pytest.mark.parametrize("name", ["carrier-assault", "nyman-vs-nemesis"])
def test_a_battle_is_played_to_its_result(name):
    with BattleWindow(name) as window:
        window.sit_down()
        while not window.over:
            if isinstance(window.tool, OrdersTool) and window.match.table.turn == 1:
                window.press("r")
            window.enter()
        assert window.shows("POINTS SCORED")
        window.press("escape")
        assert "Result" in window.labels
        window.press("enter", "enter")
        assert isinstance(window.scene, MainMenu)


@pytest.mark.parametrize(("name", "seed"), [("carrier-assault", 1), ("moultrie-roads", 2)])
def test_a_monkey_breaks_nothing(name, seed):
    with BattleWindow(name, seed, speed=seed % 2) as window:
        battle, match, monkey = window.battle, window.match, Monkey(window.app, seed)
        for turn in range(130):
            if battle not in window.app.scenes or window.over:
                break
            if window.scene is not battle:
                window.press("escape" if "Ready" not in window.labels else "enter")
            elif turn % 4:
                monkey.act()
            else:
                window.press("enter")
            window.wait(0.3)
        replayed = Match(match.scenario, seed)
        for decision in match.decisions:
            replayed.answer(decision.answer)
        assert match.decisions
        assert replayed.table == match.table
