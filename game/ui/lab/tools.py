"""The battle's tools as the lab uses them, on a table that is rearranged under them."""

from collections.abc import Sequence
from functools import partial

from game.background import Soon
from game.geometry.plane import Point
from game.model.answers import Attack, Flight, Orders
from game.model.events import Step
from game.model.orders import COAST, Order
from game.model.questions import AskAttack, AskOrders, View
from game.model.table import Table
from game.model.units import Launch, Party, Ship
from game.odds.intercept import usual_party
from game.odds.planning.best_path import best_run
from game.odds.wording import WORKING
from game.rules.boarding.approach import boardable
from game.ui.approach.intercept import InterceptView
from game.ui.battle import parts
from game.ui.battle.ghosts import Ghost
from game.ui.battle.steering import steering_for
from game.ui.battle.tool import Tool
from game.ui.battle.tools.job_picker import JobPicker
from game.ui.battle.tools.wave import WaveTool
from game.ui.kit import theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Column
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer, TableView


class LabWave(WaveTool):
    """A launch keeps to its best path as things move, until its path is drawn by hand."""

    def __init__(self, table: Table, stage: TableView, launch: Launch, target: Ship) -> None:
        super().__init__(table, AskAttack(launch.side, Step.APPROACH), stage)
        self._best: dict[str, Flight] = {}
        self.load(Attack())
        self.rearrange(table, launch.id, target)

    def rearrange(self, table: Table, launch_id: str, target: Ship) -> None:
        """Launches that have no flight yet, or whose ship has gone, make for the target."""
        side, plotter = self.question.side, self.approach.plotter
        present = {key for key, unit in table.units.items() if unit.active}
        jobs = {key: job for key, job in self.picker.jobs.items() if {key, job.target} <= present}
        flights = {}
        for launch in table.active(Launch, side):
            flight = plotter.flights.get(launch.id)
            if flight and not {flight.board, flight.land} - {None} <= present:
                flight = None
            if flight is None or flight == self._best.get(launch.id):
                ship_id = flight.board if flight and flight.board else target.id
                best = self.approach.best_of.now(table, launch, ship_id, jobs, {})
                flight = self._best[launch.id] = best.flight if best else Flight()
            flights[launch.id] = flight
        self.table, self.view = table, View(table, self.question)
        self.picker = JobPicker(table, Step.APPROACH, side)
        self.picker.jobs = jobs
        plotter.flights, plotter.launch_id = flights, launch_id
        self.approach.update(table, jobs)
        self.refresh()

    @property
    def hand_drawn(self) -> dict[str, Flight]:
        flights = self.approach.plotter.flights
        return {key: flight for key, flight in flights.items() if flight != self._best.get(key)}

    def redraw(self, hand_drawn: dict[str, Flight]) -> None:
        """Takes effect at the next `rearrange`. The other launches go back to their best paths."""
        self.approach.plotter.flights = self._best | hand_drawn

    def aim_at(self, ship: Ship) -> None:
        approach = self.approach
        if ship in boardable(self.table, approach.launch):
            approach.plotter.fly(best_run(self.table, approach.launch, ship, approach.jobs).flight)
            self.refresh()

    def refresh(self) -> None:
        super().refresh()
        best, plotter = self.approach.best, self.approach.plotter
        if best and best.flight == plotter.flight:
            self._best[plotter.launch_id] = best.flight


class LabIntercept(Tool[AskOrders, Orders]):
    """One ship's order, with an eye to boarding. It keeps to the best until another is chosen."""

    prompt = "choose an order"
    confirm_label = "Run it"
    hints = (("Click", "an end to choose that order"), ("B", "best order"))

    def __init__(
        self,
        table: Table,
        stage: TableView,
        ship: Ship,
        target: Ship,
        party: Party | None,
        views: Soon[..., InterceptView] | None = None,
    ) -> None:
        """A drag makes one tool after another, and they share the `views`."""
        super().__init__(table, AskOrders(ship.side, Step.ORDERS, (ship.id,)), stage)
        self.ship = ship
        self.party = usual_party(table, ship) if party is None else party
        self._intercept = partial(views or Soon(InterceptView), table, ship, target, self.party)
        self._steering = steering_for(table, ship)
        self._hovered: Ghost | None = None
        self.chosen: Order | None = None
        self._intercept()

    @property
    def intercept(self) -> InterceptView | None:
        """None while it is being worked out."""
        return self._intercept()

    @property
    def order(self) -> Order:
        view = self.intercept
        return self.chosen or (view.reaching[0].order if view and view.reaching else COAST)

    def load(self, answer: Orders) -> None:
        self.chosen = answer.orders[self.ship.id]

    def draft(self) -> Orders:
        return Orders({self.ship.id: self.order})

    def actions(self) -> Sequence[Action]:
        view = self.intercept
        return [Action("Best order", self._take_best, "b", bool(view and view.reaching))]

    def in_view(self) -> Sequence[Point]:
        return [*(view.in_view() if (view := self.intercept) else ()), *self._steering.extent]

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        steering, camera = self._steering, self.stage.camera
        free = pointer.at and (not pointer.over or steering.covers(camera, ui.mouse))
        planned = steering.ghost(self.order)
        self._hovered = steering.pointed(camera, ui.mouse, planned) if free else None
        if self._hovered and pointer.clicked:
            steering.take(camera, ui.mouse)
            self.chosen = self._hovered.order

    def draw_under(self, overlay: Overlay) -> None:
        ghost = self._hovered or self._steering.ghost(self.order)
        self._steering.draw(overlay, self.colour)
        self._steering.draw_choice(overlay, ghost, self.colour)
        if view := self.intercept:
            view.draw(overlay, view.of(ghost.order))
            view.name_best(overlay)

    def draw_over(self, overlay: Overlay) -> None:
        self._steering.draw_over(overlay, self._hovered or self._steering.ghost(self.order))
        if (ghost := self._hovered) and (view := self.intercept):
            words = view.words(view.of(ghost.order))
            offset = self._steering.callout_offset(overlay.camera, ghost)
            parts.explain(overlay, ghost.end, ghost.order.notation, *words, offset=offset)

    def panel(self, ui: Ui, column: Column) -> None:
        if not (view := self.intercept):
            ui.paragraph(WORKING, column, theme.SMALL, theme.FAINT)
            return
        focus = view.of(self.order)
        view.summary(ui, column, focus)
        column.skip(8)
        if option := view.ranking(ui, column, focus, 10):
            self.chosen = option.order

    def _take_best(self) -> None:
        self.chosen = None
