"""What each order would do for a ship, worked out once, and how that is shown on the table."""

from collections.abc import Sequence
from functools import cache, partial

from game.background import Soon
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Mine, Ship
from game.players.lookahead import Outlook, fate_of
from game.rules.orders import has_forfeited
from game.rules.weapons.minelayer import MINE_RANGE
from game.ui.battle import parts
from game.ui.battle.ghosts import FATE_COLOURS, Ghost, draw_forced_coast
from game.ui.battle.steering import steering_for
from game.ui.battle.steering.interface import Fates
from game.ui.battle.tools.order_notes import describe, forecast
from game.ui.kit import theme
from game.ui.kit.theme import Colour
from game.ui.table.overlay import Overlay


class Prospects:
    """It covers the ships of both sides, since an enemy's moves can be shown too."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.steerings = {ship.id: steering_for(table, ship) for ship in table.active(Ship)}
        self.fate = cache(self._fate)
        self.forecast = cache(self._forecast)
        self.choices = Soon(self._choices)

    def _fate(self, ship_id: str, order: Order) -> Outlook:
        return fate_of(self.table, self.table.ship(ship_id), order)

    def _choices(self, ship_id: str) -> Fates:
        """The fates of a ship's moves, once those that are marked on the table are known."""
        for ghost in self.steerings[ship_id].ghosts:
            self.fate(ship_id, ghost.order)
        return partial(self.fate, ship_id)

    def _forecast(self, ship_id: str, order: Order) -> list[str]:
        ghost = self.steerings[ship_id].ghost(order)
        return forecast(self.table, self.table.ship(ship_id), ghost, self.fate(ship_id, order))

    def ink(self, ship_id: str, order: Order, usual: Colour) -> Colour:
        """A move that puts the ship at risk has a colour of its own."""
        return FATE_COLOURS.get(self.fate(ship_id, order), usual)

    def draw_mines(self, overlay: Overlay, side: str) -> None:
        for mine in self.table.active(Mine, self.table.enemy_of(side)):
            overlay.range_ring(mine.at, MINE_RANGE, theme.BAD)

    def draw_choices(self, overlay: Overlay, ship_id: str, colour: Colour) -> None:
        self.steerings[ship_id].draw(overlay, colour, self.choices(ship_id))

    def draw_forced_coasts(self, overlay: Overlay, side: str, colour: Colour) -> None:
        for ship in self.table.active(Ship, side):
            if has_forfeited(self.table, ship):
                draw_forced_coast(overlay, ship, self.fate(ship.id, COAST), colour)

    def explain(self, overlay: Overlay, ship_id: str, ghost: Ghost, notes: Sequence[str]) -> None:
        """A callout for the move under the pointer, clear of the ship's other moves."""
        steering = self.steerings[ship_id]
        parts.explain(
            overlay,
            ghost.end,
            describe(self.table, ghost),
            *notes,
            colour=self.ink(ship_id, ghost.order, theme.TEXT),
            clear_of=steering.extent,
            offset=steering.callout_offset(overlay.camera, ghost),
        )
