"""Tables for the odds: the worked example's, and seeded random ones."""

import random

from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.geometry.plane import advance
from game.model.answers import Allocation, Attack, Defence
from game.model.designs import FighterKind, LaunchDesign, Officer, ShipDesign, Upgrade, Weapon
from game.model.events import Step
from game.model.scenario import DamageModel, ShipSetup
from game.model.units import Party, Status
from game.odds.attempt import fire_on, party_arrival
from game.odds.boarding import boarding_odds
from game.odds.what_if import rehearsal, with_units
from game.rules import engine
from game.rules.boarding.melee import fight_for_ships
from game.rules.crew import company, stations_manned
from game.rules.engagement.allocation import openings
from game.rules.engagement.jobs import declared
from game.rules.engagement.sequence import engage
from game.rules.setup import new_group, new_launch, new_ship, opening_table
from tests.support.files import EXAMPLES

HEAD_ON = opening_table(load_scenario(EXAMPLES / "head-on.yaml"))
"""Red's jackal and launch alpha; blue's mule at (30, 24), on course 3 at speed 6."""
PINNACE = HEAD_ON.units["alpha"].design


def altered(table, unit_id, **changes):
    return with_units(table, replace(table.units[unit_id], **changes))


ASTERN = altered(HEAD_ON, "alpha", at=(21, 24))
"""A run of 8" from dead astern: the worked example, with its difference of 2."""


def cast(table):
    return table, table.units["alpha"], table.units["mule"]


def a_ship(unit_id, side, at, course=3, speed=0, mass=40, **parts):
    design = ShipDesign(id=unit_id, mass=mass, hull=mass // 4, **parts)
    setup = ShipSetup(id=unit_id, design=unit_id, at=at, course=course, speed=speed)
    return new_ship(setup, side, {unit_id: design, PINNACE.id: PINNACE})


def a_group(unit_id, side, at, kind=FighterKind.STANDARD, fighters=6):
    return new_group(unit_id, "", side, at, kind, fighters)


def a_launch(unit_id, at, **changes):
    return new_launch(unit_id, "", "red", at, replace(PINNACE, **changes))


def engaged(table, flights, jobs=None):
    return declared(table, Step.APPROACH, "red", Attack(flights, jobs or {}))


def all_on(table, engagement, launch_id="alpha"):
    bearing = (each for each in openings(table, engagement) if each.target == launch_id)
    return Defence(tuple(Allocation(each.unit, launch_id, each.pds) for each in bearing))


def random_table(seed, most_defenders=4):
    """Alpha is within reach of the mule, which may be at an edge, boarded, or red's own prize."""
    rng = random.Random(seed)
    centre = rng.choice([(30, 24), (30, 24), (rng.uniform(0, 8), rng.uniform(0, 8)), (40, 47.5)])

    def near(reach):
        point = advance(centre, rng.randint(1, 12), rng.uniform(0, reach))
        return HEAD_ON.clamp((point[0] + rng.uniform(-1, 1), point[1] + rng.uniform(-1, 1)))

    mule = a_ship(
        "mule",
        "blue",
        centre,
        course=rng.randint(1, 12),
        speed=rng.choice([0, 3, 6, 10, 16, 22]),
        mass=rng.choice([20, 60, 100]),
        pds=rng.randint(0, 3),
        marines=rng.choice([0, 0, 1, 2]),
    )
    mule = replace(mule, boarders=Party(rng.choice([0, 0, 0, 2])))
    if rng.random() < 0.15:
        mule = replace(mule, side="red", prize=True, crew=0, marines=1)
    design = LaunchDesign(
        id="boat",
        marines=rng.randint(2, 6),
        armour=rng.randint(0, 4),
        pds=rng.randint(0, 1),
        fire_controls=1,
        weapons=rng.choice([(), (Weapon("submunition"),)]),
        upgrades=tuple(each for each in Upgrade if rng.random() < 0.3),
    )
    launch = new_launch("alpha", "", "red", near(rng.choice([1, 8, 20, 20])), design)
    officers = (Officer("nyman", contact_dice=1),) * rng.randint(0, 1)
    units = [mule, replace(launch, carrier="jackal")]
    for number in range(rng.randint(0, most_defenders)):
        name, at = f"guard-{number}", near(15)
        if rng.random() < 0.6:
            units.append(a_ship(name, "blue", at, pds=rng.randint(1, 3)))
        else:
            units.append(a_group(name, "blue", at, rng.choice([*FighterKind]), rng.randint(1, 4)))
    table = replace(HEAD_ON, damage=rng.choice([*DamageModel]), turn=1)
    return with_units(altered(table, "jackal", officers=officers), *units)


def played_frequencies(table, engagement, defence, games):
    """How often the engine sees the mule's boarders survive, cross, win, and man every station."""
    boats = [key for key, flight in engagement.flights.items() if flight.board == "mule"]
    counts = [0, 0, 0, 0]
    for seed in range(10**6, 10**6 + games):
        play = rehearsal(table, seed)
        engage(play, engagement)
        play.then(fight_for_ships)
        state, _ = play.run()
        if state.question:
            state, _ = engine.answer(state, defence)
        fates = {state.table.units[boat].status for boat in boats}
        mule = state.table.ship("mule")
        aboard = company(state.table, mule)
        won = Status.SPENT in fates and mule.side == "red" and bool(aboard)
        full = won and stations_manned(mule.design, aboard) == 3
        for index, seen in enumerate(
            (fates != {Status.DESTROYED}, Status.SPENT in fates, won, full)
        ):
            counts[index] += seen
    return [count / games for count in counts]


def four(odds):
    return [odds.survive, odds.contact, odds.capture, odds.full_crew]


def random_via(rng, table):
    """Waypoints, most of them just outside a ring, where a good path bends."""
    points = []
    for _ in range(rng.randint(0, 3)):
        unit = rng.choice([unit for unit in table.units.values() if unit.id != "jackal"])
        reach = 1 if unit.id == "mule" else 6
        gap = reach + 0.03 + rng.expovariate(1.5)
        x, y = rng.gauss(), rng.gauss()
        scale = gap / (x * x + y * y) ** 0.5
        points.append((unit.at[0] + x * scale, unit.at[1] + y * scale))
    if rng.random() < 0.5:
        mule = table.ship("mule")
        abeam = advance(mule.at, mule.course + rng.choice([3, -3]), 1.02 + rng.expovariate(5))
        points.append(advance(abeam, mule.course + 6, 0.03))
    return tuple(points)


def disagreement(odds, table, engagement, defence, games):
    """The most standard errors by which any of the four chances misses the engine's frequency."""
    seen = played_frequencies(table, engagement, defence, games)
    return max(
        abs(frequency - chance) / ((chance * (1 - chance) + 1 / games) / games) ** 0.5
        for chance, frequency in zip(four(odds), seen, strict=True)
    )


def party_odds(table, ship, target, approach, party):
    """The odds of a ship with no escort, if every defender that bears fires on it."""
    defence, hits = fire_on(table, ship)
    survive, crossings = party_arrival(table, ship, approach, hits, party)
    return boarding_odds(table, ship.side, target, survive, crossings, defence)
