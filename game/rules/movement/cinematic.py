"""The usual way of moving: a ship goes where it faces, and turns as it goes (M1 to M4)."""

from functools import cache

from msgspec.structs import replace

from game.geometry.plane import Path, advance, turned
from game.model.orders import Order
from game.model.units import Ship
from game.rules.movement.rule import Drive, MovementRule
from game.rules.phrases import counted
from game.rules.refusal import Refusal


class Cinematic(MovementRule):
    rule = "M3"

    @cache  # noqa: B019  # The one instance lives as long as the program.
    def manoeuvres(self, drive: Drive) -> tuple[Order, ...]:
        points, limit = drive.thrust + drive.overthrust, self.turn_limit(drive.thrust)
        orders = [
            Order(turn, change)
            for change in range(-min(drive.speed, points), points + 1)
            for turn in (range(-limit, limit + 1) if drive.speed or change else range(-5, 7))
        ]
        legal = (order for order in orders if not self.why_not(drive, order))
        return tuple(sorted(legal, key=lambda order: abs(order.turn) + abs(order.change)))

    def why_not(self, drive: Drive, order: Order) -> Refusal | None:
        thrust, extra, speed = drive
        if speed + order.change < 0:
            return Refusal("M1", f"cannot slow by {-order.change} from speed {speed}")
        if _turns_on_the_spot(drive, order):
            return None
        if abs(order.turn) > (limit := self.turn_limit(thrust)):
            return Refusal("M2", f"can turn at most {counted(limit, 'point')} with thrust {thrust}")
        if (cost := self.thrust_points(drive, order)) > thrust + extra:
            has = f"thrust {thrust}" + (f" and Overthrust {extra}" if extra else "")
            return Refusal("S4" if extra else "M2", f"has {has}, and {order.notation} takes {cost}")
        return None

    def thrust_points(self, drive: Drive, order: Order) -> int:
        return 0 if _turns_on_the_spot(drive, order) else abs(order.turn) + abs(order.change)

    def turn_limit(self, thrust: int) -> int:
        return max(thrust // 2, min(thrust, 1))

    def track(self, ship: Ship, order: Order) -> Path:
        """The ship pivots at its start and again halfway (M3)."""
        half = (ship.speed + order.change) / 2
        middle = advance(ship.at, ship.course + int(order.turn / 2), half)
        return ship.at, middle, advance(middle, ship.course + order.turn, half)

    def moved(self, ship: Ship, order: Order) -> Ship:
        track = self.track(ship, order)
        speed, course = ship.speed + order.change, turned(ship.course, order.turn)
        return replace(
            ship, at=track[-1], track=track, course=course, speed=speed, coasted=order.coasts
        )

    def are_matched(self, ship: Ship, other: Ship) -> bool:
        return (ship.speed, ship.course) == (other.speed, other.course)


def _turns_on_the_spot(drive: Drive, order: Order) -> bool:
    """A ship with thrust that stays at speed 0 may turn to any course (M4)."""
    return bool(drive.thrust) and not (drive.speed or order.change) and abs(order.turn) < 12
