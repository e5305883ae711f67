"""The base of every piece of game data."""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import cast

from msgspec import Struct


class Data(Struct, frozen=True, omit_defaults=True, gc=False):
    """It is never changed in place, nor is any dict inside it. Make a copy with `replace`.

    So it makes no cycles, and the garbage collector is spared from following it.
    """


def shared[D: Data](data: D) -> D:
    """One object for all that are equal, so that caches find it without comparing its fields."""
    return cast("D", _first_seen(data))


_first_seen = lru_cache(maxsize=8192)(lambda data: data)


def kept_for_last[D: Data, *Keys, T](work: Callable[[D, *Keys], T]) -> Callable[[D, *Keys], T]:
    """Keeps the results for the last table or scenario seen, as those cannot be hashed."""
    last: tuple[D | None, dict[Hashable, T]] = None, {}

    @wraps(work, updated=())
    def kept(data: D, *keys: *Keys) -> T:
        nonlocal last
        seen, results = last  # Read once: a cluster's workers play several games in threads.
        if seen is not data:
            _, results = last = data, {}
        if keys not in results:
            results[keys] = work(data, *keys)
        return results[keys]

    return kept
