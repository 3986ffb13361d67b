"""One way that each of many turns goes: far quicker than the chance of every way."""

import numpy as np

from threes.solver import compiled
from threes.solver.arrays import Floats, Ints, chunks
from threes.solver.graph import Graph, Style
from threes.solver.streams import STEP, draw, mixed
from threes.solver.walk import EDGE, best_values, odds_among

ROWS_AT_ONCE = 256
NO_MOVE = -1e9  # The mean of a place that only pads a list of moves.


def drawn_endings(
    graph: Graph, payoffs: Floats, means: Floats, style: Style, streams: Ints
) -> Ints:
    """Each row draws an ending, as often as `walk.ending_chances` says: (rows,)."""
    nodes = np.full(len(streams), len(graph.is_choice) - 1)
    streams, passed = mixed(streams), np.append(0, np.cumsum(graph.chance))
    first_edge = graph.first_edge.astype(int)
    for part in chunks(len(nodes), ROWS_AT_ONCE):
        values, mean_values = _values(graph, payoffs[part]), _values(graph, means[part])
        here, luck = nodes[part], streams[part]
        while (here >= graph.endings).any():
            if len(rows := np.flatnonzero((here >= graph.endings) & ~graph.is_choice[here])):
                luck[rows] += STEP
                first, stop = first_edge[here[rows]], first_edge[here[rows] + 1]
                share = (mixed(luck[rows]) >> np.uint64(11)) / 2.0**53
                edges = np.searchsorted(passed, passed[first] + share, "right") - 1
                here[rows] = graph.child[edges.clip(first, stop - 1)]
            if len(rows := np.flatnonzero(graph.is_choice[here])):
                luck[rows] += STEP
                first, counts = first_edge[here[rows]], np.diff(first_edge)[here[rows]]
                real = (places := np.arange(counts.max())[:, None]) < counts
                options = graph.child[first + places * real]
                mean = np.where(real, mean_values[options, rows], NO_MOVE)
                odds = odds_among(values[options, rows], mean, graph.dice[options], style)
                each = np.arange(len(rows))
                here[rows] = options[draw(np.cumsum(odds, axis=0).T, each, luck[rows]), each]
    return nodes


def _values(graph: Graph, payoffs: Floats) -> Floats:
    if not compiled.worth_it(EDGE * len(payoffs) * len(graph.child)):
        return best_values(graph, payoffs.T)
    from threes.solver import kernels

    values = np.empty((len(graph.is_choice), len(payoffs)))
    values[: graph.endings] = payoffs.T
    arrays = (graph.is_choice, graph.first_edge, graph.child, graph.chance)
    kernels.best_values(*arrays, graph.endings, values.ravel(), np.uint64(len(payoffs)))
    return values
