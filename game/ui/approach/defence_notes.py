"""The defender's side of the panel: what each PDS buys now, and what it is kept from (B8)."""

from collections.abc import Mapping

from game.model.answers import Allocation
from game.model.table import Table
from game.model.units import Group, Ship
from game.odds.defence import KeptPds, PdsValues, StrikeLosses
from game.odds.wording import WORKING, percent
from game.rules.engagement.allocation import guns_taken
from game.rules.equipment import guns_named
from game.rules.phrases import listed
from game.ui.approach import charts
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Column

_MOST_COUNTS = 9


def pds_ladder(
    canvas: Canvas, column: Column, values: PdsValues | None, now: int, most: int, target: str
) -> None:
    """The chance of losing a ship, with each number of PDS on one target."""
    box, note = column.take(72), column.take(17)
    if values is None or len(values.captures) <= most:
        canvas.label("Working out what each PDS buys…", box, theme.SMALL, theme.FAINT)
        return
    first = min(max(now - _MOST_COUNTS // 2, 0), max(most + 1 - _MOST_COUNTS, 0))
    counts = range(most + 1)[first : first + _MOST_COUNTS]
    bars = [(f"{n} PDS" if len(counts) < 7 else str(n), values.captures[n]) for n in counts]
    lost = "Ship lost" if max(values.captures) <= 1 + 1e-9 else "Ships lost"
    charts.histogram(canvas, box, f"{lost}, by PDS on {target}", bars, theme.BAD, now - first)
    which, fewer = ("The last", now - 1) if now == most else ("One more", now)
    before, after = map(percent, values.captures[fewer : fewer + 2])
    change = f"leaves it at {after}" if before == after else f"takes it from {before} to {after}"
    words = f"{which} {change}"
    words += f" (estimate, ±{values.margin:.0%})" if values.margin else ""
    canvas.label(words, note, theme.SMALL, theme.MUTED)


def kept_note(canvas: Canvas, column: Column, table: Table, kept: KeptPds, held: int) -> None:
    figures.heading(canvas, column.take(18), "In the fire phase")
    if not kept.attackers:
        words = "No fighters or missiles are in reach, so there is nothing to keep a PDS for."
        canvas.paragraph(words, column, theme.SMALL, theme.MUTED)
        return
    names = listed(table.units[key].name for key in kept.attackers)
    words = f"{names} could strike for {kept.damage[held]:.1f} on average with {held} PDS kept"
    if held + 1 < len(kept.damage):
        words += f", or {kept.damage[held + 1]:.1f} with one more"
    canvas.paragraph(
        f"{words}. A PDS fired now cannot fire then (B8).", column, theme.SMALL, theme.WARN
    )


def losses_note(canvas: Canvas, column: Column, table: Table, losses: StrikeLosses | None) -> None:
    margin = f" ±{losses.margin:.1f} boxes" if losses and losses.boxes else ""
    figures.heading(canvas, column.take(18), f"Mean losses · estimate{margin}")
    if losses is None:
        canvas.label(WORKING, column.take(19), theme.SMALL, theme.FAINT)
        return
    rows = [(key, mean, "boxes") for key, mean in losses.boxes.items()]
    rows += [(key, mean, "fighters") for key, mean in losses.fighters.items() if mean]
    _loss_rows(canvas, column, table, rows)


def burns_note(canvas: Canvas, column: Column, table: Table, losses: Mapping[str, float]) -> None:
    figures.heading(canvas, column.take(18), "Mean losses to the bolts")
    rows = [
        (key, mean, "fighters" if isinstance(table.units[key], Group) else "boxes")
        for key, mean in losses.items()
    ]
    _loss_rows(canvas, column, table, rows)


def cost_note(canvas: Canvas, column: Column, table: Table, shares: list[Allocation]) -> None:
    """Names the weapons that one defender gives up. A PDS has no other use."""
    if isinstance(unit := table.units[shares[0].unit], Ship) and (
        weapons := [key for key in guns_taken(table, shares) if key in unit.design.mounts]
    ):
        words = f"This takes {guns_named(unit.design, weapons)} from {unit.name}'s fire in step 9."
        words += " A scattergun fires once a game." * any(each.scatterguns for each in shares)
        canvas.paragraph(words, column, theme.SMALL, theme.MUTED)
        column.skip(4)


def _loss_rows(
    canvas: Canvas, column: Column, table: Table, rows: list[tuple[str, float, str]]
) -> None:
    for key, mean, what in rows:
        row, unit = column.take(19), table.units[key]
        figure = canvas.label(f"{mean:.1f} {what}", row, theme.SMALL, align="right")
        ink = theme.side_colour(table, unit.side)
        canvas.label(unit.name, row.cut_right(figure.w, gap=8)[1], theme.SMALL_BOLD, ink)
