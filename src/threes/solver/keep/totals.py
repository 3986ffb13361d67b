"""Matches on a running total: exact for two seats, approximate for more."""

from abc import abstractmethod
from functools import cache

import numpy as np

from threes.games.keep import Keeping, KeepState
from threes.solver.compiled import Floats, Ints
from threes.solver.graph import start_values
from threes.solver.keep.base import KeepSolution
from threes.solver.keep.showdown import Showdown, seat_chances
from threes.solver.keep.turn import keep_turn
from threes.solver.solution import Progress, Solved

DECIDED = 1e-15
NEGLIGIBLE = 1e-12


class Totals(KeepSolution):
    @abstractmethod
    def endings(self, turn: int, totals: Ints, seat: int) -> Floats:
        """A seat's chance after each score of the match's `turn`-th turn, counting from 0.

        There is a row for each row of `totals`, which are by seat.
        """

    def payoffs(self, opening: KeepState) -> Floats:
        if opening.rolloff:
            return Showdown(self.rules).payoffs(opening)
        turn = (opening.round - 1) * self.rules.seats + len(opening.results)
        totals = np.array([opening.scores])
        return np.vstack([self.endings(turn, totals, seat) for seat in range(self.rules.seats)])


def seat_of(turn: int, seats: int) -> int:
    return sum(divmod(turn, seats)) % seats


class HeadToHead(Totals):
    """`solved.table[turn, lead]` is the first seat's chance. A negative lead wraps round."""

    def __init__(self, rules: Keeping, solved: Solved) -> None:
        super().__init__(rules)
        self._table = solved.table

    def endings(self, turn: int, totals: Ints, seat: int) -> Floats:
        leads = self.turn.sign * (totals[:, 0] - totals[:, 1])
        first = self._table[turn + 1][_leads_after(self.rules, turn, leads)]
        return np.asarray(1 - first if seat else first)


def solve_head_to_head(rules: Keeping, progress: Progress) -> Solved:
    turns, most = 2 * rules.rounds, rules.possible[-1]
    widest = most * rules.rounds
    table = np.zeros((turns + 1, 2 * widest + 1))
    table[turns, 1 : widest + 1] = 1
    table[turns, 0] = seat_chances(type(rules), 2)[seat_of(turns - 2, 2)]
    for turn in reversed(range(turns)):
        # Every lead that the turns so far could have made, in either direction.
        made = [most * sum(seat_of(t, 2) == seat for t in range(turn)) for seat in (0, 1)]
        behind, ahead = made if rules.lowest_wins else made[::-1]
        leads = np.arange(-behind, ahead + 1)
        after = table[turn + 1][_leads_after(rules, turn, leads)]
        table[turn, leads] = after[:, 0]
        undecided, side = np.ptp(after, axis=1) > DECIDED, -1 if seat_of(turn, 2) else 1
        best = start_values(keep_turn(type(rules)).graph, side * after[undecided])
        table[turn, leads[undecided]] = side * best
        progress(1 - turn / turns)
    return Solved(table)


def _leads_after(rules: Keeping, turn: int, leads: Ints) -> Ints:
    gains = keep_turn(type(rules)).merits.astype(int)
    return np.asarray(leads[:, None] + (-gains if seat_of(turn, 2) else gains))


class Field(Totals):
    """The approximation for any number of seats.

    This turn is played for the win; all later ones are assumed to be played for the best mean.
    """

    method = "approximate"

    def endings(self, turn: int, totals: Ints, seat: int) -> Floats:
        rules, mover = self.rules, seat_of(turn, self.rules.seats)
        rounds, place = divmod(turn, rules.seats)
        # Turns still to come once this one is over.
        left = [
            rules.rounds - rounds - ((other - rounds) % rules.seats <= place)
            for other in range(rules.seats)
        ]
        merits, gains = self.turn.sign * totals, self.turn.merits.astype(int)
        spreads = [_spread(type(rules), turns) for turns in left]
        # Every final total that this seat could reach, from its lowest.
        least, chances = spreads[seat]
        extra = np.ptp(gains) if seat == mover else 0
        least += gains.min() if seat == mover else 0
        finals = merits[:, [seat]] + least + np.arange(len(chances) + extra)
        # A tie goes to a random one of the tied. Averaging over a share of each tie does that, and
        # the product of shares is a polynomial, which so few points average exactly.
        shares, weights = _tie_shares(rules.seats)
        beats = np.ones((len(shares), *finals.shape))
        for other in set(range(rules.seats)) - {seat, mover}:
            beats *= _beating(spreads[other], finals - merits[:, [other]], shares)
        if seat == mover:
            windows = np.lib.stride_tricks.sliding_window_view
            by_gain = windows(np.tensordot(weights, beats, 1), len(chances), axis=1) @ chances
            return np.asarray(by_gain[:, gains - gains.min()])
        margins = (finals - merits[:, [mover]])[:, None] - gains[:, None]
        mover_too = _beating(spreads[mover], margins, shares)
        return np.asarray(np.einsum("u,urf,ursf,f->rs", weights, beats, mover_too, chances))


def _beating(spread: tuple[int, Floats], margins: Ints, shares: Floats) -> Floats:
    """The chance that the turns to come make less than each margin, plus each share of a tie."""
    least, chances = spread
    exactly = np.pad(chances, 1)
    index = np.clip(margins - least + 1, 0, len(exactly) - 1)
    below = np.cumsum(exactly) - exactly
    return np.asarray((below + np.multiply.outer(shares, exactly))[:, index])


@cache
def _tie_shares(seats: int) -> tuple[Floats, Floats]:
    points, weights = np.polynomial.legendre.leggauss((seats + 1) // 2)
    return (points + 1) / 2, weights / 2


@cache
def _spread(game: type[Keeping], turns: int) -> tuple[int, Floats]:
    """The least likely-enough merit of so many turns, and the chance of each from there up."""
    if not turns:
        return 0, np.ones(1)
    turn = keep_turn(game)
    gains = turn.merits.astype(int)
    least, before = _spread(game, turns - 1)
    chances = np.convolve(before, np.bincount(gains - gains.min(), turn.chances))
    first, *_, last = np.flatnonzero(chances > NEGLIGIBLE)
    return int(least + gains.min() + first), np.asarray(chances[first : last + 1], float)
