"""Slow work, off the event loop and within bounds. The solver loads on first use."""

import asyncio
from collections import Counter
from collections.abc import Callable, Hashable
from concurrent import futures
from functools import partial
from typing import Any, Protocol, TypeVar

from threes.catalogue import Message, language, speaking
from threes.coach.facts import Hint, Outlook, Verdict
from threes.games.base import State
from threes.games.events import Move
from threes.hosted.refusal import Refusal
from threes.present.review import Review
from threes.present.walkthrough import Walk, walkthrough
from threes.record.model import Record
from threes.solver.playing import match_in_play
from threes.web.limits import Limits

T = TypeVar("T")

LONG_GAME = 1000  # Events. A family's game is shorter.


class Worker(Protocol):
    async def do(self, work: Callable[[], T]) -> T: ...

    def close(self) -> None:
        return None


class Threads:
    def __init__(self, count: int) -> None:
        self._pool = futures.ThreadPoolExecutor(count)

    async def do(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._pool.submit(work))

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


class Lane:
    """One kind of work, so that a long job of another kind never stands in its way."""

    def __init__(self, worker: Worker, most: int) -> None:
        self._worker, self._most, self._jobs = worker, most, 0
        self._running: dict[Hashable, asyncio.Task[Any]] = {}  # By asker.
        self._waiting: Counter[Hashable] = Counter()

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """The work is done in the language of whoever asks."""
        if self._jobs >= self._most:
            raise Refusal("busy", Message("server-busy"))
        self._jobs += 1
        try:
            return await self._worker.do(partial(_in_language, language(), work, *arguments))
        finally:
            self._jobs -= 1

    async def run_for(self, asker: Hashable, work: Callable[..., T], *arguments: object) -> T:
        """An asker's jobs run one at a time, so that however long they are, others' go past."""
        if self._waiting[asker] >= self._most:
            raise Refusal("busy", Message("server-busy"))
        self._waiting[asker] += 1
        try:
            while earlier := self._running.get(asker):
                await asyncio.wait([earlier])
        finally:
            self._waiting -= Counter([asker])
        job = asyncio.create_task(self.run(work, *arguments))
        self._running[asker] = job
        job.add_done_callback(lambda _: self._running.pop(asker))
        return await asyncio.shield(job)  # Its thread works on, even if the asker goes away.

    def close(self) -> None:
        self._worker.close()


def _in_language(code: str, work: Callable[..., T], *arguments: object) -> T:
    with speaking(code):
        return work(*arguments)


class Lanes:
    """Workers are made for a number of jobs at once.

    In the pocket a `thinker` is another Python, so its work may only return its result. A
    `reader` has the files, but not NumPy.
    """

    def __init__(
        self,
        limits: Limits,
        thinker: Callable[[int], Worker] = Threads,
        reader: Callable[[int], Worker] = Threads,
    ) -> None:
        # A table has at most one bot's move, one outlook and one preparation waiting.
        self.play = Lane(thinker(8), 3 * limits.open_tables)
        self.hints = Lane(thinker(4), limits.waiting_hints)
        self.replays = Lane(reader(2), limits.open_tables)  # Opening, correcting and writing games.
        self.history = Lane(reader(limits.waiting_reviews), limits.waiting_reviews)
        self.chances = Lane(thinker(4), limits.waiting_chances)
        self.fair_starts = Lane(thinker(4), limits.waiting_chances)
        self._short_reviews = Lane(thinker(4), limits.waiting_reviews)
        self._long_reviews = Lane(thinker(2), limits.waiting_reviews)

    def reviewing(self, record: Record) -> Lane:
        return self._long_reviews if record.length > LONG_GAME else self._short_reviews

    def close(self) -> None:
        for lane in vars(self).values():
            lane.close()


def prepare(state: State) -> None:
    from threes.solver import background

    background.prepare(match_in_play(state))


def hint(state: State) -> Hint:
    from threes.coach import advice

    return advice.hint(state, wait=False)


def outlook(state: State) -> Outlook:
    from threes.coach import advice

    return advice.outlook(state, wait=False)


def judge(state: State, move: Move) -> Verdict | None:
    from threes.coach import advice

    return advice.judge(state, move, wait=False)


def review(record: Record) -> tuple[Review, Walk]:
    return walkthrough(record, wait=False)
