"""A race of several with a penalty for three farkles, estimated from the same race without it.

A player who is on one or two farkles counts as having the lower score from which, alone and on
none, they would need as many turns. So the turn in play meets the penalty itself, and later turns
meet it only as that handicap.
"""

from dataclasses import replace
from typing import Literal

import numpy as np

from threes.games.base import State
from threes.games.matches.race import RUN, Race
from threes.solver.arrays import Floats, Ints
from threes.solver.race.alone import alone
from threes.solver.race.base import RaceSolution
from threes.solver.race.batch import RaceBatch


def without_penalty(match: Race) -> Race:
    return replace(match, three_farkles=0)


def with_penalty(match: Race, plain: RaceSolution) -> RaceSolution:
    return WithPenalty(match, plain) if match.three_farkles else plain


class WithPenalty(RaceSolution):
    method = "approximate"

    def __init__(self, match: Race, plain: RaceSolution) -> None:
        super().__init__(match)
        self._plain, self.roughly = plain, plain.roughly
        self.turns = alone(match, True).turns
        by_run = self.turns[:-1].reshape(RUN, -1)
        scores, falling = np.arange(by_run.shape[1]), np.minimum.accumulate(by_run[0])
        # By farkles in a row and by score, the score that it is worth: seldom a whole one.
        self._worth = np.minimum(scores, np.interp(-by_run, -falling, scores))
        self._worth[0] = scores

    def racing(self, seat: Ints, rivals: Ints, place: int) -> Floats:
        return self._plain.racing(seat, rivals, place)

    def payoffs(self, batch: RaceBatch, place: int = 0) -> Floats:
        payoffs = super().payoffs(batch, place)
        if len(rows := np.flatnonzero(batch.scores.max(axis=1) < batch.target)):
            payoffs[rows, : batch.target] = self._short_of_target(batch.take(rows), place)
        return payoffs

    def _short_of_target(self, batch: RaceBatch, place: int) -> Floats:
        assert batch.farkles is not None
        worth = self._worth[batch.in_order(batch.farkles, 1), batch.rivals()]
        # The rivals' fractions of a unit are shared, so two whole sets of scores will do.
        part = (worth % 1).sum(axis=1) / np.maximum(1, (worth % 1 > 0).sum(axis=1))
        chances = self.racing(batch.seat, np.floor(worth).astype(int), place) * (1 - part[:, None])
        chances += self.racing(batch.seat, np.ceil(worth).astype(int), place) * part[:, None]
        rows, own = np.arange(len(batch)), batch.own()
        farkled = self._worth.ravel()[batch.solo_rows(batch.target)[rows, own]]
        low, high = (chances[rows, whole(farkled).astype(int)] for whole in (np.floor, np.ceil))
        chances[rows, own] = low + (high - low) * (farkled % 1)
        return np.asarray(chances)

    def method_at(self, state: State) -> Literal["exact", "approximate"]:
        """In a last turn a farkle loses anyway."""
        is_last = self.match.bar(state.standing) >= self.match.target  # type: ignore[arg-type]
        return self._plain.method_at(state) if is_last else self.method
