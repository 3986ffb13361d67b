"""A short menu of ways to play a turn. Picking from it is far quicker than walking the turn.

Each way is the best for a payoff that rises around some score, at once or gently. Gains and totals
are counted in the turn's units, and signed so that more is better.
"""

from functools import partial

import numpy as np

from threes.games.matches.rounds import Rounds
from threes.games.turns.base import Hand
from threes.solver import cache
from threes.solver.arrays import Arrays, Bools, Floats, Ints, added_up
from threes.solver.explore import turn_graph
from threes.solver.reach import far_gain, likely_gain
from threes.solver.recent import Recent
from threes.solver.rounds.outcomes import gains, high_score, points_of, start_hands, start_of_each
from threes.solver.walk import ending_chances

MOST_WAYS, FEWEST_WAYS, WORK = 160, 24, 1e7  # The work is the ways, times the edges of a turn.
KNOTS, SCORES, NEEDS = 24, 16, 256  # How many outcomes, low scores and needs stand for the rest.
SHORT = 64  # A short turn's best and worst scores are at most so far apart.
NEGLIGIBLE = 1e-6


class Menu:
    def __init__(self, match: Rounds) -> None:
        self._match, self.gains = match, match.sign * points_of(match) // match.turn.unit
        make = partial(cache.kept, "ways", match.alone())
        ways = np.array([make(h, partial(self._find_ways, h))["ways"] for h in start_hands(match)])
        spread = np.sqrt(ways.mean(axis=(0, 1))).cumsum()
        self.knots = np.unique(np.searchsorted(spread, np.linspace(0, spread[-1], KNOTS)))
        if len(self.gains) < 1.5 * KNOTS:
            self.knots = np.arange(len(self.gains))
        self.is_short = np.ptp(self.gains) <= SHORT
        self._ways_by_hand, ways = ways, ways[..., : self.knots[-1] + 1]
        beyond = 1 - ways.cumsum(axis=2)
        # By hand, outcome and way: the mean outcome, if none counted for more than that one.
        self._capped = np.ascontiguousarray((beyond.cumsum(axis=2) - beyond).swapaxes(1, 2))
        self._rolloff_odds = np.array([_rolloff_odds(each[:, :: match.sign]) for each in ways])
        # By hand: a likely turn is played for the mean, with perfect aim, or in any of the ways.
        aimed = -np.diff((match.sign * beyond).max(axis=1) * match.sign, prepend=1).clip(max=0)
        likely = ways[:, 0] + aimed + ways.mean(axis=1)
        self.likely = likely / likely.sum(axis=1, keepdims=True)
        self.scale = (
            float(np.cov(self.gains[: ways.shape[2]], aweights=self.likely[0], ddof=0)) ** 0.5
        )
        high, arc = high_score(match), (1 - np.cos(np.linspace(0, np.pi, SCORES))) / 2
        self._scores = np.unique(np.append(arc * max(0, high - 1), high).round()).astype(int)
        none_left = np.tile([0.0, 1.0], (len(self._scores), 1))
        self._aims: list[tuple[Ints, Floats]] = [(np.arange(2), none_left)]
        self._shorts = Recent[tuple[int, Floats]](4)
        for turns in range(match.rounds):
            self._aims.append(self._aim(turns))

    def _find_ways(self, hand: Hand) -> Arrays:
        """Each way gives each outcome a chance. The first is for the mean."""
        turn = self._match.turn
        far = far_gain(turn)  # Half as far is still rare, unless the turn is a steady one.
        most = max(far // 2, likely_gain(turn, far)) if turn.open_ended else 0
        graph = turn_graph(turn, hand, most * turn.unit)
        outcome = np.searchsorted(points_of(self._match), graph.points)
        gained = self.gains[outcome][None].astype(float)
        count = int(np.clip(WORK / len(graph.child), FEWEST_WAYS, MOST_WAYS))
        if turn.open_ended:
            needs, widths = 1 + most * np.linspace(0, 1, count) ** 1.5, []
        else:
            needs, widths = np.linspace(gained.min(), gained.max(), count // 2), [gained.std() / 4]
        over = gained - np.unique(needs.round())[:, None] + 0.5
        payoffs = np.vstack([gained, over > 0, *(np.tanh(over / width) for width in widths)])
        return {"ways": added_up(ending_chances(graph, payoffs, gained), outcome, len(self.gains))}

    def ways(self, scores: Ints) -> Floats:
        """On these scores, each way gives each outcome a chance: (rows, ways, outcomes)."""
        return np.asarray(self._ways_by_hand[start_of_each(self._match, scores)])

    def totals(self, scores: Ints) -> Ints:
        """Each outcome brings these scores to a total: (*scores, outcomes)."""
        return np.asarray(scores[..., None] + gains(self._match, scores[..., None], self.gains))

    def rolloff_shares(self, tied: Bools, totals: Ints) -> Floats:
        """Of those who tie, the later are better placed. Players are first, in order of play."""
        rank = (tied.cumsum(axis=0) - 1) / (tied.sum(axis=0) - 1).clip(1)
        odds = tied * self._rolloff_odds[start_of_each(self._match, totals)] ** rank
        return np.asarray(odds / odds.sum(axis=0).clip(1))

    def best(self, scores: Ints, knots: Ints, payoffs: Floats) -> Floats:
        """The best way for place 0 gives each place a value: (places, rows).

        `payoffs` are for the outcomes in `knots`, (rows, knots), and run straight between them.
        """
        capped = self._capped[start_of_each(self._match, scores)[:, None], knots]
        bends = -np.diff(np.diff(payoffs) / np.diff(knots).clip(1), prepend=0, append=0)
        # Rounded, so that equal ways give one choice on every machine.
        ways = (bends[0, :, None] @ capped)[:, 0].round(9).argmax(axis=1)
        return np.asarray(payoffs[..., 0] + np.vecdot(bends, capped[np.arange(len(ways)), :, ways]))

    def short(self, turns: int) -> tuple[int, Floats]:
        """One who *aims* so many turns at a need falls short with this chance: (low scores, needs).

        The first of the needs comes with it.
        """
        needs, short = self._aims[turns]

        def filled_in() -> tuple[int, Floats]:
            every = np.arange(needs[0], needs[-1] + 1)
            return int(needs[0]), np.array([np.interp(every, needs, each) for each in short])

        return self._shorts.get(turns, filled_in)

    def _aim(self, turns: int) -> tuple[Ints, Floats]:
        """This is `short` for one turn more, at some of the needs."""
        knots = self.knots if turns else np.arange(self.knots[-1] + 1)
        gained = gains(self._match, self._scores[:, None], self.gains[knots][None])[:, None]
        least, later = self.short(turns)
        ends = least + gained.min(), least + later.shape[1] + gained.max()
        needs = np.unique(np.linspace(*ends, NEEDS).round()).astype(int)
        after = self._scores[:, None, None] + gained
        short = self.looked_up(later, after, needs[:, None] - gained - least)
        beyond = np.diff(self._capped[:, knots], axis=1) / np.diff(knots)[:, None]
        weights = -np.diff(beyond, axis=1, prepend=1, append=0)
        short = (short @ weights[start_of_each(self._match, self._scores)]).min(axis=2)
        first = np.flatnonzero(short.max(axis=0) < NEGLIGIBLE)[-1]
        last = np.flatnonzero(short.min(axis=0) > 1 - NEGLIGIBLE)[0]
        short[:, first], short[:, last] = 0, 1
        return needs[first : last + 1], short[:, first : last + 1]

    def looked_up(self, table: Floats, scores: Ints, columns: Ints) -> Floats:
        """The table has a row for some of the low scores, and runs straight between them."""
        if len(table) == 1:
            return np.asarray(table[0].take(columns, mode="clip"))
        row = np.interp(scores, self._scores, np.arange(len(table)))
        below, width = row.astype(int), table.shape[1]
        lower = table.take(cells := columns.clip(0, width - 1) + below * width)
        return np.asarray(lower + (row - below) * (table.take(cells + width, mode="clip") - lower))


def _rolloff_odds(ways: Floats) -> float:
    """The second of two in a roll-off has these odds. Here the outcomes go from worst to best."""
    first, at_most = 0.5, ways.cumsum(axis=1)
    for _ in range(8):
        first = (ways @ (at_most - (1 - first) * ways).min(axis=0)).max()
    return float((1 - first) / first)
