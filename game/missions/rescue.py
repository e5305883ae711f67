"""Rescue: a prize is being taken home by a handful of marines, and her own side wants her back."""

from msgspec.structs import replace

from game.missions.draft import Draft
from game.missions.forces import boarders
from game.missions.mission import Mission
from game.missions.scenery import way_of
from game.model.scenario import Objective, PrizeCrew, Scenario


def _write(draft: Draft) -> Scenario:
    dice, edge, (owners, captors) = draft.dice, draft.far_edge, draft.powers
    y = dice.roll(32, 35)
    prize = replace(
        draft.ship(draft.merchants[0], "q-ship", (8, y), 3, 4),
        hull_lost=dice.roll(2, 4),
        prize=PrizeCrew(marines=2),
    )
    escort = draft.squadron(1, draft.fleet(1, others=1), (13, y - 2), 3, 4)
    rescuers = draft.squadron(
        0, draft.fleet(0, boarders(draft.navies[0], draft.points)), (46, 8), 12, 6
    )
    return draft.scenario(
        draft.side(0, rescuers, Objective(capture=prize.id), ((36, 1), (56, 11))),
        draft.side(1, [prize, *escort], Objective(escape=prize.id, edge=edge)),
        name=f"The rescue of {prize.name}",
        turns=12,
        briefing=(
            f"The {captors} took the armed merchantman {prize.name} yesterday, with the {owners}'s"
            f" code books still in her safe. A prize crew is nursing her through {draft.place}, and"
            " has not yet found the key.",
            "cut across her bows, release your pinnaces and take her back. Then hold her, or steer"
            " her off the table. Her own people are locked in the hold: if you destroy her, you"
            " lose.",
            f"bring her out by the {edge} edge. She has too few aboard to stand a boarding, so"
            " stop the launches on their way in, or turn her bow to them.",
        ),
        aftermaths=(
            f"The master of {prize.name} was let out of the hold, and took the key from his boot.",
            f"The safe took the {captors} a week. The {owners} changed its codes in the spring.",
            "Nobody has the code books, but both sides have changed everything to be sure.",
        ),
        keep_clear=way_of(prize, 64),
    )


MISSION = Mission("rescue", "Retake a prize", _write, (43, 51, 57, 48, 42))
