"""Steering under cinematic movement: each legal order is a dart where it ends."""

from game.geometry.plane import Point, advance, distance
from game.model.orders import Order
from game.players.lookahead import Outlook
from game.rules.capability import overthrust, thrust
from game.ui.battle.ghosts import FATE_COLOURS, LATER_FATES, Ghost
from game.ui.battle.steering.interface import Fates, Steering
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Ui
from game.ui.table.camera import Camera
from game.ui.table.overlay import Overlay, length_on_screen
from game.ui.table.travel import draw_dart

_NUDGES = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}
_PICK_RADIUS = 15
_ZOOM_FOR_COSTS = 20
_TICK = 7
"""The length on screen of the stroke that gives the facing at one of next turn's ends."""


class DartSteering(Steering):
    hints = (
        ("Click", "a dart to end there"),
        ("← →", "turn"),
        ("↑ ↓", "speed"),
        ("P2+4", "or type it"),
    )
    openers = "PS+-0123456789:"
    characters = openers + " "
    longest_typed = 16
    unit_radius = 0
    map_key = "m"

    @property
    def ratings(self) -> str:
        table, ship = self.table, self.ship
        extra = overthrust(table, ship)
        strain = f" · Overthrust {extra} (violet darts)" * bool(extra)
        return f"Speed {ship.speed} · thrust {thrust(table, ship)}{strain}"

    def place(self, camera: Camera, ghost: Ghost) -> Point:
        """Orders that leave a ship still are set round it, like a compass."""
        if ghost.end != self.ship.at:
            return camera.to_screen(ghost.end)
        inches = (length_on_screen(camera, self.ship) * 0.55 + 16) / camera.zoom
        return camera.to_screen(advance(ghost.end, ghost.facing, inches))

    def pointed(self, camera: Camera, point: Point, planned: Ghost) -> Ghost | None:
        ghost = min(self.ghosts, key=lambda each: distance(self.place(camera, each), point))
        limit = max(_PICK_RADIUS, camera.zoom * 0.9)
        return ghost if distance(self.place(camera, ghost), point) <= limit else None

    def keyed(self, ui: Ui, order: Order) -> Order | None:
        for key, (turn, change) in _NUDGES.items():
            if ui.key(key):
                return Order(order.turn + turn, order.change + change)
        return None

    def draw(self, overlay: Overlay, colour: Colour, fates: Fates | None = None) -> None:
        outcomes = self._outcomes(fates)
        self._layer.draw(overlay, self.ends, self._draw_darts, colour, outcomes)

    def _draw_darts(self, overlay: Overlay, colour: Colour, outcomes: list[Outlook]) -> None:
        """A dart is hollow if it needs Overthrust, and ringed if its danger comes later."""
        canvas, camera = overlay.canvas, overlay.camera
        size = round(min(max(camera.zoom * 0.36, 4), 9))
        for ghost, outcome in zip(self.ghosts, outcomes, strict=True):
            centre, hollow = self.place(camera, ghost), bool(ghost.overthrust)
            ink = FATE_COLOURS.get(outcome, theme.SPECIAL if hollow else colour)
            if outcome in LATER_FATES:
                canvas.ring(centre, size * 1.25 + 1, theme.faded(ink, 0.7))
            draw_dart(canvas, centre, size, ghost.facing, ink, hollow)
            overlay.reserved.append(Box(centre[0] - size, centre[1] - size, 2 * size, 2 * size))
            if hollow and camera.zoom >= _ZOOM_FOR_COSTS:
                beside = polar(centre, size + 5, ghost.facing * 30 + 90)
                canvas.text(str(ghost.overthrust), beside, theme.TINY, ink, "centre")

    def draw_ahead(self, overlay: Overlay, colour: Colour) -> None:
        overlay.path((self.ship.at, self.ends[0]), theme.faded(colour, 0.5), 1, dash=3)
        for ghost in self.ghosts:
            ink = theme.SPECIAL if ghost.overthrust else colour
            ink = theme.faded(ink if self.table.holds(ghost.end) else theme.BAD, 0.75)
            at = self.place(overlay.camera, ghost)
            overlay.canvas.line(at, polar(at, _TICK, ghost.facing * 30), ink)
            overlay.canvas.disc(at, 2, ink)
