import io

import numpy as np
import pygame
import pytest
from click.testing import CliRunner
from PIL import Image

from game.cli.main import prizecrew
from game.export.pictures.film import Film
from game.files import folders
from game.match.loading import load_record
from game.ui.table.view import TableView
from tests.support.replays import ReplayWindow
from tests.support.scenery import alike


def run(*arguments):
    return CliRunner().invoke(prizecrew, ["replay", *map(str, arguments)], catch_exceptions=False)


def exported():
    return sorted((folders.data_folder() / "exports").glob("*"))


@pytest.fixture
def window():
    with ReplayWindow("lesson-head-on") as window:
        window.press("end", "e")
        yield window


def test_pictures_need_no_display_and_show_progress_on_standard_error(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "none-at-all")
    gif, png = tmp_path / "a.gif", tmp_path / "a.png"
    result = run("lesson-head-on", "--gif", gif, "--png", png)
    assert (result.exit_code, result.stdout) == (0, "")
    assert result.stderr.count("100%") == 2
    with Image.open(png) as chart:
        assert chart.format == "PNG"
    film = Film(load_record("lesson-head-on"))
    *_, playback = film.moments(0.06)
    drawn = pygame.surfarray.array3d(film.picture(playback)).swapaxes(0, 1)
    with Image.open(io.BytesIO(gif.read_bytes())) as animation:
        assert (animation.n_frames > 50, animation.info["loop"]) == (True, 0)
        animation.seek(animation.n_frames - 1)
        error = np.abs(np.asarray(animation.convert("RGB")).astype(int) - drawn)
    assert error.mean() < 3


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["--turn", 1], "goes with --gif"),
        (["--gif", "a.gif", "--turn", 9], "has no turn 9"),
        (["--gif", "a", "--png", "a"], "a file of its own"),
        (["--png", "."], "cannot be written"),
    ],
)
def test_a_bad_request_for_a_picture_is_refused(tmp_path, monkeypatch, arguments, problem):
    monkeypatch.chdir(tmp_path)
    result = run("lesson-head-on", *arguments)
    assert result.exit_code == 2
    assert problem in result.stderr
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["Scenario", "Game"])
def test_an_export_from_the_window_replays_to_the_same_end(window, name):
    window.click(name)
    window.press("enter")
    window.wait_for("Written to")
    (path,) = exported()
    assert load_record(path).events == window.playback.record.events


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("Turn GIF", b"GIF89a"),
        ("Tracks", b"\x89PNG"),
        ("Turn PNG", b"\x89PNG"),
        ("Web page", b"<!doctype html>"),
    ],
)
def test_the_window_writes_pictures_and_reports(window, name, start):
    window.click(name)
    window.press("enter")
    window.wait_for("Written to")
    assert exported()[0].read_bytes().startswith(start)


def test_a_long_export_shows_progress_and_can_be_stopped(window):
    window.click("GIF")
    window.press("enter")
    assert window.shows("Exporting")
    window.press("escape")
    assert window.shows("Nothing was written")
    assert not exported()


def test_a_file_is_replaced_only_on_asking_and_a_failure_is_told(window):
    folder = folders.data_folder() / "exports"
    folder.mkdir(parents=True, exist_ok=True)
    for name in ("a.md", "a-pictures"):
        (folder / name).write_text("mine")
    window.click("Markdown")
    window.click("File name")
    window.type("a")
    window.press("enter")
    assert window.shows("a.md already exists")
    window.click("Replace")
    window.wait_for("cannot be written")
    assert [path.read_text() for path in exported()] == ["mine", "mine"]


def test_a_second_export_is_offered_a_name_of_its_own(window):
    for _ in range(2):
        window.click("Web page")
        window.press("enter")
        while window.scene is not window.viewer:
            assert window.shows("Exporting")
            window.wait(0.1)
        window.press("e")
    assert len(exported()) == 2


def test_a_film_draws_a_still_table_once_and_each_picture_is_as_if_drawn_afresh(monkeypatch):
    record = load_record("lesson-head-on")
    film, draws, frames = Film(record), [], 0
    draw = TableView.draw
    monkeypatch.setattr(TableView, "draw", lambda *args: draws.append(draw(*args)))
    for playback in film.moments(0.2):
        kept, afresh = film.picture(playback), Film(record).picture(playback)
        assert alike(kept, afresh)
        frames += 1
    assert len(draws) - frames < frames * 0.75
