"""The beats of a boarding combat (B9): the breach, each round, and the capture or repulse."""

from collections.abc import Iterator, Sequence

from game.model.events import Event, Kind
from game.model.table import Table
from game.ui.animation import boarding
from game.ui.animation.beat import Cue, Deed
from game.ui.animation.fight import scoreboard
from game.ui.animation.fight.plan import BREACHED, HITS_LAND, FightPlan, Moment
from game.ui.animation.fight.story import BOARDERS, Fight, fight_around
from game.ui.animation.stage import Stage, ramp, slowing
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.sound.sounds import Sound

_LARGEST = 1040, 600
_ACROSS = 0.25, 0.75
"""Where in the view the boarders and the defenders are heard."""
_UNHURRIED_ROUNDS = 8
"""A fight of more rounds than this shares out the same time among them."""


class Round(Deed):
    """Both sides' dice in one round, and those who fall to them."""

    seconds = 1.6
    lands = HITS_LAND
    covers_table = True

    def __init__(self, fight: Fight, events: Sequence[Event], number: int) -> None:
        super().__init__(fight.table, events)
        self.fight, self.number, self.plan = fight, number, FightPlan(fight)

    @property
    def moment(self) -> Moment:
        return Moment(self.number, self.progress)

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.DICE)
        for side, roll in enumerate(self.fight.rolls(self.number)):
            yield Cue(Sound.VOLLEY, 0.05 + 0.08 * side, _ACROSS[side])
            if roll.total:
                yield Cue(Sound.FALL, self.lands + 0.06 * side, _ACROSS[1 - side])

    @property
    def opened(self) -> float:
        """How much of the card's height shows, since it opens and closes like a hatch."""
        return 1

    def draw_card(self, stage: Stage) -> None:
        canvas, room = stage.canvas, stage.box.inset(14)
        card = room.centred(min(room.w, _LARGEST[0]), min(room.h, _LARGEST[1]))
        hatch = card.centred(card.w, card.h * self.opened)
        figures.card(canvas, hatch, radius=12)
        with canvas.clipped(hatch.inset(0, 1)):
            self.draw_fight(canvas, card)

    def draw_fight(self, canvas: Canvas, card: Box) -> Box:
        """Fills the card, and returns the plan's place on it."""
        head, rest = card.inset(18, 12).cut_top(28, gap=8)
        board, deck = rest.cut_bottom(scoreboard.HEIGHT, gap=14)
        when, title = head.cut_right(130)
        canvas.label(f"The fight for {self.fight.ship.name}", title, theme.HEADING)
        words = f"Round {self.number}" if self.number else "Boarders away"
        canvas.label(words, when, theme.BOLD, theme.ACCENT, "right")
        canvas.panel(deck, theme.SPACE)
        self.plan.draw(canvas, deck.inset(4, 1), self.moment)
        if (each := self.plan.troops.boxes_each) > 1:
            note = deck.inset(10, 4).cut_bottom(18)[0]
            canvas.label(f"Each figure is {each} boxes", note, theme.TINY, theme.MUTED)
        scoreboard.draw_scoreboard(canvas, board, self.fight, self.moment)
        return deck


class Breach(Round):
    """The boarders cut through the hull and form up."""

    seconds = 1.5
    lands = BREACHED

    @property
    def opened(self) -> float:
        return slowing(ramp(self.progress, 0, 0.15))

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.BREACH, self.lands, _ACROSS[BOARDERS])


class FightEnd(Round):
    """The winners take the whole ship. Then the plan gives way to the table, which shows it too."""

    seconds = 2.6
    lands = 0.75
    afterglow = 0.9

    def __init__(self, fight: Fight, events: Sequence[Event]) -> None:
        super().__init__(fight, events, fight.rounds)
        self.captured = self.event.kind is Kind.CAPTURE
        self._on_table = (boarding.Takeover if self.captured else boarding.Repulse)(
            self.before, events
        )

    @property
    def moment(self) -> Moment:
        return Moment(self.number, 1, ramp(self.progress, 0, 0.4))

    @property
    def opened(self) -> float:
        return slowing(1 - ramp(self.progress, self.lands - 0.07, self.lands))

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.CAPTURE if self.captured else Sound.REPULSE, 0.05)

    def draw(self, stage: Stage) -> None:
        if self.landed:
            beat = self._on_table
            beat.age = beat.lands * beat.seconds + self.since_landing
            beat.draw(stage)

    def draw_card(self, stage: Stage) -> None:
        if self.landed:
            Deed.draw_card(self, stage)
        else:
            super().draw_card(stage)

    def draw_fight(self, canvas: Canvas, card: Box) -> Box:
        deck = super().draw_fight(canvas, card)
        held = any(self.fight.strengths(self.number))
        word = "CAPTURED" if self.captured else "REPULSED" if held else "NOBODY LEFT"
        colour = self.colour if held else theme.MUTED
        rise = 70 * (1 - slowing(ramp(self.progress, 0.05, 0.25)))
        width = min(max(canvas.measure(self.event.text, theme.SMALL) + 48, 260), deck.w)
        banner = Box.around((deck.centre[0], deck.bottom - 38 + rise), width, 62)
        with canvas.clipped(deck):
            canvas.panel(banner, theme.mix(theme.SPACE, colour, 0.14), colour, 9, 1.5)
            title, sentence = banner.inset(12, 5).cut_top(32)
            canvas.label(word, title, theme.TITLE, colour, "centre")
            canvas.label(self.event.text, sentence, theme.SMALL, theme.TEXT, "centre")
        return deck


def fight_beat(table: Table, events: Sequence[Event], start: int) -> Round:
    """The beat for an event of a fight, or for the capture or repulse that follows its last."""
    if events[start].kind is not Kind.MELEE:
        return FightEnd(fight_around(table, events, start - 1)[0], [events[start]])
    fight, place = fight_around(table, events, start)
    if not place:
        return Breach(fight, [events[start]], 0)
    beat = Round(fight, events[start : start + 1 + place % 2], (place + 1) // 2)
    bloodless = not any(roll.total for roll in fight.rolls(beat.number))
    beat.seconds *= min(_UNHURRIED_ROUNDS / fight.rounds, 0.6 if bloodless else 1)
    return beat
