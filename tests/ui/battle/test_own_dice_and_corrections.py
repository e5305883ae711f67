"""Own dice, corrections and notes, as they are typed, dragged and clicked in the window."""

import pytest

from game.files.saves import read_save, write_save
from game.files.scenarios import load_scenario
from game.match.loading import load_record
from game.match.match import Match
from game.model.events import Kind
from game.model.units import Status
from game.players.suggest import suggest
from game.ui import start
from game.ui.battle.tools.fire import FireTool
from game.ui.battle.tools.orders import OrdersTool
from game.ui.battle.tools.roll import RollTool
from tests.support.battle import BattleWindow, duel, ship
from tests.support.files import saved
from tests.support.replays import ReplayWindow

BEAM = [{"kind": "beam", "class": 2}]
DUEL = duel(ship(speed=0, weapons=BEAM), ship((34, 24), 9, 0, hull=8, pds=1, weapons=BEAM))
SCRIPT = """\
name: Club night  # Typed on the train
sides:
  - {id: red, ships: [{id: ajax, design: freighter, at: [24, 24]}]}
  - {id: blue, ships: [{id: brave, design: freighter, at: [38, 24]}]}
script:
"""


def roll(window, faces):
    window.type(faces)
    window.press("enter")
    window.rest()


def test_our_own_dice_are_asked_for_typed_and_undone():
    with BattleWindow() as window:
        start.brief(window.app, DUEL, 1, {"blue": "quick"})
        window.step()
        window.click("Our own")
        window.press("enter")
        window.rest()
        window.enter_until(RollTool)
        roll(window, "6")
        assert window.shows("The initiative of Blue")  # The computer's dice are real too.
        window.click("Face 1")
        window.enter_until(FireTool)
        window.enter()
        assert window.shows("Red 1's class-2 beam at Blue 1, 12\"")
        assert window.shows("2 dice. 4-5 scores 1, 6 scores 2.")
        roll(window, "62")
        assert window.shows("1 extra die")
        roll(window, "1")
        assert window.shows("threshold check")
        assert not window.clipped
        window.press("ctrl+z")
        window.rest()
        assert (window.tool.faces, window.match.table.ship("blue-1").hull_lost) == ([1], 0)
        roll(window, "4")
        window.type("5")
        window.press("backspace", "1", "space", "6")
        assert window.shows("Take it, and roll the other 2")
        roll(window, "")
        check = next(event.roll for event in window.match.events if event.roll.labels)
        assert (check.faces[0], check.faces[2], check.blanks) == (1, 6, (1, 3))
        assert window.match.table.ship("blue-1").hull_lost >= 3


def test_the_table_is_corrected_by_dragging_and_clicking_and_undone():
    with BattleWindow(DUEL, computers={"red": "quick"}) as window:
        window.enter_until(OrdersTool)
        window.press("escape")
        window.click("Correct the table")
        screen = window.scene
        window.drag(*map(screen.view.camera.to_screen, [(34, 24), (40, 30)]))
        window.press("right", "up")
        window.click("Hull hull_lost 2")
        window.click("pds-1 damaged 1")
        assert window.shows("orders will have to be written again")
        assert not window.clipped
        window.press("enter")
        window.rest()
        blue = window.match.table.ship("blue-1")
        assert (blue.at, blue.course, blue.speed) == ((40, 30), 10, 1)
        assert (blue.hull_lost, blue.hits) == (2, {"pds-1": 1})
        assert window.shows("Blue 1 is corrected: at [40, 30] (was [34, 24])")
        window.press("ctrl+z")
        window.rest()
        assert window.match.table.ship("blue-1").at == (34, 24)
        assert not any(event.kind is Kind.CORRECTION for event in window.match.events)


def test_a_ship_is_struck_off_and_brought_back():
    with BattleWindow("ten-ships") as window:
        for status in (Status.DESTROYED, Status.ACTIVE):
            window.press("escape")
            window.click("Correct the table")
            window.click("She is in play")
            window.press("enter")
            window.rest()
            assert window.match.table.units["r1"].status is status


def write_note(window, text):
    window.type(text)
    window.press("escape")


def test_a_note_can_be_written_on_a_turn_that_is_over():
    match = Match(load_scenario("lame-duck"), 1)
    while match.table.turn < 2:
        match.answer(suggest(match.view))
    with BattleWindow(match) as window:
        window.press("escape")
        window.click("Note on turn 2")
        window.type("Now")
        window.click("Back to turn 1")
        assert "Back to turn 0" not in window.labels
        write_note(window, "Then")
        assert window.match.notes == {1: "Then", 2: "Now"}


def test_a_note_is_written_in_the_battle_and_rewritten_in_the_viewer(tmp_path):
    with BattleWindow("ten-ships") as window:
        window.press("escape")
        window.click("Note on turn 1")
        write_note(window, "A slow start")
        write_save(path := tmp_path / "game.pcsave", window.match.record())
    with ReplayWindow(path) as window:
        window.press("end")
        assert window.shows("A slow start")
        window.press("n")
        write_note(window, ", and tea")
        assert window.shows("A slow start, and tea")
    assert read_save(path).notes == {1: "A slow start, and tea"}


@pytest.mark.parametrize(
    "turns",
    [
        "  - turn: 1  # The first\n    orders: {ajax: +1}\n",
        "  - {turn: 1, orders: {ajax: +1}}  # The first\n",
        "  - turn: 1  # The first\r\n    note:\r\n    orders: {ajax: +1}\r\n",
        "  - turn: 1  # The first\n    note: |\n      Née\n      old\n\n    orders: {ajax: +1}\n",
        "  - orders: {ajax: +1}  # The first\n    turn: 1",
    ],
)
def test_a_note_goes_into_a_script_and_leaves_the_rest_as_typed(tmp_path, turns):
    path = saved(tmp_path, f"\N{BOM}# Café 🚀\n{SCRIPT}{turns}")
    before = load_record(path, 1)
    with ReplayWindow(path) as window:
        window.press("end", "n", "ctrl+a")
        write_note(window, 'Bob: "no" #2')
    assert load_scenario(path).script[0].note == 'Bob: "no" #2'
    assert load_record(path, 1).events == before.events
    assert all(each in path.read_text("utf-8") for each in ("# The first", "# Typed on the train"))


def test_a_note_on_a_bundled_replay_is_not_lost_without_asking():
    with ReplayWindow("lesson-astern") as window:
        window.press("end", "n")
        write_note(window, "Neat")
        window.press("escape")
        assert window.shows("Your notes are lost")
