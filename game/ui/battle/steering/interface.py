"""What the orders tool and the lab ask of a movement rule's way of steering."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from typing import ClassVar

from game.geometry.plane import Point
from game.model.orders import Order
from game.model.table import Table
from game.model.units import Ship
from game.players.lookahead import Outlook, fate_of_move
from game.rules.orders import legal_orders
from game.ui.battle.ghosts import Ghost, draw_move, ghost_of
from game.ui.kit.layout import Column
from game.ui.kit.scene import Keys
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Ui
from game.ui.table.camera import Camera
from game.ui.table.layers import Layer
from game.ui.table.overlay import Overlay

Fates = Callable[[Order], Outlook]


class Steering(ABC):
    """The moves of one ship. Points are on screen, and `planned` is the move that it has now."""

    hints: ClassVar[Keys]
    finer_hints: ClassVar[Keys] = ()
    openers: ClassVar[str]
    """A typed order begins with one of these characters."""
    characters: ClassVar[str]
    """It goes on with any of these."""
    longest_typed: ClassVar[int]
    unit_radius: ClassVar[int]
    """A click this near another unit picks it, even if a move ends there."""
    map_key: ClassVar[str]
    """The capture map's key, which must not be one that opens an order."""

    def __init__(self, table: Table, ship: Ship) -> None:
        self.table = table
        self.ship = ship
        self.ghost = cache(partial(ghost_of, table, ship))
        self._layer = Layer()

    @cached_property
    def ghosts(self) -> list[Ghost]:
        """The moves that have a mark of their own on the table."""
        return [self.ghost(order) for order in legal_orders(self.table, self.ship)]

    @cached_property
    def ends(self) -> list[Point]:
        return [ghost.end for ghost in self.ghosts]

    @property
    def extent(self) -> Sequence[Point]:
        """Points of the table that take in all that can be clicked."""
        return self.ends

    @property
    @abstractmethod
    def ratings(self) -> str:
        """What the ship has to steer with, in a line."""

    def place(self, camera: Camera, ghost: Ghost) -> Point:
        """Where to click for a move."""
        return camera.to_screen(ghost.end)

    @abstractmethod
    def pointed(self, camera: Camera, point: Point, planned: Ghost) -> Ghost | None:
        """The move that a click here would give."""

    def covers(self, camera: Camera, point: Point) -> bool:
        """Whether a mark from `draw_over` is here, which takes a click from any piece beneath."""
        return False

    def take(self, camera: Camera, point: Point) -> bool:
        """Notes a click on a move. Returns whether that leaves nothing more to choose."""
        return True

    def grabs(self, camera: Camera, point: Point, planned: Ghost) -> bool:
        """Takes hold of whatever can be dragged here. Returns whether there was anything."""
        return False

    def dragged(self, camera: Camera, point: Point, planned: Ghost) -> Ghost:
        """The move that results from dragging what is held to a point."""
        return planned

    @abstractmethod
    def keyed(self, ui: Ui, order: Order) -> Order | None:
        """What this frame's key makes of an order, if that key steers. It may be illegal."""

    @abstractmethod
    def draw(self, overlay: Overlay, colour: Colour, fates: Fates | None = None) -> None:
        """Where the ship can end. Without `fates`, only this move's dangers are coloured."""

    @abstractmethod
    def draw_ahead(self, overlay: Overlay, colour: Colour) -> None:
        """The same, faintly, for a move in a later turn that cannot be clicked."""

    def draw_choice(self, overlay: Overlay, ghost: Ghost, colour: Colour) -> None:
        """The move that the player is looking at."""
        draw_move(overlay, self.ship, ghost, colour, bold=True)

    def draw_over(self, overlay: Overlay, ghost: Ghost) -> None:
        """The marks of that move that no piece may hide."""

    def callout_offset(self, camera: Camera, ghost: Ghost) -> Point | None:
        """Where a callout goes from a move's end, unless below all the ends will do."""
        return None

    def panel(self, ui: Ui, column: Column, ghost: Ghost) -> None:
        """More about that move, for the side panel."""

    def _outcomes(self, fates: Fates | None) -> list[Outlook]:
        """What comes of each of the `ghosts`."""
        judge = fates or self.fates_at_a_glance
        return [judge(ghost.order) for ghost in self.ghosts]

    @cached_property
    def fates_at_a_glance(self) -> Fates:
        return cache(lambda order: fate_of_move(self.table, self.ghost(order).moved))
