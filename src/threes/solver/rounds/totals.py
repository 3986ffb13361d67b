"""Matches on a running total, and their exact table for two seats."""

from abc import abstractmethod
from dataclasses import replace

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.solver.arrays import Arrays, Floats, Ints, distinct, groups
from threes.solver.recent import Recent
from threes.solver.rounds.base import RoundsSolution
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.lead import earner, scheduled_leader
from threes.solver.rounds.outcomes import graph_of
from threes.solver.rounds.showdown import Showdown, round_of
from threes.solver.steps import Steps
from threes.solver.walk import start_values

DECIDED = 1e-15
MAX_WORK, QUICK_WORK = 1e12, 1.6e10  # Of a table. The second takes about five seconds.
USUAL_ROUNDS = 10  # Only so many are worth a longer wait.


class Totals(RoundsSolution):
    def __init__(self, match: Rounds) -> None:
        super().__init__(match)
        self._round = Showdown(match)

    @abstractmethod
    def _by_place(self, batch: RoundsBatch, places: int) -> Floats:
        """The rows must all be at the same turn of a round, with the same leader."""

    @abstractmethod
    def _before_joiner(self, batch: RoundsBatch, places: int) -> Floats:
        """The batch has one row, in which someone has joined and is waiting for the next round."""

    def payoffs(self, batch: RoundsBatch, place: int = 0) -> Floats:
        return np.asarray(self.by_place(batch, place + 1)[place])

    def by_place(self, batch: RoundsBatch, places: int) -> Floats:
        payoffs = np.empty((places, len(batch), batch.outcomes))
        for rows in groups(batch.rolloff, batch.round, batch.order[:, 0], batch.played):
            these = batch.take(rows)
            if these.rolloff[0]:
                payoffs[:, rows] = self._round.by_place(these, places)
            elif these.players[0] < self.match.seats:
                payoffs[:, rows] = self._before_joiner(these, places)
            else:
                payoffs[:, rows] = self._by_place(these, places)
        return payoffs


class HeadToHead(Totals):
    """`table[round, leader, lead]` is the first seat's chance as a round starts, counting from 0.

    Its middle is a lead of 0, and its ends are leads that the rounds left cannot undo.
    """

    def __init__(self, match: Rounds, solved: Arrays) -> None:
        super().__init__(match)
        self._table, self._midway = solved["table"], Recent[Floats](8)
        self._leads = np.arange(self._table.shape[2]) - self._table.shape[2] // 2
        self._graph = graph_of(match.turn)
        self._outcome = np.searchsorted(self.points, self._graph.points)
        self._earned = [_earned_leads(match, leader) for leader in (0, 1) if earner(match)]

    def _by_place(self, batch: RoundsBatch, places: int) -> Floats:
        leads = self.match.sign * (batch.scores[:, 0] - batch.scores[:, 1])
        done, leader = int(batch.round[0]) - 1, int(batch.order[0, 0])
        if batch.played[0]:
            kinds = self._kinds(done, leader)[1][
                np.searchsorted(self.points, batch.results[:, 0]).clip(0, len(self.points) - 1)
            ]
            first = self._after_second(done, leader, kinds, leads)
        else:
            first = self._after_first(done, leader, leads)
        return np.array([first if batch.seat[0] == place else 1 - first for place in range(places)])

    def _before_joiner(self, batch: RoundsBatch, places: int) -> Floats:
        """The mover is alone in this round, so the table has whatever follows this turn."""
        done, mover = int(batch.round[0]), int(batch.seat[0])
        leader = mover if self._earned else scheduled_leader(self.match, done)
        columns = self._moved(self.match.sign * (batch.scores[:, 0] - batch.scores[:, 1]), mover)
        if batch.levelled:
            columns[:] = len(self._leads) // 2
        first = self._table[done, leader, columns]
        return np.array([first if mover == place else 1 - first for place in range(places)])

    def _kinds(self, done: int, leader: int) -> tuple[Ints, Ints]:
        """The next leaders are (kinds, second outcomes), and each first outcome has a kind."""
        if done + 1 < self.match.rounds:
            if self._earned:
                return self._earned[leader]
            leader = int(scheduled_leader(self.match, done + 1))
        return np.full((1, len(self.points)), leader), np.zeros(len(self.points), int)

    def _moved(self, leads: Ints, seat: int) -> Ints:
        """This seat's turn moves a lead to this column of the table: (leads, outcomes)."""
        moved = leads[:, None] + (-self.merits if seat else self.merits) - self._leads[0]
        return np.asarray(np.clip(moved, 0, len(self._leads) - 1))

    def _after_second(self, done: int, leader: int, kinds: Ints, leads: Ints) -> Floats:
        leaders = self._kinds(done, leader)[0][kinds]
        return np.asarray(self._table[done + 1, leaders, self._moved(leads, 1 - leader)])

    def _after_first(self, done: int, leader: int, leads: Ints) -> Floats:
        rows, kind_of = self._kinds(done, leader)

        def midway() -> Floats:
            after = (
                self._after_second(done, leader, np.array([k]), self._leads)
                for k in range(len(rows))
            )
            return np.array([self._best(each, 1 - leader) for each in after])

        return np.asarray(
            self._midway.get((done, leader), midway)[kind_of, self._moved(leads, leader)]
        )

    def _best(self, after: Floats, mover: int) -> Floats:
        values, side = after[:, 0].copy(), -1 if mover else 1
        undecided = np.ptp(after, axis=1) > DECIDED
        values[undecided] = side * start_values(
            self._graph, side * after[undecided][:, self._outcome]
        )
        return values

    def fill(self) -> Steps[None]:
        rounds, first = self.match.rounds, round_of(self.match).rolloff(2)
        self._table[rounds] = self._leads > 0
        self._table[rounds, :, len(self._leads) // 2] = first  # By who led the last round.
        for done in reversed(range(rounds)):
            scheduled = int(scheduled_leader(self.match, done))
            for leader in (0, 1) if earner(self.match) else (scheduled,):
                after = self._after_first(done, leader, self._leads)
                self._table[done, leader] = self._best(after, leader)
            yield 1 - done / rounds


def _width(match: Rounds) -> int:
    points = graph_of(match.turn).points
    return 2 * (int(np.ptp(points)) * match.rounds + 2 * int(abs(points).max()) + 1) + 1


def has_table(match: Rounds) -> bool:
    if match.seats != 2 or match.rounds == 1 or match.chips:
        return False
    graph = graph_of(match.turn)
    kinds = graph.endings if earner(match) else 1
    cells = _width(match) * match.rounds
    work = cells * kinds * max(len(graph.child), 100 * graph.endings)
    return work < (MAX_WORK if match.rounds <= USUAL_ROUNDS else QUICK_WORK)


def solve_head_to_head(match: Rounds) -> Steps[Arrays]:
    solved = {"table": np.zeros((match.rounds + 1, 2, _width(match)))}
    yield from HeadToHead(match, solved).fill()
    return solved


def _earned_leads(match: Rounds, leader: int) -> tuple[Ints, Ints]:
    """This finds `HeadToHead._kinds` by playing a round to every pair of outcomes."""
    start = RoundsBatch.of(longer := replace(match, rounds=3), longer.start())
    order = np.array([[leader, 1 - leader]])
    start = replace(start, order=order, seat=order[:, 0])
    first, second = np.indices((start.outcomes,) * 2).reshape(2, -1)
    after = start.take(np.zeros_like(first)).after(first)[0].after(second)[0]
    leaders = after.seat.reshape(start.outcomes, -1)
    rows, kinds = distinct(leaders)
    return leaders[rows], kinds
