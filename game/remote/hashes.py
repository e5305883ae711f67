"""Every hash that the two ends compare. Each is BLAKE2b, personalised for its purpose."""

import json
from functools import cache
from hashlib import blake2b
from pathlib import Path

import msgspec

import game
from game.model.table import Table
from game.remote.moves import Reveal

CHAIN_LENGTH = 1024
"""A player commits to a new chain after this many links."""
LINK_BYTES = 32

_RULES = (
    "geometry/**/*.py",
    "model/**/*.py",
    "rules/**/*.py",
    "odds/**/*.py",
    "players/appraisal/**/*.py",
    "players/lookahead.py",
    "players/suggest.py",
    "players/suggestions/**/*.py",
    "match/foregone.py",
    "match/standing_orders.py",
    "remote/moves.py",
    "remote/position.py",
    "remote/referee.py",
)
"""All the code that decides what happens, standing orders included."""


def digest(purpose: str, data: bytes, size: int = 32, key: bytes = b"") -> bytes:
    return blake2b(data, digest_size=size, key=key, person=purpose.encode()).digest()


def link_before(link: bytes) -> bytes:
    return digest("link", link, LINK_BYTES)


def chain(secret: bytes, number: int) -> list[bytes]:
    """One of a player's chains: its anchor, then its links in the order in which they are given."""
    links = [digest("chain", b"%d" % number, LINK_BYTES, secret)]
    for _ in range(CHAIN_LENGTH):
        links.append(link_before(links[-1]))
    return links[::-1]


def seed_of(hosts: bytes, guests: bytes) -> int:
    """The dice that two links make. Either link alone says nothing of them."""
    return int.from_bytes(digest("dice", hosts + guests, 8))


def seal_of(side: str, reveal: Reveal) -> bytes:
    return digest("seal", msgspec.msgpack.encode((side, reveal)))


def entry_digest(signed: bytes) -> bytes:
    return digest("entry", signed, 16)


def table_digest(table: Table) -> bytes:
    """Systems differ in the last bits of a sine, so lengths count to a millionth of an inch."""
    encoded = msgspec.json.encode(table, order="deterministic")
    rounded = json.loads(encoded, parse_float=lambda text: round(float(text) * 1e6))
    return digest("table", msgspec.json.encode(rounded), 8)


def rules_sources() -> list[Path]:
    return [*Path(game.__file__).parent.glob(pattern) for pattern in _RULES]


@cache
def rules_version() -> str:
    """A digest of the rules' source, which nobody can forget to raise."""
    sources = sorted(path.read_text(encoding="utf-8") for path in rules_sources())
    return digest("rules", "\0".join(sources).encode(), 6).hex()
