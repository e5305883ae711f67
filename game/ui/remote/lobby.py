"""The wait before a remote battle: for the log to be read, for the host, or for the guest."""

from collections.abc import Callable
from contextlib import suppress

import pygame

from game.files.disk import delete
from game.files.errors import FileError
from game.model.record import Record
from game.remote.courier import Courier, Sight
from game.remote.errors import LinkError, RemoteError
from game.remote.host import LiveHost
from game.remote.invitation import parse_address
from game.remote.session import RemoteSession
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.fields import text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.remote.dock import copy
from game.ui.remote.scene import RemoteBattle
from game.ui.screens.briefing import Briefing
from game.ui.screens.file_errors import errors_shown
from game.ui.screens.forces import action_row, draw_preview
from game.ui.table.sky import draw_sky
from game.ui.table.view import TableView

_REACH = (
    "Your friend must be able to reach this machine: on one network, over a VPN, or through a "
    "forwarded port. For the last two, type the address that they should call. If none of these "
    "is possible, play by letter."
)


class Lobby(Scene):
    keys = (("Enter", "Copy the invitation"), ("Esc", "Give up waiting"))

    def __init__(self, courier: Courier, watch: Callable[[Record], object]) -> None:
        """It starts the courier. `watch` shows the finished battle's replay."""
        self.courier = courier
        self.watch = watch
        self._handed_on = False
        self._view = TableView(rulers=False)
        self._address: str | None = None
        courier.on_change = _wake_window
        courier.start()

    def closed(self) -> None:
        if not self._handed_on:
            self.courier.close()

    def frame(self, ui: Ui) -> None:
        courier, sight = self.courier, self.courier.sight
        draw_sky(ui, ui.box)
        if ui.inert:
            return
        if courier.failure:
            self._fail(courier.failure)
        elif sight and (sight.joined or courier.stored.folder):
            self._begin(sight)
        elif sight and isinstance(courier, LiveHost):
            self._invite(ui, courier, sight)
        else:
            words = (
                "Calling the host…"
                if self.courier.is_new and courier.stored.invitation
                else "Opening…"
            )
            column = Column(ui.box.centred(400, 110), gap=24)
            ui.label(words, column.take(40), theme.TITLE, align="centre")
            action_row(ui, column.take(40).centred(180, 40), [self._cancel])

    @property
    def _cancel(self) -> Action:
        return Action("Cancel", self._give_up, "escape")

    def _give_up(self) -> None:
        """A game that nobody has joined is withdrawn. If the window is closed, it is kept."""
        self.app.pop()
        sight, path = self.courier.sight, self.courier.path
        if path and sight and self.courier.stored.listen and not sight.joined:
            with errors_shown(self.app, "The game cannot be withdrawn"):
                delete(path)

    def _fail(self, failure: Exception) -> None:
        if not isinstance(failure, RemoteError | FileError):
            raise failure
        self.app.pop()
        self.app.message("The game cannot be opened", str(failure), error=True)

    def _begin(self, sight: Sight) -> None:
        session = RemoteSession(self.courier)
        self._handed_on = True
        self.app.replace(RemoteBattle(session, lambda: self.watch(session.match.record())))
        if self.courier.is_new and not self.courier.stored.papers.hosting:
            self.app.push(_GuestsBriefing(sight))

    def _invite(self, ui: Ui, host: LiveHost, sight: Sight) -> None:
        table, invitation = sight.record.opening, host.invitation
        card = ui.box.centred(760, min(ui.box.h - 56, 720))
        figures.card(ui, card, radius=12)
        footer, body = card.inset(24).cut_bottom(44, gap=14)
        words, picture = body.cut_bottom(262, gap=16)
        draw_preview(ui, picture, table, self._view)
        column = Column(words, gap=6)
        ui.label(
            sight.record.scenario.name.upper(), column.take(18), theme.SMALL_BOLD, theme.ACCENT
        )
        colour = theme.side_colour(table, sight.friend)
        title = f"Waiting for {table.side(sight.friend).name}"
        ui.label(title, column.take(36), theme.TITLE, colour)
        lead = "Send your friend this line. It lets in whoever has it, so send it to nobody else."
        ui.label(lead, column.take(22), colour=theme.MUTED)
        well = column.take(48)
        ui.panel(well, theme.WELL, theme.ACCENT)
        style = ui.fitting(str(invitation), well.w - 24, theme.LEAD, theme.BODY, theme.TINY)
        ui.label(str(invitation), well.inset(12, 0), style, align="centre")
        column.skip(8)
        self._address_row(ui, column, host)
        ui.paragraph(_REACH, column, theme.SMALL, theme.MUTED)
        ui.paragraph(host.trouble, column, theme.SMALL_BOLD, theme.BAD, max_lines=2)
        share = Action("Copy invitation", lambda: copy(self.app, str(invitation)), "enter")
        rest = action_row(ui, footer, [self._cancel, share])
        ui.label(f"Listening on {host.stored.listen}", rest, theme.SMALL, theme.FAINT)

    def _address_row(self, ui: Ui, column: Column, host: LiveHost) -> None:
        caption, row = column.take(32).cut_left(130)
        cell, note = row.cut_left(260, gap=12)
        ui.label("Your friend calls", caption)
        before = str(host.invitation.address) if self._address is None else self._address
        self._address = text_field(ui, cell, "Address and port", before, limit=120)
        try:
            address = parse_address(self._address)
        except LinkError:
            ui.label("Type it as HOST:PORT.", note, theme.SMALL, theme.BAD)
        else:
            if self._address != before:
                host.advertise(address)


class _GuestsBriefing(Briefing):
    def __init__(self, sight: Sight) -> None:
        super().__init__(sight.record.scenario, sight.record.opening, on_begin=lambda: None)
        self._side_id = sight.side

    def footer(self, ui: Ui, box: Box) -> None:
        name, colour = (
            self.table.side(self._side_id).name,
            theme.side_colour(self.table, self._side_id),
        )
        ui.label(f"You play {name}", box, theme.HEADING, colour)


def _wake_window() -> None:
    with suppress(pygame.error):  # The window has closed, or has enough events waiting.
        pygame.event.post(pygame.Event(pygame.USEREVENT))
