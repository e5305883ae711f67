"""Several ships that are given one order. The rules know nothing of it: each writes its own."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from game.model.answers import Orders
from game.model.orders import Order
from game.model.questions import View
from game.rules.legality import why_not
from game.rules.orders import extra_points
from game.rules.phrases import listed
from game.rules.refusal import Refusal
from game.ui.battle.ghosts import draw_move, ghost_of
from game.ui.battle.tools.order_extras import shrouding
from game.ui.kit import theme
from game.ui.table.overlay import Overlay


def steered(order: Order, move: Order) -> Order:
    """An order with a new manoeuvre. It keeps the rest, but its craft only if it coasts (M6)."""
    return replace(
        move, release=order.release if move.coasts else (), mines=order.mines, shroud=order.shroud
    )


class Formation:
    def __init__(self, view: View) -> None:
        self.view = view
        self.ships: tuple[str, ...] = ()
        self.refusals: dict[str, Refusal] = {}
        """Why each ship that did not obey the last order could not."""
        self._straining: list[str] = []
        """These ships obeyed the order only by Overthrust (S4)."""

    def mates(self, leader: str) -> list[str]:
        return [key for key in self.ships if key != leader]

    def dissolve(self) -> None:
        self.ships = ()

    def toggle(self, leader: str, ship_id: str) -> str:
        """A ship joins the leader, or leaves. Returns who leads now."""
        ships = self.ships or (leader,)
        staying = tuple(key for key in ships if key != ship_id)
        self.ships = staying if ship_id in ships else (*ships, ship_id)
        return leader if leader in self.ships or not self.ships else self.ships[0]

    def toggle_all(self, ships: Collection[str]) -> None:
        self.ships = () if set(self.ships) == set(ships) else tuple(ships)

    def follow(self, leader: str, move: Order, orders: Mapping[str, Order]) -> dict[str, Order]:
        """The new orders of those that can make the leader's move. The others keep theirs."""
        wanted = {key: steered(orders[key], move) for key in self.mates(leader)}
        refusals = {key: self._refusal(key, order) for key, order in wanted.items()}
        self.refusals = {key: refusal for key, refusal in refusals.items() if refusal}
        obeyed = {key: order for key, order in wanted.items() if key not in self.refusals}
        table = self.view.table
        self._straining = [key for key in obeyed if extra_points(table, table.ship(key), move)]
        return obeyed

    def shroud(self, leader: str, raised: bool, orders: Mapping[str, Order]) -> dict[str, Order]:
        """The new orders of those that can do as the leader does with its shroud (A7)."""
        unlike = (key for key in self.mates(leader) if orders[key].shroud != raised)
        wanted = {key: shrouding(orders[key], raised) for key in unlike}
        return {key: order for key, order in wanted.items() if not self._refusal(key, order)}

    def forget(self) -> None:
        """There is nothing more to say of the last order."""
        self.refusals, self._straining = {}, []

    def report(self) -> str:
        """Names the ships that could not obey, with the first one's reason, and any that strain."""
        sentences = []
        if self.refusals:
            reason = str(next(iter(self.refusals.values()))).rstrip(".")
            sentences.append(f"{self._names(self.refusals)} cannot obey: {reason}.")
        if self._straining:
            sentences.append(f"{self._names(self._straining)} will need Overthrust (S4).")
        return " ".join(sentences)

    def draw(self, overlay: Overlay, leader: str, move: Order) -> None:
        """Where a move that is only pointed at would take the rest."""
        table = self.view.table
        for ship in map(table.ship, self.mates(leader)):
            if self._refusal(ship.id, move):
                overlay.caption(ship.at, "Cannot obey", theme.BAD, (0, -30))
            else:
                draw_move(overlay, ship, ghost_of(table, ship, move), theme.WHITE, bold=False)

    def _names(self, ships: Collection[str]) -> str:
        return listed(self.view.table.units[key].name for key in ships)

    def _refusal(self, ship_id: str, order: Order) -> Refusal | None:
        return why_not(self.view, Orders({ship_id: order}))
