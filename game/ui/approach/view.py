"""A wave of launches being plotted, with its odds: the same view in a battle and in the lab."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.background import Soon
from game.geometry.paths import split
from game.geometry.plane import Path, Point
from game.match.boarding_rehearsal import against_suggested_defence
from game.model.answers import Attack, Flight, Job, Task
from game.model.table import Table
from game.model.units import Launch, Ship
from game.odds.planning.best_path import best_run
from game.odds.run import Run, launch_run
from game.odds.wording import WORKING, percent, salvo_note
from game.players.appraisal.objectives import must_be_captured
from game.rules.boarding.approach import zone_radius
from game.rules.engagement.jobs import Paths
from game.rules.refusal import Refusal
from game.ui.approach import charts, marks
from game.ui.approach.callout import Callout
from game.ui.approach.map_layer import MapLayer
from game.ui.approach.plotter import Plotter, sketched_path, why_not_flown
from game.ui.approach.reading import Reading, describe_launch, intent, path_lines, read_flight
from game.ui.approach.wave_odds import wave_cards
from game.ui.approach.work import Cached, Work
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Column
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer, TableView

PLOTTING_KEYS = (
    ("Click", "a ship to board it, or the table for a waypoint"),
    ("Drag", "the path to bend it"),
    ("Right-click", "a waypoint to remove it"),
    ("tab", "next launch"),
    ("A", "all in"),
    ("S", "stay put"),
    ("backspace", "remove the last waypoint"),
    ("B", "best path"),
    ("M", "capture map"),
)
_POOR_CHANCE = 0.3


class ApproachView:
    """In each frame: `point`, `update`, `work`, the two `draw` methods, and the panel."""

    def __init__(
        self, stage: TableView, table: Table, launch_id: str, flights: dict[str, Flight]
    ) -> None:
        self.plotter = Plotter(stage, launch_id, flights)
        self.objection: Refusal | None = None
        """Why the last click did nothing."""
        self.map = MapLayer()
        self.wave = Work(against_suggested_defence)
        self._at: Point | None = None
        self._callout = Callout()
        self._readings = defaultdict[str, Cached[..., Reading]](lambda: Cached(read_flight))
        self._runs = defaultdict[str, Soon[..., Run]](lambda: Soon(launch_run))
        self.best_of = Soon(best_of)
        self._unescorted = Soon(launch_run)
        self.update(table, {})

    @property
    def attack(self) -> Attack:
        return Attack(self.plotter.flights, self.jobs)

    @property
    def paths(self) -> dict[str, Path]:
        """Gives every launch's path, as drawn."""
        return {
            launch.id: sketched_path(
                self.table, launch, self.plotter.flights.get(launch.id, Flight())
            )
            for launch in self.table.active(Launch, self.launch.side)
        }

    def _escorts(self, launch: Launch) -> Paths:
        """The paths of the other launches that have jobs, since their range counts (E1)."""
        others = self.jobs.keys() - {launch.id}
        return {key: path for key, path in self.paths.items() if key in others} if others else {}

    def point(self, ui: Ui, pointer: Pointer) -> None:
        refusal = self.plotter.point(self.table, pointer)
        if pointer.clicked or pointer.dragging or ui.pressed_key:
            self.objection = refusal
        self._at = pointer.at
        self.plotter.press(ui)
        if ui.key("a") and not self.plotter.dragging:
            self.send_all()

    def update(self, table: Table, jobs: dict[str, Job]) -> None:
        self.table, self.jobs = table, jobs
        self.launch = self.plotter.launch(table)
        self.best = self.best_of(
            table, self.launch, self.plotter.flight.board, jobs, self._escorts(self.launch)
        )
        self.studies = {x.id: self._study(x) for x in table.active(Launch, self.launch.side)}
        self.reading, self.run = self.studies[self.launch.id]

    def _study(self, launch: Launch) -> tuple[Reading, Run | None]:
        """There is a run if the launch boards, once its odds have been worked out."""
        table, flight = self.table, self.plotter.flights.get(launch.id, Flight())
        reading = self._readings[launch.id](table, launch, flight)
        if not reading.target:
            return reading, None
        if launch is self.launch and self.best and self.best.flight == flight:
            return reading, self.best
        escort = self.jobs, self._escorts(launch)
        return reading, self._runs[launch.id](table, launch, reading.target, flight.via, *escort)

    def work(self, ui: Ui) -> None:
        """Gets on with the long jobs."""
        if target := self.quarry:
            self.map.work(
                ui, self.table, self.launch, target, self.jobs, self._escorts(self.launch)
            )
        if self.is_a_wave:
            self.wave.advance(ui, self.table, self.launch.side, self.attack)

    @property
    def quarry(self) -> Ship | None:
        """The ship that the launch is boarding, or else the one that it could best board."""
        return (
            self.table.ship(self.best.flight.board)
            if self.best and self.best.flight.board
            else None
        )

    @property
    def is_a_wave(self) -> bool:
        """Whether there is more to the odds than one launch against every gun."""
        flights = self.plotter.flights
        flying = [flight for flight in flights.values() if flight != Flight()]
        worth_it = any(flight.board for flight in flying) and (len(flying) > 1 or bool(self.jobs))
        return worth_it and not why_not_flown(self.table, self.launch.side, flights)

    @property
    def on_best_path(self) -> bool:
        return bool(self.best and self.run and self.run.odds.rank >= self.best.odds.rank)

    def take_best_path(self) -> None:
        if self.best and not (self.best.refusal or self.plotter.dragging):
            self.plotter.fly(self.best.flight)

    def send_all(self) -> None:
        """Every launch that can reach this one's quarry takes its best path there."""
        if target := self.quarry:
            launches = self.table.active(Launch, self.launch.side)
            runs = {
                each.id: best_run(self.table, each, target, self.jobs, self._escorts(each))
                for each in launches
            }
            reaching = {key: run.flight for key, run in runs.items() if not run.refusal}
            self.plotter.flights = self.plotter.flights | reaching

    def actions(self) -> Sequence[Action]:
        best = self.best
        enemies = self.table.active(Ship, self.table.enemy_of(self.launch.side))
        no_best = WORKING if enemies else "There is no ship to board."
        why_not = (best.refusal or "") if best else no_best
        label = "Best path"
        if best and not why_not:
            label += f": {percent(best.odds.capture)}"
        tip = why_not or "Takes the path with the highest chance of capture."
        return Action(label, self.take_best_path, "b", not why_not, tip), self.map.action(
            bool(best)
        )

    def in_view(self) -> list[Point]:
        points = [point for reading, _ in self.studies.values() for point in reading.path]
        if target := self.quarry:
            reach = max(3, zone_radius(self.table))
            points += [(target.at[0] + side, target.at[1] + side) for side in (-reach, reach)]
        return points

    # The table

    def draw_under(self, under: Overlay) -> None:
        reading, enemy = self.reading, self.table.enemy_of(self.launch.side)
        self.map.draw(under, reading.path)
        near = {*(bite.unit for bite in reading.bites), *reading.hidden_from}
        marks.draw_defences(under, enemy, near, self.map.shown)
        marks.draw_reach(under, reading)
        marks.draw_tethers(under, reading)
        paths = [each.path for each, _ in self.studies.values()]
        flown = [spot for path in paths for spot in marks.on_screen(under, path)]
        if reading.target:
            marks.draw_zone(under, reading.target, reading.approach)
            marks.draw_dial(under, reading.target, reading.approach, paths)
        elif self.quarry:
            marks.draw_zone(under, self.quarry)
        if self.best and self.run and not (self.on_best_path or self.best.refusal):
            under.path(self.best.path, theme.faded(theme.GOOD, 0.7), 1.5, dash=3)
        if preview := self.plotter.preview:
            under.path(sketched_path(self.table, self.launch, preview), theme.FAINT, 1, dash=5)
        for other, _ in self.studies.values():
            if other is not reading:
                marks.draw_flight(under, other, bold=False)
        marks.draw_flight(under, reading, bold=True)
        marks.draw_bites(under, reading)
        marks.draw_touch(under, reading.approach)
        marks.name_defences(under, enemy, flown)
        if reading.target or reading.inches:
            better = None if self.on_best_path else self.best
            lines = path_lines(self.table, reading, self.run, better, self.is_a_wave)
            anchor = split(reading.path, reading.inches * 0.6)[1][0]
            self._callout.place(under, anchor, lines, flown)

    def draw_over(self, over: Overlay) -> None:
        marks.draw_entry(over, self.reading)
        marks.draw_handles(over, self.reading, self.plotter.handle)
        self._callout.draw(over)
        self.map.draw_legend(over, self._at)

    # The panel

    def summary(self, canvas: Canvas, column: Column, roomy: bool) -> None:
        """Who is going where, and the four chances."""
        reading, launch, run = self.reading, self.launch, self.run
        title = f"{launch.name} {intent(self.table, reading)}"
        if reading.target:
            title = f"{launch.name} → {reading.target.name}"
        charts.title(canvas, column, title, describe_launch(launch))
        if reading.target and not run:
            canvas.paragraph(WORKING, column, theme.SMALL, theme.FAINT)
            return
        if not (run and reading.target):
            advice = "Click an enemy to board it, a friend to land on, or the table to fly there."
            canvas.paragraph(advice, column, theme.SMALL, theme.MUTED)
            canvas.paragraph(self._prospect(), column, theme.SMALL, theme.WARN)
            return
        friendly, headlined = reading.target.side == launch.side, roomy and not self.is_a_wave
        if headlined:
            path = "on the best path" if self.on_best_path else "on this path"
            words = "to hold the ship" if friendly else "to take the ship"
            note = "out of reach" if run.refusal else path
            charts.headline(canvas, column, run.odds.capture, words, note)
        elif self.is_a_wave:
            figures.heading(canvas, column.take(16), "Alone, against every gun that bears")
        charts.chance_bars(canvas, column, run.odds, friendly, 32 if roomy else 19)
        for note in filter(None, self._caveats(run, reading.target)):
            canvas.paragraph(note, column, theme.TINY, theme.WARN)

    def _caveats(self, run: Run, target: Ship) -> Iterator[str]:
        """What the four chances count, or leave out, beyond the launch and the guns."""
        if any(threat.suppression for threat in run.threats):
            bare = self._unescorted(self.table, self.launch, target, run.flight.via)
            if bare and (chance := percent(bare.odds.capture)) != percent(run.odds.capture):
                yield f"These count suppression. With none, capture is {chance}."
        if any(job.task is Task.DOGFIGHT for job in self.jobs.values()):
            yield "These leave out dogfights, which the wave's figure counts."
        yield salvo_note(self.table, target, run.odds)

    def _prospect(self) -> str:
        """For a launch that is not boarding: what it would risk if it did."""
        if not (self.best and (target := self.quarry)):
            return ""
        if self.best.refusal:
            return f"{target.name} is out of reach this turn."
        chance = self.best.odds.capture
        why = " A short run from astern is the best." * (chance < _POOR_CHANCE)
        return f"Alone, it has {percent(chance)} to take {target.name} now.{why}"

    def wave_summary(self, canvas: Canvas, column: Column) -> None:
        if self.is_a_wave:
            wave_cards(canvas, column, self.table, self.wave, self.plotter.flights.values())

    def details(self, canvas: Canvas, column: Column, roomy: bool) -> None:
        if self.run:
            charts.spreads(canvas, column, self.run.odds, 96 if roomy else 70)
            column.skip(6 if roomy else 2)
            charts.gauntlet(canvas, column, self.table, self.run)


def best_of(
    table: Table,
    launch: Launch,
    target: str | None,
    jobs: dict[str, Job],
    paths: Paths | None = None,
) -> Run | None:
    """At one ship, or else at the objective or any enemy. Of those out of reach, the nearest."""
    ships = [table.ship(target)] if target else table.active(Ship, table.enemy_of(launch.side))
    runs = [best_run(table, launch, ship, jobs, paths) for ship in ships]
    for ship, run in zip(ships, runs, strict=True):
        if must_be_captured(table, ship) and not run.refusal:
            return run
    return max(runs, key=lambda run: (run.odds.rank, -run.distance), default=None)
