"""How the points still to come on a card are spread.

Where it is quick that is worked out, both for play for the best mean and for perfect aim at the
end. Otherwise it is modelled, which needs no solve: each box scores independently, as in a turn
played for it alone, but all are tilted towards their better scores until, with the bonus, they make
the mean. A bonus goes with the best totals of its boxes, and all is stretched to its variance.
"""

import math
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from threes.games.turns.reroll import Reroll
from threes.solver import cache
from threes.solver.arrays import Arrays, Floats, Ints, chunks, distinct
from threes.solver.scorecard.batch import filled, graph_of, prospects
from threes.solver.scorecard.best_mean import CLOSED, after_each, solve_variances
from threes.solver.scorecard.final_totals import aimed
from threes.solver.steps import completed
from threes.solver.walk import EDGE, PLAYING_OUT, ending_chances

AIMED = 3  # The last boxes, in which aim is worked out. Before them it gains little, and is slow.
CARD, CARDS_AT_ONCE = 2e-4, 128  # The seconds that a card takes besides its walks.
TILTS = np.sinh(np.linspace(0, 4, 40))  # The log of how much a box's best gains on its worst.


class PointsToCome:
    def __init__(self, turn: Reroll, table: Floats) -> None:
        self._turn, self._table, self._graph = turn, table, (graph := graph_of(turn))
        self._boxes, bonus = np.arange(len(turn.scorers)), turn.bonus
        self._at, self._extra = (bonus.at, bonus.points) if bonus else (0, 0)
        self._is_upper = np.isin(list(turn.scorers), bonus.boxes if bonus else ())
        own = graph.box == self._boxes[:, None]
        self._most = (own * graph.points).max(axis=1)
        self.width = int(self._most.sum()) + self._extra + 1
        self._known: dict[tuple[int, int], NDArray[Any]] = {(0, self._at): np.ones((2, 1))}

        def each_alone() -> Arrays:
            payoffs = np.where(own, graph.points, -1.0)
            return {"chances": ending_chances(graph, payoffs, payoffs).sum(axis=0)}

        points = np.arange(self._most.max() + 1)
        alone = np.zeros((len(own), 1, len(points)))
        alone[graph.box, 0, graph.points] = cache.kept("boxes", turn, None, each_alone)["chances"]
        shares = np.minimum(1, points / self._most.clip(1)[:, None, None])
        tilted = alone * np.exp(TILTS[:, None] * shares)
        self._tilted = tilted / tilted.sum(axis=2, keepdims=True)  # By box, tilt and points.
        self._means = self._tilted @ points

    def __call__(
        self, open_sets: Ints, upper: Ints, aim: float | None, stretch: bool
    ) -> tuple[Floats, Ints]:
        """The chances are (kinds of card, points), and each row has the number of its kind.

        It is worked out for this share of perfect aim, or with None it is modelled.
        """
        cards = open_sets * (self._at + 1) + prospects(self._turn, open_sets, upper)[1]
        cards, kinds = np.unique(cards, return_inverse=True)
        open_sets, upper = np.divmod(cards, self._at + 1)
        width = prospects(self._turn, open_sets, upper)[0].max() + 1
        if aim is None:
            chances = self._modelled(open_sets, upper, width)
            return self._stretched(chances, open_sets, upper) if stretch else chances, kinds
        usual, best = self._at_least(open_sets, upper, width)
        at_least = (usual + aim * (best - usual)).clip(max=1)  # The share may be more than 1.
        return -np.diff(np.minimum.accumulate(at_least, axis=1), append=0), kinds

    def work(self, boxes: int) -> float:
        """A card with so many open boxes is worked out in about so many seconds."""
        each, walk = len(self._boxes), EDGE * len(self._graph.child)
        cards = [math.comb(boxes, left) for left in range(boxes + 1)]
        aims = np.dot(cards[: AIMED + 1], range(min(boxes, AIMED) + 1)) * self.width / each
        subtotals = (self._at + 1) ** (boxes / each / 2)
        return float(subtotals * (sum(cards) * (CARD + PLAYING_OUT * walk) + aims * walk))

    def _at_least(self, open_sets: Ints, upper: Ints, width: int) -> Floats:
        """Play for the mean, and perfect aim, meet a need with these chances: (2, rows, needs)."""
        upper = prospects(self._turn, open_sets, upper)[1]
        cards = list(zip(open_sets.tolist(), upper.tolist(), strict=True))
        if new := sorted(set(cards) - self._known.keys()):
            for some in chunks(len(new), CARDS_AT_ONCE):
                self._work_out(*np.array(new[some]).T)
        found = np.zeros((2, len(cards), width))
        for row, card in enumerate(cards):
            known = self._known[card][:, :width]
            found[:, row, : known.shape[1]] = known
        return found

    def _work_out(self, open_sets: Ints, upper: Ints) -> None:
        graph, means = self._graph, after_each(self._turn, self._table, open_sets, upper)
        widths = prospects(self._turn, open_sets, upper)[0] + 1
        rows, outcomes = np.nonzero(means > CLOSED)
        left, towards, gains = filled(self._turn, open_sets[rows], upper[rows], outcomes)
        firsts, kinds = distinct(np.column_stack([left, towards]))
        after = self._at_least(left[firsts], towards[firsts], widths.max())
        for row, usual in enumerate(ending_chances(graph, means, means)):
            own, card = rows == row, (int(open_sets[row]), int(upper[row]))
            later = after[:, kinds[own], (np.arange(widths[row])[:, None] - gains[own]).clip(0)]
            found = later @ usual[outcomes[own]]
            if card[0].bit_count() <= AIMED:
                by_ending = np.zeros((widths[row], graph.endings))
                by_ending[:, outcomes[own]] = later[1]
                found[1] = aimed(graph, by_ending)
            self._known[card] = found.astype(np.float32)

    def _modelled(self, open_sets: Ints, upper: Ints, width: int) -> Floats:
        is_open = open_sets[:, None] >> self._boxes & 1
        size = math.ceil(width / 64) * 64  # Quick to transform.
        mean = self._table[open_sets, upper, None]
        bonus = (mean - self._table[open_sets, -1:]) / max(1, self._extra)  # About its chance.
        # How far the mean of each card's boxes is along each step from one tilt to the next.
        means = is_open @ self._means
        steps = (mean - bonus * self._extra - means[:, :-1]) / np.diff(means).clip(1e-12)
        below, part = np.divmod(steps.clip(0, 1).sum(axis=1).clip(max=len(TILTS) - 1.001), 1)
        spectra = np.ones((2, len(open_sets), size // 2 + 1), complex)
        for box, tilted in enumerate(np.fft.rfft(self._tilted, size)):
            rows = is_open[:, box] > 0
            low, high = (tilted[below[rows].astype(int) + step] for step in (0, 1))
            spectra[int(self._is_upper[box]), rows] *= low + part[rows, None] * (high - low)
        if self._extra:
            sums = np.fft.irfft(spectra[1], size)
            earned = np.diff(np.maximum(np.cumsum(sums, axis=1), 1 - bonus), prepend=1 - bonus)
            spectra[0] *= np.fft.rfft(sums - earned + np.roll(earned, self._extra, axis=1))
        return np.fft.irfft(spectra[0], size)[:, :width]

    def _stretched(self, chances: Floats, open_sets: Ints, upper: Ints) -> Floats:
        offsets = np.arange(chances.shape[1]) - self._table[open_sets, upper, None]
        wanted = self._variances[open_sets, upper].clip(1e-6)
        stretches = np.sqrt(wanted / np.vecdot(chances, offsets**2).clip(1e-6))
        rows = zip(offsets + 0.5, stretches, chances.cumsum(axis=1), strict=True)
        return np.diff([np.interp(x, x * by, at_most, 0) for x, by, at_most in rows], prepend=0)

    @cached_property
    def _variances(self) -> Floats:
        def solve() -> Arrays:
            return {"table": completed(solve_variances(self._turn, self._table))}

        return cache.kept("variances", self._turn, float(self._table[-1, 0]), solve)["table"]
