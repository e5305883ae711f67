"""What the battle screen says of the friend: where they are, and what to do while waiting."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.files.saves import LETTER_SUFFIX
from game.remote.courier import Courier, Sight
from game.remote.letters import Postbox
from game.remote.live import LiveCourier
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, action_button
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Host
from game.ui.kit.theme import Colour
from game.ui.kit.ui import Ui
from game.ui.screens.file_picker import ChooseFolder, OpenFile

DOCK = 40


class Whereabouts(NamedTuple):
    colour: Colour
    doing: str
    """This follows the name of the friend's side."""
    title: str = ""
    """If there is one, a card explains the wait."""
    text: str = ""
    actions: Sequence[Action] = ()


def copy(app: Host, text: str) -> None:
    pygame.scrap.put_text(text)
    app.toast("Copied. Paste it where you need it.")


def whereabouts(app: Host, courier: Courier, sight: Sight) -> Whereabouts:
    if courier.stopped:
        text = f"{courier.stopped} Each of you keeps a record of it. Talk to your friend."
        keep = Action("Copy the record's path", partial(copy, app, str(courier.path)))
        return Whereabouts(theme.BAD, "and you disagree", "This game cannot go on", text, [keep])
    if courier.unsaved:
        return Whereabouts(theme.BAD, "is kept waiting", "Not saved", courier.trouble)
    if isinstance(courier, Postbox):
        return _by_letter(app, courier, sight)
    assert isinstance(courier, LiveCourier)
    return _live(app, courier, sight)


def _live(app: Host, live: LiveCourier, sight: Sight) -> Whereabouts:
    if friend := live.friend:
        waiting = "is waiting for you" if sight.asked else "is connected"
        return Whereabouts(theme.GOOD, "is thinking…" if friend.thinking else waiting)
    if live.stored.closed:
        return Whereabouts(theme.FAINT, "has left")
    if sight.over:
        text = (
            "Your friend is not connected, and may not know how the battle ended. They are told "
            "once you both have it open, so Continue offers it until then."
        )
        return Whereabouts(theme.WARN, "awaits the result", "The result has yet to be sent", text)
    kept = "Nothing is lost, and either of you may leave and come back with Continue."
    if not live.stored.listen:
        text = f"{live.trouble} {kept}".strip()
        return Whereabouts(theme.WARN, "is not connected", "Calling the host again", text)
    text = f"This game is listening on {live.stored.listen}. {kept}"
    again = Action("Copy invitation", partial(copy, app, live.stored.invitation))
    return Whereabouts(theme.WARN, "is not connected", "Waiting for your friend", text, [again])


def _by_letter(app: Host, post: Postbox, sight: Sight) -> Whereabouts:
    folder = Path(post.stored.folder)
    move = partial(ChooseFolder, "The folder for letters", folder, post.use_folder)
    change = Action("Change folder", lambda: app.push(move()), tip=str(folder))
    if post.unposted:
        return Whereabouts(theme.BAD, "is kept waiting", "Not written", post.trouble, [change])
    if not post.outgoing:
        return Whereabouts(theme.GOOD, "has the result" if sight.over else "awaits your letter")
    path = Action("Copy its path", partial(copy, app, str(post.outgoing)))
    where = f"{post.outgoing.name}\nis in {folder}\n\n"
    if sight.over:
        text = f"{where}It shows your friend how the battle ended."
        return Whereabouts(theme.ACCENT, "awaits the result", "Send one last letter", text, [path])
    pick = partial(OpenFile, "Open the reply", [LETTER_SUFFIX], post.deliver, folder)
    text = (
        f"{where}Send it, unless you share that folder. Then drop the reply on this window, or "
        "save it there. You may close the game meanwhile."
    )
    actions = [path, change, Action("Open the reply", lambda: app.push(pick()))]
    return Whereabouts(theme.ACCENT, "has yet to reply", "Your letter is ready", text, actions)


def draw_dock(ui: Ui, box: Box, name: str, colour: Colour, friend: Whereabouts) -> Box:
    """A bar with a lamp, and the friend's name and state. Returns the room to their right."""
    ui.fill(box, theme.PANEL)
    ui.fill(box.cut_top(1)[0], theme.BORDER)
    words, rest = box.inset(theme.PAD, 0).cut_left(min(380, box.w * 0.45), gap=12)
    lamp, words = words.cut_left(10, gap=8)
    ui.glow(lamp.centre, 14, friend.colour, 0.4)
    ui.disc(lamp.centre, 4.5, friend.colour)
    room = words.cut_right(ui.measure(friend.doing), gap=5)[1]
    written = ui.label(name, room, theme.BOLD, colour)
    ui.text(friend.doing, (written.right + 5, box.centre[1]), colour=theme.MUTED)
    return rest


def draw_card(ui: Ui, panel: Box, friend: Whereabouts) -> Box:
    """Explains the wait, at the foot of the side panel. Returns the room above it."""
    width = panel.w - 2 * theme.PAD - 24
    lines = len(ui.wrap(friend.text, width, theme.SMALL, 12))
    pairs = [friend.actions[first : first + 2] for first in range(0, len(friend.actions), 2)]
    room, rest = panel.cut_bottom(64 + lines * theme.SMALL.line + 34 * len(pairs))
    card = room.inset(theme.PAD, 0).cut_bottom(12)[1]
    colour = friend.colour
    ui.panel(card, theme.mix(theme.PANEL, colour, 0.08), theme.mix(theme.PANEL, colour, 0.45))
    column = Column(card.inset(12, 10))
    ui.label(friend.title, column.take(26), theme.BOLD, colour)
    ui.paragraph(friend.text, column, theme.SMALL, max_lines=12)
    column.skip(4)
    for pair in pairs:
        cells = column.take(34).cut_bottom(28)[0].columns(len(pair), gap=6)
        for action, cell in zip(pair, cells, strict=True):
            if action_button(ui, cell, action) and action.run:
                action.run()
    return rest
