"""Where the enemy's ships are likely to end this move, as the expert would guess it."""

from collections import Counter

from game.model.questions import View
from game.model.table import Table
from game.model.units import Ship
from game.players.appraisal.helms import moves_of
from game.players.appraisal.move_arrays import Poses, heading_of
from game.players.computer.levels import Level
from game.players.computer.situation import Situation
from game.rules.orders import after_order

Guesses = list[tuple[Ship, float]]
"""One ship as it may stand after its move, with the chance of each, the likeliest first."""


def likely_moves(view: View) -> dict[str, Guesses]:
    """Guesses each enemy ship's move from the table alone, knowing no order or seed (T2)."""
    situation = Situation(Level.EXPERT, view, 0)
    if not situation.theirs.ships:
        return {}
    return {
        ship.id: _guesses(view.table, ship, situation.enemy_ends.pick((slice(None), index)))
        for index, ship in enumerate(situation.theirs.ships)
    }


def _guesses(table: Table, ship: Ship, ends: Poses) -> Guesses:
    """Each guessed end is matched to the nearest legal one. `ends` has shape (guesses,)."""
    moved = [after_order(table, ship, order) for order in moves_of(table, ship).orders]

    def nearest(at: complex, bow: complex) -> Ship:
        return min(moved, key=lambda s: abs(complex(*s.at) - at) + abs(heading_of(s.facing) - bow))

    counts = Counter(zip(ends.at.tolist(), ends.bow.tolist(), strict=True))
    return [(nearest(*end), count / len(ends.at)) for end, count in counts.most_common()]
