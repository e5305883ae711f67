"""The rules and the keys, on F1 from anywhere."""

from game.background import sliced
from game.model.house_rules import BY_THE_BOOK, HouseRules
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.fields import text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Keys, Scene
from game.ui.kit.scroll import GUTTER, NOTCH, Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.panels.frame import draw_frame
from game.ui.panels.top_bar import title_bar
from game.ui.screens.rulebook import search
from game.ui.screens.typesetting import Page, Word

_KEYS_EVERYWHERE = (
    ("F1", "The rules and keys"),
    ("Esc", "Go back"),
    ("Ctrl+M", "Mute"),
    ("F11", "Full screen"),
)
_WIDEST_PAGE = 780


class RulesScreen(Scene):
    def __init__(self, keys: Keys = (), rule: str = "", house: HouseRules = BY_THE_BOOK) -> None:
        """Lists the keys of the scene below, and opens at a rule if one is given."""
        listed = {key.casefold() for key, _ in keys}
        self.keys = [
            *keys,
            *(pair for pair in _KEYS_EVERYWHERE if pair[0].casefold() not in listed),
        ]
        self.rule = rule
        self._house = house
        self.query = ""
        self._must_seek = True
        self._page: Page | None = None
        self._page_is_for: tuple[str, float, float] | None = None
        self._scroll = Scroll()
        self._keys_scroll = Scroll()

    def frame(self, ui: Ui) -> None:
        frame = draw_frame(ui, bottom=0, side=320)
        contents, middle = frame.table.cut_left(232)
        ui.fill(contents, theme.PANEL)
        ui.fill(contents.cut_right(1)[0], theme.BORDER)
        field, contents = contents.inset(12, theme.PAD).cut_top(32, gap=12)
        self.query = text_field(ui, field, "Search (Ctrl+F)", self.query, focus=ui.key("ctrl+f"))
        box = middle.centred(min(middle.w - 40, _WIDEST_PAGE), middle.h)
        page = self._typeset(ui, box)
        self._contents(ui, Column(contents, gap=2), page)
        self._read(ui, box, page)
        self._list_keys(ui, frame.side.inset(theme.PAD))
        title_bar(ui, frame.top, "Rules and keys", actions=[Action("Back", self.app.pop, "escape")])

    def go_to(self, rule: str) -> None:
        self.rule, self.query, self._must_seek = rule, "", True

    def _typeset(self, ui: Ui, box: Box) -> Page:
        wanted = self.query, box.w, ui.scale
        if self._page is None or wanted != self._page_is_for:
            if self._page_is_for and self.query != self._page_is_for[0]:
                self._scroll.offset = 0
            self._page = Page(ui, search(self.query, self._house), box.w - GUTTER - 8)
            self._page_is_for = wanted
        if not sliced(self._page.setting):
            ui.animate()
            return self._page
        if self._must_seek and self.rule in self._page.rules:
            self._scroll.offset = max(self._page.rules[self.rule].y - 64, 0)
        self._must_seek = False
        return self._page

    def _contents(self, ui: Ui, column: Column, page: Page) -> None:
        begun = [name for name, top in page.sections.items() if top <= self._scroll.offset + 80]
        for name, top in page.sections.items():
            row, here = column.take(32), name in begun[-1:]
            if list_row(ui, row, name, here).clicked:
                self._scroll.offset = top
            letter, _, title = name.rpartition(". ")
            mark, words = row.inset(10, 0).cut_left(22)
            ui.label(letter, mark, theme.BOLD, theme.ACCENT)
            ui.label(title, words, colour=theme.TEXT if here else theme.MUTED)

    def _read(self, ui: Ui, box: Box, page: Page) -> None:
        steps = {"down": NOTCH, "up": -NOTCH, "page down": box.h - NOTCH, "page up": NOTCH - box.h}
        steps |= {"home": -page.height, "end": page.height}
        offset = self._scroll.offset + sum(step for key, step in steps.items() if ui.key(key))
        self._scroll.offset = max(min(offset, page.height + 40 - box.h), 0)
        if not page.words:
            ui.label("No rule holds those words.", box, theme.LEAD, theme.MUTED, "centre")
        with self._scroll.area(ui, box) as column:
            x, y, *_ = column.take(page.height + 40)
            if self.rule in page.rules:
                lit = page.rules[self.rule].moved(x, y)
                ui.panel(lit, theme.WELL, theme.mix(theme.SPACE, theme.ACCENT, 0.55))
            for fill, colour in page.fills:
                ui.fill(fill.moved(x, y), colour)
            sought = self.query.casefold().split()
            for word in page.words:
                if box.y - 40 < word.box.y + y < box.bottom:
                    self._write(ui, word, word.box.moved(x, y), sought)

    def _write(self, ui: Ui, word: Word, box: Box, sought: list[str]) -> None:
        colour = word.colour
        if box.w < 200 and any(part in word.text.casefold() for part in sought):
            ui.panel(box.inset(-2, 1), theme.mix(theme.SPACE, theme.ACCENT, 0.3), radius=4)
        if word.link:
            touch = ui.region(box, word.text)
            colour = theme.WHITE if touch.hovered else colour
            if touch.clicked:
                self.go_to(word.text)
        ui.text(word.text, (box.x, box.centre[1]), word.style, colour)

    def _list_keys(self, ui: Ui, box: Box) -> None:
        head, body = box.cut_top(20, gap=10)
        figures.heading(ui, head, "Keys")
        indent = min(max(figures.key_cap_width(ui, key) for key, _ in self.keys), 120) + 10
        with self._keys_scroll.area(ui, body, gap=9) as column:
            for key, effect in self.keys:
                cap = figures.key_cap(ui, (body.x, column.y + 9), key, theme.TEXT)
                below = 22 * (cap.w > indent)
                words = Column(column.rest.cut_left(indent)[1].moved(0, below))
                ui.paragraph(effect, words, theme.SMALL, theme.MUTED)
                column.take(words.used + below)
