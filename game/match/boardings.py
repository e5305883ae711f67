"""Each try at boarding in a record: what came of it, and what its odds were."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from game.match.timeline import Timeline
from game.model.answers import Attack, Attempt, Defence
from game.model.events import Event, Kind, Step
from game.model.record import Decision
from game.model.table import Table
from game.odds.boarding import Odds
from game.odds.wave import wave_odds
from game.rules.engagement.jobs import attempted, declared

_TRIES = (Kind.CONTACT, Kind.MISS)


class Boarding(NamedTuple):
    """All of a wave's launches that make for one ship, or one ship's try."""

    decision: Decision
    defence: Defence
    boarders: tuple[str, ...]
    target: str
    survived: bool
    contact: bool
    held: bool
    """Whether the boarders' side had the ship once the fight was over."""
    ending: str
    """The sentence that settled it: empty if the record stops first."""


def boardings(timeline: Timeline) -> list[Boarding]:
    """Read from the record alone, with no rule run."""
    found = []
    decisions, events = timeline.record.decisions, timeline.events
    for index, decision in enumerate(decisions):
        if not (runs := _runs(decision, events)):
            continue
        rest = _rest_of_turn(decision, events)
        defence = _defence(decisions[index + 1 : index + 2], events)
        table = timeline.table_at(decision.events_before + len(rest))
        for target, boarders in runs.items():
            found.append(_boarding(decision, defence, tuple(boarders), target, rest, table))
    return found


def stages(boarding: Boarding, odds: Odds | None) -> list[tuple[str, float | None, bool]]:
    """Each stage's name, its chance if that is known, and whether it came about."""
    return [
        ("Gets through", odds.survive if odds else None, boarding.survived),
        ("Makes contact", odds.contact if odds else None, boarding.contact),
        ("Has the ship", odds.capture if odds else None, boarding.held),
    ]


def chances(timeline: Timeline, boarding: Boarding) -> Iterator[Odds | None]:
    """Today's rules give these, for the defence that was made. Each is closer than the last."""
    try:
        yield from _chances(timeline, boarding)
    except Exception:  # An old save may break any later rule, and must still be watched.
        yield None


def _chances(timeline: Timeline, boarding: Boarding) -> Iterator[Odds]:
    decision, answer = boarding.decision, boarding.decision.answer
    table = timeline.table_at(decision.events_before)
    if isinstance(answer, Attempt):
        engagement = attempted(table, table.ship(boarding.boarders[0]), answer)
    else:
        assert isinstance(answer, Attack)
        engagement = declared(table, Step.APPROACH, decision.side, answer)
    for wave in wave_odds(table, engagement, boarding.defence):
        yield wave.targets[boarding.target]


def _rest_of_turn(decision: Decision, events: Sequence[Event]) -> list[Event]:
    following = events[decision.events_before :]
    return list(takewhile(lambda event: event.turn == decision.turn, following))


def _runs(decision: Decision, events: Sequence[Event]) -> dict[str, list[str]]:
    """Groups the boarders by the ship that they make for."""
    answer, runs = decision.answer, dict[str, list[str]]()
    if isinstance(answer, Attempt) and answer.target:
        # The next event is the ship's own, even if it is destroyed before it can roll.
        later = (each for each in _rest_of_turn(decision, events) if each.kind is not Kind.SKIPPED)
        if (attempt := next(later, None)) and attempt.unit:
            runs[answer.target] = [attempt.unit]
    elif isinstance(answer, Attack):
        for launch, flight in answer.flights.items():
            if flight.board:
                runs.setdefault(flight.board, []).append(launch)
    return runs


def _defence(following: Sequence[Decision], events: Sequence[Event]) -> Defence:
    for decision in following:
        steps = [event.step for event in events[decision.events_before :][:1]]
        if isinstance(decision.answer, Defence) and steps == [Step.APPROACH]:
            return decision.answer
    return Defence()


def _boarding(
    decision: Decision,
    defence: Defence,
    boarders: tuple[str, ...],
    target: str,
    events: list[Event],
    table: Table,
) -> Boarding:
    """`events` are the rest of the turn, and `table` is as they leave it."""
    own = [event for event in events if event.unit in boarders]
    tries = [event for event in own if event.kind in _TRIES]
    contacts = [event for event in tries if event.kind is Kind.CONTACT]
    verdicts = (Kind.CAPTURE, Kind.REPULSE, Kind.DESTROYED)
    fates = [event for event in events if event.unit == target and event.kind in verdicts]
    losses = [event for event in own if event.kind is Kind.DESTROYED]
    ship = table.units[target]
    held = bool(contacts) and ship.side == decision.side and ship.active
    endings = (fates or (contacts if held else [])) if contacts else tries or losses
    ending = endings[-1].text if endings else ""
    return Boarding(decision, defence, boarders, target, bool(tries), bool(contacts), held, ending)
