"""The odds, the best path and the capture map among terrain (N)."""

import cmath
import math
import random
from statistics import fmean, stdev

import pytest
from msgspec.structs import replace

from game.geometry.arcs import ALL_ARCS
from game.geometry.paths import nearest_distance
from game.model.answers import Aim, Flight, Volley
from game.model.designs import Weapon
from game.model.events import Step
from game.model.orders import COAST
from game.model.scenario import DamageModel, Terrain
from game.model.units import Status
from game.odds.defence import kept_from
from game.odds.fire import damage_through
from game.odds.harm import harm_of_shots
from game.odds.hazards import terrain_risk
from game.odds.intercept import intercepts
from game.odds.planning.best_path import best_run
from game.odds.planning.capture_map import capture_map
from game.odds.progress import finished
from game.odds.run import launch_run
from game.odds.wave import wave_odds
from game.odds.what_if import rehearsal, with_units
from game.rules.damage.hull import boxes_left
from game.rules.gunnery import _take_volley
from game.rules.movement.step import move_ships
from game.rules.targeting import shots_at
from game.rules.terrain.sight import rock_between
from tests.support.boarding import (
    ASTERN,
    HEAD_ON,
    a_group,
    a_launch,
    a_ship,
    all_on,
    altered,
    cast,
    disagreement,
    engaged,
    random_table,
    random_via,
)


def among(table, *pieces):
    return replace(table, terrain=tuple(Terrain(*piece) for piece in pieces))


def off(point, inches, rng):
    way = cmath.rect(inches, rng.uniform(0, math.tau))
    return point[0] + way.real, point[1] + way.imag


def littered(seed):
    """A random table, with pieces close to its units and no unit inside a rock."""
    table, rng = random_table(seed), random.Random(f"terrain {seed}")
    places = [unit.at for unit in table.units.values() if unit.active]
    pieces = []
    for _ in range(rng.randint(3, 9)):
        kind = rng.choice(["asteroid", "asteroid", "asteroid", "planet", "debris", "dust"])
        radius = rng.uniform(0.5, 3)
        piece = Terrain(kind, off(rng.choice(places), radius + rng.uniform(0, 5), rng), radius)
        if not any(rock_between([piece], at, at) for at in places):
            pieces.append(piece)
    return replace(table, terrain=tuple(pieces))


def by_the_terrain(rng, table):
    """Waypoints that skirt the pieces, mixed with those that skirt the rings."""
    pieces = rng.choices(table.terrain, k=rng.randint(0, 2))
    skirting = [off(each.at, each.radius + 0.03 + rng.expovariate(1), rng) for each in pieces]
    return (*skirting, *random_via(rng, table)[-rng.randint(1, 2) :])


PICKETED = with_units(ASTERN, a_ship("picket", "blue", (25, 29), pds=3))


def test_n2_a_path_goes_round_a_rock_and_a_waypoint_inside_one_is_refused():
    table = among(ASTERN, ("asteroid", (25, 24), 2))
    run = launch_run(*cast(table))
    assert run.distance == pytest.approx(math.sqrt(12) + math.sqrt(21) + 1.87 - 1, abs=0.02)
    assert "inside the asteroid" in launch_run(*cast(table), ((25, 25),)).refusal


def test_n2_the_best_path_leaves_a_bend_round_a_rock_to_the_rules():
    assert best_run(*cast(among(ASTERN, ("asteroid", (25, 24), 2)))).flight.via == ()


def test_n2_the_best_path_slips_through_a_shadow():
    table = altered(among(PICKETED, ("asteroid", (25, 27), 1)), "mule", speed=12)
    assert "picket" in {threat.unit for threat in launch_run(*cast(PICKETED)).threats}
    table = altered(table, "alpha", at=(23, 24.5))
    best = best_run(*cast(table))
    assert [threat.unit for threat in best.threats] == ["mule"]
    assert nearest_distance(best.path, (25, 29)) < 6


def test_n5_the_best_path_avoids_debris_only_when_that_pays():
    small, wide = (among(ASTERN, ("debris", (25, y), r)) for y, r in ((24.3, 0.5), (24, 3.9)))
    assert launch_run(*cast(small)).debris
    assert not best_run(*cast(small)).debris
    assert best_run(*cast(wide)).debris


@pytest.mark.parametrize("seed", range(20))
def test_no_random_path_beats_the_best(seed):
    table, rng = littered(seed), random.Random(seed)
    best = best_run(*cast(table))
    assert launch_run(*cast(table), best.flight.via).odds == best.odds
    for _ in range(30):
        assert launch_run(*cast(table), by_the_terrain(rng, table)).odds.rank <= best.odds.rank


@pytest.mark.parametrize("seed", range(6))
def test_each_cell_of_the_map_has_the_best_paths_chance(seed):
    table, launch, mule = cast(littered(seed))
    found, rng = finished(capture_map(table, launch, mule)), random.Random(seed)
    for _ in range(10):
        x, y = off(rng.choice(table.terrain).at, rng.uniform(0, 6), rng)
        centre = min(max(x // 1, 0), 71) + 0.5, min(max(y // 1, 0), 47) + 0.5
        best = best_run(table, replace(launch, at=centre), mule)
        assert found.at(centre) == pytest.approx(best.odds.capture, abs=1e-9)


@pytest.mark.parametrize("seed", range(4))
def test_a_paths_odds_are_how_often_the_engine_plays_it_out(seed):
    table = littered(seed)
    debris = Terrain("debris", table.units["alpha"].at, 1)
    table = replace(table, terrain=(*table.terrain, debris, debris))
    best = best_run(*cast(table))
    engagement = engaged(table, {"alpha": best.flight})
    assert disagreement(best.odds, table, engagement, all_on(table, engagement), 120) < 4


def test_n5_a_waves_odds_count_debris_for_each_launch_that_crosses_it():
    table = among(with_units(ASTERN, a_launch("beta", (24, 20))), ("debris", (24, 24), 1))
    engagement = engaged(table, dict.fromkeys(("alpha", "beta"), Flight(board="mule")))
    defence = all_on(table, engagement)
    wave = finished(wave_odds(table, engagement, defence))
    assert wave.exact
    assert wave.launches["alpha"].survive == pytest.approx(launch_run(*cast(table)).odds.survive)
    assert wave.launches["alpha"].survive < launch_run(*cast(ASTERN)).odds.survive
    assert disagreement(wave.targets["mule"], table, engagement, defence, 150) < 4


def agrees(figure, seen):
    return abs(fmean(seen) - figure) < 4 * (stdev(seen) + 0.05) / math.sqrt(len(seen))


@pytest.mark.parametrize("seed", range(6))
def test_a_moves_risk_is_how_often_the_engine_wrecks_the_ship(seed):
    rng = random.Random(seed)
    ship = a_ship("mule", "blue", (10, 24), speed=(7, 13)[seed % 2], thrust=4, armour=seed % 3)
    kinds = ["debris", "dust", "dust", "debris" if seed % 2 else "asteroid"]
    pieces = ((kind, (rng.uniform(12, 15), 24), 1) for kind in kinds)
    table = replace(among(with_units(HEAD_ON, ship), *pieces), initiative="red")
    ends = []
    for dice in range(150):
        play = rehearsal(table, dice)
        move_ships(play, {})
        ends.append(play.run()[0].table.ship("mule"))
    risk = terrain_risk(table, ship, COAST)
    assert agrees(risk.destroyed, [float(end.status is Status.DESTROYED) for end in ends])
    if "asteroid" not in kinds:
        assert agrees(risk.damage, [boxes_left(ship) - boxes_left(end) for end in ends])


@pytest.mark.parametrize("damage", DamageModel)
def test_n4_gunfire_in_dust_does_what_its_odds_say(damage):
    guns = (Weapon("beam", 3, ALL_ARCS),) * 2
    gunner = a_ship("jackal", "red", (24, 24), fire_controls=1, weapons=guns)
    mule = a_ship("mule", "blue", (30, 24), mass=20)
    table = replace(HEAD_ON, units={}, damage=damage, initiative="red")
    table = among(with_units(table, gunner, mule), ("dust", (30, 24), 2))
    shots, ends = shots_at(table, gunner, mule), []
    volley = Volley("jackal", tuple(Aim(shot.weapon, "mule") for shot in shots))
    for dice in range(200):
        play = rehearsal(table, dice, Step.FIRE)
        _take_volley(play, volley)
        ends.append(play.run()[0].table.ship("mule"))
    harm = harm_of_shots(table, mule, shots)
    assert agrees(harm.boxes, [boxes_left(mule) - boxes_left(end) for end in ends])
    assert agrees(harm.kill, [float(not end.active) for end in ends])
    assert damage_through(table, mule, shots) == pytest.approx(6 * (3 / 6 + 0.8 / 6) / 2)


def test_n4_fighters_meet_the_screen_that_dust_gives():
    table = with_units(HEAD_ON, a_group("wing", "red", (26, 24)))
    dusty = among(table, ("dust", (26, 24), 1))
    bare, screened = (kept_from(each, each.ship("mule")).damage[0] for each in (table, dusty))
    assert (bare, screened) == pytest.approx((6 * 0.8, 6 * (3 / 6 + 0.8 / 6)))


@pytest.mark.parametrize(("chaser_at", "rock_at"), [((20, 24), (23, 24)), ((36, 34), (32, 24))])
def test_n2_an_intercept_counts_that_either_ship_may_crash(chaser_at, rock_at):
    mule = a_ship("mule", "blue", (30, 24), speed=6)
    course, speed = (3, 16) if chaser_at[1] == 24 else (6, 10)
    chaser = a_ship("jackal", "red", chaser_at, course, speed, marines=6, armour=8, thrust=0)
    table = with_units(replace(HEAD_ON, units={}), mule, chaser)
    (clear,), (rocky,) = (
        intercepts(each, chaser, mule) for each in (table, among(table, ("asteroid", rock_at, 1)))
    )
    spared = 0 if course == 3 else 1 / 6
    assert clear.odds.capture > 0.5
    assert rocky.share * rocky.odds.capture == pytest.approx(spared * clear.odds.capture)
