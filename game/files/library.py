"""Designs and officers that any scenario may use by id: the user's own, over the bundled ones."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.files import folders, limits
from game.files.disk import read_bytes
from game.files.document import Document
from game.files.errors import FileError, quote
from game.model.data import Data
from game.model.designs import Designs, LaunchDesign, Officer, ShipDesign, by_id
from game.resources import ASSETS

_ID = re.compile(rb"""\bid["']?[ \t]*:[ \t]*["']?([^,}\]"'#\r\n]+)""", re.IGNORECASE)
_SIDES = re.compile(rb"^sides:", re.IGNORECASE | re.MULTILINE)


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


class Unreadable(NamedTuple):
    """One of the user's files, which stops only what names an id that seems to be in it."""

    error: FileError
    ids: frozenset[str]


class Library(NamedTuple):
    designs: Designs
    officers: dict[str, Officer]
    unreadable: tuple[Unreadable, ...] = ()
    clashes: tuple[FileError, ...] = ()
    """There is one for each design that a later file of the user's hides."""

    @property
    def errors(self) -> tuple[FileError, ...]:
        return (*(file.error for file in self.unreadable), *self.clashes)

    @property
    def taken_ids(self) -> set[str]:
        """Every id in use, even in unreadable files, since those may yet be mended."""
        return set(self.designs).union(*(file.ids for file in self.unreadable))


@cache
def bundled_library() -> Library:
    return _add_files(Library({}, {}), folders.yaml_files(ASSETS / "library"))


def load_library(without: str = "") -> Library:
    """The bundled library, with the user's files laid over it in the order of their names.

    `without` is the name of a file to leave out.
    """
    paths = folders.yaml_files(folders.library_folder())
    return _add_files(bundled_library(), (path for path in paths if path.name != without))


def _add_files(library: Library, paths: Iterable[Path]) -> Library:
    designs, officers = dict(library.designs), dict(library.officers)
    unreadable, clashes = [], []
    homes: dict[str, Path] = {}
    for path in paths:
        try:
            contents = _read(path)
        except FileError as error:
            unreadable.append(Unreadable(error, _ids_in(path)))
            continue
        for key, design in contents.designs_by_id.items():
            if key in homes and designs[key] != design:
                problem = f"its {quote(key)} is hidden by the one in {path.name}; change one's id"
                clashes.append(FileError(homes[key], problem))
            designs[key], homes[key] = design, path
        officers |= {officer.id: officer for officer in contents.officers}
    return Library(designs, officers, tuple(unreadable), tuple(clashes))


def _read(path: Path) -> DesignFile:
    document = Document(path)
    if document.has("sides"):
        raise FileError(path, f"is a scenario; move it to {folders.scenarios_folder()}")
    return document.read(DesignFile)


def _ids_in(path: Path) -> frozenset[str]:
    """Found in the bare text, as it may not be YAML. A stray scenario's ids are not a library's."""
    with suppress(FileError):
        if not _SIDES.search(text := read_bytes(path, limits.YAML_BYTES)):
            return frozenset(each.strip().decode(errors="replace") for each in _ID.findall(text))
    return frozenset()
