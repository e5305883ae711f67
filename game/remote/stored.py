"""A remote game as its player keeps it: one file, with the log and that player's own secrets."""

import secrets
import zlib
from contextlib import suppress
from pathlib import Path

from msgspec import json

from game.files import folders
from game.files.disk import numbered_apart, read_bytes, write_atomically
from game.files.envelope import decoding_envelope, refuse_if_changed, refuse_if_newer
from game.files.errors import FileError
from game.files.listing import SavedFile, latest_first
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
    conceding: bool = False
    """The sides write in turn, so a player who concedes while waiting resigns at their next."""


def new_secret() -> bytes:
    return secrets.token_bytes(_SECRET_BYTES)


class _Head(Data, frozen=True):
    prizecrew_game: int = 1
    checksum: int | None = None
    """This comes first, and covers the rest of the file. A damaged secret must sign nothing."""


class StoredGame(Data, frozen=True, kw_only=True, omit_defaults=False, forbid_unknown_fields=True):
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

    @property
    def progress_in_words(self) -> str:
        way = "By letter" if self.folder else "Live, as host" if self.listen else "Live, as guest"
        return f"{way} · {f'turn {self.turn}' if self.turn else 'set-up'}"


def games_folder() -> Path:
    return folders.data_folder() / "remote"


def unused_path(stem: str) -> Path:
    """A host chooses a game's name and id, and must not be able to replace another game by them."""
    taken = {path.stem for path in games_folder().glob(f"*{GAME_SUFFIX}")}
    return games_folder() / f"{numbered_apart(stem, taken)}{GAME_SUFFIX}"


def write_game(path: Path, game: StoredGame) -> None:
    """Raises FileError."""
    with suppress(OSError):  # Other users of this machine must not read the secrets.
        games_folder().mkdir(0o700, parents=True, exist_ok=True)
    rest = json.encode(game).removeprefix(b"{")
    write_atomically(path, b'{"checksum":%d,%s' % (zlib.crc32(rest), rest))


def read_game(path: Path) -> StoredGame:
    """Raises FileError."""
    contents = read_bytes(path, _MOST_BYTES)
    with decoding_envelope(path, "remote game"):
        head = json.decode(contents, type=_Head)
        refuse_if_newer(path, "remote game", head.prizecrew_game, _FORMAT)
        if head.checksum is not None:
            rest = contents.partition(b",")[2].strip()
            refuse_if_changed(path, "remote game", rest, head.checksum)
            contents = b"{" + rest
        game = json.decode(contents, type=StoredGame)
    papers = game.papers
    begun = papers.entries or (papers.draft and isinstance(papers.draft[0], Offer))
    if not begun or len(papers.secret) != _SECRET_BYTES:
        raise FileError(path, "is a damaged remote game: its log or its secret is missing")
    return game


def list_games() -> list[SavedFile[StoredGame]]:
    """The user's remote games, the latest first."""
    return latest_first(games_folder().glob(f"[!.]*{GAME_SUFFIX}"), read_game)


def sound_games() -> dict[Path, StoredGame]:
    return {each.path: each.contents for each in list_games() if each.contents}


def unfinished_games() -> list[SavedFile[StoredGame]]:
    """A damaged one may be unfinished too."""
    return [each for each in list_games() if not (each.contents and each.contents.closed)]
