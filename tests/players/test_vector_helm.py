"""The computer and the suggestions under vector movement."""

import numpy as np
import pytest

from game.match.batch import played_out
from game.model.events import Kind
from game.model.orders import parse_order
from game.model.scenario import Objective, Terrain
from game.players.appraisal.helms import moves_of
from game.players.appraisal.move_arrays import poses_of
from game.players.computer import computer
from game.players.computer.levels import Level
from game.players.lookahead import Outlook, fate_of
from game.players.suggest import suggest
from game.rules.orders import after_order
from tests.support.skirmish import BLUE, RED, Skirmish, beam, blue, red, scenario_of, starting


@pytest.mark.parametrize("speed", [0, 3, 11])
def test_the_arrays_agree_with_the_rule(speed):
    entry = starting(blue(course=4.3, speed=speed, thrust=6, marines=2), facing=9)
    game = Skirmish(entry, red((52, 47)), vector=True, systems=True)
    moves = moves_of(game.table, game["blue"])
    ruled = poses_of([after_order(game.table, game["blue"], order) for order in moves.orders])
    for ours, theirs in zip(moves.ends.seen_from(50 + 50j, 1), ruled, strict=True):
        assert np.allclose(ours, theirs)


@pytest.mark.parametrize(
    ("y", "notation", "fate"),
    [
        (70, "coast", Outlook.SAFE),
        (80, "coast", Outlook.DOOMED),
        (80, "TS6, MD4", Outlook.SAFE),
        (90, "coast", Outlook.LEAVES),
    ],
)
def test_the_look_ahead_knows_how_a_ship_brakes(y, notation, fate):
    game = Skirmish(blue((50, y), speed=12), vector=True)
    assert fate_of(game.table, game["blue"], parse_order(notation)) is fate


def played(player, *entries, **options):
    scenario = scenario_of(*entries, vector=True, **options)
    return played_out(scenario, 1, {BLUE: player, RED: suggest})


@pytest.mark.parametrize("level", [None, *Level])
def test_every_level_pulls_up_short_of_an_edge_and_a_planet(level):
    ships = blue((70, 70), course=1.5, speed=12), red((5, 5), thrust=0)
    player = computer(level, 1) if level else suggest
    match = played(player, *ships, turns=5, terrain=[Terrain("planet", (84, 84), 4)])
    assert match.table.ship("blue").active


@pytest.mark.parametrize("level", Level)
def test_every_level_comes_alongside_a_drifting_ship_and_takes_her(level):
    ships = blue((30, 40), thrust=6, marines=8, armour=2), red(course=2.4, speed=3, thrust=0)
    goals = {BLUE: Objective(capture="red")}
    match = played(computer(level, 1), *ships, turns=9, objectives=goals)
    assert any(event.kind is Kind.CAPTURE for event in match.events)


@pytest.mark.parametrize("level", Level)
def test_every_level_turns_its_guns_on_a_foe_that_it_is_sliding_past(level):
    ships = blue(speed=6, weapons=[beam(3, "F")]), red((58, 54), thrust=0)
    match = played(computer(level, 1), *ships, turns=2)
    assert any(event.kind is Kind.BEAM for event in match.events)
