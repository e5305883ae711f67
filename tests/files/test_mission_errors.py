"""Terrain, zones, arrivals, goals and conditions that cannot be, each refused at its line."""

import pytest

from game.files.errors import FileError
from game.files.scenarios import load_scenario
from game.files.writer import write_yaml

BATTLE = """name: Rocks
turns: 8
terrain: [{terrain}]
sides:
  - id: red
    {side}
    ships:
      - {{id: a, design: missile-destroyer, at: [10, 10], {ship}}}
  - {{id: blue, ships: [{{id: b, design: frigate, at: [60, 10]}}]}}
"""
LINES = {"terrain": 3, "side": 6, "ship": 8}


def loaded(tmp_path, **parts):
    (path := tmp_path / "rocks.yaml").write_text(BATTLE.format(**dict.fromkeys(LINES, "") | parts))
    return load_scenario(path)


@pytest.mark.parametrize(
    ("part", "text", "advice"),
    [
        ("terrain", "{kind: asteroids, at: [30, 20], radius: 2}", "did you mean 'asteroid'"),
        ("terrain", "{kind: dust, at: [30, 20], radius: 0}", "use 0.5 to 500"),
        ("terrain", "{kind: dust, at: [30, 20]}", "needs 'radius'"),
        ("terrain", "{kind: planet, at: [90, 20], radius: 9}", "wholly off the table"),
        ("terrain", "{kind: dust, at: [30, 20], radius: 1}," * 61, "limit of 60"),
        ("side", "deploy: {from: [0, 0], to: [80, 12]}", "off the table"),
        ("side", "deploy: {from: [20, 0], to: [30, 12]}", "no ship starts in the zone of"),
        ("side", "objective: {protect: b}", "no ship on this side"),
        ("side", "objective: {hold: {at: [99, 9], radius: 6}}", "off the table"),
        ("side", "objective: {any: [{destroy: b}], protect: a}", "exactly one of"),
        ("side", "objective: {all: [{destroy: b, protect: a}]}", "exactly one of"),
        ("side", "objective: {all: [{escape: a}]}", "escape and edge go together"),
        ("ship", "arrives: 9", "after the last turn"),
        ("ship", "marines_lost: 9", "cannot have lost more"),
        ("ship", "armour_lost: [99]", "that layer has"),
        ("ship", "armour_lost: [0, 0]", "has 1 layer of armour"),
        ("ship", "armour_lost: [-1]", "too low"),
        ("ship", "crew_lost: 9", "keep at least one"),
        ("ship", "damaged: {pds-1: 2}", "only 1 hit"),
        ("ship", "damaged: {shields: 1}", "no system"),
        ("ship", "shots_spent: {magazine: 99}", "holds at most"),
        ("ship", "prize: ", "prize is empty"),
        ("ship", "prize: {marines: 1}, crew_lost: 1", "only the people under"),
    ],
)
def test_it_is_refused_at_its_line(tmp_path, part, text, advice):
    with pytest.raises(FileError, match=advice) as refused:
        loaded(tmp_path, **{part: text})
    assert refused.value.line == LINES[part]


def test_a_unit_that_starts_inside_a_rock_is_refused_at_its_line(tmp_path):
    with pytest.raises(FileError, match="starts inside The Anvil") as refused:
        loaded(tmp_path, terrain="{kind: Asteroid, at: [11, 10], radius: 2, name: The Anvil}")
    assert refused.value.line == LINES["ship"]


def test_all_of_it_is_written_as_it_was_read(tmp_path):
    scenario = loaded(
        tmp_path,
        terrain="{kind: debris, at: [11, 10], radius: 2.5}",
        side="deploy: {from: [0, 0], to: [12, 48]}\n    objective:"
        " {any: [{protect: a}, {hold: {at: [9, 9], radius: 6, name: the gap}}]}",
        ship="damaged: {drive: 2}, shots_spent: {Magazine: 1}, prize: {crew: 1}",
    )
    write_yaml(tmp_path / "again.yaml", scenario)
    assert load_scenario(tmp_path / "again.yaml") == scenario
