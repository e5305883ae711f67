"""The battles, cruises and games with friends that the menu offers to continue."""

from pathlib import Path
from typing import Any, NamedTuple

from game.campaign.saves import delete_cruise, is_cruise, unfinished_cruises
from game.files.disk import delete
from game.files.errors import FileError
from game.files.listing import SavedFile
from game.files.locks import refuse_if_open
from game.files.saves import Summary
from game.match.autosave import is_autosave, unfinished_saves
from game.remote.stored import StoredGame, unfinished_games
lazy from game.campaign.cruise import Cruise

_MOST = 3


class UnderWay(NamedTuple):
    saved: SavedFile[Any]

    @property
    def id(self) -> str:
        return str(self.saved.path)

    @property
    def error(self) -> FileError | None:
        return self.saved.error

    @property
    def words(self) -> tuple[str, str]:
        """Its name, and how far it has come."""
        path = self.saved.path
        match self.saved.contents:
            case Summary(name=name, turn=turn):
                where = f"Turn {turn}" if turn else "Set-up"
                return name, where if is_autosave(path) else f"{where} · {path.name}"
            case Cruise() as cruise:
                return cruise.campaign.name, cruise.progress_in_words
            case StoredGame() as game:
                return game.name, game.progress_in_words + " · your move" * game.our_move
        return path.name, "It cannot be opened"


def under_way() -> list[UnderWay]:
    """The few that were played last, the latest first."""
    games = unfinished_games()
    remote = (each for each in games if not (each.contents and each.contents.papers.disputed))
    found: list[SavedFile[Any]] = [*unfinished_saves(), *remote, *unfinished_cruises()]
    found.sort(key=lambda each: each.modified, reverse=True)
    return [UnderWay(each) for each in found[:_MOST]]


def delete_saved(path: Path) -> None:
    """Deletes a battle, a cruise or a game with a friend. Raises FileError."""
    if is_cruise(path):
        delete_cruise(path)
    else:
        refuse_if_open(path)
        delete(path)
