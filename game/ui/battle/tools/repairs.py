"""Step 12: repair parties (D4), or Jury Rigs (S9)."""

from abc import abstractmethod
from collections.abc import Sequence

from game.geometry.plane import Point
from game.model.answers import Repair, Repairs
from game.model.questions import AskRepairs
from game.model.units import Ship
from game.players.lookahead import Outlook, fate_of_coasting_next, mended
from game.players.suggestions.upkeep import most_missed
from game.rules.damage.ships_systems import free_jury_rigs
from game.rules.damage.thresholds import MOST_PARTIES, repair_parties, repair_target
from game.rules.equipment import family_of
from game.rules.movement.rule import coasting_to
from game.rules.phrases import counted, listed
from game.rules.readout import SystemLine, system_line
from game.rules.repairs import repairable
from game.ui.battle import parts
from game.ui.battle.ghosts import draw_forced_coast
from game.ui.battle.tool import Tool
from game.ui.battle.tools.order_notes import losses
from game.ui.kit import figures, theme
from game.ui.kit.layout import Column
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer


class _RepairTool(Tool[AskRepairs, Repairs]):
    """A row for each damaged system. A click puts more hands on it, and at last none."""

    title: str
    rule: str
    most: int
    """At most so many parties may work on one system."""

    def load(self, answer: Repairs) -> None:
        self.ships = [self.table.ship(key) for key in self.question.ships]
        self.plans: dict[str, dict[str, int]] = {ship.id: {} for ship in self.ships}
        for repair in answer.repairs:
            self.plans[repair.ship][repair.system] = repair.parties
        self._shown = self.ships[0].id

    def draft(self) -> Repairs:
        plans = self.plans.items()
        return Repairs(tuple(Repair(key, *item) for key, plan in plans for item in plan.items()))

    @abstractmethod
    def hands(self, ship: Ship) -> str:
        """What a ship has to work with."""

    @abstractmethod
    def state(self, ship: Ship, line: SystemLine) -> tuple[str, theme.Colour]:
        """What is planned for a system."""

    def in_view(self) -> Sequence[Point]:
        return [ship.at for ship in self.ships]

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        self.stage.selected = self._shown

    def panel(self, ui: Ui, column: Column) -> None:
        parts.title(ui, column, self.title, self.rule)
        for ship in self.ships:
            figures.heading(ui, column.take(20), f"{ship.name} · {self.hands(ship)}")
            for key in repairable(self.table, ship):
                line = system_line(self.table, ship, key)
                words, ink = self.state(ship, line)
                on = key in self.plans[ship.id]
                arcs = f" ({' '.join(line.arcs)})" if 0 < len(line.arcs) < 4 else ""
                touch = parts.option_row(ui, column, line.name + arcs, words, on, self.colour, ink)
                if touch.hovered:
                    self._shown = ship.id
                if touch.clicked:
                    self._add(self.plans[ship.id], key)

    def _add(self, plan: dict[str, int], system: str) -> None:
        """Hands come off the earliest choices if there are no others."""
        count = plan.pop(system, 0) + 1
        if count <= self.most:
            plan[system] = count
        while self.refusal(self.draft()):
            first = next(iter(plan))
            plan[first] -= 1
            if first == system or not plan[first]:
                del plan[first]


class PartiesTool(_RepairTool):
    prompt = "send out your repair parties"
    confirm_label = "Roll for repairs"
    hints = (("Click", "a system to put one more party on it"),)
    title = "Repairs"
    rule = f"Up to {MOST_PARTIES} parties can work on each system (D4)."
    most = MOST_PARTIES

    def has_a_choice(self) -> bool:
        """There is a choice only where unlike systems compete for too few parties."""
        return any(map(self._must_choose, self.ships))

    def warning(self) -> str:
        idle = [ship.name for ship in self.ships if self._has_idle_parties(ship)]
        return f"{listed(idle)} will leave repair parties idle." if idle else ""

    def _has_idle_parties(self, ship: Ship) -> bool:
        """Only while a system that is worth mending could take another."""
        plan = self.plans[ship.id]
        return sum(plan.values()) < repair_parties(self.table, ship) and any(
            plan.get(key, 0) < MOST_PARTIES for key in most_missed(self.table, ship)
        )

    def _must_choose(self, ship: Ship) -> bool:
        systems = repairable(self.table, ship)
        kinds = {ship.design.mounts.get(key) or family_of(key) for key in systems}
        return len(kinds) > 1 and 0 < repair_parties(self.table, ship) < len(systems) * MOST_PARTIES

    def hands(self, ship: Ship) -> str:
        return counted(repair_parties(self.table, ship), "party", "parties")

    def state(self, ship: Ship, line: SystemLine) -> tuple[str, theme.Colour]:
        if not (parties := self.plans[ship.id].get(line.key)):
            return line.condition, theme.FAINT
        needed = f"{repair_target(parties)}+" if parties > 1 else "a 6"
        return f"{counted(parties, 'party', 'parties')} · mends on {needed}", theme.TEXT


class JuryRigTool(_RepairTool):
    prompt = "choose what to jury-rig"
    hints = (("Click", "a system to jury-rig it, or to leave it"),)
    title = "Jury Rigs"
    rule = (
        "Each restores a system to its full rating. One that is not free costs the next order (S9)."
    )
    most = 1

    @property
    def confirm_label(self) -> str:
        count = len(self.draft().repairs)
        return f"Make {counted(count, 'Jury Rig')}" if count else "Make no Jury Rig"

    def warning(self) -> str:
        fates = {ship.name: fate for ship, fate in self._forced_coasts()}
        if lost := losses(fates):
            return f"Forced to coast (S9), {lost}"
        return f"{listed(list(fates))} will have to coast next turn (S9)." if fates else ""

    def in_view(self) -> Sequence[Point]:
        return [*super().in_view(), *map(coasting_to, self.ships)]

    def draw_under(self, overlay: Overlay) -> None:
        for ship, fate in self._forced_coasts():
            draw_forced_coast(overlay, ship, fate, theme.WARN)

    def _forced_coasts(self) -> list[tuple[Ship, Outlook]]:
        """The ships that pay with their next order, and what comes of each."""
        return [
            (ship, self._fate(ship))
            for ship in self.ships
            if len(self.plans[ship.id]) > free_jury_rigs(ship)
        ]

    def _fate(self, ship: Ship) -> Outlook:
        return fate_of_coasting_next(self.table, mended(ship, self.plans[ship.id]))

    def hands(self, ship: Ship) -> str:
        return f"{free_jury_rigs(ship) or 'none'} free"

    def state(self, ship: Ship, line: SystemLine) -> tuple[str, theme.Colour]:
        plan = list(self.plans[ship.id])
        if line.key not in plan:
            return line.condition, theme.FAINT
        free = plan.index(line.key) < free_jury_rigs(ship)
        if free:
            return "free", theme.GOOD
        if self._fate(ship).loses_ship:
            return "coasts, and is lost", theme.BAD
        if self._fate(ship) is Outlook.GAMBLES:
            return "coasts, and may be lost", theme.BAD
        return "costs the next order", theme.WARN
