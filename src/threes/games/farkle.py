"""Farkle."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, Self

from threes.catalogue import Message
from threes.games.base import BuiltIn
from threes.games.die import Faces
from threes.games.events import keeps, without
from threes.games.matches.race import Race
from threes.games.settings import Setting
from threes.games.turns.keep_scoring import KeepScoring

UNIT = 50
UNLIKELY = 6000  # A turn that makes more is queried.
SCORING = Setting("farkle-scoring", "common", words=("common", "simple"))
OPENING = Setting("opening", 500, limits=(0, 2000), step=UNIT, offers=(500, 0, 1000))
# By how many there are of each face, most first.
COMBINATIONS = {
    (4,): 1000,
    (5,): 2000,
    (6,): 3000,
    (1, 1, 1, 1, 1, 1): 1500,
    (2, 2, 2): 1500,
    (4, 2): 1500,
    (3, 3): 2500,
}


@cache
def _as_one(scoring: str, faces: Faces) -> int:
    """What some dice score as a single combination."""
    shape = tuple(sorted(Counter(faces).values(), reverse=True))
    if shape == (1,):
        return {1: 100, 5: 50}.get(faces[0], 0)
    if shape == (3,):
        return 100 * faces[0] if faces[0] > 1 else 300 if scoring == "common" else 1000
    return COMBINATIONS.get(shape, 0) if scoring == "common" else 0


@cache
def worth(scoring: str, faces: Faces) -> int:
    """The best way to split the dice into combinations, or 0 if every way leaves a die out."""
    ways = [_as_one(scoring, faces)]
    for part in keeps(faces)[1:-1]:
        if (first := _as_one(scoring, part.faces)) and (
            rest := worth(scoring, without(faces, part))
        ):
            ways.append(first + rest)
    return max(ways)


@dataclass(frozen=True, kw_only=True)
class FarkleTurn(KeepScoring):
    opening: int = OPENING.field()
    scoring: str = SCORING.field()

    def checked(self) -> Self:
        return self  # Its settings give the worth, so there is no function to make a table of.

    def worth_of(self, faces: Faces) -> int:
        return worth(self.scoring, faces)

    def why_unlikely(self, points: int) -> Message | None:
        return Message("refusal-unlikely", points=points) if points > UNLIKELY else None


class Farkle(BuiltIn):
    name = "farkle"
    turn = FarkleTurn(6, sum, unit=UNIT)
    match = Race(10_000, finish="last-turn")
    noise = (2.39, 1.13)
    changes: ClassVar = {
        "target": {"limits": (UNIT, 20_000), "offers": (10_000, 5000, 2000)},
        "head-start": {"limits": (0, 20_000)},
    }
