"""A5 to A8: the pulser, the plasma bolt, the vapour shroud and layers of armour."""

import pytest

from game.editing.condition import as_found, as_new, body_tracks
from game.model.designs import Setting
from game.model.scenario import Terrain
from game.model.units import Status
from game.players.script.lines import ScriptLine
from game.players.script.skip_reasons import why_unused
from game.rules.construction import price_ship, ship_faults, weapon_line
from game.rules.corrections import as_it_stands
from game.rules.damage.armour import layers_after
from game.rules.damage.blow import Blow, warhead_blow
from tests.support.lines import defend, fire, fly, job, order, salvo
from tests.support.skirmish import (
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
    scenario_of,
    ship,
    ship_design,
    starting,
    weapon,
)

BOLT = salvo("blue", ahead(20), "bolt_launcher-1")
SHROUD = order("red", shroud=True)


def pulser(setting=None, arcs=""):
    return weapon("pulser", arcs, setting=setting and Setting(setting))


def launcher(size, arcs=""):
    return weapon("bolt_launcher", arcs, beam_class=size)


def bombard(*others, size=2, **options):
    return Skirmish(blue(weapons=[launcher(size)]), *others, **options)


@pytest.mark.parametrize(
    ("mount", "mass", "points"),
    [
        (pulser(), 2, 10),
        (pulser(arcs="FP F FS"), 3, 15),
        (pulser(arcs="FP F FS AS A AP"), 4, 20),
        (launcher(1), 3, 9),
        (launcher(4, "FP F FS"), 20, 60),
    ],
)
def test_c2_phalon_weapons(mount, mass, points):
    line = weapon_line(mount)
    assert (line.mass, line.points) == (mass, points)


def test_c2_a_shroud_and_layers_of_armour():
    def price(**parts):
        full, bare = price_ship(ship_design(**parts), {}), price_ship(ship_design(), {})
        return full.mass - bare.mass, full.points - bare.points

    assert price(shroud=True) == (3, 9)
    assert price(armour=7, outer_armour=(2, 1)) == (7, 4 * 2 + 2 * 4 + 6)
    (fault,) = ship_faults(ship_design(hull=9, armour=2, outer_armour=(3,)), {})
    assert fault.rule == "A8"


@pytest.mark.parametrize(
    ("setting", "inches", "dice"),
    [("short", 12, 6), ("medium", 24, 2), (None, 1, 2), ("long", 36, 1)],
)
def test_a5_its_setting_gives_its_beam_dice_and_its_range(setting, inches, dice):
    shot = fire("blue", "red", "pulser-1")
    game = Skirmish(blue(weapons=[pulser(setting)]), red(ahead(inches), screens=1))
    assert game.turn(shot, dice=[5, *[4] * (dice - 1)])["red"].hull_lost == 1
    if setting:
        assert game.set("red", at=ahead(inches + 0.1)).refusal(shot) == NOT_ASKED


def test_a5_a_scenario_sets_it():
    gunner = starting(blue(weapons=[pulser("short")]), settings={"pulser-1": Setting.LONG})
    game = Skirmish(gunner, red(ahead(30))).turn(fire("blue", "red", "pulser-1"), dice=[4])
    assert game["red"].hull_lost == 1


def test_a5_it_is_a_pds_all_round_instead_of_firing():
    game = Skirmish(
        blue(weapons=[pulser()]), red(ahead(9)), launch("red-boat", astern(8), marines=2)
    )
    lines = fly("red-boat", board="blue"), defend("blue", "red-boat", 1)
    assert game.refusal(*lines, fire("blue", "red", "pulser-1"), dice=[6, 1]) == NOT_ASKED
    assert game.turn(*lines, dice=[6, 1])["red-boat"].status is Status.DESTROYED


def test_a5_a_pds_goes_first_and_then_a_pulser_with_nothing_to_fire_at():
    ours = blue(pds=1, weapons=[pulser(arcs="F"), pulser(arcs="AP")])
    game = Skirmish(ours, red(ahead(9)), group("red-wing", abeam(3), fighters=1))
    lines = job("red-wing", "strike", "blue"), defend("blue", "red-wing", 2)
    assert (
        game.turn(*lines, fire("blue", "red", "pulser-1"), dice=[4, 1, 4, 4])["red"].hull_lost == 2
    )


@pytest.mark.parametrize(("screens", "damage"), [(0, 15), (1, 9), (2, 4)])
def test_a6_it_rolls_a_die_for_each_point_less_those_that_screens_cancel(screens, damage):
    game = bombard(red(ahead(26), screens=screens, armour=20), size=3)
    assert game.turn(BOLT, dice=[4, 5, 6])["red"].armour == 20 - damage


def test_a6_it_is_placed_within_30_inches_and_never_two_turns_running():
    game = bombard()
    assert game.refusal(salvo("blue", ahead(30.1), "bolt_launcher-1")) == "A6"
    assert game.turn(BOLT).refusal(BOLT) == NOT_ASKED
    assert game.turn().turn(BOLT)["blue-bolt-2"].status is Status.SPENT


def test_a6_it_bursts_on_everything_within_6_inches_of_either_side():
    racked = red(ahead(40), course=6, weapons=[weapon("salvo_rack")])
    others = ship("blue-2", ahead(14)), ship("red-2", ahead(26.1)), launch("red-boat", ahead(21))
    game = bombard(racked, *others, group("red-wing", ahead(22)), size=1)
    game.turn(BOLT, salvo("red", ahead(17)), dice=[3, 2, 4])
    assert (game["blue-2"].hull_lost, game["red-2"].hull_lost) == (3, 0)
    assert (game["red-boat"].marines, game["red-wing"].fighters) == (2, 2)


def test_a6_each_six_of_the_defence_takes_a_point_off_and_nothing_rolls_again():
    ours = red(ahead(22), pds=2, weapons=[beam(1), weapon("scattergun")])
    game = bombard(ours, group("red-wing", ahead(15), fighters=2), size=6)
    shots = defend("red", "blue-bolt-1", 2, 1, scatterguns=1), defend("red-wing", "blue-bolt-1")
    game.turn(BOLT, *shots, dice=[6, 5, 6, 6, 5, 6, 3, 1])
    assert (game["red"].hull_lost, game["red-wing"].fighters) == (3, 1)


def test_a6_a_bolt_with_no_strength_left_does_not_burst():
    game = bombard(red(ahead(22), pds=1), size=1).turn(
        BOLT, defend("red", "blue-bolt-1", 1), dice=[6]
    )
    assert (game["red"].hull_lost, game["blue-bolt-1"].status) == (0, Status.SPENT)


def test_a6_a_k_gun_cannot_stand_in_against_it():
    game = bombard(red(ahead(22), weapons=[weapon("k_gun")]))
    assert game.refusal(BOLT, defend("red", "blue-bolt-1", beams=1), dice=[1, 1]) == NOT_ASKED


def test_a6_a_rock_shields():
    game = bombard(
        red(ahead(26), pds=1), terrain=[Terrain(kind="asteroid", at=ahead(23), radius=1)]
    )
    assert game.turn(BOLT)["red"].hull_lost == 0


def test_a6_shields_stop_it_and_its_launcher_needs_no_stock():
    game = bombard(red(ahead(22), screens=1, armour=9), systems=True)
    assert (game.turn(BOLT, dice=[6, 1])["red"].armour, game["blue"].shots) == (4, {})


@pytest.mark.parametrize("systems", [False, True])
def test_a7_a_shroud_is_screens_2_for_the_turn(systems):
    game = Skirmish(blue(weapons=[beam(2)]), red(ahead(9), shroud=True, armour=9), systems=systems)
    assert game.turn(SHROUD, fire("blue", "red"), dice=[4, 6, 1])["red"].armour == 8
    assert game.turn(fire("blue", "red"), dice=[4, 6, 1])["red"].armour == 5


def test_a7_a_shrouded_ship_fires_nothing():
    guns = [beam(1), launcher(1), weapon("scattergun")]
    game = Skirmish(
        blue(), red(astern(5), shroud=True, pds=1, weapons=guns), group("wing", astern(7))
    )
    strike = job("wing", "strike", "red")
    for line in (
        fire("red", "blue"),
        salvo("red", ahead(9), "bolt_launcher-1"),
        defend("red", "wing", 1),
    ):
        assert game.refusal(SHROUD, strike, line, dice=[1] * 6) == NOT_ASKED


def test_a7_a_script_is_told_why_a_ship_with_no_orders_raised_no_shroud():
    table = Skirmish(red(thrust=0)).table
    assert "no vapour shroud" in why_unused(table, ScriptLine("shroud", "red", True)).reason


def test_a7_it_needs_a_working_shroud_and_releases_nothing():
    assert Skirmish(red()).refusal(SHROUD) == "A7"
    assert Skirmish(red(shroud=True, damaged={"shroud": 1})).refusal(SHROUD) == "A7"
    carrier = Skirmish(red(shroud=True, hangars=["standard"]))
    assert carrier.refusal(order("red", release=["red-fighters-1"], shroud=True)) == "A7"


@pytest.mark.parametrize(
    ("layers", "blow", "left"),
    [
        ((5, 5), Blow(piercing=10), [4, 4]),
        ((5, 5, 5), Blow(piercing=2), [5, 4, 4]),
        ((5, 5), warhead_blow(7), [2, 1]),
        ((5, 2), warhead_blow(7), [0, 0]),
        ((5, 0), warhead_blow(7), [1, 0]),
        ((5, 2), Blow(armoured=4), [3, 0]),
    ],
)
def test_a8_damage_falls_on_the_outermost_layer_that_has_boxes(layers, blow, left):
    assert layers_after(layers, blow) == left


def test_a8_each_extra_die_starts_a_layer_deeper_than_its_six():
    game = Skirmish(blue(weapons=[beam(2)]), red(ahead(9), armour=18, outer_armour=(6, 6)))
    game.turn(fire("blue", "red"), dice=[6, 6, 4, 6, 6, 5])
    assert (game["red"].layers, game["red"].hull_lost) == ((4, 3, 2), 1)


def test_a8_armour_lost_at_the_start_is_the_outermost():
    game = Skirmish(starting(red(armour=9, outer_armour=(3, 2)), armour_lost=3))
    assert game["red"].layers == (4, 2, 0)


def test_a8_a_ship_starts_again_with_her_losses_in_the_layers_that_took_them():
    worn = starting(red(armour=9, outer_armour=(3, 2)), armour_lost=(1, 0, 2))
    game, scenario = Skirmish(worn), scenario_of(worn)
    assert game["red"].layers == (3, 3, 0)
    (setup,) = scenario.sides[1].ships
    found = as_found(scenario, as_new(setup), game["red"])
    assert found.armour_lost == as_it_stands(game.table, game["red"]).armour_lost == (1, 0, 2)
    armour = body_tracks(scenario, found)[0]
    assert armour.crossed(found) == 3
    recounts = [armour.with_crossed(found, boxes).armour_lost for boxes in (0, 2, 4, 9)]
    assert recounts == [0, 2, (1, 1, 2), 9]


def test_a5_the_log_names_a_pulser_that_defends():
    game = Skirmish(blue(weapons=[pulser()]), group("red-wing", abeam(3), fighters=1))
    game.turn(job("red-wing", "strike", "blue"), defend("blue", "red-wing", 1), dice=[4])
    assert game.happened("W8")[0].text.startswith("Blue fires 1 pulser at")
