"""S10 to S16: what runs out, officers, and the duel."""

import pytest

from game.files.library import bundled_library
from game.files.scenarios import load_scenario
from game.model.designs import ShipType
from game.model.questions import (
    AskDefence,
    AskGroupMove,
)
from game.model.units import Status
from game.rules.capability import pds_rating, shield_room
from game.rules.construction import ship_type, weapon_line
from game.rules.setup import opening_table
from tests.support.lines import (
    board,
    defend,
    fire,
    fly,
    job,
    move,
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
    astern,
    beam,
    blue,
    group,
    launch,
    launch_design,
    officer,
    red,
    ship,
    weapon,
)

WING = "blue-fighters-1"
RELEASE = order("blue", release=[WING])
ESCORT = {"type": ShipType.ESCORT}


def named_officer(officer_id):
    return bundled_library().officers[officer_id]


def test_s10_each_launcher_rack_and_minelayer_rolls_a_d10_for_at_least_five_shots():
    arms = [weapon("salvo_launcher"), beam(1), weapon("salvo_rack"), weapon("minelayer", mines=1)]
    game = Skirmish(blue(weapons=arms, magazine=1), systems=True, stocks=[10, 4, 7])
    assert game["blue"].shots == {"salvo_launcher-1": 10, "salvo_rack-1": 5, "minelayer-1": 7}


def test_s10_a_rack_fires_until_its_shots_are_gone():
    game, shot = (
        Skirmish(blue(weapons=[weapon("salvo_rack")]), systems=True),
        salvo("blue", ahead(9)),
    )
    for _ in range(5):
        game.turn(shot)
    assert game.refusal(shot) == NOT_ASKED


@pytest.mark.parametrize(("level", "chaff"), [(1, 13), (2, 22)])
def test_s11_a_ship_rolls_two_d10_of_chaff_for_each_level_of_screens(level, chaff):
    game = Skirmish(blue(screens=level), red(), systems=True, stocks=[10, 3, 8, 1])
    assert (game["blue"].chaff, game["red"].chaff, game.state.dice.count) == (chaff, 0, 2 * level)


def test_s11_once_its_chaff_is_gone_its_shields_are_zero_for_good():
    target = red(ahead(5), screens=2, damaged={"shields": 1, "thrust": 1}, **ESCORT)
    game = Skirmish(blue(weapons=[beam(3)]), target, systems=True, stocks=[1] * 4).set(
        "red", chaff=3
    )
    game.turn(order("red", "+4")).turn(order("red", "-2"), fire("blue", "red"), dice=[4, 4, 4])
    assert (game["red"].hull_lost, shield_room(game.table, game["red"])) == (2, 0)
    assert game.refusal(repair("red", "shields")) == "S9"


def wave(pds):
    return Skirmish(
        *(launch(name, ahead(3)) for name in ("one", "two", "three")), red(pds=pds), systems=True
    )


def test_s12_a_pds_may_fire_once_at_each_target():
    game = wave(pds=2)
    assert game.refusal(defend("red", "one", pds=3)) == "E2"
    assert game.refusal(defend("red", "one", pds=1), defend("red", "one", pds=1)) == "E2"
    game.turn(defend("red", "one", pds=2), defend("red", "two", pds=2), dice=[4] * 4)
    assert game["one"].marines == game["two"].marines == 2


def test_s12_overheats_add_up_in_the_defender_s_order_and_last_the_turn():
    game = wave(pds=3)
    game.turn(
        *(defend("red", name, pds=3) for name in ("three", "one", "two")), dice=[1, 4, 4, 1, 4, 1]
    )
    shots = [(event.unit, len(event.roll.faces)) for event in game.happened("W8")]
    assert shots == [("three", 3), ("one", 2), ("two", 1)]
    assert pds_rating(game.table, game["red"]) == 3


def test_s12_a_pds_that_fired_in_step_7_still_cannot_fire_in_step_8():
    game = Skirmish(
        launch("boat", ahead(3)), group("wing", CENTRE, fighters=1), red(pds=1), systems=True
    )
    game.turn(defend("red", "boat", pds=1), job("wing", "strike", "red"), dice=[9, 2, 2])
    assert [asked.step for asked in game.asked(AskDefence)] == [7]


def test_s12_a_launch_s_pds_fires_at_each_target_and_does_not_overheat():
    groups = (group(name, CENTRE, fighters=1) for name in ("one", "two"))
    game = Skirmish(*groups, launch("red-boat", CENTRE, pds=1), systems=True)
    strikes = (job(name, "strike", "red-boat") for name in ("one", "two"))
    shots = (defend("red-boat", name, pds=1) for name in ("one", "two"))
    game.turn(*strikes, *shots, dice=[9, 9, 1, 4, 2])
    assert (game["one"].active, game["two"].active) == (True, False)


def test_s13_groups_move_in_order_of_their_best_d10_lowest_first_and_ties_as_in_t3():
    groups = (group(name, CENTRE, fighters=2) for name in ("slow", "tied", "red-quick", "red-tied"))
    game = Skirmish(*groups, systems=True).turn(dice=[2, 3, 7, 2, 2, 10, 7, 7])
    movers = [asked.groups for asked in game.asked(AskGroupMove)]
    assert movers == [("slow",), ("red-tied",), ("tied",), ("red-quick",)] * 2


def test_s13_only_fighters_on_the_table_or_ordered_out_roll():
    game = Skirmish(blue(hangars=["standard"] * 2), systems=True).turn()
    assert game.turn(RELEASE, dice=[1, 1, 5, 5, 5, 5])[WING].fighters == 4


def test_s13_a_natural_1_for_any_reason_loses_a_fighter_and_lowers_the_maximum():
    game = Skirmish(group("wing", CENTRE, "attack"), red(pds=1, **ESCORT), systems=True)
    game.turn(job("wing", "strike", "red"), dice=[1, 2, 2, 2, 2, 2, 1, 2, 2, 2, 6, 1])
    assert (game["wing"].fighters, game["wing"].maximum) == (3, 3)
    game.turn(job("wing", "suppress", "red"), dice=[2, 2, 2, 1, 2, 2])
    assert (game["wing"].fighters, game["wing"].maximum) == (2, 2)


def test_s13_a_group_that_lands_comes_back_at_its_maximum():
    game = Skirmish(blue(hangars=["standard"]), systems=True).turn(RELEASE, dice=[1] + [5] * 5)
    game.set(WING, fighters=2).turn(move(WING, land="blue", step=6), dice=[5, 5])
    assert game.refusal(RELEASE) == "M6"
    assert game.turn().turn(RELEASE, dice=[5] * 5)[WING].fighters == 5


def test_s13_so_does_one_that_is_wiped_out_if_it_has_a_free_hangar_to_go_to():
    ours = blue(hangars=["standard"]), group("wing", CENTRE, fighters=1)
    game = Skirmish(*ours, red(ahead(3), pds=2), systems=True).turn(RELEASE, dice=[5] * 7)
    strikes = (job(name, "strike", "red") for name in (WING, "wing"))
    shots = (defend("red", name, pds=1) for name in (WING, "wing"))
    game.set(WING, fighters=1).turn(*strikes, *shots, dice=[5, 5, 4, 4])
    assert game["wing"].status is Status.DESTROYED
    assert game.refusal(RELEASE) == "M6"
    assert game.turn().turn(RELEASE, dice=[5] * 6)[WING].fighters == 6


def crews(*ships, officers):
    game = Skirmish(*ships, officers=officers)
    return [[each.id for each in game[entry.setup.id].officers] for entry in ships]


def test_s14_officers_are_dealt_by_influence_to_ships_by_value():
    ships = (
        ship("escort", CENTRE, mass=20),
        ship("cruiser", CENTRE),
        ship("destroyer", CENTRE, mass=40),
    )
    ranked = [officer(rank, influence=9 - int(rank)) for rank in "4715263"]
    assert crews(*ships, officers=ranked) == [["3"], ["1", "4", "6"], ["2", "5"]]


def test_s14_a_behemoth_carries_four_and_ties_go_as_listed():
    ships = ship("first", CENTRE, mass=100), ship("second", CENTRE, mass=100)
    assert crews(*ships, officers=list(map(officer, "ihgfedcba"))) == [list("igec"), list("hfdb")]


def test_s14_every_officer_s_ability_works():
    officers = [officer("one", influence=2, extra_hull=1), officer("two", extra_hull=2)]
    assert Skirmish(blue(), officers=officers)["blue"].hull == 43


@pytest.mark.parametrize(
    ("officer_id", "name", "influence", "ability"),
    [
        ("jones", "Dirk P. Jones", 8, "initiative"),
        ("sagese", "Captain Sagese", 6, "extra_hull"),
        ("nyman", "Ismo Nyman", 5, "contact_dice"),
        ("chen", "Liz Chen", 4, "free_jury_rigs"),
    ],
)
def test_s15_four_officers_ship_with_the_game(officer_id, name, influence, ability):
    assert named_officer(officer_id) == officer(
        officer_id, name=name, influence=influence, **{ability: 1}
    )


def test_s15_jones_adds_1_to_initiative_while_his_ship_is_on_the_table():
    ships = blue(speed=60), ship("other", CENTRE, mass=20)
    game = Skirmish(*ships, officers=[named_officer("jones")], initiative=None)
    assert game.turn(dice=[2, 3, 3, 3]).happened("T3")[-1].initiative == BLUE
    assert game.happened("T3")[-1].text.endswith("has +1 thanks to Dirk P. Jones")
    assert game.turn(dice=[2, 3]).happened("T3")[-1].initiative == RED


def test_s15_a_one_box_escort_under_sagese_is_disabled_by_one_hit_and_not_destroyed():
    escort = blue(mass=10, hull=1, pds=1, weapons=[beam(1)])
    game = Skirmish(
        escort, red(astern(5), weapons=[beam(1)]), systems=True, officers=[named_officer("sagese")]
    )
    game.turn(fire("red", "blue"), dice=[4])
    assert game["blue"].active
    assert game.happened("S6")
    assert game["blue"].hits == dict.fromkeys(
        ["beam-1", "thrust", "overthrust", "point_defence"], 1
    )


def test_s15_nyman_adds_a_contact_die_for_his_ship_and_its_launches():
    carrier = blue(astern(9), speed=9, bays=[launch_design()])
    game = Skirmish(carrier, launch("stranger", ahead(9)), red(), officers=[named_officer("nyman")])
    flights = fly("blue-launch-1", astern(5), board="red"), fly("stranger", board="red")
    game.turn(
        order("blue", release=["blue-launch-1"]),
        *flights,
        board("blue", "red", crew=1),
        dice=[1] * 5,
    )
    dice = {event.unit: len(event.roll.faces) for event in game.happened("B6")}
    assert dice == {"blue-launch-1": 2, "stranger": 1, "blue": 2}
    credited = {e.unit for e in game.happened("B6") if "1 more die thanks to Ismo Nyman" in e.text}
    assert credited == {"blue-launch-1", "blue"}


def test_s15_under_thresholds_chen_makes_one_failed_repair_succeed():
    game = Skirmish(
        blue(damaged={"drive": 2, "pds-1": 1}, pds=1),
        ship("b", CENTRE, mass=20),
        officers=[named_officer("chen")],
    )
    attempt = repair("blue", "drive")
    assert game.turn(attempt, dice=[1])["blue"].hits["drive"] == 1
    assert game.happened("S15")[-1].text.endswith("thanks to Liz Chen")
    assert game.turn(attempt, dice=[1])["blue"].hits["drive"] == 1


def test_s16_nyman_against_nemesis():
    table = opening_table(load_scenario("nyman-vs-nemesis"))
    by_officers = {tuple(each.id for each in unit.officers): unit for unit in table.units.values()}
    pirate, nemesis = by_officers.pop(("nyman",)), by_officers.pop(("jones", "chen"))
    assert (table.damage, by_officers, nemesis.name) == ("systems", {}, "M.S.S. Nemesis")
    assert ship_type(pirate.design) == ship_type(nemesis.design) == "destroyer"
    guns = [sum(weapon_line(gun).mass for gun in each.design.weapons) for each in (pirate, nemesis)]
    assert guns[0] > guns[1]
    assert (bool(pirate.hits), bool(nemesis.hits)) == (True, False)
