"""From a file's bytes to YAML nodes, which keep each value's own text, line and column."""

import codecs
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml
from yaml.reader import ReaderError

from game.files import limits
from game.files.errors import FileError, quote

MERGE = "tag:yaml.org,2002:merge"
NULL = "tag:yaml.org,2002:null"
_PLAIN_TAGS = {
    f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "map", "seq")
}
_PASTING_ADVICE = {
    b"```": "take out the ``` lines",
    "\N{NO-BREAK SPACE}".encode(): "the file has no-break spaces, so retype them as plain ones",
}
_SYNTAX_ADVICE = {
    "tab character": "indent with spaces",
    "cannot start any token": "indent with spaces, not tabs; quote text that starts with a sign",
    "mapping values": "check the indentation, and quote text that holds a colon",
    "expected ':'": "put a colon and a space after each key",
    "expected ',' or": "close each bracket, put commas between entries, and quote text that holds "
    "a colon",
    "expected key": "line up the keys of one entry under each other",
    "expected '-'": "line up the entries of one list under each other",
    "another document": "keep one document in a file",
    "nesting depth": f"the limit is {limits.DEPTH} deep",
    "end of stream": "close each quotation mark",
}
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
# A `#` that looks like part of the text: `Raid #2`, `Raid # 2` or `Operation #Fury`.
_NOT_A_COMMENT = re.compile(r"\s+#\d| #[^\s#]| # \d+\s*$")
CUT_BY_A_COMMENT = "` #` starts a comment, so quote text that holds one"


class _Loader(yaml.CSafeLoader):
    """Spends no time on guessing types from looks, beyond `<<` and the ways to write nothing."""

    yaml_implicit_resolvers = {
        first: [(tag, pattern) for tag, pattern in guesses if tag in (MERGE, NULL)]
        for first, guesses in yaml.CSafeLoader.yaml_implicit_resolvers.items()
    }


def error_at(file: Path, mark: Any, problem: str) -> FileError:
    """`mark` is one of PyYAML's two unrelated Mark classes."""
    return FileError(file, problem, mark.line + 1, mark.column + 1)


def compose(file: Path, contents: bytes, bundled: bool = False) -> yaml.Node:
    """A bundled file is taken to be within the limits, which take as long to check as to read."""
    try:
        if not bundled:
            _check_size(file, contents)
        root: yaml.Node | None = yaml.compose(contents, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(file, contents, error) from error
    except ReaderError as error:
        before = contents[: error.position].split(b"\n")
        stray = "control" in error.reason and b"\0" not in contents  # UTF-16 is full of NULs.
        remedy = "take out the hidden character here" if stray else "save the file as UTF-8"
        problem = f"this is not plain UTF-8 text ({error.reason}); {remedy}"
        raise FileError(file, problem, len(before), len(before[-1]) + 1) from error
    if root is None:
        raise FileError(file, "is empty; it should hold a scenario, a campaign or some designs")
    return root


def lines_in(contents: bytes) -> list[str]:
    """A file's lines, as YAML decodes and numbers them."""
    is_wide = contents.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return _LINE_BREAK.split(contents.decode("utf-16" if is_wide else "utf-8-sig", "replace"))


def text_cut_from(node: yaml.Node, lines: list[str]) -> str:
    """The rest of the line after unquoted text, if it is a comment that reads as more text."""
    if not isinstance(node, yaml.ScalarNode) or node.style:
        return ""
    rest = lines[node.end_mark.line][node.end_mark.column :]
    return rest.rstrip() if _NOT_A_COMMENT.match(rest) else ""


def _syntax_error(file: Path, contents: bytes, error: yaml.MarkedYAMLError) -> FileError:
    problem = f"this is not valid YAML: {error.problem}"
    if error.context and error.context_mark:
        problem += f" ({error.context}, line {error.context_mark.line + 1})"
    remedies = [remedy for sign, remedy in _PASTING_ADVICE.items() if sign in contents]
    remedies += [remedy for symptom, remedy in _SYNTAX_ADVICE.items() if symptom in problem][:1]
    last = error.problem_mark.line if error.problem_mark else 0
    first = max(error.context_mark.line if error.context_mark else 0, last - 2)
    if any(re.search(r"\w #\w", line) for line in lines_in(contents)[first : last + 1]):
        remedies.insert(0, CUT_BY_A_COMMENT)
    return error_at(file, error.problem_mark, "; ".join([problem, *remedies]))


@dataclass(slots=True)
class _Size:
    """What a node comes to with its aliases expanded."""

    nodes: int = 1
    characters: int = 0
    depth: int = 0


def _check_size(file: Path, contents: bytes) -> None:
    """Applies the limits to the stream of events, since composing recurses with no limit."""
    total = _Size(nodes=0)
    anchored: dict[str, _Size] = {}
    unclosed: list[tuple[str | None, _Size]] = [(None, _Size())]
    for event in yaml.parse(contents, Loader=yaml.CSafeLoader):
        if isinstance(event, yaml.CollectionEndEvent):
            anchor, size = unclosed.pop()
        elif isinstance(event, yaml.NodeEvent):
            anchor, size = event.anchor, _size_of(file, event, anchored)
            total.nodes += size.nodes
            total.characters += size.characters
            if problem := _excess(total, len(unclosed) - 1 + size.depth):
                raise error_at(file, event.start_mark, problem)
            if isinstance(event, yaml.CollectionStartEvent):
                unclosed.append((anchor, size))
                continue
        else:
            continue
        if anchor:
            anchored[anchor] = size
        parent = unclosed[-1][1]
        parent.nodes += size.nodes
        parent.characters += size.characters
        parent.depth = max(parent.depth, size.depth + 1)


def _size_of(file: Path, event: Any, anchored: dict[str, _Size]) -> _Size:
    if isinstance(event, yaml.AliasEvent):
        if event.anchor not in anchored:
            name = quote(f"*{event.anchor}")
            problem = f"{name} names no anchor that ends above it; if it is text, quote it"
            raise error_at(file, event.start_mark, problem)
        return anchored[event.anchor]
    if event.tag and event.tag not in _PLAIN_TAGS:
        problem = f"the tag {quote(event.tag)} means nothing here; if it is text, quote it"
        raise error_at(file, event.start_mark, problem)
    if isinstance(event, yaml.ScalarEvent):
        return _Size(characters=len(event.value))
    return _Size(depth=1)


def _excess(total: _Size, depth: int) -> str | None:
    if depth > limits.DEPTH:
        return f"this is nested past the limit of {limits.DEPTH} deep"
    if total.nodes > limits.NODES:
        return f"with its aliases expanded, the file is over the limit of {limits.NODES:,} nodes"
    if total.characters > limits.CHARACTERS:
        limit = f"{limits.CHARACTERS:,} characters"
        return f"with its aliases expanded, the file is over the limit of {limit}"
    return None
