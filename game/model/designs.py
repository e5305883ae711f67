"""What ships, launches and officers are before a battle. These are also the shapes in files."""

from collections import Counter
from enum import StrEnum
from functools import cached_property

from msgspec import field

from game.geometry.arcs import Arc
from game.model.data import Data


class FighterKind(StrEnum):
    STANDARD = "standard"
    INTERCEPTOR = "interceptor"
    FAST = "fast"
    LONG_RANGE = "long_range"
    ATTACK = "attack"
    HEAVY = "heavy"
    TORPEDO = "torpedo"


class Upgrade(StrEnum):
    HEAVY = "heavy"
    FAST = "fast"
    LONG_RANGE = "long_range"


class ShipType(StrEnum):
    ESCORT = "escort"
    DESTROYER = "destroyer"
    CRUISER = "cruiser"
    BEHEMOTH = "behemoth"


class Setting(StrEnum):
    """The range that a pulser is set to (A5)."""

    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"


class Weapon(Data, frozen=True, cache_hash=True):
    kind: str
    """This is one of the kinds in the armoury, such as `beam`."""
    beam_class: int = field(default=1, name="class")
    arcs: tuple[Arc, ...] = ()
    """If this is left empty, the mount has the forward arcs that cost no extra mass."""
    mines: int = 0
    setting: Setting | None = None
    """If a pulser's is left out, and the scenario gives none, it is medium (A5)."""
    magazine: int = 0
    """A salvo launcher is fed by the magazine of this number, or else by the first (W6)."""


class Bay(Data, frozen=True):
    carries: str | None = None
    """The id of a launch design, or of a tiny ship's design (B12)."""
    capacity: int = 0
    """The mass of craft that fits. Left at 0, that of the craft it carries."""


class Armed(Data, frozen=True, kw_only=True, dict=True, gc=True, cache_hash=True):
    """What ship and launch designs have in common."""

    id: str
    name: str = ""
    armour: int = 0
    marines: int = 0
    fire_controls: int = 0
    pds: int = 0
    weapons: tuple[Weapon, ...] = ()

    @cached_property
    def mounts(self) -> dict[str, Weapon]:
        """Keys each weapon by its name as a system: `beam-1`, `beam-2`, `needle-1`."""
        seen: Counter[str] = Counter()
        mounts = {}
        for weapon in self.weapons:
            seen[weapon.kind] += 1
            mounts[f"{weapon.kind}-{seen[weapon.kind]}"] = weapon
        return mounts

    @property
    def title(self) -> str:
        return self.name or title_of(self.id)


class ShipDesign(Armed, frozen=True, kw_only=True):
    ship_class: str = field(default="", name="class")
    fleet: str = ""
    """The shipyard lists it under this name."""
    mass: int
    hull: int
    hull_rows: int = 4
    thrust: int = 0
    advanced_drive: bool = False
    """Whether it may turn with all of its thrust (A1)."""
    ftl: bool = False
    merchant: bool = False
    station: bool = False
    """A station has no drive, and may fire through its A arc (N6)."""
    type: ShipType | None = None
    """If this is left out, the type follows from the mass (S2)."""
    outer_armour: tuple[int, ...] = ()
    """So many of its armour boxes lie in the second layer, the third and so on (A8)."""
    screens: int = 0
    shroud: bool = False
    adfc: int = 0
    magazine: int = 0
    """The magazine holds this many salvos."""
    magazines: tuple[int, ...] = ()
    """A ship with several magazines gives the salvos in each here, instead."""
    hangars: tuple[FighterKind, ...] = ()
    bays: tuple[Bay, ...] = ()
    cargo: int = 0
    passengers: int = 0
    inert: tuple[str, ...] = ()
    """These name the systems that it carries as dead weight (C5)."""
    inert_mass: int = 0

    @property
    def full_title(self) -> str:
        """Its name and its class, as in "Heron, light cruiser". Initials keep their capitals."""
        if f" {self.title.lower()}".endswith(f" {self.ship_class.lower()}"):
            return self.title
        words = (word.lower() if word.istitle() else word for word in self.ship_class.split())
        return ", ".join(filter(None, (self.title, " ".join(words))))

    @property
    def salvo_loads(self) -> tuple[int, ...]:
        """The salvos in each magazine."""
        return self.magazines or ((self.magazine,) if self.magazine else ())

    @property
    def layers(self) -> tuple[int, ...]:
        """The armour boxes in each layer, the innermost first (A8)."""
        return self.armour - sum(self.outer_armour), *self.outer_armour


class LaunchDesign(Armed, frozen=True, kw_only=True):
    upgrades: tuple[Upgrade, ...] = ()


class Officer(Data, frozen=True):
    """Each ability is a number, and those aboard one ship add up (S15)."""

    id: str
    name: str = ""
    influence: int = 0
    initiative: int = 0
    extra_hull: int = 0
    contact_dice: int = 0
    free_jury_rigs: int = 0

    @property
    def title(self) -> str:
        return self.name or title_of(self.id)


Designs = dict[str, ShipDesign | LaunchDesign]
"""Designs by id. Ships and launches share one set of ids, since a bay can name either."""


def by_id(*designs: ShipDesign | LaunchDesign) -> Designs:
    return {design.id: design for design in designs}


def title_of(text: str) -> str:
    """The text with a capital, which serves as the name of something that has only an id."""
    return text[:1].upper() + text[1:]
