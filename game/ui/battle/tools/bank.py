"""The side with momentum chooses which bank a hit damages (S7)."""

from collections.abc import Sequence
from functools import partial

from game.geometry.arcs import Arc
from game.geometry.plane import Point, distance
from game.model.answers import Bank
from game.model.questions import AskBank
from game.model.units import Ship
from game.rules.readout import system_line
from game.ui.battle import parts
from game.ui.battle.ghosts import draw_field_of_fire
from game.ui.battle.tool import Tool
from game.ui.kit import theme
from game.ui.kit.layout import Column
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer


class BankTool(Tool[AskBank, Bank]):
    hints = (("Click", "the bank that takes the hit"), ("1-9", "the same"))

    def load(self, answer: Bank) -> None:
        self.weapon = self._shown = answer.weapon
        self.ship = self.table.ship(self.question.ship)
        self.lines = {key: system_line(self.table, self.ship, key) for key in self.question.weapons}

    def draft(self) -> Bank:
        return Bank(self.weapon)

    def has_a_choice(self) -> bool:
        """Not between banks that are alike in every way."""
        mounts = self.ship.design.mounts
        return (
            len({(mounts[key], line.condition, line.detail) for key, line in self.lines.items()})
            > 1
        )

    @property
    def prompt(self) -> str:
        return f"choose which of {self.ship.name}'s banks is hit"

    @property
    def confirm_label(self) -> str:
        return f"Hit the {self.lines[self.weapon].name.lower()}"

    def in_view(self) -> Sequence[Point]:
        """With whatever the banks are likeliest to be aimed at."""
        at, enemies = self.ship.at, self.table.active(Ship, self.table.enemy_of(self.ship.side))
        return [at, min((enemy.at for enemy in enemies), key=partial(distance, at), default=at)]

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        self.stage.selected = self.ship.id

    def draw_under(self, overlay: Overlay) -> None:
        colour = theme.side_colour(self.table, self.ship.side)
        draw_field_of_fire(overlay, self.ship, colour, [self._shown])

    def panel(self, ui: Ui, column: Column) -> None:
        own = self.ship.side == self.question.side
        advice = "It is your ship: give up the least." if own else "Take the enemy's best."
        rule = f"You have momentum, so you choose (S7). {advice} A second hit silences a bank."
        hit, hits = self.question.hit, self.question.hits
        which = f"Hit {hit} of {hits}" if hits > 1 else "A hit"
        parts.title(ui, column, f"{which} on {self.ship.name}", rule)
        self._shown = self.weapon
        for number, (key, line) in enumerate(self.lines.items(), 1):
            arcs = "all round" if len(line.arcs) == len(Arc) else " ".join(line.arcs)
            words = " · ".join(filter(None, (arcs, line.detail, line.condition)))
            name = f"{number}  {line.name}"
            touch = parts.option_row(ui, column, name, words, key == self.weapon, self.colour)
            if touch.hovered:
                self._shown = key
            if touch.clicked or ui.key(str(number)):
                self.weapon = key
                self.finish()
