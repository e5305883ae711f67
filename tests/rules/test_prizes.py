"""B9 to B12: the fight for a ship, prizes, and tiny ships."""

import pytest

from game.model.events import Kind
from game.model.questions import (
    AskDefence,
    AskRepairs,
    AskStations,
    AskVolley,
)
from game.model.units import Party, Station, Status
from game.rules.capability import screens
from game.rules.crew import stations_manned
from tests.support.lines import (
    board,
    fire,
    fly,
    man,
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
    abeam,
    ahead,
    astern,
    beam,
    blue,
    launch,
    launch_design,
    officer,
    red,
    ship,
    ship_design,
    weapon,
)

BOARD = fly("boat", board="red")
TINY = "blue-launch-1"


def assault(boarders, *others, **target):
    """A launch lies on the red ship's hull, so contact needs no roll."""
    return Skirmish(
        launch("boat", CENTRE, marines=boarders), red(**target), ship("red-2", (9, 90)), *others
    )


def strengths(game):
    """The boarders' and the defenders', at the start and after each round."""
    return [event.strengths for event in game.happened("B9", Kind.MELEE)][::2]


def prize(*stations, heads=1, others=(), **parts):
    """The blue ship, crewed for three, is a prize with these stations manned."""
    game = Skirmish(blue(**parts), ship("escort", (9, 9)), *others)
    return game.set("blue", prize=True, crew=heads, stations=tuple(map(Station, stations)))


def test_b9_strength_is_crew_plus_two_for_each_marine_in_the_ship_or_its_bays():
    game = assault(1, marines=1, bays=[launch_design(marines=2)] * 2)
    game.turn(order("red", release=["red-launch-2"]), BOARD, dice=[1, 1] + [4] * 9)
    assert strengths(game)[0] == (2, 3 + 2 + 4)


def test_b9_all_boarders_fight_as_one_force():
    game = assault(1, launch("other", CENTRE, marines=2), blue(marines=1))
    lines = BOARD, fly("other", board="red"), board("blue", "red", marines=1, crew=1)
    assert strengths(game.turn(*lines, dice=[4] * 9 + [1] * 3)) == [(9, 3), (9, 0)]


def test_b9_rounds_are_simultaneous_and_go_on_until_a_side_has_nothing():
    rounds = [4, 3, 2, 1], [5, 1, 1], [1, 1, 1], [1, 1], [6, 1, 1, 4], [4, 1]
    game = assault(2).turn(BOARD, dice=[face for roll in rounds for face in roll])
    assert strengths(game) == [(4, 3), (3, 2), (3, 2), (2, 0)]
    assert (game["red"].side, game["red"].marines, game["red"].crew) == (BLUE, 1, 0)


def test_b9_a_6_takes_one_point_and_rolls_again_without_limit():
    game = assault(1).turn(BOARD, dice=[6, 1, 6, 6, 1, 1, 1, 1])
    assert strengths(game) == [(2, 3), (2, 0)]


@pytest.mark.parametrize(
    ("hits", "left"),
    [(1, (1, 2, 3)), (2, (0, 2, 3)), (5, (0, 1, 3)), (6, (0, 0, 3)), (8, (0, 0, 1))],
)
def test_b9_losses_fall_on_marines_then_bays_then_crew_and_a_half_box_recovers(hits, left):
    game = assault(4, marines=1, bays=[launch_design(marines=2)])
    game.turn(BOARD, dice=[4] * hits + [1] * (8 - hits) + [4] * 9)
    assert (game["red"].marines, game["red-launch-1"].marines, game["red"].crew) == left
    assert (game["red"].side, game["red"].prize) == (RED, False)


def test_b9_if_both_run_out_the_ship_stays_with_its_holder_with_nobody_aboard():
    held = assault(1, mass=40).turn(BOARD, dice=[4] * 4)["red"]
    assert (held.side, held.crew, held.marines, held.prize) == (RED, 0, 0, True)


def test_b9_boarders_fight_on_though_their_own_ship_is_destroyed():
    game = Skirmish(blue(hull=1, marines=2), ship("escort", (9, 9)), red(weapons=[beam(1)]))
    game.turn(board("blue", "red", marines=2), fire("red", "blue"), dice=[4] + [4] * 4 + [1] * 3)
    assert (game["blue"].status, game["red"].side) == (Status.DESTROYED, BLUE)


def test_b9_two_ships_can_take_each_other():
    game = Skirmish(blue(mass=20, marines=1), red(mass=20, marines=1))
    game.turn(board("blue", "red", marines=1), board("red", "blue", marines=1), dice=[4, 4, 1] * 2)
    assert (game["blue"].side, game["red"].side) == (RED, BLUE)


@pytest.mark.parametrize(
    ("crew", "heads", "stations"),
    [(4, 1, 0), (4, 2, 1), (4, 3, 2), (4, 4, 3), (2, 1, 1), (1, 9, 3)],
)
def test_b10_each_station_takes_a_third_of_the_original_crew(crew, heads, stations):
    for party in (Party(marines=heads), Party(crew=heads)):
        assert stations_manned(ship_design(mass=20 * crew), party) == stations


def test_b10_the_holder_picks_stations_afresh_in_every_step_11():
    game = assault(2).turn(BOARD, man("drives", "support"), dice=[4] * 4 + [1] * 3)
    assert game.asked(AskStations)[0].side == BLUE
    assert game["red"].stations == ("drives", "support")
    assert game.refusal(man("weapons", "drives", "support")) == "B10"
    assert game.turn(man("weapons", "drives"))["red"].stations == ("weapons", "drives")


def test_b10_a_ship_that_sends_all_its_crew_away_becomes_a_prize():
    game = Skirmish(blue(marines=1), red()).turn(
        board("blue", "red", crew=3), dice=[4] * 3 + [1] * 3
    )
    assert (game["blue"].prize, len(game["blue"].stations)) == (True, 1)


def test_b10_an_unsteered_prize_coasts():
    assert prize("weapons", speed=3).refusal(order("blue", "+1")) == "M2"
    assert prize("drives", speed=3).turn(order("blue", "+1"))["blue"].speed == 4


@pytest.mark.parametrize(
    "line", [fire("blue", "red"), salvo("blue", ahead(24)), order("blue", mines=1)]
)
def test_b10_weapons_need_their_station(line):
    arms = [beam(1), weapon("salvo_rack"), weapon("minelayer", mines=1)]
    details = {"weapons": arms, "others": [red(ahead(5))]}
    assert prize("drives", "support", heads=2, **details).refusal(line) in (NOT_ASKED, "W7")
    game = prize("weapons", **details).turn(line, dice=[1] * (line.asked is AskVolley))
    assert any(event.source == "blue" for event in game.events)


@pytest.mark.parametrize("manned", [True, False])
def test_b10_support_covers_screens_pds_and_repairs(manned):
    parts = {
        "screens": 2,
        "pds": 2,
        "damaged": {"pds-1": 1},
        "others": [launch("red-boat", ahead(3))],
    }
    game = prize("support" if manned else "drives", **parts)
    assert screens(game.table, game["blue"]) == 2 * manned
    game.turn(man("support" if manned else "drives"))
    assert len(game.asked(AskDefence)) == len(game.asked(AskRepairs)) == manned


def test_b10_support_covers_hangars_and_bays():
    game = prize("drives", hangars=["standard"], bays=[4], others=[launch("boat", ahead(3))])
    assert game.refusal(order("blue", release=["blue-fighters-1"])) == "M6"
    assert game.refusal(fly("boat", land="blue")) == "B2"


def test_b10_each_head_is_a_repair_party():
    game = prize("support", marines=1, damaged={"drive": 1})
    stations = man("support", "drives")
    assert game.refusal(stations, repair("blue", "drive", 3)) == "D4"
    assert not game.turn(stations, repair("blue", "drive", 2), dice=[5])["blue"].hits


def test_b11_a_prize_can_be_retaken_and_is_still_a_prize():
    game = assault(2, launch("red-boat", CENTRE)).turn(BOARD, dice=[4] * 4 + [1] * 3)
    game.turn(fly("red-boat", board="red"), dice=[4] * 8 + [1] * 4)
    assert (game["red"].side, game["red"].prize, game["red"].marines) == (RED, True, 4)


def test_b11_a_ship_with_nobody_aboard_is_taken_without_a_die():
    game = assault(1).set("red", crew=0, prize=True).turn(BOARD)
    assert (game["red"].side, game["red"].marines) == (BLUE, 1)


def test_b11_contact_with_a_friendly_prize_reinforces_it():
    game = prize(others=[launch("boat", astern(4), marines=2), ship("other", CENTRE)])
    game.turn(fly("boat", board="blue"), board("other", "blue", crew=1), dice=[4])
    assert (game["blue"].marines, game["blue"].crew, len(game["blue"].stations)) == (2, 2, 3)
    assert not game.happened("B9")


def test_b11_a_launch_that_made_contact_is_out_of_play():
    game = assault(1).turn(BOARD, dice=[1, 1, 4, 4, 4])
    assert game["boat"].status is Status.SPENT


def test_b11_craft_and_officers_aboard_are_lost_with_the_defenders_but_the_rest_keep_their_side():
    parts = {"hangars": ["standard"] * 2, "weapons": [weapon("minelayer", mines=1)]}
    game = Skirmish(blue(**parts), launch("red-boat", CENTRE), officers=[officer(extra_hull=1)])
    lines = order("blue", release=["blue-fighters-2"], mines=1), fly("red-boat", board="blue")
    game.turn(*lines, dice=[4] * 8 + [1] * 3)
    assert (game["blue"].side, game["blue"].officers, game["blue"].hull) == (RED, (), 41)
    assert game["blue-fighters-1"].status is Status.DESTROYED
    assert game["blue-fighters-2"].side == game["blue-mine-1"].side == BLUE


def with_a_tiny_ship(*others):
    tiny = ship_design(mass=8, hull=2, marines=4, pds=1, weapons=[beam(1)])
    return Skirmish(blue(course=3, speed=5, bays=[tiny]), red(abeam(5), course=3), *others)


def test_b12_a_tiny_ship_appears_after_the_move_with_its_parent_s_course_and_speed():
    tiny = with_a_tiny_ship().turn(order("blue", release=[TINY]))[TINY]
    assert (tiny.status, tiny.at, tiny.course, tiny.speed) == (Status.ACTIVE, abeam(5), 3, 5)


def test_b12_it_can_fire_and_board_from_the_next_turn():
    game, release = with_a_tiny_ship(), order("blue", release=[TINY])
    assert game.refusal(release, fire(TINY, "red")) == NOT_ASKED
    assert game.refusal(release, board(TINY, "red", marines=4)) == NOT_ASKED
    game.turn(release).set("red", speed=2)
    lines = order(TINY, "-3"), board(TINY, "red", marines=4), fire(TINY, "red")
    game.turn(*lines, dice=[4] + [4] * 8 + [1] * 3)
    assert (game["red"].hull_lost, game["red"].side) == (1, BLUE)


def test_b12_its_pds_wait_for_the_next_turn_too():
    game = with_a_tiny_ship(launch("red-boat", abeam(8)))
    assert not game.turn(order("blue", release=[TINY])).asked(AskDefence)
    assert game.turn().asked(AskDefence)
