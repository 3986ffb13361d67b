"""Whole turns of the players who need no solution: at random, by folk advice, or holding at N."""

import numpy as np

from threes.solver.arrays import Floats, added_up, chunks
from threes.solver.batch import Batch, Turns
from threes.solver.budget import BUDGET
from threes.solver.walk import reach


def at_random(batch: Batch) -> Floats:
    """A player to whom all legal moves are alike has these chances: (rows, outcomes)."""
    chances, allowed = np.empty((len(batch), batch.outcomes)), batch.allowed()
    for turns in batch.turns(overshoots=True):
        graph = turns.graph
        if allowed is None:
            ended = reach(graph, graph.chance[:, None])[: graph.endings].T
            ended = np.repeat(ended, len(turns.rows), axis=0)
        else:
            ended = np.empty((len(turns.rows), graph.endings))
            for part in _parts(turns):
                legal = np.ones((len(graph.is_choice), len(turns.rows[part])))
                legal[: graph.endings] = allowed[turns.rows[part, None], turns.outcome].T
                weights = graph.chance[:, None] * legal[graph.child]
                for edges in graph.choices:
                    weights[edges] /= weights[edges].sum(axis=0)
                ended[part] = reach(graph, weights)[: graph.endings].T
        chances[turns.rows] = added_up(ended, turns.outcome, batch.outcomes)
    return chances


def by_habit(batch: Batch, hold_at: int | None) -> Floats:
    """A player keeps by folk advice, and banks at `hold_at` or as advised: (rows, outcomes)."""
    chances, (enough, needed) = np.empty((len(batch), batch.outcomes)), batch.goals()
    for turns in batch.turns(folk=True):
        graph, ended = turns.graph, np.empty((len(turns.rows), turns.graph.endings))
        stops = np.flatnonzero(graph.node != graph.roll_node)
        bank_edges = graph.first_edge[graph.node[stops]].astype(int)  # The next edge rolls.
        holds = graph.folk_hold[stops, None] if hold_at is None else hold_at
        for part in _parts(turns):
            rows = turns.rows[part]
            banks = graph.total[stops, None] >= np.maximum(
                needed[rows], np.minimum(holds, enough[rows])
            )
            weights = np.repeat(graph.chance[:, None], len(rows), axis=1)
            weights[bank_edges], weights[bank_edges + 1] = banks, ~banks
            ended[part] = reach(graph, weights)[: graph.endings].T
        chances[turns.rows] = added_up(ended, turns.outcome, batch.outcomes)
    return chances


def _parts(turns: Turns) -> list[slice]:
    return list(chunks(len(turns.rows), 4 * BUDGET.edges_at_once // len(turns.graph.child)))
