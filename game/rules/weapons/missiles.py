"""Salvo launchers and racks, and what a salvo does when it arrives (W6)."""

from game.geometry.plane import Point
from game.model.designs import Weapon
from game.model.house_rules import HouseRules
from game.model.units import Salvo
from game.rules.damage.blow import warhead_blow
from game.rules.dice import D6, Roller, joined
from game.rules.weapons.rule import Impact, Ordnance

ABOUT_A_SALVO = (
    'After the move, a salvo attacks the nearest enemy ship within 6", or 3" under vector '
    "movement: d6 missiles, less one for each defensive hit, do d6 damage each (W6)."
)


class SalvoMount(Ordnance):
    rule = "W6"
    missile = "salvo"
    band = 24
    stocked = True

    def about(self, weapon: Weapon, house: HouseRules) -> str:
        return f'Places a salvo within {self.reach(weapon)}" before ships move. {ABOUT_A_SALVO}'

    def placed(self, weapon: Weapon, unit_id: str, name: str, side: str, at: Point) -> Salvo:
        return Salvo(id=unit_id, name=name, side=side, at=at, single=self.single)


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
