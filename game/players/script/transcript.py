"""Writes down one turn's decisions as a script that makes the same ones."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.model import answers, questions
from game.model.answers import Aim, Answer, Task
from game.model.events import Step
from game.model.orders import Order
from game.model.questions import Question, View
from game.model.rolls import Faces, NamedDice, RollFor, TypedDice
from game.model.script import BoardingParty, Concession, Landing, NeedleAim, ScriptTurn
from game.model.table import Table
from game.players.script.lines import ScriptLine, volley_of

Exchange = tuple[View, Answer]
_Sections = defaultdict[str, Any]
_BY_TURNS = ("moves", "salvos", "second_moves", "fire")
"""In these steps the sides alternate, and a unit that does nothing still takes its side's go."""


def transcribe(line: ScriptTurn, exchanges: Sequence[Exchange]) -> ScriptTurn:
    """Adds the turn's decisions and dice to its line.

    No reaction is left to silence, so the script holds when the suggested answers change.
    """
    sections: _Sections = defaultdict(dict)
    decisions = [each for each in exchanges if not isinstance(each[1], answers.Rolled)]
    for index, (view, answer) in enumerate(decisions):
        question = view.question
        if isinstance(answer, answers.Concede):
            after = sum(earlier.question.side == question.side for earlier, _ in decisions[:index])
            if question.step is Step.ORDERS:  # Any orders already written were never revealed.
                return replace(line, concede=question.side, dice=named_dice(exchanges))
            sections["concede"] = Concession(question.side, after)
        _write_action(sections, question, answer)
        _write_reaction(sections, question, answer)
        if isinstance(answer, answers.Volley) and (target := _sole_target(view.table, answer)):
            sections["fire"][answer.unit] = target
    if decisions and "concede" not in sections:
        for key in _BY_TURNS:
            sections[key] = _without_idle_ends(decisions, sections[key])
    return replace(line, dice=named_dice(exchanges), **sections)


def named_dice(exchanges: Sequence[Exchange]) -> TypedDice:
    """The faces that were given for each roll, under its owner and what it was for."""
    given: dict[tuple[str, RollFor], list[tuple[questions.AskRoll, answers.Rolled]]] = {}
    for view, answer in exchanges:
        if isinstance(asked := view.question, questions.AskRoll) and isinstance(
            answer, answers.Rolled
        ):
            given.setdefault((asked.purpose.owner, asked.purpose.roll_for), []).append(
                (asked, answer)
            )
    dice: NamedDice = {}
    for (owner, roll_for), handfuls in given.items():
        dice.setdefault(owner, {})[roll_for] = _faces_of(handfuls)
    return dice or ()


def _faces_of(
    handfuls: Sequence[tuple[questions.AskRoll, answers.Rolled]],
) -> Faces | dict[str, Faces]:
    """Rolls for different weapons or targets are kept apart, so that each can be edited alone."""
    rolls = {asked.purpose.parts for asked, _ in handfuls if not asked.so_far}
    parts: dict[str, Faces] = {}
    for asked, answer in handfuls:
        for part, face in zip(asked.purpose.parts, filter(None, answer.faces), strict=False):
            key = part if len(rolls) > 1 else ""
            parts[key] = (*parts.get(key, ()), face)
    return parts if len(parts) > 1 else parts.popitem()[1]


def _sole_target(table: Table, volley: answers.Volley) -> str | None:
    """The target, if naming it alone would fire the very same volley."""
    if volley.aims:
        target = volley.aims[0].target
        if not any(aim.system for aim in volley.aims) and volley == volley_of(
            table, ScriptLine("fire", volley.unit, target)
        ):
            return target
    return None


def _without_idle_ends(decisions: Sequence[Exchange], lines: dict[str, Any]) -> dict[str, Any]:
    """Leaves out the empty lines after which their side does nothing more in the step."""
    units = decisions[0][0].table.units  # No unit changes sides before the last of these steps.
    kept, acting = [], set()
    for unit, value in reversed(lines.items()):
        if value:
            acting.add(units[unit].side)
        if units[unit].side in acting:
            kept.append(unit)
    return {unit: lines[unit] for unit in reversed(kept)}


def _write_action(sections: _Sections, question: Question, answer: Answer) -> None:
    match question, answer:
        case _, answers.Orders(orders):
            for ship, order in orders.items():
                _write_order(sections, ship, order)
        case _, answers.GroupMove(group, to, land):
            key = "moves" if question.step is Step.FIGHTERS else "second_moves"
            sections[key][group] = Landing(land) if land else to
        case _, answers.Salvos(ship, placements):
            sections["salvos"][ship] = {each.weapon: each.at for each in placements}
        case _, answers.Attack(flights, jobs):
            sections["flights"] |= flights
            sections["jobs" if question.step is Step.APPROACH else "strikes"] |= {
                unit: job.target if job.task is Task.STRIKE else {job.task: job.target}
                for unit, job in jobs.items()
            }
        case questions.AskAttempt(ship=ship), answers.Attempt(target, party, jobs) if target:
            escorts = {unit: {job.task: job.target} for unit, job in jobs.items()}
            sections["board"][ship] = BoardingParty(target, party.marines, party.crew, escorts)
        case _, answers.Volley(unit, aims):
            sections["fire"][unit] = {aim.weapon: _target(aim) for aim in aims}


def _write_reaction(sections: _Sections, question: Question, answer: Answer) -> None:
    match question, answer:
        case _, answers.Defence(allocations):
            key = "defence" if question.step is Step.APPROACH else "strike_defence"
            sections[key] = (*sections[key], *allocations)
        case questions.AskBank(ship=ship), answers.Bank(weapon):
            sections["banks"][ship] = (*sections["banks"].get(ship, ()), weapon)
        case questions.AskStations(ship=ship), answers.Stations(stations):
            sections["stations"][ship] = stations
        case questions.AskRepairs(ships=ships), answers.Repairs(repairs):
            for ship in dict.fromkeys([*(repair.ship for repair in repairs), *ships]):
                parties = {each.system: each.parties for each in repairs if each.ship == ship}
                if isinstance(question, questions.AskJuryRigs):
                    sections["jury_rig"][ship] = tuple(parties)
                else:
                    sections["repairs"][ship] = parties


def _write_order(sections: _Sections, ship: str, order: Order) -> None:
    if not order.coasts:
        sections["orders"][ship] = order.manoeuvre
    if order.release:
        sections["release"][ship] = order.release
    if order.mines:
        sections["mines"][ship] = order.mines
    if order.shroud:
        sections["shroud"][ship] = True


def _target(aim: Aim) -> str | NeedleAim:
    return NeedleAim(aim.target, aim.system) if aim.system else aim.target
