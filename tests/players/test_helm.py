"""How every level handles a ship, and what the hint says of it."""

import pytest

from game.geometry.plane import distance
from game.match.batch import played_out
from game.match.match import Match
from game.model.answers import Attack, Flight, Orders
from game.model.events import Step
from game.model.orders import COAST, parse_order
from game.model.questions import AskOrders, View
from game.model.scenario import Edge, Objective
from game.model.units import Launch
from game.odds.planning.best_path import best_run
from game.players.computer import computer
from game.players.computer.order_reasons import flight_reasons, order_reasons
from game.players.suggestions.waiting_launches import waiting_flights
from game.rules.orders import after_order
from tests.players.test_computer_tactics import passive
from tests.support.boarding import altered
from tests.support.skirmish import (
    BLUE,
    RED,
    Skirmish,
    ahead,
    astern,
    beam,
    blue,
    launch,
    red,
    scenario_of,
    ship,
)

BOWS = "FP F FS"


@pytest.fixture(params=["quick", "expert"])
def player(request):
    return computer(request.param, 1)


def voyage(player, *entries, **options):
    """Blue as it stands at each turn's orders, against an enemy who does nothing."""
    match, seen = Match(scenario_of(*entries, **options), 1), {}
    while question := match.question:
        seen.setdefault(match.table.turn, match.table.ship("blue"))
        match.answer((player if question.side == BLUE else passive)(match.view))
    return list(seen.values())


def order_for(player, table):
    return player(View(table, AskOrders(BLUE, Step.ORDERS, ("blue",)))).orders["blue"]


def test_it_closes_on_a_stronger_ship_rather_than_sit_out_of_range(player):
    guns = [beam(3, BOWS), *[beam(2, BOWS)] * 3]
    outgunned = blue(astern(30), course=6, weapons=[beam(2, BOWS)] * 2)
    aims = {BLUE: Objective(destroy="red"), RED: Objective(destroy="blue")}
    ships = voyage(player, outgunned, red(course=6, weapons=guns), objectives=aims, turns=10)
    assert min(distance(each.at, (50, 50)) for each in ships) < 12


def test_it_does_not_overshoot_a_sitting_target(player):
    ships = voyage(player, blue(astern(40), speed=8, weapons=[beam(1, BOWS)]), red(), turns=9)
    assert max(each.at[1] for each in ships) < 50
    assert distance(ships[-1].at, (50, 50)) < 12


def test_v2_a_ship_that_must_escape_runs_past_the_guns_in_its_way(player):
    picket = red((56, 60), course=7, weapons=[beam(3, BOWS)] * 3)
    aims = {BLUE: Objective(escape="blue", edge=Edge.TOP)}
    speeds = [
        each.speed for each in voyage(player, blue((50, 15), speed=10), picket, objectives=aims)
    ]
    assert speeds == sorted(speeds)
    assert len(speeds) <= 5


def test_b5_it_turns_its_bow_to_spoil_a_launchs_run(player):
    boat = launch("red-boat", (55, 48), marines=6)
    table = Skirmish(blue(speed=3, thrust=4, marines=0), boat, red((5, 5))).table

    def chance(order):
        moved = after_order(table, table.ship("blue"), order)
        after = altered(table, "blue", at=moved.at, course=moved.course, speed=moved.speed)
        return best_run(after, after.units["red-boat"], after.ship("blue")).odds.contact

    order = order_for(player, table)
    assert order.turn > 0
    assert chance(order) < chance(COAST) / 2


def test_a_beaten_ship_withdraws_while_a_friend_fights_on(player):
    def last_range(hull_lost):
        guns, lost = [beam(1), beam(2, BOWS), beam(2, BOWS)], {"beam-2": 1, "beam-3": 1}
        hurt = blue(astern(14), course=3, speed=4, hull_lost=hull_lost, weapons=guns, damaged=lost)
        friend = ship("friend", ahead(8), weapons=[beam(1)])
        ships = voyage(player, hurt, friend, red(weapons=[beam(1)]), turns=4)
        return distance(ships[-1].at, (50, 50))

    assert last_range(hull_lost=0) < 14 < 22 < last_range(hull_lost=30)


@pytest.mark.parametrize(("speed", "lands"), [(2, "blue"), (20, None)])
def test_m5_no_launch_is_sent_into_a_ship_that_cannot_avoid_the_edge(speed, lands):
    table = Skirmish(blue((50, 90), speed=speed, bays=[20]), launch("boat", (50, 86))).table
    table = altered(table, "blue", coasted=True)
    assert waiting_flights(table, table.active(Launch), ())["boat"].land == lands


@pytest.mark.parametrize(
    ("entries", "order", "words"),
    [
        (
            [blue(weapons=[beam(3, "F")]), red(ahead(30), course=6, weapons=[beam(2, BOWS)])],
            "+1",
            "in your front arc, with you outside her class-2 beam range",
        ),
        ([blue(astern(40), weapons=[beam(1)]), red()], "+4", "+4 closes on"),
        ([blue((50, 80), speed=10), red(astern(20))], "-4", "leaves room to turn before the edge"),
        ([blue(speed=3), launch("red-boat", (55, 48), marines=6)], "S2-2", "spoils the run"),
    ],
)
def test_the_hint_names_what_an_order_gains(entries, order, words):
    answer = Orders({"blue": parse_order(order)})
    assert words in order_reasons(Skirmish(*entries).table, BLUE, answer)["blue"]


def test_the_hint_gives_the_chance_of_a_launchs_run():
    table = Skirmish(launch("boat", astern(4)), red()).table
    assert "50% to make" in flight_reasons(table, Attack({"boat": Flight(board="red")}))["boat"]


def test_b3_the_expert_boards_a_runner_that_stops_instead_of_running():
    boarder = blue((40, 30), speed=8, thrust=6, armour=2, marines=8)
    aims = {BLUE: Objective(capture="red"), RED: Objective(escape="red", edge=Edge.TOP)}
    scenario = scenario_of(boarder, red(thrust=2), objectives=aims, turns=5)
    match = played_out(scenario, 1, {BLUE: computer("expert", 1), RED: passive})
    assert match.table.outcome.winner == BLUE
