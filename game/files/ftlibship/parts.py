"""Turns one of their ships into a design, part by part, and lists all that is not as it was."""

import math
from collections import Counter
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from game.files.ftlibship.format import FighterWing, FittedPart, TheirShip, extra_parts
from game.files.ftlibship.lacking import Lack, features_lacking, has_ordinary_form, options_lacking
from game.files.ftlibship.weapons import KINDS, arcs_of, weapon_for
from game.files.scalars import fold
from game.model.designs import Bay, FighterKind, ShipDesign, Weapon
from game.rules.construction import MOST_SCREENS, bay_line
from game.rules.craft.fighter_types import FIGHTER_TYPES, FULL_GROUP
from game.rules.damage.hull import ROW_POINTS
from game.rules.phrases import counted
from game.rules.weapons.armoury import weapon_name, weapon_rule

_COUNTED = {"fireControl": "fire_controls", "pds": "pds", "adfc": "adfc", "marines": "marines"}
_SINGLE = ("drive", "ftl", "shroud")
_OTHERS = ("bay", "screen", "magazine", "hangar")
_NAMES = {fold(name): name for name in (*_COUNTED, *KINDS, *_SINGLE, *_OTHERS)}
_HOLDS = {
    "cargo": ("cargo", Fraction(1)),
    "passenger": ("passengers", Fraction(1, 4)),
    "troop": ("passengers", Fraction(1, 3)),
}
_FIGHTERS = {
    ("standard",): FighterKind.STANDARD,
    ("interceptor",): FighterKind.INTERCEPTOR,
    ("attack",): FighterKind.ATTACK,
    ("torpedo",): FighterKind.TORPEDO,
    ("standard", "heavy"): FighterKind.HEAVY,
    ("standard", "fast"): FighterKind.FAST,
    ("standard", "longRange"): FighterKind.LONG_RANGE,
}
_THEIR_MARINE_POINTS, _OUR_MARINE_POINTS = 5, 1
EMPTY_HANGARS = "the fighters given to its empty hangars"


class Conversion:
    def __init__(self, ship: TheirShip) -> None:
        self.lacking: list[Lack] = features_lacking(ship)
        """What the ship has and this game does not."""
        self.useless: list[Lack] = []
        """These could do nothing in either game, so they are dead weight without asking."""
        self.notes: list[str] = []
        self.dearer: Counter[str] = Counter()
        """How many more points each part costs here. One that costs less has a negative number."""
        self.heavier: list[str] = []
        """These parts weigh more here."""
        self.unpriced: list[str] = []
        """These parts were changed, and what the builder charged for them is not known."""
        self._ship = ship
        self._counts: Counter[str] = Counter()
        self._single: dict[str, FittedPart] = {}
        self._weapons: list[Weapon] = []
        self._bays: list[Bay] = []
        typed = (*ship.systems, *ship.weapons, *ship.ordnance, *extra_parts(ship))
        items = [replace(item, name=_NAMES.get(fold(item.name), item.name)) for item in typed]
        self._magazines = [item for item in items if item.name == "magazine" and item.capacity >= 1]
        for item in items:
            self._fit(item)
        self._hangars = self._fighters(self._counts.pop("hangars", 0), ship.fighters)
        self._layers = self._armour()
        if marines := self._counts["marines"]:
            self.heavier.append("marines")
            saved = marines * (_THEIR_MARINE_POINTS - _OUR_MARINE_POINTS)
            self.dearer[f"marines, which cost {_OUR_MARINE_POINTS} a box here"] -= saved

    def design(self) -> ShipDesign:
        """The design at the file's mass, as yet with no id, name or dead weight."""
        ship, drive = self._ship, self._single.get("drive")
        counts: dict[str, Any] = dict(self._counts)
        salvos = tuple(int(magazine.capacity) for magazine in self._magazines)
        counts |= {"magazines": salvos} if len(salvos) > 1 else {"magazine": sum(salvos)}
        if ship.hull.rows in ROW_POINTS:
            counts["hull_rows"] = ship.hull.rows
        return ShipDesign(
            id="",
            mass=ship.mass,
            hull=ship.hull.points,
            armour=sum(self._layers),
            outer_armour=self._layers[1:],
            merchant=ship.civilian,
            thrust=drive.thrust if drive else 0,
            advanced_drive=bool(drive and drive.advanced and drive.thrust),
            ftl="ftl" in self._single,
            shroud="shroud" in self._single,
            weapons=tuple(self._weapons),
            hangars=self._hangars,
            bays=tuple(self._bays),
            **counts,
        )

    def _fit(self, item: FittedPart) -> None:
        options = options_lacking(item)
        name = " ".join((*options, item.name))
        if not (item.name in _NAMES.values() and has_ordinary_form(item)):
            self.lacking.append(Lack(name))
            return
        if options:
            self.lacking.append(Lack(name, "as an ordinary one"))
        if item.name in KINDS:
            self._arm(item)
        elif item.name == "bay":
            self._add_bay(item)
        elif item.name in self._single:
            self.useless.append(Lack(f"a second {item.name}"))
        elif item.name in _SINGLE:
            self._single[item.name] = item
        elif item.name == "screen":
            if (levels := self._counts["screens"] + item.level) > MOST_SCREENS:
                self.useless.append(Lack(f"screens past level {MOST_SCREENS}"))
            self._counts["screens"] = min(levels, MOST_SCREENS)
        elif item.name != "magazine":
            self._counts[_COUNTED.get(item.name, "hangars")] += 1

    def _arm(self, item: FittedPart) -> None:
        if not (weapon := weapon_for(item)):
            self.lacking.append(Lack(f"class-{item.size} {'heavy ' * item.heavy}{item.name}"))
            return
        rule, name = weapon_rule(weapon), weapon_name(weapon)
        if rule.holds_mines and not weapon.mines:
            self.useless.append(Lack(f"a {name} with no mines"))
        elif rule.uses_magazine and not self._magazines:
            self.useless.append(Lack(f"a {name} with no magazine"))
        else:
            if weapon.arcs and len(weapon.arcs) < len(theirs := arcs_of(item)):
                most = counted(len(weapon.arcs), "arc")
                self.notes.append(f"its {name} has {most}, not {len(theirs)}, as C2 allows no more")
                self.unpriced.append(f"the arcs of its {name}")
            self._weapons.append(self._fed(weapon, item) if rule.uses_magazine else weapon)

    def _fed(self, launcher: Weapon, item: FittedPart) -> Weapon:
        if len(self._magazines) == 1:
            return launcher
        ids = [magazine.id for magazine in self._magazines]
        if item.magazine == "" or item.magazine not in ids:
            self.notes.append("a salvo launcher names none of its magazines, so it uses the first")
            return launcher
        return replace(launcher, magazine=ids.index(item.magazine) + 1)

    def _add_bay(self, item: FittedPart) -> None:
        if item.type in _HOLDS:
            space, ratio = _HOLDS[item.type]
            ratio = ratio if item.ratio is None else _exact(item.ratio)
            self._counts[space] += math.ceil(_exact(item.capacity) * ratio)
            if item.type == "troop":
                self.notes.append("its troop berths are passenger space here, and do not fight")
        elif item.type in ("boat", "tender") and (capacity := int(item.capacity)):
            self._bays.append(Bay(capacity=capacity))
            line = bay_line(capacity)
            if capacity != item.capacity:
                self.notes.append(f"its {item.type} bay holds {capacity}, not {item.capacity:g}")
            if item.ratio is not None and math.ceil(item.capacity * item.ratio) < line.mass:
                self.heavier.append(f"{item.type} bays")
            if item.type == "boat":
                self.dearer["boat bays, which are free in the builder"] += line.points
        else:
            self.lacking.append(Lack(f"{item.type} bay".strip()))

    def _armour(self) -> tuple[int, ...]:
        """The boxes in each layer, from the innermost."""
        layers = [layer if isinstance(layer, int) else sum(layer) for layer in self._ship.armour]
        filled = tuple(filter(None, layers))
        if tuple(layers[: len(filled)]) != filled:
            self.notes.append("its empty layers of armour are closed up")
            self.unpriced.append("its layers of armour")
        return filled

    def _fighters(self, hangars: int, wings: list[FighterWing]) -> tuple[FighterKind, ...]:
        kinds = [self._fighter_kind(wing) for wing in wings[:hangars]]
        if any(wing.number != FULL_GROUP for wing in wings):
            self.notes.append(f"each of its fighter groups starts with {FULL_GROUP} fighters")
        if len(wings) > hangars:
            self.lacking.append(Lack("fighters with no hangar", "left behind"))
        elif empty := hangars - len(wings):
            self.notes.append("its empty hangars are given standard fighters")
            self.dearer[EMPTY_HANGARS] += empty * FIGHTER_TYPES[FighterKind.STANDARD].points
        return (*kinds, *[FighterKind.STANDARD] * (hangars - len(kinds)))

    def _fighter_kind(self, wing: FighterWing) -> FighterKind:
        mods = tuple(dict.fromkeys(wing.mods))
        skill = (wing.skill,) * (wing.skill != "standard")
        nearest = (_FIGHTERS.get((wing.type, *kept)) for kept in (mods, mods[:1], ()))
        kind = next(filter(None, nearest), FighterKind.STANDARD)
        if skill or (wing.type, *mods) not in _FIGHTERS:
            name = " ".join((*skill, *mods, wing.type, "fighters"))
            self.lacking.append(Lack(name, f"as {kind.replace('_', ' ')} fighters"))
        return kind


def _exact(number: float) -> Fraction:
    """A third or a tenth as it was meant, so that rounding up adds nothing to it."""
    return Fraction(number).limit_denominator(1000)
