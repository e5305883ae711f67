"""Salvos (W6) and mines (W7): both are put down on a guess at where the enemy will go."""

import numpy as np

from game.model.answers import Salvos
from game.model.questions import AskSalvos
from game.model.units import Ship
from game.players.computer.situation import Situation
from game.players.suggestions.salvos import best_salvos, has_plenty
from game.rules.orders import ready_minelayers
from game.rules.weapons.minelayer import MINE_RANGE


def place_salvos(situation: Situation, question: AskSalvos) -> Salvos:
    """The expert aims over all the enemy's likely moves."""
    ship = situation.table.ship(question.ships[0])
    return best_salvos(situation.table, ship, lambda: situation.enemy_ends.at)


def mines_to_lay(situation: Situation, ship: Ship) -> int:
    """All that it can, if an enemy is likely to come by once they are live, next turn."""
    layers = ready_minelayers(situation.table, ship) if ship.shots else []
    if not (layers and situation.theirs.ships):
        return 0
    ends = situation.enemy_ends
    later = ends.at + ends.heading * (ends.speed + 2) * np.linspace(0, 2, 7)[:, None, None]
    gaps = np.abs(later - complex(*ship.at)).min(axis=(0, 2))
    slack = 3 if has_plenty(situation.table, ship, layers[0]) else 1.7
    return len(layers) * bool(np.median(gaps) < slack * MINE_RANGE)
