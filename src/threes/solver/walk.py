"""Walking a turn's graph for many payoffs at once, in NumPy or, for big jobs, with `kernels`.

`start_values` and `ending_chances` take a row for each payoff. The functions below them take and
give a column for each, with a row for every node or edge.
"""

import numpy as np

from threes.solver import compiled
from threes.solver.arrays import Bools, Floats, Ints, chunks
from threes.solver.budget import BUDGET
from threes.solver.graph import EQUAL, PERFECT, POINT, SAME_MEAN, Graph, Level, Style

WORTH_A_THREAD = 500_000  # Edges.
# About how long NumPy takes over an edge and over a level, in seconds.
EDGE, LEVEL, PLAYING_OUT = 3e-9, 8e-6, 10


def start_values(graph: Graph, payoffs: Floats) -> Floats:
    """The best turn has a value for each row of payoffs: (rows, endings) gives (rows,).

    With three axes, each row has several *figures*: the first is played for, and the others follow.
    """
    payoffs = np.ascontiguousarray(payoffs, float)
    values = np.empty(payoffs.shape[:-1])
    if payoffs.ndim == 2 and compiled.worth_it(_seconds(graph, len(values))):
        from threes.solver import kernels

        arrays = kernels.plan(graph)
        compiled.in_parallel(
            lambda share, shares: kernels.start_values(*arrays, payoffs, values, share, shares),
            min(-(-len(values) // kernels.LANES), len(values) * len(graph.child) // WORTH_A_THREAD),
        )
    else:
        for rows in _chunks(graph, len(values)):
            values[rows] = best_values(graph, payoffs[rows].T)[-1].T
    return values


def ending_chances(graph: Graph, payoffs: Floats, means: Floats, style: Style = PERFECT) -> Floats:
    """Play for `payoffs` gives each ending a chance: (rows, endings). `means` may have one row."""
    same = means is payoffs
    payoffs = np.ascontiguousarray(payoffs, float)
    chances = np.empty_like(payoffs)
    if compiled.worth_it(_seconds(graph, len(payoffs) * PLAYING_OUT) + 3 * _seconds(graph, 0)):
        from threes.solver import kernels

        arrays = (graph.is_choice, graph.first_edge, graph.child, graph.chance, graph.dice)
        each = payoffs if same else np.broadcast_to(means, payoffs.shape).astype(float, order="C")
        compiled.in_parallel(
            lambda share, shares: kernels.ending_chances(
                *arrays,
                payoffs,
                each,
                float(style.noise),
                style.for_the_win,
                chances,
                share,
                shares,
            ),
            len(payoffs) * len(graph.child) // WORTH_A_THREAD,
        )
        return chances
    for rows in _chunks(graph, len(payoffs)):
        values = best_values(graph, payoffs[rows].T)
        own = means[rows] if len(means) > 1 else means
        mean_values = values if same else best_values(graph, own.T)
        chances[rows] = reach(graph, policy_for(graph, values, mean_values, style))[
            : graph.endings
        ].T
    return chances


def _seconds(graph: Graph, walks: int) -> float:
    edges = walks * len(graph.child)
    return EDGE * edges + LEVEL * len(graph.level_starts) * (1 + edges // BUDGET.edges_at_once)


def _chunks(graph: Graph, rows: int) -> list[slice]:
    return list(chunks(rows, max(BUDGET.fewest_rows, BUDGET.edges_at_once // len(graph.child))))


def best_values(graph: Graph, payoffs: Floats) -> Floats:
    """Best play values every node: (endings, [figures,] columns) gives (nodes, ...)."""
    values = np.empty((len(graph.is_choice), *payoffs.shape[1:]))
    values[: graph.endings] = payoffs
    followed = payoffs.ndim == 3 and payoffs.shape[1] > 1
    for level in graph.levels:
        if level.chances is not None:
            _roll(level, values)
        elif not followed:
            np.maximum.reduce(values[level.children.T], out=values[level.nodes])
        else:
            best, *others = values[level.children.T]
            for other in others:
                best = np.where(other[:, :1] > best[:, :1], other, best)
            values[level.nodes] = best
    return values


def _roll(level: Level, values: Floats) -> None:
    assert level.chances is not None
    flat = values.reshape(len(values), -1)
    if level.children.ndim == 1:
        np.dot(level.chances, flat[level.children], out=flat[level.nodes])
    else:
        flat[level.nodes] = (level.chances[:, None] @ flat[level.children])[:, 0]


def policy_for(
    graph: Graph, values: Floats, means: Floats, style: Style = PERFECT, dice: Ints | None = None
) -> Floats:
    """The policy is `choose` at every choice: (nodes, columns) gives (edges, columns).

    Where the nodes stand for others in each column, `dice` takes the place of the graph's own.
    """
    weights = np.repeat(graph.chance[:, None], values.shape[1], axis=1)
    edges, firsts, choice = graph.choices
    if not len(edges):
        return weights
    mean = value = values[graph.child[edges]]
    best_mean = top = values[graph.owner[edges]]
    worse = value < top - EQUAL
    if means is not values:
        mean = means[graph.child[edges]]
        best_mean = np.maximum.reduceat(np.where(worse, -np.inf, mean), firsts)[choice]
    numbers = np.arange(len(edges), dtype=np.int32)[:, None]
    good = np.where(worse | (mean < best_mean - SAME_MEAN), np.int32(len(edges)), numbers)
    odds = numbers == np.minimum.reduceat(good, firsts)[choice]
    if style.noise:
        error = POINT * np.maximum(0.0, best_mean - mean)
        thrown = (graph.dice[:, None] if dice is None else dice)[graph.child[edges]]
        tempting = worse & _best_for_their_dice(graph, value, mean, thrown)
        if style.for_the_win:
            tempting &= top < 1 - EQUAL
            error += np.log(
                (top + EQUAL) / (1 - top + EQUAL) * (1 - value + EQUAL) / (value + EQUAL)
            )
        odds = np.where(tempting, np.exp(-(np.minimum((error / style.noise) ** 2, 1e3) ** 3)), odds)
        odds /= np.add.reduceat(odds, firsts)[choice]
    weights[edges] = odds
    return weights


def _best_for_their_dice(graph: Graph, value: Floats, mean: Floats, thrown: Ints) -> Bools:
    """This marks each move that none with as many dice beats: (choices' edges, columns)."""
    _, firsts, choice = graph.choices
    best = np.zeros(value.shape, bool)
    for dice in range(thrown.max() + 1):
        good = thrown == dice
        for figure, margin in (value, EQUAL), (mean, SAME_MEAN):
            most = np.maximum.reduceat(np.where(good, figure, -np.inf), firsts)[choice]
            good = good & (figure >= most - margin)
        best |= good
    return best


def follow(graph: Graph, weights: Floats, payoffs: Floats) -> Floats:
    """One policy without noise values every node: (endings, columns) gives (nodes, columns)."""
    values = np.empty((len(graph.is_choice), payoffs.shape[1]))
    values[: graph.endings] = payoffs
    for level in graph.levels:
        if level.chances is None:
            values[level.nodes] = values[graph.child[level.edges][weights[level.edges, 0] > 0]]
        else:
            _roll(level, values)
    return values


def reach(graph: Graph, weights: Floats) -> Floats:
    """A policy comes to each node with some chance: (edges, columns) gives (nodes, columns)."""
    reached = np.zeros((len(graph.is_choice), weights.shape[1]))
    reached[-1] = 1.0
    for edges, firsts, children in reversed(graph.inflows):
        flow = reached[graph.owner[edges]] * weights[edges]
        reached[children] += flow if len(firsts) == len(edges) else np.add.reduceat(flow, firsts)
    return reached
