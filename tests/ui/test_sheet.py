import re
import subprocess
import sys
from itertools import combinations

import pytest
from msgspec.structs import replace

from game.files.scenarios import list_scenarios, load_scenario
from game.geometry.arcs import Arc
from game.model.designs import ShipDesign, Weapon
from game.model.house_rules import HouseRules
from game.model.units import Mine, Ship, Status
from game.rules import engine
from game.rules.readout import readout
from game.rules.setup import opening_table
from game.ui.kit.layout import Box, Column
from game.ui.panels.sheet import unit_sheet
from game.ui.panels.sheet_layout import Cell, Ink, Star, Wedge, lay_out_sheet
from tests.support.scenery import AWKWARD_NAMES, Drawn, launch, ship, table_of
from tests.support.window import Window

BOX = Box(20, 10, 302, 700)


def sheet_of(table, unit):
    return Drawn(lambda ui: unit_sheet(ui, Column(BOX), table, unit))


def shapes_of(unit, kind):
    shapes = lay_out_sheet(readout(table_of(unit), unit), BOX.w).shapes
    return [shape for shape in shapes if isinstance(shape, kind)]


def test_hull_rows_are_crossed_off_and_hold_the_crew_stars():
    unit = ship("a", (0, 0), design=ShipDesign(id="d", mass=100, hull=27), hull_lost=8)
    cells = shapes_of(unit, Cell)
    tops = [cell.box.y for cell in cells]
    assert [tops.count(top) for top in sorted(set(tops))] == [7, 7, 7, 6]
    assert [cell.crossed for cell in cells] == [True] * 8 + [False] * 19
    stars = {star.centre for star in shapes_of(unit, Star)}
    assert [n for n, cell in enumerate(cells, 1) if cell.box.centre in stars] == [6, 12, 18, 24, 27]


def test_a_starboard_arc_is_lit_on_the_right():
    beam = Weapon("beam", 3, (Arc.FS,))
    unit = ship("a", (0, 0), design=ShipDesign(id="d", mass=40, hull=8, weapons=(beam,)))
    (lit,) = [wedge for wedge in shapes_of(unit, Wedge) if wedge.ink is Ink.GOOD]
    assert 30 <= lit.start < lit.end <= 90


def test_the_largest_hull_stays_within_the_sheet():
    unit = ship("a", (0, 0), design=ShipDesign(id="d", mass=2000, hull=1500, armour=400))
    assert max(cell.box.right for cell in shapes_of(unit, Cell)) <= BOX.w


@pytest.mark.parametrize("name", ["lame-duck", "closing-speed"])
def test_no_row_moves_as_a_ship_turns_and_gathers_speed(name):
    table = opening_table(load_scenario(name))
    courses = (3, 12) if name == "lame-duck" else (3, 3.5, 10.9)
    for unit in table.active(Ship):
        moving = (replace(unit, course=c, speed=s) for c in courses for s in (0, 8, 24))
        sheets = [lay_out_sheet(readout(table, each), BOX.w) for each in moving]
        assert len({tuple(box for _, box in sheet.facts) for sheet in sheets}) == 1


def test_ships_systems_show_ratings_and_officers():
    table = engine.start(load_scenario("nyman-vs-nemesis"), seed=1)[0].table
    (nemesis,) = [unit for unit in table.units.values() if "Nemesis" in unit.name]
    with Window(sheet_of(table, replace(nemesis, hits={"thrust": 1}))) as window:
        for words in ("4 / 8 · halved", "Chaff", "shots", "Free Jury Rigs 2", "Liz Chen"):
            assert window.shows(words)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_no_words_overlap_or_overflow_on_any_bundled_sheet(size):
    tables = [opening_table(listing.scenario) for listing in list_scenarios()]
    mine = Mine(id="m", name="Mine", side="red", at=(0, 0), laid_turn=1, dice=4)
    tables.append(table_of(mine, *(ship(name, (0, 0)) for name in AWKWARD_NAMES)))
    with Window(size=size) as window:
        for table in tables:
            for unit in table.units.values():
                window.show(sheet_of(table, unit))
                boxes = [box for _, box in window.app.ui.texts]
                assert max(box.right for box in boxes) <= BOX.right + 1
                assert all(min(a.overlap(b)[2:]) < 1.5 for a, b in combinations(boxes, 2)), unit.id


def test_the_layout_needs_no_pygame():
    code = "import sys, game.ui.panels.sheet_layout; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_every_part_of_every_bundled_sheet_is_explained_by_a_rule():
    for listing in list_scenarios():
        table = opening_table(listing.scenario)
        for unit in table.units.values():
            sheet = readout(table, unit)
            for part in (*sheet.facts, *sheet.legend, *sheet.systems):
                assert re.search(r"[(][A-Z]\d", part.about), part


@pytest.mark.parametrize(
    ("part", "words"),
    [
        ("Chaff", "more distortions"),
        ("Shields", "before armour"),
        ("Free Jury Rigs", "never fails"),
        ("Liz Chen", "1 free Jury Rig"),
        ("Dirk P. Jones", "+1 to the side's initiative"),
        ("Hull", "2 hits on its systems"),
    ],
)
def test_pointing_at_a_part_of_a_sheet_explains_it(part, words):
    table = engine.start(load_scenario("nyman-vs-nemesis"), seed=1)[0].table
    (nemesis,) = [unit for unit in table.units.values() if "Nemesis" in unit.name]
    with Window(sheet_of(table, nemesis)) as window:
        assert not window.shows(words)
        window.move(part)
        assert window.shows(words)


def test_the_words_on_a_sheet_follow_the_weapon_and_the_house_rules():
    design = ShipDesign(id="d", mass=60, hull=9, pds=1, marines=1, weapons=(Weapon("beam", 3),))
    unit = ship("a", (0, 0), design=design)
    house = HouseRules(pds_range=9, marine_strength=3, melee_hits_on=5)
    sheet = readout(table_of(unit, house_rules=house), unit)
    words = " ".join(part.about for part in (*sheet.systems, *sheet.legend))
    for phrase in ('3, 2, 1 dice within 12", 24", 36"', 'within 9"', "strength 3", "hits on 5+"):
        assert phrase in words


@pytest.mark.parametrize(("status", "crossed"), [(Status.ACTIVE, True), (Status.ON_HULL, False)])
def test_marines_who_boarded_are_not_crossed_out_like_the_dead(status, crossed):
    target, boat = ship("a", (0, 0), "blue"), launch("b", (0, 0), status=status, carrier="a")
    boat = replace(boat, marines=0, armour=boat.design.armour)
    sheet = readout(table_of(target, boat), boat)
    cells = [shape for shape in lay_out_sheet(sheet, BOX.w).shapes if isinstance(shape, Cell)]
    assert any(cell.crossed for cell in cells) == crossed
    assert (("Boarded", target.name) in [fact[:2] for fact in sheet.facts]) != crossed
