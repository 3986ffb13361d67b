"""`TotalsEstimate`, corrected to agree with best play where a turn is open-ended.

A player who chooses their own risk gains far more from playing late than that estimate allows. So,
from the last turn backwards, its chances after each turn are corrected until they agree with those
after the best turn that follows, over a fixed sample of games.
"""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.solver.arrays import Arrays, Floats, Ints
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.lead import earner
from threes.solver.rounds.outcomes import gains, points_of
from threes.solver.rounds.totals import TotalsEstimate
from threes.solver.solution import played_for
from threes.solver.steps import Steps

GAMES, TURNS = 400, 60  # The sample, and about how many of its last turns are fitted.
RIDGE, NEWTON_STEPS = 1e-5, 4
MAX_CELLS = 14_000  # Seats, times outcomes.
FLOOR = 0.02  # Added to a chance, so that its logarithm is bounded.


def needs_correcting(match: Rounds) -> bool:
    on_totals = match.seats > 1 and match.rounds > 1 and not match.chips
    return match.turn.open_ended and on_totals and match.seats * len(points_of(match)) < MAX_CELLS


class Corrected(TotalsEstimate):
    """`corrections` has the shape (rounds to come, turns played in this one, places, features)."""

    def __init__(self, match: Rounds, solved: Arrays) -> None:
        super().__init__(match)
        self.corrections, self._is_earned = solved["corrections"], bool(earner(match))

    def _by_place(self, batch: RoundsBatch, places: int) -> Floats:
        chances = super()._by_place(batch, self.match.seats)
        later, played = self.match.rounds - int(batch.round[0]), int(batch.played[0])
        if later < len(self.corrections):  # Further back, the order of the last round matters less.
            chances = _corrected(
                chances, self.features(batch, chances), self.corrections[later, played]
            )
        return chances[:places]

    def features(self, batch: RoundsBatch, chances: Floats) -> Floats:
        """Features are the next leader, the chances and the totals: (features, rows, outcomes)."""
        leads = self._next_leads(batch) if self._is_earned else np.ones_like(chances) / len(chances)
        logs = np.log(FLOOR + np.concatenate([chances, 1 - chances])) / -np.log(FLOOR)
        places = np.arange(len(chances))
        scores = np.take_along_axis(batch.scores, (batch.seat[:, None] + places) % len(places), 1)
        totals = self.match.sign * scores.T[..., None] + (places == 0)[:, None, None] * self.merits
        behind = (totals.max(axis=0) - totals) / max(1, np.sqrt(self.usual @ self.points**2))
        return np.concatenate([leads, chances, logs, np.exp(-behind), np.exp(-behind / 4)])


def _corrected(chances: Floats, features: Floats, corrections: Floats) -> Floats:
    corrected = chances * np.exp(np.tensordot(corrections, features, 1))
    return np.asarray(corrected / corrected.sum(axis=0))


def correct(match: Rounds) -> Steps[Arrays]:
    seats, rows, estimate = match.seats, np.arange(GAMES), TotalsEstimate(match)
    rounds = min(match.rounds, TURNS // seats)
    solved = {"corrections": np.zeros((rounds, seats, seats, 6 * seats))}
    corrected, turns = Corrected(match, solved), _sample(estimate)[-rounds * seats :]
    for done, ((following, _), (batch, outcomes)) in enumerate(pairwise(reversed(turns))):
        payoffs = corrected.by_place(following, seats)
        best = np.vecdot(played_for(following, payoffs[0], estimate.means(following)), payoffs)
        places = (np.arange(seats)[:, None] + batch.seat - following.seat) % seats
        chances = estimate.by_place(batch, seats)
        features = corrected.features(batch, chances)[:, rows, outcomes]
        corrections = _fit(chances[:, rows, outcomes], features, best[places, rows])
        corrected.corrections[match.rounds - batch.round[0], batch.played[0]] = corrections
        yield done / len(turns)
    return solved


def _sample(estimate: TotalsEstimate) -> list[tuple[RoundsBatch, Ints]]:
    """This gives each turn of some games, and its outcomes. Head starts are a turn's worth."""
    match, random = estimate.match, np.random.default_rng(0)
    odds = (estimate.usual + estimate.aiming) / (estimate.usual + estimate.aiming).sum()
    batch = RoundsBatch.of(match, match.start()).take(np.zeros(GAMES, int))
    starts = random.choice(estimate.points, batch.scores.shape, p=odds)
    batch = replace(batch, scores=gains(match, batch.scores, starts))
    turns: list[tuple[RoundsBatch, Ints]] = []
    for _ in range(match.rounds * match.seats):
        turns.append((batch, outcomes := random.choice(len(odds), GAMES, p=odds)))
        batch = batch.after(outcomes)[0]
    return turns


def _fit(chances: Floats, features: Floats, wanted: Floats) -> Floats:
    """Newton's method finds the corrections with the least cross-entropy: (places, features)."""
    corrections = np.zeros((len(chances), len(features)))
    for _ in range(NEWTON_STEPS):
        corrected = _corrected(chances, features, corrections)
        gradient = (wanted - corrected) @ features.T / GAMES - RIDGE * corrections
        covariance = (np.eye(len(corrected))[..., None] - corrected) * corrected[:, None]
        hessian = (
            np.einsum("ijr,ar,br->iajb", covariance, features, features, optimize=True) / GAMES
        )
        hessian = hessian.reshape(corrections.size, -1) + RIDGE * np.eye(corrections.size)
        corrections += np.linalg.solve(hessian, gradient.ravel()).reshape(corrections.shape)
    return corrections
