"""Salvos in step 4 (W6), which are placed on a guess at where the enemy will go."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

import numpy as np

from game.geometry.plane import EPSILON, Point, distance, towards
from game.model.answers import Placement, Salvos
from game.model.questions import AskSalvos
from game.model.table import Table
from game.model.units import Ship
from game.players.appraisal.boarding_targets import wave_quarry
from game.players.appraisal.helms import moves_of
from game.players.appraisal.move_arrays import Array, point
from game.players.appraisal.objectives import is_wanted_whole, salvo_worth
from game.players.appraisal.squadron import Squadron
from game.players.suggestions.boarding import about_to_be_boarded
from game.players.suggestions.craft import wave_is_near
from game.rules.capability import store_of
from game.rules.refusal import Refusal
from game.rules.salvos import after_placing, ready_launchers, seeker_range
from game.rules.weapons.armoury import reach


def suggest_salvos(table: Table, question: AskSalvos) -> Salvos:
    return suggested_salvos(table, table.ship(question.ships[0]))


def suggested_salvos(table: Table, ship: Ship) -> Salvos:
    """Each enemy is taken to coast, or to run if it has an edge to make for."""
    enemy = table.enemy_of(ship.side)
    return best_salvos(table, ship, lambda: Squadron(table, enemy).expected.at[None])


def best_salvos(table: Table, ship: Ship, guess: Callable[[], Array]) -> Salvos:
    """Each launcher fires at the best mark that W6 allows, if any is worth a salvo.

    `guess` gives where the enemy's ships will end, in inches. Shape (guesses, ships).
    No salvo goes where it could find a ship that the side means to take, whatever she does.
    """
    enemies = table.active(Ship, table.enemy_of(ship.side))
    ends, forbidden = cache(guess), cache(partial(_ends_of_the_spared, table, ship.side))
    placements = []
    for launcher in ready_launchers(table, ship):
        limit = reach(ship.design.mounts[launcher])
        if all(distance(ship.at, e.at) > limit + seeker_range(table) + e.speed for e in enemies):
            continue
        for at in _marks(table, ship, launcher, ends()):
            with suppress(Refusal):
                after = after_placing(table, ship, Placement(launcher, at))
                if (np.abs(forbidden() - complex(*at)) > seeker_range(table) + EPSILON).all():
                    ship = after
                    placements.append(Placement(launcher, at))
                    break
    return Salvos(ship.id, tuple(placements))


def spared_by_salvos(table: Table, side: str) -> list[Ship]:
    """The ships that a side means to take. Salvos are placed before anyone boards (T1)."""
    boarded = about_to_be_boarded(table, side)
    if wave_is_near(table, side) and (quarry := wave_quarry(table, side)):
        boarded.add(quarry.id)
    enemies = table.active(Ship, table.enemy_of(side))
    return [ship for ship in enemies if ship.id in boarded or is_wanted_whole(table, ship)]


def _ends_of_the_spared(table: Table, side: str) -> Array:
    """Every place where such a ship could end its move, in inches. Shape (places,)."""
    ends = (moves_of(table, s).ends.at + complex(*s.at) for s in spared_by_salvos(table, side))
    return np.concatenate([np.empty(0), *ends])


def has_plenty(table: Table, ship: Ship, weapon: str) -> bool:
    """Whether it has more shots than the battle is likely to give it good chances for."""
    shots = ship.shots.get(store_of(ship, weapon) or "", 0)
    turns_left = table.last_turn - table.turn
    return shots > min(3, turns_left) or 2 * ship.hull_lost >= ship.hull


def _marks(table: Table, ship: Ship, launcher: str, ends: Array) -> list[Point]:
    """The places that are worth a salvo, the best first."""
    limit, enemies = (
        reach(ship.design.mounts[launcher]),
        table.active(Ship, table.enemy_of(ship.side)),
    )
    wishes = (point(at) for at in (*ends.mean(axis=0), *ends[:8].ravel()))
    marks = list(dict.fromkeys(table.clamp(towards(ship.at, at, limit)) for at in wishes))
    gaps = np.abs(np.array([complex(*at) for at in marks])[:, None, None] - ends)
    # With one guess, the room left for the target to swerve stands in for the others.
    blur = 1 if len(ends) > 1 else seeker_range(table) * 0.8
    found = ((seeker_range(table) - gaps.min(axis=2)) / blur).clip(0, 1)
    worth = np.array([salvo_worth(table, enemy) for enemy in enemies])
    values = (found * worth[gaps.argmin(axis=2)]).mean(axis=1)
    enough = (0.15 if has_plenty(table, ship, launcher) else 0.4) * max(0, worth.max())
    return [marks[index] for index in np.argsort(-values, kind="stable") if values[index] > enough]
