"""Matches for chips, approximately: this round is played by `pots`, for what each ending is worth.

In a small match, so are all the rounds to come. Otherwise those are sampled, for players who play
for each pot, or for a tie if they need one.
"""

from functools import cached_property, partial

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.solver.arrays import Arrays, Floats, Ints, groups
from threes.solver.known import Known
from threes.solver.recent import Recent
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.later_pots import LaterPots
from threes.solver.rounds.lead import lead_chances
from threes.solver.rounds.outcomes import points_of
from threes.solver.rounds.pots import (
    MOST_HOLDERS,
    POT_ITSELF,
    ForThePot,
    Pot,
    holder_sets,
    ranks_of,
    taker_chances,
)
from threes.solver.rounds.stacks import Stacks, TwoStacks, has_table, situation, starts_of
from threes.solver.steps import Steps

QUICK, SLOW = 0.5, 4.5  # The most `work`: in a hurry, and at all.
MOST_TIES, FEW_PLAYERS, CELLS_KEPT = 6, 6, 400_000


class Chips(Stacks):
    method, most_ties, one_round = "approximate", MOST_TIES, ForThePot
    trial_rounds = 3  # Each new set of stacks is slow to value, and the errors are near the end.

    def __init__(self, match: Rounds, solved: Arrays) -> None:
        super().__init__(match, solved)
        self._ranks, self._rounds = ranks_of(match), Recent[Pot](CELLS_KEPT, Pot.cells)
        self._is_whole = bool(solved) or work(match, match.rounds) < QUICK

    def _is_solved(self, starts: RoundsBatch) -> bool:
        """Players go for ties mostly near the end, so that is solved if it can be."""
        left = int(self.match.rounds - starts.round[0]) + (not starts.rolloff[0])
        is_near = self.match.ties != "rolloff" and work(self.match, left + 1) < QUICK
        return self._is_whole or is_near or not left

    def payoffs(self, batch: RoundsBatch, place: int = 0) -> Floats:
        return np.asarray(self.by_place(batch, place + 1)[place])

    def by_place(self, batch: RoundsBatch, places: int) -> Floats:
        payoffs = np.empty((places, len(batch), batch.outcomes))
        bars, holds = batch.bar()
        for row, start in enumerate(situation(batch)):
            turn, played = batch.take(slice(row, row + 1)), int(batch.played[row])
            holders = int(holds[row] @ (1 << np.arange(self.match.seats)))
            most = max(
                MOST_HOLDERS if batch.players[row] <= FEW_PLAYERS else 2, holders.bit_count() + 1
            )
            values = self._rounds.get((*start, most), partial(self._during, turn, most)).values
            after = values(played + 1, 1 << played)[:, self._ranks]
            if holders:
                bar = self._ranks[abs(self.merits - bars[row]).argmin()]
                after[:, self._ranks < bar] = values(played + 1, holders)[:, [bar]]
                after[:, self._ranks == bar] = values(played + 1, holders | 1 << played)[:, [bar]]
            if len(after) > 1:
                so_far, later = turn.results[:, :played], int(turn.players[0]) - played - 1
                losers = lead_chances(self.match, so_far, later, self.points, self.usual)
                after = (after[: len(losers)] * losers.swapaxes(1, 2)).sum(axis=0, keepdims=True)
            payoffs[:, row] = np.roll(after[0].T, -batch.seat[row], axis=0)[:places]
        return payoffs

    def _during(self, turn: RoundsBatch, most: int) -> Pot:
        """The values have a row for each loser."""
        stakes = self._stakes(turn, sets := holder_sets(turn.players[0], most))[0]
        return self._played(turn.take(np.zeros(len(stakes), int)), sets, stakes)

    def _played(self, starts: RoundsBatch, sets: Ints, stakes: Floats) -> Pot:
        places, by_set = np.arange(self.match.seats), {}
        for holders, values in zip(sets.tolist(), stakes.swapaxes(0, 1), strict=True):
            pot = starts.by_seat(holders >> places[None] & 1 > 0) / holders.bit_count()
            by_set[holders] = values + POT_ITSELF * (pot - values)
        return Pot(self.match, starts.order[:, : starts.players[0]], by_set)

    def _takers(self, players: int) -> Floats:
        return taker_chances(self.match, players)

    def _started(self, starts: RoundsBatch) -> Floats:
        return super()._started(starts) if self._is_solved(starts) else self._solved_now(starts)

    def _opening(self, starts: RoundsBatch, ties: int) -> Floats:
        if not self._is_solved(starts):
            return self._later.shares(starts)
        values = np.empty(starts.chips.shape)
        for rows in groups(starts.players):
            sets = holder_sets(starts.players[rows[0]], MOST_HOLDERS)
            stakes = self._stakes(some := starts.take(rows), sets, ties).mean(axis=1)
            values[rows] = self._played(some, sets, stakes).opening()
        return values

    @cached_property
    def _later(self) -> LaterPots:
        return LaterPots(self.match)


def work(match: Rounds, rounds: int) -> float:
    """To solve so many rounds takes about so many seconds."""
    (starts, ties), sets = starts_of(match, rounds, MOST_TIES), 2.0**match.seats
    rolloffs = ties * sets if match.ties == "ante" else 1
    return starts * sets * rolloffs * (len(points_of(match)) + 30) * 1e-7


def is_slow(match: Rounds) -> bool:
    return has_table(match) or QUICK <= work(match, match.rounds) < SLOW


def from_solved(match: Rounds, solved: Arrays) -> Stacks:
    return (TwoStacks if has_table(match) else Chips)(match, solved)


def solve(match: Rounds) -> Steps[Arrays]:
    solution = from_solved(match, Known(match.seats, {}).arrays)
    yield from solution.fill(RoundsBatch.of(match, match.start()))
    return solution.known.arrays
