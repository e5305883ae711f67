"""A script whose typed dice are too few, or belong to a line that is skipped."""

import json

import pytest
from click.testing import CliRunner

from game.cli.commands import check, replay
from game.match.as_script import as_scenario
from game.match.loading import load_record
from game.match.resume import branch
from game.model.events import Kind
from tests.support.files import changed, saved

BATTLE = """\
name: Club night
designs:
  - {id: hulk, mass: 60, hull: 24, thrust: 2, fire_controls: 1, weapons: [{kind: beam, class: 2}]}
sides:
  - id: red
    ships: [{id: ajax, design: hulk, at: [24, 24], course: 3}]
  - id: blue
    ships:
      - {id: brave, design: hulk, at: [32, 24], course: 9}
      - {id: coy, design: hulk, at: [70, 24], course: 3}
script:
  - {turn: 1, initiative: red, fire: {ajax: brave, brave: ajax}, dice: [4, 1, 5]}
  - {turn: 2, fire: {ajax: brave}}
"""


@pytest.fixture
def path(tmp_path):
    return saved(tmp_path, BATTLE)


def notes(record):
    return [event.text for event in record.events if event.kind is Kind.SKIPPED]


def test_it_replays_the_same_unless_a_seed_is_chosen(path):
    assert load_record(path) == load_record(path) == load_record(path, 0) != load_record(path, 1)


def test_each_turn_names_the_roll_at_which_its_dice_ran_out(path):
    first, second = notes(record := load_record(path))
    assert 'ran out at "Brave fires a class-2 beam at Ajax", after 1 of its' in first
    assert second.startswith("No dice were typed for this turn")
    rolls = [event.roll for event in record.events]
    own = [x for roll in rolls for at, x in enumerate(roll.faces) if not roll.is_invented(at)]
    assert own == [4, 1, 5]


def test_every_reader_says_so(path):
    def output(command, *options):
        return CliRunner().invoke(command.command, [str(path), *options]).output

    assert "ran out at" in output(check)
    output(replay, "--report", str(path.with_suffix(".md")))
    assert "ran out at" in path.with_suffix(".md").read_text("utf-8")
    text = output(replay, "--text")
    assert "[4 1]" in text
    assert "*]" in text
    events = json.loads(output(replay, "--json"))["events"]
    assert sum(len(event["dice"]) - event["invented_dice"] for event in events) == 3


def test_a_skipped_line_warns_of_its_dice(tmp_path):
    text = changed("brave: ajax}", "brave: ajax, coy: ajax}", BATTLE)
    (skip,) = (note for note in notes(load_record(saved(tmp_path, text))) if "coy" in note)
    assert skip.endswith("go to other rolls: check the list from die 1")


def test_a_script_with_no_dice_is_not_marked(tmp_path):
    record = load_record(saved(tmp_path, changed(", dice: [4, 1, 5]", "", BATTLE)), seed=1)
    assert any(event.roll.faces for event in record.events)
    assert not notes(record)
    assert not any(event.roll.invented for event in record.events)


def test_it_can_be_taken_over_anywhere_and_exported(path):
    record = load_record(path)
    for position in range(len(record.events)):
        assert not branch(record, position, seed=5).notice
    assert len(as_scenario(record).script) == 2
