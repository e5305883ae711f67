"""Construction (C): what a design weighs and costs, and what is wrong with it."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from game.geometry.arcs import ALL_ARCS
from game.model.data import Data
from game.model.designs import (
    Armed,
    Bay,
    Designs,
    LaunchDesign,
    ShipDesign,
    ShipType,
    Upgrade,
    Weapon,
)
from game.rules.craft.fighter_types import FIGHTER_TYPES
from game.rules.damage.hull import ROW_POINTS
from game.rules.equipment import magazine_of, magazines
from game.rules.phrases import counted, listed
from game.rules.weapons.armoury import is_gun, mounted_arcs, weapon_name, weapon_rule

HANGAR_MASS = 9
HANGAR_POINTS = 3 * HANGAR_MASS
MOST_SCREENS = 2
_TYPE_LIMITS = ((24, ShipType.ESCORT), (49, ShipType.DESTROYER), (99, ShipType.CRUISER))
# C4, in the order in which they are applied
_UPGRADES = {
    Upgrade.HEAVY: Fraction(5, 3),
    Upgrade.FAST: Fraction(4, 3),
    Upgrade.LONG_RANGE: Fraction(4, 3),
}


class PriceLine(Data, frozen=True):
    part: str
    mass: int
    points: int
    working: str = ""


class Price(Data, frozen=True):
    lines: tuple[PriceLine, ...]

    @property
    def mass(self) -> int:
        """What the parts weigh."""
        return sum(line.mass for line in self.lines)

    @property
    def points(self) -> int:
        return sum(line.points for line in self.lines)


class ConstructionFault(Data, frozen=True):
    rule: str
    text: str
    where: tuple[str | int, ...]
    """The field of the design to look at, and the index in it if it is a list."""


def ship_type(design: ShipDesign) -> ShipType:
    """The type that a design names, or else the one that its mass gives it (S2)."""
    by_mass = (kind for limit, kind in _TYPE_LIMITS if design.mass <= limit)
    return design.type or next(by_mass, ShipType.BEHEMOTH)


def share_of_mass(mass: int, share: int) -> int:
    """A percentage of a mass, rounded half up and at least 1 (C1)."""
    return max(1, (mass * share + 50) // 100)


def least_hull(mass: int) -> int:
    return share_of_mass(mass, 10)


def bay_line(capacity: int) -> PriceLine:
    """The bay for a craft of some mass."""
    mass = math.ceil(1.5 * capacity)
    return PriceLine(f"bay for mass {capacity}", mass, 3 * mass, f"1.5 × {capacity}, rounded up")


def craft_mass(design: ShipDesign | LaunchDesign) -> int:
    return design.mass if isinstance(design, ShipDesign) else price_launch(design).mass


def bay_capacity(bay: Bay, designs: Designs) -> int:
    return bay.capacity or (craft_mass(designs[bay.carries]) if bay.carries else 0)


def weapon_line(weapon: Weapon) -> PriceLine:
    rule = weapon_rule(weapon)
    arcs = mounted_arcs(weapon)
    mass = rule.mass(weapon, len(arcs))
    working = counted(weapon.mines, "mine") if rule.holds_mines else " ".join(arcs) or "all round"
    return PriceLine(weapon_name(weapon), mass, rule.points(weapon, mass), working)


def price_ship(design: ShipDesign, designs: Designs) -> Price:
    """C2 and C3, without the craft that it carries."""
    return _price(design, tuple(bay_capacity(bay, designs) for bay in design.bays))


@lru_cache(maxsize=1024)
def _price(design: ShipDesign, capacities: tuple[int, ...]) -> Price:
    mass = design.mass
    lines = [PriceLine(f"ship of mass {mass}", 0, mass), _hull_line(design)]
    if design.thrust:
        drive, points = ("advanced drive", 3) if design.advanced_drive else ("drive", 2)
        lines.append(_share(f"{drive}, thrust {design.thrust}", mass, 5 * design.thrust, points))
    if design.ftl:
        lines.append(_share("FTL drive", mass, 10, 2))
    if level := design.screens:
        lines.append(_share(f"screens {level}", mass, 5 * level, 3, at_least=3 * level))
    if design.shroud:
        lines.append(_share("vapour shroud", mass, 5, 3))
    lines += [
        *_fittings(design),
        *_boxes("ADFC", design.adfc, 2, 8),
        *[*_boxes("magazine salvos", salvos, 2, 6) for salvos in design.salvo_loads],
        *_boxes("hangars", len(design.hangars), HANGAR_MASS, HANGAR_POINTS),
        *map(bay_line, capacities),
        *_boxes("marines", design.marines, 1, 1),
        *_boxes("cargo", design.cargo, 1, 0),
        *_boxes("passengers", design.passengers, 1, 0),
    ]
    if design.inert or design.inert_mass:
        lines.append(PriceLine("dead weight", design.inert_mass, 0, "does nothing"))
    return Price(tuple(lines))


def price_launch(design: LaunchDesign) -> Price:
    """Prices a launch, with its upgrades and then its marines (C4)."""
    lines = _fittings(design)
    mass = design.marines + sum(line.mass for line in lines)
    lines.insert(0, PriceLine(f"launch of mass {mass}", 0, 2 * mass, f"2 × {mass}"))
    for upgrade, factor in _UPGRADES.items():
        if upgrade in design.upgrades:
            before = sum(line.points for line in lines)
            after = math.ceil(before * factor)
            working = f"{before} × {factor} = {after}, rounded up"
            lines.append(PriceLine(upgrade.replace("_", " "), 0, after - before, working))
    return Price((*lines, *_boxes("marines", design.marines, 1, 1)))


def true_cost(design: LaunchDesign) -> int:
    """The points of a launch together with the bay that it needs."""
    price = price_launch(design)
    return price.points + bay_line(price.mass).points


def craft_lines(design: ShipDesign, designs: Designs) -> list[PriceLine]:
    """The craft that a ship carries, which are priced apart from it (C2)."""
    lines = [
        PriceLine(f"{kind.replace('_', ' ')} fighters", 0, FIGHTER_TYPES[kind].points)
        for kind in design.hangars
    ]
    for craft in (designs[bay.carries] for bay in design.bays if bay.carries):
        if isinstance(craft, LaunchDesign):
            lines.append(PriceLine(craft.title, 0, price_launch(craft).points))
        elif craft.mass < design.mass:  # Anything larger is overweight, and may carry this ship.
            lines.append(PriceLine(craft.title, 0, points_with_craft(craft, designs)))
    return lines


def points_with_craft(design: ShipDesign, designs: Designs) -> int:
    craft = sum(line.points for line in craft_lines(design, designs))
    return price_ship(design, designs).points + craft


def ship_faults(design: ShipDesign, designs: Designs) -> list[ConstructionFault]:
    """Every construction rule that it breaks. The craft that it names must be in `designs`."""
    faults = [*_weapon_faults(design), *_bay_faults(design, designs)]
    if (used := price_ship(design, designs).mass) > design.mass:
        text = f"its parts weigh {used}, which is {used - design.mass} more than its mass"
        faults.append(ConstructionFault("C1", text, ("mass",)))
    if design.hull < (least := least_hull(design.mass)):
        text = f"a ship of mass {design.mass} needs a hull of at least {least}"
        faults.append(ConstructionFault("C1", text, ("hull",)))
    if design.station and design.thrust:
        faults.append(ConstructionFault("N6", "a station has no drive", ("thrust",)))
    if (outer := sum(design.outer_armour)) > design.armour:
        text = f"`armour` counts the boxes of every layer, so it must be at least {outer}"
        faults.append(ConstructionFault("A8", text, ("outer_armour",)))
    if design.screens > MOST_SCREENS:
        faults.append(ConstructionFault("C2", "screens are level 1 or 2", ("screens",)))
    if design.hull_rows not in ROW_POINTS:
        text = f"a hull has {min(ROW_POINTS)} to {max(ROW_POINTS)} rows"
        faults.append(ConstructionFault("C2", text, ("hull_rows",)))
    return [*faults, *_magazine_faults(design)]


def launch_faults(design: LaunchDesign) -> list[ConstructionFault]:
    faults = list(_weapon_faults(design))
    for index, weapon in enumerate(design.weapons):
        if not is_gun(weapon):
            faults.append(
                ConstructionFault("C4", "a launch carries no missiles or mines", ("weapons", index))
            )
    aimed = any(weapon_rule(weapon).needs_fire_control for weapon in design.weapons)
    if aimed and not design.fire_controls:
        faults.append(
            ConstructionFault("C4", "any weapon but a PDS needs a fire control", ("weapons",))
        )
    if not craft_mass(design):
        faults.append(
            ConstructionFault("C4", "a launch must carry something, such as marines", ("id",))
        )
    return faults


def _boxes(part: str, count: int, mass: int, points: int) -> list[PriceLine]:
    return [PriceLine(f"{part} × {count}", count * mass, count * points)] if count else []


def _hull_line(design: ShipDesign) -> PriceLine:
    boxes, rows = design.hull, design.hull_rows
    each = ROW_POINTS.get(rows, 2)
    working = f"{rows} rows, at {each:g} a box" if rows != 4 else ""
    return PriceLine(f"hull × {boxes}", boxes, math.ceil(each * boxes), working)


def _share(part: str, ship_mass: int, share: int, points: int, at_least: int = 1) -> PriceLine:
    mass = max(at_least, share_of_mass(ship_mass, share))
    floor = f", at least {at_least}" if at_least > 1 else ""
    return PriceLine(part, mass, points * mass, f"{share}% of {ship_mass}{floor}")


def _fittings(design: Armed) -> list[PriceLine]:
    inner, *outer = design.layers if isinstance(design, ShipDesign) else (design.armour,)
    return [
        *_boxes("armour", inner, 1, 2),
        *[*_boxes(f"armour, layer {n}", boxes, 1, 2 * n) for n, boxes in enumerate(outer, 2)],
        *_boxes("fire controls", design.fire_controls, 1, 4),
        *_boxes("PDS", design.pds, 1, 3),
        *map(weapon_line, design.weapons),
    ]


def _weapon_faults(design: Armed) -> Iterator[ConstructionFault]:
    for index, weapon in enumerate(design.weapons):
        if text := _weapon_fault(weapon):
            yield ConstructionFault("C2", text, ("weapons", index))


def _weapon_fault(weapon: Weapon) -> str | None:
    rule = weapon_rule(weapon)
    arcs = mounted_arcs(weapon)
    runs = sum(ALL_ARCS[ALL_ARCS.index(arc) - 1] not in arcs for arc in arcs)
    if weapon.beam_class > rule.most_class:
        return f"a {rule.noun} is of class {rule.most_class} at most"
    if len(arcs) > (limit := rule.most_arcs_of(weapon)):
        most = f"at most {counted(limit, 'arc')}" if limit else "no arcs"
        return f"a {weapon_name(weapon)} has {most}"
    if rule.arc_choices and frozenset(arcs) not in rule.arc_choices:
        choices = (listed(sorted(each, key=ALL_ARCS.index)) for each in rule.arc_choices)
        return f"a {rule.noun} has the arcs {', or '.join(choices)}"
    if runs > 1:
        return f"a weapon's arcs must be adjacent, and {', '.join(arcs)} are not"
    if rule.holds_mines and not weapon.mines:
        return f"a {rule.noun} needs at least one mine"
    return None


def _magazine_faults(design: ShipDesign) -> Iterator[ConstructionFault]:
    if design.magazine and design.magazines:
        text = "give `magazine` or `magazines`, not both"
        yield ConstructionFault("C2", text, ("magazine",))
    stores = magazines(design)
    for index, weapon in enumerate(design.weapons):
        if weapon_rule(weapon).uses_magazine and magazine_of(design, weapon) not in stores:
            which = f", and there is no magazine {weapon.magazine or 1}" if stores else ""
            text = f"a salvo launcher needs a magazine{which}"
            yield ConstructionFault("C2", text, ("weapons", index))


def _bay_faults(design: ShipDesign, designs: Designs) -> Iterator[ConstructionFault]:
    for index, bay in enumerate(design.bays):
        capacity = bay_capacity(bay, designs)
        if not capacity:
            yield ConstructionFault(
                "C2", "a bay needs a craft to carry, or a capacity", ("bays", index)
            )
        elif bay.carries and (mass := craft_mass(designs[bay.carries])) > capacity:
            text = f"{bay.carries} has mass {mass}, too much for a bay of capacity {capacity}"
            yield ConstructionFault("C2", text, ("bays", index))
