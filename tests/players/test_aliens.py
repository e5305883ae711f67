"""The suggestions and the computer use the alien systems, and fear them."""

import pytest
from msgspec.structs import replace

from game.geometry.plane import distance
from game.model.answers import Allocation, Job, Task
from game.model.designs import Setting
from game.model.events import Step
from game.model.questions import AskDefence, AskOrders, AskSalvos, Engagement, View
from game.model.units import Bolt
from game.odds.what_if import with_units
from game.players.computer import computer
from game.players.computer.levels import Level
from game.players.suggest import suggest
from game.players.suggestions.craft import suggested_group_move
from game.players.suggestions.fire import suggested_volley
from game.rules.orders import after_order
from tests.support.skirmish import (
    BLUE,
    RED,
    Skirmish,
    abeam,
    ahead,
    beam,
    blue,
    group,
    launch,
    red,
    ship,
    weapon,
)

PLAYERS = pytest.mark.parametrize("level", [None, *Level])
LAUNCHER, SCATTERGUN = weapon("bolt_launcher", "FP F FS", beam_class=3), weapon("scattergun")


def answer(level, table, question):
    return (computer(level, 1) if level else suggest)(
        View(replace(table, initiative=BLUE), question)
    )


def bolts(level, *others):
    table = Skirmish(blue(weapons=[LAUNCHER]), *others).table
    return answer(level, table, AskSalvos(BLUE, Step.SALVOS, ("blue",))).placements


@PLAYERS
def test_a_bolt_is_placed_to_catch_two_ships(level):
    ends = (46.6, 70), (53.4, 70)
    (bolt,) = bolts(level, red(ends[0], thrust=0), ship("red-2", ends[1], thrust=0))
    assert all(distance(bolt.at, end) <= 6 for end in ends)


@PLAYERS
def test_a_bolt_is_not_dropped_on_a_dearer_friend(level):
    assert not bolts(level, red(ahead(20), thrust=0), ship("blue-2", ahead(20), thrust=0, mass=900))


@PLAYERS
@pytest.mark.parametrize(
    ("threat", "guns", "raised"),
    [
        ([red(ahead(10), course=6, thrust=0, weapons=[beam(3)] * 3)], [], True),
        ([red(ahead(10), course=6, thrust=0, weapons=[weapon("k_gun", beam_class=3)])], [], False),
        (
            [red(ahead(10), course=6, thrust=0, weapons=[beam(3)])],
            [weapon("pulser", setting=Setting.SHORT)],
            False,
        ),
        (
            [
                red(ahead(10), course=6, thrust=0, weapons=[beam(3)] * 3),
                launch("red-boat", abeam(9)),
            ],
            [],
            False,
        ),
    ],
)
def test_the_shroud_goes_up_only_when_it_saves_more_than_it_costs(level, threat, guns, raised):
    table = Skirmish(blue(shroud=True, thrust=0, weapons=guns), *threat).table
    orders = answer(level, table, AskOrders(BLUE, Step.ORDERS, ("blue",))).orders
    assert orders["blue"].shroud is raised


def test_the_expert_steers_away_from_the_obvious_place_for_a_bolt():
    archer = red(
        ahead(30), course=6, thrust=0, weapons=[weapon("bolt_launcher", "FP F FS", beam_class=6)]
    )
    table = Skirmish(blue(speed=12, thrust=6, weapons=[beam(2)]), archer).table
    view, ours = View(table, AskOrders(BLUE, Step.ORDERS, ("blue",))), table.ship("blue")
    orders = [computer(Level.EXPERT, seed)(view).orders["blue"] for seed in range(6)]
    assert sum(distance(after_order(table, ours, each).at, ahead(12)) > 6 for each in orders) >= 4


def test_only_as_many_scatterguns_fire_as_the_attack_calls_for():
    table = Skirmish(blue(pds=1, weapons=[SCATTERGUN] * 5), group("red-wing", ahead(3))).table
    attack = Engagement(RED, Step.STRIKE, jobs={"red-wing": Job(Task.STRIKE, "blue")})
    defence = suggest(View(table, AskDefence(BLUE, Step.STRIKE, attack)))
    assert defence.allocations == (Allocation("blue", "red-wing", 1, scatterguns=2),)


@pytest.mark.parametrize(("hangars", "fired"), [((), 1), (("standard",), 0)])
def test_a_scattergun_is_kept_while_the_enemy_has_craft(hangars, fired):
    ours = blue(hull_lost=1, fire_controls=0, weapons=[SCATTERGUN])
    table = Skirmish(ours, red(ahead(5), hangars=hangars)).table
    assert len(suggested_volley(table, table.ship("blue")).aims) == fired


BOLT = Bolt(id="bolt", name="Bolt", side=RED, at=ahead(1), strength=2)


@pytest.mark.parametrize(("enemy", "pds"), [(ahead(10), 1), (ahead(40), 2)])
def test_a_pulser_meets_a_bolt_only_if_it_has_no_better_shot(enemy, pds):
    table = with_units(Skirmish(blue(pds=1, weapons=[weapon("pulser")]), red(enemy)).table, BOLT)
    question = AskDefence(BLUE, Step.STRIKE, Engagement(RED, Step.STRIKE, bolts=("bolt",)))
    assert suggest(View(table, question)).allocations == (Allocation("blue", "bolt", pds),)


def test_fighters_use_their_second_move_to_get_out_from_under_a_bolt():
    table = with_units(Skirmish(group("wing", ahead(2))).table, BOLT)
    move = suggested_group_move(table, Step.SECOND_MOVE, table.units["wing"])
    assert distance(move.to, BOLT.at) > 6
