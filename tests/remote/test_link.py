"""Couriers on real sockets. Every one listens on 127.0.0.1, and is called only there."""

import asyncio
import secrets
import socket
from contextlib import ExitStack, closing

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from game.files.errors import FileError
from game.files.saves import read_save
from game.players.suggest import suggest
from game.remote import courier, host, seat
from game.remote.channel import Channel, Chat, Delivery, Hello, Presence
from game.remote.errors import LinkError
from game.remote.invitation import Address, Invitation, parse_address, parse_invitation
from game.remote.opening import host_live, join, reopen
from game.remote.seat import signing_key
from tests.support.remote import LOOPBACK, eventually, play_on, short

BATTLE = short("lame-duck", 2)


@pytest.fixture
def hosting(running):
    hosting = running(host_live(BATTLE, "boarders", LOOPBACK))
    eventually(lambda: hosting.sight)
    return hosting


@pytest.fixture
def guest(hosting, running):
    guest = running(join(hosting.stored.invitation))
    eventually(lambda: guest.sight and guest.sight.asked and hosting.sight.asked and hosting.friend)
    return guest


def as_guest(hosting, key, then):
    """Gets in as a changed program would, and runs `then` on the channel."""

    async def call():
        address, secret = hosting.invitation
        async with asyncio.timeout(30), connect(f"ws://{address}", proxy=None) as link:
            channel = await Channel.open(link, secret, hosting=False)
            await channel.send(Hello(bytes(key.verify_key), key.sign(channel.challenge).signature))
            return await then(channel)

    return asyncio.run(call())


async def until_closed(channel):
    try:
        while True:
            await channel.receive()
    except ConnectionClosed as closed:
        return closed.rcvd and closed.rcvd.code


def test_a_game_ends_as_one_ordinary_save_at_each_end(hosting, guest):
    play_on(hosting, guest)
    eventually(lambda: hosting.stored.closed and guest.stored.closed)
    assert read_save(hosting.save_path) == read_save(guest.save_path) == hosting.sight.record


@pytest.mark.parametrize("leaver", [0, 1], ids=["host", "guest"])
def test_either_end_rejoins_where_it_was(leaver, hosting, guest, running):
    ends = [hosting, guest]
    ends[leaver].decide(suggest(ends[leaver].sight.asked))
    ends[leaver].close()
    eventually(lambda: not ends[1 - leaver].friend)
    ends[leaver] = running(reopen(ends[leaver].path))
    assert eventually(lambda: ends[leaver].sight).plan
    assert not ends[leaver].sight.asked
    play_on(*ends)
    assert ends[0].sight.record == ends[1].sight.record


def test_a_game_is_open_in_one_place_at_a_time(hosting, guest):
    for end in (hosting, guest):
        with pytest.raises(FileError, match="open in another window"):
            reopen(end.path)


def test_the_port_is_free_once_the_host_has_left(hosting):
    with pytest.raises(LinkError, match="Cannot listen on"):
        host_live(BATTLE, "boarders", hosting.stored.listen)
    hosting.close()
    socket.create_server(parse_address(hosting.stored.listen)).close()


def test_the_wrong_secret_does_not_get_in(hosting, running):
    wrong = running(join(str(hosting.invitation._replace(secret=bytes(18)))))
    assert "does not know this invitation" in str(eventually(lambda: wrong.failure))
    assert not hosting.sight.joined


def test_the_invitation_lets_nobody_else_in_once_it_is_used(hosting, guest):
    assert as_guest(hosting, signing_key(secrets.token_bytes(32)), until_closed) == 4002
    assert hosting.friend
    play_on(hosting, guest)


def test_another_rules_version_is_refused_and_the_host_is_told(hosting, running, monkeypatch):
    monkeypatch.setattr(seat.hashes, "rules_version", lambda: "another")
    guest = running(join(hosting.stored.invitation))
    assert "same release" in str(eventually(lambda: guest.failure))
    assert "same release" in eventually(lambda: hosting.trouble)
    assert (hosting.stopped, hosting.sight.joined) == ("", False)


def test_stray_callers_neither_end_nor_stall_the_game(hosting, running):
    with ExitStack() as strays:
        for number in range(host.STRANGERS + 20):
            stray = strays.enter_context(
                closing(socket.create_connection(hosting.invitation.address))
            )
            stray.sendall([b"", b"GET / HTTP/1.1\r\n", b"\xff" * 999 + b"\r\n\r\n"][number % 3])
        guest = running(join(hosting.stored.invitation))
        play_on(hosting, guest)
    assert hosting.sight.over


@pytest.mark.parametrize(
    "rubbish",
    [b"not boxed", bytes(host.MESSAGE_BYTES + 1), Delivery(b"x")],
    ids=["garbled", "too large", "unsigned"],
)
def test_a_bad_message_drops_the_link_and_nothing_else(rubbish, hosting, guest, running):
    async def send(channel):
        await (
            channel.socket.send(rubbish) if isinstance(rubbish, bytes) else channel.send(rubbish)
        )
        await until_closed(channel)

    guest.close()
    as_guest(hosting, signing_key(guest.stored.papers.secret), send)
    play_on(hosting, running(reopen(guest.path)))


def test_a_recorded_message_cannot_be_played_again(hosting):
    async def twice(channel):
        await channel.send(Chat("once"))
        channel._sent -= 1
        await channel.send(Chat("once"))
        await until_closed(channel)

    as_guest(hosting, signing_key(bytes(32)), twice)
    assert [remark.text for remark in hosting.chat] == ["once"]


def test_chat_stays_one_short_line_of_text_at_a_limited_rate(hosting):
    async def flood(channel):
        for _ in range(100):
            await channel.send(Chat("\x1b[2J\nahoy\u202e" + "!" * 999))
        await channel.send(Presence(0, thinking=True))
        await asyncio.to_thread(eventually, lambda: hosting.friend)

    as_guest(hosting, signing_key(bytes(32)), flood)
    assert 10 <= len(hosting.chat) < 45
    assert hosting.chat[0].text == "[2J ahoy " + "!" * 190


def test_each_end_knows_who_is_thinking(hosting, guest):
    eventually(lambda: hosting.friend.thinking and guest.friend.thinking)
    guest.decide(suggest(guest.sight.asked))
    eventually(lambda: not hosting.friend.thinking)
    assert guest.friend.thinking


def test_nothing_is_sent_until_it_is_saved(hosting, guest, monkeypatch):
    def full(path, game):
        raise FileError(path, "cannot be written: No space left on device")

    monkeypatch.setattr(courier, "_RETRY_SECONDS", 0.01)
    eventually(lambda: guest.friend and hosting.friend.entries == guest.friend.entries)
    before = guest.stored.papers.entries
    with monkeypatch.context() as patch:
        patch.setattr(courier, "write_game", full)
        hosting.decide(suggest(hosting.sight.asked))
        assert "No space left" in eventually(lambda: hosting.trouble)
        hosting.say("this overtakes it")
        eventually(lambda: guest.chat)
        assert guest.stored.papers.entries == before
    eventually(lambda: guest.stored.papers.entries != before)
    play_on(hosting, guest)


def test_a_disagreement_stops_both_ends_and_keeps_both_records(hosting, guest, monkeypatch):
    monkeypatch.setattr(guest._seat.log, "_table_digest", lambda: bytes(8))
    hosting.decide(suggest(hosting.sight.asked))
    assert "tables differ in turn 1" in eventually(lambda: hosting.stopped)
    assert "tables differ in turn 1" in guest.stopped
    assert read_save(guest.save_path).events == hosting.sight.record.events
    assert hosting.path.exists()
    assert guest.stored.papers.disputed == hosting.stored.papers.entries[-1]


INVITATION = Invitation(Address("my-pc.example", 7447), bytes(range(18)))


@pytest.mark.parametrize(
    "typed",
    ["{}", " {}\r\n", "Join me: <{}>.", "“{}” tonight", "{0:.30}\n{1}"],
)
def test_an_invitation_is_found_as_people_paste_it(typed):
    line = str(INVITATION)
    assert parse_invitation(typed.format(line, line[30:])) == INVITATION
    assert parse_invitation(typed.format(line, line[30:]).upper()) == INVITATION


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("hello", "not an invitation"),
        (str(INVITATION)[:-1], "cut short or mistyped"),
        (str(INVITATION).replace("/aaa", "/aab"), "cut short or mistyped"),
        (str(INVITATION).replace("7447", "74470"), "not an address"),
        (str(INVITATION).replace("my-pc.example", "[:::]"), "not an address"),
        (str(INVITATION).replace("my-pc", "me@pc"), "not an address"),
    ],
)
def test_a_bad_invitation_says_what_is_wrong(typed, words):
    with pytest.raises(LinkError, match=words):
        parse_invitation(typed)
