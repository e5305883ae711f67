"""No two things on the table have one name."""

from game.files.scenarios import load_scenario
from game.match.scripted import run_script
from game.model.units import Mine, Salvo
from tests.support.files import saved

NAMESAKES = """\
name: Namesakes
designs:
  - id: tender
    mass: 80
    hull: 20
    thrust: 2
    fire_controls: 1
    bays: [{carries: pinnace}]
    weapons: [{kind: salvo_rack}, {kind: salvo_rack}, {kind: minelayer, mines: 2}]
sides:
  - id: red
    name: Navy
    ships: [{id: r1, name: Kestrel, design: tender, at: [5, 24], course: 3}]
    fighters: [{id: f1, name: Wasps, at: [5, 5]}, {id: wasps, at: [5, 8]}]
  - id: blue
    name: Navy
    ships:
      - {id: b1, name: KESTREL, design: freighter, at: [60, 24]}
      - {id: mule, design: freighter, at: [60, 30]}
script:
  - turn: 1
    mines: {r1: 1}
    salvos: {r1: {salvo_rack-1: [15, 24], salvo_rack-2: [16, 24]}}
"""


def test_namesakes_are_told_apart_and_other_names_are_kept(tmp_path):
    table = run_script(load_scenario(saved(tmp_path, NAMESAKES)), seed=1).table
    assert [side.name for side in table.sides] == ["Navy (red)", "Navy (blue)"]
    keys = "r1", "r1-launch-1", "b1", "f1", "wasps", "mule"
    assert [table.units[key].name for key in keys] == [
        "Kestrel (r1)",
        "Kestrel (r1) launch 1",
        "KESTREL (b1)",
        "Wasps (f1)",
        "Wasps (wasps)",
        "Mule",
    ]
    assert [unit.name for unit in (*table.every(Salvo), *table.every(Mine))] == [
        "Kestrel (r1)'s salvo 1",
        "Kestrel (r1)'s salvo 2",
        "Kestrel (r1)'s mine 1",
    ]
