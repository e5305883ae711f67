import json
import os
import signal
import subprocess
import sys
import time
from concurrent.futures.process import BrokenProcessPool
from functools import partial

import pytest
from click.testing import CliRunner
from distributed import LocalCluster
from PIL import Image

from game.cli.main import prizecrew
from game.files.saves import read_save
from game.match.batch import GameResult, Tally
from tests.support.files import DOCS, EXAMPLES, SMALL, saved

MAIN = [sys.executable, DOCS.parent / "main.py", "simulate"]
RAID = "cutting-out", "--games", 6, "--seed", 3
HERE = "--jobs", 1


def run(*arguments):
    words = ["simulate", *map(str, arguments)]
    return CliRunner().invoke(prizecrew, words, catch_exceptions=False)


def report(*arguments):
    """All but the speed, which is the one thing that varies."""
    found = json.loads(run(*arguments, "--json").stdout)
    assert found.pop("turns_per_second") > 0
    return found


def test_the_json_has_the_public_keys_and_adds_up():
    found = report(*RAID, *HERE)
    assert found.keys() >= {"games", "wins", "draws", "unfinished", "captures", "mean_turns"}
    assert sum(found["wins"].values()) + found["draws"] == found["games"] == 6
    assert found["levels"] == {"raiders": "quick", "merchants": "quick"}
    assert (found["seed"], found["unfinished"], found["interrupted"]) == (3, 0, False)
    assert all(each["low"] <= each["rate"] <= each["high"] for each in found["win_rates"].values())


def test_the_text_gives_the_seed_the_levels_and_the_intervals():
    text = run(*RAID, *HERE, "--computer", "merchants=expert").stdout
    for words in ("6 games (seed 3)", "Merchant (expert) wins", "95% interval", "With a capture"):
        assert words in text


def test_the_games_are_the_same_for_any_jobs_and_any_order_of_sets(tmp_path):
    def saves(jobs):
        keep = tmp_path / jobs
        batch = "carrier-assault --games 4 --seed 1 --computer assembly=expert --jobs"
        subprocess.run(
            [*MAIN, *batch.split(), jobs, "--keep", keep],
            env=os.environ | {"PYTHONHASHSEED": jobs},
            check=True,
            capture_output=True,
        )
        return {path.name: read_save(path) for path in keep.iterdir()}

    alone = saves("1")
    assert len({repr(record.decisions) for record in alone.values()}) == 4
    assert saves("2") == alone


def test_kept_saves_are_the_games_that_were_counted(tmp_path):
    found = report(*RAID, *HERE, "--keep", tmp_path / "new" / "folder")
    records = [read_save(path) for path in (tmp_path / "new" / "folder").iterdir()]
    winners = [record.events[-1].outcome.winner for record in records]
    assert {side: winners.count(side) for side in found["wins"]} == found["wins"]
    assert sum(record.events[-1].turn for record in records) / 6 == found["mean_turns"]


def test_a_script_is_followed_with_new_dice_in_each_game():
    found = report(EXAMPLES / "stern-chase.yaml", "--scripted", "--games", 40, "--seed", 1, *HERE)
    assert found["levels"] == {}
    assert 0 < found["captures"] < 40
    assert sum(found["wins"].values()) + found["draws"] + found["unfinished"] == 40


def test_a_chart_is_drawn(tmp_path):
    assert run(*RAID, *HERE, "--chart", tmp_path / "chart.png").exit_code == 0
    with Image.open(tmp_path / "chart.png") as chart:
        assert len(chart.getcolors(10**6)) > 4


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--games 0", "--games"),
        ("--computer raider", "did you mean 'raiders'"),
        ("--computer raiders=genius", "there is no level 'genius'"),
        ("--computer raiders --computer raiders=expert", "named twice"),
        ("--scripted", "has no script"),
        ("--scripted --computer raiders", "choose one of"),
    ],
)
def test_bad_input_is_explained(arguments, words):
    result = run("cutting-out", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_the_chart_never_replaces_the_scenario(tmp_path):
    path = saved(tmp_path, SMALL)
    assert run(path, "--chart", path).exit_code == 2
    assert path.read_text() == SMALL


def stopped(keep, jobs, stop):
    """The status, output and errors of an endless run. Its pipes close with its last worker."""
    options = ["--games", "1000000", "--jobs", jobs, "--keep", keep, "--json"]
    # A shell starts background jobs deaf to Ctrl-C, and their children inherit that.
    hear = partial(signal.signal, signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(
        [*MAIN, "cutting-out", *options],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=hear if os.name == "posix" else None,
    ) as process:
        try:
            while process.poll() is None and len(list(keep.glob("*.pcsave"))) < 3:
                time.sleep(0.02)
            stop(process)
            out, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    return process.returncode, out, errors


def ctrl_c(process):
    os.killpg(process.pid, signal.SIGINT)


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize(
    ("jobs", "stop", "expected"),
    [("1", ctrl_c, 130), ("2", ctrl_c, 130), ("2", subprocess.Popen.terminate, 143)],
)
def test_ctrl_c_or_sigterm_reports_the_games_played_so_far(tmp_path, jobs, stop, expected):
    status, out, errors = stopped(tmp_path / "saves", jobs, stop)
    found = json.loads(out)
    assert (status, errors, found["interrupted"]) == (expected, "", True)
    assert 2 <= sum(found["wins"].values()) + found["draws"] == found["games"]


def test_no_worker_outlives_a_run_that_is_killed(tmp_path):
    status, out, _ = stopped(tmp_path / "saves", "2", subprocess.Popen.kill)
    assert (bool(status), out) == (True, "")


def test_a_worker_that_dies_ends_the_run_with_the_games_so_far(monkeypatch):
    def results(*_):
        yield GameResult(finished=True, winner=None, captured=False, turns=3)
        raise BrokenProcessPool

    monkeypatch.setattr("game.cli.commands.simulate.results", results)
    result = run(*RAID, "--json")
    assert (result.exit_code, json.loads(result.stdout)["games"]) == (1, 1)
    assert "has died" in result.stderr


def test_a_cluster_plays_the_same_games():
    loopback = "127.0.0.1:0"
    with LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address=loopback,
        worker_dashboard_address=loopback,
    ) as cluster:
        found = report(*RAID, "--scheduler", cluster.scheduler_address)
        assert cluster.scheduler.n_tasks
        both = run(*RAID, *HERE, "--scheduler", cluster.scheduler_address)
    assert found == report(*RAID, *HERE)
    assert (both.exit_code, "choose one of" in both.stderr) == (2, True)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(5, 10, (0.2366, 0.7634)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    tally = Tally()
    for _ in range(games):
        tally.add(GameResult(finished=True, winner=None, captured=False, turns=1))
    assert tally.share(wins)[1:] == pytest.approx(interval, abs=1e-4)
