"""The gestures of someone in the shipyard and the battle set-up."""

import json

from game.geometry.arcs import ALL_ARCS, Arc
from game.ui.kit.canvas import polar
from tests.support.battle import BattleWindow

AWKWARD_NAMES = (
    "Écrevisse d'été",
    "Аврора",
    "<b>Bold</b>",
    "[red]Alert[/red]",
    "../../up/and\\out",
    "/rooted",
    "CON",
    "W" * 200,
)


class YardWindow(BattleWindow):
    """Opens on the menu, then clicks some labels."""

    def __init__(self, *labels, size=(1280, 720)):
        super().__init__(size=size)
        self.clicks(*labels)

    def clicks(self, *labels):
        for label in labels:
            self.click(label)

    def fill(self, field, text):
        self.click(field)
        self.type(str(text))
        self.press("enter")

    def click_arc(self, weapon, arc):
        dial = self.find(f"Arcs of weapon {weapon}")
        self.click(polar(dial.centre, dial.w * 0.35, ALL_ARCS.index(Arc(arc)) * 60))

    def edit_scenario(self, path):
        self.click("Set up a battle")
        self.drop(path)

    def place(self, point):
        """On screen: a point of the table that is being set up."""
        return self.scene.board.view.camera.to_screen(point)

    def save_as(self, name):
        self.press("ctrl+s")
        self.type(name)
        self.press("enter")


def their_fleet(folder, *ships):
    """An ftLibShip file. Each ship is a name and what it has beyond a small hull."""
    plain = {"mass": 20, "hull": {"points": 6, "rows": 4}, "systems": []}
    path = folder / "their fleet.json"
    fleet = {"name": "Theirs", "ships": [plain | {"name": name} | more for name, more in ships]}
    path.write_text(json.dumps(fleet))
    return path
