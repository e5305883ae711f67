"""V: victory."""

import pytest

from game.model import answers
from game.model.scenario import Edge, Objective
from game.model.units import Station, Status
from game.rules import engine
from game.rules.refusal import Refusal
from game.rules.victory import scores
from tests.support.lines import (
    concede,
    defend,
    fire,
    job,
    order,
    salvo,
)
from tests.support.skirmish import (
    BLUE,
    CENTRE,
    RED,
    Skirmish,
    ahead,
    beam,
    blue,
    group,
    launch,
    launch_design,
    red,
    ship,
    weapon,
)

FIRE = fire("blue", "red")
GUN = {"weapons": [beam(1)]}
RESERVES = ship("reserve", (9, 9)), ship("red-reserve", (90, 9))
CAPTURE = {BLUE: Objective(capture="red")}
TAKEN = {"side": BLUE, "prize": True, "crew": 0, "marines": 3, "stations": tuple(Station)}
EMPTY = {"prize": True, "crew": 0, "marines": 0, "stations": ()}
POINTS = 60 + 2 * 40 + 2 * 12 + 4
"""Of the plain ship: its mass, hull, drive and fire control."""


def winner(game):
    outcome = game.table.outcome
    return (outcome.winner or "draw") if outcome else None


def test_v1_a_side_with_no_manned_ship_on_the_table_loses_in_step_13():
    game = Skirmish(blue(**GUN), red(ahead(5), hull=1), group("red-wing", (9, 9)))
    assert winner(game.turn(FIRE, dice=[4])) == BLUE
    assert game.events[-1].step == 13
    assert winner(Skirmish(blue(), red(speed=60)).turn()) == BLUE
    assert winner(Skirmish(blue(), red(ahead(9))).set("red", **EMPTY).turn()) == BLUE


def test_v1_unless_it_has_a_launch_in_flight_that_could_still_board():
    game = Skirmish(
        blue(),
        red(speed=60),
        launch("red-boat", (9, 9)),
        launch("red-gun", (9, 9), marines=0, pds=1),
    )
    game.set("red-boat", endurance=2)
    assert [winner(game.turn()), winner(game.turn())] == [None, BLUE]


def test_v1_an_objective_comes_before_having_no_ship():
    game = Skirmish(blue(speed=60), objectives={BLUE: Objective(escape="blue", edge=Edge.TOP)})
    assert winner(game.turn()) == BLUE


def test_v1_after_the_last_turn_points_decide_and_equal_points_are_a_draw():
    assert winner(Skirmish(blue(), turns=2).turn()) is None
    assert winner(Skirmish(blue(), turns=2).turn().turn()) == "draw"
    assert winner(Skirmish(blue(hull_lost=20), turns=1).turn()) == RED


def test_v1_points_decide_when_both_sides_win_or_lose_together():
    ships = blue(speed=60, mass=70), red(speed=60)
    assert winner(Skirmish(*ships).turn()) == RED
    aims = {
        BLUE: Objective(escape="blue", edge=Edge.TOP),
        RED: Objective(escape="red", edge=Edge.TOP),
    }
    assert winner(Skirmish(*ships, *RESERVES, objectives=aims).turn()) == RED


def test_v1_a_side_may_concede_and_then_nothing_more_is_taken():
    game = Skirmish(blue(), red(hull_lost=30)).turn(concede("blue"))
    assert (winner(game), game.state.question) == (RED, None)
    with pytest.raises(Refusal, match="V1"):
        engine.answer(game.state, answers.Orders())


def test_v2_a_ship_is_captured_by_steering_it_off_the_table():
    game = Skirmish(red(speed=25), *RESERVES, objectives=CAPTURE).set("red", **TAKEN)
    assert [winner(game.turn()), winner(game.turn(order("red", "+1")))] == [None, BLUE]
    assert "objective" in game.table.outcome.reason


@pytest.mark.parametrize(("aboard", "met"), [({}, True), (EMPTY, False)])
@pytest.mark.parametrize("speed", [0, 60])
def test_v2_or_by_holding_it_after_the_last_turn_but_either_needs_someone_aboard(
    speed, aboard, met
):
    game = Skirmish(red(speed=speed), *RESERVES, objectives=CAPTURE, turns=1)
    game.set("red", **TAKEN | aboard).turn()
    assert ("objective" in game.table.outcome.reason) == met


def test_v2_marines_in_its_bays_are_someone_aboard():
    game = Skirmish(red(speed=60, bays=[launch_design()]), *RESERVES, objectives=CAPTURE)
    game.set("red", **TAKEN | EMPTY).set("red-launch-1", side=BLUE)
    assert winner(game.turn()) == BLUE


def test_v2_destroy():
    game = Skirmish(
        blue(**GUN), red(ahead(5), hull=1), *RESERVES, objectives={BLUE: Objective(destroy="red")}
    )
    assert [winner(game.turn(FIRE, dice=[face])) for face in (1, 4)] == [None, BLUE]


@pytest.mark.parametrize(
    ("course", "edge"), [(12, "top"), (3, "right"), (6, "bottom"), (9, "left")]
)
def test_v2_escape_is_only_by_the_named_edge(course, edge):
    for named in Edge:
        aims = {BLUE: Objective(escape="blue", edge=named)}
        game = Skirmish(blue(course=course, speed=60), *RESERVES, objectives=aims)
        assert winner(game.turn()) == (BLUE if named == edge else None)


@pytest.mark.parametrize(
    ("state", "points"),
    [
        ({}, 0),
        ({"hull_lost": 19}, 0),
        ({"hull_lost": 20}, POINTS // 2),
        ({"speed": 60}, POINTS // 2),
        ({"speed": 60, "hull_lost": 20}, POINTS // 2),
        (EMPTY, POINTS),
        (TAKEN | EMPTY, POINTS),
        (TAKEN | EMPTY | {"speed": 60}, POINTS),
        (TAKEN | {"hull_lost": 30}, 2 * POINTS),
        (TAKEN | {"speed": 60}, 2 * POINTS),
    ],
)
def test_v3_an_enemy_ship_scores_by_the_first_line_that_fits(state, points):
    game = Skirmish(red(), *RESERVES, turns=1).set("red", **state).turn()
    assert game.table.outcome.scores == {BLUE: points, RED: 0}


def test_v3_half_is_rounded_down():
    assert scores(Skirmish(red(hull_lost=20, marines=1)).table)[BLUE] == (POINTS + 1) // 2 == 84


def test_v3_a_destroyed_ship_scores_its_points_and_so_do_the_craft_lost_with_it():
    game = Skirmish(
        blue(**GUN), red(ahead(5), hull_lost=39, hangars=["heavy"], bays=[launch_design()])
    )
    game.turn(FIRE, dice=[4])
    assert game.table.outcome.scores[BLUE] == (POINTS + 3 * 9 + 3 * 6) + 30 + 12


def test_v3_a_group_scores_only_when_the_whole_of_it_is_destroyed():
    game = Skirmish(blue(pds=1), group("red-wing", CENTRE, fighters=2))
    lines = job("red-wing", "strike", "blue"), defend("blue", "red-wing", pds=1)
    assert scores(game.turn(*lines, dice=[4, 1]).table)[BLUE] == 0
    assert scores(game.turn(*lines, dice=[4]).table)[BLUE] == 18


@pytest.mark.parametrize("attack", [FIRE, job("wing", "strike", "red")])
def test_v1_a_side_that_shoots_down_the_ship_it_must_capture_loses(attack):
    units = blue(**GUN), group("wing", ahead(2), fighters=1), red(ahead(5), hull_lost=39)
    game = Skirmish(*units, objectives=CAPTURE).turn(attack, dice=[4])
    assert winner(game) == RED
    assert game.table.outcome.reason == "Blues had to take Red, and destroyed her"


def test_v1_if_that_ship_is_lost_in_another_way_points_decide():
    rack = blue(weapons=[weapon("salvo_rack")], hull_lost=20, mass=200)
    game = Skirmish(rack, red(ahead(5), hull_lost=39), objectives=CAPTURE)
    game.turn(salvo("blue", ahead(5)), dice=[1, 1])
    assert game.table.outcome.reason.startswith("Red was lost, so nobody can take her")
    assert winner(game) == RED


def test_v1_nor_does_a_side_win_outright_by_destroying_the_prize_that_was_taken_from_it():
    game = Skirmish(
        blue(), red(ahead(5), hull_lost=39), ship("red-guard", CENTRE, **GUN), objectives=CAPTURE
    )
    game.set("red", **TAKEN).set("blue", **EMPTY).turn(fire("red-guard", "red"), dice=[4])
    assert "the points are" in game.table.outcome.reason


def test_v1_the_battle_goes_on_if_that_ship_is_lost_and_both_sides_have_others():
    rack = blue(weapons=[weapon("salvo_rack")])
    game = Skirmish(rack, red(ahead(5), hull_lost=39), *RESERVES, objectives=CAPTURE)
    assert winner(game.turn(salvo("blue", ahead(5)), dice=[1, 1])) is None


def test_v1_a_met_objective_is_the_reason_given_whatever_else_is_true():
    aims = CAPTURE | {RED: Objective(destroy="reserve")}
    units = blue(**GUN), red(ahead(5), hull_lost=39), ship("reserve", (9, 9))
    game = Skirmish(*units, objectives=aims).set("reserve", status=Status.DESTROYED)
    assert (
        game.turn(FIRE, dice=[4]).table.outcome.reason == "the objective to destroy Reserve is met"
    )
