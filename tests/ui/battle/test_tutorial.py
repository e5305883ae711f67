from random import Random

import pytest

from game.model.events import Kind
from game.model.units import Status
from game.ui.battle.tools.fire import FireTool
from game.ui.tutorial.lessons import CHAPTERS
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
    elif window.shows("Click her, then"):
        window.click(window.at("quarry"))
        window.click(window.dart("+4"))
    elif window.shows("not red"):
        window.press("left", "down")
        window.enter()
    elif window.shows("X to hold"):
        window.press("x")
        window.rest()
    else:
        assert window.shows("ress Enter")
        window.enter()


def test_a_whole_boarding_is_played_by_doing_as_the_coach_says(window):
    chapters = []
    while not window.over:
        chapters += [n for n, name in enumerate(CHAPTERS) if window.shows(f"5 · {name.upper()}")]
        do_as_told(window)
        assert window.inputs < 40
    assert chapters == sorted(chapters)
    assert set(chapters) == set(range(len(CHAPTERS)))
    kinds = {event.kind for event in window.match.events}
    assert {Kind.BEAM, Kind.RELEASE, Kind.DEFENCE, Kind.CONTACT, Kind.MELEE, Kind.CAPTURE} <= kinds
    assert window.match.table.ship("quarry").status is Status.LEFT
    assert window.match.table.outcome.winner == "you"
    window.click("Play Cutting out")
    assert window.scene.computers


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


@pytest.mark.parametrize("seed", range(6))
def test_a_wayward_pupil_is_never_left_without_a_way_on(window, seed):
    dice = Random(seed)
    keys = ("enter", "enter", "ctrl+z", "r", "s", "x", "a", "t", "tab", "up", "left", "right", "p")
    for _ in range(10 * seed + 10):
        if isinstance(window.scene, Tutorial):
            window.press(dice.choice(keys))
            window.rest()
    for _ in range(120):
        if window.over or window.shows("No prize this time"):
            return
        do_as_told(window)
    raise AssertionError(f"stalled at {window.texts}")


def test_fire_that_is_held_to_spare_the_prize_says_so(window):
    window.click(window.dart("P1+2"))
    window.enter_until(FireTool)
    window.click(window.at("quarry"))
    window.press("1", "2")
    assert window.shows("Held, since you mean to take Slow Promise")


def test_a_stray_letter_does_not_leave_enter_dead(window):
    window.click(window.dart("P1+2"))
    window.press("s", "enter")
    window.enter()
    assert window.match.table.ship("raider").course == 2
