from statistics import fmean, stdev

import pytest
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.match.debrief import luck_by_side, turning_point
from game.match.folding import Folds, fold_label
from game.match.loading import load_record
from game.match.match import Match
from game.match.resume import resume
from game.match.turn_report import Entry, Fate, headline, turn_report
from game.model.answers import Orders
from game.model.events import Cause, Event, Kind, Roll, Step
from game.model.scenario import Terrain
from game.model.units import Status
from game.players.computer.levels import Level
from game.players.computer.player import decide
from game.rules.dice import D6, STAND_IN, Dice, at_least, beam_die, defence_die, joined, rolled
from tests.support.battle import duel
from tests.support.battle import ship as on_course
from tests.support.scenery import group, launch, ship, table_of


def event(kind, unit, source=None, *units, **fields):
    common = {"turn": 1, "step": Step.FIRE, "rule": "", "text": ""}
    return Event(kind=kind, unit=unit, source=source, units=units, **common, **fields)


def fought(seed):
    match = Match(load_scenario("nyman-vs-nemesis"), seed)
    while match.question and match.table.turn < 5:
        match.answer(decide(Level.QUICK, match.view, seed))
    return match


def near_zero(samples):
    return abs(fmean(samples)) < 3 * stdev(samples) / len(samples) ** 0.5


@pytest.mark.parametrize(
    "die", [D6, STAND_IN, at_least(5), beam_die(), beam_die(2), defence_die(heavy=True)]
)
def test_a_roll_expects_what_its_die_scores_on_average(die):
    rolls = [rolled(Dice(seed), die, 10, 1)[0] for seed in range(1000)]
    assert near_zero([roll.total - roll.expected for roll in rolls])
    assert joined(rolls[0], rolls[1]).expected == 2 * rolls[0].expected


def test_luck_averages_zero_over_seeded_games():
    matches = (fought(seed) for seed in range(20))
    sides = [own for m in matches for own in luck_by_side(m.opening, m.events).values()]
    assert sum(luck.expected for own in sides for luck in own.values()) > 100
    assert near_zero([sum(luck.surplus for luck in own.values()) for own in sides])


def test_boarders_and_defenders_each_get_their_own_luck():
    table = table_of(ship("mule", (1, 1), "blue"))
    rolls = Roll(), Roll((6,), (3,), expected=1), Roll((1,), (0,), expected=2)
    luck = luck_by_side(table, [event(Kind.MELEE, "mule", roll=roll) for roll in rolls])
    assert [luck[side]["Boarding fights"].surplus for side in ("red", "blue")] == [2, -2]


def test_a_save_without_averages_plays_on_and_claims_no_luck():
    record = fought(1).record()
    assert record.waiting
    bare = tuple(replace(each, roll=replace(each.roll, expected=0)) for each in record.events)
    assert not resume(replace(record, events=bare)).notice
    assert not any(luck_by_side(record.opening, bare).values())


def test_a_capture_is_the_turning_point_and_leads_the_report():
    record = load_record("lesson-astern")
    assert turning_point(record.opening, record.events).event.kind is Kind.CAPTURE
    assert turn_report(record.opening, record.events)[0].fate is Fate.CAPTURED


def test_the_report_says_who_hit_whom_and_what_was_lost():
    a, b, c = ship("a", (1, 1)), ship("b", (2, 2), "blue"), ship("c", (3, 3), "blue")
    wing = group("wing", (1, 1), carrier="a")
    events = [
        event(Kind.BEAM, "b", "a", replace(b, hull_lost=1), amount=1),
        event(Kind.STRAFE, "b", "wing", replace(b, hull_lost=3, hits={"pds-1": 1}), amount=2),
        event(Kind.BEAM, "a", "b"),
        event(Kind.STRAFE, "c", "wing", amount=4, cause=Cause.SUPPRESSION),
        event(Kind.DEFENCE, "wing", "c", replace(wing, fighters=wing.fighters - 2), amount=2),
        event(Kind.BEAM, "c", "a", amount=9),
        event(Kind.DESTROYED, "c", None, replace(c, status=Status.DESTROYED)),
    ]
    table = table_of(a, b, c, wing)
    assert turn_report(table, events) == [
        Entry("C", "blue", Fate.DESTROYED, "", "A"),
        Entry("B", "blue", Fate.NONE, "lost 3 hull; hits on PDS 1", "A's fighters and A"),
        Entry("Red squadron craft", "red", Fate.NONE, "lost 2 fighters", "C"),
    ]
    assert headline(table, events) == "C destroyed"


def test_hits_on_systems_fold_under_the_shot_but_a_kill_stands_alone():
    causes = Cause.DAMAGE_TABLE, Cause.SYSTEM_HIT, Cause.DAMAGE_TABLE
    details = [event(Kind.SYSTEMS, "b", cause=cause) for cause in causes]
    events, folds = [event(Kind.BEAM, "b", "a"), *details, event(Kind.DESTROYED, "b")], Folds()
    folds.update(events, 5)
    assert (folds.heads, folds.details(0)) == ([0, 4], range(1, 4))
    assert fold_label(details) == "1 hit on systems"
    folds.update(events, 2)
    assert (folds.heads, folds.details(0)) == ([0], range(1, 2))


def test_a_kill_is_named_as_the_turning_point_and_not_the_shot_before_it():
    target = ship("b", (2, 2), "blue")
    hulk = replace(target, hull_lost=target.hull, crew=0, marines=0)
    kill = event(Kind.DESTROYED, "b", None, replace(hulk, status=Status.DESTROYED))
    point = turning_point(table_of(target), [event(Kind.BEAM, "b", "a", hulk), kill])
    assert point == (kill, "red", target.points)


def test_the_report_counts_marines_shot_in_a_launch_but_not_those_who_cross():
    gun, boat = ship("gun", (2, 2), "blue"), replace(launch("boat", (1, 1)), marines=3)
    events = [
        event(Kind.BEAM, "boat", "gun", replace(boat, marines=2), amount=1),
        event(Kind.CONTACT, "boat", None, replace(boat, marines=0)),
    ]
    assert [entry.losses for entry in turn_report(table_of(gun, boat), events)] == ["lost 1 marine"]


def test_the_report_counts_a_launchs_armour():
    gun, boat = ship("gun", (2, 2), "blue"), replace(launch("boat", (1, 1)), armour=2)
    events = [event(Kind.BEAM, "boat", "gun", replace(boat, armour=1), amount=1)]
    assert turn_report(table_of(gun, boat), events) == [
        Entry("Red squadron craft", "red", Fate.NONE, "lost 1 armour", "Gun")
    ]


def test_a_crash_is_named_as_the_turning_point():
    scenario = duel(on_course((20, 24), speed=6), on_course((60, 40), speed=0))
    match = Match(replace(scenario, terrain=(Terrain("asteroid", (26, 24), 2),)), seed=1)
    while match.question:
        match.answer(Orders({}))
    assert "crashes into" in turning_point(match.opening, match.events).event.text
