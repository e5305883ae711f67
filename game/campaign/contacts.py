"""The contacts that a leg offers, and what intelligence makes of them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.campaign.campaign import MOST_SHIPS, ContactSort, Landfall, Prospect
from game.campaign.cruise import Contact, Cruise, Intelligence
from game.campaign.squadron import cost, flagship, points
from game.missions import names
from game.missions.dice import Lots

BLANKS = "quarry", "place", "flagship", "cargo"
"""A contact's texts may have these in braces."""
BLANK = re.compile(r"\{(\w+)\}")
_OFFERED = 3
_STRENGTHS = 80, 120
"""An enemy has between these percentages of the strength that its sort of contact has."""
_SLIGHT = 50
"""A slight contact has at most this strength."""
_MOST_HUNTED = 60


class _Source(NamedTuple):
    name: str
    error: int
    """Its estimate is out by up to this percentage."""
    made_out: float
    missed: float
    """These are the chances that it knows an escort's class, and that it does not see her."""


_SOURCES = (
    _Source("Sighted", 10, 1, 0),
    _Source("Reported", 25, 0.6, 0.1),
    _Source("Rumoured", 50, 0.25, 0.3),
)


def threat(cruise: Cruise) -> int:
    """The points of a full-strength enemy. `growth` does not count in the finale."""
    campaign, rates = cruise.campaign, cruise.campaign.threat
    at_first = sum(cost(cruise, ship.design) for ship in campaign.ships)
    growth = 0 if cruise.is_finale else max(0, points(cruise) - at_first) * rates.growth // 100
    known = rates.per_leg * (cruise.leg - 1) + rates.per_notoriety * cruise.notoriety
    return rates.base + known + growth


def finale_strength(cruise: Cruise) -> int:
    """About the points that the last enemy would have. It keeps up with a great squadron."""
    campaign = cruise.campaign
    usual = threat(replace(cruise, leg=campaign.legs)) * campaign.finale.strength
    return max(usual, points(cruise) * campaign.threat.finale_least) // 1000 * 10


def hunt_chance(cruise: Cruise) -> float:
    """The chance that hunters bar a leg, at this notoriety. They never bar two running."""
    percent = min(_MOST_HUNTED, cruise.notoriety * cruise.campaign.threat.hunt)
    return percent / 100 if cruise.campaign.hunters else 0


def contacts_for(cruise: Cruise, just_hunted: bool) -> tuple[Contact, ...]:
    """One for each of up to three lanes, with a port among them if a lane leads to one."""
    campaign, dice = cruise.campaign, cruise.lots("contacts")
    places = dice.shuffled(campaign.neighbours(cruise.place))
    if cruise.is_finale:
        return (_contact(cruise, dice, campaign.finale, places[0]),)
    hunters = _due(campaign.hunters, cruise.leg)
    if dice.random() < hunt_chance(cruise) and hunters and not just_hunted:
        hunter = _freshest(cruise, dice, hunters)[0]
        return (_contact(cruise, dice, hunter, places[0], hunter=True),)
    port = next((place for place in places if place.port), places[0])
    places = dice.shuffled([port, *(place for place in places if place != port)][:_OFFERED])
    pairs = zip(places, _prospects(cruise, dice, len(places)), strict=False)
    return tuple(_contact(cruise, dice, prospect, place) for place, prospect in pairs)


def _prospects(cruise: Cruise, dice: Lots, count: int) -> list[Prospect]:
    """One is slight, for a squadron that needs a rest."""
    due = _freshest(cruise, dice, _due(cruise.campaign.contacts, cruise.leg))
    slight = [prospect for prospect in due if prospect.strength <= _SLIGHT]
    rest = [prospect for prospect in due if prospect.strength > _SLIGHT]
    chosen = [*slight[:1], *rest, *slight[1:]][:count]
    return sorted(chosen, key=lambda prospect: prospect.strength)


def enemy_strength(cruise: Cruise, contact: Contact) -> int:
    """The true points of the enemy's warships."""
    own = _armed_quarry(cruise, contact.prospect, contact.quarry)
    return own + sum(cost(cruise, design) for design in contact.escorts)


def filled_in(text: str, cruise: Cruise, contact: Contact) -> str:
    """One of a contact's texts, with its blanks filled in."""
    cargo = cruise.lots("cargo", contact.place).pick(names.CARGOES)
    words = dict(
        zip(BLANKS, (contact.quarry_name, contact.place, flagship(cruise).name, cargo), strict=True)
    )
    return BLANK.sub(lambda blank: words.get(blank[1], blank[0]), text)


def free_names(cruise: Cruise, choices: Sequence[str]) -> list[str]:
    taken = {ship.name for ship in cruise.ships}
    return [name for name in choices if name not in taken] or [f"Second {choices[0]}"]


def _due(prospects: Sequence[Prospect], leg: int) -> list[Prospect]:
    return [prospect for prospect in prospects if prospect.first_leg <= leg]


def _freshest(cruise: Cruise, dice: Lots, prospects: Sequence[Prospect]) -> list[Prospect]:
    """Those least often met come first, so that no story is told twice while another waits."""
    return sorted(dice.shuffled(prospects), key=lambda prospect: cruise.times_met(prospect.name))


def _contact(
    cruise: Cruise, dice: Lots, prospect: Prospect, place: Landfall, hunter: bool = False
) -> Contact:
    quarry = name = ""
    if designs := prospect.quarry:
        along = (cruise.leg - 1) / cruise.campaign.legs * len(designs) + dice.random() * 2 - 1
        quarry = designs[min(max(int(along), 0), len(designs) - 1)]
        choices = names.MERCHANTS if cruise.design(quarry).merchant else dice.pick(names.WARSHIPS)
        name = prospect.quarry_name or dice.pick(free_names(cruise, choices))
    share = 100 if cruise.is_finale else dice.roll(*_STRENGTHS)
    budget = threat(cruise) * prospect.strength * share // 100**2
    if cruise.is_finale:
        budget = max(budget, finale_strength(cruise))
    escorts = _escorts(cruise, dice, prospect, budget - _armed_quarry(cruise, prospect, quarry))
    source = _SOURCES[0] if cruise.is_finale else dice.pick(_SOURCES)
    growth = threat(cruise) / max(1, cruise.campaign.threat.base)
    return Contact(
        prospect=prospect,
        place=place.name,
        quarry=quarry,
        quarry_name=name,
        escorts=escorts,
        pay=5 * round(prospect.pay * share / 100 * (1 + growth) / 10),
        hunter=hunter,
        intelligence=_intelligence(cruise, dice, source, prospect, quarry, escorts),
    )


def _armed_quarry(cruise: Cruise, prospect: Prospect, quarry: str) -> int:
    """The quarry's points, if she is the enemy's and has guns."""
    hostile = quarry and prospect.encounter is not ContactSort.CONVOY
    return cost(cruise, quarry) if hostile and cruise.design(quarry).weapons else 0


def _escorts(cruise: Cruise, dice: Lots, prospect: Prospect, budget: int) -> tuple[str, ...]:
    """As few ships as will spend the budget, since a small battle is a quick one."""
    costs = {design: cost(cruise, design) for design in prospect.escorts}
    escorts: list[str] = []
    while len(escorts) < MOST_SHIPS:
        # A ship that is a little too dear is nearer the mark than none.
        fitting = sorted((d for d in costs if costs[d] <= 1.25 * budget), key=costs.__getitem__)
        if not fitting:
            break
        escorts.append(dice.pick(fitting[-2:] if len(escorts) < 2 else fitting[-1:]))
        budget -= costs[escorts[-1]]
    if not escorts and prospect.encounter.needs_escorts:
        return (min(costs, key=costs.__getitem__),)
    return tuple(sorted(escorts, key=costs.__getitem__, reverse=True))


def _intelligence(
    cruise: Cruise,
    dice: Lots,
    source: _Source,
    prospect: Prospect,
    quarry: str,
    escorts: tuple[str, ...],
) -> Intelligence:
    seen = [design for design in escorts if dice.random() >= source.missed]
    seems = prospect.disguise or quarry
    truth = _armed_quarry(cruise, prospect, quarry) + sum(cost(cruise, d) for d in escorts)
    guess = truth * dice.roll(100 - source.error, 100 + source.error) / 100
    least, most = (10 * round(guess * (100 + sign * source.error) / 1000) for sign in (-1, 1))
    made_out = [design * (dice.random() < source.made_out) for design in seen]
    return Intelligence(
        source.name, seems, tuple(sorted(made_out, key=lambda d: not d)), least, most
    )
