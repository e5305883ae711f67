"""`prizecrew import`"""

from pathlib import Path

import click

from game.cli.options import json_option, output_option
from game.cli.output import BAD_INPUT, print_error, print_json, print_line, print_table
from game.files.errors import FileError, quote
from game.files.ftlibship.importing import Import, import_ships
from game.files.library import DesignFile, load_library
from game.files.overwriting import refuse_to_drop_designs, refuse_to_overwrite
from game.files.stamp import Export
from game.files.writer import write_yaml
from game.rules.phrases import counted


@click.command("import")
@click.argument("source", metavar="FILE.json", type=click.Path(path_type=Path))
@output_option("OUT.yaml")
@click.option("--only-fitting", is_flag=True, help="Leave out the ships that cannot be imported.")
@json_option
def command(source: Path, output: Path, only_fitting: bool, as_json: bool) -> None:
    """Convert an ftLibShip ship, fleet or array of fleets to designs."""
    refuse_to_overwrite(source, output, Export.DESIGNS)
    # The file of this name is the one that the output replaces, now or when it is moved there.
    result = import_ships(source, load_library(without=output.name).taken_ids)
    for name, reason in result.refused:
        print_error(FileError(source, f"{quote(name)} {reason}"))
    if not result.ships or (result.refused and not only_fitting):
        others = counted(len(result.ships), "ship")
        offer = f"; add --only-fitting to import the other {others}" if result.ships else ""
        print_error(FileError(source, f"nothing was imported{offer}"))
        raise click.exceptions.Exit(BAD_INPUT)
    designs = DesignFile(designs=tuple(ship.design for ship in result.ships))
    refuse_to_drop_designs(output, designs)
    write_yaml(output, designs, Export.DESIGNS)
    if as_json:
        print_json(_report(result))
        return
    print_table(
        ["Id", "Name", ">Mass", ">Points", "Differs from the file"],
        [
            [design.id, design.name, design.mass, points, "; ".join(notes)]
            for design, points, notes in result.ships
        ],
    )
    print_line(f"Wrote {counted(len(result.ships), 'design')} to {output}")


def _report(result: Import) -> dict[str, object]:
    designs = [
        {
            "id": design.id,
            "name": design.name,
            "mass": design.mass,
            "points_with_craft": points,
            "differences": differences,
        }
        for design, points, differences in result.ships
    ]
    return {"designs": designs, "refused": [ship._asdict() for ship in result.refused]}
