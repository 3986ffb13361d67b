"""A Python that thinks for the tables, and leaves slow solves to yet another."""

import asyncio
import importlib
from functools import partial

from threes.games.matches.base import AnyMatch
from threes.pocket import jobs
from threes.pocket.browser import Browser
from threes.solver import background, cache, library, methods, walk

WARMED = ("bots.solved", "coach.advice", "web.thinking")  # While the players sit down.


class Thinker:
    def __init__(self, browser: Browser) -> None:
        cache.compressing = True
        walk.EDGES_AT_ONCE, walk.FEWEST_ROWS = 1_000_000, 4
        library.SHELF_SIZE = 2  # One game is played at a time.
        solve_elsewhere(browser)
        for module in WARMED:
            importlib.import_module(f"threes.{module}")

    async def do(self, job: bytes) -> bytes:
        return await jobs.do(job)


def solve_elsewhere(browser: Browser) -> None:
    running: set[asyncio.Task[None]] = set()

    def start(match: AnyMatch, job: background.Job) -> None:
        if methods.is_slow(match) and cache.load("table", match) is None:
            job.share = 0.0
            running.add(task := asyncio.create_task(_have_solved(browser, match, job)))
            task.add_done_callback(running.discard)
        else:
            job.done.set()
            solve(match)

    background.start = start


def solve(match: AnyMatch) -> None:
    """Put all that a game of this match starts with in the cache."""
    library.solution(match).payoffs(methods.start_of(match))


class _Stopped(Exception):
    """Nobody needs the solve any more."""


async def _have_solved(browser: Browser, match: AnyMatch, job: background.Job) -> None:
    async def to_the_solver(work: bytes) -> bytes:
        if (outcome := await browser.solve(work)) is None:
            raise _Stopped
        return outcome

    try:
        await jobs.send(partial(solve, match), to_the_solver)
    except _Stopped:
        pass
    except Exception as error:  # Out of memory, most likely. The estimate goes on standing in.
        jobs.log.info("A solve failed: %s", error)
        job.failed = True
    job.done.set()
    background.collect(match, wait=False)  # Off the list, a stopped solve can be asked for again.
