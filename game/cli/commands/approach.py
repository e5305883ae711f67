"""`prizecrew approach`"""

import math
from functools import reduce
from pathlib import Path

import click
from msgspec.structs import replace

from game.cli.approach_report import report_intercepts, report_run
from game.cli.house_rules import Changes, print_house_rules, rule_option, with_changes
from game.cli.options import json_option, seed_option
from game.cli.output import print_line
from game.cli.window import window
from game.files.errors import FileError, advice, quote
from game.files.limits import longest
from game.files.scenarios import load_scenario
from game.files.stamp import Export
from game.geometry.plane import Point
from game.match.boarding_rehearsal import escorted
from game.match.force_planning import USUAL_GOAL, plan_forces
from game.model.answers import Attack, Flight
from game.model.events import Step, apply
from game.model.scenario import Scenario
from game.model.script import ScriptTurn
from game.model.table import Table
from game.model.units import Gunship, Launch, Party, Ship
from game.odds.intercept import usual_party
from game.odds.planning.best_path import best_run
from game.odds.progress import finished
from game.odds.run import Run, launch_run
from game.odds.what_if import with_released
from game.rules.boarding.approach import named_target
from game.rules.boarding.contact import check_party
from game.rules.lookup import named
from game.rules.refusal import Refusal
from game.rules.setup import opening_table
lazy from game.cli.force_report import print_forces, print_forces_json
lazy from game.cli.lettering import names_on, warn_of_boxes
lazy from game.editing.lab_setup import LabSetup
lazy from game.export.pictures.forces import export_forces
lazy from game.files.library import load_library
lazy from game.files.overwriting import refuse_to_overwrite
lazy from game.match.scripted import faces_checked, replay_seed, run_script
lazy from game.ui.lab.diagram import approach_subject, export_diagram
lazy from game.ui.lab.start import lab_on
lazy from game.ui.start import open_menu


def _waypoints(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> tuple[Point, ...]:
    if len(typed) > longest("via"):
        raise click.BadParameter(f"a path may have at most {longest('via')} waypoints")
    points = []
    for text in typed:
        try:
            x, y = map(float, text.split(","))
        except ValueError:
            x = y = math.nan
        if not (math.isfinite(x) and math.isfinite(y)):
            raise click.BadParameter(f"{quote(text)} is not a point; write it like 28,22.5")
        points.append((x, y))
    return tuple(points)


@click.command("approach")
@click.argument("source", metavar="SCENARIO")
@click.option(
    "--boarder",
    "boarder_ids",
    required=True,
    multiple=True,
    metavar="ID",
    help="A launch or a ship. Repeat it to name the launches of a wave.",
)
@click.option("--target", "target_id", required=True, metavar="ID", help="The ship to board.")
@click.option("--via", multiple=True, callback=_waypoints, metavar="X,Y", help="Add a waypoint.")
@click.option("--direct", is_flag=True, help="Fly straight at the target.")
@click.option("--after-move", is_flag=True, help="First play turn 1's ship movement.")
@click.option("--marines", type=click.IntRange(0), metavar="N", help="Marines in a ship's party.")
@click.option("--crew", type=click.IntRange(0), metavar="N", help="Crew in a ship's party.")
@click.option(
    "--forces",
    "goal",
    type=click.IntRange(1, 99),
    is_flag=False,
    flag_value=round(100 * USUAL_GOAL),
    metavar="[PERCENT]",
    help=f"Find the cheapest launches and escort that capture so often ({USUAL_GOAL:.0%}).",
)
@rule_option
@seed_option
@click.option("--text", "as_text", is_flag=True, help="Print the readout and the odds.")
@json_option
@click.option("--png", type=click.Path(path_type=Path), metavar="OUT.png", help="Draw a diagram.")
def command(
    source: str,
    boarder_ids: tuple[str, ...],
    target_id: str,
    via: tuple[Point, ...],
    direct: bool,
    after_move: bool,
    marines: int | None,
    crew: int | None,
    goal: int | None,
    changes: Changes,
    seed: int | None,
    as_text: bool,
    as_json: bool,
    png: Path | None,
) -> None:
    """Study a boarding approach, on the best path unless --via or --direct fixes one.

    Opens the approach lab. With --text, --json, --png or --forces, no window opens.
    """
    if as_text and as_json:
        raise click.UsageError("choose one of --text and --json")
    if via and direct:
        raise click.UsageError("choose one of --via and --direct")
    scenario = with_changes(load_scenario(source), changes)
    seed = replay_seed(scenario, seed) if after_move else None
    table = opening_table(scenario) if seed is None else _after_move(source, scenario, seed)
    boarders = []
    for boarder_id in dict.fromkeys(boarder_ids):
        table, boarder, target = _cast(source, table, boarder_id, target_id)
        boarders.append(boarder)
    boarder = boarders[0]
    if goal:
        launch = _lone_launch(table, boarders, fixed=bool(via or direct or marines or crew))
        _plan(source, scenario, table, launch, target, goal, seed, as_json, png)
        return
    _check_wave(source, boarders)
    _check_path(source, table, boarder, Flight(via) if via or direct else None)
    party = _party(source, table, boarder, marines, crew)
    drawn = {each.id: Flight(board=target.id) for each in boarders if direct}
    drawn |= {boarder.id: Flight(via, board=target.id)} if via else {}
    runs = _runs(table, boarders, target, drawn)
    flown = {key: run.flight for key, run in runs.items() if not run.refusal}
    attack = escorted(table, boarder.side, flown) if runs else Attack()
    if png:
        refuse_to_overwrite(source, png, Export.DIAGRAM)
        first = {boarder.id: runs[boarder.id].flight} if runs else {}  # Even if it is refused.
        shown = Attack(attack.flights | first, attack.jobs)
        finished(export_diagram(approach_subject(table, boarder.id, target.id, shown, party), png))
        warn_of_boxes(*names_on(table))
    if as_text:
        _print_setting(scenario, seed)
    if not (as_text or as_json or png):
        with window():
            chosen = party if isinstance(boarder, Ship) and (marines or crew) else None
            launches = table.active(Launch, boarder.side)
            staying = {each.id: Flight() for each in launches if each.id not in flown}
            staying.pop(boarder.id, None)
            lab = lab_on(scenario, table, boarder.id, target.id, staying | drawn, chosen)
            open_menu(lambda app: app.push(lab))
    elif as_text or as_json:
        if isinstance(boarder, Ship):
            report_intercepts(table, boarder, target, party, seed, as_json)
        else:
            report_run(table, boarder, target, runs, attack, seed, as_json)


def _print_setting(scenario: Scenario, seed: int | None) -> None:
    print_house_rules(scenario.house_rules)
    if seed is not None:
        print_line(f"After turn 1's ship movement (seed {seed})")


def _lone_launch(table: Table, boarders: list[Gunship], fixed: bool) -> Launch:
    """`fixed` is whether a path or a party was given."""
    launch, *others = boarders
    if not isinstance(launch, Launch) or others:
        own = next((each.id for each in table.every(Launch) if each.side == launch.side), None)
        remedy = f"name one, as in --boarder {own}" if own else "give that side one in the file"
        raise click.UsageError(f"--forces starts from where one launch is; {remedy}")
    if fixed:
        raise click.UsageError("--forces chooses the paths and the marines itself")
    return launch


def _plan(
    source: str,
    scenario: Scenario,
    table: Table,
    launch: Launch,
    target: Ship,
    goal: int,
    seed: int | None,
    as_json: bool,
    png: Path | None,
) -> None:
    if png:
        refuse_to_overwrite(source, png, Export.FORCES)
    designs = LabSetup(scenario).legal_launches(load_library())
    plan = finished(plan_forces(table, launch, target, designs, goal / 100))
    if png:
        finished(export_forces(plan, png))
        warn_of_boxes(target.name, *(ladder[0].design.title for ladder in plan.ladders))
    if as_json:
        print_forces_json(plan, launch.id, target.id, seed)
    else:
        _print_setting(scenario, seed)
        print_forces(plan)


def _runs(
    table: Table, boarders: list[Gunship], target: Ship, drawn: dict[str, Flight]
) -> dict[str, Run]:
    """The run of each launch of the wave. A lone named launch brings all its side's in flight."""
    launches = [each for each in boarders if isinstance(each, Launch)]
    if len(launches) == 1:
        launches += [each for each in table.active(Launch, launches[0].side) if each != launches[0]]
    return {
        each.id: launch_run(table, each, target, drawn[each.id].via)
        if each.id in drawn
        else best_run(table, each, target)
        for each in launches
    }


def _check_wave(source: str, boarders: list[Gunship]) -> None:
    first, *others = boarders
    for each in boarders if others else ():
        if isinstance(each, Ship):
            why = f"{quote(each.id)} is a ship, and a wave is of launches; name it on its own"
            raise FileError(source, why)
        if each.side != first.side:
            why = f"{quote(first.id)} and {quote(each.id)} are enemies; name one side's launches"
            raise FileError(source, why)


def _after_move(source: str, scenario: Scenario, seed: int) -> Table:
    """By the script's first turn if it has one, and otherwise with every ship coasting."""
    first = next((turn for turn in scenario.script if turn.turn == 1), ScriptTurn(turn=1))
    with faces_checked(source, scenario):
        events = run_script(replace(scenario, script=(first,)), seed).events
    moves = (event for event in events if event.step <= Step.MOVE)
    return reduce(apply, moves, opening_table(scenario))


def _cast(
    source: str, table: Table, boarder_id: str, target_id: str
) -> tuple[Table, Gunship, Ship]:
    """The two that are named, on a table where the boarder is out of its bay."""
    ships = [ship.id for ship in table.every(Ship)]
    boarders = [*(launch.id for launch in table.every(Launch)), *ships]
    for option, typed, known in (("boarder", boarder_id, boarders), ("target", target_id, ships)):
        if typed not in known:
            raise FileError(
                source, f"{quote(typed)} cannot be the {option}; {advice(typed, known)}"
            )
    if boarder_id == target_id:
        raise FileError(source, f"{quote(target_id)} cannot board itself; name an enemy ship")
    table = with_released(table, table.gunship(boarder_id))
    boarder = table.gunship(boarder_id)
    try:
        named(table, boarder.id, (type(boarder),), boarder.side, "B1")
        return table, boarder, named_target(table, boarder, target_id)
    except Refusal as refusal:
        raise FileError(
            source, f"{refusal}; name a boarder and an enemy ship on the table"
        ) from refusal


def _check_path(source: str, table: Table, boarder: Gunship, flight: Flight | None) -> None:
    if flight and isinstance(boarder, Ship):
        raise click.UsageError("--via and --direct are for a launch: a ship moves by its order")
    for x, y in flight.via if flight else ():
        if not table.holds((x, y)):
            size = f"{table.size.width:g},{table.size.height:g}"
            raise FileError(
                source, f"--via {x:g},{y:g} is off the table; keep within 0,0 to {size}"
            )


def _party(
    source: str, table: Table, ship: Gunship, marines: int | None, crew: int | None
) -> Party:
    chosen = marines is not None or crew is not None
    if isinstance(ship, Launch):
        if chosen:
            raise click.UsageError("--marines and --crew are for a ship: a launch sends all it has")
        return Party(ship.marines)
    if not chosen:
        return usual_party(table, ship)
    party = Party(marines or 0, crew or 0)
    try:
        check_party(table, ship, party)
    except Refusal as refusal:
        raise FileError(source, str(refusal)) from refusal
    return party
