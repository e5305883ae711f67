"""One lesson or puzzle, played on the battle scene under a coach's words."""

from functools import partial
from typing import Any

from game.learning.course import following, heading_of, record
from game.learning.exercise import PUPIL, Exercise, Remark, blank_answer
from game.learning.puzzles import Puzzle, stars
from game.match.session import Session
from game.model.answers import Answer
from game.model.events import Step
from game.model.questions import View
from game.model.standing_orders import StandingOrders
from game.model.units import Ship
from game.players.computer.levels import Level
from game.ui.approach import marks
from game.ui.battle.ghosts import draw_field_of_fire
from game.ui.battle.scene import BattleScene
from game.ui.battle.tool import Tool
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, Dialog
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.panels.frame import Frame
from game.ui.screens.settings import SettingsScreen
from game.ui.table.overlay import Overlay
from game.ui.tutorial.tools import unaided_tool
from game.ui.tutorial.verdict import VerdictCard

_STRIP = 92


class _ScriptedSession(Session):
    """The script takes the computer's seat, for every question that the pupil is not set."""

    at_a_table = False

    def __init__(self, exercise: Exercise) -> None:
        match = exercise.begin()
        match.computers[match.table.enemy_of(PUPIL)] = Level.QUICK.value
        super().__init__(match)
        self.exercise = exercise

    def is_computer(self, side: str) -> bool:
        return side != PUPIL or bool(
            self.match.question and not self.exercise.asks(self.match.view)
        )

    @property
    def people(self) -> list[str]:
        """Nobody here may give standing orders, since the officers would solve the exercise."""
        return []

    def set_standing_orders(self, side: str, standing: StandingOrders) -> None:
        """They are ignored."""

    def computer_answer(self) -> Answer:
        return self.exercise.scripted_answer(self.match.view)


class ExerciseScene(BattleScene):
    shows_turn_limit = offers_hints = False
    common_keys = tuple(each for each in BattleScene.common_keys if each[0] not in {"H", "O", "G"})

    def __init__(self, exercise: Exercise, showing_answer: bool = False) -> None:
        """If `showing_answer`, each question opens on the best answer, and nothing is recorded."""
        super().__init__(_ScriptedSession(exercise))
        self.exercise = exercise
        self.showing_answer = showing_answer
        self._strip = Box(0, 0, 0, 0)
        self._reviewed: tuple[Tool[Any, Any], Answer, Remark] | None = None

    def lay_out(self, ui: Ui) -> Frame:
        frame = super().lay_out(ui)
        self._strip, table = frame.table.cut_top(_STRIP)
        return frame._replace(table=table)

    def frame(self, ui: Ui) -> None:
        super().frame(ui)
        if ui.inert or self.app.scenes[-1] is self:
            ui.follow(self._strip, partial(self._draw_coach, ui, self._strip))

    def show_result(self) -> None:
        exercise, choices = self.exercise, self.exercise.choices(self.match)
        verdict = exercise.judge(choices)
        if not (self._result_shown or self.showing_answer):
            record(exercise, verdict)
        self._result_shown = True
        actions = [Action("All lessons", self.leave, "l")]
        if verdict.passed and not self.showing_answer:
            onward = following(exercise)
            go_on = partial(self._open, onward) if onward else self.leave
            label = f"Next: {onward.scenario.name}" if onward else "Finish"
            actions += [Action("Again", self._retry, "r"), Action(label, go_on, "enter")]
        elif self.showing_answer:
            actions.append(Action("Try it yourself", self._retry, "enter"))
        else:
            show = Action("Show the answer", partial(self._open, exercise, True), "s")
            if stars(verdict.score) and (onward := following(exercise)):
                actions.append(Action("Next", partial(self._open, onward), "n"))
            actions += [show, Action("Try again", self._retry, "enter")]
        card = VerdictCard(exercise, choices, verdict, self.match.table, actions)
        self.app.push(card)

    def _open(self, exercise: Exercise, showing_answer: bool = False) -> None:
        self.app.replace(ExerciseScene(exercise, showing_answer))

    def _retry(self) -> None:
        self._open(self.exercise)

    def _answer_unasked(self, ui: Ui) -> None:
        """The pupil sees every question that is set, even one that a battle would pass over."""
        waiting = self.match.question and not (self.tool or self._next_tool)
        if waiting and self.exercise.asks(view := self.match.view):
            self._next_tool = self._new_tool(view, blank_answer(view.question))
        super()._answer_unasked(ui)

    def _new_tool(self, view: View, suggestion: Answer) -> Tool[Any, Any]:
        """The suggestion would give the answer away."""
        tool = unaided_tool(view, self.stage)
        best = self.showing_answer and self.exercise.scripted_answer(view)
        tool.offer(best or blank_answer(view.question))
        if self._undone is not None:
            tool.adopt(self._undone)
        return tool

    def _pause(self) -> None:
        actions = [
            Action("All lessons", self.leave, "l"),
            Action("Settings", lambda: self.app.push(SettingsScreen())),
            Action("Start again", self._retry, "r"),
            Action("Carry on", key="enter"),
        ]
        scenario = self.exercise.scenario
        self.app.push(Dialog(scenario.name, scenario.briefing, actions))

    # The coach

    def _remark(self) -> Remark | None:
        """It is worked out again only when the draft changes. An illegal one keeps the last."""
        if not (tool := self.tool):
            return None
        draft = tool.draft()
        known = self._reviewed if self._reviewed and self._reviewed[0] is tool else None
        if not (known and (known[1] == draft or tool.refusal(draft))):
            known = self._reviewed = tool, draft, self.exercise.review(tool.view, draft)
        return known[2]

    def _draw_coach(self, ui: Ui, box: Box) -> None:
        scenario = self.exercise.scenario
        ui.fill(box, theme.mix(theme.PANEL, theme.ACCENT, 0.07))
        ui.fill(box.cut_bottom(1)[0], theme.mix(theme.PANEL, theme.ACCENT, 0.5))
        head, words = box.inset(theme.PAD, 9).cut_left(box.w * 0.39, gap=2 * theme.PAD)
        ui.fill(Box(head.right + theme.PAD, head.y, 1, head.h), theme.BORDER)
        column = Column(head, gap=1)
        title = f"{heading_of(self.exercise)} · {scenario.name}"
        ui.label(title.upper(), column.take(16), theme.CAPTION, theme.ACCENT)
        ui.paragraph(scenario.briefing, column, theme.BOLD, max_lines=3)
        column = Column(words, gap=1)
        caption = "THE BEST KNOWN ANSWER" if self.showing_answer else "COACH"
        ui.label(caption, column.take(16), theme.CAPTION, theme.FAINT)
        if not (remark := self._remark()):
            words_meanwhile = "The turn plays out. You are judged on your plan, not on the dice."
            ui.paragraph(words_meanwhile, column, colour=theme.MUTED)
        elif isinstance(self.exercise, Puzzle):
            text = str(scenario.aftermath) if self.showing_answer else remark.text
            ui.paragraph(text, column, colour=theme.MUTED, max_lines=3)
        else:
            ui.paragraph(remark.text, column, max_lines=2)
            advice = remark.advice or "Good. Press Enter."
            ink, style = theme.ACCENT if remark.advice else theme.GOOD, theme.BOLD
            style = ui.fitting(advice, words.w, style, theme.SMALL_BOLD)
            ui.label(advice, column.take(20), style, ink)

    def _fleets(self, ui: Ui, box: Box) -> Box:
        """Points and turns left mean nothing here, so the table has their room."""
        return box

    def _table(self, ui: Ui, box: Box) -> None:
        super()._table(ui, box)
        step = self.tool and self.tool.question.step
        with self.stage.above(ui, self.match.table) as over:
            if step in (Step.ORDERS, Step.FIGHTERS):
                self._draw_enemy_ends(over)
            elif step is Step.SECOND_MOVE:  # Escorts are placed for the wave that follows.
                marks.draw_defences(over, over.table.enemy_of(PUPIL), set(), False)
                marks.name_defences(over, over.table.enemy_of(PUPIL), [])

    def _draw_enemy_ends(self, overlay: Overlay) -> None:
        """The pupil is told where the enemy will go, so that a right answer is sure to be right."""
        enemy = overlay.table.enemy_of(PUPIL)
        colour = theme.side_colour(overlay.table, enemy)
        for ship in self.exercise.after_moving(overlay.table).active(Ship, enemy):
            draw_field_of_fire(overlay, ship, colour)
            overlay.ghost(ship, ship.at, ship.facing, colour)
            overlay.caption(ship.at, "She will end here", colour, (0, -34))
