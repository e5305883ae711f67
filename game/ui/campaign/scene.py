"""A cruise on screen: a bar of its figures, the squadron's list, and the page that it waits at."""

from collections.abc import Callable
from pathlib import Path

from game.campaign.contacts import finale_strength, hunt_chance
from game.campaign.cruise import Cruise, Waiting
from game.campaign.keeping import KeptCruise
from game.campaign.squadron import room_for_marines, strength, wages
from game.model.house_rules import HouseRules
from game.odds.wording import percent
from game.ui.approach.work import Cached
from game.ui.campaign.battle_page import BattlePage
from game.ui.campaign.contacts_page import ContactsPage
from game.ui.campaign.ending_page import EndingPage
from game.ui.campaign.log import CaptainsLog
from game.ui.campaign.page import GAP, CruisePage, Watch, entry_colour
from game.ui.campaign.port_page import PortPage
from game.ui.campaign.prizes_page import PrizesPage
from game.ui.campaign.roster import SquadronList
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, action_button
from game.ui.kit.layout import Box
from game.ui.kit.scene import Host, Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button_width
from game.ui.screens.file_errors import errors_shown
from game.ui.table.sky import draw_sky

_PAGES: dict[Waiting, Callable[[Host, KeptCruise, Watch], CruisePage]] = {
    Waiting.CHART: ContactsPage,
    Waiting.BATTLE: BattlePage,
    Waiting.PRIZES: PrizesPage,
    Waiting.PORT: PortPage,
    Waiting.NOTHING: EndingPage,
}
_KEYS = (
    ("Click a ship", "Her record sheet, and a prize's crew"),
    ("L", "The captain's log"),
    ("Ctrl+Z", "Undo, until the squadron sails"),
    ("Esc", "Leave. The cruise is saved at every step"),
)
_FIGURE = 140


class CruiseScene(Scene):
    def __init__(self, kept: KeptCruise, watch: Watch) -> None:
        """A FileError from `watch` is shown."""
        self.kept = kept
        self._open_replay = watch
        self._roster = SquadronList(kept)
        self._figures = Cached(_figures)
        self._page: tuple[object, CruisePage] | None = None

    @property
    def page(self) -> CruisePage:
        cruise = self.kept.cruise
        step = cruise.leg, cruise.waiting
        if not self._page or self._page[0] != step:
            if self._page:
                self._page[1].closed()
                self.app.ui.new_question()
            self._page = step, _PAGES[cruise.waiting](self.app, self.kept, self._watch)
            self.keys = (*self._page[1].keys, *_KEYS)
        return self._page[1]

    def rejoin_battle(self) -> None:
        """Goes straight back into a battle that was left unfinished, if there is one."""
        if self.kept.is_engaged and isinstance(page := self.page, BattlePage):
            page.fight()

    def house_rules(self) -> HouseRules:
        return self.kept.cruise.campaign.house_rules

    def unsaved(self) -> bool:
        if self.kept.error:
            self.kept.save()
        return bool(self.kept.error)

    def closed(self) -> None:
        if self._page:
            self._page[1].closed()
        self.kept.close()

    def frame(self, ui: Ui) -> None:
        draw_sky(ui, ui.box)
        cruise, page = self.kept.cruise, self.page
        top, body = ui.box.centred(min(ui.box.w - 24, 1800), ui.box.h - 20).cut_top(48, GAP)
        left, main = body.cut_left(max(268, body.w * 0.19), GAP)
        self._roster.frame(ui, self.app, left)
        page.frame(ui, main)
        self._bar(ui, top)
        if error := self.kept.error:
            at = main.centre[0], main.y + 18
            figures.badge(ui, at, f"Not saved: it {error.problem}", theme.BAD)
        if self.kept.cruise is not cruise:
            ui.animate()

    def _bar(self, ui: Ui, box: Box) -> None:
        cruise = self.kept.cruise
        actions = (
            Action("Leave", self._leave, "escape", tip="The cruise is saved. Continue finds it."),
            Action("Log", lambda: self.app.push(CaptainsLog(self.kept, self._watch)), "l"),
            Action("Undo", self.kept.undo, enabled=self.kept.can_undo, tip="Ctrl+Z"),
        )
        chosen = actions[-1].run if self.kept.can_undo and ui.key("ctrl+z") else None
        for action in actions:
            cell, box = box.cut_right(button_width(ui, action.label, action.key), gap=8)
            if action_button(ui, cell.centred(cell.w, 34), action):
                chosen = action.run
        for label, figure, note, colour, tip in reversed(self._figures(cruise)):
            cell, box = box.cut_right(_FIGURE, gap=12)
            ui.tooltip(ui.region(cell, label), tip)
            upper, lower = cell.inset(0, 2).cut_top(16)
            ui.label(label.upper(), upper, theme.CAPTION, theme.FAINT)
            written = ui.label(figure, lower, theme.Style(21, bold=True), colour)
            ui.label(note, lower.cut_left(written.w + 7)[1].moved(0, 2), theme.SMALL, theme.MUTED)
        title, legs = box.cut_top(26)
        ui.label(cruise.campaign.name, title.inset(4, 0), theme.HEADING)
        _legs(ui, legs.inset(4, 0), cruise)
        if chosen and self in self.app.scenes:
            chosen()

    def _watch(self, path: Path) -> None:
        with errors_shown(self.app, "That replay cannot be opened"):
            self._open_replay(path)

    def _leave(self) -> None:
        if self.unsaved():
            text = f"{self.kept.error}.\n\nAll that you did since it was last saved would be lost."
            self.app.confirm("This cruise has not been saved", text, "Leave anyway", self.app.pop)
        else:
            self.app.pop()


def _figures(cruise: Cruise) -> list[tuple[str, str, str, theme.Colour, str]]:
    room, rates = room_for_marines(cruise), cruise.campaign.threat
    return [
        (
            "Strength",
            f"{strength(cruise):,}",
            f"finale {finale_strength(cruise):,}",
            theme.SIDES[0],
            "The points of the ships that would fight, less their damage, and about what the last"
            " enemy will have at this notoriety. Commission prizes and refit to catch up.",
        ),
        (
            "Crowns",
            f"{cruise.money:,}",
            f"wages {wages(cruise)}",
            theme.ACCENT,
            "Wages are paid on each leg, and grow with the squadron. Unpaid, a marine deserts.",
        ),
        (
            "Marines",
            str(cruise.marines),
            f"for {room} berths",
            theme.TEXT if 2 * cruise.marines > room else theme.BAD,
            "These are free to board, and fill your launches first. Prize crews come from them.",
        ),
        (
            "Notoriety",
            str(cruise.notoriety),
            f"hunted {percent(hunt_chance(cruise))}",
            theme.SPECIAL,
            f"Each point adds about {rates.per_notoriety} points to every enemy, the last one too,"
            " and to the chance that hunters bar a leg. Ransoms lower it.",
        ),
    ]


def _legs(ui: Ui, box: Box, cruise: Cruise) -> None:
    """A pip for each leg, coloured by how it went, and a star for the finale."""
    legs, fought = cruise.campaign.legs, {entry.leg: entry for entry in cruise.battles}
    words, box = box.cut_left(92)
    ui.label(f"Leg {cruise.leg} of {legs}", words, theme.SMALL, theme.MUTED)
    pitch = min(17, box.w / legs)
    for leg in range(1, legs + 1):
        at = box.x + pitch * (leg - 0.5), box.centre[1]
        colour = theme.FAINT if leg < cruise.leg else theme.BORDER
        colour = entry_colour(fought[leg]) if leg in fought else colour
        if leg == legs:
            figures.star(ui, at, 7, colour if leg in fought else theme.MUTED)
        else:
            ui.disc(at, 4, colour)
        if leg == cruise.leg and not cruise.ending:
            ui.ring(at, 7.5, theme.ACCENT)
