"""Every situation that a match can come to between turns, and where each outcome leads."""

from functools import reduce

import numpy as np

from threes.games.matches.base import Standing
from threes.solver.arrays import Ints
from threes.solver.batch import Batch
from threes.solver.streams import STEP, mixed

CELLS_AT_ONCE = 1_000_000  # Bounds the memory that asking about many rows takes.
MAX_CELLS = 100_000_000  # Situations, times outcomes.


def situations(start: Batch, most: float, by_seat: bool = True) -> tuple[Batch, Ints] | None:
    """None if there are more than `most`. Without `by_seat`, whoever is to move is the same.

    The table has, by situation and outcome, the next one; or -1 if the first seat has won, and -2
    if another has.
    """
    batch, outcomes, done, following = start, np.arange(start.outcomes), 0, []
    names = _names(start, by_seat)
    while done < len(batch):
        if len(batch) > min(most, MAX_CELLS / len(outcomes)):
            return None
        rows = np.arange(done, min(len(batch), done + CELLS_AT_ONCE // len(outcomes)))
        after, won = batch.take(np.repeat(rows, len(outcomes))).after(np.tile(outcomes, len(rows)))
        found = np.where(won[:, 0], -1, -2).astype(np.int32)
        goes_on = np.flatnonzero(~reduce(np.logical_or, won.T))
        met = _names(after := after.take(goes_on), by_seat)
        order = np.argsort(names)
        places = order[np.searchsorted(names[order], met).clip(max=len(names) - 1)]
        unknown = np.flatnonzero(names[places] != met)
        new, firsts, which = np.unique(met[unknown], return_index=True, return_inverse=True)
        places[unknown] = len(batch) + which
        batch, names = batch.joined(after.take(unknown[firsts])), np.append(names, new)
        found[goes_on] = places
        following.append(found.reshape(len(rows), -1))
        done += len(rows)
    return batch, np.concatenate(following)


def standings_of(batch: Batch) -> list[Standing]:
    return [batch.standing(row) for row in range(len(batch))]


def _names(batch: Batch, by_seat: bool) -> Ints:
    """A 64-bit digest of each row's situation."""
    names = (batch.seat * by_seat).astype(np.uint64)
    for column in batch.situation().T:
        names = mixed(names + STEP) + column.astype(np.uint64)
    return names
