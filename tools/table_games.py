"""Plays a battle as if at a real table, and checks that it resumes, undoes and exports."""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.editing import condition, edits
from game.editing.corrections import CorrectedTable
from game.files.saves import read_save, write_save
from game.files.writer import write_yaml
from game.match.as_script import as_scenario
from game.match.loading import load_record
from game.match.match import Match
from game.match.resume import branch, gist, resume
from game.model.answers import Rolled
from game.model.corrections import Corrections
from game.model.events import Event, Kind
from game.model.questions import AskRoll
from game.model.scenario import Scenario, ShipSetup
from game.model.units import Ship
from game.players.random_play import RandomPlayer


def checked_table_game(scenario: Scenario, seed: int) -> list[Event]:
    match, hand, player = Match(scenario, seed), Random(seed), RandomPlayer(seed)
    match.use_own_dice(True)
    with TemporaryDirectory() as folder:
        save, script = Path(folder, "game.pcsave"), Path(folder, "game.yaml")
        while asked := match.question:
            before = match.record()
            if match.can_be_corrected and hand.random() < 0.3:
                match.correct(_corrections(match, hand))
            elif isinstance(asked, AskRoll):
                faces = hand.choices([None, *range(1, asked.sides + 1)], k=asked.count)
                match.answer(Rolled(tuple(faces)))
            else:
                match.answer(player(match.view))
            if match.undo_depth and hand.random() < 0.1:
                match.undo()
                assert match.record() == before, "an undo leaves no trace"
            if match.question and hand.random() < 0.05:
                write_save(save, match.record())
                view, (match, notice) = match.view, resume(read_save(save))
                assert (match.view, notice) == (view, ""), "it resumes where it was"
        record = match.record()
        assert not branch(record, hand.randrange(len(record.events)), seed + 1).notice
        write_yaml(script, as_scenario(record))
        replayed = load_record(script, seed + 1).events
    assert gist(replayed) == gist(record.events), "its script replays exactly"
    assert not [event.text for event in replayed if event.kind is Kind.SKIPPED]
    return match.events


def _corrections(match: Match, hand: Random) -> Corrections:
    """One more change, of those that the window offers."""
    shown = CorrectedTable(match.scenario, match.corrected({})[0].table, match.corrections)
    unit, size = hand.choice(shown.units), shown.table.size
    if isinstance(unit, Ship) and (not unit.active or hand.random() < 0.1):
        return shown.switched(unit)
    at = hand.randint(0, int(size.width)), hand.randint(0, int(size.height))
    scenario = edits.placed(shown.scenario, shown.table, unit.id, at)
    if isinstance(ship := edits.find_unit(scenario, unit.id), ShipSetup):
        kinds = condition.body_tracks, condition.system_tracks, condition.shot_tracks
        track = hand.choice([*tracks(scenario, ship) for tracks in kinds])
        scenario = edits.with_unit(scenario, track.with_crossed(ship, hand.randint(0, track.boxes)))
        scenario = edits.steered(scenario, unit.id, hand.randint(-1, 1), hand.randint(-1, 1))
    return shown.edited(scenario)
