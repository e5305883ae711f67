"""Shows what an ftLibShip file would bring, and adds it to the user's library if they agree."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.editing.pending_import import PendingImport
from game.files.errors import FileError
from game.files.folders import scenarios_folder
from game.files.ftlibship.importing import Import, Imported, Refused
from game.files.ftlibship.opening import opening_scenario
from game.files.shelf import Addition, Design
from game.files.writer import write_yaml
from game.model.designs import title_of
from game.rules.phrases import counted, listed
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, dialog_card
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Host, Scene
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import toggle
from game.ui.screens.file_errors import errors_shown
from game.ui.screens.file_picker import SaveFile
from game.ui.screens.forces import action_row
from game.ui.shipyard.portraits import design_model
from game.ui.table.art import draw_model

_WIDTH = 760
_INDENT = 76
_NOT_IMPORTED = "Nothing was imported"


def offer_import(app: Host, path: Path, on_imported: Callable[[Design], object]) -> None:
    """Takes a file that was dropped on the window."""
    if path.suffix.lower() != ".json":
        app.toast("Ships are imported from ftLibShip files, which end in .json", error=True)
        return
    with errors_shown(app, "That file cannot be imported"):
        app.when_ready(partial(Importer, path, on_imported), app.push)


class Importer(Scene):
    """Making one reads the file, and may raise FileError."""

    floats = True

    def __init__(self, path: Path, on_imported: Callable[[Design], object]) -> None:
        self.on_imported = on_imported
        self.pending = PendingImport()
        self._scroll = Scroll()
        self.pending.read(path)

    def dropped(self, path: Path) -> None:
        """Files that are dropped together arrive one by one."""
        try:
            self.pending.read(path)
        except FileError as error:
            self.app.toast(str(error), error=True)

    def frame(self, ui: Ui) -> None:
        pending = self.pending
        ships, refused = pending.ships, pending.refused
        wanted = 170 + 58 * (len(ships) + len(refused)) + 56 * pending.could_be_inert
        height = min(wanted, ui.box.h - 140, 720)
        body = dialog_card(
            ui, f"Import {listed(path.name for path in pending.paths)}", _WIDTH, height
        )
        buttons, body = body.cut_bottom(38, gap=12)
        if pending.could_be_inert:
            row, body = body.cut_top(30, gap=8)
            self._offer_dead_weight(ui, row)
        with self._scroll.area(ui, body) as column:
            if pending.known:
                verb = "is" if pending.known == 1 else "are"
                words = f"{counted(pending.known, 'ship')} {verb} in your library already."
                ui.label(words, column.take(36), colour=theme.MUTED)
            if refused:
                figures.heading(ui, column.take(26), f"{counted(len(refused), 'ship')} refused")
                for ship in refused:
                    self._refused(ui, column, ship)
                column.skip(10)
            if ships:
                figures.heading(ui, column.take(26), f"{counted(len(ships), 'ship')} to import")
                for imported in sorted(ships, key=lambda ship: not ship.differences):
                    self._imported(ui, column, imported)
        actions = [Action("Cancel" if ships else "Close", self.app.pop, "escape")]
        if game := pending.game:
            tip = "Saves the game's opening position as a scenario."
            actions.append(Action("Save its battle", partial(self._save_battle, *game), tip=tip))
        if ships:
            fit = f"only the {len(ships)} that {'fit' if len(ships) > 1 else 'fits'}"
            label = f"Import {fit if refused else counted(len(ships), 'ship')}"
            actions.append(Action(label, self._import, "enter"))
        room = action_row(ui, buttons, actions)
        note = "No system is ever dropped to make a ship fit." if refused else ""
        ui.label(note, room, theme.SMALL, theme.MUTED)

    def _offer_dead_weight(self, ui: Ui, row: Box) -> None:
        label = "Carry systems that this game lacks as dead weight, marked on the sheet"
        if (inert := toggle(ui, row, label, self.pending.inert)) != self.pending.inert:
            with errors_shown(self.app, "That file cannot be imported"):
                read_again = partial(self.pending.with_inert, inert)
                self.app.when_ready(read_again, partial(setattr, self, "pending"))

    def _refused(self, ui: Ui, column: Column, ship: Refused) -> None:
        at = column.box.x + _INDENT / 2, column.y + 20
        ui.disc(at, 12, theme.mix(theme.PANEL, theme.BAD, 0.2))
        ui.text("×", at, theme.HEADING, theme.BAD, "centre")
        _words(ui, column, ship.name, "", (ship.reason,), theme.BAD)

    def _imported(self, ui: Ui, column: Column, ship: Imported) -> None:
        design = ship.design
        if ui.clip.y - 60 < column.y < ui.clip.bottom:
            draw_model(ui, design_model(design), (column.box.x + 42, column.y + 20), 44, 3)
        notes = ship.differences or ("the same as in the file",)
        tint = theme.WARN if ship.differences else theme.MUTED
        figure = f"mass {design.mass} · {ship.points} points"
        _words(ui, column, design.full_title, figure, notes, tint)

    def _save_battle(self, path: Path, game: Import) -> None:
        with errors_shown(self.app, "That game makes no battle"):
            scenario, notes = opening_scenario(path, game)
            notes += [f"{ship.name} is left out" for ship in game.refused]
            text = " ".join(f"{title_of(note)}." for note in notes)
            told = partial(self.app.message, "How it differs from the game", text) if text else None
            folder, write = scenarios_folder(), partial(write_yaml, data=scenario)
            self.app.push(SaveFile("Save the battle", folder, scenario.name, ".yaml", write, told))

    def _import(self) -> None:
        with errors_shown(self.app, _NOT_IMPORTED):
            self.app.when_ready(self.pending.for_the_library, self._add, _NOT_IMPORTED)

    def _add(self, addition: Addition) -> None:
        added = addition.write()
        self.app.pop()
        self.app.toast(f"Added {counted(len(added), 'ship')} to your library")
        self.on_imported(added[0])


def _words(
    ui: Ui, column: Column, title: str, figure: str, notes: tuple[str, ...], tint: theme.Colour
) -> None:
    words = Column(column.rest.cut_left(_INDENT)[1])
    head = words.take(22)
    if head.overlap(ui.clip).h:
        written = ui.label(figure, head, theme.SMALL, theme.MUTED, "right")
        ui.label(title, head.cut_right(written.w + 12)[1], theme.BOLD)
    for note in notes:
        ui.paragraph(title_of(note), words, theme.SMALL, tint)
    column.skip(words.used + 10)
