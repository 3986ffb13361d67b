"""A scorecard played for the win: exact at the end, and from `PointsToCome` before that."""

from functools import cached_property
from typing import Literal, cast

import numpy as np

from threes.games.base import Rules, State
from threes.games.matches.scorecard import CardStanding, Scorecard
from threes.solver.arrays import Arrays, Bools, Floats, Ints, chunks, distinct, groups
from threes.solver.final_totals import Distribution, win_chances
from threes.solver.scorecard.batch import CardBatch, filled, graph_of
from threes.solver.scorecard.best_mean import BestMean
from threes.solver.scorecard.to_come import PointsToCome
from threes.solver.walk import start_values

EXACT_TURNS = 4  # For two seats: the last two rounds.
FEW_BOXES = 6  # A bonus counts as one.
AIMS = 0.58, 0.73  # Shares of perfect aim in the first seat and the last, as fitted to play-outs.
CELLS_AT_ONCE = 400_000


class BestChance(BestMean):
    unit = "win"
    method, repeats = "approximate", False

    def method_at(self, state: State) -> Literal["exact", "approximate"]:
        batch = self.batch_type.of(self.match, cast(CardStanding, state.standing))
        return "exact" if self._is_near_the_end(batch)[0] else "approximate"

    def _is_near_the_end(self, batch: CardBatch) -> Bools:
        turns = np.bitwise_count(batch.open_sets).sum(axis=1)
        return np.asarray(turns <= (EXACT_TURNS if self.match.seats == 2 else 1))

    def _has_few_boxes(self, batch: CardBatch) -> Bools:
        most = np.bitwise_count(batch.open_sets).max(axis=1)
        return np.asarray(most + bool(self.match.turn.bonus) <= FEW_BOXES)

    def payoffs(self, batch: CardBatch, place: int = 0) -> Floats:
        return np.asarray(self.by_place(batch, place + 1)[place])

    def by_place(self, batch: CardBatch, places: int) -> Floats:
        """A closed box is worth 0, and its mean keeps it from being chosen."""
        payoffs, near = np.empty((places, len(batch), batch.outcomes)), self._is_near_the_end(batch)
        for rows in groups(near, self._has_few_boxes(batch), batch.seat):
            if near[rows[0]]:
                payoffs[:, rows] = [self._exact(batch.take(rows), p) for p in range(places)]
                continue
            alike = rows[np.argsort(batch.own()[rows])]  # A chunk then has few kinds of card.
            for some in chunks(len(rows), CELLS_AT_ONCE // self._to_come.width // places):
                payoffs[:, alike[some]] = self._estimated(batch.take(alike[some]), places)
        return payoffs.clip(0, 1)

    def _exact(self, batch: CardBatch, place: int = 0) -> Floats:
        rows, outcomes = np.nonzero(batch.allowed())
        after, won = batch.take(rows).after(outcomes)
        values = after.of_mover(won, place - 1) / won.sum(axis=1).clip(1)
        if len(going := np.flatnonzero(~won.any(axis=1))):
            firsts, kinds = distinct(after.take(going).situation())
            rival = self._start_values(after.take(going[firsts]))[kinds]
            values[going] = rival if place else 1 - rival
        payoffs = np.zeros((len(batch), batch.outcomes))
        payoffs[rows, outcomes] = values
        return payoffs

    def _start_values(self, batch: CardBatch) -> Floats:
        payoffs = self._exact(batch)
        values = payoffs.max(axis=1)
        undecided = (batch.allowed() & (payoffs < values[:, None])).any(axis=1)
        values[undecided] = start_values(graph_of(self.match.turn), payoffs[undecided])
        return np.asarray(values)

    @cached_property
    def _to_come(self) -> PointsToCome:
        return PointsToCome(self.match.turn, self._table)

    def _chances(
        self, batch: CardBatch, seat: int, open_sets: Ints, upper: Ints
    ) -> tuple[Floats, Ints]:
        """All cards are valued in the same way, so that its errors favour none."""
        aim = float(np.interp(seat, (0, self.match.seats - 1), AIMS))
        return self._to_come(open_sets, upper, aim if self._has_few_boxes(batch).all() else None)

    def _distribution(self, batch: CardBatch, seat: int) -> Distribution:
        chances, kinds = self._chances(batch, seat, batch.open_sets[:, seat], batch.upper[:, seat])
        return Distribution(batch.scores[:, seat], chances[kinds])

    def _estimated(self, batch: CardBatch, places: int) -> Floats:
        """The rows must all have the same seat to move."""
        (rows, outcomes), seats = np.nonzero(batch.allowed()), self.match.seats
        seat, *others = ((batch.seat[0] + np.arange(seats)) % seats).tolist()
        open_sets, upper = batch.open_sets[rows, seat], batch.upper[rows, seat]
        left, upper, gain = filled(self.match.turn, open_sets, upper, outcomes)
        chances, kinds = self._chances(batch, seat, left, upper)
        totals = batch.scores[:, [seat]] + np.arange(gain.max() + chances.shape[1])
        by_total = win_chances(
            totals, [self._distribution(batch, other) for other in others], places
        )
        windows = np.lib.stride_tricks.sliding_window_view(by_total, chances.shape[1], axis=2)
        payoffs = np.zeros((places, len(batch), batch.outcomes))
        for part in chunks(len(rows), CELLS_AT_ONCE // 16 // chances.shape[1]):
            payoffs[:, rows[part], outcomes[part]] = np.vecdot(
                windows[:, rows[part], gain[part]], chances[kinds[part]]
            )
        return payoffs

    def first_chances(self, rules: Rules) -> tuple[float, ...]:
        start, seats = self.batch_type.of(self.match, rules.match.start()), self.match.seats
        first, *rivals = (self._distribution(start, seat) for seat in range(seats))
        totals = first.least[:, None] + np.arange(first.chances.size)
        chances = win_chances(totals, rivals, seats)[:, 0] @ first.chances[0]
        return tuple(np.round(chances, 14).tolist())


def solution_of(match: Scorecard, solved: Arrays) -> BestMean:
    return (BestMean if match.seats == 1 else BestChance)(match, solved)
