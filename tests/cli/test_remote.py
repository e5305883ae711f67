"""`host` and `join`. Every host listens on 127.0.0.1, and is called only there."""

import json
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from game.files import folders
from game.files.writer import write_yaml
from game.remote import letters
from game.remote.invitation import Address, Invitation
from game.remote.opening import host_by_letter
from game.remote.stored import list_games
from tests.support.commands import report, run
from tests.support.remote import LOOPBACK, adrift, eventually, play_on, short


def test_two_processes_play_through_a_kill_and_print_what_replay_prints(tmp_path):
    scenario, invitation = tmp_path / "duel.yaml", tmp_path / "invitation"
    write_yaml(scenario, short("lame-duck", 3))
    hosts = [
        "host",
        scenario,
        "--side",
        "boarders",
        "--listen",
        LOOPBACK,
        "--invitation",
        invitation,
    ]
    with ExitStack() as processes:

        def start(arguments, **variables):
            code = "from game.cli.main import main; main()"
            command = [sys.executable, "-c", code, *arguments, "--computer", "quick", "--json"]
            process = subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | variables)
            processes.enter_context(process)
            processes.callback(process.kill)
            return process

        killed = start(hosts)
        eventually(invitation.exists, 100)
        line = invitation.read_text()
        killed.kill()
        killed.wait()
        written = invitation.stat().st_mtime_ns
        host = start(hosts)
        eventually(lambda: invitation.stat().st_mtime_ns != written, 100)
        guest = start(["join", line.strip()], **{folders.DATA_VARIABLE: str(tmp_path / "guest")})
        printed = [json.loads(each.communicate(timeout=100)[0]) for each in (host, guest)]
    assert (host.returncode, guest.returncode) == (0, 0)
    (save,) = folders.saves_folder().glob("*.pcsave")
    assert printed[0] == printed[1] == report("replay", save)
    assert printed[0]["outcome"]


def test_the_computer_answers_letters_even_with_no_orders_to_write(running, tmp_path, monkeypatch):
    monkeypatch.setattr(letters, "LOOK_SECONDS", 0.01)
    host = running(host_by_letter(adrift(2), "boarders", tmp_path))
    first = eventually(lambda: host.outgoing)
    with ThreadPoolExecutor(1) as thread:
        thread.submit(play_on, host)
        printed = report("join", first, "--computer", "quick")
    assert len(printed["events"]) == len(host.sight.record.events)


def test_an_invitation_that_nobody_answers_exits_2():
    with socket.socket() as ours:  # It holds a port, and does not listen.
        ours.bind(("127.0.0.1", 0))
        invitation = Invitation(Address(*ours.getsockname()), bytes(18))
        result = run("join", invitation, "--computer", "quick")
    assert result.exit_code == 2
    assert "Nobody answers" in result.stderr
    assert not list_games()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["join", "nonsense"], "not an invitation"),
        (["join", "gone.pcletter"], "cannot be read"),
        (["play", "ours.pcgame"], "open it with `prizecrew join`"),
        (["join", "nonsense", "--json"], "--json goes with --computer"),
        (["host", "lame-duck"], "--side boarders"),
        (["host", "lame-duck", "--side", "borders"], "did you mean 'boarders'"),
        (["host", "lame-duck", "--side", "boarders", "--listen", "7447"], "not an address"),
    ],
)
def test_bad_input_exits_2_with_its_cause(arguments, words):
    result = run(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_the_invitation_replaces_no_other_file(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("My notes")
    result = run(
        "host", "lame-duck", "--side", "boarders", "--listen", LOOPBACK, "--invitation", notes
    )
    assert (result.exit_code, notes.read_text()) == (2, "My notes")
