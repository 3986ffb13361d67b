"""The head starts that come nearest to giving every seat the same chance."""

import math
import time
from typing import Any

from threes.catalogue import Message
from threes.errors import SettingError
from threes.games.base import Rules
from threes.games.settings import BySeat
from threes.solver.solution import Solution


def fair_starts(rules: Rules, solution: Solution[Any], seconds: float = math.inf) -> BySeat:
    """The seat that is worst off gets one more unit, while that helps. The least start is 0.

    Raises TimeoutError once it has worked for `seconds`.
    """
    clock = getattr(time, "thread_time", time.process_time)  # A browser's Python has no threads.
    deadline = clock() + seconds
    setting, seats = rules.setting("head-start"), rules.seats
    if not setting.applies(rules.values):
        raise SettingError(Message("solver-no-head-starts", needs=setting.needs), "head-start")
    starts, tried = [0] * seats, list[tuple[float, BySeat]]()
    while seats > 1 and min(starts) == 0:
        if clock() > deadline:
            raise TimeoutError
        try:
            chances = solution.first_chances(rules.with_head_start(starts))
        except SettingError:  # It has come to the target.
            break
        tried.append(
            (round(sum((chance - 1 / seats) ** 2 for chance in chances), 12), BySeat(starts))
        )
        if len(tried) - tried.index(min(tried)) > seats:
            break
        starts[chances.index(min(chances))] += setting.step
    return min(tried)[1] if tried else BySeat(starts)
