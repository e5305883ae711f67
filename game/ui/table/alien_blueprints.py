"""The two alien schools of design: Kra'Vak talons, and Phalon shells."""

from game.ui.table.slabs import (
    CARGO,
    FRAME,
    GLASS,
    HULL,
    PAINT,
    PLATE,
    Blueprint,
    Slab,
    Tone,
    around,
    pair,
    spine,
)


def _rail(muzzle: float, breech: float, y: float = 0) -> tuple[Slab, ...]:
    """A K-gun: a black barrel with a line of light down it."""
    barrel = spine(FRAME, muzzle, 1.1, muzzle - 4, 1.9, breech, 2.3, y=y)
    return barrel + spine(GLASS, muzzle - 1, 0.35, breech + 3, 0.5, y=y)


def _barbs(tone: Tone, bow: float, stern: float, half: float, count: int) -> tuple[Slab, ...]:
    """A ridge of arrowheads down the keel, each lying over the one behind it."""
    step = (bow - stern) / (count + 0.6)
    tips = (stern + step * (1.6 + n) for n in range(count))
    return tuple(
        slab for x in tips for slab in spine(tone, x, 0, x - step * 1.6, half, x - step * 1.2, 0)
    )


TALONS = {
    "escort": Blueprint(
        _rail(50, 0)
        + pair(HULL, -8, 6, -14, 22, -46, 30, -30, 18, -32, 5)
        + pair(PLATE, 38, 15, 2, 29, -24, 23, -16, 12, 2, 20)
        + pair(PAINT, 38, 15, 13, 24.7, 10, 19)
        + spine(HULL, 32, 0, 14, 9, -14, 14, -34, 8, -42, 0)
        + _barbs(PAINT, 14, -34, 7, 2),
        engines=((-41, 0, 7),),
        turrets=((17, 0, 3),),
    ),
    "destroyer": Blueprint(
        _rail(50, 0, y=5)
        + pair(FRAME, -14, 8, -30, 22, -50, 25, -38, 15, -38, 5)
        + pair(HULL, -4, 8, -8, 22, -24, 25, -28, 8)
        + pair(PLATE, 34, 19, -2, 30, -34, 27, -17, 17, -2, 22)
        + pair(PAINT, 34, 19, 9, 26.6, 6, 21.3)
        + spine(HULL, 36, 0, 20, 11, 8, 10, -14, 15, -36, 9, -45, 0)
        + _barbs(PLATE, 16, -40, 8, 3)
        + _barbs(PAINT, -4, -26, 4, 1),
        engines=((-44, 0, 6),),
        turrets=((22, 0, 3),),
    ),
    "cruiser": Blueprint(
        _rail(50, 10)
        + _rail(42, 0, y=9)
        + pair(FRAME, -18, 10, -32, 27, -50, 32, -40, 19, -40, 6)
        + pair(HULL, 0, 10, -6, 27, -22, 31, -30, 10)
        + pair(PAINT, 10, 36, -18, 38, -40, 33, -18, 28)
        + pair(PLATE, 49, 15, 20, 27, -8, 31, -28, 25, -8, 19, 18, 20)
        + pair(PAINT, 49, 15, 27, 24.1, 24, 19)
        + spine(HULL, 36, 0, 22, 13, 8, 12, -12, 18, -36, 13, -46, 0)
        + _barbs(PLATE, 20, -42, 10, 4)
        + _barbs(PAINT, -2, -26, 4.5, 1),
        engines=((-42, 8, 4.5),),
        turrets=((25, 0, 3), (2, 25, 2.2)),
    ),
    "behemoth": Blueprint(
        _rail(50, 10, y=3.5)
        + _rail(43, 0, y=11)
        + pair(FRAME, -20, 12, -34, 31, -50, 38, -42, 22, -44, 6)
        + pair(HULL, 4, 12, -8, 36, -24, 38, -34, 12)
        + pair(PLATE, 22, 37, -10, 43, -42, 39, -22, 31, -8, 36)
        + pair(PAINT, 22, 37, 0, 41.1, -2, 36.2)
        + pair(PLATE, 50, 17, 24, 29, -4, 32, -30, 26, -6, 20, 20, 21)
        + pair(PAINT, 50, 17, 29, 26.7, 26, 20.2)
        + spine(HULL, 38, 0, 24, 16, 8, 15, -12, 22, -38, 17, -48, 0)
        + pair(PAINT, 14, 11, -12, 19, -34, 15, -12, 14)
        + _barbs(PLATE, 24, -44, 11, 5)
        + _barbs(PAINT, 0, -24, 4.5, 1),
        engines=((-47, 0, 5), (-41, 14, 4.5)),
        turrets=((28, 0, 3), (8, 26, 2.2), (-8, 26, 2.2)),
    ),
    "carrier": Blueprint(
        _rail(50, 10)
        + tuple(
            slab
            for x, y in ((-24, 38), (-4, 34), (16, 28))
            for slab in pair(PLATE, x + 2, 10, x + 4, y - 9, x + 22, y - 2, x - 6, y, x - 14, 10)
            + pair(PAINT, x + 22, y - 2, x + 3, y - 0.6, x + 6, y - 8)
        )
        + spine(HULL, 42, 0, 24, 14, -14, 19, -38, 15, -48, 0)
        + spine(GLASS, 18, 0.4, -30, 0.6, y=12)
        + _barbs(FRAME, 26, -42, 9, 5)
        + _barbs(PAINT, 0, -24, 4.5, 1),
        engines=((-43, 9, 5),),
        turrets=((30, 0, 3),),
    ),
    "merchant": Blueprint(
        spine(FRAME, 34, 3.5, -38, 3.5)
        + tuple(
            slab
            for x in (21, 3, -15)
            for slab in pair(CARGO, x, 3, x + 6, 21, x - 8, 17, x - 14, 3)
        )
        + pair(PAINT, 50, 8, 34, 15, 26, 7, 36, 8)
        + spine(PLATE, 46, 0, 33, 9, 25, 6)
        + spine(PAINT, -31, 3, -36, 15, -47, 0),
        engines=((-45, 0, 6),),
        turrets=((35, 0, 2.5),),
    ),
    "station": Blueprint(
        around(6, *spine(PLATE, 50, 0, 30, 11, 10, 6), *spine(PAINT, 50, 0, 38, 6.6, 40, 0))
        + around(6, *spine(FRAME, 42, 0, 22, 7, 8, 4), *spine(GLASS, 38, 0.4, 24, 0.7), start=30)
        + spine(HULL, 27, 0, 13.5, 23.4, -13.5, 23.4, -27, 0)
        + around(6, *spine(PLATE, 20, 0, 9, 5, 0, 0)),
        turrets=((0, 0, 5),),
    ),
    "launch": Blueprint(
        pair(PAINT, 50, 14, 12, 34, -34, 30, -14, 10, 12, 20)
        + spine(PLATE, 30, 0, 4, 17, -28, 17, -44, 0),
        engines=((-42, 0, 11),),
        turrets=((2, 0, 7),),
    ),
    "fighter": Blueprint(
        spine(PAINT, 22, 0, 4, 14, 50, 30, -14, 38, -42, 0), engines=((-36, 0, 11),)
    ),
}


def _egg(tone: Tone, bow: float, stern: float, half: float, y: float = 0) -> tuple[Slab, ...]:
    """Once it is rounded, it is widest towards the bow."""
    third = (bow - stern) / 3
    return spine(tone, bow, half * 0.5, bow - third, half * 1.15, stern, half * 0.45, y=y)


def _segments(bow: float, stern: float, *halves: float) -> tuple[Slab, ...]:
    """Plates of shell with these half-widths from the bow, each lying over the one behind it."""
    step = (bow - stern) / (len(halves) + 0.7)
    return tuple(
        slab
        for n, half in reversed([*enumerate(halves)])
        for x in [bow - n * step]
        for tone in [PLATE if n % 2 else HULL]
        for slab in spine(tone, x, half * 0.6, x - step * 0.8, half, x - step * 1.7, half * 1.05)
    )


def _fins(*roots: tuple[float, float], sweep: float = 22) -> tuple[Slab, ...]:
    """Pairs of trailing fins, each from a place along the keel out to a half-span."""
    return tuple(
        slab
        for x, y in reversed(roots)
        for slab in pair(
            PAINT, x + 8, 4, x, y * 0.85, x - sweep, y + 1, x - sweep, y, x - 9, y * 0.6, x - 8, 4
        )
    )


# These are the corners that `blueprint_of` rounds off.
SHELLS = {
    "escort": Blueprint(
        _fins((-4, 30), sweep=36)
        + _egg(FRAME, 20, -45, 12)
        + _segments(14, -40, 15, 12, 8)
        + _egg(PLATE, 50, -4, 20)
        + _egg(PAINT, 44, 14, 8),
        engines=((-43, 0, 5),),
        turrets=((30, 0, 4.5),),
    ),
    "destroyer": Blueprint(
        _fins((10, 29), (-22, 20), sweep=28)
        + _egg(FRAME, 30, -47, 13)
        + _segments(22, -44, 17, 15, 12, 8)
        + spine(PLATE, 50, 6, 36, 19, 4, 25, 2, 22, 12, 6)
        + _egg(PAINT, 47, 17, 7),
        engines=((-45, 0, 5),),
        turrets=((34, 0, 3.8), (22, 13, 3)),
    ),
    "cruiser": Blueprint(
        _fins((4, 33), (-14, 28), (-30, 20), sweep=20)
        + _egg(FRAME, 30, -48, 17)
        + _segments(22, -46, 21, 20, 17, 13, 9)
        + spine(PLATE, 50, 9, 38, 24, 10, 32, -4, 33, -4, 30, 8, 18, 3, 4)
        + _egg(PAINT, 47, 12, 8)
        + _egg(FRAME, 6, -38, 3.5),
        engines=((-46, 0, 5.5),),
        turrets=((34, 0, 4.2), (28, 15, 3), (16, 23, 2.4), (-6, 0, 2.6), (-19, 0, 2.2)),
    ),
    "behemoth": Blueprint(
        _fins((0, 38), (-14, 35), (-28, 28), sweep=21)
        + _egg(FRAME, 30, -49, 22)
        + _egg(HULL, -18, -49, 6, y=13)
        + _segments(24, -47, 26, 26, 24, 20, 16, 11)
        + spine(PLATE, 50, 12, 41, 29, 14, 39, -10, 42, -10, 39, 8, 24, 0, 5)
        + pair(PAINT, 40, 17, 33, 28, 10, 36, 10, 34, 27, 22)
        + _egg(PAINT, 48, 9, 10)
        + _egg(FRAME, 4, -42, 4.5),
        engines=((-47, 0, 5.5), (-47, 13, 3.5)),
        turrets=((35, 0, 5), (21, 0, 3), (22, 16, 3), (-6, 0, 3), (-17, 0, 2.6), (-27, 0, 2.2)),
    ),
    "carrier": Blueprint(
        _fins((-26, 27))
        + _egg(FRAME, 36, -48, 25)
        + tuple(
            slab
            for x, y in ((-10, 20), (7, 24), (24, 22))
            for slab in _egg(CARGO, x, x - 24, 9, y=y)
        )
        + _segments(30, -46, 18, 19, 18, 16, 13, 9)
        + spine(PLATE, 50, 7, 40, 20, 18, 24, 22, 6)
        + _egg(PAINT, 47, 22, 8)
        + _egg(PAINT, 16, -36, 4),
        engines=((-46, 0, 6),),
        turrets=((36, 0, 4), (14, 24, 3), (-3, 26, 3), (-20, 22, 3)),
    ),
    "merchant": Blueprint(
        _fins((-36, 17), sweep=14)
        + spine(FRAME, 40, 3.6, 38, 3.6, -40, 3.6, -42, 3.6)
        + tuple(slab for x in (25, 6, -13) for slab in _egg(CARGO, x, x - 17, 10, y=9.5))
        + _egg(PLATE, 50, 26, 13)
        + _egg(PAINT, 46, 33, 5)
        + _egg(HULL, -31, -48, 9),
        engines=((-46, 0, 5),),
        turrets=((40, 0, 2.6),),
    ),
    "station": Blueprint(
        around(8, *_egg(PAINT, 47, 14, 7), start=22.5)
        + around(8, *_egg(HULL, 50, 8, 12))
        + around(8, *_egg(PLATE, 33, 0, 10), start=22.5)
        + around(4, *_egg(FRAME, 15, -8, 9)),
        turrets=((0, 0, 8), (40, 0, 3), (-40, 0, 3), (0, 40, 3), (28, 28, 3), (-28, 28, 3)),
    ),
    "launch": Blueprint(
        _fins((0, 38), sweep=46) + _egg(HULL, 10, -46, 17) + _egg(PLATE, 50, -16, 25),
        engines=((-42, 0, 9),),
        turrets=((20, 0, 10),),
    ),
    "fighter": Blueprint(
        spine(PAINT, 50, 10, 24, 30, -48, 44, -48, 41, 4, 10, -40, 6), engines=((-32, 0, 11),)
    ),
}
