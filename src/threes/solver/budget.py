"""How much memory and time the solver may take: the pocket asks for less."""

import os
from typing import NamedTuple


class Budget(NamedTuple):
    tables: int  # Kept in memory; the largest takes 54 MB.
    edges_in_memory: int  # Of the turns' graphs that are kept.
    edges_at_once: int  # Of a walk. More is quicker.
    fewest_rows: int  # Of a walk, however large its graph.
    edges_a_step: int  # Of a slow solve. With no child process, a hint waits for a step to end.
    race_work: dict[int, float]  # By seats: sets of scores, times edges. A larger race is fitted.
    compresses: bool  # The cache, which a browser holds in memory.


COMPUTER = Budget(6, 10_000_000, 2_000_000, 16, 10**9, {2: 2e11, 3: 1e10}, compresses=False)
PHONE = Budget(2, 220_000, 200_000, 2, 20_000_000, {2: 2e9, 3: 1e8}, compresses=True)
FOR_PHONES = COMPUTER._replace(race_work=PHONE.race_work, compresses=True)  # The pocket's build.
BUDGET = {"phone": PHONE, "build": FOR_PHONES}.get(os.environ.get("THREES_BUDGET", ""), COMPUTER)
# NumPy's own threads gain little, and spin for a core that the game or its child is using.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
