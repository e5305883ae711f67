"""Step 9: the expert's choice of which ship fires next."""

from game.model.answers import Volley
from game.model.questions import AskVolley
from game.players.computer.situation import Situation
from game.players.suggestions.fire import best_shares, shots_worth, volley_of

_MOST_CONSIDERED = 6
"""It weighs at most this many of the ships that could fire next."""


def fire(situation: Situation, question: AskVolley) -> Volley:
    """The ship that gains most fires first, and minds which enemies still have their guns."""
    table, theirs = situation.table, situation.theirs
    menace = {ship.id: float(theirs.menace[index]) for index, ship in enumerate(theirs.ships)}
    units = sorted(map(table.gunship, question.units), key=lambda unit: -unit.points)
    plans = {unit.id: best_shares(table, unit, menace) for unit in units[:_MOST_CONSIDERED]}

    def gain(unit_id: str) -> float:
        return sum(shots_worth(table, menace, *share) for share in plans[unit_id].items())

    first = max(plans, key=gain)
    return volley_of(table, table.gunship(first), plans[first])
