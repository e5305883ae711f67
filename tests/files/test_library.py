"""Where designs and scenarios are found, and what ships with the game."""

import pytest

from game.files import folders, scenarios
from game.files.errors import FileError
from game.files.library import bundled_library, load_library
from game.files.scenarios import list_scenarios, load_file, load_scenario, seed_for
from game.model.designs import FighterKind, ShipDesign, ShipType, Upgrade
from game.model.units import Ship
from game.resources import ASSETS
from game.rules.construction import ship_type
from game.rules.setup import opening_table
from game.rules.weapons.armoury import ARMOURY
from tests.support.commands import run
from tests.support.files import SMALL, saved

MY_PINNACE = "launch_designs: [{id: pinnace, marines: 2}]\n"


def pinnace_marines(source):
    return load_scenario(source).designs_by_id["pinnace"].marines


def test_a_scenario_holds_all_that_it_uses_and_no_more():
    scenario = load_scenario("cutting-out")
    assert set(scenario.designs_by_id) == {"raider", "freighter", "corvette", "pinnace"}
    duel = load_scenario("nyman-vs-nemesis")
    assert [officer.id for officer in duel.officers] == ["nyman", "jones", "chen"]


def test_the_file_beats_the_users_library_which_beats_the_bundled_one(tmp_path):
    assert pinnace_marines(saved(tmp_path, SMALL)) == 4
    saved(folders.library_folder(), MY_PINNACE, "mine.YML")
    assert pinnace_marines(saved(tmp_path, SMALL)) == 2
    assert pinnace_marines(saved(tmp_path, SMALL + MY_PINNACE.replace("2", "3"))) == 3


def test_the_users_library_leaves_bundled_scenarios_alone():
    saved(folders.library_folder(), MY_PINNACE, "mine.yaml")
    saved(folders.library_folder(), "designs: [", "torn.yaml")
    assert pinnace_marines("cutting-out") == 4


BAD_FILES = {
    "empty": "",
    "torn": "designs: [",
    "misspelt": "desings: [{id: heron, mass: 20}]",
    "misplaced": SMALL.replace("id: mule,", "id: freighter,"),
    "not text": b"\xff\x00id: \xfe",
}


@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_bad_library_file_breaks_nothing_that_does_not_use_it(tmp_path, fault):
    clean = load_scenario(saved(tmp_path, SMALL))
    bad = saved(folders.library_folder(), BAD_FILES[fault], "bad.yaml")
    assert [error.file for error in load_library().errors] == [bad]
    assert load_scenario(saved(tmp_path, SMALL)) == clean
    assert "bad.yaml" in run("scenarios").stderr


@pytest.mark.parametrize("design", ["pinnace", "gig"])
def test_nothing_stands_in_for_a_design_in_a_broken_file(tmp_path, design):
    saved(folders.library_folder(), f"launch_designs: [{{id: {design}, marnes: 2}}]", "torn.yaml")
    with pytest.raises(FileError, match="did you mean 'marines'"):
        load_scenario(saved(tmp_path, SMALL.replace("pinnace", design)))


def test_a_design_that_is_missing_may_be_in_a_file_that_cannot_be_read(tmp_path):
    saved(folders.library_folder(), SMALL, "stray.yaml")
    with pytest.raises(FileError, match=r"no design 'gig'.*stray\.yaml: is a scenario; move it"):
        load_scenario(saved(tmp_path, SMALL.replace("pinnace", "gig")))


def test_a_design_that_another_file_hides_is_named():
    saved(folders.library_folder(), MY_PINNACE, "a.yaml")
    saved(folders.library_folder(), MY_PINNACE.replace("2", "3"), "b.yaml")
    assert "a.yaml: its 'pinnace' is hidden by the one in b.yaml" in run("scenarios").stderr


@pytest.mark.parametrize("name", ["convoy.yaml", "Convoy.YML"])
def test_the_users_edit_of_a_bundled_scenario_wins_and_says_so(name, caplog):
    path = saved(folders.scenarios_folder(), SMALL, name)
    assert "Small is a sound scenario" in run("check", "convoy").stdout
    assert caplog.messages == [f"Using your scenario '{name}' in place of the bundled scenario."]
    assert [each.path for each in list_scenarios() if each.id.lower() == "convoy"] == [path]
    assert "yours, in place of the bundled one" in run("scenarios").stdout


def test_a_list_of_scenarios_reads_the_library_once(monkeypatch):
    for name in "abc":
        saved(folders.scenarios_folder(), SMALL, f"{name}.yaml")
    reads = []
    monkeypatch.setattr(scenarios, "load_library", lambda: reads.append(1) or load_library())
    assert all(listing.scenario for listing in list_scenarios())
    assert len(reads) == 1


def test_a_path_beats_a_bundled_name_but_a_folder_does_not(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved(tmp_path, SMALL, "convoy")
    (tmp_path / "ten-ships").mkdir()
    assert load_scenario("convoy").name == "Small"
    assert load_scenario("ten-ships").name == "Ten ships"


@pytest.mark.parametrize(
    ("source", "words"),
    [("ten-ship", "did you mean 'ten-ships'"), (".", "folder"), ("x" * 5000, "no such file")],
    ids=["near miss", "folder", "too long"],
)
def test_a_scenario_that_is_not_there(source, words):
    with pytest.raises(FileError, match=words):
        load_scenario(source)


def test_the_users_scenarios_are_listed_even_if_broken():
    saved(folders.scenarios_folder(), SMALL, "mine.yaml")
    saved(folders.scenarios_folder(), "name: [", "torn.yaml")
    *bundled, mine, torn = list_scenarios()
    assert all(each.bundled and each.scenario.briefing for each in bundled)
    assert (mine.id, mine.bundled, mine.scenario) == ("mine", False, load_scenario("mine"))
    assert (torn.scenario, torn.error.file) == (None, torn.path)


def test_a_chosen_seed_beats_the_files_even_if_it_is_0(tmp_path):
    scenario = load_scenario(saved(tmp_path, SMALL + "seed: 7"))
    assert (seed_for(scenario), seed_for(scenario, 0)) == (7, 0)
    assert len({seed_for(load_scenario("convoy")) for _ in range(3)}) > 1


@pytest.mark.parametrize("path", folders.yaml_files(ASSETS / "library"), ids=lambda path: path.stem)
def test_the_bundled_library_keeps_the_construction_rules(path):
    file = load_file(path)
    assert file.designs_by_id or file.officers


def test_the_bundled_library_uses_every_part():
    designs = bundled_library().designs.values()
    ships = [design for design in designs if isinstance(design, ShipDesign)]
    launches = [design for design in designs if design not in ships]
    assert {weapon.kind for ship in ships for weapon in ship.weapons} == set(ARMOURY)
    assert {kind for ship in ships for kind in ship.hangars} == set(FighterKind)
    assert {upgrade for launch in launches for upgrade in launch.upgrades} == set(Upgrade)
    assert set(map(ship_type, ships)) == set(ShipType)
    unused = {
        key for key in ShipDesign.__struct_fields__ if not any(getattr(s, key) for s in ships)
    }
    assert unused == {"inert", "inert_mass"}  # Only an import brings dead weight.


def test_s15_the_four_officers():
    officers = bundled_library().officers
    assert {key: officer.influence for key, officer in officers.items()} == {
        "jones": 8,
        "sagese": 6,
        "nyman": 5,
        "chen": 4,
    }
    assert officers["jones"].initiative == officers["sagese"].extra_hull == 1
    assert officers["nyman"].contact_dice == officers["chen"].free_jury_rigs == 1


def test_the_fleet_engagement_has_every_type_of_ship_and_sagese_in_a_one_box_escort():
    ships = opening_table(load_scenario("moultrie-roads")).every(Ship)
    assert len(ships) == 12
    assert {ship_type(ship.design) for ship in ships} == set(ShipType)
    (his,) = (ship for ship in ships if "sagese" in (officer.id for officer in ship.officers))
    assert (his.design.hull, his.hull) == (1, 2)
