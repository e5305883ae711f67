"""The protocol: whose move is due, and what it does. Both ends run it on the same moves.

It knows no secret and does no I/O. Its steps are generators that yield the move that they need
next, so they read in the order in which things happen.
"""

from collections.abc import Generator
from typing import Any, NamedTuple

from game.files.checks.record import answer_flaw
from game.files.errors import FileError
from game.files.scenarios import scenario_in
from game.model.answers import Answer, Concede, Orders
from game.model.events import Step
from game.model.questions import AskOrders, View
from game.remote import hashes
from game.remote.errors import Disagreement
from game.remote.moves import (
    Accept,
    Anchor,
    Answered,
    Early,
    Link,
    Move,
    Offer,
    Resign,
    Reveal,
    Seal,
    SecretPlan,
)
from game.remote.position import BattlePosition, is_secret
from game.rules import engine
from game.rules.legality import why_not
from game.rules.orders import early_part
from game.rules.refusal import Refusal

DECISIONS = (Seal, SecretPlan, Answered)
"""These moves wait for a player. The program makes the others as soon as they are due."""


class Due(NamedTuple):
    side: str
    kind: type[Move]


type _Step[Result] = Generator[Due, Any, Result]


class Referee:
    def __init__(self, offer: Offer) -> None:
        """Raises Disagreement if the scenario would be refused as a file."""
        try:
            self.scenario = scenario_in(offer.scenario, "the host's scenario")
        except FileError as error:
            raise Disagreement(str(error)) from error
        if offer.side not in (side.id for side in self.scenario.sides):
            raise Disagreement("the host's side is not in the scenario")
        self.offer = offer
        self.position = BattlePosition.before_any_dice(self.scenario)
        self.opening = self.position.table
        self.host, self.guest = offer.side, self.opening.enemy_of(offer.side)
        self.keys = {self.host: offer.key}
        self.seed = 0
        """The set-up's dice come from this. It decides no later roll."""
        self.asking: dict[str, View] = {}
        """The question of each side that has a decision to write."""
        self.round = 0
        """How many times the sides have been asked for secret plans."""
        self.links_given = {self.host: 0, self.guest: 0}
        self._last_links: dict[str, bytes] = {}
        """Each side's next link must hash to this: its last link, or a new anchor."""
        self._halves: dict[str, bytes] = {}
        self._last_writer = self.host
        self._steps = self._battle()
        self.due: Due | None = next(self._steps)
        """None once the battle is over."""

    def take(self, side: str, move: Move) -> None:
        """Raises Disagreement, after which the referee is of no more use."""
        if not self.due or side != self.due.side:
            raise Disagreement(f"{self._name(side)} moved out of turn")
        self._last_writer = side
        if isinstance(move, Resign) and self.due.kind in DECISIONS and side in self.asking:
            self.position, self.due, self.asking = self.position.conceded(side), None, {}
        elif isinstance(move, self.due.kind):
            try:
                self.due = self._steps.send(move)
            except StopIteration:
                self.due = None
        else:
            sent, wanted = type(move).__name__, self.due.kind.__name__
            raise Disagreement(f"{self._name(side)} sent {sent} where {wanted} was due")

    def _battle(self) -> _Step[None]:
        yield from self._set_up()
        while question := self.position.question:
            if self.offer.by_letter:
                yield from self._turn_by_letter()
            elif is_secret(question):
                yield from self._live_orders()
            else:
                answer = yield from self._open_answer()
                seed = yield from self._dice()
                self.position = self.position.seeded(seed).after(answer)

    def _set_up(self) -> _Step[None]:
        """Fixes the chains, the deployment and the set-up's dice."""
        yield from self._anchor(self.host)
        if not self.offer.by_letter:
            yield from self._accept()
        deploying = self.position.secret_views()
        plans, self.seed = yield from self._plans(deploying)
        start = BattlePosition(*engine.start(self.scenario, self.seed))
        self.position = start.played_by(plans) if deploying else start

    def _accept(self) -> _Step[None]:
        accept: Accept = yield Due(self.guest, Accept)
        self.keys[self.guest] = accept.key
        yield from self._anchor(self.guest)

    def _turn_by_letter(self) -> _Step[None]:
        table = self.position.table
        idle = {side.id: View(table, AskOrders(side.id, Step.ORDERS, ())) for side in table.sides}
        plans, seed = yield from self._plans(idle | self.position.secret_views())
        self.position = self.position.seeded(seed).played_by(plans)

    def _plans(self, views: dict[str, View]) -> _Step[tuple[dict[str, SecretPlan], int]]:
        """The host seals, the guest replies openly, and the host's link comes with the reveal."""
        self._ask_for_plans(views)
        seal = yield from self._seal(self.host)
        if self.guest not in self.keys:
            yield from self._accept()
        plans: dict[str, SecretPlan] = {self.guest: (yield Due(self.guest, SecretPlan))}
        self.asking = {}
        self._check(self.guest, views.get(self.guest), plans[self.guest].answer)
        yield from self._link(self.guest)
        plans[self.host] = yield from self._reveal(self.host, seal)
        self._check(self.host, views.get(self.host), plans[self.host].answer)
        yield from self._link(self.host)
        return plans, self._seed()

    def _live_orders(self) -> _Step[None]:
        """Steps 1 to 4, in which fighters and salvos are placed with the orders still sealed (T2).

        The engine runs on the orders' early part until the ships would move. Then the orders are
        revealed, and it runs again from step 1, on the same answers and dice.
        """
        start, views = self.position, self.position.secret_views()
        self._ask_for_plans(views)
        seals = {}
        for side in self._in_turn():
            if side in views:
                seals[side] = yield from self._seal(side)
        early: dict[str, Orders] = {}
        for side in self._in_turn():
            if side in views:
                early[side] = (yield Due(side, Early)).orders
                self._check(side, views[side], early[side])
            yield from self._link(side)
        first_seed, later = self._seed(), []
        trial = start.seeded(first_seed).after(*(early[side] for side in views))
        while trial.question and Step.ORDERS < trial.question.step < Step.MOVE:
            if trial.table.turn != start.table.turn:
                break
            self.position = trial
            answer = yield from self._open_answer()
            seed = yield from self._dice()
            later.append((answer, seed))
            trial = trial.seeded(seed).after(answer)
        orders = {}
        for side in self._in_turn():
            if side in views:
                orders[side] = yield from self._sealed_orders(views[side], seals[side], early[side])
        self._run_again(start.seeded(first_seed), [orders[side] for side in views], later)

    def _sealed_orders(self, view: View, seal: Seal, early: Orders) -> _Step[Orders]:
        side = view.question.side
        orders = (yield from self._reveal(side, seal)).answer
        self._check(side, view, orders)
        assert isinstance(orders, Orders)
        if early_part(view.table, orders) != early:
            raise Disagreement(f"{self._name(side)} did before the move what its orders do not say")
        return orders

    def _run_again(
        self, start: BattlePosition, orders: list[Orders], later: list[tuple[Answer, int]]
    ) -> None:
        shown = self.position.events
        try:
            position = start.after(*orders)
            for answer, seed in later:
                position = position.seeded(seed).after(answer)
        except Refusal as refusal:
            raise Disagreement(f"the orders forbid what was done: {refusal}") from refusal
        if position.events[: len(shown)] != shown:
            raise Disagreement("the orders do not give what happened before the ships moved")
        self.position = position

    def _open_answer(self) -> _Step[Answer]:
        view = self.position.state.view
        side = view.question.side
        self.asking = {side: view}
        answered: Answered = yield Due(side, Answered)
        self.asking = {}
        self._check(side, view, answered.answer)
        return answered.answer

    def _ask_for_plans(self, views: dict[str, View]) -> None:
        self.asking = dict(views)
        self.round += 1

    def _seal(self, side: str) -> _Step[Seal]:
        seal: Seal = yield Due(side, Seal)
        self.asking.pop(side, None)
        return seal

    def _reveal(self, side: str, seal: Seal) -> _Step[SecretPlan]:
        reveal: Reveal = yield Due(side, Reveal)
        if hashes.seal_of(side, reveal) != seal.digest:
            raise Disagreement(f"{self._name(side)} revealed orders that it had not sealed")
        return reveal.plan

    def _dice(self) -> _Step[int]:
        """This comes only once a decision is fixed."""
        for side in self._in_turn():
            yield from self._link(side)
        return self._seed()

    def _link(self, side: str) -> _Step[None]:
        link: Link = yield Due(side, Link)
        sound = len(link.value) == hashes.LINK_BYTES
        if not sound or hashes.link_before(link.value) != self._last_links[side]:
            raise Disagreement(f"{self._name(side)} gave dice that it had not committed to")
        self._last_links[side] = self._halves[side] = link.value
        self.links_given[side] += 1
        if not self.links_given[side] % hashes.CHAIN_LENGTH:
            yield from self._anchor(side)

    def _anchor(self, side: str) -> _Step[None]:
        self._last_links[side] = (yield Due(side, Anchor)).digest

    def _seed(self) -> int:
        return hashes.seed_of(self._halves[self.host], self._halves[self.guest])

    def _in_turn(self) -> tuple[str, str]:
        """Whoever is already writing goes first, which saves a message."""
        return self._last_writer, self.opening.enemy_of(self._last_writer)

    def _check(self, side: str, view: View | None, answer: Answer | None) -> None:
        """A side must answer if it has a question, and must not otherwise."""
        flaw: object = None
        if view and answer and not isinstance(answer, Concede):
            flaw = answer_flaw(view.table, answer) or why_not(view, answer)
        elif view or answer:
            flaw = "it is not what was asked for"
        if flaw:
            raise Disagreement(f"{self._name(side)} gave an answer against the rules: {flaw}")

    def _name(self, side: str) -> str:
        return self.opening.side(side).name
