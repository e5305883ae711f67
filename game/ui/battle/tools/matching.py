"""Matching course with another ship, turn after turn, until the player gives another order."""

from collections.abc import Mapping
from functools import cache
from itertools import accumulate

from game.geometry.plane import Point
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Ship
from game.players.rendezvous import match_course
from game.rules.orders import after_order
from game.rules.phrases import counted
from game.ui.kit import theme
from game.ui.table.overlay import Overlay

_MOST_LISTED = 4


class Matching:
    def __init__(self, table: Table) -> None:
        self.table = table
        self._targets: dict[str, str] = {}
        self._plan = cache(lambda *keys: match_course(table, *map(table.ship, keys)))

    def begin(self, ship_id: str, target_id: str) -> Order | None:
        """Returns this turn's order, or None if there is no way to do it."""
        self._targets[ship_id] = target_id
        return next(iter(self._plan(ship_id, target_id)), None)

    def end(self, ship_id: str) -> None:
        self._targets.pop(ship_id, None)

    def target_of(self, ship_id: str, order: Order) -> Ship | None:
        """A ship is matching only while its order is the plan's."""
        target = self._targets.get(ship_id)
        follows = target and self._plan(ship_id, target)[:1] == [order.manoeuvre]
        return self.table.ship(target) if target and follows else None

    def still_wanted(self, orders: Mapping[str, Order], later: Table) -> dict[str, str]:
        """Each ship's target in a later turn, unless that has gone or changed hands."""
        targets = {key: self.target_of(key, order) for key, order in orders.items()}
        return {
            key: target.id
            for key, target in targets.items()
            if target and (now := later.ship(target.id)).active and now.side == target.side
        }

    def failure(self, ship_id: str, target_id: str) -> str:
        ship, target = map(self.table.ship, (ship_id, target_id))
        return f"{ship.name} has no safe way to match course with {target.name} in time."

    def note(self, ship_id: str, order: Order) -> str:
        if not (target := self.target_of(ship_id, order)):
            return ""
        plan = self._plan(ship_id, target.id)
        if len(plan) == 1:
            return f"Alongside {target.name} this turn if she coasts, and contact needs no roll."
        # An order's own commas would seem to part the turns.
        orders = [each.notation.replace(",", "") for each in plan[:_MOST_LISTED]]
        orders += ["and so on"] * (len(plan) > _MOST_LISTED)
        turns = counted(len(plan), "turn")
        return f"Alongside {target.name} in {turns} if she coasts: {' → '.join(orders)}."

    def ends(self, ship: Ship, order: Order) -> list[Point]:
        """Where the ship will end each turn of its plan, if it has one."""
        target = self.target_of(ship.id, order)
        plan = self._plan(ship.id, target.id) if target else []
        return [moved.at for moved in self._flown(ship, plan)]

    def draw(self, overlay: Overlay, ship: Ship, order: Order) -> None:
        """Where the ship will end each later turn, and where the two will meet."""
        if not (target := self.target_of(ship.id, order)):
            return
        plan = self._plan(ship.id, target.id)
        ours, hers = self._flown(ship, plan), self._flown(target, [COAST] * len(plan))
        theirs = theme.faded(theme.side_colour(self.table, target.side), 0.6)
        overlay.path((target.at, hers[-1].at), theirs, 1, dash=4)
        for moved in hers:
            overlay.dot(moved.at, theirs, 2.5)
        for moved in ours[1:]:
            overlay.path(moved.track, theme.GOOD, 1.5, dash=4)
            overlay.ghost(ship, moved.at, moved.facing, theme.GOOD, size=0.7)
        words = f"Alongside in turn {self.table.turn + len(plan) - 1}"
        overlay.caption(ours[-1].at, words, theme.GOOD, (0, -30))

    def _flown(self, ship: Ship, plan: list[Order]) -> list[Ship]:
        return [*accumulate(plan, lambda at, by: after_order(self.table, at, by), initial=ship)][1:]
