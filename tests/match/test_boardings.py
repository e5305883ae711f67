import pytest
from msgspec.structs import replace

from game.match.boardings import boardings, chances
from game.match.loading import load_record
from game.match.timeline import Timeline
from game.model.events import Kind
from tests.support.files import EXAMPLES
from tests.support.games import played


def stories(source):
    found = boardings(Timeline(load_record(source)))
    return [(each.boarders, each.survived, each.contact, each.held) for each in found]


def test_each_boarding_says_how_far_it_got():
    assert stories("lesson-head-on") == [(("fingers-launch-1",), True, False, False)]
    assert stories("lesson-retaken") == [
        (("skiff",), True, True, True),
        (("constable",), True, True, True),
    ]


def test_the_odds_are_those_from_before_the_dice():
    timeline = Timeline(load_record(EXAMPLES / "stern-chase.yaml", seed=1))
    (boarding,) = boardings(timeline)
    *_, odds = chances(timeline, boarding)
    assert odds.capture == pytest.approx(0.6506, abs=5e-5)


def test_a_boarding_that_the_record_cuts_short_is_not_settled():
    record = load_record("lesson-astern")
    stop = next(i for i, event in enumerate(record.events) if event.kind is Kind.MELEE)
    decisions = tuple(each for each in record.decisions if each.events_before <= stop)
    cut = replace(record, events=record.events[:stop], decisions=decisions)
    (boarding,) = boardings(Timeline(cut))
    assert (boarding.contact, boarding.ending) == (True, "")


@pytest.mark.parametrize("seed", range(4))
def test_what_happened_in_a_random_game_was_possible(seed):
    timeline = Timeline(played("cutting-out", seed).record())
    found = boardings(timeline)
    tries = [event for event in timeline.events if event.kind in (Kind.CONTACT, Kind.MISS)]
    assert any(each.survived for each in found) == bool(tries)
    for boarding in found:
        odds = next(chances(timeline, boarding))
        assert boarding.ending
        assert odds.contact > 0 or not boarding.contact
