"""The Python that thinks for the tables. Between its jobs it goes on with any slow solve."""

import importlib
import time

from threes.games.matches.base import AnyMatch
from threes.pocket import jobs
from threes.solver import background, cache, explore, library, methods, walk
from threes.solver.race import sweep, tables
from threes.solver.steps import Steps

WARMED = ("bots.solved", "coach.advice", "web.thinking")  # While the players sit down.
STINT = 0.05  # Seconds of solving, after which a job may come first.


def keep_tables_small() -> None:
    """A race whose table would take a phone many minutes is fitted instead."""
    cache.compressing = True
    tables.MAX_WORK = {2: 2e9, 3: 1e8}


def _work_in_little_room() -> None:
    walk.EDGES_AT_ONCE, walk.FEWEST_ROWS = 200_000, 2
    explore.EDGES_IN_MEMORY, sweep.EDGES_A_STEP = 220_000, 20_000_000
    library.SHELF_SIZE = 2  # One game is played at a time.


class Thinker:
    def __init__(self) -> None:
        self._solves: list[tuple[AnyMatch, background.Job, Steps[None]]] = []
        background.start = self._start

    def warm_up(self) -> None:
        keep_tables_small()
        _work_in_little_room()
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
            self._solves.append((match, job, _solving(match)))
        else:
            job.done.set()
            solve(match)

    def _end_first(self) -> None:
        match, job, _ = self._solves.pop(0)
        job.done.set()
        background.collect(match, wait=False)  # Off the list, it can be asked for again.


def solve(match: AnyMatch) -> None:
    """This puts all that a game of this match starts with in the cache."""
    library.solution(match).payoffs(methods.start_of(match))


def _solving(match: AnyMatch) -> Steps[None]:
    cache.store("table", match, None, (yield from methods.solver_of(match).solve_slowly(match)))
