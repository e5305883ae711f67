"""The odds of a whole wave, in the panel."""

from collections.abc import Iterable, Iterator

from game.model.answers import Attack, Flight
from game.model.events import Step
from game.model.table import Table
from game.odds.wave import WaveOdds, wave_odds
from game.players.suggestions.defence import suggested_defence
from game.rules.engagement.jobs import declared
from game.ui.approach.work import Work
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Column


def against_suggested_defence(table: Table, side: str, attack: Attack) -> Iterator[WaveOdds]:
    engagement = declared(table, Step.APPROACH, side, attack)
    yield from wave_odds(table, engagement, suggested_defence(table, engagement))


def wave_cards(
    canvas: Canvas,
    column: Column,
    table: Table,
    job: Work[..., WaveOdds],
    flights: Iterable[Flight],
    defending: bool = False,
) -> None:
    """One for each ship that is being boarded. They keep their places while the job runs."""
    against = "this defence" if defending else "the suggested defence"
    certainty, certainty_ink = _certainty(job.fresh)
    for key in dict.fromkeys(flight.board for flight in flights if flight.board):
        box = column.take(60).cut_top(56)[0]
        canvas.panel(box, theme.WELL, theme.BORDER)
        left, words = box.inset(10, 5).cut_left(74)
        rows = Column(words)
        canvas.label(f"The wave takes {table.units[key].name}", rows.take(17), theme.SMALL_BOLD)
        canvas.label(f"against {against}", rows.take(14), theme.TINY, theme.MUTED)
        canvas.label(certainty, rows.take(14), theme.TINY, certainty_ink)
        if odds := job.result and job.result.targets.get(key):
            ink = theme.chance_colour(1 - odds.capture if defending else odds.capture)
            figure = figures.percent(odds.capture)
            canvas.label(
                figure, left, theme.Style(24, bold=True), theme.FAINT if job.stale else ink
            )


def _certainty(odds: WaveOdds | None) -> tuple[str, theme.Colour]:
    if odds is None:
        return "Working it out…", theme.FAINT
    if odds.exact:
        return "Exact", theme.MUTED
    return f"Estimate, ±{odds.margin:.1%}, from {odds.samples:,} trials", theme.WARN
