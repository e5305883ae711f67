import pytest

from game.files.errors import FileError
from game.files.scenarios import load_scenario
from game.model.table import Outcome
from game.rules.victory import aftermath_of

BATTLE = """
name: Endings
aftermath: %s
sides:
  - {id: red, ships: [{id: a, design: frigate, at: [9, 9]}]}
  - {id: blue, ships: [{id: b, design: frigate, at: [30, 9]}]}
"""


def told(tmp_path, aftermath):
    """After a win for red, a win for blue, a draw, and no end at all."""
    (path := tmp_path / "endings.yaml").write_text(BATTLE % aftermath)
    outcomes = [*(Outcome(winner, "", {}) for winner in ("red", "blue", None)), None]
    return [aftermath_of(load_scenario(path).aftermath, outcome) for outcome in outcomes]


def test_a_plain_aftermath_is_told_whatever_the_ending(tmp_path):
    assert told(tmp_path, "It is over.") == ["It is over."] * 4


def test_each_ending_may_have_its_own(tmp_path):
    assert told(tmp_path, "{red: R, draw: D, otherwise: O}") == ["R", "O", "D", "O"]
    assert told(tmp_path, "{blue: B}") == ["", "B", "", ""]


def test_an_ending_that_cannot_happen_is_refused(tmp_path):
    with pytest.raises(FileError, match="did you mean 'blue'"):
        told(tmp_path, "{bleu: B}")
