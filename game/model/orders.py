"""A ship's written order, and its notation (M2)."""

import re

from game.model.data import Data

_TURN = r"[PS]\d{1,4}"
_CHANGE = r"[+-]\d{1,4}"
_NOTATION = re.compile(
    r"(?P<old>\d{1,6})?"
    rf"(?:COAST|(?P<turn>{_TURN})?(?P<change>{_CHANGE})?"
    rf"|(?P<change_first>{_CHANGE})(?P<turn_last>{_TURN}))"
    r"(?::(?P<new>\d{1,6}))?"
)


class Order(Data, frozen=True):
    turn: int = 0
    """Points of the clock, positive to starboard."""
    change: int = 0
    """The ship's speed changes by this much."""
    release: tuple[str, ...] = ()
    """The craft to release (M6)."""
    mines: int = 0
    """How many minelayers lay a mine (W7)."""
    old_speed: int | None = None
    """The speeds that were written with it, if any were. They are only checked."""
    new_speed: int | None = None

    @property
    def coasts(self) -> bool:
        return not (self.turn or self.change)

    @property
    def notation(self) -> str:
        turn = f"{'S' if self.turn > 0 else 'P'}{abs(self.turn)}" if self.turn else ""
        change = f"{self.change:+}" if self.change else ""
        return turn + change or "coast"

    @property
    def as_written(self) -> str:
        """The notation, with the speeds that it was given."""
        old = "" if self.old_speed is None else str(self.old_speed)
        new = "" if self.new_speed is None else f": {self.new_speed}"
        return old + self.notation + new


COAST = Order()


def parse_order(text: str) -> Order:
    """Reads `P2+4`, `s1`, `-3`, `+4 P2` or `coast`, and the rulebooks' `8P2+4: 12`.

    Either speed may be left out. Raises ValueError for anything else, or if they do not add up.
    """
    # Word processors turn a typed hyphen into a dash or a minus sign.
    plain = re.sub(r"[\s,]", "", re.sub("[−–]", "-", text)).upper()
    if plain == "0":
        return COAST
    parts = _NOTATION.fullmatch(plain)
    # A number alone may be a change of speed that lacks its sign, and `S1 2` is not `S12`.
    if not parts or plain.isdecimal() or re.search(r"\d[\s,]+\d", text):
        raise ValueError(
            "an order is a turn, a change of speed or both, such as P2+4, S1 or -3; "
            "with its old and new speeds, 8P2+4: 12"
        )
    turn = parts["turn"] or parts["turn_last"] or "S0"
    change = int(parts["change"] or parts["change_first"] or "0")
    old, new = (int(speed) if speed else None for speed in (parts["old"], parts["new"]))
    if old is not None and new is not None and old + change != new:
        raise ValueError(f"speed {old} and a change of {change:+} make {old + change}, not {new}")
    points = int(turn[1:]) * (1 if turn[0] == "S" else -1)
    return Order(points, change, old_speed=old, new_speed=new)
