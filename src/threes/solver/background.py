"""Slow solves in a child process, one at a time, so that no screen or socket waits on them.

Importing this loads neither NumPy nor Numba.
"""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from threes.games.matches.base import AnyMatch
from threes.games.turns.own import OwnTurn
from threes.solver.budget import ONE_THREAD

if TYPE_CHECKING:
    from threes.solver.arrays import Arrays

MAX_WAITING = 8
MAX_REMEMBERED = 256


@dataclass
class Job:
    share: float | None = None  # None until the child has found a slow solve to do.
    done: threading.Event = field(default_factory=threading.Event)
    solved: "Arrays | None" = None  # Handed over directly only if the cache could not take it.
    failed: bool = False


_jobs: dict[AnyMatch, Job] = {}
_listing, _running = threading.Lock(), threading.Lock()
if hasattr(os, "register_at_fork"):  # A forked child would wait for ever on its parent's jobs.
    os.register_at_fork(after_in_child=_jobs.clear)


def prepare(match: AnyMatch) -> None:
    """This starts to get ready for a game of this match, and returns at once."""
    if isinstance(match.turn, OwnTurn):  # Its code is only in this process.
        return
    match = replace(match, head_start=None)  # One solution serves every head start.
    with _listing:
        finished = [other for other, job in _jobs.items() if job.done.is_set()]
        if match in _jobs or len(_jobs) - len(finished) >= MAX_WAITING:
            return
        for oldest in finished[:-MAX_REMEMBERED]:
            del _jobs[oldest]
        job = _jobs[match] = Job()
    start(match, job)


def start(match: AnyMatch, job: Job) -> None:
    """The pocket, which has no threads or processes, puts a way of its own here."""
    threading.Thread(target=_run, args=(match, job), daemon=True).start()


def progress(match: AnyMatch) -> float | None:
    """So much of a slow solve is done. It is None unless one is running."""
    job = _jobs.get(replace(match, head_start=None))
    return job.share if job and not job.done.is_set() else None


def collect(match: AnyMatch, wait: bool) -> "Arrays | None":
    """A finished solve leaves the list. Its table is returned if it is not in the cache."""
    job = _jobs.get(match)
    if job is None or not job.done.wait(None if wait else 0) or job.failed:
        return None  # A failed job stays listed, so that it is not tried again on every move.
    with _listing:
        _jobs.pop(match, None)
    return job.solved


def _run(match: AnyMatch, job: Job) -> None:
    command = [sys.executable, "-P", "-m", "threes.solver.worker"]
    job.failed = True
    with (
        _running,
        suppress(OSError, EOFError, AttributeError, pickle.PickleError),
        subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, **ONE_THREAD},
        ) as child,
    ):
        assert child.stdin and child.stdout
        atexit.register(child.kill)
        try:
            with child.stdin:
                pickle.dump(match, child.stdin)
            while isinstance(message := pickle.load(child.stdout), float):
                job.share = message
            job.solved, job.failed = message, False
        finally:
            atexit.unregister(child.kill)
    job.done.set()
