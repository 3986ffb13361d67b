"""Yacht: three rolls a turn, and twelve boxes to fill."""

from dataclasses import dataclass
from functools import cached_property, partial

from threes.games.base import BuiltIn
from threes.games.die import PIPS, Faces
from threes.games.matches.scorecard import Scorecard
from threes.games.settings import Setting
from threes.games.turns.reroll import Bonus, Reroll, Scorer

NUMBERS = ("ones", "twos", "threes", "fours", "fives", "sixes")
OTHER_NAMES = {
    "aces": "ones",
    "deuces": "twos",
    "small-straight": "little-straight",
    "large-straight": "big-straight",
    "chance": "choice",
}
SCORING = Setting("yacht-scoring", "classic", words=("classic", "modern"))
BONUS = Bonus(NUMBERS, at=63, points=35)


def _only(face: int, hand: Faces) -> int:
    return face * hand.count(face)


def _alike(hand: Faces) -> int:
    """The most dice of one face, where that is three or more: the middle die is one of them."""
    return hand.count(hand[2])


def _full_house(hand: Faces) -> bool:
    return _alike(hand) == 3 and len(set(hand)) == 2


def _in_a_row(hand: Faces, length: int) -> bool:
    return any(set(range(low, low + length)) <= set(hand) for low in hand)


CLASSIC: dict[str, Scorer] = {
    **{box: partial(_only, face) for box, face in zip(NUMBERS, PIPS.faces, strict=True)},
    "full-house": lambda hand: sum(hand) if _full_house(hand) else 0,
    "four-of-a-kind": lambda hand: 4 * hand[2] if _alike(hand) >= 4 else 0,
    "little-straight": lambda hand: 30 if hand == (1, 2, 3, 4, 5) else 0,
    "big-straight": lambda hand: 30 if hand == (2, 3, 4, 5, 6) else 0,
    "choice": sum,
    "yacht": lambda hand: 50 if _alike(hand) == 5 else 0,
}
MODERN: dict[str, Scorer] = {
    "full-house": lambda hand: sum(hand) if _full_house(hand) or _alike(hand) == 5 else 0,
    "four-of-a-kind": lambda hand: sum(hand) if _alike(hand) >= 4 else 0,
    "little-straight": lambda hand: 15 if _in_a_row(hand, 4) else 0,
    "big-straight": lambda hand: 30 if _in_a_row(hand, 5) else 0,
}


@dataclass(frozen=True, kw_only=True)
class YachtTurn(Reroll):
    scoring: str = SCORING.field()

    def __post_init__(self) -> None:
        object.__setattr__(self, "bonus", BONUS if self.scoring == "modern" else None)

    @cached_property
    def scorers(self) -> dict[str, Scorer]:
        modern = Reroll(self.dice, boxes=MODERN).checked().boxes if self.bonus else ()
        return dict(self.boxes) | dict(modern)

    def box_named(self, name: str) -> str:
        return OTHER_NAMES.get(name, name)


class Yacht(BuiltIn):
    name = "yacht"
    turn = YachtTurn(5, boxes=CLASSIC, prize="yacht")
    match = Scorecard()
    noise = (1.53, 0.63)
