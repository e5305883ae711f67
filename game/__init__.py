"""Prize Crew: starship battles and boarding actions."""

import atexit
import gc
import os

# numpy reads this as it loads. Our matrices are small, and on a busy machine its threads spend
# many times longer waiting for one another than the work takes on one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# Game data has no cycles. Looking for them took a third of the time to read a large file, and a
# last look, on the way out, took a tenth of a short command.
gc.set_threshold(200_000)
atexit.register(gc.freeze)
