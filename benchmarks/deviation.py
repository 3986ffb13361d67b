"""How far the three-seat solution is from an equilibrium.

    python -m benchmarks.deviation [TARGET]

Two players follow the solution, and the third plays the best reply to them, worked out over every
set of scores. This prints the most that the third gains over following the solution too.
"""

import sys

import numpy as np

from threes.games.push import Push
from threes.solver import library
from threes.solver.race.batch import RaceBatch
from threes.solver.solution import played_for

SETTLED = 1e-12


def gains(rules):
    """By how many seats after the mover the deviator sits, then by scores: what deviating gains."""
    target, solution = rules.target, library.solution(rules.match)
    # One player's chance, following (0) or deviating (1). The mover's score comes first, and the
    # extra last score is the win of the player who has just moved.
    chance = np.zeros((2, 3, target, target, target + 1))
    chance[:, 2, :, :, target] = 1
    every = np.indices((target,) * 3).reshape(3, -1).T
    sums = every.sum(axis=1)
    for total in range(sums.max(), -1, -1):
        scores = every[sums == total]
        mine, second, third = scores.T
        batch = RaceBatch.facing(rules.match, scores)
        followed = solution.outcome_chances(batch)
        reply, change = followed, 1
        while change > SETTLED:
            before = chance[:, :, mine, second, third]
            settle(chance[0], scores, [followed] * 3)
            settle(chance[1], scores, [reply, followed, followed])
            change = abs(chance[:, :, mine, second, third] - before).max()
            reply = played_for(batch, payoffs := chance[1, 2, second, third], payoffs)
    return (chance[1] - chance[0])[..., :target]


def settle(chance, scores, turns):
    """Value one level of scores under fixed turns. A bust passes the turn within the level."""
    mine, second, third = scores.T
    rows = np.arange(len(scores))
    chance[:, mine, second, third] = 0
    moved = [(turns[seat] * chance[seat - 1, second, third]).sum(axis=1) for seat in range(3)]
    stays = [turn[rows, mine] for turn in turns]
    change = 1
    while change > SETTLED / 100:
        before = chance[:, mine, second, third]
        for seat in range(3):
            passed = chance[seat - 1, second, third, mine]
            chance[seat, mine, second, third] = moved[seat] + stays[seat] * passed
        change = abs(chance[:, mine, second, third] - before).max()


if __name__ == "__main__":
    found = gains(Push.of(3, {"target": sys.argv[1] if sys.argv[1:] else 100}))
    print(f"From the start, in any seat: {found[:, 0, 0, 0].max():.1e}")
    print(f"From any scores at all: {found.max():.1e}")
    sys.exit(int(found.max() >= 0.001))
