"""S1 to S9: ratings, Shields, the damage table and Jury Rigs."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.files.scenarios import first_fault
from game.model import answers
from game.model.designs import ShipType
from game.model.questions import (
    AskBank,
)
from game.model.units import Status
from game.rules import engine
from game.rules.capability import overthrust, pds_rating, thrust
from game.rules.construction import ship_type
from game.rules.damage.hull import is_disabled
from game.rules.damage.ratings import rating
from game.rules.dice import Dice
from tests.support.lines import (
    bank,
    fire,
    job,
    order,
    repair,
    salvo,
)
from tests.support.skirmish import (
    BLUE,
    CENTRE,
    NOT_ASKED,
    RED,
    Skirmish,
    ahead,
    beam,
    blue,
    group,
    officer,
    red,
    scenario_of,
    ship,
    ship_design,
    weapon,
)

ESCORT = {"type": ShipType.ESCORT}
"""It never rolls on the table, which keeps a test's dice few."""
FIRE = fire("blue", "red")


def duel(gun=1, initiative=BLUE, stocks=(5,) * 9, **target):
    """`gun` is a weapon, or the class of a beam."""
    gun = beam(gun) if isinstance(gun, int) else gun
    entries = blue(weapons=[gun]), red(ahead(5), **target)
    return Skirmish(*entries, systems=True, initiative=initiative, stocks=stocks)


def alone(officers=(), **parts):
    return Skirmish(blue(**parts), ship("b", (9, 9), mass=20), systems=True, officers=officers)


def engines(game):
    return overthrust(game.table, game["red"]), thrust(game.table, game["red"])


def test_s1_a_fleet_has_at_most_six_ships():
    def fault(count):
        ships = (ship(f"ship-{number}", (number, 9), mass=100) for number in range(count))
        return first_fault(scenario_of(*ships, red(mass=100), systems=True))

    assert fault(6) is None
    assert "S1" in str(fault(7))


@pytest.mark.parametrize(
    ("mass", "kind"),
    [
        (24, "escort"),
        (25, "destroyer"),
        (49, "destroyer"),
        (50, "cruiser"),
        (99, "cruiser"),
        (100, "behemoth"),
    ],
)
def test_s2_a_ship_s_type_follows_its_mass_unless_its_design_names_one(mass, kind):
    assert ship_type(ship_design(mass=mass)) == kind
    assert ship_type(ship_design(mass=mass, type=ShipType.CRUISER)) == "cruiser"


def test_s2_the_ratings():
    target = duel(thrust=5, pds=3, screens=2)["red"]
    ratings = [rating(target, key) for key in ("thrust", "overthrust", "point_defence", "shields")]
    assert ratings == [5, 2, 3, 4]


@pytest.mark.parametrize("system", ["fire_control-1", "hangar-1", "pds-1", "drive"])
def test_s2_no_other_system_can_be_damaged(system):
    game = duel(weapon("needle"), pds=1, hangars=["standard"])
    assert game.refusal(fire("blue", "red", "needle-1", system=system)) == "W4"


@pytest.mark.parametrize("side", [BLUE, RED])
def test_s3_the_side_with_the_initiative_chooses_the_bank_whoever_owns_the_ship(side):
    game = duel(initiative=side, weapons=[beam(2), beam(3)])
    game.turn(FIRE, bank("beam-2"), dice=[4, 1])
    assert ([asked.side for asked in game.asked(AskBank)], game["red"].hits) == (
        [side],
        {"beam-2": 1},
    )


def test_s4_overthrust_adds_points_but_no_turning():
    game = alone(speed=4)
    assert game.refusal(order("blue", "S2+5")) == "S4"
    assert game.refusal(order("blue", "S3")) == "M2"
    assert game.turn(order("blue", "S2+4"), dice=[2, 6])["blue"].speed == 8


def test_s4_each_distortion_that_shields_cannot_take_costs_a_hull_box_on_a_1():
    game = alone(thrust=8, screens=1, armour=2).turn(order("blue", "+12"), dice=[1, 2])
    assert (game["blue"].chaff, game["blue"].armour, game["blue"].hull_lost) == (8, 2, 1)
    assert not game.happened("S7")


def test_s4_overthrust_leaves_less_room_in_the_shields_that_turn():
    game = duel(2, screens=1, **ESCORT).turn(order("red", "+5"), FIRE, dice=[4, 4])
    assert game["red"].hull_lost == 1


def test_s4_strain_can_destroy_a_ship_that_is_leaving_the_table():
    game = alone(hull=1, speed=60).turn(order("blue", "+5"), dice=[1])
    assert game["blue"].status is Status.DESTROYED


def test_s5_shields_stop_damage_before_armour_and_clear_each_turn():
    game = duel(3, screens=1, armour=9)
    assert game.turn(FIRE, dice=[4, 4, 4])["red"].armour == 8
    assert game.turn(FIRE, dice=[4, 4, 1])["red"].armour == 8


def test_s5_they_do_not_stop_extra_dice():
    game = duel(screens=2, **ESCORT).turn(FIRE, dice=[6, 5])
    assert (game["red"].chaff, game["red"].hull_lost) == (18, 1)


@pytest.mark.parametrize(
    ("kind", "dice", "lost"),
    [("pulse_torpedo", [2, 3], 3), ("submunition", [4, 4, 1], 2), ("needle", [5], 1)],
)
def test_s5_nor_what_ignores_screens(kind, dice, lost):
    game = duel(weapon(kind), screens=2, **ESCORT)
    game.turn(fire("blue", "red", f"{kind}-1", system="thrust"), dice=dice)
    assert (game["red"].chaff, game["red"].hull_lost) == (20, lost)


@pytest.mark.parametrize(("hull", "disabled"), [(7, False), (6, True)])
def test_s6_a_ship_is_disabled_at_half_its_hull_and_fights_on(hull, disabled):
    game = duel(hull=hull, hull_lost=2, course=6, weapons=[beam(1)])
    game.turn(FIRE, fire("red", "blue"), dice=[4, 9, 4, 9])
    assert is_disabled(game["red"]) == bool(game.happened("S6")) == disabled
    assert game["blue"].hull_lost == 1


@pytest.mark.parametrize(
    ("kind", "first", "second"),
    [("destroyer", 6, 2), ("cruiser", 3, 1), ("behemoth", 1, 1), ("escort", 0, 0)],
)
def test_s7_the_rolls_for_three_hull_boxes_and_then_one_more(kind, first, second):
    game = duel(3, type=ShipType(kind))
    assert len(game.turn(FIRE, dice=[4, 4, 4] + [9] * first).happened("S7")) == first
    assert len(game.turn(FIRE, dice=[4, 1, 1] + [9] * second).happened("S7")) == second


def test_s7_a_behemoth_counts_the_boxes_of_this_battle():
    assert not duel(mass=100, hull_lost=1).turn(FIRE, dice=[4]).happened("S7")


@pytest.mark.parametrize(
    ("face", "system"),
    list(enumerate(["beam-1"] * 6 + ["overthrust"] * 2 + ["point_defence", "shields"], 1)),
)
def test_s7_the_table(face, system):
    game = duel(3, weapons=[beam(2)], pds=2, screens=1).turn(FIRE, dice=[4, 4, 4, face])
    assert game["red"].hits == {system: 1}


def test_s7_the_table_s_frequencies_over_many_seeded_rolls():
    game = duel(weapon("pulse_torpedo"), weapons=[beam(2)], pds=2, screens=1)
    state = engine.answer(engine.answer(game.state, answers.Orders())[0], answers.Orders())[0]
    shot, first_hits = fire("blue", "red", "pulse_torpedo-1").answer, Counter()
    for seed in range(4000):
        after, _ = engine.answer(replace(state, dice=Dice(seed, fixed=(6, 1))), shot)
        first_hits.update(after.table.units["red"].hits)
    shares = {system: count / 4000 for system, count in first_hits.items()}
    expected = {"beam-1": 0.6, "overthrust": 0.2, "point_defence": 0.1, "shields": 0.1}
    assert shares == pytest.approx(expected, abs=0.02)


def test_s7_engine_hits_alternate_from_overthrust():
    game = duel(thrust=6)
    ratings = [engines(game.turn(FIRE, dice=[4, 7])) for _ in range(5)]
    assert ratings == [(2, 6), (2, 3), (0, 3), (0, 0), (0, 0)]


def test_s7_if_the_engine_that_is_due_is_absent_or_at_zero_the_other_is_hit():
    assert duel(thrust=1).turn(FIRE, dice=[4, 8])["red"].hits == {"thrust": 1}
    assert engines(duel(thrust=6, damaged={"overthrust": 2}).turn(FIRE, dice=[4, 8])) == (0, 3)


def test_s7_repairs_and_starting_damage_do_not_change_which_engine_is_due():
    game = duel(thrust=6, damaged={"overthrust": 1})
    assert engines(game.turn(FIRE, dice=[4, 7])) == (0, 6)
    assert engines(game.turn(repair("red", "overthrust"))) == (3, 6)
    assert engines(game.turn(FIRE, dice=[4, 7])) == (3, 3)


def test_s7_each_roll_is_applied_before_the_next_and_one_with_no_system_is_wasted():
    game = duel(5, weapons=[beam(2)]).turn(FIRE, dice=[4] * 5 + [1, 1, 1, 9, 10])
    assert game["red"].hits == {"beam-1": 2}


def test_s7_only_a_bank_that_can_still_fire_may_be_chosen():
    game = duel(weapons=[beam(1), beam(2), beam(3), weapon("submunition")], damaged={"beam-3": 2})
    game.set("red", shots={"submunition-1": 0})
    for dead in ("beam-3", "submunition-1", "thrust"):
        assert game.refusal(FIRE, bank(dead), dice=[4, 1]) == "S7"


def test_s7_when_an_escort_is_disabled_all_its_systems_take_one_hit_once():
    game = duel(hull=4, weapons=[beam(2)], pds=2, damaged={"thrust": 1}, **ESCORT)
    assert game.turn(FIRE, dice=[4])["red"].hits == {"thrust": 1}
    after = {"beam-1": 1, "thrust": 2, "overthrust": 1, "point_defence": 1}
    assert game.turn(FIRE, dice=[4])["red"].hits == after
    assert game.turn(FIRE, dice=[4])["red"].hits == after


@pytest.mark.parametrize(("hits", "left"), [(0, 5), (1, 3), (2, 0)])
def test_s8_a_first_hit_halves_a_rating_rounded_up_and_a_second_makes_it_zero(hits, left):
    game = duel(thrust=5, pds=5, damaged={"thrust": hits, "point_defence": hits})
    assert thrust(game.table, game["red"]) == pds_rating(game.table, game["red"]) == left


@pytest.mark.parametrize(
    ("inches", "faces", "damage"),
    [(20, [4], 1), (30, [4], 0), (30, [5], 1), (30, [6, 6, 4], 2), (5, [4, 4], 1), (5, [4, 5], 2)],
)
def test_s8_a_halved_bank_rolls_half_its_dice_and_an_odd_one_hits_on_5(inches, faces, damage):
    game = duel(3, **ESCORT).set("blue", hits={"beam-1": 1}).set("red", at=ahead(inches))
    assert game.turn(FIRE, dice=faces)["red"].hull_lost == damage


@pytest.mark.parametrize(("face", "damage"), [(5, 0), (6, 1)])
def test_s8_a_halved_needle_hits_only_on_a_6(face, damage):
    gunner = blue(weapons=[weapon("needle")], damaged={"needle-1": 1})
    game = Skirmish(gunner, red(ahead(5), **ESCORT), systems=True)
    shot = fire("blue", "red", "needle-1", system="thrust")
    assert game.turn(shot, dice=[face])["red"].hull_lost == damage


def test_s8_a_bank_at_zero_cannot_fire():
    game = duel(weapons=[beam(1), beam(1)], course=6, damaged={"beam-1": 2})
    assert game.refusal(fire("red", "blue")) == "S8"


def test_s8_a_halved_torpedo_does_half_damage():
    game = duel(weapon("pulse_torpedo"), **ESCORT).set("blue", hits={"pulse_torpedo-1": 1})
    assert game.turn(fire("blue", "red", "pulse_torpedo-1"), dice=[2, 5])["red"].hull_lost == 3


def test_s8_a_halved_minelayer_s_mines_roll_two_dice():
    game = duel(weapon("minelayer", mines=1), **ESCORT).set("blue", hits={"minelayer-1": 1})
    game.turn(order("blue", mines=1)).set("red", at=ahead(2))
    assert game.turn(dice=[4, 4])["red"].hull_lost == 2


@pytest.mark.parametrize("kind", ["salvo_rack", "salvo_launcher"])
def test_s8_missiles_are_unusable_after_one_hit(kind):
    game = duel(weapon(kind)).set("blue", hits={f"{kind}-1": 1})
    assert game.refusal(salvo("blue", ahead(9), f"{kind}-1")) == NOT_ASKED


def test_s8_a_needle_s_6_is_one_hit_on_the_named_system():
    game = duel(weapon("needle"), **ESCORT)
    assert engines(game.turn(fire("blue", "red", "needle-1", system="thrust"), dice=[6])) == (2, 2)


def test_s8_pds_that_are_shot_off_come_off_the_full_rating():
    target = red(pds=6, damaged={"point_defence": 1})
    game = Skirmish(group("wing", CENTRE, fighters=2), target, systems=True)
    game.turn(job("wing", "shoot_to_kill", "red"), dice=[9, 9, 6, 6])
    assert pds_rating(game.table, game["red"]) == 2
    assert game.refusal(repair("red", "pds-1"), dice=[9, 9]) == "S9"
    game.turn(repair("red", "point_defence"), dice=[9, 9])
    assert pds_rating(game.table, game["red"]) == 4


DAMAGE = {
    "damaged": {"thrust": 1, "overthrust": 2, "beam-1": 1, "beam-2": 2},
    "weapons": [beam(1)] * 2,
}
RIGS = [repair("blue", system) for system in ("overthrust", "thrust", "beam-1", "beam-2")]
SPEED_UP = order("blue", "+1")


def test_s9_the_first_jury_rig_is_free_never_fails_and_restores_the_full_rating():
    game = alone(hull_lost=19, **DAMAGE).turn(RIGS[0])
    assert (overthrust(game.table, game["blue"]), game["blue"].hull_lost) == (2, 19)
    assert game.turn(SPEED_UP)["blue"].speed == 1


def test_s9_a_later_one_costs_the_next_order():
    game = alone(hangars=["standard"], **DAMAGE).turn(RIGS[0]).turn(RIGS[1])
    assert (
        game.refusal(SPEED_UP) == game.refusal(order("blue", release=["blue-fighters-1"])) == "S9"
    )
    assert game.turn().turn(SPEED_UP)["blue"].speed == 1


def test_s9_a_disabled_ship_has_no_free_one():
    game = alone(hull_lost=20, **DAMAGE)
    assert game.refusal(*RIGS[:2]) == "S9"
    assert game.turn(RIGS[0]).refusal(SPEED_UP) == "S9"


def test_s9_one_is_paid_for_each_turn_on_top_of_the_free_ones():
    game = alone(**DAMAGE)
    assert game.refusal(*RIGS[:3]) == "S9"
    assert game.turn(*RIGS[:2]).turn(RIGS[2])["blue"].hits == {"beam-2": 2}


def test_s9_it_restores_no_shots_or_chaff():
    game = alone(
        screens=1, weapons=[weapon("salvo_rack")], damaged={"salvo_rack-1": 1, "shields": 1}
    )
    game.set("blue", shots={"salvo_rack-1": 2}, chaff=3)
    game.turn(repair("blue", "salvo_rack-1"), repair("blue", "shields"))
    assert (game["blue"].shots, game["blue"].chaff) == ({"salvo_rack-1": 2}, 3)


def test_s9_chen_s_ship_has_two_free_jury_rigs():
    game = alone([officer(free_jury_rigs=1)], **DAMAGE).turn(*RIGS[:2])
    assert game.turn(SPEED_UP, RIGS[2]).refusal(SPEED_UP) == "S9"


@pytest.mark.parametrize(("hull_lost", "free"), [(19, True), (20, False)])
def test_s15_chen_s_free_jury_rig_lasts_only_while_the_ship_is_able(hull_lost, free):
    game = alone([officer(free_jury_rigs=1)], **DAMAGE).turn(RIGS[0])
    game.set("blue", hull_lost=hull_lost, crew=2).turn(RIGS[1])
    assert bool(game["blue"].forfeited_turn) != free
