"""Two seats for chips, exactly.

All that a round passes on is whether its leader won, lost, tied or won outright. Those four
*stakes* are worth what the next round's start is, so the rounds are solved from the last back.
"""

from dataclasses import replace
from functools import reduce

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.solver.arrays import Arrays, Bools, Floats, Ints, chunks, distinct
from threes.solver.rounds.batch import RoundsBatch, graph_of
from threes.solver.rounds.chips import ForChips
from threes.solver.rounds.lead import LOSER, earner
from threes.solver.rounds.showdown import round_of
from threes.solver.solution import Progress
from threes.solver.walk import start_values

WON, LOST, TIED, OUTRIGHT = range(4)
MAX_STARTS, MAX_WORK, CELLS_AT_ONCE = 1e6, 2e11, 2_000_000


class TwoStacks(ForChips):
    """`chances` has the leader's chance as a round starts, for each of the ascending `keys`."""

    def __init__(self, match: Rounds, solved: Arrays) -> None:
        super().__init__(match)
        self._table, self._graph = solved, graph_of(match.turn)
        self._outcome = np.searchsorted(self.points, self._graph.points)
        outright = self.points == match.turn.outright
        ranks = np.where(outright, self.merits.max() + 1, self.merits)
        # By the leader's outcome and the other's.
        self._stake = np.array([TIED, WON, LOST])[np.sign(ranks[:, None] - ranks)]
        self._stake[outright] = OUTRIGHT
        won, lost, tied, at_once = (np.argwhere(self._stake == stake)[:1] for stake in range(4))
        self._examples = [[*won, *at_once][0], lost[0], tied[0], [*at_once, *won][0]]

    def payoffs(self, batch: RoundsBatch, place: int = 0) -> Floats:
        stakes, leads = self._stakes(batch), batch.played == 0
        marks = np.searchsorted(self.points, batch.results[:, 0]).clip(max=len(self.points) - 1)
        payoffs = 1 - np.take_along_axis(stakes, self._stake[marks], 1)
        if leads.any():
            payoffs[leads] = self._after_leader(stakes[leads])
        return 1 - payoffs if place else payoffs

    def _after_leader(self, stakes: Floats) -> Floats:
        """The leader's chances are (rows, outcomes). Stakes in proportion share a walk."""
        least, scale = stakes.min(axis=1, keepdims=True), np.ptp(stakes, axis=1, keepdims=True)
        scaled = (stakes - least) / np.where(scale, scale, 1)
        firsts, kinds = distinct((scaled * 1e13).round().astype(int))
        replies = np.empty((len(firsts), len(self.points)))
        for rows in chunks(len(firsts), CELLS_AT_ONCE // self._stake.size):
            payoffs = -scaled[firsts[rows]][:, self._stake[:, self._outcome]]
            replies[rows] = -start_values(self._graph, np.concatenate(payoffs)).reshape(
                len(payoffs), -1
            )
        return np.asarray(least + scale * replies[kinds])

    def _ended(self, batch: RoundsBatch, stake: int) -> tuple[RoundsBatch, Bools]:
        """The round is played to any two outcomes that come to this stake."""
        first, second = (np.full(len(batch), outcome) for outcome in self._examples[stake])
        fresh = replace(batch, seat=batch.order[:, 0], played=np.zeros_like(batch.played))
        after, won = fresh.after(first)
        return after.after(second) if after.played.any() else (after, won)

    def _stakes(self, batch: RoundsBatch) -> Floats:
        """Each stake is worth this chance to the round's leader: (rows, stakes)."""
        return np.column_stack([self._worth(batch, stake) for stake in range(4)])

    def _worth(self, batch: RoundsBatch, stake: int) -> Floats:
        (after, won), leader = self._ended(batch, stake), batch.order[:, 0]
        found = np.searchsorted(self._table["keys"], _keys(after))
        chances = self._table["chances"].take(found, mode="clip")
        shares = won[np.arange(len(won)), leader] / won.sum(axis=1).clip(1)
        worth = np.where(after.seat == leader, chances, 1 - chances)
        worth = np.where(won.any(axis=1), shares, worth)
        if after.rolloff.any():  # Which is played as a single round is: a pot never hurts.
            tied = after.take(after.rolloff)
            ends = [self._worth(tied, WON), self._worth(tied, LOST)]
            worth[after.rolloff] = round_of(self.match).rolloff(2) @ ends
        return worth

    def fill(self, progress: Progress) -> None:
        starts = [RoundsBatch.of(self.match, self.match.start())]
        while len(starts) < self.match.rounds and len(later := self._next_starts(starts[-1])):
            starts.append(later)
        keys = self._table["keys"] = np.concatenate([_keys(batch) for batch in starts])
        chances = self._table["chances"] = np.zeros(len(keys))
        for batch in reversed(starts):
            rows = np.searchsorted(keys, _keys(batch))
            chances[rows] = start_values(self._graph, self.payoffs(batch)[:, self._outcome])
            progress(1 - rows[0] / len(keys))

    def _next_starts(self, batch: RoundsBatch) -> RoundsBatch:
        found = self._following(batch, range(4))
        if found.rolloff.any():
            found = found.joined(self._following(found.take(found.rolloff), range(TIED)))
        found = found.take(~found.rolloff)
        return found.take(np.unique(_keys(found), return_index=True)[1])

    def _following(self, batch: RoundsBatch, stakes: range) -> RoundsBatch:
        ends = (self._ended(batch, stake) for stake in stakes)
        going = (after.take(np.flatnonzero(~won.any(axis=1))) for after, won in ends)
        return reduce(RoundsBatch.joined, going)


def _keys(batch: RoundsBatch) -> Ints:
    size = 2 * (batch.match.chips or 0) + 1
    return ((2 * batch.round + batch.seat) * size + batch.chips[:, 0]) * size + batch.pot


def has_table(match: Rounds) -> bool:
    if match.seats != 2 or not match.chips:
        return False
    graph, carry = graph_of(match.turn), match.ties == "carry"
    starts = match.rounds * min(match.rounds, 4 * match.chips)
    starts *= min(match.rounds // 3 + 1, 2 * match.chips) if carry else 1
    turns = starts * (graph.endings if carry or earner(match) == LOSER else 1)
    return starts < MAX_STARTS and turns * len(graph.child) < MAX_WORK


def solve_stacks(match: Rounds, progress: Progress) -> Arrays:
    solved: Arrays = {}
    TwoStacks(match, solved).fill(progress)
    return solved
