"""Fleets for the missions whose sides differ, and designs that grow with the budget."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from game.files.library import bundled_library
from game.match.fleets import fair_fleets, ships_for, spend
from game.match.navies import HUMAN, Navy
from game.missions.dice import Lots
from game.model.designs import ShipDesign
from game.rules.construction import points_with_craft, price_ship

_LEAST_CHOICE = 300
"""With fewer points than this there is seldom more than one way to spend them."""
_DRAWS = 40
_ENOUGH = 0.97
"""Among fleets that spend this share of the budget, chance decides."""


def bundled(design_id: str) -> ShipDesign:
    design = bundled_library().designs[design_id]
    assert isinstance(design, ShipDesign)
    return design


@cache
def cost(design_id: str) -> int:
    return points_with_craft(bundled(design_id), bundled_library().designs)


def boarders(navy: Navy, points: int) -> list[str]:
    """The ships that carry the launches, for a side that must capture."""
    return [navy.raider] * (1 if points < 800 else 2)


def common_core(dice: Lots, points: int, berths: int) -> list[str]:
    """What both of two even fleets have: the specialists, and most of their weight in gunships.

    Fleets that are alike only in points often lean further than 70/30.
    """
    core = [design.id for design in fair_fleets(points, dice.roll(0, 10**9), berths)[0]]
    for design_id in [each for each in reversed(core) if each in HUMAN.gunships]:
        if points - sum(map(cost, core)) + cost(design_id) <= max(points // 3, _LEAST_CHOICE):
            core.remove(design_id)
    return core


def fleet(
    dice: Lots,
    navy: Navy,
    points: int,
    berths: int,
    core: Sequence[str] = (),
    unlike: Sequence[str] = (),
) -> list[str]:
    """The ids of the designs in `core`, and then of gunships that spend the rest of the points.

    It differs from the fleet `unlike`, if another can spend enough.
    """
    costs = {bundled(design_id): cost(design_id) for design_id in navy.gunships}
    left = max(points - sum(map(cost, core)), 0 if core else min(costs.values()))
    sizes = (min(ships_for(left, costs) + n % 2, berths - len(core)) for n in range(_DRAWS))
    drawn = (spend(costs, left, ships, False, dice) for ships in sizes)
    fleets = ([*core, *(design.id for design in ships)] for ships in drawn)
    return max(fleets, key=lambda ids: (min(sum(map(cost, ids)), _ENOUGH * points), ids != unlike))


def with_hull(design_id: str, new_id: str, name: str, hull: int) -> ShipDesign:
    """A bundled merchant or station, rebuilt round so many hull boxes, with cargo in the rest."""
    base = bundled(design_id)
    fittings = price_ship(replace(base, cargo=0, passengers=0), {}).mass - base.hull
    mass = min(2 * (hull + fittings), 10 * hull)
    bare = replace(base, id=new_id, name=name, mass=mass, hull=hull, cargo=0, passengers=0)
    return replace(bare, cargo=mass - price_ship(bare, {}).mass)
