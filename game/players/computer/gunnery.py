"""Step 9: which ship fires next, and which guns at what."""

import math
from collections.abc import Callable
from itertools import combinations

from game.geometry.arcs import ALL_ARCS
from game.geometry.plane import distance, round_up
from game.model.answers import Aim, Volley
from game.model.questions import AskVolley
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship
from game.players.computer.boarding_targets import launch_stake
from game.players.computer.firepower import BANDS, gun_table, softness
from game.players.computer.objectives import box_worth, is_wanted_whole
from game.players.computer.situation import Situation
from game.players.suggestions.fire import aimed
from game.players.suggestions.worth import stake
from game.rules.capability import fire_controls, shield_room, store_of
from game.rules.damage.hull import boxes_left
from game.rules.targeting import arc_to, enemies_in_range, ready_guns, shots_at
from game.rules.weapons.armoury import gun_rule

_Damage = dict[str, float]
"""Mean damage to one target, by gun."""
_Worth = Callable[[float], float]
"""What so much mean damage to one target is worth."""

_SURE_SHOT = 1.2
"""The least mean damage for which a weapon with one shot is spent, while there is time to wait."""
_MOST_CONSIDERED = 6
"""Of the ships that could fire next, and of the targets of each."""


def fire(situation: Situation, question: AskVolley) -> Volley:
    """The expert fires first with the ship that gains most by it."""
    table = situation.table
    if not situation.expert:
        return _plain_volley(table, table.gunship(question.units[0]))
    units = sorted(map(table.gunship, question.units), key=lambda unit: -unit.points)
    theirs = situation.theirs
    menace = {ship.id: theirs.menace[index] for index, ship in enumerate(theirs.ships)}
    volleys = [_best_volley(table, unit, menace) for unit in units[:_MOST_CONSIDERED]]
    return max(volleys, key=lambda volley: volley[0])[1]


def _plain_volley(table: Table, unit: Gunship) -> Volley:
    """All that bears on the best target, then what is left on the next, for each fire control."""
    reachable = _reachable(table, unit)
    shares: dict[str, list[str]] = {}
    for _ in range(fire_controls(unit)):
        if not reachable:
            break
        best = next(iter(reachable))
        if len(reachable) > 1:
            best = max(reachable, key=lambda key: _plain_worth(table, key, reachable[key]))
        shares[best] = spent = list(reachable[best])
        left = {key: _without(damage, spent) for key, damage in reachable.items()}
        reachable = {key: damage for key, damage in left.items() if damage}
    return _volley(table, unit, shares)


def _without(damage: _Damage, guns: list[str]) -> _Damage:
    return {gun: mean for gun, mean in damage.items() if gun not in guns}


def _plain_worth(table: Table, target_id: str, damage: _Damage) -> float:
    target, total = table.gunship(target_id), sum(damage.values())
    if isinstance(target, Launch):
        return launch_stake(table, target) * min(1, total / _toughness(target))
    return box_worth(table, target) * min(total, boxes_left(target))


def _best_volley(table: Table, unit: Gunship, menace: dict[str, float]) -> tuple[float, Volley]:
    """Tries each set of targets that its fire controls allow, giving out one gun at a time."""
    reachable = _reachable(table, unit)
    worths = {
        key: _careful_worth(table, table.gunship(key), menace.get(key, 1)) for key in reachable
    }
    ranked = sorted(reachable, key=lambda key: -worths[key](sum(reachable[key].values())))
    ranked = ranked[:_MOST_CONSIDERED]
    best: tuple[float, dict[str, list[str]]] = 0, {}
    for count in range(1, min(fire_controls(unit), 3) + 1):
        for targets in combinations(ranked, count):
            shared = _shared_out({key: reachable[key] for key in targets}, worths)
            best = max(best, shared, key=lambda each: each[0])
    return best[0], _volley(table, unit, best[1])


def _shared_out(
    reachable: dict[str, _Damage], worths: dict[str, _Worth]
) -> tuple[float, dict[str, list[str]]]:
    totals = dict.fromkeys(reachable, 0.0)
    shares: dict[str, list[str]] = {}
    bearing: dict[str, list[str]] = {}
    for key, damage in reachable.items():
        for gun in damage:
            bearing.setdefault(gun, []).append(key)
    for gun in sorted(bearing, key=lambda gun: len(bearing[gun])):
        gains = {
            key: worths[key](totals[key] + reachable[key][gun]) - worths[key](totals[key])
            for key in bearing[gun]
        }
        key = max(gains, key=lambda key: gains[key])
        totals[key] += reachable[key][gun]
        shares.setdefault(key, []).append(gun)
    return sum(worths[key](total) for key, total in totals.items()), shares


def _careful_worth(table: Table, target: Gunship, menace: float) -> _Worth:
    """Counts the chance of a kill, most of all on a ship that has yet to fire, and no overkill."""
    boxes = _toughness(target)
    if isinstance(target, Launch):
        whole = launch_stake(table, target)
    elif is_wanted_whole(table, target):
        return lambda damage: damage
    else:
        whole = stake(table, target) * menace
    chaff = shield_room(table, target) if isinstance(target, Ship) else 0
    prize = whole * (0.2 if target.fired else 0.35)

    def worth(damage: float) -> float:
        spread = 1.1 * math.sqrt(damage) + 0.01
        damage -= 0.8 * chaff * damage / (damage + chaff / 2 + 0.01)  # S5
        short = (boxes - 0.5 - damage) / spread
        kill = 0.5 * math.erfc(short / math.sqrt(2))
        wasted = spread * (math.exp(-short * short / 2) / math.sqrt(2 * math.pi) - short * kill)
        return whole * (damage - wasted) / boxes + prize * kill

    return worth


def _toughness(target: Gunship) -> int:
    return boxes_left(target) if isinstance(target, Ship) else target.armour + (target.marines or 1)


def _reachable(table: Table, unit: Gunship) -> dict[str, _Damage]:
    """By target, the guns that bear and are worth firing."""
    ready = ready_guns(table, unit)
    guns = [
        (gun, gun_table(table, unit, gun), gun_rule(unit.design.mounts[gun]).screened)
        for gun in ready
    ]
    patient = table.turn < table.last_turn and isinstance(unit, Ship) and not unit.hull_lost
    scarce = [gun for gun, _, _ in guns if store_of(unit, gun)] if patient and unit.shots else []
    reachable = {}
    for target in enemies_in_range(table, unit, ready):
        band = min(BANDS, round_up(distance(unit.at, target.at)) or 1) - 1
        arc = ALL_ARCS.index(arc_to(unit, target) or ALL_ARCS[0])
        soft = softness(table, target)
        damage = {
            gun: mean * (soft if screened else 1)
            for gun, means, screened in guns
            if (mean := means.item(arc, band)) > (_SURE_SHOT if gun in scarce else 0)
        }
        if damage and isinstance(target, Ship) and is_wanted_whole(table, target):
            damage = _gently(target, damage)
        if damage:
            reachable[target.id] = damage
    return reachable


def _gently(target: Ship, damage: _Damage) -> _Damage:
    """Only as many guns as will soften a ship with little risk of breaking it."""
    room = (boxes_left(target) - max(4, target.hull // 3)) / 2
    gentle = {}
    for gun, mean in damage.items():
        if mean <= room:
            gentle[gun] = mean
            room -= mean
    return gentle


def _volley(table: Table, unit: Gunship, shares: dict[str, list[str]]) -> Volley:
    aims: list[Aim] = []
    for target_id, guns in shares.items():
        target = table.gunship(target_id)
        aims += aimed(table, target, shots_at(table, unit, target, guns))
    return Volley(unit.id, tuple(aims))
