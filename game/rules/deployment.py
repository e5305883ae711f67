"""Getting onto the table: deployment before turn 1 (T5), and arrivals after it (T6)."""

from msgspec.structs import replace

from game.geometry.plane import clock_reading
from game.model.answers import Deployment, Position
from game.model.events import Kind
from game.model.questions import AskDeployment
from game.model.table import Table
from game.model.units import Ship, Status, Vessel
from game.rules.damage.hull import aboard
from game.rules.lookup import name_of
from game.rules.play import Play
from game.rules.refusal import Refusal
from game.rules.terrain.kinds import terrain_name, terrain_rule
from game.rules.terrain.sight import rock_at

_CLOCK = range(1, 13)


def deploy(play: Play) -> None:
    _ask(play, tuple(side.id for side in play.table.sides), {})


def deployable(table: Table, side: str) -> tuple[str, ...]:
    """The ships that start in their side's zone."""
    zone = table.side(side).deploy
    return tuple(ship.id for ship in table.active(Ship, side) if zone and zone.holds(ship.at))


def placed_at(ship: Ship, place: Position) -> Ship:
    """The ship set down to face a position's way. Its course swings round with its bow."""
    course = clock_reading(ship.course + place.course - ship.facing)
    return replace(ship, at=place.at, course=course, bow=ship.bow and place.course)


def check_deployment(table: Table, question: AskDeployment, answer: Deployment) -> None:
    zone = table.side(question.side).deploy
    for ship_id, position in answer.positions.items():
        name, at, course = name_of(table, ship_id), position.at, position.course
        if not (zone and ship_id in question.ships):
            raise Refusal("T5", f"{name} is not one of the ships to deploy")
        if not (zone.holds(at) and course in _CLOCK):
            raise Refusal("T5", f"{name} must be in its side's zone, on a course from 1 to 12")
        if rock := rock_at(table.terrain, at):
            raise Refusal(
                terrain_rule(rock).rule, f"{name} cannot start inside {terrain_name(rock)}"
            )


def bring_on_arrivals(play: Play) -> None:
    for unit in play.table.units.values():
        if (
            unit.status is Status.AWAITED
            and isinstance(unit, Vessel)
            and unit.arrives <= play.table.turn
        ):
            arrived = replace(unit, status=Status.ACTIVE)
            play.emit(Kind.ARRIVE, "T6", f"{unit.name} arrives", arrived)


def _ask(play: Play, sides: tuple[str, ...], chosen: dict[str, Position]) -> None:
    """What one side has chosen waits in the agenda, unseen, until both have chosen."""
    if not sides:
        _reveal(play, chosen)
    elif ships := deployable(play.table, sides[0]):
        play.ask(AskDeployment(sides[0], play.step, ships), _take, sides[1:], chosen)
    else:
        _ask(play, sides[1:], chosen)


def _take(
    play: Play, answer: Deployment, sides: tuple[str, ...], chosen: dict[str, Position]
) -> None:
    _ask(play, sides, chosen | answer.positions)


def _reveal(play: Play, chosen: dict[str, Position]) -> None:
    for ship in play.table.active(Ship):
        if (place := chosen.get(ship.id)) and place != Position(ship.at, ship.facing):
            placed = placed_at(ship, place)
            craft = (replace(each, at=place.at) for each in aboard(play.table, ship))
            play.emit(Kind.DEPLOY, "T5", f"{ship.name} takes her station", placed, *craft)
