"""The approach lab, by real input."""

from itertools import pairwise

import pygame
import pytest
from click.testing import CliRunner

from game.cli.commands.approach import command
from game.files.folders import scenarios_folder
from game.files.scenarios import load_scenario
from game.files.shelf import add_designs
from game.geometry.arcs import Arc
from game.model.designs import LaunchDesign, Weapon
from game.model.events import Kind
from game.model.units import Launch, Party
from game.odds.planning.best_path import best_run
from game.odds.what_if import with_released
from game.resources import SCENARIOS
from game.rules.phrases import people
from game.rules.setup import opening_table
from game.ui.kit.dialogs import Dialog
from game.ui.lab.attempt import AttemptScene
from game.ui.lab.diagram import SIZE
from game.ui.lab.scene import LabScene
from game.ui.lab.start import lab_on
from game.ui.screens.menu import MainMenu
from game.ui.table.handling import Handle
from tests.support.battle import BattleWindow
from tests.support.lab import LabWindow, chase
from tests.support.window import Window
from tools.gestures import Monkey


@pytest.fixture
def window():
    with LabWindow(chase(speed=6)) as opened:
        yield opened


def test_the_menu_opens_it_and_escape_goes_back():
    with BattleWindow() as window:
        menu = window.scene
        window.click("Approach lab")
        assert isinstance(window.scene, LabScene)
        assert window.shows("on the best path")
        window.press("escape")
        assert window.scene is menu


def test_dragging_a_ship_updates_the_odds_and_undoes_in_one_step(window):
    assert window.shows("Capture 65%")
    window.drag(window.at("mule"), window.at((33, 24)))
    assert window.unit("mule").at == pytest.approx((33, 24), abs=0.11)
    assert window.shows("Capture 86%")
    window.press("ctrl+z")
    assert window.unit("mule").at == (36, 24)


def test_a_ship_is_turned_by_its_knob_and_by_keys(window):
    window.click(window.at("mule"))
    (handle,) = window.lab.handling.handles(
        window.study.lab_setup.scenario, window.study.table
    ).values()
    window.drag(handle, window.at((36, 28)))
    assert (window.unit("mule").course, window.unit("mule").at) == (12, (36, 24))
    window.press("left", "up")
    window.click("Speed +")
    assert (window.unit("mule").course, window.unit("mule").speed) == (11, 8)


def test_under_vector_movement_a_ship_has_a_handle_for_its_bow_and_one_for_its_course(window):
    def drag(handle, to):
        handles = window.lab.handling.handles(window.study.lab_setup.scenario, window.study.table)
        window.drag(handles[handle], window.at(to))
        return window.unit("mule").facing, window.unit("mule").course

    window.click("House rules")
    window.click("Vector")
    window.click(window.at("mule"))
    assert drag(Handle.FACING, (36, 20)) == (6, 3)
    assert drag(Handle.COURSE, (37, 27.7)) == (6, 12.5)
    assert not window.study.lab_setup.fault()
    window.press("]")
    assert window.unit("mule").facing == 7
    window.click("Cinematic")
    assert (window.unit("mule").facing, window.unit("mule").course) == (1, 1)
    assert not window.study.lab_setup.fault()


def test_a_launch_keeps_to_its_best_path_until_it_is_drawn_by_hand(window):
    window.click(window.at("mule"))
    window.press(*["right"] * 6)
    assert window.approach.plotter.flight.via
    assert window.approach.on_best_path
    window.click(window.at((30, 27)))
    drawn = window.approach.plotter.flight
    window.press("right")
    assert window.approach.plotter.flight == drawn
    window.press("b", "right", "right")
    assert window.approach.on_best_path


def test_defenders_and_escorts_come_and_go(window):
    alone = window.approach.run.odds.capture
    window.choose("Defending fighters…", "Standard fighters")
    assert window.approach.run.odds.capture < alone
    window.press("delete")
    window.choose("Escort fighters…", "Standard fighters")
    assert window.approach.run.odds.capture > alone
    assert window.shows("Suppressed by 6 dice")


def test_the_last_target_cannot_be_removed(window):
    window.click(window.at("mule"))
    window.press("delete")
    assert window.shows("Mule stays")
    assert window.unit("mule").active


def test_a_second_click_on_an_enemy_makes_it_the_target():
    other = {"ships": [{"id": "gun", "design": "corvette", "at": (30, 29)}]}
    with LabWindow(chase(blue=other)) as window:
        window.click(window.at("gun"))
        assert window.study.target.id == "mule"
        window.click(window.at("gun"))
        assert window.shows("Boat-1 → Gun")


def test_designs_are_compared_by_capture_and_true_cost(window):
    window.click("Designs")
    window.settle()
    assert window.shows("True cost 40")
    window.click("Assault launch")
    assert window.unit("boat-1").design.id == "assault-launch"


def test_a_design_that_breaks_a_rule_is_not_compared():
    add_designs(
        "mine",
        LaunchDesign(id="", name="Cheat", marines=4, weapons=(Weapon("minelayer", mines=1),)),
    )
    with LabWindow(chase(speed=6)) as window:
        window.click("Designs")
        window.settle()
        assert "cheat" in window.study.library.designs
        compared = {trial.design.id for trial in window.lab.comparison.trials.result}
        assert "pinnace" in compared
        assert "cheat" not in compared


def test_the_defenders_allocation_is_the_one_that_is_run(window):
    window.press("v", "k", "enter")
    assert isinstance(window.scene, AttemptScene)
    kinds = {event.kind for event in window.scene.events}
    assert Kind.DEFENCE not in kinds
    assert kinds & {Kind.CONTACT, Kind.MISS}


def test_running_it_shows_a_result_and_leaves_the_set_up_alone(window):
    table = window.study.table
    window.press("enter")
    assert window.shows("Going in")
    window.press("space")
    assert not window.shows("Going in")
    window.press("enter")
    assert window.shows("Attempt 2")
    window.press("space", "escape")
    assert (window.scene, window.study.table) == (window.lab, table)


def test_attempts_come_out_as_often_as_the_odds_say(window):
    taken = [any(e.kind is Kind.CAPTURE for e in window.study.attempt(seed)) for seed in range(600)]
    assert sum(taken) / 600 == pytest.approx(window.approach.run.odds.capture, abs=0.06)


def test_a_ship_as_the_boarder_lists_its_orders_and_can_be_run():
    marines = {"id": "corps", "design": "marine-frigate", "at": (34, 24), "course": 3, "speed": 8}
    with LabWindow(chase(speed=6, red={"ships": [marines]}), "corps") as window:
        assert window.shows("IN REACH")
        second = window.study.attack.intercept.reaching[1].order
        window.click(second.notation)
        window.press("enter")
        move = next(event for event in window.scene.events if event.unit == "corps")
        assert move.units[0].speed == 8 + second.change
        assert any(Kind.CONTACT in {e.kind for e in window.study.attempt(n)} for n in range(40))


def test_a_launch_from_a_bay_moves_with_its_carrier():
    scenario = load_scenario("cutting-out")
    table = opening_table(scenario)
    table = with_released(table, table.get(Launch, "fingers-launch-1"))
    lab = lab_on(scenario, table, "fingers-launch-1", "margaret")
    with Window(lab) as window:
        window.drag(*map(lab.stage.camera.to_screen, (table.ship("fingers").at, (18, 26))))
        units = lab.study.table.units
        assert (
            units["fingers"].at == units["fingers-launch-1"].at == pytest.approx((18, 26), abs=0.11)
        )


def save_as(window, name):
    window.press("ctrl+s")
    window.type(name)
    window.press("enter")


def test_a_saved_set_up_loads_with_the_same_odds(window):
    window.choose("Defending ship…", "Magpie raider")
    window.drag(window.at("boat-1"), window.at((29, 26)))
    save_as(window, "Mine: 2/3")
    scenario = load_scenario(scenarios_folder() / "mine-2-3.yaml")
    table = opening_table(scenario)
    assert scenario.name == "Mine: 2/3"
    assert (
        best_run(table, table.units["boat-1"], table.ship("mule")).odds == window.approach.run.odds
    )
    assert not window.lab.unsaved()


def test_saving_asks_before_it_replaces(window):
    save_as(window, "Mine")
    path = scenarios_folder() / "mine.yaml"
    first = path.read_bytes()
    window.drag(window.at("mule"), window.at((33, 24)))
    save_as(window, "Mine")
    assert isinstance(window.scene, Dialog)
    window.press("escape")
    assert path.read_bytes() == first
    window.press("enter")
    window.click("Replace")
    assert path.read_bytes() != first
    assert window.scene is window.lab


def test_a_save_that_fails_says_why_and_keeps_the_set_up(window):
    scenarios_folder().parent.mkdir(parents=True)
    scenarios_folder().write_text("in the way")
    window.drag(window.at("mule"), window.at((33, 24)))
    save_as(window, "Mine")
    assert window.shows("is not a folder")
    assert window.lab.unsaved()


def test_enter_on_leaving_with_changes_saves_them():
    with BattleWindow() as window:
        window.click("Approach lab")
        window.click("Design")
        window.click("Longboat")
        window.press("escape", "enter", "enter")
        assert isinstance(window.scene, MainMenu)
    (path,) = scenarios_folder().iterdir()
    assert load_scenario(path).sides[0].launches[0].design == "longboat"


def test_what_is_undone_can_be_redone(window):
    window.drag(window.at("mule"), window.at((33, 24)))
    moved = window.unit("mule").at
    window.press("ctrl+z", "ctrl+y")
    assert window.unit("mule").at == moved != (36, 24)


def test_a_stray_waypoint_is_undone_and_the_launch_keeps_to_its_best_path_again(window):
    best = window.approach.plotter.flight
    window.click(window.at((31, 28)))
    drawn = window.approach.plotter.flight
    assert drawn != best
    assert not window.lab.unsaved()
    window.press("ctrl+z")
    assert window.approach.plotter.flight == best
    window.press("ctrl+y")
    assert window.approach.plotter.flight == drawn
    window.press("ctrl+z")
    window.drag(window.at("mule"), window.at((33, 22)))
    assert window.approach.plotter.flight == window.approach.best.flight


def test_a_saved_set_up_opens_again_but_not_over_unsaved_work(window):
    save_as(window, "Mine")
    window.drag(window.at("mule"), window.at((33, 24)))
    window.press("ctrl+o")
    window.click("mine.yaml")
    assert window.shows("have not been saved")
    window.click("Open")
    study = window.scene.study
    assert (study.boarder.id, study.target.at) == ("boat-1", (36, 24))


@pytest.mark.parametrize("name", ["cutting-out", "ten-ships", "nyman-vs-nemesis"])
def test_any_scenario_can_be_dropped_on_the_lab(window, name):
    window.drop(SCENARIOS / f"{name}.yaml")
    study = window.scene.study
    assert study.lab_setup.scenario.name == load_scenario(name).name
    assert study.boarder.side != study.target.side
    assert not window.scene.unsaved()


def test_the_party_on_the_command_line_boards_in_the_lab_and_the_png(tmp_path, monkeypatch):
    cast = ["cutting-out", "--boarder", "fingers", "--target", "margaret"]
    pictures = []
    for crew in "12":
        out = tmp_path / f"{crew}.png"
        CliRunner().invoke(command, [*cast, "--crew", crew, "--png", str(out)])
        pictures.append(out.read_bytes())
    assert pictures[0] != pictures[1]
    with Window() as window:
        monkeypatch.setattr("game.cli.commands.approach.open_menu", lambda then: then(window.app))
        CliRunner().invoke(command, [*cast, "--crew", "1"], catch_exceptions=False)
        window.step()
        assert window.shows(f"Boards with {people(Party(crew=1))}")
        window.click("Crew sent −")
        window.click("Crew sent +")
        assert window.scene.study.attack.intercept.party == Party(crew=2)


@pytest.mark.parametrize("seed", range(2))
def test_any_input_leaves_a_set_up_that_loads(seed):
    with LabWindow() as window:
        monkey = Monkey(window.app, seed)
        for _ in range(60):
            monkey.act()
            if window.lab in window.app.scenes:
                window.app.pop_to(window.lab)
            else:
                window.show(window.lab)
        assert window.study.lab_setup.fault() is None


@pytest.mark.parametrize("boarder", ["fingers-launch-1", "fingers"])
def test_the_png_needs_no_display(tmp_path, boarder):
    out = tmp_path / "approach.png"
    arguments = ["cutting-out", "--boarder", boarder, "--target", "margaret", "--png", str(out)]
    assert CliRunner().invoke(command, arguments).exit_code == 0
    assert pygame.image.load(out).size == SIZE


@pytest.mark.parametrize("start", [(27, 24), (31, 15.3), (31, 32.7), (34.4, 24), (35.2, 22.6)])
def test_neither_the_path_nor_a_shots_number_covers_the_name_of_an_arc(window, start):
    window.drag(window.at(window.study.boarder.id), window.at(start))
    shown = window.app.ui.texts
    table, camera = window.lab.stage.camera.box, window.lab.stage.camera
    shown = [(text, box) for text, box in shown if table.holds(box.centre)]
    names = [pygame.FRect(box).inflate(0, -4) for text, box in shown if text in list(Arc)]
    (number,) = (box for text, box in shown if text == "1")
    path = map(camera.to_screen, window.study.attack.approach.reading.path)
    assert len(names) == 6
    assert not any(name.clipline(leg) for leg in pairwise(path) for name in names)
    assert pygame.FRect(number).inflate(14, 0).collidelist(names) < 0
