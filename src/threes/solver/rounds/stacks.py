"""Matches for chips, solved back from the last round; for two seats, exactly.

All that a round passes on is who held its best mark, and who leads next. Those *stakes* are worth
what the next round or roll-off is as it starts. Roll-offs that cost a chip are solved in the same
way, from the last that can matter.
"""

import math
from abc import abstractmethod
from dataclasses import replace
from functools import cached_property

import numpy as np

from threes.games.base import State
from threes.games.events import Move
from threes.games.matches.rounds import Rounds
from threes.solver.arrays import Arrays, Bools, Floats, Ints, chunks, distinct, groups
from threes.solver.known import Known
from threes.solver.rounds.base import RoundsSolution
from threes.solver.rounds.batch import RoundsBatch
from threes.solver.rounds.lead import LOSER, earner
from threes.solver.rounds.outcomes import graph_of
from threes.solver.rounds.pots import ranks_of
from threes.solver.rounds.showdown import Showdown, round_of
from threes.solver.steps import Steps, completed
from threes.solver.walk import start_values

OUTRIGHT, WON, LOST, TIED = range(4)  # The sets of holders for two, as the leader sees them.
MAX_STARTS, MAX_WORK, CELLS_AT_ONCE = 1e6, 2e11, 2_000_000
NEGLIGIBLE = 1e-12  # The chance of a run of ties that is too long to follow.
STEPS = 64  # Of a chart, from a tie that is worth a loss to one that is worth a win.
USUAL_TIES = 20  # About how long that run is, to judge the work by.


class Stacks(RoundsSolution):
    """A noisy bot looks no further than this pot, so that it is as weak as in a single round."""

    most_ties: float  # After so many in a row, roll-offs are taken to be free.
    one_round: type[RoundsSolution] = Showdown

    def __init__(self, match: Rounds, solved: Arrays) -> None:
        super().__init__(match)
        self._round, self.known = self.one_round(match), Known(match.seats, solved)

    @abstractmethod
    def _opening(self, starts: RoundsBatch, ties: int) -> Floats:
        """Each seat has this chance as a round starts, or a roll-off after so many ties."""

    @abstractmethod
    def _takers(self, players: int) -> Floats:
        """Each place has this chance in a roll-off that is free: a pot never hurts."""

    def odds(self, state: State, noise: float = 0.0) -> dict[Move, float]:
        return self._round.odds(state, noise) if noise else super().odds(state)

    def outcome_chances(self, batch: RoundsBatch, noise: float = 0.0) -> Floats:
        """In the arena even an estimate's best bot does: each game has stacks of its own."""
        if noise or self.method != "exact":
            return self._round.outcome_chances(batch, noise)
        return super().outcome_chances(batch)

    def _stakes(self, batch: RoundsBatch, sets: Ints, ties: int = 0) -> Floats:
        """Each set of holders leaves each seat this chance: (rows, losers, sets, seats).

        The place of the loser matters only to the lead. A holder cannot be that, so has the mean.
        """
        after, won = _ended(batch, sets)
        values, going = won / won.sum(axis=1, keepdims=True).clip(1), np.flatnonzero(~won.any(1))
        firsts, kinds = distinct(situation(after := after.take(going)))
        values[going] = self._worth(after.take(firsts), ties + 1)[kinds]
        values = values.reshape(len(batch), -1, len(sets), self.match.seats)
        places = np.arange(values.shape[1])[:, None]
        can_lose = ((sets >> places & 1 == 0) & (places < batch.players[:, None, None]))[..., None]
        mean = np.average(values, 1, np.broadcast_to(can_lose + 1e-9, values.shape), keepdims=True)
        return np.asarray(np.where(can_lose, values, mean))

    def _worth(self, starts: RoundsBatch, ties: int) -> Floats:
        values = np.empty(starts.chips.shape)
        costs = _ties_cost(starts) & (ties < self.most_ties)
        for rows in groups(starts.rolloff, costs, starts.players * (starts.rolloff & ~costs)):
            some = starts.take(rows)
            if not some.rolloff[0]:
                values[rows] = self._started(some)
            elif costs[rows[0]]:
                values[rows] = self._opening(some, ties)
            else:
                takers = self._takers(int(some.players[0]))
                values[rows] = takers @ self._stakes(some, 1 << np.arange(len(takers)))[:, 0]
        return values

    def _started(self, starts: RoundsBatch) -> Floats:
        """Stacks that only comings can bring are solved on demand."""
        completed(self.fill(starts))
        return self._solved_now(starts)

    def _solved_now(self, starts: RoundsBatch) -> Floats:
        return self.known.get(situation(starts), lambda new: self._opening(starts.take(new), 0))

    def fill(self, starts: RoundsBatch) -> Steps[None]:
        """The table gains these starts of rounds, and all that can follow them."""
        rounds: list[RoundsBatch] = []
        while len(starts := starts.take(self.known.new(situation(starts)))):
            rounds.append(starts)
            starts = self._next_starts(starts)
        done, total = 0, sum(map(len, rounds))
        for batch in reversed(rounds):
            done += len(self._solved_now(batch))
            yield done / total

    def _next_starts(self, batch: RoundsBatch) -> RoundsBatch:
        found, ties = batch.take(slice(0)), 0
        while len(batch):
            after, won = _ended(batch, np.arange(1 << int(batch.players.max())))
            goes_on = ~batch.rolloff | (_ties_cost(batch) & (ties < self.most_ties))
            goes_on = ~won.any(axis=1) & (~after.rolloff | goes_on.repeat(len(after) // len(batch)))
            after = (after := after.take(goes_on)).take(distinct(situation(after))[0])
            found, batch = found.joined(after.take(~after.rolloff)), after.take(after.rolloff)
            ties += 1
        return found


def situation(starts: RoundsBatch) -> Ints:
    """This is all that matters of a round or roll-off, whatever has been played in it."""
    order = starts.order * (np.arange(starts.match.seats) < starts.players[:, None])
    parts = starts.round, starts.rolloff, starts.players, starts.next_leader, starts.pot
    return np.column_stack([*parts, order, starts.chips])


def _ties_cost(starts: RoundsBatch) -> Bools:
    plays = starts.by_seat(np.arange(starts.match.seats) < starts.players[:, None])
    return np.asarray((plays & (starts.chips > 0)).any(axis=1) & (starts.match.ties == "ante"))


def _ended(batch: RoundsBatch, sets: Ints) -> tuple[RoundsBatch, Bools]:
    """Each round ends with each loser and each set. The empty one is the leader's outright win."""
    match, places = batch.match, np.arange(batch.match.seats)
    is_open = earner(match) == LOSER and (~batch.rolloff & (batch.round < match.rounds)).any()
    losers = match.seats if is_open and match.seats > 2 else 1
    rows, loser, kind = np.indices((len(batch), losers, len(sets))).reshape(3, -1)
    batch, holders = batch.take(rows), sets[kind]
    marks = np.where(holders[:, None] >> places & 1, 2, (places != loser[:, None]) | (losers == 1))
    played = np.where(holders, batch.players, 1)
    return replace(batch, results=match.sign * marks, played=played).settled(holders == 0)


class TwoStacks(Stacks):
    def __init__(self, match: Rounds, solved: Arrays) -> None:
        super().__init__(match, solved)
        self._graph, ranks, self._asked = graph_of(match.turn), ranks_of(match), 0
        self._outcome = np.searchsorted(self.points, self._graph.points)
        # By the leader's outcome and the other's.
        self._stake = np.array([TIED, WON, LOST])[np.sign(ranks[:, None] - ranks)]
        self._stake[self.points == match.turn.outright] = OUTRIGHT

    def payoffs(self, batch: RoundsBatch, place: int = 0) -> Floats:
        stakes, leads = self._leaders_stakes(batch, 0), batch.played == 0
        marks = np.searchsorted(self.points, batch.results[:, 0]).clip(max=len(self.points) - 1)
        payoffs = 1 - np.take_along_axis(stakes, self._stake[marks], 1)
        if leads.any():
            payoffs[leads] = self._after_leader(stakes[leads])
        return 1 - payoffs if place else payoffs

    def _leaders_stakes(self, batch: RoundsBatch, ties: int) -> Floats:
        sets = np.array([WON if self.match.turn.outright is None else OUTRIGHT, WON, LOST, TIED])
        return self._stakes(batch, sets, ties)[np.arange(len(batch)), 0, :, batch.order[:, 0]]

    def _opening(self, starts: RoundsBatch, ties: int) -> Floats:
        chances = self._before_leader(self._leaders_stakes(starts, ties))[:, None]
        return np.where(starts.order[:, :1] == np.arange(2), chances, 1 - chances)

    def _takers(self, players: int) -> Floats:
        return round_of(self.match).rolloff(players)

    def _before_leader(self, stakes: Floats) -> Floats:
        return start_values(self._graph, self._after_leader(stakes)[:, self._outcome])

    def _after_leader(self, stakes: Floats) -> Floats:
        """The leader's chances are (rows, outcomes). Stakes in proportion share their walks."""
        least, scale = (
            stakes[:, WON:].min(axis=1)[:, None],
            np.ptp(stakes[:, WON:], axis=1)[:, None],
        )
        scaled = (stakes - least) / np.where(scale, scale, 1)
        firsts, kinds = distinct((scaled[:, WON:] * 1e13).round().astype(np.int64))
        replies = self._replies(scaled[firsts], self._charted(scaled[firsts]))
        return np.where(
            self._stake[:, 0] == OUTRIGHT, stakes[:, :1], least + scale * replies[kinds]
        )

    def _replies(self, stakes: Floats, known: Floats) -> Floats:
        """The best reply to each outcome is worked out, where it is not known."""
        rows, marks = np.nonzero(np.isnan(known))
        for part in chunks(len(rows), CELLS_AT_ONCE // self._graph.endings):
            payoffs = -stakes[rows[part, None], self._stake[:, self._outcome][marks[part]]]
            known[rows[part], marks[part]] = -start_values(self._graph, payoffs)
        return known

    def _charted(self, stakes: Floats) -> Floats:
        """A reply's value is concave in the stakes, so three in line give all that lie between."""
        self._asked += len(stakes)
        if self._asked < 6 * STEPS:  # Until then, the chart would cost more than it saved.
            return np.full((len(stakes), len(self.points)), np.nan)
        _, won, lost, tied = stakes.T
        spot = (2 - won - lost + tied) * STEPS
        step = spot.astype(int).clip(0, 3 * STEPS - 1)
        low, middle, high = (self._chart[2 * step + half] for half in range(3))
        in_line = (abs(low + high - 2 * middle) < 1e-14) & (won >= lost)[:, None]
        return np.where(in_line, low + (spot - step)[:, None] * (high - low), np.nan)

    @cached_property
    def _chart(self) -> Floats:
        """It goes from where a tie is the worst result to where it is the best."""
        tie = np.linspace(-1, 2, 6 * STEPS + 1)
        stakes = np.column_stack([2 - tie, 2 - tie, -tie, tie]).clip(0, 1)
        return self._replies(stakes, np.full((len(tie), len(self.points)), np.nan))

    @cached_property
    def most_ties(self) -> float:  # type: ignore[override]
        """Best play's chance of a tie is how fast its value rises with what a tie is worth."""
        if self.match.ties != "ante":
            return 0
        ties = np.array([-100, -3, -1, *np.linspace(0, 1, 11), 2, 4, 100])
        values = self._before_leader(np.array([[1, 1, 0, tie] for tie in ties]))
        likeliest = (np.diff(values) / np.diff(ties)).max().clip(0.1, 0.85)
        return float(np.log(NEGLIGIBLE) / np.log(likeliest))


def starts_of(match: Rounds, rounds: int, most_ties: int) -> tuple[float, int]:
    """So many rounds have about so many starts, and each has a run of so many ties."""
    chips, rivals = match.chips or 0, match.seats - 1
    ties = min(most_ties, 2 * chips) if match.ties == "ante" else 1
    stacks = math.comb(min(rounds * ties, match.seats * chips) + rivals, rivals)
    pots = min(rounds // 3 + 1, 2 * chips) if match.ties == "carry" else 1
    return rounds * pots * stacks * (rivals if earner(match) == LOSER else 1), ties


def has_table(match: Rounds) -> bool:
    if match.seats != 2:
        return False
    graph, (starts, ties) = graph_of(match.turn), starts_of(match, match.rounds, USUAL_TIES)
    shares_walks = match.ties == "rolloff" and earner(match) != LOSER
    turns = starts * ties * (1 if shares_walks else graph.endings)
    return starts < MAX_STARTS and turns * len(graph.child) < MAX_WORK
