import pytest

from game.geometry.plane import distance
from game.model.answers import Bank, GroupMove, Job, Task
from game.model.events import Kind, Step
from game.model.scenario import Objective
from game.model.units import Group, Party, Salvo, Station, Status
from game.ui.battle.tools.attempt import AttemptTool
from game.ui.battle.tools.bank import BankTool
from game.ui.battle.tools.group_move import GroupMoveTool
from game.ui.battle.tools.orders import OrdersTool
from game.ui.battle.tools.repairs import JuryRigTool
from game.ui.battle.tools.salvos import SalvoTool
from game.ui.battle.tools.stations import StationsTool
from game.ui.battle.tools.strike import StrikeTool
from tests.support.battle import BattleWindow, duel, ship
from tests.support.skirmish import BLUE, ahead, beam, blue, group, red, scenario_of


def carrier_window(gap=40):
    carrier = ship(at=(10, 24), speed=0, mass=80, hangars=["standard", "standard"])
    window = BattleWindow(duel(carrier, ship(at=(10 + gap, 24), speed=0, pds=1)))
    window.sit_down()
    window.press("r")
    window.enter_until(GroupMoveTool)
    return window


def test_a_click_beyond_a_groups_reach_flies_it_as_far_as_it_can():
    with carrier_window() as window:
        window.click(window.at((45, 28)))
        assert distance(window.tool.draft().to, (10, 24)) == pytest.approx(24)
        assert window.shows('Fly 24.0"')


def test_one_key_takes_the_suggestion_for_all_the_groups():
    with carrier_window() as window:
        window.press("a")
        assert window.tool.question.step is Step.SECOND_MOVE
        assert all(group.at != (10, 24) for group in window.match.table.active(Group))


def test_a_group_lands_by_a_click_on_its_carrier():
    with carrier_window() as window:
        window.click(window.at((16, 24)))
        window.press("enter", "x")
        group = window.tool.group.id
        window.click(window.at("red-1"))
        assert window.tool.draft() == GroupMove(group, land="red-1")
        window.press("enter")
        assert window.match.table.units[group].status is Status.ABOARD


def test_clicks_on_a_target_go_through_a_groups_jobs_and_then_none():
    with carrier_window(gap=20) as window:
        tool = window.enter_until(StrikeTool)
        window.settle()
        assert window.shows("LIKELY LOSSES Blue 1")
        tasks = []
        for _ in range(4):
            job = tool.draft().jobs.get(tool.unit)
            tasks.append(job and job.task)
            window.click(window.at("blue-1"))
        assert tasks == [Task.STRIKE, Task.SUPPRESS, Task.SHOOT_TO_KILL, None]


def rack_window(gap):
    rack = {"kind": "salvo_rack", "arcs": ["FP", "F", "FS"]}
    return BattleWindow(duel(ship(at=(10, 24), weapons=[rack]), ship(at=(10 + gap, 24))))


def test_a_salvo_is_placed_by_a_click_and_refused_out_of_arc():
    with rack_window(16) as window:
        window.enter_until(SalvoTool)
        window.right_click(window.at((20, 24)))
        window.click(window.at((8, 27)))
        assert window.shows("out of arc")
        assert not window.tool.draft().placements
        window.click(window.at((24, 26)))
        window.press("enter")
        (salvo,) = window.match.table.every(Salvo)
        assert salvo.at == pytest.approx((24, 26), abs=0.1)


def test_a_ship_keeps_its_draft_of_salvos_while_another_is_looked_at():
    rack = {"kind": "salvo_rack", "arcs": ["FP", "F", "FS"]}
    fleet = [ship(at=(10, y), weapons=[rack]) for y in (22, 26)]
    with BattleWindow(duel(fleet, ship(at=(26, 24)))) as window:
        tool = window.enter_until(SalvoTool)
        window.click(window.at((22, 27)))
        draft = tool.draft()
        window.press("tab")
        assert tool.draft().ship != draft.ship
        window.press("tab")
        assert tool.draft() == draft


def test_intercepts_say_so_when_no_order_can_reach():
    with BattleWindow(duel(ship(marines=2), ship(at=(60, 24)))) as window:
        window.sit_down()
        window.press("i")
        assert window.shows('No order can end within 1" of Blue 1 this turn')


def test_salvos_are_not_asked_for_when_no_enemy_can_come_near():
    with rack_window(50) as window:
        window.sit_down()
        window.enter()
        window.enter()
        assert isinstance(window.tool, OrdersTool)
        assert window.match.table.turn == 2


def test_a_ship_boards_with_a_chosen_party_and_posts_its_prize_crew():
    boarder = ship(at=(20, 24), marines=6)
    prize = ship(at=(20.5, 24), mass=100, hull_lost=15, weapons=[{"kind": "beam", "class": 1}])
    with BattleWindow(duel(boarder, prize)) as window:
        window.enter_until(AttemptTool)
        assert window.shows("contact is certain")
        assert window.shows("Takes the ship")
        while window.tool.party != Party(3):
            window.press("down" if window.tool.party.marines > 3 else "up")
        window.enter_until(StationsTool)
        window.click("Weapons")
        window.press("enter")
        assert window.match.table.ship("blue-1").stations == (Station.WEAPONS,)


def test_a_bank_is_chosen_with_one_click():
    with BattleWindow("nyman-vs-nemesis") as window:
        tool, made = window.enter_until(BankTool), len(window.match.decisions)
        first = tool.question.weapons[0]
        window.click(f"1  {tool.lines[first].name}")
        assert window.match.decisions[made].answer == Bank(first)


def test_a_paid_jury_rig_is_warned_of():
    guns = [beam(2), beam(1)]
    wounded = blue(weapons=guns, pds=2, damaged={"beam-1": 2, "point_defence": 2})
    with BattleWindow(scenario_of(wounded, red(ahead(30)), systems=True)) as window:
        window.enter_until(JuryRigTool)
        window.click("Point Defence")
        assert window.shows("will have to coast next turn")
        window.press("enter")
        assert [event.kind for event in window.match.events].count(Kind.REPAIR) == 2


def test_v1_a_strike_that_could_destroy_the_prize_is_warned_of():
    aims = {BLUE: Objective(capture="red")}
    units = blue(ahead(3)), group("wing", ahead(2)), red(hull=4)
    with BattleWindow(scenario_of(*units, objectives=aims)) as window:
        tool = window.enter_until(StrikeTool)
        assert not window.shows("may destroy her")
        tool.picker.jobs = {"wing": Job(Task.STRIKE, "red")}
        window.step()
        assert window.shows("losing you the battle")
