"""The end of a live game that listens. It does so only while the game is open."""

import asyncio
import os
import socket
from collections import Counter
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from game.files.locks import refuse_if_open
from game.remote.channel import Channel, Garbled, Hello
from game.remote.errors import LinkError
from game.remote.invitation import Address, new_invitation, parse_address
from game.remote.live import (
    HANDSHAKE_SECONDS,
    SEAT_TAKEN,
    SOCKET_OPTIONS,
    WRONG_SECRET,
    LiveCourier,
)
from game.remote.log import is_signed
from game.remote.stored import StoredGame

MESSAGE_BYTES = 2**18
STRANGERS = 32
"""So many callers may be waiting to show the secret."""


class LiveHost(LiveCourier):
    def __init__(self, stored: StoredGame, path: Path | None = None) -> None:
        """Listens at once on `stored.listen`. Raises LinkError or FileError."""
        if path:  # This is the cause to name, though the port is then taken too.
            refuse_if_open(path)
        self._socket = _listen(parse_address(stored.listen))
        super().__init__(stored, path)
        listening = Address(*self._socket.getsockname()[:2])
        invitation = stored.invitation or str(new_invitation(listening))
        self.stored = replace(stored, listen=str(listening), invitation=invitation)
        self._strangers: dict[ServerConnection, str] = {}
        """Each caller who has yet to show the secret, oldest first, with its address."""
        self._guest: ServerConnection | None = None
        self._one_guest = asyncio.Lock()

    def advertise(self, address: Address) -> None:
        """Changes the address in the invitation, as for a VPN or a forwarded port."""
        invitation = str(self.invitation._replace(address=address))
        self._soon(lambda: self._change(invitation=invitation))

    async def _run(self) -> None:
        with self._socket:
            await super()._run()

    async def _carry(self) -> None:
        strangers = self._strangers

        class Caller(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                _send_at_once(transport)
                strangers[self] = (self.remote_address or ("",))[0]
                _make_room(strangers)

            def connection_lost(self, exc: Exception | None) -> None:
                super().connection_lost(exc)
                strangers.pop(self, None)

        options: dict[str, Any] = {**SOCKET_OPTIONS, "origins": [None], "server_header": None}
        async with serve(
            self._answer,
            sock=self._socket,
            max_size=MESSAGE_BYTES,
            create_connection=Caller,
            **options,
        ):
            try:
                await asyncio.Future()
            finally:
                for stranger in list(strangers):
                    stranger.transport.abort()
                await self._last_words()

    async def _answer(self, caller: ServerConnection) -> None:
        try:
            async with asyncio.timeout(HANDSHAKE_SECONDS):
                channel = await Channel.open(caller, self.invitation.secret, hosting=True)
                hello = await channel.receive()
        except Garbled, TimeoutError, ConnectionClosed:
            await caller.close(WRONG_SECRET)
            return
        if not (isinstance(hello, Hello) and self._is_our_guest(hello, channel)):
            await caller.close(SEAT_TAKEN)
            return
        self._strangers.pop(caller, None)
        if self._guest:  # The guest may know of a dropped link before we do.
            self._guest.transport.abort()
        self._guest = caller
        async with self._one_guest:
            try:
                await self._converse(channel)
            except Exception as error:  # The server would swallow a fault of our own.
                self._fail(error)

    def _is_our_guest(self, hello: Hello, channel: Channel) -> bool:
        """Until the game is accepted, it is anyone who has the invitation."""
        assert self._seat
        referee = self._seat.referee
        key = referee.keys.get(referee.guest, hello.key)
        return is_signed(hello.proof + channel.challenge, key)


def _make_room(strangers: dict[ServerConnection, str]) -> None:
    """The busiest address loses its oldest call, so that it cannot crowd out the guest."""
    if len(strangers) > STRANGERS:
        [(busiest, _)] = Counter(strangers.values()).most_common(1)
        oldest = next(caller for caller, address in strangers.items() if address == busiest)
        del strangers[oldest]
        oldest.transport.abort()


def _send_at_once(transport: asyncio.BaseTransport) -> None:
    """asyncio leaves Nagle's delay on for a socket that it is given, which costs 40 ms."""
    with suppress(OSError):
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)


def _listen(address: Address) -> socket.socket:
    try:
        host = ip_address(address.host)
    except ValueError as error:
        problem = f"Give the address to listen on in figures, such as 0.0.0.0:{address.port}."
        raise LinkError(problem) from error
    family = socket.AF_INET6 if host.version == 6 else socket.AF_INET
    try:
        return socket.create_server((str(host), address.port), family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        raise LinkError(f"Cannot listen on {address}: {cause}.") from error
