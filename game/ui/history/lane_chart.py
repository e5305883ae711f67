"""The chart of the lanes, with the squadron's track and the contacts on offer."""

import math
from itertools import pairwise

import pygame

from game.campaign.campaign import CHART, Landfall
from game.campaign.cruise import Contact, Cruise
from game.campaign.squadron import flagship
from game.geometry.plane import Point, between, distance
from game.model.scenario import Terrain
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.layout import Box
from game.ui.table.art import Model, draw_model
from game.ui.table.camera import Camera
from game.ui.table.pieces import shape_of
from game.ui.table.sky import draw_sky
from game.ui.table.terrain.pictures import INKS, draw_terrain

OURS = theme.SIDES[0]
_GRID = theme.faded((120, 150, 220), 0.13)
_LANE = theme.faded((140, 170, 230), 0.42)
_RADII = {"planet": 3.0, "asteroid": 2.2, "dust": 4.6, "debris": 3.4}
_BUOY = 1.0
"""A place is drawn with this radius, in the chart's units, or its scenery's."""
_BOW = 0.09
"""A lane bends aside by this share of its length."""
_STEPS = 20
_SQUADRON = 6.5
"""The squadron is drawn this long, in the chart's units."""
_KEPT_BACKDROPS = 4
_backdrops: dict[object, Canvas] = {}


class LaneChart:
    """The chart is stretched to fill its box."""

    def __init__(self, cruise: Cruise, box: Box) -> None:
        self.cruise = cruise
        self.box = box
        self.unit = min(box.w / CHART.width, box.h / CHART.height)
        self._style = theme.SMALL_BOLD if self.unit < 8 else theme.BOLD
        self._room = box.inset(10, 4.5 * self.unit).moved(0, -self.unit)

    def point(self, name: str) -> Point:
        (x, y), room = self.cruise.campaign.place(name).at, self._room
        return room.x + room.w * x / CHART.width, room.bottom - room.h * y / CHART.height

    def radius(self, name: str) -> float:
        return self.unit * _RADII.get(self.cruise.campaign.place(name).scenery, _BUOY)

    def draw(self, canvas: Canvas, chosen: int | None = None, sailed: float = 0) -> None:
        """Contacts are shown if one is `chosen`. The squadron has `sailed` this share to it."""
        cruise = self.cruise
        contacts = cruise.contacts if chosen is not None else ()
        with canvas.clipped(self.box):
            canvas.paste(self._backdrop(canvas.scale), self.box.x, self.box.y)
            self._track(canvas)
            for index, contact in enumerate(contacts):
                lit = index == chosen
                colour = theme.faded(self._ink(contact), 1 if lit else 0.5)
                canvas.lines(
                    self._lane(cruise.place, contact.place), colour, 2.5 if lit else 1.5, 7
                )
            self._battles(canvas)
            for index, contact in enumerate(contacts):
                self._contact(canvas, contact.place, index + 1, self._ink(contact), index == chosen)
            if cruise.warships:
                self._squadron(canvas, contacts[chosen or 0].place if contacts else "", sailed)
            for place in cruise.campaign.places:
                self._name(canvas, place)

    def _backdrop(self, scale: float) -> Canvas:
        """All that stays the same through a cruise is drawn once for each size."""
        places, size = self.cruise.campaign.places, (self.box.w, self.box.h)
        if (key := (places, size, scale)) not in _backdrops:
            if len(_backdrops) == _KEPT_BACKDROPS:
                del _backdrops[next(iter(_backdrops))]
            canvas = Canvas(pygame.Surface([max(1, round(side * scale)) for side in size]), scale)
            chart = LaneChart(self.cruise, Box(0, 0, *size))
            draw_sky(canvas, canvas.box)
            chart._graticule(canvas)
            for place in places:
                for other in place.lanes:
                    canvas.lines(chart._lane(place.name, other), _LANE, 1, dash=3)
            for place in places:
                draw_landfall(canvas, place, chart.point(place.name), chart.unit)
            _backdrops[key] = canvas
        return _backdrops[key]

    def _ink(self, contact: Contact) -> theme.Colour:
        return theme.BAD if contact.hunter or self.cruise.is_finale else theme.ACCENT

    def _lane(self, start: str, end: str) -> list[Point]:
        """A gentle curve from rim to rim, which is the same from either end."""
        if start > end:
            return self._lane(end, start)[::-1]
        (x, y), (far_x, far_y) = ends = self.point(start), self.point(end)
        middle = (x + far_x) / 2 + _BOW * (far_y - y), (y + far_y) / 2 - _BOW * (far_x - x)
        length = max(distance(*ends), 1)
        first, last = (min(0.45, (self.radius(name) + 7) / length) for name in (start, end))
        shares = (first + (1 - first - last) * step / _STEPS for step in range(_STEPS + 1))
        return [
            between(between(ends[0], middle, s), between(middle, ends[1], s), s) for s in shares
        ]

    def _graticule(self, canvas: Canvas) -> None:
        """Range rings and bearings from the place where the cruise began."""
        centre, reach = self.point(self.cruise.campaign.places[0].name), self.box.w * 0.62
        canvas.glow(centre, min(240, 34 * self.unit), (70, 110, 210), 0.25)
        for ring in range(1, 7):
            canvas.ring(centre, reach * ring / 6, _GRID)
        for degrees in range(0, 360, 5):
            spoke = degrees % 30 == 0
            inner, outer = (reach / 6, 2 * reach) if spoke else (reach / 2 - 4, reach / 2 + 4)
            canvas.line(polar(centre, inner, degrees), polar(centre, outer, degrees), _GRID)

    def _track(self, canvas: Canvas) -> None:
        """The older the leg, the fainter."""
        legs = [leg for leg in pairwise(self.cruise.track) if leg[0] != leg[1]]
        for number, leg in enumerate(legs, 1):
            canvas.lines(self._lane(*leg), theme.faded(OURS, 0.3 + 0.55 * number / len(legs)), 2)

    def plate(self, canvas: Canvas, place: Landfall) -> Box:
        """Where a place's name is written."""
        x, y = self.point(place.name)
        width = min(canvas.measure(place.name, self._style), 170) + 12 + 16 * place.port
        return Box.around((x, y + self.radius(place.name) + 17), width, 17)

    def _name(self, canvas: Canvas, place: Landfall) -> None:
        plate = self.plate(canvas, place)
        at = plate.centre[0] + 8 * place.port, plate.centre[1]
        ink = theme.GOOD if place.port else theme.mix(theme.MUTED, theme.TEXT, 0.4)
        canvas.panel(plate, theme.faded(theme.SPACE, 0.6), radius=8)
        name = canvas.text(place.name, at, self._style, ink, "centre", 170)
        if place.port:
            draw_anchor(canvas, (name.x - 9, at[1]))

    def _battles(self, canvas: Canvas) -> None:
        """A pip beside each place for each battle there."""
        for place in self.cruise.campaign.places:
            fought = (entry for entry in self.cruise.battles if entry.place == place.name)
            for index, entry in enumerate(fought):
                at = polar(self.point(place.name), self.radius(place.name) + 13, 290 + 22 * index)
                canvas.disc(at, 4.5, theme.SPACE)
                canvas.disc(at, 3, theme.GOOD if entry.won else theme.BAD)

    def _contact(
        self, canvas: Canvas, place: str, number: int, colour: theme.Colour, lit: bool
    ) -> None:
        centre, radius = self.point(place), self.radius(place) + 6
        if lit:
            canvas.glow(centre, radius * 2.6, colour, 0.3)
        canvas.ring(centre, radius, colour if lit else theme.faded(colour, 0.6), 2 if lit else 1)
        at = polar(centre, radius + 4, 50)
        canvas.disc(at, 10, colour if lit else theme.mix(theme.SPACE, colour, 0.3))
        canvas.text(str(number), at, theme.SMALL_BOLD, theme.INK if lit else colour, "centre")

    def berth(self, canvas: Canvas, bound_for: str) -> Point:
        """Where the squadron waits: on its lane if that is clear of names, or else beside it."""
        here = self.cruise.place
        lane = self._lane(here, bound_for)[4 : _STEPS // 2 + 1] if bound_for else []
        reach = self.radius(here) + 4.5 * self.unit
        spots = [*lane, *(polar(self.point(here), reach, degrees) for degrees in (70, 290, 0))]
        margin = -_SQUADRON * self.unit / 2
        names = [self.plate(canvas, place).inset(margin) for place in self.cruise.campaign.places]
        return min(spots, key=lambda spot: any(name.holds(spot) for name in names))

    def _squadron(self, canvas: Canvas, bound_for: str, sailed: float) -> None:
        cruise = self.cruise
        at, course = self.berth(canvas, bound_for), 2.0
        if bound_for:
            lane = self._lane(cruise.place, bound_for)
            way = lane[lane.index(at) :] if at in lane else [at, *lane[_STEPS // 2 :]]
            step, share = divmod(sailed * (len(way) - 3), 1)
            here, ahead = way[int(step) : int(step) + 2]
            at = between(here, ahead, share)
            course = math.degrees(math.atan2(ahead[0] - here[0], here[1] - ahead[1])) / 30
        canvas.glow(at, 6 * self.unit, OURS, 0.45)
        model = Model(shape_of(cruise.design(flagship(cruise).design)), 0, OURS)
        draw_model(canvas, model, at, _SQUADRON * self.unit, course)


def draw_landfall(canvas: Canvas, place: Landfall, centre: Point, unit: float) -> None:
    """Its scenery as it is painted on the table, or a buoy. `unit` is the chart's scale."""
    size = _RADII.get(place.scenery, _BUOY)
    if place.scenery:
        camera = Camera()
        camera.box, camera.centre, camera.zoom = Box(*centre, 0, 0), (0, 0), unit
        canvas.glow(centre, 2.2 * size * unit, INKS[place.scenery], 0.25)
        draw_terrain(canvas, camera, (Terrain(place.scenery, (0, 0), size, place.name),))
    else:
        canvas.glow(centre, 4 * unit, theme.WHITE, 0.4)
        canvas.polygon([polar(centre, unit, 90 * corner) for corner in range(4)], theme.TEXT)


def draw_anchor(canvas: Canvas, centre: Point, colour: theme.Colour = theme.GOOD) -> None:
    """The sign of a port."""
    x, y = centre
    canvas.ring((x, y - 4), 1.5, colour)
    canvas.line((x, y - 2.5), (x, y + 5), colour, 1.2)
    canvas.line((x - 2.5, y - 0.5), (x + 2.5, y - 0.5), colour, 1.2)
    canvas.lines(
        [polar((x, y + 0.5), 4.8, degrees) for degrees in range(100, 261, 20)], colour, 1.2
    )
