"""What both players read first: the briefing, objectives, house rules and where everything goes."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from game.export.document.parts import paragraphs_of
from game.export.sheets.contents import Pack
from game.export.sheets.deployment_map import draw_map, on_the_map, ways_out
from game.export.sheets.pdf_shapes import PdfPen, wrapped
from game.geometry.arcs import ALL_ARCS
from game.geometry.plane import Point, advance
from game.model.designs import title_of
from game.model.scenario import Area, Terrain
from game.model.table import Table
from game.model.units import Ship, Status, Vessel
from game.rules.house_rules import differences
from game.rules.objectives import way_to_win
from game.rules.phrases import counted
from game.rules.ruleset import ruleset
from game.rules.terrain.kinds import terrain_rule
from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.theme import Style
from game.ui.panels.sheet_layout import Ink, Text, Wedge

_PROSE = Style(12.5)
_ROSE = 110
_TALLEST_MAP, _SHORTEST_MAP = 480, 330
_ROW, _GAP = 17, 20


class Strip(NamedTuple):
    """A band across the page. Strips follow each other down it, and on to the next."""

    height: float
    draw: Callable[[PdfPen, Box], None]
    keeps: float = 0
    """It starts a new page unless this much of what follows fits too."""


def first_page(pack: Pack, page: Box) -> list[Strip]:
    """The map shrinks, within reason, so that all of it fits on one page."""
    table, width = pack.table, page.w
    before, after = list(_briefing(pack, width)), list(_positions(table, width))
    room = page.h - sum(strip.height for strip in (*before, *after))
    natural = min((width - 56) * table.size.height / table.size.width + 56, _TALLEST_MAP)
    height = max(min(natural, max(room, _SHORTEST_MAP)), 120)
    before[-1] = before[-1]._replace(keeps=height)
    return [*before, Strip(height, partial(draw_map, table=table)), *after]


def _briefing(pack: Pack, width: float) -> Iterator[Strip]:
    table, rules = pack.table, ruleset(pack.table)
    size = table.size.in_words
    facts = counted(table.last_turn, "turn"), size, rules.movement.title, rules.damage.title
    yield Strip(0, _draw_rose)
    beside = width - _ROSE - _GAP
    yield from _prose(pack.title, beside, theme.TITLE)
    yield from _prose(" · ".join(facts), beside, _PROSE, Ink.MUTED)
    paragraphs = paragraphs_of(pack.briefing or "")
    for paragraph in paragraphs:
        yield Strip(7, _nothing)
        yield from _prose(paragraph, beside, _PROSE)
    yield _heading("Objectives")
    for side in table.sides:
        yield from _prose(f"{side.name}: {way_to_win(table, side)}.", beside, _PROSE)
    yield _heading("Orders")
    yield from _prose(
        f"{rules.movement.notation} For example: {rules.movement.example}.", width, _PROSE
    )
    if changed := differences(table.house_rules):
        yield _heading("House rules")
        for difference in changed:
            yield from _prose(str(difference), width, _PROSE)
    key = "Inches from the left edge, then from the bottom. 12 o'clock is up."
    yield _heading("Deployment", key + " A thick edge is a way out." * any(ways_out(table)))


def _positions(table: Table, width: float) -> Iterator[Strip]:
    """The two sides are abreast, and the terrain and the areas follow."""
    numbered = list(enumerate(on_the_map(table), 1))
    lists = [[each for each in numbered if each[1].side == side.id] for side in table.sides]
    names = f"{table.sides[0].name}, in black", f"{table.sides[1].name}, in white"
    yield Strip(_ROW + 3, partial(_draw_abreast, names, theme.SMALL_BOLD), keeps=_ROW)
    for pair in zip_longest(*lists):
        yield Strip(_ROW, partial(_draw_units, table, pair))
    awaited = [unit for _, unit in numbered if unit.status is Status.AWAITED]
    if arrivals := [f"{unit.name} arrives in turn {unit.arrives}." for unit in awaited]:
        yield from _prose(" ".join(arrivals), width, theme.SMALL)
    if places := list(dict.fromkeys(_places(table))):
        yield _heading("Terrain and areas")
        lines = [line for each in places for line in wrapped(each, theme.TINY, (width - _GAP) / 2)]
        half = (len(lines) + 1) // 2
        for abreast in zip_longest(lines[:half], lines[half:], fillvalue=""):
            yield Strip(_ROW, partial(_draw_abreast, abreast, theme.TINY))


def _places(table: Table) -> Iterator[str]:
    for piece in table.terrain:
        noun = terrain_rule(piece).noun
        name = f"{piece.name} ({noun})" if piece.name else title_of(noun)
        yield _disc(name, piece)
    for side in table.sides:
        for area in (goal.hold for goal in side.goals if goal.hold):
            yield _disc(area.name or "Area to hold", area)
        if zone := side.deploy:
            yield f"{side.name} may deploy anywhere from {_point(zone.start)} to {_point(zone.end)}"


def _draw_abreast(texts: Sequence[str], style: Style, pen: PdfPen, box: Box) -> None:
    for text, half in zip(texts, box.columns(2, _GAP), strict=True):
        pen.draw(Text(text, half, style, Ink.TEXT))


def _draw_units(
    table: Table, pair: Sequence[tuple[int, Vessel] | None], pen: PdfPen, box: Box
) -> None:
    for entry, half in zip(pair, box.columns(2, _GAP), strict=True):
        if entry:
            number, unit = entry
            name, rest = half.cut_left(136, gap=6)
            place, motion = rest.cut_left(64, gap=4)
            pen.draw(Text(f"{number}  {unit.name}", name, theme.TINY, Ink.TEXT))
            pen.draw(Text(_point(unit.at), place, theme.CAPTION, Ink.TEXT))
            if isinstance(unit, Ship):
                words = ruleset(table).movement.motion_of(unit)
                pen.draw(Text(words, motion, Style(9.5), Ink.MUTED))


def _disc(name: str, disc: Terrain | Area) -> str:
    return f'{name}: centre {_point(disc.at)}, radius {disc.radius:g}"'


def _point(point: Point) -> str:
    return ", ".join(f'{round(part, 1):g}"' for part in point)


def _draw_rose(pen: PdfPen, box: Box) -> None:
    """The key to the dials on the cards."""
    radius = _ROSE / 2 - 10
    x, y = box.right - radius, box.y + radius
    for index, arc in enumerate(ALL_ARCS):
        pen.draw(Wedge((x, y), radius, 17, 60 * index - 28, 60 * index + 28, Ink.FAINT))
        across, up = advance((0, 0), 2 * index, (radius + 17) / 2)
        letters = Box.around((x + across, y - up), 30, 12)
        pen.draw(Text(arc, letters, theme.CAPTION, Ink.TEXT, "centre"))
    pen.draw(Text("Arcs", Box.around((x, y), 30, 12), Style(10), Ink.MUTED, "centre"))


def _heading(title: str, note: str = "") -> Strip:
    def draw(pen: PdfPen, box: Box) -> None:
        line = box.cut_bottom(20)[0]
        pen.draw(Text(title, line, theme.BOLD, Ink.TEXT))
        pen.draw(Text(note, line.cut_left(96)[1], theme.TINY, Ink.MUTED))

    return Strip(32, draw, keeps=_ROW)


def _prose(text: str, width: float, style: Style, ink: Ink = Ink.TEXT) -> Iterator[Strip]:
    for line in wrapped(text, style, width):
        yield Strip(style.line, partial(_draw_line, Text(line, Box(0, 0, width, 0), style, ink)))


def _draw_line(text: Text, pen: PdfPen, box: Box) -> None:
    pen.draw(text._replace(box=box._replace(w=text.box.w)))


def _nothing(pen: PdfPen, box: Box) -> None:
    """A gap."""
