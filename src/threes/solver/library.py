"""The best solution to be had for a match: in memory, on disk, or yet to be solved."""

from typing import Any

from threes.games.base import State
from threes.games.matches.base import AnyMatch
from threes.solver import background, cache, methods
from threes.solver.playing import match_in_play
from threes.solver.recent import Recent
from threes.solver.solution import Blind, Solution, WithLeavers
from threes.solver.steps import Progress, completed

SHELF_SIZE = 6  # Tables kept in memory; the largest takes 54 MB.

_shelf: dict[AnyMatch, Solution[Any]] = {}
_blind = Recent[Solution[Any]](4)


def solution(
    match: AnyMatch, wait: bool = True, *, progress: Progress = lambda share: None
) -> Solution[Any]:
    """Without `wait`, a slow solve goes on in the background and an approximation stands in."""
    match = methods.without_head_start(match)
    if not methods.is_slow(match):
        return methods.quick(match)
    solver, bypassed = methods.solver_of(match), cache.is_bypassed()
    if not bypassed and (found := _shelf.get(match)):
        return found
    solved = None if bypassed else background.collect(match, wait) or cache.load("table", match)
    if solved is None:
        if not wait and cache.is_plain_data(match):
            background.prepare(match)
            return methods.quick(match)
        solved = completed(solver.solve_slowly(match), progress)
        cache.store("table", match, None, solved)
    found = solver.from_solved(match, solved)
    if not bypassed:
        _shelf[match] = found
        for oldest in list(_shelf)[:-SHELF_SIZE]:
            _shelf.pop(oldest, None)
    return found


def solution_at(state: State, wait: bool = True) -> Solution[Any]:
    """This solution values the position, whoever has joined or left."""
    if not state.standing.left:
        return solution(state.rules.match, wait)
    return WithLeavers(solution(match_in_play(state), wait and not state.finished))


def blind(match: AnyMatch, wait: bool = True) -> Solution[Any]:
    """This solution plays for the best mean result, without regard to the opponents."""
    alone = solution(match.alone(), wait)
    return _blind.get((match, alone), lambda: Blind(methods.without_head_start(match), alone))
