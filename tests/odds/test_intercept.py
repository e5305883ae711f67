import pytest

from game.model.house_rules import BY_THE_BOOK
from game.model.orders import COAST, Order
from game.model.units import Party
from game.odds.intercept import intercepts, usual_party
from game.odds.melee import melee_odds
from game.odds.what_if import with_units
from game.rules.boarding.approach import ship_approach
from game.rules.dice import melee_die
from game.rules.orders import after_order, legal_orders
from tests.support.boarding import HEAD_ON, a_ship, altered, four, party_odds

CHASE = with_units(HEAD_ON, a_ship("jackal", "red", (28, 24), speed=6, thrust=4, marines=3))
JACKAL, MULE = CHASE.ship("jackal"), CHASE.ship("mule")


def test_each_order_has_its_share_of_the_targets():
    found = {each.order: each for each in intercepts(CHASE, JACKAL, MULE)}
    assert set(found) == set(legal_orders(CHASE, JACKAL))
    faster = found[Order(change=2)]
    assert set(faster.reached) == {COAST, Order(change=1), Order(change=-1)}
    assert faster.share == pytest.approx(3 / len(legal_orders(CHASE, MULE)))
    assert (found[Order(change=-4)].share, four(found[Order(change=-4)].odds)) == (0, [0, 0, 0, 0])


def test_its_odds_are_the_mean_of_the_tries_that_it_would_get():
    best = intercepts(CHASE, JACKAL, MULE)[0]
    moved = after_order(CHASE, JACKAL, best.order)
    tries = [
        party_odds(
            CHASE,
            moved,
            MULE,
            ship_approach(CHASE, moved, after_order(CHASE, MULE, reply)),
            Party(3),
        )
        for reply in best.reached
    ]
    assert best.odds.capture == pytest.approx(sum(each.capture for each in tries) / len(tries))


def test_m5_ships_do_not_meet_off_the_table():
    table = altered(altered(CHASE, "mule", at=(71, 24)), "jackal", at=(69, 24))
    assert not any(
        each.share for each in intercepts(table, table.ship("jackal"), table.ship("mule"))
    )


def test_b6_a_matched_ship_is_sure_of_contact_and_its_crew_may_join_in():
    jackal = altered(CHASE, "jackal", at=(30.5, 24)).ship("jackal")
    spent = altered(CHASE, "mule", fired=("pds-1", "pds-2"))
    odds = party_odds(spent, jackal, MULE, ship_approach(CHASE, jackal, MULE), Party(1, 1))
    assert four(odds) == pytest.approx([1, 1, melee_odds(3, 3, melee_die(BY_THE_BOOK)).attacker, 0])


def test_a_ship_with_no_marines_sends_all_the_crew_but_one():
    assert usual_party(CHASE, MULE) == Party(crew=2)
    assert usual_party(HEAD_ON, HEAD_ON.ship("jackal")) == Party(crew=1)
