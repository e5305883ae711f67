"""The start of step 8: plasma bolts burst on everything near them (A6)."""

from msgspec.structs import replace

from game.geometry.plane import Point, distance, within
from game.model.events import Cause, Kind
from game.model.rolls import Purpose, RollFor
from game.model.table import Table
from game.model.units import Bolt, Group, Launch, Salvo, Ship, Status
from game.rules.capability import screens
from game.rules.craft.fighter_losses import remove_if_wiped_out
from game.rules.damage.attack import Hit, finish_attack, inflict
from game.rules.dice import D6
from game.rules.engagement.hits import score_hits
from game.rules.play import Play
from game.rules.terrain.sight import in_sight
from game.rules.weapons.plasma import BURST_RANGE, burst_blow, burst_die

Victim = Ship | Launch | Group | Salvo


def is_caught(table: Table, bolt: Point, at: Point) -> bool:
    """Whether a burst at one point reaches another. A rock shields (N2)."""
    return within(distance(bolt, at), BURST_RANGE) and in_sight(table, bolt, at)


def caught_by(table: Table, at: Point) -> list[Victim]:
    """Everything of either side that a burst at this point reaches."""
    kinds: tuple[type[Victim], ...] = (Ship, Launch, Group, Salvo)
    return [unit for kind in kinds for unit in table.active(kind) if is_caught(table, at, unit.at)]


def burst(play: Play, bolt_id: str) -> None:
    bolt = play.table.get(Bolt, bolt_id)
    if not bolt.active:
        return
    victims = caught_by(play.table, bolt.at)
    text = f"{bolt.name} bursts " + (f"at strength {bolt.strength}" if victims else "harmlessly")
    play.emit(Kind.NOTE, "A6", text, replace(bolt, status=Status.SPENT), cause=Cause.BURST)
    for victim in victims:
        play.then(_scorch, bolt, victim.id)


def _scorch(play: Play, bolt: Bolt, victim_id: str) -> None:
    """Each victim has its own roll, and for a ship that is one attack (D2)."""
    victim = play.table.units[victim_id]
    deed = f"{bolt.name} engulfs {victim.name}"
    purpose = Purpose(bolt.id, RollFor.ATTACK, f"{bolt.name} on {victim.name}", (victim.id,))
    if isinstance(victim, (Ship, Launch)):
        roll = play.roll(burst_die(screens(play.table, victim)), bolt.strength, purpose)
        hit = Hit(Kind.BLAST, "A6", deed, bolt.id, roll, Cause.PLASMA)
        inflict(play, victim, burst_blow(roll.total), hit)
        finish_attack(play, victim)
    elif isinstance(victim, Group):
        roll = play.roll(D6, bolt.strength, purpose)
        hit = Hit(Kind.BLAST, "A6", deed, bolt.id, roll, Cause.PLASMA)
        score_hits(play, victim, roll.total, hit)
        remove_if_wiped_out(play, victim.id)
    else:
        play.emit(Kind.NOTE, "A6", f"{deed}, which is lost", replace(victim, status=Status.SPENT))
