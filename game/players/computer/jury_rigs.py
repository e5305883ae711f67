"""Step 12 under Ship's Systems: the expert's price for the order that a Jury Rig costs (S9)."""

from functools import cache

from game.model.answers import Repairs
from game.model.questions import AskJuryRigs, View
from game.model.units import Ship
from game.odds.what_if import rehearsal
from game.players.computer.levels import Level
from game.players.computer.situation import Situation
from game.players.suggestions.upkeep import best_jury_rigs
from game.rules.turn import begin_turn

_POINTS_A_HIT = 0.06
"""What one more point of damage a turn is worth over a battle, as a share of its ship's points."""


def make_jury_rigs(situation: Situation, question: AskJuryRigs) -> Repairs:
    """It pays with an order if its best one is worth little more than coasting."""

    @cache
    def next_turn() -> Situation:
        """The order is weighed as it would be written, with every weapon ready again (T4)."""
        play = rehearsal(situation.table)
        begin_turn(play)
        return Situation(Level.EXPERT, View(play.table, question), seed=0)

    def pays(ship: Ship, gain: float) -> bool:
        ours = next_turn().ours
        index = [each.id for each in ours.ships].index(ship.id)
        values = next_turn().option_values[ours.spans[index]]
        return bool(values.max() - values[0] < gain * _POINTS_A_HIT * ship.points)

    return best_jury_rigs(situation.table, question, pays)
