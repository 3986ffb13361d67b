"""A small memo. `lru_cache` on a method would tie its owner into a cycle, and keep it alive.

It has no lock, since solutions are pickled and forked. At worst, two threads make the same value.
"""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class Recent(Generic[T]):
    def __init__(self, room: int, size_of: Callable[[T], int] | None = None) -> None:
        """Each value takes one place in the room, or `size_of` places. None is never kept."""
        self._room, self._size_of, self._taken = room, size_of, 0
        self._known: dict[Hashable, tuple[T, int]] = {}  # The last that was used is last.

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        if (known := self._known.pop(key, None)) is None:
            if (made := make()) is None:
                return made
            known = made, self._size_of(made) if self._size_of else 1
            self._taken += known[1]
            if self._taken > self._room:
                self._make_room(known[1])
        self._known[key] = known
        return known[0]

    def _make_room(self, wanted: int) -> None:
        """The oldest go, with some to spare, so that a large memo is seldom gone through."""
        self._taken = wanted
        for key, (_, size) in reversed(self._known.copy().items()):
            if (wanted := wanted + size) > self._room - self._room // 8:
                self._known.pop(key, None)
            else:
                self._taken = wanted
