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
EDGE, LEVEL, PLAYING_OUT = 3e-9, 8e-6, 5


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
        if style.noise:
            reached = reach(graph, policy_for(graph, values, mean_values, style))
        else:
            reached = _best_reach(graph, values, mean_values)
        chances[rows] = reached[: graph.endings].T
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


def odds_among(values: Floats, means: Floats, dice: Ints, style: Style = PERFECT) -> Floats:
    """This is `choose` for many choices at once. Each array is (options, ...)."""
    odds = np.zeros(values.shape)
    np.put_along_axis(odds, _best_option(values, means)[None], 1, axis=0)
    if not style.noise:
        return odds
    worse = values < (top := values.max(axis=0)) - EQUAL
    best_mean = np.where(worse, -np.inf, means).max(axis=0)
    error = POINT * np.maximum(0.0, best_mean - means)
    tempting = worse & _best_for_their_dice(values, means, dice)
    if style.for_the_win:
        tempting &= top < 1 - EQUAL
        error += np.log((top + EQUAL) / (1 - top + EQUAL) * (1 - values + EQUAL) / (values + EQUAL))
    odds = np.where(tempting, np.exp(-(np.minimum((error / style.noise) ** 2, 1e3) ** 3)), odds)
    return np.asarray(odds / odds.sum(axis=0))


def _best_option(values: Floats, means: Floats) -> Ints:
    means = np.where(values < values.max(axis=0) - EQUAL, -np.inf, means)
    return np.asarray((means >= means.max(axis=0) - SAME_MEAN).argmax(axis=0))


def _best_for_their_dice(values: Floats, means: Floats, dice: Ints) -> Bools:
    """This marks each option that none with as many dice beats."""
    best = np.zeros(values.shape, bool)
    for thrown in range(dice.max(initial=0) + 1):
        good = dice == thrown
        for figure, margin in (values, EQUAL), (means, SAME_MEAN):
            good = good & (figure >= np.where(good, figure, -np.inf).max(axis=0) - margin)
        best |= good
    return best


def policy_for(graph: Graph, values: Floats, means: Floats, style: Style = PERFECT) -> Floats:
    """The policy is `choose` at every choice: (nodes, columns) gives (edges, columns)."""
    weights = np.repeat(graph.chance[:, None], values.shape[1], axis=1)
    for edges in graph.choices:
        options = graph.child[edges]
        dice = graph.dice[options, None]
        weights[edges] = odds_among(values[options], means[options], dice, style)
    return weights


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


def _best_reach(graph: Graph, values: Floats, means: Floats) -> Floats:
    """This is `reach` for best play. To follow one edge from each choice is thrice as quick."""
    reached, chosen = np.zeros(values.shape), np.empty(values.shape, int)
    for edges in graph.choices:
        options = graph.child[edges]
        best = _best_option(values[options], means[options])
        chosen[graph.owner[edges[0]]] = np.take_along_axis(options.T, best, 1)
    reached[-1], columns = 1.0, np.arange(width := values.shape[1])
    for nodes, _, children, chances in reversed(graph.levels):
        if chances is None:
            targets, flow = chosen[nodes], reached[nodes].copy()
        elif children.ndim == 1:
            targets, flow = children[:, None], chances.T @ reached[nodes]
        else:
            targets, flow = children[..., None], chances[..., None] * reached[nodes, None]
        np.add.at(reached.ravel(), (targets * width + columns).ravel(), flow.ravel())
    return reached
