"""What a battle is about, before it starts."""

from collections.abc import Callable

from game.model.house_rules import HouseRules
from game.model.scenario import Scenario
from game.model.table import Side, Table
from game.model.units import Group, Launch, Ship, Status, Vessel
from game.rules.capability import thrust
from game.rules.phrases import counted
from game.ui.kit import theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.screens import forces
from game.ui.table.sky import draw_sky
from game.ui.table.view import TableView


class Briefing(Scene):
    """Begin closes it and calls `on_begin`. With none, it is being read again in mid-battle."""

    keys = (("Enter", "Begin the battle"), ("Esc", "Go back"))

    def __init__(
        self,
        scenario: Scenario,
        table: Table,
        on_begin: Callable[[], object] | None = None,
    ) -> None:
        self.scenario = scenario
        self.table = table
        self.on_begin = on_begin
        self._view = TableView()
        self._story_scroll = Scroll()
        self._fleet_scrolls = {side.id: Scroll() for side in table.sides}

    def house_rules(self) -> HouseRules:
        return self.table.house_rules

    def frame(self, ui: Ui) -> None:
        draw_sky(ui, ui.box)
        page = ui.box.centred(min(ui.box.w - 72, 1500), min(ui.box.h - 56, 900))
        footer, page = page.cut_bottom(44, gap=18)
        story, right = page.cut_left(page.w * 0.36, gap=28)
        self._story(ui, Column(story, gap=4))
        longest = max(len(self._fleet(side)) for side in self.table.sides)
        cards, preview = right.cut_bottom(min(96 + longest * forces.SHIP_ROW, right.h * 0.48), 16)
        forces.draw_preview(ui, preview, self.table, self._view)
        for side, card in zip(self.table.sides, cards.columns(2, gap=16), strict=True):
            self._side(ui, card, side)
        actions = [Action("Back", self.app.pop, "escape")]
        if self.on_begin:
            actions.append(Action("Begin", self._begin, "enter"))
        self.footer(ui, forces.action_row(ui, footer, actions))

    def footer(self, ui: Ui, box: Box) -> None:
        """The room beside the buttons, for a subclass to fill."""

    def _begin(self) -> None:
        self.app.pop()
        if self.on_begin:
            self.on_begin()

    def _story(self, ui: Ui, column: Column) -> None:
        ui.label("BRIEFING", column.take(18), theme.SMALL_BOLD, theme.ACCENT)
        ui.paragraph(self.scenario.name, column, theme.Style(32, bold=True), max_lines=2)
        ui.label(forces.battle_facts(self.table), column.take(20), colour=theme.MUTED)
        column.skip(14)
        with self._story_scroll.area(ui, column.rest) as text:
            forces.house_rules(ui, text, self.table)
            forces.prose(ui, text, self.scenario.briefing, theme.LEAD)

    def _fleet(self, side: Side) -> list[Ship]:
        ships = self.table.every(Ship)
        awaited = [ship for ship in ships if ship.side == side.id and ship.status is Status.AWAITED]
        return self.table.active(Ship, side.id) + awaited

    def _side(self, ui: Ui, box: Box, side: Side) -> None:
        table, ships = self.table, self._fleet(side)
        own = [unit for unit in table.units.values() if unit.side == side.id]
        points = sum(unit.points for unit in own if isinstance(unit, Vessel))
        aim = forces.objective_text(table, side)
        room = forces.side_card(ui, box, table, side, f"{points} points", aim)
        for index, row in self._fleet_scrolls[side.id].rows(ui, room, len(ships), forces.SHIP_ROW):
            _ship_row(ui, row, table, ships[index])


def _ship_row(ui: Ui, box: Box, table: Table, ship: Ship) -> None:
    """Its class goes beside its name, or below if that is too long."""
    parts, tag, width = _summary(table, ship), ship.design.title, box.w - forces.PORTRAIT
    if ui.measure(ship.name, theme.BOLD) + ui.measure(tag, theme.SMALL) + 10 > width:
        parts.insert(ship.status is Status.AWAITED, tag)
        tag = ""
    while parts[1:] and ui.measure(" · ".join(parts), theme.SMALL) > width:
        parts.pop()
    forces.ship_row(ui, box, table, ship, " · ".join(parts), tag, theme.MUTED)


def _summary(table: Table, ship: Ship) -> list[str]:
    """The least telling last, to be dropped if there is no room."""
    craft = table.carried_by(ship, Status.ABOARD)
    parts = [officer.title for officer in ship.officers]
    if ship.status is Status.AWAITED:
        parts.insert(0, f"arrives in turn {ship.arrives}")
    for kind, noun, plural in ((Launch, "launch", "launches"), (Group, "fighter group", "")):
        if count := sum(isinstance(unit, kind) for unit in craft):
            parts.append(counted(count, noun, plural))
    if ship.marines:
        parts.append(counted(ship.marines, "marine"))
    if ship.hull_lost or ship.hits:
        parts.append("damaged")
    armour = [f"armour {ship.armour}"] * bool(ship.armour)
    return [*parts, f"hull {ship.hull}", f"thrust {thrust(table, ship)}", *armour]
