"""In port: prizes to dispose of, ships to mend and refit, and people to sign on."""

from functools import partial
from typing import NamedTuple

from game.campaign import port, prizes
from game.campaign.cruise import Cruise
from game.campaign.keeping import KeptCruise
from game.campaign.officers import abilities_text
from game.campaign.port import Deal
from game.campaign.refit import why_no_refit
from game.campaign.squadron import boarders, room_for_marines, wages
from game.model.scenario import ShipSetup
from game.rules.phrases import counted, listed
from game.ui.approach.work import Cached
from game.ui.campaign.page import FOOTER, GAP, CruisePage, Watch, page_title, picture_below
from game.ui.campaign.prizes_page import prize_heading, sail_on
from game.ui.campaign.roster import about
from game.ui.history.lane_chart import LaneChart, draw_landfall
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, Dialog
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Host
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.screens.forces import action_row
lazy from game.ui.campaign.refit import Refit

_ROW = 52
_BANNER = 84
_DONE = {
    port.SYSTEMS: "All systems work",
    port.HULL: "Hull sound",
    port.CREW: "No hands wanted",
    port.SHOTS: "No shots wanted",
    port.CRAFT: "No craft wanted",
}


class _Offer(NamedTuple):
    deal: Deal
    note: str = ""
    tip: str = ""


_Stall = list[_Offer | str]
"""An offer that has gone leaves a few words in its place, so a second click buys nothing else."""


class PortPage(CruisePage):
    keys = (("M", "Make all damage good"), ("Enter", "Put to sea"))

    def __init__(self, app: Host, kept: KeptCruise, watch: Watch) -> None:
        super().__init__(app, kept, watch)
        self._stalls = Cached(_stalls)
        self._overhaul = Cached(port.overhaul)
        self._boarders = Cached(boarders)
        self._scroll = Scroll()

    def frame(self, ui: Ui, box: Box) -> None:
        cruise = self.cruise
        footer, box = box.cut_bottom(FOOTER, GAP)
        figures.card(ui, box, radius=10)
        with self._scroll.area(ui, box.inset(20, 12)) as column:
            self._banner(ui, column.take(_BANNER))
            self._market(ui, column, cruise)
            picture_below(ui, column, lambda ui, box: LaneChart(cruise, box).draw(ui))
        deal = self._overhaul(self.cruise)
        label = f"{deal.title}: {deal.price}" if deal.price else deal.title
        mend = Action(label, partial(self._accept, deal), "m", not deal.refusal, deal.refusal)
        room = action_row(ui, footer, [mend, Action("Put to sea", self._put_to_sea, "enter")])
        if cruise.money < (owed := wages(cruise)):
            warning = f"Wages are {owed} a leg. Unpaid, a marine will desert."
            ui.label(warning, room, colour=theme.WARN)
        elif not self._boarders(cruise):
            ui.label("You have no marines in launches to board with.", room, colour=theme.WARN)

    def _put_to_sea(self) -> None:
        """Money can be saved for a later port, so only the last one asks about repairs."""
        cruise, sail = self.cruise, partial(sail_on, self)
        if cruise.is_before_finale and (undone := port.left_undone(cruise)):
            text = "\n".join(("There is no other port before it.\n", *undone))
            self.app.confirm("Sail for the last battle?", text, "Sail", sail)
        elif cruise.prizes:
            names = listed(prize.name for prize in cruise.prizes)
            text = (
                f"You have not sold, ransomed or commissioned {names}."
                " A prize keeps her crew from your launches until the next port."
            )
            actions = [Action("Sail", sail), Action("Stay in port", key="enter")]
            self.app.push(Dialog("Sail with your prizes?", text, actions))
        else:
            sail_on(self)

    def _banner(self, ui: Ui, box: Box) -> None:
        cruise = self.cruise
        place = cruise.campaign.place(cruise.place)
        picture, words = box.cut_left(_BANNER, gap=12)
        draw_landfall(ui, place, picture.moved(0, -2).centre, 10)
        last = " · the last before the finale" * self.cruise.is_before_finale
        column = Column(words)
        page_title(ui, column, f"In port{last}", place.name, theme.GOOD)
        style = ui.fitting(place.about, words.w, theme.BODY, theme.SMALL)
        ui.paragraph(place.about, column, style, theme.MUTED, max_lines=2)

    def _market(self, ui: Ui, column: Column, cruise: Cruise) -> None:
        stalls = self._stalls(cruise)
        if cruise.prizes:
            figures.heading(ui, column.take(28), "Prizes")
        for prize in cruise.prizes:
            name, row = column.take(_ROW).cut_left(column.box.w * 0.5, gap=8)
            prize_heading(ui, name, cruise, prize, priced=False)
            self._stall(ui, row, prize.name, stalls[prize.id])
        figures.heading(ui, column.take(28), "Ashore")
        self._stall(ui, column.take(_ROW), "Ashore", stalls[""])
        figures.heading(ui, column.take(28), "Dockyard")
        for ship in cruise.warships:
            name, row = column.take(_ROW).cut_left(112, gap=8)
            style = ui.fitting(ship.name, name.w, theme.BOLD, theme.SMALL_BOLD)
            ui.label(ship.name, name, style)
            yard, row = row.cut_right(row.w / (len(stalls[ship.id]) + 1) - 6, gap=6)
            self._stall(ui, row, ship.name, stalls[ship.id])
            refit = Deal("Refit", 0, cruise, barred=why_no_refit(cruise, ship))
            offer = _Offer(refit, "in the shipyard", "Change her weapons, armour, drive or craft.")
            if _button(ui, yard.inset(0, 3), ship.name, offer):
                self.app.push(Refit(self.kept, ship))

    def _stall(self, ui: Ui, box: Box, owner: str, stall: _Stall) -> None:
        for offer, cell in zip(stall, box.inset(0, 3).columns(len(stall), gap=6), strict=True):
            if isinstance(offer, str):
                ui.panel(cell, theme.WELL)
                ui.label(offer, cell.inset(4, 0), theme.TINY, theme.FAINT, "centre")
            elif _button(ui, cell, owner, offer):
                if len(offer.deal.after.prizes) < len(self.cruise.prizes):
                    ui.new_question()  # The rows below move up under the pointer.
                self._accept(offer.deal)

    def _accept(self, deal: Deal) -> None:
        self.kept.advance(port.accept(deal))


def _button(ui: Ui, box: Box, owner: str, offer: _Offer) -> bool:
    """It has a price, and a note on what else it does."""
    title, price, barred = offer.deal.title, offer.deal.price, offer.deal.refusal
    touch = ui.region(box, f"{owner}: {title}")
    ui.tooltip(touch, barred or offer.tip)
    ui.panel(box, None if barred else theme.HOVER if touch.hovered else theme.RAISED, theme.BORDER)
    upper, lower = box.inset(8, 4).cut_top(20)
    ink = theme.FAINT if barred else theme.GOOD if price < 0 else theme.ACCENT
    style = ui.fitting(title, upper.w, theme.BODY, theme.SMALL, theme.TINY)
    ui.label(title, upper, style, theme.FAINT if barred else theme.TEXT)
    if price:
        figure = ui.label(f"+{-price}" if price < 0 else str(price), lower, theme.SMALL_BOLD, ink)
        lower = lower.cut_left(figure.w + 6)[1]
    ui.label(offer.note, lower, theme.TINY, theme.FAINT if barred else theme.MUTED)
    return touch.clicked and not barred


def _stalls(cruise: Cruise) -> dict[str, _Stall]:
    """By ship. The one with no id is ashore."""
    return {
        ship.id: (_disposals if ship.prize else _jobs)(cruise, ship) for ship in cruise.ships
    } | {"": _ashore(cruise)}


def _disposals(cruise: Cruise, prize: ShipSetup) -> _Stall:
    hands = counted(prizes.hands_for(cruise, prize, prizes.THIRDS), "marine")
    keep = f"She joins the squadron as she is. It takes {hands} to be her crew for good."
    return [
        _Offer(port.sale(cruise, prize), "notoriety +1", "It pays best, but people talk."),
        _Offer(port.ransom(cruise, prize), "notoriety −1", "Her owners call off some of the hunt."),
        _Offer(port.commission(cruise, prize), f"and {hands}", keep),
    ]


def _jobs(cruise: Cruise, ship: ShipSetup) -> _Stall:
    needed = port.repairs(cruise, ship)
    sell = _Offer(port.paying_off(cruise, ship), tip="Sell her. Her crew joins your marines.")
    return [*(_Offer(needed[job]) if job in needed else done for job, done in _DONE.items()), sell]


def _ashore(cruise: Cruise) -> _Stall:
    short = room_for_marines(cruise) - cruise.marines
    spare = "Marines beyond your berths stay out of battle, ready to crew prizes and fill gaps."
    one, many = port.recruiting(cruise), port.recruiting(cruise, short)
    officer = port.officer_on_offer(cruise)
    bill = "Stores that you will never pay for. Each visit allows one bill."
    no_party = "No more to be had" if short > 1 else f"{'One' if short == 1 else 'No'} empty berth"
    return [
        _Offer(one, f"each, and {cruise.recruits or 'no'} more will sign", spare),
        _Offer(many, f"for {short} empty berths") if many.title != one.title else no_party,
        _Offer(port.hiring(cruise, officer), abilities_text(officer), about(cruise, officer))
        if officer
        else "No officer wants a berth",
        _Offer(port.credit(cruise), f"notoriety +{port.CREDIT_NOTORIETY}", bill),
    ]
