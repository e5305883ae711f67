"""A remote game as its player keeps it: one file, with the log and that player's own secrets."""

import secrets
from contextlib import suppress
from datetime import datetime
from itertools import chain, count, filterfalse
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import json

from game.files import folders
from game.files.disk import exists, read_bytes, write_atomically
from game.files.errors import FileError
from game.files.saves import GAME_SUFFIX
from game.model.data import Data
from game.model.standing_orders import StandingOrders
from game.remote.moves import Move, Offer, Reveal

_SECRET_BYTES = 32
_FORMAT = 1
_MOST_BYTES = 64 * 2**20


class Papers(Data, frozen=True):
    """All that a seat needs in order to carry on. Only the entries may be shown to the friend."""

    secret: bytes
    """The signing key and the hash chains are made from this."""
    hosting: bool
    entries: tuple[bytes, ...] = ()
    draft: tuple[Move, ...] = ()
    """Moves that are made, and wait for the rest of their letter."""
    held: tuple[int, Reveal] | None = None
    """Our latest secret plan, and the round that it is for."""
    disputed: bytes = b""
    """The friend's entry that stopped the game, if one did."""


def new_secret() -> bytes:
    return secrets.token_bytes(_SECRET_BYTES)


class StoredGame(Data, frozen=True, kw_only=True):
    prizecrew_game: int = _FORMAT
    papers: Papers
    invitation: str = ""
    """A live game has one."""
    listen: str = ""
    """The address on which a live game's host listens."""
    folder: str = ""
    """A game by letter writes its letters here, and looks here for the friend's."""
    standing: StandingOrders = StandingOrders()
    id: str = ""
    name: str = ""
    """This and what follows let a list show the game without playing its log again."""
    side: str = ""
    turn: int = 0
    our_move: bool = False
    closed: bool = False
    """Whether the battle is over, and the friend has been sent all of it."""


class GameListing(NamedTuple):
    path: Path
    modified: datetime
    game: StoredGame


def games_folder() -> Path:
    return folders.data_folder() / "remote"


def unused_path(stem: str) -> Path:
    """A host chooses a game's name and id, and must not be able to replace another game by them."""
    stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
    return next(filterfalse(exists, (games_folder() / f"{each}{GAME_SUFFIX}" for each in stems)))


def write_game(path: Path, game: StoredGame) -> None:
    """Raises FileError."""
    with suppress(OSError):  # Other users of this machine must not read the secrets.
        games_folder().mkdir(0o700, parents=True, exist_ok=True)
    write_atomically(path, json.encode(game))


def read_game(path: Path) -> StoredGame:
    """Raises FileError."""
    try:
        game = json.decode(read_bytes(path, _MOST_BYTES), type=StoredGame)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise FileError(path, "is not a remote game that this release can read") from error
    if game.prizecrew_game > _FORMAT:
        raise FileError(path, "is from a newer release; upgrade Prize Crew to open it")
    papers = game.papers
    begun = papers.entries or (papers.draft and isinstance(papers.draft[0], Offer))
    if not begun or len(papers.secret) != _SECRET_BYTES:
        raise FileError(path, "is a damaged remote game")
    return game


def list_games() -> list[GameListing]:
    """The user's remote games that can be read, the latest first."""
    listings = []
    for path in games_folder().glob(f"[!.]*{GAME_SUFFIX}"):
        with suppress(OSError, FileError):
            modified = datetime.fromtimestamp(path.stat().st_mtime)
            listings.append(GameListing(path, modified, read_game(path)))
    return sorted(listings, key=lambda listing: listing.modified, reverse=True)


def unfinished_games() -> list[GameListing]:
    return [each for each in list_games() if not each.game.closed]
