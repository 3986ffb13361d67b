"""Solving a race's table for any turn, from the highest scores down.

A turn that scores nothing passes the dice with every score unchanged, so the rotations of one set
of scores form a cycle whose values depend on each other. Under fixed policies a cycle is linear,
so Newton's method settles it in a few passes. Otherwise, unless scores can fall, values depend only
on scores with a larger sum. A block of sums is walked at once, and again until it has settled.
"""

from dataclasses import replace

import numpy as np

from threes.solver.arrays import Bools, Floats, Ints, chunks
from threes.solver.budget import BUDGET
from threes.solver.explore import TurnGraph
from threes.solver.graph import Graph
from threes.solver.race.base import RaceSolution
from threes.solver.race.batch import RaceBatch, opening_of
from threes.solver.reach import least_risk
from threes.solver.steps import Steps
from threes.solver.walk import start_values

# A block has at least so many sets of scores, or NumPy would idle; unless they have so many edges.
BLOCK, BLOCK_EDGES = 600, 2_000_000
CELLS = 64_000  # Of a step. Larger arrays are handed back to the system, and slow to get again.
NUDGE = 1e-5  # Two seats find the chance of a bust by lowering its log-odds so much.
SETTLED = 1e-13
LAST_STEP = 1e-9  # Where pairs of one sum are all there is, a step leaves an error far smaller.
# With three seats a few cycles never settle on pure policies. After some passes the steps
# shrink, which averages the policies that they swing between, and in the end the passes stop.
FULL_STEPS, MAX_PASSES = 12, 100


class Sweep:
    def __init__(self, solution: RaceSolution, table: Floats, edges: float) -> None:
        """`table` is the solution's own, and is filled in place. A turn has about so many edges."""
        self._block = min(BLOCK, 1 + BLOCK_EDGES // edges)
        self._solution, self._seats = solution, solution.match.seats
        self._risk = 0 if self._seats > 2 else least_risk(solution.match.turn)
        self._shape = table.shape[:-1]
        self._table = table.reshape(-1, self._seats - 1)
        sums = sum(
            np.indices(self._shape, np.int16, sparse=True)[1:], np.zeros(self._shape, np.int16)
        )
        self._order = np.argsort(-sums, axis=None, kind="stable")
        self._ends = np.cumsum(np.bincount(sums.ravel())[::-1])  # In that order, of each sum.

    def run(self, lowest: int | None = None, slack: float = 0.0) -> Steps[float]:
        """This solves the rows with a score up to `lowest`, to within `slack`.

        It returns the largest swing left.
        """
        # By figure, the side and scores of the next player to move, and the mover's final score.
        sides, *rivals = np.indices(self._shape[:-1]).reshape(self._seats, -1)
        facing = np.column_stack([np.zeros_like(sides), *rivals])
        batch = RaceBatch.facing(self._solution.match, facing, (sides - 1) % self._shape[0])
        self._payoffs = self._solution.by_place(batch, self._seats - 1)
        first, swing, guess = 0, 0.0, self._table.copy() if lowest is None else None
        while first < len(self._order):
            last = self._ends[
                min(int(np.searchsorted(self._ends, first + self._block)), len(self._ends) - 1)
            ]
            rows = self._order[first:last]
            if lowest is not None:
                rows = rows[np.min(np.unravel_index(rows, self._shape)[1:], axis=0) <= lowest]
            if guess is not None:
                self._improve_guess(rows, guess)
            if len(rows):
                settled = yield from self._settle(np.sort(rows), first / len(self._order), slack)
                swing = max(swing, settled)
            first = last
        return swing

    def _settle(self, rows: Ints, done: float, slack: float) -> Steps[float]:
        side, *scores = np.unravel_index(rows, self._shape)
        passed = np.ravel_multi_index(
            ((side + 1) % self._shape[0], *scores[1:], scores[0]), self._shape
        )
        batch = RaceBatch.facing(self._solution.match, np.column_stack(scores), side)
        sums, following = np.sum(scores, axis=0), np.searchsorted(rows, passed)
        if self._risk:
            batch = replace(batch, settled=self._settled(passed // batch.target, scores[0]))
        # An opening is walked on the usual graph, since drawing its own would take longer.
        turn = batch.match.turn
        groups = list(batch.turns(turn.start(turn.unit) if opening_of(turn) else None))
        found, active = np.zeros((len(rows), self._seats)), np.ones(len(rows), bool)
        patience = FULL_STEPS + int(np.ptp(sums))
        small = max(slack, LAST_STEP if self._seats == 2 and not np.ptp(sums) else SETTLED)
        for passes in range(patience + MAX_PASSES):
            for turns in groups:
                unsettled = np.flatnonzero(active[turns.rows])
                rows_a_step = 1 + BUDGET.edges_a_step // len(turns.graph.child)
                for step in chunks(len(unsettled), min(rows_a_step, CELLS // turns.graph.endings)):
                    yield done
                    these, outcomes = turns.rows[unsettled[step]], turns.outcome[unsettled[step]]
                    stakes = self._stakes(turns.graph, outcomes, passed[these])
                    walked = _walked(turns.graph, *stakes, slope=passes % 3 == 0)
                    found[these, : walked.shape[1]] = walked
            found[~active, :-1] = self._table[rows[~active]]
            change = _newton_step(found, self._table[rows], following)
            self._write(rows, self._table[rows] + change / max(1, passes - patience))
            swing = abs(change).max(axis=1)
            if not len(moved := rows[swing > small]):
                return 0.0
            # Only a turn that can end on a value that has moved need be walked again.
            highest = np.full(len(self._table) // batch.target, -1)
            np.maximum.at(highest, *np.divmod(moved, batch.target))
            active = scores[0] <= highest[passed // batch.target]
        return float(swing.max())

    def _stakes(self, graph: TurnGraph, outcomes: Ints, passed: Ints) -> tuple[Floats, Bools]:
        """Each ending has its payoffs, and may leave the score unchanged. `outcomes` is used up."""
        turn, (facing, own) = self._solution.match.turn, np.divmod(passed, self._shape[-1])
        stays = outcomes == own[:, None]
        outcomes += facing[:, None] * self._payoffs.shape[-1]
        payoffs = self._payoffs.reshape(self._seats - 1, -1).take(outcomes, axis=1)
        too_few = (graph.points > 0) & (graph.points < opening_of(turn) * turn.unit)
        payoffs[0][np.ix_(own == 0, too_few)] = -1
        return payoffs, stays

    def _settled(self, facing: Ints, own: Ints) -> Ints:
        """From this gain on, a roll would risk more than even a sure win could add."""
        payoffs = self._payoffs[0, facing]
        # A bust's value is only a guess as yet, so half of the risk is left out, to be safe.
        bust = np.take_along_axis(payoffs, own[:, None] + np.arange(2), 1).max(axis=1)[:, None]
        is_open = 1 - payoffs >= self._risk * (1 - bust) / 2 + SETTLED
        past = (is_open * np.arange(1, is_open.shape[1] + 1)).max(axis=1)
        return np.asarray(np.maximum(1, past - own))

    def _improve_guess(self, rows: Ints, guess: Floats) -> None:
        """The first guess is off here by about as much as at the nearest scores that are solved."""
        side, *scores = np.unravel_index(rows, self._shape)
        further = int(np.ptp(np.sum(scores, axis=0))) // self._seats + 1
        near = np.ravel_multi_index((side, *(s + further for s in scores)), self._shape, "clip")
        self._write(rows, guess[rows] + self._table[near] - guess[near])

    def _write(self, rows: Ints, values: Floats) -> None:
        self._table[rows] = values = np.clip(values, 0, 1)
        cells = np.divmod(rows, self._shape[-1])
        self._payoffs[0, *cells] = 1 - values.sum(axis=1)
        self._payoffs[1:, *cells] = values.T[:-1]


def _walked(graph: Graph, payoffs: Floats, stays: Bools, slope: bool) -> Floats:
    """The best turn has the figures of `_newton_step`. Without `slope`, it may lack the last."""
    own, *others = payoffs
    if others:
        return start_values(graph, np.stack([own, *others, stays], axis=1))
    if not slope:
        return start_values(graph, own)[:, None]
    bust = own[np.arange(len(own)), stays.argmax(axis=1)]
    nudge = SETTLED + NUDGE * bust * (1 - bust)
    twice = own.repeat(2, axis=0)
    np.subtract(own, nudge[:, None], out=twice[1::2], where=stays)
    value, less = start_values(graph, twice).reshape(-1, 2).T
    return np.column_stack([value, (value - less) / nudge])


def _newton_step(found: Floats, values: Floats, following: Ints) -> Floats:
    """This change solves each cycle if its policies stay as they are: (rows, seats - 1).

    `found` has the chances of all seats but the last, and then that the score stays unchanged.
    """
    gaps = found[:, :-1] - values
    gaps = np.column_stack([gaps, -gaps.sum(axis=1)])
    step, passes_on = np.zeros_like(gaps), np.ones(len(gaps))
    later: Ints = np.arange(len(gaps))
    for places in range(gaps.shape[1]):
        step += passes_on[:, None] * np.roll(gaps[later], places, axis=1)
        passes_on *= found[later, -1]
        later = following[later]
    step = step[:, :-1] / np.maximum(1 - passes_on, 1e-3)[:, None]
    # At 0 or 1 any policy is as good as another, so a step stays well short of those.
    return np.asarray(np.clip(values + step, found[:, :-1] / 2, (1 + found[:, :-1]) / 2) - values)
