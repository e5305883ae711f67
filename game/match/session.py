"""A match as it is played at one screen: who answers, what can be undone, and the autosave."""

from pathlib import Path
from typing import NamedTuple

from game.background import Soon
from game.files.saves import write_save
from game.files.turn_notes import noted
from game.match.autosave import Autosave
from game.match.foregone import foregone_answer
from game.match.match import Match
from game.match.processes import Thinker
from game.match.progress import record_result
from game.match.standing_orders import duty_of, standing_answer
from game.model.answers import Answer, Attack, Orders
from game.model.corrections import Corrections
from game.model.orders import Order
from game.model.questions import (
    AskDeployment,
    AskOrders,
    AskRoll,
    Question,
    View,
)
from game.model.standing_orders import StandingOrders
from game.players.computer.levels import Level, derived_seed
lazy from game.players.computer.order_reasons import flight_reasons, order_reasons
lazy from game.players.computer.player import decide
lazy from game.players.suggestions.reasons import reason


class OfferedAnswer(NamedTuple):
    answer: Answer
    foregone: bool
    """Whether no other answer could change anything, so that nobody need be asked."""


class Advice(NamedTuple):
    answer: Answer
    reasons: dict[str, str]
    """A sentence for each unit that moves, or one for all."""


class Session:
    at_a_table = True
    """Whether the players may roll their own dice and correct the table (T7)."""
    must_delegate = False
    """Whether standing orders answer every question that they can, as in a game by letter."""
    awaited_is = "is thinking…"
    """What to say, after its name, of a side that is not played at this screen."""

    def __init__(self, match: Match, autosave: Autosave | None = None) -> None:
        self.match = match
        self.autosave = autosave
        self._named = False
        """Whether the player has saved it under a name since the last decision."""
        self._thinker = Thinker()
        self._decided, self._offered = Soon(_quick_answer), Soon(_offer)
        self._by_hand: list[bool] = []
        """For each answer that can be taken back, whether a person gave it."""
        self._rest_of_step: tuple[object, ...] | None = None
        """The step whose remaining questions a side has delegated, this once."""
        if any(level != Level.QUICK for level in match.computers.values()):
            self._thinker.start()

    def answer(self, answer: Answer, by_hand: bool = True) -> None:
        self.match.answer(answer)
        self._changed(by_hand)
        if self.autosave:  # A battle that is not kept, such as a lesson, does not count.
            record_result(self.match)

    def correct(self, corrections: Corrections) -> None:
        self.match.correct(corrections)
        self._changed(by_hand=True)

    def use_own_dice(self, on: bool) -> None:
        self.match.use_own_dice(on)
        self._changed(by_hand=False)

    def note(self, turn: int, note: str) -> None:
        self.match.notes = noted(self.match.notes, turn, note)
        self._save()

    def _changed(self, by_hand: bool) -> None:
        self._by_hand.append(by_hand)
        del self._by_hand[: max(0, len(self._by_hand) - self.match.undo_depth)]
        self._save()

    def close(self) -> None:
        self._thinker.close()
        if self.autosave:
            self.autosave.close()

    def is_saved(self) -> bool:
        """A battle is saved by the autosave, once its write has ended, or else under a name."""
        return self._named or bool(self.autosave and not self.autosave.is_behind())

    def secure(self) -> bool:
        """Whether the battle can be left. An autosave that failed is first tried again."""
        if not self.is_saved():
            self._save()
        return self.is_saved()

    @property
    def can_save_as(self) -> bool:
        return True

    def save_to(self, path: Path) -> None:
        """Writes the battle under a name. Raises FileError."""
        write_save(path, self.match.record())
        self._named = True

    def _save(self) -> None:
        self._named = False
        if self.autosave:
            self.autosave.save(self.match.record())

    # Undo

    @property
    def can_undo(self) -> bool:
        return any(self._by_hand)

    def undo(self) -> Answer | None:
        """Goes back to a person's last answer, which it returns, or to their last correction."""
        self._rest_of_step = None
        while not self._by_hand.pop():
            self.match.undo()
        answer = self.match.undo()
        self._save()
        return answer

    def seal(self) -> None:
        """Nothing so far can be undone: that would show one side's orders to the other."""
        self._by_hand.clear()

    # Who answers

    def is_computer(self, side: str) -> bool:
        return side in self.match.computers

    def computer_is_asked(self, question: Question) -> bool:
        """Real dice are rolled by the people at the table, whoever's they are."""
        return self.is_computer(question.side) and not isinstance(question, AskRoll)

    def needs_hand_over(self, question: Question | None) -> bool:
        return isinstance(question, AskOrders | AskDeployment) and not self.match.computers

    def computer_answer(self) -> Answer | None:
        """None while it is thinking."""
        view = self.match.view
        level = self.match.computers[view.question.side]
        if level in set(Level) - {Level.QUICK}:
            return self._thinker.poll(decide, Level(level), view, self._computer_seed)
        return self._decided(view, self._computer_seed)

    def advice(self) -> Advice | None:
        """What the expert would do. It is worked out in another process: ask until it comes."""
        return self._thinker.poll(_advice, self.match.view, self._computer_seed)

    @property
    def _computer_seed(self) -> int:
        return derived_seed(self.match.seed, "computer")

    # Standing orders

    @property
    def people(self) -> list[str]:
        """The sides that are played at this screen."""
        return [side.id for side in self.match.table.sides if not self.is_computer(side.id)]

    def standing_orders(self, side: str) -> StandingOrders:
        return self.match.standing_orders.get(side, StandingOrders())

    def set_standing_orders(self, side: str, standing: StandingOrders) -> None:
        self.match.standing_orders[side] = standing
        self._rest_of_step = None
        self._save()

    @property
    def conceder(self) -> str | None:
        """The side for which the person at the screen may concede now, if any."""
        question = self.match.question
        if not question or self.is_computer(question.side) or isinstance(question, AskRoll):
            return None
        return question.side

    def delegate_rest_of_step(self, question: Question) -> None:
        self._rest_of_step = View(self.match.table, question).occasion

    def written_orders(self) -> dict[str, Order]:
        """The asked side's own orders, unless the other side's player can see the screen (T2)."""
        side = self.match.view.question.side
        return self.match.written_orders(side) if self.people == [side] else {}

    def offer(self) -> OfferedAnswer | None:
        """What to suggest to the person who is asked, or None while that is being worked out.

        At a shared screen it gives away no aim.
        """
        view = self.match.view
        alone = self.people == [view.question.side]
        standing = self.standing_orders(view.question.side) if alone else StandingOrders()
        return self._offered(standing, view, self.written_orders())

    def is_delegated(self, question: Question) -> bool:
        duties = self.standing_orders(question.side).duties
        occasion = View(self.match.table, question).occasion
        return duty_of(question) in duties or self._rest_of_step == occasion

    def delegated_answer(self) -> Answer | None:
        """None while it is being worked out."""
        view = self.match.view
        standing = self.standing_orders(view.question.side)
        offer = self._offered(standing, view, self.written_orders())
        return offer.answer if offer else None


def _offer(standing: StandingOrders, view: View, written: dict[str, Order]) -> OfferedAnswer:
    foregone = foregone_answer(view)
    return OfferedAnswer(foregone or standing_answer(standing, view, written), bool(foregone))


def _quick_answer(view: View, seed: int) -> Answer:
    return decide(Level.QUICK, view, seed)


def _advice(view: View, seed: int) -> Advice:
    answer = decide(Level.EXPERT, view, seed)
    if isinstance(answer, Orders):
        return Advice(answer, order_reasons(view.table, view.question.side, answer))
    if isinstance(answer, Attack) and answer.flights:
        return Advice(answer, flight_reasons(view.table, answer))
    return Advice(answer, {"": reason(view, answer)})
