"""A ship's written order, and its notation (M2, M9)."""

import re
from enum import StrEnum

from game.model.data import Data

_TURN = r"[PS]\d{1,4}"
_CHANGE = r"[+-]\d{1,4}"
_NOTATION = re.compile(
    r"(?P<old>\d{1,6})?"
    rf"(?:COAST|(?P<turn>{_TURN})?(?P<change>{_CHANGE})?"
    rf"|(?P<change_first>{_CHANGE})(?P<turn_last>{_TURN}))"
    r"(?::(?P<new>\d{1,6}))?"
)


class Control(StrEnum):
    """What one part of a vector order uses (M9)."""

    MAIN_DRIVE = "MD"
    TURN_PORT = "TP"
    TURN_STARBOARD = "TS"
    PUSH_PORT = "PP"
    PUSH_STARBOARD = "PS"
    PUSH_ASTERN = "PR"


_ACTION = re.compile(rf"({'|'.join(Control)})(\d{{1,4}})")
_ACTIONS = re.compile(rf"(?:{_ACTION.pattern}[;+/]?){{1,24}}")


class HelmAction(Data, frozen=True):
    """One part of a vector order, such as `MD6`."""

    control: Control
    amount: int
    """Inches, or points of the clock for a rotation."""


class Order(Data, frozen=True, cache_hash=True):
    turn: int = 0
    """Points of the clock, positive to starboard."""
    change: int = 0
    """The ship's speed changes by this much."""
    release: tuple[str, ...] = ()
    """The craft to release (M6)."""
    mines: int = 0
    """How many minelayers lay a mine (W7)."""
    shroud: bool = False
    """Whether it raises its vapour shroud (A7)."""
    old_speed: int | None = None
    """The speeds that were written with it, if any were. They are only checked."""
    new_speed: int | None = None
    actions: tuple[HelmAction, ...] = ()
    """Under vector movement these stand in place of the turn and the change (M9)."""

    @property
    def coasts(self) -> bool:
        return not (self.turn or self.change or self.actions)

    @property
    def burn(self) -> int:
        """The points of it that go to speeding up or slowing down with the main drive."""
        burns = (each.amount for each in self.actions if each.control is Control.MAIN_DRIVE)
        return abs(self.change) + sum(burns)

    @property
    def manoeuvre(self) -> Order:
        """The part of it that moves the ship."""
        return Order(self.turn, self.change, actions=self.actions)

    @property
    def notation(self) -> str:
        if self.actions and not (self.turn or self.change):
            return ", ".join(f"{each.control}{each.amount}" for each in self.actions)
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
    """Reads `P2+4`, `s1`, `-3`, `+4 P2`, `coast`, the rulebooks' `8P2+4: 12`, or `TP2, MD6`.

    Either speed may be left out. Raises ValueError for anything else, or if they do not add up.
    """
    # Word processors turn a typed hyphen into a dash or a minus sign.
    plain = re.sub(r"[\s,]", "", re.sub("[−–]", "-", text)).upper()
    if plain == "0":
        return COAST
    if any(control in plain for control in Control):
        return _parse_actions(plain, text)
    parts = _NOTATION.fullmatch(plain)
    # A number alone may be a change of speed that lacks its sign, and `S1 2` is not `S12`.
    if not parts or plain.isdecimal() or re.search(r"\d[\s,]+\d", text):
        raise ValueError(
            "an order is a turn, a change of speed or both, such as P2+4, S1 or -3; "
            "0, to coast; "
            "with its old and new speeds, 8P2+4: 12; or under vector movement, TP2, MD6"
        )
    turn = parts["turn"] or parts["turn_last"] or "S0"
    change = int(parts["change"] or parts["change_first"] or "0")
    old, new = (int(speed) if speed else None for speed in (parts["old"], parts["new"]))
    if old is not None and new is not None and old + change != new:
        raise ValueError(f"speed {old} and a change of {change:+} make {old + change}, not {new}")
    points = int(turn[1:]) * (1 if turn[0] == "S" else -1)
    return Order(points, change, old_speed=old, new_speed=new)


def _parse_actions(plain: str, text: str) -> Order:
    if not _ACTIONS.fullmatch(plain) or re.search(r"\d[\s,]+\d", text):
        raise ValueError(
            "a vector order lists burns (MD4), a rotation (TP2 or TS2) and a push "
            "(PP1, PS1 or PR1), each with its number, such as TP2, MD6"
        )
    actions = (HelmAction(Control(code), int(amount)) for code, amount in _ACTION.findall(plain))
    return Order(actions=tuple(action for action in actions if action.amount))
