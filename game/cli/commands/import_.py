"""`prizecrew import`"""

from pathlib import Path

import click

from game.cli.options import json_option, output_option
from game.cli.output import BAD_INPUT, print_error, print_json, print_line, print_table
from game.files.errors import FileError, quote
from game.files.ftlibship.importing import Import, import_ships
from game.files.ftlibship.opening import opening_scenario
from game.files.library import DesignFile, load_library
from game.files.overwriting import refuse_to_drop_designs, refuse_to_overwrite
from game.files.stamp import Export
from game.files.writer import write_yaml
from game.rules.phrases import counted


@click.command("import")
@click.argument("source", metavar="FILE.json", type=click.Path(path_type=Path))
@output_option("OUT.yaml")
@click.option("--only-fitting", is_flag=True, help="Leave out the ships that cannot be imported.")
@click.option("--inert", is_flag=True, help="Carry systems that this game lacks as dead weight.")
@click.option("--scenario", is_flag=True, help="Write a game's opening position as a scenario.")
@json_option
def command(
    source: Path, output: Path, only_fitting: bool, inert: bool, scenario: bool, as_json: bool
) -> None:
    """Convert ftLibShip ships, fleets or a game viewer's game."""
    export = Export.GAME if scenario else Export.DESIGNS
    refuse_to_overwrite(source, output, export)
    # The file of this name is the one that the output replaces, now or when it is moved there.
    # A scenario carries its own designs, so their ids need not be free in the library.
    taken = () if scenario else load_library(without=output.name).taken_ids
    result = import_ships(source, taken, inert)
    for ship in result.refused:
        print_error(FileError(source, f"{quote(ship.name)} {ship.reason}"))
    if not result.ships or (result.refused and not only_fitting):
        print_error(FileError(source, f"nothing was imported{_remedies(result)}"))
        raise click.exceptions.Exit(BAD_INPUT)
    notes: list[str] = []
    if scenario:
        opening, notes = opening_scenario(source, result)
        write_yaml(output, opening, export)
        written = f"the scenario {quote(opening.name)}"
    else:
        designs = DesignFile(designs=tuple(ship.design for ship in result.ships))
        refuse_to_drop_designs(output, designs)
        write_yaml(output, designs, export)
        written = counted(len(result.ships), "design")
        notes = ["it is a game, and --scenario would keep its set-up too"] if result.game else []
    if as_json:
        print_json(_report(result) | {"notes": notes})
        return
    print_table(
        ["Id", "Name", ">Mass", ">Points", "Differs from the file"],
        [
            [design.id, design.full_title, design.mass, points, "; ".join(differences)]
            for design, points, differences in result.ships
        ],
    )
    for note in notes:
        print_line(f"Note: {note}")
    print_line(f"Wrote {written} to {output}")


def _remedies(result: Import) -> str:
    offers = []
    if any(ship.could_be_inert for ship in result.refused):
        offers.append("--inert to carry such systems as dead weight")
    if result.ships:
        offers.append(f"--only-fitting to import the other {counted(len(result.ships), 'ship')}")
    return f"; add {', or '.join(offers)}" if offers else ""


def _report(result: Import) -> dict[str, object]:
    designs = [
        {
            "id": design.id,
            "name": design.name,
            "class": design.ship_class,
            "fleet": design.fleet,
            "inert": design.inert,
            "mass": design.mass,
            "points_with_craft": points,
            "differences": differences,
        }
        for design, points, differences in result.ships
    ]
    return {"designs": designs, "refused": [ship._asdict() for ship in result.refused]}
