"""What all solutions of a match in rounds share, and the match of one player alone."""

from functools import cached_property

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.solver.arrays import Floats
from threes.solver.rounds.batch import RoundsBatch, points_of
from threes.solver.solution import Solution, played_for

MEAN_SPREAD = 30  # Hands that are only ranked count, to a noisy bot, as if over so many points.


def means_of(match: Rounds) -> Floats:
    merits = match.sign * points_of(match)[None].astype(float)
    return np.asarray(merits if match.turn.has_points else merits * MEAN_SPREAD / merits.size)


class RoundsSolution(Solution[RoundsBatch]):
    match: Rounds
    batch_type = RoundsBatch

    def __init__(self, match: Rounds) -> None:
        super().__init__(match)
        self.points = points_of(match)
        self.merits = match.sign * self.points

    def means(self, batch: RoundsBatch) -> Floats:
        return means_of(batch.match)

    @cached_property
    def usual(self) -> Floats:
        """Play for the best mean gives each outcome this chance: (outcomes,)."""
        start = RoundsBatch.of(self.match, self.match.start())
        return np.asarray(played_for(start, means := self.means(start), means)[0])


class BestTotal(RoundsSolution):
    """A player alone goes for the best mean total."""

    unit = "score"

    def __init__(self, match: Rounds) -> None:
        super().__init__(match)
        self.sign = match.sign

    def payoffs(self, batch: RoundsBatch, place: int = 0) -> Floats:
        besides = batch.scores[:, 0] + (self.match.rounds - batch.round) * (
            self.usual @ self.points
        )
        return np.asarray(self.sign * besides[:, None] + self.merits)
