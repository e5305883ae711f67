"""Work that would outlast a frame, and touches nothing of the window's, goes to another thread."""

from collections.abc import Callable, Generator
from concurrent.futures import ThreadPoolExecutor, wait

_PATIENCE = 0.005


def in_a_thread[T](work: Callable[[], T], share: float) -> Generator[float, None, T]:
    """Yields the same share until the work is over. It may be abandoned, so it writes no file."""
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(work)
        while wait([future], _PATIENCE).not_done:
            yield share
    return future.result()
