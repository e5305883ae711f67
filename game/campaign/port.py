"""What can be done in port. Each thing is a `Deal`, which the window and the computer both read."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign import prizes
from game.campaign.campaign import MOST_SHIPS
from game.campaign.cruise import Commissioned, Cruise, Waiting
from game.campaign.officers import abilities_of, open_to
from game.campaign.squadron import cost, room_for_marines, squadron_table, worth
from game.editing.condition import Track, body_tracks, shot_tracks, system_tracks
from game.model.designs import Officer
from game.model.scenario import ShipSetup
from game.model.units import Craft, Group
from game.rules.condition import complement
from game.rules.phrases import counted

SYSTEMS, HULL, CREW, SHOTS, CRAFT = "systems", "hull", "crew", "shots", "craft"
CREDIT_NOTORIETY = 2
_BOTTOMLESS = 10**12
_PLURALS = {"box": "boxes"}
_MOST_OFFICERS = 6


class Deal(NamedTuple):
    title: str
    price: int
    """It costs this many crowns, or earns them if this is less than 0."""
    after: Cruise
    """This is the cruise once it is done, before it is paid for."""
    line: str = ""
    """The log says this of it."""
    barred: str = ""
    """This is why it cannot be done, whatever the money."""

    @property
    def refusal(self) -> str:
        short = self.price - self.after.money
        return self.barred or (f"That needs {short} crowns more." if short > 0 else "")


def accept(deal: Deal) -> Cruise:
    cruise = deal.after
    assert cruise.waiting is Waiting.PORT
    assert not deal.refusal
    paid = replace(cruise, money=cruise.money - deal.price)
    return paid.logged(f"In port at {cruise.place}", deal.line) if deal.line else paid


# Prizes


def sale_price(cruise: Cruise, points: int) -> int:
    return points * cruise.campaign.prices.sale // 100


def sale(cruise: Cruise, prize: ShipSetup) -> Deal:
    """It pays best, but people talk."""
    price = sale_price(cruise, _value(cruise, prize))
    line = f"Sold {prize.name} for {price} crowns."
    return Deal("Sell", -price, _parted_with(cruise, prize, notoriety=1), line)


def ransom(cruise: Cruise, prize: ShipSetup) -> Deal:
    """Her owners have her back, and call off some of the hunt."""
    price = _value(cruise, prize) * cruise.campaign.prices.ransom // 100
    line = f"Sent {prize.name} back to her owners, for {price} crowns."
    return Deal("Ransom", -price, _parted_with(cruise, prize, notoriety=-1), line)


def commission(cruise: Cruise, prize: ShipSetup) -> Deal:
    """A full prize crew becomes her crew for good. Her craft were lost when she was (B11)."""
    hands = prizes.hands_for(cruise, prize, prizes.THIRDS)
    barred = ""
    if not cruise.design(prize.design).thrust:
        barred = "She has no drive."
    elif len(cruise.warships) >= MOST_SHIPS:
        barred = f"A squadron has at most {MOST_SHIPS} ships."
    elif not prizes.can_crew(cruise, prize, hands):
        barred = f"She needs {counted(hands, 'marine')} for her crew."
    ship = replace(prize, prize=None)
    ship = replace(ship, empty=tuple(_new_craft(cruise, ship)))
    after = cruise if barred else prizes.crewed(cruise, prize, hands).with_ship(ship)
    price = cost(cruise, prize.design) * cruise.campaign.prices.commission // 100
    return Deal("Commission", price, after, f"Commissioned {prize.name}.", barred)


def paying_off(cruise: Cruise, ship: ShipSetup) -> Deal:
    """Sells a ship in commission. Her crew joins the marines."""
    price = _value(cruise, ship) * cruise.campaign.prices.ransom // 100
    crew = squadron_table(cruise).ship(ship.id).crew
    after = replace(cruise, marines=cruise.marines + crew).without_ship(ship)
    barred = "" if after.warships else "She is your last ship."
    return Deal("Pay off", -price, after, f"Paid off {ship.name}, for {price} crowns.", barred)


def _value(cruise: Cruise, ship: ShipSetup) -> int:
    table = cruise.laid_out((ship,))
    return worth(table, table.ship(ship.id))


def _parted_with(cruise: Cruise, prize: ShipSetup, notoriety: int) -> Cruise:
    cruise = prizes.crewed(cruise, prize, 0).without_ship(prize)
    return replace(cruise, notoriety=max(0, cruise.notoriety + notoriety))


# Repairs and stores


def repairs(cruise: Cruise, ship: ShipSetup) -> dict[str, Deal]:
    """Each job that a ship in commission needs. One that is too dear is done as far as can be."""
    prices, blank = cruise.campaign.prices, cruise.blank
    body = [track for track in body_tracks(blank, ship) if track.field != "marines_lost"]
    crew = [track for track in body if track.field == "crew_lost"]
    hull = [track for track in reversed(body) if track not in crew]
    jobs = {
        SYSTEMS: _mending(
            cruise, ship, "Mend", "system", system_tracks(blank, ship), prices.system
        ),
        HULL: _mending(cruise, ship, "Patch", "box", hull, prices.box),
        CREW: _mending(cruise, ship, "Sign on", "hand", crew, prices.hand)
        or _hands_without_berths(cruise, ship),
        SHOTS: _mending(cruise, ship, "Load", "shot", shot_tracks(blank, ship), prices.shot),
        CRAFT: next(_replacements(cruise, ship), None),
    }
    return {job: deal for job, deal in jobs.items() if deal}


def overhaul(cruise: Cruise) -> Deal:
    """Every job on every ship, at once."""
    done = replace(cruise, money=_BOTTOMLESS)
    for index in range(len(cruise.warships)):
        while jobs := repairs(done, done.warships[index]):
            done = accept(next(iter(jobs.values())))
    barred = "Nothing needs doing." * (done.ships == cruise.ships)
    after = replace(cruise, ships=done.ships)
    return Deal("Make all good", _BOTTOMLESS - done.money, after, barred=barred)


def _mending(
    cruise: Cruise, ship: ShipSetup, verb: str, noun: str, tracks: list[Track], each: int
) -> Deal | None:
    """Crew whose stars are gone with the hull must wait for it to be patched (D3)."""
    most = max(1, cruise.money // each) if each else sum(track.boxes for track in tracks)
    done = 0
    for track in tracks:
        if boxes := min(track.crossed(ship) - track.gone, most - done):
            ship = track._replace(gone=0).with_crossed(ship, track.crossed(ship) - boxes)
            done += boxes
    title = f"{verb} {counted(done, noun, _PLURALS.get(noun, ''))}"
    return Deal(title, done * each, cruise.with_ship(ship)) if done else None


def _hands_without_berths(cruise: Cruise, ship: ShipSetup) -> Deal | None:
    """They are listed before they can be had, so that the jobs add up to an overhaul's price."""
    if not (hands := ship.crew_lost):
        return None
    title, price = f"Sign on {counted(hands, 'hand')}", hands * cruise.campaign.prices.hand
    return Deal(title, price, cruise, barred="Her hull must be patched first.")


def _new_craft(cruise: Cruise, ship: ShipSetup) -> dict[str, Craft]:
    """What each of her berths would hold if she were new."""
    table = cruise.laid_out((ShipSetup(id=ship.id, design=ship.design, at=ship.at),))
    return {boat.berth or "": boat for boat in table.carried_by(table.ship(ship.id))}


def _replacements(cruise: Cruise, ship: ShipSetup) -> Iterator[Deal]:
    """A launch comes without her marines. A group is made up to strength."""
    for berth, boat in _new_craft(cruise, ship).items():
        full = complement(boat)
        missing = full if berth in ship.empty else ship.craft_lost.get(berth, 0)
        if berth not in ship.empty and not missing:
            continue
        stocked = replace(
            ship,
            empty=tuple(each for each in ship.empty if each != berth),
            craft_lost={key: lost for key, lost in ship.craft_lost.items() if key != berth},
        )
        if isinstance(boat, Group):
            title, points = f"Buy {counted(missing, 'fighter')}", boat.points * missing // full
        else:
            title, points = "Buy a launch", boat.points
        price = points * cruise.campaign.prices.craft // 100
        barred = "Her hangar or bay must be mended first." * (berth in ship.damaged)
        yield Deal(title, price, cruise.with_ship(stocked), barred=barred)


def credit(cruise: Cruise) -> Deal:
    """Stores that will never be paid for get a beaten squadron to sea again, and talked about."""
    crowns = cruise.campaign.prices.credit
    after = replace(cruise, credit=False, notoriety=cruise.notoriety + CREDIT_NOTORIETY)
    barred = "" if cruise.credit else "Your credit here is used up."
    line = f"Ran up {crowns} crowns with the chandler, and sailed before it was light."
    return Deal("Run up a bill", -crowns, after, line, barred)


def left_undone(cruise: Cruise) -> list[str]:
    """What could still be done here to make the squadron fit for battle."""
    undone = [
        f"{ship.name} needs repairs or stores that you can pay for."
        for ship in cruise.warships
        if any(not job.refusal for job in repairs(cruise, ship).values())
    ]
    if (short := room_for_marines(cruise) - cruise.marines) > 0 and not recruiting(cruise).refusal:
        undone.append(f"There is room for {counted(short, 'more marine')}.")
    due = (each.officer for each in cruise.officers if open_to(each))
    return undone + [f"{each.title} is due for promotion." for each in due]


# People


def recruiting(cruise: Cruise, wanted: int = 1) -> Deal:
    """Signs on so many marines, or as many as there are and can be paid."""
    each = cruise.campaign.prices.hand
    count = max(1, min(wanted, cruise.recruits, cruise.money // each if each else wanted))
    after = replace(cruise, marines=cruise.marines + count, recruits=cruise.recruits - count)
    barred = "" if cruise.recruits else "Nobody else here will sign."
    return Deal(f"Recruit {counted(count, 'marine')}", count * each, after, barred=barred)


def officer_on_offer(cruise: Cruise) -> Officer | None:
    """Each visit to a port has one, until she is hired."""
    campaign = cruise.campaign
    if not campaign.recruits or len(cruise.officers) >= _MOST_OFFICERS:
        return None
    chosen = cruise.lots("officer").pick(campaign.recruits)
    return None if chosen in cruise.met else campaign.officer(chosen)


def hiring(cruise: Cruise, officer: Officer) -> Deal:
    after = replace(
        cruise, officers=(*cruise.officers, Commissioned(officer)), met=(*cruise.met, officer.id)
    )
    price = cruise.campaign.prices.officer * max(1, sum(abilities_of(officer).values()))
    return Deal(f"Hire {officer.title}", price, after, f"{officer.title} joined the squadron.")
