import pygame

from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.live_area import PANEL_SECONDS
from game.ui.kit.scene import Scene
from game.ui.kit.widgets import button
from tests.support.window import Window

TABLE, PANEL = Box(0, 0, 900, 720), Box(900, 40, 380, 640)


class Follower(Scene):
    """Its table, its panel and its bar all write where the pointer is."""

    pressed = 0

    def frame(self, ui):
        ui.text("Title", (950, 20))
        ui.live(TABLE, lambda: self.table(ui))
        ui.follow(PANEL, lambda: self.panel(ui))
        ui.text(f"bar {ui.mouse[0]:.0f}", (950, 700))

    def panel(self, ui):
        ui.fill(PANEL, (9, 9, 9))
        ui.text(f"panel {ui.mouse[0]:.0f}", (950, 60))
        self.pressed += button(ui, Box(950, 100, 100, 30), "Press")

    def table(self, ui):
        ui.fill(TABLE, (0, 0, 0))
        ui.region(TABLE, "Table")
        ui.text(f"table {ui.mouse[0]:.0f}", (50, 60))


def glide(window, x, y=300):
    window.app.step([pygame.Event(pygame.MOUSEMOTION, pos=(x, y))])


def test_the_table_follows_the_pointer_at_once_and_the_panels_soon_after():
    with Window(Follower()) as window:
        glide(window, 100)
        panel = window.app.ui.surface.subsurface(PANEL)
        before = pygame.image.tobytes(panel, "RGB")
        glide(window, 200)
        assert window.texts == ["Title", "table 200", "panel 100", "Press", "bar 100"]
        assert pygame.image.tobytes(panel, "RGB") == before
        window.settle(tick=PANEL_SECONDS)
        assert window.texts == ["Title", "table 200", "panel 200", "Press", "bar 200"]


def test_a_panel_that_follows_keeps_up_with_a_pointer_that_never_rests():
    with Window(Follower()) as window:
        glide(window, 100)
        glide(window, 200)
        window.now += PANEL_SECONDS
        glide(window, 300)
        assert window.texts == ["Title", "table 300", "panel 300", "Press", "bar 100"]
        glide(window, 1000)
        assert window.shows("bar 1000")


def test_a_scene_that_asks_for_a_frame_gets_it_while_the_pointer_moves():
    class Polling(Follower):
        def frame(self, ui):
            super().frame(ui)
            ui.wake_in(0.5)

    window = Window(Polling())
    for x, bar in ((100, 100), (200, 100), (300, 100), (400, 400)):
        glide(window, x)
        assert window.shows(f"bar {bar}")
        window.now += 0.2


def test_a_kept_panel_still_takes_the_pointer():
    with Window(Follower()) as window:
        glide(window, 100)
        glide(window, 200)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            window.app.step([pygame.Event(kind, pos=(1000, 110), button=pygame.BUTTON_LEFT)])
        assert window.scene.pressed == 1


def test_nothing_is_kept_from_under_a_toast_or_a_dialog():
    with Window(Follower()) as window:
        glide(window, 100)
        window.app.toast("Saved")
        glide(window, 200)
        glide(window, 300)
        assert window.shows("table 300 panel 300")
        window.settle()
        window.app.message("Stop", "Here is a dialog.")
        glide(window, 400)
        assert window.shows("Here is a dialog.")


def test_light_fills_a_polygon_and_leaves_its_hollow_dark():
    canvas = Canvas(pygame.Surface((100, 100)))
    horseshoe = [(-20, 10), (30, 10), (30, 60), (60, 60), (60, 10), (90, 10), (90, 130), (-20, 130)]
    canvas.light(horseshoe, (255, 0, 0, 51))
    reds = [canvas.surface.get_at(at).r for at in ((5, 30), (45, 30), (75, 30), (45, 99), (45, 2))]
    assert reds == [51, 0, 51, 51, 0]


def test_a_card_on_top_of_the_table_calls_for_no_whole_frame():
    class Carded(Follower):
        def table(self, ui):
            ui.on_top(lambda: ui.text("card", (50, 90)))
            super().table(ui)

    with Window(Carded()) as window:
        for x in (100, 200, 300):
            glide(window, x)
        assert window.texts == ["Title", "table 300", "card", "panel 100", "Press", "bar 100"]
