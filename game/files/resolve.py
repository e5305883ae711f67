"""Makes a file self-contained, by copying in what it uses from a library."""

from msgspec.structs import replace

from game.files.library import DesignFile, Library
from game.model.designs import Designs, LaunchDesign, ShipDesign
from game.model.scenario import Scenario


def resolve[Contents: (Scenario, DesignFile)](contents: Contents, library: Library) -> Contents:
    """Adds, after the file's own, the designs and officers that it names and the library has."""
    borrowed = _borrow(contents, library)
    return replace(
        contents,
        designs=contents.designs + borrowed.designs,
        launch_designs=contents.launch_designs + borrowed.launch_designs,
        officers=contents.officers + borrowed.officers,
    )


def ids_lacking(contents: Scenario | DesignFile) -> set[str]:
    """The designs and officers that it names and does not define."""
    designs = set(_designs_named(contents)) - set(contents.designs_by_id)
    return designs.union(_officers_lacking(contents))


def ids_defined(contents: Scenario | DesignFile) -> set[str]:
    return set(contents.designs_by_id).union(officer.id for officer in contents.officers)


def _borrow(contents: Scenario | DesignFile, library: Library) -> DesignFile:
    own = contents.designs_by_id
    designs: Designs = {}
    wanted = _designs_named(contents)
    for design_id in wanted:  # The list grows as bays are met.
        if design_id not in own and design_id not in designs and design_id in library.designs:
            designs[design_id] = library.designs[design_id]
            wanted.extend(_carried(designs[design_id]))
    return DesignFile(
        designs=tuple(each for each in designs.values() if isinstance(each, ShipDesign)),
        launch_designs=tuple(each for each in designs.values() if isinstance(each, LaunchDesign)),
        officers=tuple(filter(None, map(library.officers.get, _officers_lacking(contents)))),
    )


def _designs_named(contents: Scenario | DesignFile) -> list[str]:
    named = [design_id for design in contents.designs for design_id in _carried(design)]
    for side in contents.sides if isinstance(contents, Scenario) else ():
        named += [ship.design for ship in side.ships] + [launch.design for launch in side.launches]
    return named


def _carried(design: ShipDesign | LaunchDesign) -> list[str]:
    bays = design.bays if isinstance(design, ShipDesign) else ()
    return [bay.carries for bay in bays if bay.carries]


def _officers_lacking(contents: Scenario | DesignFile) -> list[str]:
    sides = contents.sides if isinstance(contents, Scenario) else ()
    own = {officer.id for officer in contents.officers}
    named = dict.fromkeys(officer_id for side in sides for officer_id in side.officers)
    return [officer_id for officer_id in named if officer_id not in own]
