"""Whatever goes in, what comes out is a result or a clear refusal."""

import random
import re

import pytest

from game.files.errors import FileError
from game.files.scenarios import load_scenario
from game.match.scripted import run_script
from game.model.orders import parse_order
from game.rules.dice import ImpossibleFace
from tests.support.files import EXAMPLES, saved

SAMPLE = (EXAMPLES / "every-key.yaml").read_text(encoding="utf-8")
TOKENS = re.split(r"([\w+.-]+)", SAMPLE)
ODDITIES = ["", "[]", "{}", "~", "0", "-1", "1e9", ".nan", "[[]]", "{a: b}", "*x", "&x", "<<", "?"]


def with_words_swapped(rng):
    tokens = list(TOKENS)
    for _ in range(rng.randint(1, 2)):
        index = rng.randrange(1, len(tokens), 2)
        tokens[index] = rng.choice(rng.choice([ODDITIES, TOKENS[1::2]]))
    return "".join(tokens).encode()


def with_lines_lost(rng):
    return "".join(line for line in SAMPLE.splitlines(True) if rng.random() > 0.03).encode()


def with_bytes_changed(rng):
    contents = bytearray(SAMPLE.encode())
    contents[rng.randrange(len(contents))] = rng.randrange(256)
    return bytes(contents[: rng.choice([None, rng.randrange(len(contents))])])


def outcome(path):
    try:
        run_script(load_scenario(path), seed=1)
    except (FileError, ImpossibleFace) as error:
        return str(error)
    return "played"


@pytest.mark.parametrize("damaged", [with_words_swapped, with_lines_lost, with_bytes_changed])
def test_a_damaged_scenario_plays_or_is_refused_in_one_line(tmp_path, damaged):
    rng = random.Random(1)
    outcomes = {outcome(saved(tmp_path, damaged(rng))) for _ in range(120)}
    assert "played" in outcomes
    assert len(outcomes) > 10
    assert not any("\n" in each for each in outcomes)


def test_an_order_is_read_back_from_its_notation_or_refused():
    rng = random.Random(1)
    orders = []
    for _ in range(5000):
        try:
            orders.append(
                parse_order("".join(rng.choices("PSps+-− 0129²٣\n.", k=rng.randrange(6))))
            )
        except ValueError as error:
            assert "such as" in str(error)  # noqa: PT017
    assert len(orders) > 100
    assert all(parse_order(order.as_written) == order for order in orders)
