"""Whether Nyman against Nemesis shows off Ship's Systems, between experts."""

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from game.files.scenarios import load_scenario
from game.match.batch import Batch, results
from game.model.answers import Defence
from game.model.events import Event, Kind, apply
from game.model.record import Record
from game.model.table import Table
from game.model.units import Ship, Status
from game.players.computer.levels import Level
from game.rules.capability import pds_rating
from game.rules.damage.hull import is_disabled
from game.rules.setup import opening_table
from tools.benchmark.figures import Figure

_SEED, _GAMES = 500_000, 400
"""Lower seeds are for tuning."""
_NEMESIS = "volunteers"
_SHOTS = Kind.BEAM, Kind.TORPEDO, Kind.NEEDLE


class Duel(NamedTuple):
    """What one game showed."""

    winner: str | None
    turns: int
    hull_turns: frozenset[int]
    """The turns in which an attack took a hull box. Overthrust is no attack (S4)."""
    sudden_death: bool
    """Whether one attack destroyed a ship that was not yet disabled (S6)."""
    out_of_chaff: bool
    out_of_shots: bool
    costly_overheat: bool
    left_the_table: bool


def _with_tables(record: Record) -> list[tuple[Table, Event]]:
    """Each event, after the table that it happened to."""
    table, history = opening_table(record.scenario), []
    for event in record.events:
        history.append((table, event))
        table = apply(table, event)
    return history


def _attacks(history: Sequence[tuple[Table, Event]]) -> Iterator[tuple[int, Ship, Ship]]:
    """Each attack's turn, with its target before and after. A ship's fire is one attack (D2)."""
    targets: dict[object, tuple[int, Ship, Ship]] = {}
    for number, (table, event) in enumerate(history):
        target = table.units.get(event.unit or "")
        if isinstance(target, Ship) and event.kind in (*_SHOTS, Kind.BLAST):
            attack = (event.turn, event.source, target.id) if event.kind in _SHOTS else number
            before = targets[attack][1] if attack in targets else target
            targets[attack] = event.turn, before, apply(table, event).ship(target.id)
    yield from targets.values()


def _overheat_cost_a_die(record: Record, history: Sequence[tuple[Table, Event]]) -> bool:
    """Whether a ship that had overheated rolled fewer PDS at a salvo than it gave it (S12)."""
    answers = (decision.answer for decision in record.decisions)
    shots = (shot for each in answers if isinstance(each, Defence) for shot in each.allocations)
    given: dict[object, int] = {(shot.unit, shot.target): shot.pds for shot in shots}
    for table, event in history:
        if event.kind is Kind.DEFENCE and event.source:
            ship, pds = table.ship(event.source), given.pop((event.source, event.unit), 0)
            if ship.overheats and pds_rating(table, ship) < pds:
                return True
    return False


def duel_of(record: Record) -> Duel:
    history, last = _with_tables(record), record.events[-1]
    attacks = list(_attacks(history))
    ships = [unit for unit in history[-1][0].units.values() if isinstance(unit, Ship)]
    return Duel(
        winner=last.outcome.winner if last.outcome else None,
        turns=last.turn,
        hull_turns=frozenset(turn for turn, was, now in attacks if now.hull_lost > was.hull_lost),
        sudden_death=any(
            now.hull_lost == now.hull and not is_disabled(was) for _, was, now in attacks
        ),
        out_of_chaff=any(ship.design.screens and not ship.chaff for ship in ships),
        out_of_shots=any(0 in ship.shots.values() for ship in ships),
        costly_overheat=_overheat_cost_a_die(record, history),
        left_the_table=any(ship.status is Status.LEFT for ship in ships),
    )


def figures(duels: Sequence[Duel]) -> Iterator[Figure]:
    def share(what: str, flags: Iterator[bool], **goal: float) -> Figure:
        return Figure(what, 100 * fmean(flags), f"% of {len(duels)}", **goal)

    turns = sum(duel.turns for duel in duels)
    quiet = turns - sum(len(duel.hull_turns) for duel in duels)
    first = fmean(min(duel.hull_turns, default=duel.turns) for duel in duels)
    yield share("Nemesis wins", (d.winner == _NEMESIS for d in duels), at_least=45, at_most=60)
    yield share("Drawn", (not d.winner for d in duels), at_most=10)
    yield Figure("Mean length", turns / len(duels), "turns", at_least=5)
    yield Figure("First hull damage, on average", first, "turns in", at_most=3)
    yield Figure("Turns without hull damage", 100 * quiet / turns, f"% of {turns}", at_most=30)
    yield share("One attack destroys an able ship", (d.sudden_death for d in duels), at_most=2)
    yield share("Chaff runs out", (d.out_of_chaff for d in duels), at_least=25)
    yield share("Shots run out", (d.out_of_shots for d in duels), at_least=25)
    yield share("An overheat costs a die", (d.costly_overheat for d in duels), at_least=25)
    yield share("A ship leaves the table", (d.left_the_table for d in duels))


def measure() -> Iterator[Figure]:
    scenario = load_scenario("nyman-vs-nemesis")
    levels = {side.id: Level.EXPERT for side in scenario.sides}
    games = results(Batch(scenario, _SEED, _GAMES, levels, keep=True))
    return figures([duel_of(game.record) for game in games if game.record])
