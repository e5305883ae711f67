"""Trying for contact, by launch or by ship, and who crosses (B3, B6, B11)."""

from functools import reduce

from msgspec.structs import replace

from game.model.answers import Attempt
from game.model.events import Kind, Roll
from game.model.questions import AskAttempt
from game.model.rolls import Purpose, RollFor
from game.model.table import Table
from game.model.units import Gunship, Launch, Party, Ship, Status
from game.rules.boarding.approach import (
    Approach,
    boardable,
    contact_dice,
    contact_range,
    contact_score,
    ship_approach,
)
from game.rules.boarding.prizes import without
from game.rules.credits import thanks_to
from game.rules.crew import company
from game.rules.dice import D6
from game.rules.officers import grapplers, officer_contact_dice
from game.rules.phrases import counted, people
from game.rules.play import Play
from game.rules.refusal import Refusal


def in_reach(table: Table, ship: Ship) -> dict[str, Approach]:
    """The approach to each ship that is in reach of one that has moved (B1)."""
    if ship.ready_turn > table.turn:  # B12
        return {}
    return {
        target.id: approach
        for target in boardable(table, ship, contact_range(table))
        if (approach := ship_approach(table, ship, target))
    }


def launch_boards(play: Play, launch: Launch, target: Ship, approach: Approach) -> None:
    clamped = replace(launch, status=Status.ON_HULL, carrier=target.id, marines=0)
    _try(play, launch, target, approach, Party(marines=launch.marines), [clamped])


def ship_boards(play: Play, ship: Ship, target: Ship, party: Party) -> None:
    """Tries for contact with what the defenders' fire has left of the party (B3)."""
    table = play.table
    if party := party_left(table, ship, party):
        approach = in_reach(table, ship)[target.id]
        _try(play, ship, target, approach, party, without(table, ship, party))
    else:
        text = f"{ship.name} has nobody left of the party for {target.name}"
        play.emit(Kind.MISS, "B3", text, unit=ship.id, source=target.id)


def party_left(table: Table, ship: Ship, party: Party) -> Party:
    """A party is never more than those who are still aboard (B3)."""
    aboard = company(table, ship)
    return Party(min(party.marines, aboard.marines), min(party.crew, aboard.crew))


def check_attempt(table: Table, question: AskAttempt, answer: Attempt) -> None:
    if not answer.target:
        return
    ship = table.ship(question.ship)
    if answer.target not in question.targets:
        raise Refusal("B1", f"{answer.target} is not in reach of {ship.name}")
    check_party(table, ship, answer.party)


def check_party(table: Table, ship: Ship, party: Party) -> None:
    aboard = company(table, ship)
    if not (party and 0 <= party.marines <= aboard.marines and 0 <= party.crew <= aboard.crew):
        raise Refusal("B3", f"name a party out of the {people(aboard)} aboard {ship.name}")


def _try(
    play: Play,
    boarder: Gunship,
    target: Ship,
    approach: Approach,
    party: Party,
    emptied: list[Gunship],
) -> None:
    """`emptied` is the boarder, and any craft in its bays, once the party has crossed."""
    roll = Roll()
    how = f"({approach.how}, difference {approach.difference})"
    if approach.matched:
        how = "(course and speed matched)"
    if not approach.automatic:
        purpose = Purpose(boarder.id, RollFor.CONTACT, f"{boarder.name}'s try for contact {how}")
        roll = play.roll(D6, contact_dice(play.table, boarder, boarder.armour), purpose)
        if officers := grapplers(play.table, boarder):
            extra = counted(officer_contact_dice(play.table, boarder), "more die", "more dice")
            how = f"{how.removesuffix(')')}, {extra} {thanks_to(officers)})"
        if reduce(contact_score(play.table.house_rules), roll.scores) <= approach.difference:
            text = f"{boarder.name} fails to grapple {target.name} {how}"
            play.emit(Kind.MISS, "B6", text, unit=boarder.id, source=target.id, roll=roll)
            return
    if target.side == boarder.side:
        crew, marines = target.crew + party.crew, target.marines + party.marines
        boarded, doing = replace(target, crew=crew, marines=marines), "and reinforces it with"
    else:
        boarded, doing = replace(target, boarders=target.boarders + party), "and boards with"
    text = f"{boarder.name} makes contact with {target.name} {how} {doing} {people(party)}"
    play.emit(
        Kind.CONTACT, "B6", text, *emptied, boarded, source=target.id, roll=roll, path=approach.path
    )
