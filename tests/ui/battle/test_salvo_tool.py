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
