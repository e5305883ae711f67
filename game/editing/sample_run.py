"""The odds of a launch design in a straight run at a ship of some design."""

from functools import lru_cache

from msgspec.structs import replace

from game.editing.catalogue import UNIT, Appraisal
from game.model.designs import LaunchDesign
from game.model.house_rules import BY_THE_BOOK
from game.model.scenario import TableSize
from game.model.units import Party
from game.odds.run import Run, launch_run
from game.odds.what_if import with_units
from game.rules.construction import craft_mass
from game.rules.crew import company, strength
from game.rules.setup import new_launch

_MOST_LIVE = 120
"""The greatest strength, or mass of launch, whose odds are quick enough to follow each edit."""


@lru_cache(maxsize=32)
def sample_run(
    design: LaunchDesign, target: Appraisal, speed: int, inches: int, ahead: bool
) -> Run | None:
    """All the target's PDS fire, and its craft stay aboard. Returns None if it would be slow."""
    ship = replace(target.table.ship(UNIT), at=(50, 50), speed=speed)
    at = 50, 50 + (inches + BY_THE_BOOK.contact_range) * (1 if ahead else -1)
    launch = new_launch("trial", "It", target.table.enemy_of(ship.side), at, design)
    table = replace(with_units(target.table, ship, launch), size=TableSize(100, 100))
    sizes = (
        strength(company(table, ship), table.house_rules),
        strength(Party(design.marines), table.house_rules),
        craft_mass(design),
    )
    return launch_run(table, launch, ship) if max(sizes) <= _MOST_LIVE else None
