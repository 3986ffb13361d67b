"""The web table's rooms, as they are with one device, no threads and no disk."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

from threes.files import data_folder
from threes.hosted import DATABASE
from threes.hosted.store import Store
from threes.pocket import jobs
from threes.web.limits import Limits, Rate
from threes.web.rooms import PACE, Rooms
from threes.web.thinking import Lanes, Worker

T = TypeVar("T")
Think = Callable[[bytes], Awaitable[bytes]]

# Rates keep a server's visitors from crowding each other out, and here there is only one.
ANY = Rate(10**9, 1)
LIMITS = Limits(requests=ANY, wrong_codes=ANY, new_tables=ANY, imports=ANY, messages=ANY)


def open_rooms(think: Think | None = None, pace: float = PACE) -> Rooms:
    """Without another Python to `think`, this one does."""
    thinker, reader = _Elsewhere(think) if think else _InPlace(), _InPlace()
    lanes = Lanes(LIMITS, lambda _: thinker, lambda _: reader)
    return Rooms(_Store(data_folder() / DATABASE), LIMITS, pace, lanes)


class _Store(Store):
    """Its one file is whole after every change, and no disk lies under it to be waited for."""

    JOURNAL = "MEMORY"

    async def synced(self) -> None:
        pass

    async def checkpoint(self) -> None:
        pass


class _InPlace(Worker):
    async def do(self, work: Callable[[], T]) -> T:
        return work()


@dataclass
class _Elsewhere(Worker):
    think: Think

    async def do(self, work: Callable[[], T]) -> T:
        return await jobs.send(work, self.think)
