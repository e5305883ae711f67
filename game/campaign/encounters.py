"""The battle that a contact leads to: a layout for each sort, written on a mission's `Draft`.

The fleets start close and the turns are few, since a cruise has many battles.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.campaign import ContactSort
from game.campaign.contacts import filled_in, free_names
from game.campaign.cruise import OURS, THEIRS, Contact, Cruise
from game.campaign.squadron import cost, fights, mustered
from game.files.disk import unused_id
from game.geometry.plane import Point
from game.match.match import Match
from game.missions import names
from game.missions.draft import Draft
from game.missions.scenery import way_of
from game.model.scenario import Goal, Objective, PrizeCrew, Scenario, ShipSetup, Terrain
from game.model.standing_orders import StandingOrders
from game.players.computer.levels import derived_seed
from game.rules.equipment import HANGAR, numbered

_LANDMARKS = {"planet": 7, "asteroid": 3.5, "dust": 6, "debris": 4}
"""The radius of a place's scenery, in inches."""
_PIRATE_PRIZE_CREW = PrizeCrew(marines=3, kept=True)


class _Forces(NamedTuple):
    """The ships, which are yet to be placed. `quarry` has one ship or none."""

    ours: list[ShipSetup]
    quarry: list[ShipSetup]
    escorts: list[ShipSetup]


class _Layout(NamedTuple):
    ours: list[ShipSetup]
    theirs: list[ShipSetup]
    turns: int
    orders: tuple[str, str]
    objectives: tuple[Objective | None, Objective | None] = None, None
    lane: Sequence[Point] = ()
    """Terrain is kept clear of these points."""


def new_battle(cruise: Cruise) -> Match:
    """Its dice are fixed by the seed and the leg, and last battle's duties stay delegated."""
    match = Match(scenario_for(cruise), derived_seed(cruise.seed, "battle", cruise.leg))
    match.standing_orders[OURS] = StandingOrders(cruise.duties)
    return match


def scenario_for(cruise: Cruise) -> Scenario:
    """The battle with the contact that has been chosen."""
    (contact,) = cruise.contacts
    prospect = contact.prospect
    draft = Draft(cruise.blank, repr((cruise.seed, cruise.leg, contact.place)), 0, 0, ())
    draft.powers = [cruise.campaign.side, prospect.enemy]
    layout = _LAYOUTS[prospect.encounter](draft, _forces(cruise, contact))
    ours = draft.side(0, layout.ours, layout.objectives[0])
    theirs = draft.side(1, layout.theirs, layout.objectives[1])
    story, won, lost = (
        filled_in(text, cruise, contact)
        for text in (prospect.briefing, prospect.aftermath.won, prospect.aftermath.lost)
    )
    kind = cruise.campaign.place(contact.place).scenery
    landmarks = [Terrain(kind, draft.at(64, 47), _LANDMARKS.get(kind, 4), contact.place)]
    return draft.scenario(
        cruise.officered(replace(ours, id=OURS)),
        replace(theirs, id=THEIRS, officers=prospect.officers),
        name=f"{prospect.name}, at {contact.place}",
        turns=layout.turns,
        briefing=(story, *layout.orders),
        aftermaths=(won, lost, lost),
        landmarks=landmarks if kind else [],
        keep_clear=layout.lane,
        designs=cruise.blank.designs,
    )


def _forces(cruise: Cruise, contact: Contact) -> _Forces:
    ships = mustered(cruise)
    table = cruise.laid_out(ships)
    ours = [ship for ship in ships if fights(table.ship(ship.id))]
    ours.sort(key=lambda ship: (bool(ship.prize), -cost(cruise, ship.design)))
    taken = {*table.units}

    def new_ship(name: str, design: str) -> ShipSetup:
        taken.add(ship_id := unused_id(name, taken))
        return ShipSetup(id=ship_id, name=name, design=design, at=(0, 0))

    dice = cruise.lots("names")
    themes = [*dice.shuffled(theme) for theme in dice.shuffled(names.WARSHIPS)]
    free = (name for name in free_names(cruise, themes) if name != contact.quarry_name)
    quarry = [new_ship(contact.quarry_name, contact.quarry)] if contact.quarry else []
    if contact.prospect.encounter is ContactSort.CUTTING_OUT:  # At anchor, her pilots are ashore.
        hangars = numbered(HANGAR, len(cruise.design(contact.quarry).hangars))
        quarry = [replace(ship, empty=hangars) for ship in quarry]
    escorts = [new_ship(name, design) for design, name in zip(contact.escorts, free, strict=False)]
    return _Forces(ours, quarry, escorts)


def _chase(draft: Draft, forces: _Forces) -> _Layout:
    y, edge = draft.dice.roll(28, 32), draft.far_edge
    quarry, *escorts = draft.formation(forces.quarry + forces.escorts, (10, y), 3, 4)
    return _Layout(
        draft.formation(forces.ours, (draft.dice.roll(26, 34), 7), 12, 6),
        [quarry, *escorts],
        10,
        (
            f"board {quarry.name}, and steer her off the table or hold her to the end. Coast for a"
            " turn to release your launches. If you shoot her to pieces, you lose.",
            f"bring {quarry.name} out by the {edge} edge.",
        ),
        (Objective(capture=quarry.id), Objective(escape=quarry.id, edge=edge)),
        way_of(quarry, 62),
    )


def _rescue(draft: Draft, forces: _Forces) -> _Layout:
    taken = [replace(ship, prize=_PIRATE_PRIZE_CREW) for ship in forces.quarry]
    return _chase(draft, forces._replace(quarry=taken))


def _cutting_out(draft: Draft, forces: _Forces) -> _Layout:
    y = draft.dice.roll(20, 26)
    (quarry,) = draft.formation(forces.quarry, (44, y), 2, 0)
    guard = draft.formation(forces.escorts, (64, 12), 10, 6, turn=2)
    late = " Her guard comes up on turn 2." * bool(guard)
    return _Layout(
        draft.formation(forces.ours, (14, draft.dice.roll(18, 26)), 3, 7),
        [quarry, *guard],
        8,
        (
            f"board {quarry.name} before she gathers way, and steer her off the table or hold her"
            f" to the end. If you shoot her to pieces, you lose.{late}",
            f"{quarry.name} must still be yours, and on the table, when turn 8 ends.",
        ),
        (Objective(capture=quarry.id), Objective(protect=quarry.id)),
    )


def _convoy(draft: Draft, forces: _Forces) -> _Layout:
    y, edge = draft.dice.roll(14, 18), draft.far_edge
    (ward,) = draft.formation(forces.quarry, (12, y - 6), 3, 4)
    return _Layout(
        [*draft.formation(forces.ours, (24, y + 4), 2, 5), ward],
        draft.formation(forces.escorts, (58, 33), 8, 5),
        10,
        (
            f"bring {ward.name} out by the {edge} edge. She must gather speed to be there in time."
            " Meet the enemy well ahead of her. Any of them that you can board is yours.",
            f"take or destroy {ward.name}.",
        ),
        (
            Objective(escape=ward.id, edge=edge),
            Objective(any=(Goal(destroy=ward.id), Goal(capture=ward.id))),
        ),
        way_of(ward, 60),
    )


def _action(draft: Draft, forces: _Forces) -> _Layout:
    y = draft.dice.roll(16, 30)
    return _Layout(
        draft.formation(forces.ours, (16, y), 3, 6),
        draft.formation(forces.quarry + forces.escorts, (54, 46 - y), 9, 6),
        8,
        (
            "drive them off, or lead on points after turn 8. Any ship that you can board is yours,"
            " and a ship that leaves the table lives to fight again.",
            "destroy them, or lead on points.",
        ),
    )


def _showdown(draft: Draft, forces: _Forces) -> _Layout:
    flagship, foe = forces.ours[0], forces.quarry[0]
    ours = Objective(any=(Goal(destroy=foe.id), Goal(capture=foe.id)))
    theirs = Objective(any=(Goal(destroy=flagship.id), Goal(protect=foe.id)))
    return _action(draft, forces)._replace(
        turns=14,
        orders=(
            f"take or destroy {foe.name} by the end of turn 14, and do not lose {flagship.name}.",
            f"destroy {flagship.name}, or last out.",
        ),
        objectives=(ours, theirs),
    )


_LAYOUTS: dict[ContactSort, Callable[[Draft, _Forces], _Layout]] = {
    ContactSort.CHASE: _chase,
    ContactSort.CUTTING_OUT: _cutting_out,
    ContactSort.RESCUE: _rescue,
    ContactSort.CONVOY: _convoy,
    ContactSort.ACTION: _action,
    ContactSort.SHOWDOWN: _showdown,
}
