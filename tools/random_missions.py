"""Seeded random scenarios with terrain, zones, arrivals, goals, conditions and house rules."""

from random import Random

from msgspec.structs import asdict, replace

from game.geometry.plane import Point, distance
from game.model.house_rules import HOUSE_RULES, ArmourDice, HouseRules
from game.model.scenario import (
    Area,
    DamageModel,
    Edge,
    Goal,
    Objective,
    PrizeCrew,
    Scenario,
    ShipSetup,
    SideSetup,
    Terrain,
    Zone,
)
from game.model.table import Table
from game.rules.crew import crew_boxes
from game.rules.ruleset import ruleset
from game.rules.setup import opening_table
from game.rules.terrain.kinds import TERRAIN
from tools.fleets import random_scenario

_KINDS = [*TERRAIN, "asteroid", "asteroid"]


def with_terrain(scenario: Scenario, seed: int, pieces: int, clearance: float) -> Scenario:
    """Each rock leaves so many inches round every unit. Pieces may overlap, and cross an edge."""
    dice, terrain = Random(seed), list[Terrain]()
    starts = [unit.at for unit in opening_table(scenario).units.values()]
    while len(terrain) < pieces:
        kind = dice.choice(_KINDS)
        radius = dice.randint(1, 3 if kind == "asteroid" else 6)
        piece = Terrain(kind, _somewhere(dice, scenario), radius)
        room = min(distance(at, piece.at) for at in starts) - radius
        if room >= clearance or not TERRAIN[kind].solid:
            terrain.append(piece)
    return replace(scenario, terrain=tuple(terrain))


def random_mission(seed: int, damage: DamageModel) -> Scenario:
    """A legal one. Its whole inches make grazing lines, and units on a rock's rim, common."""
    dice, scenario = Random(f"mission {seed}"), random_scenario(seed, damage)
    scenario = with_terrain(scenario, seed, dice.choice([0, 2, 5, 12]), clearance=0)
    scenario = replace(scenario, house_rules=_house_rules(dice))
    table, sides = opening_table(scenario), scenario.sides
    pairs = (sides, sides[::-1])
    return replace(scenario, sides=tuple(_side(dice, scenario, table, *pair) for pair in pairs))


def _somewhere(dice: Random, scenario: Scenario) -> Point:
    return dice.randint(0, int(scenario.table.width)), dice.randint(0, int(scenario.table.height))


def _house_rules(dice: Random) -> HouseRules:
    def value(key: str) -> object:
        usual = getattr(HouseRules(), key)
        if isinstance(usual, (bool, ArmourDice)):
            return not usual if isinstance(usual, bool) else dice.choice(list(ArmourDice))
        least, most = HOUSE_RULES[key].bounds
        return max(least, dice.randint(int(least), int(most)))

    changed = dice.sample(list(HOUSE_RULES), dice.choice([0, 0, 1, 3]))
    return replace(HouseRules(), **{key: value(key) for key in changed})


def _side(
    dice: Random, scenario: Scenario, table: Table, side: SideSetup, enemy: SideSetup
) -> SideSetup:
    def arrival() -> int:
        return dice.randint(1, scenario.turns) if dice.random() < 0.2 else 0

    ships = [replace(_worn(dice, table, ship), arrives=arrival()) for ship in side.ships]
    zoned = not ships[0].arrives and dice.random() < 0.5
    return replace(
        side,
        objective=_objective(dice, scenario, side, enemy),
        deploy=Zone(ships[0].at, _somewhere(dice, scenario)) if zoned else None,
        ships=tuple(ships),
        launches=tuple(replace(launch, arrives=arrival()) for launch in side.launches),
        fighters=tuple(replace(group, arrives=arrival()) for group in side.fighters),
    )


def _objective(
    dice: Random, scenario: Scenario, side: SideSetup, enemy: SideSetup
) -> Objective | None:
    own, target = (dice.choice(each.ships).id for each in (side, enemy))
    goals = [
        Goal(capture=target),
        Goal(destroy=target),
        Goal(escape=own, edge=dice.choice(list(Edge))),
        Goal(protect=own),
        Goal(hold=Area(_somewhere(dice, scenario), dice.randint(1, 8))),
    ]
    some = tuple(dice.sample(goals, dice.randint(2, 3)))
    one = Objective(**asdict(some[0]))
    return dice.choice([None, one, one, Objective(all=some), Objective(any=some)])


def _worn(dice: Random, table: Table, setup: ShipSetup) -> ShipSetup:
    """Half start as they were built. The rest have losses, and some of those are prizes."""
    if dice.random() < 0.5:
        return setup
    ship, rule = table.ship(setup.id), ruleset(table).damage
    design, systems = ship.design, list(rule.systems(ship))
    hit = dice.sample(systems, min(len(systems), dice.randint(0, 3)))
    setup = replace(
        setup,
        armour_lost=dice.randint(0, design.armour),
        damaged={system: dice.randint(1, rule.most_hits(system)) for system in hit},
        shots_spent={store: dice.randint(0, most) for store, most in rule.most_shots(ship).items()},
    )
    if dice.random() < 0.3:
        return replace(setup, prize=PrizeCrew(dice.randint(0, 3), dice.randint(0, 2)))
    crew_lost = dice.randrange(crew_boxes(design))
    return replace(setup, crew_lost=crew_lost, marines_lost=dice.randint(0, design.marines))
