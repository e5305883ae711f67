"""Damaged copies of a sound input. `PRIZECREW_FUZZ=100` makes a hundred times as many."""

import os
import re
from collections import Counter
from random import Random

_TIMES = int(os.getenv("PRIZECREW_FUZZ", "1"))
_WORD = re.compile(rb'("[^"\n]*"|[\w+.-]+)')
_NUMBER = re.compile(rb"-?[\d.]+")
_NUMBERS = b"0 0 1 1 2 3 6 7 10 12 13 40 -1 0.5 2.5 500 2000 1e9 1e400 99999999999999999999".split()
_ODDITIES = [
    b"",
    *rb'"" "\u0000" "\ud800" "a\nb" [] {} [[]] {"a":1} ~ null true .nan *x &x << ?'.split(),
    "é²٣".encode(),
]


def mutants(sample, count):
    """Most have a word or a number changed, and so get past the syntax. The rest are torn."""
    dice = Random(1)
    ways = [_reworded] * 6 + [_with_lines_moved, _with_bytes_changed]
    for _ in range(count * _TIMES):
        yield dice.choice(ways)(sample, dice)


def fuzz(read, sample, count, refusal):
    """Each mutant must be read, or refused in one line. Returns how often each message came."""
    read(sample)
    refused = Counter()
    for mutant in mutants(sample, count):
        try:
            read(mutant)
        except refusal as error:
            refused[str(error)] += 1
        except Exception as error:
            error.add_note(f"The input was {mutant!r}")
            raise
    assert [message for message in refused if not (message and message.isprintable())] == []
    print(f"{count * _TIMES} inputs, {refused.total()} refused, {len(refused)} messages")
    return refused


def _reworded(sample, dice):
    tokens = _WORD.split(sample)
    words = tokens[1::2]
    numbers = [n for n in range(1, len(tokens), 2) if _NUMBER.fullmatch(tokens[n])]
    for _ in range(dice.randint(1, 2) if words else 0):
        if numbers and dice.random() < 0.4:
            tokens[dice.choice(numbers)] = dice.choice(_NUMBERS)
        else:
            index = dice.randrange(1, len(tokens), 2)
            tokens[index] = dice.choice(dice.choice([_ODDITIES, words]))
    return b"".join(tokens)


def _with_lines_moved(sample, dice):
    lines = sample.splitlines(keepends=True)
    line = lines.pop(dice.randrange(len(lines)))
    for _ in range(dice.randrange(3)):
        lines.insert(dice.randint(0, len(lines)), line)
    return b"".join(lines)


def _with_bytes_changed(sample, dice):
    data = bytearray(sample)
    for _ in range(dice.randint(1, 3)):
        at = dice.randrange(len(data) + 1)
        lost = dice.choice((0, 1, 1, 1, 4, len(data)))
        data[at : at + lost] = dice.randbytes(dice.choice((0, 1, 1, 1)))
    return bytes(data)
