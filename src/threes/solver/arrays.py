"""Small helpers over NumPy."""

from collections.abc import Iterator
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Bools = NDArray[np.bool_]
Arrays = dict[str, NDArray[Any]]


def distinct(keys: Ints) -> tuple[Ints, Ints]:
    """This finds one row of each kind, and gives every row the number of its kind."""
    order = np.lexsort(keys.T)
    ranked = keys[order]
    is_new = np.append(True, (ranked[1:] != ranked[:-1]).any(axis=1))[: len(order)]
    kinds = np.empty(len(order), int)
    kinds[order] = np.cumsum(is_new) - 1
    return order[is_new], kinds


def groups(*columns: Ints | Bools) -> Iterator[Ints]:
    """Each group has the indices of the rows that agree in all these columns."""
    firsts, kinds = distinct(np.column_stack(columns))
    order = np.argsort(kinds, kind="stable")
    yield from np.split(order, np.cumsum(np.bincount(kinds))[:-1])[: len(firsts)]


def chunks(rows: int, size: int) -> Iterator[slice]:
    size = max(1, size)
    return (slice(first, first + size) for first in range(0, rows, size))


def single(array: NDArray[Any]) -> Floats:
    """Single precision is ample for an estimate, and twice as quick."""
    return cast(Floats, array.astype(np.float32, order="C"))


def between(knots: Ints, points: Ints) -> Floats:
    """These weights interpolate from the knots to the points: (points, knots)."""
    return np.transpose([np.interp(points, knots, one) for one in np.eye(len(knots))])


def added_up(chances: Floats, columns: Ints, width: int) -> Floats:
    """Each row's chances are summed into the columns that they belong to: (rows, width)."""
    cells = columns + width * np.arange(len(chances))[:, None]
    summed = np.bincount(cells.ravel(), chances.ravel(), len(chances) * width)
    return np.asarray(summed, float).reshape(len(chances), width)


class Anderson:
    """This speeds up an iteration: each guess is the mix of recent results that changes least."""

    def __init__(self, memory: int) -> None:
        self._memory = memory
        self._results: list[Floats] = []
        self._changes: list[Floats] = []

    def guess(self, result: Floats, change: Floats) -> Floats:
        self._results = [*self._results, result.flatten()][-self._memory :]
        self._changes = [*self._changes, change.flatten()][-self._memory :]
        results, changes = np.transpose(self._results), np.transpose(self._changes)
        mix = np.linalg.lstsq(np.diff(changes), changes[:, -1], rcond=1e-13)[0]
        return np.asarray(results[:, -1] - np.diff(results) @ mix).reshape(result.shape)
