"""The computer among terrain, and with an area to hold."""

import pytest
from msgspec.structs import replace

from game.match.batch import played_out
from game.model.events import Kind
from game.model.scenario import Area, DamageModel, Objective, ShipSetup, SideSetup, Terrain
from game.players.computer import computer
from game.players.computer.levels import Level
from tools.invariants import checked_game
from tools.random_missions import random_mission
from tools.skirmishes import skirmish


def played(level, terrain=(), objective=None, speed=0):
    """A cruiser against a station, which cannot come to meet her."""
    base = skirmish(0)
    hunter = next(d for d in base.designs if d.thrust == 4 and len(d.weapons) > 2)
    fort = replace(hunter, id="fort", thrust=0, weapons=())
    west = ShipSetup(id="w", design=hunter.id, at=(12, 24), course=3, speed=speed)
    east = ShipSetup(id="e", design="fort", at=(46, 24), arrives=12 if objective else 0)
    sides = SideSetup(id="w", ships=(west,), objective=objective), SideSetup(id="e", ships=(east,))
    scenario = replace(base, designs=(*base.designs, fort), terrain=terrain, sides=sides, turns=12)
    return played_out(scenario, 1, dict.fromkeys("we", computer(level, 1)))


@pytest.mark.parametrize("level", [Level.QUICK, Level.EXPERT])
def test_it_goes_round_a_planet_to_a_target_that_hides(level):
    match = played(level, (Terrain("planet", (36, 24), 8),), speed=6)
    assert not any(event.kind is Kind.HAZARD for event in match.events)
    assert match.table.outcome.winner == "w"


@pytest.mark.parametrize("level", [Level.QUICK, Level.EXPERT])
def test_it_holds_an_area_beyond_a_rock_while_the_enemy_is_awaited(level):
    area = Area((40, 8), 4)
    table = played(level, (Terrain("planet", (26, 16), 4),), Objective(hold=area)).table
    assert abs(complex(*table.ship("w").at) - complex(*area.at)) <= area.radius
    assert table.outcome.winner == "w"


@pytest.mark.parametrize(("seed", "level"), list(enumerate([*Level, Level.QUICK], 2)))
def test_every_answer_is_legal_in_a_random_mission(seed, level):
    scenario = replace(random_mission(seed, list(DamageModel)[seed % 2]), turns=2)
    assert checked_game(scenario, seed, level=level)
