"""Writes a battle out as a scenario, with a script and dice that replay it whatever the seed."""

from collections import defaultdict
from itertools import groupby, islice

from msgspec.structs import replace

from game.match.resume import dice_line, faces_in, gist
from game.model.answers import Answer, Concede, Deployment, Rolled
from game.model.questions import AskRoll
from game.model.record import Record
from game.model.scenario import Scenario
from game.players.script.transcript import Exchange, named_dice, transcribe
from game.rules import engine
from game.rules.deployment import placed_at
from game.rules.refusal import Refusal

_CHANGED = "the rules have changed since this battle was played"


def as_scenario(record: Record) -> Scenario:
    """A turn that is not over is left out, since its orders may still be secret (T2).

    Raises ValueError if no turn is over, or if today's rules would not play the battle so.
    """
    by_turn = groupby(record.events, lambda event: event.turn)
    lines = [replace(dice_line(turn, list(events)), dice=()) for turn, events in by_turn if turn]
    lines = lines[:-1] if record.waiting else lines
    if not lines:
        raise ValueError("no turn of this battle is over yet")
    scenario = replace(_as_deployed(record), seed=record.seed, script=tuple(lines))
    exchanges = _exchanges(scenario, record)
    script = (
        transcribe(replace(line, note=record.notes.get(line.turn, "")), exchanges[line.turn])
        for line in lines
    )
    return replace(scenario, dice=named_dice(exchanges[0]), script=tuple(script))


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


def _exchanges(scenario: Scenario, record: Record) -> defaultdict[int, list[Exchange]]:
    """Plays the battle again, asking for each roll, and pairs each answer with its question."""
    exchanges: defaultdict[int, list[Exchange]] = defaultdict(list)
    faces = iter(faces_in(record.events))
    answers = (each.answer for each in record.decisions if not isinstance(each.answer, Rolled))
    try:
        state, events = engine.start(scenario, record.seed, scripted=True, own_dice=True)
        happened = list(events)
        while question := state.question:
            if isinstance(question, AskRoll):
                answer: Answer = Rolled(tuple(islice(faces, question.count)))
            else:
                answer = next(answers, Concede())
            exchanges[state.table.turn].append((state.view, answer))
            state, events = engine.answer(state, answer)
            happened += events
    except Refusal as error:
        raise ValueError(f"{_CHANGED}: {error}") from error
    last = scenario.script[-1].turn
    if gist(happened) != gist([event for event in record.events if event.turn <= last]):
        raise ValueError(f"{_CHANGED}, so its script would now end differently")
    return exchanges
