"""What a subject of the benchmark reports, and the stopwatches that they share."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median
from typing import NamedTuple

ROOT = Path(__file__).parents[2]


class Figure(NamedTuple):
    what: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    released: float | None = None
    """The first release had this value, in the same run."""

    @property
    def missed(self) -> bool:
        too_high = self.at_most is not None and self.value > self.at_most
        return too_high or (self.at_least is not None and self.value < self.at_least)


def cpu_samples(work: Callable[[], object], repeats: int) -> list[float]:
    """Milliseconds of this process's CPU time, for each run."""
    samples = []
    for _ in range(repeats):
        start = time.process_time()
        work()
        samples.append((time.process_time() - start) * 1000)
    return samples


def cpu_ms(work: Callable[[], object], repeats: int = 9) -> float:
    return median(cpu_samples(work, repeats))


def at_60_hertz() -> Callable[[], float]:
    """A clock for the window that moves on by a frame each time that it is read."""
    return count(step=1 / 60).__next__


def command_seconds(*arguments: str, repeats: int = 5, root: Path = ROOT) -> float:
    """The median time by the clock for a whole `prizecrew` command."""
    samples, caching = [], os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    for _ in range(repeats):
        start = time.perf_counter()
        command = [sys.executable, str(root / "main.py"), *arguments]
        subprocess.run(command, check=True, capture_output=True, env=caching)
        samples.append(time.perf_counter() - start)
    return median(samples)
