"""Suggested boardings: a launch's flight, and a ship's try for contact."""

from game.geometry.plane import advance
from game.model.answers import Attempt, Flight
from game.model.questions import AskAttempt
from game.model.table import Table
from game.model.units import Launch, Party, Ship
from game.rules.boarding.approach import RING, flight_path, launch_approach
from game.rules.crew import company, strength
from game.rules.refusal import Refusal


def suggested_flight(table: Table, launch: Launch) -> Flight:
    """The way in with the lowest velocity difference, or else staying put."""
    options = []
    for target in table.active(Ship, table.enemy_of(launch.side)):
        quarters = [advance(target.at, target.course + turn, 2 * RING) for turn in (4, -4)]
        for via in ((), *((point,) for point in quarters)):
            flight = Flight(via, board=target.id)
            try:
                path = flight_path(table, launch, flight)
            except Refusal:
                continue
            options.append((launch_approach(path, target).difference, flight))
    return min(options, key=lambda option: option[0])[1] if options else Flight()


def suggest_attempt(table: Table, question: AskAttempt) -> Attempt:
    """All the marines, against an enemy that they outnumber."""
    party = Party(marines=company(table, table.ship(question.ship)).marines)
    for target in map(table.ship, question.targets):
        boarders = strength(party + target.boarders)
        if party and target.side != question.side and boarders > strength(company(table, target)):
            return Attempt(target.id, party)
    return Attempt()
