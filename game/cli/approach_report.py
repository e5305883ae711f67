"""Prints a launch's run, or a ship's intercepts, as text or JSON."""

from itertools import zip_longest

from msgspec.structs import asdict

from game.cli.output import print_json, print_line, print_table
from game.geometry.plane import Point, round_up
from game.match.boarding_rehearsal import against_suggested_defence
from game.model.answers import Attack
from game.model.table import Table
from game.model.units import Launch, Party, Ship
from game.odds.boarding import Odds
from game.odds.progress import finished
from game.odds.run import Run, Threat
from game.odds.wave import WaveOdds
from game.odds.wording import (
    INTERCEPT_BASIS,
    certainty,
    debris_dice,
    guns,
    inches,
    percent,
    salvo_note,
    the_roll,
    the_sum,
)
from game.rules.engagement.sequence import INTENTS
from game.rules.orders import legal_orders
from game.rules.phrases import counted, people
from game.rules.ruleset import ruleset
from game.rules.terrain.kinds import terrain_name
lazy from game.odds.intercept import intercepts
lazy from game.players.rendezvous import match_course

_CHANCES = [">Survive", ">Contact", ">Capture", ">Full crew"]


def report_run(
    table: Table,
    launch: Launch,
    target: Ship,
    runs: dict[str, Run],
    attack: Attack,
    seed: int | None,
    as_json: bool,
) -> None:
    """`runs` are by launch, each alone and unescorted. `attack` is the wave of those that can."""
    run = runs[launch.id]
    wave = None
    if attack.flights and (len(runs) > 1 or attack.jobs):
        wave = finished(against_suggested_defence(table, launch.side, attack))
    if as_json:
        named = {"boarder": launch.id, "target": target.id, "seed": seed}
        whole = wave and _wave_json(target, runs, attack, wave)
        print_json(named | _run_json(run) | {"wave": whole})
        return
    verb = "reinforces" if launch.side == target.side else "boards"
    print_line(f"{launch.name} {verb} {target.name}", bold=True)
    print_line(f"Path: {_path(run)}")
    print_line(f"Run: {inches(run.distance)}, so speed {round_up(run.distance)}")
    if approach := run.approach:
        print_line(f"Entry: {_typed(run.path[-1])} in arc {approach.arc}")
        where = f" at {_typed(approach.touched)}" if approach.touched else ""
        print_line(f"Approach: {approach.how}{where}")
        print_line(f"Velocity: {the_sum(approach, target)}")
        print_line(the_roll(table, launch, approach))
    else:
        print_line(f"It cannot board: {run.refusal}")
    for peril in run.perils:
        if isinstance(peril, Threat):
            fire = guns(table, peril.unit, peril.dice, scatterguns=peril.scatterguns)
            who = f"{table.units[peril.unit].name} ({fire})"
            what = f"In range of {who}"
        else:
            what = f"Into {terrain_name(peril.piece)} ({debris_dice(peril)})"
        when = f"after {inches(peril.along)}" if peril.along else "from the start"
        print_line(f"{what} {when}, at {_typed(peril.at)}")
    for unit_id in run.hidden_from:
        print_line(f"In range of {table.units[unit_id].name}, but hidden from it by rock")
    if note := salvo_note(table, target, run.odds):
        print_line(note)
    print_line()
    if wave:
        print_line(f"{launch.name} alone and unescorted, against every gun that bears", bold=True)
    print_table(_CHANCES, [_four(run.odds)])
    if run.odds.margin:
        print_line(certainty(run.odds.margin))
    if run.odds.contact:
        print_line()
        spreads = zip_longest(run.odds.crossing, run.odds.marines, run.odds.stations)
        # A row too unlikely to show in its figures, even if contact is made, is left out.
        least = run.odds.contact * 5e-5
        print_table(
            [">Exactly", ">Marines cross", ">Marines hold it", ">Stations manned"],
            [
                [number, *(percent(chance, 2) if chance else "" for chance in row)]
                for number, row in enumerate(spreads)
                if max(filter(None, row), default=0) > least
            ],
        )
    if wave:
        _print_wave(table, target, runs, attack, wave)


def _print_wave(
    table: Table, target: Ship, runs: dict[str, Run], attack: Attack, wave: WaveOdds
) -> None:
    print_line()
    basis = certainty(wave.margin).lower()
    print_line(f"The whole wave, against the suggested defence ({basis})", bold=True)
    for key, run in runs.items():
        if run.refusal:
            print_line(f"{table.units[key].name} stays put: {run.refusal}")
        else:
            flies = f"{table.units[key].name} flies {inches(run.distance)} ({_path(run)})"
            print_line(f"{flies}: contact {percent(wave.launches[key].contact, 2)}")
    for key, job in attack.jobs.items():
        print_line(
            f"{table.units[key].name} closes {INTENTS[job.task]} {table.units[job.target].name}"
        )
    print_line()
    print_table(_CHANCES, [_four(wave.targets[target.id])])


def report_intercepts(
    table: Table, ship: Ship, target: Ship, party: Party, seed: int | None, as_json: bool
) -> None:
    found = intercepts(table, ship, target, party)
    slides = not ruleset(table).movement.faces_its_course
    matching = [order.notation for order in match_course(table, ship, target)] if slides else []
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
            | ({"match_course": matching} if slides else {})
        )
        return
    print_line(f"{ship.name} intercepts {target.name}, with {people(party)}", bold=True)
    if matching:
        turns = counted(len(matching), "turn")
        print_line(f"If she coasts, it can match course in {turns}: {'; then '.join(matching)}")
    replies = len(legal_orders(table, target))
    rows = [
        [
            each.order.notation,
            f"{len(each.reached)} of {replies}",
            percent(each.share),
            *_four(each.odds),
        ]
        for each in found
        if each.share
    ]
    can = f"{len(rows) or 'None'} of its {counted(len(found), 'order')}"
    print_line(f"{can} could end in reach of {target.name}")
    if rows:
        print_line(INTERCEPT_BASIS)
        if note := salvo_note(table, target, found[0].odds):
            print_line(note)
        print_line()
        print_table(["Order", ">Target's orders", ">Share", *_CHANCES], rows)


def _run_json(run: Run) -> dict[str, object]:
    return {
        "path": run.path,
        "via": run.flight.via,
        "distance": run.distance,
        "speed": round_up(run.distance),
        "arc": run.approach and run.approach.arc,
        "front": run.approach and run.approach.front,
        "touched": run.approach and run.approach.touched,
        "difference": run.approach and run.approach.difference,
        "dice": run.dice,
        "defenders": [
            {"id": threat.unit, "dice": threat.dice, "along": threat.along, "at": threat.at}
            for threat in run.threats
        ],
        "debris": [
            {"name": met.piece.name, "dice": met.dice, "along": met.along, "at": met.at}
            for met in run.debris
        ],
        "hidden_from": run.hidden_from,
        "refusal": run.refusal,
        "odds": asdict(run.odds),
    }


def _wave_json(
    target: Ship, runs: dict[str, Run], attack: Attack, wave: WaveOdds
) -> dict[str, object]:
    launches = [
        {"id": key, "via": run.flight.via, "refusal": run.refusal} | asdict(wave.launches[key])
        for key, run in runs.items()
    ]
    return {
        "launches": launches,
        "jobs": [{"id": key} | asdict(job) for key, job in attack.jobs.items()],
        "odds": asdict(wave.targets[target.id]),
        "exact": wave.exact,
        "samples": wave.samples,
    }


def _path(run: Run) -> str:
    return " ".join(f"--via {_typed(at)}" for at in run.flight.via) or "--direct"


def _four(odds: Odds) -> list[object]:
    return [percent(each, 2) for each in (odds.survive, odds.contact, odds.capture, odds.full_crew)]


def _typed(point: Point) -> str:
    return ",".join(f"{round(part, 3) + 0:.10g}" for part in point)
