"""Ships that have been read from ftLibShip files, and wait to go into the library."""

from pathlib import Path

from msgspec.structs import replace

from game.files.ftlibship.importing import Import, Imported, Refused, import_ships
from game.files.library import load_library
from game.files.shelf import Addition, Design, addition
from game.model.designs import ShipDesign


class PendingImport:
    """It writes nothing. Each method may raise FileError."""

    def __init__(self) -> None:
        self.paths: list[Path] = []
        self.inert = False
        """Whether ships carry what this game lacks as dead weight (C5)."""
        self.ships: list[Imported] = []
        self.refused: list[Refused] = []
        self.known = 0
        """This many are left out, so that importing a file twice makes no copies."""
        self.game: tuple[Path, Import] | None = None
        """The last of the files that is a game with ships set out."""

    @property
    def could_be_inert(self) -> bool:
        return self.inert or any(ship.could_be_inert for ship in self.refused)

    def read(self, path: Path) -> None:
        library, waiting = load_library(), [ship.design for ship in self.ships]
        found = import_ships(path, library.taken_ids | {each.id for each in waiting}, self.inert)
        owned = set(map(_as_built, (*library.designs.values(), *waiting)))
        new = [ship for ship in found.ships if _as_built(ship.design) not in owned]
        self.paths.append(path)
        self.ships += new
        self.refused += found.refused
        self.known += len(found.ships) - len(new)
        if found.opening:
            self.game = path, found

    def with_inert(self, inert: bool) -> PendingImport:
        """The same files, read again with or without dead weight."""
        again = PendingImport()
        again.inert = inert
        for path in self.paths:
            again.read(path)
        return again

    def for_the_library(self) -> Addition:
        designs = (ship.design for ship in self.ships)
        return addition(self.paths[0].stem, *designs, keep_ids=True)


def _as_built(design: Design) -> Design:
    """A ship is the same ship whatever its id, and whichever fleet or class it was filed under."""
    if isinstance(design, ShipDesign):
        return replace(design, id="", fleet="", ship_class="")
    return design
