"""A player's wins are split as their reviews split each game."""

from collections.abc import Sequence
from dataclasses import dataclass

from threes.history.grading import Graded


@dataclass(frozen=True)
class Split:
    """The reviews' figures are summed, in wins: `start + luck - lost + gifted = end`."""

    games: int
    wins: int
    start: float
    luck: float
    lost: float
    gifted: float
    end: float  # Unlike `wins`, it has a part of a shared win, and the chance at an early end.
    exact: bool
    all_dice: bool  # Whether every turn had its dice. The rest count as luck.


def split(reviewed: Sequence[Graded], wins: int) -> Split | None:
    if not reviewed:
        return None
    start, luck, lost, gifted, end = map(sum, zip(*(own.ledger for own in reviewed), strict=True))
    exact, all_dice = all(own.exact for own in reviewed), all(own.all_dice for own in reviewed)
    return Split(len(reviewed), wins, start, luck, lost, gifted, end, exact, all_dice)
