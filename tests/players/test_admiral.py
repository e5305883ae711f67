"""The admiral: its rehearsals are the real rules, and it sees no more than any player."""

import time
from collections import Counter
from contextlib import closing
from statistics import fmean

import pytest
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.match.batch import played_out
from game.match.match import Match
from game.match.session import Session
from game.model.answers import Orders
from game.model.orders import Order
from game.model.rolls import Purpose, RollFor
from game.model.scenario import DamageModel
from game.model.units import Status
from game.odds.fire import mean_score
from game.players.computer import computer
from game.players.computer.admiral import orders
from game.players.computer.admiral.rehearsal import EvenPlay, Rehearsal
from game.players.computer.admiral.standing import standing
from game.players.computer.levels import Level, derived_seed
from game.players.computer.player import decide
from game.players.random_play import RandomPlayer
from game.players.suggest import suggest
from game.rules import engine
from game.rules.dice import D10, beam_die
from tests.support.boarding import altered
from tools.fleets import random_scenario

DUEL, _ = engine.start(load_scenario("nyman-vs-nemesis"), seed=1)
ANY = Purpose("nyman", RollFor.FIRE, "Any roll")


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr(orders, "_WORK", 600)


def test_even_dice_show_every_face_about_equally():
    faces = Counter(EvenPlay(DUEL, luck=0).roll(D10, 100, ANY).faces)
    assert all(9 <= faces[face] <= 11 for face in range(1, 11))


def test_a_few_even_rolls_score_the_mean_with_their_extra_dice():
    totals = [EvenPlay(DUEL, luck).roll(beam_die(), 20, ANY).total for luck in range(8)]
    assert fmean(totals) == pytest.approx(20 * mean_score(beam_die()), rel=0.06)


def test_t3_rehearsals_give_each_side_the_initiative_equally():
    first_wins = [
        first > second
        for first, second in (EvenPlay(DUEL, n).roll(D10, 2, ANY).faces for n in range(8))
    ]
    assert sum(first_wins) == 4


def test_a_rehearsal_moves_ships_as_the_battle_does_and_stops_after_one_turn():
    ours = Orders(dict.fromkeys(DUEL.question.ships, Order(1, 1)))
    state, _ = engine.answer(DUEL, ours)
    theirs = Orders(dict.fromkeys(state.question.ships, Order(-1, 0)))
    state, _ = engine.answer(state, theirs)
    while state.table.turn == 1:
        state, _ = engine.answer(state, suggest(state.view))
    rehearsed = Rehearsal(DUEL.table, theirs, 0, suggest).after(DUEL.question.side, ours)
    for ship in (*ours.orders, *theirs.orders):
        assert rehearsed.ship(ship).at == state.table.ship(ship).at != DUEL.table.ship(ship).at


def test_a_side_stands_worse_for_damage_worse_for_a_wreck_and_worst_for_a_prize():
    side, (ship,) = DUEL.question.side, DUEL.question.ships
    enemy = DUEL.table.enemy_of(side)
    fates = {}, {"hull_lost": 2}, {"status": Status.DESTROYED}, {"side": enemy, "prize": True}
    tables = [altered(DUEL.table, ship, **fate) for fate in fates]
    values = [standing(table, side) for table in tables]
    assert values[0] > values[1] > values[2] > values[3]
    assert [-standing(table, enemy) for table in tables] == pytest.approx(values)


def test_t2_its_orders_change_with_neither_the_enemys_nor_the_dice():
    replies = []
    for seed, order in enumerate((Order(), Order(2, 1))):
        start, _ = engine.start(load_scenario("ten-ships"), seed)
        state, _ = engine.answer(start, Orders(dict.fromkeys(start.question.ships, order)))
        replies.append(decide(Level.ADMIRAL, state.view, seed=5))
    assert replies[0] == replies[1]


@pytest.mark.parametrize("seed", range(4))
def test_no_answer_is_refused_with_odd_fleets_and_little_work(seed, hurried):
    scenario = replace(random_scenario(seed, list(DamageModel)[seed % 2]), turns=3)
    players = {"north": computer(Level.ADMIRAL, seed), "south": RandomPlayer(seed)}
    assert played_out(scenario, seed, players).table.outcome


def test_it_thinks_in_another_process_and_gives_the_same_answer():
    match = Match(load_scenario("nyman-vs-nemesis"), 1)
    match.computers[match.question.side] = "admiral"
    with closing(Session(match)) as session:
        assert session.computer_answer() is None
        while not (answer := session.computer_answer()):
            time.sleep(0.02)
    assert answer == decide(Level.ADMIRAL, match.view, derived_seed(1, "computer"))
