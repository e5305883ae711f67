"""Picks a battle up from its record: where it was left, or from any earlier point."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from game.match.match import Match, corrections_in, turn_start
from game.model.answers import Rolled
from game.model.events import Event, Kind, apply
from game.model.record import Record
from game.model.script import ScriptTurn
from game.model.table import Table
from game.rules import engine
from game.rules.dice import Dice, ImpossibleFace
from game.rules.play import State
from game.rules.refusal import Refusal


class Resumed(NamedTuple):
    match: Match
    notice: str = ""
    """What to tell the player, if the turn has had to begin again."""


def resume(record: Record) -> Resumed:
    """Picks up at the very question where it was left, unless the rules now change that turn."""
    if record.waiting and not any(event.turn for event in record.events):
        return Resumed(_in_set_up(record))
    start = turn_start(record.events) if record.waiting else len(record.events)
    earlier = record.events[:start]
    table = reduce(apply, earlier, record.opening)
    dice = Dice(record.seed, len(faces_in(earlier)), asked=record.own_dice)
    if record.waiting and (state := _replayed(record, start, table, dice)):
        return Resumed(Match(record.scenario, record.seed, past=(record, state)))
    state, events = engine.resume(table, dice)
    decisions = tuple(each for each in record.decisions if each.turn <= table.turn)
    rewound = replace(record, events=earlier + events, decisions=decisions)
    notice = f"The rules have changed since this game was saved, so turn {table.turn + 1} restarts."
    match = Match(record.scenario, record.seed, past=(rewound, state))
    return Resumed(match, notice if record.waiting else "")


def branch(record: Record, position: int, seed: int) -> Resumed:
    """A new battle with fresh dice, from the last question within so many events of the start."""
    stops = [each.events_before for each in record.decisions if not isinstance(each.answer, Rolled)]
    if not (record.events and record.events[-1].outcome):
        stops.append(len(record.events))
    stop = max((each for each in stops if each <= position), default=min(stops, default=0))
    reached = record.events[stop - 1].turn if stop else 0
    return resume(
        replace(
            record,
            seed=seed,
            notes={turn: note for turn, note in record.notes.items() if turn <= reached},
            standing_orders={},  # They are the secret of whoever played, and are not taken over.
            events=record.events[:stop],
            decisions=tuple(each for each in record.decisions if each.events_before < stop),
            waiting=record.waiting if stop == len(record.events) else True,
        )
    )


def _in_set_up(record: Record) -> Match:
    """Before turn 1 the battle simply starts again, with the dice that it has had (T5, S10)."""
    diced = replace(record.scenario, dice=faces_in(record.events), script=(ScriptTurn(turn=1),))
    try:
        begun = engine.start(diced, record.seed, scripted=True, own_dice=record.own_dice)
        state, events = _answered_again(record, 0, begun)
    except Refusal, ImpossibleFace:
        state, events = engine.start(record.scenario, record.seed, own_dice=record.own_dice)
        record = replace(record, decisions=())
    if gist(events) != gist(record.events):
        record = replace(record, events=events)
    return Match(record.scenario, record.seed, past=(record, replace(state, script=None)))


def _answered_again(record: Record, turn: int, begun: engine.Progress) -> engine.Progress:
    """Gives a turn's answers again. Its events hold all typed dice but a half-made roll's."""
    state, events = begun
    for decision in (each for each in record.decisions if each.turn == turn):
        if not isinstance(decision.answer, Rolled) or decision.events_before == len(record.events):
            state, more = engine.answer(state, decision.answer)
            events += more
    return state, events


def faces_in(events: Sequence[Event]) -> tuple[int, ...]:
    return tuple(face for event in events for face in event.roll.faces)


def dice_line(turn: int, events: Sequence[Event]) -> ScriptTurn:
    """The dice, initiative and corrections that one turn's events had, as a script states them."""
    given = (event.initiative for event in events if event.initiative and not event.roll.faces)
    return ScriptTurn(
        turn=turn,
        corrections=corrections_in(events),
        initiative=next(given, None),
        dice=faces_in(events),
    )


def _replayed(record: Record, start: int, table: Table, dice: Dice) -> State | None:
    """Gives the last turn's answers again. None unless the same things happen."""
    turn, saved = table.turn + 1, record.events[start:]
    try:
        begun = engine.resume(table, dice, dice_line(turn, saved))
        state, happened = _answered_again(record, turn, begun)
    except Refusal, ImpossibleFace:
        return None
    same = state.question and gist(happened) == gist(saved)
    return replace(state, script=None) if same else None


def gist(events: Sequence[Event]) -> list[Event]:
    """What happened, without its wording, the units' names, or its dice's source and odds."""
    return [
        replace(
            event,
            text="",
            rule="",
            roll=replace(event.roll, invented=0, expected=0, labels=(), blanks=()),
            units=tuple(replace(unit, name="") for unit in event.units),
        )
        for event in events
        if event.kind not in (Kind.SKIPPED, Kind.DEPLOY)
    ]
