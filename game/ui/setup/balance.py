"""The dialog that plays a battle many times, and shows how it leans."""

from game.editing.balance import GAMES, BalanceTest, verdict
from game.editing.battle_plan import Plan
from game.files.scenarios import fresh_seed
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action, dialog_card
from game.ui.kit.editor import notice
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.screens.forces import action_row

_POLL_SECONDS = 0.2


class BalanceDialog(Scene):
    floats = True

    def __init__(self, plan: Plan, games: int = GAMES) -> None:
        self.plan = plan
        self.test = BalanceTest(plan.finished, fresh_seed(), games)

    def closed(self) -> None:
        self.test.stop()

    def frame(self, ui: Ui) -> None:
        test, tally, table = self.test, self.test.tally, self.plan.table
        test.poll()
        footer, body = dialog_card(ui, "Test the balance", 660, 346).cut_bottom(40, gap=14)
        column = Column(body, gap=8)
        count, words = column.take(20).cut_right(150)
        method = "The computer plays both sides, at its quick level."
        ui.label(method, words, colour=theme.MUTED)
        ui.label(f"{tally.games} of {test.batch.games} games", count, theme.BOLD, align="right")
        figures.progress_bar(ui, column.take(6), tally.games / test.batch.games)
        column.skip(8)
        for side in table.sides:
            colour = theme.side_colour(table, side.id)
            self._share(ui, column.take(44), f"{side.name} wins", tally.wins[side.id], colour)
        self._share(ui, column.take(44), "Drawn", tally.draws, theme.MUTED)
        column.skip(6)
        if test.failure:
            notice(ui, column.take(48), test.failure, theme.BAD)
        elif tally.games:
            words_on_it, leans = verdict(test.batch.scenario, tally)
            colour = theme.MUTED if test.running else theme.WARN if leans else theme.GOOD
            notice(ui, column.take(48), words_on_it, colour)
        actions = [Action("Done", self.app.pop, "escape")]
        if test.running:
            ui.wake_in(_POLL_SECONDS)
            stop = Action("Stop here", test.stop, "enter", tip="Keep the games played so far")
            actions = [Action("Cancel", self.app.pop, "escape"), stop]
        room = action_row(ui, footer, actions)
        if tally.games:
            note = f"95% intervals · {tally.mean_turns:.1f} turns a game · seed {test.batch.seed}"
            ui.label(note, room, theme.SMALL, theme.MUTED)

    def _share(self, ui: Ui, row: Box, title: str, games: int, colour: theme.Colour) -> None:
        """A mark at the share, in a band that is its interval."""
        words, bar = row.cut_top(22, gap=4)
        figure, words = words.cut_right(170)
        ui.label(title, words, theme.BOLD, colour)
        bar = bar.cut_top(12)[0]
        ui.panel(bar, theme.WELL, theme.BORDER, 3)
        ui.fill(bar.centred(1, bar.h), theme.FAINT)
        if self.test.tally.games:
            rate, low, high = self.test.tally.share(games)
            ui.label(f"{rate:.0%}  ({low:.0%} to {high:.0%})", figure, align="right")
            band = Box(bar.x + low * bar.w, bar.y, max((high - low) * bar.w, 2), bar.h)
            ui.panel(band, theme.mix(theme.WELL, colour, 0.45), radius=3)
            ui.fill(Box.around((bar.x + rate * bar.w, bar.centre[1]), 3, bar.h + 6), colour)
