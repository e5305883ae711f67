"""Times the first release beside the present code, turn about, since machines are noisy."""

import os
import subprocess
import sys
import tarfile
from collections.abc import Callable
from functools import cache
from io import BytesIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.benchmark.figures import ROOT, Figure

_COMMIT = "c69863a"
_ROUNDS = 3


@cache
def _unpacked() -> TemporaryDirectory[str]:
    folder = TemporaryDirectory()
    archive = subprocess.check_output(["git", "archive", _COMMIT], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder.name)
    return folder


def first_release() -> Path:
    """A copy of it, from the repository's history."""
    return Path(_unpacked().name)


def printed(root: Path, program: str) -> float:
    """The last thing that a program prints, when it is run on the code in a folder."""
    unseen = os.environ | {"SDL_VIDEODRIVER": "dummy"}
    output = subprocess.check_output([sys.executable, "-c", program], cwd=root, env=unseen)
    return float(output.split()[-1])


def beside_it(what: str, unit: str, timing: Callable[[Path], float], share: float) -> Figure:
    """`timing` times the code in a folder. The goal is a share of the first release's time."""
    rounds = [(timing(ROOT), timing(first_release())) for _ in range(_ROUNDS)]
    now, then = (median(times) for times in zip(*rounds, strict=True))
    return Figure(what, now, unit, at_most=share * then, released=then)


def programs(now: str, then: str) -> Callable[[Path], float]:
    """A timing that needs a different program for each version of the code."""
    return lambda root: printed(root, now if root == ROOT else then)
