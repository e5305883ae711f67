"""Quick battle: choose a mission and a size, look over the table, and play."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.editing.battle_plan import Plan
from game.files.scenarios import fresh_seed
from game.match.navies import HUMANS, NAVIES, Navy
from game.missions.catalogue import MISSIONS, playable
from game.model.scenario import DamageModel, MovementModel, Scenario
from game.model.units import Ship
from game.rules.phrases import counted
from game.rules.ruleset import MOVEMENT_RULES
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.editor import GAP, header, page
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row, tabs, toggle
from game.ui.screens import forces
from game.ui.setup.roster import draw_unit
from game.ui.setup.scene import BattleSetup
from game.ui.table.art import Model, draw_model
from game.ui.table.sky import draw_sky
from game.ui.table.view import TableView

_CARD = 332
_MISSIONS = tuple(MISSIONS.values())
_NAVIES = tuple(NAVIES.values())
_SHAPES = {
    "raid": "launch",
    "convoy": "merchant",
    "ambush": "destroyer",
    "rescue": "escort",
    "station": "station",
}
"""A shape stands for each mission. Those not listed have a cruiser."""
SIZES = ("Skirmish", 300), ("Squadron", 600), ("Task force", 1000), ("Grand fleet", 2000)
"""Each has a name, and its points."""


class _Choice(NamedTuple):
    mission: int
    size: int
    seed: int
    damage: DamageModel = DamageModel.THRESHOLDS
    movement: MovementModel = MovementModel.CINEMATIC
    navies: tuple[Navy, ...] = HUMANS


class QuickBattle(Scene):
    keys = (
        (f"1 to {len(_MISSIONS)}", "Choose a mission"),
        ("S", "Choose the next size"),
        ("V", "Switch vector movement on or off"),
        ("F, G", "Choose the first side's next navy, or the second's"),
        ("R", "Make another one"),
        ("Backspace", "Go back to the one before"),
        ("Enter", "Play"),
    )

    def __init__(self, on_play: Callable[[Scenario], object]) -> None:
        self.on_play = on_play
        self._earlier: list[_Choice] = []
        self._show(_Choice(0, 1, fresh_seed()))

    def frame(self, ui: Ui) -> None:
        draw_sky(ui, ui.box)
        top, body = page(ui)
        missions, body = body.cut_top(64, GAP)
        for index, cell in enumerate(missions.columns(len(_MISSIONS), 8)):
            self._mission(ui, cell, index)
        left, body = body.cut_left(_CARD, GAP)
        right, middle = body.cut_right(_CARD, GAP)
        options, middle = middle.cut_top(66, GAP)
        story, felt = middle.cut_bottom(116, GAP)
        self._options(ui, options)
        forces.draw_preview(ui, felt.inset(1), self.plan.table, self._view)
        self._story(ui, story)
        for index, card in enumerate((left, right)):
            navies, fleet = card.cut_top(34, 6)
            self._navy(ui, navies, index)
            self._fleet(ui, fleet, index)
        actions = [
            Action("Another one", lambda: self._change(seed=fresh_seed()), "r"),
            Action("Adjust", self._adjust, tip="Change ships, places and rules, or save it"),
            Action("Play", lambda: self.on_play(self.plan.scenario), "enter"),
        ]
        if self._earlier:
            previous = Action("Previous", lambda: self._show(self._earlier.pop()), "backspace")
            actions.insert(0, previous)
        header(ui, top, "Quick battle", forces.battle_facts(self.plan.table), self.app.pop, actions)

    def _show(self, choice: _Choice) -> None:
        self.choice = choice
        mission, points = _MISSIONS[choice.mission], SIZES[choice.size][1]
        rules = {"damage": choice.damage, "movement": choice.movement}
        self.plan = Plan.of(playable(mission, points, choice.seed, choice.navies, **rules))
        self._view = TableView()
        self._scrolls = Scroll(), Scroll()

    def _change(self, **changes: Any) -> None:
        if (choice := self.choice._replace(**changes)) != self.choice:
            self._earlier.append(self.choice)
            self._show(choice)

    def _adjust(self) -> None:
        self.app.replace(BattleSetup(self.on_play, self.plan.scenario, budget=self.plan.budget))

    def _mission(self, ui: Ui, box: Box, index: int) -> None:
        mission, key = _MISSIONS[index], str(index + 1)
        name, chosen = mission.id.capitalize(), index == self.choice.mission
        figures.card(ui, box)
        if list_row(ui, box, name, chosen).clicked or ui.key(key):
            self._change(mission=index)
        upper, lower = box.inset(12, 8).cut_top(28)
        picture, words = upper.cut_left(46, 8)
        model = Model(
            _SHAPES.get(mission.id, "cruiser"), 0, theme.SIDES[0] if chosen else theme.MUTED
        )
        draw_model(ui, model, picture.centre, 26 if model.shape == "station" else 40, 3)
        ui.label(name, words, theme.HEADING, theme.ACCENT if chosen else theme.TEXT)
        ui.label(mission.summary, lower, colour=theme.MUTED)
        figures.key_cap(ui, (box.right - 28, upper.centre[1]), key)

    def _options(self, ui: Ui, box: Box) -> None:
        sizes, switches = box.cut_top(34, 6)
        switch, motion = switches.columns(2, gap=48)
        size = tabs(ui, sizes, [name for name, _ in SIZES], self.choice.size)
        systems = toggle(ui, switch, "Ship's Systems", self.choice.damage is DamageModel.SYSTEMS)
        sliding = self.choice.movement is MovementModel.VECTOR
        tip = MOVEMENT_RULES[MovementModel.VECTOR].summary
        vector = toggle(ui, motion, "Vector movement", sliding, key="v", tip=tip)
        self._change(
            movement=MovementModel.VECTOR if vector else MovementModel.CINEMATIC,
            size=(size + bool(ui.key("s"))) % len(SIZES),
            damage=DamageModel.SYSTEMS if systems else DamageModel.THRESHOLDS,
        )

    def _story(self, ui: Ui, box: Box) -> None:
        scenario = self.plan.scenario
        figures.card(ui, box)
        column = Column(box.inset(theme.PAD, 10))
        head = column.take(28)
        recipe = f"{SIZES[self.choice.size][1]} points · seed {self.choice.seed}"
        note = ui.label(recipe, head, theme.SMALL, theme.MUTED, "right")
        ui.label(scenario.name, head._replace(w=head.w - note.w - 10), theme.HEADING)
        forces.prose(ui, column, scenario.briefing.splitlines()[0])

    def _navy(self, ui: Ui, box: Box, side: int) -> None:
        navies = list(self.choice.navies)
        index = tabs(
            ui, box, [navy.id.capitalize() for navy in _NAVIES], _NAVIES.index(navies[side])
        )
        navies[side] = _NAVIES[(index + bool(ui.key("fg"[side]))) % len(_NAVIES)]
        self._change(navies=tuple(navies))

    def _fleet(self, ui: Ui, box: Box, index: int) -> None:
        table = self.plan.table
        side = table.sides[index]
        ships = [ship for ship in table.every(Ship) if ship.side == side.id]
        points = f"{self.plan.points[index]} points"
        ship_count = counted(len(ships), "ship")
        column = Column(forces.side_card(ui, box, table, side, points, ship_count))
        ui.paragraph(forces.objective_text(table, side), column, theme.BODY, theme.ACCENT)
        column.skip(8)
        wide = column.rest.inset(-10, 0)
        for number, row in self._scrolls[index].rows(ui, wide, len(ships), forces.SHIP_ROW + 2):
            draw_unit(ui, row, table, ships[number])
