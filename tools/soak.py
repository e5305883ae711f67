"""Random legal games with their invariants checked. Run `python -m tools.soak --help`."""

import time
import traceback
from collections import Counter
from functools import cache
from hashlib import sha256
from pathlib import Path

import click
import msgspec

from game.files.folders import yaml_files
from game.files.scenarios import load_scenario
from game.model.events import Event
from game.model.scenario import DamageModel, Scenario
from game.players.computer.levels import Level
from game.resources import SCENARIOS
from tools.fleets import by_vector, random_scenario
from tools.interrupted_games import check_interrupted_game
from tools.invariants import checked_game
from tools.random_missions import random_mission
from tools.table_games import checked_table_game

_EXAMPLES = Path(__file__).parents[1] / "tests" / "examples"
_INTERRUPTED = 5
"""One game in so many is played again, with saves and resumptions at random."""


@cache
def fixed_scenarios() -> list[Scenario]:
    """The bundled scenarios and the tests' examples."""
    return [load_scenario(path) for folder in (SCENARIOS, _EXAMPLES) for path in yaml_files(folder)]


def scenario_for(seed: int) -> Scenario:
    """Of every four seeds, one plays a fixed scenario and three play random fleets.

    Two of those three have terrain, zones, arrivals, goals, conditions and house rules. A third
    of the random fleets move by vector.
    """
    if seed % 4:
        made_up = random_scenario if seed % 4 == 1 else random_mission
        scenario = made_up(seed, list(DamageModel)[seed // 4 % 2])
        return by_vector(scenario, seed) if seed // 8 % 3 == 2 else scenario
    return fixed_scenarios()[seed // 4 % len(fixed_scenarios())]


def digest(events: list[Event]) -> str:
    return sha256(msgspec.json.encode(events)).hexdigest()


@click.command()
@click.option("--games", default=10_000, show_default=True)
@click.option("--first", default=0, show_default=True, help="The seed of the first game.")
@click.option("--seconds", type=float, help="Stop after this long, even with games to go.")
@click.option("--quick", is_flag=True, help="Do not check the suggested answers.")
@click.option("--computer", type=click.Choice(Level, False), help="It plays one side of each game.")
@click.option("--at-a-table", is_flag=True, help="Type the dice, and correct, undo and export.")
def main(
    games: int,
    first: int,
    seconds: float | None,
    quick: bool,
    computer: Level | None,
    at_a_table: bool,
) -> None:
    """Plays games, names the seed of each that fails, and counts the events of each rule."""
    started, played, failed = time.monotonic(), 0, 0
    fired: Counter[str] = Counter()
    for seed in range(first, first + games):
        if seconds and time.monotonic() - started > seconds:
            break
        played += 1
        try:
            if at_a_table:
                events = checked_table_game(scenario_for(seed), seed)
            else:
                events = checked_game(scenario_for(seed), seed, not quick, computer)
            if seed % _INTERRUPTED == 0:
                check_interrupted_game(scenario_for(seed), seed)
        except Exception:
            failed += 1
            click.echo(f"Seed {seed} failed:\n{traceback.format_exc()}", err=True)
        else:
            fired.update(event.rule for event in events)
    click.echo(", ".join(f"{rule} {count}" for rule, count in sorted(fired.items())))
    click.echo(f"{played} games, {fired.total()} events, {failed} failed")
    raise SystemExit(bool(failed))


if __name__ == "__main__":
    main()
