"""The screen on which a battle is set up, to be played or saved as a scenario."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.editing import edits
from game.editing.battle_plan import Plan
from game.editing.condition import under_rule
from game.files import folders
from game.files.library import load_library
from game.files.scenarios import Listing, fresh_seed, load_scenario
from game.files.writer import write_yaml
from game.match.fleets import empty_battle, with_fair_fleets
from game.model.designs import FighterKind, LaunchDesign
from game.model.house_rules import BY_THE_BOOK, HouseRules
from game.model.scenario import Scenario
from game.resources import SCENARIOS
from game.rules.phrases import listed
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.editor import EDITOR_KEYS, GAP, Editor, button_row, header, notice, page
from game.ui.kit.fields import choice, text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import GUTTER, Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button, list_row
from game.ui.panels.frame import hint_bar
from game.ui.panels.house_rules import house_rules_form, house_rules_title
from game.ui.panels.movement import movement_form
from game.ui.screens import forces
from game.ui.screens.file_errors import errors_shown
from game.ui.screens.file_picker import SaveFile
from game.ui.setup import panels
from game.ui.setup.balance import BalanceDialog
from game.ui.setup.board import Board
from game.ui.setup.browsing import give_way, scenario_picker
from game.ui.setup.condition import ConditionEditor
from game.ui.setup.design_picker import Recruiter
from game.ui.setup.objectives import objective_form
from game.ui.setup.roster import draw_unit
from game.ui.setup.site_forms import site_form, terrain_form, zones_form
from game.ui.setup.story import StoryEditor
from game.ui.shipyard.importer import offer_import
from game.ui.shipyard.printer import Printer
from game.ui.table.handling import FACING_KEYS
from game.ui.table.sky import draw_sky
from game.ui.table.view import TABLE_KEYS

_BATTLE_TAB, _TERRAIN_TAB, _OBJECTIVES_TAB, _HOUSE_RULES_TAB = range(2, 6)
_SHIP_KEYS = (
    ("Drag", "Place it"),
    ("Drag its handle", "Turn it"),
    ("← →", "Turn"),
    ("↑ ↓", "Speed"),
    ("Delete", "Remove"),
)


class BattleSetup(Editor[Plan]):
    keys = (
        *_SHIP_KEYS,
        FACING_KEYS,
        ("Drag a square grip", "Resize terrain, an area or a zone"),
        *EDITOR_KEYS,
        *TABLE_KEYS,
    )

    def __init__(
        self,
        on_play: Callable[[Scenario], object],
        scenario: Scenario | None = None,
        path: Path | None = None,
        budget: int = 0,
    ) -> None:
        super().__init__(Plan.of(scenario or empty_battle("New battle"), budget))
        self.on_play = on_play
        self.path = path
        self.board = Board()
        self.tab = 0
        self._library = load_library()
        self._scroll = Scroll()

    def unsaved(self) -> bool:
        """The budget is not part of a scenario."""
        return self.draft.finished != self.saved.finished

    def save(self, then: Callable[[], object]) -> None:
        plan = self.draft
        if plan.problem:
            self.app.message("It cannot be saved yet", f"{plan.problem}.", error=True)
            return
        warning = "Comments and layout are not kept."
        if plan.voids_script:
            warning += " Its script is void, and is left out."

        def write(path: Path) -> None:
            self._write(path, picker.name.strip())

        folder, name = folders.scenarios_folder(), plan.scenario.name
        picker = SaveFile("Save the scenario", folder, name, ".yaml", write, then, warning)
        if self.path and self.path.parent != SCENARIOS:
            picker.offer(self.path)
        elif self.path and name == plan.original.name:
            picker.name = self.path.stem  # Under which it replaces the bundled one.
        self.app.push(picker)

    def dropped(self, path: Path) -> None:
        with errors_shown(self.app):
            if path.suffix.lower() == ".json":
                offer_import(self.app, path, lambda _: self._recruit())
            else:
                self._open(path)

    def house_rules(self) -> HouseRules:
        return self.draft.scenario.house_rules

    def frame(self, ui: Ui) -> None:
        draw_sky(ui, ui.box)
        top, body = page(ui)
        panel, stage = body.cut_left(max(372, body.w * 0.25), GAP)
        figures.card(ui, stage, radius=12)
        figures.card(ui, panel, radius=12)
        self._stage(ui, stage.inset(GAP))
        self._panel(ui, panel.inset(GAP))
        problem = self.draft.problem
        sheets = partial(Printer, {"": self.draft.finished})
        actions = [
            *self.history(ui),
            Action("Test the balance", self._test, enabled=not problem, tip=problem),
            Action("Print", lambda: self.app.push(sheets()), enabled=not problem, tip=problem),
            Action("Save", partial(self.save, lambda: None), "ctrl+s", not problem, problem),
            Action(
                "Play", lambda: self.on_play(self.draft.finished), "enter", not problem, problem
            ),
        ]
        header(ui, top, "Battle set-up", self.draft.scenario.name, self.leave, actions)

    def _edit(self, scenario: Scenario, gesture: object = None) -> None:
        self.change(replace(self.draft, scenario=scenario), gesture)

    def _write(self, path: Path, typed: str) -> None:
        """A battle with no name of its own takes the one that was typed for its file."""
        plan = self.draft
        name = plan.scenario.name
        if not name.strip() or (not self.path and name == plan.original.name):
            plan = replace(plan, scenario=replace(plan.scenario, name=typed))
        write_yaml(path, plan.finished)
        self.change(plan)
        self.path, self.saved = path, plan
        if path.parent == folders.scenarios_folder() and Listing(path, False).replaces_bundled:
            self.app.toast("It takes the place of the bundled scenario, until you delete its file.")

    def _open(self, path: Path) -> None:
        self.app.when_ready(
            lambda: BattleSetup(self.on_play, load_scenario(path), path), partial(give_way, self)
        )

    def _stage(self, ui: Ui, box: Box) -> None:
        verdict, box = box.cut_top(36, gap=10)
        bar, felt = box.cut_bottom(68, gap=12)
        view, felt = self.board.view, felt.inset(1)
        was = view.selected
        self._edit(self.board.interact(ui, felt, self.draft), self.board.drag)
        if unit := edits.find_unit(self.draft.scenario, view.selected):
            if unit.id != was:
                self.tab = int(unit not in edits.units_of(self.draft.scenario.sides[0]))
            edited = panels.unit_form(
                ui, bar.inset(4, 0), self.draft, unit, partial(self._edit_condition, unit.id)
            )
            if edited:
                self._edit(edits.with_unit(self.draft.scenario, edited), ui.editing)
            else:
                self._edit(edits.without_unit(self.draft.scenario, unit.id))
        elif site := self.board.shaping.selected:
            plan = self.draft
            self._edit(site_form(ui, bar.inset(4, 0), plan.scenario, plan.table, site), ui.editing)
        elif self.board.shaping.to_draw:
            words = "Drag on the table, from one corner of the zone to the other. Esc cancels."
            notice(ui, bar.inset(0, 14), words, theme.ACCENT)
        else:
            view.selected = None
            upper, lower = bar.cut_top(30, gap=4)
            words = "Click a ship, a piece of terrain, an area or a zone to change it."
            if not self.draft.table.units:
                words = "Ships that you add take their places here."
            ui.label(words, upper.inset(theme.PAD, 0), colour=theme.MUTED)
            hint_bar(ui, lower, (*_SHIP_KEYS, ("Wheel", "Zoom"), ("Home", "Whole table")))
        self.board.draw(ui, felt, self.draft)
        self._verdict(ui, verdict)

    def _verdict(self, ui: Ui, box: Box) -> None:
        plan = self.draft
        if not any(edits.all_units(plan.scenario)):
            notice(ui, box, "Add ships to each side, or start from two fair fleets.", theme.ACCENT)
        elif plan.problem:
            notice(ui, box, ". ".join((plan.problem, *plan.warnings)), theme.BAD)
        elif plan.warnings:
            notice(ui, box, ". ".join(plan.warnings), theme.WARN)
        else:
            notice(ui, box, f"Ready to play · {forces.battle_facts(plan.table)}", theme.GOOD)

    def _panel(self, ui: Ui, box: Box) -> None:
        strip, box = box.cut_top(94, gap=10)
        self._tabs(ui, strip)
        box = box.inset(4, 0)
        tools, box = box.cut_bottom(34, gap=10)
        actions = (
            Action("Fair fleets", self._fill, tip="Replace both fleets, to the budget"),
            Action("Line up", self._line_up, tip="Draw both fleets up, face to face"),
            Action("Briefing", self._write_story, tip="Write the briefing and the aftermath"),
            Action("Open", self._browse, tip="Open a scenario file"),
        )
        button_row(ui, tools, actions)
        shaping = self.board.shaping
        with self._scroll.area(ui, box._replace(w=box.w + GUTTER), gap=6) as column:
            if self.tab == _BATTLE_TAB:
                self.change(panels.battle_form(ui, column, self.draft), ui.editing)
                self._rules(ui, column)
            elif self.tab == _TERRAIN_TAB:
                zones_form(ui, column, self.draft.table, shaping)
                column.skip(8)
                self._edit(terrain_form(ui, column, self.draft.scenario, shaping))
            elif self.tab == _OBJECTIVES_TAB:
                for index in range(2):
                    self._edit(objective_form(ui, column, self.draft, index, shaping))
            elif self.tab == _HOUSE_RULES_TAB:
                column.gap, scenario = 3, self.draft.scenario
                house = house_rules_form(ui, column, scenario.house_rules)
                self._edit(replace(scenario, house_rules=house), ui.editing)
            else:
                self._side(ui, column, self.tab)

    def _tabs(self, ui: Ui, box: Box) -> None:
        sides, others = box.cut_top(62, gap=6)
        clicked = [
            panels.side_tab(ui, cell, self.draft, index, index == self.tab)
            for index, cell in enumerate(sides.columns(2, gap=6))
        ]
        house = self.draft.scenario.house_rules
        titles = "Battle", "Terrain", "Objectives", house_rules_title(house)
        inks = *[theme.TEXT] * 3, theme.TEXT if house == BY_THE_BOOK else theme.SPECIAL
        widths = [ui.measure(title, theme.SMALL_BOLD) for title in titles]
        margin = (others.w + 6 - sum(widths)) / len(titles) - 6
        for title, ink, width in zip(titles, inks, widths, strict=True):
            cell, others = others.cut_left(width + margin, gap=6)
            ui.panel(cell, theme.WELL, theme.BORDER)
            clicked.append(list_row(ui, cell, title, self.tab == len(clicked)).clicked)
            ui.label(title, cell, theme.SMALL_BOLD, ink, "centre")
        if any(clicked):
            self.tab, self._scroll = clicked.index(True), Scroll()

    def _side(self, ui: Ui, column: Column, index: int) -> None:
        side = self.draft.scenario.sides[index]
        name = text_field(ui, column.take(32), "Side's name", side.name)
        figures.heading(ui, column.take(18), "Officers")
        scenario = edits.with_side(self.draft.scenario, replace(side, name=name))
        self._edit(
            panels.officers_form(ui, column, scenario, index, self._library.officers), ui.editing
        )
        column.skip(4)
        units, view = edits.units_of(side), self.board.view
        add, title = column.take(30).cut_right(124, gap=8)
        craft, title = title.cut_right(122, gap=8)
        figures.heading(ui, title, "Fleet")
        if button(ui, add, "Add ships", key="a", look=Look.PLAIN if units else Look.PRIMARY):
            self._recruit()
        table = self.draft.table
        for unit in units:
            row = column.take(forces.SHIP_ROW - 2)
            column.skip(-4)
            if row.overlap(ui.clip).h:
                piece, colour = table.units[unit.id], theme.side_colour(table, side.id)
                if list_row(ui, row, piece.name, unit.id == view.selected, colour).clicked:
                    self.board.select(unit)
                draw_unit(ui, row, table, piece)
        self._add_craft(ui, craft, index)

    def _add_craft(self, ui: Ui, box: Box, index: int) -> None:
        scenario = self.draft.scenario
        designs = (self._library.designs | scenario.designs_by_id).values()
        offers: list[LaunchDesign | FighterKind] = [
            each for each in designs if isinstance(each, LaunchDesign)
        ]
        offers += FighterKind
        if (chosen := choice(ui, box, "Add craft", panels.design_titles(offers), -1)) >= 0:
            scenario, unit_id = edits.with_new_craft(scenario, index, offers[chosen])
            self._edit(scenario)
            if unit := edits.find_unit(scenario, unit_id):
                self.board.select(unit)

    def _rules(self, ui: Ui, column: Column) -> None:
        scenario = self.draft.scenario
        if (movement := movement_form(ui, column, scenario.movement)) != scenario.movement:
            self._edit(scenario := edits.under_movement(scenario, movement))
        if (damage := panels.damage_form(ui, column, scenario.damage)) != scenario.damage:
            scenario, altered = under_rule(scenario, damage)
            self._edit(scenario)
            if altered:
                names = listed(self.draft.table.units[key].name for key in altered)
                self.app.toast(
                    f"This rule has no box for some losses of {names}. Undo restores them."
                )

    def _edit_condition(self, ship_id: str) -> None:
        self.app.push(ConditionEditor(self, ship_id))

    def _write_story(self) -> None:
        self.app.push(StoryEditor(self))

    def _test(self) -> None:
        self.app.push(BalanceDialog(self.draft))

    def _recruit(self) -> None:
        self.tab = self.tab if self.tab < _BATTLE_TAB else 0
        self.app.push(Recruiter(self, self.tab))

    def _fill(self) -> None:
        self._edit(with_fair_fleets(self.draft.scenario, self.draft.budget, fresh_seed()))

    def _line_up(self) -> None:
        self._edit(edits.in_line(self.draft.scenario))

    def _browse(self) -> None:
        self.app.push(scenario_picker(self._open))
