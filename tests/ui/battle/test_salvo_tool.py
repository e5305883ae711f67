import pytest

from game.model.answers import Salvos
from game.rules.orders import legal_orders, track_of
from game.ui.battle.tools.salvos import SalvoTool
from game.ui.table.overlay import Overlay
from tests.support.battle import BattleWindow, duel, ship

RACK = {"kind": "salvo_rack", "arcs": ["FP", "F", "FS"]}


def test_every_place_where_the_enemy_can_end_is_drawn(monkeypatch):
    dots = set()
    monkeypatch.setattr(Overlay, "dot", lambda _, at, *rest: dots.add(at))
    with BattleWindow(
        duel(ship(at=(10, 24), weapons=[RACK]), ship(at=(38, 24), speed=4))
    ) as window:
        window.enter_until(SalvoTool)
        window.click(window.at((33, 24)))
        table = window.match.table
        enemy = table.ship("blue-1")
        ends = {track_of(table, enemy, order)[-1] for order in legal_orders(table, enemy)}
        assert any(x > 40 for x, _ in ends)  # Those are beyond any salvo.
        assert ends <= dots


@pytest.mark.parametrize("keys", [("enter", "enter"), ("a",)])
def test_a_salvo_that_was_placed_is_kept_while_another_ship_fires_first(keys):
    fleet = [ship(at=(10, y), weapons=[RACK]) for y in (20, 28)]
    with BattleWindow(duel(fleet, ship(at=(38, 24), course=9))) as window:
        window.enter_until(SalvoTool)
        window.click(window.at((25, 22)))
        first = window.tool.ship.id
        window.press("tab")
        assert window.tool.ship.id != first
        for key in keys:
            window.press(key)
            window.rest()
        answers = (each.answer for each in window.match.decisions)
        (fired,) = (x for x in answers if isinstance(x, Salvos) and x.ship == first)
        assert fired.placements[0].at == pytest.approx((25, 22), abs=0.1)
