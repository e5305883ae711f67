"""Where ships can end their moves, and what they could fire at from there."""

from collections.abc import Iterable
from typing import NamedTuple

from game.geometry.arcs import Arc
from game.geometry.plane import Path, Point
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Bolt, Gunship, Ship
from game.players.lookahead import Outlook
from game.rules.orders import after_order, extra_points, track_of
from game.rules.targeting import open_arcs, ready_guns
from game.rules.weapons.armoury import reach
from game.rules.weapons.plasma import BURST_RANGE
from game.ui.kit import theme
from game.ui.kit.theme import Colour
from game.ui.table.overlay import Overlay, length_on_screen
from game.ui.table.plasma import PLASMA

FATE_COLOURS = {fate: theme.BAD for fate in Outlook if fate.loses_ship} | {
    Outlook.ESCAPES: theme.GOOD,
    Outlook.BATTERED: theme.WARN,
    Outlook.CORNERED: theme.WARN,
    Outlook.GAMBLES: theme.BAD,
}
LATER_FATES = (Outlook.CORNERED, Outlook.DOOMED, Outlook.TRAPPED)
"""These fates come on a later move."""
_COAST_ENDINGS = {
    Outlook.GAMBLES: ", and may be wrecked",
    Outlook.DOOMED: ", too far to turn back",
    Outlook.TRAPPED: ", too near the rocks",
    Outlook.LEAVES: " off the table",
    Outlook.CRASHES: " to its end",
}


class Ghost(NamedTuple):
    order: Order
    moved: Ship
    """The ship once it has carried out the order."""
    overthrust: int
    """The points of it that the order needs (S4)."""

    @property
    def track(self) -> Path:
        return self.moved.track

    @property
    def end(self) -> Point:
        return self.moved.at

    @property
    def facing(self) -> int:
        return self.moved.facing


def ghost_of(table: Table, ship: Ship, order: Order) -> Ghost:
    return Ghost(order, after_order(table, ship, order), extra_points(table, ship, order))


def draw_move(overlay: Overlay, ship: Ship, ghost: Ghost, colour: Colour, bold: bool) -> None:
    """Draws the path, and the ship's outline at the end of it."""
    overlay.path(ghost.track, theme.faded(colour, 1 if bold else 0.6), 2 if bold else 1.2)
    if bold and ghost.order.turn:
        overlay.dot(ghost.track[1], colour, 2.5)
    overlay.ghost(ship, ghost.end, ghost.facing, colour)


def draw_moves(overlay: Overlay, moves: Iterable[tuple[Ship, Ghost, Colour]]) -> None:
    for ship, ghost, colour in moves:
        draw_move(overlay, ship, ghost, colour, bold=False)


def draw_forced_coast(overlay: Overlay, ship: Ship, fate: Outlook, colour: Colour) -> None:
    """The move of a ship that will have no order, and what comes of it."""
    track, ink = track_of(overlay.table, ship, COAST), FATE_COLOURS.get(fate, colour)
    overlay.path(track, ink, 2, dash=6)
    overlay.ghost(ship, track[-1], ship.facing, ink)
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
    facing = unit.facing if isinstance(unit, Ship) else 12
    ink = theme.mix(theme.SPACE, colour, 0.7)
    for inches in sorted(set(longest.values())):
        arcs = [arc for arc in longest if longest[arc] == inches]
        overlay.weapon_arcs(unit.at, facing, arcs, inches, ink, band=12, fill=0.06)


def draw_bursts(overlay: Overlay) -> None:
    """Rings the reach of each bolt that has yet to burst (A6)."""
    for at in dict.fromkeys(bolt.at for bolt in overlay.table.active(Bolt)):
        overlay.sight_ring(at, BURST_RANGE, PLASMA, f'Bursts · {BURST_RANGE}"')
