"""Ambush: a column is caught from the flank, and each side goes for the other's leaders."""

from game.missions.draft import Draft
from game.missions.forces import cost
from game.missions.mission import Mission
from game.model.scenario import Goal, Objective, Scenario, ShipSetup, Terrain
from game.rules.phrases import listed


def _destroy_leaders(ships: list[ShipSetup]) -> Objective:
    """A flagship alone would fall to the first broadside, so her second must go too."""
    return Objective(all=tuple(Goal(destroy=ship.id) for ship in ships[:2]))


def _write(draft: Draft) -> Scenario:
    dice, (hunters, quarry) = draft.dice, draft.powers
    first, second = (
        next(design for design in navy.flagships if 5 * cost(design) <= 2 * draft.points)
        for navy in draft.navies
    )
    x, y = dice.roll(48, 54), dice.roll(11, 14)
    ambush = draft.squadron(0, draft.fleet(0, [first]), (x, 39), 8, 3)
    fleet = draft.fleet(1, [second])
    van = len(fleet) - len(fleet) // 3
    column = draft.squadron(1, fleet[:van], (13, y), 3, 8)
    rearguard = draft.squadron(1, fleet[van:], (4, y + 4), 3, 10, turn=3)
    leaders, flags = (listed(ship.name for ship in ships[:2]) for ships in (ambush, column))
    late = " Your rearguard comes up on turn 3." * bool(rearguard)
    return draft.scenario(
        draft.side(0, ambush, _destroy_leaders(column), ((x - 10, 30), (x + 14, 47))),
        draft.side(1, column + rearguard, _destroy_leaders(ambush)),
        name=f"Ambush in {draft.place}",
        turns=12,
        briefing=(
            f"The {quarry}'s admiral is going home in {column[0].name}, by the short way through"
            f" {draft.place}. The {hunters} has been lying cold in the dust there for"
            f" {dice.pick(('four', 'six', 'nine'))} days.",
            f"place your ships in secret, and destroy {flags} before the column can gather."
            " The dust hides you, but it spoils your own aim too.",
            f"they will scatter if they lose their leaders, so turn and destroy {leaders}.{late}",
        ),
        aftermaths=(
            f"The {quarry} named a school after the admiral, and now goes the long way round.",
            "The admiral was home in time for dinner, and has told the story at every one since.",
            "The dust closed over both squadrons. Each still believes that it was ambushed.",
        ),
        landmarks=[Terrain("dust", draft.at(x, 41), 7, "The Veil")],
    )


MISSION = Mission("ambush", "Strike from the dust", _write, (102, 102, 104, 110, 116))
