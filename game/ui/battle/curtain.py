"""The hand-over screen, with a way back for the player who is leaving it."""

from collections.abc import Callable, Sequence

from game.model.table import Table
from game.ui.kit.dialogs import Action
from game.ui.kit.ui import Ui
from game.ui.panels.frame import TOP_BAR
from game.ui.panels.top_bar import title_bar
from game.ui.screens.handover import HandOver


class Curtain(HandOver):
    def __init__(
        self, table: Table, side: str, on_ready: Callable[[], object], actions: Sequence[Action]
    ) -> None:
        super().__init__(table, side, on_ready)
        self.actions = actions

    def frame(self, ui: Ui) -> None:
        super().frame(ui)
        title_bar(ui, ui.box.cut_top(TOP_BAR)[0], "", actions=self.actions)
