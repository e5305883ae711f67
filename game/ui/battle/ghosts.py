"""Where ships can end their moves, and what they could fire at from there."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

import pygame

from game.geometry.arcs import Arc
from game.geometry.plane import Path, Point, advance, distance
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Gunship, Ship
from game.players.lookahead import Outlook, fate_of_move
from game.rules.orders import after_order, extra_points, legal_orders, track_of
from game.rules.targeting import open_arcs, ready_guns
from game.rules.weapons.armoury import reach
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.layout import Box
from game.ui.kit.sprites import clear_surface
from game.ui.kit.theme import Colour
from game.ui.table.camera import Camera
from game.ui.table.overlay import Overlay, length_on_screen

_PICK_RADIUS = 15
_ZOOM_FOR_COSTS = 20
FATE_COLOURS = {fate: theme.BAD for fate in Outlook if fate.loses_ship} | {
    Outlook.ESCAPES: theme.GOOD,
    Outlook.BATTERED: theme.WARN,
    Outlook.CORNERED: theme.WARN,
    Outlook.GAMBLES: theme.BAD,
}
_RINGED = (Outlook.CORNERED, Outlook.DOOMED, Outlook.TRAPPED)
"""These fates come on a later move."""
_COAST_ENDINGS = {
    Outlook.GAMBLES: ", and may be wrecked",
    Outlook.DOOMED: ", too far to turn back",
    Outlook.TRAPPED: ", too near the rocks",
    Outlook.LEAVES: " off the table",
    Outlook.CRASHES: " to its end",
}
_DART = ((1.15, 0), (1, 140), (0.35, 180), (1, -140))
"""Each corner's distance from the centre, in sizes, and its bearing."""


class Ghost(NamedTuple):
    order: Order
    track: Path
    course: int
    overthrust: int
    """The points of it that the order needs (S4)."""

    @property
    def end(self) -> Point:
        return self.track[-1]


def ghost_of(table: Table, ship: Ship, order: Order) -> Ghost:
    extra = extra_points(table, ship, order)
    return Ghost(order, track_of(table, ship, order), after_order(table, ship, order).facing, extra)


class Envelope:
    """Every end that one ship can legally reach."""

    def __init__(self, table: Table, ship: Ship) -> None:
        self.table = table
        self.ship = ship
        self.ghosts = [ghost_of(table, ship, order) for order in legal_orders(table, ship)]

    @property
    def ends(self) -> list[Point]:
        return [ghost.end for ghost in self.ghosts]

    @cached_property
    def _at_a_glance(self) -> dict[Order, Outlook]:
        moves = {each.order: after_order(self.table, self.ship, each.order) for each in self.ghosts}
        return {order: fate_of_move(self.table, moved) for order, moved in moves.items()}

    def place(self, camera: Camera, ghost: Ghost) -> Point:
        """Finds a dart on screen.

        Orders that leave a ship still are set round it, like a compass.
        """
        if ghost.end != self.ship.at:
            return camera.to_screen(ghost.end)
        inches = (length_on_screen(camera, self.ship) * 0.55 + 16) / camera.zoom
        return camera.to_screen(advance(ghost.end, ghost.course, inches))

    def nearest(self, camera: Camera, point: Point) -> Ghost | None:
        ghost = min(self.ghosts, key=lambda each: distance(self.place(camera, each), point))
        limit = max(_PICK_RADIUS, camera.zoom * 0.9)
        return ghost if distance(self.place(camera, ghost), point) <= limit else None

    def draw(
        self, overlay: Overlay, colour: Colour, fate: Callable[[Order], Outlook] | None = None
    ) -> None:
        """A dart for each end: hollow if it needs Overthrust, and red if it may lose the ship.

        With a way to tell each order's `fate`, those whose danger comes later are ringed.
        """
        canvas, camera = overlay.canvas, overlay.camera
        size = round(min(max(camera.zoom * 0.36, 4), 9))
        for ghost in self.ghosts:
            centre, hollow = self.place(camera, ghost), bool(ghost.overthrust)
            ink = theme.SPECIAL if hollow else colour
            outcome = fate(ghost.order) if fate else self._at_a_glance[ghost.order]
            ink = FATE_COLOURS.get(outcome, ink)
            if outcome in _RINGED:
                canvas.ring(centre, size * 1.25 + 1, theme.faded(ink, 0.7))
            canvas.image(_dart(size, ghost.course, ink, hollow, canvas.scale), centre)
            overlay.reserved.append(Box(centre[0] - size, centre[1] - size, 2 * size, 2 * size))
            if hollow and camera.zoom >= _ZOOM_FOR_COSTS:
                beside = polar(centre, size + 5, ghost.course * 30 + 90)
                canvas.text(str(ghost.overthrust), beside, theme.TINY, ink, "centre")


@lru_cache(maxsize=256)
def _dart(size: int, course: int, ink: Colour, hollow: bool, scale: float) -> pygame.Surface:
    side = 2 * round(size * 1.4 * scale)
    canvas = Canvas(clear_surface((side * 4, side * 4), ink), scale * 4)
    corners = [polar(canvas.box.centre, size * share, course * 30 + turn) for share, turn in _DART]
    canvas.lines([*corners, corners[0]], theme.SPACE, 2.4)  # So that it shows on a lit rock
    if hollow:
        canvas.lines([*corners, corners[0]], ink, 1.2)
    else:
        canvas.polygon(corners, theme.mix(theme.SPACE, ink, 0.8))
    return pygame.transform.smoothscale(canvas.surface, (side, side))


def draw_move(overlay: Overlay, ship: Ship, ghost: Ghost, colour: Colour, bold: bool) -> None:
    """Draws both legs, and the ship's outline at the end of them."""
    overlay.path(ghost.track, theme.faded(colour, 1 if bold else 0.6), 2 if bold else 1.2)
    if bold and ghost.order.turn:
        overlay.dot(ghost.track[1], colour, 2.5)
    overlay.ghost(ship, ghost.end, ghost.course, colour)


def draw_forced_coast(overlay: Overlay, ship: Ship, fate: Outlook, colour: Colour) -> None:
    """The move of a ship that will have no order, and what comes of it."""
    track, ink = track_of(overlay.table, ship, COAST), FATE_COLOURS.get(fate, colour)
    overlay.path(track, ink, 2, dash=6)
    overlay.ghost(ship, track[-1], ship.course, ink)
    words = "Must coast" + _COAST_ENDINGS.get(fate, "")
    below = 1 if track[-1][1] <= ship.at[1] else -1
    gap = length_on_screen(overlay.camera, ship) * 0.6 + 20
    overlay.caption(overlay.table.clamp(track[-1]), words, ink, (0, gap * below))


def draw_field_of_fire(
    overlay: Overlay, unit: Gunship, colour: Colour, guns: Iterable[str] | None = None
) -> None:
    """Shades each arc as far as the longest of these guns, or of all that are ready."""
    longest: dict[Arc, int] = {}
    for gun in ready_guns(overlay.table, unit) if guns is None else guns:
        weapon = unit.design.mounts[gun]
        for arc in open_arcs(unit, gun):
            longest[arc] = max(longest.get(arc, 0), reach(weapon))
    course = unit.course if isinstance(unit, Ship) else 12
    ink = theme.mix(theme.SPACE, colour, 0.7)
    for inches in sorted(set(longest.values())):
        arcs = [arc for arc in longest if longest[arc] == inches]
        overlay.weapon_arcs(unit.at, course, arcs, inches, ink, band=12, fill=0.06)
