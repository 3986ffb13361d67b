"""A scorecard played for the win: from `PointsToCome`, until the rest is quick to solve."""

from functools import cached_property
from typing import Literal, cast

import numpy as np

from threes.games.base import Rules, State
from threes.games.events import Move
from threes.games.matches.scorecard import CardStanding, Scorecard
from threes.solver.arrays import Arrays, Bools, Floats, Ints, chunks, groups
from threes.solver.scorecard.batch import CardBatch, filled, most_from
from threes.solver.scorecard.best_mean import QUICK, BestMean
from threes.solver.scorecard.exact_chance import ExactChance, work
from threes.solver.scorecard.final_totals import Distribution, win_chances
from threes.solver.scorecard.to_come import PointsToCome
from threes.solver.solution import Option

# These were fitted to play-outs of Yacht.
AIMS = 0.58, 0.73  # Shares of perfect aim, for the first and the second of two.
# The best of many totals can be foreseen, so with more seats players start to aim sooner.
CROWD = 0.7  # On a long card, the shares grow by this power of the seats.
CELLS_AT_ONCE = 400_000


class BestChance(BestMean):
    unit = "win"
    method, repeats = "approximate", False

    def __init__(self, match: Scorecard, solved: Arrays) -> None:
        super().__init__(match, solved)
        self._exact, self._is_full = ExactChance(match, solved), bool(solved["exact"])

    def method_at(self, state: State) -> Literal["exact", "approximate"]:
        turns = sum(map(len, cast(CardStanding, state.standing).open_boxes))
        is_exact = turns <= last_turns(self.match) or work(self.match, turns) <= QUICK
        return "exact" if is_exact else "approximate"

    def options(self, state: State) -> list[Option]:
        is_exact = self.method_at(state) == "exact"
        return self._exact.options(state) if is_exact else super().options(state)

    def odds(self, state: State, noise: float = 0.0) -> dict[Move, float]:
        is_exact = self.method_at(state) == "exact"
        return self._exact.odds(state, noise) if is_exact else super().odds(state, noise)

    def trial_start(self) -> CardBatch:
        """All have the same card, a round before it is worked out, since each card is slow."""
        start, turn = CardBatch.of(self.match, self.match.start()), self.match.turn
        boxes = len(self.match.boxes)
        spread = np.linspace(0, boxes - 1, min(boxes, self._few_boxes + 1)).round().astype(int)
        start.open_sets[:] = open_set = (1 << spread).sum()
        if turn.bonus:  # They are on course for it.
            towards = most_from(turn)[1]
            start.upper[:] = round(turn.bonus.at * (1 - towards[open_set] / towards[-1]))
        return start

    def _has_few_boxes(self, batch: CardBatch) -> Bools:
        """These cards' points to come are quick to work out."""
        return _most_boxes(batch) <= self._few_boxes

    @cached_property
    def _few_boxes(self) -> int:
        return sum(self._to_come.work(boxes + 1) < QUICK for boxes in range(len(self.match.boxes)))

    def _needs_stretch(self, batch: CardBatch) -> Bools:
        """A stand-in does without it in the first round, so that its first hint comes sooner."""
        has_begun = batch.open_sets.max(axis=1) < len(self._table) - 1
        return np.asarray((has_begun | self._is_full) & bool(self.match.turn.bonus))

    def payoffs(self, batch: CardBatch, place: int = 0) -> Floats:
        return np.asarray(self.by_place(batch, place + 1)[place])

    def by_place(self, batch: CardBatch, places: int) -> Floats:
        """A closed box is worth 0, and its mean keeps it from being chosen."""
        payoffs = np.empty((places, len(batch), batch.outcomes))
        near = np.bitwise_count(batch.open_sets).sum(axis=1) <= last_turns(self.match)
        for rows in groups(near, _most_boxes(batch), self._needs_stretch(batch), batch.seat):
            if near[rows[0]]:
                payoffs[:, rows] = self._exact.by_place(batch.take(rows), places)
                continue
            alike = rows[np.argsort(batch.own()[rows])]  # A chunk then has few kinds of card.
            for some in chunks(len(rows), CELLS_AT_ONCE // self._to_come.width // places):
                payoffs[:, alike[some]] = self._estimated(batch.take(alike[some]), places)
        return payoffs.clip(0, 1)

    @cached_property
    def _to_come(self) -> PointsToCome:
        return PointsToCome(self.match.turn, self._table)

    def _chances(
        self, batch: CardBatch, seat: int, open_sets: Ints, upper: Ints
    ) -> tuple[Floats, Ints]:
        """All cards are valued in the same way, so that its errors favour none."""
        seats, early = self.match.seats, max(0, 1 - 2 / _most_boxes(batch)[0])
        aim = float(np.interp(seat, (0, seats - 1), AIMS) * (seats / 2) ** (CROWD * early))
        is_few, stretch = self._has_few_boxes(batch).all(), bool(self._needs_stretch(batch).all())
        return self._to_come(open_sets, upper, aim if is_few else None, stretch)

    def _distribution(self, batch: CardBatch, seat: int) -> Distribution:
        chances, kinds = self._chances(batch, seat, batch.open_sets[:, seat], batch.upper[:, seat])
        return Distribution(batch.scores[:, seat], chances[kinds])

    def _estimated(self, batch: CardBatch, places: int) -> Floats:
        """The rows must all have the same seat to move, in the same round."""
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


def _most_boxes(batch: CardBatch) -> Ints:
    return np.asarray(np.bitwise_count(batch.open_sets).max(axis=1), int)


def last_turns(match: Scorecard) -> int:
    """So many turns are solved even for a batch of games, each with cards of its own."""
    return 4 if match.seats == 2 else 1


def solution_of(match: Scorecard, solved: Arrays) -> BestMean:
    if match.seats == 1:
        return BestMean(match, solved)
    return (ExactChance if "keys" in solved or work(match) <= QUICK else BestChance)(match, solved)
