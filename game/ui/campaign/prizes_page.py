"""After a battle: what it cost, and how many marines each prize is to have."""

from contextlib import suppress
from functools import cached_property, partial

from game.campaign import port, prizes, voyage
from game.campaign.cruise import Cruise
from game.campaign.keeping import KeptCruise
from game.campaign.squadron import boarders, fights, thirds_manned
from game.export.pictures.track_chart import TrackChart
from game.files.errors import FileError
from game.files.saves import read_save
from game.model.scenario import ShipSetup
from game.model.table import Table
from game.odds.wording import percent
from game.rules.phrases import counted, listed
from game.ui.campaign.page import (
    FOOTER,
    GAP,
    CruisePage,
    GradualTerrain,
    Watch,
    entry_colour,
    page_title,
    picture_below,
)
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Host
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.screens import forces
from game.ui.table.pieces import draw_portrait

CREWING = 92
_PRIZE = 76 + CREWING


class PrizesPage(CruisePage):
    keys = (("W", "Watch the battle"), ("Enter", "Sail on"))

    def __init__(self, app: Host, kept: KeptCruise, watch: Watch) -> None:
        super().__init__(app, kept, watch)
        self._scroll = Scroll()
        self._terrain = GradualTerrain()
        self._frames = 0

    @cached_property
    def _tracks(self) -> tuple[TrackChart, Table] | None:
        """The battle's picture and its last table. The picture is all that a lost replay costs."""
        with suppress(FileError):
            chart = TrackChart(read_save(self.kept.replay_of(self.cruise.battles[-1].leg)))
            return chart, chart.table
        return None

    def _picture(self, ui: Ui, box: Box) -> None:
        """The page is shown first, and then the replay is read, each in a frame of its own."""
        self._frames += 1
        if self._frames == 1 or (self._tracks and self._frames == 2):
            ui.animate()
        elif self._tracks:
            chart, table = self._tracks
            chart.table = self._terrain(ui, table)
            chart.draw(ui, box)

    def frame(self, ui: Ui, box: Box) -> None:
        cruise = self.cruise
        footer, box = box.cut_bottom(FOOTER, GAP)
        figures.card(ui, box, radius=10)
        battle = cruise.battles[-1]
        with self._scroll.area(ui, box.inset(24, 16)) as column:
            verdict = "Victory" if battle.won else "Defeat"
            page_title(
                ui, column, f"{verdict} at {battle.place}", battle.title, entry_colour(battle)
            )
            since = cruise.log[cruise.log.index(battle) :]
            first, *rest = [*entry.lines for entry in since] or [""]
            forces.prose(ui, column, first, theme.LEAD)
            ui.paragraph(" ".join(rest), column, theme.BOLD)
            column.skip(14)
            self._prizes(ui, column)
            picture_below(ui, column, self._picture)
        to_port = voyage.ends_in_port(cruise, cruise.place)
        actions = (
            Action("Watch the battle", partial(self.watch, self.kept.replay_of(battle.leg)), "w"),
            Action("Make port" if to_port else "Sail on", partial(sail_on, self), "enter"),
        )
        room = forces.action_row(ui, footer, actions)
        if cruise.prizes:
            left = f"{counted(boarders(cruise), 'marine')} left in your launches"
            ui.label(left, room, theme.HEADING)

    def _prizes(self, ui: Ui, column: Column) -> None:
        cruise = self.cruise
        if not cruise.prizes:
            return
        figures.heading(ui, column.take(24), "Prize crews")
        about = "Every marine in a prize is one fewer in your launches, until she reaches port."
        if voyage.ends_in_port(cruise, cruise.place):
            about = "Port is in sight, so any crew that can steer her will get her there."
        ui.label(about, column.take(24), colour=theme.MUTED)
        for prize in cruise.prizes:
            card = column.take(_PRIZE).inset(0, 4)
            ui.panel(card, theme.WELL, theme.BORDER)
            head, options = card.inset(12, 6).cut_top(56)
            prize_heading(ui, head, cruise, prize)
            crewing(ui, options.cut_top(CREWING - 6)[0], self.kept, prize)


def sail_on(page: CruisePage) -> None:
    """Asks first, if a prize would be left behind."""
    cruise = page.cruise

    def go() -> None:
        page.kept.advance(voyage.sail_on(cruise))

    if adrift := [prize.name for prize in cruise.prizes if not thirds_manned(cruise, prize)]:
        text = f"Nobody is aboard to steer {listed(adrift)}."
        page.app.confirm("Leave a prize behind?", text, "Cast her off", go)
    else:
        go()


def prize_heading(ui: Ui, box: Box, cruise: Cruise, prize: ShipSetup, priced: bool = True) -> None:
    table = cruise.laid_out((prize,))
    ship = table.ship(prize.id)
    picture, words = box.cut_left(96, gap=8)
    draw_portrait(ui, table, ship, picture.centre, 76)
    upper, lower = words.centred(words.w, 42).cut_top(23)
    price = f"Sells for {-port.sale(cruise, prize).price}" if priced else ""
    worth = ui.label(price, upper, theme.BOLD, theme.ACCENT, "right")
    ui.label(ship.name, upper.cut_right(worth.w, 8)[1], theme.HEADING)
    hull = f"hull {ship.hull - ship.hull_lost} of {ship.hull}"
    ui.label(
        f"{ship.design.title} · {ship.points} points · {hull}", lower, theme.SMALL, theme.MUTED
    )


def crewing(ui: Ui, box: Box, kept: KeptCruise, prize: ShipSetup) -> None:
    """A choice for each size of prize crew that mans more of her (B10)."""
    cruise = kept.cruise
    sizes = {prizes.hands_for(cruise, prize, n): n for n in range(prizes.THIRDS + 1)}
    now = thirds_manned(cruise, prize)
    cells = box.columns(prizes.THIRDS + 1, gap=8)
    for (hands, thirds), cell in zip(sizes.items(), cells, strict=False):
        able = prizes.can_crew(cruise, prize, hands)
        title = counted(hands, "marine") if hands else "Cast her off"
        ui.panel(cell, theme.PANEL, theme.BORDER)
        touch = list_row(ui, cell, f"{prize.name}: {title}", thirds == now)
        column = Column(cell.inset(10, 6))
        head = column.take(22)
        ui.label(title, head, theme.BOLD, theme.TEXT if able else theme.FAINT)
        for third in range(prizes.THIRDS * bool(hands)):
            centre = head.right - 8, head.centre[1]
            ink = theme.ACCENT if third < thirds else theme.BORDER
            ui.sector(centre, 9, 120 * third + 8, 120 * third + 112, ink, 3)
        for line, ink in _consequences(cruise, prize, hands, thirds, able):
            ui.label(line, column.take(17), theme.SMALL, ink)
        if touch.clicked and able and thirds != now:
            kept.advance(prizes.crewed(cruise, prize, hands))


def _consequences(
    cruise: Cruise, prize: ShipSetup, hands: int, thirds: int, able: bool
) -> list[tuple[str, theme.Colour]]:
    if not able:
        return [("You have too few.", theme.FAINT)]
    if not hands:
        return [("She is gone for good.", theme.MUTED)]
    manned = prizes.crewed(cruise, prize, hands)
    ship = manned.laid_out(tuple(manned.prizes)).ship(prize.id)
    rising = prizes.rising_chance(thirds)
    return [
        (
            f"Mans {', '.join(ship.stations)}" if thirds < prizes.THIRDS else "Mans every station",
            theme.MUTED,
        ),
        ("She fights beside you" if fights(ship) else "She keeps out of battle", theme.MUTED),
        (f"{percent(rising)} a leg: prisoners rise", theme.WARN)
        if rising
        else ("Prisoners stay locked up", theme.GOOD),
    ]
