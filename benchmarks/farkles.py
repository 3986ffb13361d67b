"""How far the estimate for `three-farkles` is from exact values, for two seats.

A miniature is held to the slow solver. Six dice are beyond that, so there every standing is
improved by one best turn, again and again, until no value moves.
"""

import numpy as np

from tests.solver import slow, small
from threes.games.base import Rules
from threes.games.farkle import Farkle
from threes.solver import library
from threes.solver.race.batch import RaceBatch, target_of
from threes.solver.walk import start_values

MINIATURES = [(400, "first", 100), (400, "first", 400)]
RACES = [(2000, "first", 500), (2000, "first", 2000), (1500, "last-turn", 1000)]
SETTLED = 2e-5


def against_slow(rules: Rules) -> np.ndarray:
    """Each position has its value's error, what its hint costs, and the longest run of farkles."""
    solution, found = library.solution(rules.match), []
    for state, moves in slow.solve(rules.start()).items():
        if not slow.is_far(state, 3):
            hinted, best = solution.options(state)[0], max(v[state.seat] for v in moves.values())
            cost = best - moves[hinted.move][state.seat] if hinted.move in moves else 0
            found.append((abs(hinted.merit - best), cost, max(state.standing.farkles)))
    return np.transpose(found)


def against_settled(rules: Rules) -> np.ndarray:
    """Each standing has the same, where the cost is that of a whole turn's hints."""
    solution, target = library.solution(rules.match), target_of(rules.match)
    runs, scores = np.indices((3, 3, target, target)).reshape(2, 2, -1).transpose(0, 2, 1)
    batch = RaceBatch.facing(rules.match, scores)
    batch.farkles[:] = runs
    payoffs, turns = solution.payoffs(batch), list(batch.turns())
    later = batch.solo_rows(target)[:, :target]
    passed = runs[:, 1:], later // target, scores[:, 1:], later % target

    def best_turn() -> np.ndarray:
        values = np.empty(len(batch))
        for each in turns:
            values[each.rows] = start_values(each.graph, each.by_ending(payoffs))
        return values

    estimate = values = best_turn()
    before = np.zeros(len(batch))
    while abs(values - before).max() > SETTLED:
        payoffs[:, :target] = 1 - values.reshape(3, 3, target, target)[passed]
        before, values = values, best_turn()
    costs = values - (solution.outcome_chances(batch) * payoffs).sum(axis=1)
    return np.array([abs(estimate - values), costs, runs.max(axis=1)])


if __name__ == "__main__":
    for game, races, measure, opening in (
        (small.RACES[2], MINIATURES, against_slow, 100),
        (Farkle, RACES, against_settled, 500),
    ):
        for target, finish, penalty in races:
            settings = {"target": target, "finish": finish, "three-farkles": penalty}
            errors, costs, runs = measure(game.of(2, {**settings, "opening": opening}))
            worst = ", ".join(f"{errors[runs == run].max():.2%}" for run in range(3))
            figures = f"mean {errors.mean():.2%}, worst on 0, 1 and 2 farkles {worst}"
            print(
                f"{game.turn.dice} dice {settings}: {figures}, cost {costs.max():.2%}", flush=True
            )
