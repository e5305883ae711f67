"""`prizecrew scenarios`"""

import click

from game.cli.options import json_option
from game.cli.output import print_error, print_json, print_line, print_table
from game.files.folders import scenarios_folder
from game.files.library import load_library
from game.files.scenarios import Listing, list_scenarios
from game.rules.ruleset import USUAL_RULESET, ruleset


@click.command("scenarios")
@json_option
def command(as_json: bool) -> None:
    """List the bundled scenarios, and those in your own folder."""
    listings = list_scenarios()
    if as_json:
        print_json({"scenarios": list(map(_entry, listings)), "folder": str(scenarios_folder())})
        return
    print_table(["Scenario", "Name", "Ships", "Damage", "Notes"], list(map(_row, listings)))
    print_line()
    print_line(f"Your own go in {scenarios_folder()}")
    for listing in listings:
        if listing.error:
            print_error(listing.error)
    for error in load_library().errors:
        print_error(error)


def _entry(listing: Listing) -> dict[str, object]:
    entry: dict[str, object] = {
        "id": listing.id,
        "path": str(listing.path),
        "bundled": listing.bundled,
        "replaces_bundled": listing.replaces_bundled,
        "error": str(listing.error) if listing.error else None,
    }
    if scenario := listing.scenario:
        entry |= {
            "name": scenario.name,
            "damage": scenario.damage,
            "movement": scenario.movement,
            "turns": scenario.turns,
            "ships": {side.id: len(side.ships) for side in scenario.sides},
            "scripted": bool(scenario.script),
        }
    return entry


def _row(listing: Listing) -> list[object]:
    scenario = listing.scenario
    if scenario is None:
        return [listing.id, "", "", "", "has an error"]
    ships = " v ".join(str(len(side.ships)) for side in scenario.sides)
    yours = "yours, in place of the bundled one" if listing.replaces_bundled else "yours"
    notes = [yours] * (not listing.bundled) + ["replay"] * bool(scenario.script)
    if ruleset(scenario).movement is not USUAL_RULESET.movement:
        notes.append(f"{scenario.movement} movement")
    return [listing.id, scenario.name, ships, scenario.damage, ", ".join(notes)]
