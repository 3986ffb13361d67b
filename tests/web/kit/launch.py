"""The server as a process for tests: seeded, with quick bots, and no limit on a quick player."""

import random
import secrets
import sys

from threes.solver import background
from threes.web.limits import Limits, Rate
from threes.web.server import serve

UNHURRIED = Limits(requests=Rate(10**6, 1), new_tables=Rate(10**6, 1), messages=Rate(10**6, 1))

if __name__ == "__main__":
    port, pace = sys.argv[1:]
    seeded = random.Random(1)
    secrets.token_bytes, secrets.choice = seeded.randbytes, seeded.choice
    background.prepare = lambda rules: None  # Estimates stand in, and no child outlives a kill.
    serve(int(port), lan=False, limits=UNHURRIED, pace=float(pace))
