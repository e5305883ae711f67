"""`prizecrew cost`"""

import click
import msgspec

from game.cli.options import json_option
from game.cli.output import BAD_INPUT, print_error, print_json, print_line, print_table
from game.files.scenarios import load_draft_designs
from game.model.designs import Designs, LaunchDesign, ShipDesign
from game.rules import construction
from game.rules.construction import Price
from game.rules.crew import crew_boxes
from game.rules.phrases import counted, listed


@click.command("cost")
@click.argument("source", metavar="FILE")
@json_option
def command(source: str, as_json: bool) -> None:
    """Price every design that a file defines or uses, line by line.

    A design that breaks a construction rule is still priced, and the exit status is then 2.
    """
    file, errors = load_draft_designs(source)
    designs = file.designs_by_id
    if as_json:
        ships = [_ship_entry(design, designs) for design in file.designs]
        launches = [_launch_entry(design) for design in file.launch_designs]
        print_json({"designs": ships, "launch_designs": launches})
    elif designs:
        for ship in file.designs:
            _print_ship(ship, designs)
        for launch in file.launch_designs:
            _print_launch(launch)
    else:
        print_line(f"{source} has no designs.")
    for error in errors:
        print_error(error)
    if errors:
        raise click.exceptions.Exit(BAD_INPUT)


def _ship_entry(design: ShipDesign, designs: Designs) -> dict[str, object]:
    price = construction.price_ship(design, designs)
    return {
        "id": design.id,
        "name": design.title,
        "type": construction.ship_type(design),
        "mass": design.mass,
        "used_mass": price.mass,
        "points": price.points,
        "points_with_craft": construction.points_with_craft(design, designs),
        "crew": crew_boxes(design),
        "lines": msgspec.to_builtins(price.lines),
    }


def _launch_entry(design: LaunchDesign) -> dict[str, object]:
    price = construction.price_launch(design)
    return {
        "id": design.id,
        "name": design.title,
        "mass": price.mass,
        "points": price.points,
        "bay_mass": construction.bay_line(price.mass).mass,
        "points_with_bay": construction.true_cost(design),
        "lines": msgspec.to_builtins(price.lines),
    }


def _print_ship(design: ShipDesign, designs: Designs) -> None:
    price = construction.price_ship(design, designs)
    crew = counted(crew_boxes(design), "crew box", "crew boxes")
    _print_price(design, f"{construction.ship_type(design)}, mass {design.mass}, {crew}", price)
    if spare := design.mass - price.mass:
        print_line(f"Mass to spare: {spare}" if spare > 0 else f"Overweight by {-spare}")
    if craft := construction.craft_lines(design, designs):
        carried = listed(f"{line.part} ({line.points})" for line in craft)
        print_line(f"With {carried}: {construction.points_with_craft(design, designs)} points")
    print_line()


def _print_launch(design: LaunchDesign) -> None:
    price = construction.price_launch(design)
    bay = construction.bay_line(price.mass)
    _print_price(design, "launch", price)
    working = f"{price.points} + {bay.points} for a bay of mass {bay.mass}"
    print_line(f"True cost: {working} = {construction.true_cost(design)} points")
    print_line()


def _print_price(design: ShipDesign | LaunchDesign, summary: str, price: Price) -> None:
    print_line(f"{design.title} ({design.id}): {summary}", bold=True)
    print_table(
        ["Part", "Working", ">Mass", ">Points"],
        [[line.part, line.working, line.mass or "", line.points] for line in price.lines],
        total=["Total", "", price.mass, price.points],
    )
