"""The bundled replays teach what their titles and briefings say."""

import pytest

from game.match.loading import load_record
from game.match.timeline import Timeline
from game.model.events import Kind
from game.odds.planning.best_path import best_run
from game.resources import SCENARIOS
from tests.support.games import folded


def of_kind(record, kind):
    return [event for event in record.events if event.kind is kind]


@pytest.mark.parametrize("path", sorted(SCENARIOS.glob("lesson-*.yaml")), ids=lambda p: p.stem)
def test_a_lesson_skips_no_line_and_leaves_no_die_to_chance(path):
    record = load_record(path)
    assert record.scenario.briefing
    assert not of_kind(record, Kind.SKIPPED)
    assert load_record(path, seed=987).events == record.events


def test_a_capture_from_astern():
    record = load_record("lesson-astern")
    (contact,) = of_kind(record, Kind.CONTACT)
    assert "arc A, difference 2" in contact.text
    assert len(contact.roll.faces) == 1  # The armour box was shot away.
    assert of_kind(record, Kind.MELEE)[0].strengths == (8, 3)
    assert folded(record).ship("mule").side == "raiders"


def test_a_head_on_failure():
    record = load_record("lesson-head-on")
    (miss,) = of_kind(record, Kind.MISS)
    assert "difference 10" in miss.text
    table = Timeline(record).table_at(record.events.index(of_kind(record, Kind.FLY)[0]))
    best = best_run(table, table.units["fingers-launch-1"], table.ship("mule"))
    assert best.approach.front
    assert 0 < best.odds.capture < 1 / 12
    assert not of_kind(record, Kind.CONTACT)
    assert folded(record).ship("mule").side == "merchants"


def test_suppression_at_work():
    record = load_record("lesson-suppression")
    (suppression,), (defence,) = of_kind(record, Kind.STRAFE), of_kind(record, Kind.DEFENCE)
    assert (suppression.rule, suppression.amount) == ("E5", 3)
    assert (defence.roll.total, defence.amount) == (3, 0)
    assert folded(record).ship("thorn").side == "raiders"


def test_a_prize_retaken():
    first, second = (
        event.units[0] for event in of_kind(load_record("lesson-retaken"), Kind.CAPTURE)
    )
    assert (first.id, first.side, first.marines) == ("mule", "raiders", 1)
    assert (second.id, second.side) == ("mule", "merchants")
