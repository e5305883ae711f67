"""The dice: what each face is worth, and where faces come from."""

from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from typing import NamedTuple

from game.model.data import Data
from game.model.events import Roll
from game.model.house_rules import HouseRules
from game.model.rolls import Faces, Purpose, RollFor


class Die(Data, frozen=True, cache_hash=True):
    """A way of scoring a die. The rules roll on these, and the odds are worked out from them."""

    scores: tuple[int, ...]
    """This is what each face scores, counting from 1."""
    extra: tuple[int, ...] = ()
    """If a 6 rolls again, the extra dice score these. Their sixes roll again too."""

    def rolls_again(self, face: int) -> bool:
        return face == 6 and bool(self.extra)


D6 = Die((1, 2, 3, 4, 5, 6))
D10 = Die((1, 2, 3, 4, 5, 6, 7, 8, 9, 10))
ONLY_A_SIX = Die((0, 0, 0, 0, 0, 1))
ONE_OR_TWO = Die((0, 0, 0, 1, 1, 2))  # A3, A4
STAND_IN = Die((0, 0, 0, 0, 1, 1), extra=(0, 0, 0, 0, 1, 1))  # W8

_BEAM_SCORES = ((0, 0, 0, 1, 1, 2), (0, 0, 0, 0, 1, 2), (0, 0, 0, 0, 1, 1))  # W2, by screens


def _raised(scores: tuple[int, ...], bonus: int) -> tuple[int, ...]:
    return tuple(scores[min(index + bonus, 5)] for index in range(6))


@cache
def beam_die(screens: int = 0, bonus: int = 0) -> Die:
    """The extra dice score as unscreened (W2)."""
    return Die(_raised(_BEAM_SCORES[screens], bonus), _raised(_BEAM_SCORES[0], bonus))


@cache
def defence_die(heavy: bool = False, bonus: int = 0) -> Die:
    """The die of a PDS (W8).

    Against a heavy fighter or launch a 4 misses, on extra dice too (B7).
    """
    scores = _raised((0, 0, 0, 0 if heavy else 1, 1, 2), bonus)
    return Die(scores, scores)


@cache
def melee_die(house: HouseRules) -> Die:
    """The die of a boarding combat. Each hit takes one point, and a 6 rolls again (B9)."""
    scores = at_least(house.melee_hits_on).scores
    return Die(scores, scores)


@cache
def at_least(face: int) -> Die:
    return Die(tuple(int(rolled >= face) for rolled in D6.scores))


@cache
def mean_score(die: Die) -> float:
    """One die earns a fifth of an extra die on average, if its sixes roll again."""
    return round((sum(die.scores) + sum(die.extra) / 5) / len(die.scores), 4)


class DiceLine(NamedTuple):
    """Where a script gives the faces for a roll."""

    owner: str
    roll_for: RollFor
    part: str = ""


class Ledger(Data, frozen=True):
    """How far a turn has come through the dice that its script names."""

    left: dict[DiceLine, Faces]
    lacking: tuple[tuple[Purpose, int], ...] = ()
    """Each roll for which it had too few, and how many the game rolled."""


class ImpossibleFace(Exception):  # noqa: N818
    """A script's face is too high for the die that it meets. Turn 0 is the set-up."""

    def __init__(
        self, turn: int, unused: int, face: int, sides: int, address: DiceLine | None = None
    ) -> None:
        super().__init__(turn, unused, face, sides, address)
        self.address = address
        self.turn = turn
        self.unused = unused
        """How many of the faces in its list were left, this one included."""
        self.face = face
        self.sides = sides

    def __str__(self) -> str:
        when = f"turn {self.turn}" if self.turn else "the set-up"
        return f"{self.face} in the dice of {when} meets a d{self.sides}; use 1 to {self.sides}"


class Dice(Data, frozen=True):
    """Every face to come follows from these."""

    seed: int
    count: int = 0
    """How many have been rolled."""
    fixed: tuple[int | None, ...] = ()
    """Typed faces, used before the seed's. The seed rolls any that was left blank."""
    ledger: Ledger | None = None
    """There is one in a turn whose script gives its dice by their rolls."""
    asked: bool = False
    """Whether the players are asked for each roll, once the typed faces have run out."""


def seeded_face(dice: Dice, index: int, sides: int) -> int:
    """A hash, since `random` makes no promise to stay the same between Pythons."""
    digest = blake2b(b"%d:%d" % (dice.seed, dice.count + index), digest_size=8).digest()
    return int.from_bytes(digest) % sides + 1


def rolled(dice: Dice, die: Die, count: int, turn: int) -> tuple[Roll, Dice]:
    """A handful of dice, then any that their sixes earn; and the dice as they are afterwards."""
    sides, typed = len(die.scores), len(dice.fixed)
    faces, scores = [], []
    index, owed = 0, count
    while index < owed:
        face = (index < typed and dice.fixed[index]) or seeded_face(dice, index, sides)
        if face > sides:
            raise ImpossibleFace(turn, typed - index, face, sides)
        faces.append(face)
        scores.append((die.scores if index < count else die.extra)[face - 1])
        owed += die.rolls_again(face)
        index += 1
    roll = Roll(tuple(faces), tuple(scores), sides, owed - count, expected=count * mean_score(die))
    return roll, Dice(dice.seed, dice.count + owed, dice.fixed[owed:])


def joined(first: Roll, second: Roll) -> Roll:
    """Two rolls that belong to one event, such as a hit and its damage."""
    faces, scores = first.faces + second.faces, first.scores + second.scores
    blanks = first.blanks + tuple(len(first.faces) + index for index in second.blanks)
    expected = first.expected + second.expected
    return Roll(faces, scores, first.sides, expected=expected, blanks=blanks)


Roller = Callable[[Die, int], Roll]
"""Rolls so many of a die. A battle passes its own dice, and the odds pass each face in turn."""
