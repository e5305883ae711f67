"""Tells which of a replay's dice its script gave, and where they went astray or ran out."""

from msgspec.structs import replace

from game.model.events import Cause, Event, Kind, Step
from game.model.scenario import Scenario
from game.rules.phrases import counted

_SEED = 0


def has_typed_dice(scenario: Scenario) -> bool:
    return bool(scenario.dice) or any(turn.dice for turn in scenario.script)


def steady_seed(scenario: Scenario) -> int | None:
    """The file's seed. A script with typed dice always has one, so that each replay is the same."""
    return _SEED if scenario.seed is None and has_typed_dice(scenario) else scenario.seed


class DiceTally:
    """Counts each turn's faces against the script's. Events come in the order of their rolls."""

    def __init__(self, scenario: Scenario) -> None:
        self._any_typed = has_typed_dice(scenario)
        typed = {0: scenario.dice} | {line.turn: line.dice for line in scenario.script}
        self._typed = {turn: len(dice) for turn, dice in typed.items()}
        self._named = {turn for turn, dice in typed.items() if dice and isinstance(dice, dict)}
        """The rules keep the tally in these turns, whose dice stand with their rolls."""
        self._rolled = 0
        self._rolled_before: dict[Step, int] = {}
        """How many faces this turn had used when each of its steps began."""
        self._notes: list[Event] = []

    def tell(self, event: Event) -> list[Event]:
        """The event with its invented dice marked, after any note that is due."""
        if not self._any_typed:
            return [event]
        # A round of a melee, or a roll on the systems table and its result, is shown as one.
        notes = (
            [] if event.kind is Kind.MELEE or event.cause is Cause.SYSTEM_HIT else self.take_notes()
        )
        if event.kind is Kind.TURN:
            self._rolled, self._rolled_before = 0, {}
        if event.turn in self._named:
            return [*notes, event]
        typed = self._typed.get(event.turn, 0)
        first = self._rolled_before.setdefault(event.step, self._rolled)
        if event.kind is Kind.SKIPPED and event.unit and first < typed:
            warning = (
                f"Any dice typed for it go to other rolls: check the list from die {first + 1}"
            )
            event = replace(event, text=f"{event.text}. {warning}")
        count, left = len(event.roll.faces), typed - self._rolled
        self._rolled += count
        if 0 <= left < count:
            self._notes.append(_ran_out(event, typed, left))
        if invented := min(count, max(count - left, 0)):
            event = replace(event, roll=replace(event.roll, invented=invented))
        return [*notes, event]

    def take_notes(self) -> list[Event]:
        notes, self._notes = self._notes, []
        return notes


def _ran_out(event: Event, typed: int, left: int) -> Event:
    """`left` of the turn's typed faces remained for the event's roll, which needed more."""
    roll = f'"{event.text.rpartition(": ")[0] or event.text}"'
    when = "this turn" if event.turn else "the set-up"
    if typed:
        share = f", after {left} of its {len(event.roll.faces)}" if left else ""
        dice = counted(typed, "typed die", "typed dice")
        text = f"The {dice} ran out at {roll}{share}: the game rolled the rest for {when}"
    else:
        text = f"No dice were typed for {when}: the game rolled them all, from {roll}"
    return Event(turn=event.turn, step=event.step, kind=Kind.SKIPPED, rule="T1", text=text)
