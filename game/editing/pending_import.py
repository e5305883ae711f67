"""Ships that have been read from ftLibShip files, and wait to go into the library."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from game.files.ftlibship.importing import Imported, Refused, import_ships
from game.files.library import load_library
from game.files.shelf import Design, add_designs


class PendingImport:
    """Nothing is written until `shelve`. Both that and `read` raise FileError."""

    def __init__(self) -> None:
        self.paths: list[Path] = []
        self.ships: list[Imported] = []
        self.refused: list[Refused] = []
        self.known = 0
        """This many are left out, so that importing a file twice makes no copies."""

    def read(self, path: Path) -> None:
        library, waiting = load_library(), [ship.design for ship in self.ships]
        ships, refused = import_ships(path, library.taken_ids | {each.id for each in waiting})
        designs = (*library.designs.values(), *waiting)
        owned = {replace(design, id="") for design in designs}
        new = [ship for ship in ships if replace(ship.design, id="") not in owned]
        self.paths.append(path)
        self.ships += new
        self.refused += refused
        self.known += len(ships) - len(new)

    def shelve(self) -> Sequence[Design]:
        designs = (ship.design for ship in self.ships)
        return add_designs(self.paths[0].stem, *designs, keep_ids=True)
