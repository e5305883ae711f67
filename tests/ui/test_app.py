import os
import subprocess
import sys
from threading import Event

import pygame
import pytest

from game.files import folders
from game.files.errors import FileError
from game.ui.app import App
from game.ui.kit.desktop import opening_size, ui_scale
from game.ui.kit.layout import Box
from game.ui.kit.scene import Scene
from game.ui.kit.settings import Settings, settings_file
from game.ui.kit.widgets import button
from game.ui.screens.settings import SettingsScreen
from tests.support.scenery import Drawn
from tests.support.window import Window

BOX = Box(20, 20, 200, 40)


def blank():
    return Drawn(lambda ui: None)


def test_a_still_scene_asks_for_no_frames():
    with Window(Drawn(lambda ui: button(ui, BOX, "Go"))) as window:
        window.click("Go")
        assert window.app.ui.wake_at is None


def test_a_scene_can_ask_to_be_woken():
    with Window(Drawn(lambda ui: ui.wake_in(2))) as window:
        assert window.app.ui.wake_at == 2


def test_time_spent_asleep_is_not_animated():
    steps, moving = [], []

    def draw(ui):
        steps.append(ui.dt)
        if moving:
            ui.animate()

    with Window(Drawn(draw)) as window:
        moving.append(True)
        window.wait(60)
        window.wait(0.5)
    assert steps[-2:] == [0, 0.5]


def test_inputs_that_arrive_together_each_meet_the_screen_that_the_last_one_left():
    answers = []

    def draw(ui):
        if ui.key("q"):
            window.app.confirm("Quit?", "", "Yes", lambda: answers.append("yes"))

    with Window(Drawn(draw)) as window:
        for key in (pygame.K_q, pygame.K_KP_ENTER):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=0))
        window.step()
    assert answers == ["yes"]


def test_a_dialog_keeps_input_from_the_scene_below():
    done = []
    with Window(Drawn(lambda ui: button(ui, BOX, "Go", key="g") and done.append("go"))) as window:
        window.app.confirm("Concede?", "The battle ends.", "Concede", lambda: done.append("yes"))
        window.step()
        window.click(BOX.centre)
        window.press("g", "escape")
        assert done == []
        window.press("g")
        assert done == ["go"]


def test_a_toast_goes_by_itself():
    with Window(blank()) as window:
        window.drop("fleet.json")
        assert window.shows("fleet.json cannot be opened here")
        window.settle()
        assert window.texts == []


def test_a_name_that_the_font_cannot_draw_is_warned_of_once():
    def draw(ui):
        for text in ("IJN 大和 fires", "IJN 大和", "Żółć Ωμέγα Броненосец → ★"):
            ui.label(text, BOX)

    with Window(Drawn(draw)) as window:
        assert window.shows('"IJN 大和" is drawn with boxes')
        assert " ".join(window.texts).count("boxes") == 1
        window.settle()
        assert not window.shows("boxes")


def test_closing_the_window_closes_every_scene():
    closed = []
    scenes = blank(), blank()
    for scene in scenes:
        scene.closed = lambda scene=scene: closed.append(scene)
    with Window(*scenes) as window:
        pygame.event.post(pygame.Event(pygame.QUIT))
        window.step()
        assert closed == list(reversed(scenes))


@pytest.mark.parametrize(
    "size", [(1093, 535), (1366, 670), (1280, 720), (1920, 1080), (3440, 1440), (3840, 2160)]
)
@pytest.mark.parametrize("preference", [0.5, 1, 2])
def test_there_is_always_room_for_the_smallest_layout(size, preference):
    scale = ui_scale(size, preference)
    assert size[0] / scale > 1279.99
    assert size[1] / scale > 719.99


@pytest.mark.parametrize(
    ("desktop", "size", "maximised"),
    [
        ((1366, 768), (1280, 640), True),
        ((1280, 800), (1280, 672), True),
        ((1024, 768), (1024, 640), True),
        ((1440, 900), (1280, 750), False),
        ((1920, 1080), (1600, 900), False),
    ],
)
def test_the_window_opens_clear_of_the_task_bar(desktop, size, maximised):
    assert opening_size(desktop) == (size, maximised)


def test_the_window_can_be_as_small_as_a_laptop_at_125_percent_leaves_room_for():
    with Window(blank()) as window:
        window.resize((1093, 535))
        assert window.app.ui.surface.size == (1093, 535)
        assert window.app.ui.box.h == pytest.approx(720)


def test_the_display_may_sleep():
    with Window(blank()):
        assert pygame.display.get_allow_screensaver()


def test_a_resized_window_is_laid_out_again():
    with Window(blank()) as window:
        window.resize((1920, 1080))
        assert window.app.ui.box == Box(0, 0, 1536, 864)


def test_a_picture_can_be_any_size():
    app = App((300, 200), 2)
    app.push(Drawn(lambda ui: ui.fill(Box(0, 0, 10, 10), (9, 8, 7))))
    picture = app.step()
    assert picture.size == (300, 200)
    assert picture.get_at((19, 19))[:3] == (9, 8, 7) != picture.get_at((20, 20))[:3]


def test_no_display_is_an_error_unless_asked_for():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    if sys.platform != "linux":
        pytest.skip("the desktop cannot be hidden")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    code = "from game.ui.app import App; App.open()"
    run = subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True
    )
    assert "NoDisplay: there is no display" in run.stderr


def test_settings_are_kept_for_the_next_run():
    with Window(blank(), SettingsScreen()) as window:
        window.click("Fast")
        window.click("90%")
    with Window(blank()) as window:
        assert window.app.settings == Settings(ui_scale=0.9, animation_speed=2)


@pytest.mark.parametrize(
    "contents", [b"", b"\xff\xfe{", b"[]", b'{"ui_scale": 0}', b'{"ui_scale": "x"}']
)
def test_broken_settings_give_the_defaults(contents):
    settings_file().parent.mkdir()
    settings_file().write_bytes(contents)
    with Window(blank()) as window:
        assert window.app.settings == Settings()


def test_settings_that_cannot_be_saved_say_so_and_still_apply():
    folders.config_folder().write_text("a file in the way")
    with Window(blank(), SettingsScreen()) as window:
        window.click("Instant")
        assert window.shows("could not be saved")
        assert window.app.settings.animation_speed == 0


def test_a_held_enter_counts_once():
    presses = []
    with Window(Drawn(lambda ui: ui.key("enter") and presses.append(1))) as window:
        for kind in (pygame.KEYDOWN, pygame.KEYDOWN, pygame.KEYUP, pygame.KEYDOWN):
            pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, mod=0))
        window.step()
    assert len(presses) == 2


class Opener(Scene):
    """Each file that is dropped on it takes until `go` is set, and one named `torn` is refused."""

    def __init__(self):
        self.go, self.opened, self.presses = Event(), [], 0

    def frame(self, ui):
        self.presses += ui.key("a")

    def dropped(self, path):
        def read():
            self.go.wait()
            if path.name == "torn":
                raise FileError(path, "is torn")
            return path.name

        self.app.when_ready(read, self.opened.append)


@pytest.fixture
def opening():
    with Window(opener := Opener()) as window:
        window.app.patience = 0
        yield window, opener
        opener.go.set()


def test_a_long_wait_says_so_takes_no_input_and_keeps_the_files_dropped_meanwhile(opening):
    window, opener = opening
    window.drop("first")
    window.drop("second")
    window.press("a")
    assert not window.texts
    window.wait(1)
    assert window.shows("One moment")
    opener.go.set()
    window.settle(tick=0.001)
    window.press("a")
    assert (opener.opened, opener.presses) == (["first", "second"], 1)


def test_escape_gives_up_a_long_wait(opening):
    window, opener = opening
    window.drop("first")
    window.press("escape", "a")
    opener.go.set()
    window.settle()
    assert (opener.opened, opener.presses) == ([], 1)


def test_a_file_that_is_refused_after_a_long_wait_says_why(opening):
    window, opener = opening
    window.drop("torn")
    opener.go.set()
    window.settle(tick=0.001)
    assert window.shows("is torn")
