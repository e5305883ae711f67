"""Salvos (W6) and mines (W7): both are put down on a guess at where the enemy will go."""

import numpy as np

from game.geometry.plane import Point, distance, towards
from game.model.answers import Salvos
from game.model.questions import AskSalvos
from game.model.units import Ship
from game.players.computer.missiles import salvo_worth
from game.players.computer.move_arrays import point
from game.players.computer.situation import Situation
from game.players.suggestions.fire import salvos_on
from game.rules.capability import store_of
from game.rules.orders import ready_minelayers
from game.rules.weapons.minelayer import MINE_RANGE
from game.rules.weapons.missiles import SEEKER_RANGE


def place_salvos(situation: Situation, question: AskSalvos) -> Salvos:
    table, ship = situation.table, situation.table.ship(question.ships[0])
    enemies = table.active(Ship, situation.enemy)

    def marks(ship: Ship, launcher: str, limit: int) -> list[Point]:
        if all(distance(ship.at, e.at) > limit + SEEKER_RANGE + e.speed for e in enemies):
            return []
        return _marks(situation, ship, limit, _has_plenty(situation, ship, launcher))

    return salvos_on(table, ship, marks)


def _has_plenty(situation: Situation, ship: Ship, weapon: str) -> bool:
    """More shots than the battle is likely to give it good chances for."""
    shots = ship.shots.get(store_of(ship, weapon) or "", 0)
    turns_left = situation.table.last_turn - situation.table.turn
    return shots > min(3, turns_left) or 2 * ship.hull_lost >= ship.hull


def _marks(situation: Situation, ship: Ship, limit: int, plenty: bool) -> list[Point]:
    """Places worth a salvo, the best first."""
    table, ends = situation.table, situation.enemy_ends.at
    wishes = (point(at) for at in (*ends.mean(axis=0), *ends[:8].ravel()))
    marks = list(dict.fromkeys(table.clamp(towards(ship.at, at, limit)) for at in wishes))
    gaps = np.abs(np.array([complex(*at) for at in marks])[:, None, None] - ends)
    # With one guess, the room left for the target to swerve stands in for the others.
    blur = 1 if len(ends) > 1 else SEEKER_RANGE * 0.8
    found = ((SEEKER_RANGE - gaps.min(axis=2)) / blur).clip(0, 1)
    worth = np.array([salvo_worth(table, enemy) for enemy in situation.theirs.ships])
    values = (found * worth[gaps.argmin(axis=2)]).mean(axis=1)
    enough = (0.15 if plenty else 0.4) * max(0, worth.max())
    return [marks[index] for index in np.argsort(-values, kind="stable") if values[index] > enough]


def mines_to_lay(situation: Situation, ship: Ship) -> int:
    """All that it can, if an enemy is likely to come by once they are live, next turn."""
    layers = ready_minelayers(situation.table, ship) if ship.shots else []
    if not (layers and situation.theirs.ships):
        return 0
    ends = situation.enemy_ends
    later = ends.at + ends.heading * (ends.speed + 2) * np.linspace(0, 2, 7)[:, None, None]
    gaps = np.abs(later - complex(*ship.at)).min(axis=(0, 2))
    slack = 3 if _has_plenty(situation, ship, layers[0]) else 1.7
    return len(layers) * bool(np.median(gaps) < slack * MINE_RANGE)
