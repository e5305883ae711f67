"""W6 to W8: missiles, mines and point defence."""

import pytest

from game.model.units import Mine, Status
from tests.support.lines import (
    defend,
    fire,
    job,
    order,
    salvo,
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
    red,
    ship,
    weapon,
)

RACK, LAUNCHER = weapon("salvo_rack"), weapon("salvo_launcher")


def missile_duel(*others, **target):
    return Skirmish(blue(weapons=[RACK]), red(ahead(20), **target), *others)


SALVO = salvo("blue", ahead(18))


def test_w6_a_die_of_missiles_each_do_a_die_of_damage_through_screens():
    assert missile_duel(screens=2).turn(SALVO, dice=[3, 1, 2, 6])["red"].hull_lost == 9


@pytest.mark.parametrize("at", [ahead(24.01), astern(5), (55, 45), (50, 101)])
def test_w6_a_salvo_is_placed_within_24_inches_in_its_arcs_and_on_the_table(at):
    game = Skirmish(blue((50, 90) if at[1] > 100 else CENTRE, weapons=[RACK]))
    assert game.refusal(salvo("blue", at)) == "W6"


def test_w6_a_salvo_is_never_placed_astern():
    game = Skirmish(blue(weapons=[weapon("salvo_rack", "AS A AP")]))
    assert game.refusal(salvo("blue", astern(5))) == "W6"


def test_w6_a_salvo_is_placed_before_ships_move():
    game = Skirmish(blue(speed=10, weapons=[RACK]))
    assert game.refusal(salvo("blue", ahead(25))) == "W6"
    assert game.turn(salvo("blue", ahead(24)))["blue-salvo-1"].at == ahead(24)


def test_w6_it_needs_a_working_fire_control():
    game = Skirmish(blue(weapons=[RACK], damaged={"fire_control-1": 1}))
    assert game.refusal(SALVO) == NOT_ASKED


def test_w6_a_rack_fires_once_a_game():
    assert Skirmish(blue(weapons=[RACK])).turn(SALVO).refusal(SALVO) == NOT_ASKED


def test_w6_launchers_fire_once_a_turn_from_one_magazine():
    game = Skirmish(blue(weapons=[LAUNCHER] * 2, magazine=3))
    both = salvo("blue", ahead(9), "salvo_launcher-1", "salvo_launcher-2")
    assert game.refusal(salvo("blue", ahead(9), *["salvo_launcher-1"] * 2)) == "W6"
    assert game.turn(both).refusal(both) == "W6"
    assert game.turn(salvo("blue", ahead(9), "salvo_launcher-2")).refusal(both) == NOT_ASKED


def test_w6_a_launcher_is_no_use_without_its_magazine():
    game = Skirmish(blue(weapons=[LAUNCHER], magazine=3, damaged={"magazine": 1}))
    assert game.refusal(salvo("blue", ahead(9), "salvo_launcher-1")) == NOT_ASKED


@pytest.mark.parametrize(("other_at", "victim"), [(ahead(17), "red-2"), (ahead(16), "red")])
def test_w6_it_attacks_the_nearest_enemy_or_the_first_listed(other_at, victim):
    game = missile_duel(
        ship("red-2", other_at), ship("friend", ahead(18)), launch("red-boat", ahead(18))
    )
    game.turn(SALVO, dice=[1, 3])
    assert game[victim].hull_lost == 3


def test_w6_it_is_wasted_with_no_enemy_within_6_inches_once_ships_have_moved():
    assert missile_duel(speed=4).turn(SALVO, dice=[1, 3])["red"].hull_lost == 3
    game = missile_duel(speed=5).turn(SALVO)
    assert (game["red"].hull_lost, game["blue-salvo-1"].status) == (0, Status.SPENT)


@pytest.mark.parametrize(("dice", "lost"), [([4, 5, 3, 2], 2), ([4, 5, 2], 0), ([4, 5, 1], 0)])
def test_w6_each_defensive_hit_takes_off_one_missile(dice, lost):
    game = missile_duel(pds=2).turn(SALVO, defend("red", "blue-salvo-1", pds=2), dice=dice)
    assert game["red"].hull_lost == lost


def minefield(*others, mines=2):
    """A mine lies at the centre, and its layer is well away."""
    game = Skirmish(blue(course=9, speed=10, weapons=[weapon("minelayer", mines=mines)]), *others)
    return game.turn(order("blue", mines=1))


def test_w7_a_mine_is_laid_where_the_ship_began_its_move():
    assert [mine.at for mine in minefield().table.active(Mine)] == [CENTRE]


def test_w7_one_mine_a_turn_by_written_order_while_they_last():
    game = minefield()
    assert game.refusal(order("blue", mines=2)) == "W7"
    assert game.refusal(order("blue", mines=-1)) == "W7"
    assert len(game.turn().table.active(Mine)) == 1
    assert game.turn(order("blue", mines=1)).refusal(order("blue", mines=1)) == "W7"


def test_w7_it_goes_off_from_the_next_turn_for_four_beam_dice_and_is_gone():
    game = minefield(red(abeam(3), screens=1))
    assert game.turn(dice=[4, 5, 6, 1, 4])["red"].hull_lost == 0 + 1 + 2 + 1
    assert not game.table.active(Mine)
    game.turn()


@pytest.mark.parametrize(("x", "dice"), [(53, [4, 4, 4, 4]), (53.01, [])])
def test_w7_any_part_of_an_enemy_s_path_sets_it_off(x, dice):
    game = minefield(red((x, 20), speed=20), ship("friend", (50, 20), speed=20)).turn(dice=dice)
    assert (game["red"].hull_lost, game["friend"].hull_lost) == (len(dice), 0)


@pytest.mark.parametrize(("y", "victim"), [(22, "red-2"), (20, "red"), (18, "red")])
def test_w7_it_takes_the_ship_that_is_earliest_in_its_move_then_the_first_listed(y, victim):
    game = minefield(red((49, 20), speed=20), ship("red-2", (51, y), speed=20))
    assert game.turn(dice=[4, 1, 1, 1])[victim].hull_lost == 1


def test_w7_it_catches_a_ship_on_its_way_off_the_table():
    game = minefield(red(astern(45), speed=40), ship("red-2", (9, 9))).set("red", speed=60, hull=2)
    assert game.turn(dice=[4, 4, 1, 1])["red"].status is Status.DESTROYED


def raid(*others, **target):
    """Six fighters lie astern of the red ship, just in range."""
    return Skirmish(group("wing", astern(6)), red(**target), *others)


STRIKE = job("wing", "strike", "red")


@pytest.mark.parametrize(
    ("dice", "left"), [([3], 6), ([4], 5), ([5], 5), ([6, 1], 4), ([6, 6, 4], 1)]
)
def test_w8_a_pds_rolls_a_defence_die_all_round_with_no_fire_control(dice, left):
    game = raid(pds=1, fire_controls=0)
    game.turn(STRIKE, defend("red", "wing", pds=1), dice=dice + [1] * left)
    assert game["wing"].fighters == left


@pytest.mark.parametrize(("dice", "left"), [([4], 6), ([5], 5), ([6, 5], 4), ([6, 6, 4], 4)])
def test_w8_a_class_1_beam_may_stand_in(dice, left):
    game = raid(weapons=[beam(1)])
    game.turn(STRIKE, defend("red", "wing", beams=1), dice=dice + [1] * left)
    assert game["wing"].fighters == left


def test_w8_a_beam_that_stood_in_cannot_fire_in_step_9():
    game = raid(blue(ahead(5)), weapons=[beam(1), beam(2)])
    lines = STRIKE, defend("red", "wing", beams=1), fire("red", "blue")
    assert game.refusal(*lines, dice=[1] * 7) == "T4"


def test_w8_only_class_1_beams_stand_in_and_only_in_step_8():
    game = raid(launch("boat", astern(5)), weapons=[beam(1), beam(2)], pds=1)
    assert game.refusal(STRIKE, defend("red", "wing", beams=2, step=8)) == "E2"
    assert game.refusal(defend("red", "boat", beams=1, step=7)) == "E2"


def test_w8_an_adfc_lets_pds_cover_a_friend_within_6_inches():
    cover = defend("red-escort", "wing", pds=2)
    game = raid(ship("red-escort", ahead(6), pds=2, adfc=1))
    assert game.turn(STRIKE, cover, dice=[4, 4] + [1] * 4)["wing"].fighters == 4
    for escort in ({"at": ahead(6.01), "adfc": 1}, {"at": ahead(1)}):
        assert raid(ship("red-escort", pds=2, **escort), pds=1).refusal(STRIKE, cover) == "E2"


def test_w8_an_adfc_does_not_bring_class_1_beams_with_it():
    game = raid(ship("red-escort", ahead(1), pds=1, adfc=1, weapons=[beam(1)]))
    assert game.refusal(STRIKE, defend("red-escort", "wing", beams=1)) == "E2"


def test_w8_each_adfc_covers_one_friend():
    def two_raids(adfc):
        others = group("other", ahead(2), fighters=1), ship("red-2", ahead(2))
        return raid(*others, ship("red-escort", ahead(1), pds=2, adfc=adfc))

    cover = (defend("red-escort", target, pds=1) for target in ("wing", "other"))
    lines = STRIKE, job("other", "strike", "red-2"), *cover
    assert two_raids(adfc=1).refusal(*lines) == "W8"
    assert not two_raids(adfc=2).turn(*lines, dice=[1, 4] + [1] * 6)["other"].active
