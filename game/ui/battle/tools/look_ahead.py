"""What follows from a chosen end: next turn's ends, and the enemy's likely arcs and ranges."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import NamedTuple

from msgspec.structs import replace

from game.background import Soon
from game.geometry.arcs import arc_of
from game.geometry.plane import distance
from game.model.orders import Order
from game.model.questions import View
from game.model.units import Ship
from game.odds.fire import damage_through
from game.odds.wording import WORKING
from game.players.computer.likely_moves import Guesses, likely_moves
from game.rules.orders import after_order
from game.rules.targeting import shots_at
from game.ui.battle.ghosts import draw_field_of_fire
from game.ui.battle.steering import steering_for
from game.ui.battle.steering.interface import Steering
from game.ui.kit import theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.theme import Colour, Style
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay

_MOST_THREATS = 3
_HEADINGS = "LIKELY FIRE FROM", "RANGE", "ARC", "BEARS", "MEAN"
_WIDTHS = 44, 34, 48, 44
_LEGEND = (
    "The range from each enemy's likeliest end, and which of its arcs you would be in. "
    "Then the share of its likely moves after which a gun bears, and its mean damage."
)


class LikelyEnemy(NamedTuple):
    enemy: Ship
    """It stands at its likeliest end."""
    bearing: float
    """The share of its guessed moves after which some gun of its bears."""
    damage: float
    """The mean over those guesses, and over the dice."""


class LookAhead:
    def __init__(self, view: View) -> None:
        self.view, self.table = view, view.table
        self.shown = False
        self._moved = cache(lambda key, order: after_order(self.table, self.table.ship(key), order))
        self.next_ends = cache(self._next_ends)
        self._threats = Soon(cache(self._all_threats))

    def action(self) -> Action:
        tip = "From the end that you point at: next turn's ends, and the enemy's likely fire."
        return Action("Hide forecast" if self.shown else "Look ahead", self._toggle, "n", tip=tip)

    def threats(self, ship: Ship, order: Order, watched: str | None = None) -> list[LikelyEnemy]:
        """The watched enemy's, and then the worst. With none that bears, the nearest enemy's."""
        known = self._threats(ship.id, order) or ()
        threats = sorted(known, key=lambda each: each.enemy.id != watched)
        return threats[:1] + [each for each in threats[1:_MOST_THREATS] if each.bearing]

    def notes(self, ship: Ship, order: Order) -> list[str]:
        """What all the enemy's guns are likely to do to a ship that has made this move."""
        if not (self.shown and (threats := self._threats(ship.id, order))):
            return []
        if damage := sum(threat.damage for threat in threats):
            return [f"After its likely moves: {damage:.1f} taken."]
        return ["After its likely moves, no enemy gun bears."]

    def panel(self, ui: Ui, column: Column, ship: Ship, order: Order, watched: str | None) -> None:
        if self.shown and self._threats(ship.id, order) is None:
            ui.label(WORKING, column.take(20), theme.SMALL, theme.FAINT)
        if not (self.shown and (threats := self.threats(ship, order, watched))):
            return
        column.skip(4)
        heading = _table_row(ui, column, _HEADINGS, theme.TINY, theme.FAINT)
        ui.tooltip(ui.region(heading), _LEGEND)
        end = self._moved(ship.id, order).at
        for enemy, bearing, damage in threats:
            place = f'{distance(enemy.at, end):.0f}"', arc_of(enemy.at, enemy.facing, end)
            cells = enemy.name, *place, f"{bearing:.0%}", f"{damage:.1f}"
            _table_row(ui, column, cells, theme.SMALL, theme.TEXT if bearing else theme.MUTED)

    def draw(self, overlay: Overlay, ship: Ship, order: Order, watched: str | None) -> None:
        if not self.shown:
            return
        table, end = self.table, self._moved(ship.id, order).at
        theirs = theme.side_colour(table, table.enemy_of(ship.side))
        for rank, (enemy, bearing, _) in enumerate(self.threats(ship, order, watched)):
            if not rank:  # Several fields of fire at once could not be told apart.
                draw_field_of_fire(overlay, enemy, theirs)
            overlay.path(enemy.track, theme.faded(theirs, 0.6), 1, dash=4)
            overlay.ghost(enemy, enemy.at, enemy.facing)
            ink = theme.BAD if bearing else theme.MUTED
            overlay.arrow(enemy.at, end, ink, f'{distance(enemy.at, end):.0f}"', dash=5)
        if later := self.next_ends(ship.id, order):
            ours = theme.side_colour(table, ship.side)
            later.draw_ahead(overlay, theme.mix(ours, theme.WHITE, 0.5))

    def _toggle(self) -> None:
        self.shown = not self.shown

    @cached_property
    def _guesses(self) -> dict[str, Guesses]:
        return likely_moves(self.view)

    def _next_ends(self, ship_id: str, order: Order) -> Steering | None:
        """With its drive as it is now. None if there will be no next move."""
        table, moved = self.table, self._moved(ship_id, order)
        if table.turn >= table.last_turn or not table.holds(moved.at):
            return None
        return steering_for(replace(table, turn=table.turn + 1), moved)

    def _all_threats(self, ship_id: str, order: Order) -> list[LikelyEnemy]:
        table, moved, threats = self.table, self._moved(ship_id, order), []
        for guesses in self._guesses.values() if table.holds(moved.at) else ():
            staying = [(enemy, chance) for enemy, chance in guesses if table.holds(enemy.at)]  # M5
            fire = [(shots_at(table, enemy, moved), chance) for enemy, chance in staying]
            bearing = sum(chance for shots, chance in fire if shots)
            damage = sum(chance * damage_through(table, moved, shots) for shots, chance in fire)
            threats += [LikelyEnemy(enemy, bearing, damage) for enemy, _ in staying[:1]]
        return sorted(threats, key=lambda each: (-each.damage, distance(each.enemy.at, moved.at)))


def _table_row(ui: Ui, column: Column, cells: Sequence[str], style: Style, ink: Colour) -> Box:
    row = rest = column.take(style.line + 1)
    for text, width in zip(cells[:0:-1], _WIDTHS[::-1], strict=True):
        cell, rest = rest.cut_right(width)
        ui.label(text, cell, style, ink, "right")
    ui.label(cells[0], rest, ui.fitting(cells[0], rest.w, style, theme.TINY), ink)
    return row
