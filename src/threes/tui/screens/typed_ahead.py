"""Keys that come while the table cannot take them wait, and are then pressed in order."""

from collections import deque
from typing import Protocol

from textual import events
from textual.app import App

from threes.catalogue import say
from threes.tui.screens.asides import Advice

SIGNS = {"enter": "⏎", "backspace": "⌫", "escape": "Esc", "up": "↑", "down": "↓"}
MOST_NAMED = 40


class Taker(Protocol):
    """The screen that the keys are meant for."""

    @property
    def app(self) -> App[object]: ...

    @property
    def is_busy(self) -> bool: ...

    def must_wait(self, key: events.Key) -> bool:
        """Whether this key has to wait, when none is waiting before it."""

    def leaves(self, key: events.Key) -> bool: ...

    def show_waiting(self) -> None: ...


class TypedAhead:
    def __init__(self, taker: Taker) -> None:
        self._taker = taker
        self._keys: deque[events.Key] = deque()
        self._pressing = False

    def __bool__(self) -> bool:
        return bool(self._keys)

    def __str__(self) -> str:
        signs = [SIGNS.get(key.key, key.key.title()) for key in self._keys]
        return " ".join([*signs[:MOST_NAMED], "…"] if len(signs) > MOST_NAMED else signs)

    def holds(self, key: events.Key) -> bool:
        """Keep a key that has just come, if it must wait, and say whether it was kept."""
        taker, screen = self._taker, self._taker.app.screen
        insists = taker.leaves(key) and any(map(taker.leaves, self._keys))
        if key.key == "ctrl+c":
            waits = False
        elif self._pressing:
            waits = True
        elif isinstance(screen, Advice):
            waits = not screen.is_answered_by(key)
        else:
            waits = self._at_table and not insists and (bool(self._keys) or taker.must_wait(key))
        if waits:
            self._keys.append(key)
            self._show()
        return waits

    def release(self) -> None:
        """Press the waiting keys, as far as they can be taken now."""
        in_sight = self._at_table or isinstance(self._taker.app.screen, Advice)
        if self._keys and in_sight and not self._pressing:
            self._pressing = True
            self._taker.app.call_later(self._press_next)

    def forget(self) -> None:
        """Name the waiting keys and drop them, since they were meant for another position."""
        if self._keys:
            app, title = self._taker.app, say("terminal-not-entered")
            app.notify(str(self), title=title, severity="warning", timeout=15, markup=False)
            self._keys.clear()
            self._taker.show_waiting()

    @property
    def _at_table(self) -> bool:
        screen: object = self._taker.app.screen
        return screen is self._taker

    async def _press_next(self) -> None:
        """Each key is a message of its own, so that all it sets off is done before the next."""
        app = self._taker.app
        if not self._keys or self._taker not in list[object](app.screen_stack):
            self._pressing = False
        elif self._can_take(self._keys[0]):
            await App.on_event(app, self._keys.popleft())  # It has been through our own checks.
            app.call_later(self._press_next)
        else:
            self._pressing = False
            self._show()

    def _can_take(self, key: events.Key) -> bool:
        if isinstance(screen := self._taker.app.screen, Advice):
            return screen.is_answered_by(key)
        return not (self._at_table and self._taker.is_busy)

    def _show(self) -> None:
        if isinstance(screen := self._taker.app.screen, Advice) and not self._pressing:
            screen.show_waiting(str(self), self._keys[-1].time)
        self._taker.show_waiting()
