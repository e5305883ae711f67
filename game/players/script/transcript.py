"""Writes down one turn's decisions as a script that makes the same ones."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from game.model import answers, questions
from game.model.answers import Aim, Answer, Task
from game.model.events import Step
from game.model.orders import Order
from game.model.questions import Question
from game.model.script import BoardingParty, Concession, Landing, NeedleAim, ScriptTurn

Exchange = tuple[Question, Answer]
_Sections = defaultdict[str, Any]


def transcribe(turn: int, decisions: Sequence[Exchange], dice: Sequence[int]) -> ScriptTurn:
    """No reaction is left to silence, so the script holds when the suggested answers change."""
    sections: _Sections = defaultdict(dict)
    for index, (question, answer) in enumerate(decisions):
        if isinstance(answer, answers.Concede):
            after = sum(earlier.side == question.side for earlier, _ in decisions[:index])
            sections["concede"] = Concession(question.side, after)
        _write_action(sections, question, answer)
        _write_reaction(sections, question, answer)
    return ScriptTurn(turn=turn, dice=tuple(dice), **sections)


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
