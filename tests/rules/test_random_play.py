"""Seeded random legal play. `python -m tools.soak` plays many more games in the same way."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.files.scenarios import first_fault
from game.model.designs import FighterKind, Upgrade
from game.model.events import Kind
from game.model.scenario import DamageModel
from game.rules.weapons.armoury import ARMOURY
from tools.fleets import random_scenario
from tools.invariants import checked_game
from tools.soak import digest, fixed_scenarios, scenario_for

EVERY_EVENT = {
    Kind.TURN: "T1",
    Kind.INITIATIVE: "T3",
    Kind.MOVE: "M3",
    Kind.LEAVE: "M5",
    Kind.RELEASE: "F1 B2 B12",
    Kind.FLY: "F1 B2",
    Kind.LAND: "F4 B2",
    Kind.PLACE: "W6 W7 A6",
    Kind.BEAM: "W2 W5 A4 A5",
    Kind.TORPEDO: "W3 A2 A3",
    Kind.NEEDLE: "W4",
    Kind.DEFENCE: "W8 A4",
    Kind.STRAFE: "F3 E4 E5 E6",
    Kind.BLAST: "W6 W7 A6",
    Kind.SYSTEMS: "D2 S4 S6 S7 S8",
    Kind.DESTROYED: "D1 F1 B7",
    Kind.CONTACT: "B6",
    Kind.MISS: "B6",
    Kind.MELEE: "B9",
    Kind.CAPTURE: "B9",
    Kind.REPULSE: "B9",
    Kind.STATIONS: "B10",
    Kind.REPAIR: "D4 S9",
    Kind.END: "V1",
    Kind.NOTE: "W6 D1 D2 B2 B11 E1 E2 S4 S10 S11 S12 S13 A6 A7",
}
"""The rules that commonly make each kind of event."""

FLEETS = [random_scenario(seed, damage) for seed in range(50) for damage in DamageModel]


@pytest.mark.parametrize("scenario", fixed_scenarios(), ids=lambda scenario: scenario.name)
def test_every_bundled_scenario_and_example_plays_to_its_end(scenario):
    assert checked_game(scenario, seed=1)[-1].kind is Kind.END


def test_random_fleets_are_legal_and_use_every_part():
    assert not any(map(first_fault, FLEETS))
    ships = [design for scenario in FLEETS for design in scenario.designs]
    launches = [design for scenario in FLEETS for design in scenario.launch_designs]
    assert {weapon.kind for design in ships for weapon in design.weapons} == set(ARMOURY)
    assert {kind for design in ships for kind in design.hangars} == set(FighterKind)
    assert {upgrade for design in launches for upgrade in design.upgrades} == set(Upgrade)


def test_every_rule_that_can_fire_is_seen_to_fire():
    games = (checked_game(scenario, seed) for seed, scenario in enumerate(FLEETS))
    seen = {(event.kind, event.rule) for events in games for event in events}
    assert seen >= {(kind, rule) for kind, rules in EVERY_EVENT.items() for rule in rules.split()}


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_another_process_gives_the_same_events(hash_seed):
    program = (
        "from tools.soak import *\n"
        "for seed in range(16): print(digest(checked_game(scenario_for(seed), seed, False)))"
    )
    elsewhere = subprocess.check_output(
        [sys.executable, "-c", program],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        text=True,
    )
    here = [digest(checked_game(scenario_for(seed), seed, False)) for seed in range(16)]
    assert elsewhere.split() == here
