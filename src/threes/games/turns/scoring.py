"""A game's scoring function, asked about every roll before play and kept as a table.

A table can be checked before play, compared, and sent to another process. So a cache knows when
a game has been edited, wherever the edit was, and a background solve needs none of its code.
"""

import hashlib
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import cycle, islice
from typing import Any

from threes.catalogue import Listed
from threes.errors import SettingError
from threes.escaping import printable, quoted
from threes.games.die import Die, Faces
from threes.games.events import rolls_of
from threes.games.settings import whole_number
from threes.games.turns.base import AnyTurn

MOST = 1000  # In the turn's units.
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
    turn: AnyTurn,
    sizes: Iterable[int],
    least: int = -MOST,
    words: tuple[str, ...] = (),
) -> Scoring:
    """For rolls of these sizes. It must give a score from `least` units, or one of `words`."""
    if isinstance(function, Scoring):
        return function
    if not callable(function):
        raise SettingError(f"{what} is a function of the faces rolled, not {quoted(function)}.")
    return _tabulated(what, function, turn.die, turn.unit, tuple(sizes), least, words)


@lru_cache(128)
def _tabulated(
    what: str,
    function: Callable[[Faces], object],
    die: Die,
    unit: int,
    sizes: tuple[int, ...],
    least: int,
    words: tuple[str, ...],
) -> Scoring:
    scores = range(least * unit, MOST * unit + 1, unit)

    def fault(faces: Faces, did: str) -> SettingError:
        return SettingError(f"For the dice {die.spelled(faces)}, {what} {did}.")

    def checked(faces: Faces) -> object:
        try:
            answer = function(faces)
        except Exception as error:
            raise fault(faces, printable(f"raised {type(error).__name__}: {error}")) from error
        number = None if isinstance(answer, str) else whole_number(answer)
        if number is not None and number in scores:
            return number
        if isinstance(answer, str) and answer in words:
            return answer
        kind = "a whole number" if unit == 1 else f"a multiple of {unit}"
        allowed = Listed([f"{kind} from {scores[0]:,} to {scores[-1]:,}", *map(repr, words)], "or")
        raise fault(faces, f"gave {printable(repr(answer)[:50])}. It must give {allowed}")

    rolls = [dice.faces for size in sizes for dice, _ in rolls_of(size, die)]
    table = {faces: checked(faces) for faces in rolls}
    for faces in islice(cycle(reversed(rolls)), max(QUESTIONS, len(rolls))):
        if (again := checked(faces)) != table[faces]:
            rule = "It must depend on the dice alone, with no randomness or memory of its own"
            raise fault(faces, f"gave {table[faces]!r} and then {again!r}. {rule}")
    return Scoring(table)
