"""Prize Crew: starship battles and boarding actions."""

import os

# numpy reads this as it loads. Our matrices are small, and on a busy machine its threads spend
# many times longer waiting for one another than the work takes on one.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
