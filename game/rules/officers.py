"""Officers: who serves where (S14), and what they add (S15)."""

from collections.abc import Mapping, Sequence

from game.model.designs import Officer, ShipDesign, ShipType
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship, Status
from game.rules.construction import ship_type
from game.rules.damage.hull import is_disabled
from game.rules.phrases import counted, listed

BERTHS = {ShipType.ESCORT: 1, ShipType.DESTROYER: 2, ShipType.CRUISER: 3, ShipType.BEHEMOTH: 4}


def berths(design: ShipDesign) -> int:
    """How many officers a ship can carry (S14)."""
    return BERTHS[ship_type(design)]


def deal_officers(
    ships: Sequence[Ship], officers: Sequence[Officer], posts: Mapping[str, str]
) -> dict[str, list[Officer]]:
    """Those with posts go aboard first, and the rest are dealt out. Any over stay ashore (S14)."""
    ranked = sorted(ships, key=lambda ship: -ship.points)
    places = [
        ship.id
        for dealt in range(max(BERTHS.values()))
        for ship in ranked
        if dealt < berths(ship.design)
    ]
    by_influence = sorted(officers, key=lambda officer: -officer.influence)
    aboard: dict[str, str] = {}
    for officer in by_influence:
        if (post := posts.get(officer.id)) and post in places:
            places.remove(post)
            aboard[officer.id] = post
    aboard |= zip([each.id for each in by_influence if each.id not in aboard], places, strict=False)
    return {s.id: [each for each in by_influence if aboard.get(each.id) == s.id] for s in ships}


def about_officer(officer: Officer, jury_rig: str) -> str:
    """An officer's abilities in words. `jury_rig` says what the damage rule makes of one (S15)."""
    dice = counted(officer.contact_dice, "more die", "more dice")
    rigs = counted(officer.free_jury_rigs, "free Jury Rig")
    abilities = (
        (officer.initiative, f"{officer.initiative:+} to the side's initiative roll"),
        (officer.extra_hull, counted(officer.extra_hull, "more hull box", "more hull boxes")),
        (officer.contact_dice, f"{dice} for contact rolls by this ship and its launches"),
        (officer.free_jury_rigs, f"{rigs} until the ship is disabled: {jury_rig}"),
    )
    gives = listed([words for amount, words in abilities if amount] or ["no special ability"])
    return f"Gives {gives} (S15). Influence {officer.influence}: the highest aboard commands (S14)."


def officer_jury_rigs_left(ship: Ship) -> int:
    """They last only while the ship is able (S15)."""
    if is_disabled(ship):
        return 0
    granted = sum(officer.free_jury_rigs for officer in ship.officers)
    return max(0, granted - ship.officer_jury_rigs)


def officer_contact_dice(table: Table, boarder: Gunship) -> int:
    """The contact dice that officers give a ship, or a launch that their ship released (S15)."""
    return sum(officer.contact_dice for officer in grapplers(table, boarder))


def grapplers(table: Table, boarder: Gunship) -> list[Officer]:
    """The officers who add to a boarder's contact dice."""
    ship = boarder
    if isinstance(ship, Launch):
        if not ship.carrier:
            return []
        ship = table.ship(ship.carrier)
    if ship.status is Status.DESTROYED:
        return []
    return [officer for officer in ship.officers if officer.contact_dice]
