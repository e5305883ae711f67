"""Ships of our own, in the ship builder's format."""

import json

from game.files.ftlibship.importing import import_ships
from tests.support.files import saved


def their_ship(*systems, **fields):
    """Mass 60 costs 60, the hull 24 and the drive 24."""
    drive = {"name": "drive", "thrust": 4, "advanced": False}
    hull = {"points": 12, "rows": 4, "stealth": "0", "streamlining": "none"}
    return {"name": "Wren", "mass": 60, "hull": hull, "systems": [drive, *systems]} | fields


def gun(name, left="F", arcs=1, size=None, **more):
    return (
        {"name": name, "leftArc": left, "numArcs": arcs} | ({"class": size} if size else {}) | more
    )


def their_file(folder, document):
    return saved(folder, json.dumps(document), "ships.json")


def import_one(folder, document, inert=False):
    (ship,) = import_ships(their_file(folder, document), inert=inert).ships
    return ship
