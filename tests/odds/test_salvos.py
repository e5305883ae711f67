"""Salvos that are already placed strike between the contact roll and the fight."""

import random

import pytest
from msgspec.structs import replace

from game.editing.lab_setup import LabSetup
from game.files.scenarios import load_scenario
from game.match.boarding_rehearsal import try_wave
from game.match.boardings import boardings, chances
from game.match.loading import load_record
from game.match.match import Match
from game.match.timeline import Timeline
from game.model.answers import Attack, Attempt, Flight, Job, Task
from game.model.events import Kind, Step
from game.model.questions import AskAttack, AskSalvos, AskVolley, View
from game.model.scenario import DamageModel, Terrain
from game.model.units import Party, Salvo, Status
from game.odds.boarding import boarding_odds
from game.odds.progress import finished
from game.odds.run import launch_run
from game.odds.wave import wave_odds
from game.odds.what_if import rehearsal, with_units
from game.players.suggest import suggest
from game.rules import engine
from game.rules.boarding.contact import in_reach
from game.rules.boarding.melee import fight_for_ships
from game.rules.engagement.sequence import make_strikes, ships_board
from tests.support.boarding import (
    HEAD_ON,
    PINNACE,
    a_group,
    a_launch,
    a_ship,
    all_on,
    altered,
    cast,
    engaged,
    party_odds,
)
from tests.support.files import EXAMPLES
from tests.support.skirmish import beam, weapon

BOARD = {"alpha": Flight(board="mule")}
GAMES = 250


def salvoed(seed, count=None):
    """Alpha is just astern of the mule, whose friends may have shots left for the salvos."""
    rng = random.Random(seed)
    mule = a_ship(
        "mule", "blue", (30, 24), speed=6, mass=rng.choice([60, 100]), pds=rng.randint(0, 2),
        armour=rng.choice([0, 4]), marines=1, weapons=(beam(1),) * rng.randint(0, 2),
    )  # fmt: skip
    salvos = [
        Salvo(id=f"salvo-{number}", name="Salvo", side="red", at=(33, 24))
        for number in range(count or rng.randint(1, 3))
    ]
    friends = [
        a_ship("cover", "blue", (35.5, 24 - 2), pds=2, adfc=1),
        a_group("guard", "blue", (37, 24), fighters=2),
    ]
    salvos = [replace(salvo, at=(31.5, 25)) for salvo in salvos]
    table = replace(HEAD_ON, damage=[*DamageModel][seed % 2], turn=1)
    boat = a_launch("alpha", (26, 24), marines=4)
    return with_units(table, mule, boat, *salvos, *rng.sample(friends, rng.randint(0, 2)))


def assert_plays_out(odds, table, attack, defence):
    games = (try_wave(table, "red", attack, defence, 10**6 + seed) for seed in range(GAMES))
    taken = sum(any(event.kind is Kind.CAPTURE for event in events) for events in games) / GAMES
    error = ((odds.capture * (1 - odds.capture) + 1 / GAMES) / GAMES) ** 0.5
    assert taken == pytest.approx(odds.capture, abs=3.5 * error + odds.margin)


@pytest.mark.parametrize("seed", range(6))
def test_w6_one_launchs_odds_count_the_salvos_as_the_engine_plays_them(seed):
    table = salvoed(seed)
    odds = launch_run(*cast(table)).odds
    assert odds.destroyed > 0
    assert_plays_out(odds, table, Attack(BOARD), all_on(table, engaged(table, BOARD)))


@pytest.mark.parametrize("seed", range(3))
def test_n2_the_odds_count_only_the_salvos_and_the_guns_that_no_rock_hides(seed):
    rng, table = random.Random(seed), salvoed(seed, 1)
    hidden = Salvo(id="hidden", name="Salvo", side="red", at=(30, 20))
    spots = (30, 22), (rng.uniform(33, 35), 23.5), (rng.uniform(33, 35), 24.5)
    table = with_units(table, hidden, a_ship("cover", "blue", (35.5, 22), pds=3, adfc=1))
    rocky = replace(table, terrain=tuple(Terrain("asteroid", at, 0.8) for at in spots))
    odds = launch_run(*cast(rocky)).odds
    assert odds != launch_run(*cast(table)).odds
    assert_plays_out(odds, rocky, Attack(BOARD), all_on(rocky, engaged(rocky, BOARD)))


@pytest.mark.parametrize("task", [Task.SUPPRESS, Task.SHOOT_TO_KILL])
def test_w6_a_waves_odds_count_them_too(task):
    mule = a_ship("mule", "blue", (30, 24), speed=6, mass=60, pds=2)
    table = with_units(salvoed(0, 2), mule, a_group("wing", "red", (30, 22)))
    jobs = {"wing": Job(task, "mule")}
    engagement = engaged(table, BOARD, jobs)
    defence = all_on(table, engagement)
    wave = finished(wave_odds(table, engagement, defence, 200))
    assert wave.exact == (task is Task.SUPPRESS)
    assert wave.targets["mule"].destroyed > 0.2
    assert_plays_out(wave.targets["mule"], table, Attack(BOARD, jobs), defence)


def test_b8_a_pds_that_fires_at_no_launch_is_left_for_the_salvo():
    mule = a_ship("mule", "blue", (30, 24), speed=6, pds=3)
    table = with_units(salvoed(0, 1), mule)
    run = launch_run(*cast(table))
    unopposed = boarding_odds(table, "red", mule, 1, {Party(4): 1})
    assert 0 < unopposed.destroyed < run.odds.destroyed / run.odds.contact


def test_a_salvo_that_seeks_another_ship_changes_nothing():
    table = salvoed(0, 1)
    decoyed = with_units(table, a_ship("decoy", "blue", table.units["salvo-0"].at))
    spent = altered(decoyed, "salvo-0", status=Status.SPENT)
    assert launch_run(*cast(decoyed)).odds == launch_run(*cast(spent)).odds


ARCHER = a_ship("jackal", "red", (14, 24), weapons=(weapon("salvo_rack"), beam(3)), fire_controls=1)
HUNT = with_units(HEAD_ON, ARCHER, a_launch("alpha", (32, 24)))


def test_the_suggestion_places_no_salvo_on_a_ship_that_it_will_board():
    question = AskSalvos("red", Step.SALVOS, ("jackal",))
    assert not suggest(View(HUNT, question)).placements
    assert suggest(View(altered(HUNT, "alpha", marines=0), question)).placements


def test_the_suggestion_places_no_salvo_that_could_stray_onto_it():
    escort = a_ship("escort", "blue", (29, 27), speed=6)
    question = AskSalvos("red", Step.SALVOS, ("jackal",))
    assert not suggest(View(with_units(HUNT, escort), question)).placements
    assert suggest(View(with_units(HUNT, replace(escort, at=(25, 32))), question)).placements


def test_the_suggestion_neither_strikes_nor_fires_on_a_boarded_ship():
    table = with_units(HUNT, a_group("wing", "red", (30, 22)))
    for boarders, attacked in ((Party(), True), (Party(PINNACE.marines), False)):
        table = altered(table, "mule", boarders=boarders)
        jobs = suggest(View(table, AskAttack("red", Step.STRIKE))).jobs
        assert (Job(Task.STRIKE, "mule") in jobs.values()) == attacked
        assert bool(suggest(View(table, AskVolley("red", Step.FIRE, ("jackal",)))).aims) == attacked


def test_the_lab_keeps_the_salvos_of_the_table_that_it_is_opened_on():
    table = with_units(HEAD_ON, salvoed(0, 1).units["salvo-0"])
    lab_setup = LabSetup.of(load_scenario(EXAMPLES / "head-on.yaml"), table)
    assert launch_run(*cast(lab_setup.table())).odds == launch_run(*cast(table)).odds
    assert launch_run(*cast(table)).odds.destroyed > 0


def test_w6_a_ships_try_counts_the_salvos_as_the_engine_plays_them():
    table = altered(replace(salvoed(0, 2), initiative="red"), "alpha", status=Status.SPENT)
    table = altered(table, "jackal", at=(29.5, 24), course=3, speed=6, marines=4)
    jackal, mule = table.ship("jackal"), table.ship("mule")
    odds = party_odds(table, jackal, mule, in_reach(table, jackal)["mule"], Party(4))
    taken = 0
    for seed in range(GAMES):
        play = rehearsal(table, seed)
        play.then(ships_board, "red")
        play.then(setattr, "step", Step.STRIKE)
        play.then(make_strikes)
        play.then(fight_for_ships)
        state, _ = engine.answer(play.run()[0], Attempt("mule", Party(4)))
        while state.question:
            state, _ = engine.answer(state, suggest(state.view))
        taken += state.table.ship("mule").side == "red"
    assert odds.destroyed > 0.1
    assert taken / GAMES == pytest.approx(odds.capture, abs=0.1)


def test_taking_every_suggestion_captures_the_ship_that_a_salvo_would_destroy():
    for seed in range(10):
        match = Match(load_scenario(EXAMPLES / "salvo-in-flight.yaml"), seed=seed)
        while match.question:
            match.answer(suggest(match.view))
        assert match.table.ship("mule").side == "red"


def test_the_viewer_counts_a_salvo_that_was_placed_before_the_wave_flew():
    timeline = Timeline(load_record(EXAMPLES / "salvo-in-flight.yaml", seed=1))
    (boarding,) = boardings(timeline)
    assert finished(chances(timeline, boarding)).capture == pytest.approx(0.1935, abs=1e-3)
