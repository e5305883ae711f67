"""`prizecrew replay`"""

import os
from pathlib import Path

import click
lazy from rich.console import Console
lazy from rich.progress import Progress

from game.cli.battle_report import battle_json, print_battle
from game.cli.lettering import names_on, warn_of_boxes
from game.cli.options import json_option, seed_option
from game.cli.output import print_json
from game.cli.window import window
from game.export.records import write_script
from game.files.errors import FileError
from game.files.overwriting import refuse_to_overwrite
from game.files.stamp import Export
from game.match.loading import load_record
from game.model.record import Record
lazy from game.export.battle_files import export_chart, export_gif, export_report
lazy from game.export.document.writing import report_export
lazy from game.ui.start import watch

_OUTPUT = click.Path(path_type=Path)


@click.command("replay")
@click.argument("source", metavar="SCENARIO|SAVE")
@seed_option
@click.option("--text", "as_text", is_flag=True, help="Print each event, with its rule and dice.")
@json_option
@click.option("--gif", type=_OUTPUT, metavar="OUT.gif", help="Write an animation.")
@click.option(
    "--turn", type=click.IntRange(1), metavar="N", help="With --gif or --png: only this turn."
)
@click.option("--png", type=_OUTPUT, metavar="OUT.png", help="Write a chart of every track.")
@click.option(
    "--report",
    type=_OUTPUT,
    metavar="OUT.html|OUT.md",
    help="Write a battle report, as one web page or in Markdown.",
)
@click.option(
    "--scenario", type=_OUTPUT, metavar="OUT.yaml", help="Write it out as a scripted scenario."
)
def command(
    source: str,
    seed: int | None,
    as_text: bool,
    as_json: bool,
    gif: Path | None,
    turn: int | None,
    png: Path | None,
    report: Path | None,
    scenario: Path | None,
) -> None:
    """Watch a saved game, or a scenario's script. With any option but --seed, no window opens."""
    if as_text and as_json:
        raise click.UsageError("choose one of --text and --json")
    if turn and not (gif or png):
        raise click.UsageError("--turn goes with --gif or --png")
    named = {
        Export.ANIMATION: gif,
        Export.TURN if turn else Export.TRACKS: png,
        report_export(report) if report else Export.REPORT: report,
        Export.SCRIPT: scenario,
    }
    outputs = {export: output for export, output in named.items() if output}
    if len({os.path.realpath(output) for output in outputs.values()}) < len(outputs):
        raise click.UsageError("give each export a file of its own")
    for export, output in outputs.items():
        refuse_to_overwrite(source, output, export)
    record = load_record(source, seed)
    if not (as_text or as_json or outputs):
        with window():
            watch(record, source, seed)
        return
    table = record.last_table()
    if turn and turn > table.turn:
        raise FileError(source, f"has no turn {turn}: its last is {table.turn}")
    _draw(record, gif, turn, png, report)
    if scenario:
        write_script(scenario, record)
    if as_json:
        print_json(battle_json(record, table))
    elif as_text:
        print_battle(record, table)


def _draw(
    record: Record, gif: Path | None, turn: int | None, png: Path | None, report: Path | None
) -> None:
    if not (gif or png or report):
        return
    warn_of_boxes(record.scenario.name, *names_on(record.opening))
    jobs = {
        "Track chart": export_chart(record, png, turn) if png else None,
        "Report": export_report(record, report) if report else None,
        "Animation": export_gif(record, gif, turn) if gif else None,
    }
    with Progress(console=Console(stderr=True)) as progress:
        for name, job in jobs.items():
            if job:
                bar = progress.add_task(name, total=1)
                for share in job:
                    progress.update(bar, completed=share)
