"""F: fighters."""

import pytest

from game.model.units import Status
from tests.support.lines import (
    defend,
    job,
    move,
    order,
    salvo,
)
from tests.support.skirmish import (
    CENTRE,
    NOT_ASKED,
    Skirmish,
    ahead,
    astern,
    blue,
    group,
    launch,
    red,
    weapon,
)

WING = "blue-fighters-1"
RELEASE = order("blue", release=[WING])
STRIKE = job("wing", "strike", "red")
DOGFIGHT = job("wing", "dogfight", "red-wing")


def strike(kind, dice, fighters=1, **target):
    game = Skirmish(group("wing", ahead(6), kind, fighters), red(**target))
    return game.turn(STRIKE, dice=dice)


def kills(kind, dice, enemy="standard"):
    """By one fighter, among six that all miss it."""
    game = Skirmish(group("wing", ahead(6), kind, 1), group("red-wing", CENTRE, enemy))
    return 6 - game.turn(DOGFIGHT, dice=dice + [2] * 6)["red-wing"].fighters


@pytest.mark.parametrize(("kind", "inches"), [("standard", 24), ("fast", 36)])
def test_f1_a_group_moves_any_way_in_step_3_and_12_inches_more_in_step_6(kind, inches):
    game = Skirmish(group("wing", CENTRE, kind))
    assert game.refusal(move("wing", astern(inches + 0.01))) == "F1"
    assert game.refusal(move("wing", astern(12.01), step=6)) == "F1"
    game.turn(move("wing", astern(inches)), move("wing", astern(inches + 12), step=6))
    assert game["wing"].at == astern(inches + 12)


def test_f1_a_released_group_starts_from_its_carrier_before_that_moves():
    game = Skirmish(blue(speed=10, hangars=["standard"])).turn()
    assert game.refusal(RELEASE, move(WING, ahead(35))) == "F1"
    released = game.turn(RELEASE)[WING]
    assert (released.at, released.fighters) == (ahead(10), 6)


def test_f1_each_working_hangar_holds_one_group():
    game = Skirmish(blue(hangars=["standard"]), group("wing", CENTRE))
    landing = move("wing", land="blue", step=6)
    assert game.refusal(landing) == "F4"
    game.turn(RELEASE).set("blue", hits={"hangar-1": 1})
    assert game.refusal(landing) == "F4"
    assert game.set("blue", hits={}).turn(landing)["wing"].status is Status.ABOARD


@pytest.mark.parametrize(("kind", "endurance"), [("standard", 6), ("long_range", 9)])
def test_f2_an_attack_costs_one_endurance_and_so_does_a_second_move(kind, endurance):
    game = Skirmish(group("wing", ahead(20), kind, 1), red())
    assert game.turn(move("wing", ahead(9)))["wing"].endurance == endurance
    game.turn(move("wing", ahead(3), step=6), STRIKE, dice=[1])
    assert game["wing"].endurance == endurance - 2


def test_f2_at_0_it_can_neither_attack_nor_move_again():
    game = Skirmish(group("wing", CENTRE), group("fresh", CENTRE), red()).set("wing", endurance=0)
    assert game.refusal(STRIKE) == "F2"
    assert game.refusal(move("wing", ahead(1), step=6)) == "T3"
    assert game.turn(move("wing", ahead(24)))["wing"].at == ahead(24)


def test_f2_at_0_it_fires_back_only_on_sixes():
    game = Skirmish(group("wing", CENTRE), group("red-wing", CENTRE, fighters=3))
    game.set("red-wing", endurance=0).turn(DOGFIGHT, dice=[1] * 6 + [4, 5, 6])
    assert game["wing"].fighters == 5


def test_f2_its_last_point_of_endurance_buys_a_full_attack():
    game = Skirmish(group("wing", CENTRE, fighters=1), group("red-wing", CENTRE, fighters=1))
    game.set("wing", endurance=1).turn(DOGFIGHT, dice=[4, 1])
    assert (game["wing"].endurance, game["red-wing"].active) == (0, False)


def test_f3_against_a_ship_each_fighter_rolls_a_beam_die():
    target = strike("standard", [4, 5, 6, 4], fighters=3, screens=1, armour=9)["red"]
    assert (target.armour, target.hull_lost) == (6, 1)


def test_f3_against_fighters_each_rolls_a_defence_die():
    assert [kills("standard", dice) for dice in ([3], [4], [5], [6, 4])] == [0, 1, 1, 3]


def test_f3_against_a_launch_each_rolls_a_defence_die():
    game = Skirmish(
        group("wing", CENTRE, fighters=2), launch("red-boat", ahead(6), marines=6, armour=3)
    )
    game.turn(job("wing", "strike", "red-boat"), dice=[4, 6, 5])
    assert (game["red-boat"].armour, game["red-boat"].marines) == (0, 5)


@pytest.mark.parametrize("kind", ["standard", "interceptor", "attack"])
def test_f3_against_a_salvo_each_rolls_as_a_class_1_beam(kind):
    game = Skirmish(
        blue(weapons=[weapon("salvo_rack")]), red(ahead(9)), group("red-wing", ahead(15), kind, 3)
    )
    lines = salvo("blue", ahead(9)), defend("red-wing", "blue-salvo-1")
    assert game.turn(*lines, dice=[4, 5, 6, 5, 4, 2])["red"].hull_lost == 2


def test_f3_an_interceptor_adds_one_against_craft_and_only_a_natural_6_rolls_again():
    assert [kills("interceptor", dice) for dice in ([2], [3], [5], [6, 3])] == [0, 1, 2, 3]


def test_f3_an_interceptor_cannot_strike_ships():
    game = Skirmish(group("wing", CENTRE, "interceptor"), red(pds=1))
    assert game.refusal(STRIKE) == "F3"


def test_f3_an_attack_fighter_adds_one_against_ships():
    rolls = [2], [3], [5], [6, 3]
    assert [strike("attack", dice)["red"].hull_lost for dice in rolls] == [0, 1, 2, 3]


@pytest.mark.parametrize("kind", ["attack", "torpedo"])
def test_f3_attack_and_torpedo_fighters_hit_craft_only_on_a_6_once(kind):
    assert [kills(kind, dice) for dice in ([5], [6])] == [0, 1]


def test_f3_against_a_heavy_fighter_a_4_misses_on_extra_dice_too():
    assert [kills("standard", dice, "heavy") for dice in ([4], [5], [6, 4])] == [0, 1, 2]
    assert [kills("interceptor", dice, "heavy") for dice in ([3], [4])] == [0, 1]


def test_f3_torpedo_fighters_hit_on_4_or_more_for_the_number_rolled_once_a_sortie():
    game = strike("torpedo", [3, 5, 5, 6], fighters=4, screens=2, armour=20)
    assert (game["red"].armour, game["red"].hull_lost) == (20 - 3 - 3 - 3, 2 + 2 + 3)
    assert game.turn(STRIKE, dice=[4, 5, 6, 6])["red"].armour == 11 - 2


def test_f4_a_second_move_that_ends_in_a_landing_is_always_allowed():
    game = Skirmish(blue(hangars=["standard"])).turn(RELEASE).set(WING, endurance=0)
    landing = move(WING, land="blue", step=6)
    assert game.refusal(move(WING, ahead(13.01)), landing) == NOT_ASKED
    assert game.turn(move(WING, ahead(13)), landing)[WING].status is Status.ABOARD


def test_f4_a_group_lands_in_step_6_on_a_friend_within_reach():
    game = Skirmish(blue(hangars=["standard"]), red(hangars=["standard"]))
    game.turn(RELEASE, order("red", release=["red-fighters-1"]))
    assert game.refusal(move(WING, land="blue")) == "F4"
    assert game.refusal(move(WING, land="red", step=6)) == "F4"
    assert game.refusal(move(WING, ahead(13.01)), move(WING, land="blue", step=6)) == "F4"


def test_f4_it_goes_out_again_rearmed_after_one_whole_turn_aboard():
    game = Skirmish(blue(hangars=["torpedo"])).turn(RELEASE)
    game.set(WING, endurance=1, fighters=4, torpedoes_spent=True)
    game.turn(move(WING, land="blue", step=6))
    assert game.refusal(RELEASE) == "M6"
    again = game.turn().turn(RELEASE)[WING]
    assert (again.endurance, again.fighters, again.torpedoes_spent) == (6, 4, False)
