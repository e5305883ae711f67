"""The battle on screen."""

from typing import Any

from game.model.answers import Answer
from game.players.suggest import suggest
from game.ui.battle.session import Session
from game.ui.battle.side_panel import SidePanel
from game.ui.battle.tool import Tool
from game.ui.battle.tools import tool_for
from game.ui.kit.dialogs import Action
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.panels.frame import draw_frame, hint_bar
from game.ui.panels.top_bar import top_bar
from game.ui.screens.handover import HandOver
from game.ui.screens.result import ResultScreen
from game.ui.table.view import TableView


class BattleScene(Scene):
    def __init__(self, session: Session) -> None:
        self.session = session
        self.match = session.match
        self.stage = TableView()
        self.tool: Tool[Any, Any] | None = None
        self._panel = SidePanel()

    def frame(self, ui: Ui) -> None:
        if not (self.tool or ui.inert or self.match.table.outcome):
            self._advance()
        frame, table, tool = draw_frame(ui), self.match.table, self.tool
        pointer = self.stage.interact(ui, frame.table, table, tool.grabs if tool else None)
        if tool:
            tool.handle(ui, pointer)
        with self.stage.drawing(ui, frame.table, table) as under:
            if tool:
                tool.draw_under(under)
        if not tool:
            return
        with self.stage.above(ui, table) as over:
            tool.draw_over(over)
        side = tool.question.side
        prompt = f"{table.side(side).name}: {tool.prompt}"
        menu = Action("Menu", self.app.pop, "escape")
        top_bar(ui, frame.top, table, tool.question.step.phase, prompt, side, [menu])
        hint_bar(ui, frame.bottom, tool.hints)
        room = self._panel.buttons(ui, frame.side, tool)
        unit = self.stage.hovered or tool.sheet_unit()
        events = self.match.events
        self._panel.frame(
            ui, room, table, tool.panel, unit, events, len(events), self.app.open_rules
        )
        if tool.finished:
            self._send(tool.draft())

    def _send(self, answer: Answer) -> None:
        self.session.answer(answer)
        self.tool = None
        self._advance()

    def _advance(self) -> None:
        while question := self.match.question:
            self.stage.selected, self.stage.marks = None, {}
            tool = tool_for(self.match.view, self.stage)
            tool.load(suggest(self.match.view))
            if tool.has_a_choice():
                self.tool = tool
                if self.session.needs_hand_over(question):
                    self.app.push(HandOver(self.match.table, question.side))
                return
            self.session.answer(tool.draft(), by_hand=False)
        self.app.replace(ResultScreen(self.match.table, self.match.events))
