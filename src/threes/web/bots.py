"""Playing the bots' moves at an open table."""

import asyncio
from collections.abc import Callable
from functools import partial

from threes.hosted.refusal import Refusal, Refused
from threes.hosted.stored import StoredTable
from threes.table.change import Checked
from threes.web.presence import Presence
from threes.web.thinking import Lane


async def play_bots(
    stored: StoredTable,
    presence: Presence,
    lane: Lane,
    pace: float,
    apply: Callable[[Checked], None],
) -> None:
    """Until it is a person's turn, slowly enough to follow. Bots wait while nobody is looking."""
    table = stored.table
    while table.bot_to_move and presence.clients:
        version = stored.version
        await asyncio.sleep(pace if table.state.turn_begun else 1.5 * pace)
        if stored.version != version:
            continue
        try:
            move = await lane.run_for(stored.arrangement.host, table.snapshot().bot_move, False)
            await stored.store.ready()
            if stored.version == version and presence.clients:
                apply(table.check_move(move))
        except Refusal as refusal:
            presence.tell(partial(Refused.of, refusal))
            await asyncio.sleep(5 * pace)
