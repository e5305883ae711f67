"""The table of weapons: how each is built (C2) and how it is used (W2 to W7)."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache

from game.geometry.arcs import ALL_ARCS, Arc
from game.geometry.plane import round_up
from game.model.data import Data
from game.model.designs import Weapon, WeaponKind


class Effect(Enum):
    BEAM_DICE = auto()
    """A beam die for each band of range that is left, counting the target's."""
    TORPEDO = auto()
    NEEDLE = auto()
    SALVO = auto()
    MINE = auto()

    @property
    def is_direct(self) -> bool:
        """Whether it is fired at a target in step 9."""
        return self not in (Effect.SALVO, Effect.MINE)


class Pattern(Data, frozen=True, kw_only=True):
    name: str
    rule: str
    effect: Effect
    mass: Callable[[Weapon, int], int]
    """For a weapon with so many arcs."""
    points: Callable[[Weapon, int], int] = lambda _, mass: 3 * mass
    free_arcs: Callable[[Weapon], int] = lambda _: 3
    """How many arcs cost no extra mass."""
    most_arcs: int = 3
    band: int = 0
    """Inches in each band of range."""
    bands: Callable[[Weapon], int] = lambda _: 1
    screened: bool = False
    shots: Callable[[Weapon], int] | None = None
    """For one that carries its own."""
    uses_magazine: bool = False

    @property
    def noun(self) -> str:
        """Its name without a class."""
        return self.name.removeprefix("class-{} ")


def _beam_mass(beam: Weapon, arcs: int) -> int:
    if beam.beam_class <= 2:
        return beam.beam_class + (beam.beam_class == 2 and arcs > 3)
    quarter = 1 << (beam.beam_class - 3)
    return quarter * (3 + arcs)


PATTERNS = {
    WeaponKind.BEAM: Pattern(
        name="class-{} beam",
        rule="W2",
        effect=Effect.BEAM_DICE,
        mass=_beam_mass,
        free_arcs=lambda beam: {1: 6, 2: 3}.get(beam.beam_class, 1),
        most_arcs=6,
        band=12,
        bands=lambda beam: beam.beam_class,
        screened=True,
    ),
    WeaponKind.PULSE_TORPEDO: Pattern(
        name="pulse torpedo",
        rule="W3",
        effect=Effect.TORPEDO,
        mass=lambda _, arcs: 3 + arcs,
        free_arcs=lambda _: 1,
        band=6,
        bands=lambda _: 5,
    ),
    WeaponKind.NEEDLE: Pattern(
        name="needle beam",
        rule="W4",
        effect=Effect.NEEDLE,
        mass=lambda *_: 2,
        free_arcs=lambda _: 1,
        most_arcs=1,
        band=12,
    ),
    WeaponKind.SUBMUNITION: Pattern(
        name="submunition pack",
        rule="W5",
        effect=Effect.BEAM_DICE,
        mass=lambda *_: 1,
        band=6,
        bands=lambda _: 3,
        shots=lambda _: 1,
    ),
    WeaponKind.SALVO_LAUNCHER: Pattern(
        name="salvo launcher",
        rule="W6",
        effect=Effect.SALVO,
        mass=lambda *_: 3,
        band=24,
        uses_magazine=True,
    ),
    WeaponKind.SALVO_RACK: Pattern(
        name="salvo rack",
        rule="W6",
        effect=Effect.SALVO,
        mass=lambda *_: 4,
        band=24,
        shots=lambda _: 1,
    ),
    WeaponKind.MINELAYER: Pattern(
        name="minelayer",
        rule="W7",
        effect=Effect.MINE,
        mass=lambda layer, _: 2 + layer.mines,
        points=lambda layer, _: 6 + 2 * layer.mines,
        free_arcs=lambda _: 0,
        most_arcs=0,
        shots=lambda layer: layer.mines,
    ),
}

_FROM_THE_BOW = (Arc.F, Arc.FP, Arc.FS, Arc.AP, Arc.AS, Arc.A)


def weapon_name(weapon: Weapon) -> str:
    return PATTERNS[weapon.kind].name.format(weapon.beam_class)


def effect_of(weapon: Weapon) -> Effect:
    return PATTERNS[weapon.kind].effect


@cache
def mounted_arcs(weapon: Weapon) -> tuple[Arc, ...]:
    """The arcs that it is built with, clockwise from the bow."""
    arcs = weapon.arcs or _FROM_THE_BOW[: PATTERNS[weapon.kind].free_arcs(weapon)]
    return tuple(arc for arc in ALL_ARCS if arc in arcs)


@cache
def firing_arcs(weapon: Weapon) -> tuple[Arc, ...]:
    """W1: its own arcs, and never A."""
    return tuple(arc for arc in mounted_arcs(weapon) if arc is not Arc.A)


def reach(weapon: Weapon) -> int:
    pattern = PATTERNS[weapon.kind]
    return pattern.band * pattern.bands(weapon)


def band_at(weapon: Weapon, inches: float) -> int:
    """Which band of range a distance is in, from 1."""
    return round_up(inches, PATTERNS[weapon.kind].band) or 1


def dice_at(weapon: Weapon, inches: float) -> int:
    """How many dice a direct-fire weapon rolls at a range: none beyond its reach."""
    pattern = PATTERNS[weapon.kind]
    bands_left = max(0, pattern.bands(weapon) - band_at(weapon, inches) + 1)
    return bands_left if pattern.effect is Effect.BEAM_DICE else min(bands_left, 1)


def stands_in_for_pds(weapon: Weapon) -> bool:
    """W8."""
    return weapon.kind is WeaponKind.BEAM and weapon.beam_class == 1
