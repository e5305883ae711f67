"""Scenario files for tests."""

from pathlib import Path

from game.files.folders import yaml_files
from game.resources import SCENARIOS

EXAMPLES = Path(__file__).parent.parent / "examples"
DOCS = Path(__file__).parent.parent.parent / "docs"
SCENARIO_FILES = yaml_files(SCENARIOS) + yaml_files(EXAMPLES)

SMALL = """\
name: Small
designs:
  - id: tender
    mass: 30
    hull: 6
    thrust: 4
    armour: 1
    fire_controls: 1
    bays: [{carries: pinnace}]
    weapons:
      - {kind: beam, class: 2, arcs: [FP, F, FS]}
      - {kind: pulse_torpedo}
sides:
  - id: red
    officers: [nyman]
    objective: {capture: mule}
    ships:
      - {id: jackal, name: Jackal, design: tender, at: [5, 24], course: 3, speed: 4}
  - id: blue
    ships:
      - {id: mule, design: freighter, at: [30, 24], course: 3, speed: 6}
script:
  - turn: 1
    orders: {jackal: P1+2, mule: "-1"}
"""


def changed(old, new, text=SMALL):
    assert old in text
    return text.replace(old, new, 1)


def saved(folder, contents, name="battle.yaml"):
    path = folder / name
    folder.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return path
