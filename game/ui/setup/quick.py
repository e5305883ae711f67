"""Quick battle: choose a size, look over two fair fleets, and play."""

import secrets
from collections.abc import Callable

from game.editing.battle_plan import Plan
from game.match.fleets import quick_battle
from game.model.scenario import Scenario
from game.model.units import Ship
from game.rules.phrases import counted
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.editor import GAP, header, page
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.screens import forces
from game.ui.setup.roster import draw_unit
from game.ui.setup.scene import BattleSetup
from game.ui.table.art import Model, draw_model
from game.ui.table.sky import draw_sky
from game.ui.table.view import TableView

_CARD = 356
"""A card is wide enough for the name of any bundled design."""
SIZES = (
    ("Skirmish", 300, "escort"),
    ("Squadron", 600, "destroyer"),
    ("Task force", 1000, "cruiser"),
    ("Grand fleet", 2000, "behemoth"),
)
"""Each has a name, its points a side, and a shape that stands for it."""


class QuickBattle(Scene):
    keys = (("1 to 4", "Choose a size"), ("R", "Draw other fleets"), ("Enter", "Play"))

    def __init__(self, on_play: Callable[[Scenario], object]) -> None:
        self.on_play = on_play
        self._view = TableView()
        self._scrolls = Scroll(), Scroll()
        self._draw_fleets(1)

    def frame(self, ui: Ui) -> None:
        draw_sky(ui, ui.box)
        top, body = page(ui)
        sizes, body = body.cut_top(84, GAP)
        for index, cell in enumerate(sizes.columns(len(SIZES), GAP)):
            self._size(ui, cell, index)
        left, body = body.cut_left(max(sizes.columns(len(SIZES), GAP)[0].w, _CARD), GAP)
        right, felt = body.cut_right(left.w, GAP)
        forces.draw_preview(ui, felt.inset(1), self.plan.table, self._view)
        for index, card in enumerate((left, right)):
            self._fleet(ui, card, index)
        actions = [
            Action("Other fleets", lambda: self._draw_fleets(self.size), "r"),
            Action("Adjust", self._adjust, tip="Change ships, places and rules, or save it"),
            Action("Play", lambda: self.on_play(self.plan.scenario), "enter"),
        ]
        header(ui, top, "Quick battle", forces.battle_facts(self.plan.table), self.app.pop, actions)

    def _draw_fleets(self, size: int) -> None:
        self.size, points = size, SIZES[size][1]
        self.plan = Plan.of(quick_battle(points, secrets.randbits(32)), points)
        self._view.camera.fit((unit.at for unit in self.plan.table.units.values()), margin=4)

    def _adjust(self) -> None:
        self.app.replace(BattleSetup(self.on_play, self.plan.scenario, budget=self.plan.budget))

    def _size(self, ui: Ui, box: Box, index: int) -> None:
        name, points, shape = SIZES[index]
        chosen, key = index == self.size, str(index + 1)
        figures.card(ui, box)
        if (list_row(ui, box, name, chosen).clicked or ui.key(key)) and not chosen:
            self._draw_fleets(index)
        picture, words = box.cut_left(124)
        model = Model(shape, 0, theme.SIDES[0] if chosen else theme.MUTED)
        draw_model(ui, model, (picture.x + 68, picture.centre[1]), 54 + 10 * index, 3)
        column = Column(words.centred(words.w, 46))
        ui.label(name, column.take(26), theme.HEADING, theme.ACCENT if chosen else theme.TEXT)
        ui.label(f"{points} points a side", column.take(20), colour=theme.MUTED)
        figures.key_cap(ui, (box.right - 28, box.y + 19), key)

    def _fleet(self, ui: Ui, box: Box, index: int) -> None:
        table = self.plan.table
        side = table.sides[index]
        ships = table.active(Ship, side.id)
        points = f"{self.plan.points[index]} points"
        room = forces.side_card(ui, box, table, side, points, counted(len(ships), "ship"))
        wide = room.inset(-10, 0)
        for number, row in self._scrolls[index].rows(ui, wide, len(ships), forces.SHIP_ROW + 2):
            draw_unit(ui, row, table, ships[number])
