"""The shapes of ships and craft. Humans build in two schools: swept blades, and blunt hammers."""

from functools import cache, lru_cache

from game.model.designs import Armed, ShipDesign
from game.ui.table.alien_blueprints import SHELLS, TALONS
from game.ui.table.slabs import (
    CARGO,
    FRAME,
    GLASS,
    HULL,
    PAINT,
    PLATE,
    Blueprint,
    Slab,
    around,
    pair,
    pod,
    rounded,
    spine,
)

_BLADES = {
    "escort": Blueprint(
        pair(HULL, 8, 6, -30, 28, -44, 30, -32, 6)
        + pair(PAINT, -17, 20.5, -30, 28, -44, 30, -39, 20)
        + spine(PLATE, 50, 0, 12, 10, -26, 12, -42, 7)
        + spine(PAINT, 50, 0, 26, 6.3, 20, 0)
        + spine(GLASS, 10, 0, 0, 3.5, -9, 2.5),
        engines=((-42, 0, 6),),
        turrets=((-22, 0, 4.5),),
    ),
    "destroyer": Blueprint(
        pair(HULL, 24, 5, 10, 16, 3, 16, 6, 5)
        + pair(HULL, -4, 8, -28, 23, -42, 23, -34, 8)
        + spine(PAINT, -6, 0, -26, 3.5, -46, 2.5, y=23)
        + spine(PLATE, 50, 0, 22, 8, -4, 9, -20, 13, -38, 13, -45, 9)
        + spine(PAINT, 50, 0, 30, 5.7, 25, 0)
        + spine(HULL, 0, 0, -12, 6.5, -34, 6.5, -38, 3)
        + spine(GLASS, -10, 0, -16, 3.2, -20, 3.2),
        engines=((-45, 5, 4),),
        turrets=((14, 0, 4), (-29, 0, 3.6)),
    ),
    "cruiser": Blueprint(
        pair(FRAME, -8, 10, -22, 26, -36, 26, -34, 10)
        + spine(HULL, 14, 0, -14, 5, -38, 5, -44, 3, y=25)
        + spine(PAINT, 14, 0, -8, 4, -12, 0, y=25)
        + spine(HULL, 50, 0, 24, 11, 12, 12, 8, 9, -4, 14, -30, 18, -46, 12)
        + pair(PAINT, 47, 1.2, 24, 11, 14, 11.8, 26, 5)
        + spine(PLATE, 36, 0, 8, 5, -12, 9, -34, 10, -42, 6)
        + spine(PAINT, -12, 0, -20, 5.5, -32, 5.5, -35, 3)
        + spine(GLASS, -18, 0, -22, 3, -25, 3),
        engines=((-46, 6, 4.5), (-44, 25, 2.8)),
        turrets=((16, 0, 3.4), (0, 0, 4), (-22, 13, 2.8)),
    ),
    "behemoth": Blueprint(
        pair(HULL, 2, 14, -26, 33, -47, 36, -38, 16)
        + pair(PAINT, -17, 27, -26, 33, -47, 36, -43, 27)
        + spine(FRAME, 34, 4, -40, 20, -48, 16)
        + pair(HULL, 50, 3.5, 22, 15, 8, 16, 4, 14, -16, 23, -44, 22, -44, 6, 24, 3)
        + pair(PAINT, 50, 3.5, 22, 15, 15, 15.5, 29, 5)
        + spine(PLATE, 30, 0, 4, 7, -16, 12, -38, 13, -46, 8)
        + spine(PAINT, -10, 0, -20, 8, -34, 8, -39, 4)
        + spine(PLATE, -19, 0, -24, 5, -33, 4)
        + spine(GLASS, -22, 0, -25, 3, -27, 3),
        engines=((-48, 0, 5), (-47, 13, 4.5)),
        turrets=((12, 0, 3.2), (-2, 0, 4), (-14, 16, 3), (-30, 17.5, 3), (8, 11, 2.4)),
    ),
    "carrier": Blueprint(
        pair(HULL, -8, 18, -30, 32, -44, 32, -36, 18)
        + pair(PAINT, -22, 27, -30, 32, -44, 32, -41, 27)
        + spine(FRAME, 28, 12, -42, 12)
        + spine(GLASS, 26, 0.7, -8, 0.7, y=3.5)
        + pair(PLATE, 50, 9, 18, 21, -34, 23, -46, 17, -46, 8)
        + pair(PAINT, 50, 9, 18, 21, 10, 21.3, 24, 9)
        + spine(HULL, -6, 0, -18, 11, -40, 11, -45, 6)
        + spine(GLASS, -16, 0, -21, 4, -24, 4),
        engines=((-46, 13, 4.5), (-45, 0, 4)),
        turrets=((-2, 15, 3), (-24, 16, 3)),
    ),
    "merchant": Blueprint(
        spine(FRAME, 30, 4, -36, 4)
        + tuple(
            slab
            for x in (22, 5, -12)
            for slab in pair(CARGO, x, 3, x - 6, 19, x - 20, 19, x - 14, 3)
        )
        + spine(PLATE, 50, 0, 34, 10, 24, 8)
        + spine(PAINT, 50, 0, 41, 5.6, 38, 0)
        + spine(GLASS, 35, 0, 32, 4, 29, 4)
        + spine(PAINT, -26, 3, -38, 13, -47, 10),
        engines=((-47, 5, 4),),
    ),
    "launch": Blueprint(
        pair(PAINT, 6, 14, -32, 36, -46, 36, -34, 14)
        + spine(PLATE, 50, 0, 14, 19, -32, 19, -44, 12)
        + spine(PAINT, 50, 0, 26, 12.5, 18, 0)
        + spine(GLASS, 8, 0, -2, 8, -12, 8),
        engines=((-44, 0, 10),),
    ),
    "fighter": Blueprint(spine(PAINT, 50, 0, -44, 38, -22, 0), engines=((-26, 0, 11),)),
}

_HAMMERS = {
    "escort": Blueprint(
        pod(FRAME, -12, -28, 20)
        + pod(HULL, 0, -44, 6.5, y=19)
        + pod(PAINT, 2, -12, 6.5, y=19)
        + pod(HULL, 26, -36, 8)
        + spine(PLATE, 48, 6, 43, 13, 33, 16, 20, 16, 13, 8)
        + pod(PAINT, 30, 21, 15.5)
        + pod(GLASS, 42, 36, 6),
        engines=((-44, 19, 5),),
        turrets=((-6, 0, 5),),
    ),
    "destroyer": Blueprint(
        pod(FRAME, -20, -34, 18)
        + pod(HULL, -8, -46, 5.5, y=16)
        + pod(PAINT, -6, -18, 5.5, y=16)
        + pod(HULL, 36, -42, 7.5)
        + pod(PLATE, 8, -30, 10)
        + spine(PLATE, 50, 8, 47, 16, 41, 19, 31, 19, 26, 8)
        + pod(PAINT, 46, 29, 3.8, y=16)
        + pod(PAINT, -6, -24, 5.5)
        + pod(GLASS, -8, -12, 3.8),
        engines=((-46, 16, 4.4),),
        turrets=((37, 0, 4.2), (17, 0, 4)),
    ),
    "cruiser": Blueprint(
        pod(FRAME, -16, -36, 22)
        + pod(HULL, -6, -47, 6, y=20)
        + pod(PAINT, -4, -16, 6, y=20)
        + pod(FRAME, 32, -40, 7)
        + pod(HULL, 20, 3, 14)
        + pod(HULL, 0, -45, 12)
        + spine(PLATE, 50, 9, 47, 18, 40, 23, 29, 23, 23, 10)
        + pod(PAINT, 45, 27, 4, y=19.5)
        + pod(PLATE, -4, -36, 7.5)
        + pod(PAINT, -9, -26, 5)
        + pod(GLASS, -11, -15, 3.6),
        engines=((-47, 20, 4.6), (-45, 0, 5.5)),
        turrets=((37, 6.5, 3.5), (11, 7, 3.3), (-30, 20, 3)),
    ),
    "behemoth": Blueprint(
        pod(FRAME, 10, -36, 26)
        + pod(HULL, 16, -12, 6, y=24)
        + pod(HULL, -15, -48, 7, y=25)
        + pod(PAINT, -14, -24, 7, y=25)
        + pod(HULL, 34, -47, 15)
        + spine(PLATE, 50, 12, 47, 23, 40, 29, 27, 29, 21, 14)
        + pod(PAINT, 45, 25, 4.5, y=25)
        + pod(PAINT, 50, 42, 7)
        + pod(PLATE, 17, -40, 10)
        + pod(PAINT, -12, -32, 6.5)
        + pod(GLASS, -14, -18, 4.6),
        engines=((-48, 25, 5), (-47, 7, 5)),
        turrets=((34, 12, 3.5), (33, 0, 4), (8, 0, 4), (-4, 0, 4), (8, 24, 3), (-4, 24, 3)),
    ),
    "carrier": Blueprint(
        pod(HULL, 22, -8, 6, y=21)
        + pod(HULL, -14, -48, 6.5, y=22)
        + pod(PAINT, -12, -23, 6.5, y=22)
        + pod(PLATE, 50, -45, 18)
        + pod(PAINT, 50, 30, 3.6, y=14.5)
        + spine(FRAME, 50, 9, -22, 9)
        + tuple(slab for x in range(44, -20, -12) for slab in spine(GLASS, x, 0.9, x - 6, 0.9))
        + pod(PAINT, -26, -40, 9)
        + pod(GLASS, -28, -31, 6),
        engines=((-48, 22, 5), (-45, 0, 6)),
        turrets=((14, 22, 3), (0, 22, 3)),
    ),
    "merchant": Blueprint(
        spine(FRAME, 34, 4, -36, 4)
        + tuple(slab for x in range(27, -20, -14) for slab in spine(CARGO, x, 8, x - 12, 8, y=10.5))
        + spine(FRAME, 28, 0.9, -28, 0.9, y=13)
        + spine(PLATE, 50, 5, 46, 10, 34, 11, 30, 6)
        + pod(PAINT, 39, 32, 10.5)
        + pod(GLASS, 46, 42, 5)
        + pod(PAINT, -31, -47, 13),
        engines=((-47, 6, 4.4),),
    ),
    "launch": Blueprint(
        pod(PAINT, 4, -44, 9, y=24)
        + pod(PLATE, 42, -38, 19)
        + pod(PAINT, 50, 28, 23)
        + pod(GLASS, 18, 6, 10),
        engines=((-44, 24, 7),),
    ),
    "fighter": Blueprint(
        spine(PAINT, 42, 10, 34, 28, 18, 38, 2, 38, 2, 11, -36, 11),
        engines=((-36, 0, 11),),
    ),
}

_ORDNANCE = {
    "missile": Blueprint(
        spine(PAINT, -18, 6, -46, 22, -40, 0) + spine(GLASS, 50, 0, 26, 9, -40, 9),
        engines=((-42, 0, 11),),
    ),
    "mine": Blueprint(
        spine(PAINT, 50, 0, 0, 12, -50, 0)
        + spine(PAINT, 12, 0, 0, 50, -12, 0)
        + pod(HULL, 27, -27, 27)
        + pod(GLASS, 9, -9, 9)
    ),
}

_WHEEL = Blueprint(
    around(6, *spine(FRAME, 38, 3.5, 8, 3.5))
    + around(12, *spine(HULL, 45, 12.1, 33, 8.9), start=15)
    + around(6, *pod(PLATE, 50, 29, 7.5), *pod(PAINT, 46, 38, 5))
    + around(6, *spine(GLASS, 40, 3.5, 38.4, 3.5), start=30)
    + pod(HULL, 18, -18, 18)
    + pod(PAINT, 12, -12, 12)
    + pod(PLATE, 8, -8, 8)
    + pod(GLASS, 3.5, -3.5, 3.5),
    turrets=((25, 0, 3), (-12.5, 21.6, 3)),
)
_KEEP = Blueprint(
    around(4, *spine(FRAME, 40, 2, 14, 2), *spine(CARGO, 46, 8, 30, 8), start=45)
    + around(4, *pod(HULL, 44, 10, 8), *pod(PLATE, 50, 33, 14), *pod(PAINT, 50, 43, 14))
    + around(4, *spine(GLASS, 39, 7, 37, 7))
    + pod(HULL, 23, -23, 23)
    + pod(PLATE, 15, -15, 15)
    + pod(PAINT, 9, -9, 9)
    + pod(GLASS, 4, -4, 4),
    turrets=((27, 0, 3.6), (-28, 0, 3.6), (0, 27, 3.6)),
)

SCHOOLS = (
    _BLADES | _ORDNANCE | {"station": _WHEEL},
    _HAMMERS | _ORDNANCE | {"station": _KEEP},
    TALONS | _ORDNANCE,
    SHELLS | _ORDNANCE,
)
"""The first side's human ships are of the first school, and the second's of the second."""
KRAVAK, PHALON = 2, 3
_KRAVAK_GUNS = "k_gun", "mkp", "scattergun"
_PHALON_GUNS = "pulser", "bolt_launcher"


@lru_cache(maxsize=1024)
def school_of(design: Armed, human: int) -> int:
    """The alien school whose systems it has more of, or the human one if it has none."""
    kravak = sum(weapon.kind in _KRAVAK_GUNS for weapon in design.weapons)
    phalon = sum(weapon.kind in _PHALON_GUNS for weapon in design.weapons)
    if isinstance(design, ShipDesign):
        kravak += design.advanced_drive
        phalon += design.shroud + any(design.outer_armour)
    if not (kravak or phalon):
        return human
    return KRAVAK if kravak > phalon else PHALON


@cache
def blueprint_of(school: int, shape: str) -> Blueprint:
    plan = SCHOOLS[school][shape]
    if school != PHALON:
        return plan
    return plan._replace(slabs=tuple(Slab(tone, rounded(outline)) for tone, outline in plan.slabs))
