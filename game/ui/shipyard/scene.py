"""The shipyard's first screen: every design in the library, and what can be done with one."""

from functools import partial
from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from game.background import Soon
from game.editing.catalogue import NEW_LAUNCH, NEW_SHIP, Appraisal, Catalogue, copy_of
from game.files.errors import FileError
from game.files.shelf import Design, Home, delete_design
from game.model.designs import LaunchDesign, ShipDesign
from game.rules.phrases import listed
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.editor import button_row, header, notice, page
from game.ui.kit.fields import text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.scroll import GUTTER, Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row, tabs
from game.ui.screens.file_errors import errors_shown
from game.ui.screens.file_picker import OpenFile
from game.ui.shipyard.design_view import Showcase, split_page
from game.ui.shipyard.designer import Designer
from game.ui.shipyard.importer import Importer, offer_import
from game.ui.shipyard.portraits import ROW, design_model, design_row
from game.ui.shipyard.printer import Printer
from game.ui.table.sky import draw_sky

_KINDS: tuple[type[Design], ...] = (ShipDesign, LaunchDesign)


class Shipyard(Scene):
    keys = (
        ("↑ ↓", "Choose a design"),
        ("Enter", "Edit it, or a copy of it"),
        ("Ctrl+F", "Search"),
        ("F5", "Read the library again"),
        ("Drop a file", "Import ships from an ftLibShip .json file"),
    )

    def __init__(self, design_id: str = "") -> None:
        """It opens on that design, or else on one of the player's own, or else on a raider."""
        self.showcase = Showcase()
        self.search = ""
        self._scroll = Scroll()
        catalogue = Catalogue()
        self._stock(design_id or next(iter(catalogue.homes), "raider"), catalogue)

    def dropped(self, path: Path) -> None:
        offer_import(self.app, path, self.show)

    def show(self, design: Design) -> None:
        """Reads the library again, and turns to one of its designs."""
        self.search = ""
        self._reload(design.id)

    def frame(self, ui: Ui) -> None:
        if ui.key("f5"):
            self._reload(self.chosen.design.id)
        draw_sky(ui, ui.box)
        top, body = page(ui)
        index, rest = split_page(body)
        figures.card(ui, index, radius=12)
        self._index(ui, index.inset(theme.PAD))
        self.showcase.frame(ui, rest, self.chosen, self.catalogue)
        header(ui, top, "Shipyard", self._origin(), self.app.pop, self._actions())

    def _reload(self, design_id: str) -> None:
        self.app.when_ready(Catalogue, partial(self._stock, design_id))

    def _stock(self, design_id: str, catalogue: Catalogue) -> None:
        self.catalogue, entries = catalogue, catalogue.entries
        self._by_hand = Soon(_is_by_hand)
        self._choose(entries.get(design_id) or self.catalogue.of_kind(ShipDesign)[0])

    def _choose(self, entry: Appraisal) -> None:
        self.chosen: Appraisal = entry
        self._home = self.catalogue.homes.get(entry.design.id)
        self._out_of_view = True

    def _origin(self) -> str:
        if not self._home:
            return f"id: {self.chosen.design.id} · comes with the game"
        how = "written by hand in" if self._by_hand(self._home) else "in"
        return f"id: {self.chosen.design.id} · {how} {self._home.path.name}"

    def _index(self, ui: Ui, box: Box) -> None:
        buttons, box = box.cut_bottom(34, gap=10)
        opener = partial(OpenFile, "Import ftLibShip ships", (".json",), self._import)
        actions = (
            Action("New ship", partial(self._design, NEW_SHIP)),
            Action("New launch", partial(self._design, NEW_LAUNCH)),
            Action("Import", lambda: self.app.push(opener()), tip="From an ftLibShip .json file"),
        )
        button_row(ui, buttons, actions)
        if errors := self.catalogue.library.errors:
            strip, box = box.cut_bottom(40, gap=8)
            notice(
                ui,
                strip,
                f"{Path(errors[0].file).name} needs mending. Click to see why.",
                theme.BAD,
            )
            if ui.region(strip, "Unreadable files").clicked:
                self.app.message("Mend these, then press F5", "\n".join(map(str, errors)), True)
        column = Column(box, gap=8)
        kinds, search = column.take(34).cut_left(box.w * 0.56, gap=8)
        was = _KINDS.index(type(self.chosen.design))
        if (now := tabs(ui, kinds, ("Ships", "Launches"), was)) != was:
            self._choose(self.catalogue.of_kind(_KINDS[now])[0])
        searched = text_field(ui, search, "Search", self.search, focus=ui.key("ctrl+f"))
        if searched != self.search:
            self.search = searched
            self._turn_to_a_match()
        self._list(ui, column.rest._replace(w=box.w + GUTTER))

    def _turn_to_a_match(self) -> None:
        """Looks among the designs on show first, and then among the other kind."""
        if not self.chosen.matches(self.search):
            kinds = sorted(_KINDS, key=lambda kind: not isinstance(self.chosen.design, kind))
            entries = (entry for kind in kinds for entry in self.catalogue.of_kind(kind))
            self._choose(next((each for each in entries if each.matches(self.search)), self.chosen))

    def _list(self, ui: Ui, box: Box) -> None:
        entries = self.catalogue.of_kind(type(self.chosen.design))
        entries = [entry for entry in entries if entry.matches(self.search)]
        if not entries:
            ui.label("No design matches.", box.cut_top(ROW)[0], colour=theme.FAINT, align="centre")
            return
        if step := ui.key("down") - ui.key("up"):
            place = entries.index(self.chosen) + step if self.chosen in entries else 0
            self._choose(entries[place % len(entries)])
        rows = self._grouped(entries)
        if self._out_of_view and self.chosen in entries:
            above = max(rows.index(self.chosen) - 1, 0)  # With its heading, if it is the first
            self._scroll.reveal(above * ROW, 2 * ROW, box)
        self._out_of_view = False
        for index, row in self._scroll.rows(ui, box, len(rows), ROW):
            entry, row = rows[index], row.inset(0, 1)
            if isinstance(entry, str):
                _fleet_heading(ui, row, entry)
                continue
            design, yours = entry.design, entry.design.id in self.catalogue.homes
            if list_row(ui, row, design.title, entry is self.chosen).clicked:
                self._choose(entry)
            if yours:
                tag, row = row.cut_right(58)
                figures.badge(ui, (tag.x + 26, tag.y + 16), "yours", theme.ACCENT)
            note, tint = (
                (entry.problem, theme.BAD) if entry.problem else (entry.summary, theme.MUTED)
            )
            design_row(ui, row, design_model(design), entry.title, note, tint)

    def _grouped(self, entries: list[Appraisal]) -> list[Appraisal | str]:
        """Puts a heading over each fleet, unless there is only one."""
        rows: list[Appraisal | str] = []
        for name, ships in groupby(entries, self.catalogue.fleet_heading):
            rows += name, *ships
        return rows if len(rows) > len(entries) + 1 else rows[1:]

    def _actions(self) -> list[Action]:
        design, problem = self.chosen.design, self.chosen.problem
        sheets = Action("Print sheets", self._print, enabled=not problem, tip=problem)
        copy = partial(self._design, copy_of(design))
        if not self._home or self._by_hand(self._home):
            tip = (
                "Its file was written by hand, so the shipyard leaves it alone"
                if self._home
                else ""
            )
            return [sheets, Action("Edit a copy", copy, "enter", tip=tip)]
        return [
            Action("Delete", self._ask_to_delete),
            sheets,
            Action("Copy", copy),
            Action("Edit", partial(self._design, design), "enter"),
        ]

    def _design(self, design: Design) -> None:
        self.app.push(Designer(design, self.catalogue, self.showcase, self.show))

    def _import(self, path: Path) -> None:
        self.app.when_ready(partial(Importer, path, self.show), self.app.push)

    def _print(self) -> None:
        files = {"This design": replace(self.chosen.file, name=self.chosen.design.title)}
        if yours := self.catalogue.yours():
            files["All yours"] = yours
        self.app.push(Printer(files))

    def _ask_to_delete(self) -> None:
        design = self.chosen.design
        if carriers := self.catalogue.carriers_of(design.id):
            names = listed(entry.design.title for entry in carriers)
            self.app.message(
                "It is in use", f"Take {design.title} out of the bays of {names} first."
            )
            return
        text = (
            f"{design.title} will be gone from your library for good. Battles saved from the window"
            f" keep their own copy; a scenario that only names the id {design.id} will not load."
        )
        self.app.confirm("Delete this design?", text, "Delete", self._delete)

    def _delete(self) -> None:
        with errors_shown(self.app, "It could not be deleted"):
            delete_design(self.chosen.design.id)
        self._reload(self.chosen.design.id)


def _fleet_heading(ui: Ui, row: Box, name: str) -> None:
    words = row.cut_bottom(30)[0].inset(6, 0)
    ui.label(name, words.cut_top(24)[0], theme.SMALL_BOLD, theme.ACCENT)
    ui.fill(words.cut_bottom(4)[0].cut_top(1)[0], theme.BORDER)


def _is_by_hand(home: Home) -> bool:
    """It takes a while to tell of a large file. The shelf checks again before any rewrite."""
    try:
        return home.by_hand
    except FileError:
        return True
