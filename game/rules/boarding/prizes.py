"""Prizes: how a ship becomes one, and its stations in step 11 (B10)."""

from msgspec.structs import replace

from game.model.answers import Stations
from game.model.events import Kind
from game.model.questions import AskStations
from game.model.table import Table
from game.model.units import Gunship, Party, Ship, Station
from game.rules.crew import company, marine_carriers, stations_manned
from game.rules.initiative import acting_order
from game.rules.phrases import listed
from game.rules.play import Play


def without(table: Table, ship: Ship, gone: Party) -> list[Gunship]:
    """A ship, then the craft in its bays, after losing some people: its own marines first."""
    own = min(gone.marines, ship.marines)
    crew = ship.crew - gone.crew
    stations = ship.stations if gone != company(table, ship) else ()
    prize = ship.prize or not crew
    changed: list[Gunship] = [
        replace(ship, marines=ship.marines - own, crew=crew, prize=prize, stations=stations)
    ]
    owed = gone.marines - own
    for craft in marine_carriers(table, ship):
        if taken := min(owed, craft.marines):
            changed.append(replace(craft, marines=craft.marines - taken))
            owed -= taken
    return changed


def man_stations(play: Play) -> None:
    for side in acting_order(play.table, play.step):
        for ship in play.table.active(Ship, side):
            if ship.prize:
                play.then(_offer, ship.id)


def _offer(play: Play, ship_id: str) -> None:
    ship = play.table.ship(ship_id)
    count = stations_manned(ship.design, company(play.table, ship))
    if 0 < count < len(Station):
        play.ask(AskStations(ship.side, play.step, ship.id, count), _take, ship.id)
    else:
        _take(play, Stations(tuple(Station)[:count]), ship.id)


def _take(play: Play, answer: Stations, ship_id: str) -> None:
    ship = play.table.ship(ship_id)
    stations = tuple(station for station in Station if station in answer.stations)
    if stations != ship.stations:
        text = f"{ship.name}'s prize crew mans {listed(stations) if stations else 'no station'}"
        play.emit(Kind.STATIONS, "B10", text, replace(ship, stations=stations))
