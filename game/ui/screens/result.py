"""The debrief: who won and why, what each ship did, the score, the luck and the turning point."""

from collections.abc import Callable, Sequence

from game.match.debrief import luck_by_side, turning_point
from game.match.ship_stats import fate, stats_by_ship
from game.model.designs import title_of
from game.model.events import Event
from game.model.scenario import Aftermath
from game.model.table import Side, Table
from game.model.units import Ship, Status
from game.rules.victory import aftermath_of, awards
from game.ui.kit import theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import tabs
from game.ui.screens import debrief_pages, forces
from game.ui.table.pieces import draw_portrait
from game.ui.table.sky import draw_sky

_ROW = forces.SHIP_ROW + theme.SMALL.line
_LEAST_ROW = 42
_SHIPS, _SCORE, _LUCK = _PAGES = "Ships", "Score", "Luck"
_LEAST_PAGE = 6 * debrief_pages.ROW
_LEAST_PICTURE, _TALLEST_PICTURE = 70, 190


class ResultScreen(Scene):
    """Shows a table that has an outcome. The last action is primary, and Esc closes the screen."""

    keys = (
        ("Tab", "Ships, score or luck"),
        ("Esc", "Look at the table"),
    )

    def __init__(
        self,
        table: Table,
        events: Sequence[Event],
        aftermath: Aftermath = "",
        actions: Sequence[Action] = (),
        opening: Table | None = None,
        footer: Callable[[Ui, Box], object] | None = None,
    ) -> None:
        """Luck and the turning point need the `opening` table, onto which the events fold.

        `footer` draws in the room beside the buttons.
        """
        assert table.outcome
        self.table = table
        self.outcome = table.outcome
        self.aftermath = aftermath_of(aftermath, table.outcome)
        self.actions = actions
        self.footer = footer
        self._deeds = stats_by_ship(table, events)
        self._fleets = {
            side.id: [ship for ship in table.every(Ship) if ship.first_side == side.id]
            for side in table.sides
        }
        self._awards = {
            side.id: sorted(awards(table, side.id), key=lambda award: -award.points)
            for side in table.sides
        }
        self._luck = luck_by_side(opening or table, events if opening else ())
        self._turning_point = opening and turning_point(opening, events)
        self._page = _SHIPS
        self._scrolls = {(side.id, page): Scroll() for side in table.sides for page in _PAGES}
        self._story_scroll = Scroll()
        held = (ship for ship in table.every(Ship) if ship.side == self.outcome.winner)
        afloat = (ship for ship in held if ship.status is not Status.DESTROYED)
        self._hero = max(afloat, key=lambda ship: (ship.prize, ship.design.mass), default=None)
        """The winner's best prize, or else its largest ship."""

    def frame(self, ui: Ui) -> None:
        draw_sky(ui, ui.box)
        width = min(ui.box.w - 80, 1200)
        lines = [line for line in ui.wrap(self.aftermath, width - 170) if line]
        story_h = min(len(lines) * theme.BODY.line + 20 * bool(lines), 110)
        fleets_h = 84 + max(_LEAST_PAGE, *(len(ships) * _ROW for ships in self._fleets.values()))
        height = min(ui.box.h - 40, 316 + story_h + fleets_h)
        spare = min(ui.box.h - 40 - height, _TALLEST_PICTURE) if self._hero else 0
        picture, page = ui.box.centred(width, height + spare).cut_top(spare)
        footer, page = page.cut_bottom(44, gap=16)
        head, page = page.cut_top(192)
        self._choose_page(ui, page.cut_top(34)[0])
        page = page.cut_top(44)[1]
        story, cards = page.cut_bottom(story_h, gap=20)
        self._verdict(ui, Column(head, gap=4))
        if self._hero and spare >= _LEAST_PICTURE:
            draw_portrait(ui, self.table, self._hero, picture.centre, spare * 1.15)
        for side, card in zip(self.table.sides, cards.columns(2, gap=16), strict=True):
            self._side(ui, card, side)
        with self._story_scroll.area(ui, story.inset(80, 0)) as column:
            forces.prose(ui, column, self.aftermath, align="centre")
        actions = [Action("See the table", self.app.pop, "escape"), *self.actions]
        rest = forces.action_row(ui, footer, actions)
        if self.footer:
            self.footer(ui, rest)

    def _choose_page(self, ui: Ui, row: Box) -> None:
        switch, row = row.cut_left(240, gap=20)
        chosen = tabs(ui, switch, _PAGES, _PAGES.index(self._page)) + ui.key("tab")
        self._page = _PAGES[chosen % len(_PAGES)]
        if point := self._turning_point:
            gain = f"{point.points} points to {self.table.side(point.side).name}"
            words = f"Turn {point.event.turn}: {point.event.text} ({gain})"
            title = ui.label("TURNING POINT", row, theme.SMALL_BOLD, theme.ACCENT)
            row = row.cut_left(title.w, gap=10)[1]
            ui.label(words, row, ui.fitting(words, row.w, theme.BODY, theme.SMALL))

    def _verdict(self, ui: Ui, column: Column) -> None:
        table, winner = self.table, self.outcome.winner
        colour = theme.side_colour(table, winner) if winner else theme.TEXT
        ui.glow((column.box.centre[0], column.y + 56), 260, colour, 0.2)
        when = f"TURN {table.turn} · {'VICTORY FOR' if winner else 'NO VICTOR'}"
        ui.label(when, column.take(18), theme.SMALL_BOLD, theme.ACCENT, "centre")
        title = table.side(winner).name if winner else "A draw"
        ui.label(title, column.take(58), theme.DISPLAY, colour, "centre")
        reason = title_of(self.outcome.reason)
        ui.paragraph(reason, Column(column.take(48)), theme.LEAD, align="centre", max_lines=2)
        self._score(ui, column.take(48).centred(620, 40))

    def _score(self, ui: Ui, box: Box) -> None:
        """The two scores, at the ends of a bar that they share."""
        scores = [self.outcome.scores.get(side.id, 0) for side in self.table.sides]
        colours = [theme.side_colour(self.table, side.id) for side in self.table.sides]
        bar = box.centred(box.w - 200, 8)
        ui.text(str(scores[0]), (bar.x - 14, box.centre[1]), theme.TITLE, colours[0], "right")
        ui.text(str(scores[1]), (bar.right + 14, box.centre[1]), theme.TITLE, colours[1])
        ui.text("POINTS SCORED", (bar.centre[0], bar.y - 14), theme.TINY, theme.MUTED, "centre")
        share = scores[0] / sum(scores) if any(scores) else 0.5
        for part, colour in zip(
            bar.cut_left(6 + (bar.w - 15) * share, gap=3), colours, strict=True
        ):
            ui.panel(part, colour if any(scores) else theme.BORDER, radius=4)

    def _side(self, ui: Ui, box: Box, side: Side) -> None:
        pages = {_SHIPS: self._ships, _SCORE: self._points, _LUCK: self._dice}
        pages[self._page](ui, box, side, self._scrolls[side.id, self._page])

    def _points(self, ui: Ui, box: Box, side: Side, scroll: Scroll) -> None:
        won = self._awards[side.id]
        total = f"{sum(award.points for award in won)} points"
        note = "What it scored for (V3)" if won else "It scored nothing"
        room = forces.side_card(ui, box, self.table, side, total, note)
        debrief_pages.draw_awards(ui, room, self.table, won, scroll)

    def _dice(self, ui: Ui, box: Box, side: Side, scroll: Scroll) -> None:
        luck = self._luck[side.id]
        note = (
            "What its dice scored, against their average" if luck else "No averages were recorded"
        )
        room = forces.side_card(ui, box, self.table, side, "", note)
        surpluses = [abs(each.surplus) for own in self._luck.values() for each in own.values()]
        debrief_pages.draw_luck(ui, room, luck, max([5, *surpluses]), scroll)

    def _ships(self, ui: Ui, box: Box, side: Side, scroll: Scroll) -> None:
        table, ships = self.table, self._fleets[side.id]
        figure = "Winner" if side.id == self.outcome.winner else ""
        room = forces.side_card(ui, box, table, side, figure, forces.objective_text(table, side))
        height = min(max(room.h // max(len(ships), 1), _LEAST_ROW), _ROW)
        for index, row in scroll.rows(ui, room, len(ships), height):
            ship = ships[index]
            lost = ship.status is Status.DESTROYED or ship.side != side.id
            tint = theme.BAD if lost else theme.WARN if ship.hull_lost else theme.GOOD
            deeds = str(self._deeds[ship.id])
            forces.ship_row(ui, row, table, ship, deeds, fate(table, ship), tint)
