"""The navies whose bundled ships a mission can draw on."""

from typing import NamedTuple


class Navy(NamedTuple):
    id: str
    gunships: tuple[str, ...]
    """Points judge these designs well enough for one handicap to suit any mixture of them."""
    flagships: tuple[str, ...]
    """The dearest is first."""
    raider: str
    """This design carries the launches."""
    power: str = ""
    """The side's name. With none, a mission draws it, and the names of the ships."""
    ship_names: tuple[str, ...] = ()


def _alien(navy: str, classes: str, raider: str, power: str, names: str) -> Navy:
    """`classes` runs from the cheapest to the dearest."""
    gunships = tuple(f"{navy}-{each}" for each in classes.split())
    ship_names = tuple(names.split(", "))
    return Navy(navy, gunships, gunships[::-1], f"{navy}-{raider}", power, ship_names)


HUMAN = Navy(
    "human",
    (
        "corvette",
        "frigate",
        "destroyer",
        "torpedo-destroyer",
        "light-cruiser",
        "heavy-cruiser",
        "battleship",
    ),
    ("battleship", "heavy-cruiser", "light-cruiser", "destroyer"),
    "raider",
)
SKARN = _alien(
    "skarn",
    "splinter barb gaff maul sledge",
    "grapnel",
    "Skarn Host",
    "Old Grudge, Third Tooth, Short Answer, Debt Owed, Cold Hearth, Last Word, Split Rock,"
    " Long Memory, Bone Tally, First Blood, Hard Winter, No Quarter, Sharp Lesson, Blood Price,"
    " Broken Oath, Red Morning, Bitter Root, Unforgiven",
)
NACRE = _alien(
    "nacre",
    "limpet cowrie whelk murex nautilus",
    "hermit",
    "Nacre Concord",
    "Slow Lustre, Patient Tide, Inner Chamber, Ninth Whorl, Soft Light, Still Water, Deep Bed,"
    " Grain of Sand, Pale Spiral, Closed Door, Warm Shallows, Long Season, Quiet Current,"
    " Salt Bloom, Moon Pull, Smooth Stone, Green Depth, Low Water",
)
HUMANS = HUMAN, HUMAN
NAVIES = {navy.id: navy for navy in (HUMAN, SKARN, NACRE)}
ALIEN_DESIGNS = frozenset(*(*navy.gunships, navy.raider) for navy in (SKARN, NACRE))
