"""The approach among terrain, by real input and on the command line."""

import json

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from game.cli.main import prizecrew
from game.geometry.paths import nearest_distance
from game.geometry.plane import distance
from game.model.scenario import Terrain
from tests.support.files import EXAMPLES
from tests.support.lab import LabWindow, chase

ROCK = Terrain("asteroid", (30, 27), 1.5)
PICKET = {"id": "picket", "design": "hauler", "at": (30, 29)}


@pytest.fixture
def window():
    scenario = chase(((24, 24),), speed=12, blue={"ships": [PICKET]})
    terrain = ROCK, Terrain("debris", (24, 24), 1, "Old Wreck")
    with LabWindow(replace(scenario, terrain=terrain)) as opened:
        yield opened


def test_the_panel_lists_debris_and_the_defender_that_a_shadow_blinds(window):
    for words in ("Old Wreck", "1 die at once", "cannot see it (N2)"):
        assert window.shows(words)


def test_a_waypoint_dragged_onto_a_rock_rests_on_its_edge(window):
    window.drag(window.at((28, 24)), window.at((30, 27.5)))
    (waypoint,) = window.approach.plotter.flight.via
    assert distance(waypoint, ROCK.at) == pytest.approx(1.55, abs=0.01)
    assert not window.approach.reading.refusal
    assert nearest_distance(window.approach.reading.path, ROCK.at) > 1.499


def test_the_report_lists_debris(tmp_path):
    file = tmp_path / "debris.yaml"
    field = "\nterrain: [{kind: debris, at: [34, 24], radius: 1}]\n"
    file.write_text((EXAMPLES / "head-on.yaml").read_text() + field)
    command = ["approach", str(file), "--boarder", "alpha", "--target", "mule"]
    text, data = (CliRunner().invoke(prizecrew, [*command, x]).stdout for x in ("--text", "--json"))
    assert "Into the debris field (1 die) from the start, at 34,24" in text
    assert json.loads(data)["debris"] == [{"name": "", "dice": 1, "along": 0, "at": [34, 24]}]
