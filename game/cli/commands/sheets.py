"""`prizecrew sheets`"""

from pathlib import Path

import click

from game.cli.lettering import warn_of_boxes
from game.cli.options import json_option, output_option
from game.cli.output import print_json, print_line
from game.export.sheets.contents import pack_for
from game.export.sheets.pdf import PAPERS, export_sheets
from game.files.errors import FileError
from game.files.overwriting import refuse_to_overwrite
from game.files.scenarios import load_file
from game.files.stamp import Export
from game.odds.progress import returned
from game.rules.phrases import counted


@click.command("sheets")
@click.argument("source", metavar="FILE")
@output_option("OUT.pdf")
@click.option("--systems", is_flag=True, help="Print for Ship's Systems, whatever the file says.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4")
@json_option
def command(source: str, output: Path, systems: bool, paper: str, as_json: bool) -> None:
    """Print a scenario's briefing, map and record sheets, or a sheet for each design in a file."""
    refuse_to_overwrite(source, output, Export.SHEETS)
    pack = pack_for(load_file(source), systems)
    cards = [card for own in pack.cards.values() for card in own]
    if not (count := sum(not card.continues for card in cards)):
        raise FileError(source, "has no ships or launches to print")
    pages = returned(export_sheets(pack, paper, output))
    names = (
        name
        for sheet in (card.readout for card in cards)
        for name in (sheet.title, sheet.subtitle, *(fact.value for fact in sheet.facts))
    )
    places = (piece.name for piece in pack.table.terrain)
    sides = (side.name for side in pack.cards)
    warn_of_boxes(pack.title, pack.briefing or "", *places, *sides, *names)
    if as_json:
        print_json({"output": str(output), "sheets": count, "pages": pages})
    else:
        print_line(f"Wrote {counted(count, 'sheet')} on {counted(pages, 'page')} to {output}")
