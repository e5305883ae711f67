"""The battle screen, with a friend at the other end of a link or of the post."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any

from game.model.answers import Answer, Orders
from game.model.events import Kind, apply
from game.model.questions import AskOrders, View
from game.model.units import Ship
from game.remote.letters import Postbox
from game.remote.live import LiveCourier
from game.remote.position import is_idle
from game.remote.session import RemoteSession
from game.ui.battle.ghosts import draw_move, ghost_of
from game.ui.battle.scene import BattleScene
from game.ui.battle.tool import Tool
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, Dialog
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.panels.frame import Frame
from game.ui.remote import dock
from game.ui.remote.chat import CHAT_KEY, CHAT_WIDTH, ChatLine
from game.ui.table.overlay import Overlay

_BY_LETTER = "Your letter carries your orders, and your standing orders (O) do the rest."
_CONCEDED = "You have conceded. The battle ends once your friend has moved."
_NO_UNDO = "An answer that has gone to your friend cannot be taken back."


class RemoteBattle(BattleScene):
    session: RemoteSession

    def __init__(self, session: RemoteSession, review: Callable[[], object]) -> None:
        super().__init__(session, review=review)
        self.courier = courier = session.courier
        self._chat = ChatLine(courier) if isinstance(courier, LiveCourier) else None
        kept = (each for each in self.common_keys if each[0] != "Ctrl+Z")
        own = CHAT_KEY if self._chat else ("Drop a file", "Read your friend's letter")
        self.keys = self.common_keys = (own, *kept)
        if isinstance(courier, Postbox) and (session.match.asked or self.match.table.outcome):
            self._show_last_turn()

    def frame(self, ui: Ui) -> None:
        if self.courier.failure:
            raise self.courier.failure
        super().frame(ui)
        if ui.key("ctrl+z"):
            self.app.toast(_NO_UNDO)
        if self._chat and self._chat.typing:
            ui.deaf_until = 0  # A new question must not swallow the letters of a remark.

    def lay_out(self, ui: Ui) -> Frame:
        frame, sight = super().lay_out(ui), self.session.match.sight
        bar, table = frame.table.cut_bottom(dock.DOCK)
        friend = self._whereabouts()
        self.session.awaited_is = friend.doing
        name = self.match.table.side(sight.friend).name
        colour = theme.side_colour(self.match.table, sight.friend)
        rest = dock.draw_dock(ui, bar, name, colour, friend)
        if self._chat:
            self._chat.field(ui, rest.cut_right(min(CHAT_WIDTH, rest.w))[0].inset(0, 6))
        elif self.tool and isinstance(self.tool.question, AskOrders):
            ui.label(_BY_LETTER, rest, theme.SMALL, theme.MUTED, "right")
        return frame._replace(table=table)

    def dropped(self, path: Path) -> None:
        if isinstance(self.courier, Postbox):
            self.courier.deliver(path)
        else:
            super().dropped(path)

    def unsaved(self) -> bool:
        return not self.session.is_saved()

    def show_result(self) -> None:
        first_time = not self._result_shown
        super().show_result()
        friend = self._whereabouts()
        if first_time and friend.title:
            actions = [*friend.actions, Action("OK", key="enter")]
            self.app.push(Dialog(friend.title, friend.text, actions, friend.colour))

    def _run(self, ui: Ui) -> None:
        self.animator.play(self.session.match.catch_up())
        tool = self.tool or self._next_tool
        if tool and not self.session.match.asked:  # The friend has conceded, or has lied.
            self._put_tool_away()
        while isinstance(self.courier, Postbox) and self.courier.refused:
            error = self.courier.refused.popleft()
            self.app.toast(f"{error.file} {error.problem}. Nothing has changed.", error=True)
        super()._run(ui)

    def _answer_unasked(self, ui: Ui) -> None:
        """The courier wakes the window, which need not look out for the friend."""
        if self.session.match.asked:
            super()._answer_unasked(ui)

    def _new_tool(self, view: View, suggestion: Answer) -> Tool[Any, Any]:
        question = view.question
        if isinstance(question, AskOrders) and is_idle(question):
            return _NoOrdersTool(view.table, question, self.stage)
        return super()._new_tool(view, suggestion)

    def _want_hint(self) -> None:
        if not isinstance(self.tool, _NoOrdersTool):
            super()._want_hint()

    def _draw_under(self, overlay: Overlay) -> None:
        """The wait may last days, so the orders that we have given stay in view."""
        super()._draw_under(overlay)
        if self.tool or self.animator.busy:
            return
        table, side = self.match.table, self.session.match.sight.side
        written, colour = self.match.written_orders(side), theme.side_colour(table, side)
        for ship in table.active(Ship):
            if ship.id in written:
                draw_move(overlay, ship, ghost_of(table, ship, written[ship.id]), colour, False)

    def _beside_result(self, ui: Ui, box: Box) -> None:
        if self._chat:
            line = box.cut_left(min(CHAT_WIDTH, box.w - theme.PAD))[0].inset(0, 6)
            self._chat.field(ui, line)
            above = Box(line.x - theme.PAD, 0, line.w + 2 * theme.PAD, line.y)
            self._chat.remarks(ui, above, self.match.table, self.session.match.sight.side)

    def _undo_tip(self) -> str:
        return f"Ctrl+Z takes back your changes. {_NO_UNDO}"

    def _notices(self, ui: Ui, box: Box) -> None:
        super()._notices(ui, box)
        if self.courier.stored.papers.conceding and self.match.question:
            figures.badge(ui, (box.centre[0], box.bottom - 22), _CONCEDED, theme.WARN)
        if self._chat:
            self._chat.remarks(ui, box, self.match.table, self.session.match.sight.side)

    def _side(self, ui: Ui, box: Box) -> None:
        friend = self._whereabouts()
        if friend.title and not (self.tool or self._next_tool):
            box = dock.draw_card(ui, box, friend)
        super()._side(ui, box)

    def _whereabouts(self) -> dock.Whereabouts:
        return dock.whereabouts(self.app, self.courier, self.session.match.sight)

    def _show_last_turn(self) -> None:
        """A letter that was read while the game was opening is still watched."""
        events = self.match.events
        turns = [index for index, event in enumerate(events) if event.kind is Kind.TURN]
        finished = turns if self.match.table.outcome else turns[:-1]
        start = finished[-1] if finished else 0
        self.animator.reset(reduce(apply, events[:start], self.match.opening), events[:start])
        self.animator.play(events[start:])


class _NoOrdersTool(Tool[AskOrders, Orders]):
    """By letter, a side whose ships can only coast still sends its standing orders."""

    hints = (("O", "standing orders"), ("Enter", "writes the letter"))
    prompt = "check your standing orders"
    confirm_label = "Write the letter"

    def load(self, answer: Orders) -> None:
        pass

    def draft(self) -> Orders:
        return Orders()

    def panel(self, ui: Ui, column: Column) -> None:
        words = "None of your ships can take an order this turn. Your standing orders still apply."
        ui.paragraph(words, column, colour=theme.MUTED)
