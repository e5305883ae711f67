"""All that the shipyard shows of one design, whether it is being browsed or edited."""

from msgspec.structs import replace

from game.editing.catalogue import UNIT, Appraisal, Catalogue
from game.model.designs import LaunchDesign
from game.rules.readout import readout
from game.ui.kit import figures, theme
from game.ui.kit.editor import GAP, notice
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import GUTTER, Scroll
from game.ui.kit.ui import Ui
from game.ui.panels.sheet import draw_sheet, explain_sheet
from game.ui.panels.sheet_layout import lay_out_sheet
from game.ui.shipyard import costs
from game.ui.shipyard.portraits import draw_slipway
from game.ui.shipyard.sample_run import TRIAL_HEIGHT, BoardingTrial


def split_page(body: Box) -> tuple[Box, Box]:
    """The card at the left, for a list or a form, and the room for the showcase."""
    return body.cut_left(max(372, body.w * 0.27), GAP)


class Showcase:
    def __init__(self) -> None:
        self.trial = BoardingTrial()
        self._cost_scroll = Scroll()
        self._sheet_scroll = Scroll()

    def frame(self, ui: Ui, box: Box, appraisal: Appraisal, catalogue: Catalogue) -> None:
        if appraisal.unpriceable:
            figures.card(ui, box, radius=12)
            column = Column(box.inset(40), gap=10)
            ui.label("This design cannot be priced", column.take(30), theme.HEADING, theme.BAD)
            ui.paragraph(appraisal.problem, column, max_lines=12)
            return
        right, middle = box.cut_right(max(404, box.w * 0.42), GAP)
        for card in (middle, right):
            figures.card(ui, card, radius=12)
        self._ship(ui, middle.inset(theme.PAD), appraisal)
        room = right.inset(theme.PAD)
        if isinstance(appraisal.design, LaunchDesign):
            trial, room = room.cut_bottom(TRIAL_HEIGHT, gap=10)
            self.trial.frame(ui, Column(trial), appraisal.design, catalogue)
        self._working(ui, room, appraisal)

    def _ship(self, ui: Ui, box: Box, appraisal: Appraisal) -> None:
        column = Column(box, gap=12)
        draw_slipway(ui, column.take(max(box.h * 0.38, box.h - 440)).inset(1), appraisal)
        costs.draw_mass_bar(ui, column.take(38), appraisal)
        if appraisal.problem:
            notice(ui, column.take(40), appraisal.problem, theme.BAD)
        with self._sheet_scroll.area(ui, _with_gutter(column.rest)) as rows:
            draw_design_sheet(ui, rows, appraisal)

    def _working(self, ui: Ui, box: Box, appraisal: Appraisal) -> None:
        total, box = box.cut_top(36, gap=6)
        costs.draw_total(ui, total, appraisal)
        heads, lines = box.cut_top(22)
        costs.draw_cost_heads(ui, heads)
        with self._cost_scroll.area(ui, _with_gutter(lines)) as rows:
            costs.draw_cost_lines(ui, rows, appraisal)


def draw_design_sheet(
    ui: Ui, column: Column, appraisal: Appraisal, colour: theme.Colour = theme.SIDES[0]
) -> None:
    facts = readout(appraisal.table, appraisal.table.gunship(UNIT))
    lasting = tuple(fact for fact in facts.facts if fact[0] != "Course")
    title = appraisal.title or facts.title
    facts = replace(facts, title=title, subtitle=appraisal.summary, facts=lasting)
    sheet = lay_out_sheet(facts, column.box.w)
    box = column.take(sheet.height)
    explain_sheet(ui, box, sheet, UNIT)
    draw_sheet(ui, box, sheet, colour)


def _with_gutter(box: Box) -> Box:
    """Wider, so that the scroll bar lies in the card's margin."""
    return box._replace(w=box.w + GUTTER)
