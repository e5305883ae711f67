"""A line to type in, and the latest remarks over a corner of the table."""

from game.model.table import Table
from game.remote.live import CHAT_LENGTH, ChatRemark, LiveCourier
from game.ui.kit import theme
from game.ui.kit.fields import caret_at_end, text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.sound.sounds import Sound

CHAT_KEY = "/", "Say something to your friend, and show what has been said"
_FIELD = "Press / to say something"
_SECONDS = 15
"""A remark stays over the table for this long."""
_RECENT, _RECALLED = 3, 12
CHAT_WIDTH = 400


class ChatLine:
    def __init__(self, live: LiveCourier) -> None:
        self.live = live
        self.typing = False
        self._text = ""
        self._left = 0.0
        self._latest: ChatRemark | None = None
        self._unread = 0
        self._until = 0.0

    def field(self, ui: Ui, box: Box) -> None:
        """Comes first in the frame, so that no key of a remark reaches the battle."""
        key = ui.pressed_key
        if self.typing and box.x != self._left:  # The remark goes on when the result is shown.
            ui.editing = caret_at_end(box, _FIELD, self._text)
        self._left = box.x
        text = text_field(ui, box, _FIELD, self._text, limit=CHAT_LENGTH, focus=ui.key("/"))
        self._text = text.removeprefix("/")
        if ui.editing and self._text != text:
            ui.editing.move(0)
        if self.typing and key == "enter" and self.live.say(self._text):
            self._text = ""
        self.typing = any(
            r.label == _FIELD and ui.editing and r.key == ui.editing.key for r in ui.regions
        )
        if self.typing:
            ui.pressed_key = ""

    def remarks(self, ui: Ui, box: Box, table: Table, side: str) -> None:
        chat = self.live.chat
        if chat and chat[-1] is not self._latest:
            fresh = next(
                (n for n, each in enumerate(chat[::-1]) if each is self._latest), len(chat)
            )
            self._unread = fresh + self._unread * (ui.now < self._until)
            self._latest, self._until = chat[-1], ui.now + _SECONDS
            if not self._latest.ours:
                ui.play(Sound.CLICK)
        count = min(self._unread, _RECENT) if ui.now < self._until else 0
        if count:
            ui.wake_in(self._until - ui.now)
        room = box.inset(theme.PAD, 8).cut_right(CHAT_WIDTH)[0]
        for remark in chat[::-1][: _RECALLED if self.typing else count]:
            lines = ui.wrap(remark.text, CHAT_WIDTH - 24)
            height = len(lines) * theme.BODY.line + 12
            if height > room.h:
                return
            row, room = room.cut_bottom(height, gap=5)
            width = max(map(ui.measure, lines)) + 25
            bubble = (row.cut_right if remark.ours else row.cut_left)(width)[0]
            colour = theme.side_colour(table, side if remark.ours else table.enemy_of(side))
            ui.panel(
                bubble, theme.mix(theme.PANEL, colour, 0.16), theme.mix(theme.PANEL, colour, 0.6)
            )
            words = Column(bubble.inset(12, 6))
            for line in lines:
                ui.label(line, words.take(theme.BODY.line))
