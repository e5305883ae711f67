"""The enemy in plain sight: fight, have the computer fight, or run."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from game.campaign import voyage
from game.campaign.contacts import enemy_strength, filled_in
from game.campaign.cruise import OURS, THEIRS
from game.campaign.encounters import scenario_for
from game.campaign.forecast import TRIALS, BattleForecast
from game.campaign.keeping import KeptCruise, LegAutosave
from game.campaign.squadron import boarders, strength
from game.files.errors import FileError
from game.match.fleet_state import state_of
from game.match.session import Session
from game.model.table import Table
from game.model.units import Ship, Status
from game.players.computer.levels import Level
from game.rules.phrases import counted
from game.rules.setup import opening_table
from game.ui.battle.saving import leave_safely
from game.ui.battle.scene import BattleScene
from game.ui.campaign.contacts_page import draw_rewards, force_of, risk_of
from game.ui.campaign.page import FOOTER, GAP, CruisePage, GradualTerrain, Watch, page_title
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Host
from game.ui.kit.scroll import Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import tabs
from game.ui.screens import forces
from game.ui.screens.file_errors import errors_shown
from game.ui.screens.result import ResultScreen
from game.ui.table.view import TableView

_OPPONENTS = {level.capitalize(): level.value for level in Level} | {"A person": ""}
_POLL_SECONDS = 0.15
_ODDS = 150
_FEW_BOARDERS = 3


class CruiseBattle(BattleScene):
    """Its result leads back to the cruise. Leaving it any other way leaves the cruise too."""

    def __init__(self, session: Session, settle: Callable[[], object]) -> None:
        super().__init__(session)
        self.settle = settle

    def show_result(self) -> None:
        self._result_shown, match = True, self.match
        back = Action("Back to the squadron", partial(super().leave, self.settle), "enter")
        story = match.scenario.aftermath
        self.app.push(ResultScreen(match.table, match.events, story, [back], match.opening))

    def _table_actions(self) -> list[Action]:
        back = partial(leave_safely, self.app, self.session, super().leave)
        tip = "See the odds from here, and leave the rest of the battle to it if you like."
        finish = Action("Hand over to the computer", back, "", bool(self.match.question), tip)
        return [*super()._table_actions(), finish]

    @property
    def _way_out(self) -> str:
        return "Main menu"

    def leave(self, then: Callable[[], object] | None = None) -> None:
        super().leave(lambda: self.app.pop_to(self.app.scenes[0]))


class BattlePage(CruisePage):
    keys = (("Enter", "Take command"), ("A", "Have the computer fight it"), ("R", "Run"))

    def __init__(self, app: Host, kept: KeptCruise, watch: Watch) -> None:
        super().__init__(app, kept, watch)
        self.table = opening_table(scenario_for(kept.cruise))
        self.engaged = kept.is_engaged
        self.forecast: BattleForecast | None = None
        self._looked = False
        """Whether the table and the forecast are of the battle as it now stands."""
        self._resolving = False
        self._strengths = (
            enemy_strength(self.cruise, self.cruise.contacts[0]),
            strength(self.cruise),
        )
        self._view = TableView(rulers=False)
        self._terrain = GradualTerrain()
        self._boarders = boarders(self.cruise)
        self._scroll = Scroll()

    def closed(self) -> None:
        if self.forecast:
            self.forecast.stop()
        self.forecast, self._looked = None, False

    def _look(self) -> None:
        """A damaged battle is reported when the player goes back to it."""
        self._looked, self.engaged = True, self.kept.is_engaged
        with suppress(FileError):
            begun = self.kept.battle_so_far()
            self.table = begun.last_table()
            if begun.waiting:
                self.forecast = BattleForecast(self.kept.worker, self.cruise, begun)
        self._view.camera.fit((ship.at for ship in self.table.every(Ship)), margin=9)

    def frame(self, ui: Ui, box: Box) -> None:
        if not self._looked:
            self._look()
        footer, box = box.cut_bottom(FOOTER, GAP)
        story, right = box.cut_left(max(400, box.w * 0.36), GAP)
        odds, preview = right.cut_bottom(_ODDS, GAP)
        for card in (story, odds):
            figures.card(ui, card, radius=10)
        consequences, story = story.inset(theme.PAD, 14).cut_bottom(_ODDS - 28, gap=6)
        self._story(ui, Column(story))
        self._consequences(ui, Column(consequences))
        forces.draw_preview(ui, preview.inset(1), self._terrain(ui, self.table), self._view)
        self._odds(ui, Column(odds.inset(theme.PAD, 10), gap=4))
        if self._resolving and self.forecast and not ui.inert:
            ui.label("The computer is fighting it…", footer, theme.LEAD, theme.ACCENT, "right")
            ui.wake_in(_POLL_SECONDS)
            if record := self.forecast.battle():
                self.kept.settle(record)
        else:
            self._buttons(ui, footer)

    def _story(self, ui: Ui, column: Column) -> None:
        cruise, table = self.cruise, self.table
        (contact,) = cruise.contacts
        page_title(ui, column, f"At {contact.place}", contact.prospect.name, theme.ACCENT)
        with self._scroll.area(ui, column.rest._replace(w=column.box.w + 10)) as rows:
            for entry in cruise.log:
                for line in entry.lines if entry.leg == cruise.leg else ():
                    ui.paragraph(line, rows, theme.BOLD, theme.WARN)
                    rows.skip(6)
            rows.skip(4)
            forces.prose(ui, rows, filled_in(contact.prospect.briefing, cruise, contact))
            figures.heading(ui, rows.take(24), f"Your orders · {table.last_turn} turns")
            ui.paragraph(_orders(table), rows)
            if contact.prospect.encounter.wants_capture and not self.engaged:
                ready = self._boarders
                colour = theme.MUTED if ready > _FEW_BOARDERS else theme.BAD
                words = f"You have {counted(ready, 'marine')} in launches to board her with."
                ui.paragraph(words, rows, colour=colour)
            rows.skip(8)
            figures.heading(ui, rows.take(24), table.side(THEIRS).name)
            for ship in table.every(Ship):
                if ship.first_side == THEIRS:
                    held = ship.side == OURS and ship.status is not Status.DESTROYED
                    tag = "yours" if held else state_of(table, ship)
                    tint = theme.GOOD if held else theme.MUTED
                    aboard = ship.marines + ship.crew
                    note = f"{ship.design.title} · {aboard} aboard"
                    forces.ship_row(ui, rows.take(forces.SHIP_ROW), table, ship, note, tag, tint)

    def _consequences(self, ui: Ui, column: Column) -> None:
        cruise = self.cruise
        (contact,) = cruise.contacts
        figures.heading(ui, column.take(24), "If you win")
        draw_rewards(ui, column.take(38), cruise, contact, contact.quarry)
        if not self.engaged:
            figures.heading(ui, column.take(24), "If you run")
            ui.paragraph(voyage.cost_of_running(cruise), column, theme.SMALL, theme.MUTED)

    def _odds(self, ui: Ui, column: Column) -> None:
        (enemy, own), head = self._strengths, column.take(24)
        trials = self.forecast.trials if self.forecast else []
        lost = sum(not trial.won for trial in trials)
        word, ink = risk_of(lost, len(trials)) if trials else force_of(enemy, own)
        ui.label(word, head, theme.HEADING, ink)
        ui.label(f"{enemy} points, against your {own}", head, colour=theme.MUTED, align="right")
        if not self.forecast:
            return
        if self.forecast.running:
            ui.wake_in(_POLL_SECONDS)
        figures.heading(
            ui, column.take(22), f"If the computer fights it: {len(trials)} of {TRIALS} trials"
        )
        if not trials:
            ui.label("Working it out…", column.take(21), colour=theme.MUTED)
            return
        for label, count, colour in (
            ("Victory", len(trials) - lost, theme.GOOD),
            ("A prize taken", sum(trial.took_a_prize for trial in trials), theme.ACCENT),
            ("A ship lost", sum(trial.lost_a_ship for trial in trials), theme.BAD),
        ):
            figures.chance_bar(ui, column.take(21), label, count / len(trials), colour)

    def _buttons(self, ui: Ui, box: Box) -> None:
        cruise = self.cruise
        tip = "The quick computer plays both sides. You can watch the replay."
        finish = "Let the computer finish" if self.engaged else "Let the computer fight"
        actions = [
            *([] if self.engaged else [Action("Run", self._run, "r")]),
            Action(finish, self._resolve, "a", bool(self.forecast), tip),
            Action("Back to the battle" if self.engaged else "Take command", self.fight, "enter"),
        ]
        words, room = box.cut_left(52)
        ui.label("Enemy", words, theme.SMALL_BOLD, theme.SIDES[1])
        levels = list(_OPPONENTS.values())
        now = levels.index(cruise.opponent) if cruise.opponent in levels else 0
        chosen = tabs(ui, room.cut_left(296)[0].inset(0, 4), list(_OPPONENTS), now, theme.SIDES[1])
        if chosen != now:
            self.kept.advance(replace(cruise, opponent=levels[chosen]))
        forces.action_row(ui, box, actions)

    def _resolve(self) -> None:
        self._resolving = True

    def _run(self) -> None:
        def run() -> None:
            self.kept.advance(voyage.run_away(self.cruise))

        self.app.confirm("Run for it?", voyage.cost_of_running(self.cruise), "Run", run)

    def fight(self) -> None:
        """Begins the battle or goes on with it. One that turns out to be over is settled."""
        try:
            resumed = self.kept.battle()
        except FileError as error:
            text = f"{error}.\n\nIt can be kept under another name, and the battle begun again."
            self.app.confirm("This battle cannot be opened", text, "Begin again", self._begin_again)
            return
        if not resumed:
            return
        match, notice = resumed
        self.closed()
        session = Session(match, LegAutosave(self.kept.battle_file))
        self.app.push(CruiseBattle(session, lambda: self.kept.settle(match.record())))
        if notice:
            self.app.message("This turn begins again", notice)

    def _begin_again(self) -> None:
        with errors_shown(self.app):
            self.kept.set_battle_aside()
            self.fight()


def _orders(table: Table) -> str:
    """What wins the battle, and any ship whose loss ends it."""
    hunted = (table.ship(goal.destroy) for goal in table.side(THEIRS).goals if goal.destroy)
    warnings = (f"Do not lose {ship.name}." for ship in hunted)
    return " ".join((f"{forces.objective_text(table, table.side(OURS))}.", *warnings))
