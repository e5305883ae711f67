"""`prizecrew simulate`"""

import signal
import time
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager
from pathlib import Path

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from game.cli.batch_report import batch_json, print_batch
from game.cli.house_rules import Changes, rule_option, with_changes
from game.cli.options import json_option, seed_option
from game.cli.output import print_error, print_json
from game.cli.seats import computer_option, seated
from game.export.records import write_kept_game
from game.files.disk import file_stem, write_atomically
from game.files.errors import FileError
from game.files.overwriting import refuse_to_overwrite
from game.files.saves import SUFFIX
from game.files.scenarios import load_scenario, seed_for
from game.files.stamp import Export, stamped
from game.match.batch import Batch, ClusterError, GameResult, Tally, results
from game.match.scripted import faces_checked
from game.players.computer.levels import Level
lazy from game.cli.batch_chart import chart_png

_SIGNALLED = 128
"""Shells add this to a signal's number, for the exit status of a command that it stops."""
_MOST_GAMES = 10_000_000
_MOST_JOBS = 256


@click.command("simulate")
@click.argument("source", metavar="SCENARIO")
@click.option(
    "--games",
    type=click.IntRange(1, _MOST_GAMES),
    default=100,
    show_default=True,
    metavar="N",
    help="How many to play.",
)
@seed_option
@click.option(
    "--jobs",
    type=click.IntRange(1, _MOST_JOBS),
    metavar="N",
    help="Processes to play in: one for each core by default. The results are the same.",
)
@computer_option("The level that plays a side: quick (the default), expert or admiral.")
@click.option("--scripted", is_flag=True, help="Follow the scenario's script, with new dice.")
@click.option(
    "--keep",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="DIR",
    help="Write each game's save in this folder.",
)
@click.option(
    "--chart",
    type=click.Path(path_type=Path, dir_okay=False),
    metavar="OUT.png",
    help="Draw the results.",
)
@click.option("--scheduler", metavar="ADDRESS", help="Play on this dask.distributed cluster.")
@rule_option
@json_option
def command(
    source: str,
    games: int,
    seed: int | None,
    jobs: int | None,
    seats: tuple[str, ...],
    scripted: bool,
    keep: Path | None,
    chart: Path | None,
    scheduler: str | None,
    changes: Changes,
    as_json: bool,
) -> None:
    """Play a scenario many times, computer against computer, and report how it went.

    Ctrl-C or SIGTERM stops, and reports the games played so far.
    """
    if scripted and seats:
        raise click.UsageError("choose one of --scripted and --computer")
    if jobs and scheduler:
        raise click.UsageError("choose one of --jobs and --scheduler")
    if chart:
        refuse_to_overwrite(source, chart, Export.RESULTS)
    scenario = with_changes(load_scenario(source), changes)
    if scripted and not scenario.script:
        raise FileError(source, "has no script to follow; add one, or leave out --scripted")
    levels = {} if scripted else {side.id: Level.QUICK for side in scenario.sides}
    levels |= seated(scenario, seats, Level.QUICK)
    batch = Batch(scenario, seed_for(scenario, seed), games, levels, keep is not None)
    tally, status, started = Tally(), 0, time.perf_counter()
    try:
        with faces_checked(source, scenario), _stopped_by_sigterm():
            _add_up(tally, batch, results(batch, jobs, scheduler), keep)
    except _Terminated:
        status = _SIGNALLED + signal.SIGTERM
    except KeyboardInterrupt:
        status = _SIGNALLED + signal.SIGINT
    except BrokenExecutor:
        print_error("a process that was playing games has died; if memory is short, lower --jobs")
        status = 1
    except ClusterError as error:
        raise click.BadParameter(str(error), param_hint="--scheduler") from error
    seconds = time.perf_counter() - started
    if as_json:
        print_json(batch_json(batch, tally, seconds))
    else:
        print_batch(batch, tally, seconds)
    if chart and tally.games:
        write_atomically(chart, stamped(chart_png(batch, tally), Export.RESULTS))
    if tally.games < games:
        raise click.exceptions.Exit(status)


class _Terminated(KeyboardInterrupt):
    """SIGTERM has come."""


@contextmanager
def _stopped_by_sigterm() -> Iterator[None]:
    def stop(*_: object) -> None:
        raise _Terminated

    handler = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, handler)


def _add_up(tally: Tally, batch: Batch, played: Iterator[GameResult], keep: Path | None) -> None:
    stderr = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=stderr, transient=True, disable=not stderr.is_terminal)
    stem, digits = f"{file_stem(batch.scenario.name)}-{batch.seed}", len(str(batch.games))
    with bar:
        task = bar.add_task("Playing", total=batch.games)
        for number, result in enumerate(played, 1):
            if keep and result.record:
                write_kept_game(keep / f"{stem}-{number:0{digits}}{SUFFIX}", result.record)
            tally.add(result)
            bar.advance(task)
