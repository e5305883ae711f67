"""Salvo launchers and racks, and what a salvo does when it arrives (W6)."""

from game.model.designs import Weapon
from game.model.events import Step
from game.rules.damage.blow import warhead_blow
from game.rules.dice import D6, Roller, joined
from game.rules.weapons.rule import Impact, WeaponRule

SEEKER_RANGE = 6
"""A salvo attacks the nearest enemy ship within this many inches."""


class SalvoMount(WeaponRule):
    rule = "W6"
    step = Step.SALVOS
    band = 24
    fragile = True


class SalvoLauncher(SalvoMount):
    kind = "salvo_launcher"
    noun = "salvo launcher"
    uses_magazine = True

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return 3


class SalvoRack(SalvoMount):
    kind = "salvo_rack"
    noun = "salvo rack"

    def mass(self, weapon: Weapon, arcs: int) -> int:
        return 4

    def shots(self, weapon: Weapon) -> int:
        return 1


def salvo_impact(hits: int, roll: Roller) -> tuple[int, Impact]:
    """How many missiles get past so many defensive hits, and what they do."""
    on_target = roll(D6, 1)
    missiles = max(0, on_target.total - hits)
    warheads = roll(D6, missiles)
    return missiles, Impact(joined(on_target, warheads), warhead_blow(warheads.total))
