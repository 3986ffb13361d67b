"""Midnight, also called 1-4-24."""

from threes.games.base import BuiltIn
from threes.games.die import Faces
from threes.games.matches.rounds import Rounds
from threes.games.turns.keep_one import KeepOne

QUALIFIERS = (1, 4)


def score(kept: Faces) -> int:
    return sum(kept) - sum(QUALIFIERS) if set(QUALIFIERS) <= set(kept) else 0


class Midnight(BuiltIn):
    name = "midnight"
    turn = KeepOne(
        6, score, running=True, needed=QUALIFIERS, folk_order=(6, 5, 4, 3, 2, 1), folk_keeps=2
    )
    match = Rounds()
    noise = (5.27, 1.5)
