"""Prints a launch's run, or a ship's intercepts, as text or JSON."""

from itertools import zip_longest

from msgspec.structs import asdict

from game.cli.output import print_json, print_line, print_table
from game.geometry.plane import Point, round_up
from game.model.table import Table
from game.model.units import Launch, Party, Ship
from game.odds.boarding import Odds
from game.odds.intercept import intercepts
from game.odds.run import Run
from game.odds.wording import guns, inches, the_roll, the_sum
from game.rules.orders import legal_orders
from game.rules.phrases import counted, people

_CHANCES = [">Survive", ">Contact", ">Capture", ">Full crew"]


def report_run(
    table: Table, launch: Launch, target: Ship, run: Run, seed: int | None, as_json: bool
) -> None:
    if as_json:
        print_json({"boarder": launch.id, "target": target.id, "seed": seed} | _run_json(run))
        return
    verb = "reinforces" if launch.side == target.side else "boards"
    print_line(f"{launch.name} {verb} {target.name}", bold=True)
    print_line(f"Path: {' '.join(f'--via {_typed(at)}' for at in run.flight.via) or '--direct'}")
    print_line(f"Run: {inches(run.distance)}, so speed {round_up(run.distance)}")
    if approach := run.approach:
        end = "front" if approach.arc.is_front else "aft"
        print_line(f"Entry: {_typed(run.path[-1])} in arc {approach.arc} ({end})")
        print_line(f"Velocity: {the_sum(approach, target)}")
        print_line(the_roll(table, launch, approach))
    else:
        print_line(f"It cannot board: {run.refusal}")
    for threat in run.threats:
        who = f"{table.units[threat.unit].name} ({guns(table, threat.unit, threat.dice)})"
        when = f"after {inches(threat.along)}" if threat.along else "from the start"
        print_line(f"In range of {who} {when}, at {_typed(threat.at)}")
    print_line()
    print_table(_CHANCES, [_four(run.odds)])
    if run.odds.contact:
        print_line()
        spreads = zip_longest(run.odds.crossing, run.odds.marines, run.odds.stations)
        print_table(
            [">Exactly", ">Marines cross", ">Marines hold it", ">Stations manned"],
            [
                [number, *(f"{chance:.2%}" if chance else "" for chance in row)]
                for number, row in enumerate(spreads)
                if any(row)
            ],
        )


def report_intercepts(
    table: Table, ship: Ship, target: Ship, party: Party, seed: int | None, as_json: bool
) -> None:
    found = intercepts(table, ship, target, party)
    if as_json:
        orders = [
            {
                "order": each.order.notation,
                "path": each.track,
                "share": each.share,
                "target_orders": [order.notation for order in each.reached],
                "odds": asdict(each.odds),
            }
            for each in found
        ]
        named = {"marines": party.marines, "crew": party.crew}
        print_json(
            {
                "boarder": ship.id,
                "target": target.id,
                "seed": seed,
                "party": named,
                "orders": orders,
            }
        )
        return
    print_line(f"{ship.name} intercepts {target.name}, with {people(party)}", bold=True)
    replies = len(legal_orders(table, target))
    rows = [
        [
            each.order.notation,
            f"{len(each.reached)} of {replies}",
            f"{each.share:.0%}",
            *_four(each.odds)[1:],
        ]
        for each in found
        if each.share
    ]
    can = f"{len(rows) or 'None'} of its {counted(len(found), 'order')}"
    print_line(f"{can} could end in reach of {target.name}")
    if rows:
        print_line()
        print_table(["Order", ">Target's orders", ">Share", *_CHANCES[1:]], rows)


def _run_json(run: Run) -> dict[str, object]:
    return {
        "path": run.path,
        "via": run.flight.via,
        "distance": run.distance,
        "speed": round_up(run.distance),
        "arc": run.approach and run.approach.arc,
        "difference": run.approach and run.approach.difference,
        "dice": run.dice,
        "defenders": [
            {"id": threat.unit, "dice": threat.dice, "along": threat.along, "at": threat.at}
            for threat in run.threats
        ],
        "refusal": run.refusal,
        "odds": asdict(run.odds),
    }


def _four(odds: Odds) -> list[object]:
    return [f"{each:.2%}" for each in (odds.survive, odds.contact, odds.capture, odds.full_crew)]


def _typed(point: Point) -> str:
    return ",".join(f"{round(part, 3) + 0:.10g}" for part in point)
