"""The menu's list, on shelves: games under way, the tutorial, battles, replays, your own."""

from collections.abc import Iterable, Sequence
from enum import Enum
from itertools import groupby

from game.files.scenarios import Listing
from game.match.progress import Progress, read_progress
from game.model.scenario import Scenario
from game.players.computer.levels import Level
from game.resources import ASSETS
from game.rules.phrases import counted
from game.rules.ruleset import USUAL_RULESET, ruleset
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.screens.under_way import UnderWay

TUTORIAL = ASSETS / "tutorial.yaml"
FIRST_BATTLES = ("cutting-out", "nyman-vs-nemesis", "lame-duck")
_ROW = 45
_HEADING = 28


type Offering = Listing | UnderWay


class Shelf(Enum):
    UNDER_WAY = "Continue"
    TUTORIAL = "Start here"
    BATTLES = "Battles"
    REPLAYS = "Watch and learn"
    OWN = "Your scenarios"
    FINISHED = "Finished"


def lessons_passed(progress: Progress) -> int:
    return len(progress.finished - {TUTORIAL.stem})


def shelf_of(listing: Offering, progress: Progress) -> Shelf:
    if isinstance(listing, UnderWay):
        return Shelf.UNDER_WAY
    if listing.path == TUTORIAL:
        return Shelf.FINISHED if TUTORIAL.stem in progress.finished else Shelf.TUTORIAL
    if not (listing.bundled or listing.replaces_bundled):
        return Shelf.OWN
    return Shelf.REPLAYS if listing.scenario and listing.scenario.script else Shelf.BATTLES


class ScenarioList:
    def __init__(self) -> None:
        self.listings: list[Offering] = []
        self.progress = Progress()
        self._index = 0
        self._latest: UnderWay | None = None
        self._scroll = Scroll()

    @property
    def chosen(self) -> Offering:
        return self.listings[self._index]

    def stock(self, listings: Iterable[Listing], games: Sequence[UnderWay] = ()) -> None:
        """The choice goes to a game that was just left, and otherwise stays where it was."""
        was = self.chosen.id if self.listings else None
        before, self.progress = self.progress, read_progress()
        if was and shelf_of(self.chosen, before) is not self._shelf(self.chosen):
            was = None  # The tutorial has just been finished, so the first battle is next.
        latest = next((game for game in games if not game.error), None)
        if latest and latest != self._latest:
            was, self._scroll.offset = latest.id, 0
        self._latest = latest
        scenarios = sorted(listings, key=lambda each: _place(each, self._shelf(each)))
        self.listings = [*games, *scenarios]
        ids = [each.id for each in self.listings]
        self._index = ids.index(was) if was in ids else len(games)

    def wins(self, listing: Offering) -> dict[str, int]:
        """Counts the wins against each level of the computer, the weakest first."""
        scenario = listing.scenario if isinstance(listing, Listing) else None
        wins = self.progress.wins.get(scenario.name, {}) if scenario else {}
        return {level: wins[level] for level in Level if wins.get(level)}

    def _shelf(self, listing: Offering) -> Shelf:
        return shelf_of(listing, self.progress)

    def frame(self, ui: Ui, box: Box) -> None:
        if step := ui.key("down") - ui.key("up"):
            self._index = (self._index + step) % len(self.listings)
            headings = len({self._shelf(each) for each in self.listings[: self._index + 1]})
            top = self._index * _ROW + (headings - 1) * _HEADING
            self._scroll.reveal(top, _HEADING + _ROW, box)
        with self._scroll.area(ui, box) as column:
            for shelf, items in groupby(
                enumerate(self.listings), lambda item: self._shelf(item[1])
            ):
                figures.heading(ui, column.take(_HEADING).inset(12, 0), shelf.value)
                for index, listing in items:
                    row = column.take(_ROW).inset(0, 1)
                    if row.overlap(box).h and self._row(ui, row, listing, index == self._index):
                        self._index = index

    def _row(self, ui: Ui, box: Box, listing: Offering, chosen: bool) -> bool:
        title, summary = listing.words if isinstance(listing, UnderWay) else _words(listing)
        if self._shelf(listing) is Shelf.TUTORIAL and (passed := lessons_passed(self.progress)):
            summary = f"{counted(passed, 'lesson')} passed"
        touch = list_row(ui, box, title, chosen)
        upper, lower = box.inset(12, 4).cut_top(19)
        if beaten := self.wins(listing):  # A star for each level, lit if it has been beaten.
            stars, upper = upper.cut_right(13 * len(Level), gap=4)
            for level, cell in zip(Level, stars.columns(len(Level)), strict=True):
                figures.star(ui, cell.centre, 5.5, theme.WARN if level in beaten else theme.BORDER)
        style = ui.fitting(title, upper.w, theme.BOLD, theme.SMALL_BOLD)
        ui.label(title, upper, style, theme.ACCENT if chosen else theme.TEXT)
        ui.label(summary, lower, theme.SMALL, theme.BAD if listing.error else theme.MUTED)
        return touch.clicked


def _words(listing: Listing) -> tuple[str, str]:
    scenario = listing.scenario
    if not scenario:
        return listing.path.name, "Has a mistake in it"
    if listing.path == TUTORIAL:
        return "Tutorial", "Short lessons, with a coach"
    first, second = _ship_counts(scenario)
    parts, rules = [f"{counted(first, 'ship')} against {second}"], ruleset(scenario)
    if rules.movement is not USUAL_RULESET.movement:
        parts.append(rules.movement.title.lower())
    if listing.replaces_bundled:
        return scenario.name, "Yours, in place of the bundled one"
    if not listing.bundled:  # Two of the player's files may give the same name.
        parts.append(listing.path.name)
    elif scenario.script:
        parts.append("a replay")
    elif any(goal.capture for side in scenario.sides for goal in side.goals):
        parts.append("boarding")
    elif rules.damage is not USUAL_RULESET.damage:
        parts.append(rules.damage.title)
    return scenario.name, " · ".join(parts)


def _ship_counts(scenario: Scenario) -> list[int]:
    return [len(side.ships) for side in scenario.sides]


def _place(listing: Listing, shelf: Shelf) -> tuple[int, int, str]:
    """Good first battles lead their shelf, and the rest go from small to large."""
    scenario, rank = listing.scenario, 0
    if shelf is Shelf.BATTLES and listing.id in FIRST_BATTLES:
        rank = FIRST_BATTLES.index(listing.id) - len(FIRST_BATTLES)
    elif shelf is Shelf.BATTLES and scenario:
        rank = sum(_ship_counts(scenario))
    return list(Shelf).index(shelf), rank, _words(listing)[0].casefold()
