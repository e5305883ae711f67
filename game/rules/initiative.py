"""Initiative, and the order in which the sides act (T3)."""

from collections.abc import Callable, Sequence
from typing import Any

from game.model.data import Data
from game.model.events import Kind, Phase, Step
from game.model.questions import Question
from game.model.table import Table
from game.model.units import Ship, Unit
from game.rules.dice import D6
from game.rules.play import Play


def roll_initiative(play: Play) -> None:
    table = play.table
    line = (play.script or {}).get(table.turn)
    if line and line.initiative:
        text = f"The initiative goes to {table.side(line.initiative).name}"
        play.emit(Kind.INITIATIVE, "T3", text, initiative=line.initiative)
        return
    bonuses = [initiative_bonus(table, side.id) for side in table.sides]
    while not play.table.initiative:
        roll = play.roll(D6, 2)
        first, second = (face + bonus for face, bonus in zip(roll.faces, bonuses, strict=True))
        if first == second:
            play.emit(Kind.INITIATIVE, "T3", f"The initiative is tied at {first}", roll=roll)
        else:
            winner = table.sides[second > first]
            low, high = sorted((first, second))
            text = f"The initiative goes to {winner.name}, {high} to {low}"
            play.emit(Kind.INITIATIVE, "T3", text, roll=roll, initiative=winner.id)


def initiative_bonus(table: Table, side: str) -> int:
    """S15."""
    return sum(officer.initiative for ship in table.active(Ship, side) for officer in ship.officers)


def acting_order(table: Table, step: Step) -> tuple[str, str]:
    """The winner acts first in the fire phase, and the loser in the other two."""
    assert table.initiative
    winner, loser = table.initiative, table.enemy_of(table.initiative)
    return (winner, loser) if step.phase is Phase.FIRE else (loser, winner)


class Rota(Data, frozen=True):
    """A step in which the sides alternate, each choosing which of its units goes next."""

    can_act: Callable[[Table, Any], bool]
    question: Callable[[str, Step, tuple[str, ...]], Question]
    actor: Callable[[Any], str]
    """The unit that an answer is for."""
    act: Callable[[Play, Any], None]


def alternate(play: Play, rota: Rota, units: Sequence[Unit]) -> None:
    first, _ = acting_order(play.table, play.step)
    play.then(_offer, rota, first, tuple(unit.id for unit in units))


def _offer(play: Play, rota: Rota, due: str, waiting: tuple[str, ...]) -> None:
    table = play.table
    units = [table.units[unit_id] for unit_id in waiting]
    for side in (due, table.enemy_of(due)):
        able = tuple(
            unit.id
            for unit in units
            if unit.side == side and unit.active and rota.can_act(table, unit)
        )
        if able:
            play.ask(rota.question(side, play.step, able), _take, rota, side, waiting)
            return


def _take(play: Play, answer: Any, rota: Rota, side: str, waiting: tuple[str, ...]) -> None:
    actor = rota.actor(answer)
    rota.act(play, answer)
    rest = tuple(unit_id for unit_id in waiting if unit_id != actor)
    play.then(_offer, rota, play.table.enemy_of(side), rest)
