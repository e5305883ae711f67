"""The window against a friend who is a courier in this process, on 127.0.0.1 or by letter."""

import pygame
import pytest

from game.files import folders
from game.files.writer import write_yaml
from game.model.answers import Concede
from game.model.units import Ship
from game.players.suggest import suggest
from game.remote import letters
from game.remote.opening import host_by_letter, host_live, join
from game.remote.stored import games_folder, list_games
from game.ui.remote import scene
from game.ui.remote.scene import RemoteBattle
from game.ui.screens.file_picker import SaveFile
from game.ui.screens.menu import MainMenu
from game.ui.screens.result import ResultScreen
from game.ui.start import main_menu
from tests.support.remote import LOOPBACK, adrift, eventually, short
from tests.support.window import Window

BATTLE = short("lame-duck", 2)


@pytest.fixture
def window(home, monkeypatch):
    monkeypatch.setattr(letters, "LOOK_SECONDS", 0.01)
    with Window() as window:
        window.app.settings = type(window.app.settings)(animation_speed=0)
        window.show(main_menu(window.app))
        yield window


def seen(window, condition):
    """Draws a frame whenever a courier wakes the window, until the words or the condition hold."""
    holds = (lambda: window.shows(condition)) if isinstance(condition, str) else condition

    def look():
        if pygame.event.peek() or window.app.ui.wake_at is not None:
            window.wait(0.5)
        return holds()

    return eventually(look)


def asked(window):
    return seen(window, lambda: getattr(window.scene, "tool", None))


def host_from_menu(window, *clicks):
    window.click("Lame duck")
    window.press("h")
    for label in clicks:
        window.click(label)
    window.press("enter")


def joined(window, running):
    friend = running(host_live(BATTLE, "boarders", LOOPBACK))
    window.press("j")
    pygame.scrap.put_text(friend.stored.invitation)
    window.press("ctrl+v", "enter")
    seen(window, "You play Home Fleet")
    window.press("enter")
    asked(window)
    eventually(lambda: friend.sight.asked)
    return friend


def test_the_host_waits_with_an_invitation_and_rejoins_by_continue(window, running):
    host_from_menu(window)
    seen(window, "Waiting for Home Fleet")
    assert not window.clipped
    window.press("enter")
    assert pygame.scrap.get_text().startswith("prizecrew://127.0.0.1:")
    friend = running(join(pygame.scrap.get_text()))
    asked(window)
    seen(window, "Home Fleet is thinking…")
    friend.close()
    seen(window, "Home Fleet is not connected")
    window.press("ctrl+enter")
    seen(window, "Waiting for your friend")
    window.press("escape")
    window.click("Main menu")
    window.press("c")
    seen(window, "Waiting for your friend")
    assert window.scene.courier.sight.plan


def test_cancelling_withdraws_a_game_that_nobody_has_joined(window):
    host_from_menu(window)
    seen(window, "Waiting for Home Fleet")
    window.press("escape")
    assert isinstance(window.scene, MainMenu)
    assert not list_games()


def test_the_guest_plays_a_live_game_to_its_result(window, running):
    friend, answered = joined(window, running), None

    def play():
        nonlocal answered
        if (view := friend.sight.asked) and view is not answered:
            friend.decide(suggest(answered := view))
        if getattr(window.scene, "tool", None):
            assert not window.scene.session.can_undo
            window.press("enter")
        return isinstance(window.scene, ResultScreen)

    seen(window, play)
    eventually(lambda: friend.sight.over)
    assert tuple(window.app.scenes[-2].match.events) == friend.sight.record.events


def test_a_remark_is_text_and_none_of_its_keys_reach_the_battle(window, running):
    friend = joined(window, running)
    draft = window.scene.tool.draft()
    window.type("/go p2+4")
    window.press("enter")
    assert eventually(lambda: friend.chat)[0].text == "go p2+4"
    assert window.scene.tool.draft() == draft
    friend.say("<b>ahoy</b>")
    seen(window, "<b>ahoy</b>")
    friend.decide(Concede())
    seen(window, lambda: isinstance(window.scene, ResultScreen))


def test_given_orders_stay_in_view_and_cannot_be_taken_back(window, running, monkeypatch):
    drawn = []
    monkeypatch.setattr(scene, "draw_move", lambda _, ship, ghost, *__: drawn.append(ghost))
    friend = joined(window, running)
    window.press("up", "enter")
    seen(window, lambda: drawn)
    assert {(ghost.moved.name, ghost.moved.speed) for ghost in drawn} == {("Obstinate", 2)}
    window.press("ctrl+z")
    assert window.shows("cannot be taken back")
    friend.decide(suggest(friend.sight.asked))
    seen(window, lambda: window.scene.animator.table.active(Ship)[0].track)
    drawn.clear()
    window.step()
    assert not drawn


def test_friends_can_talk_over_the_result_and_save_the_battle(window, running):
    friend = joined(window, running)
    window.type("/we ")
    friend.decide(Concede())
    seen(window, lambda: isinstance(window.scene, ResultScreen))
    friend.say("well played")
    seen(window, "well played")
    window.type("will see")
    window.press("enter")
    eventually(lambda: friend.chat[-1].text == "we will see")
    assert isinstance(window.scene, ResultScreen)
    window.press("escape", "escape")
    window.click("Save as…")
    assert isinstance(window.scene, SaveFile)


def test_conceding_to_a_friend_who_is_away_says_that_they_have_yet_to_hear(window, running):
    host_from_menu(window)
    seen(window, "Waiting for Home Fleet")
    friend = running(join(window.scene.courier.stored.invitation))
    asked(window)
    friend.close()
    seen(window, "Home Fleet is not connected")
    window.press("escape")
    window.click("Concede")
    window.press("enter")
    seen(window, "The result has yet to be sent")
    window.press("enter", "enter", "o")
    assert not window.shows("There are none yet")
    window.click("With friends")
    assert window.shows("Live, as host")


def test_a_bad_invitation_is_explained_and_can_be_typed_over(window):
    window.press("j")
    window.type("hi")
    window.press("enter")
    assert window.shows("That is not an invitation")
    window.type("again")
    assert window.scene.invitation == "again"
    window.press("escape")
    assert isinstance(window.scene, MainMenu)


def test_a_game_by_letter_is_played_by_dropping_files(window, running, tmp_path):
    friend = running(host_by_letter(BATTLE, "boarders", tmp_path / "theirs"))
    (tmp_path / "ours").mkdir()
    first = eventually(lambda: friend.outgoing).copy_into(tmp_path / "ours")
    window.drop(first)
    seen(window, "You play Home Fleet")
    window.press("enter")
    for _ in range(2):
        seen(window, "Your letter is ready")
        assert not window.clipped
        friend.deliver(window.scene.courier.outgoing)
        friend.decide(suggest(eventually(lambda: friend.sight.asked)))
        window.drop(eventually(lambda: not friend.sight.asked and friend.outgoing))
        asked(window)
        window.press("o")
        assert window.shows("By letter, your officers answer all of these")
        window.press("enter", "ctrl+enter")
    window.drop(first)
    seen(window, f"{first.name} is number 1, which this game already has")
    seen(window, "Your letter is ready")
    friend.deliver(window.scene.courier.outgoing)
    window.drop(eventually(lambda: friend.stored.closed and friend.outgoing))
    seen(window, lambda: isinstance(window.scene, ResultScreen))


def test_the_host_by_letter_is_told_to_send_the_last_one(window, running):
    write_yaml(folders.scenarios_folder() / "lame-duck.yaml", short("lame-duck", 1))
    window.press("f5")
    host_from_menu(window, "By letter")
    seen(window, "Your letter is ready")
    friend = running(join(str(window.scene.courier.outgoing)))
    asked(window)
    window.press("ctrl+enter")
    friend.decide(suggest(eventually(lambda: friend.sight and friend.sight.asked)))
    seen(window, "Send one last letter")
    assert isinstance(window.app.scenes[1], RemoteBattle)
    eventually(lambda: friend.sight.over)


def test_a_side_that_can_only_coast_still_writes_its_letter(window, running, tmp_path):
    friend = running(host_by_letter(adrift(2), "boarders", tmp_path))
    window.drop(eventually(lambda: friend.outgoing))
    seen(window, "You play Home Fleet")
    window.press("enter")
    friend.decide(suggest(eventually(lambda: friend.sight.asked)))
    seen(window, "None of your ships can take an order")
    window.press("h", "enter")
    eventually(lambda: friend.sight.state.table.turn == 2)


def test_a_damaged_game_is_listed_by_name_and_can_be_deleted(window):
    games_folder().mkdir(parents=True)
    (games_folder() / "duel-host.pcgame").write_text('{"papers": {"sec')
    window.press("j")
    assert window.shows("duel-host.pcgame")
    assert window.shows("It is a damaged remote game: it is cut short or garbled.")
    window.click("×")
    window.click("Delete")
    assert not list_games()


def test_a_player_who_concedes_while_waiting_resigns_once_the_friend_has_moved(window, running):
    friend = joined(window, running)
    window.press("ctrl+enter")
    seen(window, lambda: not window.scene.tool)
    window.press("escape")
    window.click("Concede")
    assert window.shows("Home Fleet gives up")
    window.press("enter")
    seen(window, "You have conceded")
    answered = None

    def play():
        nonlocal answered
        if (view := friend.sight.asked) and view is not answered:
            friend.decide(suggest(answered := view))
        return friend.sight.over

    seen(window, play)
    assert friend.sight.state.table.outcome.reason == "conceded by Home Fleet"


def test_a_concession_by_letter_outlasts_closing_the_game(running, tmp_path):
    host = running(host_by_letter(BATTLE, "boarders", tmp_path))
    first = eventually(lambda: host.outgoing)
    host.decide(Concede())
    host.close()
    host, guest = running(join(str(host.path))), running(join(str(first)))
    eventually(lambda: host.sight and guest.sight and host.sight.over and guest.sight.over)
    assert guest.sight.state.table.outcome.reason == "conceded by Marine Corps"


def test_open_a_letter_starts_where_the_last_game_keeps_its_letters(window, running, tmp_path):
    host = running(host_by_letter(BATTLE, "boarders", tmp_path / "post"))
    letter = eventually(lambda: host.outgoing)
    window.press("j")
    window.click("Open a letter")
    assert letter.name in window.labels
