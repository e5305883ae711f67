"""The battle scene with the coach's card on it, and a fresh start whenever the prize is lost."""

from game.files.scenarios import load_scenario, seed_for
from game.match.match import Match
from game.model.answers import Answer
from game.players.computer.levels import Level
from game.players.suggest import suggest
from game.resources import ASSETS
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import Session
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, Dialog
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.tutorial.lessons import (
    CHAPTERS,
    PUPIL,
    Lesson,
    lesson_for,
    lesson_while_watching,
    setback,
)

_WIDTH = 330


class _Schoolroom(Session):
    def computer_answer(self) -> Answer:
        """The merchants only ever take the suggestion, and so do not run."""
        return suggest(self.match.view)


class Tutorial(BattleScene):
    def __init__(self, seed: int | None = None) -> None:
        scenario = load_scenario(ASSETS / "tutorial.yaml")
        match = Match(scenario, seed_for(scenario, seed))
        match.computers[match.table.enemy_of(PUPIL)] = Level.QUICK.value
        super().__init__(_Schoolroom(match))

    def frame(self, ui: Ui) -> None:
        if not (ui.inert or self.animator.busy) and setback(self.match.table):
            self._offer_another_try()
        else:
            super().frame(ui)

    def show_result(self) -> None:
        if setback(self.match.table):
            self._offer_another_try()
        else:
            super().show_result()

    def _offer_another_try(self) -> None:
        def again() -> None:
            self.app.replace(Tutorial(self.match.seed + 1))

        actions = [Action("Main menu", self.leave, "escape"), Action("Try again", again, "enter")]
        self.app.push(Dialog("No prize this time", setback(self.match.table), actions))

    def draw_notices(self, ui: Ui, box: Box) -> None:
        super().draw_notices(ui, box)
        event = self.animator.event
        if self.tool:
            self._coach(ui, box, lesson_for(self.match.table, self.tool.draft()))
        elif event and (lesson := lesson_while_watching(event.step)):
            self._coach(ui, box, lesson)

    def _coach(self, ui: Ui, box: Box, lesson: Lesson) -> None:
        if lesson.look_at:
            with self.stage.above(ui, self.match.table):
                ui.ring(self.stage.camera.to_screen(lesson.look_at), 30, theme.ACCENT, 2, dash=6)
        lines = len(ui.wrap(lesson.text, _WIDTH)) + len(ui.wrap(lesson.task, _WIDTH, theme.BOLD))
        card = Box(box.x + 34, box.y + 28, _WIDTH + 32, 92 + lines * theme.BODY.line)
        figures.card(ui, card, theme.mix(theme.PANEL, theme.ACCENT, 0.6))
        column = Column(card.inset(16, 12), gap=4)
        cells = column.take(22).columns(len(CHAPTERS), gap=4)
        for number, (name, cell) in enumerate(zip(CHAPTERS, cells, strict=True)):
            bar, words = cell.cut_top(3, gap=3)
            figures.progress_bar(ui, bar, number <= lesson.chapter)
            ink = theme.ACCENT if number == lesson.chapter else theme.FAINT
            ui.label(name, words, theme.TINY, ink, "centre")
        ui.label(lesson.title, column.take(28), theme.HEADING)
        ui.paragraph(lesson.text, column, colour=theme.MUTED)
        ui.paragraph(lesson.task, column, theme.BOLD, theme.ACCENT)
