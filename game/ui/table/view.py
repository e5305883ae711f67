"""A table on screen: drawn, moved about, measured and pointed at."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.geometry.plane import Point, between, distance
from game.model.table import Table
from game.model.units import Ship, Status, Unit, Vessel
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.stamps import Stamps
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Touch, Ui
from game.ui.table.areas import draw_terrain_card, terrain_at
from game.ui.table.arrangement import Arrangement, Showing
from game.ui.table.camera import Camera
from game.ui.table.crowds import footprint
from game.ui.table.ground import Ground, draw_rulers
from game.ui.table.labels import draw_labels
from game.ui.table.layers import Layer
from game.ui.table.overlay import Overlay
from game.ui.table.pieces import Miniature, Pose, draw_piece, pose_of
from game.ui.table.signs import (
    draw_objective_mark,
    draw_pointer,
    draw_ways_out,
    objective_mark,
    objective_tags,
    on_the_rim,
)
from game.ui.table.travel import draw_travel, ends_of_travel

TABLE_KEYS = (
    ("Drag", "Move the table (with the right button, always)"),
    ("Wheel", "Zoom at the pointer"),
    ("Shift+arrows", "Move the table"),
    ("Page Up / Down", "Zoom in and out"),
    ("Home", "Show the whole table"),
    ("Shift+drag", "Measure"),
    ("T", "Take up or put down the tape measure"),
    ("Click again", "Pick the next unit in a stack"),
)

_PANS = {
    "shift+left": (80, 0),
    "shift+right": (-80, 0),
    "shift+up": (0, 80),
    "shift+down": (0, -80),
}
_ZOOM_A_NOTCH = 1.19
_LEAST_PICK_RADIUS = 11
_PIN_PICK_RADIUS = 6
_POINTER_PITCH = 16


class Pointer(NamedTuple):
    """What the player did on the table in this frame, other than pan, zoom and measure."""

    at: Point | None = None
    """This is in inches. It is set while the pointer is over the table's box, or is dragging."""
    over: str | None = None
    """The unit under it."""
    clicked: bool = False
    picked: str | None = None
    """This unit has been clicked. Clicking again gives the next one in a stack."""
    right_clicked: bool = False
    grabbed: bool = False
    """The button has just gone down on something that `grabs` wanted."""
    dragging: bool = False
    """That thing is being dragged."""
    dropped: bool = False
    """It has just been let go, after a drag."""


class TableView:
    """In each frame, take the input and then draw:

        pointer = view.interact(ui, box, table)
        if pointer.picked:
            view.selected = pointer.picked
        with view.drawing(ui, box, table) as under:  # these marks go under the pieces
            under.range_ring(ship.at, 6, theme.BAD, '2 PDS · 6"')
        with view.above(ui, table) as over:  # and these over them
            over.arrow(ship.at, target.at, theme.BAD)

    For a picture alone, `view.draw(canvas, box, table)` is enough.
    """

    def __init__(self, *, rulers: bool = True, tracks: bool = True) -> None:
        self.camera = Camera()
        self.stamps = Stamps()
        self.show_rulers = rulers
        self.show_tracks = tracks
        self.selected: str | None = None
        self.hovered: str | None = None
        self.pointed_out: str | None = None
        """The unit that is pointed at somewhere else, such as in a list."""
        self.marks: dict[str, Colour] = {}
        """Units to ring in a colour, such as those that can be targets."""
        self.poses: dict[str, Pose] = {}
        """Where to draw units instead of where they are, whatever their status."""
        self.hidden: set[str] = set()
        self.measuring = False
        self.tape: tuple[Point, Point] | None = None
        self._gesture = "pan"
        self._last_pick: tuple[set[str], str | None] = set(), None
        """The stack that was last clicked, and the unit that was taken from it."""
        self._picked_elsewhere: str | None = None
        self._found: tuple[str | None, str | None] = None, None
        """The unit that was last found, and the one that was selected at the time."""
        self._arrangement = Arrangement()
        self._ground = Ground()
        self._tracks, self._pieces = Layer(), Layer()

    # Input

    def interact(
        self, ui: Ui, box: Box, table: Table, grabs: Callable[[Point], bool] | None = None
    ) -> Pointer:
        """Pans, zooms, measures and hovers. A drag pans, unless `grabs` wants where it starts.

        Call it before any widget that floats over the table, so that the widget gets its clicks.
        """
        self.camera.place(box, table.size)
        touch = ui.region(box, "Table", key=self)
        self._steer(ui, touch)
        if not (touch.hovered or touch.held or touch.released):
            picked, self._picked_elsewhere = self._picked_elsewhere, None
            unit = table.units.get(self.pointed_out or "")
            self.hovered = unit.id if unit and unit.active else None
            return Pointer(picked=picked)
        at = self.camera.to_table(ui.mouse)
        stack = self.units_at(table, ui.mouse)
        stack = stack or self._beyond(table, ui.mouse)
        self.hovered = stack[0] if stack else None
        if not touch.held:
            self.explain_terrain(ui, table)
        if touch.pressed:
            self.tape, self._found = None, (None, None)
            wanted = "grab" if grabs and grabs(at) else "pan"
            self._gesture = "tape" if self.measuring or ui.shift else wanted
        if self._gesture == "tape" and (touch.pressed or touch.dragging):
            end = table.units[stack[0]].at if stack else at
            self.tape = self.tape[0] if self.tape else end, end
        clicked = touch.clicked and not touch.dragging
        if clicked and self.measuring:  # Or a stray T would leave the table dead to clicks
            self.put_tape_down()
            clicked = False
        grab = self._gesture == "grab"
        return Pointer(
            at=at,
            over=self.hovered,
            clicked=clicked,
            picked=self._next_in(stack) if clicked else None,
            right_clicked=touch.right_clicked,
            grabbed=grab and touch.pressed,
            dragging=grab and touch.dragging and touch.held,
            dropped=grab and touch.dragging and touch.released,
        )

    def explain_terrain(self, ui: Ui, table: Table) -> None:
        """Gives the rule of the terrain under the pointer in a corner, clear of other callouts."""
        if piece := terrain_at(table, self.camera.to_table(ui.mouse)):
            ui.on_top(lambda: draw_terrain_card(ui, self.camera.box, piece, ui.mouse))

    def find(self, table: Table, unit_id: str) -> None:
        """Brings a unit, or its carrier, into view. If it is on the table, that picks it too."""
        unit = table.units[unit_id]
        self.camera.reveal(table.clamp(_host(table, unit).at))
        self._picked_elsewhere = unit_id if unit.active else None
        self._found = unit_id, self.selected

    def looked_at(self) -> str | None:
        """The unit pointed at, or else the one found, until the player turns to another."""
        if self._found[1] != self.selected:
            self._found = None, None
        return self.pointed_out or self.hovered or self._found[0]

    def put_tape_down(self) -> None:
        self.measuring, self.tape = False, None

    def units_at(self, table: Table, point: Point) -> list[str]:
        """The units whose piece or pin is under a point on screen: nearest first, wrecks last."""
        near = []
        for piece in self.pieces(table):
            gap = distance(piece.centre, point)
            hit = gap <= _LEAST_PICK_RADIUS or gap <= piece.radius
            if piece.shift != (0, 0):
                to_pin = distance(piece.true_centre, point)
                if to_pin <= _PIN_PICK_RADIUS:
                    gap, hit = min(gap, to_pin + 0.01), True
            if hit:
                near.append(
                    (piece.unit.status in (Status.DESTROYED, Status.AWAITED), gap, piece.unit.id)
                )
        return [unit_id for *_, unit_id in sorted(near)]

    def _beyond(self, table: Table, point: Point) -> list[str]:
        """The ships that are out of view, and whose pointers are under a point on screen."""
        box = self.camera.box
        if not self.show_rulers or box.inset(2 * _LEAST_PICK_RADIUS).holds(point):
            return []
        return [
            unit.id
            for unit, centre, *_ in self.pieces(table)
            if isinstance(unit, Ship) and unit.active and not box.holds(centre)
            if distance(on_the_rim(box, centre), point) <= _LEAST_PICK_RADIUS
        ]

    def _next_in(self, stack: list[str]) -> str | None:
        last_stack, last = self._last_pick
        after = stack.index(last) + 1 if last and last_stack == set(stack) else 0
        picked = stack[after % len(stack)] if stack else None
        self._last_pick = set(stack), picked
        return picked

    def _steer(self, ui: Ui, touch: Touch) -> None:
        camera = self.camera
        if touch.side_dragging or (touch.dragging and self._gesture == "pan"):
            camera.pan(ui.moved)
        if touch.hovered and (notches := ui.wheel(camera.box)):
            camera.zoom_at(ui.mouse, _ZOOM_A_NOTCH**notches)
        if notches := ui.key("page up") - ui.key("page down"):
            camera.zoom_at(camera.box.centre, _ZOOM_A_NOTCH ** (2 * notches))
        for key, by in _PANS.items():
            if ui.key(key):
                camera.pan(by)
        if ui.key("home"):
            camera.fit_all()
        if ui.key("t") or ((self.measuring or self.tape) and ui.key("escape")):
            self.measuring, self.tape = not (self.measuring or self.tape), None

    # Drawing

    def draw(self, canvas: Canvas, box: Box, table: Table) -> None:
        with self.drawing(canvas, box, table):
            pass

    @contextmanager
    def drawing(self, canvas: Canvas, box: Box, table: Table) -> Iterator[Overlay]:
        """Draws the ground, then the caller's marks, then the pieces and their labels."""
        self.camera.place(box, table.size)
        self.stamps.new_frame()
        with self.above(canvas, table) as overlay:
            overlay.reserved += self._ground.draw(canvas, self.camera, table)
            if self.show_rulers:
                draw_rulers(canvas, self.camera)
            overlay.reserved += draw_ways_out(canvas, self.camera, table)
            pieces = self.pieces(table)
            if self.show_tracks:
                resting = [piece.unit for piece in pieces if piece.unit.id not in self.poses]
                self._tracks.draw(overlay, ends_of_travel(table, resting), draw_travel, resting)
            shown = _in_view(pieces, box)
            overlay.reserved += map(footprint, shown)
            tags = objective_tags(table)
            for piece in (each for each in shown if each.unit.id in tags and each.unit.active):
                overlay.arrowheads += objective_mark(piece).values()
            if (eye := table.units.get(self.hovered or "")) and eye.active:
                overlay.shadows(eye.at)
            yield overlay
            places = (self.camera.to_table(piece.centre) for piece in pieces)
            self._pieces.draw(overlay, places, self._draw_pieces, self._showing(table))
            self._draw_marks(overlay, shown, tags)
            self._draw_tape(overlay)
            named = sorted((p for p in shown if box.holds(p.centre)), key=self._label_rank)
            draw_labels(overlay, named, tags)
            if self.show_rulers:
                self._point_beyond(overlay, pieces, tags)

    @contextmanager
    def above(self, canvas: Canvas, table: Table) -> Iterator[Overlay]:
        """For marks on top of what has been drawn, clipped to the table's box."""
        with canvas.clipped(self.camera.box):
            yield Overlay(canvas, self.camera, table, self.stamps)

    def pose(self, table: Table, unit_id: str) -> Pose:
        """Where a unit is being shown."""
        return self.poses.get(unit_id) or pose_of(table, table.units[unit_id])

    def pieces(self, table: Table) -> list[Miniature]:
        """Everything that is to be seen, from the bottom up."""
        return self._arrangement.pieces(self._showing(table), self.camera)

    def _showing(self, table: Table) -> Showing:
        return Showing(table, self.camera.zoom, dict(self.poses), set(self.hidden))

    def _draw_pieces(self, overlay: Overlay, showing: Showing) -> None:
        pieces = self._arrangement.pieces(showing, overlay.camera)
        for piece in _in_view(pieces, overlay.canvas.clip):
            draw_piece(overlay.canvas, piece)

    def _draw_marks(self, overlay: Overlay, pieces: list[Miniature], tags: Container[str]) -> None:
        canvas, sought = overlay.canvas, self._sought(overlay.table)
        for piece in pieces:
            unit_id = piece.unit.id
            lit = unit_id in (self.selected, self.hovered, sought)
            if piece.shift != (0, 0):
                _draw_pin(canvas, piece, theme.WHITE if lit else piece.colour)
            if unit_id in tags and piece.unit.active:
                draw_objective_mark(canvas, piece)
            if not (lit or unit_id in self.marks):
                continue
            radius = max(piece.radius, _LEAST_PICK_RADIUS) + 4
            if unit_id in self.marks:
                canvas.ring(piece.centre, radius - 2, self.marks[unit_id], 1.5)
            if unit_id == sought:
                canvas.ring(piece.centre, radius + 9, theme.WHITE, 2)
            if lit:
                colour = theme.WHITE if unit_id == self.selected else theme.faded(theme.WHITE, 0.5)
                overlay.reticle(piece.centre, radius + 1, colour)

    def _point_beyond(
        self, overlay: Overlay, pieces: list[Miniature], tags: Container[str]
    ) -> None:
        """Points to each ship that is out of view, and to whatever is being looked for."""
        canvas, box, sought = overlay.canvas, self.camera.box, self._sought(overlay.table)
        pointers: dict[tuple[float, float, Colour], Point] = {}  # Near ones are drawn as one.
        for unit, centre, _, _, colour, _, _ in pieces:
            if box.holds(centre):
                continue
            if unit.id in (sought, self.hovered):
                draw_pointer(canvas, box, centre, theme.WHITE, 8)
                name = Box.around(on_the_rim(box, centre), canvas.measure(unit.name), 19)
                figures.badge(canvas, name.kept_in(box.inset(28)).centre, unit.name, colour)
            elif isinstance(unit, Ship) and unit.active:
                (x, y), ink = on_the_rim(box, centre), theme.ACCENT if unit.id in tags else colour
                pointers[x // _POINTER_PITCH, y // _POINTER_PITCH, ink] = centre
        for (_, _, ink), centre in pointers.items():
            draw_pointer(canvas, box, centre, ink)

    def _sought(self, table: Table) -> str | None:
        """The piece that stands for the unit which is pointed out."""
        unit = table.units.get(self.pointed_out or "")
        return _host(table, unit).id if unit else None

    def _draw_tape(self, overlay: Overlay) -> None:
        if self.tape and self.tape[0] != self.tape[1]:
            overlay.path(self.tape, theme.ACCENT, 1.5, dash=6)
            for end in self.tape:
                overlay.dot(end, theme.ACCENT, 3)
            overlay.caption(between(*self.tape, 0.5), f'{distance(*self.tape):.2f}"', theme.ACCENT)
        if self.measuring:
            top = self.camera.to_table((self.camera.box.centre[0], self.camera.box.y + 40))
            overlay.caption(top, "Drag to measure · click to put the tape down", theme.ACCENT)

    def _label_rank(self, piece: Miniature) -> tuple[bool, bool, bool]:
        unit = piece.unit
        return unit.id != self.selected, not unit.active, not isinstance(unit, Ship)


def _in_view(pieces: list[Miniature], box: Box) -> list[Miniature]:
    margin = box.inset(-max((piece.length for piece in pieces), default=0))
    return [piece for piece in pieces if margin.holds(piece.centre)]


def _host(table: Table, unit: Unit) -> Unit:
    """The unit itself, or the ship that it is aboard."""
    while isinstance(unit, Vessel) and unit.status is Status.ABOARD and unit.carrier:
        unit = table.units[unit.carrier]
    return unit


def _draw_pin(canvas: Canvas, piece: Miniature, colour: Colour) -> None:
    """Marks where a piece that has been set aside truly is, and ties the piece to that point."""
    at = piece.true_centre
    if (gap := distance(at, piece.centre)) > piece.length * 0.3:
        canvas.line(at, between(at, piece.centre, 1 - piece.length * 0.3 / gap), colour)
    canvas.disc(at, 3.5, theme.SPACE)
    canvas.disc(at, 2.5, colour)
