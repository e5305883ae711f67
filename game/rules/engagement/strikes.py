"""The end of step 8: strikes by groups (F3), and missile hits (W6, W11)."""

from msgspec.structs import replace

from game.model.events import Cause, Kind, Roll
from game.model.rolls import Purpose, RollFor
from game.model.units import Group, Gunship, Launch, Salvo, Status
from game.rules.craft.fighter_losses import settle
from game.rules.craft.fighter_types import die_against_craft, die_against_ship, has_torpedoes
from game.rules.damage.attack import Hit, finish_attack, inflict
from game.rules.damage.blow import Blow, beam_blow, warhead_blow
from game.rules.phrases import counted
from game.rules.play import Play
from game.rules.targeting import screens_against
from game.rules.weapons.heavy_missile import missile_impact
from game.rules.weapons.missiles import salvo_impact


def strike(play: Play, unit_id: str, target_id: str) -> None:
    unit, target = play.table.units[unit_id], play.table.gunship(target_id)
    if not (unit.active and target.active):
        return
    if isinstance(unit, Salvo):
        (_missile if unit.single else _missiles)(play, unit, target)
    elif isinstance(unit, Group):
        _fighters(play, unit, target)
    finish_attack(play, target)


def waste_salvos(play: Play, side: str) -> None:
    for salvo in play.table.active(Salvo, side):
        text = f"{salvo.name} finds no target"
        play.emit(Kind.NOTE, "W6", text, replace(salvo, status=Status.SPENT))


def strike_blow(roll: Roll, torpedoes: bool) -> Blow:
    """The damage of a group's dice against a ship (F3)."""
    return warhead_blow(*roll.scores) if torpedoes else beam_blow(roll, screened=True)


def _fighters(play: Play, group: Group, target: Gunship) -> None:
    deed = f"{group.name} strikes {target.name}"
    words = f"{group.name}'s strike on {target.name}"
    purpose = Purpose(group.id, RollFor.ATTACK, words, (target.id,))
    if isinstance(target, Launch):
        roll = play.roll(die_against_craft(group, target), group.fighters, purpose)
        blow = Blow(armoured=roll.total)
    else:
        die = die_against_ship(group, screens_against(play.table, group.at, target))
        roll = play.roll(die, group.fighters, purpose)
        blow = strike_blow(roll, has_torpedoes(group))
        if has_torpedoes(group):
            group, deed = replace(group, torpedoes_spent=True), f"{deed} with torpedoes"
    inflict(play, target, blow, Hit(Kind.STRAFE, "F3", deed, group.id, roll), group)
    settle(play, group.id, roll)


def _missiles(play: Play, salvo: Salvo, target: Gunship) -> None:
    words = f"{salvo.name}'s missiles at {target.name}"
    purpose = Purpose(salvo.id, RollFor.ATTACK, words, (target.id,))
    missiles, impact = salvo_impact(salvo.hits, play.roller(purpose))
    deed = f"{salvo.name} hits {target.name} with {counted(missiles, 'missile')}"
    if not missiles:
        deed = f"{salvo.name} is shot down short of {target.name}"
    hit = Hit(Kind.BLAST, "W6", deed, salvo.id, impact.roll)
    inflict(play, target, impact.blow, hit, replace(salvo, status=Status.SPENT))


def _missile(play: Play, missile: Salvo, target: Gunship) -> None:
    words = f"{missile.name}'s warhead on {target.name}"
    impact = missile_impact(play.roller(Purpose(missile.id, RollFor.ATTACK, words, (target.id,))))
    deed = f"{missile.name} hits {target.name}"
    hit = Hit(Kind.BLAST, "W11", deed, missile.id, impact.roll, Cause.MISSILE)
    inflict(play, target, impact.blow, hit, replace(missile, status=Status.SPENT))
