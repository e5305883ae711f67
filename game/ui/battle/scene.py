"""The battle on screen: it shows what has happened, then asks whoever is next."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.background import Soon
from game.match.session import Session
from game.model.answers import Answer, Concede, Deployment, Orders, Rolled
from game.model.corrections import Corrections
from game.model.house_rules import HouseRules
from game.model.questions import AskRoll, View
from game.ui.animation.animator import Animator
from game.ui.battle import delegation, status
from game.ui.battle.auto_camera import Cameraman
from game.ui.battle.badges import Badges
from game.ui.battle.curtain import Curtain, park_pointer
from game.ui.battle.ghosts import draw_bursts
from game.ui.battle.hint import Hint
from game.ui.battle.kept_drafts import KeptDrafts
from game.ui.battle.keys import BATTLE_KEYS, IDLE_HINTS
from game.ui.battle.pause import PauseMenu
from game.ui.battle.recap import Recap
from game.ui.battle.saving import leave_safely
from game.ui.battle.side_panel import SidePanel, main_button_box
from game.ui.battle.tool import Tool
from game.ui.battle.tools import tool_for
from game.ui.battle.tools.before_move import BeforeMoveTool
from game.ui.battle.tools.orders import OrdersTool
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.panels.frame import Frame, clear_side, draw_frame, hint_bar
from game.ui.panels.overview import Overview
from game.ui.panels.top_bar import top_bar
from game.ui.screens.result import ResultScreen
from game.ui.screens.turn_note import NoteDialog
from game.ui.table.overlay import Overlay
from game.ui.table.view import TableView
lazy from game.ui.battle.correcting import CorrectionScreen

_POLL_SECONDS = 0.04
_GOING_BACK: dict[type, str] = {
    Deployment: "Change my deployment",
    Orders: "Change my orders",
    Rolled: "Change the last roll",
}


class BattleScene(Scene):
    pace = 1.0
    """The animation runs at this share of the speed in the settings."""
    shows_turn_limit = offers_hints = True
    common_keys = BATTLE_KEYS
    """F1 lists these after the keys of the question on screen."""

    def __init__(
        self,
        session: Session,
        after: Sequence[Action] = (),
        review: Callable[[], object] | None = None,
    ) -> None:
        """The result screen offers `review`, which comes back to it, and `after`, which leave."""
        self.review = review
        self.session = session
        self.match = session.match
        self.after = after
        self.tool: Tool[Any, Any] | None = None
        """The tool serves the question on screen.

        It is None while events play or the computer thinks.
        """
        self._next_tool: Tool[Any, Any] | None = None
        self._tool_made = Soon(self._new_tool)
        self._handed_over = False
        self._undone: Answer | None = None
        """The answer to the waiting question that was taken back."""
        self._result_shown = False
        self._badges = Badges(session)
        self._hint = Hint(session)
        self._overview = Overview()
        self._last_orders: dict[str, OrdersTool] = {}
        """The tool with which each side last gave orders."""
        self._drafts = KeptDrafts()
        self._recap = Recap(self.match)
        self._clear_screen()
        if not self.match.decisions:  # The rolls for shots and chaff are still to be seen
            self.animator.reset(self.match.opening)
            self.animator.play(self.match.events)

    def house_rules(self) -> HouseRules:
        return self.match.table.house_rules

    def frame(self, ui: Ui) -> None:
        frame = self.lay_out(ui)
        frame = frame._replace(table=self._fleets(ui, frame.table))
        self.stage.camera.place(frame.table, self.match.table.size)
        if not ui.inert:
            self._run(ui)
            if self.app.scenes[-1] is not self:
                return
        ui.live(frame.table, partial(self._table, ui, frame.table))
        ui.follow(frame.side, partial(self._side_afresh, ui, frame.side))
        self._bars(ui, frame)
        if self.tool and self.tool.finished:
            self._confirm(self.tool, frame)

    def lay_out(self, ui: Ui) -> Frame:
        return draw_frame(ui)

    def unsaved(self) -> bool:
        return bool(self.session.autosave and not self.session.secure())

    def resumed(self) -> None:
        self._obey_standing_orders()

    def closed(self) -> None:
        self.session.close()

    def leave(self, then: Callable[[], object] | None = None) -> None:
        self.app.pop_to(self)
        self.app.pop()
        if then:
            then()

    @property
    def _way_out(self) -> str:
        """A battle is left for the screen that began it, such as Quick battle."""
        return "Leave the battle" if self.app.scenes.index(self) > 1 else "Main menu"

    def show_result(self) -> None:
        self._result_shown = True
        match = self.match
        leave = partial(leave_safely, self.app, self.session)
        after = [
            each._replace(run=partial(leave, partial(self.leave, each.run))) for each in self.after
        ]
        actions = [Action("Watch the replay", self.review, "w")] * bool(self.review)
        actions += [*after, Action(self._way_out, partial(leave, self.leave), "enter")]
        story, footer = match.scenario.aftermath, self._beside_result
        result = partial(
            ResultScreen, match.table, match.events, story, actions, match.opening, footer
        )
        self.app.when_ready(result, self.app.push)

    # The flow of play

    def _run(self, ui: Ui) -> None:
        speed = self.app.settings.animation_speed * self.pace
        if ui.key("o"):
            self._open_standing_orders()
            return
        if ui.key("g"):
            delegation.switch_all(self.app, self.session, self.tool)
            self._obey_standing_orders()
        self._answer_unasked(ui)
        self.animator.run(ui, speed)
        if not (self.tool or self.animator.busy):
            self._ask(ui)
        if self.tool and self._hint.awaited:
            self._hint.poll(self.tool)
            ui.wake_in(_POLL_SECONDS)
        if self.tool:
            self._cameraman.follow(self.tool)
        self._cameraman.run(ui, speed)
        if self.session.autosave and self.session.autosave.busy:
            ui.wake_in(_POLL_SECONDS)

    def _answer_unasked(self, ui: Ui) -> None:
        """Answers for the computer, and where there is no choice, until a person is needed."""
        while (question := self.match.question) and not (self.tool or self._next_tool):
            session, computer = self.session, self.session.computer_is_asked(question)
            if self._undone is None and (computer or session.is_delegated(question)):
                # One answer a frame, and no further ahead of the picture than this turn.
                same_turn = self.animator.table.turn == self.match.table.turn
                give = session.computer_answer if computer else self._delegated_answer
                if same_turn and (answer := give()):
                    self._send(answer, by_hand=False)
                    ui.animate()
                ui.wake_in(_POLL_SECONDS)
                return
            if not (offer := session.offer()):
                return
            asked_again = self._undone is not None or self._handed_over
            if offer.foregone and not asked_again:
                self._send(offer.answer, by_hand=False)
            elif not (tool := self._tool_made(self.match.view, offer.answer)):
                return
            elif asked_again or tool.has_a_choice():
                self._next_tool = tool
            else:
                self._send(tool.draft(), by_hand=False)

    def _delegated_answer(self) -> Answer | None:
        drafts = self._drafts.waiting(self.match.view).values()
        return next(iter(drafts), None) or self.session.delegated_answer()

    def _ask(self, ui: Ui) -> None:
        hand_over = self.session.needs_hand_over(self.match.question) and not self._handed_over
        hand_over &= bool(self._next_tool)
        if hand_over or not (self.match.question or self._result_shown):
            # What happened last stays to be seen before another screen covers it.
            if ui.any_input():
                self.animator.skip()
            if not self.animator.moving:
                ui.new_question()
                (self._hand_over if hand_over else self.show_result)()
        elif self._next_tool:
            ui.new_question()
            self.tool, self._next_tool = self._next_tool, None
            free = (each for each in self.common_keys if each[0] not in self.tool.taken_keys)
            self.keys = (*status.titled(self.tool.hints), *free)
            self._cameraman.show(self.match.table, self.tool.in_view())

    def _new_tool(self, view: View, suggestion: Answer) -> Tool[Any, Any]:
        """This runs on another thread, so it must change nothing but the tool."""
        tool = tool_for(view, self.stage)
        if isinstance(tool, BeforeMoveTool):
            tool.written = self.session.written_orders()
        tool.offer(suggestion)
        self._drafts.give_back(tool)
        if isinstance(tool, OrdersTool) and (earlier := self._last_orders.get(tool.question.side)):
            tool.carry_on(earlier)
        if self._undone is not None and not isinstance(self._undone, Concede):
            tool.adopt(self._undone)
        tool.prepare()
        return tool

    def _confirm(self, tool: Tool[Any, Any], frame: Frame) -> None:
        self._drafts.keep(tool)
        if tool.suggest_rest:
            self.session.delegate_rest_of_step(tool.question)
        if isinstance(tool, OrdersTool):
            self._last_orders[tool.question.side] = tool
            self._recap.last_ordered = self.match.table.turn
        if self.session.needs_hand_over(tool.question):
            # The second side's orders too: fighters and salvos are placed before they are revealed.
            self._clear_screen()
            park_pointer(self.app, main_button_box(frame.side).centre)
        self._send(tool.draft())

    def _send(self, answer: Answer, by_hand: bool = True) -> None:
        shown = len(self.match.events)
        self.session.answer(answer, by_hand)
        self.animator.play(self.match.events[shown:])
        self._put_tool_away()

    def _put_tool_away(self) -> None:
        self.tool = self._next_tool = self._undone = None
        self._tool_made = Soon(self._new_tool)
        self._handed_over, self._hint, self.keys = False, Hint(self.session), self.common_keys
        self.stage.selected, self.stage.marks = None, {}
        self.stage.put_tape_down()
        self._cameraman.stop()

    def _clear_screen(self) -> None:
        """Keeps nothing that the last player could have left: camera, tape, selection or scroll."""
        self.stage = TableView()
        self.animator = Animator(self.stage, self.match.table, self.match.events)
        self._cameraman = Cameraman(self.stage.camera)
        self._panel = SidePanel()
        self._recap.forget_place()

    def _hand_over(self) -> None:
        def begin() -> None:
            self.session.seal()
            self._clear_screen()
            self._next_tool, self._tool_made = None, Soon(self._new_tool)
            self._handed_over = True

        def go_back() -> None:
            self.app.pop()
            self._undo()

        actions = [Action("Menu", self._pause, "escape")]
        if self.session.can_undo:
            last = self.match.decisions[-1].answer if self.match.undoing_side else None
            label = _GOING_BACK.get(type(last), "Undo")
            actions.insert(0, Action(label, go_back, "ctrl+z"))
        self.app.push(Curtain(self.match.table, self.match.view.question.side, begin, actions))

    def _undo(self) -> None:
        if self.tool and self.tool.can_undo:
            self.tool.undo()
            return
        answer = self.session.undo()
        self._start_afresh()
        self._undone = answer

    def _start_afresh(self) -> None:
        """Shows the battle as it stands, after a change that is not played out as events."""
        self._put_tool_away()
        self._result_shown = False
        long_log, self._panel = self._panel.long_log, SidePanel()  # Its folds no longer hold.
        self._panel.long_log = long_log
        self.animator.reset(self.match.table, self.match.events)

    def _table_actions(self) -> list[Action]:
        """What players beside a real table need (T7)."""
        session, match = self.session, self.match
        if not session.at_a_table:
            return []
        turn = max(1, self.animator.table.turn)
        note = partial(NoteDialog, turn, match.notes, session.note, "Kept in the save")
        dice = "Let the game roll" if match.own_dice else "Roll our own dice"
        when = "Move or mark units to match a real table, before a turn's orders are in."
        return [
            Action(dice, self._switch_dice, enabled=bool(match.question)),
            Action("Correct the table", self._correct, enabled=match.can_be_corrected, tip=when),
            Action(f"Note on turn {turn}", lambda: self.app.push(note())),
        ]

    def _switch_dice(self) -> None:
        self.app.pop_to(self)
        self.session.use_own_dice(not self.match.own_dice)
        if not (self.tool and self.tool.question == self.match.question):  # Its draft is kept.
            self._start_afresh()

    def _correct(self) -> None:
        def apply(corrections: Corrections) -> None:
            self.app.pop_to(self)
            self.session.correct(corrections)
            self._start_afresh()

        self.app.push(CorrectionScreen(self.match, apply, self.stage.selected))

    def _want_hint(self) -> None:
        self._hint.ask()

    def _pause(self) -> None:
        def concede() -> None:
            self.app.pop_to(self)
            self._send(Concede())

        orders, at_table = self._open_standing_orders, self._table_actions()
        self.app.push(PauseMenu(self.session, orders, concede, self.leave, self._way_out, at_table))

    def _open_standing_orders(self) -> None:
        delegation.open_card(self.app, self.session, self.tool)

    def _obey_standing_orders(self) -> None:
        """A question that is waiting goes to the officers as soon as it is theirs."""
        tool = self.tool or self._next_tool
        if tool and self.session.is_delegated(tool.question):
            self._put_tool_away()

    # Drawing

    def _fleets(self, ui: Ui, box: Box) -> Box:
        orders = self.tool.orders_given() if self.tool else {}
        return self._overview.frame(ui, box, self.animator.table, self.stage, orders)

    def _table(self, ui: Ui, box: Box) -> None:
        tool, stage = self.tool, self.stage
        table = tool.pictured() if tool else self.animator.table
        if tool:
            tool.claim_keys(ui)
        with self._cameraman.watching_player():
            pointer = stage.interact(ui, box, table, tool.grabs if tool else None)
            if tool and not ui.inert:
                tool.handle(ui, pointer)
        if pointer.picked and not tool:
            stage.selected = pointer.picked
        if ui.key("f"):
            self._cameraman.show(table, tool.in_view() if tool else (), insist=True)
        with stage.drawing(ui, box, table) as under:
            under.reserved += self._recap.covers
            self._draw_under(under)
            self._panel.draw_arcs(under)
        self.animator.draw(ui, self._recap.covers)
        if tool:
            with stage.above(ui, table) as over:
                tool.draw_over(over)
        if not self.animator.covers_table:
            self._recap.frame(ui, self.app, box, self.animator.shown, tool, under.reserved)
        self._notices(ui, box)

    def _draw_under(self, overlay: Overlay) -> None:
        if self.tool:
            draw_bursts(overlay)
            self.tool.draw_under(overlay)

    def _notices(self, ui: Ui, box: Box) -> None:
        occupied = bool(self.tool or self._next_tool or self.animator.busy)
        self._badges.frame(ui, box, self._hint, self.tool, occupied)

    def _side_afresh(self, ui: Ui, box: Box) -> None:
        clear_side(ui, box)
        self._side(ui, box)

    def _side(self, ui: Ui, box: Box) -> None:
        table, tool, animator = self.animator.table, self.tool, self.animator
        if tool:
            more = delegation.actions(self.app, self.session, tool)
            box = self._panel.buttons(ui, box, tool, self._hint.reason(tool), more)
        elif self._result_shown:
            box = self._panel.main_button(ui, box, Action("Result", self.show_result, "enter"))
        acting = animator.event and animator.event.unit
        unit = tool.sheet_unit() if tool else acting or self.stage.selected
        head = tool.panel if tool else lambda ui, column: status.standings(ui, column, table)
        hovered, events, on_rule = self.stage.looked_at(), self.match.events, self.app.open_rules
        self._panel.frame(ui, box, table, head, unit, hovered, events, animator.shown, on_rule)

    def _beside_result(self, ui: Ui, box: Box) -> None:
        """The result screen leaves this room beside its buttons."""

    def _undo_tip(self) -> str:
        until = "a die is rolled or the other side acts"
        return f"Ctrl+Z. Undo goes back until {'the orders' if self.match.own_dice else until}."

    def _bars(self, ui: Ui, frame: Frame) -> None:
        tool, table = self.tool, self.animator.table
        now = status.headline(self.session, tool, self.animator)
        can_undo = self.session.can_undo and not self.session.needs_hand_over(self.match.question)
        can_undo |= bool(tool and tool.can_undo)
        hints = bool(tool) and not isinstance(self.match.question, AskRoll)
        hint = Action("Hint", self._want_hint, "h", hints, "What the expert would do, and why.")
        actions = (
            Action("Undo", self._undo, enabled=can_undo, tip=self._undo_tip()),
            *[hint] * self.offers_hints,
            Action("Rules", self.app.open_rules, "f1"),
            Action("Menu", self._pause, "escape"),
        )
        skip = [("Any key", "skips")] * self.animator.busy
        hint_bar(ui, frame.bottom, tool.hints if tool else (*skip, *IDLE_HINTS))
        top_bar(
            ui, frame.top, table, now.phase, now.words, now.side, actions, self.shows_turn_limit
        )
        if can_undo and ui.key("ctrl+z"):
            self._undo()
