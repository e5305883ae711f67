"""The ways into the viewer, and out of it into a battle."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.files.saves import is_save
from game.files.scenarios import find_file, seed_for
from game.match.loading import load_record
from game.match.match import Match
from game.match.resume import Resumed, branch
from game.model.record import Record
from game.ui.kit.scene import Host, Scene
from game.ui.replay.library import ReplayLibrary
from game.ui.replay.notes import NoteKeeper, in_file
from game.ui.replay.viewer import Viewer
from game.ui.replay.watch import ScriptWatch
lazy from game.match.session import Session


class Replays:
    def __init__(
        self,
        app: Host,
        seating: Callable[[Match, Callable[[], object]], Scene],
        fight: Callable[[Match], object],
    ) -> None:
        """`seating` makes the screen that asks who plays each side, and `fight` shows a battle."""
        self.seating = seating
        self.app = app
        self.fight = fight

    def browse(self) -> None:
        self.app.when_ready(partial(ReplayLibrary, self.watch_file), self.app.push)

    def watch_file(self, source: Path) -> None:
        """A save, or a scripted scenario. Raises FileError."""
        self.app.when_ready(partial(load_record, source), partial(self.watch, source=source))

    def watch(self, record: Record, source: str | Path = "", seed: int | None = None) -> None:
        """Opens the viewer. A record that came from a scenario is played again at each edit."""
        watch = ScriptWatch(find_file(source), seed) if source and not is_save(source) else None
        keeper = in_file(watch.path if watch else Path(source)) if source else None
        self._view(record, watch, keeper)

    def review(self, session: Session) -> None:
        """Opens the viewer on a battle that is still open, and which keeps any notes."""
        keeper = NoteKeeper(session.note, "Kept in the save")
        self._view(session.match.record(), None, keeper)

    def _view(self, record: Record, watch: ScriptWatch | None, keeper: NoteKeeper | None) -> None:
        self.app.when_ready(partial(Viewer, record, self._take_over, watch, keeper), self.app.push)

    def _take_over(self, record: Record, position: int) -> None:
        def seat(resumed: Resumed) -> None:
            self.app.push(self.seating(resumed.match, partial(self._begin, *resumed)))

        seed = seed_for(replace(record.scenario, seed=None))
        self.app.when_ready(partial(branch, record, position, seed), seat)

    def _begin(self, match: Match, notice: str) -> None:
        # A battle is left for the menu, or for the unsaved set-up that it came from.
        menu, *others = self.app.scenes
        self.app.pop_to(next((scene for scene in reversed(others) if scene.unsaved()), menu))
        self.fight(match)
        if notice:
            self.app.toast(notice)
