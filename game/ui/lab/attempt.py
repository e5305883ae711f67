"""One attempt, played by the rules with fresh dice and shown as in a battle."""

from collections import Counter
from collections.abc import Sequence
from copy import copy

from game.files.scenarios import fresh_seed
from game.model.events import Event, Kind
from game.model.units import Group
from game.ui.animation.animator import Animator
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button
from game.ui.lab.study import Study
from game.ui.panels.frame import divider, draw_frame, hint_bar
from game.ui.panels.log import Log
from game.ui.panels.top_bar import title_bar
from game.ui.table.view import TableView

_ENDINGS = {
    Kind.CAPTURE: ("Taken", theme.GOOD),
    Kind.REPULSE: ("Beaten off", theme.WARN),
    Kind.BLAST: ("Lost to a salvo", theme.BAD),
    Kind.CONTACT: ("Reinforced", theme.GOOD),
    Kind.MISS: ("Failed to grapple", theme.SPECIAL),
    Kind.DESTROYED: ("Shot down", theme.BAD),
    Kind.NOTE: ("Never in reach", theme.MUTED),
}
"""Best first. An attempt ends in the first kind that happened to the boarders or their target."""
_RARE = (Kind.BLAST, Kind.CONTACT, Kind.NOTE)
"""These are listed only once they have happened."""


class AttemptScene(Scene):
    keys = (
        ("Any key", "Skip to the result"),
        ("Enter", "Run it again"),
        ("Esc", "Back to the lab"),
    )

    def __init__(self, study: Study) -> None:
        self.study = study
        self.stage = TableView()
        self.stage.camera = copy(study.stage.camera)
        self.animator = Animator(self.stage, study.table, close_ups=True)
        self._earlier: Counter[Kind] = Counter()
        self._run()

    def frame(self, ui: Ui) -> None:
        frame, animator = draw_frame(ui), self.animator
        self.stage.camera.place(frame.table, animator.table.size)
        if not ui.inert:
            animator.run(ui, self.app.settings.animation_speed)
        self.stage.interact(ui, frame.table, animator.table)
        self.stage.draw(ui, frame.table, animator.table)
        animator.draw(ui)
        hint_bar(ui, frame.bottom, self.keys[:1] if animator.busy else self.keys[1:])
        self._panel(ui, frame.side)
        number = self._earlier.total() + 1
        back = Action("Back to the lab", self.app.pop, "escape")
        title_bar(ui, frame.top, "Approach lab", f"Attempt {number} · seed {self.seed}", [back])

    def _run(self) -> None:
        self.seed = fresh_seed()
        self.events = self.study.attempt(self.seed)
        self.ending = self._ending_of(self.events)
        self.animator.reset(self.study.table)
        self.animator.play(self.events)
        self._log = Log()

    def _ending_of(self, events: Sequence[Event]) -> Kind:
        ours = self.study.boarder.side
        boarders = {key for key, unit in self.study.table.units.items() if unit.side == ours}
        boarders -= {group.id for group in self.study.table.every(Group)}
        kinds = {e.kind for e in events if e.kind is not Kind.DESTROYED or e.unit in boarders}
        if not any(e.kind is Kind.DESTROYED and e.unit == self.study.target.id for e in events):
            kinds.discard(Kind.BLAST)
        return next((kind for kind in _ENDINGS if kind in kinds), Kind.NOTE)

    def _panel(self, ui: Ui, panel: Box) -> None:
        again, rest = panel.inset(theme.PAD, 12).cut_bottom(42, gap=10)
        column, over = Column(rest, gap=3), not self.animator.busy
        words, ink = _ENDINGS[self.ending] if over else ("Going in…", theme.MUTED)
        ui.label(words, column.take(40), theme.TITLE, ink)
        tally = self._earlier + Counter([self.ending] * over)
        figures.heading(ui, column.take(20), "So far")
        for kind, (name, colour) in _ENDINGS.items():
            if kind not in _RARE or tally[kind]:
                label, row = column.take(18).cut_left(120)
                count, bar = row.cut_right(28, gap=4)
                ui.label(name, label, theme.SMALL, theme.TEXT if tally[kind] else theme.FAINT)
                ui.label(str(tally[kind]), count, theme.SMALL_BOLD, align="right")
                share = tally[kind] / max(tally.total(), 1)
                figures.progress_bar(ui, bar.centred(bar.w, 6), share, colour)
        divider(ui, panel, column.take(18).centre[1])
        shown, table = self.animator.shown, self.animator.table
        self._log.frame(ui, column.rest, table, self.events, self.app.open_rules, count=shown)
        if button(ui, again, "Run it again", key="enter", look=Look.PRIMARY, enabled=over):
            self._earlier = tally
            self._run()
            ui.animate()
