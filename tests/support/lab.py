"""Set-ups with launches in flight, and a window on the lab."""

import msgspec

from game.files.library import bundled_library
from game.files.resolve import resolve
from game.model.scenario import Scenario
from game.rules.setup import opening_table
from game.ui.lab.start import lab_on, opening_lab
from tests.support.window import Window

_DESIGNS = [
    {"id": "hauler", "mass": 120, "hull": 12, "thrust": 2, "pds": 2, "merchant": True},
    {"id": "tender", "mass": 30, "hull": 4, "thrust": 4, "bays": [{"capacity": 5}]},
]


def chase(launches=((27, 24),), speed=0, red=None, blue=None):
    """Pinnaces boat-1, boat-2 and so on, with the jackal, against the mule at (36, 24).

    `red` and `blue` are further keys for the sides. Their ships are added to those two.
    """
    boats = [
        {"id": f"boat-{number}", "design": "pinnace", "at": at}
        for number, at in enumerate(launches, 1)
    ]
    jackal = {"id": "jackal", "design": "tender", "at": (24, 18), "course": 3}
    mule = {"id": "mule", "design": "hauler", "at": (36, 24), "course": 3, "speed": speed}
    sides = [
        {"id": side, "launches": flying, **more, "ships": [first, *more.get("ships", ())]}
        for side, first, flying, more in (
            ("red", jackal, boats, red or {}),
            ("blue", mule, [], blue or {}),
        )
    ]
    scenario = msgspec.convert({"name": "Chase", "designs": _DESIGNS, "sides": sides}, Scenario)
    return resolve(scenario, bundled_library())


class LabWindow(Window):
    def __init__(self, scenario=None, boarder="boat-1", target="mule", size=(1280, 720)):
        on_it = scenario and lab_on(scenario, opening_table(scenario), boarder, target)
        self.lab = on_it or opening_lab()
        self.study = self.lab.study
        super().__init__(self.lab, size=size)

    @property
    def approach(self):
        return self.study.attack.approach

    def unit(self, unit_id):
        return self.study.table.units[unit_id]

    def at(self, place):
        """On screen: a unit by its id, or a point of the table."""
        point = self.unit(place).at if isinstance(place, str) else place
        return self.lab.stage.camera.to_screen(point)

    def choose(self, name, option):
        self.click(name)
        self.click(option)
