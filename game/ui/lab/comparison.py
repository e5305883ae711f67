"""Launch designs side by side: what each would capture from here, and what it truly costs."""

from collections.abc import Iterator, Sequence

from game.model.designs import LaunchDesign
from game.model.table import Table
from game.model.units import Launch, Ship
from game.odds.designs import DesignRun, compare_designs
from game.odds.run import Jobs
from game.ui.approach import charts
from game.ui.approach.reading import describe_design
from game.ui.approach.work import Work
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import list_row
from game.ui.lab.study import Study


class Comparison:
    def __init__(self) -> None:
        self.trials = Work(_compared)

    def panel(self, ui: Ui, column: Column, study: Study, launch: Launch, jobs: Jobs) -> None:
        designs = study.lab_setup.legal_launches(study.library)
        self.trials.advance(ui, study.table, launch, study.target, designs, jobs)
        charts.title(
            ui, column, f"In {launch.name}'s place", "Each on its best path. Click one to try it."
        )
        trials = self.trials.result or []
        bargain = min(trials, key=lambda trial: trial.cost_per_capture, default=None)
        for trial in trials:
            row = column.take(62)
            if list_row(ui, row, trial.design.title, trial.design == launch.design).clicked:
                study.refit(launch, trial.design)
            self._row(ui, row.inset(8, 4), trial, trial is bargain)
        column.skip(4)
        note = "True cost is the launch and the bay that it needs (C2, C4)."
        if any(trial.escort_cost for trial in trials):
            note += " The odds count the escorts' suppression, so their true cost is added."
        ui.paragraph(note, column, theme.TINY, theme.FAINT)

    def _row(self, ui: Ui, box: Box, trial: DesignRun, bargain: bool) -> None:
        column, capture = Column(box), trial.run.odds.capture
        ink = theme.FAINT if self.trials.stale else None
        figures.chance_bar(ui, column.take(25), trial.design.title, capture, ink)
        ui.label(
            describe_design(trial.design), column.take(16).moved(0, 2), theme.TINY, theme.MUTED
        )
        costs = column.take(14)
        escorts = f" + {trial.escort_cost} escort" if trial.escort_cost else ""
        label = f"{'Cost' if escorts else 'True cost'} {trial.true_cost}{escorts}"
        ui.label(label, costs, theme.CAPTION, theme.TEXT)
        worth = "out of reach" if trial.run.refusal else "no real chance"
        if capture >= 0.005:
            worth = "best: " * bargain + f"{trial.cost_per_capture:.0f} points a capture"
        ink = theme.GOOD if bargain and capture >= 0.005 else theme.MUTED
        ui.label(worth, costs, theme.TINY, ink, "right")


def _compared(
    table: Table, launch: Launch, target: Ship, designs: Sequence[LaunchDesign], jobs: Jobs
) -> Iterator[list[DesignRun]]:
    """It is a job, so that it waits for a drag to pause."""
    yield compare_designs(table, launch, target, designs, jobs)
