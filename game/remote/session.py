"""A remote game as the window plays it: a session whose other seat is the friend."""

from msgspec.structs import replace

from game.match.match import Match
from game.match.session import Session
from game.model.answers import Answer, Concede, Orders
from game.model.events import Event, Step
from game.model.orders import Order
from game.model.questions import AskOrders, Question, View
from game.model.standing_orders import Duty, StandingOrders
from game.remote.courier import Courier, Sight


class RemoteMatch(Match):
    """It follows the courier, and never rolls a die of its own. So nothing can be undone."""

    def __init__(self, courier: Courier, sight: Sight) -> None:
        super().__init__(sight.record.scenario, sight.record.seed, past=(sight.record, sight.state))
        self.courier, self.sight = courier, sight
        self._answered: View | None = None

    @property
    def asked(self) -> View | None:
        """Our question, unless its answer is on the way to the courier."""
        view = self.sight.asked
        return None if view is self._answered or self.courier.stopped else view

    @property
    def question(self) -> Question | None:
        """Whenever the battle does not wait for us, it is shown as waiting for the friend."""
        if self.table.outcome:
            return None
        if view := self.asked:
            return view.question
        waiting = self._state.question or AskOrders("", Step.SETUP, ())
        return replace(waiting, side=self.sight.friend)

    @property
    def view(self) -> View:
        assert self.question
        return View(self.table, self.question)

    def written_orders(self, side: str) -> dict[str, Order]:
        orders = self.sight.plan and self.sight.plan.answer
        to_come = side == self.sight.side and Step.ORDERS <= self._state.step < Step.MOVE
        return orders.orders if to_come and isinstance(orders, Orders) else {}

    def answer(self, answer: Answer) -> tuple[Event, ...]:
        """What comes of it is known only once the friend has given their half of the dice."""
        if (view := self.asked) or isinstance(answer, Concede):
            self._answered = view or self._answered
            self.courier.decide(answer)
        return ()

    def catch_up(self) -> tuple[Event, ...]:
        """Returns what has happened since it was last called."""
        self.sight = sight = self.courier.sight or self.sight
        news = sight.record.events[len(self.events) :]
        self.events += news
        self.decisions, self.seed = list(sight.record.decisions), sight.record.seed
        self._state = sight.state
        return news


class RemoteSession(Session):
    at_a_table = False
    match: RemoteMatch

    def __init__(self, courier: Courier) -> None:
        assert courier.sight
        super().__init__(RemoteMatch(courier, courier.sight))
        self.courier = courier
        self.must_delegate = bool(courier.stored.folder)
        self._standing = courier.stored.standing

    def answer(self, answer: Answer, by_hand: bool = True) -> None:
        self.match.answer(answer)

    def close(self) -> None:
        super().close()
        self.courier.close()

    @property
    def can_save_as(self) -> bool:
        """A battle under way is kept only in the game's own file."""
        return self.match.sight.over

    def is_saved(self) -> bool:
        return not self.courier.unsaved

    def is_computer(self, side: str) -> bool:
        """The friend is like the computer in this: nobody at this screen answers for them."""
        return side != self.match.sight.side

    @property
    def conceder(self) -> str | None:
        free = not (self.courier.stopped or self.courier.stored.papers.conceding)
        return self.match.sight.side if free and self.match.question else None

    def needs_hand_over(self, question: Question | None) -> bool:
        return False

    def computer_answer(self) -> Answer | None:
        return None

    @property
    def _computer_seed(self) -> int:
        return self.courier.private_seed

    def standing_orders(self, side: str) -> StandingOrders:
        return replace(self._standing, duties=tuple(Duty)) if self.must_delegate else self._standing

    def set_standing_orders(self, side: str, standing: StandingOrders) -> None:
        self._standing, self._rest_of_step = standing, None
        self.courier.set_standing_orders(standing)
