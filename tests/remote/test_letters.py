import codecs

import pytest

from game.files.errors import FileError
from game.files.saves import read_save
from game.players.suggest import suggest
from game.remote import letters
from game.remote.opening import host_by_letter, join, reopen
from game.remote.seat import Seat
from game.remote.stored import read_game
from tests.support.files import DOCS
from tests.support.remote import eventually, play_on, short

BATTLE = short("lame-duck", 2)


@pytest.fixture(autouse=True)
def _quick_looks(monkeypatch):
    monkeypatch.setattr(letters, "LOOK_SECONDS", 0.01)


@pytest.fixture
def host(running, tmp_path):
    return running(host_by_letter(BATTLE, "boarders", tmp_path / "hosts"))


def sent_by(postbox, number, folder):
    """A copy of a letter, as the friend would save it."""
    path = eventually(lambda: (path := postbox.outgoing) and f"-{number:03}." in path.name and path)
    folder.mkdir(exist_ok=True)
    return path.copy_into(folder)


def test_a_game_plays_through_a_shared_folder(host, running, tmp_path):
    guest = running(join(str(eventually(lambda: host.outgoing))))
    play_on(host, guest)
    eventually(lambda: host.stored.closed and guest.stored.closed)
    assert read_save(host.save_path) == read_save(guest.save_path)
    assert len(list((tmp_path / "hosts").iterdir())) == 7
    assert [*host.refused, *guest.refused] == []


def test_a_letter_finds_its_game_after_the_window_has_closed(host, running, tmp_path):
    guest = running(join(str(sent_by(host, 1, tmp_path / "guests"))))
    host.close()
    host = running(join(str(sent_by(guest, 2, tmp_path / "mail"))))
    eventually(lambda: host.sight and host.sight.asked)
    assert (host.sight.side, host.outgoing, list(host.refused)) == ("boarders", None, [])


def test_a_lost_letter_is_written_again(host, running):
    path = eventually(lambda: host.outgoing)
    text = path.read_bytes()
    host.close()
    path.unlink()
    again = running(reopen(host.path))
    assert eventually(lambda: again.outgoing).read_bytes() == text


def test_a_wrong_letter_is_refused_by_name_and_loses_nothing(host, running, tmp_path):
    mail = tmp_path / "mail"
    first = sent_by(host, 1, tmp_path / "guests")
    guest = running(join(str(first)))
    host.deliver(sent_by(guest, 2, mail))
    host.decide(suggest(eventually(lambda: host.sight.asked)))
    third = sent_by(host, 3, mail)
    foreign = sent_by(running(host_by_letter(BATTLE, "boarders", tmp_path / "other")), 1, mail)
    text, altered, stray = third.read_text(), mail / "altered.pcletter", mail / "notes.txt"
    middle = text.index('"entry"') + 20
    altered.write_text(text[:middle] + "AB"[text[middle] == "A"] + text[middle + 1 :])
    stray.write_text("Dear friend")
    kept = guest.path.read_bytes()
    for path, words in (
        (first, "is number 1, which this game already has"),
        (guest.outgoing, "is one of your own letters, to send to your friend"),
        (foreign, "is from another game"),
        (altered, "has been altered or damaged since it was written"),
        (stray, "is not a Prize Crew letter"),
    ):
        guest.deliver(path)
        eventually(lambda: guest.refused)
        assert str(guest.refused.popleft()) == f"{path.name}: {words}"
    assert guest.path.read_bytes() == kept
    third.write_bytes(codecs.BOM_UTF8 + text.encode().replace(b"\n", b"\r\n"))
    guest.deliver(third)
    assert eventually(lambda: guest.sight.asked)


def test_a_folder_that_cannot_be_written_says_so_until_it_is_changed(running, tmp_path):
    (tmp_path / "file").touch()
    host = running(host_by_letter(BATTLE, "boarders", tmp_path / "file"))
    assert "cannot be written" in eventually(lambda: host.trouble)
    host.use_folder(tmp_path / "better")
    assert eventually(lambda: host.outgoing).parent == tmp_path / "better"


def test_a_damaged_game_is_named_and_is_not_replaced_by_a_new_one(host, running, tmp_path):
    first = sent_by(host, 1, tmp_path / "guests")
    guest = running(join(str(first)))
    eventually(lambda: guest.outgoing)
    guest.close()
    guest.path.write_bytes(torn := guest.path.read_bytes()[:-9])
    with pytest.raises(FileError, match="is a damaged remote game"):
        reopen(guest.path)
    again = running(join(str(first)))
    eventually(lambda: again.outgoing)
    assert guest.path.read_bytes() == torn


def test_a_letter_for_a_damaged_game_names_that_game(host, running, tmp_path):
    guest = running(join(str(sent_by(host, 1, tmp_path / "guests"))))
    reply = sent_by(guest, 2, tmp_path / "mail")
    guest.close()
    guest.path.unlink()
    host.close()
    host.path.write_bytes(host.path.read_bytes()[:-9])
    with pytest.raises(FileError, match="is a damaged remote game") as refusal:
        join(str(reply))
    assert refusal.value.file == host.path


@pytest.mark.parametrize("kind", ["game", "letter"])
def test_a_newer_format_says_so_whatever_else_is_in_it(tmp_path, kind):
    path = tmp_path / f"new.pc{kind}"
    path.write_text(f'{{"prizecrew_{kind}": 2, "entry": [], "papers": 7}}')
    with pytest.raises(FileError, match="of format 2, and this release reads up to 1; upgrade"):
        join(str(path))


def test_a_game_and_a_letter_of_format_1_open_and_play_on():
    kept = DOCS.parent / "tests" / "saves"
    seat = Seat(read_game(kept / "format-1.pcgame").papers)
    seat.receive(letters.read_letter(kept / "format-1.pcletter").entry)
    assert (seat.stopped, seat.asked.table.turn) == ("", 3)
