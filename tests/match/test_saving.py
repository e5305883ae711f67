import errno
import json
import os
import subprocess
import sys
import zlib
from functools import reduce
from operator import getitem, setitem
from pathlib import Path

import pytest

from game.files import folders
from game.files.checks.record import first_flaw
from game.files.errors import FileError
from game.files.saves import SaveWriter, is_save, list_saves, read_save, write_save
from game.files.scenarios import load_scenario
from game.match.autosave import Autosave, autosave_folder, finished_autosaves, unfinished_saves
from game.match.loading import load_record
from game.match.match import Match
from game.match.resume import resume
from game.match.timeline import Timeline
from game.model.answers import Attack, Concede, Flight, Orders
from game.model.events import Cause, Kind
from game.model.orders import Order
from game.model.questions import AskBank, AskDefence
from game.players.random_play import RandomPlayer
from game.players.suggest import suggest
from game.rules import gunnery
from tests.support.commands import run
from tests.support.files import DOCS, EXAMPLES, SCENARIO_FILES
from tests.support.games import folded, played

FROZEN = Path(__file__).parent.parent / "saves" / "format-1.pcsave"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.pcsave"


def in_mid_approach():
    match = Match(load_scenario(EXAMPLES / "stern-chase.yaml"), 3)
    match.answer(Orders())
    match.answer(Orders())
    match.answer(Attack({"alpha": Flight(board="mule")}))
    assert isinstance(match.question, AskDefence)
    return match


@pytest.mark.parametrize(
    "name", ["carrier-assault", "convoy", "moultrie-roads", "nyman-vs-nemesis"]
)
def test_saving_and_reloading_at_every_decision_changes_nothing(name, path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)
    scenario, player, writer = load_scenario(name), RandomPlayer(2), SaveWriter()
    live, reloaded = Match(scenario, 2), Match(scenario, 2)
    while live.question and live.table.turn <= 4:
        answer = player(live.view)
        assert reloaded.answer(answer) == live.answer(answer)
        writer.write(path, live.record())
        reloaded, notice = resume(read_save(path))
        assert not notice
        assert (reloaded.table, reloaded.question) == (live.table, live.question)
        assert reloaded.record() == live.record()
    assert folded(read_save(path)) == live.table


def test_a_game_resumes_in_the_middle_of_damage(path):
    def at_a_bank(match):
        return isinstance(match.question, AskBank)

    match = next(filter(at_a_bank, (played("moultrie-roads", n, at_a_bank) for n in range(20))))
    write_save(path, match.record())
    resumed = resume(read_save(path)).match
    assert resumed.answer(suggest(resumed.view)) == match.answer(suggest(match.view))


def test_a_game_saved_in_mid_approach_goes_on_the_same_under_any_hash_seed(path):
    match = in_mid_approach()
    write_save(path, match.record())
    program = (
        "import sys, pathlib; from game.files.saves import read_save;"
        "from game.match.resume import resume; from game.players.suggest import suggest;"
        "match = resume(read_save(pathlib.Path(sys.argv[1]))).match;"
        "print(ascii(match.answer(suggest(match.view))))"
    )
    expected = ascii(match.answer(suggest(match.view)))
    for hash_seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        command = [sys.executable, "-c", program, path]
        printed = subprocess.check_output(command, env=environment, cwd=DOCS.parent, text=True)
        assert printed.strip() == expected


def test_a_save_after_an_undo_holds_the_game_as_it_now_is(path):
    def can_undo_an_event(match):
        return match.undoing_side and len(match.events) > match.decisions[-1].events_before

    match, writer = played("carrier-assault", until=can_undo_an_event), SaveWriter()
    writer.write(path, match.record())
    match.undo()
    writer.write(path, match.record())
    assert read_save(path) == match.record()


def test_a_finished_battle_is_resumed_just_as_it_ended():
    record = played("lame-duck").record()
    assert record.events[-1].outcome
    assert resume(record).match.record() == record


def test_a_save_of_format_1_opens_and_goes_on():
    record = read_save(FROZEN)
    table = Timeline(record).table_at(len(record.events))
    assert (record.scenario.name, table.turn) == ("Every kind of unit", 4)
    assert {type(unit).__name__ for unit in table.units.values()} == {
        *("Ship", "Launch", "Group", "Salvo", "Mine")
    }
    match = resume(record).match
    while match.question:
        match.answer(suggest(match.view))
    assert match.table.outcome


def test_an_old_save_plays_back_the_same_after_a_rule_is_altered(monkeypatch):
    before = folded(read_save(FROZEN))
    monkeypatch.setattr(gunnery, "after_firing", lambda unit, _: unit)
    assert folded(read_save(FROZEN)) == before


def test_a_turn_that_the_rules_would_now_play_differently_begins_again(monkeypatch):
    match = Match(load_scenario("ten-ships"), 1)
    while match.events[-1].kind is not Kind.BEAM:
        match.answer(suggest(match.view))
    record = match.record()
    monkeypatch.setattr(gunnery, "after_firing", lambda unit, _: unit)
    match, notice = resume(record)
    turn = record.events[-1].turn
    assert f"turn {turn} restarts" in notice
    assert (match.events[-1].kind, match.table.turn) == (Kind.TURN, turn)
    assert all(decision.turn < turn for decision in match.decisions)
    assert folded(match.record()) == match.table


def test_a_battle_won_by_capture_replays_to_the_same_outcome(path):
    games = (played(EXAMPLES / "head-on.yaml", seed) for seed in range(50))
    match = next(game for game in games if any(e.kind is Kind.CAPTURE for e in game.events))
    write_save(path, match.record())
    assert folded(read_save(path)).outcome == match.table.outcome
    assert resume(read_save(path)).match.question is None


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda save: save[: len(save) // 2], "cut short"),
        (lambda save: save.replace(b'"speed":6', b'"speed":7'), "has changed"),
        (lambda save: save.replace(b'_save":2', b'_save":999'), "format 999"),
        (lambda save: json.dumps({"ships": []}).encode(), "not a Prize Crew save"),
        (lambda save: b"", "not a Prize Crew save"),
    ],
)
def test_a_torn_foreign_or_newer_file_is_refused_by_name(path, spoil, complaint):
    write_save(path, in_mid_approach().record())
    path.write_bytes(spoil(path.read_bytes()))
    with pytest.raises(FileError, match=rf"game\.pcsave: .*{complaint}"):
        read_save(path)


def test_a_save_is_known_under_any_name(tmp_path):
    write_save(tmp_path / "renamed.txt", in_mid_approach().record())
    assert is_save(tmp_path / "renamed.txt")
    assert not is_save(EXAMPLES / "head-on.yaml")
    assert not is_save("ten-ships")


def autosaved(match, autosave=None):
    autosave = autosave or Autosave(match.scenario.name)
    autosave.save(match.record())
    autosave.wait()
    return autosave


def left(match):
    """The autosave of a battle whose window has closed."""
    autosave = autosaved(match)
    autosave.close()
    return autosave.path


def test_a_full_disk_is_reported_and_leaves_the_last_save_whole(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    match = in_mid_approach()
    autosave, last = autosaved(match), match.record()
    match.answer(suggest(match.view))
    with monkeypatch.context() as patched:
        patched.setattr(os, "fsync", full)
        assert "No space left" in str(autosaved(match, autosave).error)
    assert read_save(autosave.path) == last
    assert list(autosave.path.parent.glob("*[!k]")) == [autosave.path]  # Its lock aside
    assert autosaved(match, autosave).error is None
    assert read_save(autosave.path) == match.record()


def test_a_folder_that_is_a_file_is_reported():
    folders.data_folder().mkdir(parents=True)
    folders.saves_folder().write_text("in the way")
    assert "cannot be written" in str(autosaved(in_mid_approach()).error)


def test_a_kill_in_the_middle_of_a_write_leaves_the_last_save_whole(path):
    record = in_mid_approach().record()
    write_save(path, record)
    program = (
        "import os, sys, pathlib, msgspec; from game.files.saves import read_save, write_save;"
        "os.fsync = lambda _: os._exit(9); path = pathlib.Path(sys.argv[1]);"
        "write_save(path, msgspec.structs.replace(read_save(path), seed=99))"
    )
    assert subprocess.run([sys.executable, "-c", program, path], cwd=DOCS.parent).returncode == 9
    assert read_save(path) == record


def test_two_windows_that_continue_one_game_keep_both():
    first = left(Match(load_scenario("ten-ships"), 1))
    windows = [(resume(read_save(first)).match, Autosave("Ten ships", first)) for _ in range(2)]
    for change, (match, autosave) in enumerate(windows, 1):
        match.answer(Orders({match.question.ships[0]: Order(change=change)}))
        autosaved(match, autosave)
    kept = [read_save(listing.path) for listing in list_saves()]
    assert len(kept) == 2
    assert all(match.record() in kept for match, _ in windows)


@pytest.mark.parametrize("folder", [folders.saves_folder, autosave_folder])
def test_a_save_that_the_player_named_is_never_cleared_away(folder):
    named, match = folder() / "mine.pcsave", in_mid_approach()
    write_save(named, match.record())
    autosaved(match, Autosave("Stern chase", named))
    assert named.exists()
    match.answer(Concede())
    write_save(named, match.record())
    assert finished_autosaves(list_saves()) == []


def test_continuing_keeps_the_autosave_of_a_window_that_is_still_open():
    match = in_mid_approach()
    first = autosaved(match)
    second = autosaved(match, Autosave("Stern chase", first.path))
    second.close()
    assert first.path.exists()
    first.close()
    autosaved(match, Autosave("Stern chase", first.path)).close()
    assert not first.path.exists()
    assert len(list(autosave_folder().iterdir())) == 2


def test_the_lock_of_a_window_that_was_killed_counts_for_nothing():
    match = in_mid_approach()
    path = left(match)
    program = (
        "import os, sys, pathlib; from game.files.locks import Lock;"
        "lock = Lock(pathlib.Path(sys.argv[1])); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", program, path], cwd=DOCS.parent).returncode == 9
    assert len(list(autosave_folder().iterdir())) == 2
    second = autosaved(match, Autosave("Stern chase", path))
    second.close()
    assert list(autosave_folder().iterdir()) == [second.path]


def test_an_autosave_that_is_shut_out_of_its_file_moves_to_another():
    match = in_mid_approach()
    autosave = autosaved(match)
    autosave.path.chmod(0o444)
    match.answer(suggest(match.view))
    assert not autosaved(match, autosave).is_behind()
    assert read_save(autosave.path) == match.record()


def test_continue_offers_the_latest_battle_that_is_not_over():
    unfinished = autosaved(in_mid_approach()).path
    autosaved(played("ten-ships"))
    assert [listing.path for listing in unfinished_saves()] == [unfinished]


@pytest.mark.parametrize("name", ["../../up", "a/b\\c", "CON", "", "x" * 300, "Крейсер <b>"])
def test_a_scenarios_name_never_becomes_a_path(name):
    autosave = autosaved(in_mid_approach(), Autosave(name))
    assert autosave.error is None
    assert autosave.path.parent == folders.saves_folder() / "auto"


def test_a_listing_reads_a_sound_save_in_part_and_still_knows_a_torn_or_newer_one(monkeypatch):
    folder, record = folders.saves_folder(), in_mid_approach().record()
    write_save(folder / "sound.pcsave", record)
    with monkeypatch.context() as patch:
        patch.delattr("game.files.saves._envelope")
        assert list_saves()[0].contents.name == "Stern chase"
    whole = (folder / "sound.pcsave").read_bytes()
    (folder / "torn.pcsave").write_bytes(whole[:-100])
    (folder / "newer.pcsave").write_bytes(whole.replace(b'_save":2', b'_save":12'))
    assert {each.path.stem for each in list_saves() if each.error} == {"torn", "newer"}


def resaved(path, spoil):
    """With a checksum that fits what `spoil` makes of the battle."""
    save, compact = json.loads(path.read_bytes()), {"separators": (",", ":")}
    spoil(save["battle"])
    save["checksum"] = zlib.crc32(json.dumps(save["battle"], **compact).encode())
    path.write_text(json.dumps(save, **compact))


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        ("record opening units mule id", "ox", "lists 'ox' as 'mule'"),
        ("record opening units mule side", "green", "the side 'green'"),
        ("record opening units mule hull", 0, "'mule' no hull"),
        ("record opening units mule carrier", "mule", "'mule' aboard itself"),
        ("record opening units alpha carrier", "ghost", "the ship 'ghost'"),
        ("record scenario sides 0 id", "green", "the same two sides"),
        ("record scenario sides 1 ships 0 design", "ghost", "the ship design 'ghost'"),
        ("record computers", {"green": "quick"}, "the side 'green'"),
        ("record decisions 2 answer flights alpha board", "ghost", "3 names the unit 'ghost'"),
        ("record decisions 0 events_before", 999, "decision 1 falls outside"),
        ("events 1 0 unit", "ghost", "event 2 names the unit 'ghost'"),
        ("events 1 0 turn", 7, "event 2 is out of order"),
        ("events 1 0 outcome", {"winner": None, "reason": "", "scores": {}}, "each side's points"),
        ("events 1 1", [{"id": []}], "does not know"),
    ],
)
def test_a_save_that_does_not_hang_together_is_refused_by_name(path, place, value, complaint):
    *keys, last = (int(key) if key.isdigit() else key for key in place.split())
    write_save(path, in_mid_approach().record())
    resaved(path, lambda battle: setitem(reduce(getitem, keys, battle), last, value))
    for command in (["replay", path, "--text"], ["play", path], ["check", path]):
        result = run(*command)
        assert result.exit_code == 2
        assert "game.pcsave: " in result.stderr
        assert complaint in result.stderr


@pytest.mark.parametrize("source", SCENARIO_FILES, ids=lambda source: source.stem)
def test_every_battle_that_the_game_can_save_hangs_together(source):
    assert first_flaw(played(source, until=lambda match: match.table.turn > 3).record()) is None
    if load_scenario(source).script:
        assert first_flaw(load_record(source, seed=1)) is None


def test_a_save_of_format_1_is_given_the_causes_that_animate_it():
    events = read_save(FROZEN).events
    causes = {(event.rule, event.cause) for event in events if event.rule in ("W2", "S7", "S8")}
    assert causes <= {
        ("W2", Cause.SCREENED_FIRE),
        ("S7", Cause.DAMAGE_TABLE),
        ("S8", Cause.SYSTEM_HIT),
    }
    assert causes
