"""Matches on a running total: exact for two seats, approximate for more."""

from abc import abstractmethod
from dataclasses import replace
from functools import partial

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.games.turns.base import Hand
from threes.solver import cache
from threes.solver.arrays import Arrays, Floats, Ints, distinct, groups
from threes.solver.final_totals import Distribution, aimed, win_chances
from threes.solver.recent import Recent
from threes.solver.rounds.base import RoundsSolution
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.lead import earner, lead_chances, scheduled_leader
from threes.solver.rounds.outcomes import (
    gains,
    graph_of,
    high_score,
    means_to_come,
    start_hands,
    start_of_each,
)
from threes.solver.rounds.showdown import Showdown, round_of
from threes.solver.steps import Steps
from threes.solver.walk import start_values

DECIDED = 1e-15
NEGLIGIBLE = 1e-12
MAX_WORK = 1e12
LONG_SUM = 700  # Terms. From here on, a Fourier transform is quicker.
LARGEST_VIEW = 100_000_000  # Cells. In the pocket, even a view's bytes must number under 2**31.
AIMED_TURNS, MAX_AIMING = 4, 1e8  # Aiming from further back gains little; and the work of a turn.
# Shares of perfect aim, as fitted to play-outs: in the last round, after the winner or as the
# winner; before the winner, with many turns to go; and where the order is not yet known.
AWARE, UNAWARE, EITHER = 0.78, 0.5, 0.6
# While a joiner waits: how many of the mover's outcomes are valued, each over so many endings of
# the round.
TRIED_OUTCOMES, SAMPLED_ENDINGS = 40, 48


class Totals(RoundsSolution):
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
                payoffs[:, rows] = Showdown(self.match).by_place(these, places)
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
    return (
        cells * kinds * len(graph.child) < MAX_WORK
        and cells * kinds * graph.endings < MAX_WORK / 100
    )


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


class TotalsEstimate(Totals):
    """This estimate serves any number of seats. Totals are counted in the turn's units.

    This turn is played for the win, and later ones partly for the mean and partly to aim.
    """

    method = "approximate"

    def __init__(self, match: Rounds) -> None:
        super().__init__(match)
        self._worst = int(self.merits.min()) // match.turn.unit
        self._gains = self.merits // match.turn.unit - self._worst
        self._edge = 2 * float(round_of(match).rolloff(2)[1]) - 1  # It pays to roll off last.
        hands, high = start_hands(match), high_score(match)
        usual = np.array([self.usual_from(score) for score in (0, high)[: len(hands)]])
        best = [cache.kept("aimed", match.alone(), h, partial(self._aim, h)) for h in hands]
        self.aiming = best[0]["1"][self._gains].clip(0)  # As `usual`, but with perfect aim.
        # By number of turns: their least likely-enough gain, and the chance of each from there up,
        # from each hand that a turn can start with, when played for the mean and with perfect aim.
        self._sums: list[tuple[int, Floats]] = [(0, np.ones((len(hands), 2, 1)))]
        one_turn = [np.bincount(self._gains, each) for each in usual]
        for turns in range(1, match.rounds + 1):
            least, before = self._sums[-1]
            pairs = zip(before, one_turn, strict=True)
            chances = np.array([[np.convolve(each, turn) for each in both] for both, turn in pairs])
            for both, aims in zip(chances, best, strict=True):
                if str(turns) in aims:
                    both[1] = aims[str(turns)][least : least + chances.shape[2]]
            first, last = np.flatnonzero(chances.max(axis=(0, 1)) > NEGLIGIBLE)[[0, -1]]
            self._sums.append((int(least + first), chances[..., first : last + 1]))
        # By number of turns and score: how much more they gain, for the floor or a safety to come.
        self._extra = np.zeros((match.rounds + 1, 1), int)
        if high:
            means = (usual @ self.points)[start_of_each(match, np.arange(high + 1))]
            extra = means_to_come(match) - np.outer(np.arange(match.rounds + 1), means)
            self._extra = extra.round().astype(int).clip(0)

    def _aim(self, hand: Hand) -> Arrays:
        """Perfect aim gives each gain a chance, for each number of turns."""
        found: Arrays = {}
        graph, at_least = graph_of(self.match.turn, hand), np.ones(1)
        gained = self._gains[np.searchsorted(self.points, graph.points)]
        for turns in range(1, AIMED_TURNS + 1):
            needs = np.arange(len(at_least) + self._gains.max())[:, None]
            if found and len(needs) * len(graph.child) > MAX_AIMING:
                break
            at_least = aimed(graph, np.append(at_least, 0).take(needs - gained, mode="clip"))
            found[str(turns)] = -np.diff(at_least, append=0)
        return found

    def _to_come(self, turns: int, in_order: bool) -> tuple[int, Floats]:
        """These turns have a least gain, and chances, aware and unaware: (2, hands, gains)."""
        least, sums = self._sums[turns]
        aims = (AWARE, UNAWARE * (1 - 1 / max(1, turns))) if in_order else (EITHER, EITHER)
        usual, best = sums[:, 0], sums[:, 1]
        return least + turns * self._worst, np.array([usual + a * (best - usual) for a in aims])

    def _worth(self, scores: Ints, turns: int) -> Ints:
        """With so many turns to come, these scores are as good as these totals."""
        extra = self._extra[turns].take(scores, mode="clip")
        return np.asarray(self.match.sign * scores // self.match.turn.unit + extra)

    def _distributions(
        self, batch: RoundsBatch, seat: int, in_order: bool
    ) -> tuple[Distribution, Distribution]:
        """A rival's final total is given when aware and when unaware."""
        to_play = batch.order[0].tolist().index(seat) > batch.played[0]
        turns, scores = (
            self.match.rounds - int(batch.round[0]) + int(to_play),
            batch.scores[:, seat],
        )
        least, both = self._to_come(turns, in_order)
        hands = start_of_each(self.match, scores) if both.shape[1] > 1 else [0]
        aware, unaware = (Distribution(self._worth(scores, turns) + least, c[hands]) for c in both)
        return aware, unaware

    def _before_joiner(self, batch: RoundsBatch, places: int) -> Floats:
        """The rest of the round is sampled, and the next one, with everyone in it, is estimated."""
        seats, to_come = self.match.seats, int(batch.players[0] - batch.played[0]) - 1
        tried = np.unique(np.linspace(0, batch.outcomes - 1, TRIED_OUTCOMES).round().astype(int))
        endings = SAMPLED_ENDINGS if to_come else 1
        evenly = np.searchsorted(np.cumsum(self.usual), (np.arange(endings) + 0.5) / endings)
        random = np.random.default_rng(0)  # The same draws every time, so that answers repeat.
        own = np.repeat(tried, endings)
        after = batch.take(np.zeros_like(own)).after(own)[0]
        for _ in range(to_come):
            after = after.after(np.tile(random.permutation(evenly), len(tried)))[0]
        others = self.match.sign * np.delete(after.scores, batch.levelled, axis=1)
        after.scores[:, batch.levelled] = self.match.sign * others.min(axis=1, keepdims=True)
        chances = self.by_place(after, seats) @ self.usual
        new_places = (np.arange(places)[:, None] + batch.seat - after.seat) % seats
        by_ending = np.take_along_axis(chances, new_places, 0).reshape(places, len(tried), endings)
        means = by_ending.mean(axis=2)
        return np.array([[np.interp(self.points, self.points[tried], each)] for each in means])

    def _by_place(self, batch: RoundsBatch, places: int) -> Floats:
        seats = self.match.seats
        later = self.match.rounds - int(batch.round[0])
        if not later:
            shares = self._shares(batch, int(batch.played[0]))
        elif not earner(self.match):
            last_leader = scheduled_leader(self.match, self.match.rounds - 1)
            shares = self._shares(batch, int(batch.seat[0] - last_leader) % seats)
        elif later == 1:
            leads = enumerate(self._next_leads(batch))
            each = [p * self._shares(batch, -place % seats) for place, p in leads if p.any()]
            shares = np.sum(each, axis=0)
        else:
            shares = self._shares(batch, None)
        return shares[:places]

    def _next_leads(self, batch: RoundsBatch) -> Floats:
        """Each player has this chance of leading the next round: (places, rows, outcomes)."""
        played = int(batch.played[0])
        results, to_come = batch.results[:, :played], self.match.seats - played - 1
        chances = lead_chances(self.match, results, to_come, self.points, self.usual)
        return np.roll(chances, -played, axis=0)

    def _shares(self, batch: RoundsBatch, earlier: int | None) -> Floats:
        """`earlier` play before the mover in the last round; None if that is far from known."""
        seats, in_order, earlier = self.match.seats, earlier is not None, earlier or 0
        around = (batch.seat[0] + np.arange(seats)) % seats
        rivals, unaware = (
            list(each)
            for each in zip(
                *(self._distributions(batch, s, in_order) for s in around[1:]), strict=True
            )
        )
        later, score = self.match.rounds - int(batch.round[0]), batch.scores[:, around[:1]]
        after = score + gains(self.match, score, self.points)  # (rows, outcomes)
        worth, (least, (own, own_unaware)) = (
            self._worth(after, later),
            self._to_come(later, in_order),
        )
        lowest = worth.min(axis=1, keepdims=True)
        totals = lowest + least + np.arange(own.shape[1] + (worth - lowest).max())
        by_total = win_chances(totals, rivals, seats, unaware, earlier, self._edge * in_order)
        plays_later = (np.arange(seats) > 0) & (np.arange(seats) < seats - earlier)
        chances = np.where(plays_later[:, None, None], own_unaware, own)
        by_hand = _windowed(by_total[:, :, None], chances[:, None])  # (places, rows, hands, totals)
        rows = np.arange(len(batch))[:, None]
        shares = by_hand[:, rows, start_of_each(self.match, after), worth - lowest]
        return np.asarray(shares / shares.sum(axis=0))


def _windowed(values: Floats, weights: Floats) -> Floats:
    """Each run of the values, along the last axis, is summed with these weights."""
    if weights.shape[-1] < LONG_SUM and values.size * weights.shape[-1] < LARGEST_VIEW:
        runs = np.lib.stride_tricks.sliding_window_view(values, weights.shape[-1], axis=-1)
        return np.asarray(np.vecdot(runs, weights[..., None, :]))
    size = 1 << (values.shape[-1] - 1).bit_length()
    spectrum = np.fft.rfft(values, size) * np.fft.rfft(weights, size).conj()
    return np.fft.irfft(spectrum, size)[..., : values.shape[-1] - weights.shape[-1] + 1].clip(0)
