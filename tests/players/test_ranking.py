import numpy as np
import pytest

from game.players.appraisal.ranking import ranked


@pytest.mark.parametrize("last_digit", [-1e-15, 0, 1e-15])
def test_mirrored_choices_are_ranked_alike_whatever_their_last_digits(last_digit):
    assert ranked(np.array([0.2, 0.7, 0.7 + last_digit, 0.7001])).tolist() == [3, 1, 2, 0]
