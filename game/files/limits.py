"""How much a file may ask for. Limits bind the set-up only: play is never refused."""

from typing import NamedTuple

from game.model.house_rules import HOUSE_RULES

FORMAT = 1
"""The newest format of scenario and design files that this release reads."""

YAML_BYTES = 2**20
JSON_BYTES = 10 * 2**20
SAVE_BYTES = 512 * 2**20
NODES = 200_000
CHARACTERS = 10 * YAML_BYTES
"""Like NODES, counted once aliases are expanded."""
DEPTH = 32
SHIPS = 200
CRAFT = 400
TERRAIN = 60
GOALS = 12
LAYERS = 5
COUNT = 2_000
STRENGTH = 500
"""The odds of a boarding combat are given for at most this strength a side."""
RADII = 0.5, 500
"""A piece of terrain, or an area to hold, has a radius of this many inches."""
SEED = 2**64 - 1


class Span(NamedTuple):
    least: int
    most: int


_TURNS = Span(1, 1_000)
_TABLE = Span(1, 1_000)
_BONUS = Span(0, 10)
_PLACE = Span(-1_000_000, 1_000_000)  # Whether it is on the table is checked apart.

_SPANS = {
    "format": Span(1, FORMAT),
    "turns": _TURNS,
    "turn": _TURNS,
    "arrives": Span(0, _TURNS.most),
    "legs": Span(2, 40),
    "first_leg": Span(1, 40),
    "money": Span(0, 100_000),
    "from": _PLACE,
    "to": _PLACE,
    "width": _TABLE,
    "height": _TABLE,
    "seed": Span(0, SEED),
    "dice": Span(1, 10),
    "mass": Span(1, COUNT),
    "hull": Span(1, COUNT),
    "hull_rows": Span(3, 6),
    "class": Span(1, 10),
    "screens": Span(0, 2),
    "course": Span(1, 12),
    "facing": Span(1, 12),
    "fighters": Span(1, 6),
    "damaged": Span(0, 2),
    "initiative": _BONUS,
    "extra_hull": _BONUS,
    "contact_dice": _BONUS,
    "free_jury_rigs": _BONUS,
    "at": _PLACE,
    "via": _PLACE,
    "moves": _PLACE,
    "second_moves": _PLACE,
    "salvos": _PLACE,
}
_GROWN = Span(0, 10 * COUNT)
"""This bounds a saved number that play adds to, such as a ship's speed."""
_TOTAL = Span(0, 10**12)
"""This bounds a saved number that a whole fleet adds to."""

_SAVED_SPANS = {
    **{key: _SPANS[key] for key in ("seed", "width", "height", "facing", "screens", "damaged")},
    "course": Span(1, 13),
    "Position.course": _SPANS["facing"],
    "bow": _SPANS["facing"],
    **dict.fromkeys(("turns", "last_turn"), _TURNS),
    **dict.fromkeys(("at", "to", "via", "track", "path", "start", "end"), _PLACE),
    **dict.fromkeys(("thrust", "pds", "adfc", "fire_controls", "magazine"), Span(0, COUNT)),
    **dict.fromkeys(("points", "events_before", "Outcome.scores", "amount", "extras"), _TOTAL),
    **dict.fromkeys(("Ship.marines", "Party.marines", "crew", "strengths"), _TOTAL),
    **dict.fromkeys(("fighters", "maximum"), Span(0, _SPANS["fighters"].most)),
    **dict.fromkeys(("faces", "sides"), _SPANS["dice"]),
    **dict.fromkeys(("Order.turn", "Order.change"), Span(-_GROWN.most, _GROWN.most)),
    "beam_class": _SPANS["class"],
    "hull_rows": _SPANS["hull_rows"],
}
_LENGTHS = {
    "via": (100, "waypoints"),
    "terrain": (TERRAIN, "pieces"),
    "places": (40, "places"),
    "contacts": (100, "contacts"),
    "hunters": (100, "contacts"),
    "all": (GOALS, "goals"),
    "any": (GOALS, "goals"),
    "ships": (SHIPS, "a side"),
    "launches": (CRAFT, "a side"),
    "fighters": (CRAFT, "a side"),
    "weapons": (COUNT, "entries"),
    "outer_armour": (LAYERS - 1, "layers"),
    "hangars": (COUNT, "entries"),
    "bays": (COUNT, "entries"),
    "magazines": (COUNT, "entries"),
    "inert": (COUNT, "entries"),
}


def span_of(key: str) -> Span:
    """The range of the numbers under a key."""
    return _SPANS.get(key, Span(0, COUNT))


def saved_span_of(kind: str, field: str) -> Span:
    """The range of the numbers in a save, under a field of one of the model's classes."""
    return _SAVED_SPANS.get(f"{kind}.{field}") or _SAVED_SPANS.get(field, _GROWN)


def bounds_of(key: str) -> tuple[float, float]:
    """Like `span_of`, but for radii and house rules too, whose bounds may be fractions."""
    if key == "radius":
        return RADII
    return HOUSE_RULES[key].bounds if key in HOUSE_RULES else span_of(key)


def longest(key: str) -> int:
    """How many entries the list under a key may have."""
    return _LENGTHS[key][0] if key in _LENGTHS else NODES


def length_limit(key: str) -> str:
    """The limit that `longest` gives, in words."""
    return "{:,} {}".format(*_LENGTHS[key])
