"""What the tools of steps 3 and 4 share: orders are written, and the ships have yet to move."""

from collections.abc import Iterable, Mapping

from game.model.answers import Answer
from game.model.orders import COAST, Order
from game.model.questions import Question
from game.model.units import Ship
from game.ui.battle.ghosts import draw_move, ghost_of
from game.ui.battle.tool import Tool
from game.ui.kit import theme
from game.ui.table.overlay import Overlay


class BeforeMoveTool[Q: Question, A: Answer](Tool[Q, A]):
    written: Mapping[str, Order] = frozendict()
    """The side's own orders. The scene gives them only if no opponent can see the screen (T2)."""

    def draw_moves(self, overlay: Overlay, ships: Iterable[Ship]) -> None:
        """A known order is a solid line, and a guess that the ship will coast is dashed."""
        for ship in ships:
            ghost = ghost_of(self.table, ship, self.written.get(ship.id, COAST))
            colour = theme.side_colour(self.table, ship.side)
            if ship.id in self.written:
                draw_move(overlay, ship, ghost, colour, bold=False)
            else:
                overlay.path(ghost.track, theme.faded(colour, 0.5), 1, dash=4)
                overlay.ghost(ship, ghost.end, ghost.facing)
