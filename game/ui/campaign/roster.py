"""The squadron's list, which is beside every page: its ships, prizes and officers."""

from functools import partial

from msgspec.structs import replace

from game.campaign import officers, prizes
from game.campaign.cruise import Commissioned, Cruise, Waiting
from game.campaign.keeping import KeptCruise
from game.campaign.squadron import fights, squadron_table
from game.model.designs import Officer
from game.model.table import Table
from game.model.units import Launch, Ship, Status
from game.odds.wording import percent
from game.rules.condition import complement
from game.rules.officers import about_officer
from game.rules.phrases import counted
from game.rules.ruleset import ruleset
from game.ui.approach.work import Cached
from game.ui.campaign.prizes_page import CREWING, crewing
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, Dialog, dialog_card
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Host, Scene
from game.ui.kit.scroll import GUTTER, Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button, list_row
from game.ui.panels.sheet import sheet_height, unit_sheet
from game.ui.screens.forces import action_row
from game.ui.table.pieces import draw_portrait

_SHIP, _OFFICER = 62, 60
_SHEET = 360


class SquadronList:
    def __init__(self, kept: KeptCruise) -> None:
        self.kept = kept
        self._table = Cached(squadron_table)
        self._scroll = Scroll()

    def frame(self, ui: Ui, app: Host, box: Box) -> None:
        cruise = self.kept.cruise
        table = self._table(cruise)
        figures.card(ui, box, radius=10)
        room = box.inset(8, 10)
        with self._scroll.area(ui, room._replace(w=room.w + GUTTER - 2)) as column:
            for title, ships in (("Squadron", cruise.warships), ("Prizes", cruise.prizes)):
                if ships:
                    figures.heading(ui, column.take(24).inset(8, 0), title)
                for ship in ships:
                    if _ship_row(ui, column.take(_SHIP), table, table.ship(ship.id)):
                        app.push(ShipCard(self.kept, ship.id))
            figures.heading(ui, column.take(28).inset(8, 0), "Officers")
            posts = {each.id: ship.name for ship in table.every(Ship) for each in ship.officers}
            for served in cruise.officers:
                row = column.take(_OFFICER).inset(8, 0)
                if _officer_row(ui, row, cruise, served, posts.get(served.officer.id, "")):
                    self._promote(app, served)

    def _promote(self, app: Host, served: Commissioned) -> None:
        cruise, abilities = self.kept.cruise, officers.open_to(served)
        lines, actions = [], [Action("Not yet", key="escape")]
        # The first is the most useful, and so the main button.
        for number, key in enumerate(reversed(abilities), 1):
            gives = about(cruise, replace(Officer(""), **{key: 1})).partition(" (S15)")[0]
            lines.append(f"{officers.ABILITIES[key]}. {gives}.")
            promote = partial(self.kept.advance, officers.promoted(cruise, served, key))
            actions.append(Action(officers.ABILITIES[key], promote, str(number)))
        title = f"Promote {served.officer.title}"
        app.push(Dialog(title, "\n\n".join(lines), actions))


class ShipCard(Scene):
    """A ship's record sheet, and for a prize the choice of her crew."""

    floats = True

    def __init__(self, kept: KeptCruise, ship_id: str) -> None:
        self.kept = kept
        self.ship_id = ship_id
        self._scroll = Scroll()

    def frame(self, ui: Ui) -> None:
        cruise = self.kept.cruise
        table = squadron_table(cruise)
        ship = table.ship(self.ship_id)
        prize = next((each for each in cruise.prizes if each.id == ship.id), None)
        free = prize and cruise.waiting not in (Waiting.BATTLE, Waiting.NOTHING)
        width, extra = (760, CREWING + 8) if free else (_SHEET + GUTTER, 0)
        height = min(sheet_height(table, ship, _SHEET), ui.box.h - 200 - extra)
        body = dialog_card(ui, "A prize" if prize else "In commission", width, height + extra + 54)
        footer, body = body.cut_bottom(38, gap=16)
        with self._scroll.area(
            ui, body.cut_top(height)[0].centred(_SHEET + GUTTER, height)
        ) as rows:
            unit_sheet(ui, rows, table, ship)
        if prize and free:
            crewing(ui, body.cut_bottom(CREWING - 6)[0], self.kept, prize)
        action_row(ui, footer, [Action("Close", self.app.pop, "escape")])


def about(cruise: Cruise, officer: Officer) -> str:
    return about_officer(officer, ruleset(cruise.blank).damage.officer_jury_rig)


def _ship_row(ui: Ui, box: Box, table: Table, ship: Ship) -> bool:
    touch = list_row(ui, box, ship.name)
    picture, words = box.inset(6, 4).cut_left(58, gap=8)
    draw_portrait(ui, table, ship, picture.centre, min(54, 30 + ship.design.mass * 0.25))
    column = Column(words)
    head, left = column.take(20), ship.hull - ship.hull_lost
    share = left / ship.hull
    ink = theme.GOOD if share > 0.75 else theme.WARN if share > 0.5 else theme.BAD
    figure = ui.label(f"{left}/{ship.hull}", head, theme.SMALL, theme.MUTED, "right")
    name = head.cut_right(figure.w, 6)[1]
    ui.label(ship.name, name, ui.fitting(ship.name, name.w, theme.BOLD, theme.SMALL_BOLD))
    figures.progress_bar(ui, column.take(10).centred(words.w, 4), share, ink)
    row = column.take(20)
    for boat in table.carried_by(ship)[:4]:
        cell, row = row.cut_left(34)
        draw_portrait(ui, table, boat, (cell.x + 9, cell.centre[1]), 22)
        empty = isinstance(boat, Launch) and boat.marines < boat.design.marines
        at = cell.x + 20, cell.centre[1]
        ui.text(str(complement(boat)), at, theme.SMALL_BOLD, theme.WARN if empty else theme.TEXT)
    note, tint = _note(table, ship, brief=row.w < words.w)
    ui.label(note, row, ui.fitting(note, row.w, theme.SMALL, theme.TINY), tint)
    return touch.clicked


def _note(table: Table, ship: Ship, brief: bool) -> tuple[str, theme.Colour]:
    if ship.prize:
        if not ship.stations:
            return "Nobody to steer her", theme.BAD
        aboard = counted(ship.marines, "marine")
        if rising := prizes.rising_chance(len(ship.stations)):
            return f"{aboard} · {percent(rising)} to rise", theme.WARN
        return f"{aboard} · {'fights' if fights(ship) else 'follows astern'}", theme.MUTED
    if out := len(ship.hits):
        return counted(out, "fault") if brief else f"{counted(out, 'system')} hit", theme.WARN
    if lost := len(table.carried_by(ship, Status.SPENT)):
        return f"{lost} lost" if brief else f"{lost} craft lost", theme.WARN
    return "" if brief else ship.design.title.rpartition("-class ")[2].capitalize(), theme.MUTED


def _officer_row(ui: Ui, box: Box, cruise: Cruise, served: Commissioned, post: str) -> bool:
    """`post` names her ship, if she has a berth (S14). Returns whether she is to be promoted."""
    officer = served.officer
    due = bool(officers.open_to(served)) and cruise.waiting not in (Waiting.BATTLE, Waiting.NOTHING)
    marks, words = box.cut_right(68 if due else 40, gap=4)
    merit = f"Serving in {officers.MERIT} victories earns another ability."
    ui.tooltip(ui.region(box, key=officer.id), f"{about(cruise, officer)} {merit}")
    upper, lower = words.inset(0, 2).cut_top(36)[0].cut_top(19)
    name, abilities = officer.title, officers.abilities_text(officer)
    ui.label(name, upper, ui.fitting(name, upper.w, theme.BODY, theme.SMALL))
    where = f"In {post}" if post else "Ashore, for want of a berth"
    ui.label(where, lower.moved(0, 15), theme.TINY, theme.FAINT if post else theme.WARN)
    ui.label(abilities, lower, ui.fitting(abilities, lower.w, theme.SMALL, theme.TINY), theme.MUTED)
    if due:
        return button(ui, marks.centred(marks.w, 26), "Promote", look=Look.PRIMARY)
    for index in range(officers.MERIT):
        ink = theme.ACCENT if index < served.merit else theme.BORDER
        figures.star(ui, (marks.x + 7 + 13 * index, marks.centre[1]), 6, ink)
    return False
