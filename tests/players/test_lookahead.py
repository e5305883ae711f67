from random import Random

import pytest
from msgspec.structs import replace

from game.match.match import Match
from game.model.events import Step
from game.model.orders import COAST, Order
from game.model.questions import AskRepairs
from game.model.scenario import DamageModel, Edge, Objective
from game.players.lookahead import Outlook, fate_of, fate_of_coasting_next
from game.players.suggestions.orders import suggested_order
from game.players.suggestions.upkeep import suggest_repairs
from game.rules.equipment import OVERTHRUST, THRUST
from game.rules.orders import after_order, legal_orders
from tests.support.battle import duel, ship


def lone(**setup):
    table = Match(duel(ship(**setup), ship(at=(5, 5))), 1).table
    return table, table.ship("red-1")


def can_stop(table, moved, turn):
    """Tries every legal order, where the look-ahead tries only the slowest."""
    if not table.holds(moved.at):
        return False
    if not moved.speed or turn == table.last_turn:
        return True
    orders = sorted(legal_orders(table, moved), key=lambda order: order.change)
    return any(can_stop(table, after_order(table, moved, order), turn + 1) for order in orders)


@pytest.mark.parametrize("thrust", [2, 4, 6])
def test_fates_agree_with_trying_every_order_and_the_suggestion_is_no_trap(thrust):
    dice, (table, start), seen = Random(thrust), lone(thrust=thrust), set()
    for _ in range(40):
        at = dice.uniform(45, 72), dice.uniform(20, 48)
        moving = replace(start, at=at, course=dice.randint(1, 4), speed=dice.randint(3, 8 + thrust))
        fates = {order: fate_of(table, moving, order) for order in legal_orders(table, moving)}
        for order, fate in fates.items():
            assert (fate is Outlook.SAFE) == can_stop(
                table, after_order(table, moving, order), table.turn
            )
        assert fates[suggested_order(table, moving)] == min(fates.values())
        seen.update(fates.values())
    assert seen == {Outlook.SAFE, Outlook.DOOMED, Outlook.LEAVES}


def test_no_order_dooms_a_ship_in_the_last_turn():
    table, runner = lone(at=(54, 24), speed=10)
    assert fate_of(table, runner, Order(0, 3)) is Outlook.DOOMED
    last = replace(table, turn=table.last_turn)
    assert fate_of(last, runner, Order(0, 3)) is Outlook.SAFE
    assert fate_of_coasting_next(table, replace(runner, at=(70, 24))) is Outlook.LEAVES
    assert fate_of_coasting_next(last, replace(runner, at=(70, 24))) is Outlook.SAFE


@pytest.mark.parametrize(
    ("edge", "fate"), [(Edge.RIGHT, Outlook.ESCAPES), (Edge.TOP, Outlook.LEAVES)]
)
def test_v2_only_its_own_edge_is_an_escape(edge, fate):
    table, runner = lone(at=(70, 24), speed=10)
    red = replace(table.sides[0], objective=Objective(escape=runner.id, edge=edge))
    assert fate_of(replace(table, sides=(red, table.sides[1])), runner, COAST) is fate


def test_s9_no_paid_jury_rig_is_suggested_once_a_free_one_restores_the_drive():
    table, hulk = lone(pds=2)
    hulk = replace(hulk, hits={THRUST: 2, OVERTHRUST: 2})
    table = replace(table, damage=DamageModel.SYSTEMS, units=table.units | {hulk.id: hulk})
    repairs = suggest_repairs(table, AskRepairs("red", Step.REPAIR, (hulk.id,))).repairs
    assert [repair.system for repair in repairs] == [THRUST]
