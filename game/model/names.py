"""Names that can be told apart."""

from collections import Counter
from collections.abc import Iterable
from unicodedata import normalize

from msgspec.structs import replace

from game.model.designs import title_of
from game.model.scenario import GroupSetup, LaunchSetup, ShipSetup, SideSetup
from game.model.units import Unit


def told_apart[Named: SideSetup | ShipSetup | LaunchSetup | GroupSetup | Unit](
    things: Iterable[Named],
) -> list[Named]:
    """Gives each a name. Those that share one have their ids added, as in "Kestrel (b2)"."""
    named = [each if each.name else replace(each, name=title_of(each.id)) for each in things]
    uses = Counter(_as_read(each.name) for each in named)
    return [
        replace(each, name=f"{each.name} ({each.id})") if uses[_as_read(each.name)] > 1 else each
        for each in named
    ]


def _as_read(name: str) -> str:
    return " ".join(normalize("NFKC", name).casefold().split())
