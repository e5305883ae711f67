"""Tables made by hand, and bare scenes to show them in, for tests and benchmarks of the window."""

import random

import pygame

from game.geometry.plane import advance
from game.model.designs import FighterKind, LaunchDesign, ShipDesign
from game.model.scenario import DamageModel, TableSize
from game.model.table import Side, Table
from game.model.units import Group, Launch, Ship
from game.ui.kit.scene import Scene
from game.ui.panels.frame import draw_frame
from game.ui.table.view import TableView

AWKWARD_NAMES = ["a\0b", "<b>[red]", "W" * 200, "Żółć Ωμέγα Броненосец", "\u0301", "\ud800", "a\nb"]


def ship(id, at, side="red", mass=40, **fields):
    design = fields.pop("design", None) or ShipDesign(id="hull", mass=mass, hull=mass // 4)
    usual = {"name": id.title(), "first_side": side, "course": 12, "speed": 4, "crew": 2}
    return Ship(
        id=id, at=at, side=side, design=design, hull=design.hull, points=99, **usual | fields
    )


def launch(id, at, side="red", **fields):
    design = LaunchDesign(id="pinnace", marines=4, armour=1)
    usual = {"name": id.title(), "marines": 4, "armour": 1, "endurance": 6}
    return Launch(id=id, at=at, side=side, design=design, points=14, **usual | fields)


def group(id, at, side="red", **fields):
    usual = {"name": id.title(), "kind": FighterKind.STANDARD, "fighters": 6, "endurance": 6}
    return Group(id=id, at=at, side=side, maximum=6, points=18, **usual | fields)


def table_of(*units, **fields):
    sides = Side("red", "Red squadron"), Side("blue", "Blue squadron")
    usual = {"size": TableSize(), "damage": DamageModel.THRESHOLDS, "sides": sides, "turn": 3}
    return Table(last_turn=12, units={unit.id: unit for unit in units}, **usual | fields)


def crowded_table(ships=40, craft=40):
    dice = random.Random(1)

    def placed():
        return (dice.uniform(2, 70), dice.uniform(2, 46)), dice.choice(["red", "blue"])

    units = [dice.choice([launch, group])(f"craft {n}", *placed()) for n in range(craft)]
    for n in range(ships):
        (at, side), course = placed(), dice.randint(1, 12)
        state = {"course": course, "hull_lost": n % 4, "track": (advance(at, course, -6), at)}
        units.append(ship(f"ship {n}", at, side, dice.choice([20, 40, 80, 160]), **state))
    return table_of(*units)


def alike(picture, other):
    """Whether two surfaces are the same, but for how a stamp may round a colour."""
    near = pygame.transform.threshold(None, picture, None, (12, 12, 12), None, 0, other)
    return near == picture.width * picture.height


class Drawn(Scene):
    """A scene that is only a function of the Ui."""

    def __init__(self, draw):
        self.draw = draw

    def frame(self, ui):
        self.draw(ui)


class TableScene(Scene):
    """A table in the usual frame, on which a click selects."""

    def __init__(self, table, marks=lambda overlay: None):
        self.table = table
        self.marks = marks
        self.view = TableView()

    def frame(self, ui):
        box = draw_frame(ui).table
        pointer = self.view.interact(ui, box, self.table)
        if pointer.clicked:
            self.view.selected = pointer.picked
        with self.view.drawing(ui, box, self.table) as overlay:
            self.marks(overlay)

    def place_of(self, point):
        return self.view.camera.to_screen(point)
