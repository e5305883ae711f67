"""What a launch's design lets it do (B2, B7)."""

from game.model.designs import LaunchDesign, Upgrade
from game.model.house_rules import HouseRules


def launch_move(house: HouseRules, design: LaunchDesign) -> float:
    """How many inches it can fly in a turn. A fast launch has half as much again (B2)."""
    return house.launch_move * (1.5 if Upgrade.FAST in design.upgrades else 1)


def launch_endurance(design: LaunchDesign) -> int:
    return 9 if Upgrade.LONG_RANGE in design.upgrades else 6


def is_heavy(design: LaunchDesign) -> bool:
    return Upgrade.HEAVY in design.upgrades


def launch_after_hits(armour: int, marines: int, hits: int) -> tuple[int, int] | None:
    """The armour and marines that are left, or None if the launch is lost (B7)."""
    through = max(0, hits - armour)
    if through and through >= marines:
        return None
    return max(0, armour - hits), marines - through
