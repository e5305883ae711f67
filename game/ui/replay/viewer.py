"""The replay viewer."""

from collections.abc import Callable

from msgspec.structs import replace

from game.files.turn_notes import noted
from game.model.house_rules import HouseRules
from game.model.record import Record
from game.ui.animation.framing import fleets
from game.ui.animation.playback import Playback
from game.ui.history.approaches import Approaches
from game.ui.history.tracks import Tracks
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import chip
from game.ui.panels.frame import divider, draw_frame
from game.ui.panels.overview import FLEET_KEY, Overview
from game.ui.panels.top_bar import top_bar
from game.ui.replay.export_dialog import ExportDialog
from game.ui.replay.inspector import ReplayInspector
from game.ui.replay.notes import NoteKeeper, note_card
from game.ui.replay.search import SearchableLog
from game.ui.replay.transport import HEIGHT, TRANSPORT_KEYS, transport
from game.ui.replay.watch import ScriptWatch
from game.ui.screens.turn_note import NoteDialog
from game.ui.table.view import TABLE_KEYS, TableView

TakeOver = Callable[[Record, int], object]
"""Starts a new battle from a position in a record."""


class Viewer(Scene):
    keys = (
        *TRANSPORT_KEYS,
        ("Click a unit", "Show its sheet as it stands at this moment"),
        ("Tab", "Briefing, ships or boardings"),
        ("Ctrl+F", "Search the log; click a line to go there"),
        ("R", "Show the tracks of the whole battle"),
        ("F", "Let the camera follow the action"),
        ("O", "Take over from here"),
        ("N", "Write a note on this turn"),
        ("E", "Export"),
        FLEET_KEY,
        *TABLE_KEYS,
    )

    def __init__(
        self,
        record: Record,
        on_take_over: TakeOver,
        watch: ScriptWatch | None = None,
        keeper: NoteKeeper | None = None,
    ) -> None:
        self.keeper = keeper
        self._notes_unkept = False
        self.on_take_over = on_take_over
        self.watch = watch
        self.view = TableView()
        self.overview = Overview()
        self.show_tracks = False
        self._started = False
        self._load(record)

    def house_rules(self) -> HouseRules:
        return self.playback.table.house_rules

    def frame(self, ui: Ui) -> None:
        frame = draw_frame(ui, bottom=HEIGHT)
        overview = self.overview.frame(ui, frame.table, self.playback.table, self.view)
        frame = frame._replace(table=overview)
        if not self._started:
            self._start(frame.table)
        if self.watch and not ui.inert and (record := self.watch.poll(ui, self.playback.record)):
            self._reload(record)
        playback = self.playback
        if not ui.inert:
            playback.advance(ui.dt)
        self._table(ui, frame.table)
        self._switches(ui, transport(ui, frame.bottom, playback))
        upper, lower = frame.side.cut_top(round(frame.side.h * 0.54))
        divider(ui, frame.side, lower.y)
        self.log.frame(ui, lower.inset(14, 12), self.app.open_rules)
        self.inspector.frame(ui, upper.inset(14, 12))
        self._top_bar(ui, frame.top)
        if playback.moving and not ui.inert:
            ui.animate()

    def _load(self, record: Record) -> None:
        self.record = record
        """This has the notes that have been written here too."""
        self.playback = Playback(record, self.view)
        self.inspector = ReplayInspector(self.playback)
        self.log = SearchableLog(self.playback)
        self._approaches = Approaches(self.playback.timeline)
        self._tracks = Tracks(self.playback.timeline)

    def _start(self, table: Box) -> None:
        self._started = True
        self.view.camera.place(table, self.playback.table.size)
        self.playback.seek(0)
        # With animation turned off, nothing moves until the player asks.
        if speed := self.app.settings.animation_speed:
            self.playback.speed = speed
            self.playback.toggle()

    def _reload(self, record: Record) -> None:
        """Stays at the same moment; or at the end, where a script that is being written grows."""
        old, tab = self.playback, self.inspector.tab
        at_end, position = old.position == old.timeline.end, old.position
        old.seek(position)  # Lets go of the pieces that it was moving.
        self._load(record)
        self.inspector.tab, self.playback.speed = tab, old.speed
        self.playback.follow = old.follow
        self.playback.seek(len(record.events) if at_end else position)
        self.app.toast("The scenario has changed, and has been played again.")

    def _table(self, ui: Ui, box: Box) -> None:
        view, playback = self.view, self.playback
        table, camera = playback.table, view.camera
        camera.place(box, table.size)
        steered = camera.centre, camera.zoom
        pointer = view.interact(ui, box, table)
        if steered != (camera.centre, camera.zoom) or self.overview.clicked:
            playback.follow = False
        if picked := pointer.picked or self.overview.clicked:
            self.inspector.inspect(picked)
        elif pointer.clicked:
            view.selected = None
        with view.drawing(ui, box, table) as under:
            self._approaches.draw(under, playback.position)
            if self.show_tracks:
                self._tracks.draw(under, playback.position)
                self._tracks.draw_marks(under)
        playback.animator.draw(ui)
        note = self.record.notes.get(table.turn)
        if note and note_card(ui, box, table.turn, note):
            self._write_note()
        if self.watch:
            self.watch.draw_mistake(ui, box)

    def _switches(self, ui: Ui, row: Box) -> None:
        playback = self.playback
        tracks, follow = row.cut_right(160)[0].inset(0, 3).columns(2, gap=6)
        if _switched(ui, tracks, "Tracks", self.show_tracks, "r", "Those of the whole battle"):
            self.show_tracks = not self.show_tracks
            if self.show_tracks and playback.follow:
                playback.follow = False
                playback.frame([*self._tracks.points, *fleets(playback.table)])
        if _switched(ui, follow, "Follow", playback.follow, "f", "The camera follows the action"):
            playback.follow = not playback.follow
            if playback.follow:
                playback.frame(fleets(playback.table))

    def _top_bar(self, ui: Ui, box: Box) -> None:
        playback = self.playback
        table, event, record = playback.table, playback.event, self.record
        actions = (
            Action(
                "Take over", self._offer_take_over, "o", bool(record.decisions or record.waiting)
            ),
            Action("Note", self._write_note, "n", bool(table.turn or record.decisions)),
            Action("Export", lambda: self.app.push(ExportDialog(record, table.turn)), "e"),
            Action("Rules", self.app.open_rules, "f1"),
            Action("Close", self._close, "escape"),
        )
        prompt, side = record.scenario.name, None
        if table.outcome and event:
            prompt, side = event.text, table.outcome.winner
        top_bar(ui, box, table, event.step.phase if event else None, prompt, side, actions)

    def _write_note(self) -> None:
        playback = self.playback
        playback.seek(playback.position)
        turn = max(1, playback.table.turn)
        where = self.keeper.where if self.keeper else "Export the battle to keep it"
        self.app.push(NoteDialog(turn, self.record.notes, self._keep, where))

    def _keep(self, turn: int, note: str) -> None:
        record, was_unkept = self.record, self._notes_unkept
        self.record = replace(record, notes=noted(record.notes, turn, note))
        self._notes_unkept = True
        if self.keeper:
            self.keeper.write(turn, note)
            self._notes_unkept = was_unkept
        if self.watch:
            self.watch.ignore_change()

    def _close(self) -> None:
        if self._notes_unkept:
            text = "Your notes are lost, unless you have exported the battle."
            self.app.confirm("Close the replay?", text, "Close", self.app.pop)
        else:
            self.app.pop()

    def _offer_take_over(self) -> None:
        playback = self.playback
        playback.seek(playback.position)
        self.on_take_over(self.record, playback.position)


def _switched(ui: Ui, box: Box, name: str, on: bool, key: str, tip: str) -> bool:
    return chip(ui, box, name, on, tip=f"{tip} ({key.upper()})") != on or ui.key(key)
