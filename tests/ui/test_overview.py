import pytest
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.match.fleet_state import fleet_of, state_of
from game.model.units import Status
from game.rules.setup import opening_table
from game.ui.panels.overview import Overview
from game.ui.table.view import TableView
from tests.support.replays import ReplayWindow
from tests.support.scenery import Drawn, launch, ship, table_of
from tests.support.window import Window


def overview_of(table):
    overview, stage = Overview(), TableView()
    overview.open = True
    return Drawn(lambda ui: overview.frame(ui, ui.box, table, stage)), stage


def test_craft_are_listed_under_their_ship_with_where_they_are():
    table = opening_table(load_scenario("carrier-assault"))
    fleet = fleet_of(table, table.sides[0].id)
    names = [unit.name for unit in fleet]
    boat = fleet[names.index("Open Door launch 1")]
    assert names.index("Open Door") < names.index(boat.name) < names.index("Quorum")
    assert state_of(table, boat) == "5 marines · aboard"


def test_a_row_tells_the_hull_and_the_systems_out_and_the_strip_the_score():
    sound = ship("a", (9, 9), "blue")
    design = replace(sound.design, pds=2, armour=3)
    hurt = replace(sound, design=design, hull=10, hull_lost=6, armour=1, hits={"pds-1": 1})
    table = table_of(replace(hurt, points=90, crew=1), turn=3)
    with Window(overview_of(replace(table, last_turn=3))[0]) as window:
        assert {"4/10 · armour 1", "1 out", "45", "Last turn"} <= set(window.texts)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_last_of_two_hundred_ships_is_reached_by_the_wheel(size):
    scene, stage = overview_of(table_of(*(ship(f"s{n}", (9, 9), name=f"S{n}") for n in range(200))))
    with Window(scene, size=size) as window:
        assert len(window.labels) < 40
        window.wheel("Find S0", -500)
        window.step()
        window.move("Find S199")
        assert stage.pointed_out == "s199"


def test_the_list_finds_a_unit_in_the_viewer():
    with ReplayWindow("lesson-retaken") as window:
        unit = list(window.playback.table.units.values())[-1]
        window.press("u")
        window.click(f"Find {unit.name}")
        assert window.playback.view.selected == unit.id


def test_every_status_has_its_words():
    words = {state_of(table_of(), launch("a", (9, 9), status=each)) for each in Status}
    assert len(words) == len(Status)
