"""Ids that are used twice, or that name nothing."""

from collections.abc import Collection, Iterable, Iterator

from game.files.document import Fault, Place
from game.files.errors import advice, quote


def repeats(uses: Iterable[tuple[Place, str]], what: str, remedy: str) -> Iterator[Fault]:
    seen = set()
    for place, used in uses:
        if used in seen:
            yield Fault(place, f"{what} {quote(used)} is used twice; {remedy}")
        seen.add(used)


def unknown(
    place: Place, used: str, known: Collection[str], what: str, in_key: bool = False
) -> Iterator[Fault]:
    if used not in known:
        yield Fault(place, f"there is no {what} {quote(used)}; {advice(used, known)}", in_key)
