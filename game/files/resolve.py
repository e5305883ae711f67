"""Makes a file self-contained, by copying in what it uses from a library."""

from typing import TypeVar

from msgspec.structs import replace

from game.files.library import DesignFile, Library
from game.model.designs import Designs, LaunchDesign, ShipDesign
from game.model.scenario import Scenario

Contents = TypeVar("Contents", Scenario, DesignFile)


def resolve(contents: Contents, library: Library) -> Contents:
    """Adds, after the file's own, the designs and officers that it names and the library has."""
    own = contents.designs_by_id
    borrowed: Designs = {}
    wanted = _designs_named(contents)
    for design_id in wanted:  # The list grows as bays are met.
        if design_id not in own and design_id not in borrowed and design_id in library.designs:
            borrowed[design_id] = library.designs[design_id]
            wanted.extend(_carried(borrowed[design_id]))
    ships = [design for design in borrowed.values() if isinstance(design, ShipDesign)]
    launches = [design for design in borrowed.values() if isinstance(design, LaunchDesign)]
    officers = [library.officers.get(officer_id) for officer_id in _officers_lacking(contents)]
    return replace(
        contents,
        designs=(*contents.designs, *ships),
        launch_designs=(*contents.launch_designs, *launches),
        officers=(*contents.officers, *filter(None, officers)),
    )


def needs_library(contents: Scenario | DesignFile) -> bool:
    lacking = set(_designs_named(contents)) - set(contents.designs_by_id)
    return bool(lacking or _officers_lacking(contents))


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
