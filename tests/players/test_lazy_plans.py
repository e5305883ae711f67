"""The benchmark's lazy plans keep to their habits."""

import pytest

from game.match.batch import played_out
from game.model.events import Kind
from game.model.scenario import Objective
from game.players.suggest import suggest
from tests.support.skirmish import BLUE, RED, astern, beam, blue, launch, red, scenario_of
from tools.lazy_plans import HABITS, lazy_player


def played(plan, marines=6):
    entries = blue(astern(15), speed=4, weapons=[beam(1)]), red(marines=2)
    boat = launch("boat", astern(3), marines=marines)
    scenario = scenario_of(*entries, boat, objectives={BLUE: Objective(capture="red")}, turns=2)
    return played_out(scenario, 1, {BLUE: lazy_player(plan, 1), RED: suggest})


@pytest.mark.parametrize("plan", HABITS)
def test_only_the_plan_that_never_boards_passes_up_an_easy_prize(plan):
    boarded = any(event.kind is Kind.CONTACT for event in played(plan).events)
    assert boarded == (plan != "never-board")


def test_a_sitter_stops():
    assert played("sit").table.ship("blue").speed == 0
