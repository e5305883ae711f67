"""Defensive fire (E3), and the launches' flight through it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import groupby
from operator import itemgetter

from msgspec.structs import replace

from game.geometry.paths import length, split
from game.geometry.plane import Path, within
from game.model.answers import Allocation, Defence
from game.model.events import Cause, Kind, Roll
from game.model.questions import Engagement
from game.model.rolls import Purpose, RollFor
from game.model.scenario import Terrain
from game.model.units import Group, Launch, Ship, Unit
from game.rules.capability import pds_rating
from game.rules.craft.fighter_losses import remove_if_wiped_out, settle
from game.rules.craft.fighter_types import SmallTarget, die_against_craft, mark_of, pds_die
from game.rules.damage.attack import Hit, finish_attack, inflict
from game.rules.damage.blow import Blow
from game.rules.engagement.allocation import Opening, small_target, stand_in_die
from game.rules.engagement.hits import score_hits
from game.rules.equipment import pds_named, system_name
from game.rules.phrases import counted
from game.rules.play import Play
from game.rules.ruleset import ruleset
from game.rules.terrain.flying import debris_met
from game.rules.terrain.kinds import terrain_name, terrain_rule
from game.rules.weapons.armoury import gun_rule
from game.rules.weapons.scattergun import STRAY_FACE, scatter_die


def defend(
    play: Play,
    engagement: Engagement,
    defence: Defence,
    possible: Sequence[Opening],
    cancelled: Counter[str],
    standing_in: Mapping[Allocation, list[str]],
) -> None:
    """Targets come in the defender's order, and shots at a boarder in the order it meets them."""
    covering = {(opening.unit, opening.target): opening.covering for opening in possible}
    along = {(opening.unit, opening.target): round(opening.along, 6) for opening in possible}
    targets = [*(allocation.target for allocation in defence.allocations), *engagement.paths]
    for target_id in dict.fromkeys(targets):
        path, flown = engagement.paths.get(target_id), 0.0
        shots = [shot for shot in defence.allocations if shot.target == target_id]
        perils: list[tuple[float, Allocation | Terrain]] = [
            (along[shot.unit, target_id], shot) for shot in shots
        ]
        if path and isinstance(play.table.units[target_id], Launch):
            perils += debris_met(play.table, path)
        for inches, peril in sorted(perils, key=itemgetter(0)):
            if path:
                flown = _fly(play, target_id, path, flown, inches)
            if isinstance(peril, Terrain):
                _fly_through(play, target_id, peril)
            else:
                friend = covering[peril.unit, target_id]
                _shoot(play, peril, cancelled, standing_in.get(peril, []), friend)
        if path:
            _fly(play, target_id, path, flown, length(path))


def _fly(play: Play, launch_id: str, path: Path, flown: float, to: float) -> float:
    """Moves a launch on along its path, and says how far it has come. A ship has already moved."""
    launch = play.table.units[launch_id]
    if not (isinstance(launch, Launch) and launch.active) or within(to, flown):
        return flown
    track = path if within(length(path), to) else split(path, to)[0]
    text = f'{launch.name} flies {"on " if flown else ""}{to - flown:.1f}"'
    moved = replace(launch, at=track[-1], track=track)
    play.emit(Kind.FLY, "B2", text, moved, path=split(track, flown)[1])
    return to


def _fly_through(play: Play, launch_id: str, piece: Terrain) -> None:
    """Debris rolls a defence die at a launch (N5)."""
    if launch := _target(play, launch_id):
        rule = terrain_rule(piece)
        purpose = Purpose(launch.id, RollFor.TERRAIN, f"{launch.name} in {terrain_name(piece)}")
        roll = play.roll(pds_die(launch), rule.dice_at_launches, purpose)
        deed = f"{launch.name} flies into {terrain_name(piece)}"
        hit = Hit(Kind.HAZARD, rule.rule, deed, None, roll, path=(launch.at,))
        score_hits(play, launch, roll.total, hit)


def _shoot(
    play: Play, shot: Allocation, cancelled: Counter[str], stand_ins: list[str], friend: str | None
) -> None:
    unit = play.table.units[shot.unit]
    if isinstance(unit, Group):
        _intercept(play, unit, shot.target)
        return
    if shot.pds:
        _fire_pds(play, shot, cancelled)
    if stand_ins:
        _fire_stand_ins(play, shot, stand_ins)
    if shot.scatterguns:
        _scatter(play, shot, friend)
    if isinstance(play.table.units[shot.target], Group):
        remove_if_wiped_out(play, shot.target)


def defending(unit: Unit, guns: str, target: Unit) -> Purpose:
    words = f"{unit.name}'s {guns} at {target.name}"
    return Purpose(unit.id, RollFor.DEFENCE, words, (target.id,))


def _fire_stand_ins(play: Play, shot: Allocation, keys: list[str]) -> None:
    unit = play.table.gunship(shot.unit)
    for name, alike in groupby(keys, partial(system_name, unit.design)):
        guns, target = list(alike), _target(play, shot.target)
        if unit.active and target and (die := stand_in_die(unit, guns[0], target)):
            roll = play.roll(die, len(guns), defending(unit, f"{name}s", target))
            deed = f"{unit.name} fires {counted(len(guns), name)} at {target.name}"
            look = gun_rule(unit.design.mounts[guns[0]]).own_look
            score_hits(play, target, roll.total, Hit(Kind.DEFENCE, "W8", deed, unit.id, roll, look))


def _scatter(play: Play, shot: Allocation, friend_id: str | None) -> None:
    """Each 1 that scatterguns roll to cover a friend also does it a point of damage (A4)."""
    unit = play.table.units[shot.unit]
    if not (unit.active and (target := _target(play, shot.target))):
        return
    purpose = defending(unit, "scatterguns", target)
    roll = play.roll(scatter_die(mark_of(target)), shot.scatterguns, purpose)
    deed = f"{unit.name} fires {counted(shot.scatterguns, 'scattergun')} at {target.name}"
    hit = Hit(Kind.DEFENCE, "A4", deed, unit.id, roll, Cause.SCATTERGUN)
    score_hits(play, target, roll.total, hit)
    strays = roll.faces.count(STRAY_FACE)
    if strays and friend_id and (friend := play.table.gunship(friend_id)).active:
        deed = f"Stray shot from {unit.name} hits {friend.name}"
        inflict(play, friend, Blow(armoured=strays), replace(hit, deed=deed, roll=Roll()))
        finish_attack(play, friend)


def _intercept(play: Play, group: Group, target_id: str) -> None:
    target = _target(play, target_id)
    if group.active and target and not isinstance(target, Group):  # That was a dogfight.
        purpose = defending(group, "fighters", target)
        roll = play.roll(die_against_craft(group, target), group.fighters, purpose)
        deed = f"{group.name} intercepts {target.name}"
        score_hits(play, target, roll.total, Hit(Kind.STRAFE, "F3", deed, group.id, roll))
        settle(play, group.id, roll)


def _fire_pds(play: Play, shot: Allocation, cancelled: Counter[str]) -> None:
    unit, target = play.table.gunship(shot.unit), _target(play, shot.target)
    dice = min(shot.pds, pds_rating(play.table, unit))  # S12
    if not (target and dice and unit.active):
        return
    roll = play.roll(pds_die(target), dice, defending(unit, "PDS", target))
    suppressed = min(roll.total, cancelled[unit.id])  # E5
    cancelled[unit.id] -= suppressed
    deed = f"{unit.name} fires {pds_named(unit.design, dice)} at {target.name}"
    deed += f", with {counted(suppressed, 'hit')} suppressed" if suppressed else ""
    score_hits(play, target, roll.total - suppressed, Hit(Kind.DEFENCE, "W8", deed, unit.id, roll))
    if isinstance(unit, Ship) and (hot := min(dice, ruleset(play.table).damage.overheats(roll))):
        text = f"{hot} of {unit.name}'s PDS {'overheats' if hot == 1 else 'overheat'}"
        play.emit(Kind.NOTE, "S12", text, replace(unit, overheats=unit.overheats + hot))


def _target(play: Play, target_id: str) -> SmallTarget | None:
    """None if it is gone by now (E2)."""
    target = small_target(play.table, target_id)
    wiped_out = isinstance(target, Group) and not target.fighters
    return target if target.active and not wiped_out else None
