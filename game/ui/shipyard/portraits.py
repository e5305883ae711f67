"""Pictures of designs that are not on any table."""

from game.editing.catalogue import UNIT, Appraisal
from game.files.shelf import Design
from game.model.designs import ShipDesign
from game.model.units import Group, Launch, Ship, Status
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.shipyard.dial import draw_coverage
from game.ui.table.art import Model, draw_model
from game.ui.table.blueprints import school_of
from game.ui.table.pieces import draw_portrait, shape_of
from game.ui.table.sky import draw_sky

ROW = 52
_CRAFT_PITCH = 42


def design_model(design: Design, school: int = 0, colour: Colour = theme.SIDES[0]) -> Model:
    shape = shape_of(design) if isinstance(design, ShipDesign) else "launch"
    return Model(shape, school_of(design, school), colour)


def design_row(
    canvas: Canvas,
    box: Box,
    model: Model,
    title: str,
    note: str,
    tint: Colour = theme.MUTED,
    figure: int | None = None,
) -> None:
    """A small portrait, a title with any figure at its right, and a note."""
    picture, words = box.cut_left(70, gap=6)
    length = {"launch": 32, "fighter": 24}.get(model.shape, 46)
    draw_model(canvas, model, (picture.x + 40, picture.centre[1]), length, 3)
    upper, lower = words.centred(words.w, 38).cut_right(8)[1].cut_top(21)
    if figure is not None:
        written = canvas.label(str(figure), upper, theme.SMALL_BOLD, theme.MUTED, "right")
        upper = upper.cut_right(written.w, gap=8)[1]
    canvas.label(title, upper, theme.BOLD)
    canvas.label(note, lower, canvas.fitting(note, lower.w, theme.SMALL, theme.TINY), tint)


def draw_slipway(
    canvas: Canvas, box: Box, appraisal: Appraisal, school: int = 0, colour: Colour = theme.SIDES[0]
) -> None:
    """The design, large, with the craft that it carries and the arcs that its weapons cover."""
    design, table = appraisal.design, appraisal.table
    model, unit = design_model(design, school, colour), table.units[UNIT]
    with canvas.clipped(box):
        draw_sky(canvas, box)
        share = 0.72 + 0.28 * min(design.mass / 120, 1) if isinstance(design, ShipDesign) else 0.62
        length = min(box.w * 0.62, box.h) * share
        centre = box.centre[0], box.centre[1] - 4
        canvas.glow(centre, min(length * 0.9, 260), model.colour, 0.25)
        draw_model(canvas, model, centre, length, 2.5)
        craft: list[Ship | Launch | Group] = []
        if isinstance(unit, Ship):
            craft = table.carried_by(unit, Status.ABOARD)
            if design.weapons:
                draw_coverage(canvas, (box.right - 48, box.bottom - 60), 36, design)
                at = box.right - 48, box.bottom - 14
                canvas.text("weapons", at, theme.TINY, theme.MUTED, "centre")
        room = int(box.w * 0.66 // _CRAFT_PITCH)
        for index, boat in enumerate(craft[:room]):
            draw_portrait(canvas, table, boat, (box.x + 32 + index * _CRAFT_PITCH, box.y + 24), 36)
        if len(craft) > room:
            at = box.x + 16 + room * _CRAFT_PITCH, box.y + 24
            canvas.text(f"+{len(craft) - room}", at, theme.SMALL_BOLD, theme.MUTED)
    canvas.panel(box.inset(-1), None, theme.BORDER, 0)
