"""Whether the terrain and the deployment zones fit the table, and leave room for the units."""

from collections.abc import Iterator

from game.files.document import Fault, Place
from game.geometry.plane import Point, distance
from game.model.designs import title_of
from game.model.scenario import GroupSetup, LaunchSetup, Scenario, ShipSetup
from game.rules.terrain.kinds import terrain_name
from game.rules.terrain.sight import rock_at


def terrain_faults(scenario: Scenario) -> Iterator[Fault]:
    width, height = scenario.table.width, scenario.table.height
    for index, piece in enumerate(scenario.terrain):
        # A planet may lie mostly beyond an edge, but some of it must show.
        x, y = piece.at
        if distance(piece.at, (min(max(x, 0), width), min(max(y, 0), height))) >= piece.radius:
            problem = f"{terrain_name(piece)} is wholly off the table; move it, or take it out"
            yield Fault(("terrain", index, "at"), problem)
    for index, side in enumerate(scenario.sides):
        for key in ("ships", "launches", "fighters"):
            for number, unit in enumerate(getattr(side, key)):
                yield from _start_faults(("sides", index, key, number), unit, scenario)
        if zone := side.deploy:
            place = ("sides", index, "deploy")
            for key, corner in (("from", zone.start), ("to", zone.end)):
                yield from off_table(
                    (*place, key), "a corner of the deployment zone", corner, scenario
                )
            if not any(zone.holds(ship.at) and not ship.arrives for ship in side.ships):
                whose = side.name or title_of(side.id)
                problem = f"no ship starts in the zone of {whose}; put those that deploy inside it"
                yield Fault(place, problem)


def off_table(place: Place, what: str, point: Point, scenario: Scenario) -> Iterator[Fault]:
    (x, y), width, height = point, scenario.table.width, scenario.table.height
    if not (0 <= x <= width and 0 <= y <= height):
        extent = f"x runs from 0 to {width:g}, and y from 0 to {height:g}"
        yield Fault(place, f"{what} is off the table; {extent}")


def _start_faults(
    place: Place, unit: ShipSetup | LaunchSetup | GroupSetup, scenario: Scenario
) -> Iterator[Fault]:
    name = unit.name or title_of(unit.id)
    if rock := rock_at(scenario.terrain, unit.at):
        problem = f"{name} starts inside {terrain_name(rock)}; move one of them"
        yield Fault((*place, "at"), problem)
    if unit.arrives > scenario.turns:
        problem = f"{name} would arrive after the last turn, which is {scenario.turns}"
        yield Fault((*place, "arrives"), problem)
