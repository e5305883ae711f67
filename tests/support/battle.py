"""A window on a battle, and the gestures of someone playing it."""

import msgspec
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.match.match import Match
from game.model.orders import parse_order
from game.model.scenario import Scenario
from game.ui import start
from game.ui.battle.curtain import Curtain
from game.ui.battle.ghosts import ghost_of
from game.ui.battle.scene import BattleScene
from game.ui.battle.tools.orders import OrdersTool
from game.ui.screens.result import ResultScreen
from game.ui.table.signs import on_the_rim
from tests.support.window import Window


def ship(at=(20, 24), course=3, speed=4, hull_lost=0, facing=None, **design):
    """Where a ship starts, and whatever its design has beyond a bare hull."""
    plain = {"mass": 40, "hull": 20, "thrust": 4, "fire_controls": 1}
    setup = {"at": at, "course": course, "speed": speed, "hull_lost": hull_lost, "facing": facing}
    return setup, plain | design


def duel(red, blue, **rules):
    """A scenario of one `ship` a side, or lists of them. Their ids are red-1, blue-1 and so on."""
    designs, sides = [], []
    for side, fleet in (("red", red), ("blue", blue)):
        ships = []
        for number, (setup, design) in enumerate(fleet if isinstance(fleet, list) else [fleet], 1):
            key = f"{side}-{number}"
            designs.append(design | {"id": key})
            ships.append(setup | {"id": key, "name": f"{side.title()} {number}", "design": key})
        sides.append({"id": side, "name": side.title(), "ships": ships})
    return msgspec.convert({"name": "Duel", "designs": designs, "sides": sides} | rules, Scenario)


class BattleWindow(Window):
    """On the menu, or on a battle: a match, a scenario or its name. No animation unless asked."""

    def __init__(self, battle=None, seed=1, computers=None, size=(1280, 720), speed=0):
        super().__init__(size=size)
        self.app.settings = replace(self.app.settings, animation_speed=speed)
        self.app.push(start.main_menu(self.app))
        if battle:
            scenario = load_scenario(battle) if isinstance(battle, str) else battle
            match = battle if isinstance(battle, Match) else Match(scenario, seed)
            match.computers.update(computers or {})
            start.begin_battle(self.app, match)
        self.step()
        self.rest()

    @property
    def battle(self):
        return next(scene for scene in reversed(self.app.scenes) if isinstance(scene, BattleScene))

    @property
    def match(self):
        return self.battle.match

    @property
    def tool(self):
        return self.battle.tool

    @property
    def over(self):
        return isinstance(self.scene, ResultScreen)

    def rest(self):
        """Waits until the battle wants a person, and the camera is still."""
        for _ in range(100_000):
            if not isinstance(self.scene, BattleScene):
                return
            if (self.tool or not self.match.question) and self.app.ui.wake_at != self.now:
                return
            self.wait(0.5)
        raise AssertionError("the battle never asked for anything")

    def enter(self):
        """Takes what is on offer, for every ship, and passes any hand-over."""
        fleet = isinstance(self.tool, OrdersTool) and self.tool.waiting and not self.tool.typed
        self.press("ctrl+enter" if fleet else "enter")
        self.rest()
        self.sit_down()

    def sit_down(self):
        if isinstance(self.scene, Curtain):
            self.press("enter")
            self.rest()

    def enter_until(self, tool_class, limit=400):
        self.sit_down()
        for _ in range(limit):
            if isinstance(self.tool, tool_class):
                return self.tool
            assert not self.over, f"the battle ended with no {tool_class.__name__}"
            self.enter()
        raise AssertionError(f"no {tool_class.__name__} came")

    def at(self, place):
        """On screen: a point of the table, or a unit by its id, or its pointer if out of view."""
        point = self.match.table.units[place].at if isinstance(place, str) else place
        camera = self.battle.stage.camera
        at = camera.to_screen(point)
        return at if camera.box.holds(at) or point is place else on_the_rim(camera.box, at)

    def dart(self, notation):
        """On screen: where an order would take the selected ship."""
        ship = self.tool.ship
        ghost = ghost_of(self.match.table, ship, parse_order(notation))
        return self.tool.steering.place(self.battle.stage.camera, ghost)
