"""The child process behind `background`: a match in; progress, then perhaps a table, out."""

import os
import pickle
import sys

from threes.games.matches.base import AnyMatch
from threes.solver import cache, library, methods
from threes.solver.steps import completed


def work(match: AnyMatch) -> None:
    solved = None
    if methods.is_slow(match):
        solved = completed(library.solving(match), lambda share: _send(float(share)))
    else:
        library.get_ready(match)
    _send(solved if solved and cache.load("table", match) is None else None)


def _send(message: object) -> None:
    pickle.dump(message, sys.stdout.buffer)
    sys.stdout.buffer.flush()  # This raises, and so ends the work, if the parent has gone.


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(19)
    work(pickle.load(sys.stdin.buffer))
