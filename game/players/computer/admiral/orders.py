"""The admiral's orders: ship by ship, a knock-out among its options, judged by rehearsals."""

from collections.abc import Callable
from statistics import fmean

import numpy as np

from game.model.answers import Answer, Orders
from game.model.questions import View
from game.players.appraisal.move_arrays import Array
from game.players.appraisal.squadron import Squadron
from game.players.appraisal.worth import stake
from game.players.computer.admiral.foresight import Foresight
from game.players.computer.admiral.rehearsal import Rehearsal
from game.players.computer.admiral.standing import standing
from game.players.computer.order_writing import orders_for

_WORK = 45_000
"""The bound on a turn's rehearsals, in questions answered times the units on the table."""
_ENTRANTS = 12
_HEATS = (1, 2, 4, 8)
"""The rehearsals that each option has had by each heat. The worse half drop out after each."""
_REHEARSED = 1.0
"""The weight of a rehearsal, against the expert's values, which alone see past this turn."""
_NOVELTY = 0.015
_NOVEL_INCHES = 6
"""An entrant may be worse by that share of its ship for each inch, to this, from the others."""


class _Trials:
    """Every plan meets the same guesses and the same luck, so that only the plans differ."""

    def __init__(
        self, foresight: Foresight, ships: tuple[str, ...], player: Callable[[View], Answer]
    ) -> None:
        self._us, self._ships = foresight.us, ships
        them, guesses = foresight.them, foresight.guesses
        enemies = {ship.id for ship in them.ours.ships}
        orders = [orders_for(them, guess, enemies) for guess in guesses]
        self._rehearsals = [
            Rehearsal(them.table, orders[number % len(orders)], number, player)
            for number in range(_HEATS[-1])
        ]
        self._standings: dict[tuple[int, ...], list[float]] = {}

    @property
    def work(self) -> int:
        return sum(rehearsal.work for rehearsal in self._rehearsals)

    def mean(self, plan: Array, count: int) -> float:
        """Our standing after so many rehearsals of these options, one for each ship."""
        found, side = self._standings.setdefault(tuple(plan), []), self._us.side
        if due := self._rehearsals[len(found) : count]:
            orders = orders_for(self._us, plan, self._ships)
            found += (standing(rehearsal.after(side, orders), side) for rehearsal in due)
        return fmean(found[:count])


def best_orders(
    foresight: Foresight, ships: tuple[str, ...], player: Callable[[View], Answer]
) -> Orders:
    """The ships that matter most go first, and any that the work does not reach keep their plan.

    `player` answers all but orders, for both sides, in the rehearsals.
    """
    ours, values = foresight.us.ours, foresight.values()
    plan, trials = ours.best(values), _Trials(foresight, ships, player)
    stakes = np.array([stake(ours.table, ship) for ship in ours.ships])
    for index in np.argsort(-stakes, kind="stable").tolist():
        entrants = _entrants(ours, index, values / stakes[index])
        plan = _knock_out(trials, values, plan, index, entrants)
    return orders_for(foresight.us, plan, ships)


def _knock_out(
    trials: _Trials, values: Array, plan: Array, index: int, entrants: list[int]
) -> Array:
    """The plan, with one ship's option changed for the entrant that does best."""
    plans = np.tile(plan, (len(entrants), 1))
    plans[:, index] = entrants
    for count in _HEATS:
        means = []
        for each in plans:
            if trials.work > _WORK:
                return plan
            means.append(trials.mean(each, count))
        worths = values[plans[:, index]] + _REHEARSED * np.array(means)
        plans = plans[np.argsort(-worths, kind="stable")[: (len(plans) + 1) // 2]]
        if count > 1:
            plan = plans[0]
        if len(plans) == 1 or (count > 1 and min(means) == max(means)):
            break
    return plan


def _entrants(ours: Squadron, index: int, shares: Array) -> list[int]:
    """A ship's best option, then good ones that are unlike it: neighbours would fare the same.

    `shares` is the worth of each option, as a share of the ship's stake. Shape (options,).
    """
    span = ours.spans[index]
    ends, left = ours.ends.pick(span), shares[span].copy()
    gaps = np.full(len(left), float(_NOVEL_INCHES))
    entrants = []
    for _ in range(min(_ENTRANTS, len(left))):
        best = int((left + _NOVELTY * gaps).argmax())
        entrants.append(span.start + best)
        left[best] = -np.inf
        apart = np.abs(ends.at - ends.at[best]) + 2 * np.abs(ends.bow - ends.bow[best])
        gaps = np.minimum(gaps, apart)
    return entrants
