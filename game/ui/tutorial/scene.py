"""The battle scene under a coach's words, with a fresh start whenever the prize is lost."""

from collections.abc import Sequence

from game.files.scenarios import seed_for
from game.match.match import Match
from game.match.session import Session
from game.model.answers import Answer
from game.model.scenario import Scenario
from game.players.computer.levels import Level
from game.players.suggest import suggest
from game.ui.battle.scene import BattleScene
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, Dialog
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.panels.frame import Frame
from game.ui.tutorial.lessons import (
    CHAPTERS,
    PUPIL,
    WELCOME,
    Lesson,
    lesson_for,
    lesson_while_watching,
    setback,
)

_STRIP = 88


class _Schoolroom(Session):
    def computer_answer(self) -> Answer:
        """The merchants only ever take the suggestion, and so do not run."""
        return suggest(self.match.view)


class Tutorial(BattleScene):
    pace = 0.7

    def __init__(
        self, scenario: Scenario, after: Sequence[Action] = (), seed: int | None = None
    ) -> None:
        match = Match(scenario, seed_for(scenario, seed))
        match.computers[match.table.enemy_of(PUPIL)] = Level.QUICK.value
        super().__init__(_Schoolroom(match), after)
        self._last = WELCOME
        self._strip = Box(0, 0, 0, 0)

    def lay_out(self, ui: Ui) -> Frame:
        frame = super().lay_out(ui)
        self._strip, table = frame.table.cut_top(_STRIP)
        return frame._replace(table=table)

    def frame(self, ui: Ui) -> None:
        if not (ui.inert or self.animator.busy) and setback(self.match.table):
            self._offer_another_try()
            return
        super().frame(ui)
        if not (ui.inert or self.app.scenes[-1] is self):
            return
        lesson = self._lesson()
        _draw_lesson(ui, self._strip, lesson)
        if lesson.look_at:
            with self.stage.above(ui, self.match.table):
                ui.ring(self.stage.camera.to_screen(lesson.look_at), 34, theme.ACCENT, 2, dash=6)

    def show_result(self) -> None:
        if setback(self.match.table):
            self._offer_another_try()
        else:
            super().show_result()

    def _offer_another_try(self) -> None:
        def again() -> None:
            self.app.replace(Tutorial(self.match.scenario, self.after, self.match.seed + 1))

        actions = [Action("Main menu", self.leave, "escape"), Action("Try again", again, "enter")]
        self.app.ui.new_question()
        self.app.push(Dialog("No prize this time", setback(self.match.table), actions))

    def _lesson(self) -> Lesson:
        """While events are shown, the last lesson stays up unless they have their own."""
        event = self.animator.event
        if self.tool:
            self._last = lesson_for(self.match.table, self.tool.draft())
            return self._last
        watching = lesson_while_watching(self.animator.table, event.step) if event else None
        self._last = watching or self._last._replace(task="", look_at=None)
        return self._last


def _draw_lesson(ui: Ui, box: Box, lesson: Lesson) -> None:
    ui.fill(box, theme.mix(theme.PANEL, theme.ACCENT, 0.07))
    ui.fill(box.cut_bottom(1)[0], theme.mix(theme.PANEL, theme.ACCENT, 0.5))
    head, words = box.inset(theme.PAD, 12).cut_left(230, gap=20)
    column = Column(head, gap=4)
    chapter = f"{lesson.chapter + 1} OF {len(CHAPTERS)} · {CHAPTERS[lesson.chapter].upper()}"
    ui.label(chapter, column.take(16), theme.CAPTION, theme.ACCENT)
    ui.label(lesson.title, column.take(28), theme.HEADING)
    for number, cell in enumerate(column.take(4).columns(len(CHAPTERS), gap=4)):
        figures.progress_bar(ui, cell, number <= lesson.chapter)
    column = Column(words, gap=3)
    ui.paragraph(lesson.text, column, max_lines=2)
    ui.label(lesson.task, column.take(20), theme.BOLD, theme.ACCENT)
