"""One player's end of the log. It keeps their secrets, and writes each move as it falls due."""

import secrets
from functools import lru_cache

from msgspec import msgpack
from msgspec.structs import replace
lazy from nacl.signing import SigningKey

from game.files.writer import to_yaml
from game.match.measuring import measured
from game.model.answers import Answer, Concede, Orders
from game.model.questions import View
from game.model.scenario import Scenario
from game.model.standing_orders import StandingOrders
from game.remote import hashes, moves
from game.remote.errors import Disagreement, Fork, Misfit
from game.remote.log import SignedLog, read_offer
from game.remote.moves import Move, Offer, Reveal, SecretPlan
from game.remote.position import is_secret
from game.remote.stored import Papers, new_secret
from game.rules.legality import check
from game.rules.orders import early_part

_chain = lru_cache(4)(hashes.chain)


def signing_key(secret: bytes) -> SigningKey:
    return SigningKey(hashes.digest("signing", b"", key=secret))


def as_offered(scenario: Scenario) -> str:
    """A scenario's text, without the seed, dice and script that a remote game ignores."""
    return to_yaml(replace(scenario, seed=None, dice=(), script=()))


def hosts_papers(scenario: Scenario, side: str, by_letter: bool) -> Papers:
    secret = new_secret()
    key, text = bytes(signing_key(secret).verify_key), as_offered(scenario)
    return Papers(secret, True, draft=(Offer(key, hashes.rules_version(), text, side, by_letter),))


def guests_papers(secret: bytes, first_entry: bytes) -> Papers:
    """Raises Misfit."""
    theirs, ours = read_offer(first_entry).rules, hashes.rules_version()
    if theirs != ours:
        raise Misfit(
            f"is for rules version {theirs[:12]}, and yours is {ours}; "
            "you both need the same release of Prize Crew"
        )
    return Papers(secret, False, (first_entry,))


class Seat:
    def __init__(self, papers: Papers) -> None:
        """Plays the whole log again. Raises Misfit or Disagreement if it does not hold."""
        offer = read_offer(papers.entries[0]) if papers.entries else papers.draft[0]
        assert isinstance(offer, Offer)
        self.log = SignedLog(offer)
        self.referee = self.log.referee
        self.side = self.referee.host if papers.hosting else self.referee.guest
        self.stopped = ""
        """Why the game cannot go on, if it cannot."""
        self._papers = papers
        self._key = signing_key(papers.secret)
        for signed in papers.entries:
            self.log.append(signed)
        for move in papers.draft[0 if papers.entries else 1 :]:
            self.referee.take(self.side, move)
        if papers.disputed:  # If the rules were at fault, and are now put right, play goes on.
            self._papers = replace(papers, disputed=b"")
            self.receive(papers.disputed)
        else:
            self._write()

    @property
    def papers(self) -> Papers:
        return replace(self._papers, entries=tuple(self.log.entries))

    @property
    def plan(self) -> SecretPlan | None:
        """What we have decided in the latest round of secret plans, if we have."""
        held = self._papers.held
        return held[1].plan if held and held[0] == self.referee.round else None

    @property
    def asked(self) -> View | None:
        """The question that waits for this player."""
        return None if self._papers.conceding else self._unanswered

    @property
    def _unanswered(self) -> View | None:
        view = None if self.stopped else self.referee.asking.get(self.side)
        return None if view and is_secret(view.question) and self.plan else view

    def decide(self, answer: Answer, standing: StandingOrders) -> None:
        """Raises a Refusal, and changes nothing, if a rule forbids the answer."""
        view = self.asked
        assert view
        # The friend gets 3.0 for a 3 where a length is meant, and so must we.
        answer = msgpack.decode(msgpack.encode(measured(view, answer)), type=Answer)
        check(view, answer)
        if is_secret(view.question):
            shown = self.referee.offer.by_letter and isinstance(answer, Orders)
            self._hold(SecretPlan(answer, standing) if shown else SecretPlan(answer))
        else:
            self._make(moves.Resign() if isinstance(answer, Concede) else moves.Answered(answer))
        self._write()

    def concede(self) -> None:
        """Resigns now if a decision is due from this player, and otherwise when one next is."""
        self._papers = replace(self._papers, conceding=True)
        self._write()

    def receive(self, signed: bytes) -> None:
        """Takes the friend's next entry, or stops the game if it lies. Raises Misfit."""
        if self.stopped:
            raise Misfit("is for a game that has been stopped")
        before = self.papers
        try:
            if self.log.signer(signed) == self.side:
                raise Fork("is your own, from a later copy of this game than the one that is open")
            self.log.append(signed)
            self._write()
        except Fork as fork:
            if self.referee.offer.by_letter:
                raise
            self.stopped = f"an entry in the log {fork}"
        except Disagreement as disagreement:
            self.stopped = str(disagreement)
        if self.stopped:
            self._papers = replace(before, disputed=signed)
            del self.log.entries[len(before.entries) :]

    def _hold(self, plan: SecretPlan) -> None:
        held = self.referee.round, Reveal(plan, secrets.token_bytes(16))
        self._papers = replace(self._papers, held=held)

    def _write(self) -> None:
        """Makes every move that it can. A letter is signed only once it is whole."""
        referee = self.referee
        while (due := referee.due) and due.side == self.side and (move := self._move(due.kind)):
            self._make(move)
        unfinished = referee.offer.by_letter and due and due.side == self.side
        if self._papers.draft and not unfinished:
            self.log.sign(self._papers.draft, self._key)
            self._papers = replace(self._papers, draft=())

    def _make(self, move: Move) -> None:
        self.referee.take(self.side, move)
        self._papers = replace(self._papers, draft=(*self._papers.draft, move))

    def _move(self, kind: type[Move]) -> Move | None:
        """None if it waits for the player."""
        if kind is moves.Accept:
            return moves.Accept(bytes(self._key.verify_key))
        if kind in (moves.Anchor, moves.Link):
            number, used = divmod(self.referee.links_given[self.side], hashes.CHAIN_LENGTH)
            chain = _chain(self._papers.secret, number)
            return moves.Link(chain[used + 1]) if kind is moves.Link else moves.Anchor(chain[0])
        if self._papers.conceding and self._unanswered:
            return moves.Resign()
        if kind is moves.Answered or self.asked:
            return None
        if not self.plan:  # There is nothing to deploy.
            self._hold(SecretPlan())
        return self._from_plan(kind)

    def _from_plan(self, kind: type[Move]) -> Move:
        assert self._papers.held
        _, reveal = self._papers.held
        answer = reveal.plan.answer
        if isinstance(answer, Concede):
            return moves.Resign()
        if kind is moves.Seal:
            return moves.Seal(hashes.seal_of(self.side, reveal))
        if kind is moves.Early:
            assert isinstance(answer, Orders)
            return moves.Early(early_part(self.referee.position.table, answer))
        return reveal if kind is Reveal else reveal.plan
