"""Step 7: a ship's try for contact, its escorts, and the party that would cross (B3)."""

from collections.abc import Iterator, Sequence

from game.geometry.plane import Point
from game.model.answers import Attempt
from game.model.questions import AskAttempt
from game.model.table import Table
from game.model.units import Party, Ship
from game.odds.attempt import fire_on
from game.odds.boarding import Odds, contact_chance
from game.odds.intercept import usual_party
from game.odds.spreads import mean
from game.odds.suggested_defence import suggested_defence
from game.odds.wave import wave_odds
from game.odds.wording import certainty, guns, salvo_note, the_roll
from game.players.suggestions.cover import covering_jobs
from game.rules.boarding.approach import contact_dice
from game.rules.boarding.contact import in_reach
from game.rules.crew import company, strength
from game.rules.engagement.jobs import attempted, defence_range, ship_paths
from game.rules.phrases import listed
from game.ui.approach import marks
from game.ui.approach.work import Cached, Work
from game.ui.battle import parts
from game.ui.battle.tool import Tool
from game.ui.battle.tools.job_picker import JobPicker
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Column
from game.ui.kit.scene import Keys
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import stepper
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer


def _odds_of(table: Table, ship: Ship, attempt: Attempt) -> Iterator[Odds]:
    """The odds against the suggested defence, each closer than the last."""
    engagement = attempted(table, ship, attempt)
    for wave in wave_odds(table, engagement, suggested_defence(table, engagement)):
        yield from wave.targets.values()


class AttemptTool(Tool[AskAttempt, Attempt]):
    @property
    def hints(self) -> Keys:
        return (
            ("↑ ↓", "a larger or smaller party"),
            *[("tab", "next ship in reach")] * (len(self.question.targets) > 1),
        )

    def load(self, answer: Attempt) -> None:
        self.ship = self.table.ship(self.question.ship)
        self.approaches = in_reach(self.table, self.ship)
        self.dice = contact_dice(self.table, self.ship, self.ship.armour)
        self.aboard = company(self.table, self.ship)
        self.target = self.table.ship(answer.target or self.question.targets[0])
        self.party = answer.party if answer.target else Party()
        self.picker = JobPicker(self.table, self.question.step, self.ship.side, launches=False)
        self.picker.set_paths(ship_paths(self.ship))
        self.picker.jobs = answer.jobs if answer.target else covering_jobs(self.table, self.ship)
        self.escort: str | None = None
        """The group that is being given a job. While there is none, clicks choose the target."""
        self._odds, self._fire = Work(_odds_of), Cached(fire_on)

    def draft(self) -> Attempt:
        return Attempt(self.target.id, self.party, self.picker.jobs) if self.party else Attempt()

    def has_a_choice(self) -> bool:
        """There is no choice if no roll could make contact."""
        return any(map(self._chance, self.approaches))

    def _chance(self, target_id: str) -> float:
        return contact_chance(self.table, self.approaches[target_id], self.dice)

    @property
    def friendly(self) -> bool:
        return self.target.side == self.ship.side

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
        others = (self.table.units[key].at for key in self.picker.options)
        return [self.ship.at, self.target.at, *others]

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        targets = self.question.targets
        picked = pointer.picked if pointer.picked in targets and not self.escort else None
        if pointer.clicked:
            self._point(pointer.picked, self.stage.units_at(self.table, ui.mouse))
        self.target = self.table.ship(picked or parts.tabbed(ui, targets, self.target.id))
        if step := ui.key("up") - ui.key("down"):
            # Marines go first, and stay longest.
            heads = max(self.party.marines + self.party.crew + step, 0)
            marines = min(heads, self.aboard.marines)
            self.party = Party(marines, min(heads - marines, self.aboard.crew))
        self.stage.selected = self.escort or self.ship.id
        self.stage.marks = dict.fromkeys(self.picker.targets(self.escort or ""), theme.BAD)
        party = self.party or usual_party(self.table, self.ship)
        attempt = Attempt(self.target.id, party, self.picker.jobs)
        self._odds.advance(ui, self.table, self.ship, attempt)

    def _point(self, picked: str | None, under: list[str]) -> None:
        if picked in self.picker.options:
            self.escort = picked
        elif not (self.escort and any(self.picker.point_at(self.escort, key) for key in under)):
            self.escort = None

    def _decline(self) -> None:
        self.party = Party()
        self.finish()

    def draw_under(self, overlay: Overlay) -> None:
        for shot in self._fire(self.table, self.ship, self.picker.jobs)[0].allocations:
            unit = self.table.units[shot.unit]
            overlay.sight_ring(unit.at, defence_range(self.table, unit), theme.BAD, fill=0)
        marks.draw_ship_approach(overlay, self.target, self.approaches[self.target.id], self.colour)
        self.picker.draw(overlay, self.escort)

    def draw_over(self, overlay: Overlay) -> None:
        if self.escort and self.stage.hovered:
            self.picker.explain(overlay, self.escort, self.table.units[self.stage.hovered])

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
            parts.note(ui, column, f"Strength {ours} against {theirs} (B9).")
        odds = self._odds.result or Odds()  # The last figures stay while the next are worked out.
        defence, hits = self._fire(self.table, self.ship, self.picker.jobs)
        self._chances(ui, column, odds, under_fire=bool(defence.allocations))
        if self.picker.options:
            figures.heading(ui, column.take(18), "Escorts")
            self.escort = self.picker.rows(ui, column, self.escort, self.colour)
        if defence.allocations:
            fire = listed(guns(self.table, shot.unit, *shot.counts) for shot in defence.allocations)
            words = f"If {fire} all fire at it, the mean damage is {mean(hits):.1f} (B3)."
            parts.note(ui, column, words)
        if note := salvo_note(self.table, self.target, odds):
            parts.note(ui, column, note)

    def _chances(self, ui: Ui, column: Column, odds: Odds, under_fire: bool) -> None:
        bars = [("Survives the fire", odds.survive)] * under_fire
        bars.append(("Makes contact", odds.contact))
        if self.party and not self.friendly:
            bars += [("Takes the ship", odds.capture), ("Crews all three stations", odds.full_crew)]
        for label, chance in bars:
            figures.chance_bar(ui, column.take(30), label, chance)
        if under_fire:
            basis = f"{certainty(odds.margin)}, against the suggested defence"
            ui.label(basis, column.take(16), theme.TINY, theme.WARN if odds.margin else theme.MUTED)

    def _contact(self) -> str:
        approach = self.approaches[self.target.id]
        if approach.matched:
            return "Course and speed are matched, so contact is certain (B6)."
        how = f"It comes {approach.how}, velocity difference {approach.difference}"
        if approach.automatic:
            return f"{how}: contact is certain (B6)."
        return f"{how}. {the_roll(self.table, self.ship, approach)} (B6)."
