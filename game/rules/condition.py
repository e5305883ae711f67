"""The condition in which a scenario starts a ship."""

from msgspec.structs import replace

from game.model.scenario import ShipSetup
from game.model.units import Craft, Group, Party, Ship, Station, Status
from game.rules.crew import stations_manned
from game.rules.damage.armour import with_armour_lost
from game.rules.damage.hull import with_hull_lost

_MANNED_FIRST = (Station.DRIVES, Station.WEAPONS, Station.SUPPORT)


def in_condition(ship: Ship, setup: ShipSetup, enemy: str) -> Ship:
    """A new ship, once it has lost all that its set-up says. A prize was taken from `enemy`."""
    spent = setup.shots_spent
    shots = {store: max(0, left - spent.get(store, 0)) for store, left in ship.shots.items()}
    ship = replace(
        with_armour_lost(ship, setup.armour_lost),
        hull_lost_at_start=setup.hull_lost,
        crew=ship.crew - setup.crew_lost,
        marines=ship.marines - setup.marines_lost,
        hits={system: hits for system, hits in setup.damaged.items() if hits},
        shots=shots,
        spent_at_start=spent,
    )
    if setup.prize:
        ship = manned_by(ship, Party(setup.prize.marines, setup.prize.crew))
        ship = replace(ship, first_side=ship.side if setup.prize.kept else enemy)
    return with_hull_lost(ship, setup.hull_lost)


def manned_by(ship: Ship, aboard: Party) -> Ship:
    """The ship as a prize, with only these people, at as many stations as they can man (B10)."""
    manned = _MANNED_FIRST[: stations_manned(ship.design, aboard)]
    stations = tuple(station for station in Station if station in manned)
    return replace(ship, prize=True, marines=aboard.marines, crew=aboard.crew, stations=stations)


def craft_in_condition(craft: Craft, ship: Ship, setup: ShipSetup) -> Craft:
    """A new craft in one of a ship's own berths, once it has lost all that her set-up says."""
    # Craft were lost with a prize's defenders (B11), or with their hangar or bay (D2).
    if ship.prize or craft.berth in (*ship.hits, *setup.empty):
        return replace(craft, status=Status.SPENT)
    left = max(0, complement(craft) - setup.craft_lost.get(craft.berth or "", 0))
    if isinstance(craft, Group):
        status = craft.status if left else Status.SPENT
        return replace(craft, fighters=left, maximum=left, status=status)
    return replace(craft, marines=left)


def complement(craft: Craft) -> int:
    """The fighters in a group, or the marines in any other craft."""
    return craft.fighters if isinstance(craft, Group) else craft.marines
