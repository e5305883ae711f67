"""What `simulate` reports, as text or JSON."""

from typing import NamedTuple

from msgspec import to_builtins

from game.cli.house_rules import print_house_rules
from game.cli.output import print_line, print_table
from game.match.batch import Batch, Tally
from game.model.names import told_apart
from game.rules.phrases import counted


class Row(NamedTuple):
    label: str
    games: int
    side: str | None = None


def heading(batch: Batch, tally: Tally) -> str:
    short = f" of {batch.games}" if tally.games < batch.games else ""
    scripted = "" if batch.levels else ", by its script"
    return f"{counted(tally.games, 'game')}{short}{scripted} (seed {batch.seed})"


def rows(batch: Batch, tally: Tally) -> list[Row]:
    found = []
    for side in told_apart(batch.scenario.sides):
        level = f" ({batch.levels[side.id]})" if batch.levels else ""
        label = f"{side.name}{level} wins"
        found.append(Row(label, tally.wins[side.id], side.id))
    found.append(Row("Drawn", tally.draws))
    if tally.unfinished:
        found.append(Row("Unfinished", tally.unfinished))
    return [*found, Row("With a capture", tally.captures)]


def print_batch(batch: Batch, tally: Tally, seconds: float) -> None:
    print_line(f"{batch.scenario.name}: {heading(batch, tally)}", bold=True)
    print_house_rules(batch.scenario.house_rules)
    if not tally.games:
        return
    cells: list[list[object]] = []
    for row in rows(batch, tally):
        rate, low, high = tally.share(row.games)
        cells.append([row.label, row.games, f"{rate:.1%}", f"{low:.1%} to {high:.1%}"])
    print_table(["Result", ">Games", ">Share", ">95% interval"], cells)
    lengths = f"from {min(tally.lengths)} to {max(tally.lengths)}"
    print_line(f"Length: {tally.mean_turns:.1f} turns on average, {lengths}")
    games, turns = tally.games / seconds, tally.turns / seconds
    print_line(f"Speed: {games:.1f} games and {turns:.0f} turns a second")


def batch_json(batch: Batch, tally: Tally, seconds: float) -> dict[str, object]:
    wins = {side.id: tally.wins[side.id] for side in batch.scenario.sides}
    return {
        "name": batch.scenario.name,
        "seed": batch.seed,
        "levels": batch.levels,
        "house_rules": to_builtins(batch.scenario.house_rules),
        "games": tally.games,
        "interrupted": tally.games < batch.games,
        "wins": wins,
        "win_rates": {side: tally.share(count)._asdict() for side, count in wins.items()},
        "draws": tally.draws,
        "unfinished": tally.unfinished,
        "captures": tally.captures,
        "mean_turns": tally.mean_turns,
        "lengths": dict(sorted(tally.lengths.items())),
        "turns_per_second": tally.turns / seconds,
    }
