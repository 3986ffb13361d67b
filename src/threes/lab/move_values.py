"""Every move of a hand is valued in the turns of many standings at once."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from threes.games.events import Move
from threes.games.turns.base import Hand
from threes.solver.arrays import Floats, Ints, chunks
from threes.solver.batch import Batch
from threes.solver.explore import TurnGraph
from threes.solver.graph import Style
from threes.solver.solution import Solution
from threes.solver.walk import best_values, odds_among

NODES_AT_ONCE = 8_000_000  # Of a turn's graph, times rows.


class Choice(NamedTuple):
    values: Floats  # Shaped (moves, rows). More is better.
    odds: Floats  # In the same shape: how often the solution makes each move.


class MoveValues:
    def __init__(self, solution: Solution[Any], batch: Batch, noise: float = 0.0) -> None:
        self._turn, self._style = batch.match.turn, Style(noise, solution.unit == "win")
        stakes = solution.payoffs(batch), solution.means(batch)
        self._graphs: list[tuple[TurnGraph, Floats]] = []
        self._graph, self._column = np.empty((2, len(batch)), int)
        # By row: a turn total from which values only say that banking would be enough.
        self.horizon = np.empty(len(batch), int)
        for turns in batch.turns(overshoots=True):
            self._graph[turns.rows] = len(self._graphs)
            self._column[turns.rows] = np.arange(len(turns.rows))
            both = np.vstack([turns.by_ending(each) for each in stakes])
            values = best_values(turns.graph, both.T).reshape(-1, 2, len(turns.rows))
            self._graphs.append((turns.graph, values))
            self.horizon[turns.rows] = turns.graph.horizon

    def at(self, hand: Hand, moves: tuple[Move, ...], rows: Ints) -> Choice:
        # The last move is first, as a solution has them.
        found, graphs = np.empty((len(moves), 2, len(rows))), self._graph[rows]
        dice = np.zeros((len(moves), len(rows)), np.int8)
        for number, (graph, values) in enumerate(self._graphs):
            if len(these := np.flatnonzero(graphs == number)):
                nodes, columns = self._after_each(graph, hand, moves), self._column[rows[these]]
                found[:, :, these] = [values[node].take(columns, axis=1) for node in nodes]
                dice[:, these] = graph.dice[nodes, None]
        odds = odds_among(found[:, 0], found[:, 1], dice, self._style)
        return Choice(found[::-1, 0], odds[::-1])

    def odds(self, hand: Hand, moves: tuple[Move, ...], rows: Ints) -> Floats:
        odds = self.at(hand, moves, rows).odds
        if self._style.noise:  # Moves that come to the same are one way to go wrong.
            graph = self._graphs[self._graph[rows[0]]][0]
            leads = graph.leads(self._turn, hand)
            firsts = {node: move for move, node in reversed(leads.items())}.values()
            odds = odds * [[not leads or move in firsts] for move in moves]
        return np.asarray(odds / odds.sum(axis=0))

    def _after_each(self, graph: TurnGraph, hand: Hand, moves: tuple[Move, ...]) -> list[int]:
        nodes = [*graph.leads(self._turn, hand).values()]
        if not nodes:  # Some moves lead past the horizon, which is the last ending.
            found = (graph.leads_to(self._turn, hand, move) for move in reversed(moves))
            nodes = [graph.endings - 1 if node is None else node for node in found]
        return nodes


def nodes_of(batch: Batch) -> int:
    """Each row's turn has about so many nodes."""
    return len(next(batch.take(slice(1)).turns(overshoots=True)).graph.is_choice)


def parts_of(batch: Batch) -> Iterator[slice]:
    """Each part has as many rows as `MoveValues` should take at once."""
    return chunks(len(batch), NODES_AT_ONCE // nodes_of(batch))
