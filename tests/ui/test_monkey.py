import subprocess
import sys
from pathlib import Path

import pytest

from game.files.disk import write_atomically
from game.files.errors import FileError
from tools.pen import Pen


@pytest.fixture(autouse=True)
def _temporary_folder(tmp_path, monkeypatch):
    """A run that hangs cannot tidy up."""
    monkeypatch.setenv("TMPDIR", str(tmp_path))


def python(*arguments):
    root = Path(__file__).parents[2]
    return subprocess.run([sys.executable, *arguments], cwd=root, capture_output=True, text=True)


def sabotaged(frame):
    """A run in which this statement is each frame of the menu."""
    return python(
        "-c",
        "import time, tools.monkey, game.ui.screens.menu as menu\n"
        f"def frame(*_): {frame}\n"
        "menu.MainMenu.frame = frame\n"
        "tools.monkey.main(['--inputs', '5', '--seed', '7', '--patience', '2'])",
    )


def test_random_input_across_the_screens_breaks_nothing():
    run = python("-m", "tools.monkey", "--inputs", "250", "--seed", "1")
    assert run.returncode == 0, run.stderr
    *screens, total = run.stdout.splitlines()
    assert total.startswith("250 inputs")
    assert len(screens) > 3


@pytest.mark.parametrize(
    ("frame", "told"), [("1 / 0", "ZeroDivision"), ("time.sleep(9)", "Timeout")]
)
def test_an_exception_or_a_hang_stops_it_with_the_seed(frame, told):
    run = sabotaged(frame)
    assert run.returncode == 1
    assert "Seed 7" in run.stderr
    assert told in run.stderr


def test_it_cannot_touch_a_file_outside_its_folder(tmp_path):
    inside, theirs = tmp_path / "inside", tmp_path / "theirs.yaml"
    inside.mkdir()
    theirs.write_text("mine")
    with Pen(inside):
        write_atomically(Path("new/ours.yaml"), b"ours")
        with pytest.raises(FileError):
            write_atomically(Path("../theirs.yaml"), b"ours")
        with pytest.raises(PermissionError):
            theirs.unlink()
        with pytest.raises(PermissionError):
            list(tmp_path.iterdir())
    assert (theirs.read_text(), (inside / "new/ours.yaml").read_text()) == ("mine", "ours")
