"""Saves designs to the user's library, and takes them out, without losing anything else in it.

A new design gets a new file. A file is only ever rewritten if it is just as the writer left it,
so that one with a person's comments, anchors or layout is never touched.
"""

from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.files import folders, limits
from game.files.disk import delete, read_bytes, unused_id, write_atomically
from game.files.document import Document
from game.files.errors import FileError, quote
from game.files.library import DesignFile, load_library
from game.files.stamp import unstamped
from game.files.writer import to_yaml, write_yaml, yaml_file
from game.model.designs import LaunchDesign, ShipDesign

Design = ShipDesign | LaunchDesign


class Home(NamedTuple):
    """The file that one of the user's designs comes from."""

    path: Path
    contents: DesignFile

    @property
    def by_hand(self) -> bool:
        rewritten = to_yaml(self.holding(*self.contents.designs_by_id.values()))
        return unstamped(read_bytes(self.path, limits.YAML_BYTES)) != rewritten.encode()

    def holding(self, *designs: Design) -> DesignFile:
        return replace(file_of(*designs), name=self.contents.name, officers=self.contents.officers)


def homes() -> dict[str, Home]:
    """The file that defines each id. The last file wins, and one that cannot be read has no say."""
    found: dict[str, Home] = {}
    for path in folders.yaml_files(folders.library_folder()):
        try:
            contents = Document(path).read(DesignFile)
        except FileError:
            continue
        found |= dict.fromkeys(contents.designs_by_id, Home(path, contents))
    return found


def file_of(*designs: Design) -> DesignFile:
    return DesignFile(
        designs=tuple(each for each in designs if isinstance(each, ShipDesign)),
        launch_designs=tuple(each for each in designs if isinstance(each, LaunchDesign)),
    )


class Addition(NamedTuple):
    """A new file for the library, which is yet to be written."""

    path: Path
    contents: bytes
    designs: list[Design]

    def write(self) -> list[Design]:
        write_atomically(self.path, self.contents)
        return self.designs


def add_designs(name: str, *designs: Design, keep_ids: bool = False) -> list[Design]:
    """Writes them to one new file. Returns them with free ids: from their names, or their own."""
    return addition(name, *designs, keep_ids=keep_ids).write()


def addition(name: str, *designs: Design, keep_ids: bool = False) -> Addition:
    taken = load_library().taken_ids
    added = []
    for design in designs:
        keeps = keep_ids and design.id not in taken
        added.append(design if keeps else replace(design, id=unused_id(design.title, taken)))
        taken.add(added[-1].id)
    folder = folders.library_folder()
    stem = unused_id(name, {path.stem.casefold() for path in folders.yaml_files(folder)})
    path = folder / f"{stem}.yaml"
    return Addition(path, yaml_file(path, file_of(*added)), added)


def update_design(was: Design, design: Design) -> Design:
    """Replaces a design, which keeps its id.

    If its file has meanwhile been changed by hand or removed, it is added as a new one instead.
    """
    home = homes().get(was.id)
    if not home or home.by_hand or home.contents.designs_by_id[was.id] != was:
        return add_designs(design.title, design)[0]
    design = replace(design, id=was.id)
    _rewrite(home, *(home.contents.designs_by_id | {was.id: design}).values())
    return design


def delete_design(design_id: str) -> None:
    home = homes().get(design_id)
    if home is None:
        return
    if home.by_hand:
        raise FileError(home.path, f"was written by hand; take {quote(design_id)} out in an editor")
    _rewrite(home, *(each for each in home.contents.designs_by_id.values() if each.id != design_id))


def _rewrite(home: Home, *designs: Design) -> None:
    if designs or home.contents.officers:
        write_yaml(home.path, home.holding(*designs))
    else:
        delete(home.path)
