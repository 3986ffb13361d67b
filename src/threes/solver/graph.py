"""One turn of any game, as a graph of choices and rolls.

The first nodes are the ways the turn can end. Every later node is a choice or a roll whose edges
lead to earlier nodes, and the last is the start of the turn. A *payoff* says what each ending is
worth to the player, more being better. *Weights* put a chance on every edge, and so are a strategy.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from threes.solver.compiled import Floats, compiled, in_parallel

EQUAL = 1e-9  # Values this close are the same, as far as the solver can tell.
SAME_MEAN = 1e-12
POINT = 0.4  # To a bot that slips, giving up a point on average looks as bad as this in log-odds.
WORTH_A_THREAD = 500_000  # Edges.


class Graph(NamedTuple):
    endings: int
    is_choice: NDArray[np.bool_]
    first_edge: NDArray[np.uint32]  # A node's edges run up to the next node's first.
    child: NDArray[np.uint32]
    chance: Floats  # Of a roll's edges.


class Style(NamedTuple):
    """How a player picks among moves."""

    slips: float = 0.0  # How large an error passes for the best move; 0 is perfect play.
    for_the_win: bool = True  # Whether values are chances, not points.


PERFECT = Style()


class GraphBuilder:
    def __init__(self, endings: int) -> None:
        self._endings = endings
        self._is_choice = [False] * endings
        self._first_edge = [0] * (endings + 1)
        self._child: list[int] = []
        self._chance: list[float] = []

    def roll(self, edges: Iterable[tuple[int, float]]) -> int:
        merged: dict[int, float] = {}
        for child, chance in edges:
            merged[child] = merged.get(child, 0) + chance
        return self._add(False, merged)

    def choice(self, children: Iterable[int]) -> int:
        """Among children that are equal in every way, the first is chosen."""
        return self._add(True, dict.fromkeys(children, 0.0))

    def graph(self) -> Graph:
        return Graph(
            self._endings,
            np.array(self._is_choice),
            np.array(self._first_edge, np.uint32),
            np.array(self._child, np.uint32),
            np.array(self._chance),
        )

    def _add(self, is_choice: bool, edges: dict[int, float]) -> int:
        self._is_choice.append(is_choice)
        self._child += edges
        self._chance += edges.values()
        self._first_edge.append(len(self._child))
        return len(self._is_choice) - 1


def start_values(graph: Graph, payoffs: Floats) -> Floats:
    """For each row of payoffs, what the best turn is worth."""
    payoffs, values = np.ascontiguousarray(payoffs, float), np.empty(len(payoffs))

    def work(share: int, shares: int) -> None:
        _start_values(graph, payoffs, values, share, shares)

    in_parallel(work, len(payoffs) * len(graph.child) // WORTH_A_THREAD)
    return values


def ending_chances(
    graph: Graph, payoffs: Floats, means: Floats, style: Style = PERFECT, threads: bool = True
) -> Floats:
    """For each row of payoffs, the chance of each ending. `means` is the mean result of each."""
    payoffs = np.ascontiguousarray(payoffs, float)
    means = np.array(np.broadcast_to(means, payoffs.shape), float, order="C")
    chances = np.empty_like(payoffs)

    def work(share: int, shares: int) -> None:
        _ending_chances(graph, payoffs, means, style, chances, share, shares)

    in_parallel(work, threads * len(payoffs) * len(graph.child) // WORTH_A_THREAD)
    return chances


@compiled
def best_values(graph: Graph, payoff: Floats) -> Floats:
    """What every node is worth under best play."""
    endings, is_choice, first_edge, child, chance = graph
    values = np.empty(len(is_choice))
    for node in range(endings):
        values[node] = payoff[node]
    for node in range(endings, len(values)):
        if is_choice[node]:
            value = -np.inf
            for edge in range(first_edge[node], first_edge[node + 1]):
                value = max(value, values[child[edge]])
        else:
            value = 0.0
            for edge in range(first_edge[node], first_edge[node + 1]):
                value += chance[edge] * values[child[edge]]
        values[node] = value
    return values


@compiled
def strategy(graph: Graph, values: Floats, means: Floats, style: Style) -> Floats:
    """The weights of playing by these values and mean results of every node.

    The best move is the one with the best mean among those of equal value. A player who slips may
    mistake another for it: often if it gives up little, and hardly ever if it gives up much.
    """
    endings, is_choice, first_edge, child, chance = graph
    weights = chance.copy()
    for node in range(endings, len(is_choice)):
        if not is_choice[node]:
            continue
        first, last, top = first_edge[node], first_edge[node + 1], values[node]
        best, best_mean = first, -np.inf
        for edge in range(first, last):
            if values[child[edge]] >= top - EQUAL and means[child[edge]] > best_mean + SAME_MEAN:
                best, best_mean = edge, means[child[edge]]
        weights[best] = total = 1.0
        if not style.slips:
            continue
        for edge in range(first, last):
            value = values[child[edge]]
            if value < top - EQUAL:
                error = POINT * max(0.0, best_mean - means[child[edge]])
                if style.for_the_win:
                    odds = (top + EQUAL) / (1 - top + EQUAL)
                    error += np.log(odds * (1 - value + EQUAL) / (value + EQUAL))
                weights[edge] = np.exp(-((error / style.slips) ** 6))
                total += weights[edge]
        for edge in range(first, last):
            weights[edge] /= total
    return weights


@compiled
def follow(graph: Graph, weights: Floats, payoffs: Floats) -> Floats:
    """What every node is worth under a strategy, for each row of payoffs."""
    endings, is_choice, first_edge, child, _ = graph
    values = np.zeros((len(payoffs), len(is_choice)))
    for row in range(len(payoffs)):
        for node in range(endings):
            values[row, node] = payoffs[row, node]
        for node in range(endings, len(is_choice)):
            for edge in range(first_edge[node], first_edge[node + 1]):
                if weights[edge]:
                    values[row, node] += weights[edge] * values[row, child[edge]]
    return values


@compiled
def reach(graph: Graph, weights: Floats) -> Floats:
    """The chance of coming to every node under a strategy."""
    endings, is_choice, first_edge, child, _ = graph
    reached = np.zeros(len(is_choice))
    reached[-1] = 1.0
    for node in range(len(reached) - 1, endings - 1, -1):
        here = reached[node]
        if here > 0:
            for edge in range(first_edge[node], first_edge[node + 1]):
                reached[child[edge]] += here * weights[edge]
    return reached


@compiled
def _start_values(graph: Graph, payoffs: Floats, values: Floats, share: int, shares: int) -> None:
    for row in range(share, len(payoffs), shares):
        values[row] = best_values(graph, payoffs[row])[-1]


@compiled
def _ending_chances(
    graph: Graph,
    payoffs: Floats,
    means: Floats,
    style: Style,
    chances: Floats,
    share: int,
    shares: int,
) -> None:
    for row in range(share, len(payoffs), shares):
        values, mean_values = best_values(graph, payoffs[row]), best_values(graph, means[row])
        reached = reach(graph, strategy(graph, values, mean_values, style))
        for ending in range(graph.endings):
            chances[row, ending] = reached[ending]
