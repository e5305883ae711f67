"""Puts choices in an order that is the same on every system."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

_DECIMALS = 9


def ranked(values: NDArray[Any]) -> NDArray[np.intp]:
    """The indices from the best value to the worst, and the earlier of equals first.

    Mirrored choices differ only in their last digits, and those differ between Linux and Windows.
    Both ends of a game by letter must choose alike. Shape (choices,).
    """
    return np.argsort(-values.round(_DECIMALS), kind="stable")
