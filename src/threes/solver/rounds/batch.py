"""Many standings of a match in rounds. An outcome is an index into the scores a turn can make."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from threes.games.matches.rounds import Rounds, RoundStanding
from threes.games.outcome import TurnEnd
from threes.games.turns.base import Hand
from threes.solver.arrays import Bools, Ints
from threes.solver.batch import NEVER, Batch, Turns
from threes.solver.rounds.lead import LOSER, WINNER, earner, scheduled_leader
from threes.solver.rounds.outcomes import (
    by_start,
    gains,
    graph_of,
    high_score,
    points_of,
    safe_lead,
    start_of_each,
)

MAX_SUMMED = 40_000_000  # Standings on a total, times outcomes, that a duel sums over.


@dataclass(frozen=True, eq=False)
class RoundsBatch(Batch):
    match: Rounds
    round: Ints
    rolloff: Bools
    order: Ints  # The first `players` columns are the seats of this round or roll-off.
    players: Ints
    played: Ints  # How many of them have played,
    results: Ints  # and in that order what they scored.
    chips: Ints  # No columns without chips.
    pot: Ints
    next_leader: Ints  # -1 for none.
    # As in the standing, for every row. Solutions read it; simulated games have no joiners.
    levelled: tuple[int, ...] = ()

    @classmethod
    def of(cls, match: Rounds, standing: RoundStanding, far: bool = False) -> Self:
        def padded(row: tuple[int, ...]) -> list[int]:
            return [*row, *[0] * (match.seats - len(row))]

        parts = {
            "seat": standing.seat,
            "scores": standing.scores,
            "round": standing.round,
            "order": padded(standing.order),
            "players": len(standing.order),
            "played": len(standing.results),
            "results": padded(standing.results),
            "chips": standing.chips,
            "pot": standing.pot,
            "next_leader": -1 if standing.next_leader is None else standing.next_leader,
        }
        arrays: dict[str, Any] = {name: np.array([part], int) for name, part in parts.items()}
        return cls(
            match, rolloff=np.array([standing.rolloff]), levelled=standing.levelled, **arrays
        )

    def standing(self, row: int) -> RoundStanding:
        results = tuple(self.results[row, : self.played[row]].tolist())
        return RoundStanding(
            tuple(self.scores[row].tolist()),
            seat=int(self.seat[row]),
            round=int(self.round[row]),
            order=tuple(self.order[row, : self.players[row]].tolist()),
            results=results,
            to_beat=self.match.best(results) if results else None,
            rolloff=bool(self.rolloff[row]),
            chips=tuple(self.chips[row].tolist()),
            pot=int(self.pot[row]),
            next_leader=None if self.next_leader[row] < 0 else int(self.next_leader[row]),
        )

    @property
    def outcomes(self) -> int:
        return len(points_of(self.match))

    def _outcomes_of(self, points: Ints) -> Ints:
        return np.minimum(np.searchsorted(points_of(self.match), points), self.outcomes - 1)

    def turns(
        self, hand: Hand | None = None, folk: bool = False, overshoots: bool = False
    ) -> Iterator[Turns]:
        for start, rows in by_start(self.match, self.of_mover(self.scores)):
            graph = graph_of(self.match.turn, start if hand is None else hand, folk)
            yield Turns(rows, graph, self._outcomes_of(graph.points)[None])

    def outcome(self, row: int, end: TurnEnd) -> int:
        return int(self._outcomes_of(np.array(end.points)))

    @property
    def on_totals(self) -> Bools:
        """In these rows totals are compared, and not this round's scores alone."""
        return ~self.rolloff & (not self.match.chips)

    def marks(self) -> Ints:
        """Marks are what is compared, so far, and more is better: (rows, order of play)."""
        totals = np.take_along_axis(self.scores, self.order, 1)
        known = np.where(self.has_played(), self.results, 0)
        return np.asarray(self.match.sign * np.where(self.on_totals[:, None], totals, known))

    def has_played(self) -> Bools:
        return np.asarray(np.arange(self.match.seats) < self.played[:, None])

    def by_seat(self, marked: Bools) -> Bools:
        """This turns (rows, order of play) into (rows, seats)."""
        is_seat = self.order[:, :, None] == np.arange(self.match.seats)
        return np.asarray((is_seat & marked[:, :, None]).any(axis=1))

    def after(self, outcomes: Ints) -> tuple[Self, Bools]:
        rows, points = np.arange(len(self)), points_of(self.match)[outcomes]
        points = np.where(
            self.rolloff, points, gains(self.match, self.of_mover(self.scores), points)
        )
        after = self.take(rows)  # A copy.
        after.scores[rows, self.seat] += np.where(self.rolloff, 0, points)
        after.results[rows, self.played] = points
        after.played[:] += 1
        winning_score = self.match.turn.outright
        outright = points == (NEVER if winning_score is None else winning_score)
        won, ended = np.zeros(self.scores.shape, bool), (after.played == after.players) | outright
        if ended.any():
            settled, won[ended] = after.take(ended).settled(outright[ended])
            for name, array in settled._arrays().items():
                getattr(after, name)[ended] = array
        after.seat[:] = after.order[rows, after.played]
        return after, won

    def settled(self, outright: Bools) -> tuple[Self, Bools]:
        match, rows, seats = self.match, np.arange(len(self)), np.arange(self.match.seats)
        has_played, last, leader = self.has_played(), self.round == match.rounds, self.next_leader
        wins_at_once = outright[:, None] & (seats == self.played[:, None] - 1)
        if earner(match):
            merits = np.where(wins_at_once, NEVER // 2, match.sign * self.results)
            wanted = np.where(has_played, earner(match) * merits, -NEVER)
            leader = np.where(self.rolloff, leader, self.order[rows, wanted.argmax(axis=1)])
        marks = np.where(wins_at_once, NEVER, np.where(has_played, self.marks(), -NEVER))
        tied = marks == marks.max(axis=1, keepdims=True)
        compared, is_tie = ~self.on_totals | last, tied.sum(axis=1) > 1
        carried = is_tie & ~last & (match.ties == "carry")
        rolls_off, decided = compared & is_tie & ~carried, compared & ~is_tie
        taker = self.order[rows, tied.argmax(axis=1)]
        won = decided[:, None] & (seats == taker[:, None])
        chips, pot, still_in = self.chips, self.pot, np.ones(won.shape, bool)
        if match.chips:
            chips, pot = chips + won * pot[:, None], np.where(decided, 0, pot)
            most = chips.max(axis=1)
            over = decided & (last | (most == chips.sum(axis=1)))
            won = over[:, None] & (chips == most[:, None])
            leader = np.where(decided & (earner(match) == WINNER), taker, leader)
            still_in = (chips > 0) | (carried[:, None] & self.by_seat(has_played))
            pays_again = match.ties == "ante" and self.by_seat(tied)
            antes = (chips > 0) & (~rolls_off[:, None] | pays_again)
            chips, pot = chips - antes, pot + antes.sum(axis=1)
        first = np.maximum(leader, 0) if earner(match) else scheduled_leader(match, self.round)
        around = (first[:, None] + seats) % match.seats
        plays = np.where(rolls_off[:, None], tied, np.take_along_axis(still_in, around, 1))
        line = np.where(rolls_off[:, None], self.order, around)
        after = replace(
            self,
            round=self.round + ~rolls_off,
            rolloff=rolls_off,
            order=np.take_along_axis(line, np.argsort(~plays, axis=1, kind="stable"), 1),
            players=plays.sum(axis=1),
            played=np.zeros_like(self.played),
            chips=chips,
            pot=pot,
            next_leader=np.where(rolls_off, leader, -1),
        )
        return after, won

    def bar(self) -> tuple[Ints, Bools]:
        """The bar is this round's best mark, (rows,). Its holders are (rows, order of play)."""
        marks = np.where(self.has_played(), self.marks(), -NEVER)
        bar = marks.max(axis=1)
        return bar, self.has_played() & (marks == bar[:, None])

    def situation(self) -> Ints:
        bar, holders = self.bar()
        this_round = [self.on_totals, bar, holders.sum(axis=1), self.players - self.played]
        if self.match.chips and self.match.seats == 2:
            this_round += [self.round, self.seat, self.rolloff, self.next_leader, *self.chips.T]
        if self.match.ties == "carry":
            this_round.append(self.round == self.match.rounds)
        if high := high_score(self.match):
            this_round += [self.own(), self.scores.min(axis=1).clip(max=high) * self.on_totals]
        if self.match.rounds == 1 or self.match.chips:
            return np.column_stack(this_round)
        first_score = self.results[:, 0] * (self.played > 0) * bool(earner(self.match))
        leads = (self.scores - self.scores[:, :1]).T
        if self.match.banks and self.match.seats == 2:
            leads = leads.clip(-(most := safe_lead(self.match, self.match.rounds)), most)
        totals = np.array(
            [self.round, self.order[:, 0], first_score * (self.match.seats == 2), *leads[1:]]
        )
        this_round[1:3] = [np.where(self.on_totals, 0, part) for part in this_round[1:3]]
        return np.column_stack([*this_round, *(totals * self.on_totals)])

    def plainest(self) -> Self:
        if self.match.rounds == 1:
            return self
        spare = self.scores.min(axis=1, keepdims=True) - high_score(self.match)
        return replace(self, scores=self.scores - spare.clip(0))

    def goals(self) -> tuple[Ints, Ints]:
        if not self.match.turn.open_ended:
            return super().goals()
        marks, bar = self.marks(), self.bar()[0]
        carried = marks[np.arange(len(self)), self.played]
        if self.match.banks:  # Those who are ahead count before they have played.
            bar = np.where(self.on_totals & (marks.max(axis=1) > carried), marks.max(axis=1), bar)
        counts = (bar > -NEVER) & (~self.on_totals | (self.round == self.match.rounds))
        needed = np.where(counts, bar - carried + self.match.turn.unit, 0)
        return np.where(counts & (self.played + 1 == self.players), needed, NEVER), needed

    def own(self) -> Ints:
        if not (high := high_score(self.match)):
            return np.zeros(len(self), int)
        score = self.of_mover(self.scores).clip(max=high)
        in_rolloff = -1 - start_of_each(self.match, score)
        return np.where(self.rolloff, in_rolloff, self.round * (high + 1) + score)

    def each_own(self) -> Self | None:
        return None if high_score(self.match) else super().each_own()

    @property
    def goals_are_own(self) -> bool:
        return not self.match.turn.open_ended

    @property
    def move_by_move(self) -> bool:
        return self.match.beaten == "stop" and earner(self.match) == LOSER

    @property
    def has_few_situations(self) -> bool:
        match = self.match
        if match.banks and match.seats == 2 and match.rounds > 1:
            standings = 4 * match.rounds * (high_score(match) + 1) * safe_lead(match, match.rounds)
            return standings * self.outcomes < MAX_SUMMED
        return match.rounds == 1 and not match.chips
