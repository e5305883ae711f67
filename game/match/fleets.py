"""Fair fleets for the set-up and the missions, and where they start."""

import math
import random
from collections.abc import Collection, Sequence
from itertools import combinations_with_replacement, count

from msgspec.structs import replace

from game.files import limits
from game.files.disk import file_stem
from game.files.library import bundled_library
from game.files.resolve import resolve
from game.match.navies import ALIEN_DESIGNS
from game.model.designs import ShipDesign
from game.model.scenario import Scenario, ShipSetup, SideSetup, TableSize
from game.rules.construction import points_with_craft
from game.rules.ruleset import ruleset

Fleet = tuple[ShipDesign, ...]

OPENING_SPEED = 6
_DRAWS = 80
_SMALL = 400
"""Up to this budget there are few fleets with a boarder, so half the battles do without."""
_FAIR_GAP, _FAIR_SHARE = 0.02, 0.94
"""Of the budget: how far apart two fleets may be, and how much each must spend."""
_APART = 48
"""The two lines start this many inches apart, beyond the reach of all but the largest beam."""
_SPACING = 5
_RANKS_APART = 7
_SIDES = SideSetup(id="red", name="Red fleet"), SideSetup(id="blue", name="Blue fleet")
_NAMES = (
    "Firebrand, Cinder, Hotspur, Salamander, Tinderbox, Ember, Brimstone, Flashpoint, Kindling,"
    " Wildfire, Red Sky, Slow Match",
    "Halyard, Petrel, Undertow, Fathom, Spindrift, Kittiwake, North Star, Leeway, Fair Wind,"
    " Landfall, Deep Six, Neap Tide",
)


def empty_battle(name: str) -> Scenario:
    return Scenario(name=name, turns=15, sides=_SIDES)


def with_fair_fleets(scenario: Scenario, points: int, seed: int) -> Scenario:
    """The scenario with two fair fleets in place of its units, designs and objectives."""
    fleets = fair_fleets(points, seed, ruleset(scenario).damage.most_ships or limits.SHIPS)
    taken: set[str] = set()
    sides = []
    for index, (side, fleet) in enumerate(zip(scenario.sides, fleets, strict=True)):
        ships = []
        for design in fleet:
            ships.append(commissioned(design.id, index, taken))
            taken.add(ships[-1].id)
        placed = lined_up(ships, index, scenario.table)
        sides.append(replace(side, ships=placed, launches=(), fighters=(), objective=None))
    bare = replace(scenario, sides=tuple(sides), designs=(), launch_designs=())
    return resolve(bare, bundled_library())


def fair_fleets(points: int, seed: int, most_ships: int = limits.SHIPS) -> tuple[Fleet, Fleet]:
    """Two fleets of bundled human warships, near the budget and alike in points and roles.

    Each has a ship built for boarding, in all but some small battles.
    """
    designs = bundled_library().designs
    costs = {
        design: points_with_craft(design, designs)
        for design in designs.values()
        if isinstance(design, ShipDesign)
        and _fights_alone(design)
        and design.id not in ALIEN_DESIGNS
    }
    wanted = ships_for(points, costs)
    dice = random.Random(seed)
    boarding = points > _SMALL or dice.random() < 0.5
    sizes = (min(max(wanted - number % 2, 1), most_ships) for number in range(_DRAWS))
    drawn = (spend(costs, points, ships, boarding, dice) for ships in sizes)
    worth = {fleet: sum(map(costs.__getitem__, fleet)) for fleet in drawn}

    roles = {fleet: _roles(fleet) for fleet in worth}

    def unfairness(pair: tuple[Fleet, Fleet]) -> tuple[float, bool, bool]:
        """The same for all pairs that are fair enough, so that the draw decides among those."""
        first, second = pair
        least, most = sorted(worth[fleet] / points for fleet in pair)
        uneven = 3 * max(most - least - _FAIR_GAP, 0) + max(_FAIR_SHARE - least, 0)
        return uneven, roles[first] != roles[second], first is second

    first, second = min(combinations_with_replacement(worth, 2), key=unfairness)
    return (first, second) if dice.random() < 0.5 else (second, first)


def ships_for(points: int, costs: dict[ShipDesign, int]) -> int:
    """How many ships suit a budget: enough that they need not all be of the dearest design."""
    return max(round(math.sqrt(points) / 5), math.ceil(points / (0.6 * max(costs.values()))))


def commissioned(design_id: str, side_index: int, taken: Collection[str]) -> ShipSetup:
    """A ship with the side's next name whose id is not taken, facing the enemy's edge."""
    names = _NAMES[side_index].split(", ")
    numbered = (f"{name} {n}" if n > 1 else name for n in count(1) for name in names)
    name = next(name for name in numbered if file_stem(name) not in taken)
    return ShipSetup(
        id=file_stem(name),
        name=name,
        design=design_id,
        at=(0, 0),
        course=9 if side_index else 3,
        speed=OPENING_SPEED,
    )


def stations(side_index: int, size: TableSize, ships: int) -> list[tuple[float, float]]:
    """Places in a side's line, from the middle outwards, and then in further ranks."""
    per_rank = max(1, int(size.height * 0.8 // _SPACING)) // 2 * 2 + 1
    front = max((size.width - _APART) / 2, size.width / 6)
    depth = min(_RANKS_APART, front / math.ceil(max(ships, 1) / per_rank))
    places = []
    for number in range(ships):
        rank, file = divmod(number, per_rank)
        x = round(front - rank * depth, 1)
        y = size.height / 2 + (file + 1) // 2 * _SPACING * (1 if file % 2 else -1)
        places.append((round(size.width - x, 1) if side_index else x, min(max(y, 0), size.height)))
    return places


def lined_up(ships: Sequence[ShipSetup], side_index: int, size: TableSize) -> tuple[ShipSetup, ...]:
    places = stations(side_index, size, len(ships))
    course = 9 if side_index else 3
    return tuple(
        replace(ship, at=at, course=course) for ship, at in zip(ships, places, strict=True)
    )


def _roles(fleet: Fleet) -> tuple[int, ...]:
    """Points misjudge these, so fair fleets have as many of each."""
    return (
        sum(len(design.bays) for design in fleet),
        sum(len(design.hangars) for design in fleet),
        sum(bool(design.salvo_loads) for design in fleet),
        sum(map(_is_marine_ship, fleet)),
    )


def _is_marine_ship(design: ShipDesign) -> bool:
    return design.marines * 8 >= design.mass


def _fights_alone(design: ShipDesign) -> bool:
    """Merchants, pickets, minelayers and stations are worth their points only in some battles."""
    lays_mines = any(weapon.mines for weapon in design.weapons)
    return (
        bool(design.weapons)
        and design.thrust > 0
        and not (design.merchant or design.adfc or lays_mines)
    )


def spend(
    costs: dict[ShipDesign, int], points: int, ships: int, boarding: bool, dice: random.Random
) -> Fleet:
    """Draws a fleet of about so many points, and lists the dearest ship first."""
    fleet: list[ShipDesign] = []
    cheapest = min(costs.values())
    for berths in range(ships, 0, -1):
        affordable = [d for d, cost in costs.items() if cost <= points - cheapest * (berths - 1)]
        if not affordable:
            continue
        share = points / berths
        boarders = [d for d in affordable if d.bays or _is_marine_ship(d)]
        suitable = [d for d in affordable if share * 0.45 <= costs[d] <= share * 1.8]
        if berths == 1 or not suitable:
            suitable = [max(affordable, key=costs.__getitem__)]
        choices = boarders if boarding and boarders and not fleet else suitable
        fleet.append(choices[int(dice.random() * len(choices))])
        points -= costs[fleet[-1]]
    return tuple(sorted(fleet, key=lambda design: (-costs[design], design.id)))
