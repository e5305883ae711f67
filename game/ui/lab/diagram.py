"""An approach as a picture to publish. It needs no display."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from game.background import hurried
from game.export.pictures.plates import export_png
from game.files.stamp import Export
from game.geometry.plane import Point
from game.model.answers import Attack
from game.model.events import Step
from game.model.table import Table
from game.model.units import Launch, Party
from game.ui.app import App
from game.ui.approach.view import ApproachView
from game.ui.battle.tool import Tool
from game.ui.battle.tools.job_picker import JobPicker
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.lab.tools import LabIntercept
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer, TableView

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


class DiagramSubject(NamedTuple):
    table: Table
    in_view: Sequence[Point]
    draw_under: Callable[[Overlay], None]
    draw_over: Callable[[Overlay], None]
    panel: Callable[[Ui, Column], None]
    work: Callable[[Ui], None]
    """It does a slice of any long job, and asks for another frame while there is more."""
    key: Sequence[str]


def tool_subject(tool: Tool[Any, Any], in_view: Sequence[Point]) -> DiagramSubject:
    """All that one of the lab's tools shows, just as it stands."""
    key = _SHIP_KEY if isinstance(tool, LabIntercept) else _LAUNCH_KEY

    def work(ui: Ui) -> None:
        tool.handle(ui, Pointer())

    return DiagramSubject(
        tool.table, in_view, tool.draw_under, tool.draw_over, tool.panel, work, key
    )


def approach_subject(
    table: Table, boarder_id: str, target_id: str, attack: Attack, party: Party
) -> DiagramSubject:
    """`attack` is for a launch, with the rest of its wave, and `party` is for a ship."""
    boarder, target = table.gunship(boarder_id), table.ship(target_id)
    if not isinstance(boarder, Launch):
        tool = LabIntercept(table, TableView(), boarder, target, party)
        return tool_subject(tool, _padded(tool.in_view()))
    view = ApproachView(TableView(), table, boarder.id, attack.flights)
    view.update(table, attack.jobs)
    view.map.shown = True
    jobs = JobPicker(table, Step.APPROACH, boarder.side)
    jobs.jobs = attack.jobs

    def draw_under(under: Overlay) -> None:
        view.draw_under(under)
        jobs.draw(under, None)

    def panel(ui: Ui, column: Column) -> None:
        view.wave_summary(ui, column)
        view.summary(ui, column, roomy=True)
        view.details(ui, column, roomy=True)

    # A launch that takes no part is left out of the picture.
    idle = {each.at for each in table.active(Launch) if each.id not in attack.flights}
    points = _padded([at for at in view.in_view() if at not in idle - {boarder.at}])
    return DiagramSubject(table, points, draw_under, view.draw_over, panel, view.work, _LAUNCH_KEY)


def _padded(points: Sequence[Point]) -> list[Point]:
    return [(x + inches, y + inches) for x, y in points for inches in (-4, 4)]


def export_diagram(subject: DiagramSubject, path: Path) -> Iterator[float]:
    app = App(SIZE, _SCALE)
    app.ui.animate()
    while app.ui.wake_at is not None:
        app.ui.wake_at = None
        subject.work(app.ui)
        yield 0.2
    with hurried(None):
        subject.work(app.ui)
    app.push(_Diagram(subject))
    yield from export_png(app.step(), path, Export.DIAGRAM)


class _Diagram(Scene):
    def __init__(self, subject: DiagramSubject) -> None:
        self.subject, self.stage = subject, TableView()
        self.stage.camera.fit(subject.in_view, margin=0)

    def frame(self, ui: Ui) -> None:
        subject, (panel, box) = self.subject, ui.box.cut_right(_PANEL)
        with self.stage.drawing(ui, box, subject.table) as under:
            subject.draw_under(under)
        with self.stage.above(ui, subject.table) as over:
            subject.draw_over(over)
        ui.fill(panel, theme.PANEL)
        ui.fill(panel.cut_left(1)[0], theme.BORDER)
        foot, body = panel.inset(24, 20).cut_bottom(18, gap=8)
        with ui.clipped(body.inset(-4)):
            self._figures(ui, body)
        ui.label("PRIZE CREW", foot, theme.CAPTION, theme.ACCENT)
        ui.label("Odds are exact unless marked", foot, theme.TINY, theme.FAINT, "right")

    def _figures(self, ui: Ui, box: Box) -> None:
        column = Column(box, gap=3)
        self.subject.panel(ui, column)
        key = column.rest.cut_bottom(_KEY_HEIGHT)[0]
        if key.y > column.y:
            column = Column(key, gap=5)
            figures.heading(ui, column.take(18), "How a boarding goes")
            for words in self.subject.key:
                ui.paragraph(words, column, theme.SMALL, theme.MUTED)
