import pytest
from msgspec.structs import replace

from game.geometry.plane import distance
from game.model.answers import Attempt, Flight
from game.model.designs import Bay
from game.model.events import Step
from game.model.questions import AskAttempt
from game.model.scenario import Objective
from game.model.units import Party
from game.odds.planning.best_path import best_run
from game.odds.what_if import with_units
from game.players.suggestions.boarding import suggest_attempt, suggested_flights
from tests.support.boarding import (
    ASTERN,
    HEAD_ON,
    a_launch,
    a_ship,
    altered,
    cast,
    engaged,
    random_table,
)


def boarded(table):
    return {key: flight.board for key, flight in suggested_flights(table, "red").items()}


def after(table, ship_id):
    red, blue = table.sides
    return replace(table, sides=(replace(red, objective=Objective(capture=ship_id)), blue))


def attempt(table, **jackal):
    table = with_units(table, a_ship("jackal", "red", (29.5, 24), speed=6, **jackal))
    return suggest_attempt(table, AskAttempt("red", Step.APPROACH, "jackal", ("mule",)))


def test_a_launch_takes_its_best_path():
    assert suggested_flights(HEAD_ON, "red") == {"alpha": best_run(*cast(HEAD_ON)).flight}


def test_the_objective_comes_before_a_richer_prize():
    table = with_units(ASTERN, a_ship("tug", "blue", (21, 32), course=12, speed=6))
    assert boarded(table) == {"alpha": "mule"}
    assert boarded(after(table, "tug")) == {"alpha": "tug"}


def test_launches_that_would_fail_alone_go_together():
    table = altered(ASTERN, "mule", marines=6, speed=12)
    assert boarded(table) == {"alpha": None}
    table = with_units(table, a_launch("beta", (21, 25)), a_launch("gamma", (21, 23)))
    assert set(boarded(table).values()) == {"mule"}


def test_a_wave_splits_when_one_launch_is_enough():
    tugs = [a_ship(f"tug-{n}", "blue", (44, 10 + 6 * n), speed=9) for n in (0, 1)]
    boats = [a_launch(name, (38, 13)) for name in ("alpha", "beta")]
    table = with_units(altered(HEAD_ON, "mule", at=(5, 45)), *tugs, *boats)
    assert set(boarded(table).values()) == {"tug-0", "tug-1"}


@pytest.mark.parametrize(("marines", "target"), [(1, "mule"), (3, None)])
def test_b11_a_prize_is_reinforced_only_if_it_is_short_handed(marines, target):
    table = altered(ASTERN, "mule", side="red", prize=True, crew=0, marines=marines)
    assert boarded(table) == {"alpha": target}


def test_a_launch_that_cannot_make_contact_closes_outside_pds_range():
    (end,) = suggested_flights(altered(HEAD_ON, "alpha", at=(7, 24)), "red")["alpha"].via
    assert 6 < distance(end, (30, 24)) < 8


def test_b2_spent_launches_land_but_only_one_to_a_bay():
    carrier = a_ship("jackal", "red", (15, 24), bays=(Bay(capacity=6),))
    boats = (replace(a_launch(name, (20, 24)), endurance=0) for name in ("alpha", "beta"))
    table = with_units(HEAD_ON, replace(carrier, coasted=True), *boats)
    assert suggested_flights(table, "red") == {"alpha": Flight(land="jackal"), "beta": Flight()}


@pytest.mark.parametrize("seed", range(40))
def test_every_suggested_wave_is_legal(seed):
    table = random_table(seed)
    table = with_units(table, a_launch("beta", (seed, 48)), a_launch("gamma", (35, seed)))
    assert len(engaged(table, suggested_flights(table, "red")).flights) == 3


def test_a_ship_sends_enough_marines_and_keeps_the_rest():
    assert 4 <= attempt(HEAD_ON, marines=20).party.marines < 20


def test_a_ship_does_not_throw_its_marines_away():
    assert attempt(altered(HEAD_ON, "mule", marines=9), marines=2) == Attempt()


def test_the_crew_join_in_for_the_objective_but_one_box_stays():
    assert attempt(after(HEAD_ON, "mule"), mass=80, marines=1) == Attempt("mule", Party(1, 3))
