"""Play and dice, each rated apart from the other. `benchmarks.ratings` shows how bots come out."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from math import prod, sqrt
from typing import Literal

from threes.coach.choices import Choice
from threes.coach.facts import Fortune, Play

ENOUGH = 0.1  # Choices show nothing while guessing would get them all right more often than this.
# This much error is forgiven in each kind of move, so that one near miss does not condemn it.
ALLOWANCE = 0.03
# The shares of a random player's errors that make play no longer strong, and weak:
OVERALL = (0.1, 0.45)
# And the same for the kind of move that a player most fails to make. One who never banks gets
# every other choice right.
WORST = (0.7, 1.2)


Unrated = Literal[
    "no-choices",
    "few",  # Guessing could have got every choice right.
    "easy",  # So could one habit, such as never banking.
    "idle",  # The errors came where the game was all but settled.
    "helped",  # Too few choices were the player's own.
]


def error_share(errors: Iterable[float], blinds: Iterable[float]) -> float:
    """0 for perfect play, and 1 for play at random."""
    return sum(errors) / blind if (blind := sum(blinds)) else 0.0


def rating(own: Sequence[Choice], helped: int) -> tuple[Play, None] | tuple[None, Unrated]:
    """A rating that the choices bear out, or else the reason for giving none."""
    if prod(choice.guess for choice in own) > ENOUGH:
        return None, "helped" if helped else "few" if own else "no-choices"
    play, grades = _by_errors(own), {choice.verdict.grade for choice in own}
    if play == "strong" and "blunder" in grades:
        return "fair", None
    if play in ("perfect", "strong"):
        if _made_every_kind_of_move(own):
            return play, None
        return None, "helped" if helped else "easy"
    return (play, None) if any(choice.verdict.notable for choice in own) else (None, "idle")


def _made_every_kind_of_move(own: Sequence[Choice]) -> bool:
    """Someone who only ever rolls is right until a bank is due, and has shown nothing by it."""
    offered = {type(move) for choice in own for move in choice.verdict.position.moves()}
    return offered == {type(choice.verdict.move) for choice in own}


def _by_errors(own: Sequence[Choice]) -> Play:
    if not any(choice.error for choice in own):
        return "perfect"
    by_best: dict[type, list[Choice]] = defaultdict(list)
    for choice in own:
        by_best[type(choice.verdict.better)].append(choice)
    overall, worst = _share(own), max(_share(kind, ALLOWANCE) for kind in by_best.values())
    ratings: tuple[Play, ...] = ("strong", "fair", "weak")
    return ratings[max(_passed(overall, OVERALL), _passed(worst, WORST))]


def fortune(swings: Sequence[tuple[float, float]]) -> Fortune | None:
    """From what each roll was worth beyond the average one, and the variance of that."""
    if not (spread := sqrt(sum(variance for _, variance in swings))):
        return None
    fortunes: tuple[Fortune, ...] = ("very unlucky", "unlucky", "ordinary", "lucky", "very lucky")
    return fortunes[_passed(sum(swing for swing, _ in swings) / spread, (-2, -1, 1, 2))]


def _share(choices: Sequence[Choice], allowance: float = 0.0) -> float:
    return error_share((c.error for c in choices), (allowance, *(c.blind for c in choices)))


def _passed(value: float, marks: Iterable[float]) -> int:
    return sum(value >= mark for mark in marks)
