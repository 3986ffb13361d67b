"""The child process behind `background`: a match in; progress, then perhaps a table, out."""

import os
import pickle
import sys

from threes.games.matches.base import AnyMatch
from threes.solver import cache, methods
from threes.solver.steps import completed


def work(match: AnyMatch) -> None:
    solved = None
    if not methods.is_slow(match):
        # Asking once puts what the parent needs in the cache they share.
        methods.quick(match).payoffs(methods.start_of(match))
    elif cache.load("table", match) is None:
        _send(0.0)
        solved = completed(
            methods.solver_of(match).solve_slowly(match), lambda share: _send(float(share))
        )
        cache.store("table", match, None, solved)
    _send(solved if solved and cache.load("table", match) is None else None)


def _send(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()  # This raises, and so ends the work, if the parent has gone.


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(19)
    work(pickle.load(sys.stdin.buffer))
