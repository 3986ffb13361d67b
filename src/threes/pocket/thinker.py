"""The Python that thinks for the tables. Between its jobs it goes on with any slow solve."""

import importlib
import time

from threes.games.matches.base import AnyMatch
from threes.pocket import jobs
from threes.solver import background, cache, library, methods
from threes.solver.arrays import Arrays
from threes.solver.steps import Steps

WARMED = ("bots.solved", "coach.advice", "web.thinking")  # While the players sit down.
STINT = 0.05  # Seconds of solving, after which a job may come first.


class Thinker:
    def __init__(self) -> None:
        self._solves: list[tuple[AnyMatch, background.Job, Steps[Arrays]]] = []
        background.start = self._start

    def warm_up(self) -> None:
        for module in WARMED:
            importlib.import_module(f"threes.{module}")

    async def do(self, job: bytes) -> bytes:
        return await jobs.do(job)

    def solve_on(self) -> bool:
        """This does a stint of the first solve, and says whether any is left to do."""
        until = time.monotonic() + STINT
        while self._solves and time.monotonic() < until:
            _, job, steps = self._solves[0]
            try:
                job.share = next(steps)
            except StopIteration:
                self._end_first()
            except Exception as error:  # Out of memory, most likely. The estimate stays.
                jobs.log.info("A solve failed: %s", error)
                job.failed = True
                self._end_first()
        return bool(self._solves)

    def stop_solving(self) -> None:
        while self._solves:
            self._end_first()

    def _start(self, match: AnyMatch, job: background.Job) -> None:
        if methods.is_slow(match) and cache.load("table", match) is None:
            job.share = 0.0
            self._solves.append((match, job, library.solving(match)))
        else:
            job.done.set()
            library.get_ready(match)

    def _end_first(self) -> None:
        match, job, _ = self._solves.pop(0)
        job.done.set()
        background.collect(match, wait=False)  # Off the list, it can be asked for again.
