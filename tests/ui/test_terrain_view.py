import time
from functools import partial

import pygame
import pytest
from msgspec.structs import replace

from game import background
from game.geometry.paths import Ring, length
from game.geometry.plane import distance
from game.match.match import Match
from game.match.ship_stats import stats_by_ship
from game.match.timeline import Timeline
from game.match.turn_report import turn_report
from game.model.answers import Orders
from game.model.events import Event, Kind, Step
from game.model.orders import COAST
from game.model.scenario import GroupSetup, Terrain
from game.players.lookahead import Outlook, fate_of
from game.players.suggestions.orders import suggested_order
from game.rules.setup import opening_table
from game.rules.terrain.kinds import TERRAIN
from game.ui.animation.animator import Animator
from game.ui.battle.tools.fire import FireTool
from game.ui.battle.tools.group_move import GroupMoveTool
from game.ui.kit.canvas import Canvas
from game.ui.table.terrain.sight import seen_rim
from game.ui.table.view import TableView
from tests.support.battle import BattleWindow, duel, ship
from tests.support.scenery import Drawn, TableScene, alike
from tests.support.window import Window

ANVIL = Terrain("asteroid", (30, 24), 2, "The Anvil")
WORLD = Terrain("planet", (36, 24), 10, "Tethys")
BEAM = {"weapons": [{"kind": "beam", "class": 3, "arcs": ["F"]}]}


def among(*terrain, red=None, blue=None):
    return replace(duel(red or ship(), blue or ship((60, 44), speed=0)), terrain=terrain)


def written(window):
    return " ".join(text for text, _ in window.app.ui.texts)


def picture(table, view):
    canvas = Canvas(pygame.Surface((360, 240)))
    view.draw(canvas, canvas.box, table)
    return canvas.surface


@pytest.mark.parametrize("kind", TERRAIN)
@pytest.mark.parametrize(("radius", "zoom"), [(0.1, 1), (8, 1), (8, 40), (500, 40)])
def test_terrain_is_drawn_at_any_size_and_the_same_from_its_copy(kind, radius, zoom):
    table, view = opening_table(among()), TableView()
    picture(table, view)
    view.camera.zoom_at(view.camera.box.centre, zoom)
    bare = pygame.image.tobytes(picture(table, view), "RGB")
    table = replace(table, terrain=(Terrain(kind, (35.9 + radius, 24), radius),))
    frames = {pygame.image.tobytes(picture(table, view), "RGB") for _ in range(3)}
    assert len(frames) == 1
    assert bare not in frames


def test_pointing_at_a_ship_shades_only_what_a_rock_hides():
    table, view = opening_table(among(ANVIL)), TableView()
    plain = picture(table, view)
    view.hovered = "red-1"
    shaded = picture(table, view)
    hidden, seen = (view.camera.to_screen(at) for at in ((45, 25), (45, 35)))
    assert plain.get_at(hidden) != shaded.get_at(hidden)
    assert plain.get_at(seen) == shaded.get_at(seen)


def test_a_sight_ring_tints_only_what_is_in_range_and_in_sight():
    table, view = opening_table(among(ANVIL)), TableView()
    picture(table, view)
    canvas = Canvas(pygame.Surface((360, 240)))
    with view.above(canvas, table) as over:
        over.sight_ring((20, 24), 20, (255, 0, 0), fill=0.5)
    places = (25, 24), (37, 24), (45, 34)
    tinted = [canvas.surface.get_at(view.camera.to_screen(at)).r > 0 for at in places]
    assert tinted == [True, False, False]


def test_a_range_stops_at_a_rock():
    rim = seen_rim((20, 24), 24, 60, 120, (Ring((30, 24), 2),))
    reaches = [distance((20, 24), point) for point in rim]
    assert (min(reaches), max(reaches)) == pytest.approx((8, 24), abs=0.01)


@pytest.mark.parametrize(
    ("piece", "x", "speed", "fate"),
    [
        (ANVIL, 26, 9, Outlook.GAMBLES),
        (ANVIL, 21, 9, Outlook.CRASHES),
        (ANVIL, 27.5, 5, Outlook.SAFE),
        (WORLD, 14, 10, Outlook.TRAPPED),
        (replace(WORLD, kind="asteroid", radius=3, at=(27.5, 24)), 14, 10, Outlook.CORNERED),
        (replace(ANVIL, kind="debris"), 26, 6, Outlook.BATTERED),
    ],
)
def test_an_order_is_judged_by_the_terrain_and_the_suggestion_is_no_worse(piece, x, speed, fate):
    table = opening_table(among(piece, red=ship((x, 24), speed=speed)))
    red = table.ship("red-1")
    assert fate_of(table, red, COAST) is fate
    assert fate_of(table, red, suggested_order(table, red)) <= min(fate, Outlook.GAMBLES)


def test_a_dart_and_a_rock_say_what_they_risk():
    with BattleWindow(among(ANVIL, red=ship((26, 24), speed=9))) as window:
        window.sit_down()
        window.move(window.dart("0"))
        assert "It crosses The Anvil (N2): 67% to be destroyed." in written(window)
        window.move(window.at((29, 25)))
        assert "The Anvil · Asteroid · N2 Blocks fire" in written(window)


def test_the_fire_tool_names_the_rock_and_the_dust():
    blues = [ship((40, 24), speed=0), ship((36, 31), speed=0)]
    veil = Terrain("dust", (36, 31), 2, "The Veil")
    with BattleWindow(among(ANVIL, veil, red=ship(speed=0, **BEAM), blue=blues)) as window:
        window.enter_until(FireTool)
        window.move(window.at("blue-1"))
        assert "behind The Anvil" in written(window)
        assert "Through The Veil: 4+ to fire" in written(window)


def test_fighters_are_flown_round_a_rock():
    scenario = among(WORLD, red=ship((5, 5), speed=0))
    red = replace(scenario.sides[0], fighters=(GroupSetup(id="wing", at=(24, 24)),))
    with BattleWindow(replace(scenario, sides=(red, scenario.sides[1]))) as window:
        tool = window.enter_until(GroupMoveTool)
        window.click(window.at((47.5, 24)))
        assert length(tool.path) == pytest.approx(tool.reach, rel=0.01)
        assert distance((24, 24), tool.end) < tool.reach - 2


def test_a_crash_stops_at_the_rock_and_is_nobodys_kill():
    match = Match(among(WORLD, red=ship((20, 24), speed=30)), 1)
    while match.table.turn == 1 and match.question:
        match.answer(Orders())
    view, timeline = TableView(), Timeline(match.record())
    animator, canvas = Animator(view, match.opening), Canvas(pygame.Surface((200, 150)))
    animator.play(match.events)
    places = [timeline.table_at(n).units["red-1"].at for n in range(timeline.end)]
    while animator.busy:
        animator.advance(0.1)
        view.draw(canvas, canvas.box, animator.table)
        animator.draw(canvas)
        places.append(view.pose(animator.table, "red-1").at)
    assert max(x for x, _ in places) == pytest.approx(26, abs=0.01)
    assert animator.table == match.table
    assert turn_report(match.opening, match.events)[0].by == "Tethys"
    shot = Event(turn=1, step=Step.FIRE, kind=Kind.BEAM, rule="W2", text="", unit="red-1")
    events = [replace(shot, source="blue-1", amount=1), *match.events]
    assert not stats_by_ship(match.table, events)["blue-1"].destroyed


@pytest.mark.parametrize("zoom", [1, 4])
def test_what_a_hurried_window_leaves_for_later_all_comes_in_the_end(monkeypatch, zoom):
    monkeypatch.setattr(background, "Hurry", partial(background.Hurry, painting=1e-9))
    places = zip(TERRAIN, ((28, 20), (28, 30), (44, 20), (44, 30)), strict=True)
    terrain = (Terrain(kind, at, 4.9, f"Late {kind} {zoom}") for kind, at in places)
    scene = TableScene(opening_table(among(*terrain, red=ship((36, 24)))))
    with Window(Drawn(lambda ui: None), size=(900, 506)) as window:
        window.app.patience = 0
        scene.view.camera.zoom_at(scene.view.camera.box.centre, zoom)
        window.show(scene)
        assert window.app.ui.wake_at is not None
        while window.app.ui.wake_at is not None:
            time.sleep(0.02)
            window.step()
        afresh = Canvas(window.app.ui.surface.copy(), window.app.ui.scale)
        view = TableView()
        view.camera = scene.view.camera
        view.draw(afresh, view.camera.box, scene.table)
        assert alike(window.app.ui.surface, afresh.surface)
