from itertools import combinations

import pygame
import pytest

from game.odds.wording import percent
from game.ui.kit.canvas import Canvas
from game.ui.kit.fields import choice, text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import Scroll
from game.ui.kit.widgets import button, chip, list_row, stepper, tabs, toggle
from tests.support.scenery import AWKWARD_NAMES, Drawn
from tests.support.window import Window

BOX = Box(100, 100, 240, 32)


class Holding(Drawn):
    """One widget and its value."""

    def __init__(self, value, widget):
        self.value = value
        self.widget = widget

    def frame(self, ui):
        self.value = self.widget(ui, self.value)


def counter(**options):
    return Holding(0, lambda ui, count: count + button(ui, BOX, "Fire", key="f", **options))


def test_a_button_answers_once_to_a_click_and_once_to_its_key():
    with Window(counter()) as window:
        window.click("Fire")
        window.press("f", "ctrl+f")
        window.drag("Fire", (600, 600))
        assert window.scene.value == 2
        assert window.inputs == 4


def test_a_button_that_is_not_enabled_only_says_why():
    with Window(counter(enabled=False, tip="Out of arc, W1")) as window:
        window.click("Fire")
        window.press("f")
        window.settle()
        assert window.scene.value == 0
        assert window.shows("Out of arc, W1")


def test_only_the_topmost_widget_gets_a_click():
    def both(ui, clicked):
        return clicked + [name for name in ("Under", "Over") if button(ui, BOX, name)]

    with Window(Holding([], both)) as window:
        window.click(BOX.centre)
        assert window.scene.value == ["Over"]


@pytest.mark.parametrize("widget", [chip, toggle])
def test_a_click_flips_a_switch(widget):
    with Window(Holding(False, lambda ui, on: widget(ui, BOX, "Map", on))) as window:
        window.click("Map")
        assert window.scene.value is True


def test_tabs():
    with Window(Holding(0, lambda ui, index: tabs(ui, BOX, ["Sheet", "Log"], index))) as window:
        window.click("Log")
        assert window.scene.value == 1


def test_a_stepper_stops_at_its_limit():
    with Window(Holding(1, lambda ui, value: stepper(ui, BOX, "PDS", value, 0, 3))) as window:
        for _ in range(4):
            window.click("PDS +")
        window.click("PDS −")
        assert window.scene.value == 2


def test_a_long_choice_scrolls_and_closes():
    options = [f"Design {number}" for number in range(40)]
    with Window(Holding(0, lambda ui, index: choice(ui, BOX, "Design", options, index))) as window:
        window.click("Design")
        window.wheel("Design 3", -20)
        window.click("Design 39")
        assert window.texts == ["Design 39"]
        window.click("Design")
        window.click((900, 600))
        assert window.texts == ["Design 39"]


def test_the_arrows_go_through_a_choice_and_only_enter_takes_it():
    options = [f"Design {number}" for number in range(40)]
    with Window(Holding(-1, lambda ui, index: choice(ui, BOX, "Add", options, index))) as window:
        window.click("Add")
        window.press("down", "down", "escape")
        assert window.scene.value == -1
        window.click("Add")
        window.press(*["down"] * 30)
        assert window.shows("Design 29")
        assert window.scene.value == -1
        window.press("enter")
        assert window.texts == ["Design 29"]


def test_a_text_field_edits_and_keeps_keys_from_shortcuts():
    fired = []

    def form(ui, text):
        fired.extend(["f"] * ui.key("f", "enter"))
        return text_field(ui, BOX, "Name", text, limit=8)

    with Window(Holding("Old", form)) as window:
        window.click("Name")
        window.type("Żuraf")
        window.press("left", "backspace", "home")
        window.type("<b> and more")
        window.press("enter")
        assert (window.scene.value, fired) == ("<b> Żurf", [])
        window.press("f")
        assert fired == ["f"]


def test_slow_trackpad_scrolling_adds_up_in_a_list_of_whole_rows():
    options = [f"Design {number}" for number in range(40)]
    with Window(Holding(0, lambda ui, index: choice(ui, BOX, "Design", options, index))) as window:
        window.click("Design")
        for _ in range(20):
            window.wheel(BOX.moved(0, 100).centre, -0.05)
        assert window.labels[1] == "Design 3"


def name_field(text):
    return Holding(text, lambda ui, text: text_field(ui, BOX, "Name", text, limit=20))


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("end shift+left shift+left x", "Red star tx"),
        ("home shift+right delete", "ed star two"),
        ("left right shift+end x", "Rx"),
        ("end alt+shift+left x", "Red star x"),
        ("home alt+right shift+home x", "x star two"),
        ("end alt+backspace", "Red star "),
        ("home backspace end delete", "Red star two"),
        ("home ctrl+a backspace", ""),
        ("home alt+shift+right ctrl+x end ctrl+v", " star twoRed"),
        ("ctrl+c right ctrl+c ctrl+v", "Red star twoRed star"),
    ],
)
def test_keys_select_cut_copy_and_paste(keys, text):
    with Window(name_field("Red star two")) as window:
        window.click("Name")
        window.press(*keys.split())
        assert window.scene.value == text


def test_a_pasted_line_loses_its_line_break():
    with Window(name_field("")) as window:
        pygame.scrap.put_text("Nyman\r\n")
        window.click("Name")
        window.press("ctrl+v")
        assert window.scene.value == "Nyman"


@pytest.mark.parametrize(
    ("gesture", "text"),
    [("drag", "Red x two"), ("shift", "Red x two"), ("double", "Red x two"), ("triple", "x")],
)
def test_the_pointer_selects(gesture, text):
    with Window(name_field("Red star two")) as window:
        start, end = (
            (BOX.x + 9 + window.app.ui.measure(words), BOX.centre[1])
            for words in ("Red ", "Red star")
        )
        if gesture == "drag":
            window.drag(end, start)
        elif gesture == "shift":
            window.click("Name")
            window.click(start)
            window.hold_shift()
            window.click(end)
        else:
            window.multi_click((end[0] - 2, end[1]), 2 if gesture == "double" else 3)
        window.type("x")
        assert window.scene.value == text


def test_a_list_draws_and_offers_only_the_rows_in_view():
    scroll, box = Scroll(), Box(0, 100, 200, 200)

    def rows(ui, chosen):
        for index, row in scroll.rows(ui, box, 100_000, 20):
            chosen = index if list_row(ui, row, str(index)).clicked else chosen
        return chosen

    with Window(Holding(None, rows)) as window:
        window.wheel(box.centre, -1e6)
        window.settle()
        assert window.labels == [str(index) for index in range(99_990, 100_000)]
        window.click("99999")
        assert window.scene.value == 99_999


@pytest.mark.parametrize("text", [*AWKWARD_NAMES, "word " * 300, "x" * 5000], ids=range(9))
def test_any_text_stays_in_its_box(text):
    def write(ui):
        ui.label(text, BOX)
        ui.paragraph(text, Column(BOX.moved(0, 40)), max_lines=5)

    with Window(Drawn(write)) as window:
        boxes = [box for _, box in window.app.ui.texts]
    assert len(boxes) <= 6
    assert all(BOX.x <= box.x and box.right <= BOX.right for box in boxes)
    assert not any(a.overlap(b).h for a, b in combinations(boxes, 2))


def test_only_a_certainty_reads_as_one():
    assert [percent(p) for p in (0, 0.001, 0.65, 0.999, 1)] == ["0%", "<1%", "65%", ">99%", "100%"]


@pytest.mark.parametrize("y", [10.5, 11.5])
def test_a_hairline_on_a_half_pixel_is_drawn(y):
    assert Canvas(pygame.Surface((20, 20))).rect(Box(0, y, 20, 1)).h == 1


def test_a_hairline_is_drawn_in_a_window_that_is_scaled_down():
    canvas = Canvas(pygame.Surface((20, 20)), 0.75)
    canvas.fill(Box(0, 2, 20, 1), (9, 8, 7))
    assert canvas.surface.get_at((5, 2))[:3] == (9, 8, 7)
