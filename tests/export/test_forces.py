"""How many launches of which design, with what escort, and at what cost."""

import pytest
from msgspec.structs import replace
from PIL import Image

from game.files import folders
from game.files.library import bundled_library
from game.match.boarding_rehearsal import against_suggested_defence, escorted
from game.match.force_planning import plan_forces
from game.model.units import Group, Launch
from game.odds.planning.best_path import best_run
from game.odds.progress import finished
from game.rules.construction import true_cost
from game.rules.setup import opening_table
from game.ui.lab.forces import ForcesScene
from tests.support.commands import report, run
from tests.support.lab import LabWindow, chase

PINNACE = bundled_library().designs["pinnace"]
SKIFF = ["lesson-suppression", "--boarder", "skiff", "--target", "thorn"]


def plan_for(scenario, goal, designs=(PINNACE,)):
    table = opening_table(scenario)
    return finished(plan_forces(table, table.units["boat-1"], table.ship("mule"), designs, goal))


def test_each_rung_has_the_odds_of_that_wave_set_out_by_hand():
    plan = plan_for(chase(speed=3), 0.95)
    (ladder,) = (each for each in plan.ladders if not each[0].groups)
    assert len(ladder) > 1
    assert [plan.meets(force) for force in ladder] == [False] * (len(ladder) - 1) + [True]
    for force in ladder:
        table = opening_table(chase([(27, 24)] * force.launches, speed=3))
        flight = best_run(table, table.units["boat-1"], table.ship("mule")).flight
        attack = escorted(table, "red", {f"boat-{n + 1}": flight for n in range(force.launches)})
        odds = finished(against_suggested_defence(table, "red", attack)).targets["mule"]
        assert (force.capture, force.margin) == (pytest.approx(odds.capture), 0)
        assert force.cost == force.launches * true_cost(PINNACE)


def test_the_sides_other_craft_are_not_counted():
    alone, with_more = (chase([(27, 24)] * count, speed=3) for count in (1, 3))
    assert plan_for(alone, 0.5) == plan_for(with_more, 0.5)


def test_designs_that_differ_only_in_name_are_tried_once():
    twin = replace(PINNACE, id="twin", name="Twin")
    assert plan_for(chase(), 0.5, [PINNACE, twin]) == plan_for(chase(), 0.5)


def test_a_target_out_of_reach_has_no_forces():
    plan = plan_for(chase([(2, 2)]), 0.8)
    assert (plan.ladders, plan.out_of_reach) == ((), (PINNACE,))
    assert "No launch can" in plan.answer


def test_the_command_ranks_by_cost_and_lists_an_escort_only_if_it_saves_a_launch(tmp_path):
    forces = report("approach", *SKIFF, "--png", tmp_path / "a.png", "--forces", 70)["forces"]
    assert [each["cost"] for each in forces] == sorted(each["cost"] for each in forces)
    bare = {each["design"]: each["launches"] for each in forces if not each["groups"]}
    escorts = [each for each in forces if each["groups"]]
    assert escorts
    assert all(each["launches"] < bare[each["design"]] for each in escorts)
    assert Image.open(tmp_path / "a.png").size == (1920, 1080)


def test_the_command_refuses_a_path_or_a_ship():
    assert "chooses the paths" in run("approach", *SKIFF, "--direct", "--forces").stderr
    ship = ["cutting-out", "--boarder", "fingers", "--target", "margaret"]
    assert "as in --boarder fingers-launch-1" in run("approach", *ship, "--forces").stderr


def wait_for(window, words):
    for _ in range(2000):
        if window.shows(words):
            return
        window.step()
    raise AssertionError(f"{words!r} never came")


def exported(window):
    window.press("ctrl+e", "enter")
    wait_for(window, "Written to")
    (path,) = (folders.data_folder() / "exports").iterdir()
    picture = Image.open(path).tobytes()
    path.unlink()
    window.wait(10)
    return picture


def test_the_lab_shows_the_plan_and_exports_it():
    with LabWindow(chase([(33, 24)])) as window:
        window.press("n", "left", "left")
        assert isinstance(window.scene, ForcesScene)
        wait_for(window, "The cheapest is")
        assert window.shows("What takes Mule 50% of the time?")
        assert exported(window)
        force, before = window.scene.plan.fresh.ladders[1][-1], window.study.lab_setup
        window.click("Force 2")
        assert window.scene is window.lab
        launches = window.study.table.active(Launch)
        assert [each.design for each in launches] == [force.design] * force.launches
        assert len(window.study.table.active(Group)) == force.groups
        window.press("ctrl+z")
        assert window.study.lab_setup == before


def test_the_lab_exports_the_wave_as_it_is_drawn():
    with LabWindow(chase([(27, 24), (28, 20)])) as window:
        flights = dict(window.approach.plotter.flights)
        both = exported(window)
        assert window.approach.plotter.flights == flights
        window.press("s")
        assert exported(window) != both
