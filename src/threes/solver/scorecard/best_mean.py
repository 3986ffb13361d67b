"""A scorecard played for the best mean score: exact over all sets of open boxes."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from threes.games.matches.scorecard import Scorecard
from threes.games.turns.reroll import Reroll
from threes.solver import compiled
from threes.solver.arrays import Arrays, Bools, Floats, Ints, chunks
from threes.solver.graph import Graph
from threes.solver.scorecard.batch import CardBatch, bits, filled, graph_of, most_from
from threes.solver.solution import Solution
from threes.solver.steps import Steps
from threes.solver.walk import EDGE, best_values, start_values

CLOSED = -1e6  # What filling a closed box is worth: so little that it is never chosen.
TRACE = 1e-8
PULL = 18  # A bonus's log-odds would gain this from room for its boxes' most, as fitted to Yacht.
ROWS_AT_ONCE, WALKS_AT_ONCE = 8192, 64
QUICK = 1.0  # Seconds of work, by counts that run high, that need not be left to a slow solve.


class BestMean(Solution[CardBatch]):
    """`table[open set, points towards the bonus]` has the mean points still to come."""

    match: Scorecard
    batch_type = CardBatch
    unit: Literal["win", "turns", "score"] = "score"

    def __init__(self, match: Scorecard, solved: Arrays) -> None:
        super().__init__(match)
        self._table = solved["table"]
        self.best_mean = float(self._table[-1, 0])
        if not solved["exact"]:
            self.method = "approximate"

    def payoffs(self, batch: CardBatch, place: int = 0) -> Floats:
        return np.asarray(batch.scores + self.means(batch))

    def means(self, batch: CardBatch) -> Floats:
        open_sets, upper = batch.of_mover(batch.open_sets), batch.of_mover(batch.upper)
        return after_each(self.match.turn, self._table, open_sets, upper)

    def box_worth(self, box: str) -> float:
        """A box is worth what the mean score of a blank card would lose without it."""
        turn = self.match.turn
        every = bits(turn, turn.scorers)
        return float(self._table[every, 0] - self._table[every ^ bits(turn, [box]), 0])


def after_each(turn: Reroll, table: Floats, open_sets: Ints, upper: Ints) -> Floats:
    """Each outcome is worth these mean points from now on: (rows, outcomes)."""
    outcomes = np.arange(graph_of(turn).endings)
    left, towards, gain = filled(turn, open_sets[:, None], upper[:, None], outcomes)
    return np.where(left != open_sets[:, None], gain + table[left, towards], CLOSED)


def cards_met(turn: Reroll) -> tuple[Bools, Bools]:
    """By open set and points towards the bonus: it is out of reach; such a card must be solved."""
    towards, upper = most_from(turn)[1, :, None], np.arange(turn.bonus.at + 1 if turn.bonus else 1)
    hopeless = towards + upper < upper[-1]
    return hopeless, (upper == upper[-1]) | (~hopeless & (upper <= towards[-1] - towards))


def solve_card(turn: Reroll, fully: bool = True) -> Steps[Arrays]:
    """If not `fully`, a bonus may be solved for a few cards, and estimated for like ones."""
    graph, like = graph_of(turn), _alike(turn, fully)
    is_exact = bool((like == np.arange(len(like))).all())
    doubled = None if is_exact else _with_upper_doubled(turn)

    def means(table: Floats, open_sets: Ints, upper: Ints) -> Floats:
        payoffs = after_each(turn, table, open_sets, upper)
        return start_values(graph, payoffs) if is_exact else _without_numba(graph, payoffs)

    table = yield from _worked_back(turn, means, like, doubled)
    return {"table": table, "exact": np.array(is_exact)}


def solve_variances(turn: Reroll, table: Floats) -> Steps[Floats]:
    """The points to come vary by so much. A trace of that in the payoffs follows best play."""

    def variances(later: Floats, open_sets: Ints, upper: Ints) -> Floats:
        graph, payoffs = graph_of(turn), after_each(turn, table, open_sets, upper)
        left, towards, _ = filled(
            turn, open_sets[:, None], upper[:, None], np.arange(graph.endings)
        )
        means = start_values(graph, payoffs)
        squares = (payoffs > CLOSED) * (later[left, towards] + (payoffs - means[:, None]) ** 2)
        return (start_values(graph, payoffs + TRACE * squares) - means) / TRACE

    return (yield from _worked_back(turn, variances, _alike(turn, fully=False)))


def _worked_back(
    turn: Reroll,
    figure: Callable[[Floats, Ints, Ints], Floats],
    like: Ints,
    doubled: Floats | None = None,
) -> Steps[Floats]:
    """A bonus adds as much to each set of open boxes as to the one that it is `like`.

    Given `doubled`, it adds more where the other boxes leave more room to play for it.
    """
    sets, (hopeless, wanted) = np.arange(len(like)), cards_met(turn)
    table, done = np.zeros(wanted.shape), 0
    wanted[like != sets, :-1] = False
    if doubled is None:
        compiled.worth_it(EDGE * len(graph_of(turn).child) * wanted.sum() / 2)
    for size in range(1, len(turn.scorers) + 1):
        layer = np.bitwise_count(sets) == size
        open_sets, upper = np.nonzero(wanted & layer[:, None])
        for rows in chunks(len(upper), ROWS_AT_ONCE):
            table[open_sets[rows], upper[rows]] = figure(table, open_sets[rows], upper[rows])
            done += len(upper[rows])
            yield done / wanted.sum()
        worth = np.where(hopeless[layer], 0, table[like[layer]] - table[like[layer], -1:])
        if doubled is not None and turn.bonus:
            room = (doubled - table[:, -1]) / most_from(turn)[1, -1]
            chance = (worth / turn.bonus.points).clip(0, 1)
            worth += PULL * (room - room[like])[layer, None] * worth * (1 - chance)
        table[layer] = table[layer, -1:] + worth
    return table


def _with_upper_doubled(turn: Reroll) -> Floats:
    """Each set of open boxes has this mean, if the bonus's boxes count twice in place of it."""
    graph, sets = graph_of(turn), np.arange(1 << len(turn.scorers))
    again = graph.points * (most_from(turn)[1, 1 << graph.box] > 0)
    means = np.zeros(len(sets))
    for size in range(1, len(turn.scorers) + 1):
        layer = sets[np.bitwise_count(sets) == size, None]
        left = layer & ~(1 << graph.box)
        payoffs = np.where(left != layer, graph.points + again + means[left], CLOSED)
        means[layer[:, 0]] = _without_numba(graph, payoffs)
    return means


def _without_numba(graph: Graph, payoffs: Floats) -> Floats:
    """This is `start_values` for a stand-in, which is done before Numba would have loaded."""
    parts = chunks(len(payoffs), WALKS_AT_ONCE)
    return np.concatenate([best_values(graph, payoffs[part].T)[-1].copy() for part in parts])


def _alike(turn: Reroll, fully: bool) -> Ints:
    """Each set of open boxes maps to itself, or to the first with its upper ones and as many."""
    sets = np.arange(1 << len(turn.scorers))
    is_quick = EDGE * len(graph_of(turn).child) * cards_met(turn)[1].sum() <= QUICK
    if fully or is_quick or not turn.bonus:
        return sets
    kinds = (sets & bits(turn, turn.bonus.boxes)) * len(sets) + np.bitwise_count(sets)
    _, firsts, kind = np.unique(kinds, return_index=True, return_inverse=True)
    return np.asarray(firsts[kind])
