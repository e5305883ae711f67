"""Step 12 under Ship's Systems: the expert's price for the order that a Jury Rig costs (S9)."""

from game.model.answers import Repairs
from game.model.questions import AskJuryRigs
from game.model.units import Ship
from game.players.computer.situation import Situation
from game.players.suggestions.upkeep import best_jury_rigs

_POINTS_A_HIT = 0.06
"""What one more point of damage a turn is worth over a battle, as a share of its ship's points."""


def make_jury_rigs(situation: Situation, question: AskJuryRigs) -> Repairs:
    """It pays with an order if its best one is worth little more than coasting."""

    def pays(ship: Ship, gain: float) -> bool:
        values = situation.option_values[situation.ours.spans[situation.ours.ships.index(ship)]]
        return bool(values.max() - values[0] < gain * _POINTS_A_HIT * ship.points)

    return best_jury_rigs(situation.table, question, pays)
