"""An engagement played many times through the rules themselves, where its odds are too tangled."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.model.answers import Bank, Defence, Task
from game.model.questions import AskBank, AskDefence, Engagement
from game.model.table import Table
from game.model.units import Group, Launch, Unit
from game.odds.what_if import rehearsal, with_units
from game.rules.dice import Dice
from game.rules.engagement.jobs import in_range, range_to
from game.rules.engagement.sequence import engage
from game.rules.play import Play, State

SAMPLES = 2000
BATCH = 10
"""Samples between one running estimate and the next."""


def before_jobs(table: Table, engagement: Engagement) -> Table:
    """The defender sees a table on which the attackers have already paid for their jobs."""
    restored: list[Unit] = []
    for unit_id, job in engagement.jobs.items():
        unit = table.units[unit_id]
        if isinstance(unit, Group) and unit.attacked:
            restored.append(replace(unit, attacked=False, endurance=unit.endurance + 1))
        elif isinstance(unit, Launch):
            inches = range_to(unit, table.units[job.target], engagement.paths)
            spent = [] if job.task is Task.DOGFIGHT else in_range(table, unit, unit.fired, inches)
            shots = {pack: left + (pack in spent) for pack, left in unit.shots.items()}
            restored.append(replace(unit, fired=(), shots=shots))
    return with_units(table, *restored)


def played_out(
    table: Table, engagement: Engagement, defence: Defence, samples: int, first_seed: int = 0
) -> Iterator[Table]:
    """The table after each playing. The seeds are always the same, and so is the estimate."""
    table = before_jobs(table, engagement)
    table = replace(
        table, initiative=table.initiative or engagement.attacker
    )  # S7 asks who has it.

    def declared(seed: int) -> State:
        play = rehearsal(table, seed, engagement.step)
        engage(play, engagement)
        return play.run()[0]

    # No die is rolled before the defender allocates, so that much is played only once.
    first = declared(first_seed)
    waits = first.question and not first.dice.count
    for seed in range(first_seed, first_seed + samples):
        state = replace(first, dice=Dice(seed)) if waits else declared(seed)
        yield answered(state, lambda *_: defence)


def answered(state: State, defend: Callable[[Table, Engagement], Defence]) -> Table:
    """Plays out an agenda that asks only for defences and banks."""
    while question := state.question:
        play = Play(state)
        if isinstance(question, AskBank):
            play.take(Bank(question.weapons[0]))
        else:
            assert isinstance(question, AskDefence)
            play.take(defend(state.table, question.engagement))
        state = play.run()[0]
    return state.table
