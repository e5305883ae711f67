"""Suggested fire: gunnery in step 9, and salvos in step 4."""

from collections.abc import Callable
from contextlib import suppress

from game.geometry.plane import Point, distance, towards, within
from game.model.answers import Aim, Placement, Salvos, Volley
from game.model.questions import AskSalvos, AskVolley
from game.model.table import Table
from game.model.units import Gunship, Ship
from game.odds.fire import damage_through
from game.players.suggestions.boarding import about_to_be_boarded
from game.players.suggestions.upkeep import system_worth
from game.rules.capability import fire_controls
from game.rules.movement.rule import coasting_to
from game.rules.refusal import Refusal
from game.rules.salvos import after_placing, ready_launchers
from game.rules.targeting import enemies_in_range, needle_targets, ready_guns, shots_at
from game.rules.weapons.armoury import gun_rule, reach
from game.rules.weapons.missiles import SEEKER_RANGE
from game.rules.weapons.rule import Shot


def suggest_volley(table: Table, question: AskVolley) -> Volley:
    return suggested_volley(table, table.gunship(question.units[0]))


def suggested_volley(table: Table, unit: Gunship) -> Volley:
    """All that bears on the best target, then what is left on the next, for each fire control."""
    guns = ready_guns(table, unit)
    in_range = enemies_in_range(table, unit, guns)
    targets = [enemy for enemy in in_range if not is_spared(table, unit.side, enemy)]
    aims: list[Aim] = []
    for _ in range(fire_controls(unit)):
        options = [
            (enemy, shots) for enemy in targets if (shots := shots_at(table, unit, enemy, guns))
        ]
        if not options:
            break
        target, shots = max(options, key=lambda option: _worth(table, unit, *option))
        aims += aimed(table, target, shots)
        guns = [gun for gun in guns if all(gun != shot.weapon for shot in shots)]
    return Volley(unit.id, tuple(aims))


def aimed(table: Table, target: Gunship, shots: list[Shot]) -> list[Aim]:
    """These shots as aims, with any needle on the system that matters most."""
    return [
        Aim(shot.weapon, target.id, best_needle_target(table, target))
        if gun_rule(shot.mount).names_a_system
        else Aim(shot.weapon, target.id)
        for shot in shots
    ]


def best_needle_target(table: Table, target: Gunship) -> str | None:
    if not isinstance(target, Ship):
        return None
    systems = needle_targets(table, target)
    return max(
        systems, key=lambda key: (key not in target.hits, system_worth(target, key)), default=None
    )


def is_spared(table: Table, side: str, target: Gunship) -> bool:
    """A ship that this side's boarders are in, or that it is here to capture."""
    aim = table.side(side).objective
    return isinstance(target, Ship) and bool(target.boarders or (aim and aim.capture == target.id))


def _worth(table: Table, unit: Gunship, target: Gunship, shots: list[Shot]) -> float:
    """Points destroyed, taking each box left as an equal share of the target."""
    damage = damage_through(table, target, shots)
    boxes = target.hull - target.hull_lost if isinstance(target, Ship) else target.marines
    return min(1, damage / (max(1, boxes) + target.armour)) * target.points


def suggest_salvos(table: Table, question: AskSalvos) -> Salvos:
    return suggested_salvos(table, table.ship(question.ships[0]))


def spared_by_salvos(table: Table, side: str) -> list[Ship]:
    """Salvos are placed before anyone boards, and strike afterwards (T1)."""
    boarded = about_to_be_boarded(table, side)
    enemies = table.active(Ship, table.enemy_of(side))
    return [ship for ship in enemies if ship.id in boarded or is_spared(table, side, ship)]


def suggested_salvos(table: Table, ship: Ship) -> Salvos:
    """Each where the most valuable enemy that it can reach would end by coasting.

    None is placed where it could find a coasting ship that the side means to take.
    """
    enemies = table.active(Ship, table.enemy_of(ship.side))
    ranked = sorted(enemies, key=lambda enemy: -enemy.points)
    spared = [coasting_to(enemy) for enemy in spared_by_salvos(table, ship.side)]
    ends = [coasting_to(enemy) for enemy in ranked]

    def marks(ship: Ship, _: str, limit: int) -> list[Point]:
        nearest = ((towards(ship.at, end, limit), end) for end in ends)
        close = (at for at, end in nearest if distance(at, end) <= SEEKER_RANGE / 2)
        return [
            at for at in close if not any(within(distance(at, x), SEEKER_RANGE) for x in spared)
        ]

    return salvos_on(table, ship, marks)


def salvos_on(table: Table, ship: Ship, marks: Callable[[Ship, str, int], list[Point]]) -> Salvos:
    """Each launcher fires at the first of the marks, for it and its reach, that W6 allows."""
    placements = []
    for launcher in ready_launchers(table, ship):
        for at in marks(ship, launcher, reach(ship.design.mounts[launcher])):
            with suppress(Refusal):
                ship = after_placing(table, ship, Placement(launcher, at))
                placements.append(Placement(launcher, at))
                break
    return Salvos(ship.id, tuple(placements))
