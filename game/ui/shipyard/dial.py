"""The six arcs as a dial, bow upwards: to pick a weapon's, or to show a whole ship's."""

import math
from collections.abc import Mapping

from msgspec.structs import replace

from game.geometry.arcs import ALL_ARCS, Arc, arc_of
from game.geometry.plane import Point
from game.model.designs import Armed, ShipDesign, Weapon
from game.rules.weapons.armoury import firing_arcs, mounted_arcs, weapon_rule
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Ui
from game.ui.table.symbols import arc_span

_Face = tuple[str, Colour, Colour]
"""An arc's words, fill and ink."""


def arc_dial(ui: Ui, box: Box, name: str, weapon: Weapon) -> Weapon:
    """A click adds or removes an arc. A weapon that has room for only one moves there."""
    touch = ui.region(box, name)
    arcs = mounted_arcs(weapon)
    x, y = box.centre
    pointed = arc_of((0, 0), 12, (ui.mouse[0] - x, y - ui.mouse[1])) if touch.hovered else None
    faces = {}
    for arc in ALL_ARCS:
        lit = (
            theme.ACCENT if arc in firing_arcs(weapon) else theme.mix(theme.WELL, theme.ACCENT, 0.6)
        )
        fill, ink = (lit, theme.INK) if arc in arcs else (theme.HOVER, theme.MUTED)
        faces[arc] = arc.value, theme.mix(fill, theme.WHITE, 0.2 * (arc is pointed)), ink
    _draw_dial(ui, box.centre, box.w / 2, faces)
    ui.tooltip(touch, "Only a station fires through A (W1, N6)" if pointed is Arc.A else "")
    if not (touch.clicked and pointed):
        return weapon
    rule = weapon_rule(weapon)
    chosen = {pointed} if rule.most_arcs_of(weapon) == 1 else set(arcs) ^ {pointed}
    if rule.arc_choices:
        chosen = set(next((each for each in rule.arc_choices if pointed in each), arcs))
    if not chosen:
        return weapon
    return replace(weapon, arcs=tuple(arc for arc in ALL_ARCS if arc in chosen))


def draw_coverage(canvas: Canvas, centre: Point, radius: float, design: Armed) -> None:
    """How many weapons fire through each arc."""
    aft = isinstance(design, ShipDesign) and design.station  # N6
    counts = {
        arc: sum(arc in firing_arcs(each, aft) for each in design.weapons) for arc in ALL_ARCS
    }
    most = max(1, *counts.values())
    faces = {
        arc: (str(count), theme.mix(theme.PANEL, theme.ACCENT, 0.5 + 0.5 * count / most), theme.INK)
        if count
        else ("", theme.RAISED, theme.FAINT)
        for arc, count in counts.items()
    }
    _draw_dial(canvas, centre, radius, faces)


def _draw_dial(canvas: Canvas, centre: Point, radius: float, faces: Mapping[Arc, _Face]) -> None:
    hub = radius * 0.36
    for arc, (words, fill, ink) in faces.items():
        start, end = arc_span(0, arc)
        middle = (start + end) / 2
        canvas.sector(polar(centre, 2, middle), radius - 2, start, end, fill, hub - 2)
        canvas.text(words, polar(centre, (radius + hub) / 2, middle), theme.CAPTION, ink, "centre")
    bow = math.floor(hub * 0.62)
    outline = (bow, 0), (bow, 140), (bow * 0.35, 180), (bow, 220)
    canvas.polygon([polar(centre, *corner) for corner in outline], theme.MUTED)
