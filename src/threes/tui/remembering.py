"""The history, for the screens. It is read in a thread, so that a long one freezes nothing."""

import asyncio
from collections.abc import Callable

from threes.catalogue import say
from threes.history.grading import grade
from threes.history.history import History
from threes.hosted.history import history_of
from threes.tui.threads import in_thread

Tell = Callable[[str], None]

MOMENT = 0.3  # Seconds of work at a time, so that leaving a screen stops it.


async def read_history(tell: Tell) -> History:
    """`tell` is given a sentence now and then, if this takes long."""
    history, shares = history_of(), [0.0]
    reading = asyncio.ensure_future(in_thread(lambda: history.games(shares.append)))
    while not (await asyncio.wait([reading], timeout=MOMENT))[0]:
        tell(say("terminal-reading-games", percent=round(100 * shares[-1])))
    reading.result()
    return history


async def go_over(history: History, name: str, tell: Tell) -> None:
    while (share := await in_thread(lambda: grade(history, name, False, MOMENT))) < 1:
        tell(say("terminal-grading-games", name=name, percent=round(100 * share)))
