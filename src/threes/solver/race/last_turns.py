"""The turns that are left once the target has been banked, worked backwards by the bar to pass.

Each player aims for the score that is best, given those still to come, or else plays for the mean:
a steady turn that falls short of its aim may still pass the bar. That is exact for the last of
them. An earlier one could do a little better by changing their aim as the dice fall.
"""

from functools import lru_cache

import numpy as np

from threes.games.turns.base import AnyTurn
from threes.solver import cache
from threes.solver.arrays import Arrays, Floats, Ints
from threes.solver.explore import turn_graph
from threes.solver.race.batch import RaceBatch, starts
from threes.solver.reach import SAMPLE, best_chances, far_gain, likely_gain
from threes.solver.walk import ending_chances

QUANTILES = (0.125, 0.375, 0.625, 0.875)


def last_turns(batch: RaceBatch, places: int, roughly: bool = False, stride: int = 1) -> Floats:
    """Each place has a chance for each final score of the mover: (places, rows, scores).

    The first column is for any score short of the target, if a rival has banked it. Where
    none has, a `stride` leaves out the scores between.
    """
    turn, rivals, to_come = batch.match.turn, batch.rivals(), batch.to_come()
    bars = np.arange(batch.target - 1, batch.top + stride, stride)
    wins = np.zeros((places, len(batch), len(bars)))  # By bar, its holder first.
    wins[0] = 1
    for rival in reversed(np.flatnonzero(to_come.any(axis=0))):
        rows = np.flatnonzero(to_come[:, rival])
        passes = _reaching(batch, rivals[rows, rival], bars + 1, roughly)
        later = np.r_[0, rival + 2 : places]  # Those who can win if this rival fails.
        failed = wins[later[:, None], rows]
        passed = passes * failed
        if to_come[:, rival + 1 :].any():
            by_aim = _aiming(turn, passes, failed, stride)
            for_mean = _for_the_mean(turn, bars - rivals[rows, rival, None], failed, stride)
            passes, passed = np.split(np.where(for_mean[1] > by_aim[1], for_mean, by_aim), [1])
        if places > 1:  # This rival now holds the bar.
            wins[np.maximum(later, rival + 1)[:, None], rows] = passed
        wins[0, rows] = 0
        wins[later[:, None], rows] += (1 - passes) * failed
    for row in np.flatnonzero(rivals.max(axis=1) >= batch.target):
        leader, bar = rivals[row].argmax() + 1, rivals[row].max() - bars[0]
        beaten = wins[:, row, bar].copy()
        beaten[0], beaten[leader : leader + 1] = 0, beaten[0]
        wins[:, row, : bar + 1] = beaten[:, None]
    return wins


def _aiming(turn: AnyTurn, passes: Floats, wins: Floats, stride: int) -> Floats:
    """By bar, this stacks the chance of passing it on those of passing it and each of `wins`."""
    rows, bars = passes.shape
    beyond = np.arange(bars) + (_usual(turn)["beyond"][:, None] + 1 + stride // 2) // stride
    passed = np.vstack([passes[None], passes * wins.take(beyond, axis=2, mode="clip").mean(axis=2)])
    aim = _best_from(passed[1]) + bars * np.arange(rows)[:, None]
    return np.asarray(passed.reshape(len(passed), -1).take(aim, axis=1))


def _for_the_mean(turn: AnyTurn, behind: Ints, wins: Floats, stride: int) -> Floats:
    """This is as `_aiming`, for a player who is so far behind each bar."""
    passes = _usual(turn)["over"].take(behind, mode="clip")
    rises = np.diff(wins, append=wins[..., -1:])
    passed = -np.diff(passes, append=0) * (wins + rises * (stride + 1) / (2 * stride))
    return np.vstack([passes[None], passed[..., ::-1].cumsum(axis=2)[..., ::-1]])


def _reaching(batch: RaceBatch, scores: Ints, aims: Ints, roughly: bool) -> Floats:
    """One turn gets from a score to an aim with at best this chance: (scores, aims)."""
    hands, kinds = starts(batch.match.turn, batch.target)
    chances = np.empty((len(scores), len(aims)))
    for kind in set(kinds[scores].tolist()):
        these, best = kinds[scores] == kind, best_chances(batch.match.turn, hands[kind], roughly)
        chances[these] = best.take(aims - scores[these, None], mode="clip")
    return chances


def _best_from(values: Floats) -> Ints:
    """Each cell gets the column of its row's greatest value, from that cell on."""
    backwards, columns = values[:, ::-1], np.arange(values.shape[1])
    is_best = backwards == np.maximum.accumulate(backwards, axis=1)
    return np.asarray(columns[-1] - np.maximum.accumulate(is_best * columns, axis=1)[:, ::-1])


@lru_cache(32)
def _usual(turn: AnyTurn) -> Arrays:
    """A turn that reaches a fair aim goes `beyond` it by these `QUANTILES`, in units.

    One that is played for the mean goes `over` each gain with this chance.
    """

    def measure() -> Arrays:
        start = turn.start(turn.unit)
        aim = np.clip((best_chances(turn, start, True)[1:] > 0.2).sum(), 1, SAMPLE)
        graph = turn_graph(
            turn, start, likely_gain(turn, far_gain(turn)) * turn.unit if turn.open_ended else 0
        )
        gains = graph.points // turn.unit
        payoffs = np.array([gains >= aim, gains], float)
        aimed, for_mean = ending_chances(graph, payoffs, payoffs[[1, 1]])
        below = np.cumsum(aimed * (gains >= aim))
        beyond = gains[np.searchsorted(below, np.multiply(QUANTILES, below[-1]))] - aim
        over = (gains > np.arange(gains.max() + 1)[:, None]) @ for_mean
        return {"beyond": beyond.clip(0), "over": over}

    return cache.kept("usual", turn, None, measure)
