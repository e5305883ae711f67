from collections.abc import Sequence

from game.model.events import Event, Kind, Roll, Step
from game.ui.kit.layout import Box
from game.ui.kit.scene import Scene
from game.ui.panels.log import Log
from tests.support.scenery import table_of
from tests.support.window import Window

BOX = Box(900, 100, 340, 300)


class Endless(Sequence):
    """Events that are made, and counted, as they are read."""

    def __init__(self, count):
        self.count = count
        self.reads = 0

    def __len__(self):
        return self.count

    def __getitem__(self, index):
        self.reads += 1
        roll = Roll((4,) * (index % 40))
        return Event(
            turn=1, step=Step.FIRE, kind=Kind.BEAM, rule="W2", text=f"Shot {index}", roll=roll
        )


class LogScene(Scene):
    def __init__(self, count):
        self.events, self.log, self.current = Endless(count), Log(), None

    def frame(self, ui):
        options = {"on_line": lambda line: setattr(self, "current", line), "current": self.current}
        self.log.frame(ui, BOX, table_of(), self.events, self.app.open_rules, **options)


def test_once_folded_a_long_log_reads_only_the_lines_in_view():
    with Window(LogScene(5_000)) as window:
        window.scene.events.reads = 0
        window.wheel(BOX.centre, -1)
        assert "Shot 4999" in window.texts
        assert window.scene.events.reads < 90
        assert all(box.right <= BOX.right for _, box in window.app.ui.texts)


def test_it_follows_new_events_unless_scrolled_back():
    with Window(LogScene(100)) as window:
        window.wheel(BOX.centre, 1000)
        window.scene.events.count = 200
        window.step()
        assert window.texts[0] == "Shot 0"
        window.wheel(BOX.centre, -1000)
        window.scene.events.count = 300
        window.step()
        assert "Shot 299" in window.texts


def test_a_line_can_be_clicked_and_the_current_one_comes_into_view():
    with Window(LogScene(100)) as window:
        window.click("Shot 98")
        assert window.scene.current == 98
        window.scene.current = 40
        window.step()
        assert "Shot 40" in window.texts


def test_a_rule_number_opens_that_rule():
    with Window(LogScene(3)) as window:
        window.click("W2")
        assert window.shows("A class-N beam rolls N beam dice")
