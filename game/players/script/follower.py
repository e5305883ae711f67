"""Answers the engine's questions, for both sides, from a script."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from game.model import answers, questions
from game.model.answers import Answer
from game.model.events import Event, Kind, Step
from game.model.questions import View
from game.model.script import Concession, ScriptTurn
from game.model.table import Table
from game.model.units import Group, Ship
from game.odds.suggested_defence import suggested_defence
from game.players.script import lines as reading
from game.players.script.lines import LAST_STEPS, ScriptLine
from game.players.script.skip_reasons import as_measured, why_unused
from game.rules.engagement.allocation import path_openings
from game.rules.engagement.jobs import Paths, ship_paths, wave_paths
from game.rules.legality import check, why_not
from game.rules.refusal import Refusal
lazy from game.players.suggest import suggest


class Follower:
    """Each line is used once, or else skipped with an event. Collect those with `take_skips`."""

    def __init__(self, script: Sequence[ScriptTurn]) -> None:
        self._later = {turn.turn: turn for turn in script}
        self._turn = ScriptTurn(turn=0)
        self._step = Step.SETUP
        self._lines: list[ScriptLine] = []
        self._concession: Concession | None = None
        self._decisions: Counter[str] = Counter()
        self._skips: list[Event] = []

    def take_skips(self) -> list[Event]:
        skips, self._skips = self._skips, []
        return skips

    def reach(self, table: Table, turn: int, step: Step) -> None:
        """Notes how far the battle has come, and skips the lines whose moment has passed."""
        if turn != self._turn.turn:
            self.reach(table, self._turn.turn, Step.END)
            self._begin(self._later.pop(turn, ScriptTurn(turn=turn)))
        while self._lines and (last_step := LAST_STEPS[self._lines[0].key]) < step:
            self._step = last_step
            line = self._lines.pop(0)
            if refusal := why_unused(table, line):
                self._skip(table, line, refusal)
        self._step = step
        if step is Step.END and self._concession:
            self._note("V1", "Skipped the concession: that side had no decision left this turn")
            self._concession = None

    def end(self) -> None:
        """Skips all that is left, since the battle is over."""
        if self._lines or self._later:
            self._note("V1", "Skipped the rest of the script: the battle ends here")
        self._lines, self._later, self._concession = [], {}, None

    def answer(self, view: View) -> Answer:
        question = view.question
        self.reach(view.table, view.table.turn, question.step)
        if self._concession == Concession(question.side, self._decisions[question.side]):
            self._warn_of_conceding(view.table, question.side)
            return answers.Concede()
        self._decisions[question.side] += 1
        return self._for_one_unit(view) or self._for_the_side(view)

    def _warn_of_conceding(self, table: Table, side: str) -> None:
        """Orders that are never carried out would otherwise vanish without a word."""
        turn = self._turn
        is_early = self._step < Step.MOVE if turn.concede == side else self._step is Step.ORDERS
        if is_early and not self._decisions[side] and reading.lines_of(turn):
            self._note(
                "V1",
                f"{table.side(side).name} concedes before turn {turn.turn} is played, so its lines "
                f"are skipped. To play it first, put `concede` under a turn {turn.turn + 1}",
            )
            self._lines = []

    def _begin(self, turn: ScriptTurn) -> None:
        self._turn = turn
        self._lines = reading.lines_of(turn)
        self._decisions.clear()
        concede = turn.concede
        self._concession = Concession(concede) if isinstance(concede, str) else concede

    def _for_one_unit(self, view: View) -> Answer | None:
        """The answer, if the question is one that a single line settles."""
        table = view.table

        def first(
            key: str, units: Collection[str], read: Callable[[ScriptLine], Answer]
        ) -> Answer | None:
            while line := next((x for x in self._lines if x.key == key and x.unit in units), None):
                self._lines.remove(line)
                try:
                    check(view, answer := read(line))
                except Refusal as refusal:
                    self._skip(table, line, refusal)
                else:
                    return answer
            return None

        match view.question:
            case questions.AskGroupMove(step=step, groups=groups):
                key = "moves" if step is Step.FIGHTERS else "second_moves"
                return first(key, groups, reading.move_of) or answers.GroupMove(groups[0])
            case questions.AskSalvos(ships=ships):
                return first("salvos", ships, reading.salvos_of) or answers.Salvos(ships[0])
            case questions.AskAttempt(ship=ship):
                is_open = any(x.unit == ship and reading.takes_escorts(x) for x in self._lines)
                attempt = first("board", [ship], lambda line: reading.attempt_of(table, line))
                if is_open and isinstance(attempt, answers.Attempt):
                    return self._escorted(view, attempt, table.ship(ship))
                return attempt or answers.Attempt()
            case questions.AskVolley(units=units):
                volley = first("fire", units, lambda line: reading.volley_of(table, line))
                return volley or answers.Volley(units[0])
            case questions.AskBank(ship=ship):
                bank = first("banks", [ship], lambda line: answers.Bank(line.value))
                return bank or suggest(view)
            case questions.AskStations(ship=ship):
                stations = first("stations", [ship], lambda line: answers.Stations(line.value))
                return stations or suggest(view)
        return None

    def _for_the_side(self, view: View) -> Answer:
        question = view.question
        match question:
            case questions.AskDeployment():
                return answers.Deployment()
            case questions.AskOrders():
                due = self._take(view, "orders", "release", "mines", "shroud")
                return self._sift(view, due, lambda lines: answers.Orders(reading.orders_of(lines)))
            case questions.AskAttack(step=Step.APPROACH):
                return self._wave(view)
            case questions.AskAttack():
                return self._sift(view, self._take(view, "strikes"), _attack)
            case questions.AskDefence(engagement=engagement):
                return self._defended(view, engagement)
        silence, due = suggest(view), self._take(view, "repairs", "jury_rig")
        return self._sift(view, due, lambda lines: _repairs(lines, silence))

    def _take(self, view: View, *keys: str) -> list[ScriptLine]:
        """Removes and returns the lines that the side has under these keys."""
        own = {unit.id for unit in view.table.units.values() if unit.side == view.question.side}
        due = [line for line in self._lines if line.key in keys and line.unit in own]
        self._lines = [x for x in self._lines if not (x.key in keys and x.unit in own)]
        return due

    def _put_back(self, lines: list[ScriptLine]) -> None:
        self._lines = sorted([*lines, *self._lines], key=lambda line: LAST_STEPS[line.key])

    def _wave(self, view: View) -> Answer:
        flights = self._sift(view, self._take(view, "flights"), _attack)
        assert isinstance(flights, answers.Attack)
        jobs = self._jobs(view, wave_paths(view.table, view.question.side, flights.flights))
        return self._sift(view, jobs, lambda lines: replace(flights, jobs=reading.jobs_of(lines)))

    def _escorted(self, view: View, attempt: answers.Attempt, ship: Ship) -> Answer:
        jobs = self._jobs(view, ship_paths(ship))
        return self._sift(view, jobs, lambda lines: replace(attempt, jobs=reading.jobs_of(lines)))

    def _jobs(self, view: View, paths: Paths) -> list[ScriptLine]:
        """A group whose target bears on none of these paths waits, if a ship is yet to board."""
        table, side, lines = view.table, view.question.side, self._take(view, "jobs")
        if not any(
            table.units[x.unit].side == side for x in filter(reading.takes_escorts, self._lines)
        ):
            return lines
        enemy = table.enemy_of(side)
        bearing = {x.unit for each in paths.items() for x in path_openings(table, enemy, *each)}
        waiting = [
            line
            for line in lines
            if isinstance(table.units[line.unit], Group)
            and line.value
            and reading.job_of(line).target not in bearing
        ]
        self._put_back(waiting)
        return [line for line in lines if line not in waiting]

    def _defended(self, view: View, engagement: questions.Engagement) -> Answer:
        """Fire at a ship, or at its escort, waits for that ship's own engagement (B3).

        Bolts are engaged first, and fire at anything else waits until they have burst (A6).
        """
        table = view.table
        key = "defence" if engagement.step is Step.APPROACH else "strike_defence"
        later: set[str] = set()
        if any(line.key == "board" for line in self._lines):
            later = {unit.id for unit in (*table.active(Ship), *table.active(Group))}
            later -= {*engagement.paths, *engagement.jobs}
        if engagement.bolts:
            later = table.units.keys() - engagement.bolts
        parts = [reading.parted(line, later) for line in self._take(view, key)]
        due = [line for now, _ in parts for line in now]
        self._put_back([line for _, rest in parts for line in rest])
        section, silence = getattr(self._turn, key), answers.Defence()
        if not isinstance(section, tuple):
            busy = section.keys() - {line.unit for line in due}
            suggested = suggested_defence(table, engagement).allocations
            silence = answers.Defence(tuple(x for x in suggested if x.unit not in busy))
        return self._sift(view, due, lambda lines: _defence(table, lines, silence))

    def _sift(
        self, view: View, lines: list[ScriptLine], read: Callable[[list[ScriptLine]], Answer]
    ) -> Answer:
        """The answer of those lines that can be obeyed together, the earlier ones first."""
        if not why_not(view, whole := read(lines)):
            return whole
        kept: list[ScriptLine] = []
        for line in lines:
            if refusal := why_not(view, read([*kept, line])):
                self._skip(view.table, line, refusal)
            else:
                kept.append(line)
        return read(kept)

    def _skip(self, table: Table, line: ScriptLine, refusal: Refusal) -> None:
        text = f"Skipped the line for {line.unit} under {line.key}: {refusal.reason}"
        self._note(refusal.rule, text + as_measured(table, line), line.unit)

    def _note(self, rule: str, text: str, unit: str | None = None) -> None:
        turn, step = self._turn.turn, self._step
        self._skips.append(
            Event(turn=turn, step=step, kind=Kind.SKIPPED, rule=rule, text=text, unit=unit)
        )


def _attack(lines: list[ScriptLine]) -> Answer:
    flights = {line.unit: line.value for line in lines if line.key == "flights"}
    return answers.Attack(flights, reading.jobs_of(lines))


def _defence(table: Table, lines: list[ScriptLine], silence: answers.Defence) -> Answer:
    """Units with no line do as they would if the script were silent, here and in `_repairs`."""
    spoken = {line.unit for line in lines}
    stated = [each for line in lines for each in reading.allocations_of(table, line)]
    return answers.Defence((*stated, *(x for x in silence.allocations if x.unit not in spoken)))


def _repairs(lines: list[ScriptLine], silence: Answer) -> Answer:
    assert isinstance(silence, answers.Repairs)
    spoken = {line.unit for line in lines}
    stated = [each for line in lines for each in reading.repairs_of(line)]
    return answers.Repairs((*stated, *(x for x in silence.repairs if x.ship not in spoken)))
