"""The recipe for a weapon in docs/architecture.md: one class, and nothing else is told of it."""

import pygame
import pytest
from pypdf import PdfReader

from game.files.scenarios import load_scenario
from game.match.batch import played_out
from game.match.loading import load_record
from game.match.timeline import Timeline
from game.model.events import Kind
from game.odds.fire import expected_damage
from game.players.computer import computer
from game.rules.damage.blow import Blow
from game.rules.dice import at_least
from game.rules.setup import opening_table
from game.rules.targeting import shots_at
from game.rules.weapons.armoury import ARMOURY
from game.rules.weapons.rule import Gun, Impact
from game.ui.animation.animator import Animator
from game.ui.kit.canvas import Canvas
from game.ui.table.view import TableView
from tests.support.commands import report, run


class Lance(Gun):
    """It hits on 2+, 3+ and 4+ within 4", 8" and 12", for three boxes of hull."""

    kind = "lance"
    noun = "plasma lance"
    rule = "X1"
    look = Kind.TORPEDO
    band = 4

    def mass(self, weapon, arcs):
        return 5

    def bands(self, weapon):
        return 3

    def die(self, weapon, inches, screens):
        return at_least(1 + self.band_at(inches))

    def impact(self, shot, roll):
        rolled = roll(shot.die, shot.dice)
        return Impact(rolled, Blow(direct=3 * rolled.total))


BATTLE = """
name: Lances
turns: 20
designs:
  - {id: lancer, mass: 30, hull: 9, thrust: 4, fire_controls: 1, weapons: [{kind: Lance}]}
  - {id: hulk, mass: 40, hull: 12, armour: 4}
sides:
  - {id: red, ships: [{id: pike, design: lancer, at: [%s, 24], course: 3}]}
  - {id: blue, ships: [{id: hulk, design: hulk, at: [40, 24]}]}
script:
  - {turn: 1, initiative: red, fire: {pike: hulk}, dice: [3]}
"""


@pytest.fixture
def battle(tmp_path, monkeypatch):
    monkeypatch.setitem(ARMOURY, Lance.kind, Lance())

    def at_range(inches):
        path = tmp_path / "lances.yaml"
        path.write_text(BATTLE % (40 - inches))
        return path

    return at_range


def test_it_is_priced(battle):
    lines = report("cost", battle(7))["designs"][0]["lines"]
    assert {"part": "plasma lance", "working": "F FS FP", "mass": 5, "points": 15} in lines


@pytest.mark.parametrize(("inches", "result"), [(8, "3 hull"), (8.5, "no damage")])
def test_it_is_fired_by_its_own_bands_and_logged_by_its_own_name(battle, inches, result):
    events = report("replay", battle(inches))["events"]
    (shot,) = (event for event in events if event["kind"] == "torpedo")
    assert (shot["rule"], shot["text"]) == ("X1", f"Pike fires a plasma lance at Hulk: {result}")


@pytest.mark.parametrize(("inches", "faces"), [(4, 5), (5, 4), (11, 3)])
def test_its_mean_damage_follows_from_its_dice(battle, inches, faces):
    table = opening_table(load_scenario(battle(inches)))
    pike, hulk = table.ship("pike"), table.ship("hulk")
    shots = shots_at(table, pike, hulk)
    assert expected_damage(shots[0]) == pytest.approx(3 * faces / 6)


def test_it_is_animated(battle):
    record = load_record(battle(7))
    start = next(index for index, event in enumerate(record.events) if event.rule == "X1")
    view, canvas = TableView(), Canvas(pygame.Surface((800, 500)))
    animator = Animator(view, Timeline(record).table_at(start), record.events[:start])
    animator.play(record.events[start : start + 1])
    view.draw(canvas, canvas.box, animator.table)
    canvas.texts = []
    while animator.busy:
        animator.advance(0.1)
        animator.draw(canvas)
    assert {"Pike fires at Hulk", "−3"} <= {text for text, _ in canvas.texts}


def test_it_is_printed(battle, tmp_path):
    run("sheets", battle(7), "-o", tmp_path / "sheets.pdf")
    assert "Plasma lance" in PdfReader(tmp_path / "sheets.pdf").pages[1].extract_text()


@pytest.mark.parametrize("level", ["quick", "expert"])
def test_the_computer_closes_to_its_range_and_kills_with_it(battle, level):
    players = dict.fromkeys(["red", "blue"], computer(level, 1))
    match = played_out(load_scenario(battle(20)), 1, players)
    assert match.table.ship("hulk").hull_lost == 12
