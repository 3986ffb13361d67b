"""The batch walks of `walk`, compiled. Importing this loads Numba."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types

from threes.solver.arrays import Bools, Floats, Ints
from threes.solver.compiled import compiled
from threes.solver.graph import Graph, choose

LANES = 16  # Payoffs that are walked side by side.

_choose = compiled(choose)
_plans: "WeakKeyDictionary[Graph, Plan]" = WeakKeyDictionary()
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


@_intrinsic
def _all_at_least(_: Any, one: Any, other: Any) -> Any:
    def test(context: Any, builder: Any, signature: Any, given: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered(">=", *given), ir.IntType(LANES))
        return builder.icmp_signed("==", bits, bits.type(-1))

    return types.boolean(one, other), test


class Plan(NamedTuple):
    """A graph is laid out for `start_values`: each step sums terms, each a chance times a best.

    A choice that only one roll leads to is a term of that roll, and so is skipped along with it.
    """

    # By step.
    slot: Ints  # Where its value goes. Reuse keeps slots in the CPU's cache.
    first_term: Ints
    risk: Floats  # For a roll that can be declined, the chance of the first ending: a bust.
    instead: Ints  # The ending that declining it leads to.
    # By term.
    chance: Floats
    first_source: Ints
    sources: Ints  # Slots.


def plan(graph: Graph) -> Plan:
    if graph not in _plans:
        _plans[graph] = _planned(graph)
    return _plans[graph]


def _planned(graph: Graph) -> Plan:
    is_choice, first_edge, child = graph.is_choice, graph.first_edge.astype(int), graph.child
    counts, nodes = np.diff(first_edge), np.arange(len(is_choice))
    owner, parent = np.repeat(nodes, counts), nodes.copy()
    parent[child] = owner
    is_private = (np.bincount(child, minlength=len(nodes)) == 1) & (nodes >= graph.endings)
    is_term = is_private & is_choice & ~is_choice[parent]
    steps = np.flatnonzero(~is_term)[graph.endings :]
    # A term is an edge of a roll, or all the edges of a choice.
    terms, first_term = _spans(first_edge[steps], np.where(is_choice, 1, counts)[steps])
    of_choice = is_choice[owner[terms]]
    best_of = np.where(of_choice, owner[terms], child[terms])
    is_spread = of_choice | is_term[best_of]
    edges, first_source = _spans(
        np.where(is_spread, first_edge[best_of], terms), np.where(is_spread, counts[best_of], 1)
    )
    instead = child[first_edge[parent[steps]]]
    is_optional = (is_private & ~is_choice & is_choice[parent])[steps] & (instead < graph.endings)
    busts = np.bincount(owner[child == 0], graph.chance[child == 0], len(nodes))[steps]
    risk = np.where(is_optional, busts, 0.0)
    slots = _assign_slots(graph.endings, steps, first_source[first_term], child[edges])
    chance = np.where(of_choice, 1.0, graph.chance[terms])
    return Plan(slots[steps], first_term, risk, instead, chance, first_source, slots[child[edges]])


def _spans(firsts: Ints, counts: Ints) -> tuple[Ints, Ints]:
    """Runs of numbers are laid end to end. The second result says where each starts."""
    starts = np.append(0, np.cumsum(counts))
    return np.repeat(firsts - starts[:-1], counts) + np.arange(starts[-1]), starts.astype(np.uint32)


@compiled
def _assign_slots(endings: int, steps: Ints, first_source: Ints, sources: Ints) -> Ints:
    nodes = steps[-1] + 1
    last_use = np.zeros(nodes, np.int64)
    for at in range(len(sources)):
        last_use[sources[at]] = at
    slots, free, spare, used = np.arange(nodes), np.empty(nodes, np.int64), 0, endings
    for step, node in enumerate(steps):
        if spare:
            spare -= 1
            slots[node] = free[spare]
        else:
            slots[node] = used
            used += 1
        for at in range(first_source[step], first_source[step + 1]):
            if sources[at] >= endings and last_use[sources[at]] == at:
                free[spare] = slots[sources[at]]
                spare += 1
    return slots.astype(np.uint32)


@compiled
def start_values(
    slot: Ints,
    first_term: Ints,
    risk: Floats,
    instead: Ints,
    chance: Floats,
    first_source: Ints,
    sources: Ints,
    payoffs: Floats,
    found: Floats,
    share: int,
    shares: int,
) -> None:
    (rows, endings), nothing, one = payoffs.shape, slot.max() + 1, np.uint64(1)
    room = np.zeros((nothing + 2) * LANES)
    aligned = room[-room.ctypes.data % 64 // 8 :]  # To a line of the CPU's cache.
    values = aligned[: (nothing + 1) * LANES].reshape(-1, LANES)
    for first in range(share * LANES, rows, shares * LANES):
        for lane in range(LANES):
            row = min(first + lane, rows - 1)
            for ending in range(endings):
                values[ending, lane] = payoffs[row, ending]
        zero = _load(values, nothing)
        most = bust = _load(values, 0)
        for ending in range(endings):
            most = _greater(most, _load(values, ending))
        # Unsigned indices are not tested for being negative.
        for step in range(np.uint64(len(slot))):
            if risk[step]:  # No search is needed if even the best ending would not repay the risk.
                hope = _plus_share(_plus_share(zero, risk[step], bust), 1 - risk[step], most)
                if _all_at_least(_load(values, instead[step]), hope):
                    _store(values, slot[step], hope)
                    continue
            value = zero
            for term in range(np.uint64(first_term[step]), np.uint64(first_term[step + one])):
                start, stop = np.uint64(first_source[term]), np.uint64(first_source[term + one])
                best = _load(values, sources[start])
                for at in range(start + one, stop):
                    best = _greater(best, _load(values, sources[at]))
                value = _plus_share(value, chance[term], best)
            _store(values, slot[step], value)
        for lane in range(min(LANES, rows - first)):
            found[first + lane] = values[slot[-1], lane]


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
