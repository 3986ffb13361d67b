"""The best solution to be had for some rules: in memory, on disk, or yet to be solved."""

from typing import Any

from threes.games.base import Rules
from threes.solver import background, cache, plans
from threes.solver.solution import Progress, Solution

SHELF_SIZE = 6  # Tables kept in memory; the largest takes 54 MB.

_shelf: dict[Rules, Solution[Any]] = {}


def solution(
    rules: Rules,
    wait: bool = True,
    *,
    use_cache: bool = True,
    progress: Progress = lambda share: None,
) -> Solution[Any]:
    """Without `wait`, a slow solve goes on in the background and an approximation stands in."""
    if not plans.is_slow(rules):
        return plans.quick(rules)
    if not use_cache:
        return plans.from_solved(rules, plans.solve_slowly(rules, progress))
    if found := _shelf.get(rules):
        return found
    solved = background.collect(rules, wait) or cache.load(rules)
    if solved is None and not wait:
        background.prepare(rules)
        return plans.quick(rules)
    if solved is None:
        cache.store(rules, solved := plans.solve_slowly(rules, progress))
    found = _shelf[rules] = plans.from_solved(rules, solved)
    for oldest in list(_shelf)[:-SHELF_SIZE]:
        _shelf.pop(oldest, None)
    return found
