"""The one error that a file can cause, and the wording that its messages share."""

from collections.abc import Iterable
lazy from difflib import get_close_matches
lazy from pathlib import Path

_LONGEST_QUOTE = 60
_MOST_CHOICES = 12


class FileError(Exception):
    """Prints as `file:line:column: what is wrong, and what would be right`."""

    def __init__(self, file: Path | str, problem: str, line: int = 0, column: int = 0) -> None:
        """Lines and columns count from 1. Line 0 means that there is no position."""
        super().__init__(file, problem, line, column)
        self.file = file
        self.problem = problem
        self.line = line
        self.column = column

    def __str__(self) -> str:
        position = f":{self.line}:{self.column}" if self.line else ""
        return f"{self.file}{position}: {self.problem}"


def quote(text: str) -> str:
    """Something that the user typed, fit for one line of a message."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def advice(typed: str, choices: Iterable[str]) -> str:
    """What would be right in place of an unknown word: its near miss, or else the choices."""
    known = {choice.casefold()[:_LONGEST_QUOTE]: choice for choice in choices}
    if near := get_close_matches(typed.casefold()[:_LONGEST_QUOTE], known, n=1):
        return f"did you mean {quote(known[near[0]])}?"
    if not known:
        return "there is none to choose from"
    listed = [choice[:_LONGEST_QUOTE] for choice in known.values()]
    more = ", ..." if len(listed) > _MOST_CHOICES else ""
    return f"use one of: {', '.join(listed[:_MOST_CHOICES])}{more}"
