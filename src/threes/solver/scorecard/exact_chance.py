"""A scorecard that is played for the win, exactly: every standing to come is solved once."""

import math
from functools import lru_cache

import numpy as np

from threes.games.matches.scorecard import Scorecard
from threes.solver.arrays import Arrays, Floats, chunks
from threes.solver.known import Known
from threes.solver.scorecard.batch import CardBatch, graph_of, most_from
from threes.solver.scorecard.best_mean import QUICK, BestMean, cards_met
from threes.solver.walk import EDGE, start_values

SLOW = 20.0  # The most `work` for a whole game.
OUTCOME = 1e-7  # Seconds for each player, to follow one outcome.
CELLS_AT_ONCE = 100_000
BY_MEAN = 1e-13  # Of moves that are as likely to win, a player takes the best mean.


class ExactChance(BestMean):
    unit, repeats = "win", False

    def __init__(self, match: Scorecard, solved: Arrays) -> None:
        super().__init__(match, solved)
        self.method, self.known = "exact", Known(match.seats, solved)

    def payoffs(self, batch: CardBatch, place: int = 0) -> Floats:
        return np.asarray(self.by_place(batch, place + 1)[place])

    def by_place(self, batch: CardBatch, places: int) -> Floats:
        """A closed box is worth 0, and its mean keeps it from being chosen."""
        rows, outcomes = np.nonzero(batch.allowed())
        after, won = batch.take(rows).after(outcomes)
        values = np.column_stack([after.of_mover(won, place) for place in range(won.shape[1])])
        values, going = values / won.sum(axis=1, keepdims=True).clip(1), np.flatnonzero(~won.any(1))
        after = after.take(going)
        values[going] = self.known.get(after.situation(), lambda new: self._starts(after.take(new)))
        payoffs = np.zeros((places, len(batch), batch.outcomes))
        payoffs[:, rows, outcomes] = np.roll(values.T, 1, axis=0)[:places]
        return payoffs.clip(0, 1)

    def _starts(self, batch: CardBatch) -> Floats:
        """Each place has this chance before the first roll: (rows, places)."""
        found = []
        for rows in chunks(len(batch), CELLS_AT_ONCE // batch.outcomes):
            payoffs = self.by_place(batch.take(rows), self.match.seats - 1)
            if self.match.seats > 2:
                payoffs[0] += BY_MEAN * self.means(batch.take(rows))
            values = start_values(graph_of(self.match.turn), payoffs.swapaxes(0, 1))
            found.append(np.column_stack([values, 1 - values.sum(axis=1)]))
        return np.concatenate(found)


@lru_cache(256)
def work(match: Scorecard, turns: int | None = None) -> float:
    """To solve the whole game, or a position with so many turns left, takes under so many seconds.

    The count is of standings: every player's cards, with every lead that could yet be undone.
    """
    turn, seats, graph, boxes = match.turn, match.seats, graph_of(match.turn), len(match.boxes)
    scores, sums = [len(turn.box_scores(box)) for box in match.boxes], np.ones(1)
    for box, count in zip(match.boxes, scores, strict=True):  # Ways to fill the bonus's boxes.
        sums = np.append(sums * (count if turn.bonus and box in turn.bonus.boxes else 1), sums)
    sizes = np.bitwise_count(np.arange(len(sums)))
    met = np.minimum(sums, cards_met(turn)[1].sum(axis=1))
    uppers = np.bincount(sizes, met) / np.bincount(sizes)  # For a set of each size.
    span = most_from(turn)[0, -1] / boxes / max(1, math.gcd(*graph.points.tolist()))
    *later, now = (np.arange(1, (turns or seats * boxes) + 1)[:, None] + np.arange(seats)) // seats
    standings = 0.0
    for left in later:
        spans, played = 1 + span * np.minimum(left, now - left), now - left
        leads = spans.prod() * (1 / spans).sum()
        leads *= (uppers[left] ** (played / (boxes - left).clip(1))).prod()
        standings += math.prod(map(math.comb, now, left)) * min(
            leads, np.mean(scores) ** min(50, sum(played))
        )
    each = EDGE * len(graph.child) * (seats - 1) ** 2 + OUTCOME * graph.endings * seats
    return float(standings * each)


def is_worth_solving(match: Scorecard) -> bool:
    return match.seats > 1 and QUICK < work(match) <= SLOW


def solve_whole(match: Scorecard, solved: Arrays) -> Arrays:
    solution = ExactChance(match, solved)
    solution.payoffs(CardBatch.of(match, match.start()))
    return solution.known.arrays
