import msgspec
import pytest

from game.files.scenarios import load_scenario
from game.match.foregone import foregone_answer, is_decided
from game.match.match import Match
from game.match.resume import branch, resume
from game.match.standing_orders import duty_of, standing_answer
from game.model.answers import Orders, Salvos
from game.model.events import Step
from game.model.orders import parse_order
from game.model.questions import AskAttack, AskAttempt, AskOrders, AskSalvos, AskVolley, View
from game.model.standing_orders import Duty, StandingOrders
from game.model.units import Ship
from game.odds.what_if import after_coasting
from game.players.computer.likely_moves import likely_moves
from game.players.suggest import suggest
from game.players.suggestions.as_ordered import as_ordered
from game.rules.orders import after_order, legal_orders
from tests.support.battle import duel, ship

BEAMS = [{"kind": "beam", "class": 2, "arcs": ["F", "FP", "FS"]}] * 2
RACK = [{"kind": "salvo_rack", "arcs": ["F", "FP", "FS"]}]


def view_of(red, blue, question):
    return View(Match(duel(red, blue), 1).table, question)


@pytest.mark.parametrize(
    ("targets", "aimed"),
    [((), "blue-1"), (("blue-2",), "blue-2"), (("blue-3", "gone", "blue-2"), "blue-2")],
)
def test_fire_goes_to_the_first_priority_that_bears(targets, aimed):
    blue = [ship((26, 24)), ship((40, 24)), ship((5, 24))]
    view = view_of(ship(weapons=BEAMS), blue, AskVolley("red", Step.FIRE, ("red-1",)))
    volley = standing_answer(StandingOrders(targets=targets), view, {})
    assert [aim.target for aim in volley.aims] == [aimed] * 2


def test_the_ship_to_be_boarded_is_not_shot_to_pieces():
    question = AskVolley("red", Step.FIRE, ("red-1",))
    view = view_of(ship(weapons=BEAMS), ship((26, 24), hull_lost=19), question)
    assert standing_answer(StandingOrders(), view, {}).aims
    assert not standing_answer(StandingOrders(board="blue-1"), view, {}).aims


@pytest.mark.parametrize(("name", "target"), [("blue-1",) * 2, ("blue-2",) * 2, ("blue-3", None)])
def test_a_ship_boards_only_the_enemy_that_is_named(name, target):
    blue = [ship((20.5, 24)), ship((20, 24.5)), ship((60, 24))]
    question = AskAttempt("red", Step.APPROACH, "red-1", ("blue-1", "blue-2"))
    view = view_of(ship(marines=12), blue, question)
    assert standing_answer(StandingOrders(board=name), view, {}).target == target


def test_every_question_but_orders_is_answered_legally_and_alike_from_a_copy():
    match, boarded = Match(load_scenario("carrier-assault"), 3), set()
    fleets = {side.id: match.table.active(Ship, side.id) for side in match.table.sides}
    while match.question and match.table.turn < 4:
        view, side = match.view, match.question.side
        assert (duty_of(view.question) is None) == isinstance(view.question, AskOrders)
        quarry = fleets[match.table.enemy_of(side)][0].id
        standing = StandingOrders(tuple(Duty), (quarry,), quarry)
        answer = standing_answer(standing, view, match.written_orders(side))
        copy = msgspec.json.decode(msgspec.json.encode(standing), type=StandingOrders)
        assert standing_answer(copy, view, match.written_orders(side)) == answer
        if isinstance(view.question, AskAttack):
            boarded |= {flight.board for flight in answer.flights.values()} - {None, quarry}
        match.answer(answer)
    assert not boarded


def test_with_no_aims_they_give_the_suggestion():
    match = Match(load_scenario("ten-ships"), 1)
    while match.table.turn < 4:
        answer = suggest(match.view)
        assert standing_answer(StandingOrders(), match.view, {}) == answer
        match.answer(answer)


def test_a_table_as_ordered_coasts_to_where_the_orders_lead():
    table = Match(duel(ship(speed=8), ship((60, 24))), 1).table
    for order in legal_orders(table, table.ship("red-1")):
        real = after_order(table, table.ship("red-1"), order)
        seen = after_coasting(as_ordered(table, {"red-1": order})).ship("red-1")
        assert (*seen.at, seen.course, seen.speed) == pytest.approx(
            (*real.at, real.course, real.speed)
        )


def test_t2_a_side_has_only_its_own_orders_and_only_until_the_ships_move():
    match = Match(duel(ship(weapons=RACK), ship((40, 24))), 1)
    ours, theirs = {"red-1": parse_order("P1")}, {"blue-1": parse_order("+2")}
    match.answer(Orders(ours))
    match.answer(Orders(theirs))
    assert (match.written_orders("red"), match.written_orders("blue")) == (ours, theirs)
    match.answer(Salvos("red-1"))
    assert match.written_orders("red") == {}


@pytest.mark.parametrize(
    ("enemy", "could_hit"),
    [((40, 24), True), ((49, 24), True), ((52, 24), False), ((8, 24), False), ((15, 34), True)],
)
def test_a_salvo_that_could_hit_nothing_is_foregone(enemy, could_hit):
    question = AskSalvos("red", Step.SALVOS, ("red-1",))
    view = view_of(ship(weapons=RACK), ship(enemy, speed=0, thrust=0), question)
    assert foregone_answer(view) == (None if could_hit else Salvos("red-1"))


def test_v1_a_battle_is_decided_in_its_last_turn():
    table = Match(duel(ship(), ship((60, 24))), 1).table
    assert not is_decided(table)
    assert is_decided(msgspec.structs.replace(table, turn=table.last_turn))


def test_the_likely_moves_are_legal_and_the_same_whatever_was_ordered():
    views = []
    for seed, notation in enumerate(("P2", "S2")):
        match = Match(duel(ship(weapons=BEAMS), ship((44, 24), 9, weapons=BEAMS)), seed)
        match.answer(Orders({"red-1": parse_order(notation)}))
        views.append(match.view)
    guesses, table = likely_moves(views[0])["red-1"], views[0].table
    assert guesses == likely_moves(views[1])["red-1"]
    assert sum(chance for _, chance in guesses) == pytest.approx(1)
    red = table.ship("red-1")
    assert all(
        end in [after_order(table, red, o) for o in legal_orders(table, red)] for end, _ in guesses
    )


def test_a_battle_that_is_taken_over_has_no_standing_orders():
    match = Match(duel(ship(), ship((60, 24))), 1)
    match.standing_orders["red"] = StandingOrders(tuple(Duty))
    assert resume(match.record()).match.standing_orders == match.standing_orders
    assert not branch(match.record(), len(match.events), 2).match.standing_orders
