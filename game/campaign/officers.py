"""How officers gain abilities (S15)."""

from msgspec.structs import replace

from game.campaign.cruise import Commissioned, Cruise
from game.model.designs import Officer

MERIT = 3
"""An officer who has served in this many victories gains an ability."""
ABILITIES = {
    "contact_dice": "Grappler",
    "initiative": "Tactician",
    "free_jury_rigs": "Engineer",
    "extra_hull": "Shipwright",
}
"""Each of an `Officer`'s abilities has this name in a cruise."""
_HIGHEST = 2


def abilities_of(officer: Officer) -> dict[str, int]:
    return {key: level for key in ABILITIES if (level := getattr(officer, key))}


def abilities_text(officer: Officer) -> str:
    levels = abilities_of(officer).items()
    return ", ".join(ABILITIES[key] + f" {level}" * (level > 1) for key, level in levels)


def open_to(served: Commissioned) -> list[str]:
    """The abilities that an officer may now gain or raise: none, without the merit."""
    room = [key for key in ABILITIES if getattr(served.officer, key) < _HIGHEST]
    return room if served.merit >= MERIT else []


def promoted(cruise: Cruise, served: Commissioned, ability: str) -> Cruise:
    assert ability in open_to(served)
    officer = replace(served.officer, **{ability: getattr(served.officer, ability) + 1})
    after = Commissioned(officer, served.merit - MERIT)
    officers = tuple(after if each == served else each for each in cruise.officers)
    line = f"{officer.title} was promoted, to {abilities_text(officer)}."
    return replace(cruise, officers=officers).logged("Promotions", line)
