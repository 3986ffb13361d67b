"""Races of two or three seats, solved into a table of win chances at the start of each turn."""

import math
import time
from collections.abc import Callable

import numpy as np

from threes.games.race import Race
from threes.solver.compiled import Floats, Ints
from threes.solver.graph import PERFECT, best_values, follow, strategy
from threes.solver.race import cycles
from threes.solver.race.base import RaceSolution, alone
from threes.solver.race.pace import Pace, blind_race
from threes.solver.race.turn import by_turn, finals
from threes.solver.solution import Progress, Solved

MAX_TARGET_FOR_THREE = 150
TIME_LIMIT = 60.0  # Seconds.
SETTLED = {2: 2e-13, 3: 1e-7}  # By seats: small enough that slow convergence cannot hide 1e-9.


class RaceTable(RaceSolution):
    """`solved.table[scores]`, the mover's first, has the chances of all seats but the last."""

    def __init__(self, rules: Race, solved: Solved) -> None:
        super().__init__(rules)
        self.table, self.residual = solved.table, solved.residual
        if rules.seats > 2 or self.residual:
            self.method = "approximate"

    def endings(self, rivals: Ints, seat: int = 0) -> Floats:
        after = self.table[tuple(rivals.T)]
        chances = after[..., seat - 1] if seat else 1 - after.sum(axis=-1)
        return np.column_stack([chances, np.full(len(rivals), seat == 0)])


def has_table(rules: Race) -> bool:
    if rules.seats == 3:
        small = rules.target <= MAX_TARGET_FOR_THREE and rules.dice == 1
        return small and not _rolling_on_is_best(rules)  # Else `Pace` is already the answer.
    return rules.seats == 2


def solve_race(rules: Race, progress: Progress) -> Solved:
    if _rolling_on_is_best(rules):
        moves = alone(rules).moves
        return Solved(blind_race(moves, moves)[..., None])
    if rules.bust == "penalty":
        return _by_sweeps(rules, progress)
    table = np.full((rules.target,) * rules.seats + (rules.seats - 1,), 1 / rules.seats)
    if rules.worth((rules.dead,) * rules.dice) == "wipeout":
        return _with_wipeouts(rules, table, progress)
    return Solved(table, cycles.sweep(rules, table, progress))


def _rolling_on_is_best(rules: Race) -> bool:
    """Where a bust keeps the turn total, banking only hands the opponents a turn.

    The exception is a bank that makes the score safe for good.
    """
    return rules.bust == "points" or (rules.bust == "penalty" and rules.safety_on != "score")


def _with_wipeouts(rules: Race, table: Floats, progress: Progress) -> Solved:
    """Given the values against a player on 0, one sweep gives all others, and those anew."""
    tried: list[tuple[Floats, Floats]] = []

    def improve() -> float:
        if tried:  # Anderson's method: the mix of recent sweeps that should change least.
            results, changes = (np.transpose(part) for part in zip(*tried[-40:], strict=True))
            mix = np.linalg.lstsq(np.diff(changes), changes[:, -1], rcond=1e-14)[0]
            table[:, 0, 0] = np.clip(results[:, -1] - np.diff(results) @ mix, 0, 1)
        assumed = table[:, 0, 0].copy()
        cycles.sweep(rules, table, lambda share: None, first=not tried)
        tried.append((table[:, 0, 0].copy(), table[:, 0, 0] - assumed))
        return float(abs(tried[-1][1]).max())

    return Solved(table, _until_settled(improve, SETTLED[2], progress))


def _by_sweeps(rules: Race, progress: Progress) -> Solved:
    """Under a penalty only score plus turn total matters, so one turn from 0 values every score."""
    target, seats = rules.target, rules.seats
    rivals = np.indices((target,) * (seats - 1)).reshape(seats - 1, -1).T
    shape = (target,) * seats + (seats - 1,)
    pace = Pace(rules)
    after = [pace.endings(rivals, seat)[:, :-1] for seat in range(1, seats)]
    solution = RaceTable(rules, Solved(np.stack(after, axis=-1).reshape(shape)))

    def improve() -> float:
        endings = np.stack([solution.endings(rivals, seat) for seat in range(seats - 1)], axis=1)
        table = np.empty((len(rivals), seats - 1, target))
        for turn, scores in by_turn(rules, np.arange(target)):
            graph, final = turn.graph, finals(turn, np.array([0]), target)[0]
            nodes = np.array([turn.rolls[score, False, None] for score in scores.tolist()])
            for row, payoffs in enumerate(np.take(endings, final, axis=2)):
                values = best_values(graph, payoffs[0])[None]
                if seats > 2:
                    values = follow(graph, strategy(graph, values[0], values[0], PERFECT), payoffs)
                table[row][:, scores] = values[:, nodes]
        before = solution.table
        solution.table = np.ascontiguousarray(table.transpose(2, 0, 1)).reshape(shape)
        return float(abs(solution.table - before).max())

    residual = _until_settled(improve, SETTLED[seats], progress)
    return Solved(solution.table, residual)


def _until_settled(improve: Callable[[], float], settled: float, progress: Progress) -> float:
    """Returns 0 once a step changes nothing that matters; or, when time is up, the last change."""
    started = time.monotonic()
    while (change := improve()) > settled:
        spent = (time.monotonic() - started) / TIME_LIMIT
        if spent >= 1:
            return change
        progress(max(spent, math.log(change) / math.log(settled)))
    return 0.0
