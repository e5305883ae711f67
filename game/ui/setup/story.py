"""The dialog in which a battle's briefing and aftermath are written."""

from msgspec.structs import replace

from game.editing import edits
from game.editing.battle_plan import Plan
from game.model.scenario import DRAW, OTHERWISE
from game.ui.kit.editor import Editor
from game.ui.kit.text_area import TextArea
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import tabs
from game.ui.setup.dialog import PlanDialog


class StoryEditor(PlanDialog):
    keys = (
        ("Enter", "Start a paragraph"),
        ("Drag, or Shift+arrows", "Select"),
        ("Ctrl+X, Ctrl+C, Ctrl+V", "Cut, copy and paste"),
    )

    def __init__(self, editor: Editor[Plan]) -> None:
        super().__init__(editor)
        self._page = 0
        self._area = TextArea("Text")

    def frame(self, ui: Ui) -> None:
        if not ui.inert and ui.pressed_key == "escape":
            ui.editing = None  # One press closes the dialog.
        body, footer = self.card(ui, "Briefing and aftermath", 820)
        strip, body = body.cut_top(32, gap=10)
        plan = self.editor.draft
        endings = {
            OTHERWISE: "Aftermath",
            **{side.id: f"If {side.name} wins" for side in plan.table.sides},
            DRAW: "If drawn",
        }
        page = tabs(ui, strip, ["Briefing", *endings.values()], self._page)
        if page != self._page:
            self._page, self._area = page, TextArea("Text")
        scenario, focus = plan.scenario, ui.pressed_key != "escape"
        if not page:
            hint = "Both players read this before the battle."
            text = self._area.frame(ui, body, scenario.briefing, "Set the scene…", focus)
            scenario = replace(scenario, briefing=text)
        else:
            ending = list(endings)[page - 1]
            hint = "It takes the place of the aftermath."
            if ending == OTHERWISE:
                hint = "It is told with any result that has no text of its own."
            was = edits.aftermaths(scenario).get(ending, "")
            if (text := self._area.frame(ui, body, was, "What came of it…", focus)) != was:
                scenario = edits.with_aftermath(scenario, ending, text)
        # Each paragraph is one step to undo.
        gesture = None if ui.pressed_key in ("enter", "ctrl+v", "ctrl+x") else ui.editing
        self.editor.change(replace(plan, scenario=scenario), gesture)
        self.footer(ui, footer, hint)
