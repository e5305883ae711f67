"""Designs and officers that any scenario may use by id: the user's own, over the bundled ones."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.files import folders, limits
from game.files.document import Document
from game.files.errors import FileError
from game.model.data import Data
from game.model.designs import Designs, LaunchDesign, Officer, ShipDesign, by_id
from game.resources import ASSETS


class DesignFile(Data, frozen=True, kw_only=True):
    """A file of designs alone."""

    format: int = limits.FORMAT
    name: str = ""
    designs: tuple[ShipDesign, ...] = ()
    launch_designs: tuple[LaunchDesign, ...] = ()
    officers: tuple[Officer, ...] = ()

    @property
    def designs_by_id(self) -> Designs:
        return by_id(*self.designs, *self.launch_designs)


class Library(NamedTuple):
    designs: Designs
    officers: dict[str, Officer]
    errors: tuple[FileError, ...] = ()
    """One for each of the user's files that could not be read."""


@cache
def bundled_library() -> Library:
    return _add_files(Library({}, {}), folders.yaml_files(ASSETS / "library"))


def load_library() -> Library:
    """The bundled library, with the user's files laid over it in the order of their names."""
    return _add_files(bundled_library(), folders.yaml_files(folders.library_folder()))


def _add_files(library: Library, paths: Iterable[Path]) -> Library:
    designs, officers, errors = dict(library.designs), dict(library.officers), []
    for path in paths:
        try:
            contents = Document(path).read(DesignFile)
        except FileError as error:
            errors.append(error)
        else:
            designs |= contents.designs_by_id
            officers |= {officer.id: officer for officer in contents.officers}
    return Library(designs, officers, tuple(errors))
