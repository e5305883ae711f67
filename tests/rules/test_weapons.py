"""W1 to W5: the weapons of step 9."""

import pytest

from game.model.questions import (
    AskRepairs,
    AskVolley,
)
from game.rules.capability import thrust
from tests.support.lines import (
    fire,
    repair,
    volley,
)
from tests.support.skirmish import (
    BLUE,
    NOT_ASKED,
    Skirmish,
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


def shot(gun, inches, dice, system=None, **target):
    """The red ship, once a weapon has fired at it and rolled exactly these dice."""
    game = Skirmish(blue(weapons=[gun]), red(ahead(inches), **target))
    return game.turn(fire("blue", "red", f"{gun.kind}-1", system=system), dice=dice)["red"]


def test_w1_one_target_for_each_working_fire_control():
    game = Skirmish(
        blue(weapons=[beam(1)] * 2, fire_controls=2), red(ahead(5)), ship("red-2", ahead(6))
    )
    split = volley("blue", ("beam-1", "red"), ("beam-2", "red-2"))
    game.turn(split, dice=[4, 5])
    assert game["red"].hull_lost == game["red-2"].hull_lost == 1
    assert game.set("blue", hits={"fire_control-1": 1}).refusal(split) == "W1"


def test_w1_nothing_fires_without_a_fire_control():
    game = Skirmish(blue(weapons=[beam(1)], fire_controls=0), red(ahead(5)))
    assert game.refusal(fire("blue", "red")) == NOT_ASKED


@pytest.mark.parametrize("target", ["friend", "red-wing", "red-launch-1", "nobody"])
def test_w1_the_target_is_an_enemy_ship_or_a_launch_in_flight(target):
    game = Skirmish(
        blue(weapons=[beam(1)]),
        ship("friend", ahead(3)),
        red(ahead(5), bays=[launch_design()]),
        group("red-wing", ahead(4)),
        launch("red-boat", ahead(4)),
    )
    assert game.refusal(fire("blue", target)) == "W1"
    assert game.turn(fire("blue", "red-boat"), dice=[4])["red-boat"].marines == 3


def test_w1_damage_counts_at_once():
    guns = {"weapons": [beam(1)]}
    game = Skirmish(blue(**guns), red(ahead(5), course=6, hull=1, **guns))
    game.turn(fire("blue", "red"), dice=[4])
    assert [asked.side for asked in game.asked(AskVolley)] == [BLUE]


def test_w1_a_port_beam_cannot_fire_to_starboard():
    game = Skirmish(blue(weapons=[beam(2, "FP AP"), beam(1)]), red((55, 52)))
    assert game.refusal(fire("blue", "red")) == "W1"


def test_w1_nothing_fires_through_the_stern_arc():
    game = Skirmish(blue(weapons=[beam(1)]), red(astern(5)), ship("red-2", ahead(5)))
    assert game.refusal(fire("blue", "red")) == "W1"


def test_w1_a_weapon_that_is_missing_or_not_a_gun_is_refused():
    game = Skirmish(blue(weapons=[beam(1), weapon("salvo_rack")]), red(ahead(5)))
    assert game.refusal(fire("blue", "red", "beam-2")) == "W1"
    assert game.refusal(fire("blue", "red", "salvo_rack-1")) == "W6"


@pytest.mark.parametrize(
    ("beam_class", "inches", "dice"),
    [
        (1, 12, 1),
        (3, 0, 3),
        (3, 12, 3),
        (3, 12.0000001, 3),
        (3, 12.01, 2),
        (3, 24, 2),
        (3, 24.01, 1),
        (3, 36, 1),
        (4, 40, 1),
    ],
)
def test_w2_a_beam_rolls_one_die_fewer_for_each_further_12_inches(beam_class, inches, dice):
    assert shot(beam(beam_class), inches, [4] * dice).hull_lost == dice


def test_w2_a_beam_with_no_dice_left_is_out_of_range():
    game = Skirmish(blue(weapons=[beam(1), beam(2)]), red(ahead(12.01)))
    assert game.refusal(fire("blue", "red")) == "W2"


@pytest.mark.parametrize(
    ("level", "scores"), [(0, [0, 0, 0, 1, 1, 2]), (1, [0, 0, 0, 0, 1, 2]), (2, [0, 0, 0, 0, 1, 1])]
)
def test_w2_the_table_of_beam_dice(level, scores):
    rolls = [[1], [2], [3], [4], [5], [6, 1]]
    assert [shot(beam(1), 5, dice, screens=level).hull_lost for dice in rolls] == scores


def test_w2_extra_dice_score_as_unscreened_and_roll_again_without_limit():
    assert shot(beam(1), 5, [6, 6, 6, 4], screens=2).hull_lost == 1 + 2 + 2 + 1


def test_w2_extra_dice_skip_armour():
    target = shot(beam(2), 5, [6, 4, 5], armour=9)
    assert (target.armour, target.hull_lost) == (6, 1)


def test_w2_beams_at_one_target_roll_together_with_the_extra_dice_last():
    game = Skirmish(blue(weapons=[beam(1)] * 2), red(ahead(5), armour=9))
    game.turn(fire("blue", "red", "beam-1", "beam-2"), dice=[6, 1, 4])
    assert (game["red"].armour, game["red"].hull_lost) == (7, 1)


@pytest.mark.parametrize(
    ("inches", "needed"), [(6, 2), (6.01, 3), (12, 3), (18, 4), (24, 5), (30, 6)]
)
def test_w3_a_torpedo_hits_by_range_for_a_die_of_damage_through_screens(inches, needed):
    torpedo = weapon("pulse_torpedo")
    assert shot(torpedo, inches, [needed - 1]).hull_lost == 0
    assert shot(torpedo, inches, [needed, 4], screens=2).hull_lost == 4


def test_w3_a_torpedo_s_six_does_not_roll_again():
    assert shot(weapon("pulse_torpedo"), 5, [6, 6]).hull_lost == 6


@pytest.mark.parametrize(
    ("kind", "inches", "rule"),
    [("pulse_torpedo", 30, "W3"), ("needle", 12, "W4"), ("submunition", 18, "W5")],
)
def test_w3_w4_w5_are_refused_beyond_their_range(kind, inches, rule):
    game = Skirmish(blue(weapons=[weapon(kind), beam(3)]), red(ahead(inches + 0.01)))
    assert game.refusal(fire("blue", "red", f"{kind}-1", system="drive")) == rule


@pytest.mark.parametrize(("face", "lost", "hits"), [(4, 0, {}), (5, 1, {}), (6, 1, {"pds-2": 1})])
def test_w4_a_needle_ignores_screens_and_armour(face, lost, hits):
    target = shot(weapon("needle"), 12, [face], "pds-2", pds=2, armour=3, screens=2)
    assert (target.hull_lost, target.armour, target.hits) == (lost, 3, hits)


def test_w4_a_needle_must_name_a_system_that_the_target_has():
    game = Skirmish(blue(weapons=[weapon("needle")]), red(ahead(5)))
    assert game.refusal(fire("blue", "red", "needle-1")) == "W4"
    assert game.refusal(fire("blue", "red", "needle-1", system="pds-1")) == "W4"


def test_w4_what_a_needle_knocks_out_is_past_repair():
    game = Skirmish(blue(weapons=[weapon("needle")]), red(ahead(5), pds=2, damaged={"pds-2": 1}))
    game.turn(fire("blue", "red", "needle-1", system="pds-1"), dice=[6])
    assert game.refusal(repair("red", "pds-1")) == "D4"


def test_w4_a_needle_takes_the_drive_a_stage_at_a_time():
    game = Skirmish(blue(weapons=[weapon("needle")]), red(ahead(5)))
    for left in (2, 0):
        game.turn(fire("blue", "red", "needle-1", system="drive"), dice=[6])
        assert thrust(game.table, game["red"]) == left
        assert not game.asked(AskRepairs)


@pytest.mark.parametrize(("inches", "dice"), [(6, 3), (6.01, 2), (12, 2), (18, 1)])
def test_w5_a_submunition_pack_rolls_by_range_and_ignores_screens(inches, dice):
    assert shot(weapon("submunition"), inches, [4] * dice, screens=2).hull_lost == dice


def test_w5_its_sixes_roll_again_as_beam_dice_do():
    target = shot(weapon("submunition"), 18, [6, 5], armour=4)
    assert (target.armour, target.hull_lost) == (2, 1)


def test_w5_it_fires_once_a_game():
    game = Skirmish(blue(weapons=[weapon("submunition"), beam(2)]), red(ahead(18)))
    game.turn(fire("blue", "red", "submunition-1"), dice=[1])
    assert game.refusal(fire("blue", "red", "submunition-1")) == "W5"
