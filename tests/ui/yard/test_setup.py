import shutil

import pytest
from msgspec.structs import replace

from game.editing import edits
from game.editing.battle_plan import Plan
from game.files import folders
from game.files.errors import FileError
from game.files.library import load_library
from game.files.scenarios import load_scenario
from game.files.shelf import add_designs
from game.files.writer import write_yaml
from game.model.designs import LaunchDesign
from game.model.scenario import DamageModel, Edge, MovementModel, Objective, TableSize
from game.model.units import Launch
from game.resources import SCENARIOS
from game.ui.battle.scene import BattleScene
from game.ui.screens.menu import MainMenu
from tests.support.files import EXAMPLES, SCENARIO_FILES, SMALL, saved
from tests.support.yard import AWKWARD_NAMES, YardWindow


@pytest.fixture
def window(home):
    with YardWindow() as window:
        yield window


@pytest.fixture
def duel(window):
    window.clicks("Set up a battle", "Add ships", "Magpie-class raider", "Done")
    window.clicks("Blue fleet", "Add ships", "Ox-class freighter", "Done")
    return window


def saved_scenario(stem):
    return load_scenario(folders.scenarios_folder() / f"{stem}.yaml")


def test_design_a_launch_and_a_carrier_set_up_save_reopen_and_play_a_turn(window):
    window.clicks("Shipyard", "New launch", "Armour +", "Heavy")
    window.fill("Name", "Gig")
    window.clicks("Save", "New ship", "Craft", "Add a bay", "Bay 1", "Gig", "Add a hangar")
    window.fill("Name", "Heron")
    window.clicks("Save", "Back", "Set up a battle", "Add ships", "Heron", "Done")
    window.clicks("Blue fleet", "Add ships", "Ox-class freighter", "Done", "Battle")
    window.fill("Battle's name", "Heron's raid")
    window.drag(window.place((12, 24)), window.place((20, 30)))
    window.press("ctrl+s", "enter")
    window.click("Back")
    shutil.rmtree(folders.library_folder())  # The scenario carries its designs.

    window.press("up")
    assert window.shows("Heron's raid")
    window.click("Edit")
    assert window.scene.draft.scenario.sides[0].ships[0].at == (20, 30)
    window.press("enter", "enter")
    assert isinstance(window.battle, BattleScene)
    assert window.match.table.get(Launch, "firebrand-launch-1").design.name == "Gig"
    for _ in range(40):
        if window.match.table.turn == 1:
            window.enter()
    assert window.match.table.turn == 2
    assert window.match.table.ship("firebrand").at != (20, 30)


def test_a_vector_battle_keeps_a_facing_apart_from_the_course(duel):
    duel.clicks("Battle", "Vector")
    duel.click(duel.place((12, 24)))
    duel.clicks("Facing +", "Course −")
    table = duel.scene.draft.table
    ship = table.ship("firebrand")
    assert (table.movement, ship.facing, ship.course) == ("vector", 4, 2)
    assert duel.shows("Ready to play")


def test_a_ship_is_placed_and_turned_by_dragging_and_each_drag_undone_whole(duel):
    def ship():
        return duel.scene.draft.table.ship("firebrand")

    duel.drag(duel.place((12, 24)), duel.place((-5, 10)))
    plan = duel.scene.draft
    (handle,) = duel.scene.board.handling.handles(plan.scenario, plan.table).values()
    duel.drag(handle, duel.place((5, 18.66)))
    duel.press("up")
    assert (ship().at, ship().course, ship().speed) == ((0, 10), 1, 7)
    duel.press("ctrl+z", "ctrl+z")
    assert (ship().at, ship().course) == ((0, 10), 3)
    duel.press("ctrl+z")
    assert ship().at == (12, 24)


def test_rules_officers_objectives_and_names_reach_the_file(duel):
    duel.clicks(
        "Liz Chen",
        "Objectives",
        "Add a goal for Blue fleet",
        "Escape with Halyard",
        "Edge",
        "By the top edge",
    )
    duel.clicks("Blue fleet", "Halyard")
    duel.fill("Name", "Mule")
    duel.fill("Speed", 3)
    duel.clicks("Red fleet", "Liz Chen", "Ismo Nyman")
    duel.fill("Side's name", "Pirates")
    duel.clicks("Objectives", "Add a goal for Pirates", "Capture Mule")
    duel.clicks("Battle", "Ship's Systems", "Table width, in inches +")
    duel.fill("Turn limit", 9)
    duel.save_as("raid")
    scenario = saved_scenario("raid")
    red, blue = scenario.sides
    assert (scenario.damage, scenario.turns) == (DamageModel.SYSTEMS, 9)
    assert scenario.table == TableSize(78, 48)
    assert (red.name, red.officers, blue.officers) == ("Pirates", ("nyman",), ("chen",))
    assert red.objective == Objective(capture="halyard")
    assert blue.objective == Objective(escape="halyard", edge=Edge.TOP)
    assert (blue.ships[0].name, blue.ships[0].speed) == ("Mule", 3)


def test_what_the_loader_would_refuse_is_named_and_cannot_be_played(duel):
    setup = duel.scene
    duel.click("Battle")
    duel.fill("Table width, in inches", 36)
    assert duel.shows("Halyard is off the table")
    duel.press("enter")
    assert duel.scene is setup
    duel.click("Line up")
    assert duel.shows("Ready to play")
    duel.fill("Points a side", 200)
    assert duel.shows("Red fleet is 5 points over the budget")


def test_removing_a_ship_takes_its_objective_and_its_design_with_it(duel):
    duel.clicks("Objectives", "Add a goal for Red fleet", "Capture Halyard")
    duel.click(duel.place((60, 24)))
    duel.press("delete")
    assert duel.shows("Blue fleet has nothing on the table")
    scenario = duel.scene.draft.finished
    assert scenario.sides[0].objective is None
    assert "freighter" not in scenario.designs_by_id


def test_a_file_is_replaced_only_when_the_player_says_so(duel):
    path = saved(folders.scenarios_folder(), SMALL, "new-battle.yaml")
    duel.press("ctrl+s", "enter", "enter")
    assert duel.shows("new-battle.yaml already exists")
    assert path.read_text() == SMALL
    duel.click("Replace")
    assert load_scenario(path).name == "New battle"


def test_leaving_unsaved_work_asks(duel):
    duel.press("escape")
    assert duel.shows("Save your changes?")
    duel.press("enter", "enter")
    assert isinstance(duel.scene, MainMenu)
    assert saved_scenario("new-battle").sides[0].ships


@pytest.mark.parametrize("name", AWKWARD_NAMES[:-1], ids=lambda name: name[:12])
def test_a_battles_name_shows_as_typed_and_never_becomes_a_path(window, tmp_path, name):
    window.edit_scenario(SCENARIOS / "lame-duck.yaml")
    window.click("Battle")
    window.fill("Battle's name", name)
    window.save_as(name)
    assert name in window.texts
    (path,) = (path for path in tmp_path.rglob("*") if path.is_file())
    assert path.parent == folders.scenarios_folder()
    assert load_scenario(path).name == name


@pytest.mark.parametrize("path", SCENARIO_FILES, ids=lambda path: path.stem)
def test_opening_a_scenario_changes_nothing_in_it(path):
    scenario = load_scenario(path)
    plan = Plan.of(scenario)
    assert (plan.finished, plan.problem) == (scenario, "")


def test_an_edit_keeps_all_that_the_window_cannot_edit(window, tmp_path):
    path = saved(tmp_path, (EXAMPLES / "every-key.yaml").read_text())
    before = load_scenario(path)
    window.edit_scenario(path)
    for unit in edits.all_units(before):
        window.click(window.place(unit.at))
    window.click("Battle")
    assert not window.scene.unsaved()
    window.fill("Battle's name", "Renamed")
    window.press("ctrl+s", "enter")
    window.click("Replace")
    assert load_scenario(path) == replace(before, name="Renamed")


def test_an_edit_that_voids_a_script_says_so_and_can_be_undone(window, tmp_path):
    window.edit_scenario(saved(tmp_path, SMALL))
    window.drag(window.place((5, 24)), window.place((9, 20)))
    assert window.shows("makes the script void")
    assert not window.scene.draft.finished.script
    window.press("ctrl+z")
    assert window.scene.draft.finished.script


def test_another_movement_rule_voids_a_script(tmp_path):
    scenario = load_scenario(saved(tmp_path, SMALL))
    assert edits.voids_script(edits.under_movement(scenario, MovementModel.VECTOR), scenario)


def test_a_library_design_never_displaces_the_scenarios_own_of_the_same_id(tmp_path):
    scenario = load_scenario(saved(tmp_path, SMALL))
    (boat,) = add_designs("boat", LaunchDesign(id="", name="Tender", marines=2))
    raider = load_library().designs["raider"]
    carrier = replace(raider, id="freighter", bays=(replace(raider.bays[0], carries=boat.id),))
    for _ in range(2):
        scenario = edits.with_new_ship(scenario, 0, carrier, {boat.id: boat})
    designs = scenario.designs_by_id
    assert [ship.design for ship in scenario.sides[0].ships[1:]] == ["freighter-2"] * 2
    assert designs[designs["freighter-2"].bays[0].carries].marines == 2
    assert (designs["tender"].mass, designs["freighter"].merchant) == (30, True)


def test_both_fleets_are_picked_in_one_visit_beside_each_designs_sheet(window):
    window.clicks("Set up a battle", "Add ships")
    window.move("Shrike-class corvette")
    assert window.texts.count("Shrike-class corvette") == 2
    window.clicks(*["Shrike-class corvette"] * 3, "One Shrike-class corvette fewer")
    window.clicks("Blue fleet", "Lapwing-class frigate", "Done")
    fleets = [[ship.design for ship in side.ships] for side in window.scene.draft.scenario.sides]
    assert fleets == [["corvette", "corvette"], ["frigate"]]


def test_an_unnamed_battle_takes_the_name_that_it_is_saved_under(duel):
    duel.save_as("Dawn raid")
    assert saved_scenario("dawn-raid").name == "Dawn raid"
    assert not duel.scene.unsaved()
    duel.save_as("Spare")
    assert saved_scenario("spare").name == "Dawn raid"


def test_open_offers_the_bundled_scenarios_to_someone_with_none(window):
    window.clicks("Set up a battle", "Open", "convoy.yaml")
    assert window.scene.draft.scenario == load_scenario("convoy")


@pytest.mark.parametrize("name", ["cutting-out", "moultrie-roads"])
def test_no_objective_or_officer_is_cut_short(window, name):
    window.edit_scenario(SCENARIOS / f"{name}.yaml")
    for tab in (*(side.name for side in window.scene.draft.table.sides), "Objectives"):
        window.click(tab)
        assert not window.clipped


def test_a_quick_battle_is_two_clicks_from_the_menu_and_can_be_sized(window):
    window.clicks("Quick battle", "Play")
    assert window.shows("The battle of")
    window.clicks("Back", "Task force", "Adjust")
    assert min(window.scene.draft.points) > 900
    assert window.shows("Ready to play")


def test_a_battle_whose_name_was_rubbed_out_is_saved_so_that_it_loads(duel):
    duel.clicks("Battle", "Battle's name")
    duel.press("backspace", "enter")
    assert duel.scene.draft.scenario.name == ""
    duel.save_as("Duel")
    assert saved_scenario("duel").name == "Duel"


def test_a_fault_calls_a_ship_by_her_name_in_the_set_up_and_in_a_file(tmp_path):
    scenario = load_scenario(saved(tmp_path, SMALL))
    ship = replace(scenario.sides[0].ships[0], name="Old 'mule'", damaged={"thrust": 1})
    broken = edits.with_unit(scenario, ship)
    words = "Old 'mule' has no system 'thrust' under Threshold damage; use one of: "
    assert Plan.of(broken).problem.startswith(words)
    write_yaml(tmp_path / "broken.yaml", broken)
    with pytest.raises(FileError) as refused:
        load_scenario(tmp_path / "broken.yaml")
    assert refused.value.problem.startswith(words)
