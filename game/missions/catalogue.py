"""The missions, and the way to make a scenario of one."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.files.library import bundled_library
from game.files.resolve import resolve
from game.match.navies import HUMANS, Navy
from game.missions import ambush, battle, convoy, raid, rescue, station
from game.missions.draft import Draft
from game.missions.mission import CALIBRATED, Mission
from game.model.scenario import Scenario

MISSIONS = {
    module.MISSION.id: module.MISSION for module in (battle, raid, convoy, ambush, rescue, station)
}
LEAST_POINTS, MOST_POINTS = CALIBRATED[0], CALIBRATED[-1]
_BLANK = Scenario(name="", sides=())


def generate(
    mission: Mission, points: int, seed: int, navies: Sequence[Navy] = HUMANS, **rules: object
) -> Scenario:
    """A scenario as it would be typed, which names the bundled designs and does not hold them.

    `rules` are fields of a scenario that choose its rules, such as `damage`.
    """
    if not LEAST_POINTS <= points <= MOST_POINTS:
        raise ValueError(f"a mission has from {LEAST_POINTS} to {MOST_POINTS} points")
    blank = replace(_BLANK, **rules)
    draft = Draft(blank, f"{mission.id} {seed}", points, mission.allowance(points), navies)
    return mission.write(draft)


def playable(
    mission: Mission, points: int, seed: int, navies: Sequence[Navy] = HUMANS, **rules: object
) -> Scenario:
    """The generated scenario as it would be once loaded."""
    return resolve(generate(mission, points, seed, navies, **rules), bundled_library())
