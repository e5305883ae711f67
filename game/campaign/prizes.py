"""Crewing prizes by thirds (B10), out of the marines who would otherwise board."""

from itertools import count

from msgspec.structs import replace

from game.campaign.cruise import Cruise
from game.campaign.squadron import thirds_manned
from game.model.scenario import PrizeCrew, ShipSetup
from game.model.units import Party, Station
from game.rules.crew import stations_manned
from game.rules.phrases import counted

THIRDS = len(Station)
_RISINGS = 6, 2, 1, 0
"""By thirds manned: her prisoners retake her on this many faces of a die, on each leg."""


def hands_for(cruise: Cruise, prize: ShipSetup, thirds: int) -> int:
    """The fewest marines who can man so many of her stations."""
    design = cruise.design(prize.design)
    return next(n for n in count() if stations_manned(design, Party(marines=n)) >= thirds)


def hands_aboard(prize: ShipSetup) -> int:
    return prize.prize.marines if prize.prize else 0


def can_crew(cruise: Cruise, prize: ShipSetup, hands: int) -> bool:
    return 0 <= hands <= cruise.marines + hands_aboard(prize)


def crewed(cruise: Cruise, prize: ShipSetup, hands: int) -> Cruise:
    """Moves marines to or from a prize. One with too few to steer her is cast off on sailing."""
    assert can_crew(cruise, prize, hands)
    moved = replace(cruise, marines=cruise.marines + hands_aboard(prize) - hands)
    return moved.with_ship(replace(prize, prize=PrizeCrew(hands, kept=True)))


def rising_chance(thirds: int) -> float:
    return _RISINGS[thirds] / 6


def without_spare_hands(cruise: Cruise) -> Cruise:
    """Calls back the boarders who are more than a full prize crew."""
    for prize in cruise.prizes:
        cruise = crewed(cruise, prize, min(hands_aboard(prize), hands_for(cruise, prize, THIRDS)))
    return cruise


def cast_off(cruise: Cruise, prize: ShipSetup, why: str) -> Cruise:
    """Her prize crew comes back."""
    let_go = crewed(cruise, prize, 0).without_ship(prize)
    return let_go.logged("Prizes cast off", f"{prize.name} was cast off, {why}.")


def without_unsteered(cruise: Cruise) -> Cruise:
    for prize in cruise.prizes:
        if not thirds_manned(cruise, prize):
            cruise = cast_off(cruise, prize, "with nobody to steer her")
    return cruise


def after_risings(cruise: Cruise) -> Cruise:
    """On passage, the prisoners in a prize that is short of hands may take her back."""
    for prize in cruise.prizes:
        if cruise.lots("rising", prize.id).random() < rising_chance(thirds_manned(cruise, prize)):
            crew = counted(hands_aboard(prize), "marine")
            line = f"The prisoners in {prize.name} rose in the night, and got away with {crew}."
            cruise = cruise.without_ship(prize).logged("A rising", line)
    return cruise
