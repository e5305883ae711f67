"""The lines of a turn in a `Skirmish`: each is one unit's part of an answer."""

from typing import NamedTuple

from msgspec.structs import asdict, replace

from game.model import answers, questions
from game.model.answers import Aim, Allocation, Flight, Job, Placement, Repair, Task
from game.model.events import Step
from game.model.orders import parse_order
from game.model.units import Bolt, Party, Ship, Station


class Line(NamedTuple):
    asked: type
    unit: str | None
    """Its side gives the answer. With none, whichever side is asked."""
    answer: answers.Answer
    step: Step | None = None


def order(ship, notation="coast", release=(), mines=0, shroud=False):
    written = replace(parse_order(notation), release=tuple(release), mines=mines, shroud=shroud)
    return Line(questions.AskOrders, ship, answers.Orders({ship: written}))


def move(group, to=None, land=None, step=3):
    return Line(questions.AskGroupMove, group, answers.GroupMove(group, to, land), Step(step))


def salvo(ship, at, *weapons):
    placements = tuple(Placement(weapon, at) for weapon in weapons or ["salvo_rack-1"])
    return Line(questions.AskSalvos, ship, answers.Salvos(ship, placements))


def fly(launch, *via, board=None, land=None, step=7):
    flights = {launch: Flight(via, board, land)}
    return Line(questions.AskAttack, launch, answers.Attack(flights), Step(step))


def job(unit, task, target, step=8):
    attack = answers.Attack(jobs={unit: Job(Task(task), target)})
    return Line(questions.AskAttack, unit, attack, Step(step))


def defend(unit, target, pds=0, beams=0, step=None, scatterguns=0):
    defence = answers.Defence((Allocation(unit, target, pds, beams, scatterguns),))
    return Line(questions.AskDefence, unit, defence, step and Step(step))


def board(ship, target, marines=0, crew=0, **escorts):
    """Each escort has a task and a target."""
    jobs = {unit: Job(Task(task), at) for unit, (task, at) in escorts.items()}
    return Line(questions.AskAttempt, ship, answers.Attempt(target, Party(marines, crew), jobs))


def fire(unit, target, *weapons, system=None):
    """With the first beam, unless weapons are named."""
    return volley(unit, *((weapon, target, system) for weapon in weapons or ["beam-1"]))


def volley(unit, *aims):
    return Line(questions.AskVolley, unit, answers.Volley(unit, tuple(Aim(*aim) for aim in aims)))


def bank(weapon):
    return Line(questions.AskBank, None, answers.Bank(weapon))


def man(*stations):
    return Line(questions.AskStations, None, answers.Stations(tuple(map(Station, stations))))


def repair(ship, system, parties=1):
    return Line(questions.AskRepairs, ship, answers.Repairs((Repair(ship, system, parties),)))


def concede(ship):
    return Line(questions.AskOrders, ship, answers.Concede())


_JOINT = (questions.AskOrders, questions.AskAttack, questions.AskDefence, questions.AskRepairs)
_DOING_NOTHING = {
    questions.AskDeployment: lambda _: answers.Deployment(),
    questions.AskOrders: lambda _: answers.Orders(),
    questions.AskGroupMove: lambda asked: answers.GroupMove(asked.groups[0]),
    questions.AskSalvos: lambda asked: answers.Salvos(asked.ships[0]),
    questions.AskAttack: lambda _: answers.Attack(),
    questions.AskDefence: lambda _: answers.Defence(),
    questions.AskAttempt: lambda _: answers.Attempt(),
    questions.AskVolley: lambda asked: answers.Volley(asked.units[0]),
    questions.AskBank: lambda asked: answers.Bank(asked.weapons[0]),
    questions.AskStations: lambda asked: answers.Stations(tuple(Station)[: asked.count]),
    questions.AskRepairs: lambda _: answers.Repairs(),
    questions.AskJuryRigs: lambda _: answers.Repairs(),
}


def next_answer(view, lines):
    """Takes from the list the lines that answer the question."""
    question = view.question
    fitting = [line for line in lines if _fits(view, line)]
    taken = fitting if isinstance(question, _JOINT) else fitting[:1]
    if not taken:
        return _DOING_NOTHING[type(question)](question)
    answer = taken[0].answer
    for line in taken[1:]:
        parts = asdict(line.answer).items()
        answer = replace(answer, **{key: _both(getattr(answer, key), new) for key, new in parts})
    for line in taken:
        lines.remove(line)
    return answer


def _fits(view, line):
    question = view.question
    if not isinstance(question, line.asked) or line.step not in (None, question.step):
        return False
    if isinstance(question, questions.AskAttempt):
        return line.unit == question.ship
    if isinstance(question, questions.AskDefence):
        target = view.table.units.get(line.answer.allocations[0].target)
        if isinstance(target, Ship) and target.id not in question.engagement.paths:
            return False
        if question.engagement.bolts and not isinstance(target, Bolt):
            return False
    return line.unit is None or view.table.units[line.unit].side == question.side


def _both(first, second):
    return first | second if isinstance(first, dict) else first + second
