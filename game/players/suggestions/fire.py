"""Fire in step 9: what some shots are worth in points, and the volley that is worth most."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from game.model.answers import Aim, Volley
from game.model.questions import AskVolley
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship
from game.odds.fire import damage_through, expected_damage
from game.odds.harm import Harm, harm_of_shots
from game.players.appraisal.boarding_targets import launch_stake
from game.players.appraisal.objectives import box_worth, is_wanted_whole
from game.players.appraisal.worth import stake
from game.players.suggestions.systems import needs_defences, system_worth
from game.rules.capability import fire_controls, ready_scatterguns, store_of
from game.rules.damage.hull import boxes_left, is_disabled
from game.rules.targeting import needle_targets, needs_control, shots_from, targets_in_reach
from game.rules.weapons.armoury import gun_rule
from game.rules.weapons.rule import Shot

NEGLIGIBLE_RISK = 0.0005
"""The most chance of destroying a ship that is wanted whole, for the sake of softening it (V1)."""
_SURE_SHOT = 1.2
"""The least mean damage for which a weapon that can run out is spent, while there is time."""
_FOR_CRIPPLING, _FOR_A_KILL, _FOR_SILENCING = 0.08, 0.2, 0.15
"""Shares of a ship's stake, on top of its boxes. The last is for a kill before it has fired."""

Shares = dict[str, list[Shot]]
"""The shots at each target."""


def suggest_volley(table: Table, question: AskVolley) -> Volley:
    return suggested_volley(table, table.gunship(question.units[0]))


def suggested_volley(table: Table, unit: Gunship) -> Volley:
    return volley_of(table, unit, best_shares(table, unit, {}))


def harm_worth(table: Table, ship: Ship, harm: Harm) -> float:
    """What this harm to a ship is worth to its enemy, in points."""
    worth = box_worth(table, ship) * harm.boxes
    if is_wanted_whole(table, ship):
        return worth if harm.kill <= NEGLIGIBLE_RISK else -harm.kill * stake(table, ship)
    crippling = 0 if is_disabled(ship) else _FOR_CRIPPLING * harm.cripple
    killing = (_FOR_A_KILL + _FOR_SILENCING * (not ship.fired)) * harm.kill
    return worth + stake(table, ship) * (crippling + killing)


def hits_worth(table: Table, launch: Launch, hits: float) -> float:
    """What so many hits on a launch are worth to its enemy, in points."""
    return launch_stake(table, launch) * min(1, hits / max(1, boxes_left(launch)))


def fire_worth(table: Table, target: Gunship, shots: list[Shot]) -> float:
    if isinstance(target, Launch):
        return hits_worth(table, target, damage_through(table, target, shots))
    return harm_worth(table, target, harm_of_shots(table, target, shots))


def shots_worth(table: Table, menace: Mapping[str, float], target: str, shots: list[Shot]) -> float:
    """`menace` weighs any target that matters more or less than its points say."""
    return menace.get(target, 1) * fire_worth(table, table.gunship(target), shots)


def best_shares(table: Table, unit: Gunship, menace: Mapping[str, float]) -> Shares:
    """Aims all that bears at the best target, then the rest at the next, by fire control.

    A gun that would be wasted on a likely kill passes to the next target.
    """
    worth = partial(shots_worth, table, menace)
    options, controls = _worth_firing(table, unit), fire_controls(unit)
    shares: Shares = {}
    while options := options if len(shares) < controls else _unaimed(unit, options):
        best = next(iter(options))
        if len(options) > 1:
            best = max(options, key=lambda key: worth(key, options[key]))
        shots = options.pop(best)
        if options and len(shares) + 1 < controls:
            shots = _without_overkill(table.gunship(best), shots, options, worth)
        shares[best] = shots
        options = {key: left for key, each in options.items() if (left := _without(each, shots))}
    return shares


def _unaimed(unit: Gunship, options: Shares) -> Shares:
    """The shots that need no fire control (A4)."""
    free = {
        key: [s for s in each if not needs_control(unit, s.weapon)] for key, each in options.items()
    }
    return {key: shots for key, shots in free.items() if shots}


def _without(shots: list[Shot], spent: Iterable[Shot]) -> list[Shot]:
    guns = {shot.weapon for shot in spent}
    return [shot for shot in shots if shot.weapon not in guns]


def _without_overkill(
    target: Gunship, shots: list[Shot], others: Shares, worth: Callable[[str, list[Shot]], float]
) -> list[Shot]:
    """These shots, less any that would do more good at the next best target."""
    if sum(map(expected_damage, shots)) <= boxes_left(target):
        return shots
    second = max(others, key=lambda key: worth(key, others[key]))

    def total(kept: list[Shot]) -> float:
        return worth(target.id, kept) + worth(second, _without(others[second], kept))

    most, bearing = total(shots), {shot.weapon for shot in others[second]}
    for shot in sorted((each for each in shots if each.weapon in bearing), key=expected_damage):
        fewer = _without(shots, [shot])
        if not fewer or (gain := total(fewer)) <= most:
            break
        shots, most = fewer, gain
    return shots


def _worth_firing(table: Table, unit: Gunship) -> Shares:
    """The shots that bear on each target, less those that are better held."""
    patient = table.turn < table.last_turn and isinstance(unit, Ship) and not unit.hull_lost
    guards = [gun for gun in ready_scatterguns(table, unit) if _is_kept_to_defend(table, unit)]
    options = {}
    for target, guns in targets_in_reach(table, unit):
        shots = shots_from(table, unit, guns, target)
        if guards and isinstance(target, Ship):
            shots = [shot for shot in shots if shot.weapon not in guards]
        if patient and unit.shots:
            shots = [
                s for s in shots if not store_of(unit, s.weapon) or expected_damage(s) > _SURE_SHOT
            ]
        if isinstance(target, Ship) and is_wanted_whole(table, target):
            shots = _gently(table, target, shots)
        if shots:
            options[target.id] = shots
    return options


def _is_kept_to_defend(table: Table, unit: Gunship) -> bool:
    """Whether its scatterguns are likely to have craft or missiles to meet in a later turn."""
    lasts = isinstance(unit, Ship) and table.turn < table.last_turn and not is_disabled(unit)
    return lasts and needs_defences(table, table.ship(unit.id))


def _gently(table: Table, target: Ship, shots: list[Shot]) -> list[Shot]:
    """Keeps only the guns that soften a ship with a negligible chance of destroying it."""
    gentle: list[Shot] = []
    for shot in shots:
        if fire_worth(table, target, [*gentle, shot]) > 0:
            gentle.append(shot)
    return gentle


def volley_of(table: Table, unit: Gunship, shares: Shares) -> Volley:
    aims = (aim for key in shares for aim in aimed(table, table.gunship(key), shares[key]))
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
        systems,
        key=lambda key: (key not in target.hits, system_worth(table, target, key)),
        default=None,
    )
