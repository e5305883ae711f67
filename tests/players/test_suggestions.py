"""Enter is never a trap, and neither is the answer of any level of the computer."""

import pytest
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.model.answers import Task
from game.model.events import Step
from game.model.questions import (
    AskAttack,
    AskBank,
    AskJuryRigs,
    AskOrders,
    AskRepairs,
    AskSalvos,
    AskVolley,
    View,
)
from game.model.scenario import Edge, Objective
from game.odds.harm import harm_of_shots
from game.players.computer import computer
from game.players.computer.levels import Level
from game.players.suggest import suggest
from game.players.suggestions.reasons import reason
from game.rules import engine
from game.rules.targeting import shots_at
from game.ui.approach.view import best_of
from tests.support.skirmish import (
    BLUE,
    RED,
    Skirmish,
    abeam,
    ahead,
    astern,
    beam,
    blue,
    group,
    launch,
    red,
    ship,
    weapon,
)

TAKE_RED = {BLUE: Objective(capture="red")}
FIRE = AskVolley(BLUE, Step.FIRE, ("blue",))
SALVOS = AskSalvos(BLUE, Step.SALVOS, ("blue",))
RIGS = AskJuryRigs(BLUE, Step.REPAIR, ("blue",))
RACK = weapon("salvo_rack", "FP F FS")


@pytest.fixture(params=[None, Level.QUICK, Level.EXPERT])
def ask(request):
    player = computer(request.param, 1) if request.param else suggest
    return lambda game, question: player(View(replace(game.table, initiative=BLUE), question))


def systems_of(repairs):
    return [repair.system for repair in repairs.repairs]


@pytest.mark.parametrize(("hull", "fires"), [(4, False), (16, True)])
def test_v1_the_prize_is_softened_only_at_a_negligible_risk(ask, hull, fires):
    game = Skirmish(blue(weapons=[beam(2)] * 6), red(ahead(5), hull=hull), objectives=TAKE_RED)
    guns = [aim.weapon for aim in ask(game, FIRE).aims]
    shots = shots_at(game.table, game["blue"], game["red"], guns)
    assert bool(guns) == fires
    assert harm_of_shots(game.table, game["red"], shots).kill < 0.001


def test_v1_fighters_never_strike_the_prize_even_with_no_marines_left(ask):
    game = Skirmish(group("wing", ahead(2)), red(hull=4), objectives=TAKE_RED)
    jobs = ask(game, AskAttack(BLUE, Step.STRIKE)).jobs
    assert Task.STRIKE not in [job.task for job in jobs.values()]


def test_v1_no_salvo_goes_where_the_prize_could_steer_into_it(ask):
    def salvos(prize_at):
        ships = blue(astern(20), weapons=[RACK]), red(prize_at), ship("red-2", ahead(0), thrust=0)
        return ask(Skirmish(*ships, objectives=TAKE_RED, turns=2), SALVOS).placements

    assert salvos(abeam(30))
    assert not salvos(astern(7))


def test_no_salvo_goes_at_a_ship_that_is_about_to_be_boarded(ask):
    ships = blue(astern(20), weapons=[RACK]), red(thrust=0)
    assert ask(Skirmish(*ships), SALVOS).placements
    assert not ask(Skirmish(*ships, launch("boat", astern(4), marines=8)), SALVOS).placements


def test_guns_that_would_be_wasted_on_a_wreck_go_to_a_second_target(ask):
    gunner = blue(weapons=[beam(3)] * 6, fire_controls=2)
    game = Skirmish(
        gunner, red(ahead(5), hull_lost=19, hull=20), ship("red-2", ahead(30), mass=200, hull=80)
    )
    assert {aim.target for aim in ask(game, FIRE).aims} == {"red", "red-2"}


@pytest.mark.parametrize(("armed", "rigs"), [(beam(2), []), (RACK, ["point_defence"])])
def test_s9_point_defence_is_rigged_only_against_something_that_it_can_shoot(ask, armed, rigs):
    wounded = blue(pds=2, damaged={"point_defence": 2})
    game = Skirmish(wounded, red(ahead(20), weapons=[armed]), systems=True)
    assert systems_of(ask(game, RIGS)) == rigs


def test_s9_shields_come_before_a_small_gun_only_against_beams(ask):
    def first(*guns):
        wounded = blue(screens=2, weapons=[beam(1)], damaged={"shields": 2, "beam-1": 2})
        return systems_of(ask(Skirmish(wounded, red(ahead(9), weapons=guns), systems=True), RIGS))[
            0
        ]

    assert first(beam(3), beam(3)) == "shields"
    assert first(weapon("pulse_torpedo")) == "beam-1"


def test_s9_a_ship_at_rest_with_no_guns_pays_its_order_for_one(ask):
    wounded = blue(hull=20, hull_lost=10, weapons=[beam(2)], damaged={"beam-1": 2})
    assert systems_of(ask(Skirmish(wounded, red(ahead(10)), systems=True), RIGS)) == ["beam-1"]


def test_s9_a_ship_that_must_escape_does_not_stop_for_a_gun(ask):
    wounded = blue(speed=2, hull=20, hull_lost=10, weapons=[beam(2)], damaged={"beam-1": 2})
    aims = {BLUE: Objective(escape="blue", edge=Edge.TOP)}
    assert not ask(Skirmish(wounded, red(astern(20)), systems=True, objectives=aims), RIGS).repairs


@pytest.mark.parametrize(
    ("out", "first"), [(["beam-1", "beam-2"], "drive"), ([], "fire_control-1")]
)
def test_d4_fire_control_comes_first_only_while_there_are_guns_to_aim(ask, out, first):
    game = Skirmish(blue(weapons=[beam(3)] * 2, fire_controls=1), red(ahead(10)))
    game.set("blue", hits=dict.fromkeys([*out, "fire_control-1"], 1) | {"drive": 2})
    assert systems_of(ask(game, AskRepairs(BLUE, Step.REPAIR, ("blue",))))[0] == first


def test_s7_a_hit_goes_on_the_enemys_best_bank_and_on_ones_own_worst(ask):
    game = Skirmish(blue(weapons=[beam(1), beam(3)]), red(ahead(20)), systems=True)
    banks = [
        ask(game, AskBank(side, Step.FIRE, "blue", ("beam-1", "beam-2"))) for side in (BLUE, RED)
    ]
    assert [bank.weapon for bank in banks] == ["beam-1", "beam-2"]


@pytest.mark.parametrize("name", ["carrier-assault", "nyman-vs-nemesis"])
def test_enter_is_what_the_quick_level_does_and_the_hint_says_why(name):
    state, _ = engine.start(load_scenario(name), seed=1)
    player = computer(Level.QUICK, 1)
    while question := state.question:
        answer = player(state.view)
        flies = isinstance(question, AskAttack) and question.step is Step.APPROACH
        if not (flies or isinstance(question, AskOrders)):
            assert answer == suggest(state.view)
            assert reason(state.view, answer).endswith(".")
        state, _ = engine.answer(state, answer)


def test_v2_all_in_goes_for_the_objective_and_not_an_easier_escort():
    units = launch("boat", astern(8)), red(marines=12), ship("red-2", astern(14), mass=10)
    for aims, quarry in (({}, "red-2"), (TAKE_RED, "red")):
        game = Skirmish(*units, objectives=aims)
        assert best_of(game.table, game["boat"], None, {}).flight.board == quarry
