"""The game viewer's files: their ships, and their opening positions as scenarios."""

import pytest
from click.testing import CliRunner

from game.cli.main import prizecrew
from game.files.scenarios import load_file, load_scenario
from tests.support.their_ships import their_file, their_ship


def place(ship_id, owner, x, y, **more):
    command = {"name": "placeShip", "id": ship_id, "owner": owner, "object": their_ship()}
    return command | {"position": {"x": x, "y": y}, "facing": 3, "speed": 4} | more


@pytest.fixture
def run(tmp_path):
    def run(commands, *options):
        game = {"name": "Ambush", "map": {"width": 60, "height": 40}, "commands": commands}
        source, output = their_file(tmp_path, game), tmp_path / "out.yaml"
        arguments = ["import", str(source), "-o", str(output), *options]
        return CliRunner().invoke(prizecrew, arguments, catch_exceptions=False), output

    return run


def test_sister_ships_in_a_game_share_a_design(run):
    result, output = run([place("a", "Ann", 5, 5), place("b", "Ann", 9, 5)])
    assert [(each.id, each.fleet) for each in load_file(output).designs] == [("wren", "Ann")]
    assert "--scenario" in result.stdout


def test_the_opening_position_is_turned_the_right_way_up(run):
    later = [{"name": "moveShip", "id": "a"}, place("c", "Bo", 1, 1)]
    opening = [place("a", "Ann", 10, 5), place("b", "Bo", 50, 30, facing=12, speed=0)]
    result, output = run([*opening, *later], "--scenario")
    scenario = load_scenario(output)
    assert (scenario.name, scenario.table.width, scenario.table.height) == ("Ambush", 60, 40)
    assert [
        (side.name, ship.id, ship.at, ship.course, ship.speed)
        for side in scenario.sides
        for ship in side.ships
    ] == [("Ann", "a", (10, 35), 3, 4), ("Bo", "b", (50, 10), 12, 0)]
    assert "without the game's 2 other commands" in result.stdout


def test_a_lone_side_is_given_an_enemy_and_is_told_so(run):
    result, output = run([place("a", "", 10, 5)], "--scenario")
    (enemy,) = load_scenario(output).sides[1].ships
    assert (enemy.at, enemy.course) == ((50, 5), 9)
    assert "only one side, so a copy of its ships faces it" in result.stdout


def test_what_cannot_be_kept_is_named(run):
    ships = [place("a", "Ann", -3, 5), place("b", "Bo", 9, 9, speed=2.5), place("c", "Cy", 1, 1)]
    result, output = run(ships, "--scenario")
    assert [side.name for side in load_scenario(output).sides] == ["Ann", "Bo and Cy"]
    for words in ("(a) was off the map", "course 3 and speed 3", "all the rest fight 'Ann'"):
        assert words in result.stdout


def test_a_file_of_ships_makes_no_scenario(tmp_path):
    arguments = [str(their_file(tmp_path, their_ship())), "-o", str(tmp_path / "out.yaml")]
    result = CliRunner().invoke(prizecrew, ["import", *arguments, "--scenario"])
    assert (result.exit_code, "no game to make a scenario of" in result.stderr) == (2, True)
