"""The list of lessons and puzzles, with the player's progress and best scores."""

from collections.abc import Sequence

from game.learning.course import course, first_undone, heading_of, is_done
from game.learning.exercise import Exercise
from game.learning.lessons import LESSONS
from game.learning.puzzles import STARS, Puzzle, puzzles, stars
from game.match.progress import read_progress
from game.model.table import Table
from game.odds.wording import percent
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.editor import header, page
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.screens import forces
from game.ui.table.sky import draw_sky
from game.ui.table.view import TableView
from game.ui.tutorial.scene import ExerciseScene
from game.ui.tutorial.verdict import draw_stars

_HEADING = 34


class CourseList(Scene):
    keys = (("↑ ↓", "Choose a lesson or a puzzle"), ("Enter", "Play it"), ("Esc", "Main menu"))

    def __init__(self) -> None:
        self._view = TableView(rulers=False)
        self._preview: tuple[Exercise, Table] | None = None
        self.resumed()

    def resumed(self) -> None:
        self.progress = read_progress()
        self.chosen = first_undone(self.progress)

    def play(self) -> None:
        self.app.push(ExerciseScene(self.chosen))

    def frame(self, ui: Ui) -> None:
        draw_sky(ui, ui.box)
        top, card = page(ui)
        figures.card(ui, card, radius=12)
        rows, details = card.inset(theme.PAD).cut_left(card.w * 0.34, gap=24)
        if step := ui.key("down") - ui.key("up"):
            self.chosen = course()[(course().index(self.chosen) + step) % len(course())]
        column, height = Column(rows), (rows.h - 2 * _HEADING) / len(course())
        passed = sum(is_done(each, self.progress) for each in LESSONS)
        self._series(ui, column, height, "Lessons", LESSONS, passed, len(LESSONS), "passed")
        earned = sum(stars(self.progress.best.get(each.id, 0)) for each in puzzles())
        most = len(STARS) * len(puzzles())
        self._series(ui, column, height, "Boarding puzzles", puzzles(), earned, most, "stars")
        self._details(ui, details)
        label = "Play again" if is_done(self.chosen, self.progress) else "Play"
        motto = "You are judged on your plan, and never on the dice."
        play = Action(label, self.play, "enter")
        header(ui, top, "Lessons and puzzles", motto, self.app.pop, [play])

    def _series(
        self,
        ui: Ui,
        column: Column,
        height: float,
        title: str,
        series: Sequence[Exercise],
        won: int,
        most: int,
        unit: str,
    ) -> None:
        head = column.take(_HEADING).inset(10, 0)
        words, bar = head.cut_top(_HEADING - 9)
        ui.label(title.upper(), words, theme.CAPTION, theme.ACCENT)
        ui.label(f"{won} of {most} {unit}", words, theme.SMALL, theme.MUTED, "right")
        figures.progress_bar(ui, bar.cut_top(3)[0], won / most)
        for number, exercise in enumerate(series, 1):
            self._row(ui, column.take(height), number, exercise)

    def _row(self, ui: Ui, box: Box, number: int, exercise: Exercise) -> None:
        name = exercise.scenario.name
        if list_row(ui, box, name, exercise is self.chosen).clicked:
            self.chosen = exercise
        figure, words = box.inset(10, 0).cut_left(18, gap=12)
        done = is_done(exercise, self.progress)
        ui.label(
            str(number), figure, theme.SMALL_BOLD, theme.GOOD if done else theme.FAINT, "right"
        )
        ui.label(name, words, theme.BOLD if exercise is self.chosen else theme.BODY)
        if isinstance(exercise, Puzzle):
            marks, words = words.cut_right(54, gap=10)
            best = self.progress.best.get(exercise.id)
            draw_stars(ui, marks, best or 0)
            if best is not None:
                ui.label(percent(best), words, theme.SMALL, theme.MUTED, "right")
        elif done:
            ui.label("Passed", words, theme.SMALL_BOLD, theme.GOOD, "right")

    def _details(self, ui: Ui, box: Box) -> None:
        exercise, scenario = self.chosen, self.chosen.scenario
        words, picture = box.cut_bottom(150, gap=14)
        forces.draw_preview(ui, picture.inset(1), self._table(), self._view)
        column = Column(words, gap=3)
        ui.label(heading_of(exercise).upper(), column.take(16), theme.CAPTION, theme.ACCENT)
        ui.label(scenario.name, column.take(34), theme.TITLE)
        ui.paragraph(scenario.briefing, column, theme.LEAD, max_lines=2)
        if is_done(exercise, self.progress):
            ui.paragraph(str(scenario.aftermath), column, colour=theme.MUTED, max_lines=2)

    def _table(self) -> Table:
        """The chosen exercise, as it stands at the pupil's first choice."""
        if not (self._preview and self._preview[0] is self.chosen):
            table = next(self.chosen.best_choices()).view.table
            self._view.camera.fit((unit.at for unit in table.units.values() if unit.active), 5)
            self._preview = self.chosen, table
        return self._preview[1]
