"""Two honest seats: what they come to, and what each knows on the way."""

import pytest
from msgspec import json, msgpack
from msgspec.structs import replace

from game.files.saves import read_save, write_save
from game.files.scenarios import load_scenario
from game.match.as_script import as_scenario
from game.match.resume import branch, faces_in
from game.model.answers import Concede, Orders, Volley
from game.model.events import Kind, Step
from game.model.orders import Order
from game.model.questions import AskDeployment, AskOrders
from game.model.standing_orders import StandingOrders
from game.model.units import Group, Ship
from game.players.random_play import RandomPlayer
from game.remote import hashes, moves
from game.remote.courier import sight_of
from game.remote.log import read_entry
from game.remote.seat import Seat
from game.remote.stored import Papers
from game.rules.refusal import Refusal
from tests.support.remote import Pair, adrift, short
from tools.soak import scenario_for

both_ways = pytest.mark.parametrize("by_letter", [False, True], ids=["live", "by letter"])


def moves_in(seat):
    return [move for signed in seat.log.entries for move in read_entry(signed).moves]


def on_disk(seat):
    return json.encode(seat.papers)


def reloaded(seat):
    return Seat(json.decode(on_disk(seat), type=Papers))


@both_ways
@pytest.mark.parametrize("seed", [1, 2, 6, 17])
def test_random_battles_end_alike_at_both_ends(seed, by_letter):
    pair = Pair(scenario_for(seed), by_letter, seed % 2, RandomPlayer(seed))
    pair.play(until=lambda: pair.host.referee.position.table.turn > 2)
    hosts, guests = (sight_of(seat) for seat in pair.seats)
    assert (hosts.stopped, guests.stopped) == ("", "")
    assert guests.record.decisions
    assert hosts.record.events[: len(guests.record.events)] == guests.record.events
    assert by_letter or hosts.record == guests.record


@both_ways
def test_a_finished_game_is_a_save_that_replays_branches_and_exports(by_letter, tmp_path):
    pair = Pair(short("breakers-yard", 4), by_letter).play()
    record = sight_of(pair.guest).record
    assert record == sight_of(pair.host).record
    write_save(tmp_path / "game.pcsave", record)
    assert read_save(tmp_path / "game.pcsave") == record
    assert record.events[-1].outcome
    assert len(as_scenario(record).script) == record.events[-1].turn
    match, notice = branch(record, len(record.events) // 2, seed=1)
    assert match.question
    assert not notice


def test_a_scenarios_seed_dice_and_script_are_ignored():
    scenario = load_scenario("nyman-aftermath")
    assert scenario.script
    first, second = (Pair(scenario) for _ in range(2))
    for pair in (first, second):
        pair.deliver()
    offered = first.guest.referee.scenario
    assert offered == replace(scenario, seed=None, dice=(), script=())
    assert first.guest.referee.seed != second.guest.referee.seed


@pytest.mark.parametrize("first", [0, 1], ids=["host first", "guest first"])
def test_t2_live_orders_are_written_at_the_same_time(first):
    pair = Pair()
    pair.deliver()
    assert [type(seat.asked.question) for seat in pair.seats] == [AskOrders] * 2
    pair.decide(pair.seats[first])
    pair.deliver()
    assert [bool(seat.asked) for seat in pair.seats] == [first == 1, first == 0]
    pair.decide(pair.seats[1 - first])
    pair.deliver()
    assert Kind.MOVE in {event.kind for event in pair.guest.referee.position.events}


def test_t2_orders_stay_sealed_while_fighters_move():
    pair = Pair("moultrie-roads")
    pair.deliver()
    table, written = pair.host.referee.position.table, {}
    for seat in pair.seats:
        wing = next(group for group in table.every(Group) if group.side == seat.side)
        other = next(key for key in seat.asked.question.ships if key != wing.carrier)
        written[seat.side] = {wing.carrier: Order(release=(wing.id,)), other: Order(change=1)}
        pair.decide(seat, Orders(written[seat.side]))
    pair.deliver()
    steps = set()
    while (question := pair.host.referee.position.question).step < Step.MOVE:
        if question.step is Step.ORDERS:
            break
        steps.add(question.step)
        for seat in pair.seats:
            assert not any(isinstance(move, moves.Reveal) for move in moves_in(seat)[8:])
            assert b"change" not in b"".join(seat.log.entries[1:])
            assert b"change" not in msgpack.encode(sight_of(seat).record.decisions)
        pair.decide(next(seat for seat in pair.seats if seat.asked))
        pair.deliver()
    assert Step.FIGHTERS in steps
    recorded = {each.side: each.answer.orders for each in sight_of(pair.guest).record.decisions[:2]}
    assert recorded == written


@both_ways
def test_t5_a_deployment_is_unseen_until_both_are_fixed(by_letter):
    scenario = load_scenario("breakers-yard")
    pair = Pair(scenario, by_letter, player=RandomPlayer(3))
    if not by_letter:
        pair.deliver()
        assert isinstance(pair.host.asked.question, AskDeployment)
        pair.decide(pair.host)
    assert pair.host.plan.answer.positions
    assert b"positions" not in b"".join(pair.host.log.entries[: 3 - 2 * by_letter])


@both_ways
def test_no_link_is_given_before_its_decision_is_fixed(by_letter):
    pair = Pair(short("cutting-out", 4), by_letter)

    def someone_has_a_link_early():
        deciding = any(seat.asked for seat in pair.seats)
        ahead = max(pair.seats, key=lambda seat: len(seat.log.entries)).referee
        assert not deciding or len(set(ahead.links_given.values())) == 1
        return False

    pair.play(until=someone_has_a_link_early)
    links = [move.value for move in moves_in(pair.host) if isinstance(move, moves.Link)]
    assert len(set(links)) == len(links) >= 8


def test_each_decision_has_dice_of_its_own():
    pair, seeds = Pair(short("lame-duck", 3)), []
    pair.play(until=lambda: seeds.append(pair.host.referee.position.state.dice.seed))
    fixed = sum(isinstance(move, moves.Link) for move in moves_in(pair.host)) // 2
    assert len(set(seeds)) == fixed > 3


@both_ways
def test_reloading_never_changes_a_roll(by_letter):
    pair = Pair(short("lame-duck", 3), by_letter)
    pair.deliver()
    saved = [on_disk(seat) for seat in pair.seats]
    rolls = faces_in(pair.play().host.referee.position.events)
    pair.host, pair.guest = (Seat(json.decode(each, type=Papers)) for each in saved)
    assert faces_in(pair.play().host.referee.position.events) == rolls
    assert len(rolls) > 6


@both_ways
def test_a_seat_reloaded_at_every_step_carries_on(by_letter):
    pair = Pair(short("lesson-suppression", 2), by_letter)

    def reload_both():
        pair.host, pair.guest = map(reloaded, pair.seats)

    pair.play(until=reload_both)
    assert sight_of(pair.host).over
    assert sight_of(pair.host).record == sight_of(pair.guest).record


def test_a_chain_that_runs_out_is_followed_by_another(monkeypatch):
    monkeypatch.setattr(hashes, "CHAIN_LENGTH", 2)
    pair = Pair(short("lame-duck", 3)).play()
    assert sight_of(pair.guest).over
    assert sum(isinstance(move, moves.Anchor) for move in moves_in(pair.host)) > 4


def test_by_letter_a_turn_is_one_small_letter_each():
    pair = Pair(short("cutting-out", 4), by_letter=True).play()
    turns = pair.guest.referee.position.table.turn
    assert len(pair.guest.log.entries) == 2 * turns + 3
    assert max(map(len, pair.guest.log.entries[1:])) < 1000
    third, fourth, fifth = (read_entry(each).moves for each in pair.host.log.entries[2:5])
    assert list(map(type, fourth)) == [moves.SecretPlan, moves.Link]
    assert (
        list(map(type, third)) == list(map(type, fifth)) == [moves.Reveal, moves.Link, moves.Seal]
    )


@pytest.mark.parametrize("which", [0, 1])
def test_by_letter_standing_orders_are_sealed_and_obeyed(which):
    scenario = load_scenario("ten-ships")
    sides = (
        replace(
            side,
            ships=tuple(
                replace(ship, at=(x, 20 + n), speed=0) for n, ship in enumerate(side.ships[:2])
            ),
        )
        for side, x in zip(scenario.sides, (33, 39), strict=True)
    )
    pair = Pair(replace(scenario, sides=tuple(sides), turns=1), by_letter=True)
    pair.deliver()
    target = pair.host.referee.opening.active(Ship, pair.guest.side)[which].id
    pair.standing = StandingOrders(targets=(target,))
    pair.decide(pair.host, Orders())
    assert target.encode() not in pair.host.log.entries[-1]
    pair.deliver()
    pair.decide(pair.guest, Orders())
    decisions = sight_of(pair.play().guest).record.decisions
    volley = next(
        d.answer for d in decisions if d.side == pair.host.side and isinstance(d.answer, Volley)
    )
    assert {aim.target for aim in volley.aims} == {target}


@both_ways
@pytest.mark.parametrize("who", [0, 1], ids=["host", "guest"])
def test_v1_either_may_concede(who, by_letter):
    pair = Pair(by_letter=by_letter, hosts_side=1)
    pair.play(until=lambda: pair.seats[who].asked)
    pair.decide(pair.seats[who], Concede())
    pair.play()
    record = sight_of(pair.seats[1 - who]).record
    assert record.events[-1].outcome.winner == pair.seats[1 - who].side
    assert record == sight_of(pair.seats[who]).record


@both_ways
@pytest.mark.parametrize("hosts_side", [0, 1])
def test_a_side_with_no_orders_to_write_is_asked_only_by_letter(hosts_side, by_letter):
    pair, asked = Pair(adrift(2), by_letter, hosts_side), []
    idle = pair.seats[1 - hosts_side]
    pair.play(until=lambda: asked.append(idle.asked and idle.asked.question))
    assert (AskOrders(idle.side, Step.ORDERS, ()) in asked) == by_letter
    assert sight_of(pair.host).over
    assert sight_of(pair.host).record == sight_of(pair.guest).record


def test_v1_by_letter_a_side_with_no_orders_may_concede():
    pair = Pair(adrift(2), by_letter=True, hosts_side=1)
    pair.deliver()
    pair.decide(pair.host, Concede())
    assert sight_of(pair.play().guest).record.events[-1].outcome.winner == pair.guest.side


def test_an_illegal_answer_of_our_own_is_refused_and_not_written():
    pair = Pair()
    pair.deliver()
    before = pair.host.papers
    with pytest.raises(Refusal):
        pair.decide(pair.host, Orders({pair.host.asked.question.ships[0]: Order(change=99)}))
    assert pair.host.papers == before


def test_the_last_bits_of_a_length_do_not_part_the_tables():
    table = Pair().host.referee.opening
    ship = table.active(Ship)[0]

    def digest(error):
        moved = replace(ship, at=(ship.at[0] + error, ship.at[1]))
        return hashes.table_digest(replace(table, units=table.units | {ship.id: moved}))

    assert digest(0.0) == digest(1e-12) != digest(1e-4)
