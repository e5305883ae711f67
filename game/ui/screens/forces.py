"""What the menu, the briefing and the result all say about a battle and its sides."""

from collections.abc import Sequence

from game.model.designs import title_of
from game.model.table import Side, Table
from game.model.units import Ship
from game.rules.house_rules import differences
from game.rules.objectives import way_to_win
from game.rules.phrases import counted
from game.rules.ruleset import USUAL_RULESET, ruleset
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialogs import Action, action_button
from game.ui.kit.layout import Align, Box, Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button_width
from game.ui.table.pieces import draw_portrait
from game.ui.table.view import TableView

SHIP_ROW = 46
PORTRAIT = 74


def battle_facts(table: Table) -> str:
    movement, damage = ruleset(table)
    rules = f"{movement.title} · " * (movement is not USUAL_RULESET.movement) + damage.title
    size = table.size.in_words
    changed = len(differences(table.house_rules))
    house = f" · {counted(changed, 'house rule')}" if changed else ""
    return f"{table.last_turn} turns · {size} · {rules}{house}"


def objective_text(table: Table, side: Side) -> str:
    """V2, as an order to the side."""
    return title_of(way_to_win(table, side))


def prose(
    canvas: Canvas,
    column: Column,
    text: str,
    style: theme.Style = theme.BODY,
    align: Align = "left",
) -> None:
    """Paragraphs, with a little air between them."""
    for paragraph in filter(str.strip, text.splitlines()):
        canvas.paragraph(paragraph, column, style, theme.mix(theme.MUTED, theme.TEXT, 0.6), align)
        column.skip(style.line / 2)


def house_rules(canvas: Canvas, column: Column, table: Table) -> None:
    """Lists the rules that differ from the usual ones, if any do."""
    if (movement := ruleset(table).movement) is not USUAL_RULESET.movement:
        figures.heading(canvas, column.take(20), f"{movement.title} movement")
        canvas.paragraph(movement.summary, column, theme.BODY, theme.WARN)
        column.skip(12)
    if changed := differences(table.house_rules):
        figures.heading(canvas, column.take(20), "House rules")
        for difference in changed:
            canvas.paragraph(str(difference), column, theme.BODY, theme.WARN)
        column.skip(12)


def draw_preview(canvas: Canvas, box: Box, table: Table, view: TableView) -> None:
    view.draw(canvas, box, table)
    if table.terrain and isinstance(canvas, Ui) and canvas.region(box, key=view).hovered:
        view.explain_terrain(canvas, table)
    canvas.panel(box.inset(-1), None, theme.BORDER, 0)


def side_card(canvas: Canvas, box: Box, table: Table, side: Side, figure: str, note: str) -> Box:
    """A card headed with a side's name, a figure and a note. Returns the room left in it."""
    colour = theme.side_colour(table, side.id)
    figures.card(canvas, box)
    canvas.fill(Box(box.x + 1, box.y + 14, 3, 42), colour)
    column = Column(box.inset(theme.PAD, 12))
    head = column.take(26)
    number = canvas.label(figure, head, theme.BOLD, theme.MUTED, "right")
    canvas.label(side.name, head._replace(w=head.w - number.w - 10), theme.HEADING, colour)
    canvas.paragraph(note, column, max_lines=2)
    column.skip(8)
    return column.rest


def ship_row(
    canvas: Canvas, box: Box, table: Table, ship: Ship, note: str, tag: str, tint: theme.Colour
) -> None:
    """A ship's portrait and name, with a tag beside them and a note below."""
    picture, words = box.cut_left(PORTRAIT)
    draw_portrait(canvas, table, ship, (picture.x + 38, picture.centre[1]), 46)
    column = Column(words.inset(0, 4))
    upper = column.take(20)
    room = max(upper.w * 0.45, upper.w - canvas.measure(ship.name, theme.BOLD) - 10)
    style = canvas.fitting(tag, room, theme.SMALL, theme.TINY)
    tagged = canvas.label(tag, upper.cut_right(room)[0], style, tint, "right")
    canvas.label(ship.name, upper._replace(w=upper.w - tagged.w - 8), theme.BOLD)
    lines = max(1, int(column.rest.h // theme.SMALL.line))
    canvas.paragraph(note, column, theme.SMALL, theme.MUTED, max_lines=lines)


def action_row(ui: Ui, box: Box, actions: Sequence[Action]) -> Box:
    """Buttons at the right of a box, the last primary, which it runs. Returns the room left."""
    for index, action in enumerate(reversed(actions)):
        width = max(button_width(ui, action.label, action.key) + 16, 100 if index else 180)
        cell, box = box.cut_right(width, gap=8)
        if action_button(ui, cell, action, Look.PLAIN if index else Look.PRIMARY) and action.run:
            action.run()
    return box
