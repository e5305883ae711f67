import time

import pygame
import pytest
from msgspec.structs import replace

from game.editing import condition
from game.editing.balance import BalanceTest, verdict
from game.editing.battle_plan import Plan
from game.editing.lab_setup import LabSetup
from game.files.scenarios import load_scenario
from game.match.batch import GameResult, Tally, play_game
from game.model.scenario import Area, DamageModel, Goal, Objective, PrizeCrew, Terrain, Zone
from game.model.units import Status
from game.odds.what_if import with_units
from game.rules.setup import opening_table
from game.ui.lab.start import opening_lab
from tests.support.files import saved
from tests.support.yard import YardWindow

DUEL = """
name: Duel
turns: 8
sides:
  - id: red
    ships: [{id: jackal, design: raider, at: [12, 24], course: 3, speed: 6}]
  - id: blue
    ships: [{id: sentry, design: missile-destroyer, at: [60, 24], course: 9}]
"""
WORN = DUEL.replace(
    "course: 9}",
    "course: 9, hull_lost: 1, crew_lost: 1,\n"
    "      damaged: {drive: 1, fire_control-1: 1}, shots_spent: {magazine: 2}}",
)


@pytest.fixture
def window(home, tmp_path):
    with YardWindow() as window:
        window.edit_scenario(saved(tmp_path, DUEL))
        yield window


def drag(window, start, end):
    window.drag(window.place(start), window.place(end))


def finished(test):
    deadline = time.monotonic() + 60
    while test.running and time.monotonic() < deadline:
        test.poll()
        time.sleep(0.02)
    return test


def as_saved(window):
    window.press("ctrl+s", "enter")
    window.click("Replace")
    return load_scenario(window.scene.path)


def test_terrain_is_placed_moved_resized_named_and_removed(window):
    window.clicks("Terrain", "Asteroid")
    drag(window, (36, 24), (30, 10))
    drag(window, (32, 10), (34.5, 10))
    window.fill("Name", "Anvil")
    assert as_saved(window).terrain == (Terrain("asteroid", (30, 10), 4.5, "Anvil"),)
    drag(window, (30, 10), (13, 24))
    assert window.shows("Jackal starts inside Anvil")
    window.press("delete")
    assert not window.scene.draft.scenario.terrain
    window.press("ctrl+z", "ctrl+z")
    assert not window.scene.unsaved()


def test_a_zone_is_drawn_resized_and_kept_on_the_table(window):
    window.clicks("Terrain", "Draw a zone")  # The last such button is Blue's.
    drag(window, (40, 40), (50, 10))
    assert window.shows("No ship starts in the zone of Blue")
    drag(window, (50, 40), (64, 30))
    drag(window, (45, 15), (70, 15))
    assert as_saved(window).sides[1].deploy == Zone((48, 10), (72, 30))


def test_goals_are_listed_and_an_area_that_both_must_hold_moves_as_one(window):
    window.clicks("Objectives", "Add a goal for Red", "Hold a new area")
    window.clicks("Add a goal for Red", "Destroy Sentry", "Any one of these")
    window.clicks("Add a goal for Blue", "Hold the marked area at the end of turn 8")
    drag(window, (36, 24), (40, 12))
    red, blue = as_saved(window).sides
    area = Area((40, 12), 6)
    assert red.objective == Objective(any=(Goal(hold=area), Goal(destroy="sentry")))
    assert blue.objective == Objective(hold=area)
    window.click("Remove: Destroy Sentry")
    assert window.scene.draft.scenario.sides[0].objective == blue.objective


def test_craft_and_stations_are_added_and_may_arrive_later(window):
    window.clicks("Add craft", "Pinnace", "Arrives later", "Turn +")
    window.clicks("Add ships", "Outpost", "Done")
    red = as_saved(window).sides[0]
    assert [(launch.design, launch.arrives) for launch in red.launches] == [("pinnace", 3)]
    assert (red.ships[1].design, red.ships[1].speed) == ("outpost", 0)


def test_a_condition_is_crossed_off_box_by_box(window):
    window.clicks(window.place((60, 24)), "Condition", "Hull hull_lost 12", "Hull hull_lost 3")
    window.clicks("drive damaged 2", "magazine shots_spent 1", "Crew crew_lost 2")
    window.clicks("She is a prize", "Crew +", "Done")
    (ship,) = as_saved(window).sides[1].ships
    assert (ship.hull_lost, ship.damaged, ship.shots_spent) == (2, {"drive": 2}, {"magazine": 1})
    assert (ship.prize, ship.crew_lost) == (PrizeCrew(2, 1), 0)


def test_undoing_a_ship_closes_her_condition(window):
    setup = window.scene
    window.clicks("Add ships", "Outpost", "Done", "Firebrand", "Condition", "Undo")
    assert window.scene is setup


def test_changing_the_damage_rule_keeps_what_it_can_and_names_the_rest(tmp_path):
    scenario, altered = condition.under_rule(
        load_scenario(saved(tmp_path, WORN)), DamageModel.SYSTEMS
    )
    (ship,) = scenario.sides[1].ships
    assert (altered, ship.damaged, ship.shots_spent) == (["sentry"], {"thrust": 1}, {})
    assert not Plan.of(scenario).problem
    scenario, altered = condition.under_rule(scenario, DamageModel.THRESHOLDS)
    assert (altered, scenario.sides[1].ships[0].damaged) == ([], {"drive": 1})


def test_a_briefing_is_typed_selected_and_pasted(window, monkeypatch):
    pasted = "A long line. " * 60 + "\r\n#2: «ещё»"
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: pasted)
    window.click("Briefing")
    window.type("One")
    window.press("enter")
    window.type("Two")
    window.press("up", "shift+home", "ctrl+v", "ctrl+end", "backspace")
    window.click("If Red wins")
    window.type("Won")
    window.press("escape")
    scenario = as_saved(window)
    assert scenario.briefing == pasted.replace("\r", "") + "\nTw"
    assert scenario.aftermath == {"red": "Won"}


def test_the_balance_test_plays_the_games_of_a_batch(tmp_path):
    test = BalanceTest(replace(load_scenario(saved(tmp_path, DUEL)), turns=2), seed=1, games=2)
    expected = Tally()
    for number in range(2):
        expected.add(play_game(test.batch, number))
    assert vars(finished(test).tally) == vars(expected)


def test_a_game_that_cannot_be_played_ends_the_balance_test_with_a_reason(tmp_path):
    test = finished(BalanceTest(replace(load_scenario(saved(tmp_path, DUEL)), designs=()), 1, 1))
    assert (test.running, test.tally.games) == (False, 0)
    assert test.failure.startswith("Game 1 could not be played")


def test_the_balance_test_can_be_cancelled(window):
    window.click("Test the balance")
    test = window.scene.test
    assert window.shows("of 200 games")
    window.click("Cancel")
    assert not test.running


@pytest.mark.parametrize(("red", "leans"), [(12, False), (18, True)])
def test_a_lean_is_called_only_when_the_interval_leaves_out_an_even_split(tmp_path, red, leans):
    tally = Tally()
    for winner in ["red"] * red + ["blue"] * (20 - red) + [None] * 30:
        tally.add(GameResult(True, winner, False, 8))
    words, found = verdict(load_scenario(saved(tmp_path, DUEL)), tally)
    assert found == leans
    assert f"{red * 5}%" in words


def test_the_lab_keeps_terrain_and_a_ships_whole_condition(tmp_path):
    rock = "terrain: [{kind: asteroid, at: [30, 30], radius: 2}]"
    scenario = load_scenario(saved(tmp_path, WORN + rock))
    table = opening_table(scenario)
    assert LabSetup.of(scenario, table).table() == table
    sentry = table.ship("sentry")
    taken = replace(sentry, side="red", prize=True, marines=2, crew=0, hits={"pds-1": 1})
    found = LabSetup.of(scenario, with_units(table, taken)).table().ship("sentry")
    for field in ("side", "prize", "marines", "crew", "hits", "shots", "hull_lost"):
        assert getattr(found, field) == getattr(taken, field)


def test_the_lab_keeps_a_launch_whose_carrier_has_been_taken(tmp_path):
    scenario = load_scenario(saved(tmp_path, DUEL))
    table = opening_table(scenario)
    taken = replace(table.ship("jackal"), side="blue", prize=True, marines=2, crew=0)
    launch = replace(table.units["jackal-launch-1"], status=Status.ACTIVE, at=(20, 20))
    units = LabSetup.of(scenario, with_units(table, taken, launch)).table().units
    assert (units["jackal"].side, units[launch.id].side) == ("blue", "red")
    assert (units[launch.id].active, units[launch.id].at) == (True, (20, 20))


def test_terrain_is_added_dragged_and_removed_in_the_lab_but_never_over_a_unit(home):
    with YardWindow() as window:
        window.show(lab := opening_lab())
        study, on_screen = lab.study, lab.stage.camera.to_screen
        window.clicks("Add terrain…", "Asteroid")
        (rock,) = study.table.terrain
        window.drag(on_screen(rock.at), on_screen(study.target.at), steps=1)
        assert study.table.terrain == (rock,)
        assert window.shows("cannot be inside the asteroid")
        x, y = rock.at
        window.drag(on_screen(rock.at), on_screen((x, y + 1)))
        assert study.attack.table.terrain[0].at == pytest.approx((x, y + 1), abs=0.11)
        window.press("delete")
        assert not study.table.terrain
        window.press("ctrl+z", "ctrl+z")
        assert study.table.terrain == (rock,)
