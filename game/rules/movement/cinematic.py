"""The usual way of moving: a ship goes where it faces, and turns as it goes (M1 to M4)."""

from functools import cache, lru_cache

from msgspec.structs import replace

from game.geometry.plane import Point, advance, distance, nearest_point, points_between, turned
from game.model.orders import Order
from game.model.scenario import ShipSetup
from game.model.units import Ship
from game.rules.movement.rule import Budget, Drive, Motion, MoveLeg, MovementRule
from game.rules.phrases import counted
from game.rules.refusal import Refusal


class Cinematic(MovementRule):
    rule = "M3"
    title = "Cinematic"
    summary = "A ship goes where it faces, and turns as it goes."
    notation = "Pn and Sn turn n points to port or starboard, and +n and -n change speed."
    example = "P2+4"
    faces_its_course = True
    readings = "course", "speed"
    seeker_range = 6

    @cache  # noqa: B019  # The one instance lives as long as the program.
    def manoeuvres(self, drive: Drive) -> tuple[Order, ...]:
        points, limit = drive.thrust + drive.overthrust, self.turn_limit(drive)
        orders = [
            Order(turn, change)
            for change in range(-min(drive.speed, points), points + 1)
            for turn in (range(-limit, limit + 1) if drive.speed or change else range(-5, 7))
        ]
        legal = (order for order in orders if not self.why_not(drive, order))
        return tuple(sorted(legal, key=lambda order: abs(order.turn) + abs(order.change)))

    def nearest(self, ship: Ship, drive: Drive, end: Point, facing: int | None = None) -> Order:
        def miss(order: Order) -> tuple[float, float]:
            moved = self.moved(ship, order)
            return abs(points_between(moved.facing, facing)) if facing else 0, distance(
                moved.at, end
            )

        return min(self.manoeuvres(drive), key=miss)

    def furthest(self, ship: Ship, drive: Drive, facing: int) -> list[Point]:
        moves = (self.moved(ship, order) for order in self.manoeuvres(drive))
        return [moved.at for moved in moves if moved.facing == facing]

    def braking(self, ship: Ship, drive: Drive) -> list[Order]:
        by_speed = sorted(self.manoeuvres(drive), key=lambda order: -order.change)
        slowest = {order.turn: order for order in by_speed}
        return sorted(slowest.values(), key=lambda order: -order.change)

    @lru_cache(maxsize=4096)  # noqa: B019
    def why_not(self, drive: Drive, order: Order) -> Refusal | None:
        thrust, extra, speed = drive.thrust, drive.overthrust, drive.speed
        if order.actions:
            remedy = f"write a turn and a change of speed, such as {self.example}"
            return Refusal("M2", f"cannot use the vector order {order.notation} here: {remedy}")
        if speed + order.change < 0:
            return Refusal("M1", f"cannot slow by {-order.change} from speed {speed}")
        if _turns_on_the_spot(drive, order):
            return None
        if abs(order.turn) > (limit := self.turn_limit(drive)):
            return Refusal("M2", f"can turn at most {counted(limit, 'point')} with thrust {thrust}")
        if (cost := _thrust_points(drive, order)) > thrust + extra:
            has = f"thrust {thrust}" + (f" and Overthrust {extra}" if extra else "")
            return Refusal("S4" if extra else "M2", f"has {has}, and {order.notation} takes {cost}")
        return None

    def budgets(self, drive: Drive, order: Order) -> tuple[Budget, ...]:
        return (Budget("thrust", _thrust_points(drive, order), drive.thrust, drive.overthrust),)

    def turn_limit(self, drive: Drive) -> int:
        return drive.turning_points

    def moved(self, ship: Ship, order: Order) -> Ship:
        """The ship pivots at its start and again halfway (M3)."""
        speed, turn = ship.speed + order.change, order.turn
        middle = advance(ship.at, ship.course + int(turn / 2), speed / 2)
        end, course = advance(middle, ship.course + turn, speed / 2), turned(ship.facing, turn)
        track = ship.at, middle, end
        return replace(ship, at=end, track=track, course=course, speed=speed, coasted=order.coasts)

    def legs(self, before: Ship, after: Ship) -> tuple[MoveLeg, ...]:
        start, middle, end = after.track
        halfway = turned(before.facing, int(points_between(before.facing, after.facing) / 2))
        return (
            MoveLeg(Motion.ROTATE, start, start, halfway),
            MoveLeg(Motion.DRIFT, start, middle, halfway),
            MoveLeg(Motion.ROTATE, middle, middle, after.facing),
            MoveLeg(Motion.DRIFT, middle, end, after.facing),
        )

    def is_under_power(self, ship: Ship) -> bool:
        return bool(ship.speed)

    def nearest_setup(self, ship: ShipSetup) -> ShipSetup:
        return replace(ship, course=nearest_point(ship.course), facing=None)

    def are_matched(self, ship: Ship, other: Ship) -> bool:
        return (ship.speed, ship.course) == (other.speed, other.course)

    def motion_of(self, ship: Ship) -> str:
        return f"course {ship.course}, speed {ship.speed}"

    def about_motion(self, ship: Ship) -> str:
        return f"It faces {ship.course} o'clock, and moves {ship.speed}\" a turn if it coasts (M1)."


def _thrust_points(drive: Drive, order: Order) -> int:
    return 0 if _turns_on_the_spot(drive, order) else abs(order.turn) + abs(order.change)


def _turns_on_the_spot(drive: Drive, order: Order) -> bool:
    """A ship with thrust that stays at speed 0 may turn to any course (M4)."""
    return bool(drive.thrust) and not (drive.speed or order.change) and abs(order.turn) < 12
