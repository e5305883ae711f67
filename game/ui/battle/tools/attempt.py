"""Step 7: a ship's try for contact, and the party that would cross (B3)."""

from collections.abc import Sequence

from game.geometry.plane import Point
from game.model.answers import Attempt
from game.model.questions import AskAttempt
from game.model.units import Party
from game.odds.attempt import party_odds
from game.odds.boarding import Odds, contact_chance
from game.odds.wording import salvo_note
from game.rules.boarding.approach import contact_dice
from game.rules.boarding.contact import in_reach
from game.rules.crew import company, strength
from game.rules.phrases import counted
from game.ui.battle import parts
from game.ui.battle.tool import Tool
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import stepper
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer


class AttemptTool(Tool[AskAttempt, Attempt]):
    hints = (("↑ ↓", "a larger or smaller party"), ("tab", "next ship in reach"))

    def load(self, answer: Attempt) -> None:
        self.ship = self.table.ship(self.question.ship)
        self.approaches = in_reach(self.table, self.ship)
        self.dice = contact_dice(self.table, self.ship, self.ship.armour)
        self.aboard = company(self.table, self.ship)
        self.target = self.table.ship(answer.target or self.question.targets[0])
        self.party = answer.party if answer.target else Party()
        self._odds: dict[tuple[str, Party], Odds] = {}

    def draft(self) -> Attempt:
        return Attempt(self.target.id, self.party) if self.party else Attempt()

    def has_a_choice(self) -> bool:
        """Not if no roll could make contact."""
        return any(map(self._chance, self.approaches))

    def _chance(self, target_id: str) -> float:
        return contact_chance(self.table, self.approaches[target_id], self.dice)

    @property
    def friendly(self) -> bool:
        return self.target.side == self.ship.side

    @property
    def odds(self) -> Odds:
        key = self.target.id, self.party
        if key not in self._odds:
            approach = self.approaches[self.target.id]
            self._odds[key] = party_odds(self.table, self.ship, self.target, approach, self.party)
        return self._odds[key]

    @property
    def prompt(self) -> str:
        return f"{self.ship.name} is alongside. Send a party across?"

    @property
    def confirm_label(self) -> str:
        verb = "Reinforce" if self.friendly else "Board"
        return f"{verb} {self.target.name}" if self.party else "Do not board"

    def actions(self) -> Sequence[Action]:
        return [Action("Do not board", self._decline, "x")] * bool(self.party)

    def warning(self) -> str:
        emptied = self.party == self.aboard
        return f"Nobody would be left aboard {self.ship.name} (B10)." if emptied else ""

    def sheet_unit(self) -> str:
        return self.target.id

    def in_view(self) -> Sequence[Point]:
        return [self.ship.at, self.target.at]

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        targets = self.question.targets
        picked = pointer.picked if pointer.picked in targets else None
        self.target = self.table.ship(picked or parts.tabbed(ui, targets, self.target.id))
        if step := ui.key("up") - ui.key("down"):
            # Marines go first, and stay longest.
            heads = max(self.party.marines + self.party.crew + step, 0)
            marines = min(heads, self.aboard.marines)
            self.party = Party(marines, min(heads - marines, self.aboard.crew))
        self.stage.selected = self.ship.id

    def _decline(self) -> None:
        self.party = Party()
        self.finish()

    def draw_under(self, overlay: Overlay) -> None:
        approach = self.approaches[self.target.id]
        overlay.boarding_ring(self.target.at, self.target.course, approach.arc)
        overlay.path(approach.path, self.colour)
        overlay.dot(approach.path[-1], theme.GOOD)

    def panel(self, ui: Ui, column: Column) -> None:
        parts.title(ui, column, f"{self.ship.name} → {self.target.name}", self._contact())
        marines, crew = self.party.marines, self.party.crew
        if most := self.aboard.marines:
            marines = stepper(ui, column.take(28), f"Marine boxes, of {most}", marines, 0, most)
        if most := self.aboard.crew:
            crew = stepper(ui, column.take(28), f"Crew boxes, of {most}", crew, 0, most)
        self.party = Party(marines, crew)
        if not self.friendly:
            ours = strength(self.party + self.target.boarders, self.table.house_rules)
            theirs = strength(company(self.table, self.target), self.table.house_rules)
            parts.note(ui, column, f"Strength {ours} against {theirs}. Marines count double (B9).")
        figures.chance_bar(ui, column.take(30), "Makes contact", self._chance(self.target.id))
        if self.party and not self.friendly:
            figures.chance_bar(ui, column.take(30), "Takes the ship", self.odds.capture)
            figures.chance_bar(ui, column.take(30), "Crews all three stations", self.odds.full_crew)
        if note := salvo_note(self.table, self.target, self.odds):
            parts.note(ui, column, note)

    def _contact(self) -> str:
        approach = self.approaches[self.target.id]
        if approach.matched:
            return "Course and speed are matched, so contact is certain (B6)."
        how = f"Through arc {approach.arc}, velocity difference {approach.difference}"
        if approach.automatic:
            return f"{how}: contact is certain (B6)."
        dice = counted(self.dice, "die", "dice")
        return f"{how}: roll {approach.difference + 1} or more on {dice} (B6)."
