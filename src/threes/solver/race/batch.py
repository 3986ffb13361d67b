"""Many standings of a race. Scores are in the turn's units, and an outcome is the score left.

A farkle is the outcome that leaves the score as it was. Any penalty is taken after that.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

import numpy as np

from threes.games.matches.race import RUN, Race, RaceStanding
from threes.games.outcome import TurnEnd
from threes.games.turns.base import AnyTurn, Hand
from threes.games.turns.keep_scoring import KeepScoring
from threes.games.turns.own import OwnTurn
from threes.solver import compiled
from threes.solver.arrays import Bools, Floats, Ints, groups
from threes.solver.batch import MAX_DUEL_TARGET, AliasTables, Batch, Tallies, Turns
from threes.solver.explore import turn_graph
from threes.solver.reach import far_gain, quick_horizon

LEAST_STEP = 25
MAX_OVERSHOOT = 400  # Units: no bot rolls on so far with the game won.
SECONDS_A_TURN = 1e-7  # In NumPy.


def target_of(match: Race) -> int:
    return match.target // match.turn.unit


def runs_of(match: Race) -> int:
    """A player can be on so many different counts of farkles."""
    return RUN if match.three_farkles else 1


@lru_cache(32)
def starts(turn: AnyTurn, target: int) -> tuple[list[Hand], Ints]:
    """A turn can start with these hands, and each score has the index of its own."""
    hands = [turn.start(score * turn.unit) for score in range(target)]
    kinds = list(dict.fromkeys(hands))
    return kinds, np.array([kinds.index(hand) for hand in hands])


def opening_of(turn: AnyTurn) -> int:
    """A turn from a score of 0 is like any other, but that it may not bank less than this."""
    return math.ceil(turn.opening / turn.unit) if isinstance(turn, KeepScoring) else 0


def overshoot(match: Race) -> int:
    """A score can matter so far past the target, short of a second turn just as unlikely."""
    if match.finish == "first" or match.seats == 1:
        return 0
    return far_gain(match.turn)


@dataclass(frozen=True, eq=False)
class RaceBatch(Batch):
    match: Race
    played: Ints  # Turns, which matter only alone.
    top: int  # Any higher score counts as this.
    farkles: Ints | None = None  # In a row, where they are counted: (rows, seats).
    settled: Ints | None = None  # The gain from which banking is known to be best: (rows,).

    @classmethod
    def of(cls, match: Race, standing: RaceStanding, far: bool = False) -> Self:
        scores, target = np.array([standing.scores]) // match.turn.unit, target_of(match)
        past = far or scores.max() >= target  # Then one unlikely turn may have happened.
        top = target + overshoot(match) * (2 if past else 1)
        scores = np.minimum(scores, top - (scores < scores.max()))
        seat, played = np.array([standing.seat]), np.array([standing.turns or 0])
        farkles = np.array([standing.farkles]) if match.three_farkles else None
        return cls(match, seat, scores, played, top, farkles=farkles)

    @classmethod
    def facing(cls, match: Race, scores: Ints, seat: Ints | int = 0) -> Self:
        """The batch has a row for each row of `scores`, in which the mover's comes first."""
        seats = np.broadcast_to(seat, len(scores))
        around = (np.arange(match.seats) - seats[:, None]) % match.seats
        by_seat, top = np.take_along_axis(scores, around, 1), target_of(match) + overshoot(match)
        farkles = np.zeros_like(by_seat) if match.three_farkles else None
        return cls(match, seats, by_seat, np.zeros(len(scores), int), top, farkles=farkles)

    @classmethod
    def solo(cls, match: Race) -> Self:
        """The batch has every standing of a race alone, by farkles in a row and then by score."""
        farkles, scores = np.indices((runs_of(match), target_of(match))).reshape(2, -1, 1)
        return replace(cls.facing(match, scores), farkles=farkles if match.three_farkles else None)

    def solo_rows(self, target: int) -> Ints:
        """Each outcome leads to a row of `solo`, or past its last: (rows or 1, outcomes)."""
        scores = np.arange(self.outcomes)[None]
        rows = np.where(scores < target, scores, runs_of(self.match) * target)
        if self.farkles is None:
            return rows
        score, run = self._farkled(self.of_mover(self.farkles))
        return np.where(scores == self.own()[:, None], (run * target + score)[:, None], rows)

    def _farkled(self, run: Ints) -> tuple[Ints, Ints]:
        """A farkle leaves the mover with this score, and so many in a row."""
        cost = (run == RUN - 1) * (self.match.three_farkles // self.match.turn.unit)
        return np.maximum(0, self.own() - cost), (run + 1) % RUN

    def standing(self, row: int) -> RaceStanding:
        scores = tuple((self.scores[row] * self.match.turn.unit).tolist())
        turns = int(self.played[row]) if self.match.seats == 1 else None
        farkles = () if self.farkles is None else tuple(self.farkles[row].tolist())
        return RaceStanding(scores, int(self.seat[row]), turns=turns, farkles=farkles)

    @property
    def target(self) -> int:
        return target_of(self.match)

    @property
    def outcomes(self) -> int:
        return self.top + 1

    def own(self) -> Ints:
        return self.of_mover(self.scores)

    def rivals(self) -> Ints:
        """The rivals' scores are in the order that they will play: (rows, seats - 1)."""
        return self.in_order(self.scores, 1)

    def in_order(self, by_seat: Ints, first: int = 0) -> Ints:
        """This puts (rows, seats) in order of play, from `first` places after the mover."""
        later = (self.seat[:, None] + np.arange(first, self.match.seats)) % self.match.seats
        return np.take_along_axis(by_seat, later, 1)

    def to_come(self) -> Bools:
        """These rivals have another turn if the target is banked now: (rows, seats - 1)."""
        rivals = self.rivals()
        if self.match.finish == "round":
            return np.asarray(
                self.seat[:, None] + np.arange(1, self.match.seats) < self.match.seats
            )
        waiting = np.logical_and.accumulate(rivals < self.target, axis=1)
        return np.asarray(waiting & (self.match.finish == "last-turn"))

    def turns(
        self, hand: Hand | None = None, folk: bool = False, overshoots: bool = False
    ) -> Iterator[Turns]:
        turn, own = self.match.turn, self.own()
        hands, kinds = starts(turn, self.target)
        horizons = self._horizons(overshoots) if turn.open_ended else np.zeros_like(own)
        for rows in groups(kinds[own] * (hand is None), horizons):
            start = hands[kinds[own[rows[0]]]] if hand is None else hand
            graph = turn_graph(
                turn, start, int(horizons[rows[0]]) * turn.unit, folk, self.settled is None
            )
            outcomes = own[rows, None] + graph.points // turn.unit
            yield Turns(rows, graph, outcomes.clip(0, self.top, out=outcomes))

    def _horizons(self, overshoots: bool) -> Ints:
        """Each row's turn is drawn so far, rounded up so that a few graphs serve them all."""
        own, enough = self.own(), self.goals()[0] // self.match.turn.unit
        quick = quick_horizon(self.match.turn)
        if self.top == self.target:
            need = enough + (min(MAX_OVERSHOOT, quick) if overshoots else 0)
        elif overshoots or isinstance(self.match.turn, OwnTurn):
            need = self.top - own
        else:
            # To roll on from here gains only if this turn and a rival's both go that far.
            chasers = np.where(self.to_come(), self.rivals(), -self.top).max(axis=1)
            halfway = self.top - self.target + (chasers - own) // 2
            need = np.maximum(enough, halfway)
        if self.settled is not None:
            need = np.minimum(need, self.settled)
        need = np.maximum(need, opening_of(self.match.turn) * (own == 0))
        # A few rows are quicker walked together, and a lone one on a graph that is likely drawn.
        if len(self) <= quick // 2:
            need = np.full_like(need, need.max())
        step = max(LEAST_STEP, math.ceil(self.top / 6)) * (1 if len(self) > 1 else 2)
        horizons = np.ceil(need / step).astype(int) * step
        return np.asarray(np.minimum(horizons, self.horizon or horizons))

    def outcome(self, row: int, end: TurnEnd) -> int:
        points = end.points if self.farkles is None else max(0, end.points)
        score = int(self.scores[row, self.seat[row]]) + points // self.match.turn.unit
        return 0 if end.ending == "wipeout" else max(0, min(self.top, score))

    def after(self, outcomes: Ints) -> tuple[Self, Bools]:
        seats, scores = self.match.seats, self.scores.copy()
        movers = np.arange(len(self)), self.seat
        scores[movers] = outcomes
        if (farkles := self.farkles) is not None:
            farkles, is_farkle = farkles.copy(), outcomes == self.own()
            score, run = self._farkled(farkles[movers])
            scores[movers], farkles[movers] = np.where(is_farkle, score, outcomes), is_farkle * run
        seat, played = (self.seat + 1) % seats, self.played + 1
        after = replace(self, seat=seat, scores=scores, played=played, farkles=farkles)
        won = scores >= self.target
        if self.top > self.target:
            over = after.seat == 0 if self.match.finish == "round" else after.of_mover(won)
            order = (after.seat[:, None] + np.arange(seats)) % seats  # Longest ago first.
            winner = (after.seat + np.take_along_axis(scores, order, 1).argmax(axis=1)) % seats
            won &= over[:, None] & (np.arange(seats) == winner[:, None])
        return after, won

    def situation(self) -> Ints:
        seat = self.seat if self.match.finish == "round" else np.zeros_like(self.seat)
        farkles = () if self.farkles is None else (self.in_order(self.farkles),)
        return np.column_stack([seat, self.own(), self.rivals(), *farkles])

    def goals(self) -> tuple[Ints, Ints]:
        own, bar, unit = self.own(), self.scores.max(axis=1), self.match.turn.unit
        needed = np.where(bar < self.target, 0, bar + 1 - own)
        return np.maximum(needed, self.target - own) * unit, needed * unit

    def each_own(self) -> Self:
        scores = np.zeros((self.target, self.match.seats), int)
        scores[:, 0] = np.arange(self.target)
        return self.facing(self.match, scores)

    @property
    def goals_are_own(self) -> bool:
        return self.top == self.target

    @property
    def own_is_all(self) -> bool:
        return self.farkles is None

    @property
    def _is_plain(self) -> bool:
        """The first to the target wins, and an outcome is the whole of what a turn leaves."""
        return self.top == self.target and self.own_is_all

    def race_blind(
        self, tables: AliasTables, streams: Ints, first: int, work: float, most_turns: int
    ) -> Tallies | None:
        job = work * SECONDS_A_TURN
        if not self._is_plain or not (job >= compiled.WORTH_LOADING and compiled.worth_it(job)):
            return None
        from threes.solver.race.arena_kernel import play_races

        tallies = Tallies.blank(self.match.seats, len(streams))
        play_races(*tables, self.scores[0], self.target, streams, first, most_turns, *tallies[::2])
        return tallies

    def blind_duel(self, first: Floats, second: Floats) -> tuple[float, float] | None:
        if not self._is_plain:
            return None
        mine, theirs = self.scores[0]
        later = first[mine, :-1] @ blind_race(second, first)[theirs]
        return float(blind_race(first, second)[mine, theirs]), float(later)

    @property
    def has_few_situations(self) -> bool:
        return self.target <= MAX_DUEL_TARGET

    def unchanged(self) -> Ints | None:
        return self.own() if self.own_is_all else None


def blind_race(first: Floats, second: Floats) -> Floats:
    """The mover finishes first with exactly this chance: (their scores, the other's scores).

    Each player is given as the transition matrix of one turn, whose last column is a win.
    Every pass doubles the number of turns that are accounted for.
    """
    mine, theirs = first[:, :-1], second[:, :-1]
    wins = np.outer(first[:, -1], np.ones(len(second)))
    for _ in range(64):
        if mine.sum(axis=1).max() * theirs.sum(axis=1).max() < 1e-15:
            break
        wins += mine @ wins @ theirs.T
        mine, theirs = _without_dust(mine @ mine), _without_dust(theirs @ theirs)
    return wins


def _without_dust(chances: Floats) -> Floats:
    return np.where(chances < 1e-40, 0, chances)  # Denormal numbers are very slow to multiply.
