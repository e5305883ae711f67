"""The choice of a contact: the chart, and a card for what is known of each."""

import math
from collections import Counter

from game.campaign import port, voyage
from game.campaign.campaign import ContactSort
from game.campaign.contacts import filled_in
from game.campaign.cruise import Contact, Cruise
from game.campaign.keeping import KeptCruise
from game.campaign.squadron import cost, strength
from game.rules.phrases import listed
from game.ui.approach.work import Cached
from game.ui.campaign.page import FOOTER, GAP, CruisePage, Watch
from game.ui.history.lane_chart import LaneChart, draw_anchor
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Align, Box, Column
from game.ui.kit.scene import Host
from game.ui.kit.ui import Ui
from game.ui.screens.forces import action_row
from game.ui.shipyard.portraits import design_model
from game.ui.table.art import draw_model

_CARD = 214
_ALIGNS: tuple[Align, ...] = "left", "centre", "right"
_SAILING_SECONDS = 0.7
_TASKS = {
    ContactSort.CHASE: "run her down",
    ContactSort.CUTTING_OUT: "cut her out",
    ContactSort.RESCUE: "retake her",
    ContactSort.CONVOY: "escort her",
    ContactSort.ACTION: "beat them",
    ContactSort.SHOWDOWN: "take or destroy her",
}
_INKS = (
    theme.GOOD,
    theme.mix(theme.GOOD, theme.WARN, 0.7),
    theme.mix(theme.WARN, theme.BAD, 0.5),
    theme.BAD,
)
_FORCES = (0.35, "Far weaker"), (0.8, "Weaker"), (1.2, "A match"), (math.inf, "Stronger")
"""Each word is for an enemy with up to this share of the squadron's strength."""
_RISKS = (0.15, "Easy"), (0.4, "Fair"), (0.65, "Hard"), (1, "Very hard")
"""Each word is for a battle that is lost in up to this share of its trials."""


class ContactsPage(CruisePage):
    keys = (("1 2 3, ← →", "Choose a contact"), ("Enter", "Sail for it"))

    def __init__(self, app: Host, kept: KeptCruise, watch: Watch) -> None:
        super().__init__(app, kept, watch)
        kept.worker.start()
        self.chosen = 0
        self._strength = Cached(strength)
        self._sailed_at: float | None = None

    def frame(self, ui: Ui, box: Box) -> None:
        cruise = self.cruise
        cards, room = box.cut_bottom(_CARD, GAP)
        chart, sailed = LaneChart(cruise, room.inset(1)), self._sailed(ui)
        if self._sailed_at is None:
            self._choose(ui, chart)
        chart.draw(ui, self.chosen, min(sailed, 1))
        ui.panel(room, None, theme.BORDER, 0)
        count, own = len(cruise.contacts), self._strength(cruise)
        if count == 1:
            cards, story = cards.cut_left(cards.w * 0.42, GAP)
            _warning(ui, story, cruise)
        for index, card in enumerate(cards.columns(count, GAP)):
            contact = cruise.contacts[index]
            if ui.region(card, contact.prospect.name).clicked and self._sailed_at is None:
                self.chosen = index
            _card(ui, card, cruise, contact, own, index, index == self.chosen)
        contact = cruise.contacts[self.chosen]
        if sailed >= 1:
            self.kept.advance(voyage.close_with(cruise, contact))
        elif self._sailed_at is None:
            footer = room.inset(10).cut_bottom(FOOTER - 4)[0]
            action_row(ui, footer, [Action("Make sail", lambda: self._sail(ui.now), "enter")])

    def _sail(self, now: float) -> None:
        self._sailed_at = now

    def _sailed(self, ui: Ui) -> float:
        if self._sailed_at is None:
            return 0
        ui.animate()
        speed = self.app.settings.animation_speed
        return (ui.now - self._sailed_at) * speed / _SAILING_SECONDS if speed else 1

    def _choose(self, ui: Ui, chart: LaneChart) -> None:
        contacts = self.cruise.contacts
        self.chosen = (self.chosen + ui.key("right") - ui.key("left")) % len(contacts)
        for index, contact in enumerate(contacts):
            size = 2 * chart.radius(contact.place) + 28
            spot = ui.region(Box.around(chart.point(contact.place), size, size), contact.place)
            if spot.clicked or ui.key(str(index + 1)):
                self.chosen = index


def force_of(enemy: float, own: int) -> tuple[str, theme.Colour]:
    """Points say how large an enemy is. Only trials can say how hard the battle is."""
    return _graded(enemy / max(own, 1), _FORCES)


def risk_of(lost: int, trials: int) -> tuple[str, theme.Colour]:
    return _graded(lost / trials, _RISKS)


def _graded(share: float, scale: tuple[tuple[float, str], ...]) -> tuple[str, theme.Colour]:
    grades = zip(scale, _INKS, strict=True)
    return next((word, ink) for (most, word), ink in grades if share <= most)


def _warning(ui: Ui, box: Box, cruise: Cruise) -> None:
    """A leg with no choice has room for its story."""
    (contact,) = cruise.contacts
    figures.card(ui, box, radius=10)
    column = Column(box.inset(20, 14), gap=6)
    title = "The last battle" if cruise.is_finale else "Hunted" if contact.hunter else "Ahead"
    ui.label(title, column.take(24), theme.HEADING, theme.BAD)
    story = filled_in(contact.prospect.briefing, cruise, contact)
    ui.paragraph(story, column, theme.LEAD, max_lines=int(column.rest.h // theme.LEAD.line))


def _card(
    ui: Ui, box: Box, cruise: Cruise, contact: Contact, own: int, index: int, lit: bool
) -> None:
    forced = contact.hunter or cruise.is_finale
    colour = theme.BAD if forced else theme.ACCENT
    ui.panel(box, theme.mix(theme.PANEL, colour, 0.07 * lit), colour if lit else theme.BORDER, 10)
    column = Column(box.inset(14, 10))
    head = column.take(24)
    figures.key_cap(ui, (head.x, head.centre[1]), str(index + 1), colour if lit else theme.MUTED)
    name, words = contact.prospect.name, head.cut_left(26)[1]
    ui.label(name, words, ui.fitting(name, words.w, theme.HEADING, theme.BOLD))
    where, task = column.take(19), _TASKS[contact.prospect.encounter]
    if voyage.ends_in_port(cruise, contact.place):
        tag = ui.label("port", where, theme.SMALL_BOLD, theme.GOOD, "right")
        draw_anchor(ui, (tag.x - 9, where.centre[1]))
        where = where.cut_right(tag.w + 20)[1]
    line = f"{contact.place}: {task}"
    style = ui.fitting(line, where.w, theme.SMALL, theme.TINY)
    ui.label(line, where, style, theme.MUTED)
    _sighting(ui, column.take(76), cruise, contact)
    _strengths(ui, column.take(40), contact, own)
    draw_rewards(ui, column.rest, cruise, contact, contact.intelligence.quarry)


def _sighting(ui: Ui, box: Box, cruise: Cruise, contact: Contact) -> None:
    known = contact.intelligence
    hostile = contact.prospect.encounter is not ContactSort.CONVOY
    designs = [known.quarry] * bool(known.quarry and hostile) + list(known.escorts)
    pictures, words = box.cut_top(40)
    pitch = min(62, pictures.w / max(len(designs), 1))
    for number, design_id in enumerate(designs):
        at = pictures.x + pitch * (number + 0.5), pictures.centre[1] + 1
        if design_id:
            design = cruise.design(design_id)
            length = min(pitch - 8, 24 + design.mass * 0.3)
            draw_model(ui, design_model(design, 1, theme.SIDES[1]), at, length, 9)
        else:
            ui.ring(at, 12, theme.FAINT, dash=3)
            ui.text("?", at, theme.BOLD, theme.MUTED, "centre")
    kinds = Counter(_kind(cruise, design_id) for design_id in designs)
    seen = listed(f"{kind} ×{count}" if count > 1 else kind for kind, count in kinds.items())
    more = ", and perhaps more" * (known.source != "Sighted" and bool(designs))
    text = f"{known.source}: {seen if designs else 'only drive flares'}{more}"
    ui.paragraph(text, Column(words), theme.SMALL, theme.MUTED, max_lines=2)


def _kind(cruise: Cruise, design_id: str) -> str:
    """A design's title without its class: "frigate" for a "Lapwing-class frigate"."""
    return cruise.design(design_id).title.rpartition("-class ")[2] if design_id else "unknown ship"


def _strengths(ui: Ui, box: Box, contact: Contact, own: int) -> None:
    """The estimate is a band on a bar, which has a mark at the squadron's own strength."""
    known = contact.intelligence
    word, ink = force_of((known.least + known.most) / 2, own)
    words, bar = box.cut_top(22)
    written = ui.label(word, words, theme.BOLD, ink)
    span = f"{known.least} to {known.most}" if known.least != known.most else f"{known.most}"
    against = f"{span} points, against your {own}"
    ui.label(against, words.cut_left(written.w + 6)[1], theme.SMALL, theme.MUTED, "right")
    bar, scale = bar.cut_top(7)[0], bar.w / max(own, known.most, 1)
    ui.panel(bar, theme.WELL, theme.BORDER, 3)
    ui.panel(bar._replace(w=known.most * scale), theme.mix(theme.WELL, ink, 0.35), radius=3)
    ui.panel(bar._replace(w=known.least * scale), ink, radius=3)
    ui.fill(Box.around((bar.x + own * scale - 1, bar.centre[1]), 3, 13), theme.SIDES[0])


def draw_rewards(ui: Ui, box: Box, cruise: Cruise, contact: Contact, quarry: str) -> None:
    """`quarry` is the design that she is thought to have."""
    prospect, prize = contact.prospect, "—" if cruise.is_finale else "varies"
    if prospect.encounter.wants_capture:
        prize = f"{port.sale_price(cruise, cost(cruise, quarry))}"
    rewards = (
        ("PAYS", str(contact.pay or "—"), theme.ACCENT),
        ("PRIZE SELLS FOR", prize, theme.ACCENT),
        ("NOTORIETY", f"+{prospect.notoriety}" if prospect.notoriety else "—", theme.SPECIAL),
    )
    for (label, figure, ink), align in zip(rewards, _ALIGNS, strict=True):
        upper, lower = box.cut_top(15)
        ui.label(label, upper, theme.TINY, theme.FAINT, align)
        ui.label(figure, lower, theme.BOLD, theme.FAINT if figure == "—" else ink, align)
