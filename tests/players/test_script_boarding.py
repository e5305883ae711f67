"""Scripts of a turn with several engagements in step 7: the wave's, then each ship's (B3)."""

import pytest

from game.files.scenarios import load_scenario
from game.files.writer import write_yaml
from game.match.as_script import as_scenario
from game.match.boardings import boardings, chances
from game.match.match import Match
from game.match.scripted import run_script
from game.match.timeline import Timeline
from game.model.answers import Attempt
from game.model.events import Kind, Step
from game.model.questions import AskAttempt
from game.model.units import Party
from game.players.random_play import RandomPlayer
from game.players.suggest import suggest
from tests.support.files import saved

SET_UP = """
name: Alongside
turns: 2
designs:
  - {id: cutter, mass: 30, hull: 8, thrust: 0, marines: 4}
  - {id: tiny, mass: 10, hull: 1, thrust: 0, marines: 4}
  - {id: hulk, mass: 60, hull: 18, thrust: 0, pds: 4}
sides:
  - id: red
    ships:
      - {id: one, design: cutter, at: [29.5, 24], course: 3}
      - {id: two, design: tiny, at: [59.5, 24], course: 3}
    launches: [{id: alpha, design: pinnace, at: [26, 24]}]
    fighters: [{id: wing, at: [30, 28]}, {id: escort, at: [60, 28]}]
  - id: blue
    ships:
      - {id: mule, design: hulk, at: [30, 24], course: 3}
      - {id: ox, design: hulk, at: [60, 24], course: 3}
"""
BOTH = "board: {one: mule, two: ox}"


@pytest.fixture
def step_7(tmp_path):
    def play(*lines):
        script = "".join(f"    {line}\n" for line in ("initiative: red", *lines))
        scenario = load_scenario(saved(tmp_path, f"{SET_UP}script:\n  - turn: 1\n{script}"))
        events = run_script(scenario, seed=1).events
        return [event for event in events if event.step is Step.APPROACH]

    return play


def told(events, *rules):
    return [event.text for event in events if event.rule in rules]


def test_in_silence_all_that_bears_fires_at_a_ship(step_7):
    assert told(step_7(BOTH), "E2") == ["Mule trains 4 PDS on Alpha", "Ox trains 4 PDS on Two"]


@pytest.mark.parametrize(
    "defence",
    [
        "{mule: {one: 3, alpha: 1}, ox: {}}",
        "[{unit: mule, target: one, pds: 3}, {unit: mule, target: alpha, pds: 1}]",
    ],
)
def test_a_defence_fires_in_the_engagement_of_each_target(step_7, defence):
    events = step_7(BOTH, f"defence: {defence}")
    assert told(events, "E2") == ["Mule trains 1 PDS on Alpha", "Mule trains 3 PDS on One"]


def test_a_defender_that_waits_for_a_ship_holds_its_fire_at_the_wave(step_7):
    assert told(step_7("board: {one: mule}", "defence: {mule: one}"), "E2") == [
        "Mule trains 4 PDS on One"
    ]


@pytest.mark.parametrize(
    "lines",
    [
        (BOTH, "jobs: {wing: {suppress: mule}, escort: {suppress: ox}}"),
        (
            "board: {one: mule, two: {target: ox, marines: 4, jobs: {escort: {suppress: ox}}}}",
            "jobs: {wing: {suppress: mule}}",
        ),
    ],
)
def test_a_job_goes_with_the_first_boarder_that_its_target_can_fire_on(step_7, lines):
    events = step_7(*lines, "defence: []")
    order = [event.unit for event in events if event.rule in ("E1", "B3")]
    assert order == ["wing", "one", "two", "escort"]


def test_an_escort_out_of_range_is_skipped_and_the_ship_still_tries(step_7):
    events = step_7("board: {two: ox}", "jobs: {wing: {suppress: ox}}", "defence: []")
    (skip,) = (event for event in events if event.kind is Kind.SKIPPED)
    assert (skip.unit, skip.rule) == ("wing", "E1")
    assert any(event.kind is Kind.CONTACT for event in events)


@pytest.mark.parametrize("seed", range(6))
def test_a_game_of_tries_and_escorts_replays_event_for_event(tmp_path, seed):
    match, player = Match(load_scenario(saved(tmp_path, SET_UP)), seed), RandomPlayer(seed)
    while match.question:
        match.answer(player(match.view))
    write_yaml(tmp_path / "game.yaml", as_scenario(match.record()))
    assert run_script(load_scenario(tmp_path / "game.yaml"), seed + 1).events == match.events


def test_the_viewer_lists_a_ship_that_is_shot_down_before_it_can_roll(tmp_path):
    match = Match(load_scenario(saved(tmp_path, SET_UP.replace("pds: 4", "pds: 20"))), 1)
    while (asked := match.question) and match.table.turn == 1:
        is_two = isinstance(asked, AskAttempt) and asked.ship == "two"
        match.answer(Attempt("ox", Party(4)) if is_two else suggest(match.view))
    timeline = Timeline(match.record())
    (lost,) = (each for each in boardings(timeline) if each.boarders == ("two",))
    assert (lost.survived, lost.ending) == (False, "Two is destroyed")
    assert next(chances(timeline, lost)).survive == pytest.approx(0.5**20)
