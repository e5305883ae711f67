"""A battle's events and how it stands, as text or as JSON."""

from collections import defaultdict

from msgspec import to_builtins

from game.cli.house_rules import print_house_rules
from game.cli.output import print_line, print_table
from game.model.events import Event, Kind, Roll
from game.model.record import Record
from game.model.table import Table
from game.model.units import Ship, Status
from game.rules.damage.hull import is_disabled


def battle_json(record: Record, table: Table) -> dict[str, object]:
    outcome = table.outcome
    return {
        "name": record.scenario.name,
        "seed": record.seed,
        "house_rules": to_builtins(table.house_rules),
        "turn": table.turn,
        "outcome": outcome
        and {"winner": outcome.winner, "reason": outcome.reason, "scores": outcome.scores},
        "ships": [_ship_entry(table, ship) for ship in table.every(Ship)],
        "events": [_event_entry(event) for event in record.events],
        "notes": [{"turn": turn, "text": text} for turn, text in sorted(record.notes.items())],
    }


def print_battle(record: Record, table: Table) -> None:
    print_line(f"{record.scenario.name} (seed {record.seed})", bold=True)
    print_house_rules(table.house_rules)
    told: defaultdict[int, list[str]] = defaultdict(list)
    for turn, note in record.notes.items():
        told[turn] += (f"  >   {line}".rstrip() for line in note.splitlines())
    for event in record.events:
        if event.text and event.kind is not Kind.TURN:
            told[event.turn].append(f"  {event.rule:<4}{event.text}{_dice(event.roll)}")
    for turn, lines in sorted(told.items()):
        print_line()
        print_line(f"Turn {turn}" if turn else "Set-up", bold=True)
        for line in lines:
            print_line(line)
    if any(event.roll.untyped for event in record.events):
        print_line()
        print_line("* Rolled by the game, and not typed by the players.")
    print_line()
    print_table(
        ["Ship", "Side", "State", ">Hull", ">Crew", ">Marines"],
        [_ship_row(table, ship) for ship in table.every(Ship)],
    )
    print_line()
    print_line(_result(table), bold=True)


def _dice(roll: Roll) -> str:
    faces = [f"{face}{'*' * roll.is_invented(index)}" for index, face in enumerate(roll.faces)]
    if roll.labels:
        named = (f"{label}: {face}" for label, face in zip(roll.labels, faces, strict=True))
        return f"  [{', '.join(named)}]"
    return f"  [{' '.join(faces)}]" if roll.faces else ""


def _result(table: Table) -> str:
    if table.outcome is None:
        return f"The battle is not over after turn {table.turn}."
    winner = table.outcome.winner
    verdict = f"Winner: {table.side(winner).name}" if winner else "A draw"
    scores = (f"{table.side(side).name} {points}" for side, points in table.outcome.scores.items())
    return f"{verdict}. Points: {', '.join(scores)}."


def _ship_row(table: Table, ship: Ship) -> list[object]:
    state = [ship.status.replace("_", " ")] + ["prize"] * ship.prize
    if ship.active and is_disabled(ship):
        state.append("disabled")
    hull = f"{ship.hull - ship.hull_lost} / {ship.hull}"
    return [ship.name, table.side(ship.side).name, ", ".join(state), hull, ship.crew, ship.marines]


def _ship_entry(table: Table, ship: Ship) -> dict[str, object]:
    outermost = ship  # A tiny ship in a bay is wherever its carrier is (B12).
    while outermost.status is Status.ABOARD and outermost.carrier:
        outermost = table.ship(outermost.carrier)
    return {
        "id": ship.id,
        "name": ship.name,
        "side": ship.side,
        "status": outermost.status,
        "x": outermost.at[0],
        "y": outermost.at[1],
        "course": outermost.course,
        "facing": outermost.facing,
        "speed": outermost.speed,
        "hull_lost": ship.hull_lost,
        "crew": ship.crew,
        "marines": ship.marines,
        "prize": ship.prize,
        "stations": ship.stations,
        "officers": [officer.id for officer in ship.officers],
        "disabled": is_disabled(ship),
    }


def _event_entry(event: Event) -> dict[str, object]:
    return {
        "turn": event.turn,
        "phase": event.step.phase,
        "step": event.step,
        "kind": event.kind,
        "rule": event.rule,
        "unit": event.unit,
        "dice": event.roll.faces,
        "dice_for": list(event.roll.labels),
        "invented_dice": event.roll.untyped,
        "text": event.text,
    }
