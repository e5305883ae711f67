"""Step 9: ships and armed launches fire (W1 to W5)."""

from collections.abc import Callable
from operator import attrgetter

from game.geometry.plane import distance
from game.model.answers import Aim, Volley
from game.model.events import Kind
from game.model.questions import AskVolley
from game.model.units import Gunship, Launch, Ship
from game.rules.armoury import PATTERNS, Effect, weapon_name
from game.rules.capability import after_firing, damage_rule, weakened
from game.rules.damage.attack import Hit, finish_attack, inflict
from game.rules.damage.hull import Blow, beam_blow, warhead_blow
from game.rules.dice import D6, joined
from game.rules.initiative import Rota, alternate
from game.rules.play import Play
from game.rules.targeting import Shot, has_target, needle_targets, shot_at


def fire_weapons(play: Play) -> None:
    alternate(play, _ROTA, [*play.table.active(Ship), *play.table.active(Launch)])


def _take_volley(play: Play, volley: Volley) -> None:
    for target_id in dict.fromkeys(aim.target for aim in volley.aims):
        aims = tuple(aim for aim in volley.aims if aim.target == target_id)
        play.then(_attack, volley.unit, target_id, aims)


def _attack(play: Play, unit_id: str, target_id: str, aims: tuple[Aim, ...]) -> None:
    """D2: one ship's fire on one target is one attack."""
    table = play.table
    unit, before = table.gunship(unit_id), table.gunship(target_id)
    inches = distance(unit.at, before.at)
    # Weapons of a kind that roll beam dice roll them together; the others go one by one.
    pools: dict[str, list[Shot]] = {}
    for aim in aims:
        shot = shot_at(table, unit, aim.weapon, before, inches)
        pooled = shot.effect is Effect.BEAM_DICE
        pool = unit.design.mounts[aim.weapon].kind if pooled else aim.weapon
        pools.setdefault(pool, []).append(shot)
    systems = {aim.weapon: aim.system for aim in aims}
    unit = after_firing(unit, list(systems))
    for shots in pools.values():
        if (target := play.table.gunship(target_id)).active:
            _FIRE[shots[0].effect](play, unit, target, shots, systems[shots[0].weapon])
    finish_attack(play, before)


def _beams(play: Play, unit: Gunship, target: Gunship, shots: list[Shot], _: str | None) -> None:
    weapon = unit.design.mounts[shots[0].weapon]
    pattern = PATTERNS[weapon.kind]
    guns = f"a {weapon_name(weapon)}" if len(shots) == 1 else f"{len(shots)} {pattern.noun}s"
    roll = play.roll(shots[0].die, sum(shot.dice for shot in shots))
    deed = f"{unit.name} fires {guns} at {target.name}"
    hit = Hit(Kind.BEAM, pattern.rule, deed, unit.id, roll)
    inflict(play, target, beam_blow(roll, pattern.screened), hit, unit)


def _torpedo(play: Play, unit: Gunship, target: Gunship, shots: list[Shot], _: str | None) -> None:
    roll, damage = play.roll(shots[0].die), 0
    if roll.total:
        warhead = play.roll(D6)
        roll = joined(roll, warhead)
        damage = weakened(play.table, unit, shots[0].weapon, warhead.total)
    deed = f"{unit.name} fires a pulse torpedo at {target.name}"
    inflict(play, target, warhead_blow(damage), Hit(Kind.TORPEDO, "W3", deed, unit.id, roll), unit)


def _needle(
    play: Play, unit: Gunship, target: Gunship, shots: list[Shot], system: str | None
) -> None:
    roll = play.roll(shots[0].die)
    hit = Hit(Kind.NEEDLE, "W4", f"{unit.name} fires a needle beam at {target.name}", unit.id, roll)
    inflict(play, target, Blow(piercing=roll.total), hit, unit)
    target = play.table.gunship(target.id)
    if roll.faces == (6,) and target.active and system in needle_targets(play.table, target):
        damage_rule(play.table).needle(play, play.table.ship(target.id), system)


_FIRE: dict[Effect, Callable[[Play, Gunship, Gunship, list[Shot], str | None], None]] = {
    Effect.BEAM_DICE: _beams,
    Effect.TORPEDO: _torpedo,
    Effect.NEEDLE: _needle,
}
_ROTA = Rota(has_target, AskVolley, attrgetter("unit"), _take_volley)
