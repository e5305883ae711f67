"""What the two ends of a live game do alike, once they are connected."""

import asyncio
import logging
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

lazy from websockets.exceptions import ConnectionClosed

from game.remote.channel import Channel, Chat, Delivery, Garbled, Message, Presence
from game.remote.courier import Courier
from game.remote.errors import Misfit, Repeat
from game.remote.invitation import Invitation, parse_invitation
from game.remote.log import read_entry
from game.remote.stored import StoredGame
from game.rules.phrases import one_line

CHAT_LENGTH = 200
HANDSHAKE_SECONDS = 5
WRONG_SECRET, SEAT_TAKEN = 4001, 4002
"""The host closes a connection with one of these codes."""
_CHAT_LINES = 200
_LAST_WORDS_SECONDS = 1

_QUIET = logging.Logger(__name__, logging.CRITICAL)
"""A stray caller must not be able to fill the terminal."""
SOCKET_OPTIONS = frozendict(
    compression=None,
    open_timeout=HANDSHAKE_SECONDS,
    ping_interval=10,
    ping_timeout=20,
    close_timeout=_LAST_WORDS_SECONDS,
    max_queue=4,
    logger=_QUIET,
)


class ChatRemark(NamedTuple):
    ours: bool
    text: str


class Allowance:
    """So many at once, and after that so many a second."""

    def __init__(self, burst: int, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._when = float(burst), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._when) * self._rate)
        self._when, allowed = now, self._left >= 1
        self._left -= allowed
        return allowed


class LiveCourier(Courier):
    def __init__(self, stored: StoredGame, path: Path | None = None) -> None:
        super().__init__(stored, path)
        self.friend: Presence | None = None
        """What the friend last said of their end. None while they are not connected."""
        self.friend_stopped = ""
        """Why the friend's end has stopped the game, or refused it. This outlasts the link."""
        self.chat: tuple[ChatRemark, ...] = ()
        self._unsaid: list[str] = []
        self._sent = 0
        """How many entries the friend has, or has been sent on this connection."""
        self._channel: Channel | None = None
        self._told: Presence | None = None
        self._news = asyncio.Event()
        self._messages, self._remarks = Allowance(500, 200), Allowance(10, 1)
        self._own_remarks = Allowance(8, 1)

    @property
    def invitation(self) -> Invitation:
        return parse_invitation(self.stored.invitation)

    @property
    def stopped(self) -> str:
        theirs = self.sight and self.sight.joined and self.friend_stopped
        return super().stopped or (f"Your friend's end has stopped: {theirs}." if theirs else "")

    @property
    def trouble(self) -> str:
        refused = self.friend_stopped and f"Your friend's end says: {self.friend_stopped}"
        return super().trouble or refused

    def say(self, text: str) -> bool:
        """Whether it will be sent: at once, or when the friend is next connected."""

        def queue() -> None:
            self._unsaid = [*self._unsaid, line][-8:]
            self._note(ChatRemark(True, line))
            self._dispatch()

        line = one_line(text[:CHAT_LENGTH]).strip()
        if allowed := bool(line) and self._own_remarks.spend():
            self._soon(queue)
        return allowed

    def _dispatch(self) -> None:
        self._news.set()

    async def _converse(self, channel: Channel) -> None:
        """Returns once the link has dropped. Whatever was on its way is sent again next time."""
        self._channel, self._told = channel, None
        self._dispatch()
        speaker = asyncio.create_task(self._speak(channel))
        try:
            with suppress(ConnectionClosed, Garbled, Misfit):
                while True:
                    self._hear(await channel.receive())
                    await asyncio.sleep(0)  # A flood must not keep the player's answer waiting.
                    while not self._messages.spend():
                        await asyncio.sleep(0.01)
        finally:
            speaker.cancel()
            await self._last_words()
            self.friend = self._channel = None
            self.on_change()

    async def _last_words(self) -> None:
        """Sends what is still to be sent, if that can be done at once."""
        with suppress(ConnectionClosed, TimeoutError):
            async with asyncio.timeout(_LAST_WORDS_SECONDS):
                if self._channel:
                    await self._send_news(self._channel)

    async def _speak(self, channel: Channel) -> None:
        with suppress(ConnectionClosed):
            while await self._news.wait():
                self._news.clear()
                await self._send_news(channel)

    async def _send_news(self, channel: Channel) -> None:
        while self.friend and self._sent < len(self._saved):
            self._sent += 1
            await channel.send(Delivery(self._saved[self._sent - 1]))
        if (presence := self._presence()) != self._told:
            self._told = presence
            await channel.send(presence)
        while self.friend and self._unsaid:
            await channel.send(Chat(self._unsaid.pop(0)))

    def _presence(self) -> Presence:
        sight = self.sight
        return Presence(
            len(self._saved), bool(sight and sight.asked), sight.stopped if sight else ""
        )

    def _hear(self, message: Message) -> None:
        match message:
            case Presence():
                self._meet(message)
            case Delivery(entry) if not (self.sight and self.sight.stopped):
                with suppress(Repeat):
                    self._receive(entry)
                self._sent = max(self._sent, read_entry(entry).number + 1)
            case Chat(text) if self._remarks.spend():
                if line := one_line(text[:CHAT_LENGTH]).strip():
                    self._note(ChatRemark(False, line))

    def _meet(self, presence: Presence) -> None:
        if not self.friend:
            # The last entry that both have is sent again, which shows up any fork.
            shared = max(0, min(presence.entries, len(self._saved)))
            self._sent = shared - (shared > 1)
            self._dispatch()
        self.friend, self.friend_stopped = presence, one_line(presence.stopped[:400]).strip()
        has_all = presence.entries >= len(self.stored.papers.entries) and not presence.stopped
        if has_all and self.sight and self.sight.over and not self.stored.closed:
            self._change(closed=True)
        self.on_change()

    def _note(self, remark: ChatRemark) -> None:
        self.chat = (*self.chat, remark)[-_CHAT_LINES:]
        self.on_change()
