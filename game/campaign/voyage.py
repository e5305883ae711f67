"""The round of a cruise: choose a contact, fight or run, crew the prizes, and put in to port."""

from msgspec.structs import replace

from game.campaign import prizes
from game.campaign.campaign import Campaign
from game.campaign.contacts import contacts_for
from game.campaign.cruise import RAN, Commissioned, Contact, Cruise, CruiseEnd, LogEntry, Waiting
from game.campaign.spoils import Spoils
from game.campaign.squadron import room_for_marines, wages
from game.files.disk import unused_id
from game.geometry.plane import distance
from game.model.record import Record
from game.model.scenario import ShipSetup
from game.rules.phrases import counted

_RECRUITS = 7, 11
"""A port has between these numbers of marines to sign on."""
_JETTISONED, _JETTISONED_FOR_HUNTERS = 5, 3
"""A squadron that runs, or gives way to hunters, loses one part in this many of its money."""


def begin(campaign: Campaign, seed: int) -> Cruise:
    ships: dict[str, ShipSetup] = {}
    for ship in campaign.ships:
        ship_id = unused_id(ship.name, ships)
        ships[ship_id] = ShipSetup(id=ship_id, name=ship.name, design=ship.design, at=(0, 0))
    cruise = Cruise(
        campaign=campaign,
        seed=seed,
        track=(campaign.places[0].name,),
        money=campaign.money,
        ships=tuple(ships.values()),
        officers=tuple(Commissioned(campaign.officer(each)) for each in campaign.wardroom),
        met=campaign.wardroom,
    )
    story = tuple(filter(str.strip, campaign.briefing.splitlines()))
    return replace(
        cruise,
        marines=room_for_marines(cruise),
        contacts=contacts_for(cruise, just_hunted=False),
        log=(LogEntry(leg=0, place=cruise.place, title="The cruise begins", lines=story),),
    )


def close_with(cruise: Cruise, contact: Contact) -> Cruise:
    """Sails down a lane, which costs a leg's wages, and finds out what is really there."""
    assert cruise.waiting is Waiting.CHART
    assert contact in cruise.contacts
    track = *cruise.track, contact.place
    cruise = replace(cruise, contacts=(contact,), track=track, waiting=Waiting.BATTLE)
    cruise = prizes.after_risings(prizes.without_unsteered(cruise))
    owed = wages(cruise)
    if owed <= cruise.money:
        return replace(cruise, money=cruise.money - owed)
    unpaid = replace(cruise, money=0, marines=max(0, cruise.marines - 1))
    deserted = " A marine deserted." * bool(cruise.marines)
    return unpaid.logged("Short pay", f"There were not {owed} crowns for the wages.{deserted}")


def cost_of_running(cruise: Cruise) -> str:
    """What `run_away` would do, for the player."""
    if cruise.is_finale:
        return "The cruise ends here, and is lost."
    lost = _jettisoned(cruise)
    price = f"You jettison {counted(lost, 'crown')}" if lost else "You earn nothing"
    slow = " and lose every prize" * bool(cruise.prizes and cruise.contacts[0].hunter)
    return f"{price}{slow}. At {nearest_port(cruise)}, half as many will sign on."


def run_away(cruise: Cruise) -> Cruise:
    assert cruise.waiting is Waiting.BATTLE
    (contact,) = cruise.contacts
    line = f"{contact.prospect.name}: took one look, and declined the action."
    cruise = cruise.logged(RAN, line)
    if cruise.is_finale:
        return _ended(cruise, CruiseEnd.LOST)
    cruise = _in_port(_chased_off(cruise))
    return replace(cruise, recruits=cruise.recruits // 2)  # Few will sign with a captain who runs.


def after_battle(cruise: Cruise, record: Record) -> Cruise:
    assert cruise.waiting is Waiting.BATTLE
    spoils = Spoils(cruise, record)
    cruise = prizes.without_spare_hands(spoils.settled())
    if cruise.is_finale and spoils.won:
        return _ended(cruise, CruiseEnd.WON)
    if not cruise.warships:
        return _ended(cruise, CruiseEnd.SUNK)
    if cruise.is_finale:
        return _ended(cruise, CruiseEnd.LOST)
    if cruise.contacts[0].hunter and not spoils.won:
        cruise = _chased_off(cruise)
    return replace(cruise, waiting=Waiting.PRIZES)


def nearest_port(cruise: Cruise) -> str:
    here = cruise.campaign.place(cruise.place)
    ports = (place for place in cruise.campaign.places if place.port)
    return min(ports, key=lambda port: distance(port.at, here.at)).name


def ends_in_port(cruise: Cruise, place: str) -> bool:
    """Whether a battle there is followed by a port. The last before the finale always is."""
    port = cruise.campaign.place(place).port
    return not cruise.is_finale and (port or cruise.is_before_finale)


def sail_on(cruise: Cruise) -> Cruise:
    """Leaves the scene of a battle, or a port."""
    assert cruise.waiting in (Waiting.PRIZES, Waiting.PORT)
    to_port = cruise.waiting is Waiting.PRIZES and ends_in_port(cruise, cruise.place)
    cruise = prizes.without_unsteered(cruise)
    return _in_port(cruise) if to_port else _next_leg(cruise)


def _in_port(cruise: Cruise) -> Cruise:
    port = nearest_port(cruise)
    track = cruise.track + (port,) * (port != cruise.place)
    recruits = cruise.lots("recruits").roll(*_RECRUITS)
    return replace(cruise, track=track, recruits=recruits, credit=True, waiting=Waiting.PORT)


def _next_leg(cruise: Cruise) -> Cruise:
    just_hunted = cruise.contacts[0].hunter
    cruise = replace(cruise, leg=cruise.leg + 1, waiting=Waiting.CHART)
    return replace(cruise, contacts=contacts_for(cruise, just_hunted))


def _jettisoned(cruise: Cruise) -> int:
    return cruise.money // (_JETTISONED_FOR_HUNTERS if cruise.contacts[0].hunter else _JETTISONED)


def _chased_off(cruise: Cruise) -> Cruise:
    if lost := _jettisoned(cruise):
        line = f"Stores worth {counted(lost, 'crown')} went over the side, to lighten ship."
        cruise = replace(cruise, money=cruise.money - lost).logged("Chased off", line)
    for prize in cruise.prizes if cruise.contacts[0].hunter else ():
        cruise = prizes.cast_off(cruise, prize, "being too slow")
    return cruise


def _ended(cruise: Cruise, ending: CruiseEnd) -> Cruise:
    return replace(cruise, ending=ending, waiting=Waiting.NOTHING)
