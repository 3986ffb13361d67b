"""What a game is worth before anyone has rolled."""

from dataclasses import dataclass
from typing import Any

from threes.coach.report import Method
from threes.solver.solution import Solution


@dataclass(frozen=True)
class Answer:
    method: Method
    win: tuple[float, ...] | None = None  # By seat; None for one player.
    mean_turns: float | None = None
    mean_score: float | None = None
    residual: float | None = None  # How much values were still moving, if they did not settle.


def answer(solution: Solution[Any]) -> Answer:
    seats, values = solution.rules.seats, solution.values(solution.rules.start())
    if solution.unit == "win":
        return Answer(solution.method, win=values, residual=solution.residual or None)
    if solution.unit == "turns":
        return Answer(solution.method, mean_turns=values[0])
    if seats == 1:
        return Answer(solution.method, mean_score=values[0])
    # Players who all ignore each other have equal chances; best play for the win is not solved.
    return Answer("approximate", win=(1 / seats,) * seats, mean_score=values[0])
