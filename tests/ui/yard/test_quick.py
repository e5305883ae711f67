import pytest

from game.missions.catalogue import MISSIONS, playable
from game.model.scenario import DamageModel
from tests.support.yard import YardWindow


@pytest.fixture
def window(home):
    with YardWindow() as window:
        yield window


def test_the_window_makes_the_mission_that_the_command_would(window):
    window.clicks("Quick battle", "Convoy", "Skirmish", "Ship's Systems")
    seed = window.scene.choice.seed
    assert window.shows(f"300 points · seed {seed}")
    made = playable(MISSIONS["convoy"], 300, seed, damage=DamageModel.SYSTEMS)
    assert window.scene.plan.scenario == made


def test_a_table_that_was_passed_over_can_be_had_back(window):
    window.click("Quick battle")
    first = window.scene.plan.scenario
    window.press("5", "s", "r")
    assert window.shows("The rescue of")
    assert window.shows("1000 points · seed")
    window.press("backspace", "backspace", "backspace")
    assert window.scene.plan.scenario == first
