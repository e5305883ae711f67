"""An approach as a picture to publish. It needs no display."""

from io import BytesIO
from pathlib import Path

import pygame

from game.files.disk import write_atomically
from game.files.stamp import Export, stamped
from game.model.answers import Attack
from game.model.events import Step
from game.model.table import Table
from game.model.units import Launch, Party
from game.ui.app import App
from game.ui.approach.view import ApproachView
from game.ui.battle.tools.job_picker import JobPicker
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.lab.tools import LabIntercept
from game.ui.table.view import TableView

SIZE = 1920, 1080
_SCALE = 1.5
_PANEL = 360
_LAUNCH_KEY = (
    "Each defender fires as the launch crosses its dashed ring. Hits take armour, then marines.",
    "The length of its path is the launch's speed. If it touches the amber the target's is "
    "added, and if not, taken off. The contact roll must beat the result.",
    "Then the marines fight for the ship.",
)
_SHIP_KEY = (
    "Both ships write their orders in secret. Each dart is a place where the boarder could end "
    "its move, and each dot is one for the target.",
    "To try for contact they must end within an inch. The darts that could are ringed in green.",
    "A path that touches the amber adds the two speeds.",
)
_KEY_HEIGHT = 164


def save_diagram(
    table: Table, boarder: str, target: str, attack: Attack, party: Party, path: Path
) -> None:
    """`attack` is for a launch, with the rest of its wave, and `party` is for a ship."""
    app = App(SIZE, _SCALE)
    diagram = Diagram(table, boarder, target, attack, party)
    diagram.finish_work(app.ui)
    app.push(diagram)
    picture = app.step()
    contents = BytesIO()
    pygame.image.save(picture, contents, "png")
    write_atomically(path, stamped(contents.getvalue(), Export.DIAGRAM))


class Diagram(Scene):
    def __init__(
        self, table: Table, boarder_id: str, target_id: str, attack: Attack, party: Party
    ) -> None:
        self.table, self.stage = table, TableView()
        boarder, target = table.gunship(boarder_id), table.ship(target_id)
        self._jobs = JobPicker(table, Step.APPROACH, boarder.side)
        self._jobs.jobs = attack.jobs
        self.subject: ApproachView | LabIntercept
        if isinstance(boarder, Launch):
            self.subject = ApproachView(self.stage, table, boarder.id, attack.flights)
            self.subject.update(table, attack.jobs)
            self.subject.map.shown = True
        else:
            self.subject = LabIntercept(table, self.stage, boarder, target, party)
        # A launch that takes no part is left out of the picture.
        idle = {each.at for each in table.active(Launch) if each.id not in attack.flights}
        idle.discard(boarder.at)
        self.stage.camera.fit([at for at in self.subject.in_view() if at not in idle], margin=4)

    def finish_work(self, ui: Ui) -> None:
        """Does every slice of the long jobs, with no frame drawn between them."""
        if isinstance(self.subject, ApproachView):
            ui.animate()
            while ui.wake_at is not None:
                ui.wake_at = None
                self.subject.work(ui)

    def frame(self, ui: Ui) -> None:
        panel, box = ui.box.cut_right(_PANEL)
        with self.stage.drawing(ui, box, self.table) as under:
            self.subject.draw_under(under)
            self._jobs.draw(under, None)
        with self.stage.above(ui, self.table) as over:
            self.subject.draw_over(over)
        ui.fill(panel, theme.PANEL)
        ui.fill(panel.cut_left(1)[0], theme.BORDER)
        foot, body = panel.inset(24, 20).cut_bottom(18, gap=8)
        with ui.clipped(body.inset(-4)):
            self._figures(ui, body)
        ui.label("PRIZE CREW", foot, theme.CAPTION, theme.ACCENT)
        ui.label("Odds are exact unless marked", foot, theme.TINY, theme.FAINT, "right")

    def _figures(self, ui: Ui, box: Box) -> None:
        column, subject = Column(box, gap=3), self.subject
        if isinstance(subject, LabIntercept):
            subject.panel(ui, column)
        else:
            subject.wave_summary(ui, column)
            subject.summary(ui, column, roomy=True)
            subject.details(ui, column, roomy=True)
        key = column.rest.cut_bottom(_KEY_HEIGHT)[0]
        if key.y > column.y:
            column = Column(key, gap=5)
            figures.heading(ui, column.take(18), "How a boarding goes")
            for words in _SHIP_KEY if isinstance(subject, LabIntercept) else _LAUNCH_KEY:
                ui.paragraph(words, column, theme.SMALL, theme.MUTED)
