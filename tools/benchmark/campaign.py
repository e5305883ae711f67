"""Whether the bundled campaigns reward sensible play, punish bad habits, and play quickly."""

import os
import time
from collections.abc import Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

from joblib import Parallel, delayed

from game.campaign import voyage
from game.campaign.captain import Captain, resolved
from game.campaign.cruise import OURS, Contact, Cruise, CruiseEnd, Waiting
from game.campaign.encounters import new_battle
from game.campaign.keeping import KeptCruise
from game.campaign.loading import BUNDLED, load_campaign
from game.campaign.squadron import strength
from game.files.folders import yaml_files
from game.players.computer import Player
from game.ui.app import App
from game.ui.campaign.scene import CruiseScene
from tools.benchmark.figures import Figure, cpu_ms, cpu_samples
from tools.lazy_plans import HABITS

_FIRST_SEED = 500_000
"""Lower ones are for tuning."""


class NeverBoards(Captain):
    """It looks for gunfights, since it could not win a battle for a prize."""

    def players(self, seed: int) -> dict[str, Player]:
        players = super().players(seed)
        quick = players[OURS]
        return players | {OURS: lambda view: HABITS["never-board"](view, quick(view))}

    def boarders(self, cruise: Cruise) -> int:
        return 0


class TakesTheSafest(Captain):
    def choose(self, cruise: Cruise) -> Contact:
        return min(
            cruise.contacts, key=lambda each: each.intelligence.least + each.intelligence.most
        )


class NeverRepairs(Captain):
    def repair(self, cruise: Cruise, *jobs: str) -> Cruise:
        return cruise

    def shortfall(self, cruise: Cruise) -> int:
        return 0


CAPTAINS = {
    "sensible": Captain(),
    "never-board": NeverBoards(),
    "safest": TakesTheSafest(),
    "never-repair": NeverRepairs(),
}


class _Played(NamedTuple):
    won: bool
    battles: int
    prizes: int
    midway: int
    """The squadron's strength halfway through, or 0 if it did not get so far."""
    seconds: float


def _play(name: str, habit: str, seed: int) -> _Played:
    start, midway = time.process_time(), 0
    cruise = voyage.begin(load_campaign(name), seed)
    while not cruise.ending:
        if not midway and 2 * cruise.leg > cruise.campaign.legs + 1:
            midway = strength(cruise)
        cruise = CAPTAINS[habit].step(cruise)
    won, seconds = cruise.ending is CruiseEnd.WON, time.process_time() - start
    return _Played(won, len(cruise.battles), cruise.prizes_taken, midway, seconds)


def _frames() -> Iterator[Figure]:
    """The pages of one whole cruise at 1920×1080: each one's first frame, and a later one."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = App.open((1920, 1080))
    kept = KeptCruise.new(voyage.begin(load_campaign("pirate"), _FIRST_SEED))
    app.push(CruiseScene(kept, print))
    app.step()
    frames: dict[Waiting, list[list[float]]] = {}
    while not kept.cruise.ending:
        if kept.cruise.waiting is Waiting.BATTLE:
            kept.settle(resolved(new_battle(kept.cruise)))
        else:
            kept.advance(Captain().step(kept.cruise))
        frames.setdefault(kept.cruise.waiting, []).append(cpu_samples(app.step, 14))
    yield Figure("Saving a cruise at its end", cpu_ms(kept.save), "ms", 10)
    app.quit()
    app.close_window()
    for page, visits in frames.items():
        yield Figure(f"The longest frame at `{page}`", max(map(max, visits)), "ms", 50)
        yield Figure("A later frame there", median(each[-1] for each in visits), "ms", 16)


def measure(scenarios: Sequence[str] = (), games: int = 100, jobs: int = -1) -> Iterator[Figure]:
    """`scenarios` names the campaigns to try."""
    yield from _frames()
    seeds, of = range(_FIRST_SEED, _FIRST_SEED + games), f"% of {games}"
    for name in scenarios or [path.stem for path in yaml_files(BUNDLED)]:
        cruises = Parallel(jobs)(delayed(_play)(name, "sensible", seed) for seed in seeds)
        wins = 100 * fmean(each.won for each in cruises)
        yield Figure(f"`{name}`: sensible play wins", wins, of, 65, 35)
        yield Figure(f"`{name}`: battles", fmean(each.battles for each in cruises), "", 12, 8)
        yield Figure(f"`{name}`: prizes", fmean(each.prizes for each in cruises), "", None, 3)
        best = sorted(cruises, key=lambda each: -each.midway)[: max(1, games // 4)]
        safe = 100 * fmean(each.won for each in best)
        yield Figure(
            f"`{name}`: the strongest quarter at midway wins", safe, f"% of {len(best)}", 90
        )
        yield Figure(f"`{name}`: a cruise", median(each.seconds for each in cruises), "s", 5)
        for habit in list(CAPTAINS)[1:]:
            lazy = Parallel(jobs)(delayed(_play)(name, habit, seed) for seed in seeds)
            share = 100 * fmean(each.won for each in lazy)
            yield Figure(f"`{name}`: `{habit}` wins", share, of, round(wins - 15))
