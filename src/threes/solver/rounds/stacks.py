"""Two seats for chips, exactly.

All that a round passes on is whether its leader won, lost, tied or won outright. Those four
*stakes* are worth what the next round's start is, so the rounds are solved from the last back.
Roll-offs that cost a chip are solved in the same way, from the last that can matter.
"""

import threading
from dataclasses import replace
from functools import cached_property, reduce

import numpy as np

from threes.games.base import MAX_SEATS
from threes.games.matches.rounds import MOST_CHIPS, Rounds
from threes.solver.arrays import Arrays, Bools, Floats, Ints, chunks, distinct
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.chips import ForChips
from threes.solver.rounds.lead import LOSER, earner
from threes.solver.rounds.outcomes import graph_of
from threes.solver.rounds.showdown import round_of
from threes.solver.steps import Steps, completed
from threes.solver.walk import start_values

WON, LOST, TIED, OUTRIGHT = range(4)
MAX_STARTS, MAX_WORK, CELLS_AT_ONCE = 1e6, 2e11, 2_000_000
NEGLIGIBLE = 1e-12  # The chance of a run of ties that is too long to follow.
USUAL_TIES = 20  # About how long that run is, to judge the work by.


class TwoStacks(ForChips):
    """`chances` has the leader's chance as a round starts, for each of the ascending `keys`."""

    def __init__(self, match: Rounds, solved: Arrays) -> None:
        super().__init__(match)
        self.table, self._graph = solved, graph_of(match.turn)
        self._lock = threading.RLock()  # The table can grow.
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
        worth: Floats = won[np.arange(len(won)), leader] / won.sum(axis=1).clip(1)
        goes_on = ~won.any(axis=1) & ~after.rolloff
        chances = self._chances(after.take(goes_on))
        worth[goes_on] = np.where((after.seat == leader)[goes_on], chances, 1 - chances)
        if after.rolloff.any():
            worth[after.rolloff] = self._rolled_off(after.take(after.rolloff))
        return worth

    def _rolled_off(self, tied: RoundsBatch) -> Floats:
        """The leader has this chance as a roll-off starts."""
        rolloffs = self._rolloffs(tied)
        won, lost = (self._worth(rolloffs, stake).reshape(-1, len(tied)) for stake in (WON, LOST))
        # The last costs nothing to repeat, so it is played as a single round is: a pot never hurts.
        worth = round_of(self.match).rolloff(2) @ [won[-1], lost[-1]]
        for wins, loses in zip(won[-2::-1], lost[-2::-1], strict=True):
            worth = self._before_leader(np.column_stack([wins, loses, worth, wins]))
        return np.asarray(worth)

    def _rolloffs(self, tied: RoundsBatch) -> RoundsBatch:
        """These roll-offs come first, then those after one more tie, and so on while ties cost."""
        runs = [tied]
        while self.match.ties == "ante" and runs[-1].chips.any() and len(runs) < self._most_ties:
            runs.append(self._ended(runs[-1], TIED)[0])
        return reduce(RoundsBatch.joined, runs)

    @cached_property
    def _most_ties(self) -> float:
        """Best play's chance of a tie is how fast its value rises with what a tie is worth."""
        ties = np.array([-100, -3, -1, *np.linspace(0, 1, 11), 2, 4, 100])
        values = self._before_leader(np.array([[1, 0, tie, 1] for tie in ties]))
        likeliest = (np.diff(values) / np.diff(ties)).max().clip(0.1, 0.99)
        return float(np.log(NEGLIGIBLE) / np.log(likeliest))

    def _before_leader(self, stakes: Floats) -> Floats:
        return start_values(self._graph, self._after_leader(stakes)[:, self._outcome])

    def _chances(self, starts: RoundsBatch) -> Floats:
        """Each leader has this chance. Stacks that only comings can bring are solved on demand."""
        with self._lock:
            completed(self.fill(starts))
            return self.table["chances"][np.searchsorted(self.table["keys"], _keys(starts))]

    def fill(self, starts: RoundsBatch) -> Steps[None]:
        """The table gains these starts of rounds, and all that can follow them."""
        rounds: list[RoundsBatch] = []
        while len(starts := self._unsolved(starts)):
            rounds.append(starts)
            starts = self._next_starts(starts)
        done, total = 0, sum(map(len, rounds))
        for batch in reversed(rounds):
            chances = self._before_leader(self._stakes(batch))
            keys, rows = np.unique(np.append(self.table["keys"], _keys(batch)), return_index=True)
            self.table = {"keys": keys, "chances": np.append(self.table["chances"], chances)[rows]}
            done += len(batch)
            yield done / total

    def _unsolved(self, starts: RoundsBatch) -> RoundsBatch:
        keys, rows = np.unique(_keys(starts), return_index=True)
        known = self.table["keys"]
        return starts.take(rows[np.searchsorted(known, keys) == np.searchsorted(known, keys + 1)])

    def _next_starts(self, batch: RoundsBatch) -> RoundsBatch:
        found = self._following(batch, range(4))
        if found.rolloff.any():
            rolloffs = self._rolloffs(found.take(found.rolloff))
            found = found.joined(self._following(rolloffs, range(TIED)))
        return found.take(~found.rolloff)

    def _following(self, batch: RoundsBatch, stakes: range) -> RoundsBatch:
        ends = (self._ended(batch, stake) for stake in stakes)
        going = (after.take(np.flatnonzero(~won.any(axis=1))) for after, won in ends)
        return reduce(RoundsBatch.joined, going)


def _keys(batch: RoundsBatch) -> Ints:
    size = MAX_SEATS * MOST_CHIPS + 1  # Those who have left may have lost all theirs to these two.
    # The pocket's own integers are too short for these.
    keys: Ints = 2 * batch.round.astype(np.int64) + batch.seat
    for chips in (*batch.chips.T, batch.pot):
        keys = keys * size + chips
    return keys


def has_table(match: Rounds) -> bool:
    if match.seats != 2 or not match.chips:
        return False
    graph, carry = graph_of(match.turn), match.ties == "carry"
    ties = min(USUAL_TIES, 2 * match.chips) if match.ties == "ante" else 1
    starts = match.rounds * min(match.rounds * ties, 4 * match.chips)
    starts *= min(match.rounds // 3 + 1, 2 * match.chips) if carry else 1
    shares_walks = match.ties == "rolloff" and earner(match) != LOSER
    turns = starts * ties * (1 if shares_walks else graph.endings)
    return starts < MAX_STARTS and turns * len(graph.child) < MAX_WORK


def solve_stacks(match: Rounds) -> Steps[Arrays]:
    solution = TwoStacks(match, {"keys": np.empty(0, np.int64), "chances": np.empty(0)})
    yield from solution.fill(RoundsBatch.of(match, match.start()))
    return solution.table
