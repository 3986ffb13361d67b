"""Where best play rolls and where it banks, short of the target."""

import numpy as np

from threes.games.matches.race import Race
from threes.solver.arrays import Bools, Floats, chunks
from threes.solver.race.batch import RaceBatch, target_of
from threes.solver.solution import Solution
from threes.solver.walk import best_values, policy_for

ROWS_AT_ONCE = 25


def banking(solution: Solution[RaceBatch], match: Race, scores: list[int]) -> Floats:
    """Best play rolls at 0 and banks at 1: (own scores, rivals' scores, turn totals), in units.

    It is 1/2 where that depends on more than the total, and NaN where there is no such choice.
    """
    rivals, target = match.seats - 1, target_of(match)
    theirs = scores if rivals else [0]
    facing = [[mine] + [other] * rivals for mine in scores for other in theirs]
    banks, rolls = np.zeros((2, len(facing), target), bool)
    for part in chunks(len(facing), ROWS_AT_ONCE):
        batch = RaceBatch.facing(match, np.array(facing[part]))
        stakes = solution.payoffs(batch), solution.means(batch)
        for turns in batch.turns():
            graph = turns.graph
            values, means = (best_values(graph, turns.by_ending(each).T) for each in stakes)
            stops = np.flatnonzero(graph.node != graph.roll_node)
            chosen = policy_for(graph, values, means)[graph.first_edge[graph.node[stops]]] > 0
            totals = graph.total[stops] // match.turn.unit
            short = totals[:, None] < target - batch.own()[turns.rows]
            for found, wanted in ((banks, chosen), (rolls, ~chosen)):
                stop, row = np.nonzero(wanted & short)
                found[part][turns.rows[row], totals[stop]] = True
    region = np.array([np.nan, 0, 1, 0.5], np.float32)[rolls + np.uint8(2) * banks]
    return np.asarray(region.reshape(len(scores), -1, target))


def first_bank(region: Floats) -> Floats:
    """This is the least total that is ever banked, or NaN if none is."""
    return _first(region > 0)


def rolls_again(region: Floats) -> Floats:
    """This is the least total that is always rolled on, above one that is banked."""
    return _first((region == 0) & np.logical_or.accumulate(region > 0, axis=-1))


def _first(wanted: Bools) -> Floats:
    return np.where(wanted.any(axis=-1), wanted.argmax(axis=-1), np.nan)
