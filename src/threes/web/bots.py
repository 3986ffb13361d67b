"""Playing the bots' moves at an open table."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from threes.hosted.refusal import Refusal, Refused
from threes.hosted.stored import StoredTable
from threes.table.change import Checked
from threes.web.presence import Presence
from threes.web.thinking import Lane

HURRIED = 0.15  # The share of each pause that is left when the bots are hurried.


class Pace:
    """The pauses between bots' moves, which a player may cut short."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._hurried = asyncio.Event()

    def hurry(self) -> None:
        self._hurried.set()

    def slow_down(self) -> None:
        self._hurried.clear()

    def length(self, turn_begun: bool) -> float:
        """In seconds. The pause before a turn is longer, to show how the last one ended."""
        usual = self.seconds if turn_begun else 1.5 * self.seconds
        return HURRIED * usual if self._hurried.is_set() else usual

    async def pause(self, turn_begun: bool) -> None:
        if self._hurried.is_set():
            await asyncio.sleep(self.length(turn_begun))
        else:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._hurried.wait(), self.length(turn_begun))


async def play_bots(
    stored: StoredTable,
    presence: Presence,
    lane: Lane,
    pace: Pace,
    apply: Callable[[Checked], None],
) -> None:
    """Until it is a person's turn, slowly enough to follow. Bots wait while nobody is looking."""
    table = stored.table
    while table.bot_to_move and presence.clients:
        version = stored.version
        await pace.pause(table.state.turn_begun)
        if stored.version != version:
            continue
        try:
            move = await lane.run_for(stored.arrangement.host, table.snapshot().bot_move, False)
            await stored.store.ready()
            if stored.version == version and presence.clients:
                apply(table.check_move(move))
        except Refusal as refusal:
            presence.tell(partial(Refused.of, refusal))
            await asyncio.sleep(5 * pace.seconds)
    pace.slow_down()
