"""Boarding as it looks before orders: a ship's intercepts, and the map over the target's moves."""

from collections.abc import Sequence

from game.background import Soon
from game.geometry.plane import Point, distance
from game.model.orders import Order
from game.model.table import Table
from game.model.units import Launch, Ship, Status
from game.ui.approach.intercept import InterceptView
from game.ui.approach.map_layer import MapLayer
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay

_LEAST_HOPE = 0.05


class BeforeOrders:
    """For the ship that is being given its order, against the enemy that is being watched."""

    def __init__(self, table: Table, side: str, map_key: str = "m") -> None:
        self.table, self.side, self._map_key = table, side, map_key
        self.map = MapLayer(before_orders=True)
        self.intercept: InterceptView | None = None
        """While it is shown."""
        self._wanted: bool | None = None
        """Until the player says, intercepts are shown for a ship whose marines have a hope."""
        self._view = Soon(InterceptView)
        self._launches = [
            launch
            for launch in table.every(Launch)
            if launch.side == side and launch.status in (Status.ACTIVE, Status.ABOARD)
        ]
        self._marines = self._awaited = False
        self._at: Point | None = None

    def work(self, ui: Ui, ship: Ship, watched: str | None, at: Point | None) -> None:
        self._at, self._marines, self.intercept = at, bool(ship.marines), None
        self._awaited = False
        if not (target := self.target(ship, watched)):
            return
        if self._wanted or (self._wanted is None and ship.marines):
            view = self._view(self.table, ship, target)
            self._awaited = bool(self._wanted and not view)
            self.intercept = view if view and (self._wanted or _is_hopeful(view)) else None
        if not self._marines and ui.key("i"):
            self._toggle()
        if self._launches:
            launch = max(self._launches, key=lambda each: each.carrier == ship.id)
            self.map.work(ui, self.table, launch, target, {})

    def actions(self) -> Sequence[Action]:
        """Only those that the ship or its side has a use for."""
        label = "Intercepts"
        if self.intercept:
            label = "Hide intercepts" if self.intercept.reaching else "None in reach"
        tip = "Shows the orders that could end within an inch of an enemy. Click one to choose it."
        intercepts = [Action(label, self._toggle, "i", tip=tip)] * self._marines
        capture_map = self.map.action(True)._replace(key=self._map_key)
        return intercepts + [capture_map] * bool(self._launches)

    def notes(self, order: Order) -> list[str]:
        return self.intercept.words(self.intercept.of(order)) if self.intercept else []

    def draw_under(self, under: Overlay, order: Order) -> None:
        self.map.draw(under)
        if self.intercept:
            self.intercept.draw(under, self.intercept.of(order))

    def name_best(self, under: Overlay) -> None:
        if self.intercept:
            self.intercept.name_best(under)

    def draw_over(self, over: Overlay) -> None:
        self.map.draw_legend(over, self._at)
        at = over.camera.box.centre[0], over.camera.box.bottom - 50
        if (view := self.intercept) and not view.reaching:
            figures.badge(over.canvas, at, view.no_reach, theme.WARN)
        elif self._awaited:
            figures.badge(over.canvas, at, "Working out the intercepts…", theme.MUTED)

    def _toggle(self) -> None:
        self._wanted = not (self.intercept or self._awaited)

    def target(self, ship: Ship, watched: str | None) -> Ship | None:
        """The one watched, or else the one to be captured, or else the nearest."""
        prizes = [goal.capture for goal in self.table.side(self.side).goals]
        return min(
            self.table.active(Ship, self.table.enemy_of(self.side)),
            key=lambda each: (
                each.id != watched,
                each.id not in prizes,
                distance(each.at, ship.at),
            ),
            default=None,
        )


def _is_hopeful(view: InterceptView) -> bool:
    return any(option.odds.capture >= _LEAST_HOPE for option in view.reaching)
