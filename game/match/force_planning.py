"""How many launches of which design, with what escort, would take a ship, and at what cost."""

import math
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.plane import Point
from game.match.boarding_rehearsal import against_suggested_defence, escorted
from game.model.designs import FighterKind, LaunchDesign
from game.model.table import Table
from game.model.units import Group, Launch, Ship
from game.odds.designs import DesignRun, compare_designs
from game.odds.spreads import DEVIATIONS
from game.odds.what_if import with_units
from game.odds.wording import percent
from game.rules.construction import HANGAR_POINTS
from game.rules.lookup import fresh_id
from game.rules.phrases import counted, listed
from game.rules.setup import new_group, new_launch

USUAL_GOAL = 0.8
MOST_LAUNCHES, MOST_GROUPS, MOST_DESIGNS = 8, 2, 8
_SAMPLES_TO_FAIL, _SAMPLES_TO_PASS, _MOST_SAMPLES = 60, 250, 800


class Force(NamedTuple):
    """Launches of one design, with an escort of standard fighters."""

    design: LaunchDesign
    launches: int
    groups: int
    escort_at: Point
    """The fighters are where the launches come in."""
    cost: int
    """The points of the craft, and of the bays and hangars that they need (C2, C4)."""
    capture: float
    margin: float
    """A sampled chance may be out by this much either way. It is 0 if it is exact."""

    @property
    def escort(self) -> str:
        return counted(self.groups, "fighter group") if self.groups else "none"

    @property
    def odds(self) -> str:
        """An estimate never claims to be certain."""
        if not self.margin:
            return percent(self.capture)
        return f"{min(self.capture, 0.99):.0%} ±{max(self.margin, 0.01):.0%}"


Ladder = tuple[Force, ...]
"""One design and escort, with one launch more on each rung, until it meets the goal or gives up."""


class ForcePlan(NamedTuple):
    target: str
    """The ship's name."""
    goal: float
    ladders: tuple[Ladder, ...] = ()
    """Those that meet the goal come first, by cost, and then the others, by their chance."""
    out_of_reach: tuple[LaunchDesign, ...] = ()
    done: float = 0
    """The share of the work that has been done."""

    def meets(self, force: Force) -> bool:
        return force.capture >= self.goal

    def rank(self, force: Force) -> tuple[float, int]:
        """Less is better."""
        return (-1 if self.meets(force) else -round(force.capture, 2)), force.cost

    @property
    def question(self) -> str:
        return f"What takes {self.target} {self.goal:.0%} of the time?"

    @property
    def answer(self) -> str:
        if not self.ladders:
            return "No launch can board her from here."
        best = self.ladders[0][-1]
        escort = f"with {best.escort}" if best.groups else "with no escort"
        force = f"{best.launches} × {best.design.title} {escort}, for {best.cost} points"
        if self.meets(best):
            return f"The cheapest is {force}."
        return f"Nothing tried does. The nearest is {force}: {best.odds}."

    @property
    def basis(self) -> str:
        far = [design.title for design in self.out_of_reach]
        return (
            "Each design flies its best path, against the suggested defence. Escorts are standard "
            "fighters, already in range, and are listed where they save a launch. Cost includes "
            "bays and hangars (C2, C4). A chance with ± is sampled."
            + (f" Out of reach: {listed(far)}." if far else "")
        )


def plan_forces(
    table: Table, launch: Launch, target: Ship, designs: Iterable[LaunchDesign], goal: float
) -> Iterator[ForcePlan]:
    """Each force starts where `launch` is, in place of all its side's craft that are in flight.

    It yields the plan so far, often. Designs that differ only in name are tried once, and of
    many designs only the best for their cost are.
    """
    gone = craft_in_flight(table, launch.side)
    table = replace(table, units={key: u for key, u in table.units.items() if key not in gone})
    plan, trials = ForcePlan(target.name, goal), list[DesignRun]()
    unlike = {replace(each, id="", name=""): each for each in reversed(list(designs))}
    for design in reversed(unlike.values()):
        trials += compare_designs(table, launch, target, [design])
        yield plan
    far = tuple(each.design for each in trials if each.run.refusal and each.design.marines)
    plan = plan._replace(out_of_reach=far[:MOST_DESIGNS])
    able = (each for each in trials if not each.run.refusal)
    chosen = sorted(able, key=lambda each: each.cost_per_capture)[:MOST_DESIGNS]
    for index, trial in enumerate(chosen, 1):
        ladders = yield from _Search(table, launch, target, trial, plan).ladders()
        ranked = sorted((*plan.ladders, *ladders), key=lambda each: plan.rank(each[-1]))
        plan = plan._replace(ladders=tuple(ranked), done=index / (len(chosen) + 1))
    yield plan._replace(done=1)


def craft_in_flight(table: Table, side: str) -> list[str]:
    return [each.id for each in (*table.active(Launch, side), *table.active(Group, side))]


@dataclass
class _Search:
    """The forces of one design. Each method yields the plan as it stands, while it works."""

    table: Table
    launch: Launch
    target: Ship
    trial: DesignRun
    plan: ForcePlan
    _known: dict[tuple[int, int], Force] = field(default_factory=dict)

    def ladders(self) -> Generator[ForcePlan, None, list[Ladder]]:
        """Those that meet the goal or, if none does, the nearest."""
        meeting, short, most = [], [], MOST_LAUNCHES
        for groups in range(MOST_GROUPS + 1):
            # An escort's odds are slow to sample, so its ladder is climbed only if the top will do.
            if (
                most
                and groups
                and not self.plan.meets(top := (yield from self._rung(most, groups)))
            ):
                short.append(top)
            elif most:
                ladder = yield from self._ladder(most, groups)
                if self.plan.meets(ladder[-1]):
                    meeting.append(ladder)
                    most = len(ladder) - 1  # More escort must save a launch.
                else:
                    short.append(ladder[-1])
        return meeting or [(yield from self._ladder(most, min(short, key=self.plan.rank).groups))]

    def _ladder(self, most: int, groups: int) -> Generator[ForcePlan, None, Ladder]:
        ladder: Ladder = ()
        while len(ladder) < most and not (ladder and self.plan.meets(ladder[-1])):
            ladder += ((yield from self._rung(len(ladder) + 1, groups)),)
        return ladder

    def _rung(self, launches: int, groups: int) -> Generator[ForcePlan, None, Force]:
        if (size := (launches, groups)) not in self._known:
            cast = self.table, self.launch, self.target, self.trial
            for force in _weighed(*cast, size, self.plan.goal):
                self._known[size] = force
                yield self.plan
        return self._known[size]


def _weighed(
    table: Table, launch: Launch, target: Ship, trial: DesignRun, size: tuple[int, int], goal: float
) -> Iterator[Force]:
    """Ever closer estimates for so many launches and groups.

    Sampling stops once it is clear on which side of the goal they lie.
    """
    (launches, groups), post = size, trial.run.path[-1]
    side, flights, cost = launch.side, {}, launches * trial.true_cost
    for _ in range(launches):
        boat = new_launch(fresh_id(table, "launch"), "", side, launch.at, trial.design)
        table = with_units(table, replace(boat, carrier=launch.carrier))  # S15
        flights[boat.id] = trial.run.flight
    for _ in range(groups):
        group = new_group(fresh_id(table, "wing"), "", side, post, FighterKind.STANDARD)
        table, cost = with_units(table, group), cost + group.points + HANGAR_POINTS
    for wave in against_suggested_defence(table, side, escorted(table, side, flights)):
        odds = wave.targets[target.id]
        margin = _margin(odds.capture, wave.samples) if wave.samples else odds.margin
        yield Force(trial.design, launches, groups, post, cost, odds.capture, margin)
        fewest = _SAMPLES_TO_PASS if odds.capture >= goal else _SAMPLES_TO_FAIL
        clear = wave.samples >= fewest and abs(odds.capture - goal) > margin
        if clear or wave.samples >= _MOST_SAMPLES:
            return


def _margin(chance: float, samples: int) -> float:
    """Agresti and Coull's, which is narrower away from an even chance, but never nothing."""
    padded = (chance * samples + 2) / (samples + 4)
    return DEVIATIONS * math.sqrt(padded * (1 - padded) / (samples + 4))
