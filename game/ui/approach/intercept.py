"""A ship as the boarder: its orders that could end in reach, against all of the target's."""

from game.background import Soon
from game.geometry.plane import Point
from game.model.designs import title_of
from game.model.orders import Order
from game.model.table import Table
from game.model.units import Party, Ship
from game.odds.intercept import Intercept, intercepts, usual_party
from game.odds.wording import INTERCEPT_BASIS, WORKING, percent, salvo_note
from game.rules.boarding.approach import Approach, contact_range, ship_approach
from game.rules.orders import after_order, legal_orders, track_of
from game.rules.phrases import people
from game.ui.approach import charts
from game.ui.approach.marks import draw_touch, draw_zone, place_badge
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas, polar
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.table.overlay import Overlay

_MOST_NAMED = 3
_FIGURE_WIDTHS = 52, 48, 60
"""These are the columns of the ranking, from the right."""


class InterceptView:
    def __init__(self, table: Table, ship: Ship, target: Ship, party: Party | None = None) -> None:
        self.table, self.ship, self.target = table, ship, target
        self.party = usual_party(table, ship) if party is None else party
        self.options = intercepts(table, ship, target, self.party)
        self.reaching = [option for option in self.options if option.share]
        """The likeliest to end in a capture first."""
        self._judged = {option.order: option for option in self.options}
        self._judging = Soon(self._judge)
        self.replies = {
            order: track_of(table, target, order)[-1] for order in legal_orders(table, target)
        }

    def of(self, order: Order) -> Intercept | None:
        """An order that is not among the options is judged when it is first asked about."""
        return self._judged.get(order.manoeuvre) or self._judging(order.manoeuvre)

    def _judge(self, move: Order) -> Intercept:
        (self._judged[move],) = intercepts(self.table, self.ship, self.target, self.party, [move])
        return self._judged[move]

    @property
    def no_reach(self) -> str:
        reach = f'{contact_range(self.table):g}" of {self.target.name}'
        return f"No order can end within {reach} this turn, whatever she does (B1)."

    def in_view(self) -> list[Point]:
        ends = (option.track[-1] for option in self.options)
        return [self.ship.at, self.target.at, *self.replies.values(), *ends]

    def words(self, option: Intercept | None) -> list[str]:
        if not option:
            return [WORKING]
        if not option.share:
            return [f"Out of reach of {self.target.name}, whatever she does"]
        contact, capture = map(percent, (option.odds.contact, option.odds.capture))
        fronts = sum(each.front and not each.matched for _, each in self._approaches(option))
        return [
            f"In reach after {len(option.reached)} of her {len(self.replies)} orders",
            *[f"From the front after {fronts} of those, so speeds add"] * bool(fronts),
            f"If so: contact {contact}, capture {capture}",
        ]

    def _approaches(self, option: Intercept) -> list[tuple[Ship, Approach]]:
        """The target and the way in after each reply that is in reach, the gentlest first."""
        moved = after_order(self.table, self.ship, option.order)
        replies = sorted(option.reached, key=list(self.replies).index)
        ends = (after_order(self.table, self.target, reply) for reply in replies)
        return [(end, way) for end in ends if (way := ship_approach(self.table, moved, end))]

    def draw(self, under: Overlay, focus: Intercept | None) -> None:
        """A light on each end that could be in reach, the brighter the likelier to capture."""
        canvas, camera = under.canvas, under.camera
        for quarry, approach in self._approaches(focus)[:1] if focus else ():
            draw_zone(under, quarry, approach)
            draw_touch(under, approach, named=False)
        best = max((option.share * option.odds.capture for option in self.reaching), default=0)
        for option in self.reaching:
            strength = option.share * option.odds.capture / best if best else 0
            centre = camera.to_screen(option.track[-1])
            canvas.glow(centre, 12 + 12 * strength, theme.GOOD, 0.4 + 0.5 * strength)
            canvas.ring(centre, 8, theme.faded(theme.GOOD, 0.45 + 0.55 * strength), 1.5)
        if focus and focus.share:
            under.range_ring(focus.track[-1], contact_range(under.table), theme.GOOD, fill=0.16)
        colour = theme.side_colour(self.table, self.target.side)
        for order, end in self.replies.items():
            caught = bool(focus and order in focus.reached)
            under.dot(end, theme.WHITE if caught else colour, 3.5 if caught else 2.5)

    def name_best(self, under: Overlay) -> None:
        ends = [*self.replies.values(), *(option.track[-1] for option in self.reaching)]
        busy = [under.camera.to_screen(end) for end in ends]
        for option in self.reaching[:_MOST_NAMED]:
            centre = under.camera.to_screen(option.track[-1])
            angles = (0, 180, 45, 315, 135, 225)
            spots = [polar(centre, reach, angle) for reach in (38, 62, 90) for angle in angles]
            words = f"{option.order.notation} · {percent(option.share * option.odds.capture)}"
            if box := place_badge(under, spots, words, theme.GOOD, busy):
                edge = Box(*centre, 0, 0).kept_in(box).centre
                under.canvas.line(centre, edge, theme.faded(theme.GOOD, 0.6))

    def summary(self, canvas: Canvas, column: Column, focus: Intercept | None) -> None:
        party = people(self.party)
        charts.title(
            canvas, column, f"{self.ship.name} → {self.target.name}", f"Boards with {party}"
        )
        if not self.reaching:
            canvas.paragraph(self.no_reach, column, theme.SMALL, theme.WARN)
        elif focus:
            for label, chance in (
                (f"{title_of(focus.order.notation)} ends in reach", focus.share),
                ("If so, survives the fire", focus.odds.survive),
                ("If so, makes contact", focus.odds.contact),
                ("If so, takes the ship", focus.odds.capture),
                ("If so, crews all stations", focus.odds.full_crew),
            ):
                figures.chance_bar(canvas, column.take(28).cut_top(26)[0], label, chance)
            canvas.paragraph(INTERCEPT_BASIS, column, theme.TINY, theme.FAINT)
            if note := salvo_note(self.table, self.target, focus.odds):
                canvas.paragraph(note, column, theme.TINY, theme.WARN)

    def ranking(
        self, ui: Ui, column: Column, focus: Intercept | None, count: int
    ) -> Intercept | None:
        """Lists the best orders, and returns one that is clicked."""
        clicked = None
        if self.reaching:
            _cells(
                ui,
                column.take(18),
                ("ORDER", "IN REACH", "IF SO", "IN ALL"),
                theme.CAPTION,
                theme.FAINT,
            )
        for option in self.reaching[:count]:
            row, capture = column.take(22), option.odds.capture
            if list_row(ui, row, option.order.notation, option is focus, theme.GOOD).clicked:
                clicked = option
            chances = map(percent, (option.share, capture, option.share * capture))
            _cells(ui, row, (option.order.notation, *chances), theme.SMALL, theme.TEXT)
        return clicked


def _cells(
    canvas: Canvas, row: Box, words: tuple[str, ...], style: theme.Style, ink: theme.Colour
) -> None:
    rest = row.inset(8, 0)
    for figure, width in zip(words[:0:-1], _FIGURE_WIDTHS, strict=True):
        cell, rest = rest.cut_right(width)
        canvas.label(figure, cell, style, ink, "right")
    canvas.label(words[0], rest, canvas.fitting(words[0], rest.w, style, theme.TINY), ink)
