"""The odds of a whole wave, in the panel."""

from collections.abc import Iterable

from game.model.answers import Flight
from game.model.table import Table
from game.odds.wave import WaveOdds
from game.odds.wording import WORKING, certainty, percent
from game.ui.approach.work import Work
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Column


def wave_cards(
    canvas: Canvas,
    column: Column,
    table: Table,
    job: Work[..., WaveOdds],
    flights: Iterable[Flight],
    defending: bool = False,
    boarder: str = "The wave",
) -> None:
    """One for each ship that is being boarded. They keep their places while the job runs."""
    against = "this defence" if defending else "the suggested defence"
    basis, basis_ink = _certainty(job.fresh)
    for key in dict.fromkeys(flight.board for flight in flights if flight.board):
        box = column.take(60).cut_top(56)[0]
        canvas.panel(box, theme.WELL, theme.BORDER)
        left, words = box.inset(10, 5).cut_left(74)
        rows = Column(words)
        canvas.label(f"{boarder} takes {table.units[key].name}", rows.take(17), theme.SMALL_BOLD)
        canvas.label(f"against {against}", rows.take(14), theme.TINY, theme.MUTED)
        canvas.label(basis, rows.take(14), theme.TINY, basis_ink)
        if odds := job.result and job.result.targets.get(key):
            ink = theme.chance_colour(1 - odds.capture if defending else odds.capture)
            figure = percent(odds.capture)
            canvas.label(
                figure, left, theme.Style(24, bold=True), theme.FAINT if job.stale else ink
            )


def _certainty(odds: WaveOdds | None) -> tuple[str, theme.Colour]:
    if odds is None:
        return WORKING, theme.FAINT
    if odds.exact:
        return "Exact", theme.MUTED
    return f"{certainty(odds.margin)}, from {odds.samples:,} trials", theme.WARN
