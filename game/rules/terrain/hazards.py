"""Step 5: what terrain does to the ships that have moved across it (N2 to N5)."""

from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.discs import crossed_at, crosses
from game.geometry.paths import split
from game.geometry.plane import EPSILON, distance
from game.model.events import Event, Kind
from game.model.rolls import Purpose, RollFor
from game.model.scenario import Terrain
from game.model.table import Table
from game.model.units import Ship
from game.rules.capability import thrust
from game.rules.damage.attack import Hit, finish_attack, inflict
from game.rules.damage.hull import destroy_ship, with_hull_lost
from game.rules.play import Play
from game.rules.terrain.kinds import disc_of, terrain_name, terrain_rule
from game.rules.terrain.rule import Crossing, Hazard


class Encounter(NamedTuple):
    along: float
    """The ship has moved this many inches when it meets the piece."""
    piece: Terrain
    hazard: Hazard


def encounters(table: Table, moved: Ship) -> list[Encounter]:
    """The rolls that a ship's last move forces on it, in the order in which it meets them."""
    found = []
    for piece in table.terrain:
        disc = disc_of(piece)
        if (along := crossed_at(moved.track, disc)) is not None:
            dodge = thrust(table, moved) * (1 + moved.design.advanced_drive)  # A1
            crossing = Crossing(moved.speed, dodge, crosses((moved.at,), disc))
            if hazard := terrain_rule(piece).hazard(crossing):
                found.append(Encounter(along, piece, hazard))
    return sorted(found, key=lambda encounter: encounter.along)


def piece_met(table: Table, event: Event) -> Terrain | None:
    """The piece that a hazard's event tells of: the nearest to it of those under its rule."""
    ruled = (piece for piece in table.terrain if terrain_rule(piece).rule == event.rule)
    gaps = {
        piece: distance(piece.at, at) - piece.radius for piece in ruled for at in event.path[:1]
    }
    return min(gaps, key=lambda piece: (gaps[piece] > EPSILON, abs(gaps[piece])), default=None)


def cross_terrain(play: Play) -> None:
    for ship in play.table.active(Ship) if play.table.terrain else ():
        for encounter in encounters(play.table, ship):
            play.then(_meet, ship.id, encounter)


def _meet(play: Play, ship_id: str, encounter: Encounter) -> None:
    ship, (along, piece, hazard) = play.table.ship(ship_id), encounter
    if not ship.active:
        return
    rule, name = terrain_rule(piece).rule, terrain_name(piece)
    before, onward = split(ship.track, along)
    purpose = Purpose(ship.id, RollFor.TERRAIN, f"{ship.name} in {name}")
    roll = play.roll(hazard.die, hazard.dice, purpose)
    if hazard.blow:
        hit = Hit(Kind.HAZARD, rule, f"{ship.name} ploughs through {name}", None, roll, path=onward)
        inflict(play, ship, hazard.blow(roll), hit)
        finish_attack(play, ship)
    elif roll.total:
        text = f"{ship.name} scrapes past {name}"
        play.emit(Kind.HAZARD, rule, text, unit=ship.id, roll=roll, path=onward)
    else:
        wreck = with_hull_lost(replace(ship, at=before[-1], track=before), ship.hull)
        text, lost = f"{ship.name} crashes into {name}", ship.hull - ship.hull_lost
        play.emit(Kind.HAZARD, rule, text, wreck, roll=roll, amount=lost, path=onward)
        destroy_ship(play, wreck)
