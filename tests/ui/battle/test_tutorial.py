import pytest

from game.model.events import Kind
from game.model.units import Status
from game.ui.tutorial.scene import Tutorial
from tests.support.battle import BattleWindow


@pytest.fixture
def window():
    with BattleWindow() as window:
        window.press("enter")
        window.rest()
        yield window


def do_as_told(window):
    if window.shows("Click a dart that"):
        window.click(window.dart("P1+2"))
    elif window.shows("Press R"):
        window.press("r")
    elif window.shows("Click her"):
        window.click(window.at("quarry"))
        window.click(window.dart("+4"))
    else:
        assert window.shows("ress Enter")
        window.enter()


def test_a_whole_boarding_is_played_by_doing_as_the_coach_says(window):
    while not window.over:
        do_as_told(window)
        assert window.inputs < 40
    kinds = {event.kind for event in window.match.events}
    assert {Kind.BEAM, Kind.RELEASE, Kind.DEFENCE, Kind.CONTACT, Kind.MELEE, Kind.CAPTURE} <= kinds
    assert window.match.table.ship("quarry").status is Status.LEFT
    assert window.match.table.outcome.winner == "you"


def test_flying_off_the_table_leads_to_another_try(window):
    while not window.shows("No prize this time"):
        window.press("up", "up", "up", "up", "x")
        window.enter()
    assert window.shows("Apprentice is out of the battle")
    window.press("enter")
    window.rest()
    assert isinstance(window.scene, Tutorial)
    assert window.match.table.turn == 1
    assert window.shows("Give chase")
