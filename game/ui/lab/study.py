"""What the lab is looking at: a set-up, who boards whom, and the plans of both sides."""

from typing import NamedTuple

from msgspec.structs import replace

from game.background import Soon
from game.editing import edits
from game.editing.lab_setup import LabSetup, UnitDesign, pairing
from game.files.library import Library
from game.match.boarding_rehearsal import defenders_view, try_ship, try_wave
from game.match.force_planning import Force, craft_in_flight
from game.model.answers import Attack, Flight
from game.model.designs import FighterKind, title_of
from game.model.events import Event
from game.model.scenario import Scenario
from game.model.table import Table
from game.model.units import Launch, Party, Ship, Unit
from game.players.suggestions.defence import suggest_defence
from game.rules.boarding.contact import check_party
from game.rules.refusal import Refusal
from game.rules.terrain.kinds import terrain_name
from game.rules.terrain.sight import rock_at
from game.ui.approach.intercept import InterceptView
from game.ui.approach.work import Cached
from game.ui.battle.tools.defence import DefenceTool
from game.ui.lab.tools import LabIntercept, LabWave
from game.ui.table.view import TableView


class StudyDraft(NamedTuple):
    """What undo brings back."""

    lab_setup: LabSetup
    hand_drawn: dict[str, Flight]


class Study:
    def __init__(
        self,
        lab_setup: LabSetup,
        library: Library,
        boarder: str,
        target: str,
        party: Party | None = None,
    ) -> None:
        """`party` is for a ship."""
        self.lab_setup, self.library, self.stage = lab_setup, library, TableView()
        self.table = lab_setup.table()
        self._party = party
        self._defence = Cached(self._meet)
        self._intercepts = Soon(InterceptView)
        self._target = target
        self.objection = ""
        """Why the last edit was not made."""
        self.attack = self._tool_for(boarder)
        self.selected = boarder

    @property
    def unit(self) -> Unit:
        """The selected unit or, if that has gone, the boarder."""
        unit = self.table.units.get(self.selected)
        return unit if unit and unit.active else self.boarder

    @property
    def boarder(self) -> Launch | Ship:
        return self.attack.approach.launch if isinstance(self.attack, LabWave) else self.attack.ship

    @property
    def target(self) -> Ship:
        if isinstance(self.attack, LabWave) and (
            board := self.attack.approach.plotter.flight.board
        ):
            self._target = board
        return self.table.ship(self._target)

    @property
    def refusal(self) -> Refusal | None:
        attack = self.attack
        return attack.refusal(attack.draft()) if isinstance(attack, LabWave) else None

    @property
    def defence(self) -> DefenceTool | None:
        """It starts again from the suggestion whenever the wave or the table changes."""
        if isinstance(self.attack, LabWave) and not self.refusal:
            return self._defence(self.table, self.boarder.side, self.attack.draft())
        return None

    @property
    def draft(self) -> StudyDraft:
        return StudyDraft(
            self.lab_setup, self.attack.hand_drawn if isinstance(self.attack, LabWave) else {}
        )

    def restore(self, draft: StudyDraft) -> None:
        if isinstance(self.attack, LabWave):
            self.attack.redraw(draft.hand_drawn)
        self.edit(draft.lab_setup)

    def edit(self, lab_setup: LabSetup) -> None:
        boarder, target = self.boarder, self.target
        self.lab_setup, self.table = lab_setup, lab_setup.table()
        pair = pairing(self.table, boarder, target)
        assert pair  # See `can_remove`.
        (boarder, target), self._target = pair, pair[1].id
        wave = self.attack
        if (
            isinstance(wave, LabWave)
            and isinstance(boarder, Launch)
            and boarder.side == wave.question.side
        ):
            wave.rearrange(self.table, boarder.id, target)
        else:
            self.attack = self._tool_for(boarder.id)

    def try_edit(self, lab_setup: LabSetup) -> None:
        """Makes the edit only if a file of it would load: a scenario's limits bind the lab too."""
        if fault := lab_setup.fault():
            self.objection = title_of(fault)
        else:
            self.edit(lab_setup)

    def arrange(self, scenario: Scenario) -> None:
        """Takes a change to where things are, unless it would leave a unit inside a rock."""
        if scenario == self.lab_setup.scenario:
            return
        for unit in edits.all_units(scenario):
            if rock := rock_at(scenario.terrain, unit.at):
                name = self.table.units[unit.id].name
                self.objection = f"{name} cannot be inside {terrain_name(rock)}."
                return
        self.objection = ""
        self.edit(replace(self.lab_setup, scenario=scenario))

    def refit(self, unit: Unit, design: UnitDesign) -> None:
        self.try_edit(self.lab_setup.refitted(unit, design, self.library))

    def field(self, force: Force) -> None:
        """Puts a force where the boarder is, in place of all that side's craft in flight."""
        lab_setup, side, at = self.lab_setup, self.boarder.side, self.boarder.at
        for key in craft_in_flight(self.table, side):
            lab_setup = lab_setup.without(key)
        for _ in range(force.launches):
            lab_setup = lab_setup.added(side, force.design, at, self.library)
        for _ in range(force.groups):
            lab_setup = lab_setup.added(side, FighterKind.STANDARD, force.escort_at, self.library)
        self.try_edit(lab_setup)
        if not self.objection:  # A new tool, so that no path or job is left from the old craft
            self.attack = self._tool_for(self.boarder.id)

    def send(self, party: Party) -> None:
        """Chooses who boards from the ship, which keeps its order."""
        was, self._party = self.attack, party
        self.attack = self._tool_for(self.boarder.id)
        if isinstance(was, LabIntercept) and isinstance(self.attack, LabIntercept):
            self.attack.chosen = was.order

    def can_remove(self, unit: Unit) -> bool:
        """Each side must keep something, and there must still be a boarder and a target."""
        table = self.lab_setup.without(unit.id).table()
        sides = {each.side for each in table.units.values() if each.active}
        return len(sides) == 2 and bool(pairing(table, self.boarder, self.target))

    def can_board_with(self, unit: Unit) -> bool:
        enemies = self.table.active(Ship, self.table.enemy_of(unit.side))
        return isinstance(unit, Launch | Ship) and bool(enemies)

    def board_with(self, unit: Launch | Ship) -> None:
        if isinstance(self.attack, LabWave) and unit.id in self.attack.approach.studies:
            self.attack.rearrange(self.table, unit.id, self.target)
        elif pair := pairing(self.table, unit, self.target):
            self._target, self._party = pair[1].id, None
            self.attack = self._tool_for(unit.id)

    def aim_at(self, ship: Ship) -> None:
        self._target = ship.id
        if isinstance(self.attack, LabWave):
            self.attack.aim_at(ship)
        else:
            self.attack = self._tool_for(self.boarder.id)

    def attempt(self, seed: int) -> list[Event]:
        attack = self.attack
        if isinstance(attack, LabIntercept):
            party = attack.party
            return try_ship(self.table, attack.ship, attack.order, self.target, seed, party)
        assert self.defence
        return try_wave(self.table, self.boarder.side, attack.draft(), self.defence.draft(), seed)

    def _tool_for(self, boarder_id: str) -> LabWave | LabIntercept:
        boarder, target = self.table.gunship(boarder_id), self.table.ship(self._target)
        if isinstance(boarder, Launch):
            return LabWave(self.table, self.stage, boarder, target)
        if self._party:
            try:
                check_party(self.table, boarder, self._party)
            except Refusal:  # She has been refitted, or has lost crew.
                self._party = None
        return LabIntercept(self.table, self.stage, boarder, target, self._party, self._intercepts)

    def _meet(self, table: Table, side: str, attack: Attack) -> DefenceTool:
        table, question = defenders_view(table, side, attack)
        tool = DefenceTool(table, question, self.stage)
        tool.load(suggest_defence(table, question))
        return tool
