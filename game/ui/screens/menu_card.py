"""The menu's picture and words for whatever is chosen in its list."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.background import POLL_SECONDS, Soon
from game.files.errors import FileError
from game.files.saves import Summary, read_save
from game.files.scenarios import Listing
from game.model.table import Table
from game.model.units import Status
from game.remote.stored import StoredGame
from game.rules.setup import opening_table
from game.ui.kit import theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.screens import forces
from game.ui.screens.masthead import draw_boarding
from game.ui.screens.scenario_list import TUTORIAL, Offering
from game.ui.screens.under_way import UnderWay
from game.ui.table.view import TableView
lazy from game.campaign.cruise import Cruise
lazy from game.ui.history.lane_chart import LaneChart


class _Page(NamedTuple):
    title: str
    facts: str = ""
    story: str = ""
    picture: Callable[[Ui, Box], object] | None = None
    table: Table | None = None
    """Its sides are listed, with their objectives."""


class MenuCard:
    def __init__(self) -> None:
        self._shown: tuple[Offering, _Page] | None = None
        self._drawn = False
        self._page_of_game = Soon(_page_of_game)
        self._scroll = Scroll()

    def frame(self, ui: Ui, box: Box, chosen: Offering, wins: Mapping[str, int]) -> None:
        if chosen.error:
            _draw_error(ui, box, chosen)
            return
        page, column = self._page(ui, chosen), Column(box)
        self._drawn = True
        picture = column.take(max(box.h * 0.43, box.h - 344)).inset(1)
        if page.picture:
            page.picture(ui, picture)
        ui.panel(picture.inset(-1), None, theme.BORDER, 0)
        column.skip(12)
        ui.label(page.title, column.take(36), theme.TITLE)
        facts = column.take(17 if page.facts else 0)
        if wins:
            tally = ", ".join(f"{level.capitalize()} ×{count}" for level, count in wins.items())
            written = ui.label(f"Beaten: {tally}", facts, theme.SMALL_BOLD, theme.WARN, "right")
            facts = facts.cut_right(written.w, gap=10)[1]
        ui.label(page.facts, facts, theme.SMALL, theme.MUTED)
        column.skip(7)
        if page.table:
            _draw_sides(ui, column.take(44), page.table)
        column.skip(8)
        with self._scroll.area(ui, column.rest) as text:
            forces.prose(ui, text, page.story)

    def _page(self, ui: Ui, chosen: Offering) -> _Page:
        """A game takes a while to read, so neither the first frame nor any other waits for it."""
        if not (self._shown and self._shown[0] is chosen):
            if isinstance(chosen, Listing):
                page = _page_of_scenario(chosen)
            elif self._drawn and (read := self._page_of_game(chosen)):
                page = read
            else:
                ui.wake_in(POLL_SECONDS)
                return _heading(chosen)
            self._shown, self._scroll.offset = (chosen, page), 0
        return self._shown[1]


def _page_of_scenario(listing: Listing) -> _Page:
    scenario = listing.scenario
    assert scenario
    table = opening_table(scenario)
    page = _Page(scenario.name, story=scenario.briefing, picture=_picture_of(table))
    if listing.path == TUTORIAL:  # Its table is only a picture.
        return page
    return page._replace(facts=forces.battle_facts(table), table=table)


def _heading(game: UnderWay) -> _Page:
    name, progress = game.words
    return _Page(name, f"{progress} · last played {game.saved.when}")


def _page_of_game(game: UnderWay) -> _Page:
    page = _heading(game)
    match game.saved.contents:
        case Summary():
            try:
                record = read_save(game.saved.path)
            except FileError as error:
                return page._replace(story=str(error))
            table, story = record.last_table(), record.scenario.briefing
            return page._replace(story=story, picture=_picture_of(table), table=table)
        case Cruise() as cruise:
            chart = partial(LaneChart, cruise)
            return page._replace(
                story=cruise.latest_news, picture=lambda ui, box: chart(box).draw(ui)
            )
        case StoredGame() as remote:
            where = f" Its letters are in {remote.folder}." if remote.folder else ""
            story = f"You play {remote.side}, against a friend.{where}"
            return page._replace(story=story, picture=draw_boarding)
    return page


def _picture_of(table: Table) -> Callable[[Ui, Box], object]:
    view = TableView(rulers=False)
    in_sight = (unit for unit in table.units.values() if unit.status is not Status.ABOARD)
    view.camera.fit((unit.at for unit in in_sight), margin=5)
    return partial(forces.draw_preview, table=table, view=view)


def _draw_sides(ui: Ui, box: Box, table: Table) -> None:
    for side, cell in zip(table.sides, box.columns(2, gap=12), strict=True):
        upper, lower = cell.cut_top(22)
        ui.label(side.name, upper, theme.BOLD, theme.side_colour(table, side.id))
        ui.label(forces.objective_text(table, side), lower.cut_top(17)[0], theme.SMALL, theme.MUTED)


def _draw_error(ui: Ui, box: Box, chosen: Offering) -> None:
    column = Column(box.inset(24), gap=10)
    ui.label("This file cannot be played", column.take(30), theme.HEADING, theme.BAD)
    ui.paragraph(str(chosen.error), column, max_lines=16)
    if isinstance(chosen, Listing):
        ui.label("Mend it, then press F5.", column.take(20), colour=theme.MUTED)
