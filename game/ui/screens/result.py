"""How a battle ended: who won and why, the score, and what each ship did."""

from collections.abc import Sequence

from game.match.ship_stats import fate, stats_by_ship
from game.model.designs import title_of
from game.model.events import Event
from game.model.scenario import Aftermath
from game.model.table import Side, Table
from game.model.units import Ship, Status
from game.rules.victory import aftermath_of
from game.ui.kit import theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.screens import forces
from game.ui.table.pieces import draw_portrait
from game.ui.table.sky import draw_sky

_ROW = forces.SHIP_ROW + theme.SMALL.line
_LEAST_ROW = 42
_LEAST_PICTURE, _TALLEST_PICTURE = 70, 190


class ResultScreen(Scene):
    """Shows a table that has an outcome. The last action is primary, and Esc closes the screen."""

    keys = (("Esc", "Look at the table"),)

    def __init__(
        self,
        table: Table,
        events: Sequence[Event],
        aftermath: Aftermath = "",
        actions: Sequence[Action] = (),
    ) -> None:
        assert table.outcome
        self.table = table
        self.outcome = table.outcome
        self.aftermath = aftermath_of(aftermath, table.outcome)
        self.actions = actions
        self._deeds = stats_by_ship(table, events)
        self._fleets = {
            side.id: [ship for ship in table.every(Ship) if ship.first_side == side.id]
            for side in table.sides
        }
        self._fleet_scrolls = {side.id: Scroll() for side in table.sides}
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
        fleets_h = 84 + max(map(len, self._fleets.values())) * _ROW
        height = min(ui.box.h - 40, 280 + story_h + fleets_h)
        spare = min(ui.box.h - 40 - height, _TALLEST_PICTURE) if self._hero else 0
        picture, page = ui.box.centred(width, height + spare).cut_top(spare)
        footer, page = page.cut_bottom(44, gap=16)
        head, page = page.cut_top(200)
        story, cards = page.cut_bottom(story_h, gap=20)
        self._verdict(ui, Column(head, gap=4))
        if self._hero and spare >= _LEAST_PICTURE:
            draw_portrait(ui, self.table, self._hero, picture.centre, spare * 1.15)
        for side, card in zip(self.table.sides, cards.columns(2, gap=16), strict=True):
            self._side(ui, card, side)
        with self._story_scroll.area(ui, story.inset(80, 0)) as column:
            forces.prose(ui, column, self.aftermath, align="centre")
        forces.action_row(
            ui, footer, [Action("See the table", self.app.pop, "escape"), *self.actions]
        )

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
        table, ships = self.table, self._fleets[side.id]
        figure = "Winner" if side.id == self.outcome.winner else ""
        room = forces.side_card(ui, box, table, side, figure, forces.objective_text(table, side))
        height = min(max(room.h // max(len(ships), 1), _LEAST_ROW), _ROW)
        for index, row in self._fleet_scrolls[side.id].rows(ui, room, len(ships), height):
            ship = ships[index]
            lost = ship.status is Status.DESTROYED or ship.side != side.id
            tint = theme.BAD if lost else theme.WARN if ship.hull_lost else theme.GOOD
            forces.ship_row(ui, row, table, ship, str(self._deeds[ship.id]), fate(ship), tint)
