"""Raid: boarders must cut a merchant out of her anchorage, as her guard hurries back."""

from game.missions.draft import Draft
from game.missions.forces import boarders
from game.missions.mission import Mission
from game.model.scenario import Objective, Scenario, Terrain


def _write(draft: Draft) -> Scenario:
    dice, (raiders, owners) = draft.dice, draft.powers
    y = dice.roll(20, 24)
    prize = draft.ship(draft.merchants[0], "freighter", (44, y), 12, 0)
    raid = draft.squadron(
        0, draft.fleet(0, boarders(draft.navies[0], draft.points)), (9, dice.roll(18, 26)), 3, 6
    )
    guard = draft.fleet(1, others=1)
    watch = draft.squadron(1, guard[::2], (50, y - 8), 9, 2)
    patrol = draft.squadron(1, guard[1::2], (66, 12), 9, 8, turn=2)
    late = " The rest of the guard is back on turn 2." * bool(patrol)
    return draft.scenario(
        draft.side(0, raid, Objective(capture=prize.id), ((1, 8), (11, 40))),
        draft.side(1, [prize, *watch, *patrol], Objective(protect=prize.id)),
        name=f"The raid on {draft.world}",
        turns=10,
        briefing=(
            f"The freighter {prize.name} lies off {draft.world}, loading {draft.cargo} for the"
            f" {owners}. A clerk in the harbour office has sold her sailing date to the {raiders}.",
            "choose where to come in, board her, and hold her or steer her off the table. Your"
            " pinnaces are the raid, so keep their ship alive until they fly. If you shoot the"
            " freighter to pieces, you lose.",
            "she must still be yours, and on the table, when turn 10 ends. Kill the ship with the"
            f" pinnaces first, and keep your point defence near her.{late}",
        ),
        aftermaths=(
            f"{prize.name} has new paint and new papers. The clerk has a house by the sea.",
            f"{prize.name} sailed on the day advertised. The clerk did not come in to work.",
            "The cargo is still in orbit, and so are the lawyers.",
        ),
        landmarks=[Terrain("planet", draft.at(dice.roll(56, 62), 46), 9, draft.world)],
    )


MISSION = Mission("raid", "Cut out a freighter", _write, (38, 43, 63, 80, 90))
