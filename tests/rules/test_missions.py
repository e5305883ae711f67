"""Deployment (T5), arrivals (T6), the objectives that go by the last turn (V2), and conditions."""

import pytest

from game.files.saves import read_save, write_save
from game.match.as_script import as_scenario
from game.match.match import Match
from game.match.resume import resume
from game.match.scripted import run_script
from game.model.answers import Deployment, Position
from game.model.events import Kind
from game.model.questions import AskDeployment
from game.model.scenario import Area, Goal, Objective, PrizeCrew, Terrain, Zone
from game.model.units import Station, Status
from game.players.suggest import suggest
from game.rules.capability import thrust
from game.rules.objectives import describe_objective
from game.rules.refusal import Refusal
from game.rules.victory import scores
from tests.support.lines import fire, order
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
    launch_design,
    red,
    scenario_of,
    ship,
    starting,
    weapon,
)

ZONES = {BLUE: Zone((40, 40), (60, 55)), RED: Zone((60, 95), (40, 85))}
ROCK = Terrain("asteroid", (44, 44), 2)
MOVED = Deployment({"blue": Position((41, 54), 3)})


def deploying():
    units = blue(), ship("fixed", (9, 9)), red(ahead(40))
    return Match(scenario_of(*units, zones=ZONES, terrain=[ROCK], turns=1), 1)


def winner(game):
    return game.table.outcome and (game.table.outcome.winner or "draw")


def test_t5_each_side_places_the_ships_in_its_zone_in_secret():
    match = deploying()
    assert match.question == AskDeployment(BLUE, 0, ("blue",))
    before = match.table
    assert not match.answer(MOVED)
    assert (match.table, match.question.side) == (before, RED)
    match.answer(Deployment())
    assert (match.table.ship("blue").at, match.table.ship("blue").course) == ((41, 54), 3)


@pytest.mark.parametrize(
    ("unit", "at", "course", "rule"),
    [
        ("blue", (39, 50), 3, "T5"),
        ("blue", CENTRE, 13, "T5"),
        ("fixed", CENTRE, 3, "T5"),
        ("red", CENTRE, 3, "T5"),
        ("blue", ROCK.at, 3, "N2"),
    ],
)
def test_t5_a_ship_is_placed_only_in_its_zone_and_clear_of_rocks(unit, at, course, rule):
    with pytest.raises(Refusal) as refused:
        deploying().answer(Deployment({unit: Position(at, course)}))
    assert refused.value.rule == rule


@pytest.mark.parametrize("answers", [0, 1, 2])
def test_t5_a_battle_is_saved_and_resumed_in_deployment(tmp_path, answers):
    match = deploying()
    for answer in (MOVED, Deployment())[:answers]:
        match.answer(answer)
    write_save(tmp_path / "game.pcsave", match.record())
    again, notice = resume(read_save(tmp_path / "game.pcsave"))
    assert (again.view, again.events, notice) == (match.view, match.events, "")


def test_t5_an_exported_script_starts_from_the_deployment():
    match = deploying()
    match.answer(MOVED)
    while match.question:
        match.answer(suggest(match.view))
    assert run_script(as_scenario(match.record()), 5).table == match.table


def test_t6_a_unit_appears_as_its_turn_begins_and_takes_orders():
    late = starting(blue(), arrives=2), starting(group("wing", ahead(3)), arrives=3)
    game = Skirmish(*late, red(ahead(5), weapons=[beam(1)], course=6))
    assert game.refusal(fire("red", "blue")) == NOT_ASKED
    game.turn()
    assert (game["blue"].status, game["wing"].status) == (Status.ACTIVE, Status.AWAITED)
    assert game.turn(order("blue", "+2"))["blue"].at == ahead(2)
    assert [event.unit for event in game.happened(kind=Kind.ARRIVE)] == ["wing"]


def test_t6_a_side_that_awaits_arrivals_has_not_lost():
    game = Skirmish(starting(blue(), arrives=3)).turn().turn()
    assert (winner(game), scores(game.table)) == (None, {BLUE: 0, RED: 0})


@pytest.mark.parametrize(("hull_lost", "victor"), [(38, RED), (39, BLUE)])
def test_v2_a_ship_is_protected_if_it_is_held_on_the_table_at_the_end(hull_lost, victor):
    units = blue(weapons=[beam(1)]), red(ahead(5), hull_lost=hull_lost), ship("red-2", (9, 9))
    game = Skirmish(*units, turns=2, objectives={RED: Objective(protect="red")}).turn()
    assert winner(game) is None
    assert winner(game.turn(fire("blue", "red"), dice=[4])) == victor


@pytest.mark.parametrize(
    ("ours", "theirs", "victor"), [(6, 7, BLUE), (6, 6, "draw"), (7, 7, "draw")]
)
def test_v2_an_area_is_held_by_the_only_side_with_a_ship_in_it_at_the_end(ours, theirs, victor):
    aim = {BLUE: Objective(hold=Area(CENTRE, 6))}
    game = Skirmish(blue(ahead(-ours)), red(ahead(theirs)), turns=2, objectives=aim).turn()
    assert (winner(game), winner(game.turn())) == (None, victor)


@pytest.mark.parametrize(
    ("joined", "victor", "words"),
    [
        ("any", BLUE, "destroy Red, or destroy Red-2"),
        ("all", None, "destroy Red and destroy Red-2"),
    ],
)
def test_v2_all_or_any_of_a_list_must_be_met(joined, victor, words):
    aim = Objective(**{joined: (Goal(destroy="red"), Goal(destroy="red-2"))})
    units = blue(weapons=[beam(1)]), red(ahead(5), hull_lost=39), ship("red-2", (9, 9))
    game = Skirmish(*units, objectives={BLUE: aim}).turn(fire("blue", "red"), dice=[4])
    assert (winner(game), describe_objective(game.table, game.table.side(BLUE))) == (victor, words)


@pytest.mark.parametrize(("joined", "victor"), [("any", None), ("all", RED)])
def test_v1_shooting_down_a_ship_loses_only_if_there_was_no_other_way_to_win(joined, victor):
    aim = Objective(**{joined: (Goal(capture="red"), Goal(destroy="red-2"))})
    units = blue(weapons=[beam(1)]), red(ahead(5), hull_lost=39), ship("red-2", (9, 9))
    game = Skirmish(*units, objectives={BLUE: aim}).turn(fire("blue", "red"), dice=[4])
    assert winner(game) == victor


def test_a_ship_starts_with_its_losses_under_thresholds():
    built = blue(
        armour=3,
        marines=4,
        magazine=3,
        weapons=[weapon("salvo_launcher")],
        hangars=["standard"],
        damaged={"drive": 1, "hangar-1": 1},
    )
    game = Skirmish(
        starting(built, armour_lost=2, crew_lost=1, marines_lost=3, shots_spent={"magazine": 2})
    )
    worn = game["blue"]
    assert (worn.armour, worn.crew, worn.marines, worn.shots) == (1, 2, 1, {"magazine": 1})
    assert (thrust(game.table, worn), game["blue-fighters-1"].status) == (2, Status.SPENT)


def test_s10_spent_shots_come_off_those_that_are_rolled():
    archer = starting(blue(weapons=[weapon("salvo_rack")]), shots_spent={"salvo_rack-1": 3})
    assert Skirmish(archer, systems=True, stocks=[7])["blue"].shots == {"salvo_rack-1": 4}


def test_a_ship_starts_as_a_prize_with_its_drives_manned_and_its_bays_empty():
    taken = starting(blue(bays=[launch_design()], marines=5), prize=PrizeCrew(marines=1))
    game = Skirmish(taken)
    prize = game["blue"]
    assert (prize.first_side, prize.crew, prize.marines) == (RED, 0, 1)
    assert (prize.stations, game["blue-launch-1"].status) == ((Station.DRIVES,), Status.SPENT)
    assert scores(game.table) == {BLUE: 2 * prize.points, RED: 0}


def test_a_kept_prize_scores_as_its_holders_own_ship():
    game = Skirmish(starting(blue(), prize=PrizeCrew(marines=1, kept=True)))
    assert game["blue"].prize
    assert scores(game.table) == {BLUE: 0, RED: 0}


def test_a_ship_starts_without_some_craft_and_with_others_short_of_marines():
    carrier = blue(bays=[launch_design(marines=4)] * 2)
    game = Skirmish(starting(carrier, empty=("bay-1",), craft_lost={"bay-2": 3}))
    first, second = game["blue-launch-1"], game["blue-launch-2"]
    assert (first.status, second.status, second.marines) == (Status.SPENT, Status.ABOARD, 1)
