"""Writes a battle out as a scenario, with a script and dice that replay it whatever the seed."""

from collections import defaultdict
from itertools import groupby

from msgspec.structs import replace

from game.match.resume import dice_line, gist
from game.model.answers import Deployment
from game.model.record import Record
from game.model.scenario import Scenario
from game.players.script.transcript import Exchange, transcribe
from game.rules import engine
from game.rules.deployment import placed_at
from game.rules.dice import ImpossibleFace
from game.rules.refusal import Refusal

_CHANGED = "the rules have changed since this battle was played"


def as_scenario(record: Record) -> Scenario:
    """A turn that is not over is left out, since its orders may still be secret (T2).

    Raises ValueError if no turn is over, or if today's rules would not play the battle so.
    """
    by_turn = groupby(record.events, lambda event: event.turn)
    lines = {turn: dice_line(turn, list(events)) for turn, events in by_turn}
    set_up = lines.pop(0, dice_line(0, ()))
    if record.waiting and lines:
        lines.popitem()
    if not lines:
        raise ValueError("no turn of this battle is over yet")
    scenario = replace(_as_deployed(record), seed=record.seed, dice=set_up.dice)
    exchanges = _exchanges(replace(scenario, script=tuple(lines.values())), record)
    script = (
        replace(
            transcribe(turn, exchanges[turn], line.dice),
            initiative=line.initiative,
            note=record.notes.get(turn, ""),
        )
        for turn, line in lines.items()
    )
    return replace(scenario, script=tuple(script))


def _as_deployed(record: Record) -> Scenario:
    """The scenario with each ship where its player put it, which is where a script leaves it."""
    ships = (
        placed_at(record.opening.ship(ship_id), position)
        for decision in record.decisions
        if isinstance(decision.answer, Deployment)
        for ship_id, position in decision.answer.positions.items()
    )
    placed = {ship.id: {"at": ship.at, "course": ship.course, "facing": ship.bow} for ship in ships}
    sides = (
        replace(side, ships=tuple(replace(ship, **placed.get(ship.id, {})) for ship in side.ships))
        for side in record.scenario.sides
    )
    return replace(record.scenario, sides=tuple(sides))


def _exchanges(diced: Scenario, record: Record) -> defaultdict[int, list[Exchange]]:
    """Pairs each turn's answers with the questions that they were given to."""
    exchanges: defaultdict[int, list[Exchange]] = defaultdict(list)
    try:
        state, events = engine.start(diced, record.seed, scripted=True)
        happened = list(events)
        for decision in record.decisions:
            if question := state.question:
                exchanges[state.table.turn].append((question, decision.answer))
                state, events = engine.answer(state, decision.answer)
                happened += events
    except (Refusal, ImpossibleFace) as error:
        raise ValueError(f"{_CHANGED}: {error}") from error
    last = diced.script[-1].turn
    if gist(happened) != gist([event for event in record.events if event.turn <= last]):
        raise ValueError(f"{_CHANGED}, so its script would now end differently")
    return exchanges
