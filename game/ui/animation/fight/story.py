"""A boarding combat as its events tell it: who stands after each round, and with what chances."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import takewhile
from typing import NamedTuple

from game.background import Soon
from game.model.events import Event, Kind, Roll
from game.model.table import Table
from game.model.units import Party, Ship
from game.odds.melee import Melee, melee_odds
from game.rules.crew import company, survivors
from game.rules.dice import Die, melee_die

BOARDERS, DEFENDERS = 0, 1
"""The two sides, as indices of every pair."""

_WORKED_OUT_AT_ONCE = 64
"""The odds of strengths up to this take a few milliseconds. Greater ones leave the frame."""


class Fight(NamedTuple):
    table: Table
    """The table does not change, since nobody is struck off until the fight is over (B9)."""
    events: Sequence[Event]
    """The first event opens the fight. Then the boarders and the defenders roll by turns."""

    @property
    def ship(self) -> Ship:
        return self.table.ship(self.events[0].unit or "")

    @property
    def sides(self) -> tuple[str, str]:
        return self.table.enemy_of(self.ship.side), self.ship.side

    @property
    def rounds(self) -> int:
        return len(self.events) // 2

    def strengths(self, number: int) -> tuple[int, ...]:
        """Both sides' strengths after a round, where round 0 is the opening."""
        return self.events[min(2 * max(number, 0), len(self.events) - 1)].strengths

    def rolls(self, number: int) -> list[Roll]:
        return [event.roll for event in self.events[2 * number - 1 :][:2]] if number else []

    def party(self, side: int) -> Party:
        """Those who began the fight."""
        return company(self.table, self.ship) if side == DEFENDERS else self.ship.boarders

    def standing(self, side: int, number: int) -> Party:
        return survivors(self.party(side), self.strengths(number)[side], self.table.house_rules)

    def odds(self, number: int) -> Melee | None:
        """The chances after a round, or None while those of a huge fight are not known."""
        attack, defence = self.strengths(number)
        die = melee_die(self.table.house_rules)
        if not (attack and defence):
            return melee_odds(min(attack, 1), min(defence, 1), die)
        if max(attack, defence) <= _WORKED_OUT_AT_ONCE:
            return melee_odds(attack, defence, die)
        return _huge_odds(attack, defence, die)()


def fight_around(table: Table, events: Sequence[Event], index: int) -> tuple[Fight, int]:
    """The fight that the event at an index is part of, and how far into it that event comes."""
    opening = index
    while opening and _is_a_roll(events[opening]) and events[opening - 1].kind is Kind.MELEE:
        opening -= 1
    rolls = takewhile(_is_a_roll, (events[i] for i in range(opening + 1, len(events))))
    return Fight(table, [events[opening], *rolls]), index - opening


def _is_a_roll(event: Event) -> bool:
    return event.kind is Kind.MELEE and bool(event.roll.faces)


@lru_cache(maxsize=256)
def _huge_odds(attack: int, defence: int, die: Die) -> Soon[[], Melee]:
    return Soon(partial(melee_odds, attack, defence, die))
