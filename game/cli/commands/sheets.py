"""`prizecrew sheets`"""

from pathlib import Path

import click

from game.cli.lettering import warn_of_boxes
from game.cli.options import json_option, output_option
from game.cli.output import print_json, print_line
from game.export.sheets.contents import cards_for, house_rules_of
from game.export.sheets.pdf import PAPERS, sheets_pdf
from game.files.disk import write_atomically
from game.files.errors import FileError
from game.files.overwriting import refuse_to_overwrite
from game.files.scenarios import load_file
from game.files.stamp import Export
from game.rules.phrases import counted


@click.command("sheets")
@click.argument("source", metavar="FILE")
@output_option("OUT.pdf")
@click.option("--systems", is_flag=True, help="Print for Ship's Systems, whatever the file says.")
@click.option("--paper", type=click.Choice(list(PAPERS), case_sensitive=False), default="a4")
@json_option
def command(source: str, output: Path, systems: bool, paper: str, as_json: bool) -> None:
    """Print a record sheet for each unit of a scenario, or each design in a file of designs."""
    refuse_to_overwrite(source, output, Export.SHEETS)
    contents = load_file(source)
    sections = cards_for(contents, systems)
    if not (count := sum(map(len, sections.values()))):
        raise FileError(source, "has no ships or launches to print")
    document, pages = sheets_pdf(
        contents.name or "Record sheets", sections, paper, house_rules_of(contents)
    )
    write_atomically(output, document)
    sheets = (card.readout for cards in sections.values() for card in cards)
    names = (
        name
        for sheet in sheets
        for name in (sheet.title, sheet.subtitle, *(fact.value for fact in sheet.facts))
    )
    warn_of_boxes(contents.name, *(side.name for side in sections), *names)
    if as_json:
        print_json({"output": str(output), "sheets": count, "pages": pages})
    else:
        print_line(f"Wrote {counted(count, 'sheet')} on {counted(pages, 'page')} to {output}")
