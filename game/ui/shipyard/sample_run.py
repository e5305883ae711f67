"""The panel that shows a launch design's chances in a straight run at a ship of some design."""

from game.editing.catalogue import Catalogue
from game.editing.sample_run import sample_run
from game.model.designs import LaunchDesign, ShipDesign
from game.model.house_rules import BY_THE_BOOK
from game.rules.craft.launch_types import launch_move
from game.ui.kit import figures, theme
from game.ui.kit.fields import choice, number
from game.ui.kit.layout import Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import tabs

TRIAL_HEIGHT = 300
_FIRST_TARGET = "freighter"


class BoardingTrial:
    """Keeps the player's choice of target and run from one design to the next."""

    def __init__(self) -> None:
        self.target = _FIRST_TARGET
        self.speed = 4
        self.inches = 8
        self.ahead = False

    def frame(self, ui: Ui, column: Column, design: LaunchDesign, catalogue: Catalogue) -> None:
        targets = [entry for entry in catalogue.of_kind(ShipDesign) if not entry.unpriceable]
        chosen = next((i for i, each in enumerate(targets) if each.design.id == self.target), 0)
        figures.heading(ui, column.take(22), "Boarding trial")
        titles = [entry.design.title for entry in targets]
        target = targets[choice(ui, column.take(30), "Target", titles, chosen)]
        self.target = target.design.id
        column.skip(6)
        self.ahead = bool(tabs(ui, column.take(30), ("From astern", "From ahead"), self.ahead))
        column.skip(6)
        self.speed = number(ui, column.take(28), "Target's speed", self.speed, 0, 99)
        column.skip(4)
        reach = int(launch_move(BY_THE_BOOK, design))
        self.inches = number(
            ui, column.take(28), "Run, in inches", min(self.inches, reach), 1, reach
        )
        column.skip(8)
        run = sample_run(design, target, self.speed, self.inches, self.ahead)
        if run is None or run.approach is None:
            why = run.refusal if run else "These forces are too large for live odds."
            ui.paragraph(why or "", column, colour=theme.MUTED)
            return
        odds = run.odds
        for label, chance in (
            ("Survives the PDS", odds.survive),
            (f"Makes contact, at difference {run.approach.difference}", odds.contact),
            ("Captures her", odds.capture),
            ("Mans every station", odds.full_crew),
        ):
            figures.chance_bar(ui, column.take(29), label, chance)
            column.skip(7)
