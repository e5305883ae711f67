"""Allocating defences, by real input."""

import pytest

from game.match.match import Match
from game.model.answers import Allocation, Attack, Flight, GroupMove, Job, Orders, Task
from game.model.events import Step
from game.model.questions import AskAttack, AskDefence, AskGroupMove
from game.players.suggest import suggest
from game.ui.battle.tools.defence import DefenceTool
from tests.support.battle import BattleWindow
from tests.support.lab import chase

WING = {"fighters": [{"id": "wing", "at": (36, 28)}]}


def facing(scenario, attack, step=Step.APPROACH):
    """A window in which blue must meet red's attack. Until then, nothing moves."""
    match = Match(scenario, 1)
    while not isinstance(question := match.question, AskDefence):
        if isinstance(question, AskAttack):
            match.answer(attack if (question.side, question.step) == ("red", step) else Attack())
        elif isinstance(question, AskGroupMove):
            match.answer(GroupMove(question.groups[0]))
        else:
            match.answer(Orders())
    window = BattleWindow(match)
    window.enter_until(DefenceTool)
    return window


def guns(window):
    return {(a.unit, a.target): (a.pds, a.beams) for a in window.tool.draft().allocations}


@pytest.fixture
def two_boats():
    both = Attack(dict.fromkeys(("boat-1", "boat-2"), Flight(board="mule")))
    with facing(chase([(33, 24), (34, 21)], red=WING), both) as window:
        yield window


def test_enter_takes_the_suggestion_that_is_shown(two_boats):
    suggestion = suggest(two_boats.match.view)
    assert two_boats.shows("2 of 2 PDS")
    two_boats.press("enter")
    assert suggestion in [decision.answer for decision in two_boats.match.decisions]


def test_a_click_moves_a_pds_over_once_none_is_spare(two_boats):
    two_boats.click(two_boats.at("boat-1"))
    assert guns(two_boats) == {("mule", "boat-1"): (2, 0)}
    two_boats.click(two_boats.at("boat-1"))
    assert two_boats.shows("(E2)")
    assert guns(two_boats) == {("mule", "boat-1"): (2, 0)}
    two_boats.right_click(two_boats.at("boat-1"))
    assert two_boats.shows("1 of 2 PDS")


def test_keeping_all_and_going_back_to_the_suggestion(two_boats):
    suggestion = two_boats.tool.draft()
    two_boats.press("k")
    assert two_boats.shows("Hold fire")
    two_boats.click("PDS on Boat-2 +")
    assert guns(two_boats) == {("mule", "boat-2"): (1, 0)}
    two_boats.press("s")
    assert two_boats.tool.draft() == suggestion


def test_it_says_what_a_pds_buys_and_what_it_is_kept_from(two_boats):
    two_boats.settle()
    assert two_boats.shows("One more takes")
    assert two_boats.shows("Wing could strike for 4.8 on average with 0 PDS kept")


def test_a_group_is_sent_at_one_launch_at_a_time():
    both = Attack(dict.fromkeys(("boat-1", "boat-2"), Flight(board="mule")))
    with facing(chase([(33, 24), (34, 21)], blue=WING), both) as window:
        window.click(window.at("wing"))
        for boat in ("boat-1", "boat-2"):
            window.click(window.at(boat))
            sent = [each for each in window.tool.draft().allocations if each.unit == "wing"]
            assert sent == [Allocation("wing", boat)]


def test_beams_stand_in_and_an_adfc_covers_a_friend_in_step_8():
    ships = [
        {"id": "gun", "design": "frigate", "at": (40, 28)},
        {"id": "usher", "design": "picket", "at": (43, 31)},
    ]
    strike = Attack(jobs={"wing": Job(Task.STRIKE, "gun")})
    with facing(chase([], red=WING, blue={"ships": ships}), strike, Step.STRIKE) as window:
        window.press("k")
        window.click("Beams on Wing +")
        window.click(window.at("usher"))
        assert window.shows("PDS on Wing (ADFC)")
        window.click(window.at("wing"))
        assert guns(window) == {("gun", "wing"): (0, 1), ("usher", "wing"): (1, 0)}
        window.wait(0.02)
        assert window.shows("MEAN LOSSES · ESTIMATE")
