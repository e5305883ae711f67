"""The battle's tools, without the parts that would work out the answer for the pupil."""

from collections.abc import Sequence
from typing import Any

from game.background import Soon
from game.geometry.plane import Point
from game.learning.exercise import is_wave, sought
from game.model.answers import Attack, Orders
from game.model.questions import AskOrders, View
from game.model.units import Ship
from game.rules.boarding.approach import zone_radius
from game.ui.approach import marks
from game.ui.approach.before_orders import BeforeOrders
from game.ui.battle.tool import Tool
from game.ui.battle.tools import tool_for
from game.ui.battle.tools.orders import OrdersTool
from game.ui.battle.tools.wave import WaveTool
from game.ui.kit.dialogs import Action
from game.ui.kit.scene import Keys
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay
from game.ui.table.view import TableView

_AIDS = ("A", "B", "I", "J", "K", "M")
"""The keys for all in, the best path, intercepts, matching course and the capture map."""


def unaided_tool(view: View, stage: TableView) -> Tool[Any, Any]:
    question: Any = view.question
    if is_wave(question):
        return _UnaidedWave(view.table, question, stage)
    if isinstance(question, AskOrders):
        return _UnaidedOrders(view.table, question, stage)
    return tool_for(view, stage)


def _without_aids(hints: Keys) -> Keys:
    return tuple(hint for hint in hints if hint[0] not in _AIDS)


class _UnaidedWave(WaveTool):
    """It knows no best path, and so has no capture map either. It gives no escort a job."""

    @property
    def hints(self) -> Keys:
        return _without_aids(super().hints)

    def load(self, answer: Attack) -> None:
        super().load(answer)
        self._jobs_by_hand = True
        self.approach.best_of = Soon(lambda *_: None)
        self.refresh()

    def actions(self) -> Sequence[Action]:
        return ()

    def draw_under(self, overlay: Overlay) -> None:
        if not self.approach.reading.target:
            for ship in sought(self.table):
                marks.draw_zone(overlay, ship)
        super().draw_under(overlay)

    def in_view(self) -> Sequence[Point]:
        """There is room to draw a path round each zone."""
        reach, centres = zone_radius(self.table), (ship.at for ship in sought(self.table))
        corners = [(x + side, y + side) for x, y in centres for side in (-reach, reach)]
        return [*corners, *(unit.at for unit in self.table.units.values() if unit.active)]


class _NoIntercepts(BeforeOrders):
    def work(self, ui: Ui, ship: Ship, watched: str | None, at: Point | None) -> None:
        """With nothing worked out, no intercept or map is drawn."""

    def actions(self) -> Sequence[Action]:
        return ()

    def target(self, ship: Ship, watched: str | None) -> None:
        """With no target, there is no course to match."""


class _UnaidedOrders(OrdersTool):
    def load(self, answer: Orders) -> None:
        super().load(answer)
        self.before_orders = _NoIntercepts(self.table, self.question.side)
        self.hints = _without_aids(self.hints)
