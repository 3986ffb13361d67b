"""What the coach has to say, as plain values that every front end shows in its own way."""

from dataclasses import dataclass
from typing import Literal

from threes.display import Displayed
from threes.games.events import Move
from threes.record.model import Help

# A chance of winning; or, alone, the mean turns or score of the whole game.
Unit = Literal["win", "turns", "score"]
Method = Literal["exact", "approximate"]
Severity = Literal["best", "fine", "slip", "mistake", "blunder"]
Play = Literal["perfect", "strong", "fair", "weak"]
Fortune = Literal["very unlucky", "unlucky", "ordinary", "lucky", "very lucky"]

LISTED_MOVES = 8


@dataclass(frozen=True)
class Outlook:
    values: tuple[float, ...]  # By seat.
    unit: Unit
    method: Method


@dataclass(frozen=True)
class Hint(Displayed):
    best: Move
    moves: dict[Move, float]  # Best first, each valued for the player to move.
    unit: Unit
    method: Method
    sentence: str  # For a child to read.
    note: str = ""  # What the values mean, where that is not a chance of winning.

    @property
    def help(self) -> Help:
        """What the record notes once a player has seen it."""
        return Help(None if self.method == "exact" else self.best)

    def worth_listing(self) -> dict[Move, float]:
        """The first few moves, and of those that have next to no chance, only one."""
        listed: dict[Move, float] = {}
        for move, value in list(self.moves.items())[:LISTED_MOVES]:
            listed[move] = value
            if self.unit == "win" and value < 0.0005 and len(listed) > 1:
                break
        return listed


@dataclass(frozen=True)
class Verdict:
    """One choice, graded."""

    move: Move
    better: Move
    cost: float  # Never negative.
    grade: Severity
    sentence: str  # What was done, what was better, and what it cost.
    method: Method

    @property
    def notable(self) -> bool:
        """Whether a review should point it out."""
        return self.grade not in ("best", "fine")

    @property
    def warning(self) -> str | None:
        """What a tutor says, if anything. It does not give the answer away."""
        how_much = {"mistake": "a better", "blunder": "a much better"}.get(self.grade)
        return how_much and f"There is {how_much} move here. Can you find it?"

    @property
    def help(self) -> Help:
        """What the record notes once a player has had the warning."""
        return Help(None if self.method == "exact" else self.better, stopped=(self.move,))


@dataclass(frozen=True)
class Mistake(Verdict):
    turn: int  # Counts everyone's turns from 1.
    event: int  # Counts the record's events from 0.
    position: str  # In words, with the round or the player's own turn, as a scorecard has it.
    stopped: bool  # The tutor stopped it, so it cost nothing in this game.


@dataclass(frozen=True)
class Habit:
    """A player's notable mistakes of one kind."""

    name: str
    count: int
    cost: float
    sentence: str


@dataclass(frozen=True)
class Tally:
    """How often something came up, beside the range that fair dice give 95 times in 100."""

    what: str
    count: int
    out_of: int
    fair: tuple[int, int]
    sentence: str


@dataclass(frozen=True)
class Account:
    """One player's game: `start + luck - lost + gifted = end`.

    Where less is better, as with turns, `lost` is negative: mistakes push the figure up.
    """

    start: float
    luck: float
    lost: float  # By their own choices.
    gifted: float  # By other players' choices, a stand-in's and the coach's among them.
    end: float
    play: Play | None  # None with too little to go on.
    dice: Fortune | None
    habits: tuple[Habit, ...]  # Costliest first.
    mistakes: tuple[Mistake, ...]  # Every own move short of the best, costliest first.
    decisions: int  # Choices that were graded; a forced move is none.
    helped: int  # Those of them that followed a hint or the tutor.
    ungraded: int  # Turns entered as a bare result.
    tally: Tally | None
    sentence: str = ""  # The play, the dice, and what came of them.
    counts: str = ""  # How many choices were the best.
    banking: str = ""  # That the player never banked, if so.

    @property
    def remarks(self) -> list[str]:
        """The sentences that follow the first."""
        habits = (habit.sentence for habit in self.habits)
        tally = self.tally.sentence if self.tally else ""
        return list(filter(None, [self.banking, *habits, self.counts, tally]))

    @property
    def notable(self) -> list[Mistake]:
        """The mistakes to show, as they were made."""
        return sorted((m for m in self.mistakes if m.notable), key=lambda mistake: mistake.event)


@dataclass(frozen=True)
class Review(Displayed):
    players: dict[str, Account]
    unit: Unit
    method: Method
    chart: tuple[tuple[float, ...], ...]  # Each seat's value at the start and after every turn.
    stages: tuple[str, ...]  # For each of those, "Start", or its turn or round as the card has it.
    notes: tuple[str, ...]  # To be shown with the figures.
    finished: bool


def shown(value: float, unit: Unit, method: Method = "exact", signed: bool = False) -> str:
    """A value for people. An estimate is marked, and only a certainty shows as 0% or 100%."""
    sign, places = "+z" if signed else "z", _places(unit, method)
    mark = "" if method == "exact" else "≈ " if signed else "≈"  # "≈-" reads as one symbol.
    if unit != "win":
        return f"{mark}{value:{sign}.{places}f}"
    step, percent = 10**-places, f".{places - 2}%"
    if not signed and 0 < value < step / 2:
        return f"{mark}<{step:{percent}}"
    if not signed and 1 - step / 2 <= value < 1 - 1e-12:
        return f"{mark}>{1 - step:{percent}}"
    return f"{mark}{value:{sign}{percent}}"


def ledger(account: Account, review: Review) -> tuple[str, ...]:
    """Start, luck, own choices, others' choices and end, rounded so that they still add up."""
    unit, method = review.unit, review.method
    scale = 10 ** _places(unit, method)
    changes = [scale * change for change in (account.luck, -account.lost, account.gifted)]
    start, end = round(scale * account.start), round(scale * account.end)
    rounded = [round(change) for change in changes]
    while short := end - start - sum(rounded):
        step = 1 if short > 0 else -1
        moved = [index for index, change in enumerate(changes) if change] or [0]
        rounded[max(moved, key=lambda index: step * (changes[index] - rounded[index]))] += step
    result = shown(end / scale, unit, method)
    return (
        shown(start / scale, unit, method),
        *(shown(change / scale, unit, method, signed=True) for change in rounded),
        result.removeprefix("≈") if review.finished else result,  # A result is no estimate.
    )


def stage_marks(review: Review, most: int = 7) -> dict[int, str]:
    """Labels for a chart: evenly chosen turns or rounds, each at the row where it ends."""
    stages = review.stages
    ends = [row for row, stage in enumerate(stages) if stages[row + 1 : row + 2] != (stage,)]
    return {row: stages[row] for row in ends[:: -(-len(ends) // most)]}


def _places(unit: Unit, method: Method) -> int:
    """Decimal places. An estimate is shown no finer than it is known."""
    return (3 if unit == "win" else 2) - (method != "exact")
