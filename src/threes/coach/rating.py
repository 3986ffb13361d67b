"""Play and dice, each rated apart from the other. `benchmarks.ratings` shows how bots come out."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from math import prod, sqrt

from threes.coach.choices import Choice
from threes.coach.report import Fortune, Play

ENOUGH = 0.1  # Choices show nothing while guessing would get them all right more often than this.
DOUBT = 0.03  # The benefit of it, so that one near miss does not condemn a kind of move.
# The shares of a random player's errors that make play no longer strong, and weak:
OVERALL = (0.1, 0.45)
# And the same for the kind of move that a player most fails to make. One who never banks gets
# every other choice right.
WORST = (0.7, 1.2)


class Unrated(Enum):
    FEW = auto()  # Guessing could have got every choice right.
    EASY = auto()  # So could one habit, such as never banking.
    IDLE = auto()  # The errors came where the game was all but settled.


def error_share(errors: Iterable[float], blinds: Iterable[float]) -> float:
    """0 for perfect play, and 1 for play at random."""
    return sum(errors) / blind if (blind := sum(blinds)) else 0.0


def rating(own: Sequence[Choice]) -> Play | Unrated:
    """A rating that the choices bear out, or else the reason for giving none."""
    if prod(choice.guess for choice in own) > ENOUGH:
        return Unrated.FEW
    play, grades = _by_errors(own), {choice.verdict.grade for choice in own}
    if play == "strong" and "blunder" in grades:
        return "fair"
    if play in ("perfect", "strong"):
        return play if _made_every_kind_of_move(own) else Unrated.EASY
    return play if any(choice.verdict.notable for choice in own) else Unrated.IDLE


def _made_every_kind_of_move(own: Sequence[Choice]) -> bool:
    """Someone who only ever rolls is right until a bank is due, and has shown nothing by it."""
    offered = {type(move) for choice in own for move in choice.state.moves()}
    return offered == {type(choice.verdict.move) for choice in own}


def _by_errors(own: Sequence[Choice]) -> Play:
    if not any(choice.error for choice in own):
        return "perfect"
    by_best: dict[type, list[Choice]] = defaultdict(list)
    for choice in own:
        by_best[type(choice.verdict.better)].append(choice)
    overall, worst = _share(own), max(_share(kind, DOUBT) for kind in by_best.values())
    ratings: tuple[Play, ...] = ("strong", "fair", "weak")
    return ratings[max(_passed(overall, OVERALL), _passed(worst, WORST))]


def fortune(swings: Sequence[tuple[float, float]]) -> Fortune | None:
    """From what each roll was worth beyond the average one, and the variance of that."""
    if not (spread := sqrt(sum(variance for _, variance in swings))):
        return None
    fortunes: tuple[Fortune, ...] = ("very unlucky", "unlucky", "ordinary", "lucky", "very lucky")
    return fortunes[_passed(sum(swing for swing, _ in swings) / spread, (-2, -1, 1, 2))]


def _share(choices: Sequence[Choice], doubt: float = 0.0) -> float:
    return error_share((c.error for c in choices), (doubt, *(c.blind for c in choices)))


def _passed(value: float, marks: Iterable[float]) -> int:
    return sum(value >= mark for mark in marks)
