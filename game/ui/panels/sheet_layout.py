"""A record sheet as plain shapes, to be drawn on screen or on paper. Needs no pygame.

Shapes are placed from the sheet's top left corner, y down. Whoever draws them chooses a colour
for each ink, and cuts each text short to its box.
"""

import math
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.geometry.arcs import ALL_ARCS, Arc
from game.geometry.plane import Point
from game.rules.fact import Fact
from game.rules.readout import STARS, Condition, HullBox, Readout, SystemLine
from game.ui.kit import theme
from game.ui.kit.layout import Align, Box, Column
from game.ui.kit.theme import Style


class Ink(Enum):
    SIDE = auto()
    TEXT = auto()
    MUTED = auto()
    FAINT = auto()
    CREW = auto()
    GOOD = auto()
    WARN = auto()
    BAD = auto()
    RULE = auto()
    """The lines of a grid, which only paper has."""


class Text(NamedTuple):
    text: str
    box: Box
    style: Style
    ink: Ink
    align: Align = "left"


class Cell(NamedTuple):
    """A box to be crossed off."""

    box: Box
    ink: Ink
    crossed: bool
    radius: float


class Star(NamedTuple):
    centre: Point
    radius: float
    ink: Ink


class Wedge(NamedTuple):
    """A part of a ring, between two angles in degrees clockwise from the top."""

    centre: Point
    radius: float
    inner: float
    start: float
    end: float
    ink: Ink


Mark = Cell | Star | Wedge
Shape = Text | Mark


def at_origin(mark: Mark) -> Mark:
    """The same wherever it is on the sheet, so that one drawing serves for all."""
    if isinstance(mark, Cell):
        return mark._replace(box=mark.box._replace(x=0, y=0))
    return mark._replace(centre=(0, 0))


def arc_dial(centre: Point, arcs: Sequence[Arc], ink: Ink) -> list[Wedge]:
    return [
        Wedge(centre, 8, 3, 60 * n - 25, 60 * n + 25, ink if arc in arcs else Ink.FAINT)
        for n, arc in enumerate(ALL_ARCS)
    ]


class Sheet(NamedTuple):
    shapes: tuple[Shape, ...]
    height: float
    systems: tuple[tuple[SystemLine, Box], ...]
    """Where each system's line is."""
    facts: tuple[tuple[Fact, Box], ...]
    """Where each thing that can be explained is. Later ones lie on top."""


_ROW = 19
_GUTTER = 14
_TRACK_TITLE = 58
_BESIDE = 122
_SHORT_NAME = 14
"""A system with a name no longer than this keeps to half a row, whatever its condition."""
_LARGEST_PITCH, _TALLY_PITCH, _TIGHT_PITCH, _SMALLEST_PITCH = 20, 17, 14, 12
_LETTER = 6.7
"""A generous width for a small letter, since no font is measured here."""
_CONDITIONS = {
    Condition.READY: ("", Ink.GOOD),
    Condition.FIRED: ("fired", Ink.MUTED),
    Condition.RECHARGING: ("charging", Ink.MUTED),
    Condition.RAISED: ("raised", Ink.WARN),
    Condition.REDUCED: ("halved", Ink.WARN),
    Condition.EMPTY: ("empty", Ink.MUTED),
    Condition.UNMANNED: ("no crew", Ink.WARN),
    Condition.OUT: ("out", Ink.BAD),
    Condition.WRECKED: ("wrecked", Ink.BAD),
    Condition.INERT: ("dead weight", Ink.MUTED),
}


@lru_cache(maxsize=64)
def lay_out_sheet(readout: Readout, width: float, corner: float = 0, tight: bool = False) -> Sheet:
    """Made for widths of 280 and more. `corner` is kept free at the right of the title.

    A `tight` sheet has small boxes, to save height.
    """
    draft = _Draft(width, readout.legend)
    draft.header(readout, corner)
    draft.tracks(readout, _TIGHT_PITCH if tight else _LARGEST_PITCH)
    draft.facts(readout.facts)
    draft.systems(readout.systems)
    places = tuple(draft.system_boxes), tuple(draft.fact_boxes)
    return Sheet(tuple(draft.shapes), draft.column.used, *places)


class _Draft:
    def __init__(self, width: float, legend: Sequence[Fact]) -> None:
        self.width = width
        self.legend = {fact.label: fact for fact in legend}
        self.fact_boxes: list[tuple[Fact, Box]] = []
        self.column = Column(Box(0, 0, width, 0))
        self.shapes: list[Shape] = []
        self.system_boxes: list[tuple[SystemLine, Box]] = []
        self._spare_half: Box | None = None
        self._beside: list[Box] = []
        """Rows that narrow tracks leave free at their right."""

    def header(self, readout: Readout, corner: float) -> None:
        title = self.column.take(24).cut_right(corner)[1]
        self.shapes.append(Text(readout.title, title, theme.HEADING, Ink.SIDE))
        overlong = len(readout.subtitle) * _LETTER * 0.8 > self.width
        for line in readout.subtitle.split(" · ", 1) if overlong else [readout.subtitle]:
            self.shapes.append(Text(line, self.column.take(15), theme.TINY, Ink.MUTED))
        self.column.skip(7)

    def tracks(self, readout: Readout, largest_pitch: float) -> None:
        """Armour is round and hull is square, as on the sheets that players know."""
        top = self.column.y
        longest = max([1, *map(len, readout.hull)])
        pitch = min(max((self.width - _TRACK_TITLE) // longest, _SMALLEST_PITCH), largest_pitch)
        layers = [_plain(*layer) for layer in readout.layers or [readout.armour]]
        self._track("Armour", layers, pitch, Ink.TEXT, pitch / 2)
        self._track("Hull", readout.hull, pitch, Ink.MUTED, 3)
        marines = [_plain(*readout.marines)]
        self._track("Marines", marines, pitch, Ink.SIDE, 3, readout.missing_marines_died)
        self._track("Fighters", [_plain(*readout.fighters)], pitch, Ink.SIDE, pitch / 2)
        for title, count in readout.tallies:
            self._track(title, [_plain(count, count)], min(pitch, _TALLY_PITCH), Ink.MUTED, 2)
        counts = readout.armour, readout.marines, readout.fighters, *readout.tallies
        boxes = max(longest, *(count for _, count in counts))
        if _TRACK_TITLE + (boxes + 1) * pitch <= self.width - _BESIDE:
            rows = range(int((self.column.y - top) // _ROW))
            self._beside = [Box(self.width - _BESIDE, top + n * _ROW, _BESIDE, _ROW) for n in rows]

    def facts(self, facts: Sequence[Fact]) -> None:
        for fact in facts:
            label, value, _ = fact
            needed = len(label + value) * _LETTER + 12
            if self._beside and needed <= _BESIDE + 12:
                box = self._beside.pop(0)
            else:
                box = self._slot(whole=needed > (self.width - _GUTTER) / 2)
            self.fact_boxes.append((fact, box))
            name, rest = box.cut_left(len(label) * _LETTER + 2)
            ink = Ink.BAD if label in ("Boarders", "State") else Ink.TEXT
            self.shapes += [
                Text(label, name._replace(w=name.w + 8), theme.SMALL, Ink.MUTED),
                Text(value, rest, theme.SMALL, ink, "right"),
            ]

    def systems(self, lines: Sequence[SystemLine]) -> None:
        if lines:
            self.column.skip(5)
            self.shapes.append(Text("SYSTEMS", self._slot(whole=True), theme.CAPTION, Ink.FAINT))
        for line in lines:
            self._system(line)

    def _slot(self, whole: bool) -> Box:
        """The next row, or half of one."""
        spare, self._spare_half = self._spare_half, None
        if whole:
            return self.column.take(_ROW)
        if spare is None:
            spare, self._spare_half = self.column.take(_ROW).columns(2, _GUTTER)
        return spare

    def _system(self, line: SystemLine) -> None:
        state, ink = _CONDITIONS[line.condition]
        detail = "" if line.condition is Condition.EMPTY else line.detail
        status = " · ".join(filter(None, (detail, state)))
        needed = len(line.name + status) * _LETTER + 21
        long = bool(detail) or line.condition is Condition.INERT or len(line.name) > _SHORT_NAME
        box = self._slot(whole=long and needed > (self.width - _GUTTER) / 2)
        self.system_boxes.append((line, box))
        glyph, words = box.cut_left(16, gap=5)
        right, left = words.cut_right(min(len(status) * _LETTER + 2, words.w * 0.6))
        if line.arcs:
            self.shapes += arc_dial(glyph.centre, line.arcs, ink)
        else:
            self.shapes.append(Cell(glyph.centred(10, 10), ink, ink is Ink.BAD, 5))
        self.shapes += [
            Text(line.name, left, theme.SMALL, Ink.MUTED if state else Ink.TEXT),
            Text(status, right, theme.TINY, ink if state else Ink.MUTED, "right"),
        ]

    def _track(
        self,
        title: str,
        rows: Sequence[Sequence[HullBox]],
        pitch: float,
        ink: Ink,
        radius: float,
        cross: bool = True,
    ) -> None:
        """A lost box is crossed off, or else only left faint."""
        if not any(rows):
            return
        label = Box(0, self.column.y, _TRACK_TITLE, pitch - 3)
        self.shapes.append(Text(title, label, theme.SMALL, Ink.MUTED))
        first = len(self.fact_boxes)
        across = max(1, int((self.width - _TRACK_TITLE + 3) // pitch))
        for row in filter(None, rows):
            lines = math.ceil(len(row) / across)
            area = self.column.take(lines * pitch + 4 * (lines > 1))
            for index, (lost, stars) in enumerate((box.lost, box.stars) for box in row):
                line, place = divmod(index, across)
                box = Box(_TRACK_TITLE + place * pitch, area.y + line * pitch, pitch - 3, pitch - 3)
                gone = Ink.BAD if cross else Ink.FAINT
                self.shapes.append(Cell(box, gone if lost else ink, lost and cross, radius))
                self._stars(box, stars, Ink.BAD if lost else Ink.CREW)
        if title in self.legend:
            width = _TRACK_TITLE + min(across, max(map(len, rows))) * pitch
            whole = Box(0, label.y, width, self.column.y - label.y)
            self.fact_boxes.insert(first, (self.legend[title], whole))
        self.column.skip(4)

    def _stars(self, box: Box, stars: int, ink: Ink) -> None:
        if stars:
            self.shapes.append(Star(box.centre, box.w * 0.36, ink))
            if STARS in self.legend:
                self.fact_boxes.append((self.legend[STARS], box))
        if stars > 1:  # Only the last box holds several (D3), so there is room beside it
            self.shapes.append(
                Text(f"×{stars}", box.moved(box.w + 3, 0)._replace(w=30), theme.TINY, ink)
            )


def _plain(left: int, total: int) -> list[HullBox]:
    return [HullBox(index < total - left, 0) for index in range(total)]
