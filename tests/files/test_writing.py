import errno
import os

import msgspec
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.files import limits
from game.files.disk import write_atomically
from game.files.document import Document
from game.files.errors import FileError
from game.files.library import DesignFile
from game.files.scenarios import load_scenario
from game.files.writer import to_yaml, write_yaml
from game.model.designs import LaunchDesign, ShipDesign, Weapon
from game.model.scenario import Scenario
from tests.support.files import SCENARIO_FILES


@pytest.mark.parametrize("path", SCENARIO_FILES, ids=lambda path: path.stem)
def test_a_scenario_loads_back_equal(tmp_path, path):
    scenario = load_scenario(path)
    write_yaml(tmp_path / "new" / "copy.yaml", scenario)
    assert load_scenario(tmp_path / "new" / "copy.yaml") == scenario
    assert msgspec.json.decode(msgspec.json.encode(scenario), type=Scenario) == scenario


@settings(derandomize=True, database=None, deadline=None)
@given(text=st.text(st.characters(codec="utf-8", exclude_characters="\0"), min_size=1))
@example(text="~")
@example(text="null")
@example(text="<<")
@example(text="one\n\n  two\nthree " * 20 + ".")
def test_any_name_loads_back_equal(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "names.yaml"
    designs = DesignFile(name=text, launch_designs=(LaunchDesign(id=text, name=text, marines=1),))
    path.write_bytes(to_yaml(designs).encode())
    assert Document(path).read(DesignFile) == designs


def test_it_is_written_as_a_person_would():
    text = to_yaml(load_scenario("ten-ships"))
    assert text.startswith("format: 1\nname: Ten ships\nbriefing: >")
    assert "\n      - {kind: beam, class: 2, arcs: [F, FS, AS]}\n" in text
    assert "hull_lost" not in text


def test_a_full_disk_is_reported_and_leaves_the_file_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "kept"
    write_atomically(path, b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FileError, match="No space left"):
        write_atomically(path, b"new")
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (b"old", [path])


def test_a_folder_that_is_a_file_is_reported(tmp_path):
    (tmp_path / "saves").touch()
    with pytest.raises(FileError, match="saves is not a folder"):
        write_atomically(tmp_path / "saves" / "game", b"new")


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_a_link_is_written_through_and_its_file_keeps_its_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes()) == (True, b"new")
    assert real.stat().st_mode & 0o777 == 0o600


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_a_pipe_is_written_to_and_stays_a_pipe(tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"sheets")
        assert (reader.read(), pipe.is_fifo()) == (b"sheets", True)


def test_what_has_too_many_nodes_to_load_is_not_written(tmp_path, monkeypatch):
    scenario = load_scenario("convoy")
    monkeypatch.setattr(limits, "NODES", 100)
    with pytest.raises(FileError, match="limit of 100 nodes"):
        write_yaml(tmp_path / "out.yaml", scenario)
    assert not (tmp_path / "out.yaml").exists()


def test_a_name_from_a_file_name_that_is_not_utf_8_is_refused_and_nothing_is_written(tmp_path):
    scenario = replace(load_scenario("convoy"), name="caf\udce9")
    with pytest.raises(FileError, match="cannot be written"):
        write_yaml(tmp_path / "out.yaml", scenario)
    assert not (tmp_path / "out.yaml").exists()


def test_a_plain_needle_is_written_without_a_class_so_that_saved_designs_stay_editable():
    design = ShipDesign(id="a", mass=9, hull=2, weapons=(Weapon("needle"), Weapon("beam")))
    assert "{kind: needle}\n      - {kind: beam, class: 1}" in to_yaml(
        DesignFile(designs=(design,))
    )
