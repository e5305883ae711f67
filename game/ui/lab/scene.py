"""The lab on screen."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Any

from game.editing.lab_files import read_lab_setup, write_lab_setup
from game.files.folders import scenarios_folder
from game.files.library import load_library
from game.geometry.plane import Point, distance
from game.model.house_rules import HouseRules
from game.model.scenario import Terrain
from game.model.units import Ship
from game.rules.engagement.jobs import GROUP_RANGE
from game.rules.terrain.kinds import terrain_rule
from game.ui.battle.tool import Tool
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, action_button
from game.ui.kit.editor import Editor
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import GUTTER, Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button, tabs, toggle
from game.ui.lab.attempt import AttemptScene
from game.ui.lab.comparison import Comparison
from game.ui.lab.diagram import export_diagram, tool_subject
from game.ui.lab.forces import ForcesScene
from game.ui.lab.inspector import LabInspector, party_form
from game.ui.lab.study import Study, StudyDraft
from game.ui.lab.tools import LabIntercept, LabWave
from game.ui.panels.frame import clear_side, draw_frame, hint_bar
from game.ui.panels.top_bar import title_bar
from game.ui.screens.exporting import ExportFile
from game.ui.screens.file_errors import errors_shown
from game.ui.screens.file_picker import SaveFile
from game.ui.setup.browsing import give_way, scenario_picker
from game.ui.table.handling import FACING_KEYS, Handling
from game.ui.table.view import TABLE_KEYS, Pointer

_INSPECTOR = 240
_ARRANGING = (
    ("Drag", "a unit, terrain or the path"),
    ("← →", "turn"),
    ("↑ ↓", "speed"),
)
_PLOTTING = (("Click", "the table for a waypoint"), ("Right-click", "removes it"), ("F", "frame"))


class LabPage(Enum):
    ATTACKER = "Attacker"
    DEFENDER = "Defender"
    DESIGNS = "Designs"


class LabScene(Editor[StudyDraft]):
    """The study makes each change, and the editor remembers it."""

    keys = (
        *_ARRANGING,
        FACING_KEYS,
        *_PLOTTING[:2],
        ("Click twice", "An enemy ship, to board it"),
        ("B", "Best path. The launch then keeps to it as things move"),
        ("A", "Send every launch by its best path"),
        ("M", "Capture map"),
        ("O", "The map over all the target's moves"),
        ("V", "Switch between the attacker's view and the defender's"),
        ("N", "How many launches of which design would take her, and at what cost"),
        ("Ctrl+E", "Export this view as a picture"),
        ("Tab", "Next launch, escort or defender"),
        ("Delete", "Remove the selected unit or terrain"),
        ("Enter", "Run one attempt"),
        ("F", "Frame the approach"),
        ("Ctrl+Z, Ctrl+Y", "Undo and redo a change to the set-up or a path"),
        ("Ctrl+O, or drop a file", "Open a scenario"),
        ("Ctrl+S", "Save the set-up as a scenario"),
        *TABLE_KEYS,
    )

    def __init__(self, study: Study) -> None:
        super().__init__(study.draft)
        self.study, self.stage = study, study.stage
        self.page = LabPage.ATTACKER
        self.handling = Handling(self.stage, stops_per_inch=10, kinds=(Terrain,))
        self.comparison = Comparison()
        self._inspector = LabInspector(study, self.handling.shaping)
        self._scroll = Scroll()
        self._press = object()
        """Stands for the latest press, so that all of a drag is undone as one."""
        self._framed: tuple[str, str] | None = None

    @property
    def tool(self) -> Tool[Any, Any]:
        return (self.page is LabPage.DEFENDER and self.study.defence) or self.study.attack

    def house_rules(self) -> HouseRules:
        return self.study.table.house_rules

    def frame(self, ui: Ui) -> None:
        frame, study = draw_frame(ui), self.study
        left, table_box = frame.table.cut_left(_INSPECTOR)
        if ui.button_went_down or ui.pressed_key:
            study.objection, self._press = "", object()
        ui.live(table_box, lambda: self._table(ui, table_box))
        tool = self.tool
        ui.follow(frame.side, lambda: self._side(ui, frame.side, self.tool))
        ui.follow(left, lambda: self._left(ui, left))
        plotting = isinstance(tool, LabWave) and not tool.escort
        hint_bar(
            ui, frame.bottom, (*_ARRANGING, *_PLOTTING) if plotting else (*tool.hints, *_ARRANGING)
        )
        self._top(ui, frame.top)

    def _table(self, ui: Ui, box: Box) -> None:
        self._take_input(ui, box)
        study, tool = self.study, self.tool
        with self.stage.drawing(ui, box, study.table) as under:
            self.handling.draw_under(under, study.lab_setup.scenario, ui.mouse)
            tool.draw_under(under)
        with self.stage.above(ui, study.table) as over:
            self.handling.draw_over(over, study.lab_setup.scenario, ui.mouse)
            tool.draw_over(over)
            if not self.handling.held and (ship := self._boardable(self.stage.hovered)):
                over.caption(ship.at, "Click to board", offset=(0, -40))

    def unsaved(self) -> bool:
        """Paths are not part of a scenario."""
        return self.draft.lab_setup != self.saved.lab_setup

    def save(self, then: Callable[[], object]) -> None:
        if fault := self.draft.lab_setup.fault():
            self.app.message("This set-up would not load", fault, error=True)
            return

        def write(path: Path) -> None:
            write_lab_setup(path, self.draft.lab_setup, picker.name.strip())
            self.saved = self.draft

        name = f"Lab: {self.draft.lab_setup.scenario.name.removeprefix('Lab: ')}"
        picker = SaveFile("Save as a scenario", scenarios_folder(), name, ".yaml", write, then)
        self.app.push(picker)

    def dropped(self, path: Path) -> None:
        with errors_shown(self.app):
            self._open(path)

    # Input

    def _take_input(self, ui: Ui, box: Box) -> None:
        study = self.study
        cast = study.boarder.side, type(study.attack).__name__
        if ui.key("f") or cast != self._framed:
            self._framed = cast
            near = (u.at for u in study.table.active(Ship) if _near(u, study.target))
            self.stage.camera.fit([*self.tool.in_view(), *near], margin=2.5)
        self.stage.selected = study.unit.id
        pointer = self.stage.interact(ui, box, study.table, self._grabs)
        if ui.inert:
            return
        scenario, pointer = self.handling.edited(ui, pointer, study.lab_setup.scenario, study.table)
        study.selected = self.stage.selected
        study.arrange(scenario)
        if pointer.clicked:
            pointer = self._past_terrain(pointer)
        if pointer.picked:
            pointer = self._pick(pointer, pointer.picked)
        elif pointer.over and isinstance(study.table.units[pointer.over], Ship):
            pointer = Pointer()
        tool, before = self.tool, study.boarder.id
        tool.handle(ui, pointer)
        if study.boarder.id != before:
            study.selected = study.boarder.id
        self.stage.selected = study.unit.id

    def _grabs(self, at: Point) -> bool:
        tool = self.tool
        if isinstance(tool, LabWave) and tool.approach.plotter.handle_at(at) is not None:
            self.handling.let_go()
            return tool.grabs(at)
        scenario, handling = self.study.lab_setup.scenario, self.handling
        return (
            handling.grabs_small(scenario, self.study.table, at)
            or tool.grabs(at)
            or handling.shaping.grabs(scenario, at)
        )

    def _past_terrain(self, pointer: Pointer) -> Pointer:
        """A click selects a rock. A path may go through other terrain, so a drag selects that."""
        shaping = self.handling.shaping
        piece = shaping.shape(self.study.lab_setup.scenario)
        if isinstance(piece, Terrain) and terrain_rule(piece).solid:
            return Pointer()
        shaping.selected = None
        return pointer

    def _pick(self, pointer: Pointer, unit_id: str) -> Pointer:
        """A click on a ship selects it for the inspector, and only the next one boards it."""
        ship, tool = self._boardable(unit_id), self.tool
        self.study.selected = unit_id
        if ship:
            self.study.aim_at(ship)
        giving_a_job = isinstance(tool, LabWave) and tool.escort
        is_ship = isinstance(self.study.table.units[unit_id], Ship)
        return Pointer() if is_ship and tool is self.study.attack and not giving_a_job else pointer

    def _boardable(self, unit_id: str | None) -> Ship | None:
        """The ship that a click would make the target."""
        study, unit, tool = self.study, self.study.unit, self.tool
        if tool is not study.attack or (isinstance(tool, LabWave) and tool.escort):
            return None
        aimed = tool.approach.plotter.flight.board if isinstance(tool, LabWave) else study.target.id
        fresh = unit.id == unit_id != aimed and unit.side != study.boarder.side
        return unit if fresh and isinstance(unit, Ship) else None

    # Panels

    def _left(self, ui: Ui, panel: Box) -> None:
        ui.fill(panel, theme.PANEL)
        ui.fill(panel.cut_right(1)[0], theme.BORDER)
        self._inspector.frame(ui, panel.inset(12))

    def _side(self, ui: Ui, panel: Box, tool: Tool[Any, Any]) -> None:
        clear_side(ui, panel)
        study, attack, room = self.study, self.study.attack, panel.inset(theme.PAD, 12)
        if isinstance(attack, LabWave):
            row, room = room.cut_top(32, gap=12)
            pages = list(LabPage)
            labels = [*(page.value for page in pages), "Forces"]
            chosen = tabs(ui, row, labels, pages.index(self.page))
            if chosen == len(pages) or ui.key("n"):
                self.app.push(ForcesScene(study, attack.approach.launch))
            else:
                self.page = pages[chosen]
            if ui.key("v"):
                self.page = LabPage.ATTACKER if self.page is LabPage.DEFENDER else LabPage.DEFENDER
        if isinstance(attack, LabIntercept):
            rows, room = room.cut_top(60, gap=12)
            party_form(ui, Column(rows, gap=4), study, attack.ship, attack.party)
        room = self._buttons(ui, room, tool)
        with self._scroll.area(ui, room._replace(w=room.w + GUTTER), gap=2) as column:
            self._panel(ui, column)

    def _panel(self, ui: Ui, column: Column) -> None:
        study, attack = self.study, self.study.attack
        if self.page is LabPage.DESIGNS and isinstance(attack, LabWave):
            self.comparison.panel(ui, column, study, attack.approach.launch, attack.approach.jobs)
        else:
            self.tool.panel(ui, column)

    def _buttons(self, ui: Ui, room: Box, tool: Tool[Any, Any]) -> Box:
        """Draws them from the bottom up, and returns the room above them."""
        refusal = self.study.refusal
        cell, room = room.cut_bottom(42, gap=6)
        if button(ui, cell, "Run it", key="enter", look=Look.PRIMARY, enabled=not refusal):
            self.app.push(AttemptScene(self.study))
        row, room = room.cut_bottom(28, gap=8)
        actions = tool.actions()
        for action, cell in zip(actions, row.columns(len(actions), gap=6), strict=True):
            if action_button(ui, cell, action) and action.run:
                action.run()
        if isinstance(tool, LabWave) and (layer := tool.approach.map).shown:
            row, room = room.cut_bottom(24, gap=6)
            tip = "Before orders: the mean over every move that the target could make."
            label = "Over all her moves"
            layer.before_orders = toggle(ui, row, label, layer.before_orders, key="o", tip=tip)
        if words := self.study.objection or str(refusal or tool.warning()):
            lines = ui.wrap(words, room.w, theme.SMALL, 3)
            row, room = room.cut_bottom(len(lines) * theme.SMALL.line, gap=8)
            ui.paragraph(words, Column(row), theme.SMALL, theme.BAD, max_lines=3)
        return room

    def _top(self, ui: Ui, box: Box) -> None:
        study = self.study
        self.change(study.draft, ui.editing or self._press)
        actions = (
            *self.history(ui),
            Action("Open", lambda: self.app.push(scenario_picker(self._open)), "ctrl+o"),
            Action("Save as scenario", lambda: self.save(lambda: None), "ctrl+s"),
            Action("Export", self._export, "ctrl+e"),
            Action("Rules", self.app.open_rules, "f1"),
            Action("Menu", self.leave, "escape"),
        )
        title_bar(ui, box, "Approach lab", study.lab_setup.scenario.name, actions)
        if self.draft != study.draft:
            study.restore(self.draft)
            self.draft = study.draft

    def _export(self) -> None:
        camera = self.stage.camera
        box = camera.box.inset(28)
        corners = camera.to_table((box.x, box.y)), camera.to_table((box.right, box.bottom))
        subject = tool_subject(self.tool, corners)._replace(panel=self._panel)
        name, export = f"{self.study.target.name} approach", partial(export_diagram, subject)
        self.app.push(ExportFile("Export this view as a picture", name, ".png", export))

    def _open(self, path: Path) -> None:
        def read() -> LabScene:
            lab_setup, boarder, target = read_lab_setup(path)
            return LabScene(Study(lab_setup, load_library(), boarder, target))

        self.app.when_ready(read, partial(give_way, self))


def _near(ship: Ship, target: Ship) -> bool:
    return distance(ship.at, target.at) <= 2.5 * GROUP_RANGE
