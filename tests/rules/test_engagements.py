"""E: engagements, in steps 7 and 8."""

import pytest

from game.model.questions import (
    AskAttack,
    AskDefence,
)
from game.model.units import Status
from tests.support.lines import (
    defend,
    fire,
    fly,
    job,
    order,
    repair,
)
from tests.support.skirmish import (
    CENTRE,
    NOT_ASKED,
    Skirmish,
    abeam,
    ahead,
    astern,
    beam,
    blue,
    group,
    launch,
    launch_design,
    red,
    ship,
    weapon,
)

BOARD = fly("boat", board="red")
STRIKE = job("wing", "strike", "red")
DOGFIGHT = job("wing", "dogfight", "red-wing")


def test_e1_in_step_7_a_side_attacks_only_if_it_has_a_launch_out():
    game = Skirmish(blue(ahead(30), bays=[launch_design()]), group("wing", CENTRE), red(pds=1))
    assert [asked.step for asked in game.turn().asked(AskAttack)] == [8]
    game.turn(order("blue", release=["blue-launch-1"]))
    assert [asked.step for asked in game.asked(AskAttack)] == [7, 8]


@pytest.mark.parametrize(
    ("task", "target", "inches"),
    [
        ("suppress", "red", 6),
        ("shoot_to_kill", "red", 3),
        ("dogfight", "red-wing", 6),
        ("strike", "red", 6),
        ("strike", "red-boat", 6),
    ],
)
def test_e1_each_job_has_its_range(task, target, inches):
    enemies = red(pds=1), group("red-wing", CENTRE, fighters=1), launch("red-boat", CENTRE)
    game = Skirmish(
        group("wing", ahead(inches), fighters=1), group("far", ahead(inches + 0.01)), *enemies
    )
    assert game.refusal(job("far", task, target)) == "E1"
    game.turn(job("wing", task, target), dice=[1, 1] if task == "dogfight" else [1])
    assert game["wing"].endurance == 5


@pytest.mark.parametrize(
    "line",
    [
        job("wing", "strike", "red", step=7),
        job("wing", "strike", "red-wing"),
        job("wing", "strike", "blue"),
        job("wing", "dogfight", "red-boat"),
        job("wing", "suppress", "red-boat"),
        job("blue", "suppress", "red"),
        job("boat", "suppress", "red", step=7),
        job("gunboat", "suppress", "red", step=8),
        job("gunboat", "strike", "red", step=7),
        job("gunboat", "dogfight", "red-wing", step=7),
    ],
)
def test_e1_a_job_needs_the_right_unit_target_and_step(line):
    ours = (
        blue(),
        group("wing", CENTRE),
        launch("boat", CENTRE),
        launch("gunboat", CENTRE, weapons=[beam(1)]),
    )
    theirs = red(pds=1), group("red-wing", CENTRE), launch("red-boat", CENTRE, pds=1)
    assert Skirmish(*ours, *theirs).refusal(line) == "E1"


def test_e1_in_step_7_a_dogfight_is_only_with_a_group_near_a_path():
    game = Skirmish(
        launch("boat", (44, 40)),
        group("wing", abeam(5), fighters=1),
        group("red-wing", CENTRE, fighters=1),
    )
    escort = job("wing", "dogfight", "red-wing", step=7)
    assert game.refusal(escort) == "E1"
    assert not game.turn(fly("boat", (44, 60)), escort, dice=[4, 1])["red-wing"].active


def test_e1_an_armed_launch_takes_a_job_from_the_nearest_point_of_its_path_on_top_of_boarding():
    game = Skirmish(launch("boat", astern(20), pds=1), red(), ship("red-2", (53, 40), pds=1))
    game.turn(BOARD, job("boat", "shoot_to_kill", "red-2", step=7), dice=[6, 1])
    assert game["red-2"].hits == {"pds-1": 1}
    assert game.happened("B6")


def test_e1_a_launch_that_took_no_job_fires_all_round_in_step_9():
    game = Skirmish(launch("boat", ahead(5), weapons=[beam(2, "F")]), red(pds=1))
    suppress = job("boat", "suppress", "red", step=7)
    assert game.refusal(suppress, fire("boat", "red"), dice=[1, 1]) == NOT_ASKED
    assert game.turn(fly("boat", ahead(6)), fire("boat", "red"), dice=[4, 4])["red"].hull_lost == 2


@pytest.mark.parametrize("defender", [red(pds=1), group("red", CENTRE, fighters=1)])
def test_e2_a_pds_or_group_may_take_any_launch_whose_path_comes_within_6_inches(defender):
    game = Skirmish(launch("boat", (44, 40)), launch("far", (56.01, 40)), defender)
    flights, pds = (fly("boat", (44, 60)), fly("far", (56.01, 60))), len(defender.designs)
    assert game.refusal(*flights, defend("red", "far", pds=pds)) == "E2"
    assert game.turn(*flights, defend("red", "boat", pds=pds), dice=[4])["boat"].marines == 3


def test_e2_each_pds_and_group_takes_one_target():
    game = Skirmish(
        launch("one", ahead(3)), launch("two", ahead(3)), red(pds=3), group("red-wing", CENTRE)
    )
    assert game.refusal(defend("red", "one", pds=2), defend("red", "two", pds=2)) == "E2"
    assert game.refusal(defend("red", "one", pds=-1)) == "E2"
    assert game.refusal(defend("red-wing", "one"), defend("red-wing", "two")) == "E2"
    game.turn(defend("red", "one", pds=2), defend("red", "two", pds=1), dice=[4, 4, 4])
    assert (game["one"].marines, game["two"].marines) == (2, 3)


def test_e2_a_pds_takes_only_a_group_that_is_attacking_its_ship():
    game = Skirmish(
        group("wing", CENTRE), group("idle", CENTRE), red(pds=1), ship("red-2", CENTRE, pds=1)
    )
    assert game.refusal(STRIKE, defend("red", "idle", pds=1)) == "E2"
    assert game.refusal(STRIKE, defend("red-2", "wing", pds=1)) == "E2"


def test_e2_a_group_takes_only_a_group_with_a_job_within_6_inches():
    enemies = group("red-wing", astern(6)), group("red-far", astern(6.01)), red(ahead(6))
    game = Skirmish(group("wing", CENTRE), group("idle", CENTRE), *enemies)
    assert game.refusal(STRIKE, defend("red-wing", "idle")) == "E2"
    assert game.refusal(STRIKE, defend("red-far", "wing")) == "E2"


def test_e2_a_group_that_defends_has_made_its_attack():
    game = Skirmish(blue(), launch("boat", CENTRE), group("red-wing", CENTRE, fighters=1))
    guard, strike = defend("red-wing", "boat"), job("red-wing", "strike", "blue")
    assert game.refusal(guard, strike, dice=[1]) == NOT_ASKED
    assert game.turn(guard, dice=[1])["red-wing"].endurance == 5


def test_e2_allocated_fire_is_spent_even_if_its_target_is_gone():
    ours = launch("boat", ahead(3), marines=1), group("wing", CENTRE, fighters=1)
    game = Skirmish(*ours, ship("red-2", CENTRE, pds=1), red(pds=1))
    game.turn(defend("red-2", "boat", pds=1), defend("red", "boat", pds=1), STRIKE, dice=[4, 1])
    assert [asked.step for asked in game.asked(AskDefence)] == [7]


def test_e2_a_launch_s_pds_may_fire_at_a_group_that_strikes_it():
    game = Skirmish(group("wing", CENTRE, fighters=1), launch("red-boat", CENTRE, pds=1))
    game.turn(job("wing", "strike", "red-boat"), defend("red-boat", "wing", pds=1), dice=[4])
    assert not game["wing"].active


def test_e3_dogfights_then_suppression_defensive_fire_shooting_to_kill_and_contact():
    tasks = {
        "killer": ("shoot_to_kill", "red"),
        "cover": ("suppress", "red"),
        "wing": ("dogfight", "red-wing"),
    }
    groups = (group(name, ahead(2), fighters=1) for name in (*tasks, "red-wing"))
    game = Skirmish(launch("boat", ahead(9)), *groups, red(pds=1))
    jobs = (job(name, *task, step=7) for name, task in tasks.items())
    game.turn(BOARD, *jobs, defend("red", "boat", pds=1), dice=[1] * 6)
    assert [event.rule for event in game.events if event.roll.faces] == [
        "E4",
        "E4",
        "E5",
        "W8",
        "E6",
        "B6",
    ]


def test_e3_shots_come_in_the_order_of_the_path_and_a_lost_launch_stops_there():
    game = Skirmish(
        launch("boat", astern(24), marines=1), red(pds=1), ship("red-picket", astern(10), pds=1)
    )
    game.turn(BOARD, defend("red", "boat", pds=1), defend("red-picket", "boat", pds=1), dice=[4])
    assert [event.source for event in game.happened("W8")] == ["red-picket"]
    assert game["boat"].at == pytest.approx(astern(16), abs=1e-5)
    assert not game.happened("B6")


def test_e3_the_pds_always_gets_its_shot_first():
    game = Skirmish(group("wing", CENTRE, fighters=2), red(pds=1))
    lines = job("wing", "shoot_to_kill", "red"), defend("red", "wing", pds=1)
    assert game.turn(*lines, dice=[4, 5])["red"].hits == {}
    assert game.turn(*lines, dice=[4])["red"].hits == {}


def test_e4_dogfight_dice_are_simultaneous_and_firing_back_is_free():
    game = Skirmish(group("wing", CENTRE, fighters=2), group("red-wing", CENTRE, fighters=3))
    game.turn(DOGFIGHT, dice=[4, 4, 4, 5, 1])
    assert (game["wing"].status, game["red-wing"].fighters) == (Status.DESTROYED, 1)
    assert game["red-wing"].endurance == 6


def test_e4_a_group_that_fired_back_may_still_attack():
    game = Skirmish(
        blue(), group("wing", CENTRE, fighters=1), group("red-wing", CENTRE, fighters=1)
    )
    game.turn(DOGFIGHT, job("red-wing", "strike", "blue"), dice=[1, 1, 4])
    assert game["blue"].hull_lost == 1


def test_e4_a_group_fires_back_once_at_the_largest_of_its_attackers():
    ours = group("wing", CENTRE, fighters=1), group("large", CENTRE, fighters=2)
    game = Skirmish(*ours, group("red-wing", CENTRE, fighters=1))
    game.turn(DOGFIGHT, job("large", "dogfight", "red-wing"), dice=[1, 1, 1, 4])
    assert (game["wing"].fighters, game["large"].fighters) == (1, 1)


def test_e4_a_group_rolls_at_the_group_it_was_set_on_and_survivors_carry_out_their_jobs():
    ours = group("escort", CENTRE, fighters=1), group("wing", CENTRE, fighters=2)
    game = Skirmish(*ours, red(), group("red-wing", CENTRE, fighters=1))
    lines = STRIKE, job("escort", "dogfight", "red-wing"), defend("red-wing", "wing")
    game.turn(*lines, dice=[1, 4, 1, 1, 5])
    assert (game["escort"].fighters, game["wing"].fighters, game["red"].hull_lost) == (1, 1, 1)


def test_e4_a_launch_dogfights_with_its_pds_and_survivors_still_intercept_it():
    game = Skirmish(
        launch("boat", CENTRE, pds=2, marines=6), group("red-wing", ahead(3), fighters=3)
    )
    lines = job("boat", "dogfight", "red-wing", step=7), defend("red-wing", "boat")
    game.turn(*lines, dice=[4, 4, 4, 1, 1, 5])
    assert (game["red-wing"].fighters, game["boat"].marines) == (1, 4)


@pytest.mark.parametrize("kind", ["standard", "interceptor", "attack", "torpedo"])
def test_e5_each_plain_defence_hit_cancels_one_pds_hit_earliest_first(kind):
    boats = launch("one", ahead(3)), launch("two", ahead(3))
    game = Skirmish(*boats, group("wing", CENTRE, kind, 3), red(pds=4))
    shots = defend("red", "one", pds=2), defend("red", "two", pds=2)
    game.turn(job("wing", "suppress", "red", step=7), *shots, dice=[3, 4, 6, 1, 4, 4, 4, 4])
    assert (game["one"].marines, game["two"].marines) == (4, 3)


def test_e5_it_cancels_only_that_ship_s_pds_and_only_in_this_engagement():
    ours = (
        launch("boat", ahead(3)),
        group("cover", CENTRE, fighters=1),
        group("wing", CENTRE, fighters=1),
    )
    game = Skirmish(*ours, red(pds=1), ship("red-2", CENTRE, pds=1))
    first = job("cover", "suppress", "red", step=7), defend("red-2", "boat", pds=1, step=7)
    game.turn(*first, STRIKE, defend("red", "wing", pds=1, step=8), dice=[4, 4, 4])
    assert (game["boat"].marines, game["wing"].active) == (3, False)


def test_e5_class_1_beams_are_not_suppressed():
    game = Skirmish(group("wing", CENTRE, fighters=1), red(pds=1, weapons=[beam(1)]))
    game.turn(job("wing", "suppress", "red"), defend("red", "wing", beams=1), dice=[4, 5])
    assert not game["wing"].active


def test_e5_a_launch_rolls_for_every_weapon_and_spends_its_submunition_pack():
    guns = [beam(2), weapon("submunition"), weapon("pulse_torpedo"), weapon("needle")]
    game = Skirmish(launch("boat", ahead(6), pds=2, weapons=guns), red(pds=1))
    suppress = job("boat", "suppress", "red", step=7)
    assert game.turn(suppress, dice=[4] * (2 + 3 + 1 + 1 + 2)).happened("E5")[0].amount == 9
    assert game.turn(suppress, dice=[4] * 6).happened("E5")[0].amount == 6


def test_e6_each_6_knocks_out_a_pds_unfired_ones_first_with_no_extra_dice():
    game = Skirmish(group("wing", CENTRE, fighters=3), red(pds=3))
    game.turn(job("wing", "shoot_to_kill", "red"), defend("red", "wing", pds=1), dice=[1, 6, 5, 6])
    assert (game["red"].hits, game["red"].hull_lost) == ({"pds-2": 1, "pds-3": 1}, 0)


def test_e6_a_ship_with_no_working_pds_is_no_target_for_it():
    game = Skirmish(group("wing", CENTRE), red(pds=1, damaged={"pds-1": 1}))
    assert game.refusal(job("wing", "shoot_to_kill", "red")) == "E1"


def test_e6_a_pds_that_is_shot_to_kill_is_past_repair():
    game = Skirmish(group("wing", CENTRE, fighters=1), red(pds=1))
    lines = job("wing", "shoot_to_kill", "red"), repair("red", "pds-1")
    assert game.refusal(*lines, dice=[6]) == NOT_ASKED
