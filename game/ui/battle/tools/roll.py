"""The players type in a roll that they have made with real dice (T7)."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from game.editing.condition import system_title
from game.geometry.plane import Point
from game.model.answers import Rolled
from game.model.designs import title_of
from game.model.events import Roll
from game.model.questions import AskRoll
from game.model.rolls import RollFor
from game.rules.phrases import counted
from game.ui.battle import parts
from game.ui.battle.tool import Tool
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer

_DIE = 26
_SLOT = 34
_NAMED_ROW = 30
_BAD_IF_IT_SCORES = (RollFor.THRESHOLDS,)


class RollTool(Tool[AskRoll, Rolled]):
    def load(self, answer: Rolled) -> None:
        count = self.question.count
        self.faces = [*answer.faces, *[None] * (count - len(answer.faces))]
        self.cursor = len(answer.faces)
        """The die that the next face goes to. Past the last, there is none."""

    def draft(self) -> Rolled:
        last = max((index for index, face in enumerate(self.faces, 1) if face), default=0)
        return Rolled(tuple(self.faces[:last]))

    @property
    def hints(self) -> tuple[tuple[str, str], ...]:
        faces = ("1-6", "type each face") if self.question.sides <= 6 else ("0-9", "faces; 0 is 10")
        return faces, ("space", "leave one blank"), ("backspace", "rub out"), ("← →", "move")

    @property
    def prompt(self) -> str:
        return f"roll {self._dice}"

    @property
    def _dice(self) -> str:
        asked = self.question
        noun = "extra " * bool(asked.so_far) + ("die" if asked.sides == 6 else f"d{asked.sides}")
        return counted(asked.count, noun, noun.replace("die", "dice"))

    @property
    def confirm_label(self) -> str:
        if not (blank := self.faces.count(None)):
            return "Take the roll"
        return "Roll for us" if blank == len(self.faces) else f"Take it, and roll the other {blank}"

    def actions(self) -> Sequence[Action]:
        tip = "The game rolls all that this side has still to roll in this step."
        return [Action("Roll the rest of this step", partial(self.finish, True), "r", tip=tip)]

    def sheet_unit(self) -> str | None:
        return self.question.purpose.owner

    def in_view(self) -> Sequence[Point]:
        purpose = self.question.purpose
        units = map(
            self.table.units.get, dict.fromkeys((purpose.owner, purpose.target, *purpose.parts))
        )
        points = [unit.at for unit in units if unit]
        return points if len(points) > 1 else ()

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        if self.question.purpose.owner in self.table.units:
            self.stage.selected = self.question.purpose.owner
        for face in range(1, self.question.sides + 1):
            if ui.key(str(face % 10)):
                self._put(face)
        if ui.key("space"):
            self._put(None)
        if ui.key("backspace") and self.cursor:
            self.cursor -= 1
            self.faces[self.cursor] = None
        step = ui.key("right", "down") - ui.key("left", "up")
        self.cursor = min(max(self.cursor + step, 0), len(self.faces))

    def _put(self, face: int | None) -> None:
        """With every die typed, another face takes the place of the last."""
        place = min(self.cursor, len(self.faces) - 1)
        self.faces[place], self.cursor = face, place + 1

    def draw_under(self, overlay: Overlay) -> None:
        if points := self.in_view():
            overlay.path(tuple(points[:2]), theme.faded(self.colour, 0.7), 1, dash=4)

    def panel(self, ui: Ui, column: Column) -> None:
        asked = self.question
        ui.paragraph(title_of(asked.purpose.words), column, theme.HEADING)
        parts.note(ui, column, f"{title_of(self._dice)}. {self._scoring()}")
        if asked.so_far:
            label, row = column.take(26).cut_left(52)
            ui.label("So far", label, theme.SMALL, theme.MUTED)
            figures.dice(ui, row, Roll(asked.so_far, sides=asked.sides))
        column.skip(4)
        label, row = column.take(_NAMED_ROW).cut_left(52)
        ui.label("Click", label, theme.SMALL, theme.MUTED)
        self._faces_to_click(ui, row)
        column.skip(8)
        for index, cell in enumerate(self._cells(ui, column)):
            self._slot(ui, cell, index)

    def _scoring(self) -> str:
        """What the faces are worth, such as `4 or 5 scores 1, 6 scores 2`."""
        scores = self.question.scores
        if all(score == face for face, score in enumerate(scores, 1)):
            return "Each counts the number that it shows." if self.question.count > 1 else ""
        verb = "fails" if self.question.purpose.roll_for in _BAD_IF_IT_SCORES else "scores"
        runs = []
        for score, run in groupby(enumerate(scores, 1), lambda pair: pair[1]):
            first, *others = (face for face, _ in run)
            faces = f"{first}-{others[-1]}" if others else str(first)
            runs += [f"{faces} {verb}" + f" {score}" * (max(scores) > 1)] * bool(score)
        return f"{', '.join(runs) or 'Nothing scores'}."

    def _faces_to_click(self, ui: Ui, row: Box) -> None:
        sides = self.question.sides
        for face, cell in enumerate(row.columns(sides, gap=3), 1):
            touch = ui.region(cell, f"Face {face}")
            ui.panel(cell, theme.HOVER if touch.hovered else theme.RAISED, theme.BORDER)
            figures.die(
                ui, cell.centre, face, sides, 20, theme.TEXT if touch.hovered else theme.MUTED
            )
            if touch.clicked:
                self._put(face)

    def _cells(self, ui: Ui, column: Column) -> list[Box]:
        """A place for each die: beside its system's name, if it is rolled for one."""
        purpose, cells = self.question.purpose, []
        is_named = purpose.roll_for is RollFor.THRESHOLDS
        across = 2 if is_named else max(1, int(column.box.w // (_SLOT + 4)))
        for first in range(0, self.question.count, across):
            row = column.take(_NAMED_ROW if is_named else _SLOT + 2)
            for part, cell in zip(purpose.parts[first:], row.columns(across, gap=4), strict=False):
                slot, name = cell.cut_left(row.h, gap=6)
                cells.append(slot)
                if is_named:
                    _system_label(ui, name, system_title(self.table.ship(purpose.owner), part))
        return cells

    def _slot(self, ui: Ui, cell: Box, index: int) -> None:
        asked, face = self.question, self.faces[index]
        touch = ui.region(cell, f"Die {index + 1}")
        border = self.colour if index == self.cursor else theme.FAINT if touch.hovered else None
        ui.panel(cell, theme.WELL, border or theme.BORDER)
        if face:
            lit = theme.BAD if asked.purpose.roll_for in _BAD_IF_IT_SCORES else theme.TEXT
            lit = theme.ACCENT if asked.so_far else lit
            ink = lit if asked.scores[face - 1] else figures.DULL_DIE
            figures.die(ui, cell.centre, face, asked.sides, min(_DIE, cell.h - 8), ink)
        elif index < self.cursor:
            ui.label("?", cell, theme.BOLD, theme.SPECIAL, "centre")
        if touch.clicked:
            self.cursor = index


def _system_label(ui: Ui, box: Box, title: str) -> None:
    """A weapon's arcs go under its name."""
    name, _, arcs = title.removesuffix(")").partition(" (")
    upper, lower = box.cut_top(box.h * 0.55) if arcs else (box, box)
    ui.label(name, upper, ui.fitting(name, box.w, theme.SMALL, theme.TINY))
    ui.label(arcs, lower, theme.TINY, theme.MUTED)
