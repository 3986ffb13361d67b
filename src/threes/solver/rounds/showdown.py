"""One round or roll-off, exactly, for any number of players.

All that matters during a round is the mark to beat, how many hold it, and the head starts of those
still to play. Ties lead to a roll-off, which is a smaller round; or, if everyone ties, the same
one again.
"""

import threading
from dataclasses import replace
from functools import lru_cache, partial
from typing import cast

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.games.turns.base import Hand
from threes.games.turns.roll_or_bank import RollOrBank, Run
from threes.solver import cache
from threes.solver.arrays import Anderson, Arrays, Floats, Ints, chunks
from threes.solver.graph import Graph
from threes.solver.recent import Recent
from threes.solver.rounds.base import RoundsSolution, means_of
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.one_die import one_die
from threes.solver.rounds.outcomes import (
    gains,
    graph_of,
    high_score,
    points_of,
    start_hands,
    start_of_each,
)
from threes.solver.walk import ending_chances, start_values

SETTLED = 1e-14
MAX_PASSES = 100
CELLS_AT_ONCE = 1_000_000

Starts = tuple[int, ...]  # The head starts of some players, in order of play. More is better.


class Showdown(RoundsSolution):
    def payoffs(self, batch: RoundsBatch, place: int = 0) -> Floats:
        """A turn that stops once it is beaten changes nobody's chance, so it is played on here."""
        payoffs = np.zeros((len(batch), batch.outcomes))
        (bars, holders), marks = batch.bar(), batch.marks()
        for row, whose in enumerate(((batch.seat + place) % self.match.seats).tolist()):
            played, players = batch.played[row], batch.players[row]
            seats = [*batch.order[row, holders[row]], *batch.order[row, played:players]]
            if whose in seats:
                rest = tuple(marks[row, played:players].tolist())
                hand = self.match.deal(batch.standing(row)) if batch.rolloff[row] else None
                odds = round_of(self.match, rest, hand)
                after = odds.payoffs(int(holders[row].sum()), rest, bars[[row]])
                payoffs[row] = after[0, :, seats.index(whose)]
        return payoffs


def round_of(match: Rounds, starts: Starts = (), hand: Hand | None = None) -> "Round":
    """With a `hand` it is a roll-off, in which every turn starts so."""
    plain = replace(match.alone(), beaten=match.beaten)  # Which decides the outcomes.
    hand = hand if high_score(plain) else match.turn.start(0)
    return _round(plain, tuple(sorted({0, *starts})), hand)


def rolloffs_at(match: Rounds, scores: Ints, players: int) -> Floats:
    """Those who tie on each score have these chances: (scores, players)."""
    each = [round_of(match, hand=hand).rolloff(players) for hand in start_hands(match)]
    return np.array(each)[start_of_each(match, scores)]


class Round:
    """A round's chances are for those still in it: the mark's holders, then those still to play."""

    def __init__(self, match: Rounds, starts: Starts, hand: Hand | None) -> None:
        """Without a `hand`, each turn starts from its player's score, and cannot end below 0."""
        self._match, self._hand, points = match, hand, points_of(match)
        self._merits, self._outright = match.sign * points, points == match.turn.outright
        self._bars = np.array(sorted({mark for start in starts for mark in self._marks(start)}))
        is_rolloff = starts == (0,) and hand is not None
        self._without_starts = None if is_rolloff else round_of(match, hand=match.turn.start(0))
        self._known: dict[tuple[int, Starts], Floats] = {}
        self._plays = Recent[Floats](CELLS_AT_ONCE, np.size)  # The last, by turn and marks to beat.
        self._rolloffs: dict[int, Floats] = {1: np.ones(1)}
        self._lock = threading.RLock()  # A roll-off is only a guess until it has settled.

    def _marks(self, start: int) -> Ints:
        """Each outcome makes a mark."""
        if self._hand is None:
            return start + gains(self._match, np.array(start), self._merits)
        return start + self._merits

    def rolloff(self, players: int) -> Floats:
        """Each player has this chance before a round without head starts, in order of play."""
        if self._without_starts:
            return self._without_starts.rolloff(players)
        with self._lock:
            if players not in self._rolloffs:
                found = cache.kept(
                    "rolloff", self._match, (players, self._hand), lambda: self._settle(players)
                )
                self._rolloffs[players] = found["chances"]
            return self._rolloffs[players]

    def _settle(self, players: int) -> Arrays:
        guess, anderson = np.full(players, 1 / players), Anderson(2)
        try:
            for _ in range(MAX_PASSES):
                self._rolloffs[players] = guess
                self._known = {k: v for k, v in self._known.items() if k[0] + len(k[1]) != players}
                chances = self._standing(0, (0,) * players)[0]
                if abs(chances - guess).max() < SETTLED:
                    break
                guess = np.clip(anderson.guess(chances, chances - guess), 0, 1)
        finally:
            del self._rolloffs[players]
        return {"chances": chances}

    def payoffs(self, holders: int, rest: Starts, bars: np.ndarray) -> Floats:
        """The next turn leaves each player this chance: (marks to beat, outcomes, players)."""
        ahead = self._ahead(holders, rest)
        if not holders:
            return ahead[None]
        tied, behind = self._not_ahead(holders, rest, bars)
        lead = np.where(self._outright, 1, self._marks(rest[0]) - bars[:, None])[:, :, None]
        return np.where(lead > 0, ahead[None], np.where(lead < 0, behind[:, None], tied[:, None]))

    def _ahead(self, holders: int, rest: Starts) -> Floats:
        ahead = np.pad(self._at(1, rest[1:], self._marks(rest[0])), ((0, 0), (holders, 0)))
        ahead[self._outright] = np.arange(holders + len(rest)) == holders
        return ahead

    def _not_ahead(self, holders: int, rest: Starts, bars: np.ndarray) -> tuple[Floats, Floats]:
        behind = np.insert(self._at(holders, rest[1:], bars), holders, 0, axis=1)
        return self._at(holders + 1, rest[1:], bars), behind

    def _at(self, holders: int, rest: Starts, bars: np.ndarray) -> Floats:
        if not rest and self._hand is None:
            return rolloffs_at(self._match, bars, holders)
        if not rest:
            return np.tile(self.rolloff(holders), (len(bars), 1))
        rows = np.minimum(np.searchsorted(self._bars, bars), len(self._bars) - 1)
        known = self._standing(holders, rest)[rows]
        if len(odd := np.flatnonzero(self._bars[rows] != bars)):  # Set with another head start.
            with self._lock:  # The plays that are kept are improved in place.
                known[odd] = self._played(holders, rest, bars[odd])
        return np.asarray(known)

    def _standing(self, holders: int, rest: Starts) -> Floats:
        with self._lock:
            if (holders, rest) not in self._known:
                found = self._played(holders, rest, self._bars)
                self._known[holders, rest] = found
            return self._known[holders, rest]

    def _played(self, holders: int, rest: Starts, bars: np.ndarray) -> Floats:
        turn, points = self._match.turn, points_of(self._match)
        hand = turn.start(rest[0]) if self._hand is None else self._hand
        bust = cast(RollOrBank, turn).bust if self._match.banks else None
        if not holders or bust not in ("void", "double"):
            return self._walked(hand, holders, rest, bars, for_points=bust == "points")
        ahead = self._ahead(holders, rest)[np.searchsorted(points, np.arange(points[-1] + 1))]
        needs, stakes = (bars - rest[0]).clip(0), self._not_ahead(holders, rest, bars)
        found = one_die(turn).against(cast(Run, hand), needs, ahead, *stakes, holders)
        for rows in (bars < rest[0], bars == rest[0]):  # Here even a bust is not behind.
            if rows.any():
                found[rows] = self._walked(hand, holders, rest, bars[rows][:1])
        return found

    def _walked(
        self, hand: Hand, holders: int, rest: Starts, bars: np.ndarray, for_points: bool = False
    ) -> Floats:
        """Where nothing busts, play `for_points` is the best against every bar."""
        match, graph, found = self._match, graph_of(self._match.turn, hand), []
        outcome = np.searchsorted(points_of(match), graph.points)
        means = self._marks(rest[0])[None].astype(float) if self._hand is None else means_of(match)
        for part in chunks(len(bars), CELLS_AT_ONCE // graph.endings if holders else len(bars)):
            payoffs = self.payoffs(holders, rest, bars[part])[:, outcome]
            own = means[:, outcome] if for_points else payoffs[:, :, holders]
            key = hand, rest, own.shape, bars[part].tobytes()
            chances = self._plays.get(key, partial(np.zeros, own.shape))
            _improve(chances, graph, own, means[:, outcome])
            found.append(np.einsum("be,bep->bp", chances, payoffs))
        return np.concatenate(found)


def _improve(chances: Floats, graph: Graph, payoffs: Floats, means: Floats) -> None:
    """Each row of `chances` becomes best play's. To check an old one is far quicker than that."""
    stale = ~chances.any(axis=1)
    if not stale.all():
        stale = abs(start_values(graph, payoffs) - np.vecdot(chances, payoffs)) > SETTLED
    if stale.any():
        chances[stale] = ending_chances(graph, payoffs[stale], means)


_round = lru_cache(8)(Round)
