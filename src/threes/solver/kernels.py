"""The batch walks of `walk`, compiled. Importing this loads Numba."""

from collections.abc import Callable
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types

from threes.solver.arrays import Bools, Floats, Ints
from threes.solver.compiled import compiled
from threes.solver.graph import Graph, choose

LANES = 16  # Payoffs that are walked side by side.

_choose = compiled(choose)
_slots = WeakKeyDictionary[Graph, tuple[Ints, Ints]]()
_numba: Any = extending  # Its hooks have no types.
_VECTOR = ir.VectorType(ir.DoubleType(), LANES)


class _Lanes(types.Type):
    """As one value, lanes stay in the vector registers. Loops over them are four times as slow."""


_LANES = _Lanes("lanes")
_numba.register_model(_Lanes)(partial(_numba.models.PrimitiveModel, be_type=_VECTOR))
_intrinsic: Callable[[Any], Any] = _numba.intrinsic


def _row(context: Any, builder: Any, signature: Any, given: Any) -> Any:
    array = context.make_array(signature.args[0])(context, builder, given[0])
    return builder.gep(builder.bitcast(array.data, _VECTOR.as_pointer()), [given[1]])


@_intrinsic
def _load(_: Any, rows: Any, row: Any) -> Any:
    """`rows` is a contiguous array of doubles: (rows, `LANES`)."""
    return _LANES(rows, types.int64), lambda *call: call[1].load(_row(*call), align=8)


@_intrinsic
def _store(_: Any, rows: Any, row: Any, lanes: Any) -> Any:
    def write(context: Any, builder: Any, signature: Any, given: Any) -> None:
        builder.store(given[2], _row(context, builder, signature, given), align=8)

    return types.void(rows, types.int64, lanes), write


@_intrinsic
def _greater(_: Any, one: Any, other: Any) -> Any:
    def pick(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", *given), *given)

    return _LANES(one, other), pick


@_intrinsic
def _plus_share(_: Any, total: Any, share: Any, lanes: Any) -> Any:
    def add(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        shares = _VECTOR(None)
        for lane in range(LANES):
            shares = builder.insert_element(shares, given[1], ir.IntType(32)(lane))
        return builder.fadd(given[0], builder.fmul(shares, given[2]))

    return _LANES(total, types.float64, lanes), add


def slots(graph: Graph) -> tuple[Ints, Ints]:
    """Each node's value has a slot, and each edge its child's. Reuse keeps slots in the cache."""
    if graph not in _slots:
        by_node = _assign_slots(graph.endings, graph.first_edge, graph.child)
        _slots[graph] = by_node, by_node[graph.child]
    return _slots[graph]


@compiled
def _assign_slots(endings: int, first_edge: Ints, child: Ints) -> Ints:
    nodes = len(first_edge) - 1
    last_use = np.zeros(nodes, np.int64)
    for edge in range(len(child)):
        last_use[child[edge]] = edge
    slots, free, spare, used = np.arange(nodes), np.empty(nodes, np.int64), 0, endings
    for node in range(endings, nodes):
        if spare:
            spare -= 1
            slots[node] = free[spare]
        else:
            slots[node] = used
            used += 1
        for edge in range(first_edge[node], first_edge[node + 1]):
            if child[edge] >= endings and last_use[child[edge]] == edge:
                free[spare] = slots[child[edge]]
                spare += 1
    return slots.astype(np.uint32)


@compiled
def start_values(
    is_choice: Bools,
    first_edge: Ints,
    chance: Floats,
    slots: Ints,
    sources: Ints,
    payoffs: Floats,
    found: Floats,
    share: int,
    shares: int,
) -> None:
    (rows, endings), nothing, one = payoffs.shape, slots.max() + 1, np.uint64(1)
    room = np.zeros((nothing + 2) * LANES)
    aligned = room[-room.ctypes.data % 64 // 8 :]  # To a line of the CPU's cache.
    values = aligned[: (nothing + 1) * LANES].reshape(-1, LANES)
    for first in range(share * LANES, rows, shares * LANES):
        count = min(LANES, rows - first)
        for lane in range(count):
            for ending in range(endings):
                values[ending, lane] = payoffs[first + lane, ending]
        # Unsigned indices are not tested for being negative.
        for node in range(np.uint64(endings), np.uint64(len(is_choice))):
            start, stop = np.uint64(first_edge[node]), np.uint64(first_edge[node + one])
            if is_choice[node]:
                value = _load(values, sources[start])
                for edge in range(start + one, stop):
                    value = _greater(value, _load(values, sources[edge]))
            else:
                value = _load(values, nothing)
                for edge in range(start, stop):
                    value = _plus_share(value, chance[edge], _load(values, sources[edge]))
            _store(values, slots[node], value)
        for lane in range(count):
            found[first + lane] = values[slots[-1], lane]


@compiled
def best_values(
    is_choice: Bools,
    first_edge: Ints,
    child: Ints,
    chance: Floats,
    endings: int,
    values: Floats,
    rows: np.uint64,
) -> None:
    for node in range(endings, len(is_choice)):
        here = np.uint64(node) * rows
        values[here : here + rows] = -np.inf if is_choice[node] else 0.0
        for edge in range(first_edge[node], first_edge[node + 1]):
            there, weight = child[edge] * rows, chance[edge]
            if is_choice[node]:
                for row in range(rows):
                    values[here + row] = np.fmax(values[here + row], values[there + row])
            else:
                for row in range(rows):
                    values[here + row] += weight * values[there + row]


@compiled
def ending_chances(
    is_choice: Bools,
    first_edge: Ints,
    child: Ints,
    chance: Floats,
    dice: Ints,
    payoffs: Floats,
    means: Floats,
    noise: float,
    for_the_win: bool,
    found: Floats,
    share: int,
    shares: int,
) -> None:
    nodes, endings = len(is_choice), payoffs.shape[1]
    values, mean_values, reached = np.empty(nodes), np.empty(nodes), np.empty(nodes)
    weights = chance.copy()
    for row in range(share, len(payoffs), shares):
        for ending in range(endings):
            values[ending], mean_values[ending] = payoffs[row, ending], means[row, ending]
        for node in range(endings, nodes):
            value = mean = -np.inf if is_choice[node] else 0.0
            for edge in range(first_edge[node], first_edge[node + 1]):
                if is_choice[node]:
                    value, mean = (
                        max(value, values[child[edge]]),
                        max(mean, mean_values[child[edge]]),
                    )
                else:
                    value += chance[edge] * values[child[edge]]
                    mean += chance[edge] * mean_values[child[edge]]
            values[node], mean_values[node] = value, mean
        reached[:] = 0.0
        reached[-1] = 1.0
        for node in range(nodes - 1, endings - 1, -1):
            if reached[node] > 1e-30:
                start, stop = first_edge[node], first_edge[node + 1]
                if is_choice[node]:
                    options, top, odds = child[start:stop], values[node], weights[start:stop]
                    _choose(options, values, mean_values, dice, top, noise, for_the_win, odds)
                for edge in range(start, stop):
                    reached[child[edge]] += reached[node] * weights[edge]
        for ending in range(endings):
            found[row, ending] = reached[ending]
