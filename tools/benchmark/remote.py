"""Live games between two couriers on 127.0.0.1, with their real encryption and writes to disk."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from statistics import median, quantiles
from threading import Event

from game.files.scenarios import load_scenario
from game.model.questions import View
from game.players.suggest import suggest
from game.remote.courier import Courier
from game.remote.opening import host_live, join
from game.remote.seat import Seat
from tools.benchmark.figures import Figure, cpu_ms

_PATIENCE = 30
_THOUGHT = 0.1
"""Seconds between answers, in which the last one's writes end, as they do while a person thinks."""


def measure() -> Iterator[Figure]:
    for name in ("lame-duck", "ten-ships"):
        yield from _game(name)


def _game(name: str) -> Iterator[Figure]:
    scenario = load_scenario(name)
    host = host_live(scenario, scenario.sides[0].id, "127.0.0.1:0")
    guest = join(host.stored.invitation)
    guest.changed = host.changed
    guest.on_change = host.on_change
    host.start()
    guest.start()
    with closing(host), closing(guest):
        delays = list(_delays(host, guest))
    what = f"{name}, {len(delays)} answers: from one end to the other"
    yield Figure(f"{what}, median", median(delays), "ms", 50)
    yield Figure(f"{what}, 95th centile", quantiles(delays, n=20, method="inclusive")[-1], "ms", 50)
    papers = host.stored.papers
    yield Figure(
        f"{name}: the log, less its scenario", sum(map(len, papers.entries[1:])) / 1e3, "kB"
    )
    yield Figure(f"{name}: check the whole log, to rejoin", cpu_ms(lambda: Seat(papers), 3), "ms")


def _delays(host: Courier, guest: Courier) -> Iterator[float]:
    def settled() -> bool:
        sights = [end.sight for end in (host, guest) if end.sight]
        in_step = len({(len(s.record.events), len(s.record.decisions)) for s in sights}) == 1
        return len(sights) == 2 and in_step and any(each.asked or each.over for each in sights)

    while _wait(host.changed, settled) and host.sight and not host.sight.over:
        time.sleep(_THOUGHT)
        yield from _answer(*((host, guest) if host.sight.asked else (guest, host)))


def _answer(giver: Courier, other: Courier) -> Iterator[float]:
    """By the clock, from giving an answer until the other end has what came of it, in ms."""
    view, before = giver.sight and giver.sight.asked, other.sight
    assert isinstance(view, View)
    assert before
    answer = suggest(view)
    start = time.perf_counter()
    giver.decide(answer)
    if not before.asked:  # Nothing comes of one side's orders until the other's are written.
        count = len(before.record.decisions)
        _wait(giver.changed, lambda: other.sight and len(other.sight.record.decisions) > count)
        yield (time.perf_counter() - start) * 1000
    _wait(giver.changed, lambda: giver.sight and giver.sight.asked is not view)


def _wait(changed: Event, condition: Callable[[], object]) -> bool:
    while not condition():
        if not changed.wait(_PATIENCE):
            raise TimeoutError("the game has stalled")
        changed.clear()
    return True
