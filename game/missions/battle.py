"""Battle: two fair fleets deploy in secret, on a table that is the same from either end."""

from game.match.navies import HUMAN
from game.missions.draft import Draft
from game.missions.forces import common_core
from game.missions.mission import Mission
from game.model.scenario import Area, Objective, Scenario, Terrain


def _write(draft: Draft) -> Scenario:
    dice, place, (first, second) = draft.dice, draft.place, draft.powers
    core = common_core(dice, draft.points, draft.berths) if set(draft.navies) == {HUMAN} else []
    left = draft.fleet(0, core)
    right = draft.fleet(1, core, unlike=left)
    y, middle = dice.roll(14, 34), draft.at(36, 24)
    objective, landmarks = None, []
    orders = "deploy in secret, and then break their fleet or lead on points."
    match dice.roll(1, 3):
        case 1:
            objective = Objective(hold=Area(middle, 8, "the jump point"))
            stake = "Whoever holds the jump point can bring a second fleet through it."
            orders = "deploy in secret, and end the battle with the only ships at the jump point."
        case 2:
            landmarks = [Terrain("planet", middle, dice.roll(4, 5), draft.world)]
            stake = f"Nobody on {draft.world} has been asked, and they are watching from the roofs."
        case _:
            stake = "There is nothing here but the road to everywhere else."
    return draft.scenario(
        draft.side(0, draft.squadron(0, left, (11, y), 3, 6), objective, ((2, 4), (13, 44))),
        draft.side(1, draft.squadron(1, right, (61, 48 - y), 9, 6), objective, ((59, 4), (70, 44))),
        name=f"The battle of {place}",
        turns=12,
        briefing=(
            f"The {first} and the {second} both claim {place}, and each has sent a fleet to say so."
            f" {stake}",
            orders,
            "you have the same orders. Rocks stop shots and dust spoils them, so choose where to"
            " be seen, and bring all your guns to bear at once.",
        ),
        aftermaths=(
            f"The charts of {place} were reprinted in the {first}'s colours, wrecks and all.",
            f"The {second} kept {place}, and spent the winter finding out what it was good for.",
            "Both fleets went home and reported a victory.",
        ),
        landmarks=landmarks,
        keep_clear=[middle],
        paired=True,
    )


MISSION = Mission("battle", "Two even fleets meet", _write)
