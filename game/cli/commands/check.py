"""`prizecrew check`"""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from game.campaign.saves import is_cruise, read_cruise
from game.cli.options import json_option
from game.cli.output import BAD_INPUT, print_error, print_json, print_line
from game.files.document import Fault
from game.files.errors import FileError
from game.files.saves import is_save, read_save
from game.files.scenarios import errors_in, files_named, load_file
from game.match.scripted import faces_checked, place_of_skip, run_script
from game.match.typed_dice import steady_seed
from game.model.events import Kind
from game.model.scenario import Scenario
from game.rules.phrases import counted, listed
lazy from game.campaign.loading import is_campaign, load_campaign


class _Verdict(NamedTuple):
    name: str
    kind: str
    summary: str
    skipped: Sequence[FileError] = ()


@click.command("check")
@click.argument("sources", metavar="FILE...", nargs=-1, required=True)
@json_option
def command(sources: tuple[str, ...], as_json: bool) -> None:
    """Check scenarios, campaigns, designs and saves. A script is played out, to check its dice."""
    entries = []
    entry: dict[str, object]
    for source in sources:
        try:
            name, kind, summary, skipped = _check(source)
        except FileError as error:
            print_error(error)
            entry = {
                "ok": False,
                "error": error.problem,
                "error_file": str(error.file),
                "line": error.line,
                "column": error.column,
            }
        else:
            entry = {"ok": True, "name": name, "kind": kind}
            entry["skipped"] = [each.problem for each in skipped]
            entry["skipped_lines"] = [each.line for each in skipped]
            for remark in [] if as_json else (f"{source}: {summary}", *skipped):
                print_line(str(remark))
        entries.append({"file": source} | entry)
    if as_json:
        print_json({"files": entries})
    if not all(entry["ok"] for entry in entries):
        raise click.exceptions.Exit(BAD_INPUT)


def _check(source: str) -> _Verdict:
    if is_save(source):
        name = read_save(Path(source)).scenario.name
        return _Verdict(name, "save", f"a sound save of {name}")
    if is_cruise(source):
        name = read_cruise(Path(source)).campaign.name
        return _Verdict(name, "cruise", f"a sound save of {name}")
    try:
        contents = load_file(source)
    except FileError:
        if files_named(source) or not is_campaign(source):
            raise
        name = load_campaign(source).name
        return _Verdict(name, "campaign", f"{name} is a sound campaign")
    if not isinstance(contents, Scenario):
        counts = {"design": len(contents.designs_by_id), "officer": len(contents.officers)}
        held = listed(counted(count, what) for what, count in counts.items() if count)
        summary = f"{held}, all sound" if any(counts.values()) else "holds no designs"
        return _Verdict(contents.name, "designs", summary)
    skipped = _skipped_lines(source, contents) if contents.script or contents.dice else []
    summary = f"{contents.name} is a sound scenario"
    if skipped:
        summary += f", but its script needs a look in {counted(len(skipped), 'place')}"
    return _Verdict(contents.name, "scenario", summary, skipped)


def _skipped_lines(source: str, scenario: Scenario) -> list[FileError]:
    """The lines that were skipped, and the turns whose typed dice were too many or too few."""
    # The same file must always get the same verdict.
    seed = scenario.seed or 0
    with faces_checked(source, scenario):
        events = run_script(scenario, seed).events
    skips = (event for event in events if event.kind is Kind.SKIPPED)
    luck = f"with seed {seed}, " * (steady_seed(scenario) is None)  # A replay would take another.
    faults = (
        Fault(place_of_skip(scenario, each), f"{luck}turn {each.turn}: {each.text}", in_key=True)
        for each in skips
    )
    return errors_in(source, *faults)
