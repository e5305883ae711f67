"""In port: prizes to dispose of, ships to mend and refit, and people to sign on."""

from functools import partial
from typing import NamedTuple

from game.campaign import port, prizes
from game.campaign.cruise import Cruise
from game.campaign.keeping import KeptCruise
from game.campaign.officers import abilities_text
from game.campaign.port import Deal
from game.campaign.refit import why_no_refit
from game.campaign.squadron import room_for_marines, wages
from game.model.scenario import ShipSetup
from game.rules.phrases import counted
from game.ui.approach.work import Cached
from game.ui.campaign.page import FOOTER, GAP, CruisePage, Watch, page_title
from game.ui.campaign.prizes_page import prize_heading, sail_on
from game.ui.campaign.roster import about
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Host
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.screens.forces import action_row
lazy from game.ui.campaign.refit import Refit

_DEAL = 46


class _Offer(NamedTuple):
    deal: Deal
    note: str = ""
    tip: str = ""


class _Stall(NamedTuple):
    """A row of offers, under the name of a ship or of a part of the port."""

    title: str
    offers: list[_Offer]
    ship: ShipSetup | None = None


class PortPage(CruisePage):
    keys = (("M", "Make all damage good"), ("Enter", "Put to sea"))

    def __init__(self, app: Host, kept: KeptCruise, watch: Watch) -> None:
        super().__init__(app, kept, watch)
        self._stalls = Cached(_stalls)
        self._overhaul = Cached(port.overhaul)
        self._scroll = Scroll()

    def frame(self, ui: Ui, box: Box) -> None:
        cruise = self.cruise
        footer, box = box.cut_bottom(FOOTER, GAP)
        figures.card(ui, box, radius=10)
        with self._scroll.area(ui, box.inset(24, 14)) as column:
            last = " · the last before the finale" * (cruise.leg == cruise.campaign.legs - 1)
            page_title(ui, column, f"In port{last}", cruise.place, theme.GOOD)
            for heading, stalls in self._stalls(cruise).items():
                if stalls:
                    figures.heading(ui, column.take(26), heading)
                for stall in stalls:
                    self._stall(ui, column, stall)
        deal = self._overhaul(cruise)
        label = f"{deal.title}: {deal.price}" if deal.price else deal.title
        mend = Action(label, partial(self._strike, deal), "m", not deal.refusal, deal.refusal)
        room = action_row(ui, footer, [mend, Action("Put to sea", partial(sail_on, self), "enter")])
        if not cruise.is_finale and cruise.money < (owed := wages(cruise)):
            warning = f"Wages are {owed} a leg. Unpaid, a marine will desert."
            ui.label(warning, room, colour=theme.WARN)

    def _stall(self, ui: Ui, column: Column, stall: _Stall) -> None:
        ship, prize = stall.ship, bool(stall.ship and stall.ship.prize)
        across = 3 if prize else 5
        count = len(stall.offers) + bool(ship and not prize)
        row = column.take(-(-count // across) * (_DEAL + 6) + 4 + 6 * prize)
        words, room = row.cut_left(row.w * 0.45 if prize else 150, gap=14)
        if ship and prize:
            prize_heading(ui, words.cut_top(_DEAL + 4)[0], self.cruise, ship, priced=False)
        else:
            ui.label(stall.title, words.cut_top(_DEAL)[0], theme.BOLD)
        rows = Column(room, gap=6)
        cells = iter([*rows.take(_DEAL).columns(across, gap=6) for _ in range(0, count, across)])
        for offer in stall.offers:
            deal = offer.deal
            price = f"+{-deal.price}" if deal.price < 0 else str(deal.price)
            if _offer(
                ui, next(cells), stall.title, deal.title, price, offer.note, deal.refusal, offer.tip
            ):
                self._strike(deal)
        if ship and not prize:
            barred, tip = why_no_refit(self.cruise, ship), "Rebuild her in the shipyard."
            if _offer(ui, next(cells), stall.title, "Refit", "", "in the shipyard", barred, tip):
                self.app.push(Refit(self.kept, ship))

    def _strike(self, deal: Deal) -> None:
        self.kept.advance(port.strike(deal))


def _offer(
    ui: Ui, box: Box, owner: str, title: str, price: str, note: str, barred: str, tip: str
) -> bool:
    """A button with a price, and a note on what else it does."""
    touch = ui.region(box, f"{owner}: {title}")
    ui.tooltip(touch, barred or tip)
    ui.panel(box, None if barred else theme.HOVER if touch.hovered else theme.RAISED, theme.BORDER)
    upper, lower = box.inset(9, 4).cut_top(20)
    ink = theme.FAINT if barred else theme.GOOD if price.startswith("+") else theme.ACCENT
    style = ui.fitting(title, upper.w, theme.BODY, theme.SMALL)
    ui.label(title, upper, style, theme.FAINT if barred else theme.TEXT)
    figure = ui.label(price, lower, theme.SMALL_BOLD, ink)
    rest = lower.cut_left(figure.w + 6 * bool(price))[1]
    ui.label(note, rest, theme.TINY, theme.FAINT if barred else theme.MUTED)
    return touch.clicked and not barred


def _stalls(cruise: Cruise) -> dict[str, list[_Stall]]:
    return {
        "Prizes": [_Stall(each.name, _disposals(cruise, each), each) for each in cruise.prizes],
        "Dockyard": [_Stall(each.name, _jobs(cruise, each), each) for each in cruise.warships],
        "Ashore": _ashore(cruise),
    }


def _disposals(cruise: Cruise, prize: ShipSetup) -> list[_Offer]:
    hands = counted(prizes.hands_for(cruise, prize, prizes.THIRDS), "marine")
    keep = f"She joins the squadron as she is, and {hands} become her crew for good."
    return [
        _Offer(port.sale(cruise, prize), "notoriety +1", "It pays best, but people talk."),
        _Offer(port.ransom(cruise, prize), "notoriety −1", "Her owners call off some of the hunt."),
        _Offer(port.commission(cruise, prize), f"and {hands}", keep),
    ]


def _jobs(cruise: Cruise, ship: ShipSetup) -> list[_Offer]:
    jobs = [_Offer(deal) for deal in port.repairs(cruise, ship).values()]
    sell = _Offer(port.paying_off(cruise, ship), tip="Sell her. Her crew joins your marines.")
    return jobs + [sell] * (len(cruise.warships) > 1)


def _ashore(cruise: Cruise) -> list[_Stall]:
    short, willing = room_for_marines(cruise) - cruise.marines, f"{cruise.recruits} will sign"
    spare = "Marines beyond your berths stay out of battle, ready to crew prizes and fill gaps."
    tavern = [_Offer(port.recruiting(cruise), willing, spare)]
    if (many := port.recruiting(cruise, short)).title != tavern[0].deal.title:
        tavern.append(_Offer(many, f"{short} berths empty"))
    stalls = [_Stall("The tavern", tavern)]
    if officer := port.officer_on_offer(cruise):
        hire = _Offer(port.hiring(cruise, officer), abilities_text(officer), about(cruise, officer))
        stalls.append(_Stall(officer.name or officer.id, [hire]))
    tip = "Stores that you will never pay for. Each visit allows one bill."
    bill = _Offer(port.credit(cruise), f"notoriety +{port.CREDIT_NOTORIETY}", tip)
    return [*stalls, _Stall("The chandler", [bill])]
