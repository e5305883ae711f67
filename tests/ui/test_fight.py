"""The boarding fight on the plan of the ship."""

import pytest
from msgspec.structs import replace

from game.match.loading import load_record
from game.match.timeline import Timeline
from game.model.events import Kind, Roll
from game.model.units import Party
from game.odds.melee import melee_odds
from game.odds.wording import percent
from game.rules.dice import melee_die
from game.ui.animation.fight import story
from game.ui.animation.fight.deck import deck_of
from game.ui.animation.fight.story import BOARDERS, DEFENDERS, fight_around
from game.ui.animation.fight.troops import Troops
from game.ui.table.blueprints import SCHOOLS
from tests.support.show import Show, of

SHAPES = ["escort", "destroyer", "cruiser", "behemoth", "carrier", "merchant", "station"]


def staged(boarders, defenders, hits, **house):
    """A show of a fight between two parties, in which each round scores a pair of hits."""
    record = load_record("lesson-astern")
    start = next(i for i, event in enumerate(record.events) if event.kind is Kind.MELEE)
    opening, table = record.events[start], Timeline(record).table_at(start)
    ship = table.ship(opening.unit)
    ship = replace(ship, boarders=boarders, marines=defenders.marines, crew=defenders.crew)
    rules = replace(table.house_rules, **house)
    table = replace(table, units=table.units | {ship.id: ship}, house_rules=rules)
    left = [party.crew + rules.marine_strength * party.marines for party in (boarders, defenders)]
    events = [replace(opening, strengths=tuple(left))]
    for scored in hits:
        dice = list(left)
        for side in (BOARDERS, DEFENDERS):
            scores = (1,) * scored[side] + (0,) * (dice[side] - scored[side])
            left[1 - side] = max(left[1 - side] - scored[side], 0)
            roll = Roll(tuple(1 + 4 * score for score in scores), scores)
            events.append(replace(opening, roll=roll, strengths=tuple(left)))
    show = Show(record)
    show.animator.reset(table)
    show.animator.play(events)
    return show, fight_around(table, events, 0)[0]


def test_a_fight_counts_down_round_by_round_and_ends_in_the_capture():
    shown = Show(load_record("lesson-astern"), of(Kind.MELEE), 6).frames(0.1)
    frames = [words for words in shown if words[:1] == ["The fight for Patient Mule"]]
    ends = {words[1]: [int(word) for word in words if word.isdigit()] for words in frames}
    assert ends == {"Boarders away": [8, 3], "Round 1": [6, 1], "Round 2": [6, 0]}
    assert any({"CAPTURED", "100%"} <= set(words) for words in frames)


def test_a_fight_can_be_joined_in_the_middle_of_a_round():
    record = load_record("lesson-astern")
    last = [event for event in record.events if event.kind is Kind.MELEE][-1]
    *_, words = Show(record, lambda event: event is last, 1).frames(0.3)
    assert {"Round 2", "BOARDERS · of 8"} <= set(words)


def test_the_odds_are_exact_under_house_rules_and_swing_only_once_the_hits_land():
    show, fight = staged(Party(2), Party(crew=5), [(1, 3)], melee_hits_on=6, marine_strength=3)
    die = melee_die(fight.table.house_rules)
    before, after = (percent(melee_odds(*pair, die).attacker) for pair in [(6, 5), (3, 4)])
    assert before in show.frame(1.9)
    assert after in show.frame(1)


def test_marines_fall_first_and_a_half_lost_box_stands():
    _, fight = staged(Party(3), Party(1, 2), [(1, 3), (2, 0)])
    figures = Troops(fight, deck_of(0, "cruiser")).figures
    rounds_stood = [(figure.side, figure.marine, len(figure.places)) for figure in figures]
    assert rounds_stood[:3] == [(BOARDERS, True, 1), (BOARDERS, True, 3), (BOARDERS, True, 3)]
    assert rounds_stood[3:] == [(DEFENDERS, True, 2), (DEFENDERS, False, 2), (DEFENDERS, False, 3)]


@pytest.mark.parametrize("school", range(len(SCHOOLS)))
@pytest.mark.parametrize("shape", SHAPES)
def test_everybody_stands_inside_the_hull(school, shape):
    _, fight = staged(Party(20), Party(10, 12), [(9, 9), (20, 2)])
    deck = deck_of(school, shape)
    for figure in Troops(fight, deck).figures:
        assert all(deck.fore <= x <= deck.aft for x, _ in figure.places)
        assert all(abs(y) <= deck.half_width(x) for x, y in figure.places)
    assert [room.fore for room in deck.compartments[1:]] == [r.aft for r in deck.compartments[:-1]]
    assert deck.compartments[-1].aft == deck.aft


def test_a_huge_fight_does_not_wait_for_its_odds(monkeypatch):
    odds = None
    monkeypatch.setattr(story, "_huge_odds", lambda *_: lambda: odds)
    show, fight = staged(Party(300), Party(100, 200), [(300, 200)])
    words = show.frame(0.3)
    assert "Each figure is 13 boxes" in words
    assert "to capture" not in words
    odds = melee_odds(2, 2, melee_die(fight.table.house_rules))
    assert "to capture" in show.frame(0.1)


def test_a_long_fight_does_not_drag():
    show, _ = staged(Party(30), Party(crew=60), [(1, 1)] * 60)
    show.animator.advance(9)
    assert not show.animator.busy
