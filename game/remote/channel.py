"""The encrypted channel of a live game, and the messages that it carries.

Each end sends a fresh nonce. Keyed BLAKE2b turns the invitation's secret and both nonces into a
key for each direction, and a SecretBox numbers its messages. So nothing that was recorded can be
played again, reordered or sent back.
"""

import secrets

from msgspec import msgpack
lazy from nacl.exceptions import CryptoError
lazy from nacl.secret import SecretBox
lazy from websockets.asyncio.connection import Connection

from game.files.envelope import UNDECODABLE
from game.remote.errors import RemoteError
from game.remote.hashes import digest
from game.remote.moves import Packed

_NONCE_BYTES = 32


class Hello(Packed, frozen=True):
    """The guest's first message, which shows that it is the player who accepted the game."""

    key: bytes
    proof: bytes
    """The channel's `challenge`, signed."""


class Presence(Packed, frozen=True):
    """Each end sends this on connecting, and whenever it changes."""

    entries: int
    """How many entries it has on disk."""
    thinking: bool
    stopped: str = ""


class Delivery(Packed, frozen=True):
    entry: bytes


class Chat(Packed, frozen=True):
    text: str


Message = Hello | Presence | Delivery | Chat


class Garbled(RemoteError):  # noqa: N818
    """The other end lacks the secret, or has sent what is no message."""


def read_message(data: bytes) -> Message:
    try:
        message: Message = msgpack.decode(data, type=Message)
    except UNDECODABLE as error:
        raise Garbled from error
    return message


class Channel:
    def __init__(self, socket: Connection, secret: bytes, nonces: bytes, hosting: bool) -> None:
        self.socket = socket
        self.challenge = digest("challenge", nonces, key=secret)
        down, up = (SecretBox(digest(way, nonces, key=secret)) for way in ("down", "up"))
        self._outward, self._inward = (down, up) if hosting else (up, down)
        self._sent = self._received = 0

    @classmethod
    async def open(cls, socket: Connection, secret: bytes, hosting: bool) -> Channel:
        ours = secrets.token_bytes(_NONCE_BYTES)
        await socket.send(ours)
        theirs = await socket.recv(decode=False)
        if len(theirs) != _NONCE_BYTES:
            raise Garbled
        return cls(socket, secret, ours + theirs if hosting else theirs + ours, hosting)

    async def send(self, message: Message) -> None:
        self._sent += 1
        boxed = self._outward.encrypt(msgpack.encode(message), _nonce(self._sent))
        await self.socket.send(boxed.ciphertext)

    async def receive(self) -> Message:
        data = await self.socket.recv(decode=False)
        self._received += 1
        try:
            return read_message(self._inward.decrypt(data, _nonce(self._received)))
        except CryptoError as error:
            raise Garbled from error


def _nonce(number: int) -> bytes:
    return number.to_bytes(SecretBox.NONCE_SIZE)
