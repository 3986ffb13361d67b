"""The arena's loop for blind bots in a race that is won at once. Importing this loads Numba."""

import numpy as np

from threes.solver.arrays import Ints
from threes.solver.batch import WHOLE
from threes.solver.compiled import compiled
from threes.solver.streams import STEP, mixed

_mixed = compiled(mixed)


@compiled
def play_races(
    limit: Ints,
    outcome: Ints,
    start: Ints,
    target: int,
    streams: Ints,
    first: int,
    most_turns: int,
    wins: Ints,
    lengths: Ints,
) -> None:
    """It makes the same draws as the arena's own loop, and fills in `wins` and `lengths`."""
    seats, scores, half = len(start), start.astype(np.uint64), np.uint64(32)
    for game in range(len(streams)):
        stream, seat, bot = streams[game], 0, (first + game) % seats
        for other in range(seats):
            scores[other] = start[other]
        for turns in range(1, most_turns + 1):
            stream += STEP
            bits, who, own = _mixed(stream), np.uint64(bot), scores[np.uint64(seat)]
            cell = ((bits >> half) * np.uint64(limit.shape[2])) >> half
            aliased = np.uint64((bits & np.uint64(0xFFFFFFFF)) >= limit[who, own, cell])
            scores[np.uint64(seat)] = score = outcome[who, own, cell, aliased]
            if score == target:
                wins[bot, seat] += WHOLE
                lengths[game] = turns
                break
            seat = seat + 1 if seat + 1 < seats else 0
            bot = bot + 1 if bot + 1 < seats else 0
