"""The batch walks of `walk`, compiled. Importing this loads Numba."""

from weakref import WeakKeyDictionary

import numpy as np

from threes.solver.arrays import Bools, Floats, Ints
from threes.solver.compiled import compiled
from threes.solver.graph import Graph, choose

LANES = 64  # Payoffs walked side by side, which the processor's vector units then share.

_choose = compiled(choose)
_slots = WeakKeyDictionary[Graph, Ints]()


def slots(graph: Graph) -> Ints:
    """Each node's value has a slot. Slots are reused, which keeps them in the CPU's cache."""
    if graph not in _slots:
        _slots[graph] = _assign_slots(graph.endings, graph.first_edge, graph.child)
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
    child: Ints,
    chance: Floats,
    slots: Ints,
    payoffs: Floats,
    found: Floats,
    share: int,
    shares: int,
) -> None:
    rows, figures, endings = payoffs.shape
    # One flat array, unsigned indices and loops of a length not known when compiling: without any
    # of these, the innermost loops are not vectorised, and take five times as long.
    values = np.zeros((slots.max() + 1) * figures * LANES)
    for first in range(share * LANES, rows, shares * LANES):
        count = min(LANES, rows - first)
        lanes = np.uint64((count + 15) // 16 * 16)
        width = lanes * np.uint64(figures)
        for lane in range(count):
            for figure in range(figures):
                at = np.uint64(figure) * lanes + np.uint64(lane)
                for ending in range(np.uint64(endings)):
                    values[ending * width + at] = payoffs[first + lane, figure, ending]
        for node in range(endings, len(is_choice)):
            here, start, stop = slots[node] * width, first_edge[node], first_edge[node + 1]
            there, weight = slots[child[start]] * width, 1.0 if is_choice[node] else chance[start]
            for cell in range(width):
                values[here + cell] = weight * values[there + cell]
            for edge in range(start + 1, stop):
                there, weight = slots[child[edge]] * width, chance[edge]
                if not is_choice[node]:
                    for cell in range(width):
                        values[here + cell] += weight * values[there + cell]
                    continue
                for figure in range(np.uint64(1), np.uint64(figures)):
                    ours, theirs = here + figure * lanes, there + figure * lanes
                    for cell in range(lanes):
                        better = np.float64(values[there + cell] > values[here + cell])
                        values[ours + cell] += better * (
                            values[theirs + cell] - values[ours + cell]
                        )
                for cell in range(lanes):
                    values[here + cell] = np.fmax(values[here + cell], values[there + cell])
        for lane in range(count):
            for figure in range(figures):
                at = np.uint64(figure) * lanes + np.uint64(lane)
                found[first + lane, figure] = values[slots[-1] * width + at]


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
