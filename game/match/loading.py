"""Gets the record to watch, from a save or from a scenario's script."""

from pathlib import Path

from msgspec.structs import replace

from game.files.errors import FileError
from game.files.saves import is_save, read_save
from game.files.scenarios import load_scenario
from game.match.scripted import faces_checked, replay_seed, run_script
from game.model.record import Record
from game.rules.setup import opening_table


def load_record(source: str | Path, seed: int | None = None) -> Record:
    """Reads a save, or plays a scenario's script with this seed. Raises FileError."""
    if is_save(source):
        if seed is not None:
            raise FileError(source, "is a save, whose dice are already rolled; leave out --seed")
        return read_save(Path(source))
    scenario = load_scenario(source)
    if not scenario.script:
        raise FileError(source, "has no script to replay; add one, or use `prizecrew play`")
    seed = replay_seed(scenario, seed)
    with faces_checked(source, scenario):
        replay = run_script(scenario, seed)
    return Record(
        scenario=replace(scenario, script=(), dice=()),
        seed=seed,
        opening=opening_table(scenario),
        events=tuple(replay.events),
        decisions=tuple(replay.decisions),
        notes={turn.turn: turn.note for turn in scenario.script if turn.note},
    )
