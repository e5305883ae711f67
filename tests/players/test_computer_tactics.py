"""What a sensible captain would do, in small battles against an enemy who does nothing."""

import pytest
from msgspec.structs import replace

from game.match.batch import played_out
from game.model.answers import Attack, Defence, Job, Orders, Repairs, Salvos, Task, Volley
from game.model.events import Kind, Step
from game.model.questions import (
    AskAttack,
    AskDefence,
    AskJuryRigs,
    AskOrders,
    AskSalvos,
    AskVolley,
    View,
)
from game.model.scenario import Edge, Objective
from game.model.units import Status
from game.players.computer import computer
from game.players.computer.levels import Level
from game.players.computer.player import decide
from game.players.suggest import suggest
from game.rules.engagement.jobs import declared
from tests.support.boarding import altered
from tests.support.skirmish import (
    BLUE,
    CENTRE,
    RED,
    Skirmish,
    abeam,
    ahead,
    astern,
    beam,
    blue,
    group,
    launch,
    launch_design,
    red,
    scenario_of,
    ship,
    weapon,
)

TAKE_RED = {BLUE: Objective(capture="red")}
PINNACE = launch_design(marines=5, armour=2)


def passive(view):
    """Coasts and holds its fire."""
    question = view.question
    if isinstance(question, AskVolley):
        return Volley(question.units[0], ())
    if isinstance(question, AskSalvos):
        return Salvos(question.ships[0], ())
    idle = {AskOrders: Orders({}), AskAttack: Attack(), AskDefence: Defence()}
    return idle.get(type(question)) or suggest(view)


@pytest.fixture(params=Level)
def battle(request):
    """The computer has blue."""

    def play(*entries, enemy=passive, seed=1, **options):
        players = {BLUE: computer(request.param, seed), RED: enemy}
        return played_out(scenario_of(*entries, **options), seed, players)

    return play


def happened(match, rule, words=""):
    return [event for event in match.events if event.rule == rule and words in event.text]


def captured(match):
    return [event.unit for event in match.events if event.kind is Kind.CAPTURE]


def test_it_closes_and_fights(battle):
    match = battle(blue((10, 10), weapons=[beam(2, "FP F FS")] * 3), red((80, 80), hull=8))
    assert match.table.ship("red").status is Status.DESTROYED


def test_m5_it_pulls_up_short_of_the_edge(battle):
    match = battle(blue((50, 70), speed=14, weapons=[beam(1)]), red(astern(30)), turns=8)
    assert match.table.ship("blue").active


@pytest.mark.parametrize("edge", Edge)
def test_v2_it_escapes_by_the_right_edge(battle, edge):
    match = battle(blue(speed=4), objectives={BLUE: Objective(escape="blue", edge=edge)}, turns=12)
    assert match.table.outcome.winner == BLUE


def test_v2_it_boards_by_launch_and_steers_the_prize_home(battle):
    raider = blue(astern(40), speed=4, bays=[PINNACE, PINNACE], weapons=[beam(2)])
    match = battle(raider, red(speed=2, hull=8), ship("red-2", (5, 95)), objectives=TAKE_RED)
    assert match.table.ship("red").status is Status.LEFT
    assert match.table.outcome.winner == BLUE


def test_b3_a_ship_with_no_launches_comes_alongside(battle):
    boarder = blue((40, 20), speed=4, thrust=6, armour=3, marines=8)
    assert captured(battle(boarder, red(speed=2, thrust=2), objectives=TAKE_RED)) == ["red"]


def test_it_does_not_board_against_hopeless_odds(battle):
    match = battle(launch("boat", astern(3), marines=1), red(marines=12), turns=4)
    assert not happened(match, "B6")


def test_b11_a_prize_that_cannot_be_steered_is_reinforced():
    table = Skirmish(launch("boat", astern(4)), ship("hulk", CENTRE, mass=100)).table
    table = altered(table, "hulk", first_side=RED, prize=True, crew=0, marines=1)
    for level in Level:
        wave = decide(level, View(table, AskAttack(BLUE, Step.APPROACH)), seed=1)
        assert wave.flights["boat"].board == "hulk"


def test_launches_stay_aboard_while_enemy_fighters_would_massacre_them(battle):
    def released(*guards):
        match = battle(blue(astern(20), bays=[PINNACE]), red(), *guards, turns=1)
        return bool(happened(match, "B2", "releases"))

    assert released()
    assert not released(*(group(f"red-wing-{n}", astern(8)) for n in range(3)))


def test_e5_fighters_escort_the_wave_and_suppress(battle):
    boat = launch("boat", astern(12), marines=6, armour=2)
    match = battle(boat, group("wing", astern(20)), red(speed=6, pds=3), objectives=TAKE_RED)
    assert happened(match, "E5", "suppresses")
    assert captured(match) == ["red"]


def test_e2_it_fires_on_a_launch_that_comes_for_it(battle):
    match = battle(blue(pds=3, thrust=0), launch("red-boat", astern(2)), enemy=suggest, turns=1)
    assert happened(match, "E2", "3 PDS")


def test_an_escort_keeps_station_on_the_ship_that_must_escape(battle):
    escort = ship("escort", abeam(14), pds=3, adfc=1, thrust=6, weapons=[beam(1)])
    aims = {BLUE: Objective(escape="blue", edge=Edge.TOP)}
    table = battle(blue(thrust=1), escort, objectives=aims, turns=6).table
    assert abs(complex(*table.ship("blue").at) - complex(*table.ship("escort").at)) <= 6


def test_m6_a_carrier_coasts_to_release_its_fighters(battle):
    match = battle(blue(speed=4, hangars=["standard"]), red(ahead(30)), turns=3)
    assert happened(match, "F3", "strikes")


def test_w6_it_puts_a_salvo_where_the_enemy_is_going(battle):
    archer = blue(weapons=[weapon("salvo_rack", "FP F FS")])
    match = battle(archer, red((42, 68), course=3, speed=10, thrust=2), turns=1)
    assert happened(match, "W6", "hits")


def test_s9_it_spends_its_free_jury_rig_on_its_best_gun(battle):
    guns = [beam(1), beam(3, "FP F FS")]
    wounded = blue(weapons=guns, damaged={"beam-1": 2, "beam-2": 2})
    match = battle(wounded, red(ahead(20)), systems=True, turns=2)
    assert "class-3 beam" in happened(match, "S9")[0].text


def test_s9_it_gives_up_no_order_that_it_needs_to_stay_on_the_table(battle):
    guns = [beam(2, "FP F FS")] * 2
    wounded = blue((50, 74), speed=14, hull_lost=20, weapons=guns, damaged={"beam-1": 2})
    match = battle(wounded, red(astern(30)), systems=True, turns=8)
    assert match.table.ship("blue").active
    assert happened(match, "S9")


def test_s9_a_ship_adrift_mends_its_drive_before_its_guns(battle):
    damage = {"thrust": 2, "overthrust": 2, "beam-1": 2}
    adrift = blue((50, 60), speed=9, weapons=[beam(4, "F")], damaged=damage)
    match = battle(adrift, red(astern(30)), systems=True, turns=8)
    assert "Thrust" in happened(match, "S9")[0].text


def test_f2_fighters_spend_no_endurance_to_reach_a_ship_that_they_will_not_attack(battle):
    boarder = blue(astern(45), thrust=0, marines=9)
    match = battle(boarder, group("wing", astern(36)), red(pds=4), objectives=TAKE_RED, turns=1)
    assert match.table.units["wing"].endurance == 6


def test_v2_a_runner_is_expected_to_run_and_not_to_coast():
    aims = {RED: Objective(escape="red", edge=Edge.TOP)}
    archer = blue(astern(10), weapons=[weapon("salvo_rack", "FP F FS")])
    table = Skirmish(archer, red(speed=4, thrust=8), objectives=aims).table
    salvos = decide(Level.QUICK, View(table, AskSalvos(BLUE, Step.SALVOS, ("blue",))), seed=1)
    assert salvos.placements[0].at == pytest.approx(ahead(12))


@pytest.mark.parametrize("seed", range(4))
def test_w6_the_expert_steers_clear_of_the_obvious_salvo(seed):
    archer = red(ahead(26), course=6, weapons=[weapon("salvo_rack", "FP F FS")])
    scenario = scenario_of(blue(speed=8, thrust=8, weapons=[beam(1)]), archer, turns=1)
    match = played_out(scenario, seed, {BLUE: computer(Level.EXPERT, seed), RED: suggest})
    assert happened(match, "W6", "finds no target")


def test_e2_the_expert_keeps_its_bombers_for_their_strike():
    game = Skirmish(
        group("bombers", ahead(2), "torpedo"),
        group("red-wing", ahead(4)),
        red(),
        blue(ahead(8)),
        initiative=RED,
    )
    table = replace(game.table, initiative=RED)
    strike = declared(table, Step.STRIKE, RED, Attack(jobs={"red-wing": Job(Task.STRIKE, "blue")}))
    view = View(table, AskDefence(BLUE, Step.STRIKE, strike))
    assert [each.unit for each in suggest(view).allocations] == ["bombers"]
    assert decide(Level.EXPERT, view, seed=1) == Defence()


def test_s9_it_keeps_its_order_if_a_hit_on_the_drive_would_then_carry_it_off():
    def rigs(y):
        guns = [beam(3, "FP F FS")]
        wounded = blue((50, y), speed=10, hull_lost=20, weapons=guns, damaged={"beam-1": 2})
        table = Skirmish(wounded, red(astern(30)), systems=True).table
        return decide(Level.QUICK, View(table, AskJuryRigs(BLUE, Step.REPAIR, ("blue",))), seed=1)

    assert rigs(50) != rigs(77) == Repairs()
