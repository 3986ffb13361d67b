"""Random numbers for simulated games, one stream for each, by SplitMix64.

A game's result then does not depend on which batch, thread or kernel plays it.
"""

from typing import Any

import numpy as np

from threes.solver.arrays import Floats, Ints

STEP = np.uint64(0x9E3779B97F4A7C15)  # A stream moves on by this for each draw.


def mixed(stream: Any) -> Any:
    bits = (stream ^ (stream >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


def new_streams(key: int, first: int, games: int) -> Ints:
    return np.asarray(
        mixed(np.uint64(key) + np.arange(first, first + games, dtype=np.uint64) * STEP)
    )


def draw(at_most: Floats, rows: Ints, streams: Ints) -> Ints:
    """Each stream draws an outcome from its row of cumulative chances, by bisection."""
    draws = (mixed(streams) >> np.uint64(11)) / 2.0**53 * at_most[rows, -1]
    low, high = np.zeros(len(rows), int), np.full(len(rows), at_most.shape[1] - 1)
    for _ in range(at_most.shape[1].bit_length()):
        middle = (low + high) // 2
        later = at_most[rows, middle] <= draws
        low, high = (
            np.where(later, np.minimum(middle + 1, high), low),
            np.where(later, high, middle),
        )
    return low
