"""Convoy: two freighters must cross the table, and one is enough."""

from game.missions.draft import Draft
from game.missions.forces import with_hull
from game.missions.mission import Mission
from game.missions.scenery import way_of
from game.model.scenario import Goal, Objective, Scenario

_POINTS_A_HULL_BOX = 45
"""Freighters grow with their escort, or a large blockade would sink them with its first shots."""


def _write(draft: Draft) -> Scenario:
    dice, edge, (blockade, owners) = draft.dice, draft.far_edge, draft.powers
    hull = 6 + draft.allowance // _POINTS_A_HULL_BOX
    design = with_hull("freighter", "convoy-freighter", "Convoy freighter", hull)
    y = dice.roll(16, 22)
    first, second = freighters = [
        draft.ship(name, design.id, (5, y + aside), 3, 4)
        for name, aside in zip(draft.merchants, (-2, 2), strict=False)
    ]
    escort = draft.squadron(1, draft.fleet(1, others=2), (14, y), 3, 4)
    hunters = draft.squadron(0, draft.fleet(0), (62, dice.roll(32, 36)), 9, 4)
    destroy = tuple(Goal(destroy=ship.id) for ship in freighters)
    escape = tuple(Goal(escape=ship.id, edge=edge) for ship in freighters)
    return draft.scenario(
        draft.side(0, hunters, Objective(all=destroy), ((58, 22), (70, 46))),
        draft.side(1, [*freighters, *escort], Objective(any=escape)),
        name=f"The {draft.world} convoy",
        turns=12,
        briefing=(
            f"{draft.world} has been waiting five months for {draft.cargo}. The {owners} has split"
            f" the load between {first.name} and {second.name}, and the {blockade} is lying across"
            " the only road.",
            "destroy both freighters. They gather speed every turn, so you may get only one pass,"
            " and every shot at the escort is one that they are spared.",
            f"bring either freighter out by the {edge} edge. Meet the blockade well ahead of them,"
            " and put the rocks between them and its guns.",
        ),
        aftermaths=(
            f"{draft.world} kept the dock lights on for another week, and then asked for terms.",
            f"They rang every bell on {draft.world}, and then queried the invoice.",
            f"Nothing reached {draft.world} but the news, and the blockade was too weak to stay.",
        ),
        keep_clear=[at for ship in freighters for at in way_of(ship, 66)],
        designs=(design,),
    )


MISSION = Mission("convoy", "Run the blockade", _write, (63, 72, 78, 84, 86))
