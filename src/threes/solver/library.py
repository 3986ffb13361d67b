"""The best solution to be had for a match: in memory, on disk, or yet to be solved."""

from typing import Any

from threes.games.base import State
from threes.games.matches.base import AnyMatch
from threes.solver import background, cache, methods
from threes.solver.arrays import Arrays
from threes.solver.budget import BUDGET
from threes.solver.playing import match_in_play
from threes.solver.recent import Recent
from threes.solver.solution import Blind, Solution, WithLeavers
from threes.solver.steps import Progress, Steps, completed

_shelf = Recent[Solution[Any] | None](BUDGET.tables)
_blind = Recent[Solution[Any]](4)


def solution(
    match: AnyMatch, wait: bool = True, *, progress: Progress = lambda share: None
) -> Solution[Any]:
    """Without `wait`, a slow solve goes on in the background and an approximation stands in."""
    match = methods.without_head_start(match)
    if not methods.is_slow(match):
        return (methods.solver_of(match).quick if cache.is_bypassed() else methods.quick)(match)

    def find() -> Solution[Any] | None:
        solved = None if cache.is_bypassed() else background.collect(match, wait)
        if solved is None and (wait or not cache.is_plain_data(match)):
            solved = completed(solving(match), progress)
        if (solved := solved or cache.load("table", match)) is None:
            background.prepare(match)
            return None
        return methods.solver_of(match).from_solved(match, solved)

    return (find() if cache.is_bypassed() else _shelf.get(match, find)) or methods.quick(match)


def solving(match: AnyMatch) -> Steps[Arrays]:
    """This solves a slow match and stores its table, unless the cache has that already."""
    if (solved := cache.load("table", match)) is None:
        yield 0.0
        solved = yield from methods.solver_of(match).solve_slowly(match)
        cache.store("table", match, None, solved)
    return solved


def get_ready(match: AnyMatch) -> None:
    """This puts all that a game of this match starts with in the cache."""
    solution(match).payoffs(methods.start_of(match))


def solution_at(state: State, wait: bool = True) -> Solution[Any]:
    """This solution values the position, whoever has joined or left."""
    if not state.standing.left:
        return solution(state.rules.match, wait)
    return WithLeavers(solution(match_in_play(state), wait and not state.finished))


def blind(match: AnyMatch, wait: bool = True) -> Solution[Any]:
    """This solution plays for the best mean result, without regard to the opponents."""
    alone = solution(match.alone(), wait)
    return _blind.get((match, alone), lambda: Blind(methods.without_head_start(match), alone))
