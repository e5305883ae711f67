"""A battle kept beside a real table: the players' own dice, corrections and notes (T7)."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from game.files.errors import FileError
from game.files.saves import read_save, write_save
from game.files.scenarios import load_scenario
from game.files.writer import to_yaml
from game.match.as_script import as_scenario
from game.match.loading import load_record
from game.match.match import Match
from game.match.resume import branch, gist, resume
from game.match.scripted import run_script
from game.match.session import Session
from game.model.answers import Concede, Orders, Rolled
from game.model.corrections import Correction
from game.model.events import Kind
from game.model.orders import Order
from game.model.questions import AskOrders, AskRoll, AskVolley
from game.model.rolls import RollFor
from game.model.units import Party, Status
from game.players.random_play import RandomPlayer
from game.players.suggest import suggest
from game.rules.refusal import Refusal
from tests.support.files import DOCS, saved
from tools.soak import scenario_for
from tools.table_games import checked_table_game

FLEETS = """\
name: Club night
seed: 1
designs:
  - id: hulk
    mass: 80
    hull: 12
    thrust: 2
    fire_controls: 1
    pds: 1
    marines: 2
    hangars: [standard]
    weapons: [{kind: beam, class: 2}, {kind: beam, class: 1}, {kind: submunition}]
sides:
  - {id: red, ships: [{id: ajax, design: hulk, at: [24, 24], course: 3}]}
  - id: blue
    ships:
      - {id: brave, design: hulk, at: [38, 24], course: 9}
      - {id: coy, design: hulk, at: [70, 24], course: 3}
"""
FIRE = "fire: {ajax: {beam-1: brave}, brave: {beam-1: ajax}}"


@pytest.fixture
def match(tmp_path):
    match = Match(load_scenario(saved(tmp_path, FLEETS)), 1)
    match.use_own_dice(True)
    return match


@pytest.fixture
def replayed(tmp_path):
    def replay(*turns):
        lines = "".join(f"  - {{turn: {n}, {turn}}}\n" for n, turn in enumerate(turns, 1))
        return load_record(saved(tmp_path, f"{FLEETS}script:\n{lines}"))

    return replay


def texts(record, kind):
    return [event.text for event in record.events if event.kind is kind]


def last(record, unit_id):
    return [unit for event in record.events for unit in event.units if unit.id == unit_id][-1]


def to_first_shot(match):
    for answer in (Orders(), Orders(), Rolled((6,)), Rolled((1,))):
        match.answer(answer)
    assert isinstance(match.question, AskVolley)
    match.answer(suggest(match.view))


def reopened(tmp_path, match):
    write_save(tmp_path / "game.pcsave", match.record())
    again, notice = resume(read_save(tmp_path / "game.pcsave"))
    assert not notice
    return again


# Our own dice


def test_t7_each_roll_is_asked_for_with_its_extra_dice_as_they_are_earned(match):
    to_first_shot(match)
    asked = match.question
    assert (asked.purpose.words, asked.count) == ("Ajax's class-2 beam at Brave, 14\"", 1)
    assert not match.answer(Rolled((6,)))
    assert (match.question.so_far, match.question.count) == ((6,), 1)
    (hit,) = match.answer(Rolled((4,)))
    assert (hit.roll.faces, hit.amount) == ((6, 4), 3)
    assert match.question.purpose.parts[:2] == ("beam-1", "beam-2")
    check, *_ = match.answer(Rolled((6, None, 1)))
    assert check.roll.labels[0] == "beam-1"
    assert check.roll.blanks[:2] == (1, 3)
    assert match.table.ship("brave").hits["beam-1"] == 1


@pytest.mark.parametrize("answer", [Rolled((7,)), Rolled((0,)), Rolled((1, 1)), Concede()])
def test_t7_a_roll_takes_only_faces_that_its_dice_have(match, answer):
    to_first_shot(match)
    with pytest.raises(Refusal, match="T7"):
        match.answer(answer)


def test_t7_an_ordinary_battle_takes_no_typed_dice(match):
    match.use_own_dice(False)
    with pytest.raises(Refusal):
        match.answer(Rolled((6,)))


@pytest.mark.parametrize("name", ["nyman-vs-nemesis", "lame-duck"])
def test_dice_left_blank_give_the_battle_that_the_seed_would(name):
    own, plain = Match(load_scenario(name), 3), Match(load_scenario(name), 3)
    own.use_own_dice(True)
    for each in (own, plain):
        while each.question and each.table.turn < 4:
            each.answer(suggest(each.view))
    assert gist(own.events) == gist(plain.events)


def test_typing_is_undone_but_never_as_far_as_secret_orders(match):
    session = Session(match)
    for answer in (Orders(), Orders(), Rolled((6,)), Rolled((1,))):
        session.answer(answer)
    assert [session.undo(), session.undo()] == [Rolled((1,)), Rolled((6,))]
    assert not session.can_undo
    session.answer(Rolled((1,)))
    session.answer(Rolled((6,)))
    assert match.table.initiative == "blue"


def test_own_dice_can_be_put_away_in_the_middle_of_a_roll(match, tmp_path):
    to_first_shot(match)
    match.answer(Rolled((6,)))
    match.use_own_dice(False)
    assert next(x for x in match.events if x.kind is Kind.BEAM).roll.faces[0] == 6
    assert reopened(tmp_path, match).view == match.view
    assert not isinstance(match.question, AskRoll)


@pytest.mark.parametrize(("name", "seed"), [("nyman-vs-nemesis", 1), ("lame-duck", 2)])
def test_it_resumes_branches_and_exports_like_any_battle(tmp_path, name, seed):
    match, hand, player = Match(load_scenario(name), seed), Random(seed), RandomPlayer(seed)
    match.use_own_dice(True)
    match.notes[2] = "Tea: #2 was spilt"
    while (asked := match.question) and match.table.turn < 4:
        if isinstance(asked, AskRoll):
            faces = [None, *range(1, asked.sides + 1)]
            match.answer(Rolled(tuple(hand.choices(faces, k=asked.count))))
        elif isinstance(asked, AskOrders) and not match.corrections:
            match.correct({asked.ships[0]: Correction(at=(30 + match.table.turn, 20), speed=3)})
        else:
            match.answer(player(match.view))
        again = reopened(tmp_path, match)
        assert (again.question, again.table) == (match.question, match.table)
        match = again
    record = match.record()
    assert not any(branch(record, at, 9).notice for at in range(len(record.events) + 1))
    script = load_record(saved(tmp_path, to_yaml(as_scenario(record))))
    assert gist(script.events) == gist([event for event in record.events if event.turn < 4])
    assert script.notes == record.notes
    assert not texts(script, Kind.SKIPPED)


# Dice that stand with their rolls


def test_named_dice_go_to_their_rolls_in_any_order(replayed):
    record = replayed(
        f"{FIRE}, dice: {{brave: {{thresholds: {{Beam 2: 6}}, fire: 5}}, ajax: {{fire: 6 4}}, "
        "blue: {initiative: 2}, red: {initiative: 5}}"
    )
    assert [x.roll.faces for x in record.events if x.kind is Kind.BEAM] == [(6, 4), (5,)]
    assert last(record, "brave").hits["beam-2"] == 1


def test_a_forgotten_roll_shifts_no_other_and_says_where_it_goes(replayed):
    record = replayed(f"{FIRE}, initiative: red, dice: {{brave: {{fire: {{beam-1: 5 2}}}}}}")
    first, second = (x.roll for x in record.events if x.kind is Kind.BEAM)
    assert (first.is_invented(0), second.faces, second.untyped) == (True, (5,), 0)
    lacking, spare = texts(record, Kind.SKIPPED)
    assert "`ajax: {fire: ...}`" in lacking
    assert spare.endswith("`brave: {fire: {beam-1: 2}}`")


def test_each_line_that_lacks_dice_is_named_once(replayed, tmp_path):
    replayed("dice: {red: {initiative: 4 2}, blue: {initiative: 4 2}}")
    scenario = load_scenario(tmp_path / "battle.yaml")
    remarks = [texts(run_script(scenario, seed), Kind.SKIPPED) for seed in range(20)]
    assert {len(each) for each in remarks} == {2}
    assert any("rolled 2 dice" in red for red, _ in remarks)  # The game's own dice tied.


@pytest.mark.parametrize(
    ("damaged", "reason"),
    [("fire_control-1", "class-2 beam has no fire control"), ("beam-1", "class-2 beam is")],
)
def test_a_gun_that_bears_and_cannot_fire_is_not_said_to_be_out_of_reach(replayed, damaged, reason):
    hit = f"set: {{ajax: {{at: [19, 24], damaged: {{{damaged}: 1}}}}}}"
    (skip,) = texts(replayed(f"{hit}, fire: {{ajax: brave}}"), Kind.SKIPPED)
    assert f"Ajax's {reason}" in skip


# Corrections


def test_t7_a_correction_comes_before_the_orders_and_is_logged(replayed):
    record = replayed("set: {ajax: {at: [20, 20.5], speed: 4, hull_lost: 2}}, orders: {ajax: 4+1}")
    assert texts(record, Kind.CORRECTION) == [
        "Ajax is corrected: at [20, 20.5] (was [24, 24]), speed 4 (was 0), hull lost 2 (was 0)"
    ]
    assert (last(record, "ajax").at, last(record, "ajax").hull_lost) == ((25, 20.5), 2)


def test_t7_a_correction_gives_back_as_well_as_takes(replayed):
    taken = "{hull_lost: 7, damaged: {drive: 2, pds-1: 1}, shots_spent: {submunition-1: 1}}"
    given = "{hull_lost: 0, damaged: {drive: 0}, shots_spent: {submunition-1: 0}}"
    assert last(replayed(f"set: {{ajax: {taken}}}"), "ajax").crew == 2
    ajax = last(
        replayed(*(f"set: {{ajax: {x}}}, repairs: {{ajax: {{}}}}" for x in (taken, given))), "ajax"
    )
    assert (ajax.crew, ajax.hits, ajax.shots["submunition-1"]) == (4, {"pds-1": 1}, 1)


@pytest.mark.parametrize(("lost", "left"), [(0, 6), (2, 4), (3, 3)])
def test_t7_fighters_lost_count_from_a_full_group_whatever_it_started_with(replayed, lost, left):
    scenario = replayed("note: x").scenario
    red, blue = scenario.sides
    ships = (replace(x, craft_lost={"hangar-1": 2}) if x.id == "coy" else x for x in blue.ships)
    match = Match(replace(scenario, sides=(red, replace(blue, ships=tuple(ships)))), 1)
    assert match.table.units["coy-fighters-1"].fighters == 4
    match.correct({"coy": Correction(craft_lost={"hangar-1": lost})})
    assert match.table.units["coy-fighters-1"].fighters == left


def test_t7_a_ship_can_be_destroyed_captured_or_brought_back(replayed):
    sunk = "set: {coy: {hull_lost: 12}}"
    assert last(replayed(sunk), "coy").status is Status.DESTROYED
    assert "give `hull_lost`" in texts(replayed(sunk, "set: {coy: {speed: 1}}"), Kind.SKIPPED)[0]
    assert last(replayed(sunk, "set: {coy: {hull_lost: 11}}"), "coy").active
    back = replayed("set: {coy: {speed: 9}}", "set: {coy: {at: [71, 24], speed: 0}}")
    assert (last(back, "coy").active, last(back, "coy-fighters-1").status) == (True, Status.ABOARD)
    prize = last(replayed("set: {coy: {prize: {marines: 2}}}"), "coy")
    assert (prize.side, Party(prize.marines, prize.crew)) == ("red", Party(2))


def test_t7_a_correction_has_the_orders_written_again_and_is_undone(match):
    session = Session(match)
    session.answer(Orders({"ajax": Order(change=1)}))
    before = match.record()
    session.correct({"ajax": Correction(damaged={"drive": 2})})
    session.correct({"ajax": Correction(hull_lost=1)})
    assert (match.question.side, match.decisions) == ("red", [])
    assert (match.table.ship("ajax").hits, len(texts(match, Kind.CORRECTION))) == ({}, 1)
    assert (session.undo(), session.undo()) == (None, None)
    assert match.record() == before
    session.answer(Orders())
    with pytest.raises(Refusal, match="T7"):
        session.correct({})


# Messages


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        ("positions: {ajax: [1, 2]}", "set: {SHIP: {at: [x, y]}}"),
        ("set: {ajax: [1, 2]}", "It is written set: {SHIP: {at: [x, y]"),
        ("set: {ajx: {speed: 1}}", "did you mean 'ajax'?"),
        ("set: {ajax: {at: [99, 2]}}", "off the table"),
        ("set: {ajax: {hull_lost: 13}}", "give 12 if she is destroyed"),
        ("set: {ajax: {hull: 3}}", "hull_lost"),
        ("set: {ajax: {damaged: {pds-2: 1}}}", "did you mean 'pds-1'?"),
        ("set: {ajax-fighters-1: {speed: 1}}", "only `at`"),
        ("moves: {ajax: [1, 2]}", "'ajax' is no group but a ship, which moves by `orders`"),
        ("dice: {ajax: 5 6}", "{fire: 5 6 4}"),
        ("dice: {ajax: {beam-1: 5}}", "fire: {beam-1: ...}"),
        ("dice: {ajax: {fire: {beam-3: 5}}}", "did you mean"),
        ("dice: {initiative: 5 3}", "red: {initiative: 5}"),
        ("dice: {ajax-fighters-1: {boarders: 5}}", "goes under the ship that is boarded"),
        ("dice: {red: {fire: 5}}", "put fire under a unit"),
        ("dice: {ajax: {defence: {coy-fighters1: 5}}}", "did you mean 'coy-fighters-1'?"),
        ("dice: 564", "put spaces between"),
        (f"{FIRE}, dice: {{ajax: {{fire: 6 9}}}}", "9 in the dice of turn 1 meets a d6"),
    ],
)
def test_a_mistake_says_what_to_do(replayed, turn, message):
    with pytest.raises(FileError, match=re.escape(message)):
        replayed(turn)


def test_a_concession_says_that_it_drops_its_turn(replayed):
    (note,) = texts(replayed("orders: {ajax: +1}, concede: blue"), Kind.SKIPPED)
    assert note.endswith("To play it first, put `concede` under a turn 2")


# Exports


def test_orders_that_a_concession_left_secret_are_not_exported(match):
    match.answer(Orders({"ajax": Order(change=1)}))
    match.answer(Concede())
    script = as_scenario(match.record())
    assert (script.script[0].orders, script.script[0].concede) == ({}, "blue")
    assert run_script(script, 0).events == match.events


@pytest.mark.parametrize("name", ["ten-ships", "lame-duck"])
def test_an_exported_script_reads_as_if_typed_and_is_exact(tmp_path, name):
    match = Match(load_scenario(name), 4)
    while match.question and match.table.turn < 5:
        match.answer(suggest(match.view))
    text = to_yaml(as_scenario(match.record()))
    assert not re.search(r"\.\d{5}|null", text)
    events = run_script(load_scenario(saved(tmp_path, text)), 0).events
    assert events == match.events[: len(events)]
    assert re.search(r"initiative: \d", text)


def test_the_manual_has_every_kind_of_roll_and_its_example_needs_no_other_dice(tmp_path):
    page = (DOCS / "real-table.md").read_text("utf-8")
    assert all(f"`{roll_for}`" in page for roll_for in RollFor)
    record = load_record(saved(tmp_path, re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1]))
    assert not texts(record, Kind.SKIPPED)
    assert (last(record, "mule").hull_lost, last(record, "mule").hits) == (2, {})


def test_a_prize_with_nobody_aboard_is_still_a_prize_once_exported(replayed, tmp_path):
    record = replayed("set: {coy: {prize: {marines: 0}}}")
    assert last(load_record(saved(tmp_path, to_yaml(as_scenario(record)))), "coy").prize


@pytest.mark.parametrize("seed", [2, 7])
def test_random_battles_at_a_table_resume_undo_and_export(seed):
    assert checked_table_game(scenario_for(seed), seed)[-1].outcome
