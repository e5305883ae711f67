"""The computer plays by the rules, and knows no more than a person in its seat would."""

import pytest
from msgspec.structs import replace

from game.files.folders import yaml_files
from game.files.scenarios import load_scenario
from game.match.batch import played_out
from game.model.answers import Orders
from game.model.orders import Order
from game.model.questions import AskOrders
from game.model.scenario import DamageModel
from game.players.computer import computer
from game.players.computer.levels import Level
from game.players.computer.player import decide
from game.players.random_play import RandomPlayer
from game.resources import SCENARIOS
from game.rules import engine
from game.rules.dice import Dice
from tools.fleets import random_scenario

PLAIN = Level.QUICK, Level.EXPERT
LEVELS = pytest.mark.parametrize("level", PLAIN)
DAMAGE = pytest.mark.parametrize("damage", DamageModel)


def under(damage, scenario):
    """Only Ship's Systems has starting damage."""
    if damage is scenario.damage:
        return scenario
    sides = (
        replace(side, ships=tuple(replace(ship, damaged={}) for ship in side.ships))
        for side in scenario.sides
    )
    return replace(scenario, damage=damage, sides=tuple(sides))


@DAMAGE
@pytest.mark.parametrize("path", yaml_files(SCENARIOS), ids=lambda path: path.stem)
def test_no_answer_is_refused_in_a_bundled_scenario(path, damage):
    scenario = under(damage, load_scenario(path))
    for seed, levels in enumerate((PLAIN, PLAIN[::-1])):
        seats = zip(scenario.sides, levels, strict=True)
        players = {side.id: computer(level, seed) for side, level in seats}
        assert played_out(scenario, seed, players).table.outcome


@LEVELS
@DAMAGE
@pytest.mark.parametrize("seed", range(12))
def test_no_answer_is_refused_with_odd_fleets_and_an_erratic_enemy(seed, damage, level):
    players = {"north": computer(level, seed), "south": RandomPlayer(seed)}
    assert played_out(random_scenario(seed, damage), seed, players).table.outcome


@LEVELS
def test_t2_its_orders_do_not_change_with_the_enemys(level):
    start, _ = engine.start(load_scenario("ten-ships"), seed=1)
    replies = []
    for order in (Order(), Order(2, 2), Order(-2, -2)):
        state, _ = engine.answer(start, Orders(dict.fromkeys(start.question.ships, order)))
        assert isinstance(state.question, AskOrders)
        assert state.table.turn == 1
        replies.append(decide(level, state.view, seed=5))
    assert replies[0] == replies[1] == replies[2]


@LEVELS
def test_t2_its_fighters_and_salvos_do_not_move_on_orders_yet_to_be_revealed(level):
    """The Company's escorts write different orders, and all is the same until ships move."""

    def answers_before_the_move(order):
        state, _ = engine.start(load_scenario("moultrie-roads"), seed=2)
        answers = []
        while True:
            question, answer = state.question, decide(level, state.view, seed=5)
            secret = isinstance(question, AskOrders) and question.side == "company"
            if secret and state.table.turn == 2:
                answer = Orders(answer.orders | {"cutpurse": order, "smallbeer": order})
            elif state.table.turn == 2:
                answers.append(answer)
            state, events = engine.answer(state, answer)
            if any(event.turn == 2 and event.rule == "M3" for event in events):
                return answers

    first = answers_before_the_move(Order(1, 0))
    assert len({type(answer) for answer in first}) > 1
    assert first == answers_before_the_move(Order(-1, 0))


@LEVELS
@pytest.mark.parametrize("name", ["carrier-assault", "nyman-vs-nemesis"])
def test_no_answer_changes_with_the_dice_to_come(name, level):
    state, _ = engine.start(load_scenario(name), seed=1)
    while state.question:
        answer = decide(level, state.view, seed=5)
        other_dice = replace(state, dice=Dice(99, fixed=(6,) * 20))
        assert decide(level, other_dice.view, seed=5) == answer
        state, _ = engine.answer(state, answer)


def test_the_expert_mixes_its_play():
    view = engine.start(load_scenario("ten-ships"), seed=1)[0].view
    assert len({repr(decide(Level.EXPERT, view, seed)) for seed in range(6)}) > 2
