"""Cruises of the bundled pirate, set down wherever a test needs them."""

from functools import cache

from msgspec.structs import replace

from game.campaign import voyage
from game.campaign.cruise import Contact, Intelligence, Waiting
from game.campaign.loading import load_campaign
from game.model.scenario import PrizeCrew, ShipSetup


@cache
def pirate():
    return load_campaign("pirate")


def at_sea(seed=1, **changes):
    return replace(voyage.begin(pirate(), seed), **changes)


def facing(name, escorts=("corvette",), place="Sable", **changes):
    """It has closed with the contact of this name."""
    campaign = pirate()
    prospects = *campaign.contacts, *campaign.hunters, campaign.finale
    prospect = next(each for each in prospects if each.name == name)
    quarry = prospect.quarry[0] if prospect.quarry else ""
    contact = Contact(
        prospect=prospect,
        place=place,
        quarry=quarry,
        quarry_name="Quarry" * bool(quarry),
        escorts=escorts,
        pay=50,
        hunter=prospect in campaign.hunters,
        intelligence=Intelligence("Sighted", quarry, escorts, 40, 60),
    )
    leg = campaign.legs if prospect == campaign.finale else 1
    track = "Moultrie", place
    return at_sea(contacts=(contact,), track=track, leg=leg, waiting=Waiting.BATTLE, **changes)


def in_port(**changes):
    cruise = facing("A lone trader", place="Orrin")
    return replace(cruise, **{"waiting": Waiting.PORT, "recruits": 5, "credit": True} | changes)


def with_prize(cruise, design, hands):
    crew = PrizeCrew(hands, kept=True)
    prize = ShipSetup(id="booty", name="Booty", design=design, at=(0, 0), prize=crew)
    return replace(cruise, ships=(*cruise.ships, prize), marines=cruise.marines - hands)
