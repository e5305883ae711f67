import json

import pytest
from click.testing import CliRunner

from game.cli.main import prizecrew
from tests.support.files import EXAMPLES, changed, saved

HEAD_ON, STERN_CHASE = (str(EXAMPLES / f"{name}.yaml") for name in ("head-on", "stern-chase"))
ALPHA = ["--boarder", "alpha", "--target", "mule"]
JACKAL = ["--boarder", "jackal", "--target", "mule"]


def run(*arguments):
    return CliRunner().invoke(prizecrew, list(map(str, arguments)))


def report(*arguments):
    result = run(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_the_head_on_example():
    direct = report("approach", HEAD_ON, *ALPHA, "--direct")
    assert [direct[key] for key in ("distance", "speed", "arc", "difference")] == [3, 3, "F", 9]
    assert direct["odds"]["capture"] == pytest.approx(0.0416, abs=5e-5)
    assert (direct["front"], direct["touched"]) == (True, [34, 24])
    assert report("approach", HEAD_ON, *ALPHA)["odds"] == direct["odds"]


def test_from_dead_ahead_the_best_path_goes_round_the_zone():
    example = str(EXAMPLES / "dead-ahead.yaml"), "--boarder", "alpha", "--target", "cl"
    best = report("approach", *example)
    assert (round(best["distance"], 1), best["front"], best["difference"]) == (17.7, False, 6)
    assert (
        "through the approach zone at 42,24"
        in run("approach", *example, "--direct", "--text").stdout
    )


def test_with_no_zone_only_the_point_of_entry_counts():
    no_zone = HEAD_ON, *ALPHA, "--rule", "approach_zone=1"
    best = report("approach", *no_zone)
    assert best["odds"]["capture"] == pytest.approx(0.8614, abs=5e-5)
    typed = [word for x, y in best["path"][1:] for word in ("--via", f"{x},{y}")]
    assert report("approach", *no_zone, *typed)["odds"] == best["odds"]


def test_the_stern_chase_example_after_the_move():
    found = report("approach", STERN_CHASE, *ALPHA, "--after-move", "--seed", 5)
    assert (found["speed"], found["difference"], found["seed"]) == (8, 2, 5)
    assert found["odds"]["capture"] == pytest.approx(0.6506, abs=5e-5)


def test_a_launch_in_its_bay_starts_from_where_the_script_moves_its_ship(tmp_path):
    path = saved(tmp_path, changed("P1+2", "+4"))
    names = "--boarder", "jackal-launch-1", "--target", "mule"
    assert report("approach", path, *names)["path"][0] == [5, 24]
    assert report("approach", path, *names, "--after-move")["path"][0] == [13, 24]


def test_a_launch_that_cannot_reach_has_no_odds():
    found = report("approach", HEAD_ON, *ALPHA, "--via", "70,40")
    assert (found["arc"], found["difference"], found["odds"]["survive"]) == (None, None, 0)
    assert "can fly 24" in run("approach", HEAD_ON, *ALPHA, "--via", "70,40", "--text").stdout


def test_a_ship_as_the_boarder_looks_a_move_ahead(tmp_path):
    path = saved(tmp_path, changed("at: [5, 24]", "at: [30, 24]"))
    found = report("approach", path, *JACKAL, "--crew", 2)
    assert found["party"] == {"marines": 0, "crew": 2}
    assert found["orders"][0]["share"] > 0 == found["orders"][-1]["share"]
    assert "could end in reach of Mule" in run("approach", path, *JACKAL, "--text").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--boarder", "alpah", "--target", "mule"], "did you mean 'alpha'?"),
        (["--boarder", "mule", "--target", "alpha"], "cannot be the target"),
        (["--boarder", "alpha", "--target", "jackal"], "is held by Red"),
        (["--boarder", "mule", "--target", "mule"], "cannot board itself"),
        ([*ALPHA, "--via", "1;2"], "is not a point"),
        ([*ALPHA, "--via", "nan,2"], "is not a point"),
        ([*ALPHA, "--via", "-1,2"], "is off the table"),
        ([*ALPHA, *["--via", "1,2"] * 101], "at most 100"),
        ([*ALPHA, "--via", "1,2", "--direct"], "choose one"),
        ([*ALPHA, "--crew", "1"], "for a ship"),
        ([*JACKAL, "--direct"], "for a launch"),
        ([*JACKAL, "--marines", "9"], "name a party out of"),
    ],
)
def test_bad_input_exits_2_with_the_reason(arguments, message):
    result = run("approach", HEAD_ON, *arguments, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_odds_melee():
    found = report("odds", "melee", 2, 1)
    right = [52 / 63, 4 / 63, 1 / 9]
    assert [found[key] for key in ("attacker", "defender", "nobody")] == pytest.approx(right)
    assert "82.5397%" in run("odds", "melee", 2, 1).stdout


@pytest.mark.parametrize("strength", ["501", "-1", "many"])
def test_odds_melee_names_its_limit(strength):
    result = run("odds", "melee", strength, 3)
    assert result.exit_code == 2
    assert "ATTACK" in result.stderr


SALVO = EXAMPLES / "salvo-in-flight.yaml"
BOAT = ["--boarder", "boat", "--target", "mule", "--after-move", "--direct"]
THREE_BOATS = """
name: Three boats
sides:
  - id: red
    ships: [{id: home, design: frigate, at: [5, 5]}]
    launches:
      - {id: one, design: skiff, at: [27, 24]}
      - {id: two, design: skiff, at: [27, 23]}
      - {id: three, design: skiff, at: [27, 25]}
      - {id: far, design: skiff, at: [70, 45]}
  - id: blue
    ships: [{id: mule, design: frigate, at: [30, 24], course: 3, speed: 4}]
    launches: [{id: theirs, design: skiff, at: [60, 5]}]
"""


def test_the_odds_count_a_salvo_that_the_script_has_placed():
    odds = report("approach", SALVO, *BOAT)["odds"]
    played = report("simulate", SALVO, "--scripted", "--games", 200, "--jobs", 1, "--seed", 1)
    assert odds["capture"] == pytest.approx(played["captures"] / 200, abs=0.08)
    assert "Counts 1 salvo already placed: 81%" in run("approach", SALVO, *BOAT, "--text").output


def test_one_launch_brings_its_wave_and_a_repeated_boarder_names_one(tmp_path):
    path = tmp_path / "boats.yaml"
    path.write_text(THREE_BOATS)
    one = ["approach", path, "--boarder", "one", "--target", "mule"]
    everyone, pair = report(*one), report(*one, "--boarder", "two")
    flown = {each["id"]: not each["refusal"] for each in everyone["wave"]["launches"]}
    assert flown == {"one": True, "two": True, "three": True, "far": False}
    assert [each["id"] for each in pair["wave"]["launches"]] == ["one", "two"]
    assert (pair["boarder"], pair["odds"]) == ("one", everyone["odds"])
    captures = [each["odds"]["capture"] for each in (pair, pair["wave"], everyone["wave"])]
    assert captures[0] < captures[1] < captures[2]
    assert f"{captures[1]:.2%}" in run(*one, "--boarder", "two", "--text").output
    assert "is a ship" in run(*one, "--boarder", "home", "--text").output
    assert report("approach", HEAD_ON, *ALPHA)["wave"] is None


def test_a_risk_is_never_printed_as_a_certainty():
    assert ">99.9999%" in run("odds", "melee", 20, 7).output
