import pygame
import pytest

from game.files import folders
from game.files.library import load_library
from game.files.scenarios import load_scenario
from game.files.shelf import homes
from game.geometry.arcs import Arc
from game.model.designs import Upgrade
from game.ui.shipyard.designer import Designer
from game.ui.shipyard.printer import Printer
from game.ui.shipyard.scene import Shipyard
from tests.support.files import SMALL, changed, saved
from tests.support.their_ships import their_file, their_ship
from tests.support.yard import AWKWARD_NAMES, YardWindow, their_fleet

CLOAKED = {"systems": [{"name": "cloakDevice"}]}


@pytest.fixture
def window(home):
    with YardWindow("Shipyard") as window:
        yield window


def design_gig(window):
    window.click("New launch")
    window.fill("Name", "Gig")
    window.click("Save")


def test_c4_a_launch_shows_its_working_and_its_true_cost(window):
    window.clicks("New launch", "Armour +", "Heavy", "Fast", "Weapons", "PDS +")
    assert window.shows("17 × 5/3 = 29, rounded up")
    assert window.shows("Launch · mass 6")
    assert window.shows("True cost, with its bay 70 points")
    window.press("ctrl+s")
    assert load_library().designs["new-launch"].upgrades == (Upgrade.HEAVY, Upgrade.FAST)


def test_a_launch_shows_the_worked_examples_odds_against_a_chosen_target(window):
    window.clicks("New launch", "Armour +", "Target", "Ox-class freighter")
    window.fill("Target's speed", 6)
    assert window.shows("71% Makes contact, at difference 2")
    assert window.shows("65% Captures her")
    window.click("From ahead")
    assert window.shows("0% Captures her")


def test_arcs_are_picked_on_the_dial_with_starboard_at_the_right(window):
    window.clicks("New ship", "Weapons")
    dial = window.find("Arcs of weapon 1")
    window.click((dial.right - 14, dial.centre[1] + 14))
    window.click_arc(1, "FP")
    assert window.scene.draft.weapons[0].arcs == (Arc.F, Arc.FS, Arc.AS)
    window.click_arc(1, "FS")
    assert window.shows("must be adjacent, and F, AS are not (C2)")


def test_an_overweight_ship_is_named_and_can_be_fitted(window):
    window.click("New ship")
    window.fill("Armour", 30)
    assert window.shows("Its parts weigh 52, which is 12 more than its mass (C1)")
    window.press("ctrl+s")
    assert window.shows("It breaks a construction rule")
    window.clicks("Cancel", "Fit the mass to the parts")
    assert window.shows("Mass 55 of 55")


def test_undo_takes_back_a_whole_typed_name_and_redo_restores_it(window):
    window.clicks("New ship", "Thrust +", "Name")
    window.type("Heron")
    window.press("ctrl+z")
    assert (window.scene.draft.name, window.scene.draft.thrust) == ("New ship", 5)
    window.press("ctrl+z", "ctrl+y", "ctrl+y")
    assert (window.scene.draft.name, window.scene.draft.thrust) == ("Heron", 5)


def test_neither_leaving_nor_closing_the_window_loses_an_edit_unasked(window):
    window.clicks("New ship", "Thrust +")
    window.app.step([pygame.Event(pygame.QUIT)])
    assert window.shows("Quit without saving?")
    window.clicks("Cancel", "Back", "Keep editing")
    assert isinstance(window.scene, Designer)
    window.press("escape", "enter")
    assert isinstance(window.scene, Shipyard)
    assert load_library().designs["new-ship"].thrust == 5


def test_a_failed_save_is_told_and_keeps_the_design(window):
    saved(folders.data_folder(), "in the way", "library")
    window.clicks("New ship", "Thrust +", "Save")
    assert window.shows("could not be saved")
    window.press("enter")
    assert window.scene.draft.thrust == 5


def test_a_saved_design_keeps_its_id_and_serves_any_scenario(window, tmp_path):
    design_gig(window)
    window.click("Edit")
    window.fill("Name", "Captain's gig")
    window.click("Save")
    scenario = load_scenario(saved(tmp_path, changed("carries: pinnace", "carries: gig", SMALL)))
    assert scenario.designs_by_id["gig"].name == "Captain's gig"


def test_a_bundled_design_is_edited_as_a_copy(window):
    before = load_library().designs["raider"]
    window.clicks("Edit a copy", "Hull −", "Save")
    assert load_library().designs["raider"] == before
    assert load_library().designs["magpie-class-raider-copy"].hull == before.hull - 1


def test_a_carried_launch_is_not_deleted_or_enlarged_unawares(window):
    design_gig(window)
    window.clicks("New ship", "Craft", "Add a bay", "Save", "Launches", "Delete")
    assert window.shows("Take Gig out of the bays of New ship first")
    window.clicks("OK", "Edit")
    window.fill("Marines", 20)
    window.click("Save")
    assert window.shows("New ship: Its parts weigh")
    window.clicks("Cancel", "Back", "Discard", "Ships", "Delete", "Delete")
    assert list(homes()) == ["gig"]


def test_faulty_files_in_the_library_are_shown_and_left_alone(window):
    lost = "designs: [{id: lost, mass: 20, hull: 4, bays: [{carries: nothing}]}]"
    saved(folders.library_folder(), lost, "lost.yaml")
    saved(folders.library_folder(), "designs: [", "torn.yaml")
    window.press("f5")
    window.fill("Search", "lost")
    window.click("Lost")
    assert window.shows("torn.yaml needs mending")
    assert window.shows("There is no design 'nothing'")
    assert "Delete" not in window.labels
    window.clicks("Edit a copy", "Weapons", "Craft", "nothing", "Fast skiff")
    assert not window.scene.appraisal.problem


@pytest.mark.parametrize("name", AWKWARD_NAMES, ids=lambda name: name[:12])
def test_a_name_shows_as_typed_and_never_becomes_a_path(window, tmp_path, name):
    window.clicks("New launch", "Name")
    window.app.step([pygame.Event(pygame.TEXTINPUT, text=name)])
    window.press("ctrl+s")
    assert window.scene.chosen.design.name == name
    assert name in window.texts or (len(name) == 200 and window.shows("WWW…"))
    window.clicks("Print sheets", "Save")
    window.settle(tick=0.01)
    written = sorted(path for path in tmp_path.rglob("*") if path.is_file())
    written = [path for path in written if path.parent != folders.config_folder()]
    assert [path.parent for path in written] == [
        folders.library_folder(),
        folders.data_folder() / "sheets",
    ]
    assert written[1].read_bytes().startswith(b"%PDF")


def test_printing_leaves_the_window_free_and_can_be_stopped(window, monkeypatch):
    monkeypatch.setattr("game.ui.screens.exporting._SLICE", 0)
    window.app.push(Printer({"": load_scenario("ten-ships")}))
    window.step()
    window.click("Save")
    assert window.shows("Exporting")
    window.press("escape")
    window.settle()
    assert window.shows("Print record sheets")
    assert not list(folders.data_folder().rglob("*.pdf"))


def test_import_names_each_refusal_and_difference_and_offers_those_that_fit(tmp_path):
    path = their_fleet(tmp_path, ("Ghost", CLOAKED), ("Frigate", {"points": 999}))
    with YardWindow() as window:
        window.drop(path)
        assert window.shows("Ghost Has cloakDevice")
        assert window.shows("32 points, not the file's 999")
        assert not homes()
        window.click("Import only the 1 that fits")
        assert list(homes()) == ["frigate-2"]
        assert window.scene.chosen.design.name == "Frigate"


def test_a_file_imported_twice_adds_only_what_is_new(window, tmp_path):
    window.drop(their_fleet(tmp_path, ("Heron", {})))
    window.press("enter")
    window.drop(their_fleet(tmp_path, ("Heron", {}), ("Egret", {})))
    assert window.shows("1 ship is in your library already")
    window.click("Import 1 ship")
    assert sorted(homes()) == ["egret", "heron"]


def test_a_game_is_saved_as_a_battle(tmp_path):
    placing = {"name": "placeShip", "id": "a", "owner": "Ann", "object": their_ship()}
    placing |= {"position": {"x": 10, "y": 5}, "facing": 3, "speed": 4}
    game = {"name": "Ambush", "map": {"width": 60, "height": 40}, "commands": [placing]}
    with YardWindow() as window:
        window.drop(their_file(tmp_path, game))
        window.clicks("Save its battle", "Save")
        assert window.shows("only one side")
        window.clicks("OK", "Cancel")
    assert load_scenario(folders.scenarios_folder() / "ambush.yaml").sides[0].name == "Ann"
    assert not homes()


def test_files_dropped_together_are_imported_together(window, tmp_path):
    for name in ("Heron", "Egret"):
        window.drop(their_fleet(tmp_path, (name, {})))
    window.click("Import 2 ships")
    assert sorted(homes()) == ["egret", "heron"]


def test_a_search_turns_to_what_it_finds_even_among_the_launches(window):
    window.press("ctrl+f")
    window.type("longb")
    assert window.scene.chosen.design.id == "longboat"


def test_the_mass_is_fitted_from_any_page(window):
    window.clicks("Edit a copy", "Craft", "Add a hangar")
    assert window.scene.appraisal.problem
    window.click("Fit the mass to the parts")
    assert not window.scene.appraisal.problem


def test_the_import_button_browses_for_a_file_and_explains_a_bad_one(window, tmp_path):
    saved(tmp_path / "ships", "{", "torn.json")
    their_fleet(tmp_path / "ships", ("Heron", {}))
    window.click("Import")
    window.click("Home")
    window.clicks("ships", "torn.json")
    assert window.shows("That file cannot be opened")
    window.clicks("OK", "their fleet.json", "Import 1 ship")
    assert list(homes()) == ["heron"]


def test_a_path_is_typed_without_a_click_and_the_yard_next_opens_on_that_ship(window, tmp_path):
    window.click("Import")
    window.type(str(their_fleet(tmp_path, ("Heron", {}))))
    window.press("enter", "enter", "escape")
    window.click("Shipyard")
    assert window.scene.chosen.design.name == "Heron"


def test_a_name_that_ends_in_its_class_does_not_say_it_twice(window):
    window.press("ctrl+f")
    window.type("basilisk")
    assert window.shows("Basilisk-class monitor")
    assert not window.shows("monitor, monitor")
