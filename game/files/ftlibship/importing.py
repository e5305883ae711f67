"""Imports a file of ships: the designs that fit, those that do not, and how they differ here."""

from collections import Counter
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.files import limits
from game.files.disk import file_stem, unused_id
from game.files.errors import quote
from game.files.ftlibship.format import FiledShip, ShipPlacing, TheirGame, TheirShip, read_ships
from game.files.ftlibship.lacking import reason_to_refuse
from game.files.ftlibship.parts import EMPTY_HANGARS, Conversion
from game.model.designs import ShipDesign
from game.rules.construction import least_hull, points_with_craft, price_ship, ship_faults
from game.rules.phrases import listed


class Imported(NamedTuple):
    design: ShipDesign
    points: int
    """These include the points of its craft."""
    differences: tuple[str, ...]
    """Each of these says how the design differs from what the file says."""


class Refused(NamedTuple):
    name: str
    reason: str
    could_be_inert: bool = False
    """Whether it is refused only for systems that it could carry as dead weight (C5)."""


class Import(NamedTuple):
    ships: tuple[Imported, ...]
    refused: tuple[Refused, ...]
    """Nothing is dropped from a ship to make it fit: the whole ship is here instead."""
    game: TheirGame | None = None
    opening: tuple[tuple[ShipDesign, ShipPlacing], ...] = ()
    """These are the ships that the game sets out. Sister ships share a design."""


def import_ships(path: Path, taken: Collection[str] = (), inert: bool = False) -> Import:
    """Each design gets an id from its name, and none of those `taken`. Raises FileError.

    With `inert`, a ship carries what this game lacks as dead weight, instead of being refused.
    """
    file, ids = read_ships(path), set(taken)
    ships, refused, opening = [], [], []
    sisters: dict[ShipDesign, ShipDesign] = {}
    for entry in file.entries:
        ship = _converted(entry, inert)
        if isinstance(ship, Refused):
            refused.append(ship)
            continue
        if not (file.game and ship.design in sisters):
            design = sisters[ship.design] = replace(ship.design, id=unused_id(entry.name, ids))
            ids.add(design.id)
            notes = ship.differences
            if (usual := file_stem(entry.name)) in taken:
                notes += (f"takes the id {quote(design.id)}, as {quote(usual)} is in use",)
            ships.append(Imported(design, ship.points, notes))
        if entry.placing:
            opening.append((sisters[ship.design], entry.placing))
    return Import(tuple(ships), tuple(refused), file.game, tuple(opening))


def _converted(entry: FiledShip, inert: bool) -> Imported | Refused:
    name, theirs = entry.name, entry.ship
    if isinstance(theirs, str):
        return Refused(name, theirs)
    if not (theirs.mass and theirs.hull.points):
        missing = "hull" if theirs.mass else "mass"
        return Refused(name, f"has no {missing} yet; finish it in the ship builder")
    conversion = Conversion(theirs)
    ship_class = " ".join(theirs.ship_class.split())
    as_filed = replace(
        _with_dead_weight(conversion),
        name=name,
        ship_class=ship_class if ship_class != name else "",
        fleet=entry.fleet,
    )
    design = _enlarged(as_filed)
    faults = ship_faults(design, {})
    if conversion.lacking and not inert:
        return Refused(name, reason_to_refuse(conversion.lacking), could_be_inert=not faults)
    if faults:
        return Refused(name, f"breaks {faults[0].rule}: {faults[0].text}")
    differences = (
        *([f"carries as dead weight: {listed(design.inert)}"] if design.inert else []),
        *dict.fromkeys(conversion.notes),
        *_size_differences(conversion, as_filed, design),
        *_price_differences(conversion, theirs, as_filed, design),
    )
    return Imported(design, points_with_craft(design, {}), differences)


def _with_dead_weight(conversion: Conversion) -> ShipDesign:
    """The file gives no part's mass, so dead weight takes the room that the rest leave (C5)."""
    design = conversion.design()
    labels = Counter(lack.label for lack in (*conversion.lacking, *conversion.useless))
    if not labels:
        return design
    inert = tuple(label if count == 1 else f"{label} × {count}" for label, count in labels.items())
    spare = design.mass - price_ship(_with_least_hull(replace(design, marines=0)), {}).mass
    return replace(design, inert=inert, inert_mass=max(spare, 0))


def _enlarged(design: ShipDesign) -> ShipDesign:
    """Adds room for what weighs more here, such as marines (C3), if a larger hull can give it."""
    larger = _with_least_hull(design)
    while (mass := price_ship(larger, {}).mass) > larger.mass:
        if mass > min(2 * design.mass, limits.COUNT):
            return design
        larger = _with_least_hull(replace(larger, mass=mass))
    return larger


def _with_least_hull(design: ShipDesign) -> ShipDesign:
    return replace(design, hull=max(design.hull, least_hull(design.mass)))


def _size_differences(
    conversion: Conversion, as_filed: ShipDesign, design: ShipDesign
) -> Iterator[str]:
    if design.mass != as_filed.mass:
        parts = listed(dict.fromkeys(conversion.heavier))
        why = f"to hold its {parts}, which weigh more here"
        if not conversion.heavier:
            why = f"as its parts weigh more than that: {_weights(as_filed)}"
        yield f"mass {design.mass}, not {as_filed.mass}, {why}"
    if design.hull != as_filed.hull:
        yield f"hull {design.hull}, not {as_filed.hull}, the least for mass {design.mass} (C1)"


def _weights(design: ShipDesign) -> str:
    weights: Counter[str] = Counter()
    for line in price_ship(design, {}).lines:
        weights[line.part.partition(" ×")[0].partition(",")[0]] += line.mass
    return ", ".join(f"{part} {mass}" for part, mass in weights.most_common() if mass)


def _price_differences(
    conversion: Conversion, theirs: TheirShip, as_filed: ShipDesign, design: ShipDesign
) -> Iterator[str]:
    """Accounts for every point, even where the differences happen to cancel."""
    if theirs.points is None:
        return
    points, causes = points_with_craft(design, {}), Counter(conversion.dearer)
    larger = "the larger ship" if design.mass != as_filed.mass else "the stronger hull"
    causes[larger] = points - points_with_craft(as_filed, {})
    rest = points - theirs.points - causes.total()
    fighters = points - price_ship(design, {}).points - causes[EMPTY_HANGARS]
    changed = [*["its dead weight"] * bool(design.inert), *dict.fromkeys(conversion.unpriced)]
    if rest == fighters:
        causes["its fighters, which the file leaves out"] = rest
    else:
        causes[listed(changed) if changed else "no part: the file's own total is out"] = rest
    terms = [f"{'+' if n > 0 else '−'}{abs(n)} for {part}" for part, n in causes.items() if n]
    if terms:
        same = points == theirs.points
        compared = "as in the file" if same else f"not the file's {theirs.points}"
        yield f"{points} points, {compared}: {'; '.join(terms)}"
