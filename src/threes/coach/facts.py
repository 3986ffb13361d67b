"""What the coach finds, as numbers and facts. `present` puts them into words."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from threes.display import Displayed
from threes.games.base import State
from threes.games.events import Move

if TYPE_CHECKING:
    from threes.record.model import Help

# A chance of winning; or, alone, the mean turns or score of the whole game.
Unit = Literal["win", "turns", "score"]
Method = Literal["exact", "approximate"]
Severity = Literal["best", "fine", "slip", "mistake", "blunder"]
Play = Literal["perfect", "strong", "fair", "weak"]
Fortune = Literal["very unlucky", "unlucky", "ordinary", "lucky", "very lucky"]
# Each seat's value at the start and after every turn; None before they join and after they leave.
Chart = tuple[tuple[float | None, ...], ...]


@dataclass(frozen=True)
class Outlook:
    values: tuple[float, ...]  # By seat.
    unit: Unit
    method: Method


class Reason(NamedTuple):
    """Why a move is the best, or a remark on it. `coach.reasons` says when each one holds."""

    name: str
    points: int = 0  # That are needed, at stake, or to be scored.
    risk: float = 0.0  # The chance that the next roll loses points.
    face: int | None = None  # That does so, if only one does.
    until: int = 0  # Rolling on is best below this turn total, and banking once it is reached.
    other: Move | None = None  # That the best move is set beside.
    means: tuple[float, float] = (0.0, 0.0)  # Those two's mean scores, or chances of a hand.


@dataclass(frozen=True)
class Hint(Displayed):
    position: State
    best: Move
    moves: dict[Move, float]  # Best first, each valued for the player to move.
    unit: Unit
    method: Method
    reason: Reason
    remarks: tuple[Reason, ...]  # What else a player can carry to a real table.

    @property
    def help(self) -> "Help":
        """What the record notes once a player has seen it."""
        from threes.record.model import Help

        return Help(None if self.method == "exact" else self.best)


@dataclass(frozen=True)
class Verdict:
    """One choice, graded."""

    position: State
    move: Move
    better: Move
    cost: float  # Never negative.
    grade: Severity
    values: tuple[float, float]  # To the mover: of the better move, and of this one.
    unit: Unit
    method: Method

    @property
    def notable(self) -> bool:
        """Whether a review should point it out."""
        return self.grade not in ("best", "fine")

    @property
    def serious(self) -> bool:
        """Whether the tutor should stop it."""
        return self.grade in ("mistake", "blunder")

    @property
    def help(self) -> "Help":
        """What the record notes once a player has had the tutor's warning."""
        from threes.record.model import Help

        return Help(None if self.method == "exact" else self.better, stopped=(self.move,))


@dataclass(frozen=True)
class Habit:
    """A player's notable mistakes of one kind."""

    name: str
    count: int
    cost: float
    stopped: int  # How many of them the tutor stopped.


@dataclass(frozen=True)
class Tally:
    """How often something came up, beside what fair dice give."""

    busts: bool  # Whether it counts the rolls that bust. Otherwise, the dice with the lucky face.
    face: int | None  # The lucky one, or the only one that busts.
    count: int
    out_of: int
    usual: int
    fair: tuple[int, int]  # The range of 95 counts in 100.


@dataclass(frozen=True)
class Figures:
    """One player's game: `start + luck - lost + gifted = end`.

    Where less is better, as with turns, `lost` is negative: mistakes push the figure up.
    """

    start: float
    luck: float
    lost: float  # By their own choices.
    gifted: float  # By others' choices: a stand-in's, the coach's, and those to join or leave.
    end: float
    play: Play | None  # None with too little to go on.
    dice: Fortune | None
    habits: tuple[Habit, ...]  # Costliest first.
    decisions: int  # Choices that were graded; a forced move is none.
    helped: int  # Those of them that followed a hint or the tutor.
    ungraded: int  # Turns entered as a bare result.
    tally: Tally | None
