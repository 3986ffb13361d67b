"""One round for a pot, whatever each way of ending it is worth, with few walks of the turn.

A round ends with a set of *holders* of the best mark, which has a bit for each place in the order
of play. Against each mark, a player picks the best of a few *plans* for the turn: to play for the
pot, or to value a tie at more or less. Marks are ranks here, and an outright win is the highest.
"""

from functools import lru_cache

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.solver.arrays import Floats, Ints
from threes.solver.rounds.base import RoundsSolution, means_of
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.outcomes import graph_of, points_of
from threes.solver.walk import ending_chances

TIES = -1, 1, 1.5, 2.5, 9  # A tie that does more than start a roll-off may be worth so many pots.
MOST_HOLDERS = 3  # More are followed only if they are tying already.
POT_ITSELF = 1e-6  # So that a player whose match is decided still plays for the pot.


def ranks_of(match: Rounds) -> Ints:
    """Each outcome has a rank, from 0 for the worst."""
    points = points_of(match)
    return np.lexsort((match.sign * points, points == match.turn.outright)).argsort()


@lru_cache(16)
def plans(match: Rounds, later: int) -> Floats:
    """With so many still to play, each plan makes each mark: (marks to beat, plans, marks).

    The first is for the pot. The others are the last player's.
    """
    graph, points, ranks = graph_of(match.turn), points_of(match), ranks_of(match)
    outcome, level = np.searchsorted(points, graph.points), np.eye(len(ranks))
    worths = [0.5] if later or match.ties == "rolloff" else [0.5, *TIES]
    payoffs = _stands(match, later) * (1 - np.tri(len(ranks)) + np.multiply.outer(worths, level))
    if match.ties == "ante" and not later:  # One who can lose only by a tie had best fall short.
        payoffs = np.vstack([payoffs, np.tri(len(ranks), k=-1)[None]])
    payoffs = np.concatenate(payoffs)[:, ranks[outcome]]
    chances = ending_chances(graph, payoffs, means_of(match)[:, outcome]) @ level[ranks[outcome]]
    found = chances.reshape(-1, len(ranks), len(ranks)).swapaxes(0, 1)
    if match.turn.outright is not None:  # Nobody plays after it.
        found[-1] = level[0]
    return np.hstack([found, plans(match, 0)]) if later else found


def _stands(match: Rounds, later: int) -> Floats:
    """With so many still to play, each mark takes the pot with about this chance: (marks,)."""
    stands = np.ones(len(points_of(match)))
    for _, ties, short in (_split(match, after) for after in range(later)):
        stands *= short[:, 0] + ties[:, 0] / 2
    return stands


class ForThePot(RoundsSolution):
    """This is the first of the `plans`, for a bot to follow. It values only the mover."""

    def payoffs(self, batch: RoundsBatch, place: int = 0) -> Floats:
        ranks, (bars, holders) = ranks_of(self.match), batch.bar()
        bars = ranks[abs(self.merits - bars[:, None]).argmin(axis=1)]
        leads = ranks - np.where(holders.any(axis=1), bars, -1)[:, None]
        later = batch.players - batch.played - 1
        stands = np.array([_stands(self.match, each) for each in range(later.max() + 1)])
        return np.asarray(stands[later][:, ranks] * (np.sign(leads) + 1) / 2)


@lru_cache(16)
def _split(match: Rounds, later: int) -> tuple[Floats, Floats, Floats]:
    """Against each mark, each plan makes each higher mark, ties, or falls short."""
    chances = plans(match, later)
    bars = np.arange(len(chances))
    higher, ties = chances * (bars > bars[:, None, None]), chances[bars, :, bars]
    return higher, ties, 1 - higher.sum(axis=2) - ties


@lru_cache(32)
def holder_chances(match: Rounds, players: int) -> Floats:
    """Where all play for the pot, each set of holders has this chance: (sets,)."""
    held = np.outer([0, 1], plans(match, players - 1)[0, 0])
    for later in reversed(range(players - 1)):
        higher, ties, short = (part[:, 0] for part in _split(match, later))
        held = np.vstack([held * short, held.sum(axis=0) @ higher, held[1:] * ties])
    return np.asarray(held.sum(axis=1))


def holder_sets(players: int, most: int) -> Ints:
    sets = np.arange(1, 1 << int(players))
    return np.asarray(sets[np.bitwise_count(sets) <= most])


def holder_chances_if_tying(match: Rounds, players: int) -> Floats:
    """Some play for a tie and the rest for the pot: (sets of those who do, sets of holders)."""
    every, bits = np.arange(1 << players), 1 << np.arange(players)
    sets, stakes = holder_sets(players, MOST_HOLDERS), {}
    for holders in sets.tolist():
        count = holders.bit_count()
        worth = np.where(every[:, None] & bits, max(count > 1, POT_ITSELF), 1 / count)
        ended = np.tile(sets == holders, (len(every), 1))  # Followed like further seats' values.
        stakes[holders] = np.hstack([worth * (holders & bits > 0), ended])
    chances = np.zeros((len(every), len(every)))
    order = np.tile(np.arange(players), (len(every), 1))
    chances[:, sets] = Pot(match, order, stakes).opening()[:, players:]
    return chances


@lru_cache(32)
def taker_chances(match: Rounds, players: int) -> Floats:
    """Each place has this chance of the pot, if ties are rolled off for nothing."""
    chances, found = holder_chances(match, players), np.zeros(players)
    for holders in range(1, len(chances) - 1):
        places = [place for place in range(players) if holders >> place & 1]
        found[places] += chances[holders] * taker_chances(match, len(places))
    return found / found.sum() if players > 1 else np.ones(1)


class Pot:
    """Each row has its own `order` of play, and `stakes` by set of holders: (rows, seats).

    A set that is not given is worth the mean of those with one holder fewer.
    """

    def __init__(self, match: Rounds, order: Ints, stakes: dict[int, Floats]) -> None:
        self._match, self._order, self._stakes = match, order, stakes
        self._known: dict[tuple[int, int], Floats] = {}
        self._beating: dict[int, Floats] = {}

    def cells(self) -> int:
        """It will hold about so many values for each seat."""
        return len(self._order) * len(self._stakes) * len(points_of(self._match))

    def opening(self) -> Floats:
        """Each seat has this value before anyone has played: (rows, seats)."""
        every = plans(self._match, self._order.shape[1] - 1)
        some = np.concatenate(every[:: 1 + len(every) // 32])  # There is no mark to be exact about.
        return self._best(0, some @ self.values(1, 1)[:, None])[:, 0]

    def values(self, played: int, holders: int) -> Floats:
        """So many have played, and these hold each mark: (rows, marks, seats)."""
        if (played, holders) not in self._known:
            self._known[played, holders] = self._work_out(played, holders)
        return self._known[played, holders]

    def _work_out(self, played: int, holders: int) -> Floats:
        if holders not in self._stakes:
            fewer = [holders ^ 1 << place for place in range(played) if holders >> place & 1]
            return np.asarray(np.mean([self.values(played, each) for each in fewer], axis=0))
        if (later := self._order.shape[1] - played - 1) < 0:
            return self._stakes[holders][:, None].repeat(len(points_of(self._match)), axis=1)
        higher, ties, short = _split(self._match, later)
        if played not in self._beating:
            ahead = np.tensordot(self.values(played + 1, 1 << played), higher, (1, 2))
            self._beating[played] = np.moveaxis(ahead, 1, 3)
        tied, behind = (self.values(played + 1, holders | bit) for bit in (1 << played, 0))
        rest = ties[..., None] * tied[:, :, None] + short[..., None] * behind[:, :, None]
        return self._best(played, self._beating[played] + rest)

    def _best(self, played: int, by_plan: Floats) -> Floats:
        """The next player picks a plan: (rows, marks, plans, seats) gives (rows, marks, seats)."""
        rows, marks = np.arange(len(by_plan)), np.arange(by_plan.shape[1])
        own = by_plan[rows, :, :, self._order[:, played]]
        return np.asarray(by_plan[rows[:, None], marks, own.argmax(axis=2)])
