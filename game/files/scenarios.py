"""Finds and loads scenarios and files of designs. What comes back is checked and self-contained."""

from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
lazy import logging
lazy import random

from game.files import folders
from game.files.disk import exists, is_folder
from game.files.document import Document, Fault
from game.files.errors import FileError, advice, quote
from game.files.library import DesignFile, Library, bundled_library, load_library
from game.files.limits import YAML_BYTES
from game.files.resolve import ids_defined, ids_lacking, resolve
from game.model.scenario import Scenario
from game.resources import SCENARIOS
lazy from game.files.checks.aftermath import aftermath_faults
lazy from game.files.checks.designs import construction_faults, reference_faults
lazy from game.files.checks.script import script_faults
lazy from game.files.checks.sides import side_faults
lazy from game.files.checks.terrain import terrain_faults
lazy from game.files.ftlibship.format import is_ship_file
lazy from game.files.saves import GAME_SUFFIX, LETTER_SUFFIX, is_save


class Listing(NamedTuple):
    """A scenario on offer. It has either its scenario or the error that loading it gave."""

    path: Path
    bundled: bool
    scenario: Scenario | None = None
    error: FileError | None = None

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def replaces_bundled(self) -> bool:
        return not self.bundled and self.id.casefold() in _bundled_files()


def find_file(source: str | Path) -> Path:
    """An existing path; or else the user's scenario, or the bundled one, that has this name."""
    if exists(source) and not is_folder(source):
        return Path(source)
    if named := files_named(str(source)):
        return named[0]
    if is_folder(source):
        raise FileError(source, "is a folder; name a file in it")
    remedy = advice(Path(source).stem, sorted(path.stem for path in _scenario_files()))
    raise FileError(source, f"there is no such file, nor a scenario of that name; {remedy}")


def files_named(name: str) -> list[Path]:
    """The scenarios that a name could mean, in any letter case. The first is the one it does."""
    paths = [*folders.yaml_files(folders.scenarios_folder()), *_bundled_files().values()]
    named = (path for path in paths if path.stem.casefold() == name.casefold())
    return sorted(named, key=lambda path: (path.parent == SCENARIOS, path.stem != name))


def list_scenarios() -> list[Listing]:
    """The bundled scenarios that the user has not replaced, then the user's."""
    read_once = cache(load_library)
    return [_listing(path, read_once) for path in _scenario_files()]


def load_scenario(source: str | Path, library: Callable[[], Library] = load_library) -> Scenario:
    """Loads a scenario by its path or its name. Raises FileError, as every loader here does."""
    document = _open(source)
    if not _is_scenario(document):
        raise FileError(document.path, "holds only designs; a scenario needs `name` and `sides`")
    return _load(document, Scenario, library)


def scenario_in(text: str, name: str) -> Scenario:
    """A scenario from another machine, which must bring all its designs. Errors use the name."""
    contents, nothing = text.encode(), Library({}, {})
    if len(contents) > YAML_BYTES:
        raise FileError(name, f"is over the limit of {YAML_BYTES >> 20} MB")
    document = Document(Path(name), contents)
    scenario = document.read(Scenario)
    if fault := first_fault(scenario, nothing):
        raise document.error(fault)
    return scenario


def load_file(source: str | Path) -> Scenario | DesignFile:
    """A scenario or a file of designs, whichever it is."""
    document = _open(source)
    return _load(document, Scenario) if _is_scenario(document) else _load(document, DesignFile)


def load_draft_designs(source: str | Path) -> tuple[DesignFile, list[FileError]]:
    """The designs that either kind of file defines or uses, and the construction rules broken."""
    document = _open(source)
    contents: Scenario | DesignFile
    if _is_scenario(document):
        contents, _ = _read(document, Scenario)
    else:
        contents, _ = _read(document, DesignFile)
    designs = DesignFile(
        name=contents.name,
        designs=contents.designs,
        launch_designs=contents.launch_designs,
        officers=contents.officers,
    )
    return designs, [document.error(fault) for fault in construction_faults(contents)]


def seed_for(scenario: Scenario, chosen: int | None = None) -> int:
    """The seed that was chosen, or else the file's, or else a fresh one."""
    if chosen is not None:
        return chosen
    return fresh_seed() if scenario.seed is None else scenario.seed


def fresh_seed() -> int:
    """A seed that is short to type. Every fresh seed comes from here, so a test can fix them."""
    return random.randrange(10**6)


def first_fault(contents: Scenario | DesignFile, library: Library | None = None) -> Fault | None:
    """What loading would refuse in resolved contents. `library` only widens the near misses."""
    return next(_faults(contents, library or bundled_library()), None)


def errors_in(source: str | Path, *faults: Fault) -> list[FileError]:
    """Gives positions to faults that only playing the scenario could find."""
    path = find_file(source)
    if not (faults and path.is_file()):  # A pipe cannot be read twice.
        return [FileError(path, fault.problem) for fault in faults]
    document = Document(path)
    document.read(Scenario)
    return list(map(document.error, faults))


def _faults(contents: Scenario | DesignFile, library: Library) -> Iterator[Fault]:
    """Only the first is sound: each check takes it that those before it found nothing."""
    yield from reference_faults(contents, library)
    yield from construction_faults(contents)
    if isinstance(contents, Scenario):
        yield from side_faults(contents, library)
        yield from terrain_faults(contents)
        yield from aftermath_faults(contents)
        yield from script_faults(contents)


@cache
def _bundled_files() -> dict[str, Path]:
    return {path.stem: path for path in folders.yaml_files(SCENARIOS)}


def _scenario_files() -> list[Path]:
    own = folders.yaml_files(folders.scenarios_folder())
    replaced = {path.stem.casefold() for path in own}
    return [path for name, path in _bundled_files().items() if name not in replaced] + own


def _listing(path: Path, library: Callable[[], Library]) -> Listing:
    bundled = path.parent == SCENARIOS
    try:
        return Listing(path, bundled, load_scenario(path, library))
    except FileError as error:
        return Listing(path, bundled, error=error)


def _open(source: str | Path) -> Document:
    """Says which file a name means if it could mean two, and what a file of another kind is for."""
    if Path(source).suffix.lower() in (GAME_SUFFIX, LETTER_SUFFIX):
        raise FileError(source, "is from a game with a friend; open it with `prizecrew join`")
    path = find_file(source)
    for hidden in files_named(str(source))[1:] if path != Path(source) else ():
        other = "the bundled scenario" if hidden.parent == SCENARIOS else quote(hidden.name)
        logging.getLogger(__name__).warning(
            "Using your scenario %s in place of %s.", quote(path.name), other
        )
    if is_save(path):
        raise FileError(path, "is a saved game; open it with `prizecrew play` or `replay`")
    if path.suffix.lower() == ".json" and is_ship_file(path):
        raise FileError(path, "holds ftLibShip ships; convert it first, with `prizecrew import`")
    document = Document(path)
    if document.has("finale"):
        raise FileError(path, "is a campaign; open it with `prizecrew campaign`")
    return document


def _is_scenario(document: Document) -> bool:
    """An unknown key counts for a scenario, so that `side` is met with `sides`."""
    defines = any(map(document.has, ("designs", "launch_designs", "officers")))
    return not (defines and document.has_only(DesignFile.__struct_fields__))


def _read[Contents: (Scenario, DesignFile)](
    document: Document, kind: type[Contents], users: Callable[[], Library] = load_library
) -> tuple[Contents, Library]:
    """Resolved, and checked as far as its designs' ids."""
    own = document.read(kind)
    if not ids_lacking(own):
        library = Library({}, {})
    else:
        # What is bundled is the same for everyone, whatever their own designs are called.
        library = bundled_library() if document.bundled else users()
    contents = resolve(own, library)
    wanted = (ids_defined(contents) - ids_defined(own)) | ids_lacking(contents)
    for file in library.unreadable:
        if file.ids & wanted:  # No other design may stand in for the one that was meant.
            raise file.error
    for fault in reference_faults(contents, library):
        raise _error(document, fault, contents, library)
    return contents, library


def _load[Contents: (Scenario, DesignFile)](
    document: Document, kind: type[Contents], users: Callable[[], Library] = load_library
) -> Contents:
    contents, library = _read(document, kind, users)
    if fault := first_fault(contents, library):
        raise _error(document, fault, contents, library)
    return contents


def _error(
    document: Document, fault: Fault, contents: Scenario | DesignFile, library: Library
) -> FileError:
    """What cannot be found may be in a library file that cannot be read."""
    if library.unreadable and ids_lacking(contents):
        aside = f"a file in your library cannot be read: {library.unreadable[0].error}"
        fault = fault._replace(problem=f"{fault.problem} ({aside})")
    return document.error(fault)
