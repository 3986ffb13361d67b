"""Fitting `TotalsEstimate` to the rules at hand.

From the last turn backwards, its chances after each turn are corrected until they agree with those
after the best turn that follows, over a fixed sample of standings.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.solver import cache
from threes.solver.arrays import Arrays, Floats, Ints
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.estimate import TotalsEstimate, shifted
from threes.solver.rounds.lead import earner, scheduled_leader
from threes.solver.rounds.outcomes import gains, high_score, start_hands, start_of_each
from threes.solver.steps import Steps, completed

TURNS = 60  # About how many of the last turns are fitted.
QUICK, THOROUGH = 1_200, 5_000  # Standings for a late turn; and at most 8 times that in all.
STANDINGS_A_BLEND = 64  # The more standings there are, the more features they can bear.
RIDGE, PASSES = 0.04, 6


def quickly(match: Rounds) -> TotalsEstimate:
    solved = cache.kept("fit", match, None, lambda: completed(fit(match, QUICK)))
    return TotalsEstimate(match, solved)


def is_slow(match: Rounds) -> bool:
    """A thorough fit pays where players choose their own risk, and weigh more than the totals."""
    on_totals = match.seats > 1 and match.rounds > 1 and not match.chips
    return on_totals and match.turn.open_ended and bool(earner(match) or start_hands(match)[1:])


def fit(match: Rounds, standings: int = THOROUGH) -> Steps[Arrays]:
    seats, rounds = match.seats, min(match.rounds, TURNS // match.seats)
    shares = 2 / np.arange(1, rounds + 1).clip(2)
    games = (standings * shares * min(1, 8 / seats / shares.sum())).astype(int)
    solved = {"weights": np.empty(0), "blends": games[0] // STANDINGS_A_BLEND}
    if earner(match) and match.turn.open_ended:
        games *= 3  # The lead counts for much here, and each holder has weights of their own.
    estimate, start = TotalsEstimate(match, solved), RoundsBatch.of(match, match.start())
    size = len(estimate.features(start, np.zeros((1, 1), int))[1])
    weights = np.zeros((rounds, seats, seats if earner(match) else 1, seats, size))
    estimate.weights = solved["weights"] = weights
    for batch, outcomes, following in _sample(estimate, games):
        later, played = match.rounds - int(batch.round[0]), int(batch.played[0])
        chances, features, holder = estimate.features(batch, outcomes[:, None])
        sample = chances[..., 0], estimate.before(following), features[..., 0]
        guess = weights[later - 1, played].mean(axis=0) * (later > 2)
        weights[later, played] = guess = _weights(guess, *sample)
        for seat in range(played + 1) if earner(match) and later else ():
            theirs = (each[:, holder[:, 0] == seat] for each in sample)
            weights[later, played, seat] = _weights(guess, *theirs)
        yield (later + 1 - played / seats) / rounds
    return solved


def _sample(
    estimate: TotalsEstimate, games: Ints
) -> Iterator[tuple[RoundsBatch, Ints, RoundsBatch]]:
    """Each round has so many games. This gives turns, outcomes and what follows, the last first."""
    match, random = estimate.match, np.random.default_rng(0)

    def drawn(scores: Ints) -> Ints:
        each = [random.choice(len(odds), scores.shape, p=odds) for odds in estimate.menu.likely]
        return np.asarray(np.choose(start_of_each(match, scores), each))

    totals, idle = [np.zeros((games[0], match.seats), int)], random.random((games[0], 1)) / 2
    for _ in range(match.rounds):
        gained = gains(match, totals[-1], estimate.points[drawn(totals[-1])])
        if high_score(match):  # Low scores matter, so in some games they stay low.
            gained *= random.random(gained.shape) > idle
        gained[::2] *= len(totals) > 1  # The first is a head start, for half of the games.
        totals = [*totals, totals[-1] + gained][-len(games) - 1 :]
    for later, count in enumerate(games):
        if estimate.menu.is_short and not later:  # That last round is worked out, not fitted.
            continue
        batch, turns = RoundsBatch.of(match, match.start()).take(np.zeros(count, int)), []
        leader = 0 if earner(match) else scheduled_leader(match, match.rounds - later - 1)
        batch.order[:] = (np.arange(match.seats) + leader) % match.seats
        batch.round[:] = match.rounds - later
        batch = replace(batch, seat=batch.order[:, 0], scores=totals[-1 - later][:count])
        for _ in range(match.seats - (not later)):  # The last turn of all needs no correcting.
            outcomes = drawn(batch.of_mover(batch.scores))
            turns.append((batch, outcomes, batch := batch.after(outcomes)[0]))
        yield from reversed(turns)


def _weights(guess: Floats, chances: Floats, wanted: Floats, features: Floats) -> Floats:
    """These have the least cross-entropy, and keep near the guess: (seats, features)."""
    weights, ridge = guess.copy(), RIDGE * np.eye(len(features))
    inverse = np.linalg.inv((wanted[:, None] * features) @ features.T + ridge)
    for _ in range(PASSES):
        slope = (wanted - shifted(chances, weights @ features)) @ features.T
        weights += np.vecdot(inverse, (slope - RIDGE * (weights - guess))[:, None])
    return weights
