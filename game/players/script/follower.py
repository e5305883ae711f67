"""Answers the engine's questions, for both sides, from a script."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from game.model import answers, questions
from game.model.answers import Answer
from game.model.events import Event, Kind, Step
from game.model.questions import View
from game.model.script import Concession, ScriptTurn
from game.model.table import Table
from game.players.script import lines as reading
from game.players.script.lines import LAST_STEPS, ScriptLine
from game.players.script.skip_reasons import why_unused
from game.players.suggest import suggest
from game.rules.legality import check, why_not
from game.rules.refusal import Refusal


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
                self._skip(line, refusal)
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
            return answers.Concede()
        self._decisions[question.side] += 1
        return self._for_one_unit(view) or self._for_the_side(view)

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
                    self._skip(line, refusal)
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
                attempt = first("board", [ship], lambda line: reading.attempt_of(table, line))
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
        table, question = view.table, view.question
        in_wave = question.step is Step.APPROACH

        def obeyed(keys: Collection[str], read: Callable[[list[ScriptLine]], Answer]) -> Answer:
            own = {unit.id for unit in table.units.values() if unit.side == question.side}
            due = [line for line in self._lines if line.key in keys and line.unit in own]
            self._lines = [x for x in self._lines if not (x.key in keys and x.unit in own)]
            return self._sift(view, due, read)

        match question:
            case questions.AskOrders():
                keys = "orders", "release", "mines"
                return obeyed(keys, lambda lines: answers.Orders(reading.orders_of(lines)))
            case questions.AskAttack():
                return obeyed(("flights", "jobs") if in_wave else ("strikes",), _attack)
            case questions.AskDefence():
                key = "defence" if in_wave else "strike_defence"
                is_complete = isinstance(getattr(self._turn, key), tuple)
                silence = answers.Defence() if is_complete else suggest(view)
                return obeyed([key], lambda lines: _defence(table, lines, silence))
        silence = suggest(view)
        return obeyed(("repairs", "jury_rig"), lambda lines: _repairs(lines, silence))

    def _sift(
        self, view: View, lines: list[ScriptLine], read: Callable[[list[ScriptLine]], Answer]
    ) -> Answer:
        """The answer of those lines that can be obeyed together, the earlier ones first."""
        if not why_not(view, whole := read(lines)):
            return whole
        kept: list[ScriptLine] = []
        for line in lines:
            if refusal := why_not(view, read([*kept, line])):
                self._skip(line, refusal)
            else:
                kept.append(line)
        return read(kept)

    def _skip(self, line: ScriptLine, refusal: Refusal) -> None:
        text = f"Skipped the line for {line.unit} under {line.key}: {refusal.reason}"
        self._note(refusal.rule, text, line.unit)

    def _note(self, rule: str, text: str, unit: str | None = None) -> None:
        turn, step = self._turn.turn, self._step
        self._skips.append(
            Event(turn=turn, step=step, kind=Kind.SKIPPED, rule=rule, text=text, unit=unit)
        )


def _attack(lines: list[ScriptLine]) -> Answer:
    return answers.Attack(
        {line.unit: line.value for line in lines if line.key == "flights"},
        {line.unit: reading.job_of(line) for line in lines if line.key != "flights" and line.value},
    )


def _defence(table: Table, lines: list[ScriptLine], silence: Answer) -> Answer:
    """Units with no line do as they would if the script were silent, here and in `_repairs`."""
    assert isinstance(silence, answers.Defence)
    spoken = {line.unit for line in lines}
    stated = [each for line in lines for each in reading.allocations_of(table, line)]
    return answers.Defence((*stated, *(x for x in silence.allocations if x.unit not in spoken)))


def _repairs(lines: list[ScriptLine], silence: Answer) -> Answer:
    assert isinstance(silence, answers.Repairs)
    spoken = {line.unit for line in lines}
    stated = [each for line in lines for each in reading.repairs_of(line)]
    return answers.Repairs((*stated, *(x for x in silence.repairs if x.ship not in spoken)))
