"""The condition in which a scenario starts a ship."""

from msgspec.structs import replace

from game.model.scenario import ShipSetup
from game.model.units import Party, Ship, Station
from game.rules.crew import stations_manned
from game.rules.damage.hull import with_hull_lost

_MANNED_FIRST = (Station.DRIVES, Station.WEAPONS, Station.SUPPORT)


def in_condition(ship: Ship, setup: ShipSetup, enemy: str) -> Ship:
    """A new ship, once it has lost all that its set-up says. A prize was taken from `enemy`."""
    spent = setup.shots_spent
    shots = {store: max(0, left - spent.get(store, 0)) for store, left in ship.shots.items()}
    ship = replace(
        ship,
        hull_lost_at_start=setup.hull_lost,
        armour=ship.armour - setup.armour_lost,
        crew=ship.crew - setup.crew_lost,
        marines=ship.marines - setup.marines_lost,
        hits={system: hits for system, hits in setup.damaged.items() if hits},
        shots=shots,
        spent_at_start=spent,
    )
    if setup.prize:
        aboard = Party(setup.prize.marines, setup.prize.crew)
        manned = _MANNED_FIRST[: stations_manned(ship.design, aboard)]
        stations = tuple(station for station in Station if station in manned)
        ship = replace(ship, marines=aboard.marines, crew=aboard.crew, stations=stations)
        ship = replace(ship, prize=True, first_side=enemy)
    return with_hull_lost(ship, setup.hull_lost)
