"""A situation is all that matters about a match between two turns."""

from functools import reduce

import numpy as np

from threes.games.matches.base import Standing
from threes.solver.arrays import Ints
from threes.solver.batch import Batch
from threes.solver.streams import STEP, mixed

CELLS_AT_ONCE = 1_000_000  # Bounds the memory that asking about many rows takes.
MAX_CELLS = 100_000_000  # Situations, times outcomes.


def won_by(seat: int) -> int:
    """A win has a number in place of a situation's, which indexes an array from its end."""
    return -1 - seat


def situations(start: Batch, most: float, by_seat: bool = True) -> tuple[Batch, Ints] | None:
    """This lists every situation that can follow `start`, with a table of what leads where.

    The table, shaped (situations, outcomes), has the next situation, or else `won_by(0)` if the
    first seat has won and `won_by(1)` if another has. There is no result if the situations are
    more than `most`. Without `by_seat`, it does not matter which seat is to move.
    """
    batch, outcomes, done, following = start, np.arange(start.outcomes), 0, []
    digests = _digests(start, by_seat)
    while done < len(batch):
        if len(batch) > min(most, MAX_CELLS / len(outcomes)):
            return None
        rows = np.arange(done, min(len(batch), done + CELLS_AT_ONCE // len(outcomes)))
        after, won = batch.take(np.repeat(rows, len(outcomes))).after(np.tile(outcomes, len(rows)))
        found = np.where(won[:, 0], won_by(0), won_by(1)).astype(np.int32)
        goes_on = np.flatnonzero(~reduce(np.logical_or, won.T))
        met = _digests(after := after.take(goes_on), by_seat)
        order = np.argsort(digests)
        places = order[np.searchsorted(digests[order], met).clip(max=len(digests) - 1)]
        unknown = np.flatnonzero(digests[places] != met)
        new, firsts, which = np.unique(met[unknown], return_index=True, return_inverse=True)
        places[unknown] = len(batch) + which
        batch, digests = (
            batch.joined(after.take(unknown[firsts]).plainest()),
            np.append(digests, new),
        )
        found[goes_on] = places
        following.append(found.reshape(len(rows), -1))
        done += len(rows)
    return batch, np.concatenate(following)


def standings_of(batch: Batch) -> list[Standing]:
    return [batch.standing(row) for row in range(len(batch))]


def _digests(batch: Batch, by_seat: bool) -> Ints:
    """Each row's situation gets a 64-bit digest."""
    digests = (batch.seat * by_seat).astype(np.uint64)
    for column in batch.situation().T:
        digests = mixed(digests + STEP) + column.astype(np.uint64)
    return digests
