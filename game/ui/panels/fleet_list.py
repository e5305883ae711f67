"""Every unit of both sides, with its state. Pointing at a row finds the unit on the table."""

from bisect import bisect
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from game.background import OutOfTime, rationed
from game.match.fleet_state import fleet_of, is_gone, state_of, systems_out
from game.model.designs import title_of
from game.model.table import Side, Table
from game.model.units import Craft, Ship
from game.rules.phrases import counted
from game.rules.ruleset import ruleset
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Box
from game.ui.kit.scroll import Scroll
from game.ui.kit.sprites import clear_surface
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.table.travel import draw_motion

_SIDE_ROW, _SHIP_ROW, _SHORT_ROW = 26, 36, 19
_BAR = 40


class FleetList:
    def __init__(self) -> None:
        self.pointed_at: str | None = None
        self.clicked: str | None = None
        self._scroll = Scroll()
        self._listing: _Listing | None = None
        self._selected: str | None = None

    def frame(
        self, ui: Ui, box: Box, table: Table, selected: str | None, orders: Mapping[str, str]
    ) -> None:
        """`orders` are those of the side at the screen. An empty one has yet to be given."""
        if not self._listing or self._listing.table is not table:
            self._listing = _Listing(table)
        listing, scroll = self._listing, self._scroll
        rows, tops = listing.rows, listing.tops
        if selected != self._selected and selected in listing.places:
            scroll.reveal(tops[listing.places[selected]], _SHIP_ROW, box)
        self._selected, self.pointed_at, self.clicked = selected, None, None
        with scroll.area(ui, box) as column:
            whole = column.take(tops[-1])
            first, last = bisect(tops, scroll.offset) - 1, bisect(tops, scroll.offset + box.h)
            for index in range(max(first, 0), min(last, len(rows))):
                row = Box(whole.x, whole.y + tops[index], whole.w, tops[index + 1] - tops[index])
                if isinstance(entry := rows[index], Side):
                    _heading(ui, row.inset(6, 0), table, entry)
                else:
                    self._row(ui, row, listing, entry, orders.get(entry.id))

    def _row(self, ui: Ui, row: Box, listing: _Listing, unit: Craft, order: str | None) -> None:
        table = listing.table
        colour = theme.side_colour(table, unit.side)
        touch = list_row(ui, row, f"Find {unit.name}", unit.id == self._selected, colour)
        if touch.hovered:
            self.pointed_at = unit.id
        if touch.clicked:
            self.clicked = unit.id
        row = row.inset(6, 0)
        if isinstance(unit, Ship) and not is_gone(unit):
            out = listing.systems_out(unit.id)
            ui.tooltip(touch, f"Out: {', '.join(line.name for line in out)}" if out else "")
            state = _ShipState.of(table, unit, len(out), order)
            if unit.active and not ruleset(table).movement.faces_its_course:
                sign, row = row.cut_left(20, gap=5)
                draw_motion(ui, sign.centre, unit, colour)
            with suppress(OutOfTime):
                ui.paste(_ship_row(state, row.w, ui.scale), row.x, row.y)
            return
        name, ink = unit.name, theme.FAINT if is_gone(unit) else theme.MUTED
        if not isinstance(unit, Ship):
            row, carrier = row.cut_left(8)[1], table.units.get(unit.carrier or "")
            name = title_of(name.removeprefix(f"{carrier.name} ")) if carrier else name
        room = row.w - ui.measure(name, theme.SMALL) - 6
        brief = ui.measure(state_of(table, unit), theme.TINY) > room
        words = ui.label(
            state_of(table, unit, brief), row, theme.TINY, colour if unit.active else ink, "right"
        )
        ui.label(name, row.cut_right(words.w, gap=6)[1], theme.SMALL, ink)


class _Listing:
    """The rows for one table. Only those in view are ever worked out in full."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.rows = [row for side in table.sides for row in (side, *fleet_of(table, side.id))]
        self.tops = [0, *accumulate(map(_height, self.rows))]
        self.places = {row.id: n for n, row in enumerate(self.rows) if not isinstance(row, Side)}
        self.systems_out = cache(lambda ship_id: systems_out(table, table.ship(ship_id)))


def _height(row: Side | Craft) -> int:
    if isinstance(row, Side):
        return _SIDE_ROW
    return _SHIP_ROW if isinstance(row, Ship) and not is_gone(row) else _SHORT_ROW


def _heading(ui: Ui, row: Box, table: Table, side: Side) -> None:
    colour, row = theme.side_colour(table, side.id), row.cut_bottom(20)[0]
    ships = counted(len(table.active(Ship, side.id)), "ship")
    count = ui.label(ships, row, theme.TINY, theme.FAINT, "right")
    ui.label(side.name.upper(), row.cut_right(count.w, gap=8)[1], theme.CAPTION, colour)
    ui.fill(row.cut_bottom(1)[0].moved(0, -1), theme.mix(theme.PANEL, colour, 0.35))


class _ShipState(NamedTuple):
    """All that a ship's row shows, so that the row is drawn only when this changes."""

    name: str
    notes: tuple[tuple[str, Colour], ...]
    health: float
    figures: str
    out: int

    @classmethod
    def of(cls, table: Table, ship: Ship, out: int, order: str | None) -> _ShipState:
        notes = [(state_of(table, ship), theme.BAD if ship.boarders else theme.ACCENT)]
        if order is not None:
            notes.insert(0, (order, theme.GOOD) if order else ("no order", theme.WARN))
        left = ship.hull - ship.hull_lost
        figures = f"{left}/{ship.hull}" + f" · armour {ship.armour}" * bool(ship.design.armour)
        return cls(ship.name, tuple(notes), left / max(ship.hull, 1), figures, out)


@lru_cache(maxsize=128)
@rationed
def _ship_row(state: _ShipState, width: float, scale: float) -> Canvas:
    canvas = Canvas(clear_surface((round(width * scale), round(_SHIP_ROW * scale))), scale)
    upper, lower = canvas.box.inset(0, 2).cut_top(17)
    for words, ink in state.notes:
        if words:
            written = canvas.label(words, upper.cut_right(90)[0], theme.TINY, ink, "right")
            upper = upper.cut_right(written.w, gap=6)[1]
    canvas.label(state.name, upper, theme.SMALL_BOLD, theme.TEXT)
    bar, lower = lower.cut_left(_BAR, gap=6)
    bar = bar.centred(_BAR, 4)
    canvas.fill(bar, theme.HOVER)
    canvas.fill(bar._replace(w=_BAR * state.health), theme.chance_colour(state.health * 0.8))
    if state.out:
        written = canvas.label(f"{state.out} out", lower, theme.TINY, theme.BAD, "right")
        lower = lower.cut_right(written.w, gap=4)[1]
    canvas.label(state.figures, lower, theme.TINY, theme.MUTED)
    return canvas
