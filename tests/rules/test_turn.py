"""T: the turn."""

import pytest

from game.model import answers
from game.model.events import Step
from game.model.questions import (
    AskGroupMove,
    AskOrders,
)
from game.rules import engine
from game.rules.refusal import Refusal
from tests.support.lines import (
    fire,
    fly,
    job,
    order,
)
from tests.support.skirmish import (
    BLUE,
    CENTRE,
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


def test_t1_the_steps_come_in_order():
    game = Skirmish(
        blue(weapons=[beam(1), weapon("salvo_rack")], damaged={"pds-1": 1}, pds=1),
        red(ahead(10), mass=80),
        ship("red-other", ahead(14)),
        group("wing", ahead(8)),
        launch("boat", ahead(9.5), marines=2),
    ).set("red", crew=1)
    game.turn(fly("boat", board="red"), dice=[4, 1, 1, 1, 1])
    steps = [question.step for question in game.questions]
    assert steps == [1, 1, 3, 4, 6, 7, 8, 9, 11, 12]
    assert [event.step for event in game.events] == sorted(event.step for event in game.events)
    assert [game.happened(rule)[0].step for rule in ("T3", "M3", "B6", "B9")] == [2, 5, 7, 10]


def test_t1_a_step_with_nothing_to_decide_passes_unseen():
    game = Skirmish(blue(weapons=[beam(1)]), red(ahead(30))).turn()
    assert game.questions == game.asked(AskOrders)
    assert {event.step for event in game.events} == {Step.INITIATIVE, Step.MOVE}


def test_t1_an_answer_to_another_question_is_refused():
    with pytest.raises(Refusal, match="T1"):
        engine.answer(Skirmish(blue()).state, answers.Volley("blue"))


def test_t2_the_enemy_sees_nothing_of_written_orders():
    state = Skirmish(blue(speed=4, hangars=["standard"]), red(ahead(20))).state
    written = order("blue", "P2+2"), order("blue", release=["blue-fighters-1"])
    (one, events), (other, other_events) = (engine.answer(state, line.answer) for line in written)
    assert one.view == other.view
    assert one.question.side == RED
    assert events == other_events == ()


def test_t2_orders_stay_secret_while_fighters_move_and_salvos_are_placed():
    def views_before_the_move(notation):
        game = Skirmish(
            blue(), red(ahead(20), weapons=[weapon("salvo_rack")]), group("red-w", CENTRE)
        )
        state, _ = engine.answer(game.state, order("blue", notation).answer)
        views = []
        for answer in (answers.Orders(), answers.GroupMove("red-w")):
            state, _ = engine.answer(state, answer)
            views.append(state.view)
        return views

    assert views_before_the_move("+4") == views_before_the_move("S2+1")
    assert [view.question.step for view in views_before_the_move("+4")] == [3, 4]


@pytest.mark.parametrize(
    ("dice", "winner"), [([5, 2], BLUE), ([2, 5], RED), ([3, 3, 6, 6, 1, 2], RED)]
)
def test_t3_the_higher_die_wins_and_ties_roll_again(dice, winner):
    game = Skirmish(blue(), initiative=None).turn(dice=dice)
    assert game.happened("T3")[-1].initiative == winner


@pytest.mark.parametrize(("winner", "loser"), [(BLUE, RED), (RED, BLUE)])
def test_t3_the_winner_is_first_in_the_fire_phase_and_the_loser_in_the_others(winner, loser):
    arms = {"weapons": [beam(1), weapon("salvo_rack")], "damaged": {"drive": 1}}
    game = Skirmish(
        blue(**arms),
        red(ahead(5), course=6, **arms),
        group("wing", CENTRE),
        group("red-wing", ahead(5)),
        launch("boat", abeam(40)),
        launch("red-boat", abeam(-40)),
        initiative=winner,
    ).turn()
    first = {question.step: question.side for question in reversed(game.questions)}
    assert [first[step] for step in (3, 4, 6, 7, 12)] == [loser] * 5
    assert [first[step] for step in (8, 9)] == [winner] * 2


def test_t3_sides_alternate_a_ship_at_a_time_in_an_order_of_their_choice():
    guns = {"weapons": [beam(1)]}
    ours = [ship(name, abeam(x), **guns) for x, name in enumerate(["one", "two", "three"])]
    game = Skirmish(*ours, red(ahead(5), course=6, **guns))
    lines = fire("three", "red"), fire("red", "one"), fire("one", "red"), fire("two", "red")
    game.turn(*lines, dice=[1, 1, 1, 1])
    assert [event.source for event in game.happened("W2")] == ["three", "red", "one", "two"]


def test_t3_sides_alternate_a_group_at_a_time():
    game = Skirmish(*(group(name, CENTRE) for name in ("one", "two", "red-one", "red-two"))).turn()
    assert [asked.side for asked in game.asked(AskGroupMove)] == [RED, BLUE] * 4


def test_t3_a_ship_has_one_turn_to_fire():
    guns = {"weapons": [beam(1), beam(1)]}
    game = Skirmish(blue(**guns), ship("other", abeam(1), **guns), red(ahead(5)))
    assert game.refusal(fire("blue", "red"), fire("blue", "red", "beam-2"), dice=[1]) == "T3"


def test_t4_a_weapon_fires_once_a_turn_and_again_in_the_next():
    game = Skirmish(blue(weapons=[beam(1)]), red(ahead(5)))
    assert game.refusal(fire("blue", "red", "beam-1", "beam-1")) == "T4"
    game.turn(fire("blue", "red"), dice=[4]).turn(fire("blue", "red"), dice=[4])
    assert game["red"].hull_lost == 2


def test_t4_a_group_attacks_once_a_turn():
    game = Skirmish(
        group("wing", ahead(2), fighters=1),
        group("other", ahead(2)),
        launch("boat", ahead(30)),
        red(pds=1),
    )
    twice = job("wing", "suppress", "red", step=7), job("wing", "strike", "red")
    assert game.refusal(*twice, dice=[1]) == "T4"


def test_there_are_only_two_sides():
    table = Skirmish().table
    for ask in (table.side, table.enemy_of):
        with pytest.raises(KeyError, match="nobody"):
            ask("nobody")
