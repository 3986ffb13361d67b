"""What a game is worth before anyone has rolled."""

from dataclasses import dataclass, replace
from typing import Any

from threes.coach.facts import Method
from threes.games.base import Rules
from threes.solver.fair import fair_starts
from threes.solver.solution import Solution


@dataclass(frozen=True)
class Answer:
    method: Method
    win: tuple[float, ...] | None = None  # By seat; None for one player.
    mean_turns: float | None = None
    mean_score: float | None = None
    residual: float | None = None  # How much values were still moving, if they did not settle.
    head_start: tuple[int, ...] | None = None  # By seat, if the fair ones were asked for.


def answer(solution: Solution[Any], rules: Rules) -> Answer:
    if solution.unit == "win":
        chances, residual = solution.first_chances(rules), solution.residual or None
        return Answer(solution.method, chances, mean_score=solution.best_mean, residual=residual)
    value = solution.values(rules.start())[0]
    if solution.unit == "turns":
        return Answer(solution.method, mean_turns=value)
    return Answer(solution.method, mean_score=value)


def fair_answer(solution: Solution[Any], rules: Rules) -> Answer:
    """The same under the head starts that come nearest to equal chances."""
    starts = fair_starts(rules, solution)
    return replace(answer(solution, rules.with_head_start(starts)), head_start=tuple(starts))
