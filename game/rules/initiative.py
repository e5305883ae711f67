"""Initiative, and the order in which the sides act (T3)."""

from collections.abc import Callable, Container, Sequence
from typing import Any

from game.model.data import Data
from game.model.designs import Officer
from game.model.events import Kind, Phase, Step
from game.model.questions import Question
from game.model.rolls import Purpose, RollFor
from game.model.table import Table
from game.model.units import Ship, Unit
from game.rules.credits import thanks_to
from game.rules.dice import D6, joined
from game.rules.play import Play


def roll_initiative(play: Play) -> None:
    table = play.table
    line = (play.script or {}).get(table.turn)
    if line and line.initiative:
        text = f"The initiative goes to {table.side(line.initiative).name}"
        play.emit(Kind.INITIATIVE, "T3", text, initiative=line.initiative)
        return
    bonuses = [initiative_bonus(table, side.id) for side in table.sides]
    credit = "".join(
        f"; {side.name} has {bonus:+} {thanks_to(_leaders(table, side.id))}"
        for side, bonus in zip(table.sides, bonuses, strict=True)
        if bonus
    )
    purposes = [
        Purpose(side.id, RollFor.INITIATIVE, f"The initiative of {side.name}")
        for side in table.sides
    ]
    while not play.table.initiative:
        roll = joined(*(play.roll(D6, 1, purpose) for purpose in purposes))
        first, second = (face + bonus for face, bonus in zip(roll.faces, bonuses, strict=True))
        if first == second:
            play.emit(
                Kind.INITIATIVE, "T3", f"The initiative is tied at {first}{credit}", roll=roll
            )
        else:
            winner = table.sides[second > first]
            low, high = sorted((first, second))
            text = f"The initiative goes to {winner.name}, {high} to {low}{credit}"
            play.emit(Kind.INITIATIVE, "T3", text, roll=roll, initiative=winner.id)


def initiative_bonus(table: Table, side: str) -> int:
    """What a side's officers on the table add to its initiative roll (S15)."""
    return sum(officer.initiative for officer in _leaders(table, side))


def _leaders(table: Table, side: str) -> list[Officer]:
    ships = table.active(Ship, side)
    return [officer for ship in ships for officer in ship.officers if officer.initiative]


def acting_order(table: Table, step: Step) -> tuple[str, str]:
    """The winner acts first in the fire phase, and the loser in the other two."""
    assert table.initiative
    winner, loser = table.initiative, table.enemy_of(table.initiative)
    return (winner, loser) if step.phase is Phase.FIRE else (loser, winner)


class AlternatingStep(Data, frozen=True):
    """A step in which the sides alternate, each choosing which of its units goes next."""

    can_act: Callable[[Table, Any], bool]
    """During the step it may lapse, but only as the unit itself changes or another leaves play."""
    question: Callable[[str, Step, tuple[str, ...]], Question]
    actor: Callable[[Any], str]
    """The unit that an answer is for."""
    act: Callable[[Play, Any], None]


def alternate(play: Play, step: AlternatingStep, units: Sequence[Unit]) -> None:
    first, _ = acting_order(play.table, play.step)
    play.then(_offer, step, first, [unit.id for unit in units], None)


def _offer(
    play: Play, step: AlternatingStep, due: str, waiting: Sequence[str], last: Table | None
) -> None:
    """`last` is the table on which all those waiting were found able to act."""
    table = play.table
    doubtful = _in_doubt(last, table) if last else table.units
    units = table.units
    waiting = [
        key
        for key in waiting
        if key not in doubtful or (units[key].active and step.can_act(table, units[key]))
    ]
    for side in (due, table.enemy_of(due)):
        if able := [key for key in waiting if units[key].side == side]:
            play.ask(step.question(side, play.step, tuple(able)), _take, step, side, waiting)
            return


def _in_doubt(last: Table, table: Table) -> Container[str]:
    """The units that have changed, or all of them if one has left play."""
    changed = [key for key, unit in last.units.items() if unit is not table.units[key]]
    return changed if all(table.units[key].active for key in changed) else table.units


def _take(
    play: Play, answer: Any, step: AlternatingStep, side: str, waiting: Sequence[str]
) -> None:
    actor, last = step.actor(answer), play.table
    step.act(play, answer)
    rest = [unit_id for unit_id in waiting if unit_id != actor]
    play.then(_offer, step, last.enemy_of(side), rest, last)
