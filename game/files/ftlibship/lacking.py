"""What their ships can have and ours cannot, and what becomes of it if the player takes them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from game.files.ftlibship.format import FittedPart, TheirShip
from game.files.ftlibship.weapons import TORPEDOES
from game.rules.damage.hull import ROW_POINTS
from game.rules.phrases import listed

_CROSS_OPEN_SPACE = ("transporter", "boardingTorpedoLauncher", "boardingTorpedoMagazine")
_PLAIN_WORDS = {
    "ads": "area defence system",
    "adfc": "ADFC",
    "amt": "antimatter missile",
    "ecm": "ECM",
    "emp": "EMP projector",
    "er": "extended-range",
    "ftl": "FTL drive",
    "gatling": "gatling battery",
    "gravitic": "gravitic gun",
    "kgun": "K-gun",
    "meson": "meson projector",
    "particle": "twin particle array",
    "reflex": "reflex field",
    "suicide": "suicide charge",
    "twostage": "two-stage",
}


class Lack(NamedTuple):
    name: str
    """This is in the file's own words, such as `area screen` or `cloakField`."""
    instead: str = ""
    """If this is given, an ordinary part does the work, and only what was special is lost."""

    @property
    def label(self) -> str:
        """Its name on a record sheet."""
        words = " ".join(_PLAIN_WORDS.get(word, word) for word in self.name.split())
        words = re.sub(r"(?<=[a-z])[A-Z]", lambda capital: f" {capital[0].lower()}", words)
        return f"{words} ({self.instead})" if self.instead else words


def reason_to_refuse(lacking: Iterable[Lack]) -> str:
    names = dict.fromkeys(lack.name for lack in lacking)
    crossing = [name for name in names if name in _CROSS_OPEN_SPACE]
    others = [name for name in names if name not in crossing]
    reasons = (
        (others, "which this game lacks"),
        (crossing, "which this game leaves out, as nobody crosses open space (B1)"),
    )
    return "has " + "; and ".join(f"{listed(parts)}, {why}" for parts, why in reasons if parts)


def options_lacking(item: FittedPart) -> list[str]:
    """The variations on an item that this game lacks."""
    chosen = {
        "advanced": item.advanced and item.name != "drive",
        "area": item.area,
        "high-intensity": item.high_intensity,
        "rack": item.is_rack,
        "critical-hit": item.crit_rules,
        "tug": item.transfer_mass,
        item.modifier: item.modifier
        and not (item.name == "torpedoPulse" and item.modifier in TORPEDOES),
    }
    return [option for option, present in chosen.items() if present]


def has_ordinary_form(item: FittedPart) -> bool:
    """Whether the ordinary part can stand in. For a cut-down one, it would be a gain."""
    return not (item.is_rack or (item.name == "kgun" and item.modifier == "short"))


def features_lacking(ship: TheirShip) -> list[Lack]:
    hull = ship.hull
    regenerates = any(isinstance(layer, list) and any(layer[1:]) for layer in ship.armour)
    features = {
        Lack(f"a hull of {hull.rows} rows", "as four"): hull.rows not in ROW_POINTS,
        Lack("a stealth hull", "as an ordinary hull"): hull.stealth,
        Lack("streamlining"): hull.streamlining != "none",
        Lack(f"{ship.orientation} orientation", "with the usual arcs"): ship.orientation != "alpha",
        Lack("a flawed design", "as a sound one"): ship.flawed,
        Lack("regenerative armour", "as ordinary armour"): regenerates,
        Lack("gunboats"): ship.gunboat_squadrons,
    }
    return [feature for feature, present in features.items() if present]
