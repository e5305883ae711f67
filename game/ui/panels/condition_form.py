"""A ship's condition as rows of boxes to cross off, in the set-up and in a correction."""

from collections.abc import Sequence

from game.editing import condition
from game.editing.condition import Track
from game.files import limits
from game.model.scenario import PrizeCrew, Scenario, ShipSetup
from game.ui.kit import figures, theme
from game.ui.kit.fields import number
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import toggle

_PITCH = 23
_NARROW = 500
_FIRST_PRIZE_CREW = PrizeCrew(marines=2)


def condition_form(ui: Ui, column: Column, scenario: Scenario, ship: ShipSetup) -> ShipSetup:
    """Returns the ship as the player's clicks leave her."""
    figures.heading(ui, column.take(20), "Boxes lost")
    ship = _tracks(ui, column, ship, condition.body_tracks(scenario, ship), 70)
    is_wide = column.box.w > _NARROW
    switch, *counts = column.take(30).columns(3 if is_wide else 1, gap=28)
    tip = "She has been taken from the enemy, and only her prize crew is aboard (B10)."
    if toggle(ui, switch, "She is a prize", bool(ship.prize), tip=tip) != bool(ship.prize):
        ship = condition.as_prize(ship, None if ship.prize else _FIRST_PRIZE_CREW)
    if aboard := ship.prize:
        counts = counts or column.take(30).columns(2, gap=28)
        marines = number(ui, counts[0], "Marines", aboard.marines, 0, limits.COUNT)
        crew = number(ui, counts[1], "Crew", aboard.crew, 0, limits.COUNT)
        ship = condition.as_prize(ship, PrizeCrew(marines, crew))
    if systems := condition.system_tracks(scenario, ship):
        column.skip(6)
        figures.heading(ui, column.take(20), "Hits on systems")
        for first in range(0, len(systems), 2):
            cells = column.take(_PITCH - 2).columns(2, gap=28)
            for track, cell in zip(systems[first:], cells, strict=False):
                ship = _tracks(ui, Column(cell), ship, [track], cell.w - 2 * _PITCH)
    if shots := condition.shot_tracks(scenario, ship):
        column.skip(6)
        figures.heading(ui, column.take(20), "Shots spent")
        ship = _tracks(ui, column, ship, shots, (column.box.w - 28) / 2 - 2 * _PITCH)
    return ship


def _tracks(
    ui: Ui, column: Column, ship: ShipSetup, tracks: Sequence[Track], title_width: float
) -> ShipSetup:
    across = round((column.box.w - title_width) / _PITCH - 0.49)
    for track in tracks:
        title, area = column.take(-(-track.boxes // across) * _PITCH).cut_left(title_width)
        crossed = track.crossed(ship)
        style = ui.fitting(track.title, title.w - 4, theme.BODY, theme.SMALL, theme.TINY)
        ui.label(
            track.title, title.cut_top(_PITCH)[0], style, theme.TEXT if crossed else theme.MUTED
        )
        for index in range(track.boxes):
            line, place = divmod(index, across)
            cell = Box(area.x + place * _PITCH, area.y + line * _PITCH, _PITCH, _PITCH)
            if cell.overlap(ui.clip).h and _box(ui, cell, track, index, index < crossed):
                ship = track.with_crossed(ship, index + (index >= crossed))
    return ship


def _box(ui: Ui, cell: Box, track: Track, index: int, crossed: bool) -> bool:
    """Whether it was clicked."""
    touch = ui.region(cell, f"{track.entry or track.title} {track.field} {index + 1}")
    free, face = index < track.boxes - track.kept, cell.inset(2)
    ui.tooltip(touch, "" if free else "She must keep at least one.")
    ui.tooltip(
        touch, "It is lost with the hull box that holds its star (D3)." * (index < track.gone)
    )
    ink = theme.BAD if crossed else theme.MUTED if free else theme.BORDER
    border = theme.WHITE if touch.hovered and free else theme.mix(theme.PANEL, ink, 0.75)
    radius = face.w / 2 if track.field == "armour_lost" else 3
    ui.panel(face, theme.mix(theme.PANEL, ink, 0.16), border, radius)
    if crossed:
        ui.line((face.x + 4, face.bottom - 4), (face.right - 4, face.y + 4), ink, 1.5)
    return touch.clicked
