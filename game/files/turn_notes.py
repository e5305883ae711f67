"""Writes a turn's note into the save or the script that a battle came from."""

import sys
from pathlib import Path

import yaml
from msgspec.structs import replace

from game.files import limits
from game.files.disk import read_bytes, write_atomically
from game.files.errors import FileError
from game.files.locks import is_locked
from game.files.nodes import compose
from game.files.saves import is_save, read_save, write_save
from game.files.scalars import fold, read_whole_number


def noted(notes: dict[int, str], turn: int, note: str) -> dict[int, str]:
    """The notes with this one in place of the turn's. An empty note is none."""
    return {number: text for number, text in sorted((notes | {turn: note}).items()) if text}


def write_note(path: Path, turn: int, note: str) -> None:
    """Raises FileError, leaving the file as it was."""
    if not is_save(path):
        _write_in_script(path, turn, note)
    elif is_locked(path):
        raise FileError(path, "is being played, so write the note from the battle's menu")
    else:
        record = read_save(path)
        write_save(path, replace(record, notes=noted(record.notes, turn, note)))


def _write_in_script(path: Path, turn: int, note: str) -> None:
    """Changes the note alone, so that the author's comments and layout stay."""
    contents = read_bytes(path, limits.YAML_BYTES)
    try:
        text = contents.decode("utf-8-sig")
        line = _line_of(compose(path, contents), turn)
    except UnicodeDecodeError as error:
        raise FileError(path, "is not UTF-8, so type the note in it yourself") from error
    except (ValueError, KeyError, TypeError, StopIteration) as error:
        raise FileError(path, f"has no `turn: {turn}` in its script; add one") from error
    quoted = yaml.safe_dump(note, default_style='"', allow_unicode=True, width=sys.maxsize).strip()
    entries, (first_key, _) = _entries(line), line.value[0]
    if old := entries.get("note"):
        start = old.start_mark.index
        end = start + len(text[start : old.end_mark.index].rstrip())
        quoted = " " * (start == end) + quoted
    elif line.flow_style:
        start = end = entries["turn"].end_mark.index
        quoted = f", note: {quoted}"
    else:
        after = entries["turn"].end_mark.index
        start = end = after + len("".join(text[after:].splitlines()[:1]))
        newline = "\r\n" if "\r\n" in text else "\n"
        quoted = f"{newline}{' ' * first_key.start_mark.column}note: {quoted}"
    edited = (text[:start] + quoted + text[end:]).encode()
    compose(path, edited)
    write_atomically(path, edited)


def _entries(node: yaml.Node) -> dict[str, yaml.Node]:
    return {fold(key.value): value for key, value in node.value}


def _line_of(root: yaml.Node, turn: int) -> yaml.MappingNode:
    lines: list[yaml.MappingNode] = _entries(root)["script"].value
    return next(x for x in lines if read_whole_number(_entries(x)["turn"].value, "turn") == turn)
