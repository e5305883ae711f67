"""Makes a scenario of the opening position of a game viewer's game."""

import math
from pathlib import Path

from msgspec.structs import replace

from game.files import limits
from game.files.disk import unused_id
from game.files.errors import FileError, quote
from game.files.ftlibship.format import Map, ShipPlacing
from game.files.ftlibship.importing import Import
from game.files.scenarios import first_fault
from game.geometry.plane import Point
from game.model.designs import ShipDesign
from game.model.scenario import Scenario, ShipSetup, SideSetup, TableSize
from game.rules.phrases import counted, listed


def opening_scenario(path: Path, imported: Import) -> tuple[Scenario, list[str]]:
    """The scenario, and each way in which it differs from the game. Raises FileError."""
    if not (game := imported.game):
        raise FileError(path, "holds ships, but no game to make a scenario of")
    if not imported.opening:
        raise FileError(path, "sets no ships out before its first move")
    opening = _Opening(game.map)
    for design, placing in imported.opening:
        opening.place(design, placing)
    scenario = Scenario(
        name=game.name or path.stem,
        table=opening.size,
        designs=tuple(dict.fromkeys(design for design, _ in imported.opening)),
        sides=opening.sides(),
    )
    if fault := first_fault(scenario):
        raise FileError(path, f"makes no sound scenario: {fault.problem}")
    if game.other_commands:
        others = counted(game.other_commands, "other command")
        opening.notes.append(f"only the opening position is kept, without the game's {others}")
    return scenario, list(dict.fromkeys(opening.notes))


class _Opening:
    def __init__(self, theirs: Map) -> None:
        least, most = limits.span_of("width")
        self.size = TableSize(*(min(max(n, least), most) for n in (theirs.width, theirs.height)))
        self.notes: list[str] = []
        self._fleets: dict[str, list[ShipSetup]] = {}
        self._ids: set[str] = set()
        if (self.size.width, self.size.height) != (theirs.width, theirs.height):
            self.notes.append(f'each edge of the table is kept between {least}" and {most:,}"')

    def place(self, design: ShipDesign, placing: ShipPlacing) -> None:
        ship_id = self._free_id(str(placing.id) or design.id)
        who = f"{design.title} ({ship_id})"
        course, speed = _whole(placing.facing) or 12, _whole(placing.speed)
        if (course % 12, speed) != (placing.facing % 12, placing.speed):
            self.notes.append(f"{who} is rounded to course {course} and speed {speed}")
        if placing.course is not None:
            self.notes.append(f"{who} had a vector of its own, and now moves the way it faces")
        at = self._point(placing, who)
        ship = ShipSetup(
            id=ship_id, name=design.title, design=design.id, at=at, course=course, speed=speed
        )
        self._fleets.setdefault(str(placing.owner), []).append(ship)

    def sides(self) -> tuple[SideSetup, SideSetup]:
        """A battle has two sides, however many players the game had."""
        (owner, ours), *others = self._fleets.items()
        enemy = listed(name for name, _ in others if name) if any(dict(others)) else ""
        theirs = [ship for _, ships in others for ship in ships]
        if not others:
            theirs = [self._opposite(ship) for ship in ours]
            self.notes.append("the game has only one side, so a copy of its ships faces it")
        elif len(others) > 1:
            self.notes.append(f"a battle has two sides, so all the rest fight {quote(owner)}")
        return (
            SideSetup(id="red", name=owner, ships=tuple(ours)),
            SideSetup(id="blue", name=enemy, ships=tuple(theirs)),
        )

    def _point(self, placing: ShipPlacing, who: str) -> Point:
        """Their y axis points down the table, and ours up it."""
        width, height = self.size.width, self.size.height
        if not placing.position:
            self.notes.append(f"{who} had no position, and is put in the middle")
            return width / 2, height / 2
        x, y = placing.position.x, height - placing.position.y
        if not (0 <= x <= width and 0 <= y <= height):
            self.notes.append(f"{who} was off the map, and is put on its edge")
        return min(max(round(x, 6), 0), width), min(max(round(y, 6), 0), height)

    def _opposite(self, ship: ShipSetup) -> ShipSetup:
        at = self.size.width - ship.at[0], self.size.height - ship.at[1]
        copy_id = self._free_id(ship.id)
        return replace(ship, id=copy_id, at=at, course=(ship.course + 5) % 12 + 1)

    def _free_id(self, name: str) -> str:
        free = unused_id(name, self._ids)
        self._ids.add(free)
        return free


def _whole(number: float) -> int:
    return math.floor(number + 0.5)
