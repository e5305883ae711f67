import pygame
import pytest
from msgspec.structs import replace

from game.export.battle_files import export_chart, export_gif, export_report
from game.export.records import write_script
from game.files.errors import FileError
from game.files.folders import saves_folder
from game.files.saves import read_save, write_save
from game.match.match import Match
from game.match.resume import resume
from game.model.answers import Concede, Deployment, Position
from game.model.questions import AskDeployment
from game.model.scenario import Terrain, Zone
from game.ui.battle.curtain import Curtain
from game.ui.battle.tools.deployment import DeploymentTool
from game.ui.battle.tools.orders import OrdersTool
from tests.support.battle import BattleWindow, duel, ship
from tests.support.replays import ReplayWindow


def zoned():
    scenario = duel([ship((8, 24)), ship((8, 14))], ship((64, 24), course=9))
    zones = Zone((2, 4), (16, 44)), Zone((56, 4), (70, 44))
    sides = tuple(replace(s, deploy=zone) for s, zone in zip(scenario.sides, zones, strict=True))
    return replace(scenario, sides=sides, terrain=(Terrain("asteroid", (10, 36), 2),))


def test_ships_are_dragged_and_turned_within_the_zone_and_outside_rocks():
    with BattleWindow(zoned(), computers={"blue": "quick"}) as window:
        window.drag(window.at("red-1"), window.at((30, 30)))
        window.press("left", "tab")
        window.click(window.at((10, 36)))
        assert window.tool.positions["red-2"] == Position((8, 14), 3)
        window.click(window.at((5, 8)))
        window.drag(window.at("blue-1"), window.at((60, 30)))
        window.enter()
        assert isinstance(window.tool, OrdersTool)
        placed = [(each.at, each.course) for each in window.match.table.units.values()]
        assert placed[:2] == [((16, 30), 2), ((5, 8), 3)]


def test_the_second_player_sees_nothing_of_the_first_ones_deployment(monkeypatch):
    monkeypatch.setattr(pygame.mouse, "set_pos", lambda *at: None)

    def what_blue_sees(moves):
        with BattleWindow(zoned()) as window:
            window.sit_down()
            if moves:
                window.drag(window.at("red-1"), window.at((14, 6)))
                window.press("right", "page up", "tab")
            window.press("enter")
            window.wait(2)
            assert isinstance(window.scene, Curtain)
            curtain = window.pixels()
            window.sit_down()
            window.wait(2)
            return curtain, window.pixels(), window.app.ui.mouse

    assert what_blue_sees(True) == what_blue_sees(False)


def test_a_deployment_is_undone_from_the_hand_over_and_kept_by_a_save():
    with BattleWindow(zoned()) as window:
        window.sit_down()
        window.press("right", "enter")
        window.rest()
        window.click("Change my deployment")
        window.rest()
        window.sit_down()
        assert window.tool.positions["red-1"].course == 4
        window.enter()
        record = window.match.record()
    with BattleWindow(resume(record).match) as window:
        window.sit_down()
        assert isinstance(window.tool, DeploymentTool)
        assert window.tool.question.side == "blue"
        window.enter()
        assert window.match.table.ship("red-1").course == 4


def test_a_ship_that_is_pointed_off_the_table_is_warned_of():
    with BattleWindow(zoned(), computers={"blue": "quick"}) as window:
        window.click(window.at((3, 30)))
        window.press(*["left"] * 6)
        assert window.tool.warning() == "Coasting from there would put Red 1 in danger."


@pytest.mark.parametrize("answers", [(), (Deployment(),), (Concede(),)])
def test_a_battle_that_got_no_further_than_deployment_is_watched_and_exported(answers, tmp_path):
    match, save = Match(zoned(), 1), tmp_path / "early.json"
    for answer in answers:
        match.answer(answer)
    write_save(save, match.record())
    for export in (export_chart, export_report, export_gif):
        path = tmp_path / export.__name__
        assert list(export(match.record(), path))[-1] == 1
        assert path.stat().st_size
    with pytest.raises(FileError, match="no turn of this battle is over"):
        write_script(tmp_path / "script.yaml", match.record())
    with ReplayWindow(save) as window:
        window.press("space", "end", "tab", "tab", "r", "home", "right")
        assert window.shows("Red 1")


def test_a_battle_can_be_saved_under_a_name_during_deployment():
    with BattleWindow(zoned(), computers={"blue": "quick"}) as window:
        window.press("escape")
        window.click("Save as…")
        window.press("enter")
        (path,) = saves_folder().glob("*.pcsave")
        assert isinstance(resume(read_save(path))[0].question, AskDeployment)
