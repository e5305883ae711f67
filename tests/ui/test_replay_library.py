"""Finding and deleting saved battles."""

import pytest

from game.files import folders
from game.files.saves import list_saves, write_save
from game.match.autosave import autosave_folder
from game.match.loading import load_record
from game.ui.kit.settings import load_settings
from game.ui.replay.viewer import Viewer
from tests.support.battle import BattleWindow
from tests.support.games import played


def kept():
    return sorted(listing.path.stem.partition("-2026")[0] for listing in list_saves())


@pytest.fixture
def window(home):
    over = load_record("lesson-astern")
    going = played("cutting-out", until=lambda match: match.table.turn == 2).record()
    for name, record in (("over-1", over), ("over-2", over), ("going", going)):
        write_save(autosave_folder() / f"{name}-2026-01-02-0304-abcdef.pcsave", record)
    write_save(folders.saves_folder() / "named.pcsave", over)
    with BattleWindow() as window:
        window.press("r")
        yield window


def test_a_save_is_deleted_only_when_the_player_says_so(window):
    window.click("Cutting out")
    window.press("delete", "enter", "escape")
    assert len(kept()) == 4
    window.press("delete")
    window.click("Delete")
    assert kept() == ["named", "over-1", "over-2"]
    assert "Cutting out" not in window.labels


def test_finished_autosaves_go_together_and_nothing_else_with_them(window):
    window.click("Delete 2 finished autosaves")
    window.click("Delete")
    assert kept() == ["going", "named"]


def test_every_save_can_be_deleted_even_a_torn_one(window):
    (folders.saves_folder() / "torn.pcsave").write_text("{")
    window.press("escape", "r")
    for _ in range(5):
        window.press("delete")
        window.click("Delete")
    assert not kept()
    assert window.shows("will be listed here")


def test_a_scenario_cannot_be_deleted_here(window):
    window.press("tab", "delete")
    assert "Delete" not in window.labels


def test_a_file_from_anywhere_is_browsed_for(window, tmp_path):
    write_save(tmp_path / "sent.pcsave", load_record("lesson-head-on"))
    window.click("Open a file")
    window.click("sent.pcsave")
    assert isinstance(window.scene, Viewer)


def test_a_picker_begins_where_it_was_last_used(window, tmp_path):
    write_save(tmp_path / "post" / "sent.pcsave", load_record("lesson-head-on"))
    window.click("Open a file")
    window.click("post")
    window.click("sent.pcsave")
    window.press("escape", "o")
    assert "sent.pcsave" in window.labels
    assert load_settings().last_folders == {"Watch a file": str(tmp_path / "post")}
