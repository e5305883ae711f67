"""A ship's written order, and its notation (M2)."""

import re

from game.model.data import Data

_TURN = r"[PS]\d{1,4}"
_CHANGE = r"[+-]\d{1,4}"
_NOTATION = re.compile(
    rf"(?P<turn>{_TURN})?(?P<change>{_CHANGE})?|(?P<change_first>{_CHANGE})(?P<turn_last>{_TURN})"
)


class Order(Data, frozen=True):
    turn: int = 0
    """Points of the clock, positive to starboard."""
    change: int = 0
    """In speed."""
    release: tuple[str, ...] = ()
    """The craft to release (M6)."""
    mines: int = 0
    """How many minelayers lay a mine (W7)."""

    @property
    def coasts(self) -> bool:
        return not (self.turn or self.change)

    @property
    def notation(self) -> str:
        turn = f"{'S' if self.turn > 0 else 'P'}{abs(self.turn)}" if self.turn else ""
        change = f"{self.change:+}" if self.change else ""
        return turn + change or "coast"


COAST = Order()


def parse_order(text: str) -> Order:
    """Reads `P2+4`, `s1`, `-3`, `+4 P2` or `coast`. Raises ValueError for anything else."""
    # Word processors turn a typed hyphen into a dash or a minus sign.
    plain = re.sub(r"[\s,]", "", re.sub("[−–]", "-", text)).upper()
    if plain in ("COAST", "0"):
        return COAST
    parts = _NOTATION.fullmatch(plain)
    if not parts:
        raise ValueError("an order is a turn, a change of speed or both, such as P2+4, S1 or -3")
    turn = parts["turn"] or parts["turn_last"] or "S0"
    change = parts["change"] or parts["change_first"] or "0"
    return Order(int(turn[1:]) * (1 if turn[0] == "S" else -1), int(change))
