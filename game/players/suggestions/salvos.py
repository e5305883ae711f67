"""Salvos and bolts in step 4 (W6, A6), which are placed on a guess at where the enemy will go."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial

import numpy as np

from game.geometry.plane import EPSILON, Point, distance, towards
from game.model.answers import Placement, Salvos
from game.model.designs import Weapon
from game.model.questions import AskSalvos
from game.model.table import Table
from game.model.units import Group, Launch, Ship
from game.players.appraisal.boarding_targets import wave_quarry
from game.players.appraisal.helms import moves_of
from game.players.appraisal.move_arrays import Array, point
from game.players.appraisal.objectives import is_wanted_whole
from game.players.appraisal.ordnance import bolt_damage, ordnance_worth
from game.players.appraisal.ranking import ranked
from game.players.appraisal.squadron import squadron_of
from game.players.appraisal.worth import stake
from game.players.suggestions.boarding import about_to_be_boarded
from game.players.suggestions.craft import wave_is_near
from game.rules.capability import screens, store_of
from game.rules.damage.hull import boxes_left
from game.rules.refusal import Refusal
from game.rules.salvos import after_placing, danger_range, ready_launchers
from game.rules.weapons.armoury import ordnance_rule, reach

_MOST_PAIRS = 60
"""A bolt is also tried halfway between two enemies, for at most this many pairs."""


def suggest_salvos(table: Table, question: AskSalvos) -> Salvos:
    return suggested_salvos(table, table.ship(question.ships[0]))


def suggested_salvos(table: Table, ship: Ship) -> Salvos:
    """Each enemy is taken to coast, or to run if it has an edge to make for."""
    enemy = table.enemy_of(ship.side)
    return best_salvos(table, ship, lambda: squadron_of(table, enemy).expected.at[None])


def best_salvos(table: Table, ship: Ship, guess: Callable[[], Array]) -> Salvos:
    """Each launcher fires at the best mark that W6 allows, if any is worth a salvo.

    `guess` gives where the enemy's ships will end, in inches. Shape (guesses, ships).
    No salvo goes where it could find a ship that the side means to take, whatever she does.
    """
    enemies = table.active(Ship, table.enemy_of(ship.side))
    ends, forbidden = cache(guess), cache(partial(_ends_of_the_spared, table, ship.side))
    placements = []
    for launcher in ready_launchers(table, ship):
        weapon = ship.design.mounts[launcher]
        limit, danger = reach(weapon), danger_range(table, weapon)
        if all(distance(ship.at, e.at) > limit + danger + e.speed for e in enemies):
            continue
        for at in _marks(table, ship, launcher, ends()):
            with suppress(Refusal):
                after = after_placing(table, ship, Placement(launcher, at))
                if (np.abs(forbidden() - complex(*at)) > danger + EPSILON).all():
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
    if not (store := store_of(ship, weapon)):
        return True
    shots = ship.shots.get(store, 0)
    turns_left = table.last_turn - table.turn
    return shots > min(3, turns_left) or 2 * ship.hull_lost >= ship.hull


def _marks(table: Table, ship: Ship, launcher: str, ends: Array) -> list[Point]:
    """The places that are worth a salvo, the best first."""
    weapon, enemies = ship.design.mounts[launcher], table.active(Ship, table.enemy_of(ship.side))
    limit, danger = reach(weapon), danger_range(table, weapon)
    bursts = ordnance_rule(weapon).burst_range
    means = ends.mean(axis=0)
    between = (means[:, None] + means)[np.triu_indices(len(means), 1)] / 2 if bursts else ()
    wishes = (point(at) for at in (*means, *ends[:8].ravel(), *between[:_MOST_PAIRS]))
    marks = list(dict.fromkeys(table.clamp(towards(ship.at, at, limit)) for at in wishes))
    places = np.array([complex(*at) for at in marks])
    gaps = np.abs(places[:, None, None] - ends)
    # With one guess, the room left for the target to swerve stands in for the others.
    blur = 1 if len(ends) > 1 else danger * 0.8
    found = ((danger - gaps) / blur).clip(0, 1)
    worth = np.array([ordnance_worth(table, weapon, enemy) for enemy in enemies])
    if bursts:
        values = (found @ worth).mean(axis=1) + _bystanders(table, ship.side, weapon, places)
    else:
        values = (found.max(axis=2) * worth[gaps.argmin(axis=2)]).mean(axis=1)
    enough = (0.15 if has_plenty(table, ship, launcher) else 0.4) * max(0, worth.max())
    return [marks[index] for index in ranked(values) if values[index] > enough]


def _bystanders(table: Table, side: str, weapon: Weapon, places: Array) -> Array:
    """What a bolt gains on the enemy's craft, less its cost to friends. Shape (places,).

    A friend that could end under it is at some risk, and one that coasts there at full risk.
    """
    danger, values = danger_range(table, weapon), np.zeros(len(places))
    for friend in table.active(Ship, side):
        ends = moves_of(table, friend).ends.at + complex(*friend.at)
        under = np.abs(places[:, None] - ends) <= danger + EPSILON
        risk = np.maximum(under[:, 0], np.minimum(1, 2 * under.mean(axis=1)))
        damage = bolt_damage(weapon, screens(table, friend))
        values -= risk * stake(table, friend) * min(1, damage / boxes_left(friend))
    for craft in (*table.active(Group), *table.active(Launch)):
        under = np.abs(places - complex(*craft.at)) <= danger
        values += under * craft.points * (-1 if craft.side == side else 0.3)  # It may yet move.
    return values
