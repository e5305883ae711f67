"""Saves that are too large, or whose numbers no battle could reach."""

import json
import zlib

import pytest

from game.files import limits
from game.files.errors import FileError
from game.files.saves import read_save, write_save
from tests.support.commands import run
from tests.support.files import DOCS

FROZEN = DOCS.parent / "tests" / "saves" / "format-1.pcsave"


def numbers_in(node, key=""):
    """Each number's key, container and place in that."""
    for place, value in node.items() if isinstance(node, dict) else enumerate(node):
        inner = place if isinstance(place, str) else key
        if isinstance(value, dict | list):
            yield from numbers_in(value, inner)
        elif type(value) in (int, float):
            yield inner, node, place


def forged(tmp_path, key, value):
    """The frozen save with every number under a key changed, and its checksum mended."""
    save, compact = json.loads(FROZEN.read_bytes()), {"separators": (",", ":")}
    for found, container, place in numbers_in(save["battle"]):
        if found == key:
            container[place] = value
    save["checksum"] = zlib.crc32(json.dumps(save["battle"], **compact).encode())
    path = tmp_path / "forged.pcsave"
    path.write_text(json.dumps(save, **compact))
    return path


def test_no_number_in_a_save_may_be_absurd(tmp_path):
    keys = {key for key, *_ in numbers_in(json.loads(FROZEN.read_bytes())["battle"])}
    assert len(keys) > 40
    for key in keys:
        with pytest.raises(FileError, match=r"forged\.pcsave: "):
            read_save(forged(tmp_path, key, 10**30))


@pytest.mark.parametrize(
    ("key", "value", "complaint"),
    [
        ("pds", 10**9, "has pds '1000000000', outside 0 to 2,000"),
        ("speed", -1, "has speed '-1'"),
        ("course", 14, "has course '14', outside 1 to 13"),
        ("crew", 10**9, "more people than the battle holds"),
        ("faces", 9, "a roll that its dice cannot give"),
        ("shields", 3, "more hits than a system can take"),
        ("fighters", 0, "begins a turn with no fighters"),
    ],
)
def test_an_impossible_count_is_refused_by_name(tmp_path, key, value, complaint):
    result = run("check", forged(tmp_path, key, value))
    assert result.exit_code == 2
    assert complaint in result.stderr


@pytest.mark.parametrize("command", [["check"], ["play"], ["replay", "--text"]])
def test_a_save_past_the_limit_is_refused(monkeypatch, command):
    monkeypatch.setattr(limits, "SAVE_BYTES", FROZEN.stat().st_size - 1)
    result = run(*command, FROZEN)
    assert result.exit_code == 2
    assert "is over the limit of 512 MB for a save" in result.stderr


def test_a_save_is_never_replaced_by_one_too_large_to_open(tmp_path, monkeypatch):
    record, path = read_save(FROZEN), tmp_path / "game.pcsave"
    path.write_bytes(b"earlier")
    monkeypatch.setattr(limits, "SAVE_BYTES", 1000)
    with pytest.raises(FileError, match="over the limit"):
        write_save(path, record)
    assert path.read_bytes() == b"earlier"
