"""Poker dice."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement

from threes.catalogue import Message
from threes.errors import IllegalMove, SettingError
from threes.escaping import quoted
from threes.games.base import BuiltIn
from threes.games.die import CARDS, Faces
from threes.games.events import Score
from threes.games.matches.rounds import Rounds
from threes.games.outcome import TurnEnd
from threes.games.turns.reroll import Held, Reroll

STRAIGHT = (5, 0)
# From the worst up, by how many there are of each face.
KINDS = {
    (1, 1, 1, 1, 1): "nothing",
    (2, 1, 1, 1): "pair",
    (2, 2, 1): "two-pairs",
    (3, 1, 1): "three-alike",
    STRAIGHT: "straight",
    (3, 2): "full-house",
    (4, 1): "four-alike",
    (5,): "five-alike",
}


def _read(hand: Faces) -> tuple[tuple[int, ...], Faces]:
    """A hand's kind, and its dice in the order that they are compared."""
    shape = tuple(sorted(Counter(hand).values(), reverse=True))
    if len(shape) == len(hand) == hand[-1] - hand[0] + 1:
        shape = STRAIGHT
    return shape, tuple(sorted(hand, key=lambda face: (hand.count(face), face), reverse=True))


@cache
def _hands() -> list[Faces]:
    """Every hand, the worst first."""

    def strength(hand: Faces) -> tuple[int, Faces]:
        shape, dice = _read(hand)
        return list(KINDS).index(shape), dice

    return sorted(combinations_with_replacement(CARDS.faces, 5), key=strength)


def rank(hand: Faces) -> int:
    """From 1, the worst hand, to 252."""
    return _hands().index(hand) + 1


def hand_ranked(rank: int) -> tuple[str, Faces] | None:
    """Its kind, and its dice in the order that they are compared."""
    if not 1 <= rank <= len(_hands()):
        return None
    shape, dice = _read(_hands()[rank - 1])
    return KINDS[shape], dice


@dataclass(frozen=True)
class PokerTurn(Reroll):
    has_points = False

    @property
    def landmarks(self) -> list[int]:
        kinds = [_read(hand)[0] for hand in _hands()]
        return [kinds.index(kind) + 1 for kind in KINDS]

    def written(self, hand: Held, score: Score) -> TurnEnd:
        raise IllegalMove(Message("refusal-hand-has-no-score"))

    def read_score(self, part: str, given: object) -> int:
        faces = re.findall(r"10|[^\s,]", given) if isinstance(given, str) else given
        if not isinstance(faces, Iterable) or len(faces := list(faces)) != self.dice:
            raise SettingError(Message("refusal-five-dice", part=part, given=quoted(given)))
        return rank(tuple(sorted(map(CARDS.read, faces))))


class PokerDice(BuiltIn):
    name = "poker-dice"
    turn = PokerTurn(5, rank, die=CARDS)
    match = Rounds()
    # `easy` wins 31%. With more noise it would stand on hands that have already lost.
    noise = (14.0, 1.93)
