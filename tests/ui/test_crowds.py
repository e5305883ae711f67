from itertools import combinations

import pytest
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.model.units import Status
from game.rules.setup import opening_table
from game.ui.table.crowds import footprint
from game.ui.table.pieces import Pose
from game.ui.table.signs import objective_mark
from tests.support.battle import BattleWindow
from tests.support.scenery import TableScene, group, launch, ship, table_of
from tests.support.window import Window

SPOT = 36, 24


def melee(craft=4):
    ships = ship("small", SPOT, "blue", mass=10), ship("great", SPOT, mass=200)
    boats = (launch(f"boat{n}", SPOT) for n in range(craft))
    return table_of(*ships, *boats, *(group(f"wing{n}", SPOT, "blue") for n in range(craft)))


@pytest.mark.parametrize("craft", [4, 100])
def test_no_piece_hides_another_and_each_keeps_its_true_position(craft):
    scene = TableScene(melee(craft))
    with Window(scene):
        pieces = scene.view.pieces(scene.table)
    assert not any(min(a.overlap(b)[2:]) > 0.1 for a, b in combinations(map(footprint, pieces), 2))
    assert all(each.true_centre == pytest.approx(scene.place_of(SPOT), abs=0.01) for each in pieces)
    assert [each.unit.id for each in pieces if each.shift == (0, 0)] == ["great"]


def test_each_unit_of_a_crowd_is_picked_by_one_click():
    scene = TableScene(melee())
    with Window(scene) as window:
        for piece in scene.view.pieces(scene.table):
            window.click(piece.centre)
            assert scene.view.selected == piece.unit.id


def test_a_crowd_keeps_still_while_one_of_it_flies_off():
    scene = TableScene(melee())
    with Window(scene):
        before = {each.unit.id: each.centre for each in scene.view.pieces(scene.table)}
        scene.view.poses["boat0"] = Pose((50, 30), 3)
        after = {each.unit.id: each.centre for each in scene.view.pieces(scene.table)}
    assert after.pop("boat0") == pytest.approx(scene.place_of((50, 30)))
    assert after.items() <= before.items()


def test_launches_on_one_hull_are_drawn_apart():
    boats = [launch(f"b{n}", SPOT, status=Status.ON_HULL, carrier="a") for n in range(8)]
    scene = TableScene(table_of(ship("a", SPOT, "blue"), *boats))
    assert len({each.centre for each in scene.view.pieces(scene.table)}) == 9


def test_the_objective_is_named_on_its_ship_and_its_edge():
    with Window(TableScene(opening_table(load_scenario("carrier-assault")))) as window:
        assert window.shows("WANTED / ESCAPING Prerogative")
        assert window.shows("→ Way out for Prerogative")


def test_a_caption_steps_clear_of_a_piece():
    scene = TableScene(table_of(ship("a", SPOT)), lambda under: under.caption(SPOT, "Must coast"))
    with Window(scene) as window:
        (piece,) = scene.view.pieces(scene.table)
        assert not window.find("Must coast").overlap(footprint(piece)).h


def test_a_caption_steps_clear_of_an_objectives_arrowheads():
    table = opening_table(load_scenario("carrier-assault"))
    quarry = table.units[table.sides[1].objective.ship]
    scene = TableScene(table, lambda under: under.caption(quarry.at, "Here", offset=(0, -30)))
    with Window(scene) as window:
        piece = next(each for each in scene.view.pieces(table) if each.unit is quarry)
        words = window.find("Here")
        assert not any(min(words.overlap(box)[2:]) for box in objective_mark(piece).values())


def test_a_way_out_that_is_out_of_view_says_how_far_it_is():
    table = opening_table(load_scenario("carrier-assault"))
    at, scene = table.units[table.sides[1].objective.ship].at, TableScene(table)
    with Window(scene) as window:
        scene.view.camera.fit([at])
        window.step()
        assert window.shows(f'{table.size.width - at[0]:.0f}" to go')


def test_a_captured_ship_is_neither_wanted_nor_escaping():
    table = opening_table(load_scenario("carrier-assault"))
    quarry = next(unit for unit in table.units.values() if unit.name == "Prerogative")
    taken = replace(quarry, side=table.enemy_of(quarry.side), prize=True)
    with Window(TableScene(replace(table, units=table.units | {taken.id: taken}))) as window:
        assert window.shows("Prerogative prize")
        assert not window.shows("WANTED")
        assert not window.shows("ESCAPING")


def test_a_ship_with_nobody_aboard_is_called_a_derelict():
    with Window(TableScene(table_of(ship("hulk", SPOT, prize=True, crew=0)))) as window:
        assert window.shows("Hulk derelict · speed 4")


def test_a_small_preview_names_ships_without_their_speeds():
    with BattleWindow() as window:
        window.press("q")
        window.settle()
        assert window.shows("Quick battle")
        assert not any(text.startswith("speed ") for text in window.texts)
