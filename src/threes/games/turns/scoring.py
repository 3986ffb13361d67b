"""A game's scoring function, asked about every roll before play and kept as a table.

A table can be checked before play, compared, and sent to another process. So a cache knows when
a game has been edited, wherever the edit was, and a background solve needs none of its code.
"""

import hashlib
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations_with_replacement, cycle, islice
from typing import Any

from threes.errors import SettingError
from threes.escaping import printable, quoted
from threes.games.events import Faces, spelled
from threes.games.settings import whole_number
from threes.grammar import listed

MOST = 1000
QUESTIONS = 200  # At least, so that a random answer shows even in a table of six.


class Scoring:
    def __init__(self, table: dict[Faces, Any]) -> None:
        self.table = table
        self._digest = hashlib.sha256(repr(table).encode()).hexdigest()

    def __call__(self, faces: Faces) -> Any:
        return self.table[tuple(sorted(faces))]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scoring) and self._digest == other._digest

    def __hash__(self) -> int:
        return hash(self._digest)

    def __repr__(self) -> str:
        return f"Scoring({self._digest})"


def tabulated(
    what: str,
    function: Callable[[Faces], object],
    sides: Faces,
    sizes: Iterable[int],
    least: int = -MOST,
    words: tuple[str, ...] = (),
) -> Scoring:
    """For rolls of these sizes. It must give a whole number from `least`, or one of `words`."""
    if isinstance(function, Scoring):
        return function
    if not callable(function):
        raise SettingError(f"{what} is a function of the faces rolled, not {quoted(function)}.")
    return _tabulated(what, function, sides, tuple(sizes), least, words)


@lru_cache(128)
def _tabulated(
    what: str,
    function: Callable[[Faces], object],
    sides: Faces,
    sizes: tuple[int, ...],
    least: int,
    words: tuple[str, ...],
) -> Scoring:
    def checked(faces: Faces) -> object:
        try:
            answer = function(faces)
        except Exception as error:
            fault = printable(f"{type(error).__name__}: {error}")
            raise SettingError(f"For the dice {spelled(faces)}, {what} raised {fault}.") from error
        number = None if isinstance(answer, str) else whole_number(answer)
        if number is not None and least <= number <= MOST:
            return number
        if isinstance(answer, str) and answer in words:
            return answer
        allowed = listed([f"a whole number from {least:,} to {MOST:,}", *map(repr, words)], "or")
        raise SettingError(
            f"For the dice {spelled(faces)}, {what} gave {printable(repr(answer)[:50])}. "
            f"It must give {allowed}."
        )

    rolls = [faces for size in sizes for faces in combinations_with_replacement(sides, size)]
    table = {faces: checked(faces) for faces in rolls}
    for faces in islice(cycle(reversed(rolls)), max(QUESTIONS, len(rolls))):
        if (again := checked(faces)) != table[faces]:
            raise SettingError(
                f"For the dice {spelled(faces)}, {what} gave {table[faces]!r} and then {again!r}. "
                "It must depend on the dice alone, with no randomness or memory of its own."
            )
    return Scoring(table)
