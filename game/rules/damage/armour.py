"""What Shields stop, and then armour, in one layer or several (S5, D1, A8)."""

from collections.abc import Sequence
from operator import sub

from msgspec.structs import replace

from game.model.data import Data
from game.model.units import Ship
from game.rules.damage.blow import Blow

type ArmourLost = int | tuple[int, ...]
"""So many boxes from the outside in, or so many from each layer, the innermost first (A8)."""


class Cover(Data, frozen=True):
    """What stands between a blow and the hull. Each point that it stops uses up one of these."""

    shields: int
    """The room in the Shields."""
    layers: tuple[int, ...]


def cover_after(cover: Cover, blow: Blow) -> Cover:
    shielded = cover.shields and min(sum(hit.screened for hit in (blow, *blow.more)), cover.shields)
    return Cover(cover.shields - shielded, tuple(layers_after(cover.layers, blow, shielded)))


def in_two(blow: Blow) -> tuple[Blow, Blow]:
    """Two blows that do in turn what this one does. Many blows have the same halves.

    What starts deeper leaves the outer layer standing, so it may as well land first.
    """
    if blow.piercing:
        return Blow(), blow
    return Blow(deeper=blow.deeper), replace(blow, deeper=())


def layers_after(layers: Sequence[int], blow: Blow, shielded: int = 0) -> list[int]:
    """The boxes left in each layer, the innermost first, once Shields have stopped so many."""
    left = list(layers)
    for hit in (blow, *blow.more):
        if not any(left):
            break
        standing = [layer for layer in reversed(range(len(left))) if left[layer]]
        stopped = min(shielded, hit.screened)
        shielded -= stopped
        for layer in standing[: hit.piercing]:
            left[layer] -= 1
        falling = (hit.screened - stopped + hit.armoured, *hit.deeper)
        overflow = 0
        for depth, layer in enumerate(standing):
            overflow += sum(falling[depth : depth + 1])
            taken = min(overflow, left[layer])
            left[layer] -= taken
            overflow -= taken
    return left


def with_layers(ship: Ship, layers: Sequence[int]) -> Ship:
    return replace(ship, armour=sum(layers), outer_armour=tuple(layers[1:]))


def with_armour_lost(ship: Ship, lost: ArmourLost) -> Ship:
    """The ship with these losses in all, since she was built."""
    return with_layers(ship, _layers_left(ship.design.layers, lost))


def armour_lost(ship: Ship) -> ArmourLost:
    return _lost_between(ship.design.layers, ship.layers)


def recounted(built: Sequence[int], lost: ArmourLost, boxes: int) -> ArmourLost:
    """These losses, made up to so many boxes from the outside, or mended from the inside."""
    left = _layers_left(built, lost)
    spare = sum(built) - sum(left) - boxes
    if spare < 0:
        return _lost_between(built, _layers_left(left, -spare))
    for layer, whole in enumerate(built):
        mended = min(spare, whole - left[layer])
        left[layer] += mended
        spare -= mended
    return _lost_between(built, left)


def _layers_left(built: Sequence[int], lost: ArmourLost) -> list[int]:
    if isinstance(lost, int):
        return layers_after(built, Blow(armoured=lost))
    return [max(0, whole - sum(lost[layer : layer + 1])) for layer, whole in enumerate(built)]


def _lost_between(built: Sequence[int], left: Sequence[int]) -> ArmourLost:
    """One number, where that is enough to say it."""
    boxes = sum(built) - sum(left)
    by_layer = tuple(map(sub, built, left, strict=True))
    return boxes if _layers_left(built, boxes) == list(left) else by_layer
