"""Whether an answer is allowed. No die is rolled, so a player may check any draft."""

from game.model.answers import (
    Answer,
    Attack,
    Attempt,
    Bank,
    Concede,
    Defence,
    Deployment,
    GroupMove,
    Orders,
    Repairs,
    Rolled,
    Salvos,
    Stations,
    Volley,
)
from game.model.questions import (
    AskAttack,
    AskAttempt,
    AskBank,
    AskDefence,
    AskDeployment,
    AskGroupMove,
    AskOrders,
    AskRepairs,
    AskRoll,
    AskSalvos,
    AskStations,
    AskVolley,
    View,
)
from game.model.table import Table
from game.rules.boarding.contact import check_attempt
from game.rules.craft.fighter_moves import group_path
from game.rules.deployment import check_deployment
from game.rules.engagement.allocation import check_defence, openings
from game.rules.engagement.jobs import attempted, declared
from game.rules.lookup import name_of
from game.rules.orders import check_orders
from game.rules.phrases import counted
from game.rules.refusal import Refusal
from game.rules.repairs import check_repairs
from game.rules.salvos import after_placing
from game.rules.targeting import check_volley


def why_not(view: View, answer: Answer) -> Refusal | None:
    try:
        check(view, answer)
    except Refusal as refusal:
        return refusal
    return None


def check(view: View, answer: Answer) -> None:  # noqa: C901
    """Raises a Refusal, which names the rule, unless the answer is allowed."""
    table, question = view.table, view.question
    match question, answer:
        case AskRoll() as roll, _:
            _check_roll(roll, answer)
        case _, Concede():
            pass
        case AskDeployment() as asked_to_deploy, Deployment() as deployment:
            check_deployment(table, asked_to_deploy, deployment)
        case AskOrders(), Orders() as orders:
            check_orders(table, question.side, orders)
        case AskGroupMove(groups=groups), GroupMove() as move:
            _check_turn(table, move.group, groups)
            group_path(table, question.step, move)
        case AskSalvos(ships=ships), Salvos() as salvos:
            _check_turn(table, salvos.ship, ships)
            ship = table.ship(salvos.ship)
            for placement in salvos.placements:
                ship = after_placing(table, ship, placement)
        case AskAttack(), Attack() as attack:
            declared(table, question.step, question.side, attack)
        case AskDefence(engagement=engagement), Defence() as defence:
            check_defence(table, openings(table, engagement), defence)
        case AskAttempt() as asked, Attempt() as attempt:
            check_attempt(table, asked, attempt)
            attempted(table, table.ship(asked.ship), attempt)
        case AskVolley(units=units), Volley() as volley:
            _check_turn(table, volley.unit, units)
            check_volley(table, volley)
        case AskBank(weapons=weapons), Bank(weapon=weapon):
            if weapon not in weapons:
                raise Refusal("S7", f"{weapon} is not a bank that can still fire")
        case AskStations(count=count), Stations(stations=stations):
            if len(set(stations)) > count:
                raise Refusal("B10", f"there are hands for only {counted(count, 'station')}")
        case AskRepairs(), Repairs() as repairs:
            check_repairs(table, question.side, repairs)
        case _:
            raise Refusal("T1", f"that is not what step {question.step.value} is waiting for")


def _check_roll(question: AskRoll, answer: Answer) -> None:
    if not isinstance(answer, Rolled):
        raise Refusal("T7", "the roll must be finished first")
    if len(answer.faces) > question.count:
        raise Refusal("T7", f"the roll has only {counted(question.count, 'die', 'dice')}")
    if not all(face is None or 1 <= face <= question.sides for face in answer.faces):
        raise Refusal("T7", f"these dice show 1 to {question.sides}")


def _check_turn(table: Table, unit_id: str, able: tuple[str, ...]) -> None:
    if unit_id not in able:
        raise Refusal("T3", f"{name_of(table, unit_id)} cannot act now")
