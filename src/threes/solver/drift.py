"""How far off an estimate is, measured in games that it plays against itself.

Take each turn's luck, as the estimate sees it, off a game's result. Were the estimate exact, what
is left would be the same in every game: the value that it gave at the start. How much it varies is
the *drift*. That variance is the sum, over the game's turns, of the variance of the errors among
a turn's outcomes; and it is those errors, not one that they share, that misjudge a move.

That holds however the turns are played, so half of them are played weakly. A fit is worst where
its own play seldom goes, and the moves that lead there are the ones that get graded.
"""

from collections.abc import Callable

import numpy as np

from threes.solver.arrays import Floats
from threes.solver.batch import Batch

GAMES = 16
SEED = 1  # No fit uses it, so the games are new to the estimate.

# A batch's payoffs are (places, rows, outcomes), and best play gives chances: (rows, outcomes).
Play = Callable[[Batch], tuple[Floats, Floats]]


def turn_error(play: Play, weakly: Callable[[Batch], Floats], start: Batch) -> tuple[float, float]:
    """Among a usual turn's outcomes, the mover's errors and values have these spreads."""
    batch, games = start.take(np.zeros(GAMES, int)), np.arange(GAMES)
    seats, random = start.match.seats, np.random.default_rng(SEED)
    results, luck = np.zeros((2, GAMES, seats))
    variances: list[Floats] = []  # Of each turn's luck: (places, rows).
    while len(batch):
        (payoffs, chances), rows = play(batch), np.arange(len(batch))
        played = chances.copy()
        played[::2] = weakly(batch.take(rows[::2]))
        at_most = played.cumsum(axis=1)
        outcomes = (at_most < random.random((len(batch), 1)) * at_most[:, -1:]).sum(axis=1)
        swings = payoffs - np.vecdot(chances, payoffs)[..., None]
        whose = games, (batch.seat + np.arange(seats)[:, None]) % seats
        results[whose] = payoffs[:, rows, outcomes]
        luck[whose] += swings[:, rows, outcomes]
        variances.append(np.vecdot(played, swings**2))
        batch, won = batch.after(outcomes)
        going = np.flatnonzero(~won.any(axis=1))
        batch, games = batch.take(going), games[going]
    drift = (results - luck).var(axis=0, ddof=1).sum()
    by_place = np.hstack(variances)
    spread = np.sqrt(by_place[0].mean())
    return float(spread * np.sqrt(GAMES * drift / max(by_place.sum(), 1e-12))), float(spread)
