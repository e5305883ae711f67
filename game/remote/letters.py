"""A game by letter. Each entry is a small file, which is dropped on the window or found."""

import asyncio
import codecs
from collections import deque
from contextlib import suppress
from pathlib import Path

from msgspec import json

from game.files.disk import exists, file_stem, is_file, read_bytes, write_atomically
from game.files.envelope import UNDECODABLE, refuse_if_newer
from game.files.errors import FileError
from game.files.limits import YAML_BYTES
from game.files.saves import LETTER_SUFFIX
from game.model.data import Data
from game.remote.courier import Courier, game_id
from game.remote.errors import Disagreement, Misfit, Repeat
from game.remote.log import ALTERED, read_entry, read_offer
from game.remote.seat import Seat, guests_papers
from game.remote.stored import StoredGame, list_games, new_secret, sound_games

LOOK_SECONDS = 0.5
_FORMAT = 1


class _Version(Data, frozen=True):
    prizecrew_letter: int


class Letter(_Version, frozen=True):
    game: str
    entry: bytes


def read_letter(path: Path) -> Letter:
    """Raises FileError."""
    contents = read_bytes(path, 2 * YAML_BYTES).removeprefix(codecs.BOM_UTF8)
    try:
        version = json.decode(contents, type=_Version).prizecrew_letter
        refuse_if_newer(path, "letter", version, _FORMAT)
        letter = json.decode(contents, type=Letter)
        read_entry(letter.entry)
    except (*UNDECODABLE, Misfit) as error:
        problem = ALTERED if b"prizecrew_letter" in contents[:64] else "is not a Prize Crew letter"
        raise FileError(path, problem) from error
    return letter


def addressee_of(path: Path) -> Postbox:
    """The game that a letter is for, which is a new one for a first letter. Raises FileError."""
    letter = read_letter(path)
    number = read_entry(letter.entry).number
    games = [(game, kept) for kept, game in sound_games().items() if game.id == letter.game]
    # The host writes the even entries. One user may have both ends, to try the game out.
    games.sort(key=lambda each: each[0].papers.hosting != bool(number % 2))
    for game, kept in games[:1]:
        if game.folder and (number or not game.papers.hosting):
            post = Postbox(game, kept)
            # If it is new, the watch on the folder may come to it first.
            post.deliver(path, quiet_if_known=number >= len(game.papers.entries))
            return post
    if number:
        for each in list_games():
            if each.error and f"-{letter.game}-" in each.path.name:
                raise each.error
        raise FileError(path, "is from a game that is not on this machine; start with its letter 1")
    try:
        papers = guests_papers(new_secret(), letter.entry)
        if not (offer := read_offer(letter.entry)).by_letter or game_id(offer) != letter.game:
            raise Misfit(ALTERED)
        papers = Seat(papers).papers
    except Misfit as misfit:
        raise FileError(path, str(misfit)) from misfit
    except Disagreement as disagreement:
        raise FileError(path, f"is refused: {disagreement}") from disagreement
    return Postbox(StoredGame(papers=papers, folder=str(path.absolute().parent)))


class Postbox(Courier):
    def __init__(self, stored: StoredGame, path: Path | None = None) -> None:
        super().__init__(stored, path)
        self.outgoing: Path | None = None
        """Our latest letter, until the friend has replied to it."""
        self.unposted: FileError | None = None
        """Why that letter could not be written."""
        self.refused: deque[FileError] = deque(maxlen=8)
        """Letters that were refused, for whoever tells the player to take away."""
        self._seen: dict[Path, tuple[int, int]] = {}
        """The time and size of each file in the folder, when it was last read."""

    @property
    def trouble(self) -> str:
        error = self.unposted
        return super().trouble or (f"Your letter {error.problem}." if error else "")

    def deliver(self, path: Path, quiet_if_known: bool = False) -> None:
        self._soon(lambda: self._read(path, (Repeat,) if quiet_if_known else ()))

    def use_folder(self, folder: Path) -> None:
        self._soon(lambda: self._change(folder=str(folder.absolute())))

    async def _carry(self) -> None:
        while True:
            for path in () if self.stopped else self._new_files():
                self._read(path, (Repeat, _Foreign))
            if self.unposted:
                self._dispatch()
                self.on_change()
            await asyncio.sleep(LOOK_SECONDS)

    def _new_files(self) -> list[Path]:
        """A file that is still being copied in is read again once it has changed."""
        found = []
        for path in sorted(Path(self.stored.folder).glob(f"[!.]*{LETTER_SUFFIX}")):
            with suppress(OSError):
                stamp = path.stat().st_mtime_ns, path.stat().st_size
                if is_file(path) and stamp[1] and self._seen.get(path) != stamp:
                    self._seen[path] = stamp
                    found.append(path)
        return found

    def _read(self, path: Path, unremarkable: tuple[type[Misfit], ...]) -> None:
        """A shared folder holds old letters, and those of other games, as a matter of course."""
        try:
            letter = read_letter(path)
            if letter.game != self.stored.id:
                raise _Foreign("is from another game")
            if self._is_ours(letter):
                raise Repeat("is one of your own letters, to send to your friend")
            self._receive(letter.entry)
        except unremarkable:
            return
        except Misfit as misfit:
            self.refused.append(FileError(path.name, str(misfit)))
        except FileError as error:
            if _Foreign not in unremarkable or self.stored.id in path.name:
                self.refused.append(FileError(path.name, error.problem))
        self.on_change()

    def _is_ours(self, letter: Letter) -> bool:
        papers = self.stored.papers
        return letter.entry in papers.entries[0 if papers.hosting else 1 :: 2]

    def _dispatch(self) -> None:
        assert self._seat
        ours = self._saved and len(self._saved) % 2 == self.stored.papers.hosting
        path = Path(self.stored.folder) / self._file_name()
        self.unposted = None
        if ours and (path != self.outgoing or not exists(path)):
            try:
                letter = Letter(_FORMAT, self.stored.id, self._saved[-1])
                write_atomically(path, json.encode(letter) + b"\n")
            except FileError as error:
                self.unposted = error
        self.outgoing = path if ours and not self.unposted else None
        if not (
            self._seat.referee.due or self._seat.stopped or self.unposted or self.stored.closed
        ):
            self._change(closed=True)

    def _file_name(self) -> str:
        name = file_stem(self.stored.name)
        return f"{name}-{self.stored.id}-{len(self._saved):03}{LETTER_SUFFIX}"


class _Foreign(Misfit):
    """A letter from another game."""
