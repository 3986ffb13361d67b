"""Farkle."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, Self

from threes.catalogue import Message
from threes.games.base import BuiltIn
from threes.games.die import Faces
from threes.games.events import keeps, rolls_of, without
from threes.games.matches.race import Race
from threes.games.settings import Needs, Setting
from threes.games.turns.keep_scoring import KeepScoring, Picking

UNIT = 50
SINGLES = {1: 100, 5: 50}
FLAT = {4: 1000, 5: 2000, 6: 3000}
TIMES_THE_THREE = {"double": {4: 2, 5: 4, 6: 8}, "add": {4: 2, 5: 3, 6: 4}}
UNLIKELY = 3000  # A turn is queried if it makes this much more than the best roll can.

SIMPLE = Needs.setting("scoring", "simple")
SCORING = Setting("farkle-scoring", "common", words=("common", "simple"))
OPENING = Setting("opening", 500, limits=(0, 2000), step=UNIT, offers=(500, 0, 1000))
HOT_DICE = Setting("hot-dice", "may", words=("may", "must"), rare=True)
MORE_ALIKE = Setting(
    "more-alike",
    "flat",
    words=("flat", "double", "add", "parts"),
    default_with=(SIMPLE, "parts"),
)


def _line(name: str, common: int, simple: int, *offers: int) -> Any:
    """A line of the table has a default under each scoring."""
    line = Setting(name, common, limits=(0, 10_000), step=UNIT, offers=offers)
    return line.field(default_with=(SIMPLE, simple))


@dataclass(frozen=True, kw_only=True)
class FarkleTurn(KeepScoring):
    parts = (*KeepScoring.parts, "farkles")  # Its race counts them.

    opening: int = OPENING.field()
    scoring: str = SCORING.field()  # It only gives the defaults of the lines below.
    three_ones: int = _line("three-ones", 300, 1000, 300, 1000)
    more_alike: str = MORE_ALIKE.field()
    straight: int = _line("straight", 1500, 0, 0, 1000, 1500)
    short_straight: int = _line("short-straight", 0, 0, 0, 500, 750)
    three_pairs: int = _line("three-pairs", 1500, 0, 0, 750, 1500)
    four_and_pair: int = _line("four-and-pair", 1500, 0, 0, 750, 1500)
    two_triples: int = _line("two-triples", 2500, 0, 0, 1500, 2500)
    hot_dice: str = HOT_DICE.field()

    def checked(self) -> Self:
        return self  # Its settings give the worth, so there is no function to make a table of.

    def must_roll(self, hand: Picking) -> bool:
        return self.hot_dice == "must" and hand.total > 0 and not (hand.kept or hand.roll)

    def worth_of(self, faces: Faces) -> int:
        return _best_split(self, faces)

    def as_one(self, faces: Faces) -> int:
        """What some dice score as a single line of the table."""
        match sorted(Counter(faces).values(), reverse=True):
            case [count]:
                return self._alike(faces[0], count)
            case [1, 1, 1, 1, 1, 1]:
                return self.straight
            case [1, 1, 1, 1, 1] if max(faces) - min(faces) == 4:
                return self.short_straight
            case [2, 2, 2]:
                return self.three_pairs
            case [4, 2]:
                return self.four_and_pair
            case [3, 3]:
                return self.two_triples
        return 0

    def _alike(self, face: int, count: int) -> int:
        three = self.three_ones if face == 1 else 100 * face
        if count <= 3:
            return {1: SINGLES.get(face, 0), 3: three}.get(count, 0)
        if self.more_alike in TIMES_THE_THREE:
            return three * TIMES_THE_THREE[self.more_alike][count]
        return FLAT[count] if self.more_alike == "flat" else 0

    def why_unlikely(self, points: int) -> Message | None:
        if points <= FLAT[6] + UNLIKELY:
            return None
        best = max(self.worth_of(dice.faces) for dice, _ in rolls_of(self.dice, self.die))
        return Message("refusal-unlikely", points=points) if points > best + UNLIKELY else None


@lru_cache(8192)
def _best_split(turn: FarkleTurn, faces: Faces) -> int:
    """The most that the dice score as lines of the table, or 0 if every way leaves a die out."""
    ways = [turn.as_one(faces)]
    for part in keeps(faces)[1:-1]:
        if (first := turn.as_one(part.faces)) and (rest := _best_split(turn, without(faces, part))):
            ways.append(first + rest)
    return max(ways)


class Farkle(BuiltIn):
    name = "farkle"
    turn = FarkleTurn(6, sum, unit=UNIT)
    match = Race(10_000, finish="last-turn")
    noise = (2.39, 1.13)
    changes: ClassVar = {
        "target": {"limits": (UNIT, 20_000), "offers": (10_000, 5000, 2000)},
        "head-start": {"limits": (0, 20_000)},
    }
