"""Steering under vector movement: a region round the drift point, in a dial for the facing."""

from collections.abc import Sequence
from functools import cached_property

from game.geometry.plane import Point, advance, course_between, distance, nearest_point
from game.model.orders import Order
from game.model.table import Table
from game.model.units import Ship
from game.players.lookahead import Outlook
from game.rules.movement.rule import Budget, Motion, coasting_to
from game.rules.orders import drive_of
from game.rules.ruleset import ruleset
from game.ui.battle.ghosts import FATE_COLOURS, LATER_FATES, Ghost
from game.ui.battle.steering import vector_keys
from game.ui.battle.steering.interface import Fates, Steering
from game.ui.battle.steering.reach import Reach
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.layout import Box, Column
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Ui
from game.ui.table.camera import Camera
from game.ui.table.overlay import Overlay, length_on_screen
from game.ui.table.symbols import Disc, Rim
from game.ui.table.travel import draw_drift

_SNAP = 9
"""A dot this near the pointer on screen is taken, since its order is the simplest."""
_NEAR_ENOUGH = 0.75
"""Ends are up to an inch apart, so each point of a region is within this many inches of one."""
_DIAL_GAP, _LEAST_DIAL, _HANDLE, _HOUR = 22, 46, 10, 8
_ROOM_FOR_THE_DIAL = 1.5
"""In inches."""
_BERTH = 30
"""Labels leave this much of the screen clear for the outline at the end of the move."""
_CALLOUT_WIDTH = 330
_MOST_PIPS = 12
_LEG_INKS = {Motion.BURN: theme.ACCENT, Motion.PUSH: theme.GOOD}


class VectorSteering(Steering):
    hints = (
        ("Click", "to end there"),
        ("Dial", "turns the bow"),
        ("← →", "rotate"),
        ("↑ ↓", "burn"),
        ("TP2 MD4", "or type it"),
    )
    finer_hints = (
        ("Drag", "the end, to keep the facing"),
        ("[ ]", "push to port or starboard"),
        ("X", "burn first, or rotate first"),
    )
    openers = "MTPS+-"
    characters = openers + "DR0123456789, "
    longest_typed = 32
    unit_radius = 8
    map_key = "k"

    def __init__(self, table: Table, ship: Ship) -> None:
        super().__init__(table, ship)
        self.reach = Reach(table, ship)
        self._keeps_facing = False
        """Whether the player has chosen the planned facing, which is then kept where it can be."""
        self._mark: Point | None = None
        """Where the player last wanted to end, so that a turn of the dial can be turned back."""
        self._turning = False
        """Whether a drag holds the dial, and not the end."""

    @cached_property
    def ghosts(self) -> list[Ghost]:
        return [self.ghost(order) for order in self.reach.plain_orders()]

    @cached_property
    def extent(self) -> Sequence[Point]:
        out = self.reach.radius + _ROOM_FOR_THE_DIAL
        return [advance(self.reach.drift, hour, out) for hour in (3, 6, 9, 12)]

    @property
    def ratings(self) -> str:
        return ruleset(self.table).movement.motion_of(self.ship).capitalize()

    # Input

    def pointed(self, camera: Camera, point: Point, planned: Ghost) -> Ghost | None:
        if self._is_on_dial(camera, point):
            return self._turned(camera, point, planned)
        inside = distance(camera.to_screen(self.reach.drift), point) < self._dial(camera)
        return self._ending(camera, point, planned) if inside else None

    def covers(self, camera: Camera, point: Point) -> bool:
        return any(distance(at, point) <= _HOUR for at in self._hours(camera).values())

    def take(self, camera: Camera, point: Point) -> bool:
        turning = self._is_on_dial(camera, point)
        self._keeps_facing |= turning
        return not turning

    def grabs(self, camera: Camera, point: Point, planned: Ghost) -> bool:
        self._turning = self._is_on_dial(camera, point)
        return self.pointed(camera, point, planned) is not None

    def dragged(self, camera: Camera, point: Point, planned: Ghost) -> Ghost:
        self._keeps_facing = True
        return (self._turned if self._turning else self._ending)(camera, point, planned)

    def keyed(self, ui: Ui, order: Order) -> Order | None:
        if changed := vector_keys.keyed(ui, order):
            self._keeps_facing = True
        return changed

    def _ending(self, camera: Camera, point: Point, planned: Ghost) -> Ghost:
        """With the chosen facing if that reaches the point, and otherwise facing the burn."""
        at = camera.to_table(point)
        if self._keeps_facing:
            kept = self.ghost(self.reach.nearest(at, planned.facing))
            if distance(kept.end, at) <= _NEAR_ENOUGH:
                return kept
        plain = min(self.ghosts, key=lambda each: distance(each.end, at))
        if distance(plain.end, at) * camera.zoom <= _SNAP:
            return plain
        fine = self.ghost(self.reach.nearest(at, self._hour(camera, point)))
        best = min(plain, fine, key=lambda each: distance(each.end, at))
        return best if distance(best.end, at) <= _NEAR_ENOUGH else self._rim(at, best)

    def _rim(self, at: Point, best: Ghost) -> Ghost:
        """Some ends at the rim take a push, with the bow an hour or more off the way there."""
        other = self.ghost(self.reach.nearest(at))
        gain = distance(best.end, at) - distance(other.end, at)
        return other if gain > _NEAR_ENOUGH / 2 else best

    def _turned(self, camera: Camera, point: Point, planned: Ghost) -> Ghost:
        """As near as may be to the planned end, facing the hour that is pointed at."""
        if not self._mark or self.reach.nearest(self._mark, planned.facing) != planned.order:
            self._mark = planned.end
        return self.ghost(self.reach.nearest(self._mark, self._hour(camera, point)))

    def _hour(self, camera: Camera, point: Point) -> int:
        return nearest_point(course_between(self.reach.drift, camera.to_table(point)))

    def _dial(self, camera: Camera) -> float:
        """The dial's radius on screen. It lies outside the region, and so hides no end."""
        return max(self.reach.radius * camera.zoom + _DIAL_GAP, _LEAST_DIAL)

    def _hours(self, camera: Camera) -> dict[int, Point]:
        """Where each of the dial's numbers is on screen."""
        centre, radius = camera.to_screen(self.reach.drift), self._dial(camera)
        hours = range(1, 13) if self.reach.can_rotate else ()
        return {hour: polar(centre, radius, hour * 30) for hour in hours}

    def _is_on_dial(self, camera: Camera, point: Point) -> bool:
        out = distance(camera.to_screen(self.reach.drift), point)
        return self.reach.can_rotate and abs(out - self._dial(camera)) <= _HANDLE + 2

    # Drawing

    def draw(self, overlay: Overlay, colour: Colour, fates: Fates | None = None) -> None:
        outcomes = self._outcomes(fates)
        self._layer.draw(overlay, self.extent, self._draw_region, colour, outcomes)

    def _draw_region(self, overlay: Overlay, colour: Colour, outcomes: list[Outlook]) -> None:
        """It has a dot for each plain order: a rotation, and then a burn."""
        canvas, camera = overlay.canvas, overlay.camera
        _shade(overlay, self.reach.outline(), colour, 0.09, 0.55)
        size = min(max(camera.zoom * 0.13, 1.6), 3.2)
        for ghost, outcome in zip(self.ghosts, outcomes, strict=True):
            centre = camera.to_screen(ghost.end)
            usual = theme.SPECIAL if ghost.overthrust else theme.mix(theme.SPACE, colour, 0.75)
            ink = FATE_COLOURS.get(outcome, usual)
            canvas.disc(centre, size, ink)
            if outcome in LATER_FATES:
                canvas.ring(centre, size + 2.5, theme.faded(ink, 0.7))
        side = 0.7 * self.reach.radius * camera.zoom
        overlay.reserved.append(Box.around(camera.to_screen(self.reach.drift), side, side))

    def draw_ahead(self, overlay: Overlay, colour: Colour) -> None:
        outline = self.reach.outline()
        overlay.path((*outline, outline[0]), theme.faded(colour, 0.7), 1, dash=4)

    def draw_choice(self, overlay: Overlay, ghost: Ghost, colour: Colour) -> None:
        """The drift and each burn and push, their sum, and the drift that follows from it."""
        ship, moved = self.ship, ghost.moved
        if self._keeps_facing:
            _shade(overlay, self.reach.outline(ghost.facing), theme.WHITE, 0.07, 0.3)
        self._draw_dial(overlay)
        draw_drift(overlay, moved, theme.faded(colour, 0.6), dash=5)
        overlay.path((ship.at, self.reach.drift), theme.faded(theme.TEXT, 0.45), 1, dash=3)
        super().draw_choice(overlay, ghost, colour)
        overlay.reserved.append(Box.around(overlay.camera.to_screen(ghost.end), _BERTH, _BERTH))
        overlay.dot(self.reach.drift, theme.TEXT, 4, hollow=True)
        for leg in ruleset(self.table).movement.legs(ship, moved):
            if ink := _LEG_INKS.get(leg.motion):
                overlay.path((leg.start, leg.end), ink, 2.5, head=True)
        if moved.speed:
            ink = theme.mix(theme.SPACE, colour, 0.8)
            across, down = polar((0, 0), 1, moved.course * 30)
            overlay.caption(coasting_to(moved), "next turn", ink, (38 * across, 16 * down))

    def callout_offset(self, camera: Camera, ghost: Ghost) -> Point | None:
        """Beside the dial, and if there is room on the side that next turn's drift leaves clear."""
        x, out = camera.to_screen(self.reach.drift)[0], self._dial(camera) + 3 * _HANDLE
        room = {-1: x - out - camera.box.x, 1: camera.box.right - x - out}
        side = -1 if coasting_to(ghost.moved)[0] > self.reach.drift[0] else 1
        side = side if room[side] >= min(_CALLOUT_WIDTH, room[-side]) else -side
        return x + side * out - camera.to_screen(ghost.end)[0], 14

    def _draw_dial(self, overlay: Overlay) -> None:
        """Its rim, and room for the numbers that go over the pieces."""
        camera = overlay.camera
        if hours := self._hours(camera):
            centre = camera.to_screen(self.reach.drift)
            overlay.stamp(Rim(self._dial(camera), theme.faded(theme.ACCENT, 0.22)), centre)
            overlay.reserved += (Box.around(at, 2 * _HOUR, 2 * _HOUR) for at in hours.values())

    def draw_over(self, overlay: Overlay, ghost: Ghost) -> None:
        canvas, facing = overlay.canvas, ghost.facing
        camera = overlay.camera
        hulls = [
            (camera.to_screen(ship.at), length_on_screen(camera, ship) / 2)
            for ship in overlay.table.active(Ship)
        ]
        for hour, at in self._hours(camera).items():
            if hour == facing:
                tip = polar(at, _HANDLE + 8, hour * 30)
                barbs = (polar(at, _HANDLE, hour * 30 + side) for side in (-50, 50))
                canvas.polygon((tip, *barbs), theme.ACCENT)
                canvas.disc(at, _HANDLE, theme.ACCENT)
            elif any(distance(at, centre) < radius + _HOUR for centre, radius in hulls):
                continue  # The dial still takes the click, and the next numbers say which it is.
            else:
                overlay.stamp(Disc(_HOUR, theme.SPACE), at)
            ink = theme.INK if hour == facing else theme.mix(theme.SPACE, theme.ACCENT, 0.65)
            canvas.text(str(hour), at, theme.CAPTION, ink, "centre")

    def panel(self, ui: Ui, column: Column, ghost: Ghost) -> None:
        """What the order spends, and the order in plain words."""
        budgets = ruleset(self.table).movement.budgets(drive_of(self.table, self.ship), ghost.order)
        cells = column.take(20).columns(len(budgets), gap=12)
        for cell, budget, ink in zip(cells, budgets, _LEG_INKS.values(), strict=True):
            _draw_budget(ui, cell, budget, ink)
        words = Column(column.take(2 * theme.SMALL.line))
        told = vector_keys.in_words(self.ship, ghost.order)
        ui.paragraph(told, words, theme.SMALL, theme.TEXT, max_lines=2)


def _shade(
    overlay: Overlay, outline: Sequence[Point], colour: Colour, fill: float, rim: float
) -> None:
    points = [overlay.camera.to_screen(point) for point in outline]
    if len(points) > 2:
        overlay.canvas.polygon(points, theme.faded(colour, fill))
    overlay.canvas.lines([*points, points[0]], theme.faded(colour, rim))


def _draw_budget(ui: Ui, box: Box, budget: Budget, ink: Colour) -> None:
    """A pip for each point, filled if it is spent. Those of Overthrust are violet (S4)."""
    name, spent, available, extra = budget
    label = ui.label(f"{name.capitalize()} {spent}/{available}", box, theme.SMALL, theme.MUTED)
    room = box.cut_left(label.w, gap=8)[1]
    if 0 < (count := available + extra) <= _MOST_PIPS:
        for point, cell in enumerate(room._replace(w=min(room.w, 10 * count)).columns(count, 2)):
            lit = ink if point < available else theme.SPECIAL
            shade = lit if point < spent else theme.mix(theme.PANEL, lit, 0.25)
            ui.fill(cell.centred(cell.w, 9), shade)
