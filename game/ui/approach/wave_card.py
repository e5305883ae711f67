"""The odds of a whole wave, on a card over the table."""

from collections.abc import Iterator

from game.model.answers import Attack
from game.model.events import Step
from game.model.table import Table
from game.odds.wave import WaveOdds, wave_odds
from game.players.suggestions.defence import suggested_defence
from game.rules.engagement.jobs import declared
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box, Column
from game.ui.table.overlay import Overlay

_WIDTH = 268
_MOST_TARGETS = 4
_ROW = 48


def against_suggested_defence(table: Table, side: str, attack: Attack) -> Iterator[WaveOdds]:
    engagement = declared(table, Step.APPROACH, side, attack)
    yield from wave_odds(table, engagement, suggested_defence(table, engagement))


def certainty(odds: WaveOdds) -> str:
    if odds.exact:
        return "Exact"
    return f"Estimate, ±{odds.margin:.1%} from {odds.samples:,} trials"


def wave_card_box(overlay: Overlay, odds: WaveOdds) -> Box:
    height = 58 + _ROW * min(len(odds.targets), _MOST_TARGETS)
    return overlay.camera.box.inset(12, 26).cut_top(height)[0].cut_right(_WIDTH)[0]


def draw_wave_card(over: Overlay, odds: WaveOdds, title: str, stale: bool) -> None:
    canvas, box = over.canvas, wave_card_box(over, odds)
    figures.card(canvas, box)
    column = Column(box.inset(12, 9))
    canvas.label(title, column.take(19), theme.SMALL_BOLD)
    ink = theme.MUTED if odds.exact or stale else theme.WARN
    canvas.label("Working it out…" if stale else certainty(odds), column.take(20), theme.TINY, ink)
    for key, each in list(odds.targets.items())[:_MOST_TARGETS]:
        bar, rest = column.take(_ROW).cut_top(28, gap=2)
        label = f"Takes {over.table.units[key].name}" if key in over.table.units else ""
        figures.chance_bar(canvas, bar, label, each.capture, theme.FAINT if stale else None)
        contact, crewed = figures.percent(each.contact), figures.percent(each.full_crew)
        canvas.label(f"Contact {contact} · fully crewed {crewed}", rest, theme.TINY, theme.MUTED)
