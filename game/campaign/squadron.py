"""The squadron as it would go into battle: where its marines are, and what it is worth."""

from msgspec.structs import replace

from game.campaign.cruise import Cruise
from game.model.scenario import ShipSetup
from game.model.table import Table
from game.model.units import Launch, Party, Ship, Station, Status
from game.rules.construction import points_with_craft
from game.rules.crew import stations_manned
from game.rules.damage.hull import boxes_left
from game.rules.ruleset import ruleset

_DAMAGED_SYSTEMS = 0.5
"""A ship with every system out keeps this share of her worth, before her lost boxes count."""


def marine_berths(cruise: Cruise) -> list[Ship | Launch]:
    """Everything in commission that has room for marines, full. The boarding craft come first."""
    table = cruise.laid_out(tuple(cruise.warships))
    ships = table.active(Ship)
    craft = [boat for ship in ships for boat in table.carried_by(ship)]
    return [each for each in (*craft, *ships) if isinstance(each, Ship | Launch) and each.marines]


def room_for_marines(cruise: Cruise) -> int:
    return sum(berth.marines for berth in marine_berths(cruise))


def boarders(cruise: Cruise) -> int:
    """The marines who have a craft to board in."""
    return min(cruise.marines, sum(each.marines for each in marine_berths(cruise) if each.carrier))


def mustered(cruise: Cruise) -> tuple[ShipSetup, ...]:
    """Its ships, with the marines dealt out. Any for whom there is no room stay out of battle."""
    ships, left = {ship.id: ship for ship in cruise.ships}, cruise.marines
    for berth in marine_berths(cruise):
        short = max(0, berth.marines - left)
        left -= berth.marines - short
        if short and berth.carrier and berth.berth:
            ship = ships[berth.carrier]
            ships[ship.id] = replace(ship, craft_lost=ship.craft_lost | {berth.berth: short})
        elif short:
            ships[berth.id] = replace(ships[berth.id], marines_lost=short)
    return tuple(ships.values())


def squadron_table(cruise: Cruise) -> Table:
    return cruise.laid_out(mustered(cruise))


def thirds_manned(cruise: Cruise, prize: ShipSetup) -> int:
    """How many of a prize's stations her prize crew can man (B10)."""
    assert prize.prize
    return stations_manned(cruise.design(prize.design), Party(marines=prize.prize.marines))


def fights(ship: Ship) -> bool:
    """A prize follows astern, out of the battle, unless she has guns and the hands for them."""
    return not ship.prize or (bool(ship.design.weapons) and Station.WEAPONS in ship.stations)


def soundness(table: Table, ship: Ship) -> float:
    """The share of a new ship that is left of her."""
    systems = ruleset(table).damage.systems(ship)
    out = len(ship.hits) / max(1, len(systems))
    whole = replace(ship, hull_lost=0, armour=ship.design.armour)
    return boxes_left(ship) / boxes_left(whole) * (1 - _DAMAGED_SYSTEMS * out)


def worth(table: Table, ship: Ship) -> int:
    """Her points, of which a wreck keeps a third, with those of the craft that she still has."""
    craft = sum(boat.points for boat in table.carried_by(ship, Status.ABOARD))
    return round(ship.points * (1 + 2 * soundness(table, ship)) / 3) + craft


def strength(cruise: Cruise) -> int:
    """The worth of the ships that would fight."""
    table = squadron_table(cruise)
    return sum(worth(table, ship) for ship in table.active(Ship) if fights(ship))


def cost(cruise: Cruise, design_id: str) -> int:
    return points_with_craft(cruise.design(design_id), cruise.designs)


def flagship(cruise: Cruise) -> ShipSetup:
    return max(cruise.warships, key=lambda ship: cost(cruise, ship.design))


def points(cruise: Cruise) -> int:
    """The points of the ships in commission, as if they were whole."""
    return sum(cost(cruise, ship.design) for ship in cruise.warships)


def wages(cruise: Cruise) -> int:
    """The crowns that each leg costs."""
    return points(cruise) * cruise.campaign.prices.wages // 100
