import pytest
from msgspec.structs import replace

from game.files.saves import read_save, write_save
from game.match.resume import resume
from game.model.answers import Repairs
from game.model.orders import COAST, parse_order
from game.model.scenario import DamageModel
from game.model.standing_orders import Duty, StandingOrders
from game.rules.orders import after_order
from game.ui.battle.tools.fire import FireTool
from game.ui.battle.tools.group_move import GroupMoveTool
from game.ui.battle.tools.orders import OrdersTool
from game.ui.battle.tools.repairs import JuryRigTool
from game.ui.battle.tools.salvos import SalvoTool
from tests.support.battle import BattleWindow, duel, ship

BEAMS = [{"kind": "beam", "class": 2, "arcs": ["F", "FP", "FS"]}]
RACK = [{"kind": "salvo_rack", "arcs": ["F", "FP", "FS"]}]
QUICK = {"blue": "quick"}


def gunfight():
    return duel(ship(speed=0, weapons=BEAMS), [ship((26, 24), speed=0), ship((38, 24), speed=0)])


def squadron():
    return duel([ship(), ship((20, 30)), ship((20, 18), thrust=2)], ship((60, 24), 9))


def test_a_turn_of_moultrie_roads_is_its_orders_and_nothing_more():
    with BattleWindow("moultrie-roads", 2) as window:
        match = window.match
        ours, theirs = (side.id for side in match.table.sides)
        match.computers[theirs] = "quick"
        window.sit_down()
        window.press("g")
        window.inputs = 0
        while match.table.turn < 5:
            assert isinstance(window.tool, OrdersTool)
            window.press("r")
            window.enter()
        assert window.inputs == 2 * 4
        assert sum(each.side == ours for each in match.decisions) > 20


def test_standing_orders_are_set_on_the_card_obeyed_saved_and_taken_back(tmp_path):
    with BattleWindow(gunfight(), computers=QUICK) as window:
        window.press("o", "5")
        window.click("First target")
        window.click("Blue 2")
        assert not window.clipped
        window.press("enter")
        window.enter()
        assert window.match.table.turn == 2
        volleys = [d.answer for d in window.match.decisions if hasattr(d.answer, "aims")]
        assert [aim.target for aim in volleys[0].aims] == ["blue-2"]
        write_save(tmp_path / "a.pcsave", window.match.record())
        kept = resume(read_save(tmp_path / "a.pcsave")).match.standing_orders
        assert kept == {"red": StandingOrders((Duty.FIRE,), ("blue-2",))}
        window.press("o", "5", "enter")
        window.enter()
        assert isinstance(window.tool, FireTool)
        window.press("g")
        window.rest()
        assert window.match.table.turn == 3


def test_the_other_player_sees_nothing_of_standing_orders():
    screens = []
    for keys in ((), ("o", "g", "enter")):
        with BattleWindow(gunfight()) as window:
            window.sit_down()
            window.press(*keys)
            assert window.shows("Delegate: all" if keys else "Delegate: none")
            window.enter()
            screens.append(window.pixels())
    assert screens[0] == screens[1]


def test_at_a_shared_screen_the_card_is_covered_once_orders_are_given():
    with BattleWindow(gunfight()) as window:
        window.enter_until(FireTool)
        window.press("o")
        assert window.shows("Whose standing orders?")
        assert not window.shows("Fire at")
        window.click("Blue")
        window.press("g", "enter")
        assert list(window.match.standing_orders) == ["blue"]


def test_one_dart_orders_a_formation_and_a_ship_that_cannot_obey_says_so():
    with BattleWindow(squadron(), computers=QUICK) as window:
        window.press("a")
        window.move(window.dart("+4"))
        assert window.shows("Cannot obey")
        window.click(window.dart("+4"))
        assert list(window.tool.orders.values()) == [parse_order("+4")] * 2 + [COAST]
        assert window.shows("Red 3 cannot obey")
        window.type("+2")
        assert [order.change for order in window.tool.orders.values()] == [4, 4, 2]
        window.press("ctrl+z", "ctrl+z")
        assert list(window.tool.orders.values()) == [COAST] * 3


def test_a_ship_that_keeps_formation_only_by_overthrust_is_named():
    scenario = duel([ship(), ship((20, 30), thrust=3)], ship((60, 24), 9))
    with BattleWindow(replace(scenario, damage=DamageModel.SYSTEMS), computers=QUICK) as window:
        window.press("a")
        window.type("+4")
        assert window.shows("Red 2 will need Overthrust")


def test_a_typed_order_goes_to_the_ships_that_were_shift_clicked():
    with BattleWindow(squadron(), computers=QUICK) as window:
        window.hold_shift()
        window.click("Red 3")
        window.hold_shift(False)
        window.type("+1")
        assert [order.change for order in window.tool.orders.values()] == [1, 0, 1]
        window.type("0")
        assert list(window.tool.orders.values()) == [COAST] * 3


def test_the_look_ahead_names_the_threat_and_stays_on():
    scenario = duel(ship(), ship((40, 24), 9, speed=0, thrust=0, weapons=BEAMS))
    with BattleWindow(scenario, computers=QUICK) as window:
        window.press("n")
        window.move(window.dart("+2"))
        assert window.shows('100% F 14" Blue 1')
        assert window.tool.look_ahead.next_ends("red-1", parse_order("+2")).ends[0] == (32, 24)
        window.enter()
        assert window.shows("Hide forecast")


def test_own_orders_are_drawn_before_the_move_only_against_the_computer():
    def screen(computers, notation):
        with BattleWindow(duel(ship(weapons=RACK), ship((40, 24))), computers=computers) as window:
            window.sit_down()
            window.type(notation)
            window.enter_until(SalvoTool)
            return window.pixels()

    assert screen(QUICK, "P2") != screen(QUICK, "S2")
    assert screen({}, "P2") == screen({}, "S2")


def test_idle_fighters_are_sent_to_where_their_ship_was_ordered():
    scenario = duel(ship(hangars=["interceptor"]), ship((70, 44), speed=0, thrust=0))
    with BattleWindow(scenario, computers=QUICK) as window:
        window.press("r")
        window.enter()
        window.enter_until(OrdersTool)
        window.type("+4")
        tool = window.enter_until(GroupMoveTool)
        end = after_order(tool.table, tool.table.ship("red-1"), parse_order("+4")).at
        assert abs(tool.end[0] - end[0]) <= 0.5 + 1e-6


@pytest.mark.parametrize("turns", [1, 2])
def test_nobody_is_asked_for_repairs_once_the_battle_is_decided(turns):
    setup, design = ship(weapons=BEAMS, pds=2)
    wounded = setup | {"damaged": {"beam-1": 2, "point_defence": 2}}, design
    scenario = replace(duel(wounded, ship((70, 44), 9)), damage=DamageModel.SYSTEMS, turns=turns)
    with BattleWindow(scenario, computers=QUICK) as window:
        window.enter()
        assert isinstance(window.tool, JuryRigTool) == (turns == 2)
        assert isinstance(window.match.decisions[-1].answer, Repairs) == window.over == (turns == 1)
