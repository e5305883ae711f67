"""Writing a file whatever else is going on in its folder."""

import errno
import os
from pathlib import Path

import pytest

from game.files.disk import delete, write_atomically
from game.files.errors import FileError
from tests.support.files import saved


@pytest.mark.parametrize("contents", [b"new", b"new, and a good deal longer"])
def test_a_file_that_another_program_has_open_is_still_written(tmp_path, monkeypatch, contents):
    def as_on_windows(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    path = saved(tmp_path, "the old save")
    if os.name != "nt":
        monkeypatch.setattr(Path, "replace", as_on_windows)
    with path.open("rb"):
        write_atomically(path, contents)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == (contents, [path])


def test_the_draft_of_a_killed_write_is_removed_but_not_one_in_hand(tmp_path):
    dead, live = (saved(tmp_path, "{", f".prizecrew-{name}.tmp") for name in ("0a", "0b"))
    os.utime(dead, (1e9, 1e9))
    write_atomically(tmp_path / "next", b"")
    assert (dead.exists(), live.exists()) == (False, True)


@pytest.mark.parametrize("change", [delete, lambda path: write_atomically(path, b"new")])
def test_a_read_only_file_is_left_alone(tmp_path, change):
    path = saved(tmp_path, "old")
    path.chmod(0o444)
    with pytest.raises(FileError, match="is read-only"):
        change(path)
    assert path.read_text() == "old"
