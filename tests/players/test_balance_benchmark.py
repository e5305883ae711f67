"""What the benchmark counts as an approach that the approach zone hinders."""

import pytest
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.model.answers import Attack, Flight
from game.model.events import Step
from game.model.questions import AskAttack, View
from game.model.scenario import DRAW
from game.model.units import Launch, Status
from game.rules.setup import opening_table
from tools.benchmark.balance import battles, hindered_approaches


@pytest.mark.parametrize(
    ("start", "via", "hindered"),
    [
        ((-8, 0), [], False),
        ((11, 0), [], True),
        ((11, 0), [(4, 7), (-1, 7)], True),
        ((-2, 8), [(3, 3)], True),
    ],
    ids=["astern", "head on", "round the zone", "into the zone"],
)
def test_an_approach_is_hindered_by_a_detour_or_by_the_front(start, via, hindered):
    table = opening_table(load_scenario("cutting-out"))
    x, y = table.ship("margaret").at
    at, *via = [(x + ahead, y + abeam) for ahead, abeam in (start, *via)]
    launch = replace(table.every(Launch)[0], at=at, status=Status.ACTIVE)
    table = replace(table, units=table.units | {launch.id: launch})
    view = View(table=table, question=AskAttack(side="raiders", step=Step.APPROACH))
    attack = Attack({launch.id: Flight(tuple(via), board="margaret")})
    assert list(hindered_approaches(view, attack)) == [hindered]


def test_each_battle_has_an_aftermath_for_each_ending():
    for scenario in map(load_scenario, set(battles()) - {"nyman-vs-nemesis"}):
        assert set(scenario.aftermath) == {DRAW, *(side.id for side in scenario.sides)}
