"""The child process behind `background`: rules in; progress, then perhaps a table, out."""

import os
import pickle
import sys

from threes.games.base import Rules
from threes.solver import cache, plans


def work(rules: Rules) -> None:
    if unsolved := plans.is_slow(rules) and cache.load(rules) is None:
        _send(0.0)
    # Asking once compiles the kernels that the parent needs, into the cache that it shares.
    plans.quick(rules).values(rules.start())
    solved = plans.solve_slowly(rules, lambda share: _send(float(share))) if unsolved else None
    if solved:
        cache.store(rules, solved)
    _send(solved if solved and cache.load(rules) is None else None)


def _send(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()  # This raises, and so ends the work, if the parent has gone.


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)
    work(pickle.load(sys.stdin.buffer))
