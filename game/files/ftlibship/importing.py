"""Imports a file of ships: the designs that fit, those that do not, and how they differ here."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.files import limits
from game.files.disk import file_stem, unused_id
from game.files.errors import quote
from game.files.ftlibship.format import TheirShip, read_ships
from game.files.ftlibship.parts import Conversion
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


class Import(NamedTuple):
    ships: tuple[Imported, ...]
    refused: tuple[Refused, ...]
    """Nothing is dropped from a ship to make it fit: the whole ship is here instead."""


def import_ships(path: Path, taken: Collection[str] = ()) -> Import:
    """Each design gets an id from its name, and none of those `taken`. Raises FileError."""
    ids = set(taken)
    ships, refused = [], []
    for number, theirs in enumerate(read_ships(path), 1):
        name = theirs.name or theirs.ship_class or f"ship {number}"
        conversion = Conversion(theirs)
        if conversion.lacking:
            lacking = listed(dict.fromkeys(conversion.lacking))
            refused.append(Refused(name, f"has {lacking}, which this game lacks"))
            continue
        design = _enlarged(conversion.design(unused_id(name, ids)))
        if faults := ship_faults(design, {}):
            refused.append(Refused(name, f"breaks {faults[0].rule}: {faults[0].text}"))
            continue
        ids.add(design.id)
        points = points_with_craft(design, {})
        differences = (*conversion.notes, *_differences(theirs, design, points))
        if (usual := file_stem(name)) in taken:
            differences += (f"takes the id {quote(design.id)}, as {quote(usual)} is in use",)
        ships.append(Imported(design, points, differences))
    return Import(tuple(ships), tuple(refused))


def _enlarged(design: ShipDesign) -> ShipDesign:
    """Adds room for what weighs more here, such as marines (C3), if a larger hull can give it."""
    larger = design
    while (mass := price_ship(larger, {}).mass) > larger.mass:
        if mass > min(2 * design.mass, limits.COUNT):
            return design
        larger = replace(larger, mass=mass, hull=max(design.hull, least_hull(mass)))
    return larger


def _differences(theirs: TheirShip, design: ShipDesign, points: int) -> list[str]:
    found = []
    if design.mass != theirs.mass:
        found.append(f"mass {design.mass}, not {theirs.mass}, so that its parts fit")
    if design.hull != theirs.hull.points:
        found.append(f"hull {design.hull}, not {theirs.hull.points}, to suit that mass")
    if theirs.points not in (None, points):
        bare = theirs.points == price_ship(design, {}).points
        why = ", which leaves out its fighters" if bare else ""
        found.append(f"{points} points, not the file's {theirs.points}{why}")
    return found
