"""Two seats in banked rounds, exactly. Near the floor or the safety, the lead is not all."""

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.solver.arrays import Arrays, Floats, Ints, chunks
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.outcomes import by_start, graph_of, high_score, safe_lead
from threes.solver.rounds.showdown import rolloffs_at
from threes.solver.rounds.totals import Totals
from threes.solver.steps import Steps
from threes.solver.walk import start_values

MAX_CELLS, MAX_WORK = 14_000_000, 5e11  # Of the table; and those times the edges of a turn.
CELLS_AT_ONCE = 500_000


class BankedTable(Totals):
    """`table[turns played, lower score, lead]` is the first seat's chance.

    The last of the lower scores stands for any higher one. The middle lead is 0.
    """

    def __init__(self, match: Rounds, solved: Arrays) -> None:
        super().__init__(match)
        self._table = solved["table"]
        self._high, self._middle = self._table.shape[1] - 1, self._table.shape[2] // 2

    def _chances(self, played: int, first: Ints, second: Ints) -> Floats:
        """The first seat has this chance with these scores, after so many turns."""
        cells = np.clip(first - second + self._middle, 0, 2 * self._middle)
        if self._high:
            cells += np.minimum(first, second).clip(max=self._high) * self._table.shape[2]
        return np.asarray(self._table[played].take(cells))

    def _after(self, played: int, mover: int, scores: Ints, points: Ints) -> Floats:
        """The same, once the mover has added each of these points: (rows, points)."""
        own, other = np.maximum(scores[:, [mover]] + points, 0), scores[:, [1 - mover]]
        return self._chances(played, *((other, own) if mover else (own, other)))

    def _by_place(self, batch: RoundsBatch, places: int) -> Floats:
        """A mover who is alone in the round, since a joiner waits, ends it."""
        mover, done = int(batch.seat[0]), int(batch.round[0])
        played = 2 * done - int(batch.players[0] - batch.played[0] - 1)
        first = self._after(played, mover, batch.scores, self.points)
        if batch.levelled:
            own = np.maximum(batch.scores[:, [mover]] + self.points, 0)
            first = self._chances(played, own, own)
        return np.array([first if mover == place else 1 - first for place in range(places)])

    _before_joiner = _by_place

    def fill(self) -> Steps[None]:
        match, table, turns = self.match, self._table, len(self._table) - 1
        table[..., self._middle + 1 :] = 1
        table[turns, :, self._middle] = rolloffs_at(match, np.arange(self._high + 1), 2)[:, 0]
        for played in reversed(range(turns)):
            to_come = match.rounds - played // 2
            high, reach = high_score(match, to_come), safe_lead(match, to_come)
            lower, lead = np.indices((high + 1, 2 * reach + 1), np.int32).reshape(2, -1)
            lead -= reach
            scores = np.column_stack([lower + lead.clip(0), lower - lead.clip(max=0)])
            table[played, lower, self._middle + lead] = self._best(played, scores)
            table[played, high + 1 :] = table[played, high]
            yield 1 - played / turns

    def _best(self, played: int, scores: Ints) -> Floats:
        values, mover = np.empty(len(scores)), played % 2
        side = -1 if mover else 1
        for hand, rows in by_start(self.match, scores[:, mover]):
            graph = graph_of(self.match.turn, hand)
            for part in chunks(len(rows), CELLS_AT_ONCE // graph.endings):
                these = rows[part]
                after = self._after(played + 1, mover, scores[these], graph.points.astype(np.int32))
                values[these] = side * start_values(graph, side * after)
        return values


def _shape(match: Rounds) -> tuple[int, int, int]:
    return 2 * match.rounds + 1, high_score(match) + 1, 2 * safe_lead(match, match.rounds) + 1


def has_table(match: Rounds) -> bool:
    if match.seats != 2 or match.rounds == 1:
        return False
    cells = int(np.prod(_shape(match)))
    return cells < MAX_CELLS and cells * len(graph_of(match.turn).child) < MAX_WORK


def solve_table(match: Rounds) -> Steps[Arrays]:
    solved = {"table": np.zeros(_shape(match))}
    yield from BankedTable(match, solved).fill()
    return solved
