from functools import reduce

import pytest

from game.files.saves import read_save, write_save
from game.files.scenarios import load_scenario
from game.match.as_script import as_scenario
from game.match.loading import load_record
from game.match.match import Match
from game.match.resume import branch, resume
from game.match.scripted import run_script
from game.match.timeline import Stride, Timeline
from game.model.answers import Concede, Orders, Volley
from game.model.events import Kind, apply
from game.model.orders import Order
from game.model.questions import AskVolley
from game.players.suggest import suggest
from game.rules.damage import attack
from tests.support.games import folded, played


@pytest.fixture(scope="module")
def record():
    return played("carrier-assault").record()


def finished(match):
    while match.question:
        match.answer(suggest(match.view))
    return match


def test_seeking_gives_the_table_that_folding_does(record):
    timeline = Timeline(record)
    for position in (*range(0, timeline.end, 13), timeline.end):
        assert timeline.table_at(position) == reduce(
            apply, record.events[:position], record.opening
        )


@pytest.mark.parametrize("stride", Stride)
def test_stepping_back_retraces_the_steps_forward(record, stride):
    timeline, stops = Timeline(record), [0]
    while stops[-1] < timeline.end:
        stops.append(timeline.after(stops[-1], stride))
    assert [timeline.before(stop, stride) for stop in stops] == [0, *stops[:-1]]
    assert timeline.after(timeline.end, stride) == timeline.end


def test_a_step_of_a_turn_stops_where_one_begins(record):
    timeline = Timeline(record)
    assert record.events[timeline.after(5, Stride.TURN)].text == "Turn 2"


@pytest.mark.parametrize("share", [0, 0.3, 0.6, 1])
def test_taking_over_keeps_the_past_and_can_be_saved_at_once(record, share, tmp_path):
    position = int(len(record.events) * share)
    match, notice = branch(record, position, seed=77)
    assert not notice
    assert match.question
    assert tuple(match.events) == record.events[: len(match.events)]
    assert len(match.events) <= max(position, record.decisions[0].events_before)
    write_save(tmp_path / "branch.pcsave", match.record())
    reloaded = resume(read_save(tmp_path / "branch.pcsave")).match
    assert finished(reloaded).events == finished(match).events


def test_taking_over_rolls_fresh_dice(record):
    first, second = (finished(branch(record, 20, seed).match).events for seed in (1, 2))
    assert first != second


def test_a_scripted_replay_can_be_taken_over_anywhere():
    record = load_record("nyman-aftermath")
    for position in range(0, len(record.events), 7):
        match, notice = branch(record, position, seed=5)
        assert not notice
        assert folded(finished(match).record()).outcome


def test_a_branched_game_is_written_out_with_the_dice_that_it_had():
    match = finished(branch(load_record("nyman-aftermath"), 40, seed=5).match)
    assert run_script(as_scenario(match.record()), seed=0).table == match.table


def test_orders_that_are_still_secret_are_not_written_out():
    match = played("ten-ships", until=lambda match: match.table.turn == 2)
    match.answer(Orders({match.question.ships[0]: Order(change=1)}))
    assert [line.turn for line in as_scenario(match.record()).script] == [1]


def test_a_battle_with_no_turn_over_has_no_script():
    with pytest.raises(ValueError, match="no turn"):
        as_scenario(Match(load_scenario("ten-ships"), 1).record())


def test_a_battle_that_the_rules_would_now_end_differently_has_no_script(monkeypatch):
    match = Match(load_scenario("ten-ships"), 1)
    while not any(event.kind is Kind.BEAM and event.amount for event in match.events):
        match.answer(suggest(match.view))
    match.answer(Concede())
    assert run_script(as_scenario(match.record()), seed=0).table == match.table
    monkeypatch.setattr(attack, "struck_ship", lambda _, ship, blow: (ship, []))
    with pytest.raises(ValueError, match="would now end differently"):
        as_scenario(match.record())


def test_two_undos_leave_the_live_table_equal_to_the_replayed_one():
    match = Match(load_scenario("ten-ships"), 1)
    for change in (1, 2):
        match.answer(Orders({"r1": Order(change=change)}))
        assert match.undo() == Orders({"r1": Order(change=change)})
    match.answer(Orders({"r1": Order(change=3)}))
    match.answer(Orders())
    assert match.table.ship("r1").speed == 9
    assert resume(match.record()).match.table == folded(match.record()) == match.table


def test_undo_is_not_offered_once_orders_are_revealed_or_dice_are_rolled():
    match = Match(load_scenario("ten-ships"), 1)
    match.answer(Orders())
    match.answer(Orders())
    assert match.undoing_side is None
    while match.events[-1].kind is not Kind.BEAM:
        match.answer(suggest(match.view))
    assert match.undoing_side is None


def test_undo_stops_at_the_other_sides_last_answer():
    match = Match(load_scenario("ten-ships"), 1)
    while not (isinstance(match.question, AskVolley) and len(match.question.units) > 2):
        match.answer(suggest(match.view))
    for _ in range(2):
        match.answer(Volley(match.question.units[0]))
    match.undo()
    assert match.undoing_side is None
