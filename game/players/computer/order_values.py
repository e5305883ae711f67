"""What each of a squadron's options is worth, given guesses at what every ship will do."""

from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.players.appraisal.boarding_targets import wave_of
from game.players.appraisal.carriers import worth_of_coasting
from game.players.appraisal.helms import helm
from game.players.appraisal.move_arrays import FOLLOW_UPS, Array, Poses, on_table
from game.players.appraisal.objectives import ward_of
from game.players.appraisal.squadron import Squadron
from game.players.computer.contact_chances import Chase, chases, closing, grappling, launch_danger
from game.players.computer.gunfire_balance import exchange
from game.players.computer.holding import holding
from game.players.computer.missiles import SalvoThreat, obvious_danger, salvo_threats
from game.players.computer.station_keeping import Post, posts_of, station_keeping

_CAUTION = 0.7
"""Damage taken counts for less than damage dealt, or equal fleets would never close."""


class Motive(StrEnum):
    """Each is one term in the worth of an order."""

    SAFETY = auto()
    AREA = auto()
    CRAFT = auto()
    CLOSING = auto()
    LAUNCHES = auto()
    GUNFIRE = auto()
    STATION = auto()
    GRAPPLING = auto()
    SALVOS = auto()


class Plans(NamedTuple):
    """An option, and one of its follow-ups. Each has shape (guesses, ships)."""

    options: Array
    follow_ups: Array


class Appraiser:
    """It gives values in points, in arrays of shape (our options,)."""

    def __init__(self, ours: Squadron, theirs: Squadron, known: list[Chase] | None = None) -> None:
        self.ours = ours
        self.theirs = theirs
        self.chases = chases(ours, theirs) + chases(theirs, ours) if known is None else known
        """Both sides' appraisers can share these, which are slow to judge."""

    @cached_property
    def posts(self) -> list[Post | None]:
        return posts_of(self.ours, self.theirs)

    @cached_property
    def _regardless(self) -> dict[Motive, Array]:
        """The terms that the enemy's orders do not change."""
        ours, table = self.ours, self.ours.table
        terms = {Motive.SAFETY: ours.safety}
        if any(coasting := [worth_of_coasting(table, ship) for ship in ours.ships]):
            terms[Motive.CRAFT] = np.zeros(len(ours.owner))
            terms[Motive.CRAFT][ours.firsts] = coasting
        if any(ship.marines for ship in ours.ships):
            terms[Motive.CLOSING] = closing(ours, self.theirs)
        if wave_of(table, self.theirs.side):
            terms[Motive.LAUNCHES] = -launch_danger(ours)
        if any(goal.hold for side in table.sides for goal in side.goals):
            spans = zip(ours.ships, ours.spans, strict=True)
            held = [holding(table, ship, ours.ends.pick(span)) for ship, span in spans]
            terms[Motive.AREA] = np.concatenate(held)
        return terms

    @cached_property
    def threats(self) -> list[SalvoThreat]:
        return salvo_threats(self.ours, self.theirs)

    @cached_property
    def salvo_danger(self) -> Array:
        return obvious_danger(self.ours, self.threats)

    def obvious(self) -> Array:
        """The worth of each option if every other ship does the obvious."""
        ours = self.ours
        values = self.one_move(ours.obvious[None])
        if ward_of(ours.table, ours.side):  # Her escorts can be told where she is really going.
            return self.one_move(ours.best(values)[None])
        return values

    def _worths(self, shrewd: bool) -> tuple[Array, Array]:
        """A shrewd side shoots first at the ships that shoot hardest for their size."""
        ours, theirs = self.ours, self.theirs
        if shrewd:
            return helm(ours.table).caution * ours.worth, theirs.worth * theirs.menace
        return _CAUTION * ours.worth, theirs.worth

    def terms(self, friends: Array, enemies: Array | None, shrewd: bool) -> dict[Motive, Array]:
        """`friends` and `enemies` are each side's options, in shape (guesses, ships).

        With no guesses at the enemy's, they do the obvious.
        """
        ours, theirs, terms = self.ours, self.theirs, dict(self._regardless)
        if not theirs.ships:
            return terms
        poses = theirs.expected.pick(None) if enemies is None else theirs.ends.pick(enemies)
        terms[Motive.GUNFIRE] = exchange(
            ours, ours.owner, ours.ends, friends, theirs, poses, self._worths(shrewd), ours.shut_aft
        )
        terms[Motive.STATION] = station_keeping(ours, theirs, self.posts, friends, poses, shrewd)
        if self.chases:
            guesses = theirs.obvious[None] if enemies is None else enemies
            terms[Motive.GRAPPLING] = grappling(ours, self.chases, guesses)
        if shrewd:
            terms[Motive.SALVOS] = -self.salvo_danger
        return terms

    def one_move(self, friends: Array, enemies: Array | None = None, shrewd: bool = False) -> Array:
        """The sum of the `terms`."""
        first, *rest = self.terms(friends, enemies, shrewd).values()
        return sum(rest, first)

    def two_moves(self, friends: Plans, enemies: Plans) -> tuple[Array, Array]:
        """The worth of each option with its best follow-up, and which follow-up that is."""
        ours, theirs = self.ours, self.theirs
        values = self.one_move(friends.options, enemies.options, shrewd=True)
        later = exchange(
            ours,
            ours.owner.repeat(FOLLOW_UPS),
            Poses(*(array.ravel() for array in ours.follow_ups)),
            friends.options * FOLLOW_UPS + friends.follow_ups,
            theirs,
            theirs.follow_ups.pick(tuple(enemies)),
            self._worths(shrewd=True),
        ).reshape(-1, FOLLOW_UPS)
        worst = later.min(axis=1, keepdims=True) - 1e-3
        later = np.where(on_table(ours.table, ours.follow_ups.at), later, worst)
        weight = helm(ours.table).next_turn * (ours.table.turn < ours.table.last_turn)
        return values + weight * later.max(axis=1), later.argmax(axis=1)
