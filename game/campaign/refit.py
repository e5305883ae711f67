"""Rebuilding a ship in port, to a design from the shipyard."""

from msgspec.structs import replace

from game.campaign.cruise import Cruise
from game.campaign.port import Deal, repairs
from game.editing.catalogue import Appraisal
from game.files.disk import unused_id
from game.files.library import Library, bundled_library
from game.model.designs import LaunchDesign, ShipDesign
from game.model.scenario import ShipSetup

_DOCK_FEE = 5
"""Any refit costs this percentage of the ship's points, besides what it adds."""
_LENGTHENING = 30
"""A yard can add at most this percentage to the mass at which a ship was built."""
_FRAME = "ftl", "merchant", "station", "type"
"""A yard cannot change these."""


def yard_library(cruise: Cruise) -> Library:
    """A refit may use the bundled craft and the campaign's, and none of the player's own."""
    bundled = bundled_library()
    return bundled._replace(designs=bundled.designs | cruise.designs)


def why_no_refit(cruise: Cruise, ship: ShipSetup) -> str:
    return "Make good her damage and losses first." if repairs(cruise, ship) else ""


def most_mass(cruise: Cruise, ship: ShipSetup) -> int:
    return _built_mass(cruise, ship) * (100 + _LENGTHENING) // 100


def _built_mass(cruise: Cruise, ship: ShipSetup) -> int:
    return cruise.frames.get(ship.design, cruise.design(ship.design).mass)


def keeping_frame(old: ShipDesign, new: ShipDesign) -> ShipDesign:
    return replace(new, **{key: getattr(old, key) for key in _FRAME})


def refit(cruise: Cruise, ship: ShipSetup, design: ShipDesign) -> Deal:
    """What is taken out pays for what goes in, but the yard gives no change."""
    old, library = cruise.design(ship.design), yard_library(cruise)
    design = replace(keeping_frame(old, design), id=unused_id(f"{ship.id}-refit", library.designs))
    new = Appraisal(design, library)
    barred = why_no_refit(cruise, ship) or new.problem
    if design.mass > (most := most_mass(cruise, ship)):
        barred = f"Her frame will bear a mass of {most} at most."
    if barred:
        return Deal("Refit", 0, cruise, barred=barred)
    before = Appraisal(old, library).points
    added = max(0, new.points - before)
    price = (before * _DOCK_FEE + added * cruise.campaign.prices.refit) // 100
    fresh = [each for key, each in new.designs.items() if key not in cruise.designs]
    after = replace(
        cruise.with_ship(replace(ship, design=design.id)),
        frames=cruise.frames | {design.id: _built_mass(cruise, ship)},
        refits=(*cruise.refits, *(each for each in fresh if isinstance(each, ShipDesign))),
        refit_launches=(*cruise.refit_launches, *(d for d in fresh if isinstance(d, LaunchDesign))),
    )
    return Deal("Refit", price, after, f"Refitted {ship.name}, for {price} crowns.")
