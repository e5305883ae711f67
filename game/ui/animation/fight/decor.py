"""How the inside of a ship is fitted out, in each school of design."""

from collections.abc import Callable
from typing import NamedTuple

from game.geometry.plane import Path
from game.ui.kit.theme import Colour
from game.ui.table.slabs import rounded

_SQUARE: Path = (0, 0), (1, 0), (1, 1), (0, 1)


class Decor(NamedTuple):
    rooms: tuple[tuple[str, ...], tuple[str, ...]]
    """These name a warship's rooms from bow to stern, on each side of the passage."""
    floor: Colour
    plating: Colour
    seam: Colour
    wall: Colour
    locker: Path
    """This is the outline of a locker or crate, inside a square of side 1."""
    bend: Callable[[float], float]
    """How far a seam in the floor bends, from 0 to 1, at each place across it, from -1 to 1."""
    grain: float
    """How plainly those seams show, from 0 to 1."""


_HUMAN = Decor(
    rooms=(
        ("", "SENSORS", "", "MAGAZINE", "GUN DECK", "BRIDGE", "REACTOR", "DRIVE"),
        ("", "STORES", "GALLEY", "QUARTERS", "SICK BAY", "CHARTS", "ARMOURY", "DRIVE"),
    ),
    floor=(13, 21, 38),
    plating=(29, 40, 63),
    seam=(52, 69, 102),
    wall=(139, 163, 205),
    locker=_SQUARE,
    bend=lambda _: 0,
    grain=0.22,
)
_KRAVAK = Decor(
    rooms=(
        ("", "WATCH", "", "SHOT RACKS", "RAILS", "WAR SEAT", "FORGE", "DRIVE"),
        ("", "TROPHIES", "LARDER", "DENS", "ARENA", "CLAN HALL", "BLADES", "DRIVE"),
    ),
    floor=(24, 16, 16),
    plating=(52, 37, 31),
    seam=(104, 74, 46),
    wall=(214, 164, 96),
    locker=((0, 0), (1, 0.5), (0, 1)),
    bend=lambda across: 1 - abs(across),
    grain=0.35,
)
_PHALON = Decor(
    rooms=(
        ("", "EYES", "", "GLANDS", "CROP", "GANGLION", "HEART", "SIPHON"),
        ("", "GULLET", "VATS", "NESTS", "NURSERY", "GILLS", "MARROW", "SIPHON"),
    ),
    floor=(28, 14, 30),
    plating=(58, 38, 58),
    seam=(112, 76, 102),
    wall=(224, 206, 182),
    locker=rounded(_SQUARE),
    bend=lambda across: 1 - across**2,
    grain=0.35,
)

DECORS = _HUMAN, _HUMAN, _KRAVAK, _PHALON
"""There is one for each school in `blueprints`."""
