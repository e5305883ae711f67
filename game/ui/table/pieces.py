"""How each kind of unit looks on the table."""

import math
from typing import NamedTuple

from game.geometry.arcs import bearing
from game.geometry.plane import Point, distance
from game.model.designs import FighterKind, ShipDesign
from game.model.table import Table
from game.model.units import Bolt, Group, Launch, Mine, Salvo, Ship, Status, Unit, Vessel
from game.rules.construction import ship_type
from game.rules.ruleset import ruleset
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.theme import Colour
from game.ui.table.art import Finish, Model, draw_model, draw_models
from game.ui.table.blueprints import school_of
from game.ui.table.plasma import draw_bolt, draw_shroud

_FORMATION = ((0.36, 0), (0.04, 0.25), (0.04, -0.25), (-0.3, 0.46), (-0.3, -0.46), (-0.3, 0))
"""Ahead and to starboard of the centre, in lengths."""
_FIGHTER_TINTS = {
    FighterKind.INTERCEPTOR: theme.WHITE,
    FighterKind.FAST: theme.WARN,
    FighterKind.LONG_RANGE: theme.GOOD,
    FighterKind.ATTACK: theme.BAD,
    FighterKind.HEAVY: theme.FAINT,
    FighterKind.TORPEDO: theme.SPECIAL,
}
LONGEST = 3
"""No piece is longer, in inches."""
_INCHES = {Launch: 0.75, Group: 1.25, Salvo: 0.9, Bolt: 0.9, Mine: 0.55}


class Pose(NamedTuple):
    at: Point
    course: float
    """The way that the piece faces: a reading of the clock, which is not always whole."""


class Miniature(NamedTuple):
    """A unit as it stands on screen."""

    unit: Unit
    centre: Point
    length: float
    course: float
    colour: Colour
    model: Model
    shift: Point = (0, 0)
    """In a crowd, it is drawn this far on screen from where the unit truly is."""

    @property
    def true_centre(self) -> Point:
        return self.centre[0] - self.shift[0], self.centre[1] - self.shift[1]

    @property
    def radius(self) -> float:
        return self.length * 0.55


def shape_of(design: ShipDesign) -> str:
    if design.station:
        return "station"
    if design.merchant:
        return "merchant"
    return "carrier" if len(design.hangars) + len(design.bays) >= 3 else ship_type(design).value


def inches_long(unit: Unit) -> float:
    if isinstance(unit, Ship):
        return min(0.85 + 0.115 * math.sqrt(unit.design.mass), LONGEST)
    return _INCHES[type(unit)]


def model_of(table: Table, unit: Unit) -> Model:
    """A ship keeps the shape of the side that built it, and wears its holder's colour."""
    colour = theme.side_colour(table, unit.side)
    if not isinstance(unit, Ship):
        shape = {Launch: "launch", Group: "fighter", Salvo: "missile"}.get(type(unit), "mine")
        if isinstance(unit, Group) and unit.kind in _FIGHTER_TINTS:
            colour = theme.mix(colour, _FIGHTER_TINTS[unit.kind], 0.28)
        finish = Finish.STILL if unit.status is Status.ON_HULL else Finish.UNDER_WAY
        return Model(shape, _craft_school(table, unit), colour, finish)
    finish = Finish.UNDER_WAY if ruleset(table).movement.is_under_power(unit) else Finish.STILL
    return Model(
        shape_of(unit.design),
        school_of(unit.design, int(unit.first_side != table.sides[0].id)),
        colour,
        Finish.WRECK if unit.status is Status.DESTROYED else finish,
        math.ceil(4 * min(unit.hull_lost / max(unit.hull, 1), 1)),
    )


def _craft_school(table: Table, unit: Unit) -> int:
    """A craft is built like the ship that brought it, unless its own guns are alien.

    That ship is named in its id. Its `carrier` would not do, as that may be a ship it is boarding.
    """
    school = int(unit.side != table.sides[0].id)
    if isinstance(mother := table.units.get(unit.id.rsplit("-", 2)[0]), Ship):
        school = school_of(mother.design, school)
    return school_of(unit.design, school) if isinstance(unit, Launch) else school


def course_along(start: Point, end: Point) -> float:
    """The course on the clock from one point of the table to another."""
    return bearing(start, 12, end) / 30 % 12


def pose_of(table: Table, unit: Unit) -> Pose:
    """Craft have no course, so they face the way they last flew, or the middle of the table."""
    if isinstance(unit, Ship):
        return Pose(unit.at, unit.facing)
    if isinstance(unit, Mine):
        return Pose(unit.at, 1.5)
    if isinstance(unit, Vessel) and len(unit.track) > 1 and unit.track[-2] != unit.track[-1]:
        return Pose(unit.at, course_along(*unit.track[-2:]))
    goal = table.size.width / 2, table.size.height / 2
    if isinstance(unit, Salvo):
        enemies = [ship.at for ship in table.active(Ship, table.enemy_of(unit.side))]
        goal = min(enemies, key=lambda at: distance(at, unit.at), default=goal)
    return Pose(unit.at, round(course_along(unit.at, goal)))


def draw_piece(canvas: Canvas, piece: Miniature) -> None:
    unit, centre, length, course, colour, model, _ = piece
    if isinstance(unit, Bolt):
        draw_bolt(canvas, centre, length, unit.strength, colour)
        return
    if isinstance(unit, Group) or (isinstance(unit, Salvo) and not unit.single):
        count, size = (unit.fighters, 0.36) if isinstance(unit, Group) else (3, 0.6)
        (x, y), (dx, dy) = centre, polar((0, 0), length, course * 30)
        places = [(x + a * dx - b * dy, y + a * dy + b * dx) for a, b in _FORMATION[:count]]
        draw_models(canvas, model, places, length * size, course)
        return
    if isinstance(unit, Ship) and model.finish in (Finish.UNDER_WAY, Finish.STILL):
        canvas.glow(centre, min(length * 0.85, 120), colour, 0.25)
        if unit.prize:
            canvas.ring(centre, piece.radius + 2, theme.faded(theme.ACCENT, 0.8), dash=3)
            figures.star(canvas, polar(centre, piece.radius + 2, 45), 6, theme.ACCENT)
        if unit.boarders:
            canvas.ring(centre, piece.radius + 6, theme.BAD, 1.5, dash=6)
    draw_model(canvas, model, centre, length, course)
    if isinstance(unit, Ship) and unit.shrouded and unit.active:
        draw_shroud(canvas, centre, piece.radius)


def draw_portrait(canvas: Canvas, table: Table, unit: Unit, centre: Point, length: float) -> None:
    """A unit off the table, facing right, as for a list or a sheet."""
    model = model_of(table, unit)
    if isinstance(unit, Ship):  # Without the rings that mark it on the table
        draw_model(canvas, model, centre, length * (0.75 if unit.design.station else 1), 3)
    else:
        size = length * (0.3 if isinstance(unit, Bolt) else 0.75)  # A bolt has a wide glow.
        draw_piece(canvas, Miniature(unit, centre, size, 3, model.colour, model))
