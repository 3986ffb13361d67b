"""The terminal game, by its keys."""

import asyncio
import gc
import threading
from contextlib import asynccontextmanager
from pathlib import Path

from tests.english.games import PUSH, SAMPLES
from tests.history.keeping import save
from tests.tui.playing import new_table, sitting
from threes.catalogue import language_names
from threes.saved import SavedTable

SIZE = (100, 44)  # So that little is scrolled out of sight.
ENDING = {"push": "b", "yacht": "down enter", "farkle": "a b", "poker-dice": "b"}


def in_front(at):
    """The screen or, if a dialog is open, only that. The languages' names are left out."""
    for dialog in at.app.screen.query("#dialog"):
        left, top, right, bottom = dialog.region.corners
        return "\n".join(line[left:right] for line in at.text.splitlines()[top:bottom])
    return at.text.replace(f"{' · '.join(language_names().values())} (L)", "<…> (L)")


@asynccontextmanager
async def seated(place, screens, table=None):
    """Gives a function that presses groups of keys, and notes the screen after each group."""
    threads = set(threading.enumerate())

    async def at_rest():
        shown, looks = None, 0
        while looks < 2:
            await asyncio.sleep(0.02)  # Longer than Textual waits to redraw.
            if set(threading.enumerate()) - threads:
                looks = 0
            else:
                await at.type_ahead("")  # Every queue drains.
                looks = looks + 1 if shown == (shown := at.text) else 0

    async def press(*groups):
        for keys in groups:
            await at.press(keys)
            await at_rest()
            if keys != "escape":  # That only goes back to what has been seen.
                screens.append((f"{place}: {keys or 'at first'}", in_front(at)))
            at.app.clear_notifications()  # Or they would fade by the clock.

    async with sitting(table, size=SIZE) as at:
        await press("")
        yield press


async def visit(screens):
    Path("terminal.json").write_text('{"animation": false}')
    async with seated("home", screens) as press:
        await press("h", "escape", "question_mark", "escape", "a", "escape", "n")
    for sample in SAMPLES:
        sample.solve()
        table = new_table(sample.game, ["Ann", "bot:random"], sample.settings, seed=7)
        async with seated(f"{sample.name}, the program's dice", screens, table) as press:
            await press("space", "h")
        table = SavedTable.resume(save(sample.record(-1), sample.name))
        async with seated(f"{sample.name}, real dice", screens, table) as press:
            await press(sample.keys, ENDING.get(sample.game, "enter"), "v")
    table = SavedTable.resume(save(PUSH.record(2).replace("2020", "2019"), "unfinished"))
    async with seated("dialogs", screens, table) as press:
        await press("7", "t", "7 0 0 enter", "escape", "escape", "c", "enter", "6 b")
        await press("escape", "escape", "p", "a", "escape", "t", "escape", "e", "escape", "escape")
        await press("o", "down down space", "escape", "2", "b", "escape", "u")
    async with seated("looking back", screens) as press:
        await press("r", "escape", "h", "down enter", "d", "escape", "escape", "i", "escape")
        await press("escape", "s", "enter", "enter", "p", "b", "escape")


def tour():
    gc.set_threshold(200_000)  # As the command does, for speed.
    asyncio.run(visit(screens := []))
    yield from screens
