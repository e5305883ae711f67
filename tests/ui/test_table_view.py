from itertools import combinations

import pygame
import pytest

from game.geometry.arcs import ALL_ARCS, Arc, arc_of
from game.model.units import Status
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.table.art import Finish, Model, draw_model
from game.ui.table.blueprints import KRAVAK, PHALON, SCHOOLS
from game.ui.table.camera import Camera
from game.ui.table.pieces import Pose, model_of
from game.ui.table.symbols import arc_span
from tests.support.scenery import AWKWARD_NAMES, TableScene, crowded_table, launch, ship, table_of
from tests.support.skirmish import Skirmish, blue, launch_design, red, weapon
from tests.support.window import Window


def test_port_and_starboard_are_not_mirrored_on_screen():
    centre, target = (36, 24), (40, 27)
    scene = TableScene(table_of(), lambda overlay: overlay.arcs(centre, 12, 8))
    with Window(scene) as window:
        (x, y), (target_x, target_y) = scene.place_of(centre), scene.place_of(target)
        name_x, name_y = window.find("FS").centre
    assert arc_of(centre, 12, target) is Arc.FS
    assert min(target_x, name_x) > x
    assert max(target_y, name_y) < y


@pytest.mark.parametrize("zoom", [0.5, 3])
def test_the_drawn_arcs_agree_with_the_rules_at_their_edges(zoom):
    camera, centre = Camera(), (30, 20)
    camera.zoom_at((100, 100), zoom)
    for course in range(1, 13):
        for arc in ALL_ARCS:
            start, end = arc_span(course, arc)
            for degrees in (start + 0.01, end - 0.01):
                point = camera.to_table(polar(camera.to_screen(centre), 200, degrees))
                assert arc_of(centre, course, point) is arc


@pytest.mark.parametrize("zoom", [0.5, 3])
def test_the_tape_reads_the_same_at_any_zoom(zoom):
    scene = TableScene(table_of(ship("a", (30, 24)), ship("b", (42, 24))))
    with Window(scene) as window:
        scene.view.camera.zoom_at(scene.place_of((36, 24)), zoom)
        window.press("t")
        window.drag(scene.place_of((30, 24)), scene.place_of((42, 24)))
        assert window.shows('12.00"')
        window.press("escape")
        window.hold_shift()
        window.drag(scene.place_of((30, 19)), scene.place_of((42, 19)))
        (reading,) = [text for text in window.texts if "." in text]
        assert float(reading[:-1]) == pytest.approx(12, abs=0.005 + 1 / scene.view.camera.zoom)


@pytest.mark.parametrize("size", [(1366, 768), (3840, 2160)])
def test_a_ship_in_each_corner_can_be_picked(size):
    corners = {"sw": (0, 0), "se": (72, 0), "nw": (0, 48), "ne": (72, 48)}
    scene = TableScene(table_of(*(ship(name, at) for name, at in corners.items())))
    with Window(scene, size=size) as window:
        for name, at in corners.items():
            window.click(scene.place_of(at))
            assert scene.view.selected == name


def test_clicking_again_goes_through_a_stack():
    units = ship("a", (9, 9)), ship("b", (9, 9), "blue"), launch("c", (9, 9))
    scene, picked = TableScene(table_of(*units, launch("d", (9, 9), status=Status.ABOARD))), []
    with Window(scene) as window:
        for _ in range(4):
            window.click(scene.place_of((9, 9)))
            picked.append(scene.view.selected)
    assert picked == ["a", "b", "c", "a"]


def test_zooming_holds_the_point_under_the_pointer_and_dragging_carries_it():
    scene = TableScene(table_of(ship("a", (20, 30))))
    with Window(scene) as window:
        fitted = scene.place_of((20, 30))
        window.wheel(fitted, 5)
        assert scene.place_of((20, 30)) == pytest.approx(fitted, abs=1.5)
        window.drag(fitted, (fitted[0] + 90, fitted[1] + 60))
        assert scene.place_of((20, 30)) == pytest.approx((fitted[0] + 90, fitted[1] + 60), abs=2)
        assert scene.view.selected is None
        window.press("home")
        assert scene.place_of((20, 30)) == fitted


def test_a_unit_is_picked_where_an_animation_puts_it():
    scene = TableScene(table_of(ship("a", (10, 10))))
    scene.view.poses["a"] = Pose((50, 30), 4.5)
    with Window(scene) as window:
        window.click(scene.place_of((50, 30)))
        assert scene.view.selected == "a"


def test_labels_never_pile_up():
    with Window(TableScene(crowded_table())) as window:
        names = [box for text, box in window.app.ui.texts if text.startswith(("Ship", "Craft"))]
    assert len(names) > 60
    assert all(min(a.overlap(b)[2:]) < 0.01 for a, b in combinations(names, 2))


def test_any_name_makes_a_short_label():
    ships = [ship(str(n), (9 * n + 9, 24), name=name) for n, name in enumerate(AWKWARD_NAMES)]
    with Window(TableScene(table_of(*ships))) as window:
        assert all(window.find(name).w < 160 for name in AWKWARD_NAMES)


def test_a_prize_keeps_its_shape_and_changes_colour():
    table = table_of(ship("own", (0, 0), "blue"), ship("prize", (0, 0), "red", first_side="blue"))
    own, prize = (model_of(table, unit) for unit in table.units.values())
    assert prize == own._replace(colour=theme.side_colour(table, "red")) != own


def test_every_hull_has_a_silhouette_of_its_own():
    models = [
        Model(shape, school, theme.TEXT, Finish.STILL)
        for school, shapes in enumerate(SCHOOLS)
        for shape in shapes
        if shape not in ("missile", "mine")
    ]
    silhouettes = set()
    for model in models:
        canvas = Canvas(pygame.Surface((120, 120), pygame.SRCALPHA))
        draw_model(canvas, model, (60, 60), 80, 3)
        silhouettes.add(tuple(pygame.mask.from_surface(canvas.surface).outline()))
    assert len(silhouettes) == len(models) == 36


def test_alien_systems_choose_the_school_of_a_ship_and_of_its_craft():
    talon = blue(weapons=[weapon("k_gun"), weapon("mkp"), weapon("pulser")], hangars=["standard"])
    table = Skirmish(talon, red(shroud=True)).table
    schools = {unit.id: model_of(table, unit).school for unit in table.units.values()}
    assert schools == {"blue": KRAVAK, "blue-fighters-1": KRAVAK, "red": PHALON}


def test_a_launch_keeps_its_school_on_an_alien_hull():
    game = Skirmish(blue(bays=[launch_design()]), red(shroud=True))
    game.set("blue-launch-1", carrier="red", status=Status.ON_HULL)
    assert model_of(game.table, game["blue-launch-1"]).school == 0


def test_rings_that_lie_one_on_another_share_their_label():
    def salvos(overlay):
        for at in ((30, 24), (30, 24), (30.2, 24.1), (50, 24)):
            overlay.sight_ring(at, 6, theme.BAD, 'Seeks · 6"')

    with Window(TableScene(table_of(), salvos)) as window:
        assert window.texts.count('Seeks · 6"') == 2
