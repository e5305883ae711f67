"""Draws a moment of a fight on the plan of the ship."""

import math
from typing import NamedTuple

from game.geometry.plane import Point, between, distance, towards
from game.model.units import Launch, Status
from game.ui.animation import sparks
from game.ui.animation.fight.deck import BREACH, deck_of, picture_of
from game.ui.animation.fight.story import BOARDERS, DEFENDERS, Fight
from game.ui.animation.fight.troops import Figure, Troops, figure_image
from game.ui.animation.stage import eased, ramp
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.layout import Box
from game.ui.table.art import draw_model
from game.ui.table.pieces import model_of

HITS_LAND = 0.45
"""The share of a round after which its hits are taken."""
BREACHED = 0.22
"""The share of the opening after which the hull gives way."""
_BEAM_SHOWN = 23
"""Wings that reach further from the keel than this run out of the picture."""
_DOCK = 11
"""The room that is kept outside the breach, for whatever brought the boarders."""
_MOST_SHOTS = 10


class Moment(NamedTuple):
    round: int
    """The opening is round 0."""
    share: float
    """How much of the round has passed."""
    ending: float = 0
    """This rises from 0 to 1 as the winners take the whole ship."""

    @property
    def taken(self) -> float:
        """Rises from 0 to 1 as the round's hits take effect."""
        return eased(ramp(self.share, HITS_LAND, 0.7)) if self.round else 1


class FightPlan:
    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        model = model_of(fight.table, fight.ship)
        self._deck = deck_of(model.school, model.shape)
        self.troops = Troops(fight, self._deck)
        self._colours = [theme.side_colour(fight.table, side) for side in fight.sides]
        self._breach = BREACH, -self._deck.half_width(BREACH)
        self._launches = [
            model_of(fight.table, launch)
            for launch in fight.table.every(Launch)
            if launch.status is Status.ON_HULL and launch.carrier == fight.ship.id
        ]
        self._centre: Point = (0, 0)
        self._unit = 1.0
        """The length on screen of one of the plan's units."""

    def draw(self, canvas: Canvas, box: Box, moment: Moment) -> None:
        below = min(self._deck.beam + 2, _BEAM_SHOWN)
        above = max(below, _DOCK - self._breach[1])
        self._unit = min(box.w / 106, box.h / (above + below))
        self._centre = box.centre[0], box.centre[1] + (above - below) / 2 * self._unit
        with canvas.dissolving(box, top=True, bottom=True):
            self._draw_space(canvas, box)
            picture = picture_of(self._deck, self._unit * canvas.scale, self._colours[DEFENDERS])
            canvas.image(picture, self._centre)
            self._draw_ground_held(canvas, moment)
            self._draw_breach(canvas, moment)
        figures = self.troops.figures
        places = [self._place(index, figure, moment) for index, figure in enumerate(figures)]
        shown = [(at, figure) for at, figure in zip(places, figures, strict=True) if at]
        # The fallen lie under the living, and nearer figures hide further ones.
        shown.sort(key=lambda each: (-_fall(each[1], moment), each[0][1]))
        for at, figure in shown:
            self._draw_figure(canvas, figure, at, moment)
        if moment.round and moment.share < 1:
            for side in (BOARDERS, DEFENDERS):
                self._draw_volley(canvas, side, moment)

    def _on_screen(self, point: Point) -> Point:
        return self._centre[0] + point[0] * self._unit, self._centre[1] + point[1] * self._unit

    def _draw_space(self, canvas: Canvas, box: Box) -> None:
        for index, (x, y) in enumerate(sparks.scatter("stars", 70)):
            star = Box(box.x + x * box.w, box.y + y * box.h, 1, 1)
            canvas.fill(star, theme.FAINT if index % 4 else theme.TEXT)
        for x, y, radius in self._deck.blueprint.engines:
            for side in {y, -y}:
                nozzle = self._on_screen((1 - x, side))
                canvas.glow(nozzle, radius * 1.7 * self._unit, self._colours[DEFENDERS], 0.9)

    def _draw_ground_held(self, canvas: Canvas, moment: Moment) -> None:
        """Lights each compartment in the colour of the side that holds it."""
        old, new = self.troops.front(moment.round - 1), self.troops.front(moment.round)
        front = old + (new - old) * moment.taken
        if not moment.round:
            front = -50 + (new + 50) * ramp(moment.share, BREACHED, 0.8)
        attack, defence = self._fight.strengths(moment.round)
        front += ((50 if attack else -50) - front) * eased(moment.ending)
        glow = 0.11 + 0.07 * moment.ending if attack or defence else 0.11 * (1 - moment.ending)
        for room in self._deck.compartments:
            held = ramp(front, room.fore, room.aft)
            colour = theme.mix(self._colours[DEFENDERS], self._colours[BOARDERS], held)
            outline = [*map(self._on_screen, room.outline)]
            canvas.polygon(outline, theme.faded(colour, glow))
            for wall in (outline[: len(outline) // 2], outline[len(outline) // 2 :]):
                canvas.lines(wall, theme.faded(colour, glow * 8), 2)

    def _draw_breach(self, canvas: Canvas, moment: Moment) -> None:
        unit, (x, y) = self._unit, self._on_screen(self._breach)
        share = 1 if moment.round else moment.share
        tube = Box(x - 1.8 * unit, y - 30 * unit, 3.6 * unit, 30 * unit)
        if self._launches:
            draw_model(canvas, self._launches[0], (x, y - 6 * unit), 13 * unit, 6)
        else:
            canvas.panel(tube, theme.RAISED, self._colours[BOARDERS], 0)
        canvas.glow((x, y), 6 * unit, sparks.EMBER, 0.7 * ramp(share, 0, BREACHED))
        if share > BREACHED:
            rim = [
                polar((x, y), unit * (1.5 + 0.6 * (n % 2) + 0.7 * jag), n * 20)
                for n, (jag, _) in enumerate(sparks.scatter("breach", 18))
            ]
            canvas.polygon(rim, theme.SPACE)
            canvas.lines([*rim, rim[0]], sparks.FIRE, 1.5)
        else:
            sparks.burst(canvas, (x, y), 3 * unit, theme.WARN, share * 14 % 1, str(int(share * 14)))
        sparks.burst(canvas, (x, y), 12 * unit, sparks.FIRE, ramp(share, BREACHED, 0.6), "breach")

    def _place(self, index: int, figure: Figure, moment: Moment) -> Point | None:
        """Where a figure is on the plan, or None if it has yet to come aboard."""
        places = figure.places
        if moment.round or figure.side == DEFENDERS:
            last = len(places) - 1
            start, end = (
                places[min(max(moment.round - 1, 0), last)],
                places[min(moment.round, last)],
            )
            return between(start, end, eased(ramp(moment.share, 0.62, 1)))
        enters = BREACHED + 0.33 * index / len(self.troops.figures)
        way = ramp(moment.share, enters, enters + 0.45)
        corner = self._breach[0], places[0][1]
        bend = between(self._breach, corner, way), between(corner, places[0], way)
        return between(*bend, way) if way else None

    def _draw_figure(self, canvas: Canvas, figure: Figure, at: Point, moment: Moment) -> None:
        height, fall = self.troops.height * self._unit, _fall(figure, moment)
        x, y = self._on_screen(at)
        resting = at in figure.places or moment.share == 1
        stride = 0 if resting else round(math.sin(at[0] * 1.3 + at[1]))
        if moment.ending and not fall:
            y -= abs(math.sin(moment.ending * math.tau)) * height * 0.2
        colour, pixels = self._colours[figure.side], round(height * canvas.scale)
        image = figure_image(
            figure.marine, colour, pixels, figure.side == DEFENDERS, stride, round(fall * 5) / 5
        )
        canvas.image(image, (x, y + fall * height * 0.25))

    def _draw_volley(self, canvas: Canvas, side: int, moment: Moment) -> None:
        """A shot for each of the first few dice. Those that score strike the enemies who fall."""
        number, height = moment.round, self.troops.height
        standing = [figure for figure in self.troops.figures if len(figure.places) >= number]
        ours = [figure.places[number - 1] for figure in standing if figure.side == side]
        enemies = [figure for figure in standing if figure.side != side]
        falling = [figure for figure in enemies if len(figure.places) == number]
        theirs = [figure.places[number - 1] for figure in falling or enemies[:1]]
        rolls, ahead = self._fight.rolls(number), 1 if side == BOARDERS else -1
        if not (ours and theirs and side < len(rolls)):
            return
        scores = sorted(rolls[side].scores, reverse=True)
        scores = scores[:: math.ceil(len(scores) / _MOST_SHOTS)]
        colour = self._colours[side]
        for index, (delay, wide) in enumerate(sparks.scatter(f"{side} {number}", len(scores))):
            x, y = ours[index % len(ours)]
            muzzle = self._on_screen((x + ahead * height * 0.42, y - height * 0.1))
            if scores[index]:
                aim, fired = theirs[index % len(theirs)], HITS_LAND - 0.2 + delay * 0.06
            else:
                far = theirs[0][0] + ahead * 3
                aim, fired = (far, (2 * wide - 1) * self._deck.half_width(far)), 0.03 + delay * 0.3
            target, flight = self._on_screen(aim), ramp(moment.share, fired, fired + 0.17)
            if 0 < flight < 1:
                head = between(muzzle, target, flight)
                tail = towards(head, muzzle, min(5 * self._unit, distance(head, muzzle)))
                sparks.ray(canvas, tail, head, colour, 2.2)
                canvas.glow(muzzle, 2.6 * self._unit, theme.WARN, 1 - flight)
            size = self._unit * (4.5 if scores[index] else 1.6)
            burning = ramp(moment.share, fired + 0.17, fired + 0.45)
            sparks.burst(canvas, target, size, colour, burning, str(index))


def _fall(figure: Figure, moment: Moment) -> float:
    """Rises from 0 while a figure stands, to 1 once it lies on the deck."""
    if len(figure.places) == moment.round:
        return ramp(moment.share, HITS_LAND, HITS_LAND + 0.2)
    return float(len(figure.places) < moment.round)
