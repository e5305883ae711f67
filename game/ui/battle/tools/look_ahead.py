"""What follows from a chosen end: next turn's ends, and the enemy's likely arcs and ranges."""

from functools import cache, cached_property
from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.arcs import arc_of
from game.geometry.plane import distance
from game.model.orders import Order
from game.model.questions import View
from game.model.units import Ship
from game.odds.fire import damage_through
from game.players.likely_moves import Guesses, likely_moves
from game.rules.orders import after_order
from game.rules.targeting import shots_at
from game.ui.battle.ghosts import Envelope, draw_field_of_fire
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.dialogs import Action
from game.ui.table.overlay import Overlay

_MOST_THREATS = 3
_TICK = 7
"""The length on screen of the stroke that gives the facing at one of next turn's ends."""


class Threat(NamedTuple):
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
        self._threats = cache(self._all_threats)

    def action(self) -> Action:
        tip = "From the end that you point at: next turn's ends, and the enemy's likely fire."
        return Action("Hide ahead" if self.shown else "Look ahead", self._toggle, "n", tip=tip)

    def threats(self, ship: Ship, order: Order, watched: str | None = None) -> list[Threat]:
        """The watched enemy's, and then the worst. With none that bears, the nearest enemy's."""
        threats = sorted(self._threats(ship.id, order), key=lambda each: each.enemy.id != watched)
        return threats[:1] + [each for each in threats[1:_MOST_THREATS] if each.bearing]

    def notes(self, ship: Ship, order: Order, watched: str | None) -> list[str]:
        if not self.shown:
            return []
        moved = self._moved(ship.id, order)
        return [_in_words(threat, moved) for threat in self.threats(ship, order, watched)]

    def draw(self, overlay: Overlay, ship: Ship, order: Order, watched: str | None) -> None:
        if not self.shown:
            return
        table, end = self.table, self._moved(ship.id, order).at
        theirs = theme.side_colour(table, table.enemy_of(ship.side))
        for rank, (enemy, bearing, _) in enumerate(self.threats(ship, order, watched)):
            if not rank:  # Several fields of fire at once could not be told apart.
                draw_field_of_fire(overlay, enemy, theirs)
            overlay.path(enemy.track, theme.faded(theirs, 0.6), 1, dash=4)
            overlay.ghost(enemy, enemy.at, enemy.course)
            ink = theme.BAD if bearing else theme.MUTED
            overlay.arrow(enemy.at, end, ink, f'{distance(enemy.at, end):.0f}"', dash=5)
        if later := self.next_ends(ship.id, order):
            self._draw_ends(overlay, later)

    def _draw_ends(self, overlay: Overlay, later: Envelope) -> None:
        """They are pins and not darts, since they cannot be clicked."""
        pale = theme.mix(theme.side_colour(self.table, later.ship.side), theme.WHITE, 0.5)
        overlay.path((later.ship.at, later.ends[0]), theme.faded(pale, 0.5), 1, dash=3)
        for ghost in later.ghosts:
            ink = theme.SPECIAL if ghost.overthrust else pale
            ink = theme.faded(ink if self.table.holds(ghost.end) else theme.BAD, 0.75)
            at = later.place(overlay.camera, ghost)
            overlay.canvas.line(at, polar(at, _TICK, ghost.course * 30), ink)
            overlay.canvas.disc(at, 2, ink)

    def _toggle(self) -> None:
        self.shown = not self.shown

    @cached_property
    def _guesses(self) -> dict[str, Guesses]:
        return likely_moves(self.view)

    def _next_ends(self, ship_id: str, order: Order) -> Envelope | None:
        """With its drive as it is now. None if there will be no next move."""
        table, moved = self.table, self._moved(ship_id, order)
        if table.turn >= table.last_turn or not table.holds(moved.at):
            return None
        return Envelope(replace(table, turn=table.turn + 1), moved)

    def _all_threats(self, ship_id: str, order: Order) -> list[Threat]:
        table, moved, threats = self.table, self._moved(ship_id, order), []
        for guesses in self._guesses.values() if table.holds(moved.at) else ():
            staying = [(enemy, chance) for enemy, chance in guesses if table.holds(enemy.at)]  # M5
            fire = [(shots_at(table, enemy, moved), chance) for enemy, chance in staying]
            bearing = sum(chance for shots, chance in fire if shots)
            damage = sum(chance * damage_through(table, moved, shots) for shots, chance in fire)
            threats += [Threat(enemy, bearing, damage) for enemy, _ in staying[:1]]
        return sorted(threats, key=lambda each: (-each.damage, distance(each.enemy.at, moved.at)))


def _in_words(threat: Threat, moved: Ship) -> str:
    enemy = threat.enemy
    arc = arc_of(enemy.at, enemy.course, moved.at)
    place = f'{enemy.name}: likely {distance(enemy.at, moved.at):.0f}" off, with you in arc {arc}'
    if not threat.bearing:
        return f"{place}. No gun bears."
    return f"{place}. Guns bear {threat.bearing:.0%}, mean damage {threat.damage:.1f}."
