"""Station: a station and its guardships must last until the relief has done its work."""

from game.missions.draft import Draft
from game.missions.forces import with_hull
from game.missions.mission import Mission
from game.model.scenario import Objective, Scenario, Terrain

_POINTS_A_HULL_BOX = 11
"""The station grows with its fleet, or a large attack would end with its first shots."""
_RELIEF, _TURNS = 4, 8


def _write(draft: Draft) -> Scenario:
    dice, (attackers, owners) = draft.dice, draft.powers
    hull = 8 + draft.allowance // _POINTS_A_HULL_BOX
    design = with_hull("outpost", "fortified-outpost", "Fortified outpost", hull)
    y = dice.roll(22, 26)
    station = draft.ship(f"{draft.world} Station", design.id, (54, y), 9, 0)
    attack = draft.squadron(0, draft.fleet(0), (10, dice.roll(18, 28)), 3, 7)
    fleet = draft.fleet(1, others=1)
    guard = draft.squadron(1, fleet[1::2], (49, y - 2), 9, 2)
    relief = draft.squadron(1, fleet[::2], (dice.roll(50, 58), 4), 11, 6, turn=_RELIEF)
    return draft.scenario(
        draft.side(0, attack, Objective(destroy=station.id), ((2, 6), (12, 42))),
        draft.side(1, [station, *guard, *relief], Objective(protect=station.id)),
        name=f"The siege of {station.name}",
        turns=_TURNS,
        briefing=(
            f"{station.name} fuels every ship that the {owners} has beyond {draft.place}. The"
            f" {attackers} has drawn off her squadron with a false distress call, and the trick"
            " will not hold for long.",
            f"destroy the station by the end of turn {_TURNS}. She cannot move, but she fires all"
            " round. Close quickly, and slow in time to stay in range.",
            f"the station must be standing when turn {_TURNS} ends. The relief arrives on turn"
            f" {_RELIEF}; until then, make them pay for every inch.",
        ),
        aftermaths=(
            f"{draft.world} has a ring now. The {owners}'s frontier moved back eleven parsecs.",
            "The station's canteen stayed open throughout, and has put up a plaque to say so.",
            "The station is still on the charts, though nobody is advised to call there.",
        ),
        landmarks=[Terrain("planet", draft.at(70, dice.roll(38, 44)), 10, draft.world)],
        keep_clear=[draft.at(x, y) for x in range(36, 54, 3)],
        designs=(design,),
    )


MISSION = Mission("station", "Hold until relieved", _write, (59, 72, 80, 88, 90))
