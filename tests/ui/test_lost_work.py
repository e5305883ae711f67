"""The window loses no battle, and hides no file behind another."""

import errno
import json
import os

import pygame
import pytest

from game.files import folders
from game.files.saves import list_saves, read_save, write_save
from game.files.scenarios import load_scenario
from game.match.match import Match
from game.ui.screens.menu import MainMenu
from tests.support.battle import BattleWindow
from tests.support.files import SMALL, saved

LIBRARY_FILES = {
    "empty": "",
    "a scenario": SMALL,
    "a ship with a launch's id": "designs: [{id: assault-launch, mass: 20, hull: 4}]",
    "a launch with a ship's id": "launch_designs: [{id: freighter, marines: 2}]",
    "a craft that is missing": "designs: [{id: a, mass: 40, hull: 8, bays: [{carries: b}]}]",
}


@pytest.mark.parametrize("fault", LIBRARY_FILES)
def test_every_screen_opens_whatever_is_in_the_library(fault):
    saved(folders.library_folder(), LIBRARY_FILES[fault])
    with BattleWindow() as window:
        for entry in ("Approach lab", "Shipyard", "Set up a battle", "Begin the tutorial"):
            window.click(entry)
            assert not isinstance(window.scene, MainMenu)
            assert not window.shows("cannot be opened")
            window.app.pop_to(window.app.scenes[0])
            window.wait(0.02)


def test_a_dropped_ship_takes_a_free_id_and_says_so(tmp_path):
    ship = {"name": "Assault launch", "mass": 20, "hull": {"points": 4}}
    with BattleWindow() as window:
        window.scene.dropped(saved(tmp_path, json.dumps(ship), "ship.json"))
        window.wait(0.02)
        assert window.shows("Takes the id 'assault-launch-2'")


def test_continue_says_that_the_latest_save_is_damaged_before_it_opens_another():
    sound = folders.saves_folder() / "sound.pcsave"
    write_save(sound, Match(load_scenario("convoy"), 1).record())
    os.utime(sound, (1e9, 1e9))
    saved(folders.saves_folder(), sound.read_bytes()[:-9], "torn.pcsave")
    with BattleWindow() as window:
        assert window.shows("torn.pcsave It cannot be opened")
        window.press("up")
        assert window.shows("is a damaged save")
        window.press("down", "enter")
        assert window.match.scenario.name == read_save(sound).scenario.name


@pytest.fixture
def over_on_a_full_disk(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with BattleWindow("ten-ships") as window, monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        window.sit_down()
        window.press("escape")
        window.click("Concede")
        window.press("enter")
        window.rest()
        yield window, disk.undo


@pytest.mark.parametrize("way_out", ["Main menu", "Play again", None])
def test_no_way_out_of_the_result_drops_an_unsaved_battle_unasked(over_on_a_full_disk, way_out):
    window, _ = over_on_a_full_disk
    if way_out:
        window.click(way_out)
    else:
        window.app.step([pygame.Event(pygame.QUIT)])
    assert window.shows("not been saved")


def test_once_there_is_room_the_battle_is_saved_on_leaving(over_on_a_full_disk):
    window, make_room = over_on_a_full_disk
    window.click("Main menu")
    window.click("Stay")
    make_room()
    window.click("Main menu")
    assert isinstance(window.scene, MainMenu)
    assert [bool(listing.contents.result) for listing in list_saves()] == [True]
