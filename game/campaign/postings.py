"""Which ship each of a squadron's officers serves in."""

from collections.abc import Mapping, Sequence

from game.model.designs import Designs, Officer, ShipDesign
from game.rules.construction import points_with_craft
from game.rules.officers import berths

_LEAST_HULL = 6
"""An officer is safer ashore than in a ship with fewer hull boxes than this."""


def postings(
    officers: Sequence[Officer], ships: Mapping[str, ShipDesign], designs: Designs
) -> dict[str, str]:
    """A ship's id for each officer who sails. The best ships are filled first (S14).

    A grappler goes where there are launches to help (S15). The first officer is the player, who
    always sails.
    """
    ranked = sorted(ships, key=lambda ship: -points_with_craft(ships[ship], designs))
    fit = [ship for ship in ranked if ships[ship].weapons and ships[ship].hull >= _LEAST_HULL]
    free = [ship for ship in fit or ranked[:1] for _ in range(berths(ships[ship]))]
    posts = {}
    for officer in sorted(officers[: len(free)], key=lambda each: -each.contact_dice):
        with_launches = (ship for ship in free if officer.contact_dice and ships[ship].bays)
        posts[officer.id] = next(with_launches, free[0])
        free.remove(posts[officer.id])
    return posts
