"""Hits on fighters, salvos, bolts and boarders (W8, B3, B7)."""

from msgspec.structs import replace

from game.model.units import Bolt, Group, Launch, Ship, Status, Unit
from game.rules.craft.fighter_losses import shot_down
from game.rules.craft.fighter_types import SmallTarget
from game.rules.damage.attack import Hit, emit_hit, inflict
from game.rules.damage.blow import Blow
from game.rules.phrases import counted
from game.rules.play import Play


def score_hits(play: Play, target: SmallTarget, hits: int, hit: Hit, *changed: Unit) -> None:
    """A group that loses its last fighter stays until `remove_if_wiped_out`: see E4."""
    if isinstance(target, (Launch, Ship)):
        inflict(play, target, Blow(armoured=hits), hit, *changed)
        return
    if isinstance(target, Group):
        result = f"{counted(min(hits, target.fighters), 'fighter')} down"
        target = shot_down(target, hits)
    elif isinstance(target, Bolt):
        left = max(0, target.strength - hits)
        result = f"its strength falls to {left}" if left else "it is broken up"
        target = replace(target, strength=left, status=target.status if left else Status.SPENT)
    elif target.single:
        result = "it is shot down"  # W11
        target = replace(target, status=Status.SPENT) if hits else target
    else:
        result = counted(hits, "hit")
        target = replace(target, hits=target.hits + hits)
    emit_hit(play, hit, result if hits else "no hits", hits, target, *changed)
