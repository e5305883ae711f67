"""The card that ends a lesson or a puzzle: whether the plan was right, and why."""

from collections.abc import Callable, Sequence
from functools import partial

from game.learning.exercise import PUPIL, Choice, Exercise, Verdict
from game.learning.puzzles import STARS, Puzzle, stars
from game.model.table import Table
from game.odds.wording import percent
from game.rules.crew import is_manned
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialogs import Action, dialog_card
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.screens.forces import action_row

_WIDTH = 630
_BAR = 36


class VerdictCard(Scene):
    floats = True

    def __init__(
        self,
        exercise: Exercise,
        choices: Sequence[Choice],
        verdict: Verdict,
        table: Table,
        actions: Sequence[Action],
    ) -> None:
        """`table` is as the turn left it. Each action closes the card, as Esc does."""
        self.verdict = verdict
        self.actions = [each._replace(run=partial(self._close, each.run)) for each in actions]
        self.title = "Lesson passed" if verdict.passed else "Not yet"
        self.text = verdict.text + _word_on_the_dice(table, verdict)
        self.bars: list[tuple[str, float]] = []
        if isinstance(exercise, Puzzle):
            self.title = "Solved" if verdict.passed else f"{percent(verdict.score)} of the best"
            yours = exercise.chance(choices)
            self.bars = [("The odds of your plan", yours), ("The best known", exercise.best_chance)]

    def frame(self, ui: Ui) -> None:
        height = len(ui.wrap(self.text, _WIDTH)) * theme.BODY.line + len(self.bars) * _BAR + 64
        colour = theme.GOOD if self.verdict.passed else theme.WARN
        body = dialog_card(ui, self.title, _WIDTH, height, colour)
        row, words = body.cut_bottom(36)
        column = Column(words)
        if self.bars:
            draw_stars(ui, Box(body.right - 90, body.y - 38, 90, 28), self.verdict.score)
        for label, chance in self.bars:
            figures.chance_bar(ui, column.take(_BAR).cut_top(30)[0], label, chance)
        column.skip(6)
        ui.paragraph(self.text, column)
        action_row(ui, row, self.actions)
        if ui.key("escape"):
            self.app.pop()

    def _close(self, then: Callable[[], object] | None) -> None:
        self.app.pop()
        if then:
            then()


def draw_stars(canvas: Canvas, box: Box, score: float) -> None:
    for index, cell in enumerate(box.columns(len(STARS))):
        ink = theme.ACCENT if index < stars(score) else theme.BORDER
        figures.star(canvas, cell.centre, min(cell.w, cell.h) * 0.48, ink)


def _word_on_the_dice(table: Table, verdict: Verdict) -> str:
    """It is empty unless the dice disagreed with the verdict."""
    prizes = [table.ship(goal.capture) for goal in table.side(PUPIL).goals if goal.capture]
    taken = all(ship.active and ship.side == PUPIL and is_manned(table, ship) for ship in prizes)
    if not prizes or taken == verdict.passed:
        return ""
    if verdict.passed:
        return "\n\nThe dice went against you, but it is the plan that counts."
    return "\n\nThe dice were kind this time, but it is the plan that counts."
