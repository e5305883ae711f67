"""A ship's try in the window: its escorts, its odds, and the defence that meets it (B3)."""

from msgspec.structs import replace

from game.model.answers import Job, Task
from game.model.scenario import GroupSetup
from game.ui.battle.tools.attempt import AttemptTool
from game.ui.battle.tools.defence import DefenceTool
from tests.support.battle import BattleWindow, duel, ship


def test_an_escort_is_given_its_job_and_the_defender_then_fires_at_the_ship():
    battle = duel(ship(at=(20, 24), marines=6), ship(at=(20.5, 24), pds=3))
    red = replace(battle.sides[0], fighters=(GroupSetup(id="wing", at=(24, 26.5)),))
    with BattleWindow(replace(battle, sides=(red, battle.sides[1]))) as window:
        tool = window.enter_until(AttemptTool)
        assert window.shows("Survives the fire")
        assert window.shows("3 PDS")
        assert tool.draft().jobs == {"wing": Job(Task.SUPPRESS, "blue-1")}
        window.click(window.at("wing"))
        window.click("Shoot to kill")
        assert tool.draft().jobs == {"wing": Job(Task.SHOOT_TO_KILL, "blue-1")}
        window.enter_until(DefenceTool)
        assert window.shows("Red 1 takes Blue 1")
        window.enter()
        assert any("PDS at Red 1" in event.text for event in window.match.events)
