"""The capture map on the table, with its legend."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.plane import Path, Point
from game.model.table import Table
from game.model.units import Launch, Ship
from game.odds.planning.capture_map import CaptureMap, capture_map, capture_map_over_moves
from game.odds.run import Jobs
from game.odds.what_if import with_units
from game.odds.wording import WORKING, percent
from game.rules.engagement.jobs import Paths
from game.rules.terrain.sight import rocks
from game.ui.approach.heat import CONTOURS, Heat, colour_of, heat_of, scale_top, scaled
from game.ui.approach.marks import hidden_by, on_screen
from game.ui.approach.work import Cached, Work
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.stamps import Symbol
from game.ui.kit.ui import Ui
from game.ui.table.areas import draw_areas
from game.ui.table.ground import draw_rulers
from game.ui.table.overlay import Overlay
from game.ui.table.terrain.pictures import draw_terrain
from game.ui.table.travel import draw_drifts

_LEGEND = (288, 86)
_FINENESS = 4
"""The map has this many cells to the inch, once a first one in whole inches is on show."""


class _Drawn(NamedTuple):
    chart: CaptureMap
    heat: Heat | None = None
    """It is painted once the chart is whole."""


class MapLayer:
    def __init__(self, before_orders: bool = False) -> None:
        self.shown = False
        self.before_orders = before_orders
        """Whether it is over all the moves that the target could make."""
        self._words = "", ""
        self._legend = Box(0, 0, *_LEGEND)
        self._job = Work(_charted)
        self._scaled = Cached(scaled)

    @property
    def chart(self) -> CaptureMap | None:
        """The map, once it is whole."""
        drawn = self._job.fresh
        return drawn.chart if drawn and drawn.chart.progress >= 1 else None

    def action(self, enabled: bool, why_not: str = "") -> Action:
        def toggle() -> None:
            self.shown = not self.shown

        tip = "Colours the table by a launch's best chance from each point." if enabled else why_not
        return Action("Hide map" if self.shown else "Capture map", toggle, "m", enabled, tip)

    def work(
        self,
        ui: Ui,
        table: Table,
        launch: Launch,
        target: Ship,
        jobs: Jobs,
        paths: Paths | None = None,
    ) -> None:
        if self.shown:
            when = "over all her moves" if self.before_orders else "on its best path"
            self._words = f"Taking {target.name}", f"{launch.design.title} from each point, {when}"
            # The map is the same wherever the launch is, so moving that does not start it again.
            launch = replace(launch, at=target.at)
            table = with_units(table, launch)
            self._job.advance(ui, table, launch, target, jobs, paths, self.before_orders)

    def draw(self, under: Overlay, avoid: Path = ()) -> None:
        if not self.shown:
            return
        self._legend = _legend_box(under, avoid)
        under.reserved.append(self._legend)
        if (drawn := self._job.fresh) and (heat := drawn.heat):
            canvas, camera = under.canvas, under.camera
            with canvas.clipped(camera.felt(under.table.size)):
                whole = canvas.rect(camera.area(heat.low, heat.high))
                if image := self._scaled(heat.picture, whole, canvas.rect(canvas.clip)):
                    canvas.surface.blit(*image)
            draw_terrain(canvas, camera, under.table.terrain)
            under.reserved += draw_areas(canvas, camera, under.table)
            draw_rulers(canvas, camera)
            draw_drifts(under, under.table.active(Ship))

    def draw_legend(self, over: Overlay, at: Point | None) -> None:
        """If a point of the table is given, its chance is marked on the scale."""
        if not self.shown:
            return
        canvas, box, chart = over.canvas, self._legend, self.chart
        figures.card(canvas, box)
        column = Column(box.inset(12, 9), gap=2)
        head = column.take(18)
        canvas.label(self._words[1], column.take(15), theme.TINY, theme.MUTED)
        scale, names = column.take(18).inset(0, 3), column.take(14)
        if chart is None:
            progress = self._job.fresh.chart.progress if self._job.fresh else 0
            figures.progress_bar(canvas, scale.inset(0, 3), progress)
            canvas.label(WORKING, names, theme.TINY, theme.MUTED)
        else:
            top = scale_top(chart)
            over.stamp(_Ramp(scale.w, scale.h), (scale.x, scale.y))
            _name_scale(canvas, names, top)
            if at and over.table.holds(at):
                words = f"{percent(chart.at(at))} here"
                figure = canvas.label(words, head, theme.SMALL_BOLD, theme.GOOD, "right")
                head = head.cut_right(figure.w, gap=8)[1]
                x = scale.x + scale.w * chart.at(at) / top
                canvas.fill(Box(x - 1, scale.y - 3, 2, scale.h + 6), theme.WHITE)
        canvas.label(self._words[0], head, theme.SMALL_BOLD)


def _charted(
    table: Table, launch: Launch, target: Ship, jobs: Jobs, paths: Paths | None, before_orders: bool
) -> Iterator[_Drawn]:
    job = capture_map_over_moves if before_orders else capture_map
    shown: _Drawn | None = None
    # A mean over many moves is smooth already.
    for fineness in (1,) if before_orders else (1, _FINENESS):
        for chart in job(table, launch, target, jobs, fineness, paths):
            yield shown or _Drawn(chart._replace(progress=min(chart.progress, 0.99)))
        heat = None
        for heat in heat_of(chart, rocks(table)):
            if not heat:
                yield shown or _Drawn(chart._replace(progress=0.99))
        yield (shown := _Drawn(chart, heat))


def _legend_box(overlay: Overlay, avoid: Path) -> Box:
    """The legend goes in the corner where it hides least."""
    room, (w, h) = overlay.camera.box.inset(12), _LEGEND
    units = (unit for unit in overlay.table.units.values() if unit.active)
    busy = [*on_screen(overlay, avoid), *(overlay.camera.to_screen(unit.at) for unit in units)]
    corners = (
        Box(x, y, w, h)
        for y in (room.bottom - h, room.y + 14)
        for x in (room.x + 22, room.right - w)
    )
    return min(corners, key=lambda box: hidden_by(box.inset(-28), (), busy))


class _Ramp(Symbol, frozen=True):
    """The legend's bar of colours, from its top left corner."""

    width: float
    height: float

    @property
    def bounds(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def paint(self, canvas: Canvas, at: Point) -> None:
        bar = self.bounds.moved(*at)
        for index, cell in enumerate(cells := bar.columns(CONTOURS * 5)):
            canvas.fill(cell._replace(w=bar.right - cell.x), colour_of(index / (len(cells) - 1)))
        for cell in bar.columns(CONTOURS)[1:]:
            canvas.fill(cell._replace(w=1), theme.faded(theme.WHITE, 0.17))


def _name_scale(canvas: Canvas, names: Box, top: float) -> None:
    canvas.label("0%", names, theme.TINY, theme.MUTED)
    canvas.label(f"{top / 2:.0%}", names, theme.TINY, theme.MUTED, "centre")
    canvas.label(f"{top:.0%}", names, theme.TINY, theme.MUTED, "right")
