"""How a boarder reaches its target, and what it must then roll (B1, B2, B4 to B6)."""

import math
import operator
from collections.abc import Callable
from contextlib import suppress

from game.geometry.arcs import Arc, arc_of
from game.geometry.paths import HalfDisc, entering, first_touch, inside, length, split
from game.geometry.plane import Path, Point, round_up, within
from game.model.answers import Flight
from game.model.data import Data
from game.model.house_rules import ArmourDice, HouseRules
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship
from game.rules.craft.berths import LANDING_RANGE
from game.rules.craft.launch_types import launch_move
from game.rules.lookup import named
from game.rules.officers import officer_contact_dice
from game.rules.refusal import Refusal
from game.rules.ruleset import ruleset
from game.rules.terrain.flying import round_the_rocks


class Approach(Data, frozen=True):
    path: Path
    """It runs up to where it enters the ring."""
    speed: int
    arc: Arc
    """This is the arc in which it enters the ring."""
    difference: int
    matched: bool = False
    """The boarder is a ship with the target's speed and course."""
    touched: Point | None = None
    """This is where the path first touched the approach zone, if it did (B5)."""

    @property
    def front(self) -> bool:
        """Whether it is from the front, so that the speeds add (B5)."""
        return self.arc.is_front or self.touched is not None

    @property
    def how(self) -> str:
        """Says whether it is from the front or from aft, and why (B5)."""
        if self.touched is not None:
            return "from the front, through the approach zone"
        return f"from {'the front' if self.front else 'aft'}, in arc {self.arc}"

    @property
    def automatic(self) -> bool:
        return self.matched or not self.difference


def contact_range(table: Table) -> float:
    """The radius of the ring round a ship within which a boarder is in reach (B1)."""
    return table.house_rules.contact_range


def zone_radius(table: Table) -> float:
    """The radius of the approach zone, or 0 if only the point of entry counts (B5)."""
    radius = table.house_rules.approach_zone
    return radius if radius > contact_range(table) else 0


def approach_zone(table: Table, target: Ship) -> HalfDisc | None:
    """The half-disc ahead of a ship that an approach from aft must not touch (B5)."""
    radius = zone_radius(table)
    return HalfDisc(target.at, radius, target.heading) if radius else None


def velocity_difference(speed: int, target_speed: int, front: bool) -> int:
    """The speeds add from the front, and subtract from aft (B5)."""
    return speed + target_speed if front else max(0, speed - target_speed)


def contact_dice(table: Table, boarder: Gunship, armour: int) -> int:
    """B6: one, another for each armour box left, and any from officers (S15)."""
    return 1 + armour + officer_contact_dice(table, boarder)


def contact_score(house: HouseRules) -> Callable[[int, int], int]:
    """How each further die of a contact roll joins the score so far (B6)."""
    return operator.add if house.armour_dice is ArmourDice.ADDED else max


def boarding_path(table: Table, start: Path, target: Ship) -> Path:
    """The path goes through these points, then straight at the target as far as the ring."""
    path = (*start, target.at)
    with suppress(Refusal):  # `flight_path` says what is wrong with a path that is blocked.
        path = round_the_rocks(table, path)
    return entering(path, target.at, contact_range(table)) or start[:1]


def launch_approach(table: Table, path: Path, target: Ship) -> Approach:
    """Judges a path that `boarding_path` gave (B4, B5)."""
    return _approach(table, path, round_up(length(path)), target)


def ship_approach(table: Table, ship: Ship, target: Ship) -> Approach | None:
    """None unless it is in reach, now that both have moved."""
    ring = contact_range(table)
    if not inside(ship.at, target.at, ring):
        return None
    track = ship.track or (ship.at,)
    matched = ruleset(table).movement.are_matched(ship, target)
    path = entering(track, target.at, ring) or track[:1]
    return _approach(table, path, ship.speed, target, matched)


def _approach(
    table: Table, path: Path, speed: int, target: Ship, matched: bool = False
) -> Approach:
    arc = arc_of(target.at, target.heading, path[-1])
    zone = approach_zone(table, target)
    touched = first_touch(path, zone) if zone else None
    difference = velocity_difference(speed, target.speed, arc.is_front or touched is not None)
    return Approach(path, speed, arc, difference, matched, touched)


def boardable(table: Table, boarder: Gunship, inches: float = math.inf) -> list[Ship]:
    """Enemy ships, and friendly prizes to reinforce (B11), within a distance."""
    return [
        ship
        for ship in table.near(Ship, None, boarder.at, inches)
        if ship.id != boarder.id and (ship.side != boarder.side or ship.prize)
    ]


def named_target(table: Table, boarder: Gunship, target_id: str) -> Ship:
    friends = (ship for ship in boardable(table, boarder) if ship.id == target_id)
    return next(friends, None) or named(
        table, target_id, (Ship,), table.enemy_of(boarder.side), "B1"
    )


def flight_path(table: Table, launch: Launch, flight: Flight) -> Path:
    """From where a launch is to where it would stop, or a Refusal."""
    path: Path = (launch.at, *flight.via)
    if flight.board and flight.land:
        raise Refusal("B2", f"{launch.name} cannot both board and land")
    if flight.board:
        if not launch.endurance:
            raise Refusal("B2", f"{launch.name} has no endurance left to board")
        if not launch.marines:
            raise Refusal("B9", f"{launch.name} has no marines to board with")
        path = boarding_path(table, path, named_target(table, launch, flight.board))
    elif flight.land:
        ship = named(table, flight.land, (Ship,), launch.side, "B2")
        last = round_the_rocks(table, (path[-1], ship.at))
        gap = length(last) - LANDING_RANGE
        path = (*path, *split(last, gap)[0][1:]) if gap > 0 else path
    if not all(map(table.holds, path)):
        raise Refusal("M5", "craft may not leave the table")
    path = round_the_rocks(table, path)
    if not within(length(path), move := launch_move(table.house_rules, launch.design)):
        raise Refusal(
            "B2", f'{launch.name} can fly {move:g}", and that path is {length(path):.2f}"'
        )
    return path
