"""Which solution fits which rules."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from threes.games.base import Rules, State
from threes.games.keep import Keeping, KeepState
from threes.games.race import Race, RaceState
from threes.solver.keep.base import Alone
from threes.solver.keep.chips import Chips
from threes.solver.keep.showdown import Showdown
from threes.solver.keep.totals import Field, HeadToHead, solve_head_to_head
from threes.solver.race.base import alone
from threes.solver.race.pace import Pace
from threes.solver.race.tables import RaceTable, has_table, solve_race
from threes.solver.solution import Progress, Solution, Solved
from threes.solver.yacht import BestMean


@lru_cache(16)
def quick(rules: Rules) -> Solution[Any]:
    """The best that takes about a second at most. It is the last word unless `is_slow`."""
    if isinstance(rules, Race):
        return alone(rules) if rules.seats == 1 else Pace(rules)
    if not isinstance(rules, Keeping):
        return BestMean(rules)
    if rules.seats == 1:
        return Alone(rules)
    if rules.chips:
        return Chips(rules)
    return Showdown(rules) if rules.rounds == 1 else Field(rules)


def blind(state: State) -> tuple[Solution[Any], State]:
    """The solution for playing alone, and the mover's position as if they were."""
    if isinstance(state, RaceState):
        solo = alone(state.rules)
        return solo, replace(state, rules=solo.rules, scores=(state.score,), seat=0)
    if isinstance(state, KeepState):
        rules = type(state.rules).of(seats=1)
        return quick(rules), replace(rules.start(), kept=state.kept, roll=state.roll)
    return quick(state.rules), state


def is_slow(rules: Rules) -> bool:
    """Whether a solve that is worth caching does better."""
    if isinstance(rules, Race):
        return has_table(rules)
    return isinstance(rules, Keeping) and rules.seats == 2 and rules.rounds > 1 and not rules.chips


def solve_slowly(rules: Rules, progress: Progress) -> Solved:
    if isinstance(rules, Race):
        return solve_race(rules, progress)
    assert isinstance(rules, Keeping)
    return solve_head_to_head(rules, progress)


def from_solved(rules: Rules, solved: Solved) -> Solution[Any]:
    if isinstance(rules, Race):
        return RaceTable(rules, solved)
    assert isinstance(rules, Keeping)
    return HeadToHead(rules, solved)
