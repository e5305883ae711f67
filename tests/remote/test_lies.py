"""A changed program, which signs whatever it likes with its own key, is caught."""

import secrets

import pytest
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.model import answers
from game.model.answers import Orders, Volley
from game.model.orders import Order
from game.model.units import Group
from game.remote import hashes, moves
from game.remote.errors import Disagreement, Fork, Misfit, Repeat
from game.remote.log import read_entry
from game.remote.seat import Seat, guests_papers, hosts_papers
from tests.support.remote import Pair, forged, short

BATTLE = short("lame-duck", 4)


def lie(pair, liar, kind, change):
    """The liar changes its next move of a kind. Returns why the other end stopped."""

    def tamper(sender, signed):
        written = list(read_entry(signed).moves)
        index = next((n for n, move in enumerate(written) if isinstance(move, kind)), None)
        if sender is not pair.seats[liar] or index is None:
            return signed
        written[index : index + 1] = change(written[index])
        return forged(sender, signed, moves=tuple(written))

    pair.play(tamper=tamper)
    return pair.seats[1 - liar].stopped


def begun(scenario=BATTLE, by_letter=False):
    pair = Pair(scenario, by_letter)
    pair.deliver()
    return pair


def other_orders(reveal):
    ship = next(iter(reveal.plan.answer.orders))
    return [
        replace(reveal, plan=replace(reveal.plan, answer=Orders({ship: Order(change=-1, turn=1)})))
    ]


LIES = {
    "chosen dice": (moves.Link, lambda _: [moves.Link(bytes(32))], "had not committed to"),
    "a link used again": (
        moves.Link,
        lambda m: [moves.Link(hashes.link_before(m.value))],
        "committed",
    ),
    "a new chain": (moves.Link, lambda m: [moves.Anchor(bytes(32)), m], "Anchor where Link"),
    "resigning to dodge a roll": (moves.Link, lambda _: [moves.Resign()], "Resign where Link"),
    "other orders": (moves.Reveal, other_orders, "had not sealed"),
    "another salt": (moves.Reveal, lambda m: [replace(m, salt=b"x")], "had not sealed"),
    "unsealed orders": (moves.Seal, lambda _: [moves.Answered(Orders())], "where Seal was due"),
    "a second seal": (moves.Seal, lambda m: [m, m], "out of turn|where Early"),
    "a link before deciding": (moves.Answered, lambda _: [], "Link where Answered"),
    "the wrong answer": (moves.Answered, lambda _: [moves.Answered(Orders())], "against the rules"),
    "typed dice": (
        moves.Answered,
        lambda _: [moves.Answered(answers.Rolled())],
        "against the rules",
    ),
    "no such unit": (moves.Answered, lambda _: [moves.Answered(Volley("x"))], "is not there"),
}


@pytest.mark.parametrize("liar", [0, 1], ids=["host", "guest"])
@pytest.mark.parametrize("name", LIES)
def test_a_live_lie_stops_the_game(name, liar):
    kind, change, reason = LIES[name]
    stopped = lie(begun(), liar, kind, change)
    assert any(words in stopped for words in reason.split("|"))


@pytest.mark.parametrize(
    ("liar", "kind", "change", "reason"),
    [
        (
            0,
            moves.Reveal,
            lambda m: [
                replace(m, plan=replace(m.plan, standing=replace(m.plan.standing, board="x")))
            ],
            "had not sealed",
        ),
        (0, moves.Link, lambda _: [moves.Link(bytes(32))], "had not committed to"),
        (1, moves.Link, lambda _: [moves.Link(bytes(32))], "had not committed to"),
        (1, moves.Link, lambda _: [], "leaves out"),
        (1, moves.SecretPlan, lambda _: [moves.SecretPlan()], "not what was asked for"),
        (
            1,
            moves.SecretPlan,
            lambda _: [moves.SecretPlan(Orders({"raider": Order(9, 9)}))],
            "rules",
        ),
    ],
)
def test_a_lie_by_letter_stops_the_game(liar, kind, change, reason):
    pair = Pair(BATTLE, by_letter=True)
    pair.play(until=lambda: len(pair.guest.log.entries) > 3)
    assert reason in lie(pair, liar, kind, change)


def test_orders_for_the_other_sides_ship_are_caught_even_though_sealed():
    pair = begun()
    theirs = pair.guest.asked.question.ships[0]
    reveal = moves.Reveal(moves.SecretPlan(Orders({theirs: Order(change=1)})), b"salt")
    pair.decide(pair.host)
    swaps = {moves.Seal: moves.Seal(hashes.seal_of(pair.host.side, reveal)), moves.Reveal: reveal}
    assert "against the rules" in changed_host(pair, swaps)


def test_fighters_that_the_sealed_orders_did_not_release_are_caught():
    pair = begun(short("moultrie-roads", 2))
    table = pair.host.referee.opening
    wing = next(group for group in table.every(Group) if group.side == pair.host.side)
    reveal = moves.Reveal(moves.SecretPlan(Orders()), b"salt")
    pair.decide(pair.host, Orders({wing.carrier: Order(release=(wing.id,))}))
    swaps = {moves.Seal: moves.Seal(hashes.seal_of(pair.host.side, reveal)), moves.Reveal: reveal}
    assert "what its orders do not say" in changed_host(pair, swaps)


def changed_host(pair, swaps):
    """The host sends other moves than it made, and keeps its own log in step with what it sent."""

    def tamper(sender, signed):
        if sender is pair.guest:
            return signed
        entry = read_entry(signed)
        written = tuple(swaps.get(type(move), move) for move in entry.moves)
        sender.log.entries[entry.number] = forged(sender, signed, moves=written)
        return sender.log.entries[entry.number]

    return pair.play(tamper=tamper).guest.stopped


@pytest.mark.parametrize("by_letter", [False, True])
def test_a_different_table_stops_the_game_and_the_entry_is_kept(by_letter):
    pair = begun(by_letter=by_letter)
    pair.decide(pair.host)
    sent = forged(pair.host, pair.host.log.entries[-1], table=bytes(8))
    pair.guest.receive(sent)
    assert pair.guest.stopped == "the two tables differ in turn 1"
    assert not pair.guest.asked
    again = Seat(pair.guest.papers)
    assert (again.stopped, again.papers.disputed) == (pair.guest.stopped, sent)


@pytest.mark.parametrize("by_letter", [False, True])
def test_a_player_who_reloads_cannot_take_a_decision_back(by_letter):
    pair = begun(by_letter=by_letter)
    before = pair.host.papers
    pair.decide(pair.host)
    pair.deliver()
    cheat, kept = Seat(before), pair.guest.papers
    pair.decide(cheat, Orders())
    if by_letter:
        with pytest.raises(Fork, match="second version of number 3"):
            pair.guest.receive(cheat.log.entries[-1])
        assert pair.guest.papers == kept
    else:
        pair.guest.receive(cheat.log.entries[-1])
        assert "second version" in pair.guest.stopped


def test_what_does_not_belong_next_changes_nothing():
    pair, other = begun(by_letter=True), begun(by_letter=True)
    early = Seat(pair.guest.papers)
    pair.play(until=lambda: len(pair.host.log.entries) > 4)
    first, _, third, _, fifth, *_ = pair.host.log.entries
    other.decide(other.host)
    kept = early.papers
    for signed, error, words in (
        (first, Repeat, "number 1, which this game already has"),
        (fifth, Misfit, "out of order: it is number 5, not 3"),
        (third[:-1] + bytes([third[-1] ^ 1]), Misfit, "altered"),
        (other.host.log.entries[2], Misfit, "altered"),
        (
            Seat(guests_papers(secrets.token_bytes(32), first)).log.entries[1],
            Misfit,
            "third player",
        ),
    ):
        with pytest.raises(error, match=words):
            early.receive(signed)
        assert (early.papers, early.stopped) == (kept, "")
    early.receive(third)
    assert early.asked


def offered(**changes):
    host = Seat(hosts_papers(load_scenario("lame-duck"), "boarders", False))
    offer, *rest = read_entry(host.log.entries[0]).moves
    changes = {key: change(getattr(offer, key)) for key, change in changes.items()}
    signed = forged(host, host.log.entries[0], moves=(replace(offer, **changes), *rest))
    return Seat(guests_papers(secrets.token_bytes(32), signed))


def test_another_rules_version_is_refused_at_the_start():
    with pytest.raises(Misfit, match="rules version 0123"):
        offered(rules=lambda _: "0123")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda text: text + "#" * 2**20, "over the limit"),
        (lambda text: text.replace("design: crippled-cruiser", "design: nothing"), "nothing"),
        (lambda text: text.replace("  mass: ", "  mass: 9999", 1), "mass"),
        (lambda _: "- [", "not valid YAML"),
    ],
)
def test_the_scenario_is_checked_as_any_file_is(change, words):
    with pytest.raises(Disagreement, match=words):
        offered(scenario=change)


def test_the_rules_version_covers_every_module_that_the_referee_runs():
    assert {"standing_orders.py", "suggest.py", "turn.py", "arcs.py"} <= {
        path.name for path in hashes.rules_sources()
    }
