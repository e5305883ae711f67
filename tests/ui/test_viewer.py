import os

import pytest
from msgspec.structs import replace

from game.files import folders
from game.files.saves import write_save
from game.match.loading import load_record
from game.model.answers import Concede
from game.model.events import Kind, Phase
from game.resources import SCENARIOS
from game.rules.refusal import Refusal
from game.ui.replay.viewer import Viewer
from tests.support.battle import BattleWindow
from tests.support.games import folded, played
from tests.support.replays import ReplayWindow
from tests.support.scenery import alike


@pytest.fixture
def window():
    with ReplayWindow("lesson-retaken") as window:
        yield window


def index_of(window, kind):
    return next(i for i, event in enumerate(window.playback.record.events) if event.kind is kind)


def test_it_plays_to_the_end_and_then_from_the_start_again():
    with ReplayWindow("lesson-astern", speed=8) as window:
        window.play_out()
        assert window.playback.table == folded(window.playback.record)
        assert window.shows("Victory for Raider")
        window.click("Play")
        assert window.playback.table.turn == 1


def test_a_pause_stops_the_picture_and_the_frames(window):
    window.press("space")
    window.wait(1.5)
    window.press("space")
    picture, position = window.app.ui.surface.copy(), window.position
    window.wait(5)
    assert alike(window.app.ui.surface, picture)
    assert window.app.ui.wake_at > window.now
    window.click("8×")
    window.press("space")
    window.wait(0.5)
    assert window.position > position


def test_steps_go_both_ways_by_event_phase_and_turn(window):
    window.press("right", "right", "right")
    window.play_out()
    assert window.position == 3
    window.click("Previous event")
    assert window.position == 2
    window.click("Next phase")
    assert window.playback.record.events[window.position].step.phase is not Phase.MOVEMENT
    window.press("up")
    assert window.position == 0
    window.press(".", ".")
    assert window.position == window.playback.timeline.turn_starts[2]
    window.click("Previous turn")
    assert window.position == window.playback.timeline.turn_starts[1]
    window.press("end", "right", ".")
    assert window.position == window.playback.timeline.end
    window.press("0", "left")
    assert window.position == 0


def test_the_timeline_is_dragged_and_its_marks_are_clicked(window):
    strip = window.find("Timeline")
    window.drag((strip.x + 10, strip.centre[1]), strip.centre)
    assert window.position == pytest.approx(window.playback.timeline.end / 2, abs=1)
    capture = index_of(window, Kind.CAPTURE)
    window.click(window.playback.record.events[capture].text)
    window.play_out()
    assert window.position == capture + 1


def test_a_ship_is_inspected_as_it_stood_at_that_moment(window):
    window.click(window.viewer.view.camera.to_screen(window.playback.table.ship("mule").at))
    assert window.shows("Ox-class freighter")
    assert window.shows("3 of 3")
    window.press(".")
    assert not window.shows("3 of 3")
    window.click("Choose a ship")
    window.click("Skiff")
    assert window.viewer.view.selected == "skiff"


def test_the_log_is_searched_and_a_line_leads_to_its_moment(window):
    window.press("ctrl+f")
    window.type("CONSTABLE b6")
    assert window.shows("1 line")
    assert window.position == 0
    window.click(next(text for text in window.texts if text.startswith("Constable makes")))
    window.play_out()
    assert (window.playback.event.kind, window.playback.table.turn) == (Kind.CONTACT, 3)
    window.press("escape")
    assert (window.scene, window.viewer.log.query) == (window.viewer, "")


def test_a_search_that_finds_nothing_says_so(window):
    window.click("Search the log")
    window.type("kraken")
    assert window.shows("0 lines")


def test_tracks_cover_the_whole_battle(window):
    window.press("f")
    without = window.app.ui.surface.copy()
    window.click("Tracks")
    assert window.viewer.show_tracks
    assert not alike(window.app.ui.surface, without)


def test_moving_the_table_stops_the_camera_following(window):
    window.wheel((400, 300), 2)
    zoom = window.viewer.view.camera.zoom
    window.press("end")
    assert (window.playback.follow, window.viewer.view.camera.zoom) == (False, zoom)


def test_a_boarding_shows_its_odds_beside_what_happened():
    with ReplayWindow("lesson-head-on") as window:
        window.click("Boardings")
        # Both PDS must miss, one time in four, and then two dice must beat 10.
        window.wait_for("Makes contact 2% no")
        assert window.shows("fails to grapple")


def test_a_boarding_that_todays_rules_refuse_is_still_shown(window, monkeypatch):
    def refuse(*_):
        raise Refusal("B2", "launches no longer fly so far")

    monkeypatch.setattr("game.match.boardings.declared", refuse)
    window.click("Boardings")
    window.wait_for("Today's rules give no odds")
    assert window.shows("Has the ship yes")


def test_taking_over_starts_a_new_battle_and_leaves_the_save_alone(tmp_path):
    path = tmp_path / "game.pcsave"
    write_save(path, record := played("cutting-out").record())
    saved = path.read_bytes()
    with ReplayWindow(path) as window:
        window.press(".", ".", "right", "o", "enter")
        match = window.match
        assert match.table.turn == 3
        assert match.seed != record.seed
        assert tuple(match.events) == record.events[: len(match.events)]
    assert path.read_bytes() == saved


def test_an_edited_scenario_reloads_and_a_mistake_shows_its_line(tmp_path):
    path, text = tmp_path / "mine.yaml", (SCENARIOS / "lesson-head-on.yaml").read_text()
    text = text.replace("seed: 1\n", "")
    path.write_text(text)

    def edit(order):
        path.write_text(text.replace("{mule: +2}", f"{{mule: {order}}}"))
        os.utime(path, (0, window.now))
        window.wait(1)

    with ReplayWindow(path) as window:
        seed = window.playback.record.seed
        window.press("end")
        edit("sideways")
        assert window.shows(f"mine.yaml, line {len(text.splitlines())}")
        assert window.shows("orders: {mule: sideways}")
        assert window.playback.table.ship("mule").speed == 8
        edit("-1")
        assert not window.shows("mine.yaml")
        assert (window.playback.table.ship("mule").speed, window.playback.record.seed) == (5, seed)
        path.unlink()
        window.wait(1)
        assert window.shows("no such file")


def test_the_menu_lists_scripted_scenarios_and_saves():
    write_save(folders.saves_folder() / "mine.pcsave", played("cutting-out").record())
    with BattleWindow() as window:
        window.click("Replays")
        window.click("Scripted")
        window.click("Example 2: a head-on failure")
        window.press("enter")
        assert window.scene.playback.record == load_record("lesson-head-on")
        window.press("escape", "tab")
        window.click("Watch")
        assert window.scene.playback.record.scenario.name == "Cutting out"


def test_a_file_that_cannot_be_watched_says_why():
    folders.saves_folder().mkdir(parents=True)
    (folders.saves_folder() / "torn.pcsave").write_text("{")
    with BattleWindow() as window:
        window.press("r")
        assert window.shows("is not a Prize Crew save")
        window.drop(SCENARIOS / "convoy.yaml")
        assert window.shows("has no script")


def test_the_result_screen_leads_to_the_replay_and_back():
    match = played("cutting-out", until=lambda match: match.table.turn == 2)
    match.answer(Concede())
    with BattleWindow(match) as window:
        window.settle()
        window.click("Watch the replay")
        assert isinstance(window.scene, Viewer)
        assert window.scene.playback.record.events == tuple(match.events)
        window.press("escape")
        assert window.over


def test_a_record_with_nothing_in_it_can_be_watched(tmp_path):
    path = tmp_path / "empty.pcsave"
    write_save(path, replace(load_record("lesson-astern"), events=(), decisions=()))
    with ReplayWindow(path, speed=1) as window:
        window.press("space", "right", "down", ".", "end", "r", "tab", "tab")
        window.click("Timeline")
        assert window.shows("Nobody tries to board")
