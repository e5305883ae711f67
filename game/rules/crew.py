"""Who is aboard: crew boxes (D3), heads and stations (B10), and fighting strength (B9)."""

import math
from bisect import bisect
from functools import cache

from game.model.designs import ShipDesign
from game.model.house_rules import HouseRules
from game.model.table import Table
from game.model.units import Launch, Party, Ship, Station, Status


def crew_boxes(design: ShipDesign) -> int:
    return math.ceil(design.mass / (50 if design.merchant else 20))


@cache
def crew_stars(hull: int, crew: int) -> tuple[int, ...]:
    """The hull box that holds each star, from 1 (D3)."""
    spacing = math.ceil(hull / crew)
    spaced = range(spacing, hull, spacing)[: crew - 1]
    free = [box for box in range(hull - 1, 0, -1) if box not in spaced]
    stars = [*spaced, *free][: crew - 1]
    return (*sorted(stars), *[hull] * (crew - len(stars)))


def stars_standing(design: ShipDesign, hull: int, hull_lost: int) -> int:
    stars = crew_stars(hull, crew_boxes(design))
    return len(stars) - bisect(stars, hull_lost)


def marine_carriers(table: Table, ship: Ship) -> list[Ship | Launch]:
    """The craft in a ship's bays that have marines in them."""
    status = Status.LEFT if ship.status is Status.LEFT else Status.ABOARD
    craft = table.carried_by(ship, status) if ship.design.bays else ()
    return [
        boat for boat in craft if isinstance(boat, (Ship, Launch)) and boat.berth and boat.marines
    ]


def company(table: Table, ship: Ship) -> Party:
    """Counts all the holder's people aboard, with the marines in its bays (B3, B9)."""
    in_bays = sum(boat.marines for boat in marine_carriers(table, ship))
    return Party(ship.marines + in_bays, ship.crew)


def is_manned(table: Table, ship: Ship) -> bool:
    return ship.crew > 0 or bool(company(table, ship))


def heads(party: Party) -> int:
    return party.marines + party.crew


def strength(party: Party, house: HouseRules) -> int:
    """How many dice these people roll in a boarding combat (B9)."""
    return party.crew + house.marine_strength * party.marines


def survivors(party: Party, strength_left: int, house: HouseRules) -> Party:
    """Losses fall on marines first, and a partly lost marine box recovers (B9)."""
    crew = min(party.crew, strength_left)
    return Party(math.ceil((strength_left - crew) / house.marine_strength), crew)


def stations_manned(design: ShipDesign, party: Party) -> int:
    """How many of a prize's three stations these people can man (B10)."""
    return min(len(Station), len(Station) * heads(party) // crew_boxes(design))


def mans(ship: Ship, station: Station) -> bool:
    return not ship.prize or station in ship.stations
