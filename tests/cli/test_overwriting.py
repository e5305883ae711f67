"""No output destroys a file that a person made."""

import json

import pytest
from PIL import Image

from game.files import folders
from game.files.saves import read_save, write_save
from game.files.scenarios import load_scenario
from game.files.shelf import homes
from game.files.stamp import Export, export_in, stamped
from game.match.match import Match
from tests.support.commands import run
from tests.support.files import EXAMPLES, SMALL, saved

SHIP = {"name": "Wren", "mass": 20, "hull": {"points": 4}}
BOARDING = ["--boarder", "alpha", "--target", "mule"]
WRITERS = {
    "import": ["import", "ship.json", "-o"],
    "sheets": ["sheets", "convoy", "-o"],
    "approach": ["approach", EXAMPLES / "head-on.yaml", *BOARDING, "--png"],
    **{
        kind: ["replay", "lesson-astern", f"--{kind}"]
        for kind in ("gif", "png", "report", "scenario")
    },
}


@pytest.fixture(autouse=True)
def in_a_folder_with_a_ship(tmp_path, monkeypatch):
    saved(tmp_path, json.dumps(SHIP), "ship.json")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("writer", WRITERS)
def test_a_scenario_in_the_way_is_kept(tmp_path, writer):
    path = saved(tmp_path, SMALL)
    result = run(*WRITERS[writer], path)
    assert (result.exit_code, path.read_text()) == (2, SMALL)
    assert "name another file, or delete it first" in result.stderr


@pytest.mark.parametrize("writer", WRITERS)
def test_a_folder_is_refused(tmp_path, writer):
    assert "it is a folder" in run(*WRITERS[writer], tmp_path).stderr


@pytest.mark.parametrize("writer", ["import", "report", "scenario"])
def test_exported_text_is_replaced_until_somebody_edits_it(tmp_path, writer):
    path = saved(tmp_path, "", "out")
    assert [run(*WRITERS[writer], path).exit_code for _ in range(2)] == [0, 0]
    edited = path.read_bytes().replace(b"1", b"2", 1)
    path.write_bytes(edited)
    assert (run(*WRITERS[writer], path).exit_code, path.read_bytes()) == (2, edited)


@pytest.mark.parametrize(
    ("writer", "name"), [("sheets", "a.pdf"), ("png", "a.png"), ("gif", "a.gif")]
)
def test_a_document_or_picture_from_elsewhere_is_kept(tmp_path, writer, name):
    Image.new("P", (4, 4)).save(path := tmp_path / name)
    theirs = path.read_bytes()
    assert (run(*WRITERS[writer], path).exit_code, path.read_bytes()) == (2, theirs)


def test_sheets_replace_their_own_pdf_unless_it_is_read_only(tmp_path):
    path = tmp_path / "sheets.pdf"
    assert [run(*WRITERS["sheets"], path).exit_code for _ in range(2)] == [0, 0]
    path.chmod(0o444)
    assert "is read-only" in run(*WRITERS["sheets"], path).stderr


@pytest.mark.parametrize("export", [Export.ANIMATION, Export.TRACKS, Export.DIAGRAM])
def test_a_stamped_picture_is_known_again_and_still_opens(tmp_path, export):
    Image.new("RGB", (4, 4), "red").save(path := tmp_path / f"a{export.suffix}")
    path.write_bytes(stamped(path.read_bytes(), export))
    assert export_in(path.read_bytes()) is export
    with Image.open(path) as picture:
        assert picture.convert("RGB").getpixel((3, 3)) == (255, 0, 0)


def test_one_export_does_not_replace_another_of_the_same_format(tmp_path):
    assert run(*WRITERS["import"], "fleet.yaml").exit_code == 0
    assert (
        "holds imported designs, not a scripted" in run(*WRITERS["scenario"], "fleet.yaml").stderr
    )
    assert [run(*WRITERS["approach"], "a.png").exit_code for _ in range(2)] == [0, 0]
    assert "holds an approach diagram, not a track" in run(*WRITERS["png"], "a.png").stderr


def test_a_batch_replaces_only_its_own_games_and_chart(tmp_path):
    batch = ["simulate", "lesson-astern", "--scripted", "--games", 1, "--jobs", 1, "--seed", 1]
    batch += ["--keep", "games", "--chart", "results.png"]
    assert [run(*batch).exit_code for _ in range(2)] == [0, 0]
    (path,) = (tmp_path / "games").iterdir()
    write_save(path, mine := Match(load_scenario("convoy"), 1).record())
    assert "is not this game of this batch" in run(*batch).stderr
    assert read_save(path) == mine


def test_an_import_takes_a_free_id_says_so_and_keeps_it_when_run_again(tmp_path):
    saved(tmp_path, json.dumps(SHIP | {"name": "Freighter"}), "ship.json")
    before = load_scenario(saved(tmp_path, SMALL))
    for _ in range(2):
        result = run(*WRITERS["import"], folders.library_folder() / "fleet.yaml")
        assert "takes the id 'freighter-2', as 'freighter' is in use" in result.stdout
    assert load_scenario(saved(tmp_path, SMALL)) == before


def test_a_scenario_read_by_its_name_is_not_written_over():
    path = folders.scenarios_folder() / "mine.yaml"
    run(*WRITERS["scenario"], path)
    assert "is the file being read" in run("replay", "mine", "--scenario", path).stderr


def test_the_shipyard_may_change_what_was_imported_into_the_library():
    run(*WRITERS["import"], folders.library_folder() / "fleet.yaml")
    assert not homes()["wren"].by_hand
