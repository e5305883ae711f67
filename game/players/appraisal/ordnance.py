"""What a launcher's salvo or bolt is worth against a ship (W6, A6)."""

from game.model.designs import Weapon
from game.model.table import Table
from game.model.units import Ship
from game.odds.fire import mean_score
from game.players.appraisal.objectives import box_worth, is_wanted_whole, salvo_worth
from game.rules.capability import screens
from game.rules.damage.hull import boxes_left
from game.rules.weapons.armoury import ordnance_rule
from game.rules.weapons.plasma import burst_die

_WORN_DOWN = 0.85
"""About this share of a bolt's strength gets past the defence."""


def ordnance_worth(table: Table, weapon: Weapon, target: Ship) -> float:
    """The points that the target's enemy gains if what this weapon places hits it."""
    if not ordnance_rule(weapon).burst_range or is_wanted_whole(table, target):
        return salvo_worth(table, target, ordnance_rule(weapon).single)
    damage = min(boxes_left(target), bolt_damage(weapon, screens(table, target)))
    return damage * box_worth(table, target)


def bolt_damage(weapon: Weapon, level: int) -> float:
    """About what a bolt from this launcher does to a target with this level of screens."""
    return _WORN_DOWN * weapon.beam_class * mean_score(burst_die(level))
