"""Step 9: ships and armed launches fire (W1 to W5)."""

from operator import attrgetter

from msgspec.structs import replace

from game.geometry.plane import distance
from game.model.answers import Aim, Volley
from game.model.events import Cause, Kind
from game.model.questions import AskVolley
from game.model.rolls import Purpose, RollFor
from game.model.units import Gunship, Launch, Ship
from game.rules.capability import after_firing
from game.rules.damage.attack import Hit, finish_attack, inflict
from game.rules.initiative import AlternatingStep, alternate
from game.rules.phrases import counted, with_article
from game.rules.play import Play
from game.rules.ruleset import ruleset
from game.rules.targeting import has_target, in_handfuls, needle_targets, shots_from
from game.rules.terrain.dust import SIGHTING
from game.rules.terrain.kinds import terrain_name, terrain_rule
from game.rules.terrain.sight import dust_over
from game.rules.weapons.armoury import gun_rule
from game.rules.weapons.rule import Shot


def fire_weapons(play: Play) -> None:
    alternate(play, _STEP, [*play.table.active(Ship), *play.table.active(Launch)])


def _take_volley(play: Play, volley: Volley) -> None:
    by_target: dict[str, list[Aim]] = {}
    for aim in volley.aims:
        by_target.setdefault(aim.target, []).append(aim)
    for target_id, aims in by_target.items():
        play.then(_attack, volley.unit, target_id, tuple(aims))


def _attack(play: Play, unit_id: str, target_id: str, aims: tuple[Aim, ...]) -> None:
    """One ship's fire on one target is one attack (D2)."""
    table = play.table
    unit, before = table.gunship(unit_id), table.gunship(target_id)
    systems = {aim.weapon: aim.system for aim in aims}
    handfuls = in_handfuls(shots_from(table, unit, systems, before))
    if not _is_sighted(play, unit, before):
        return
    unit = after_firing(unit, list(systems))
    for shots in handfuls:
        if (target := play.table.gunship(target_id)).active:
            _fire(play, unit, target, shots, systems[shots[0].weapon])
    finish_attack(play, before)


def _is_sighted(play: Play, unit: Gunship, target: Gunship) -> bool:
    """Rolls to find a target through dust. Guns that do not find it keep their shots (N4)."""
    if not (dust := dust_over(play.table, unit.at, target.at)):
        return True
    words = f"{unit.name}'s search for {target.name} in {terrain_name(dust)}"
    roll = play.roll(SIGHTING, 1, Purpose(unit.id, RollFor.SIGHTING, words, (target.id,)))
    text = f"{unit.name} {'finds' if roll.total else 'loses'} {target.name} in {terrain_name(dust)}"
    play.emit(
        Kind.SIGHTING,
        terrain_rule(dust).rule,
        text,
        unit=target.id,
        source=unit.id,
        roll=roll,
        amount=roll.total,
    )
    return bool(roll.total)


def _fire(
    play: Play, unit: Gunship, target: Gunship, shots: list[Shot], system: str | None
) -> None:
    """Rolls one gun, or several of a kind that roll together."""
    first = shots[0]
    gun = gun_rule(first.mount)
    state = "halved " * all(shot.halved for shot in shots)
    guns = (
        with_article(state + gun.name(first.mount))
        if len(shots) == 1
        else counted(len(shots), state + gun.noun)
    )
    inches = round(distance(unit.at, target.at), 1)
    words = f"{unit.name}'s {guns.removeprefix('a ')} at {target.name}, {inches:g}\""
    weapons = tuple([*[shot.weapon] * shot.dice for shot in shots])
    roller = play.roller(Purpose(unit.id, RollFor.FIRE, words, weapons, target.id))
    impact = gun.impact(replace(first, dice=len(weapons)), roller)
    deed = f"{unit.name} fires {guns} at {target.name}"
    cause = gun.own_look or (Cause.SCREENED_FIRE if gun.screened else None)
    inflict(
        play, target, impact.blow, Hit(gun.look, gun.rule, deed, unit.id, impact.roll, cause), unit
    )
    for _ in range(impact.system_hits):
        target = play.table.gunship(target.id)
        if target.active and system in needle_targets(play.table, target):
            ruleset(play.table).damage.needle(play, play.table.ship(target.id), system)


_STEP = AlternatingStep(has_target, AskVolley, attrgetter("unit"), _take_volley)
