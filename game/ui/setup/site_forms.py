"""The controls for terrain, areas and zones. Each returns the scenario as it leaves it."""

from msgspec.structs import replace

from game.editing import sites
from game.editing.sites import Site
from game.files import limits
from game.model.designs import title_of
from game.model.scenario import Area, Scenario, Terrain, Zone
from game.model.table import Table
from game.rules.deployment import deployable
from game.rules.phrases import counted
from game.rules.terrain.kinds import TERRAIN, terrain_rule
from game.ui.kit import figures, theme
from game.ui.kit.fields import number, text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, chip, list_row
from game.ui.table.shaping import Shaping
from game.ui.table.terrain.pictures import INKS

_ABOUT_AREA = "It is held by a side that alone has a manned ship in it after the last turn (V2)."
_ABOUT_ZONE = "Before turn 1, its side places the ships that start in it, in secret (T5)."


def terrain_form(ui: Ui, column: Column, scenario: Scenario, shaping: Shaping) -> Scenario:
    """Buttons that add each kind, over a list of the pieces."""
    figures.heading(ui, column.take(20), "Add terrain")
    room = len(scenario.terrain) < limits.TERRAIN
    for rule, cell in zip(
        TERRAIN.values(), column.take(30).columns(len(TERRAIN), gap=6), strict=True
    ):
        tip = rule.summary if room else f"A table has a limit of {limits.TERRAIN} pieces"
        if button(ui, cell, title_of(rule.kind), enabled=room, tip=tip):
            middle = shaping.camera.centre
            scenario, shaping.selected = sites.with_new_terrain(scenario, rule.kind, middle)
    for index, piece in enumerate(scenario.terrain):
        row, site = column.take(26), Site(Terrain, index)
        column.skip(-4)
        name = piece.name or title_of(terrain_rule(piece).noun)
        if list_row(ui, row, f"Terrain {index + 1}", site == shaping.selected).clicked:
            shaping.selected = site
            shaping.camera.reveal(piece.at)
        ui.disc((row.x + 14, row.centre[1]), 5, INKS[piece.kind])
        size, words = row.inset(8, 0).cut_left(20)[1].cut_right(150)
        ui.label(name, words)
        facts = f'{piece.at[0]:g}", {piece.at[1]:g}" · radius {piece.radius:g}"'
        ui.label(facts, size, theme.SMALL, theme.MUTED, "right")
    return scenario


def zones_form(ui: Ui, column: Column, table: Table, shaping: Shaping) -> None:
    figures.heading(ui, column.take(20), "Deployment zones")
    for index, side in enumerate(table.sides):
        site, colour = Site(Zone, side=index), theme.side_colour(table, side.id)
        cell, row = column.take(28).cut_right(104, gap=6)
        chosen = bool(side.deploy) and site == shaping.selected
        if side.deploy and list_row(ui, row, f"{side.name}'s zone", chosen, colour).clicked:
            shaping.selected = site
        ships, name = row.inset(8, 0).cut_right(60)
        ui.label(side.name, name, colour=colour)
        inside = counted(len(deployable(table, side.id)), "ship") if side.deploy else "no zone"
        ui.label(inside, ships, theme.SMALL, theme.MUTED, "right")
        drawing, label = shaping.to_draw == site, "Redraw" if side.deploy else "Draw a zone"
        if chip(ui, cell, label, drawing, colour=colour, tip=_ABOUT_ZONE) != drawing:
            shaping.to_draw, shaping.selected = None if drawing else site, None


def site_form(ui: Ui, box: Box, scenario: Scenario, table: Table, site: Site) -> Scenario:
    """Two rows of controls for the selected shape."""
    shape = sites.shapes(scenario)[site]
    upper, lower = box.cut_top(30, gap=8)
    remove, upper = upper.cut_right(140, gap=8)
    if button(ui, remove, "Remove", key="delete"):
        return sites.without_shape(scenario, site)
    if isinstance(shape, Zone):
        side = table.sides[site.side]
        ui.label(f"{side.name}: deploy here", upper, theme.BOLD, theme.side_colour(table, side.id))
        about = f"{_ABOUT_ZONE} Drag a corner to resize it."
    else:
        field, upper = upper.cut_left(min(upper.w * 0.36, 260), gap=20)
        size, words = upper.cut_left(160, gap=20)
        kind = "Area to hold" if isinstance(shape, Area) else title_of(terrain_rule(shape).noun)
        ui.label(f'{kind} · at {shape.at[0]:g}", {shape.at[1]:g}"', words, colour=theme.MUTED)
        about = _ABOUT_AREA if isinstance(shape, Area) else about_terrain(shape)
        scenario = sites.with_shape(scenario, site, disc_form(ui, field, size, shape))
    ui.paragraph(about, Column(lower), theme.SMALL, theme.MUTED, max_lines=2)
    return scenario


def disc_form(ui: Ui, name: Box, size: Box, disc: Terrain | Area) -> Terrain | Area:
    radius = number(ui, size, "Radius", float(disc.radius), *limits.RADII, 0.5)
    return replace(disc, name=text_field(ui, name, "Name", disc.name), radius=radius)


def about_terrain(piece: Terrain) -> str:
    rule = terrain_rule(piece)
    return f"{rule.summary.removesuffix('.')} ({rule.rule})."
