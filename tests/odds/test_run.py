import math

import pytest
from msgspec.structs import replace

from game.geometry.arcs import Arc
from game.model.answers import Job, Task
from game.model.designs import Officer, Upgrade
from game.model.events import Step
from game.model.house_rules import BY_THE_BOOK
from game.model.units import Party
from game.odds.designs import compare_designs
from game.odds.melee import melee_odds
from game.odds.planning.best_path import best_run
from game.odds.run import launch_run
from game.odds.what_if import with_units
from game.rules.dice import melee_die
from game.rules.engagement.jobs import possible_jobs
from tests.support.boarding import (
    ASTERN,
    HEAD_ON,
    PINNACE,
    a_group,
    a_launch,
    a_ship,
    all_on,
    altered,
    cast,
    disagreement,
    engaged,
    four,
    random_table,
)


def test_the_worked_example():
    run = launch_run(*cast(ASTERN))
    assert four(run.odds) == pytest.approx([0.946759, 0.707562, 0.650570, 0.467716], abs=1e-6)
    assert (run.distance, run.approach.speed, run.approach.arc) == (pytest.approx(8), 8, Arc.A)
    assert (run.approach.difference, run.dice) == (2, 2)


def test_b7_the_worked_example_when_heavy():
    table = with_units(ASTERN, a_launch("alpha", (21, 24), upgrades=(Upgrade.HEAVY,)))
    right = [0.962963, 0.777778, 0.734239, 0.566439]
    assert four(launch_run(*cast(table)).odds) == pytest.approx(right, abs=1e-6)


def test_the_spreads_add_up_to_their_chances():
    odds = launch_run(*cast(ASTERN)).odds
    assert sum(odds.crossing) == pytest.approx(odds.contact)
    assert sum(odds.marines) == sum(odds.stations) == pytest.approx(odds.capture)
    assert odds.stations[3] == pytest.approx(sum(odds.marines[3:]))


def test_the_readout_says_where_each_defender_comes_into_range():
    table = with_units(ASTERN, a_group("wing", "blue", (31, 24), fighters=4))
    met = [
        (x.unit, x.dice, round(x.along, 3), round(x.at[0], 3))
        for x in launch_run(*cast(table)).threats
    ]
    assert met == [("mule", 2, 3, 24), ("wing", 4, 4, 25)]


@pytest.mark.parametrize("change", [{"at": (4, 24)}, {"endurance": 0}, {"marines": 0}])
def test_a_run_that_cannot_be_made_has_no_odds_and_says_why(change):
    run = best_run(*cast(altered(ASTERN, "alpha", **change)))
    assert (four(run.odds), run.approach) == ([0, 0, 0, 0], None)
    assert "Alpha" in run.refusal


def test_s15_an_officer_adds_a_contact_die():
    table = altered(ASTERN, "jackal", officers=(Officer("nyman", contact_dice=1),))
    run = launch_run(*cast(altered(table, "alpha", carrier="jackal")))
    unhit = (1 / 2) ** 2
    assert run.odds.contact == pytest.approx(unhit + (run.odds.survive - unhit) * 35 / 36)


def test_b9_boarders_already_aboard_join_the_fight():
    table = altered(
        HEAD_ON, "mule", speed=9, fired=("pds-1", "pds-2"), boarders=Party(1), marines=3
    )
    odds = launch_run(*cast(altered(table, "alpha", at=(21, 24)))).odds
    assert odds.capture == pytest.approx(melee_odds(10, 9, melee_die(BY_THE_BOOK)).attacker)


def test_b11_reinforcing_a_prize_needs_no_fight():
    table = altered(ASTERN, "mule", side="red", prize=True, crew=0, marines=1)
    odds = launch_run(*cast(table)).odds
    assert four(odds) == pytest.approx([1, 35 / 36, 35 / 36, 35 / 36])
    assert odds.marines[5] == pytest.approx(35 / 36)


def test_e5_suppression_cancels_only_the_hits_of_its_own_ship():
    table = with_units(
        ASTERN, a_group("wing", "red", (30, 20)), a_ship("far", "blue", (36, 18), pds=1)
    )
    bare, other, suppressed = (
        launch_run(*cast(table), jobs=jobs).odds.survive
        for jobs in ({}, {"wing": Job(Task.SUPPRESS, "far")}, {"wing": Job(Task.SUPPRESS, "mule")})
    )
    assert bare == other < 0.99 < suppressed


def test_designs_are_compared_by_capture_and_true_cost():
    heavy = replace(PINNACE, id="heavy", upgrades=(Upgrade.HEAVY,))
    empty = replace(PINNACE, id="empty", marines=0)
    trials = compare_designs(*cast(ASTERN), [empty, PINNACE, heavy])
    assert [trial.design.id for trial in trials] == ["heavy", "pinnace", "empty"]
    assert (trials[1].true_cost, trials[1].cost_per_capture) == (40, pytest.approx(40 / 0.65057))
    assert trials[2].cost_per_capture == math.inf


def test_a_design_is_charged_for_the_escort_whose_suppression_it_counts():
    wing = a_group("wing", "red", (30, 20))
    table, jobs = with_units(ASTERN, wing), {"wing": Job(Task.SUPPRESS, "mule")}
    (bare,), (helped,) = (compare_designs(*cast(table), [PINNACE], each) for each in ({}, jobs))
    assert (bare.escort_cost, helped.escort_cost) == (0, wing.points + 27)
    assert helped.run.odds.capture > bare.run.odds.capture
    assert helped.cost_per_capture > bare.cost_per_capture


@pytest.mark.parametrize("seed", range(12))
def test_the_odds_agree_with_the_engine(seed):
    table = random_table(seed)
    run = best_run(*cast(table))
    offered = possible_jobs(table, Step.APPROACH, table.units["alpha"], {"alpha": run.path})
    suppress = next((job for job in offered if job.task is Task.SUPPRESS), None)
    jobs = {"alpha": suppress} if suppress else {}
    odds = launch_run(*cast(table), run.flight.via, jobs).odds
    engagement = engaged(table, {"alpha": run.flight}, jobs)
    assert disagreement(odds, table, engagement, all_on(table, engagement), 300) < 4
