"""Addresses, and the one line that lets a friend in."""

import os
import re
import secrets
import socket
from base64 import b32decode, b32encode
from ipaddress import IPv6Address
from pathlib import Path
from typing import NamedTuple

from game.files.disk import read_bytes
from game.files.errors import quote
from game.remote.errors import LinkError
from game.remote.hashes import digest

LISTEN_VARIABLE = "PRIZECREW_LISTEN"
_EVERY_NETWORK = "0.0.0.0:7447"
_SECRET_BYTES, _CHECK_BYTES = 18, 2
_ADDRESS = re.compile(r"(?:\[([0-9a-f:.]{2,45})\]|((?:[\w-]{1,63}\.?){1,8}+)):([0-9]{1,5})", re.A)
_INVITATION = re.compile(r"prizecrew://([^/]{1,300})/([a-z2-7]{0,32})")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Invitation(NamedTuple):
    address: Address
    secret: bytes

    @property
    def code(self) -> str:
        """The secret, with a check that shows up a slip in copying it."""
        check = digest("invitation", self.secret, _CHECK_BYTES)
        return b32encode(self.secret + check).decode().lower()

    def __str__(self) -> str:
        return f"prizecrew://{self.address}/{self.code}"


def new_invitation(listening: Address) -> Invitation:
    return Invitation(address_to_call(listening), secrets.token_bytes(_SECRET_BYTES))


def parse_invitation(text: str) -> Invitation:
    """Finds it among other words, even if a mail program has folded it. Raises LinkError."""
    found = _INVITATION.search("".join(text.lower().split()))
    if not found:
        raise LinkError("That is not an invitation. One looks like prizecrew://HOST:PORT/SECRET.")
    invitation = None
    if len(found[2]) == 32:
        secret = b32decode(found[2].upper())[:_SECRET_BYTES]
        invitation = Invitation(parse_address(found[1]), secret)
    if not (invitation and invitation.code == found[2]):
        raise LinkError("The invitation's secret is cut short or mistyped. Copy the whole line.")
    return invitation


def read_invitation(path: Path, alone: bool = False) -> Invitation:
    """If `alone`, the file may hold nothing else. Raises FileError or LinkError."""
    # An invitation is ASCII, so this reads it in UTF-16 too.
    text = read_bytes(path, 2**20).replace(b"\0", b"").decode("ascii", "ignore")
    invitation = parse_invitation(text)
    if alone and text.strip() != str(invitation):
        raise LinkError(f"{path} holds more than an invitation.")
    return invitation


def parse_address(text: str) -> Address:
    """Raises LinkError."""
    found = _ADDRESS.fullmatch(text.strip().lower())
    if not found or int(found[3]) > 65535 or (found[1] and not _is_ipv6(found[1])):
        raise LinkError(f"{quote(text)} is not an address. One looks like 192.168.1.20:7447.")
    host = found[1] or found[2]
    return Address("127.0.0.1" if host == "localhost" else host, int(found[3]))


def _is_ipv6(text: str) -> bool:
    try:
        IPv6Address(text)
    except ValueError:
        return False
    return True


def default_listen() -> str:
    return os.getenv(LISTEN_VARIABLE) or _EVERY_NETWORK


def address_to_call(listening: Address) -> Address:
    """If the host listens on every network, this is its address on the one that it uses most."""
    if listening.host not in ("0.0.0.0", "::"):
        return listening
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
        try:
            # This only looks up a route, to an address kept for examples. Nothing is sent.
            unused.connect(("192.0.2.1", 9))
        except OSError:
            return Address("127.0.0.1", listening.port)
        return Address(unused.getsockname()[0], listening.port)
