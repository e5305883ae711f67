"""Following a script: its lines, its silences and its skips; and writing one from a game."""

import random

import pytest
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.files.writer import write_yaml
from game.match.as_script import as_scenario
from game.match.match import Match
from game.match.scripted import run_script
from game.model import answers, questions
from game.model.events import Kind, apply
from game.model.units import Station, Status
from game.players.suggest import suggest
from game.rules.damage.hull import is_disabled
from game.rules.orders import legal_orders
from game.rules.setup import opening_table
from tests.support.files import EXAMPLES, SCENARIO_FILES, saved

SET_UP = """
name: Lines
designs:
  - id: gunship
    mass: 60
    hull: 20
    thrust: 4
    fire_controls: 1
    pds: 2
    weapons: [{kind: beam, class: 2}, {kind: beam}]
  - {id: hulk, mass: 200, hull: 40, thrust: 2, pds: 2, merchant: true}
sides:
  - id: red
    ships:
      - {id: r1, design: gunship, at: [20, 30], course: 3}
      - {id: r2, design: gunship, at: [20, 20], course: 3}
    launches: [{id: alpha, design: pinnace, at: [26, 24]}]
  - id: blue
    ships:
      - {id: mule, design: hulk, at: [30, 24], course: 3, speed: 2}
      - {id: b1, design: gunship, at: [30, 28], course: 9}
      - {id: far, design: gunship, at: [70, 2], course: 3, speed: 1}
script:
  - turn: 1
    initiative: red
"""


@pytest.fixture
def play(tmp_path):
    def play(*lines, damage="thresholds"):
        text = f"damage: {damage}{SET_UP}" + "".join(f"    {line}\n" for line in lines)
        text = text.replace("    - turn", "  - turn").replace("    - {turn", "  - {turn")
        return run_script(load_scenario(saved(tmp_path, text)), seed=1)

    return play


def of_kind(replay, kind):
    return [event for event in replay.events if event.kind is kind]


def ones(count):
    return ", ".join("1" * count)


def test_in_silence_ships_coast_and_hold_fire_and_craft_stay_put(play):
    replay = play()
    assert (replay.table.ship("mule").at, replay.table.units["alpha"].at) == ((32, 24), (26, 24))
    assert not of_kind(replay, Kind.BEAM) + of_kind(replay, Kind.SKIPPED)
    assert (replay.table.turn, replay.table.outcome) == (1, None)


@pytest.mark.parametrize(
    ("defence", "dice"),
    [
        ("{}", {"mule": 2, "b1": 2}),
        ("{mule: {}}", {"b1": 2}),
        ("{mule: {alpha: 1}, b1: alpha}", {"mule": 1, "b1": 2}),
        ("[{unit: b1, target: alpha, pds: 1}]", {"b1": 1}),
        ("[]", {}),
    ],
)
def test_each_pds_that_bears_fires_unless_the_script_says_otherwise(play, defence, dice):
    replay = play("flights: {alpha: {board: mule}}", f"defence: {defence}", f"dice: [{ones(4)}]")
    shots = of_kind(replay, Kind.DEFENCE)
    assert {shot.source: len(shot.roll.faces) for shot in shots} == dice


@pytest.mark.parametrize(
    ("fire", "order"),
    [("r2: mule, r1: b1, b1: r1", ["r2", "b1", "r1"]), ("r1: {}, r2: mule, b1: r1", ["b1", "r2"])],
)
def test_a_side_fires_in_the_order_of_its_lines(play, fire, order):
    replay = play(f"fire: {{{fire}}}")
    assert [event.source for event in of_kind(replay, Kind.BEAM)] == order


def test_a_target_alone_takes_every_weapon_that_bears(play):
    replay = play("defence: []", "fire: {r1: b1, r2: b1, b1: {beam-2: r1}}", f"dice: [{ones(5)}]")
    dice = {event.source: len(event.roll.faces) for event in of_kind(replay, Kind.BEAM)}
    assert dice == {"r1": 3, "r2": 1, "b1": 1}


@pytest.mark.parametrize(
    ("lines", "unit", "rule", "words"),
    [
        (["orders: {r1: -1, r2: +1}"], "r1", "M1", "cannot slow"),
        (["fire: {r1: far}"], "r1", "W1", "no weapon that bears"),
        (["fire: {far: r1}"], "far", "W1", "no weapon that bears"),
        (["fire: {r1: r2}"], "r1", "W1", "held by Red"),
        (["fire: {r2: {beam-1: b1, beam-2: b1}}"], "r2", "W2", "out of range"),
        (["fire: {r1: {beam-1: mule, beam-2: b1}}"], "r1", "W1", "fire control"),
        (["flights: {alpha: {board: far}}"], "alpha", "B2", "can fly"),
        (["defence: {far: alpha}"], "far", "E2", "engage"),
        (["board: {r1: mule}"], "r1", "B1", "no ship in reach"),
        (["stations: {mule: drives}"], "mule", "B10", "no choice"),
        (["repairs: {r1: {drive: 1}}"], "r1", "D4", "no drive to repair"),
        (["- {turn: 4, orders: {far: P1}}"], "far", "M2", "has left the table"),
    ],
)
def test_a_line_that_cannot_be_obeyed_is_skipped_whole_and_says_why(play, lines, unit, rule, words):
    replay = play(*lines)
    (skip,) = of_kind(replay, Kind.SKIPPED)
    assert (skip.unit, skip.rule, words in skip.text) == (unit, rule, True)
    assert not of_kind(replay, Kind.BEAM)
    moments = [(event.turn, event.step) for event in replay.events]
    assert moments == sorted(moments)


def test_a_skipped_line_leaves_the_others_standing(play):
    table = play("orders: {r1: -1, r2: +1}").table
    assert (table.ship("r1").speed, table.ship("r2").speed) == (0, 1)


def test_a_prize_takes_its_stations_and_its_orders(play):
    melee = f"4, 4, 4, 4, {ones(4)}, 4, 4, 4, 4"
    replay = play(
        "flights: {alpha: {board: mule}}",
        "defence: []",
        "stations: {mule: [drives]}",
        f"dice: [6, 6, {melee}]",
        "- {turn: 2, orders: {mule: +2}, fire: {r1: mule}}",
    )
    mule = replay.table.ship("mule")
    assert (mule.side, mule.stations, mule.speed) == ("red", (Station.DRIVES,), 4)
    assert [event.unit for event in of_kind(replay, Kind.SKIPPED) if event.unit] == ["r1"]


def test_banks_are_chosen_in_turn_and_jury_rigs_named(play):
    replay = play(
        "defence: []",
        "fire: {r1: b1}",
        "banks: {b1: [beam-2, beam-1]}",
        "jury_rig: {b1: [beam-1]}",
        "dice: [4, 4, 1, 1, 1]",
        damage="systems",
    )
    assert replay.table.ship("b1").hits == {"beam-2": 1}
    assert not of_kind(replay, Kind.SKIPPED)


def test_a_concession_ends_the_battle_and_the_script(play):
    replay = play("fire: {r1: b1}", "concede: {side: blue, after: 2}", "- {turn: 2}")
    assert (replay.table.outcome.winner, len(of_kind(replay, Kind.BEAM))) == ("red", 1)
    assert [event.kind for event in replay.events[-2:]] == [Kind.SKIPPED, Kind.END]


@pytest.mark.parametrize(
    "name", [EXAMPLES / "every-key.yaml", "nyman-aftermath"], ids=["keys", "story"]
)
def test_a_full_script_skips_nothing_and_its_events_give_its_table(name):
    scenario = load_scenario(name)
    replay = run_script(scenario, scenario.seed)
    assert not of_kind(replay, Kind.SKIPPED)
    table = opening_table(scenario)
    for event in replay.events:
        table = apply(table, event)
    assert table == replay.table


@pytest.mark.parametrize("seed", [1, 2])
def test_s16_the_aftermath_ends_as_the_story_does(seed):
    replay = run_script(load_scenario("nyman-aftermath"), seed)
    nemesis = replay.table.ship("nemesis")
    assert replay.table.ship("stolen").status is Status.DESTROYED
    assert (nemesis.active, is_disabled(nemesis)) == (True, True)
    rigs = [event.text for event in of_kind(replay, Kind.REPAIR) if event.unit == "nemesis"]
    assert sum("for free" in text for text in rigs) == 2


def test_the_stern_chase_captures_as_often_as_its_odds_say():
    scenario, games = load_scenario(EXAMPLES / "stern-chase.yaml"), 3000
    captures = sum(
        run_script(scenario, seed).table.ship("mule").side == "red" for seed in range(games)
    )
    assert captures / games == pytest.approx(0.6506, abs=0.026)  # three standard deviations


def wayward(view, rng):
    """The suggested answer, or often another that silence would not give."""
    table, question, answer = view.table, view.question, suggest(view)
    if rng.random() < 0.004:
        return answers.Concede()
    match question if rng.random() < 0.4 else None:
        case questions.AskOrders(ships=ships):
            order = rng.choice(legal_orders(table, table.ship(ships[0])))
            return answers.Orders(answer.orders | {ships[0]: order})
        case questions.AskVolley(units=units):
            return suggest(replace(view, question=replace(question, units=units[::-1])))
        case questions.AskGroupMove(groups=groups):
            return answers.GroupMove(groups[-1])
        case questions.AskDefence():
            return answers.Defence(answer.allocations[:0:-1])
        case questions.AskBank(weapons=weapons):
            return answers.Bank(rng.choice(weapons))
        case questions.AskStations(count=count):
            return answers.Stations(tuple(rng.sample(list(Station), count)))
        case questions.AskRepairs():
            return answers.Repairs(answer.repairs[:0:-1])
    return answer


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("path", SCENARIO_FILES, ids=lambda path: path.stem)
def test_a_game_written_out_replays_event_for_event(tmp_path, path, seed):
    match, rng = Match(load_scenario(path), seed), random.Random(seed)
    while match.question:
        match.answer(wayward(match.view, rng))
    script = as_scenario(match.record())
    write_yaml(tmp_path / "game.yaml", script)
    assert run_script(load_scenario(tmp_path / "game.yaml"), seed + 1).events == match.events
