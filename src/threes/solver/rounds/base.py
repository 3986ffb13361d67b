"""What all solutions of a match in rounds share, and the match of one player alone."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.solver.arrays import Floats
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.lead import scheduled_leader
from threes.solver.rounds.outcomes import gains, high_score, means_to_come, points_of
from threes.solver.solution import TRIAL_ROUNDS, Solution, played_for

MEAN_SPREAD = 30  # Hands that are only ranked count, to a noisy bot, as if over so many points.


def means_of(match: Rounds) -> Floats:
    merits = match.sign * points_of(match)[None].astype(float)
    return np.asarray(merits if match.turn.has_points else merits * MEAN_SPREAD / merits.size)


class RoundsSolution(Solution[RoundsBatch]):
    match: Rounds
    batch_type = RoundsBatch
    trial_rounds = TRIAL_ROUNDS

    def __init__(self, match: Rounds) -> None:
        super().__init__(match)
        self.points = points_of(match)
        self.merits = match.sign * self.points

    def trial_start(self) -> RoundsBatch:
        start = RoundsBatch.of(self.match, self.match.start())
        done = max(0, self.match.rounds - self.trial_rounds)
        order = (start.order - start.seat + scheduled_leader(self.match, done)) % self.match.seats
        return replace(start, round=start.round + done, order=order, seat=order[:, 0])

    def means(self, batch: RoundsBatch) -> Floats:
        """Where the score bears on later turns, their means are in these too."""
        if not high_score(match := batch.match):
            return means_of(match)
        scores, points = batch.of_mover(batch.scores)[:, None], points_of(match)
        gained, table = gains(match, scores, points), means_to_come(match)
        later = table[
            match.rounds - batch.round[:, None], (scores + gained).clip(max=table.shape[1] - 1)
        ]
        return np.where(batch.rolloff[:, None], points, gained + later)

    @cached_property
    def usual(self) -> Floats:
        """Play for the best mean gives each outcome this chance: (outcomes,)."""
        start = RoundsBatch.of(self.match, self.match.start())
        return np.asarray(played_for(start, means := means_of(self.match), means)[0])


class BestTotal(RoundsSolution):
    """A player alone goes for the best mean total."""

    unit = "score"

    def __init__(self, match: Rounds) -> None:
        super().__init__(match)
        self.sign = match.sign

    def payoffs(self, batch: RoundsBatch, place: int = 0) -> Floats:
        if high_score(self.match):
            return np.asarray(batch.scores + self.means(batch))
        besides = batch.scores[:, 0] + (self.match.rounds - batch.round) * (
            self.usual @ self.points
        )
        return np.asarray(self.sign * besides[:, None] + self.merits)
