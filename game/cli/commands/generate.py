"""`prizecrew generate`"""

from pathlib import Path

import click

from game.cli.options import json_option, output_option
from game.cli.output import print_json, print_line
from game.editing.battle_plan import Plan
from game.files.library import bundled_library
from game.files.limits import SEED
from game.files.overwriting import refuse_to_replace
from game.files.resolve import resolve
from game.files.scenarios import fresh_seed
from game.files.stamp import Export
from game.files.writer import write_yaml
from game.match.navies import HUMAN, NAVIES
from game.missions.catalogue import LEAST_POINTS, MISSIONS, MOST_POINTS, generate
from game.model.scenario import DamageModel, MovementModel
from game.rules.objectives import describe_objective
from game.rules.phrases import counted


@click.command("generate", epilog=f"MISSION is one of: {', '.join(MISSIONS)}.")
@click.argument("mission", metavar="MISSION", type=click.Choice(MISSIONS, case_sensitive=False))
@click.option(
    "--points",
    type=click.IntRange(LEAST_POINTS, MOST_POINTS),
    default=600,
    show_default=True,
    metavar="N",
    help="The first side's budget. The other has what makes the mission fair.",
)
@click.option(
    "--seed", type=click.IntRange(0, SEED), metavar="N", help="The same seed gives the same file."
)
@click.option(
    "--damage",
    type=click.Choice(DamageModel, case_sensitive=False),
    default=DamageModel.THRESHOLDS,
    help="The damage rule: thresholds unless given.",
)
@click.option(
    "--movement",
    type=click.Choice(MovementModel, case_sensitive=False),
    default=MovementModel.CINEMATIC,
    help="The movement rule: cinematic unless given.",
)
@click.option(
    "--fleets",
    type=click.Choice(NAVIES, case_sensitive=False),
    nargs=2,
    default=(HUMAN.id, HUMAN.id),
    metavar="FIRST SECOND",
    help=f"Each side's navy, of {', '.join(NAVIES)}: human unless given.",
)
@output_option("OUT.yaml")
@json_option
def command(
    mission: str,
    points: int,
    seed: int | None,
    *,
    fleets: tuple[str, str],
    output: Path,
    as_json: bool,
    **rules: object,
) -> None:
    """Make a whole scenario, with fleets, terrain, objectives and a briefing."""
    refuse_to_replace(output, Export.MISSION)
    seed = fresh_seed() if seed is None else seed
    scenario = generate(MISSIONS[mission], points, seed, [NAVIES[key] for key in fleets], **rules)
    write_yaml(output, scenario, Export.MISSION)
    plan = Plan.of(resolve(scenario, bundled_library()))
    sides = [
        {
            "id": side.id,
            "name": side.name,
            "ships": len(side.ships),
            "points": spent,
            "objective": describe_objective(plan.table, plan.table.side(side.id)),
        }
        for side, spent in zip(scenario.sides, plan.points, strict=True)
    ]
    if as_json:
        asked = {"mission": mission, "points": points, "seed": seed}
        print_json({"output": str(output), **asked, "name": scenario.name, "sides": sides})
        return
    print_line(f"{scenario.name} (seed {seed})", bold=True)
    for setup, side in zip(scenario.sides, sides, strict=True):
        aim = f", to {side['objective']}" if side["objective"] else ""
        ships = counted(len(setup.ships), "ship")
        print_line(f"{setup.name} ({setup.id}): {ships} of {side['points']} points{aim}")
    print_line(f"Wrote it to {output}")
