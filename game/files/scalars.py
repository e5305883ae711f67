"""Single values, read from the text as typed. Each raises ValueError with what would be right."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from enum import Enum
from functools import lru_cache

from msgspec import inspect as types

from game.files.errors import advice, quote
from game.files.limits import bounds_of
from game.geometry.plane import clock_reading
from game.model.orders import Order, parse_order

_NUMBER = re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d{1,3})?")
_GROUPED = re.compile(r"[1-9]\d{0,2}\.000")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_US_SPELLINGS = {"armor": "armour", "defense": "defence"}


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """A key or a kind, without its letter case, its spacing or its US spelling."""
    return re.sub(r"[\s_-]", "", _british(word))


def _british(word: str) -> str:
    """The word in lower case, with its British spelling."""
    word = unicodedata.normalize("NFKC", word).casefold()
    for american, british in _US_SPELLINGS.items():
        word = word.replace(american, british)
    return word


def find(typed: str, words: Iterable[str]) -> str | None:
    """The word that was meant, however it was spelt."""
    folded = fold(typed)
    return next((word for word in words if fold(word) == folded), None)


def read_text(text: str, key: str) -> str:
    if "\0" in text:
        raise ValueError(f"{key} holds a NUL character; take it out")
    if re.search("[\ud800-\udfff]", text):  # JSON can spell these, and UTF-8 cannot.
        raise ValueError(f"{key} holds half of a character, such as \\ud800; take it out")
    return text


def read_system(text: str) -> str:
    """A system's key: `Point Defense` is `point_defence`, and `Beam 2` is `beam-2`."""
    words = re.findall(r"\d+|[^\d\s_-]+", _british(text))
    if len(words) > 1 and words[-1].isdecimal():
        return f"{'_'.join(words[:-1])}-{words[-1]}"
    return "_".join(words)


def read_plain(text: str, key: str, kind: types.Type) -> object:
    """A number, a truth or a choice, as its type calls for."""
    match kind:
        case types.IntType():
            return read_whole_number(text, key)
        case types.FloatType() if key == "course":
            return _read_course(text)
        case types.FloatType():
            return read_number(text, key)
        case types.EnumType():
            return _read_member(text, key, kind.cls)
    return read_truth(text, key)


@lru_cache(maxsize=4096)
def _read_member(text: str, key: str, choices: type[Enum]) -> Enum:
    return choices(read_choice(text, key, map(str, choices)))


@lru_cache(maxsize=4096)
def read_number(text: str, key: str) -> float:
    return float(_decimal(text, key, "a number, such as 12 or 7.5"))


def _read_course(text: str) -> float:
    """Between 12 and 1 o'clock, both 12.5 and 0.5 are natural (M8)."""
    typed = text.strip()
    is_near_noon = re.fullmatch(r"(12|0?)\.\d*[1-9]\d*", typed)
    return clock_reading(float(typed) if is_near_noon else read_number(text, "course"))


@lru_cache(maxsize=4096)
def read_whole_number(text: str, key: str) -> int:
    wanted = "a whole number, in digits alone"
    number = _decimal(text, key, wanted)
    # To half the world, 1.000 is a thousand.
    if number != int(number) or _GROUPED.fullmatch(text.strip()):
        raise ValueError(f"{key} should be {wanted}, not {quote(text)}")
    return int(number)


def _decimal(text: str, key: str, wanted: str) -> Decimal:
    digits = text.strip().replace("−", "-")
    if not _NUMBER.fullmatch(digits):
        raise ValueError(f"{key} should be {wanted}, not {quote(text)}")
    number = Decimal(digits)
    least, most = bounds_of(key)
    if not least <= number <= most:
        side = f"is over the limit of {most:,}" if number > most else "is too low"
        raise ValueError(f"{key} {quote(text)} {side}; use {least:,} to {most:,}")
    return number


def read_truth(text: str, key: str) -> bool:
    if fold(text) not in _TRUTHS:
        raise ValueError(f"{key} should be true or false, not {quote(text)}")
    return _TRUTHS[fold(text)]


def read_choice(text: str, key: str, choices: Iterable[str]) -> str:
    by_spelling = {fold(choice): choice for choice in choices}
    if fold(text) not in by_spelling:
        remedy = advice(text, by_spelling.values())
        words = re.findall(r"\w+", text)
        if len(words) > 1 and all(fold(word) in by_spelling for word in words):
            remedy = f"write a list as [{', '.join(words[:6])}]"
        raise ValueError(f"{quote(text)} is unknown under {key}; {remedy}")
    return by_spelling[fold(text)]


def read_order(text: str) -> Order:
    try:
        return parse_order(text)
    except ValueError as error:
        raise ValueError(f"{quote(text)} is not an order; {error}") from error
