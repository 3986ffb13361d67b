"""Sitting at the terminal game: opening it, pressing keys, and reading the screen."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass

from textual import events
from textual.keys import key_to_character
from textual.pilot import Pilot

from threes.games import GAMES
from threes.record.write import write_record
from threes.saved import SavedTable
from threes.table.seating import seated
from threes.tui.app import ThreesApp
from threes.tui.screens.game import GameScreen

PATIENCE = 120  # Only a failing test waits this long.
FROZEN = 10_000  # A pace at which no pause ever ends by itself.


def new_table(game, players, settings=None, seed=1, save_file=None, **how) -> SavedTable:
    table = SavedTable.new(GAMES[game], seated(players, GAMES[game]), settings, seed=seed, **how)
    return table.saved_to(save_file) if save_file else table


def turns(table: SavedTable) -> list[str]:
    return write_record(table.record).partition("\n\n")[2].splitlines()


@dataclass
class Sitting:
    app: ThreesApp
    pilot: Pilot

    @property
    def game(self):
        return next(s for s in self.app.screen_stack if isinstance(s, GameScreen))

    @property
    def director(self):
        return self.game.director

    @property
    def text(self) -> str:
        """What the screen shows."""
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def until(self, condition: Callable[[], object], interval=0.02) -> None:
        try:
            async with asyncio.timeout(PATIENCE):
                while not condition():
                    await asyncio.sleep(interval)
        except TimeoutError:
            raise AssertionError(f"Still waiting, with this on screen:\n{self.text}") from None

    async def sees(self, *words: str) -> None:
        await self.until(lambda: all(word in self.text for word in words))

    async def press(self, keys: str) -> None:
        for key in keys.split():
            self._send(key)
            await self._settled()

    async def click(self, words: str, nth: int = 0) -> None:
        """Click these words, on the first line that shows them or the nth after."""
        await self.sees(words)
        shown = None
        while shown != (shown := self.text):  # Until the layout has stopped moving.
            await asyncio.sleep(0.04)
            await self._settled()
        y, line = [(y, line) for y, line in enumerate(self.text.split("\n")) if words in line][nth]
        for action in (events.MouseDown, events.MouseUp):
            x = line.index(words)
            self.app.post_message(action(None, x, y, 0, 0, 1, False, False, False))
            await self._settled()

    async def type_ahead(self, keys: str) -> None:
        """Send keys with no pause between them."""
        for key in keys.split():
            self._send(key)
        await self._settled()

    async def rattle(self, keys: str) -> None:
        """Type ahead in a game, and wait until it wants more."""
        game = self.game
        await self.type_ahead(keys)
        await self.until(
            lambda: game.director.phase in ("asking", "over", "stuck") and not game.typed
        )

    def _send(self, key: str) -> None:
        self.app.post_message(events.Key(key, key_to_character(key)))

    async def _settled(self) -> None:
        """Let every queue drain.

        Pilot's own wait is slower, and can hang on a screen that the last key is taking down.
        """
        for _ in range(3):
            drained = asyncio.Event()
            self.app.call_later(drained.set)
            await self.until(drained.is_set, 0)
            await self.until(self._idle, 0)

    def _idle(self) -> bool:
        widgets = self.app.screen.walk_children(with_self=True)
        return all(widget.is_mounted and not widget.message_queue_size for widget in widgets)


@asynccontextmanager
async def sitting(table=None, pace=0.0, size=(80, 24)) -> AsyncIterator[Sitting]:
    app = ThreesApp(table, pace)
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause(0)
        yield Sitting(app, pilot)
