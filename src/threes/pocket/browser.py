"""What the pocket's Python asks of the browser. The workers in `page/js/pocket` provide it."""

from collections.abc import Awaitable
from typing import Protocol

from threes.pocket.folder import Block


class Browser(Protocol):
    def tell(self, socket: int, text: str) -> object:
        """Hand the page a socket's message."""

    def store(self, blocks: list[Block], vital: bool) -> Awaitable[bool]:
        """Whether all were stored, or else none. If they are vital, a failure stops the game."""

    def think(self, job: bytes) -> Awaitable[bytes]:
        """Have the coach's worker do a job."""
