"""Notices when a scenario is edited, and plays its script again."""

from contextlib import suppress
from pathlib import Path

from game.files.errors import FileError
from game.files.scenarios import load_scenario
from game.match.loading import load_record
from game.match.typed_dice import steady_seed
from game.model.record import Record
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui

_SECONDS_BETWEEN_LOOKS = 0.5
_LINES_ROUND_A_MISTAKE = 1


class ScriptWatch:
    def __init__(self, path: Path, seed: int | None = None) -> None:
        """The seed, if there is one, overrides the file's."""
        self.path = path
        self.seed = seed
        self.error: FileError | None = None
        self._excerpt: list[tuple[int, str]] = []
        self._stamp = self._look()
        self._next_look = 0.0

    def poll(self, ui: Ui, shown: Record) -> Record | None:
        """The new record, if the file has changed and has no mistake in it."""
        due = ui.now >= self._next_look
        if due:
            self._next_look = ui.now + _SECONDS_BETWEEN_LOOKS
        ui.wake_in(self._next_look - ui.now)
        if not due or (stamp := self._look()) == self._stamp:
            return None
        self._stamp, self.error = stamp, None
        try:
            seeds = self.seed, steady_seed(load_scenario(self.path)), shown.seed  # Never fresh
            return load_record(self.path, next(seed for seed in seeds if seed is not None))
        except FileError as error:
            self.error, self._excerpt = error, _lines_round(error)
            return None

    def ignore_change(self) -> None:
        """The viewer has written to the file itself, so there is nothing new to play."""
        self._stamp = self._look()

    def draw_mistake(self, ui: Ui, table: Box) -> None:
        if not (error := self.error):
            return
        width = min(table.w - 48, 720)
        where = Path(error.file).name + (f", line {error.line}" if error.line else "")
        words = len(ui.wrap(error.problem, width - 32, max_lines=5)) * theme.BODY.line
        height = 82 + words + 22 * len(self._excerpt)
        card = Box(table.centre[0] - width / 2, table.y + 24, width, height)
        figures.card(ui, card, theme.BAD)
        column = Column(card.inset(16, 12))
        ui.label(where, column.take(24), theme.BOLD, theme.BAD)
        ui.paragraph(error.problem, column, max_lines=5)
        column.skip(8)
        for number, text in self._excerpt:
            row, wrong = column.take(22), number == error.line
            ui.fill(row, theme.mix(theme.WELL, theme.BAD, 0.2 * wrong))
            margin, line = row.cut_left(40, gap=12)
            ui.label(str(number), margin, theme.SMALL, theme.FAINT, "right")
            ui.label(text, line, theme.SMALL, theme.TEXT if wrong else theme.MUTED)
        column.skip(6)
        note = "The last sound version is still shown. Mend the file and save it."
        ui.label(note, column.take(20), theme.SMALL, theme.MUTED)

    def _look(self) -> tuple[int, int] | None:
        with suppress(OSError):
            status = self.path.stat()
            return status.st_mtime_ns, status.st_size
        return None


def _lines_round(error: FileError) -> list[tuple[int, str]]:
    with suppress(OSError, UnicodeDecodeError):
        lines = enumerate(Path(error.file).read_text("utf-8-sig").splitlines(), 1)
        near = [line for line in lines if abs(line[0] - error.line) <= _LINES_ROUND_A_MISTAKE]
        return near if error.line else []
    return []
