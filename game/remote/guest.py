"""The end of a live game that calls. Once it has joined, it calls again whenever the link drops."""

import asyncio
import time
from pathlib import Path
from typing import Any

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from game.files.limits import YAML_BYTES
from game.remote.channel import Channel, Garbled, Hello, Presence
from game.remote.errors import Disagreement, LinkError, Misfit
from game.remote.live import (
    HANDSHAKE_SECONDS,
    SEAT_TAKEN,
    SOCKET_OPTIONS,
    WRONG_SECRET,
    LiveCourier,
)
from game.remote.seat import Seat, guests_papers, signing_key
from game.remote.stored import StoredGame

_FIRST_CALL_SECONDS = 0.5
"""A first call that fails is made again for only this long."""
_PAUSES = 0.05, 2
"""The shortest and the longest wait between calls, in seconds."""
_REFUSALS = {
    WRONG_SECRET: "The host at {} does not know this invitation. Ask for a new one.",
    SEAT_TAKEN: "The game at {} has been joined already, by someone else or from another machine.",
}


class _Call(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """Only the address in the invitation is ever called."""
        return exc


class LiveGuest(LiveCourier):
    def __init__(self, stored: StoredGame, path: Path | None = None) -> None:
        super().__init__(stored, path)
        self._problem = ""
        """Why the last call failed."""
        self._refusal = ""

    @property
    def trouble(self) -> str:
        return super().trouble or ("" if self.friend else self._problem)

    async def _carry(self) -> None:
        patience, pause = time.monotonic() + _FIRST_CALL_SECONDS, _PAUSES[0]
        while True:
            began = time.monotonic()
            self._problem = await self._call()
            self.on_change()
            if not self._seat and time.monotonic() > patience:
                raise LinkError(self._problem)
            lasted = time.monotonic() - began > _PAUSES[1]
            pause = _PAUSES[0] if lasted else min(pause * 1.5, _PAUSES[1])
            await asyncio.sleep(pause)

    async def _call(self) -> str:
        """Returns why the link failed or ended."""
        address, secret = self.invitation
        options: dict[str, Any] = {**SOCKET_OPTIONS, "proxy": None, "user_agent_header": None}
        try:
            async with _Call(f"ws://{address}", max_size=2 * YAML_BYTES, **options) as socket:
                async with asyncio.timeout(HANDSHAKE_SECONDS):
                    channel = await Channel.open(socket, secret, hosting=False)
                    key = signing_key(self.stored.papers.secret)
                    proof = key.sign(channel.challenge).signature
                    await channel.send(Hello(bytes(key.verify_key), proof))
                await self._converse(channel)
            return _REFUSALS.get(socket.close_code or 0, "The link to {} has dropped.").format(
                address
            )
        except ConnectionClosed:
            return f"The link to {address} has dropped."
        except OSError:
            return (
                f"Nobody answers at {address}. The host must have the game open, and you need "
                "one network, a VPN or a forwarded port."
            )
        except WebSocketException, Garbled, UnicodeError:
            return f"What answers at {address} is not a game of Prize Crew."

    def _receive(self, signed: bytes) -> None:
        if self._seat:
            super()._receive(signed)
            return
        try:
            seat = Seat(guests_papers(self.stored.papers.secret, signed))
            if seat.referee.offer.by_letter:
                raise Misfit("is one by letter")
        except (Misfit, Disagreement) as error:
            subject = "The game" if isinstance(error, Misfit) else "The game is refused:"
            self._refusal = f"{subject} {error}."
            raise LinkError(self._refusal) from error
        self._sit(seat)

    def _presence(self) -> Presence:
        return Presence(0, False, self._refusal) if self._refusal else super()._presence()
